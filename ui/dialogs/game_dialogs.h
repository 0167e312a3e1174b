#pragma once

#include "core/game/game_export.h"
#include "core/game/installation.h"

#include <QString>

class QWidget;

// The questions that the pacmancode game brings. Each returns nothing if the user cancels.

namespace mazewright {

class Jobs;

struct GameTarget {
    std::string name;
    QString folder;        ///< Empty in a suggestion for the folder that was used last.
    bool installs = false; ///< Whether the level is entered in the mazedata.py there.
};

enum class Purpose : std::uint8_t { Export, Play };
std::optional<GameTarget> askForGameTarget(QWidget* parent, const GameExport& prepared,
                                           const GameTarget& suggestion, Purpose purpose);

/// Where `count` levels go in the game. Its name is followed by each level's number.
std::optional<GameTarget> askForPackTarget(QWidget* parent, int count, const GameTarget& suggestion);

struct SeededLevel {
    std::uint64_t seed = 0;
    Level level;
};
std::optional<SeededLevel> askForArcadeLevel(QWidget* parent, Jobs& jobs);

enum class ChangeAnswer : std::uint8_t { Change, LeaveIt, Cancel };
/// Shows the lines that would change, unless they are Mazewright's own. `leaveText` is the
/// button for going on without the change, if there is one.
ChangeAnswer askAboutMazeData(QWidget* parent, const MazeDataChange& change, const QString& leaveText = {});

} // namespace mazewright
