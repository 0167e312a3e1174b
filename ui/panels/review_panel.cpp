#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/features/reviewer.h"
#include "ui/panels/panels.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>

namespace mazewright {
namespace {

class ReviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReviewPanel)

public:
    ReviewPanel(Workspace& workspace, const Commands& commands)
        : workspace_(workspace),
          pages_(new QTabWidget),
          verdict_(new QTextBrowser),
          log_(new QPlainTextEdit),
          again_(pushButtonFor(commands.action("run-again"), tr("Run Again"))),
          close_(new QPushButton(tr("Close")))
    {
        verdict_->setObjectName("verdict");
        log_->setObjectName("log");
        log_->setReadOnly(true);
        log_->setLineWrapMode(QPlainTextEdit::NoWrap);
        log_->setFont(fixedFont());
        log_->setPlaceholderText(tr("It printed nothing."));
        // The arrow keys stay with the player.
        for (QWidget* widget : std::initializer_list<QWidget*>{verdict_, log_, pages_, close_})
            widget->setFocusPolicy(Qt::TabFocus);
        pages_->setDocumentMode(true);
        pages_->addTab(verdict_, tr("Result"));
        pages_->addTab(log_, tr("What It Printed"));

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(again_);
        buttons->addWidget(close_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 0, 4, 4);
        layout->addWidget(pages_);
        layout->addLayout(buttons);

        connect(close_, &QPushButton::clicked, this,
                [&workspace] { workspace.current().attached<Reviewer>().setReview({}); });
        connect(&workspace, &Workspace::stateChanged, this, &ReviewPanel::refresh);
    }

private:
    [[nodiscard]] QString resultOf(const Review& review) const
    {
        const Verdict& verdict = review.run.verdict;
        const Theme& theme = themeFor(palette());
        const QString yes = review.program ? tr("It follows the assignment") : tr("A backtracker's maze");
        const QString no = review.program ? (verdict.room ? tr("It departs from the assignment")
                                                          : tr("It does not run as the assignment"))
                                          : tr("Not a backtracker's maze");
        QString html = QStringLiteral("<p style='color: %1'><b>%2</b></p>")
                           .arg((verdict.isBacktracker() ? theme.start : theme.problem).name(),
                                verdict.isBacktracker() ? yes : no);
        if (const auto& line = verdict.line)
            html += tr("<p><b>%1, line %2</b><br><code>%3</code></p>")
                        .arg(toQt(line->file).toHtmlEscaped(), QString::number(line->number),
                             toQt(line->text).toHtmlEscaped());
        // A room's address is not to be split between two lines.
        static const QRegularExpression gapInAddress(QStringLiteral(R"((\d,) (?=\d+\)))"));
        html += QStringLiteral("<p>%1</p>")
                    .arg(toQt(verdict.message)
                             .toHtmlEscaped()
                             .replace(gapInAddress, QStringLiteral(R"(\1&nbsp;)")));
        if (!review.program && verdict.isBacktracker() && isEditing(workspace_.current()))
            html += tr("<p>Press F8 to see a run that makes it.</p>");
        else if (review.program && verdict.isBacktracker() && review.run.runs > 1)
            html += tr("<p>It was run with %1 seeds. This is the first.</p>").arg(review.run.runs);
        else if (review.program)
            html += tr("<p>With seed %1, on %2 × %3 rooms.</p>")
                        .arg(review.run.seed)
                        .arg(review.run.size.rows)
                        .arg(review.run.size.cols);
        return html;
    }

    void refresh()
    {
        const Editor& editor = workspace_.current();
        const std::optional<Review>& review = reviewOf(editor);
        if (!review)
            return;
        if (const QString result = resultOf(*review); std::exchange(shown_, result) != result) {
            verdict_->setHtml(result);
            pages_->setCurrentIndex(0);
        }
        if (log_->toPlainText() != review->run.log)
            log_->setPlainText(review->run.log);
        pages_->tabBar()->setVisible(review->program.has_value());
        again_->setVisible(review->program.has_value());
        close_->setVisible(isEditing(editor));
    }

    Workspace& workspace_;
    QTabWidget* pages_;
    QTextBrowser* verdict_;
    QPlainTextEdit* log_;
    QPushButton* again_;
    QPushButton* close_;
    QString shown_;
};

} // namespace

QWidget* makeReviewPanel(Workspace& workspace, const Commands& commands)
{
    return new ReviewPanel(workspace, commands);
}

} // namespace mazewright
