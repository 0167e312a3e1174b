#include "ui/actions/own_game.h"

#include "ui/actions/document_files.h"
#include "ui/actions/exports.h"
#include "ui/dialogs/game_command_dialog.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/editor.h"
#include "ui/python/python.h"
#include "ui/storage/game_commands.h"

#include <QFileInfo>

#include <csignal>

namespace mazewright {
namespace {

/// The one that the command is remembered for. Empty if the document is in no file at all.
QString levelsFolderOf(const Editor& editor)
{
    const QString& own = editor.document().file().path;
    const QString file = own.isEmpty() ? exportedTextFile(editor) : own;
    return file.isEmpty() ? QString() : QFileInfo(file).absolutePath();
}

/// No game reads a .maze file, and one that was given an export will want one of the next level too.
bool needsAnExport(const Editor& editor, OwnGame::Asking asking)
{
    const Document& document = editor.document();
    if (isMaze(document.design()) &&
        (document.file().path.isEmpty() || document.file().format == &maze_file::entry))
        return true;
    const auto known = gameCommandFor(levelsFolderOf(editor));
    return asking == OwnGame::Asking::IfUnknown && known && known->readsAnExport;
}

/// Such as "crashed with a segmentation fault". On Unix the code of a crash is its signal.
QString howItEnded(const QProcess& game)
{
    if (game.exitStatus() == QProcess::NormalExit)
        return OwnGame::tr("stopped with exit status %1").arg(game.exitCode());
    constexpr unsigned accessViolation = 0xC000'0005;
    const bool isBadAccess = thisSystem == System::Windows
                                 ? static_cast<unsigned>(game.exitCode()) == accessViolation
                                 : game.exitCode() == SIGSEGV;
    return isBadAccess ? OwnGame::tr("crashed with a segmentation fault") : OwnGame::tr("crashed");
}

} // namespace

OwnGame::OwnGame(DocumentFiles& files) : files_(files)
{
    game_.setStandardInputFile(QProcess::nullDevice());
    connect(&game_, &QProcess::readyReadStandardOutput, this, &OwnGame::takeOutput);
    connect(&game_, &QProcess::readyReadStandardError, this, &OwnGame::takeOutput);
    connect(&game_, &QProcess::finished, this, &OwnGame::explainEnd);
    connect(&game_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart || editor_.isNull())
            return;
        editor_->hintBar().dismissRemark();
        editor_->hintBar().warn(tr("%1 cannot be started: %2.").arg(shownCommand_, game_.errorString()),
                                {changeButton()});
    });
}

bool OwnGame::hasCommandFor(const Editor& editor)
{
    return gameCommandFor(levelsFolderOf(editor)).has_value();
}

void OwnGame::play(Editor& editor, Asking asking)
{
    const bool hasExport = !exportedTextFile(editor).isEmpty();
    const bool playsExport = hasExport || needsAnExport(editor, asking);
    const bool needsSaving = editor.document().file().path.isEmpty() ? !playsExport : editor.hasUnsavedWork();
    if (needsSaving && !files_.saveNow(editor))
        return;

    const auto next = [this, &editor, asking] { askAndStart(editor, asking); };
    if (hasExport) {
        exportTextAgain(editor, next);
    } else if (playsExport) {
        editor.remark(tr("To play it, first export it in the format that your game reads."));
        exportLevelAnd(editor, next);
    } else {
        next();
    }
}

void OwnGame::askAndStart(Editor& editor, Asking asking)
{
    const QString exported = exportedTextFile(editor);
    const QString file = exported.isEmpty() ? editor.document().file().path : exported;
    const QString levels = levelsFolderOf(editor);
    std::optional<GameCommand> command = gameCommandFor(levels);
    if (!command || asking == Asking::Always) {
        const GameCommand blank{{}, QFileInfo(file).absolutePath()};
        GameCommand suggestion = command.value_or(gameCommandAround(levels).value_or(blank));
        suggestion.readsAnExport = !exported.isEmpty();
        command = askForGameCommand(&editor, file, suggestion);
        if (!command)
            return;
        rememberGameCommand(levels, *command);
    }
    start(editor, *command, file);
}

void OwnGame::start(Editor& editor, const GameCommand& command, const QString& file)
{
    emit starting();
    game_.stop();
    if (!editor_.isNull())
        editor_->hintBar().dismissRemark();
    editor_ = &editor;
    printed_ = {};
    errors_ = {};
    shownCommand_ = command.shownFor(file);
    if (const QString objection = command.objectionTo(file); !objection.isEmpty()) {
        editor.hintBar().warn(tr("The game was not started. %1").arg(objection), {changeButton()});
        return;
    }
    runningRemark_ = tr("Running  %1  in %2. F9 starts it afresh.")
                         .arg(shownCommand_, QDir::toNativeSeparators(command.folder));
    editor.hintBar().dismissWarning();
    editor.hintBar().remark(runningRemark_, {changeButton()});
    game_.setWorkingDirectory(command.folder);
    game_.setProcessEnvironment(environmentForPython());
    game_.start(command.program(), command.argumentsFor(file));
}

void OwnGame::takeOutput()
{
    printed_.append(game_.readAllStandardOutput());
    errors_.append(game_.readAllStandardError());
}

HintBar::Button OwnGame::changeButton()
{
    return {tr("Change Command…"), [this, editor = editor_.data()] {
                editor->commitGesture();
                play(*editor, Asking::Always);
            }};
}

void OwnGame::explainEnd()
{
    takeOutput();
    if (editor_.isNull())
        return;
    HintBar& bar = editor_->hintBar();
    if (game_.exitStatus() == QProcess::NormalExit && game_.exitCode() == 0) {
        if (bar.text() == runningRemark_)
            bar.remark(tr("The game has ended. F9 runs  %1  again.").arg(shownCommand_), {changeButton()});
        return;
    }

    // Many small games print their complaints with the rest, but before a crash that is only chatter.
    const bool hasCrashed = game_.exitStatus() == QProcess::CrashExit;
    const QString reason = errors_.text().isEmpty() && !hasCrashed ? printed_.reason() : errors_.reason();
    const QString where = placeInTraceback(errors_.text());
    const QString end = howItEnded(game_);
    const QString what =
        where.isEmpty() || hasCrashed ? tr("The game %1").arg(end) : tr("The game stopped%1").arg(where);
    const QString sentence = reason.isEmpty() ? what : tr("%1: %2").arg(what, reason);

    QStringList details{
        tr("%1\nin %2").arg(shownCommand_, QDir::toNativeSeparators(game_.workingDirectory())),
        printed_.lastLines(), errors_.lastLines()};
    details.removeAll(QString());
    const auto showAll = [editor = editor_.data(), end, details] {
        tell(editor, tr("The game %1.").arg(end), details.join(QStringLiteral("\n\n")));
    };
    bar.remark(tr("F9 runs  %1  again.").arg(shownCommand_), {changeButton()});
    const bool isEnded = QStringView(u".!?…").contains(sentence.back());
    bar.warn(sentence + QLatin1StringView(isEnded ? " " : ". ") + stepAfterFailure(*editor_),
             {{tr("Details…"), showAll}, changeButton()});
}

QString stepAfterFailure(const Editor& editor)
{
    const Analysis* analysis = editor.analyst().result();
    return analysis != nullptr && !analysis->problems.empty()
               ? OwnGame::tr("Mend what Problems lists, and press F9 again.")
               : OwnGame::tr(
                     "Mazewright sees nothing wrong with the level; try the game as you usually start it.");
}

} // namespace mazewright
