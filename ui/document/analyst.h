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
    Analyst(const Document& document, Jobs& jobs);

    /// Null while it is being worked out. Never that of an earlier revision.
    [[nodiscard]] const Analysis* result() const { return result_ ? &*result_ : nullptr; }

    [[nodiscard]] AnalysisOptions options() const { return options_; }
    void setOptions(AnalysisOptions options);

signals:
    void changed();

private:
    void restart();
    void analyseInBackground();

    const Document& document_;
    Jobs& jobs_;
    AnalysisOptions options_;
    std::optional<Analysis> result_;
    Jobs::Handle job_;
    QTimer pause_;
};

} // namespace mazewright
