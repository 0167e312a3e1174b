#pragma once

#include "core/check/analysis.h"
#include "ui/document/jobs.h"

#include <QTimer>

namespace mazewright {

class Document;

/// Keeps the statistics, problems and overlays of a document up to date: at once for a small one, and in the
/// background for a large one.
class Analyst : public QObject {
    Q_OBJECT

public:
    using RulesFor = std::function<Rules(const Design&)>;

    Analyst(const Document& document, Jobs& jobs);

    /// Whether it is small enough to be gone through between two frames.
    [[nodiscard]] static bool isInstant(const Document& document);

    /// Null while it is being worked out. Never that of an earlier revision.
    [[nodiscard]] const Analysis* result() const { return result_ ? &*result_ : nullptr; }

    void setRules(RulesFor rulesFor);
    void setOverlays(Overlays overlays);

signals:
    void changed();

private:
    void restart();
    void analyseInBackground();

    const Document& document_;
    RulesFor rulesFor_ = [](const Design&) { return Rules(); };
    Overlays overlays_;
    std::optional<Analysis> result_;
    LatestJob job_;
    QTimer pause_;
};

} // namespace mazewright
