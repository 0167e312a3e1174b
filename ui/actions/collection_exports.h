#pragma once

#include <QString>

// Getting the open collection, which there must be, out of the program. Each takes the members as their tabs
// have them, saved or not.
namespace mazewright {

class Workspace;

/// Shows its pages and settings, and saves them as PDF if the user wants that.
void showBook(Workspace& workspace);

/// Asks how and where.
void exportAllAs(Workspace& workspace);
/// As the last time, or else asks.
void exportAll(Workspace& workspace);
/// The folder of the last time, which is kept on this computer and never taken from the collection's file.
/// Empty if exportAll() would ask.
QString lastExportFolder(const Workspace& workspace);

/// All of it as one page to play.
void exportAsWebPage(Workspace& workspace);

} // namespace mazewright
