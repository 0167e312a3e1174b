#pragma once

#include <QMetaType>
#include <QString>

namespace mazewright::test {

/// One way in which a reader may have rearranged the game. Paths are from the project's folder.
struct GameLayout {
    QString code = ".";
    QString levels = ".";
    QString working = ".";
    QString script = "run.py";
    QString name = "'mine'"; ///< As Python, in the class.
    QString file = "name";   ///< As Python, in the script: the level's path without ".txt".
    QString module = "mazedata";
};

/// A row of test data for each, in the column "layout".
void addGameLayouts();

/// Writes a stand-in for the game, with the level "mine". Like the game, it fails unless it finds its
/// pictures and its level. Then it notes the level in the file "played".
void layOutGame(const GameLayout& layout, const QString& folder);

} // namespace mazewright::test

Q_DECLARE_METATYPE(mazewright::test::GameLayout)
