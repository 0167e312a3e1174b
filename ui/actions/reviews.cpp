#include "ui/actions/reviews.h"

#include "core/convert/conversion.h"
#include "core/lesson/maze_verdict.h"
#include "ui/actions/menus.h"
#include "ui/actions/python_choice.h"
#include "ui/dialogs/class_dialog.h"
#include "ui/editor/workspace.h"
#include "ui/features/reviewer.h"
#include "ui/system/qt_text.h"

#include <QTabBar>

namespace mazewright {
namespace {

void showReview(Editor& editor, std::unique_ptr<Watch> watch, Review review)
{
    const std::optional<Cell> room = review.marks->onAlgorithm.room;
    if (watch)
        editor.setWatch(std::move(watch));
    editor.attached<Reviewer>().setReview(std::move(review));
    if (editor.watch() != nullptr && editor.watch()->canAdvance())
        editor.watch()->play();
    else if (room)
        editor.reveal(*room);
}

std::unique_ptr<Watch> watchOf(const Marks& marks, const Editor& editor)
{
    if (!marks.course)
        return nullptr;
    auto recording = recordingOf(*marks.course);
    auto watch =
        marks.course->searched
            ? std::make_unique<Watch>(std::move(recording), Watch::Chooser::Program, editor.preferences())
            : std::make_unique<Watch>(
                  CarvedRun{.recording = std::move(recording), .result = *editor.document().maze()},
                  Watch::Chooser::Program, editor.preferences());
    watch->setLastWords(marks.onAlgorithm.hasFailed() ? Menus::tr("Here it departs from the assignment.")
                                                      : Menus::tr("That was its last step."));
    return watch;
}

Editor& playWork(Workspace& workspace, const WorkToCheck& work, const QString& title, Marks marks)
{
    Editor& editor = workspace.add(marks.course ? designAfter(*marks.course) : Maze(), title);
    auto watch = watchOf(marks, editor);
    showReview(editor, std::move(watch), {std::make_shared<const Marks>(std::move(marks)), work});
    return editor;
}

QString titleOf(const WorkToCheck& work)
{
    const QFileInfo file(work.path);
    if (work.path.isEmpty())
        return Menus::tr("Pasted log");
    // Every student's program has the same name, so the folder tells them apart.
    return kindOfFile(work.path) == Submission::Kind::Program
               ? Menus::tr("%1 in %2").arg(file.completeBaseName(), file.dir().dirName())
               : file.fileName();
}

Jobs::Spec checkingJob(Workspace& workspace, Editor& editor, const WorkToCheck& work)
{
    Jobs::Spec job =
        editor.job(Menus::tr("Checking %1")
                       .arg(work.path.isEmpty() ? Menus::tr("the log") : QFileInfo(work.path).fileName()));
    job.failed = [&workspace, &editor, work](const std::exception& error) {
        const auto again = [&workspace, &editor, work] { checkWork(workspace, editor, work); };
        if (dynamic_cast<const PythonMissing*>(&error) != nullptr)
            editor.hintBar().warn(describe(error), {choosePythonButton(editor, again)});
        else
            editor.hintBar().warn(Menus::tr("That cannot be checked. %1").arg(describeWithPlace(error)));
    };
    return job;
}

void checkClass(Workspace& workspace, Editor& editor, const WorkToCheck& work)
{
    editor.jobs().start(
        checkingJob(workspace, editor, work),
        [work](Progress progress) {
            return Marker(work.options, work.path).markAll(submissionsIn(work.path), progress);
        },
        [&workspace, work](std::vector<MarkedWork> marked) {
            showClassMarks(workspace, work.path, std::move(marked),
                           [&workspace, work](const MarkedWork& one) {
                               playWork(workspace, {one.submission.path, {}, work.options},
                                        one.submission.student, one.marks);
                           });
        });
}

} // namespace

void checkMaze(Workspace& workspace, Editor& editor)
{
    struct Checked {
        Maze maze;
        Verdict verdict;
        std::optional<Replay> replay;
    };
    const QString name = Menus::tr("Check My Maze");
    editor.jobs().start(
        editor.job(name),
        [design = editor.document().snapshot()](Progress progress) {
            Checked checked{mazeOfRooms(*design)};
            checked.verdict = verifyMaze(checked.maze, progress);
            if (checked.verdict.hasPassed()) {
                checked.replay = replayOf(checked.maze, checked.verdict, progress);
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
            std::unique_ptr<Watch> watch;
            if (checked.replay) {
                watch = std::make_unique<Watch>(std::move(checked.replay->run), Watch::Chooser::Program,
                                                shown.preferences());
                watch->setLastStep(checked.replay->lastStep);
            }
            showReview(shown, std::move(watch),
                       {std::make_shared<const Marks>(Marks::of({}, std::move(checked.verdict)))});
        });
}

void checkWork(Workspace& workspace, Editor& editor, const WorkToCheck& work)
{
    if (QFileInfo(work.path).isDir()) {
        checkClass(workspace, editor, work);
        return;
    }
    editor.jobs().start(
        checkingJob(workspace, editor, work),
        [work](Progress progress) {
            if (work.path.isEmpty())
                return markLog(readStepLog(work.pastedLog.toStdString(), "The log", progress),
                               work.options.log, progress);
            const bool isProgram = kindOfFile(work.path) == Submission::Kind::Program;
            return Marker(work.options, QFileInfo(work.path).path())
                .mark({{}, work.path, isProgram ? Submission::Kind::Program : Submission::Kind::Log},
                      progress);
        },
        [&workspace, &editor, work](Marks marks) {
            const std::optional<Review>& before = reviewOf(editor);
            const bool isRepeat = before && before->work && before->work->path == work.path &&
                                  !editor.hasUnsavedWork() && editor.document().file().path.isEmpty();
            Editor& added = playWork(workspace, work, isRepeat ? editor.document().name() : titleOf(work),
                                     std::move(marks));
            if (isRepeat) {
                workspace.tabBar()->moveTab(workspace.indexOf(&added), workspace.indexOf(&editor));
                workspace.remove(editor);
            }
        });
}

std::shared_ptr<const Design> mazeForSolvers(const Editor& editor)
{
    const std::optional<Review>& review = reviewOf(editor);
    if (review && review->work)
        return review->marks->course ? review->marks->course->searched : nullptr;
    return editor.shown();
}

void checkLog(Workspace& workspace, WorkToCheck work)
{
    work.options.log.maze = mazeForSolvers(workspace.current());
    checkWork(workspace, workspace.current(), work);
}

} // namespace mazewright
