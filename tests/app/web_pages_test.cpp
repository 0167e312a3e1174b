#include "core/edit/arrows.h"
#include "core/io/reading.h"
#include "core/legend/legend_file.h"
#include "core/solve/solver.h"
#include "tests/app/browser.h"
#include "tests/app/program_fixture.h"
#include "ui/system/qt_text.h"
#include "ui/system/system.h"

#include <QJsonArray>
#include <QLineF>
#include <QRegularExpression>

namespace mazewright::test {

class WebPagesTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<WebPagesTest>("web_pages");

    using Pointer = Browser::Pointer;
    static constexpr std::array arrowKeys{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};

    std::optional<Browser> browser_;
    Design design_;

    Browser& browser() { return browser_.value(); }

    /// Runs the command, which writes page.html, and opens that afresh.
    void openPage(const QString& command)
    {
        const Result made = cli(command + " -o page.html");
        QVERIFY2(made.status == 0, made.err);
        browser().open(path("page.html"));
    }

    [[nodiscard]] Cell walker()
    {
        const QJsonValue at = browser().evaluate(
            "['cx', 'cy'].map(name => document.getElementById('walker').getAttribute(name) / 100)");
        return tilingOf(design_).nearestRoom({at[0].toDouble(), at[1].toDouble()});
    }

    [[nodiscard]] QList<QPointF> onScreen(std::span<const Cell> rooms)
    {
        const QJsonValue m = browser().evaluate(
            "(({a, e, f}) => [a, e, f])(document.querySelector('#board svg').getScreenCTM())");
        QList<QPointF> places;
        for (const Cell room : rooms) {
            const Point centre = tilingOf(design_).centreOf(room);
            places << QPointF(centre.x, centre.y) * 100 * m[0].toDouble() +
                          QPointF(m[1].toDouble(), m[2].toDouble());
        }
        return places;
    }

    [[nodiscard]] int moves() { return browser().evaluate("progress.moves").toInt(); }
    [[nodiscard]] bool isSolved() { return browser().textOf("status").startsWith("Solved"); }

    /// Presses the key for the next step of the way, wherever the page has run on to.
    void solveByKeys(const std::vector<Cell>& way)
    {
        const Network network(design_);
        const std::vector<Vertex> vertices = network.verticesAlong(way);
        for (std::size_t at = 0, presses = 0; at + 1 < way.size() && presses < way.size(); ++presses) {
            QCOMPARE(walker(), way[at]);
            std::optional<Side> side = tilingOf(design_).sideBetween(way[at], way[at + 1]);
            if (side && !network.openSides(vertices[at]).contains(*side))
                side.reset();
            const auto means = [&](unsigned key) {
                return sideForArrow(way[at], network.openSides(vertices[at]), allDirections.at(key % 4U),
                                    key < 4 ? Fork::Straighter : Fork::Other, tilingOf(design_)) == side;
            };
            unsigned key = 0;
            while (side && key < 8 && !means(key))
                ++key;
            browser().press(side ? arrowKeys.at(key % 4U) : "Enter", key >= 4);
            at = static_cast<std::size_t>(moves());
        }
    }

    /// Its walls, its stack, and all else that it shows.
    [[nodiscard]] QString picture()
    {
        return browser()
            .evaluate("['board', 'list', 'code', 'sentence'].map(id => "
                      "document.getElementById(id).innerHTML).join()")
            .toString();
    }

