#include "ui/actions/reviews.h"

#include "core/convert/conversion.h"
#include "core/lesson/maze_verdict.h"
#include "ui/actions/menus.h"
#include "ui/actions/python_choice.h"
#include "ui/editor/workspace.h"
#include "ui/features/reviewer.h"

#include <QDir>
#include <QTabBar>

namespace mazewright {
namespace {

struct Checked {
    Review review;
    Maze maze;
    std::optional<Replay> replay;
};

void showChecked(Editor& editor, Checked checked)
{
    if (checked.replay) {
        auto watch = std::make_unique<Watch>(std::move(checked.replay->run), Watch::Chooser::Program,
                                             editor.preferences());
        watch->setLastStep(checked.replay->lastStep);
        editor.setWatch(std::move(watch));
    }
    editor.attached<Reviewer>().setReview(std::move(checked.review));
    if (editor.watch() != nullptr && editor.watch()->canAdvance())
        editor.watch()->play();
    else if (const auto room = reviewOf(editor)->run.verdict.room)
        editor.reveal(*room);
}

} // namespace

void checkMaze(Workspace& workspace, Editor& editor)
{
    const QString name = Menus::tr("Check My Maze");
    editor.jobs().start(
        editor.job(name),
        [design = editor.document().snapshot()](Progress progress) {
            Checked checked{{}, mazeOfRooms(*design)};
            const Verdict& verdict = checked.review.run.verdict = verifyMaze(checked.maze, progress);
            if (verdict.isBacktracker()) {
                checked.replay = replayOf(checked.maze, verdict, progress);
                checked.replay->run.result = checked.maze;
            }
            return checked;
        },
        [&workspace, &editor, name, revision = editor.document().revision()](Checked checked) {
            if (!editor.isStillAt(revision, name) || editor.watch() != nullptr)
                return;
            // A level's rooms have other addresses than its tiles.
            Editor& shown =
                showsMaze(editor)
                    ? editor
                    : workspace.add(checked.maze, Menus::tr("%1 as a maze").arg(editor.document().name()));
            showChecked(shown, std::move(checked));
        });
}

void reviewProgram(Workspace& workspace, Editor& editor, const StudentProgram& program)
{
    const QFileInfo file(program.path);
    Jobs::Spec job = editor.job(Menus::tr("Running %1").arg(file.fileName()));
    job.failed = [&workspace, &editor, program, otherwise = job.failed](const std::exception& error) {
        const auto again = [&workspace, &editor, program] { reviewProgram(workspace, editor, program); };
        if (dynamic_cast<const PythonMissing*>(&error) != nullptr)
            editor.hintBar().warn(describe(error), {choosePythonButton(editor, again)});
        else
            otherwise(error);
    };
    editor.jobs().start(
        job,
        [program](Progress progress) {
            const StudentRun run = runStudentProgram(program, progress);
            Replay replay = replayOf(Maze(run.size.rows, run.size.cols), run.verdict);
            Player end(replay.run.recording);
            end.seek(replay.lastStep);
            Maze made = end.state().carved.value();
            made.setOrigin({});
            replay.run.result = made;
            const bool hasBegun = run.verdict.room || !run.verdict.choices.empty();
            return Checked{
                {run, program}, std::move(made), hasBegun ? std::optional(std::move(replay)) : std::nullopt};
        },
        [&workspace, &editor, file](Checked checked) {
            const std::optional<Review>& before = reviewOf(editor);
            const bool isRepeat = before && before->program &&
                                  before->program->path == checked.review.program->path &&
                                  !editor.hasUnsavedWork() && editor.document().file().path.isEmpty();
            // Every student's file has the same name, so the folder tells them apart.
            Editor& added = workspace.add(
                checked.maze, Menus::tr("%1 in %2").arg(file.completeBaseName(), file.dir().dirName()));
            showChecked(added, std::move(checked));
            if (isRepeat) {
                workspace.tabBar()->moveTab(workspace.indexOf(&added), workspace.indexOf(&editor));
                workspace.remove(editor);
            }
        });
}

} // namespace mazewright
