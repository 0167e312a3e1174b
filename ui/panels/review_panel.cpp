#include "ui/classroom/feedback.h"
#include "ui/dialogs/class_dialog.h"
#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/features/reviewer.h"
#include "ui/panels/panels.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>

namespace mazewright {
namespace {

/// Qt takes seconds to lay out one line of 100,000 letters.
QString withLongLinesCut(const QString& text)
{
    constexpr qsizetype longest = 1000;
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line.truncate(longest);
    return lines.join(u'\n');
}

class ReviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReviewPanel)

public:
    ReviewPanel(Workspace& workspace, const Commands& commands)
        : workspace_(workspace),
          pages_(new QTabWidget),
          verdict_(new QTextBrowser),
          log_(new QPlainTextEdit),
          again_(pushButtonFor(commands.action("run-again"), tr("Check Again"))),
          toClass_(new QPushButton(tr("The Class"))),
          close_(new QPushButton(tr("Close")))
    {
        verdict_->setObjectName("verdict");
        toClass_->setObjectName("to-class");
        log_->setObjectName("log");
        log_->setReadOnly(true);
        log_->setLineWrapMode(QPlainTextEdit::NoWrap);
        log_->setFont(fixedFont());
        log_->setPlaceholderText(tr("It printed nothing."));
        // The arrow keys stay with the player.
        for (QWidget* widget : std::initializer_list<QWidget*>{verdict_, log_, pages_, toClass_, close_})
            widget->setFocusPolicy(Qt::TabFocus);
        pages_->setDocumentMode(true);
        pages_->addTab(verdict_, tr("Result"));
        pages_->addTab(log_, tr("What It Printed"));

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(toClass_);
        buttons->addWidget(again_);
        buttons->addWidget(close_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 0, 4, 4);
        layout->addWidget(pages_);
        layout->addLayout(buttons);

        connect(close_, &QPushButton::clicked, this,
                [&workspace] { workspace.current().attached<Reviewer>().setReview({}); });
        connect(toClass_, &QPushButton::clicked, this, [&workspace] {
            classMarksOf(workspace)->show();
            classMarksOf(workspace)->activateWindow();
        });
        connect(&workspace, &Workspace::stateChanged, this, &ReviewPanel::refresh);
    }

private:
    [[nodiscard]] QString resultOf(const Review& review) const
    {
        const Marks& marks = *review.marks;
        const Theme& theme = themeFor(palette());
        const bool hasPassed = marks.onAlgorithm.hasPassed();
        const QString headline = review.work ? headlineOf(marks)
                                 : hasPassed ? tr("A backtracker's maze")
                                             : tr("Not the assignment's maze");
        QString html =
            QStringLiteral("<p style='color: %1'><b>%2</b></p>%3")
                .arg(colourOf(marks.verdict().grade(), theme).name(), headline, feedbackHtml(marks, theme));
        if (!review.work && hasPassed && isEditing(workspace_.current()))
            html += tr("<p>Press F8 to see a run that makes it.</p>");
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
        if (std::exchange(marks_, review->marks) != review->marks)
            log_->setPlainText(withLongLinesCut(toQt(review->marks->output)));
        pages_->tabBar()->setVisible(review->work &&
                                     (review->marks->runs > 0 || !review->marks->output.empty()));
        again_->setVisible(review->canBeRepeated());
        toClass_->setVisible(review->work && classMarksOf(workspace_) != nullptr);
        close_->setVisible(isEditing(editor));
    }

    Workspace& workspace_;
    QTabWidget* pages_;
    QTextBrowser* verdict_;
    QPlainTextEdit* log_;
    QPushButton* again_;
    QPushButton* toClass_;
    QPushButton* close_;
    QString shown_;
    std::shared_ptr<const Marks> marks_; ///< Whose output is shown.
};

} // namespace

QWidget* makeReviewPanel(Workspace& workspace, const Commands& commands)
{
    return new ReviewPanel(workspace, commands);
}

} // namespace mazewright
