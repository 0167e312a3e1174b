#include "ui/dialogs/class_dialog.h"

#include "ui/classroom/class_report.h"
#include "ui/classroom/feedback.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/hint_bar.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTextBrowser>
#include <QTreeWidget>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

class ClassDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ClassDialog)

public:
    ClassDialog(Workspace& workspace, const QString& folder, std::vector<MarkedWork> marked,
                std::function<void(const MarkedWork&)> play)
        : QDialog(&workspace),
          workspace_(workspace),
          folder_(folder),
          marked_(std::make_shared<const std::vector<MarkedWork>>(std::move(marked))),
          play_(std::move(play)),
          list_(new QTreeWidget),
          feedback_(new QTextBrowser),
          status_(plainLabel(summary()))
    {
        setObjectName("class-marks");
        setWindowTitle(tr("Marks: %1").arg(QDir(folder).dirName()));
        fillList();
        feedback_->setObjectName("feedback");
        feedback_->setAccessibleName(tr("Feedback"));
        status_->setObjectName("class-status");

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        const auto add = [&](const QString& text, void (ClassDialog::*act)()) {
            QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
            connect(button, &QPushButton::clicked, this, act);
            return button;
        };
        playButton_ = add(tr("&Play This Run"), &ClassDialog::playCurrent);

        add(tr("Save &Report…"), &ClassDialog::saveReport);
        add(tr("Save Each Student's &Feedback…"), &ClassDialog::savePages);
        auto* halves = new QSplitter;
        halves->addWidget(list_);
        halves->addWidget(feedback_);
        halves->setSizes({1, 1});
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(halves, 1);
        layout->addWidget(status_);
        layout->addWidget(buttons);
        playButton_->setDefault(true);
        resize(workspace.window()->size() * 0.9);

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::rejected, this, [this] {
            workspace_.current().hintBar().remark(
                summary().simplified(),
                {{tr("Show the Marks"), [&workspace = workspace_] { classMarksOf(workspace)->show(); }}});
        });
        connect(list_, &QTreeWidget::currentItemChanged, this, &ClassDialog::showCurrent);
        connect(list_, &QTreeWidget::itemDoubleClicked, playButton_, &QPushButton::click);
        list_->setCurrentItem(list_->topLevelItem(0));
    }

private:
    [[nodiscard]] const MarkedWork& current() const
    {
        return marked_->at(list_->currentItem()->data(0, Qt::UserRole).toUInt());
    }

    [[nodiscard]] QString summary() const
    {
        const auto count = [this](Grade grade) {
            return std::ranges::count_if(
                *marked_, [grade](const MarkedWork& work) { return work.marks.verdict().grade() == grade; });
        };
        return tr("Passed: %L1.   With faults: %L2.   Not judged: %L3.")
            .arg(count(Grade::Passed))
            .arg(count(Grade::Failed))
            .arg(count(Grade::NotJudged));
    }

    void fillList()
    {
        list_->setObjectName("students");
        list_->setHeaderLabels({tr("Student"), tr("Result"), tr("Look at")});
        list_->setRootIsDecorated(false);
        list_->setAlternatingRowColors(true);
        for (const auto& [submission, marks] : *marked_) {
            QStringList parts;
            for (const auto& [name, verdict] : marks.checks) {
                if (!verdict.hasPassed())
                    parts << signOf(verdict.grade()) + u' ' + toQt(name);
            }
            const Grade grade = marks.verdict().grade();
            auto* item = new QTreeWidgetItem({submission.student, wordOf(grade), parts.join(u"  "_s)});
            item->setData(0, Qt::UserRole, list_->topLevelItemCount());
            item->setForeground(1, colourOf(grade, themeFor(palette())));
            list_->addTopLevelItem(item);
        }
        list_->header()->setSortIndicator(-1, Qt::AscendingOrder);
        list_->setSortingEnabled(true);
        list_->resizeColumnToContents(0);
        list_->setColumnWidth(0, std::min(list_->columnWidth(0), 40 * fontMetrics().averageCharWidth()));
    }

    void showCurrent()
    {
        const auto& [submission, marks] = current();
        feedback_->setHtml(
            u"<h3>%1: %2</h3>%3"_s.arg(submission.student.toHtmlEscaped(), headlineOf(marks).toLower(),
                                       feedbackHtml(marks, themeFor(palette()), pictureHtml(marks))));
        playButton_->setEnabled(marks.course.has_value());
    }

    void playCurrent()
    {
        play_(current());
        // It would lie over the run. The Check panel has a button that brings it back.
        hide();
        workspace_.window()->activateWindow();
    }

    template <class Save>
    void saveInBackground(const QString& path, const Save& save)
    {
        const auto failed = [this](const std::exception& error) {
            tell(this, tr("Nothing was saved."), describe(error));
        };
        workspace_.jobs().start(
            {tr("Saving the marks"), this, failed, Jobs::Kind::Export},
            [save, file = toPath(path), marked = marked_](Progress progress) {
                save(file, *marked, progress);
                return true;
            },
            [this, path](bool /*isSaved*/) {
                status_->setText(tr("%1   Saved to %2.").arg(summary(), QDir::toNativeSeparators(path)));
            });
    }

    void saveReport()
    {
        const QString path = askForFileToSave(
            this, tr("Save Report"), folder_ + tr("-marks"),
            tr("A table and a page for each student (*.html);;A table for a spreadsheet (*.csv)"),
            {u"html"_s, u"csv"_s});
        if (!path.isEmpty())
            saveInBackground(path, saveClassReport);
    }

    void savePages()
    {
        const QString folder = askForFolder(this, tr("A Folder for the Feedback"), folder_);
        if (folder.isEmpty())
            return;
        QStringList paths;
        for (const std::filesystem::path& file : feedbackFilesIn(toPath(folder), *marked_))
            paths << pathToQt(file);
        if (mayOverwrite(this, paths, {}))
            saveInBackground(folder, saveFeedbackPages);
    }

    Workspace& workspace_;
    QString folder_;
    std::shared_ptr<const std::vector<MarkedWork>> marked_;
    std::function<void(const MarkedWork&)> play_;
    QTreeWidget* list_;
    QTextBrowser* feedback_;
    QLabel* status_;
    QPushButton* playButton_ = nullptr;
};

} // namespace

QWidget* classMarksOf(const Workspace& workspace)
{
    return workspace.findChild<QDialog*>(u"class-marks"_s, Qt::FindDirectChildrenOnly);
}

void showClassMarks(Workspace& workspace, const QString& folder, std::vector<MarkedWork> marked,
                    std::function<void(const MarkedWork&)> play)
{
    delete classMarksOf(workspace);
    (new ClassDialog(workspace, folder, std::move(marked), std::move(play)))->show();
}

} // namespace mazewright
