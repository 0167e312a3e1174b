#include "core/edit/entrances.h"
#include "core/edit/shape.h"
#include "core/game/arcade.h"
#include "core/game/maze_to_game.h"
#include "core/generate/book.h"
#include "core/generate/generator.h"
#include "core/generate/rework.h"
#include "core/io/writing.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace mazewright::test {

/// A seed gives the same result in every release, on every system. Each pin is a digest of what the release
/// that brought the feature made, so a failure here is never mended by changing a pin.
class SeedsTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<SeedsTest>("seeds");

    using Pins = std::map<std::string_view, QByteArray>;

    static QByteArray pinOf(const std::string& text)
    {
        return QCryptographicHash::hash(text.c_str(), QCryptographicHash::Md5).toHex().left(12);
    }

    static std::string lineArtOf(const Maze& maze) { return toText(maze, formatNamed("line-art")); }
    static std::string fileOf(const Design& maze) { return toText(maze, formatNamed("maze")); }

    static Design generatedOn(std::string_view grid, int rows, const GenerateOptions& options)
    {
        Design design = blankMaze(tilingNamed(grid), {rows, rows + 2});
        generate(asMaze(design), options);
        return design;
    }

    static void checkEachGrid(const Pins& pins, const std::function<std::string(std::string_view)>& make)
    {
        for (const auto& [grid, pin] : pins)
            QCOMPARE(concat(grid, " ", pinOf(make(grid)).data()), concat(grid, " ", pin.data()));
    }

    static void checkDifficulty(Difficulty difficulty, const Pins& pins)
    {
        checkEachGrid(pins, [difficulty](std::string_view grid) {
            std::string mazes;
            for (const int rows : {4, 9, 20}) {
                for (const std::uint64_t seed : {1U, 2U, 3U})
                    mazes += fileOf(generatedOn(grid, rows, {.seed = seed, .difficulty = difficulty}));
            }
            return mazes;
        });
    }

    static QByteArray pinOfLevels(Level (*make)(std::uint64_t), std::uint64_t first, std::uint64_t last)
    {
        std::string levels;
        for (std::uint64_t seed = first; seed <= last; ++seed)
            levels += toText(make(seed), formatNamed("pacman"));
        return pinOf(levels);
    }

    /// Has a generator work round one kind of constraint, or round them all.
    static Maze generatedRound(std::string_view constraint, const Generator* generator)
    {
        const auto has = [constraint](std::string_view name) {
            return constraint == name || constraint == "all";
        };
        Maze maze(17, 22);
        maze.generate(7);
        GenerateOptions options{.generator = generator, .seed = 42, .braid = has("braid") ? 0.6 : 0};
        for (const Cell room : maze.bounds()) {
            // Holes, and a bar that makes two islands.
            if (has("mask") && (room.col == 5 || (room.row % 5 == 2 && room.col % 4 == 0)))
                maze.setSolid(room, true);
            if (const Wall wall(room, Direction::East); has("locks") && (room.row * 7 + room.col) % 5 == 0)
                maze.setLocked(wall, maze.isInner(wall));
        }
        if (has("portals"))
            maze.setMarkers({.portals = {{{0, 1}, {16, 20}}, {{3, 3}, {9, 14}}}});
        if (has("selection"))
            options.area = Rect{2, 3, 12, 15};
        options.mirror = {has("left-right") || has("mirrors"), has("top-bottom") || has("mirrors")};
        generate(maze, options);
        return maze;
    }