    void holdAgainst(const QJsonValue& step)
    {
        const auto nameOf = [](const QJsonValue& room) {
            return QString("(%1, %2)").arg(room[0].toInt()).arg(room[1].toInt());
        };
        QCOMPARE(walker(), (Cell{step["room"][0].toInt(), step["room"][1].toInt()}));
        QStringList shown;
        for (const QJsonValue entry :
             browser()
                 .evaluate("[...document.querySelectorAll('#list li')].map(li => li.textContent)")
                 .toArray())
            shown << QRegularExpression("[(][0-9]+, [0-9]+[)]").match(entry.toString()).captured();
        QStringList listed;
        for (const QJsonValue entry : step["stack"].toArray())
            listed << nameOf(entry[0].isArray() ? entry[0] : entry);
        QCOMPARE(shown.size(), step["depth"].toInt());
        // The page lists what is taken next first.
        if (browser().textOf("list-title").startsWith("Stack"))
            std::ranges::reverse(listed);
        if (!browser().textOf("list-title").contains(QRegularExpression("^Stack|^Queue"))) {
            shown.sort();
            listed.sort();
        }
        QCOMPARE(shown, listed);
    }

private slots:
    void initTestCase()
    {
        if (Browser::program().isEmpty() && thisSystem != System::Linux)
            QSKIP("the browser is driven only on Linux");
        browser_.emplace();
    }

    void cleanup()
    {
        QCOMPARE(std::exchange(browser().errors, {}), QStringList());
        for (const QString& address : std::exchange(browser().requests, {}))
            QVERIFY2(address.startsWith("data:") || address.endsWith("/page.html") ||
                         address.endsWith("/frame.html"),
                     qPrintable(address));
    }

    void cleanupTestCase() { browser_.reset(); }

    static void eachKindIsSolvedByKeysMouseAndFinger_data()
    {
        QTest::addColumn<QString>("making");
        for (const char* making : {"--rows 7 --cols 9 --entrances", "--grid hex --rows 6 --cols 7",
                                   "--grid triangle --rows 6 --cols 11", "--grid round --rows 5 --entrances",
                                   "--shape heart --smooth --rows 10", "--rows 8 --cols 8 --bridges 0.2",
                                   "--reveal-text I --rows 12", "--rows 6 --cols 6 --braid 0.5 --halls 1",
                                   "--rows 6 --cols 7 --keys 2 --format dungeon"})
            QTest::newRow(making) << making;
    }
    void eachKindIsSolvedByKeysMouseAndFinger()
    {
        QFETCH(const QString, making);
        const bool isLevel = making.contains("dungeon");
        const QString file = isLevel ? "m.txt" : "m.maze";
        QCOMPARE(cli("generate --seed 3 -o " + file + ' ' + making).status, 0);
        design_ =
            readDesignFile(toPath(path(file)),
                           {.legend = isLevel ? std::optional(*builtInLegend("dungeon")) : std::nullopt})
                .design;
        openPage("render " + file + (isLevel ? " --from dungeon" : ""));
        const std::vector<Cell> way = shortestWay(design_);
        solveByKeys(way);
        QVERIFY2(browser().textOf("status").endsWith("That is the fewest!"),
                 qPrintable(browser().textOf("status")));
        QCOMPARE(browser().evaluate("document.querySelector('#picture.shown') !== null").toBool(),
                 making.contains("reveal"));
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            browser().clickOn("#restart");
            QVERIFY(!isSolved());
            browser().drag(pointer, onScreen(way));
            QVERIFY2(isSolved(), qPrintable(browser().textOf("status")));
        }

