#include "ui/dialogs/check_dialog.h"

#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

class CheckDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(CheckDialog)

public:
    CheckDialog(QWidget* parent, const QString& mazeName)
        : FormDialog(parent, tr("Check a Program, a Log or a Class"), tr("Check")),
          path_(new QLineEdit),
          solver_(new QComboBox),
          pasted_(QGuiApplication::clipboard()->text())
    {
        if (!hasLoggedSteps(pasted_.toStdString()))
            pasted_.clear();
        path_->setObjectName("work");
        path_->setAccessibleName(tr("File or folder"));
        path_->setMinimumWidth(fontMetrics().averageCharWidth() * 48);
        path_->setPlaceholderText(pasted_.isEmpty() ? tr("A Maze.py, a log, or a folder of them")
                                                    : tr("The log on the clipboard"));
        if (pasted_.isEmpty())
            remember(u"check/path"_s, path_)->selectAll();
        auto* field = new QWidget;
        auto* row = new QHBoxLayout(field);
        row->setContentsMargins({});
        row->addWidget(path_);
        row->addWidget(button(tr("&File…"), [this] {
            return askForFileToOpen(this, tr("A Program or a Log"),
                                    tr("Programs and logs (*.py *.log *.txt);;All files (*)"));
        }));
        row->addWidget(
            button(tr("F&older…"), [this] { return askForFolder(this, tr("The Class's Folder"), path()); }));
        form().addRow(tr("Check"), field);
        field->setFocusProxy(path_);

        const ProgramOptions usual;
        rows_ = addNumber(tr("&Rows"), usual.size.rows, 1, ProgramOptions::longestSide);
        cols_ = addNumber(tr("&Columns"), usual.size.cols, 1, ProgramOptions::longestSide);
        seed_ = addNumber(tr("&Seed"), 0, 0, std::numeric_limits<int>::max());
        seed_->setSpecialValueText(tr("Try many"));
        solver_->addItem(tr("Any of the three searches"));
        for (const Solver* solver : solvers()) {
            if (!solver->lineNotes.empty())
                solver_->addItem(toQt(solver->title), toQt(solver->id));
        }
        form().addRow(tr("A sol&ver must follow"), solver_);
        onShown_ = addBox(tr("Solvers solved the &maze in the tab %1").arg(withoutMnemonic(mazeName)), true);
        onShown_->setEnabled(!mazeName.isEmpty());
        anyStart_ = remember(u"check/any-start"_s, addBox(tr("The backtracker may start in &any room")));
        connect(path_, &QLineEdit::textChanged, this, &CheckDialog::refresh);
        refresh();
    }

    [[nodiscard]] WorkToCheck work(std::shared_ptr<const Design> shown) const
    {
        const FirstRoom first{.isAny = anyStart_->isChecked()};
        const bool namesSolver = !solver_->isHidden() && solver_->currentIndex() > 0;
        return {path(),
                path().isEmpty() ? pasted_ : QString(),
                {{.size = {rows_->value(), cols_->value()},
                  .seed = seed_->value() > 0 ? std::optional<std::uint64_t>(seed_->value()) : std::nullopt,
                  .first = first},
                 {first, onShown_->isChecked() ? std::move(shown) : nullptr,
                  namesSolver ? &solverNamed(chosenId(*solver_)) : nullptr}}};
    }

private:
    [[nodiscard]] QString path() const
    {
        const QString typed = path_->text().trimmed();
        // As Windows' "Copy as path" gives it.
        const bool isQuoted = typed.size() > 1 && typed.startsWith(u'"') && typed.endsWith(u'"');
        return QDir::cleanPath(QDir::fromNativeSeparators(isQuoted ? typed.chopped(1).mid(1) : typed));
    }

    QToolButton* button(const QString& text, const std::function<QString()>& ask)
    {
        auto* made = new QToolButton;
        made->setText(text);
        connect(made, &QToolButton::clicked, this, [this, ask] {
            if (const QString chosen = ask(); !chosen.isEmpty())
                path_->setText(QDir::toNativeSeparators(chosen));
        });
        return made;
    }

    void refresh()
    {
        const QFileInfo file(path());
        const bool isProgram = file.isFile() && kindOfFile(path()) == Submission::Kind::Program;
        const bool isLog = path().isEmpty() ? !pasted_.isEmpty() : file.isFile() && !isProgram;
        for (QWidget* field : {rows_, cols_, seed_})
            form().setRowVisible(field, !isLog);
        form().setRowVisible(solver_, isLog || file.isDir());
        form().setRowVisible(onShown_, onShown_->isEnabled() && (isLog || file.isDir()));
        // A class's folder may have a solver in it that the teacher does not know of.
        onShown_->setChecked(isLog);
        if (isLog)
            setRemark(tr("For a solver's log, first open the maze that it solved."));
        else if (isProgram || file.isDir())
            setRemark(tr("Programs are run by your own Python, and can do all that you can on this computer. "
                         "Run only files that you trust."));
        else
            setRefusal(
                path().isEmpty()
                    ? tr("For a class, choose the folder that has a folder or a file for each student.")
                    : tr("There is no such file or folder."));
    }

    QLineEdit* path_;
    QComboBox* solver_;
    QSpinBox* rows_ = nullptr;
    QSpinBox* cols_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QCheckBox* onShown_ = nullptr;
    QCheckBox* anyStart_ = nullptr;
    QString pasted_; ///< Empty unless the clipboard holds a log.
};

} // namespace

std::optional<WorkToCheck> askForWorkToCheck(QWidget* parent, std::shared_ptr<const Design> shown,
                                             const QString& name)
{
    CheckDialog dialog(parent, shown ? name : QString());
    return dialog.isAcceptedByUser() ? std::optional(dialog.work(std::move(shown))) : std::nullopt;
}

} // namespace mazewright
