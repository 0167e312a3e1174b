#pragma once

#include "ui/editor/commands.h"

#include <QCoreApplication>

namespace mazewright {

class CollectionFiles;
class DocumentFiles;

/// Fills the menus with their commands, a source file for each.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void fillFile(QMenu& menu, Commands& commands, DocumentFiles& files);
    static void addNew(QMenu& menu, Commands& commands,
                       DocumentFiles& files); ///< The start of the File menu.
    static void fillCollection(QMenu& menu, Commands& commands, CollectionFiles& files);
    static void fillEdit(QMenu& menu, Commands& commands);
    static void fillTools(QMenu& menu, Commands& commands);
    static void fillMaze(QMenu& menu, Commands& commands);
    static void fillLegend(QMenu& menu, Commands& commands); ///< The end of the Maze menu.
    static void fillWatch(QMenu& menu, Commands& commands);
    static void fillView(QMenu& menu, Commands& commands);
    static void fillHelp(QMenu& menu, Commands& commands);
};

} // namespace mazewright
