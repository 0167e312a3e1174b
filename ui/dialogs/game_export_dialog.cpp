#include "ui/dialogs/folder_field.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/game_dialogs.h"
#include "ui/document/jobs.h"
#include "ui/storage/file_memory.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mazewright {
namespace {

/// Asks for a name and a folder, and says what will be written there.
class GameFolderDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(GameFolderDialog)

public:
    using Describe = std::function<QStringList(const GameTarget&)>;

    GameFolderDialog(QWidget* parent, const QString& title, const QString& acceptText,
                     const GameTarget& suggestion, bool mustInstall, Describe describe)
        : FormDialog(parent, title, acceptText),
          describe_(std::move(describe)),
          mustInstall_(mustInstall),
          name_(new QLineEdit(
              toQt(suggestion.name)
                  .replace(QRegularExpression(QStringLiteral("[^A-Za-z0-9_-]")), QStringLiteral("_")))),
          folder_(new QLineEdit(
              QDir::toNativeSeparators(suggestion.folder.isEmpty() ? lastGameFolder() : suggestion.folder))),
          installs_(new QCheckBox(tr("&Enter it in the game's mazedata.py")))
    {
        name_->setObjectName("name");
        name_->selectAll();
        installs_->setChecked(true);
        form().addRow(tr("&Name"), name_);
        form().addRow(tr("Folder"), gameFolderField(folder_));
        form().addRow(QString(), installs_);
        form().setRowVisible(installs_, !mustInstall);

        connect(name_, &QLineEdit::textChanged, this, &GameFolderDialog::refresh);
        connect(folder_, &QLineEdit::textChanged, this, &GameFolderDialog::refresh);
        connect(installs_, &QCheckBox::toggled, this, &GameFolderDialog::refresh);
    }

    std::optional<GameTarget> ask()
    {
        refresh();
        if (!isAcceptedByUser())
            return std::nullopt;
        rememberGameFolder(target().folder);
        return target();
    }

    void refresh()
    {
        if (const bool isGame = GameFolder::around(toPath(folder())).has_value();
            isGame != installs_->isEnabled()) {
            installs_->setEnabled(isGame);
            installs_->setChecked(isGame);
        }
        const GameTarget wanted = target();
        try {
            checkLevelName(wanted.name);
            if (mustInstall_ && !wanted.installs)
                setRefusal(tr("Choose the game's folder: the one with mazedata.py in it, or in its src."));
            else
                setRemark(describe_(wanted).join(QStringLiteral("\n\n")));
        } catch (const Error& error) {
            setRefusal(describe(error));
        }
    }

private:
    [[nodiscard]] QString folder() const { return QDir(folder_->text()).absolutePath(); }

    [[nodiscard]] GameTarget target() const
    {
        return {name_->text().toStdString(), folder(), installs_->isEnabled() && installs_->isChecked()};
    }

    Describe describe_;
    bool mustInstall_;
    QLineEdit* name_;
    QLineEdit* folder_;
    QCheckBox* installs_;
};

QString replacementNote(const GameTarget& target)
{
    return GameFolderDialog::tr("There is a level named %1 already, and this would replace it.")
        .arg(toQt(target.name));
}

/// Throws Error if the level cannot be installed there.
QStringList describeInstalling(const Level& level, const GameTarget& target)
{
    using Dialog = GameFolderDialog;
    const GameFolder game = GameFolder::at(toPath(target.folder));
    const std::array levels{NamedLevel{target.name, level}};
    const Installation installation(game, levels);
    const std::filesystem::path file = installation.files().front().path;
    QStringList parts{Dialog::tr("This writes %1 and its rotation file, and enters the level in mazedata.py.")
                          .arg(QDir::toNativeSeparators(pathToQt(file.lexically_proximate(game.root()))))};
    if (QFileInfo::exists(pathToQt(file)))
        parts.prepend(replacementNote(target));
    if (!installation.doubt().empty())
        parts << Dialog::tr("Warning: The game may never come to it by itself: %1.")
                     .arg(toQt(installation.doubt()));
    return parts;
}

QStringList describeLooseFiles(const GameTarget& target)
{
    QStringList parts{
        GameFolderDialog::tr("This writes %1.txt, %1_rotation.txt, and in %1_mazedata.py a class to paste "
                             "into the game. In the game's own folder, that can be done for you.")
            .arg(toQt(target.name))};
    if (QDir(target.folder).exists(toQt(target.name + ".txt")))
        parts.prepend(replacementNote(target));
    return parts;
}

