#include "core/collection/aimed_maze.h"
#include "core/collection/book_order.h"
#include "core/collection/collection_folder.h"
#include "core/collection/collection_text.h"
#include "core/collection/level_set.h"
#include "core/collection/rolling.h"
#include "core/collection/set_export.h"
#include "core/collection/shared_legend.h"
#include "core/generate/furnishing.h"
#include "core/generate/rework.h"
#include "core/io/reading.h"
#include "core/legend/legend_file.h"
#include "core/solve/solver.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mazewright::test {

namespace fs = std::filesystem;

class CollectionTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<CollectionTest>("collection");

    std::optional<QTemporaryDir> temporary_;

    [[nodiscard]] fs::path place(const char* name) const
    {
        return {temporary_.value().filePath(name).toStdU16String()};
    }
    static QString text(const fs::path& path) { return QString::fromStdU16String(path.u16string()); }
    static std::int64_t movesOf(const Design& design) { return std::ssize(shortestWay(design)) - 1; }

    [[nodiscard]] Collection savedSet(int count) const
    {
        fs::create_directory(place("home"));
        const CollectionFolder folder(place("home/set.mazes"));
        Collection set{.kind = CollectionKind::Levels, .legend = *builtInLegend("dungeon")};
        set.recipe = {.halls = 1, .keys = 2, .items = "coin=3"};
        for (const fs::path& file :
             folder.add(makeLevels(set.recipe, set.legend, {count, {8, 10}, {8, 10}, 1}, {}).designs, 1))
            set.members.push_back({file});
        folder.save(set);
        return set;
    }

    static std::string refusalOf(const std::string& lines)
    {
        try {
            collectionIn(lines, fs::absolute("books"));
        } catch (const ReadError& error) {
            return concat(error.position().line, ": ", error.what());
        }
        return {};
    }