        // Straight at the goal, and every which way, it keeps to the passages.
        browser().clickOn("#restart");
        const QList<QPointF> ends = onScreen(std::array{way.front(), way.back()});
        QList<QPointF> straight;
        for (int part = 0; part <= 20; ++part)
            straight << QLineF(ends[0], ends[1]).pointAt(part / 20.0);
        browser().drag(Pointer::Finger, straight);
        for (unsigned key = 0; key < 24; ++key)
            browser().press(arrowKeys.at((key + key / 4) % 4), key % 5 == 0);
        const Network network(design_);
        Vertex at = network.vertexAt(way.front());
        for (const QJsonValue place :
             browser().evaluate("walk.walked.map(place => walk.puzzle.places[place])").toArray()) {
            const Cell room =
                tilingOf(design_).nearestRoom({place[0].toDouble() / 100, place[1].toDouble() / 100});
            std::optional<Vertex> next;
            network.forEachNeighbor(
                at, [&](Vertex neighbor) { next = network.cellOf(neighbor) == room ? neighbor : next; });
            QVERIFY(next);
            at = *next;
        }
        QCOMPARE_GT(moves(), 0);
    }

    void aWallOrAShutDoorStopsThePlayerWhoCanBackUp()
    {
        writeFile(path("m.txt"), "#######\n#a.@A>#\n#######\n");
        design_ = readDesignFile(toPath(path("m.txt")), {.legend = *builtInLegend("dungeon")}).design;
        openPage("render m.txt --from dungeon");
        for (const char* key : {"ArrowUp", "ArrowDown", "ArrowRight"})
            browser().press(key);
        QCOMPARE(walker(), (Cell{1, 3}));
        QCOMPARE(browser().textOf("status"), "That door needs the gold key.");
        browser().drag(Pointer::Finger, onScreen(std::array{Cell{1, 3}, Cell{1, 4}, Cell{1, 5}}));
        QCOMPARE(walker(), (Cell{1, 3}));
        browser().press("ArrowLeft");
        QCOMPARE(browser().textOf("status"), "2 moves. You have: gold key.");
        browser().press("Backspace");
        QCOMPARE(browser().textOf("status"), "2 moves.");
        for (const char* key : {"ArrowLeft", "ArrowRight", "ArrowRight"})
            browser().press(key);
        QVERIFY(browser().textOf("status").contains(
            QRegularExpression("^Solved in \\d:\\d\\d, with 8 moves\\. The fewest is 6\\.$")));
    }

    void aPortalIsTakenAndPelletsAreEaten()
    {
        Maze maze(2, 3);
        for (const int row : {0, 1}) {
            maze.connectRooms({row, 0}, {row, 1});
            maze.connectRooms({row, 1}, {row, 2});
        }
        setMarker(maze, &Markers::portals, {Portal{{0, 1}, {1, 1}}});
        maze.writeToFile(toPath(path("m.maze")));
        design_ = maze;
        openPage("render m.maze");
        solveByKeys(shortestWay(design_));
        QVERIFY(isSolved());
        browser().clickOn("#restart");
        for (const Cell room : {Cell{0, 2}, Cell{0, 1}, Cell{1, 2}})
            browser().drag(Pointer::Finger, onScreen(std::array{room}));
        QVERIFY(isSolved());

        openPage("render " + quoted(MAZEWRIGHT_SOURCE_DIR "/resources/samples/arcade.txt"));
        const auto pellets = [this] {
            return browser()
                .evaluate("document.querySelectorAll('[data-place]:not([hidden])').length")
                .toInt();
        };
        const int before = pellets();
        for (const char* key : {"ArrowLeft", "ArrowUp", "ArrowLeft"})
            browser().press(key);
        QCOMPARE_LT(pellets(), before);
        QVERIFY(browser().textOf("status").endsWith(QString("Left to eat: %1.").arg(pellets())));
    }

    void aCollectionRemembersWhereOneWas()
    {
        QCOMPARE(cli("book --ages 4-6 --count 3 --seed 2 -o b.mazes").status, 0);
        openPage("render b.mazes --solution");
        design_ = readDesignFile(toPath(path("b-files/maze-01.maze"))).design;
        solveByKeys(shortestWay(design_));
        browser().press("Enter");
        for (const char* key : arrowKeys)
            browser().press(key);
        const auto place = [this] {
            return browser().textOf("title") + browser().textOf("status") + browser().textOf("chooser");
        };
        const QString before = place();
        QVERIFY2(before.startsWith("Maze 2") && before.contains("1 of 3 ✓") && moves() > 0,
                 qPrintable(before));
        browser().open(path("page.html"));
        QCOMPARE(place(), before);
        browser().clickOn("#show-answer");
        QVERIFY(browser().evaluate("document.getElementById('answer').getTotalLength() > 500").toBool());
        openPage("render b.mazes");
        QVERIFY(
            browser()
                .evaluate("document.getElementById('show-answer').hidden && puzzles[0].answer.length === 0")
                .toBool());
    }

    static void aRunAgreesWithItsTraceForwardsAndBack_data()
    {
        QTest::addColumn<QString>("tracing");
        for (const char* id : {"backtracker", "prim", "kruskal", "wilson", "eller", "division",
                               "hunt-and-kill", "bfs", "dfs", "astar", "wall-follower", "dead-end-fill"})
            QTest::newRow(id) << QString("--rows 4 --cols 5 --algorithm ") + id;
        QTest::newRow("hex") << "--grid hex --rows 4 --cols 4";
        QTest::newRow("round") << "--grid round --rows 3";
    }
    void aRunAgreesWithItsTraceForwardsAndBack()
    {
        QFETCH(const QString, tracing);
        QCOMPARE(cli("generate --seed 4 -o m.maze " + tracing.section(" --algorithm", 0, 0)).status, 0);
        design_ = readDesignFile(toPath(path("m.maze"))).design;
        const QByteArrayList steps =
            cli("trace --seed 4 --json --with-stack " + tracing).out.trimmed().split('\n');
        const QByteArrayList table = cli("trace --seed 4 " + tracing).out.split('\n');
        openPage("trace --seed 4 " + tracing);
        QStringList pictures;
        for (const QByteArray& step : steps) {
            pictures << picture();
            browser().press("ArrowRight");
            holdAgainst(QJsonDocument::fromJson(step).object());
            QVERIFY(
                table[pictures.size()].contains(browser().textOf("sentence").section('.', 0, 0).toUtf8()));
        }
        QCOMPARE(browser().textOf("position"), QString("%1 / %1").arg(steps.size()));
        while (!pictures.isEmpty()) {
            browser().press("ArrowLeft");
            QCOMPARE(picture(), pictures.takeLast());
        }
        browser().press("End");
        holdAgainst(QJsonDocument::fromJson(steps.last()).object());
    }

    void anExerciseWaitsForItsAnswersAndCountsMistakes()
    {
        const QString run = "trace --rows 2 --cols 3 --seed 5 ";
        QVERIFY(cli(run + "--ask-at 2 -o page.html").err.contains("the nearest that has is 4"));
        openPage(run + "--ask-at 5,7 --no-code");
        QVERIFY(contentOf(path("page.html")).find("while some room") == std::string::npos);
        design_ = Maze(2, 3);
        browser().press("End");
        QCOMPARE(browser().textOf("position"), "4 / 7");
        QVERIFY(browser().textOf("question").startsWith("Which room is popped?"));
        // The key that plays never answers, however often it is pressed.
        for (const char* key : {" ", " ", "Enter"})
            browser().press(key);
        QVERIFY(browser().textOf("score").endsWith("Mistakes: 0."));
        // The first that is offered, (0, 0), is the oldest on the stack.
        for (const char* key : {"ArrowRight", "ArrowRight", "ArrowLeft", "Enter"})
            browser().press(key);
        QCOMPARE(browser().textOf("score"), "Not (0, 0); try again. Mistakes: 1.");
        browser().drag(Pointer::Mouse, onScreen(std::array{Cell{1, 2}}));
        browser().open(path("page.html"));
        QCOMPARE(browser().textOf("score"), "Answered: 1 of 2. Mistakes: 1.");
        browser().clickOn("#play");
        QTRY_COMPARE(browser().textOf("position"), "6 / 7");
        browser().drag(Pointer::Finger, onScreen(std::array{Cell{1, 0}}));
        QTRY_COMPARE(browser().textOf("score"), "Right. Finished: all 2 answered. Mistakes: 1.");
        browser().clickOn("#again");
        QVERIFY(browser().textOf("score").startsWith("Press Play"));
    }

    void aSearchIsAskedWhereThereIsAChoiceAndCanHideItsList()
    {
        openPage("trace --rows 6 --cols 6 --seed 1 --algorithm bfs --ask 3 --no-list");
        QVERIFY(browser().evaluate("document.getElementById('list-panel').hidden").toBool());
        browser().press("End");
        QCOMPARE_GT(browser().evaluate("state.list.length").toInt(), 1);
    }

    void aHandCanStartOutsideLiftAndTapRoundABend()
    {
        // One corridor, which winds down and then back up beside itself.
        writeFile(path("m.maze"), "+---+---+---+\n| S |       |\n+   +   +   +\n|   |   |   |\n+   +   +   "
                                  "+\n|   |   |   |\n+   +   +   +\n|       | G |\n+---+---+---+\n");
        design_ = readDesignFile(toPath(path("m.maze"))).design;
        const std::vector<Cell> way = shortestWay(design_);
        openPage("render m.maze");
        const QList<QPointF> places = onScreen(way);
        browser().drag(Pointer::Finger,
                       QList<QPointF>{places[0] - (places[4] - places[3]) * 1.5} + places.mid(0, 4));
        QCOMPARE(walker(), way[3]);
        browser().drag(Pointer::Finger, places.mid(3, 4));
        QCOMPARE(walker(), way[6]);
        browser().drag(Pointer::Finger, {places[10]});
        QVERIFY(isSolved());
    }

    void smallRoomsCanBeZoomedAndThePlayerStaysInView()
    {
        QCOMPARE(cli("generate --rows 12 --cols 70 --seed 1 -o m.maze").status, 0);
        design_ = readDesignFile(toPath(path("m.maze"))).design;
        browser().resize({390, 844});
        openPage("render m.maze");
        browser().clickOn("#zoom");
        std::vector<Cell> way = shortestWay(design_);
        way.resize(way.size() / 2);
        solveByKeys(way);
        const QList<QPointF> pair = onScreen(std::array{walker(), walker() + Cell{0, 1}});
        browser().resize({1280, 720});
        QCOMPARE(qRound(pair[1].x() - pair[0].x()), 30);
        QVERIFY(QRectF(0, 0, 390, 844).contains(pair[0]));
    }

    void textStaysTextInAFrameOnAPhoneInTheDark()
    {
        const QString title = "</script></title><img src=http://localhost/x>&amp;%1";
        for (const QString& command : {"render a.maze --theme mouse --title " + quoted(title),
                                       QString("trace --rows 12 --cols 12 --seed 1")}) {
            browser().resize({390, 844});
            openPage(command);
            QVERIFY(command.startsWith("trace") ||
                    (browser().textOf("title") == title && browser().evaluate("document.title") == title));
            QVERIFY(browser().evaluate("document.documentElement.scrollWidth <= innerWidth").toBool());
            const auto ink = [this](bool isDark) {
                browser().setDark(isDark);
                return browser()
                    .evaluate("getComputedStyle(document.querySelector('.walker')).stroke")
                    .toString();
            };
            QCOMPARE(ink(true) + ink(false), "rgb(221, 227, 236)rgb(34, 43, 58)");
            browser().resize({1280, 720});
            // A frame that may run scripts and no more has no storage. An error in it fails the test.
            writeFile(path("frame.html"), "<iframe src='page.html' sandbox='allow-scripts'></iframe>");
            browser().open(path("frame.html"));
        }
    }

    void pagesAreSmallAndHaveALimit()
    {
        const auto sizeOf = [this](const QString& command) {
            return cli(command + " -o page.html").status == 0 ? QFileInfo(path("page.html")).size()
                                                              : 1'000'000;
        };
        for (const QString making : {"", "--grid hex", "--grid triangle", "--bridges 0.2"}) {
            QCOMPARE(cli("generate --rows 30 --cols 30 --seed 1 -o m.maze " + making).status, 0);
            QCOMPARE_LT(sizeOf("render m.maze --solution --theme mouse"), 300'000);
        }
        for (const QString algorithm :
             {"backtracker", "prim", "kruskal", "wilson", "aldous-broder", "eller", "astar"})
            QCOMPARE_LT(sizeOf("trace --rows 12 --cols 12 --seed 1 --algorithm " + algorithm), 300'000);
        QCOMPARE(cli("generate --rows 101 --cols 100 -o m.maze").status, 0);
        QVERIFY(cli("render m.maze -o page.html").err.contains("up to 10000 rooms"));
        QVERIFY(cli("trace --rows 51 --cols 50 -o page.html").err.contains("up to 2500 rooms"));
    }
};

} // namespace mazewright::test

#include "web_pages_test.moc"