QStringList describeExport(const GameExport& prepared, const GameTarget& target)
{
    using Dialog = GameFolderDialog;
    QStringList parts =
        target.installs ? describeInstalling(prepared.level, target) : describeLooseFiles(target);
    for (const std::string& note : prepared.notes)
        parts << asSentence(note);
    constexpr std::size_t mostShown = 3;
    const std::span problems(prepared.problems);
    for (const Problem& problem : problems.first(std::min(problems.size(), mostShown)))
        parts << (problem.severity == Severity::Error ? Dialog::tr("Error: %1") : Dialog::tr("Warning: %1"))
                     .arg(toQt(problem.message));
    if (problems.size() > mostShown)
        parts << Dialog::tr("More problems: %L1.").arg(problems.size() - mostShown);
    if (problems.empty())
        parts << Dialog::tr("No problems were found in the level.");
    return parts;
}

} // namespace

std::optional<GameTarget> askForGameTarget(QWidget* parent, const GameExport& prepared,
                                           const GameTarget& suggestion, Purpose purpose)
{
    using Dialog = GameFolderDialog;
    const bool plays = purpose == Purpose::Play;
    const QString action = hasErrors(prepared.problems)
                               ? (plays ? Dialog::tr("Play Anyway") : Dialog::tr("Export Anyway"))
                               : (plays ? Dialog::tr("Play") : Dialog::tr("Export"));
    Dialog dialog(parent, plays ? Dialog::tr("Play in Game") : Dialog::tr("Export for Game"), action,
                  suggestion, plays,
                  [&prepared](const GameTarget& target) { return describeExport(prepared, target); });
    auto* preview = new DesignPreview;
    preview->setContent(prepared.level);
    dialog.addPreview(preview);
    return dialog.ask();
}

std::optional<GameTarget> askForPackTarget(QWidget* parent, int count, const GameTarget& suggestion)
{
    using Dialog = GameFolderDialog;
    Dialog dialog(
        parent, Dialog::tr("Export All"), Dialog::tr("Install"), suggestion, true,
        [count](const GameTarget& target) {
            QStringList parts{
                Dialog::tr(
                    "This writes the levels %1 to %2, and enters them in the game after those that it has.")
                    .arg(toQt(concat(target.name, 1)), toQt(concat(target.name, count)))};
            if (GameFolder::at(toPath(target.folder)).firstFreeNumber(target.name, count) > 1)
                parts << Dialog::tr(
                    "The game has levels of those names already, and this would replace them.");
            return parts;
        });
    dialog.resize(480, dialog.sizeHint().height() + 5 * dialog.fontMetrics().height());
    return dialog.ask();
}

ChangeAnswer askAboutMazeData(QWidget* parent, const MazeDataChange& change, const QString& leaveText)
{
    using Dialog = GameFolderDialog;
    if (change.isEmpty() || altersOnlyOwnWork(change))
        return ChangeAnswer::Change;

    QDialog dialog(parent);
    dialog.setWindowTitle(Dialog::tr("Change mazedata.py?"));
    dialog.resize(760, 380);
    auto* lines = new QPlainTextEdit(toQt(changedLines(change.before(), change.after())));
    lines->setAccessibleName(Dialog::tr("Lines that change"));
    lines->setReadOnly(true);
    lines->setFocusPolicy(Qt::ClickFocus);
    lines->setFont(fixedFont());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Dialog::tr("&Change It"), QDialogButtonBox::AcceptRole)->setDefault(true);
    const QAbstractButton* leave =
        leaveText.isEmpty() ? nullptr : buttons->addButton(leaveText, QDialogButtonBox::DestructiveRole);

    ChangeAnswer answer = ChangeAnswer::Cancel;
    QObject::connect(buttons, &QDialogButtonBox::clicked, &dialog, [&](QAbstractButton* button) {
        answer = button == leave                                               ? ChangeAnswer::LeaveIt
                 : buttons->buttonRole(button) == QDialogButtonBox::AcceptRole ? ChangeAnswer::Change
                                                                               : ChangeAnswer::Cancel;
        dialog.accept();
    });
    QStringList levels;
    for (const MazeDataChange::Entry& entry : change.entries())
        levels << toQt(entry.levelName + ".txt");
    constexpr int mostNamed = 3;
    if (levels.size() > mostNamed)
        levels = {Dialog::tr("%1 to %2").arg(levels.first(), levels.last())};
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(
        Dialog::tr("To match %1, these lines of %2 must change. The rest stays as it is. From then on "
                   "Mazewright keeps what it wrote in step without asking.")
            .arg(levels.join(QStringLiteral(", ")), QDir::toNativeSeparators(pathToQt(change.path())))));
    layout->addWidget(lines);
    layout->addWidget(buttons);
    buttons->setFocus();
    dialog.exec();
    return answer;
}

} // namespace mazewright
