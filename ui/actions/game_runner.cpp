#include "ui/actions/game_runner.h"

#include "core/game/maze_to_game.h"
#include "ui/actions/document_files.h"
#include "ui/actions/exports.h"
#include "ui/actions/game_exports.h"
#include "ui/actions/python_choice.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/editor.h"
#include "ui/features/features.h"
#include "ui/features/game_link.h"
#include "ui/storage/file_memory.h"
#include "ui/system/game_output.h"
#include "ui/system/qt_text.h"
#include "ui/system/system.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>

namespace mazewright {

using namespace Qt::StringLiterals;

namespace {

bool isMadeForPacmancode(const Design& design)
{
    return pacmanLevelIn(design) != nullptr || isGameMaze(design);
}

/// A maze of the right size goes there too, unless the user has shown that it is for another game.
bool playsInPacmancode(const Editor& editor)
{
    const Design& design = editor.document().design();
    if (isMadeForPacmancode(design) || gameTargetIn(lastExportOf(editor).recipe))
        return true;
    return isMaze(design) && fitsGame(boardOf(design).size()) && exportedTextFile(editor).isEmpty() &&
           !OwnGame::hasCommandFor(editor);
}

} // namespace

GameRunner::GameRunner(DocumentFiles& files, QObject* parent)
    : QObject(parent), files_(files), ownGame_(files)
{
    connect(&ownGame_, &OwnGame::starting, this, [this] { game_.stop(); });
    game_.setStandardOutputFile(QProcess::nullDevice());
    connect(&game_, &QProcess::finished, this, &GameRunner::explainEnd);
    connect(&game_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart && !editor_.isNull())
            editor_->hintBar().warn(tr("%1 cannot be started: %2.")
                                        .arg(QDir::toNativeSeparators(game_.program()), game_.errorString()),
                                    {anotherPython()});
    });
}

void GameRunner::changeCommand(Editor& editor)
{
    if (isMadeForPacmancode(editor.document().design()))
        editor.remark(tr("This is for the pacmancode game, which needs no command. F9 plays it."));
    else
        ownGame_.play(editor, OwnGame::Asking::Always);
}

void GameRunner::play(Editor& editor)
{
    if (!playsInPacmancode(editor)) {
        ownGame_.play(editor, OwnGame::Asking::IfUnknown);
        return;
    }
    const Document& document = editor.document();
    const std::filesystem::path file = toPath(document.file().path);
    const auto game =
        pacmanLevelIn(document.design()) != nullptr ? GameFolder::aroundLevel(file) : std::nullopt;
    if (game && (game->nameOfLevel(file) || !game->classOf(file).isMissing)) {
        playOwnFile(editor, *game);
    } else if (file.empty() || !document.isModified() || files_.saveNow(editor)) {
        installForPlay(editor, [this, &editor](const GameTarget& target) {
            const GameFolder chosen = GameFolder::at(toPath(target.folder));
            const std::filesystem::path installed = chosen.fileOf(chosen.nameToInstall(target.name));
            if (const Document& played = editor.document();
                played.file().path.isEmpty() && pacmanLevelIn(played.design()) != nullptr)
                files_.adopt(editor, pathToQt(installed));
            start(editor, chosen, installed);
        });
    }
}

void GameRunner::playOwnFile(Editor& editor, const GameFolder& game)
{
    if (!files_.saveNow(editor))
        return;
    const Analysis* analysis = editor.analyst().result();
    if (analysis != nullptr && hasErrors(analysis->problems) &&
        !confirm(&editor, tr("The level has errors."), toQt(analysis->problems.front().message),
                 tr("Play Anyway")))
        return;

    const std::filesystem::path file = toPath(editor.document().file().path);
    if (game.classOf(file).isMissing) {
        MazeDataChange change(game.mazeData());
        change.describe(game.nameOfLevel(file).value(), setupOf(*editor.document().level()),
                        Listing::Entered);
        if (askAboutMazeData(&editor, change) != ChangeAnswer::Change)
            return;
        change.write();
        rememberAsWritten(change);
        editor.attached<GameLink>().rereadClass();
    }
    start(editor, game, file);
}