private slots:
    static void theEngineIsSplitMix64()
    {
        // The first outputs of its reference implementation.
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317ULL);
        QCOMPARE(random.next(), 3203168211198807973ULL);
    }

    static void everyGenerator()
    {
        const std::map<std::string_view, QByteArray> pins{
            {"backtracker", "3c8abe494f70"},   {"hunt-and-kill", "4598863f5752"},
            {"growing-tree", "e39449f53b41"},  {"prim", "316a5abe8895"},
            {"kruskal", "c0b7eaf76601"},       {"wilson", "bcf72e04c157"},
            {"aldous-broder", "251a6c4a0046"}, {"eller", "727fface2d46"},
            {"sidewinder", "48efa67ec8a3"},    {"binary-tree", "d1a550070574"},
            {"division", "43108e81db8f"},      {"braid", "0705c3a5115a"},
        };
        for (const auto& [algorithm, pin] : pins) {
            Maze maze(17, 23);
            const bool braided = algorithm == "braid";
            generate(maze, {.generator = &generatorNamed(braided ? "backtracker" : algorithm),
                            .seed = 42,
                            .braid = braided ? 0.5 : 0});
            QCOMPARE(pinOf(lineArtOf(maze)), pin);
        }
    }

    static void everyConstraint()
    {
        const std::map<std::string_view, QByteArray> pins{
            {"mask", "0bbf6d8f85c3"},      {"locks", "d9bc61f59b31"},      {"portals", "efba5b77ed14"},
            {"selection", "86975f9c2799"}, {"left-right", "ecdb3c2b8aeb"}, {"top-bottom", "4f82d5dc8666"},
            {"mirrors", "758aae497cb6"},   {"braid", "665af42b65dd"},      {"all", "f1078b1a6ae2"}};
        for (const auto& [constraint, pin] : pins) {
            std::string mazes;
            for (const char* id : {"backtracker", "hunt-and-kill", "growing-tree", "prim", "kruskal",
                                   "wilson", "aldous-broder"})
                mazes += lineArtOf(generatedRound(constraint, &generatorNamed(id)));
            QCOMPARE(pinOf(mazes), pin);
        }
    }

    static void theOtherGrids()
    {
        checkEachGrid({{"hex", "bb0f3f119e93"}, {"triangle", "43ac4e5bd74f"}, {"round", "c0faebb81e55"}},
                      [](std::string_view grid) {
                          std::string mazes;
                          for (const char* id : {"backtracker", "hunt-and-kill", "growing-tree", "prim",
                                                 "kruskal", "wilson", "aldous-broder"})
                              mazes += fileOf(generatedOn(grid, 9, {&generatorNamed(id), 42}));
                          return mazes;
                      });
        checkEachGrid(
            {{"hex", "3ac058d96f38"}, {"triangle", "22161584cf6a"}, {"round", "5f04be3039b6"}},
            [](std::string_view grid) { return fileOf(generatedOn(grid, 9, {.seed = 42, .braid = 0.5})); });
    }

    static void outlines()
    {
        checkEachGrid({{"hex", "dcd755348fa5"}, {"triangle", "69e9a1a852fd"}}, [](std::string_view grid) {
            std::string mazes;
            for (const Outline& outline : tilingNamed(grid).outlines) {
                Design design = outlinedMaze(tilingNamed(grid), outline, 5);
                generate(asMaze(design), {.seed = 42});
                mazes += fileOf(design);
            }
            return mazes;
        });
    }

    static void decoysWithoutARoute()
    {
        checkEachGrid(
            {{"square", "c951139a4267"},
             {"hex", "1f45f2cc1809"},
             {"triangle", "fb115289f329"},
             {"round", "aabecfccc89a"}},
            [](std::string_view grid) { return fileOf(generatedOn(grid, 9, {&decoys::entry, 42})); });
    }

    static void decoysAlongALockedRoute()
    {
        checkEachGrid({{"square", "7cf74220c5d0"},
                       {"hex", "be75e345c65e"},
                       {"triangle", "b7f0445022f8"},
                       {"round", "0b9fc94b8832"}},
                      [](std::string_view grid) {
                          Design design = generatedOn(grid, 16, {.seed = 7});
                          Maze& maze = asMaze(design);
                          const std::vector<Cell> route = solve(Network(design), routeOf(design)).path;
                          for (std::size_t next = 1; next < route.size(); ++next)
                              maze.setLocked(maze.tiling().wallBetween(route[next - 1], route[next]).value(),
                                             true);
                          generate(maze, {&decoys::entry, 42});
                          return fileOf(design);
                      });
    }

    static void entrances()
    {
        checkEachGrid({{"square", "d00cb371a06b"},
                       {"hex", "6f7ce43b6eb2"},
                       {"triangle", "790b14d5416f"},
                       {"round", "9eae957021ff"}},
                      [](std::string_view grid) {
                          std::string mazes;
                          for (const int rows : {4, 9}) {
                              Design design = generatedOn(grid, rows, {.seed = 1});
                              openEntrances(asMaze(design));
                              mazes += fileOf(design);
                          }
                          return mazes;
                      });
    }

    static void difficulties()
    {
        checkDifficulty(Difficulty::Easy, {{"square", "b5a335538d55"},
                                           {"hex", "0feec3f256b5"},
                                           {"triangle", "7b475bc69a44"},
                                           {"round", "73e0f1c6da96"}});
        checkDifficulty(Difficulty::Medium, {{"square", "8b498c1bd3c5"},
                                             {"hex", "d3f68a93b2c0"},
                                             {"triangle", "787195e98d92"},
                                             {"round", "54e3234befcb"}});
        checkDifficulty(Difficulty::Hard,
                        {{"square", "68a47a7d5d1b"}, {"hex", "095f5a374d7f"}, {"triangle", "552cc0a7afeb"}});
    }

    // They go through std::pow, whose last digit is the system's own.
    static void theEffortsThatADifficultyAimsAtForEverySize()
    {
        std::uint64_t digest = 0;
        for (std::int64_t rooms = 1; rooms <= Size{Maze::maxSide, Maze::maxSide}.area(); ++rooms) {
            const UsualEffort usual(rooms, square_tiling::entry);
            for (const Difficulty difficulty : allDifficulties) {
                const auto [least, most] = EffortRange::of(difficulty, rooms, usual);
                digest =
                    (digest * 31 + static_cast<std::uint64_t>(least)) * 31 + static_cast<std::uint64_t>(most);
            }
        }
        QCOMPARE(digest, 1811550000630242705ULL);
    }

    static void levels()
    {
        QCOMPARE(pinOfLevels(generateGameLevel, 42, 42), "7c4b37c1e568");
        QCOMPARE(pinOfLevels(generateGameLevel, 1, 8), "f078846b37a2");
        QCOMPARE(pinOfLevels(generateArcadeLevel, 42, 42), "0931a5c0662e");
        QCOMPARE(pinOfLevels(generateArcadeLevel, 1, 8), "5f032d7cefde");
    }

    static void books()
    {
        checkEachGrid({{"square", "47b2fac00e35"},
                       {"hex", "9157be0341b5"},
                       {"triangle", "e347401ac641"},
                       {"round", "3382d74b016d"},
                       {"mixed", "3cf981d75cfc"}},
                      [](std::string_view grid) {
                          std::string mazes;
                          const BookOptions options{9, grid == "mixed" ? nullptr : &tilingNamed(grid), 7};
                          for (const BookMaze& maze : planBook(options, {})) {
                              const std::string file = fileOf(maze.design);
                              const bool isHardAndRound =
                                  tilingOf(maze.design).kind().id == "round" &&
                                  asMaze(maze.design).origin().value().difficulty == "hard";
                              mazes += isHardAndRound ? "" : file;
                          }
                          return mazes;
                      });
    }
};

} // namespace mazewright::test

#include "seeds_test.moc"
