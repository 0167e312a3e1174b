#pragma once

#include <QStringList>

namespace mazewright {

/// Where file dialogs begin until the user has chosen a folder: the one that the program was started in, or
/// Documents where the desktop chose that, and not the user.
QString startingFolder();

/// With a dash for each character that some system forbids in a file's name.
QString asFileName(QString name);

/// Where the installers of Python and Homebrew put programs. The path may lack them: a program keeps the path
/// that it was started with, and the Finder gives it a bare one.
QStringList installersFolders();

} // namespace mazewright
