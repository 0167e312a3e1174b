#include "ui/dialogs/game_command_dialog.h"

#include "ui/dialogs/folder_field.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/system/shortcuts.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QLineEdit>

namespace mazewright {
namespace {

class GameCommandDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(GameCommandDialog)

public:
    GameCommandDialog(QWidget* parent, QString file, const GameCommand& suggestion)
        : FormDialog(parent, tr("Play in Your Game"), tr("Play")),
          file_(std::move(file)),
          suggestion_(suggestion),
          guessedFolder_(suggestion.line.isEmpty() ? suggestion.folder : QString()),
          line_(new QLineEdit(suggestion.line)),
          folder_(new QLineEdit(QDir::toNativeSeparators(suggestion.folder)))
    {
        line_->setObjectName("command");
        line_->setFont(fixedFont());
        line_->setPlaceholderText(thisSystem == System::Windows ? tr("py game.py {file}")
                                                                : tr("python3 game.py {file}"));
        form().addRow(tr("&Command"), line_);
        form().addRow(tr("In the folder"), gameFolderField(folder_));
        resize(620, 250);

        connect(line_, &QLineEdit::textChanged, this, &GameCommandDialog::followLine);
        connect(folder_, &QLineEdit::textChanged, this, &GameCommandDialog::refresh);
        refresh();
    }

    [[nodiscard]] GameCommand command() const
    {
        return {line_->text().trimmed(), QDir(folder_->text()).absolutePath(), suggestion_.readsAnExport};
    }

private:
    /// Levels often lie in a subfolder of the game. The guess ends once the user has chosen a folder.
    void followLine()
    {
        if (command().folder == guessedFolder_) {
            guessedFolder_ = command().likelyFolderFrom(suggestion_.folder);
            folder_->setText(QDir::toNativeSeparators(guessedFolder_));
        }
        refresh();
    }

    void refresh()
    {
        const GameCommand wanted = command();
        const QString name = QFileInfo(file_).fileName();
        const QString onFile =
            wanted.readsAnExport
                ? tr("{file} stands for %1, which is exported anew each time.").arg(name)
                : tr("{file} stands for %1. If your game reads another format, first use File > Export Level "
                     "or Text.")
                      .arg(name);
        const QString objection = wanted.objectionTo(file_);
        const QString rest = QStringLiteral("\n\n%1\n\n%2")
                                 .arg(onFile, tr("From now on F9 runs this for every level in the same "
                                                 "folder, without asking. %1 changes it.")
                                                  .arg(shortcut::nameOf(shortcut::changeGameCommand())));
        if (!objection.isEmpty())
            setRefusal(objection + rest);
        else if (wanted.line.contains(GameCommand::placeholder))
            setRemark(tr("This runs:  %1").arg(wanted.shownFor(file_)) + rest);
        else
            setRemark(tr("Without {file}, the game must find the level by itself.") + rest);
    }

    QString file_;
    GameCommand suggestion_;
    QString guessedFolder_;
    QLineEdit* line_;
    QLineEdit* folder_;
};

} // namespace

std::optional<GameCommand> askForGameCommand(QWidget* parent, const QString& file,
                                             const GameCommand& suggestion)
{
    GameCommandDialog dialog(parent, file, suggestion);
    return dialog.isAcceptedByUser() ? std::optional(dialog.command()) : std::nullopt;
}

} // namespace mazewright
