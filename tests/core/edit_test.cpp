#include "core/check/analysis.h"
#include "core/edit/dead_ends.h"
#include "core/edit/drawing.h"
#include "core/edit/floating.h"
#include "core/edit/patch.h"
#include "core/edit/repair.h"
#include "core/edit/stroke.h"
#include "core/edit/transform.h"
#include "core/model/square_tiling.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class EditTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<EditTest>("edit");

    static void anyEdit(Design& design)
    {
        const Size size = boardOf(design).size();
        const Cell cell = anyCell(size);
        Maze* maze = mazeIn(design);
        std::vector<std::function<void()>> edits{
            [&] { paintSolid(design, cell, anyBool(), anyMirror()); },
            [&] { carve(design, cell, cell.toward(static_cast<Direction>(anyNumber(0, 3))), anyMirror()); },
            [&] { placeMarkers(design, {cell, {anyCell(size)}, {{anyCell(size), anyCell(size)}}}); },
            [&] { clearArea(design, anyRect(size)); },
            [&] { cutArea(design, anyRect(size)); },
            [&] {
                Floating block(anyRect(size), size);
                block.moveTo(cell);
                block.turn(anyBool() ? Turn::FlipLeftRight : Turn::FlipTopBottom);
                block.applyTo(design);
            },
            [&] { pairDeadEnds(design, anyRect(size)); },
        };
        if (maze != nullptr) {
            edits.emplace_back([&] { drawWall(*maze, anyWall(size), anyBool(), anyMirror()); });
            edits.emplace_back([&] { lockWall(*maze, anyWall(size), anyBool(), anyMirror()); });
        } else {
            edits.emplace_back(
                [&] { paintBrush(asLevel(design), cell, static_cast<Brush>(anyNumber(0, 3)), anyMirror()); });
            edits.emplace_back([&] { placeHouse(asLevel(design), {cell}); });
        }
        edits[static_cast<std::size_t>(anyNumber(0, static_cast<int>(edits.size()) - 1))]();
    }

    static Design anyReplacement(const Design& design)
    {
        if (anyBool())
            return turned(design, static_cast<Turn>(anyNumber(0, 3)));
        return resized(design, anySize(14),
                       {static_cast<Align>(anyNumber(0, 2)), static_cast<Align>(anyNumber(0, 2))});
    }

    static std::vector<std::string_view> problemCodes(const Design& design)
    {
        std::vector<std::string_view> codes;
        for (const Problem& problem : analyse(design).problems)
            codes.push_back(problem.code);
        return codes;
    }