private slots:
    void init() { temporary_.emplace(); }

    static void theFirstVersionOpensWholeAndIsWrittenAsItWas()
    {
        for (const char* name : {"versions/1-book.mazes", "versions/1-levels.mazes"}) {
            const CollectionFolder folder(fixturePath(name).toStdU16String());
            QCOMPARE(collectionText(folder.load(), folder.folder()), contentOf(fixturePath(name)));
            QVERIFY(!readAllMembers(folder.load(), {}).empty());
        }
        const Collection book =
            CollectionFolder(fixturePath("versions/1-book.mazes").toStdU16String()).load();
        QVERIFY(book.book.ages == Ages::SevenToNine && book.book.hasBlankBacks &&
                book.book.walls == WallStyle::Bold);
        QVERIFY(book.members.at(1).art.caption == "" && book.members.at(1).art.stars == 4);
    }

    static void textStaysText()
    {
        const fs::path folder = fs::absolute("books");
        for (const char* words :
             {"end", "# no comment", " spaced ", "\"quoted\"", ": colon", "member: x.maze", "a\\b"}) {
            Collection book;
            book.book.title = words;
            book.members.push_back({folder / "a b.maze", {.caption = words}});
            QVERIFY2(collectionIn(collectionText(book, folder), folder) == book, words);
        }
    }

    static void aBadFileIsRefusedWithItsPlace()
    {
        const std::string head = "mazewright-collection: 1\n";
        QCOMPARE(refusalOf(head + "end\n"), "");
        QVERIFY(refusalOf(head + "member: a.maze\n").find("cut off") != std::string::npos);
        QVERIFY(refusalOf("mazewright-collection: 2\nend\n").find("version 2") != std::string::npos);
        for (const char* line :
             {"stars: 3", "ages: 99", "braid: 2", "size: 3 by 4", "member: ..", "colour: red"})
            QVERIFY2(refusalOf(concat(head, line, "\nend\n")).starts_with("2: "), line);
        std::string crowded = head;
        for (std::size_t count = 0; count <= Collection::mostMembers; ++count)
            crowded += "member: a.maze\n";
        QVERIFY(refusalOf(crowded + "end\n").find("no more than 1000") != std::string::npos);
    }

    void itSurvivesBeingMovedAndLosingAMember()
    {
        const std::vector<Design> before = readAllMembers(savedSet(4), {});
        fs::rename(place("home"), place("moved"));
        const Collection moved = CollectionFolder(place("moved/set.mazes")).load();
        QVERIFY(readAllMembers(moved, {}) == before);

        fs::remove(moved.members[1].file);
        writeFile(text(moved.members[2].file), "");
        const std::vector<MemberProblem> problems =
            problemsOfAll(CollectionFolder(place("moved/set.mazes")).load(), {});
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].row == 1 && problems[0].problem.message == "The file is missing." &&
                problems[1].row == 2);
    }

    void nothingIsWrittenOutsideItsFolder()
    {
        Collection set = savedSet(1);
        writeFile(text(place("outside.legend")), "precious");
        set.legendFile = place("outside.legend");
        CollectionFolder(place("home/set.mazes")).save(set);
        QCOMPARE(contentOf(text(place("outside.legend"))), "precious");

        fs::create_directory(place("elsewhere"));
        std::error_code needsRights;
        fs::create_directory_symlink(place("elsewhere"), place("home/linked-files"), needsRights);
        if (needsRights)
            QSKIP("This user cannot make links.");
        const CollectionFolder linked(place("home/linked.mazes"));
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = linked.add(std::array{Design(Maze())}, 1));
        QVERIFY(fs::is_empty(place("elsewhere")) && !linked.holds(place("home/linked-files/a.maze")));
    }

    void aNewMemberNeverReplacesAFile()
    {
        const Collection set = savedSet(2);
        const std::string first = contentOf(text(set.members[0].file));
        const auto files =
            CollectionFolder(place("home/set.mazes")).add(std::array{rollAgain(set, 0, {}, 5)}, 1);
        QVERIFY(files.front() != set.members[0].file);
        QCOMPARE(contentOf(text(set.members[0].file)), first);
        QVERIFY_THROWS_EXCEPTION(
            Error,
            refuseToReplaceMembers(
                SetWriter(readAllMembers(set, {}), {}, blocks::entry, {}, place("home/set-files")), set));
    }

    void eachLevelIsLongerThanTheLastAlsoAfterRollingAgain()
    {
        const Collection set = savedSet(6);
        std::vector<Design> levels = readAllMembers(set, {});
        const Design rolled = rollAgain(set, 3, {}, 9);
        QVERIFY(rolled != levels[3]);
        levels[3] = rolled;
        levels.push_back(rollNext(set, {}, 9));
        QVERIFY(std::ranges::adjacent_find(levels, std::greater_equal(), movesOf) == levels.end());
        QVERIFY(problemsOfAll(set, {}).empty());
        QVERIFY_THROWS_EXCEPTION(Error, makeLevels({}, set.legend, {30, {2, 2}, {2, 2}}, {}));
    }

    void anExportHasTheSameNumbersForTheSameThings()
    {
        // Alone, each of the first two would give its one item the same number.
        const auto levelWith = [](const char* row) {
            return readDesign(concat("#######\n", row, "\n#######\n")).design;
        };
        SetWriter({levelWith("#S$  G#"), levelWith("#S!  G#"), levelWith("#S$! G#")}, {}, c_array::entry, {},
                  place("out"))
            .write();
        const auto tileOf = [this](const char* file, int col) {
            const QStringList lines =
                QString::fromStdString(contentOf(text(place("out") / file))).split('\n');
            return lines.filter("    {").at(1).split(',').at(col);
        };
        QVERIFY(tileOf("level-01.h", 2) != tileOf("level-02.h", 2));
        QCOMPARE(tileOf("level-03.h", 2), tileOf("level-01.h", 2));
        QCOMPARE(tileOf("level-03.h", 3), tileOf("level-02.h", 2));
    }

    static void symbolsAddedInTwoLevelsAtOnceAreBothKept()
    {
        const Legend before = *builtInLegend("dungeon");
        const auto with = [&before](const char* spelling, const char* name) {
            Legend legend = before;
            legend.symbols.push_back({.spelling = spelling, .meaning = Meaning::Item, .name = name});
            return legend;
        };
        Legend shared = before;
        QVERIFY(mergeLegend(shared, before, with("*", "gem")).empty() &&
                mergeLegend(shared, before, with("^", "trap")).empty());
        QCOMPARE(mergeLegend(shared, before, with("*", "star")), std::vector<std::string>{"*"});
        QVERIFY(shared.find("*")->name == "gem" && shared.find("^")->name == "trap");
    }

    void aPictureIsTakenInByteForByte()
    {
        fs::create_directory(place("home"));
        const std::string bytes("\x89PNG\r\n\0\0\xff", 9);
        writeFile(text(place("fish.png")), bytes);
        const CollectionFolder folder(place("home/b.mazes"));
        const fs::path copy = folder.take(place("fish.png"));
        QVERIFY(folder.holds(copy) && contentOf(text(copy)) == bytes &&
                folder.take(place("fish.png")) == copy);
    }

    static void aMazeIsCarvedForItsEffort()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const int rows = random.between(5, 14);
            Maze maze(rows, rows + 1);
            placeEndsAcross(maze, random);
            const std::int64_t aim = countRooms(maze) * random.between(60, 100) / 100;
            carveForEffort(maze, aim, 0, random, {});
            QVERIFY2(isNearEffort(effortOf(maze).value(), aim), qPrintable(QString::number(seed)));
        }
    }

    static void theFirstMazeIsOnTheRightAndNoneFacesAnAnswer()
    {
        for (unsigned choices = 0; choices < 32; ++choices) {
            const auto has = [choices](unsigned bit) { return (choices & bit) != 0; };
            const BookSettings settings{.title = has(1) ? "T" : "",
                                        .copyright = has(2) ? "C" : "",
                                        .hasOwnersPage = has(4),
                                        .hasInstructions = has(8),
                                        .hasBlankBacks = has(16)};
            for (std::size_t mazes = 1; mazes <= 5; ++mazes) {
                const BookOrder order(settings, mazes);
                const int last = order.pageOfMaze(mazes - 1);
                QVERIFY(order.pageOfMaze(0) % 2 == 1 && order.count() % 2 == 0);
                QVERIFY(order.pageOfAnswer(0) / 2 > last / 2);
                QVERIFY(!has(16) || (last % 2 == 1 && order.page(last + 1).role == PageRole::Blank));
            }
        }
    }

    void aLevelWithOtherRotationsIsAnotherLevel()
    {
        fs::create_directory(place("home"));
        const CollectionFolder folder(place("home/set.mazes"));
        writeFile(text(place("one.txt")), "level");
        writeFile(text(place("one_rotation.txt")), "0");
        const fs::path first = folder.take(place("one.txt"));
        QVERIFY(folder.take(place("one.txt")) == first);
        writeFile(text(place("one_rotation.txt")), "1");
        QCOMPARE(contentOf(text(rotationFileOf(folder.take(place("one.txt"))))), "1");
    }

    static void aListOfItemsMayEndInAComma() { QCOMPARE(itemOrdersIn("coin=1, ").size(), 1U); }
};

} // namespace mazewright::test

#include "collection_test.moc"