void GameRunner::start(Editor& editor, const GameFolder& game, const std::filesystem::path& levelFile)
{
    const std::optional<std::filesystem::path>& script = game.code().startScript;
    if (!script) {
        editor.hintBar().warn(
            tr("The game has the level, but no run.py or main.py to start it was found in %1.")
                .arg(QDir::toNativeSeparators(pathToQt(game.root()))));
        return;
    }
    const QStringList arguments{pathToQt(*script), pathToQt(game.mazeData()), pathToQt(levelFile.stem()),
                                toQt(game.classOf(levelFile).name)};
    editor.jobs().start(
        editor.job(tr("Looking for Python")),
        [root = pathToQt(game.root())](Progress progress) {
            return findPython(root, {u"pygame"_s, u"numpy"_s}, progress);
        },
        [this, &editor, game, levelFile, arguments](const std::optional<Python>& python) {
            game_.stop();
            ownGame_.stop();
            game_.setWorkingDirectory(pathToQt(game.workingFolder()));
            editor_ = &editor;
            level_ = pathToQt(levelFile.stem());
            startAgain_ = [this, &editor, game, levelFile] { start(editor, game, levelFile); };
            launch(python, arguments);
        });
}

void GameRunner::launch(const std::optional<Python>& python, const QStringList& arguments)
{
    if (!python) {
        editor_->hintBar().warn(
            tr("The game needs Python 3.8 or later, and none was found. Install it from python.org or "
               "your system's packages, and press F9 again."),
            {anotherPython()});
        return;
    }
    python_ = *python;
    editor_->hintBar().dismissWarning();
    editor_->remark(
        tr("The game is starting on %1, in a window of its own. Space begins, and the arrow keys steer.")
            .arg(level_));
    startScript(game_, python_.program, u"play_level.py"_s, arguments);
}

HintBar::Button GameRunner::anotherPython()
{
    return choosePythonButton(*editor_, startAgain_);
}

void GameRunner::explainLackingModules()
{
    const QString command = python_.installCommand();
    const QString how = thisSystem == System::Windows ? tr("Run this in Command Prompt")
                        : thisSystem == System::MacOS
                            ? tr("Run this in Terminal")
                            : tr("Install python3-pygame and python3-numpy, or run this");
    const auto copy = [editor = editor_.data(), command] {
        QGuiApplication::clipboard()->setText(command);
        editor->remark(tr("Copied: %1").arg(command));
    };
    editor_->hintBar().warn(
        tr("The game needs %1, which Python %2 lacks here. %3, and press F9 again:\n%4")
            .arg(python_.lacking.join(tr(" and ")), python_.version.toString(), how, command),
        {{tr("Copy the Command"), copy}, anotherPython()});
}

void GameRunner::explainEnd()
{
    const QString output = QString::fromUtf8(game_.readAllStandardError()).remove(u'\r').trimmed();
    if (editor_.isNull())
        return;
    editor_->dismissRemark();
    if (game_.exitStatus() == QProcess::NormalExit && game_.exitCode() == 0)
        return;

    static const QRegularExpression missing(u"No module named '(pygame|numpy)"_s);
    if (const auto module = missing.match(output); module.hasMatch()) {
        // It may be there, but in part.
        if (!python_.lacking.contains(module.captured(1)))
            python_.lacking << module.captured(1);
        explainLackingModules();
        return;
    }

    const QString reason = output.isEmpty() ? game_.errorString() : output.section(u'\n', -1);
    constexpr int mostLines = 20;
    const auto showAll = [editor = editor_.data(), output] {
        tell(editor, tr("The game stopped with an error."), output.section(u'\n', -mostLines));
    };
    editor_->hintBar().warn(tr("The game stopped%1: %2 %3")
                                .arg(placeInTraceback(output), reason.endsWith(u'.') ? reason : reason + u'.',
                                     stepAfterFailure(*editor_)),
                            {{tr("Details…"), showAll}});
}

} // namespace mazewright
