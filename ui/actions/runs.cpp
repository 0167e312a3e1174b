#include "ui/actions/runs.h"

#include "core/generate/rework.h"
#include "core/generate/run_length.h"
#include "core/generate/shortfalls.h"
#include "core/model/random.h"
#include "ui/actions/menus.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/editor.h"
#include "ui/features/generating.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QPointer>

namespace mazewright {
namespace {

/// Goes on to `run` unless that would take very long, and the user declines.
void afterAnyWarning(Editor& editor, const GenerateOptions& options, const std::function<void()>& run)
{
    if (options.generator->pace != Pace::RandomWalk) {
        run();
        return;
    }
    const QString title = toQt(options.generator->title);
    editor.jobs().start(
        editor.job(title),
        [design = editor.document().snapshot(), options](Progress progress) {
            return isVeryLongRun(asMaze(*design), options, progress);
        },
        [&editor, title, run](bool isLong) {
            if (!isLong ||
                confirm(
                    &editor,
                    Menus::tr("%1 walks at random, which can take very long in a maze of this size or shape.")
                        .arg(title),
                    Menus::tr("You can cancel while it runs."), Menus::tr("Go Ahead")))
                run();
        });
}

QString remarkOn(const GenerateOptions& options, GenerateReport report, const Maze& result)
{
    if (const std::vector<std::string> shortfalls = shortfallsOf(result, options); !shortfalls.empty())
        return asSentence(joined(shortfalls, "; "));
    if (report.forcedLoops == 0 || options.braid > 0)
        return {};
    return Menus::tr(
        "The mirror forces %Ln loop(s) here: the parts cannot be joined symmetrically otherwise.", nullptr,
        static_cast<int>(report.forcedLoops));
}

/// Starts `work`, and watches what `watchOf` makes of its result.
template <class Work, class WatchOf>
void startWatch(Editor& editor, Work work, WatchOf watchOf)
{
    const QString name = Menus::tr("Watch");
    editor.jobs().start(editor.job(name), std::move(work),
                        [&editor, name, watchOf, revision = editor.document().revision()](auto run) {
                            if (!editor.isStillAt(revision, name) || editor.hasUnkeptChoices())
                                return;
                            editor.setWatch(watchOf(std::move(run)));
                            if (!editor.watch()->isUserChoosing() && editor.isVisible())
                                editor.watch()->play();
                        });
}

template <class Record>
void startRival(Editor& editor, const Record& record)
{
    editor.jobs().start(
        editor.job(Menus::tr("Compare")),
        [record](Progress progress) { return std::make_shared<const Recording>(record(progress)); },
        [&editor, watch = QPointer(editor.watch())](std::shared_ptr<const Recording> run) {
            if (watch.isNull())
                return;
            editor.watch()->setRival(std::move(run));
            watch->play();
        });
}

bool refusesAsTooManyClicks(Editor& editor)
{
    constexpr std::int64_t mostRooms = 10'000;
    const bool isTooLarge = editor.document().tiling().roomCount() > mostRooms;
    if (isTooLarge)
        editor.remark(Menus::tr(
            "That would be a great many clicks. Make a maze of up to 10,000 rooms with File > New."));
    return isTooLarge;
}

} // namespace

void generateIn(Editor& editor)
{
    const GenerateOptions options = generateOptionsOf(editor);
    afterAnyWarning(editor, options, [&editor, options] {
        editor.apply(Menus::tr("Generate"), [options](Maze& maze, Progress progress) {
            const GenerateReport report = generate(maze, options, progress);
            return remarkOn(options, report, maze);
        });
    });
}

void changeEffort(Editor& editor, Effort effort)
{
    const bool isMore = effort == Effort::More;
    editor.apply(
        isMore ? Menus::tr("Make Harder") : Menus::tr("Make Easier"),
        [isMore, options = ReworkOptions{freshSeed(), editor.document().selection(), editor.mirror()}](
            Maze& original, Progress progress) {
            const std::optional<std::int64_t> before = effortOf(original, progress);
            if (!before)
                return Menus::tr("No path leads from the start to a goal yet. Draw one, or press Generate.");
            Maze maze = original;
            reworkTo(maze,
                     isMore ? EffortRange::harderThan(*before, countRooms(maze))
                            : EffortRange::easierThan(*before),
                     options, progress);
            const std::int64_t after = effortOf(maze, progress).value();
            if (after == *before)
                return isMore ? Menus::tr("The unlocked walls let it get no harder.")
                              : Menus::tr("The unlocked walls let it get no easier.");
            maze.forgetOrigin();
            original = std::move(maze);
            return Menus::tr("The effort was %L1, and is now %L2.").arg(*before).arg(after);
        });
}

void watchGenerator(Editor& editor, Watch::Chooser chooser)
{
    GenerateOptions options = generateOptionsOf(editor);
    if (chooser != Watch::Chooser::Chance) {
        if (refusesAsTooManyClicks(editor))
            return;
        options.generator = editor.preferences()->generator;
        options.difficulty.reset();
        if (options.generator != &backtracker::entry) {
            const auto change = [&editor, chooser] {
                editor.preferences().set(&Choices::generator, &backtracker::entry);
                if (isEditingMaze(editor))
                    watchGenerator(editor, chooser);
            };
            editor.hintBar().warn(
                Menus::tr("Only the backtracker's steps can be chosen, and the generator is %1.")
                    .arg(toQt(options.generator->title)),
                {{Menus::tr("Use the Backtracker"), change}});
            return;
        }
    }
    afterAnyWarning(editor, options, [&editor, options, chooser] {
        startWatch(
            editor,
            [design = editor.document().snapshot(), options](Progress progress) {
                return CarvedRun::record(asMaze(*design), options, progress);
            },
            [&editor, chooser](CarvedRun run) {
                return std::make_unique<Watch>(std::move(run), chooser, editor.preferences());
            });
    });
}

void watchSolver(Editor& editor, Watch::Chooser chooser)
{
    const bool isSteered = chooser != Watch::Chooser::Chance;
    const Solver* solver = editor.preferences()->solver;
    if (isSteered && solver->lineNotes.empty())
        throw Error("only the steps of breadth-first search, depth-first search and A* can be chosen");
    if (isSteered && refusesAsTooManyClicks(editor))
        return;
    startWatch(
        editor,
        [design = editor.document().snapshot(), solver, isSteered](Progress progress) {
            const Network network(*design, progress);
            if (isSteered && network.vertexCount() > network.lattice().count())
                throw Error("a click cannot tell the way over a bridge from the way under it");
            return std::make_shared<const Recording>(
                recordSolving(network, routeOf(*design), *solver, progress));
        },
        [&editor, chooser](std::shared_ptr<const Recording> run) {
            return std::make_unique<Watch>(std::move(run), chooser, editor.preferences());
        });
}

void compareWith(Editor& editor, const Generator& generator)
{
    GenerateOptions options = editor.watch()->carving()->options;
    options.generator = &generator;
    startRival(editor, [design = editor.document().snapshot(), options](Progress progress) {
        Maze maze = asMaze(*design);
        return recordGeneration(maze, options, progress);
    });
}

void compareWith(Editor& editor, const Solver& solver)
{
    startRival(editor, [design = editor.document().snapshot(), &solver](Progress progress) {
        return recordSolving(Network(*design, progress), routeOf(*design), solver, progress);
    });
}

void finishWatch(Editor& editor)
{
    if (!canKeepRun(editor)) {
        editor.setWatch(nullptr);
        return;
    }
    CarvedRun run = editor.watch()->takeCarving();
    editor.setWatch(nullptr);
    editor.document().replace(Menus::tr("Generate"), std::move(run.result));
    editor.remark(remarkOn(run.options, run.report, *editor.document().maze()));
}

void keepThisStep(Editor& editor)
{
    if (editor.watch()->player().atEnd())
        finishWatch(editor);
    else
        editor.document().replace(Menus::tr("Keep This Step"), editor.watch()->shownMaze());
}

void stopWatching(Editor& editor)
{
    const UnsavedAnswer answer =
        editor.hasUnkeptChoices() ? askAboutChoices(&editor) : UnsavedAnswer::Discard;
    if (answer == UnsavedAnswer::Save) {
        editor.showAllWork();
        keepThisStep(editor);
    } else if (answer == UnsavedAnswer::Discard) {
        editor.setWatch(nullptr);
    }
}

void finishIfEnded(Editor& editor)
{
    Watch* watch = editor.watch();
    if (watch != nullptr && watch->carving() != nullptr && watch->player().atEnd())
        finishWatch(editor);
    else if (watch != nullptr)
        watch->pause();
}

} // namespace mazewright
