#pragma once

#include "ui/system/system.h"

#include <QCoreApplication>
#include <QStringList>

namespace mazewright {

/// How the user starts their own game on a level. No shell reads it: it is split into words, and only then is
/// the file's name put in.
struct GameCommand {
    Q_DECLARE_TR_FUNCTIONS(GameCommand)

public:
    static constexpr QLatin1StringView placeholder{"{file}"};

    QString line;               ///< Such as `python3 game.py {file}`.
    QString folder;             ///< Where it runs.
    bool readsAnExport = false; ///< Rather than the level's own file.

    /// Why it cannot be run on that file, in whole sentences. Empty if nothing is known against it.
    [[nodiscard]] QString objectionTo(const QString& file, System system = thisSystem) const;
    /// The whole path. Empty if there is no such program.
    [[nodiscard]] QString program() const;
    [[nodiscard]] QStringList argumentsFor(const QString& file) const;
    /// For the user to read, with quotes round a word that has a blank.
    [[nodiscard]] QString shownFor(const QString& file) const;
    /// `start`, or the nearest folder above it that has a file which the command names.
    [[nodiscard]] QString likelyFolderFrom(const QString& start) const;

private:
    [[nodiscard]] QStringList words() const;
    [[nodiscard]] QString nameFor(const QString& file) const;
    [[nodiscard]] QString whyNoProgram() const;
    [[nodiscard]] bool mayReachShell(const QString& name, System system) const;
};

} // namespace mazewright
