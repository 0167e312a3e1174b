#include "core/check/analysis.h"
#include "core/edit/legend_edits.h"
#include "core/edit/scattering.h"
#include "core/generate/furnishing.h"
#include "core/io/folder_legend.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/level/painting.h"
#include "core/model/random.h"
#include "core/solve/key_ways.h"
#include "core/solve/walker.h"
#include "tests/core/arbitrary.h"

#include <QTemporaryDir>

#include <deque>
#include <map>

namespace mazewright::test {

/// Every state of a small level of the dungeon legend, a move at a time. It shares no code with the product.
class EveryPlay {
public:
    explicit EveryPlay(const Level& level) : level_(level)
    {
        const State first = *stepOnto({}, *level.markers().start);
        std::deque<State> queue{first};
        moves_[first] = 0;
        for (; !queue.empty(); queue.pop_front()) {
            const State state = queue.front();
            visited.insert(state.place);
            if (isGoal(state.place) && !fewestMoves)
                fewestMoves = moves_[state];
            for (const Direction way : allDirections) {
                const std::optional<State> next = stepOnto(state, state.place.toward(way));
                if (next && moves_.emplace(*next, moves_[state] + 1).second)
                    queue.push_back(*next);
                if (next)
                    before_[*next].push_back(state);
            }
        }
        findWinners();
    }

    std::optional<std::int64_t> fewestMoves;
    std::set<Cell> visited;

    [[nodiscard]] bool canGetStuck() const { return fewestMoves && winners_.size() < moves_.size(); }
    /// Nothing if those moves break a rule.
    [[nodiscard]] std::optional<bool> canWinAfter(const std::vector<Cell>& way) const
    {
        std::optional<State> state = stepOnto({}, way.front());
        for (std::size_t at = 1; state && at < way.size(); ++at)
            state = directionBetween(way[at - 1], way[at]) ? stepOnto(*state, way[at]) : std::nullopt;
        return state && way.front() == level_.markers().start ? std::optional(winners_.contains(*state))
                                                              : std::nullopt;
    }

private:
    struct State {
        Cell place;
        std::vector<Cell> used; ///< Keys taken and doors opened, sorted.

        bool operator<(const State& other) const
        {
            return place != other.place ? place < other.place : used < other.used;
        }
    };

    [[nodiscard]] bool isGoal(Cell cell) const
    {
        return std::ranges::count(level_.markers().goals, cell) > 0;
    }

    [[nodiscard]] std::optional<State> stepOnto(State state, Cell cell) const
    {
        const char symbol = level_.tile(cell).symbol();
        if (!level_.contains(cell) || symbol == '#')
            return std::nullopt;
        state.place = cell;
        if (symbol == '.' || symbol == '$' || std::ranges::count(state.used, cell) > 0)
            return state;
        const auto usedOf = [&](int letter) {
            return std::ranges::count_if(state.used,
                                         [&](Cell other) { return level_.tile(other).symbol() == letter; });
        };
        if (symbol < 'a' &&
            usedOf(symbol - 'A' + 'a') <= (level_.dialect().legend.keysAreSpent ? usedOf(symbol) : 0))
            return std::nullopt;
        state.used.insert(std::ranges::upper_bound(state.used, cell), cell);
        return state;
    }

    void findWinners()
    {
        std::vector<State> pending;
        for (const auto& entry : moves_) {
            if (isGoal(entry.first.place))
                pending.push_back(entry.first);
        }
        while (!pending.empty()) {
            const State state = pending.back();
            pending.pop_back();
            if (winners_.insert(state).second)
                pending.insert(pending.end(), before_[state].begin(), before_[state].end());
        }
    }

    const Level& level_;
    std::map<State, std::int64_t> moves_;
    std::map<State, std::vector<State>> before_;
    std::set<State> winners_;
};

class KeysTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<KeysTest>("keys");

    static Legend dungeon(bool keysAreSpent = false)
    {
        Legend legend = *builtInLegend("dungeon");
        legend.keysAreSpent = keysAreSpent;
        return legend;
    }

    /// The rows get a wall all round.
    static Level dungeonOf(const std::vector<std::string>& rows, bool keysAreSpent = false)
    {
        const std::string border(rows.front().size() + 2, '#');
        const std::string text = concat(border, "\n#", joined(rows, "#\n#"), "#\n", border, "\n");
        return asLevel(readDesign(text, {.legend = dungeon(keysAreSpent)}).design);
    }

