#pragma once

#include "core/game/game_checks.h"
#include "ui/document/jobs.h"

#include <QTimer>

namespace mazewright {

class Document;

/// Keeps the statistics, problems and overlays of a document up to date: at once for a small one, and in the
/// background for a large one.
class Analyst : public QObject {
    Q_OBJECT

public:
    Analyst(const Document& document, Jobs& jobs);

    /// Whether it is small enough to be gone through between two frames.
    [[nodiscard]] static bool isInstant(const Document& document);

    /// Null while it is being worked out. Never that of an earlier revision.
    [[nodiscard]] const Analysis* result() const { return result_ ? &*result_ : nullptr; }

    [[nodiscard]] bool checksForGame() const { return use_ == Use::FinishedGame; }
    void setUse(Use use);
    /// What the game's mazedata.py says of the level, if that is to be held against it.
    void setLevelClass(std::optional<LevelClass> levelClass);
    void setOverlays(Overlays overlays);

signals:
    void changed();

private:
    void restart();
    void analyseInBackground();

    const Document& document_;
    Jobs& jobs_;
    Use use_ = Use::Any;
    std::optional<LevelClass> levelClass_;
    Overlays overlays_;
    std::optional<Analysis> result_;
    Jobs::Handle job_;
    QTimer pause_;
};

} // namespace mazewright
