#pragma once

#include "core/check/problem.h"

#include <QCoreApplication>
#include <QListWidget>

namespace mazewright {

/// Errors and warnings, each whole and with its sign.
class ProblemListWidget : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(ProblemListWidget)

public:
    ProblemListWidget();

    void addProblem(const QString& message, Severity severity);

private:
    QIcon errorIcon_;
    QIcon warningIcon_;
};

} // namespace mazewright