private slots:
    static void anyEditsUndoRedoAndSurviveSaving()
    {
        QVERIFY(rc::check([] {
            Design design = anyBool() ? Design(anyMaze()) : anyLevel();
            std::vector<Design> states{design};
            std::vector<Patch> patches;
            for (int steps = anyNumber(1, 20); steps > 0; --steps) {
                if (anyNumber(0, 5) == 0) {
                    patches.push_back(Patch::replace(design, anyReplacement(design)));
                } else {
                    patches.push_back(Patch::record(design, anyEdit));
                    patches.back().append(Patch::record(design, anyEdit));
                }
                states.push_back(design);
                const Format& format = nativeFormat(design);
                RC_ASSERT(readDesign(toText(design, format), {&format}).design == design);
            }
            for (std::size_t step = patches.size(); step > 0; --step) {
                patches[step - 1].swapWith(design);
                RC_ASSERT(design == states[step - 1]);
            }
            for (Patch& patch : patches)
                patch.swapWith(design);
            RC_ASSERT(design == states.back());
        }));
    }

    static void undoKeepsTheCountOfUnvisitedRooms()
    {
        QVERIFY(rc::check([] {
            Design design = anyMaze();
            Maze& maze = asMaze(design);
            if (anyBool())
                maze.clearVisited();
            Patch patch = Patch::record(design, anyEdit);
            for (int swaps = 0; swaps < 2; ++swaps) {
                maze.markVisited(anyCell(maze.size()));
                patch.swapWith(design);
                std::int64_t unvisited = 0;
                for (const Cell room : maze.bounds())
                    unvisited += static_cast<int>(!maze.isVisited(room));
                RC_ASSERT(maze.countUnvisited() == unvisited);
            }
        }));
    }

    static void aFloatingBlockIsItsTurnsOneAfterAnother()
    {
        QVERIFY(rc::check([] {
            Design piece = anyMaze();
            Floating block(piece, {5, 5}, {20, 20});
            for (int turns = anyNumber(0, 6); turns > 0; --turns) {
                const auto turn = static_cast<Turn>(anyNumber(0, 3));
                block.turn(turn);
                piece = turned(piece, turn);
            }
            Design floated = Maze(20, 20);
            Design stamped = floated;
            block.applyTo(floated);
            stamp(stamped, piece, block.area().topLeft());
            RC_ASSERT(floated == stamped);
        }));
    }

    static void loopsThatWereAskedForAreNoProblem()
    {
        Maze generated(6, 8);
        generate(generated, {.seed = 1, .braid = 0.5});
        Maze braided(6, 8);
        braided.generate(1);
        braid(braided, {.share = 0.5});
        QVERIFY(!braided.origin());
        for (const Design& design : {turned(generated, Turn::FlipLeftRight), Design(braided)}) {
            QVERIFY(surveyOf(design).loops > 0);
            QVERIFY(problemCodes(mazeOf(textOf(design, "maze"))).empty());
        }
    }

    static void anEditThatThrowsLeavesNothingBehind()
    {
        Design design = Maze(2, 2);
        const auto edit = [](Design& target) {
            asMaze(target).connectRooms({0, 0}, {0, 1});
            asMaze(target).connectRooms({0, 0}, {1, 1});
        };
        QVERIFY_THROWS_EXCEPTION(Error, Patch::record(design, edit));
        QVERIFY(design == Design(Maze(2, 2)));
    }

    static void turnsComeFullCircle()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze();
            maze.setOrigin({});
            const Design design = maze;
            RC_ASSERT(turned(turned(design, Turn::Clockwise), Turn::Anticlockwise) == design);
            RC_ASSERT(turned(turned(design, Turn::Clockwise), Turn::Clockwise) ==
                      turned(turned(design, Turn::FlipLeftRight), Turn::FlipTopBottom));
        }));
        QVERIFY(boardOf(turned(Maze(2, 3), Turn::Clockwise)).markers().start == (Cell{0, 1}));
    }

    static void resizingKeepsTheAnchorAndTheBorder()
    {
        Maze maze(2, 2);
        setInnerWalls(maze, true);
        QCOMPARE(textOf(resized(maze, {3, 3}, {Align::End, Align::End}), "underscore"),
                 "_______\n|_|_|_|\n|_|   |\n|_|___|\n");
        QCOMPARE(textOf(resized(maze, {1, 2}, {}), "line-art"), "+---+---+\n| S   G |\n+---+---+\n");
    }

    static void aStrokeTakesOnlyTheWallsThatItFollowsOrCrosses()
    {
        const auto tiling = makeTiling(square_tiling::entry, {5, 5});
        QVERIFY(wallsAlong({0.1, 2.1}, {2.9, 1.9}, *tiling) ==
                (std::vector<Edge>{Wall({2, 0}, Direction::North), Wall({2, 1}, Direction::North),
                                   Wall({2, 2}, Direction::North)}));
        QVERIFY(wallsAlong({0.5, 2.4}, {2.5, 2.6}, *tiling) ==
                (std::vector<Edge>{Wall({2, 0}, Direction::East), Wall({2, 1}, Direction::East)}));
        QVERIFY(!nearestWall({-1, 2}, *tiling));
        QVERIFY(rc::check([] {
            const Cell to = anyCell({30, 30});
            const std::vector<Cell> cells = cellsAlong(anyCell({30, 30}), to);
            RC_ASSERT(cells.back() == to);
            for (std::size_t next = 1; next < cells.size(); ++next)
                RC_ASSERT(directionBetween(cells[next - 1], cells[next]).has_value());
        }));
    }

    static void repairsMakeAnyDrawingPerfect()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyPlainMaze();
            for (int strokes = anyNumber(0, 30); strokes > 0; --strokes)
                drawWall(maze, anyWall(maze.size()), anyBool());
            const Survey before = surveyOf(maze);
            connectRegions(maze);
            RC_ASSERT(surveyOf(maze).regions == 1);
            RC_ASSERT(surveyOf(maze).loops == before.loops);
            removeLoops(maze);
            RC_ASSERT(surveyOf(maze).isPerfect());

            Design design = maze;
            placeEndsFarApart(design);
            std::uint32_t longest = 0;
            for (const Cell room : maze.bounds())
                longest = std::max(longest, farthestFrom(Network(maze), room).distance);
            RC_ASSERT(
                solve(Network(design), {boardOf(design).markers().start, boardOf(design).markers().goals})
                    .length() == longest);
        }));
    }

    static void problemsHaveFixesThatWork()
    {
        Design design = mazeOf("+---+---+---+\n| S     |   |\n+   +   +---+\n|       | G |\n+---+---+---+\n");
        QVERIFY(problemCodes(design) ==
                (std::vector<std::string_view>{"no-path", "cut-off", "cut-off", "loops"}));
        paintSolid(design, {0, 0}, true);
        QCOMPARE(problemCodes(design).front(), "marker-blocked");
        for (int fixes = 0; fixes < 4 && !problemCodes(design).empty(); ++fixes)
            analyse(design).problems.front().fix.value().apply(design, {});
        QVERIFY(problemCodes(design).empty());
    }

    static void deadEndsPairUpAsPortals()
    {
        Maze maze(8, 8);
        maze.generate(3, "prim");
        maze.setMarkers({});
        Design design = maze;
        QCOMPARE(static_cast<std::int64_t>(pairDeadEnds(design, maze.bounds())), surveyOf(maze).deadEnds / 2);
        QCOMPARE(surveyOf(design).deadEnds, surveyOf(maze).deadEnds % 2);
    }

    static void ghostBarsGoWithTheirBlock()
    {
        Design design = Maze(6, 6);
        asMaze(design).setMarkers({.ghostBars = {{{1, 1}, Direction::North}}});
        const Rect block{0, 0, 2, 2};
        const Design piece = extract(design, block);
        cutArea(design, block);
        stamp(design, piece, {3, 3});
        QVERIFY(boardOf(design).markers().ghostBars == (std::vector<GhostBar>{{{4, 4}, Direction::North}}));
    }

    static void sealedRoomsOfAGameAreNotCountedAsCutOff()
    {
        Maze maze(7, 6);
        for (int row = 0; row < 7; ++row)
            maze.setOpen({{row, 0}, Direction::East}, true);
        const std::vector<Problem> problems = analyse(maze, {.isPuzzle = false}).problems;
        const auto cutOff = std::ranges::find(problems, "cut-off", &Problem::code);
        QVERIFY(cutOff != problems.end() && cutOff->message.starts_with("12 rooms in 6 regions"));
    }
};

} // namespace mazewright::test

#include "edit_test.moc"