    /// A maze with a few loops, and keys and doors that are often near enough to the start to matter.
    static Level smallDungeon(std::uint64_t seed)
    {
        Random random(seed);
        const int rows = random.between(2, 3);
        Maze maze(rows, random.between(3, 4));
        generate(maze, {.generator = &prim::entry, .seed = seed, .braid = random.between(0, 2) / 4.0});
        Level level = levelOf(maze, seed % 4 != 0);
        std::vector<Cell> floor;
        std::ranges::copy_if(level.bounds(), std::back_inserter(floor),
                             [&](Cell cell) { return level.isFloor(cell); });
        random.shuffle(floor);
        level.setMarkers({floor[0], seed % 7 == 0 ? std::vector{floor[1], floor[2]} : std::vector{floor[1]}});
        const std::string_view things = random.coin() ? "aaAAA$" : "aabAAB$";
        for (const Cell cell : std::span(floor).subspan(3, static_cast<std::size_t>(random.between(3, 7))))
            level.setTile(cell, random.pick(things));
        return level;
    }

    static Level levelOf(const Design& maze, bool keysAreSpent = false, int corridor = 1)
    {
        return asLevel(
            DesignWriter(maze, blocks::entry, {.corridor = corridor, .legend = dungeon(keysAreSpent)})
                .written());
    }

    static std::optional<Problem> problemOf(const Level& level, std::string_view code)
    {
        const std::vector<Problem> problems = analyse(level).problems;
        const auto found = std::ranges::find(problems, code, &Problem::code);
        return found != problems.end() ? std::optional(*found) : std::nullopt;
    }

    static std::string messagesOf(const Level& level)
    {
        std::string messages;
        for (const Problem& problem : analyse(level).problems)
            messages += problem.message;
        return messages;
    }

    static Level fixed(const Level& level, const Problem& problem)
    {
        Design design = level;
        problem.fix.value().apply(design, {});
        return asLevel(design);
    }

    /// By a plain flood that is repeated while it finds keys, which are kept.
    static bool canBeWon(const Level& level, char missingKey = 0)
    {
        std::set<char> keys;
        for (std::size_t before = 1; std::exchange(before, keys.size()) != keys.size();) {
            std::set<Cell> seen;
            for (std::vector<Cell> pending{*level.markers().start}; !pending.empty();) {
                const Cell cell = pending.back();
                pending.pop_back();
                const char symbol = level.tile(cell).symbol();
                const bool isShut =
                    symbol >= 'A' && symbol <= 'H' && !keys.contains(static_cast<char>(symbol - 'A' + 'a'));
                if (symbol == '#' || symbol == 'M' || isShut || !seen.insert(cell).second)
                    continue;
                if (symbol >= 'a' && symbol != missingKey)
                    keys.insert(symbol);
                for (const Direction way : allDirections)
                    pending.push_back(cell.toward(way));
            }
            if (seen.contains(level.markers().goals.front()))
                return true;
        }
        return false;
    }

    static bool needsEveryKey(const Level& level, int keys)
    {
        const std::string_view letters =
            std::string_view("abcdefgh").substr(0, static_cast<std::size_t>(keys));
        return canBeWon(level) &&
               std::ranges::none_of(letters, [&](char key) { return canBeWon(level, key); });
    }

private slots:
    static void solvingAndBothChecksAgreeWithEveryPlay()
    {
        std::map<std::string_view, int> met;
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            const Level level = smallDungeon(seed);
            const EveryPlay plays(level);
            const Analysis analysis = analyse(level);
            const std::string shown = concat("seed ", seed, "\n", textOf(level, "blocks"));
            const auto has = [&](std::string_view code) {
                return std::ranges::count(analysis.problems, code, &Problem::code) > 0;
            };

            QVERIFY2(analysis.solution.length() == plays.fewestMoves, shown.c_str());
            QVERIFY2(!plays.fewestMoves || plays.canWinAfter(analysis.solution.path) == true, shown.c_str());
            const bool isAnyOut = std::ranges::any_of(level.bounds(), [&](Cell cell) {
                const char symbol = level.tile(cell).symbol();
                const bool matters =
                    symbol == '$' || symbol >= 'a' || std::ranges::count(level.markers().goals, cell) > 0;
                return matters && !plays.visited.contains(cell);
            });
            QVERIFY2(has("locked-out") == isAnyOut, shown.c_str());
            QVERIFY2(has("can-get-stuck") == plays.canGetStuck(), shown.c_str());

            for (const Problem& problem : analysis.problems) {
                ++met[problem.code];
                if (problem.code == "can-get-stuck")
                    QVERIFY2(plays.canWinAfter(problem.trail) == false, shown.c_str());
                try {
                    if (problem.fix && plays.fewestMoves)
                        QVERIFY2(EveryPlay(fixed(level, problem)).fewestMoves, shown.c_str());
                } catch (const Error&) {
                    QVERIFY(problem.code != "key-not-needed"); // There was no floor for a key.
                }
            }
        }
        // Or the levels would be too tame to show anything.
        for (const char* code : {"locked-out", "can-get-stuck", "key-not-needed"})
            QVERIFY2(met[code] >= 10, code);
    }

    static void twoHundredDungeonsCanBeWonAndNeedEveryKey()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Maze maze(12, 14);
            generate(maze, {.seed = seed, .braid = static_cast<double>(seed % 4 + 1) / 4, .halls = 4});
            setMarker(maze, &Markers::goals, {farthestFrom(Network(maze), {0, 0}).cell});
            Level level = levelOf(maze);
            const int keys = static_cast<int>(seed % 5) + 1;
            furnish(level, {keys, {{"coin", 6}, {"enemy", 4}}, seed, Bypass::Wall});
            const std::string shown = textOf(level, "blocks");
            QVERIFY2(needsEveryKey(level, keys), shown.c_str());
            QVERIFY2(std::ssize(KeysAndDoors(level).doors) == keys, shown.c_str());
            QCOMPARE(messagesOf(level), "");
        }
    }

    static void keysLeaveTheWallsAloneUnlessAsked()
    {
        QVERIFY(rc::check([] {
            Maze maze(anyNumber(7, 9), anyNumber(7, 9));
            generate(maze, {.seed = anySeed(), .braid = anyNumber(0, 4) / 4.0, .halls = anyNumber(0, 2)});
            const Level bare = levelOf(maze, false, anyNumber(1, 2));
            Level level = bare;
            const int keys = anyNumber(1, 3);
            placeKeysAndDoors(level, {keys, anySeed()});
            RC_ASSERT(needsEveryKey(level, keys));
            RC_ASSERT(std::ranges::all_of(
                level.bounds(), [&](Cell cell) { return level.isFloor(cell) == bare.isFloor(cell); }));
        }));
    }

    static void keysOfOneKindThatAreSpentLeaveNobodyStuck()
    {
        const Legend vault = readLegend(
            "mazewright-legend: 2\nwall: #\nfloor: .\nstart: @\ngoal: >\nkey: a\ndoor: A\nkeys: spent\n");
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Maze maze(6, 6);
            generate(maze, {.seed = seed, .braid = 0.5, .halls = 1});
            const Design design = maze;
            Level level = asLevel(DesignWriter(design, blocks::entry, {.legend = vault}).written());
            placeKeysAndDoors(level, {3, seed, Bypass::Wall});
            const EveryPlay plays(level);
            QVERIFY(plays.fewestMoves && !plays.canGetStuck());
            QCOMPARE(messagesOf(level), "");
        }
    }

    static void withoutRoomNothingChanges()
    {
        const Level bare = dungeonOf({"@...>"});
        Level level = bare;
        QVERIFY_THROWS_EXCEPTION(Error, placeKeysAndDoors(level, {2}));
        QVERIFY_THROWS_EXCEPTION(Error, placeKeysAndDoors(level, {9}));
        QVERIFY(level == bare);
        placeKeysAndDoors(level, {1});
        QVERIFY(needsEveryKey(level, 1));
    }

    static void problemsNameTheDoorAndTheCause()
    {
        const Level behind = dungeonOf({"@..A.a>"});
        QCOMPARE(messagesOf(behind), "The goal at (1, 7) and 1 more thing are locked out by the gold door at "
                                     "(1, 4): the gold key at (1, 6) lies behind it.");
        QCOMPARE(messagesOf(fixed(behind, *problemOf(behind, "locked-out"))), "");
        QCOMPARE(messagesOf(dungeonOf({"$B.@.>"})),
                 "The coin at (1, 1) is locked out by the red door at (1, 2): the level has no red key.");
        QCOMPARE(messagesOf(dungeonOf({"@aA.A>"}, true)),
                 "The goal at (1, 6) is locked out by the gold door at (1, 5): every gold key is spent on "
                 "the way there.");
        QCOMPARE(messagesOf(dungeonOf({"@a.>"})),
                 "The gold key at (1, 2) is not needed: the level has no gold door.");
        QCOMPARE(messagesOf(dungeonOf({"$A@a.>"})), "");

        const Level wasteful = dungeonOf({".A.@aA>"}, true);
        QCOMPARE(messagesOf(wasteful), "A player can get stuck: whoever opens the gold door at (1, 2), in 4 "
                                       "moves, has too few keys left to reach the goal.");
        QCOMPARE(messagesOf(fixed(wasteful, *problemOf(wasteful, "can-get-stuck"))), "");
    }

    static void treasureThatNoPlayCanCollectIsToldOf()
    {
        QCOMPARE(messagesOf(dungeonOf({"$A.@.A$", "##a>###"}, true)),
                 "The keys do not last for every item: one play can collect no more than 1 of the 2.");
        QCOMPARE(messagesOf(dungeonOf({"$Aa@.A$", "##a>###"}, true)), "");
        QCOMPARE(messagesOf(dungeonOf({".A@.>"})),
                 "Nobody can open the gold door at (1, 2): the level has no gold key.");
    }

    static void aKeyThatMendsALevelLiesFarOff()
    {
        const Level locked = dungeonOf({".....@.A>", "#####.###"});
        QVERIFY(fixed(locked, *problemOf(locked, "locked-out")).tile({1, 1}) == Tile('a'));
    }

    static void theGoalCanGoToTheFarEnd()
    {
        Level level = dungeonOf({"@..........", ".#.#.#.#.#.", ">#.#.#.#.#."});
        placeKeysAndDoors(level, {.goal = GoalPlace::Farthest});
        QVERIFY((level.markers().goals == std::vector<Cell>{{3, 11}}));
        QCOMPARE(messagesOf(level), "");
    }

    static void itemsCanBeScatteredInHallsAlone()
    {
        Level level = dungeonOf({"@.......>", "###...###", "###...###"});
        QCOMPARE(scatter(level, {"$", 5, Scattering::Over::Halls}), 1);
        QVERIFY(level.tile({2, 5}) == Tile('$'));
    }

    static void pastItsLimitsItSaysThatItCannotKnow()
    {
        const Level crowded = dungeonOf({concat("@", std::string(mostKeysAndDoors, 'a'), "A>")});
        QVERIFY(problemOf(crowded, "doors-unchecked") && !problemOf(crowded, "no-path"));
        QCOMPARE(analyse(crowded).solution.outcome, Outcome::Undecided);

        const Level comb = dungeonOf({"@aaaa.....", "A#A#A#A#A#", "A#A#A#A#A>"}, true);
        const Network network(comb);
        const ZoneMap map(comb, network, routeOf(comb), {});
        QVERIFY(tryDoorOrders(map, {}).isComplete);
        const DoorVerdict hurried = tryDoorOrders(map, {}, {}, 3);
        QVERIFY(!hurried.isComplete && !hurried.fatal);
    }

    static void aWalkerNeedsTheKey()
    {
        const Design level = dungeonOf({"a@AA>"}, true);
        Walker walker(level, routeOf(level));
        QVERIFY(!walker.move(Direction::East));
        QVERIFY(walker.keyLackingAt(Direction::East) == "gold key");
        QVERIFY(walker.move(Direction::West) && walker.move(Direction::East));
        QVERIFY(walker.keysInHand() == std::vector<std::string>{"gold key"});
        QVERIFY(walker.move(Direction::East) && !walker.move(Direction::East));
        walker.restart();
        QVERIFY(walker.eaten().empty() && !walker.move(Direction::East));
    }

    static void theOverlayGoesByTheLastDoor()
    {
        const Analysis analysis = analyse(dungeonOf({"@aAbB>C."}), {}, {.keys = true});
        const auto doorAt = [&](int col) {
            return analysis.keyStages.at(static_cast<std::size_t>(analysis.shades[Cell{1, col}]) - 1).door;
        };
        QVERIFY((analysis.shades[Cell{1, 2}] == Code{}));
        QVERIFY(doorAt(4) == Tile('A') && doorAt(6) == Tile('B') && !doorAt(8));
    }

    static void aWideCorridorKeepsItsDoor()
    {
        const Design narrow = dungeonOf({"@.aA>"}, true);
        const Level wide = asLevel(DesignWriter(narrow, blocks::entry, {.corridor = 3}).written());
        QVERIFY(EveryPlay(wide).fewestMoves && !canBeWon(wide, 'a'));
    }

    static void aDoorInAWideCorridorStandsSquareToIt()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Maze maze(8, 8);
            generate(maze, {.seed = seed, .halls = 1});
            Level level = levelOf(maze, false, 3);
            placeKeysAndDoors(level, {2, seed});
            const KeysAndDoors things(level);
            std::array<Rect, 2> spans;
            for (const KeyOrDoor& door : things.doors)
                spans.at(door.kind) = spans.at(door.kind).united(Rect::at(door.cell));
            QVERIFY2(spans[0].size().area() == 3 && spans[1].size().area() == 3,
                     textOf(level, "blocks").c_str());
        }
    }

    static void anItemIsNoKeyByItsName()
    {
        const Legend named = readLegend("mazewright-legend: 1\nwall: #\nfloor: .\nstart: @\ngoal: >\nitem: k "
                                        "Gold key\nitem: D Gold door\nitem: m monkey\n");
        Level level = asLevel(readDesign("#######\n#@Dkm>#\n#######\n", {.legend = named}).design);
        QCOMPARE(messagesOf(level), "");
        const std::vector<Symbol> offered = keysAndDoorsInName(named);
        QCOMPARE(offered.size(), 2U);
        for (const Symbol& symbol : offered)
            setMeaning(level, symbol.spelling, symbol.meaning);
        QVERIFY(messagesOf(level).ends_with("the Gold key at (1, 3) lies behind it."));
    }

    static void legendsOfTheSecondVersionAreReadAndWritten()
    {
        for (const char* name : {"versions/2.legend", "versions/2-fork.legend"}) {
            const std::string text = contentOf(fixturePath(name));
            QCOMPARE(legendText(readLegend(text)), text);
        }
        QVERIFY(legendText(*builtInLegend("so-long")).starts_with("mazewright-legend: 1\n"));
        for (const char* bad : {"1\nwall: #\nfloor: .\nkey: k", "2\nwall: #\nfloor: .\nkeys: lost",
                                "2\nnodes: +", "2\nnodes: T\nwall: W"})
            QVERIFY_THROWS_EXCEPTION(ReadError, readLegend(concat("mazewright-legend: ", bad)));
    }

    static void aLargeDungeonIsKnownByKeysThatLieFarDown()
    {
        std::vector<std::string> rows(400, std::string(400, '.'));
        rows.front().front() = '@';
        rows.back().replace(0, 3, "aA>");
        QCOMPARE(asLevel(readDesign(textOf(dungeonOf(rows), "blocks")).design).dialect().legend.name,
                 "dungeon");
    }

    static void aForksOwnSymbolsAreWalkedOnAndKept()
    {
        const std::string text = "X X X X X X\nX + ~ . T X\nX X X X . X\nX X X X + X\nX X X X X X\n";
        QVERIFY(hasErrors(analyse(levelFrom(text)).problems));
        Level level =
            asLevel(readDesign(text, {.legend = readLegend(contentOf(fixturePath("versions/2-fork.legend")))})
                        .design);
        QCOMPARE(messagesOf(level), "");
        QCOMPARE(textOf(level, "pacman"), text);
        paintTile(level, {0, 4}, Brush::Pellet);
        QCOMPARE(level.tile({1, 4}).symbol(), 'T');
    }

    static void justOneLegendInTheFolderMustFit()
    {
        const QTemporaryDir folder;
        const std::filesystem::path file(folder.filePath("level.txt").toStdU16String());
        writeFile(folder.filePath("level.txt"), "#######\n#@.Dk>#\n#######\n");
        const Reading unaided = readDesignFile(file);
        const std::string vault = contentOf(fixturePath("versions/2.legend"));
        writeFile(folder.filePath("other.legend"), legendText(*builtInLegend("sokoban")));
        writeFile(folder.filePath("damaged.legend"), "wall");
        QVERIFY(!legendInFolderOf(file, {}, &unaided));
        writeFile(folder.filePath("vault.legend"), vault);
        QVERIFY(hasDoors(legendInFolderOf(file, {}, &unaided).value().reading.design));
        writeFile(folder.filePath("copy.legend"), vault);
        QVERIFY(!legendInFolderOf(file, {}, &unaided));
    }
};

} // namespace mazewright::test

#include "keys_test.moc"
