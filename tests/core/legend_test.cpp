#include "core/check/analysis.h"
#include "core/edit/drawing.h"
#include "core/edit/entrances.h"
#include "core/edit/legend_edits.h"
#include "core/edit/scattering.h"
#include "core/edit/transform.h"
#include "core/io/caveats.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/model/random.h"
#include "core/text/scanning.h"
#include "tests/core/arbitrary.h"
#include "tests/core/expected_readings.h"

#include <QXmlStreamReader>

namespace mazewright::test {

class LegendTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<LegendTest>("legend");

    static constexpr const char* soLong = "1111111\n1P0C0E1\n1010101\n1G10001\n1111111\n";

    static Level read(const std::string& text, const ReadOptions& options = {})
    {
        return asLevel(readDesign(text, options).design);
    }
    static std::string saved(const Level& level) { return toText(level, nativeFormat(level)); }
    static std::string notesOn(const std::string& text) { return joined(readDesign(text).notes, "; "); }

    static std::string itemsOf(const Level& level)
    {
        std::vector<std::string> items;
        for (const ItemCount& item : countItems(level, countTiles(level)))
            items.push_back(concat(item.count, " ", item.name));
        return joined(items, ", ");
    }

    static std::string problemsOf(const Level& level)
    {
        std::string messages;
        for (const Problem& problem : analyse(level).problems)
            messages += problem.message + "\n";
        return messages;
    }

    /// The text, or why there is none.
    static std::string written(const Design& design, std::string_view format, const WriteOptions& options)
    {
        try {
            return toText(design, formatNamed(format), options);
        } catch (const Error& error) {
            return error.what();
        }
    }

    static Maze corridor()
    {
        Maze maze(1, 2);
        maze.connectRooms({0, 0}, {0, 1});
        return maze;
    }

    /// Any characters, at one width or at several, with any separator. The writer may refuse some.
    static Legend anyLegend()
    {
        static const std::vector<std::string> characters = [] {
            std::vector<std::string> all{"é", "█", "🐭"};
            for (char c = ' '; c <= '~'; ++c)
                all.push_back({c});
            return all;
        }();
        Random random(anySeed());
        Legend legend{.name = "any",
                      .separator = random.pick(std::array{"", "", " ", ",", ", ", "\t", ";", "|", " :: "})};
        const int width = random.between(1, 3);
        const bool widthsVary = !legend.separator.empty() && random.coin();
        for (const Meaning meaning : {Meaning::Wall, Meaning::Floor, Meaning::Start, Meaning::Goal,
                                      Meaning::Item, Meaning::Item, Meaning::Wall, Meaning::Void}) {
            std::string spelling;
            // A wall that ends in a blank shows neither where the level begins nor where it ends.
            while (spelling.empty() || legend.find(spelling) != nullptr ||
                   (meaning == Meaning::Wall && trimmed(spelling) != spelling)) {
                spelling.clear();
                for (int count = widthsVary ? random.between(1, 3) : width; count > 0; --count)
                    spelling +=
                        meaning == Meaning::Floor && random.below(4) == 0 ? " " : random.pick(characters);
            }
            legend.symbols.push_back({spelling, meaning, random.pick(characters) + " " + spelling,
                                      random.coin() ? std::optional(random.below(1U << 24U)) : std::nullopt});
        }
        return legend;
    }

    static Level anyLevelIn(const Legend& legend)
    {
        const Size inner = anySize();
        Level level({inner.rows + 2, inner.cols + 2}, dialectOf(legend));
        Random random(anySeed());
        Markers markers;
        for (const Cell cell : level.bounds().grown(-1)) {
            const Symbol symbol = random.pick(legend.symbols);
            const bool isMarker = symbol.meaning == Meaning::Start || symbol.meaning == Meaning::Goal;
            level.setTile(cell, isMarker ? level.dialect().floor
                                         : level.dialect().findTile(symbol.spelling).value());
            if (symbol.meaning == Meaning::Start)
                markers.start = cell;
            else if (symbol.meaning == Meaning::Goal)
                markers.goals.push_back(cell);
        }
        level.setMarkers(markers);
        return level;
    }

private slots:
    static void readsEachKindOfFile_data() { addExpectedReadings(fixturePath("kinds")); }
    static void readsEachKindOfFile() { checkExpectedReading(fixturePath("kinds")); }

    static void anyLevelInAnyLegendIsReadBack()
    {
        int accepted = 0;
        const auto check = [&accepted] {
            const Legend legend = anyLegend();
            RC_LOG() << legendText(legend);
            RC_ASSERT(readLegend(legendText(legend)) == legend);
            const Level level = anyLevelIn(legend);
            const std::string text =
                written(level, formatFor(legend).id, {.legend = legend, .separator = legend.separator});
            RC_LOG() << text;
            if (text.starts_with("the symbol \""))
                return;
            ++accepted;

            Level back = read(text, {.legend = legend});
            RC_ASSERT(back.size() == level.size());
            RC_ASSERT(back.markers() == level.markers());
            for (const Cell cell : level.bounds())
                RC_ASSERT(symbolOf(back.dialect(), back.tile(cell)) ==
                          symbolOf(level.dialect(), level.tile(cell)));
            RC_ASSERT(saved(back) == text);
            paintSymbol(back, {1, 1}, legend.symbols.front().spelling, false);
            RC_ASSERT(!read(saved(back), {.legend = legend}).isFloor({1, 1}));
        };
        QVERIFY(rc::check([&check] {
            for (int levels = 0; levels < 5; ++levels)
                check();
        }));
        QVERIFY(accepted >= 100);
    }

    static void aReleasedLegendFileOpens()
    {
        const Legend legend = readLegend(contentOf(fixturePath("versions/1.legend")));
        QVERIFY(legend.symbols.at(0) == (Symbol{"##", Meaning::Wall, "stone", 0x445566}));
        QVERIFY(legend.find("P$")->on == "$$");
        QVERIFY(legend.find("\"\"")->name == "grass");
        QVERIFY(legend.needs.at(1) == (Need{"gold coin", 2, true}));
        QVERIFY(legend.needsClosedBorder);
        const Level level = read("TITLE ## ##\n##|##|##|##\n##|P$|EX|##\n##|##|##|##\n", {.legend = legend});
        QVERIFY(level.markers() == (Markers{Cell{1, 1}, {{1, 2}}}));
        QCOMPARE(problemsOf(level), "A dungeon level needs at least 2 gold coins, and this has 1.\n");
    }

    static void aBadLegendFileNamesPlaceAndCause()
    {
        const auto refusal = [](const std::string& text) -> std::string {
            try {
                return readLegend(text).name;
            } catch (const ReadError& error) {
                return concat(error.position().line, ":", error.position().column, ": ", error.what());
            }
        };
        const std::string top = "mazewright-legend: 1\nwall: #\n";
        QVERIFY(refusal("#####\nwall: #\n").starts_with("2:1: this is no legend"));
        QVERIFY(refusal("mazewright-legend: 3\n").starts_with("1:20: this legend is in version 3"));
        QCOMPARE(refusal(top + "item: # coin\n"), "3:7: \"#\" has a meaning already");
        QVERIFY(refusal(top + "floor: \" \n").starts_with("3:8: this quote is not closed"));
        QVERIFY(refusal(top + "flor: .\n").starts_with("3:1: expected wall, floor"));
        QVERIFY(refusal(top).ends_with("no line \"floor: SYMBOL\""));
    }

    static void namesEveryGuess()
    {
        QCOMPARE(notesOn("#####\n#S G#\n#####\n"), "");
        QCOMPARE(notesOn("#######\n#P.GkG#\n#######\n"),
                 "took # for the wall; took . for floor; took P for the start; took G, k for items");
        QCOMPARE(notesOn(soLong), "these are the symbols of so-long; took G for an item (enemy)");
        QCOMPARE(itemsOf(read(soLong)), "1 coin, 1 enemy");
        // One player faces south; two letters are a start and an end.
        QCOMPARE(read("11111\n1S0E1\n11111\n").markers().goals.size(), 1U);
        QCOMPARE(read("11111\n100E1\n11111\n", {.extension = "cub"}).markers().start, (Cell{1, 3}));
    }

    static void readsLevelsAsPeopleWriteThem()
    {
        const auto floorOf = [](const std::string& text) { return surveyOf(read(text)).places; };
        QCOMPARE(
            floorOf("m = [\n [1,1,1,1],\n [1,0,0,1], // the hall\n [1,0,1,1],  # a door\n [1,1,1,1]\n];\n"),
            3);
        QCOMPARE(floorOf("|-----|\n|P    |\n|-- |E|\n|-----|\n"), 7);
        QCOMPARE(floorOf("####\n#@$#\n#-.#__###\n#-#######\n###\n"), 5);
        QVERIFY(refusalOf("0 1 0 0 0 0\n0 1 0 1 1 0\n0 0 0 1 0 0\n1 1 0 1 0 1\n0 0 0 0 0 0\n")
                    .find("which symbol is the wall") != std::string::npos);
    }

    static void everyLevelGoesIntoEveryFormat()
    {
        for (const Format* format : formats()) {
            QVERIFY2(rc::check([format] { RC_ASSERT(!toText(anyLevel(), *format).empty()); }),
                     std::string(format->id).c_str());
        }
    }

    static void aStartMayStandOnAnItem()
    {
        const std::string text = "-#####\n##+$ #\n#. $ #\n######\n";
        Design level = read(text);
        QCOMPARE(itemsOf(asLevel(level)), "2 box, 2 target");
        QCOMPARE(saved(asLevel(level)), text);
        placeMarkers(level, {.start = Cell{1, 3}});
        QCOMPARE(saved(asLevel(level)), "-#####\n##.@ #\n#. $ #\n######\n");
        QCOMPARE(itemsOf(asLevel(level)), "1 box, 2 target");
    }

    static void aPaintedStartKeepsItsLetter()
    {
        Level level = read("11111\n1N001\n11111\n");
        paintSymbol(level, {1, 2}, "W", false);
        QCOMPARE(saved(level), "11111\n10W01\n11111\n");
        paintSymbol(level, {1, 3}, "N", false);
        QCOMPARE(saved(level), "11111\n100N1\n11111\n");
    }

    static void savingOneLevelLeavesTheOthers()
    {
        const std::string first = "; 1\n#####\n#@$.#\n#####\n\n; 2\n";
        Level second = read(first + "######\n#@ $.#\n######\n", {.level = 1});
        paintSymbol(second, {1, 2}, "$", false);
        QCOMPARE(saved(second), first + "######\n#@$$.#\n######\n");
        QCOMPARE(refusalOf(saved(second), {.level = 2}), "1:1: there is no level 3; the file has 2");
    }

    static void anArrayStaysOneWhenItIsResized()
    {
        const auto grown = [](const std::string& text) {
            return saved(asLevel(resized(read(text), {4, 4}, {})));
        };
        QCOMPARE(grown("m = [[1, 1, 1],\n     [1, 0, 1],\n     [1, 1, 1]]\n"),
                 "m = [[1, 1, 1, 1],\n     [1, 0, 1, 1],\n     [1, 1, 1, 1],\n     [1, 1, 1, 1]]\n");
        QCOMPARE(grown("m = [\n \"###\",\n \"# #\",\n \"###\"\n]\n"),
                 "m = [\n \"####\",\n \"# ##\",\n \"####\",\n \"####\"\n]\n");
    }

    static void changingARoleRereadsTheLevelAndKeepsItsText()
    {
        Level level = read(soLong);
        setMeaning(level, "G", Meaning::Goal);
        QVERIFY(level.markers() == (Markers{Cell{1, 1}, {{3, 1}}}));
        QCOMPARE(itemsOf(level), "1 E, 1 coin");
        QVERIFY(rc::check([] {
            Level any = read(soLong);
            for (int changes = 0; changes < 6; ++changes) {
                const std::string spelling{"10PCEG"[anyNumber(0, 5)]};
                const auto meaning = static_cast<Meaning>(anyNumber(0, 5));
                setMeaning(any, spelling, meaning);
                RC_ASSERT(any.dialect().legend.find(spelling)->meaning == meaning);
                RC_ASSERT(saved(any) == soLong);
                RC_ASSERT(readLegend(legendText(any.dialect().legend)) == any.dialect().legend);
            }
        }));
    }

    static void anItemCanBeAddedRespelledAndRemoved()
    {
        Level level = read(soLong);
        setSymbol(level, {}, {"K", Meaning::Item, "key"});
        paintSymbol(level, {3, 3}, "K", false);
        paintSymbol(level, {1, 1}, "K", false); // Where the start would hide it.
        setSymbol(level, "C", {"$", Meaning::Item, "coin"});
        removeItem(level, "G");
        QCOMPARE(saved(level), "1111111\n1P0$0E1\n1010101\n101K001\n1111111\n");
        QCOMPARE(itemsOf(level), "1 coin, 1 key");
        for (const char* bad : {"P", ",", "ab", " ", "\n"})
            QVERIFY_THROWS_EXCEPTION(Error, setSymbol(level, {}, {bad, Meaning::Item}));
    }

    static void saysWhatCannotBeReachedAndWhatTheGameNeeds()
    {
        QCOMPARE(problemsOf(read(soLong)), "");
        QCOMPARE(problemsOf(read("11111\n1PEC1\n11111\n")),
                 "The coin at (1, 3) can be reached only through the goal.\n");
        Design coinless = read("11111\n1P0E1\n11111\n", {.extension = "ber"});
        analyse(coinless).problems.at(0).fix.value().apply(coinless, {});
        QCOMPARE(saved(asLevel(coinless)), "11111\n1PCE1\n11111\n");
        QVERIFY(problemsOf(read("111111\n1PE1C1\n111111\n"))
                    .ends_with("The coin at (1, 4) cannot be reached.\n"));
        QCOMPARE(problemsOf(read("11111\n1PE00\n11111\n", {.extension = "ber"})),
                 "A so-long level needs at least 1 coin, and this has none.\nA so-long level needs walls all "
                 "round, and this is open at (1, 4).\n");
    }

    static void scattersFromASeedWhereThePlayerCanGo()
    {
        QVERIFY(rc::check([] {
            const Design maze = anyPlainMaze();
            const Level bare =
                asLevel(DesignWriter(maze, blocks::entry, {.legend = *builtInLegend("so-long")}).written());
            const Scattering wanted{"C", anyNumber(1, 9), static_cast<Scattering::Over>(anyNumber(0, 1)),
                                    anySeed()};
            Level level = bare;
            Level again = bare;
            const int placed = scatter(level, wanted);
            RC_ASSERT(scatter(again, wanted) == placed);
            RC_ASSERT(again == level);
            RC_ASSERT(placed <= wanted.count);
            RC_ASSERT(placed == countTiles(level)['C']);

            const Network network(bare);
            for (const Cell cell : level.bounds())
                RC_ASSERT(level.tile(cell) != 'C' || wanted.over == Scattering::Over::Floor ||
                          network.degree(network.vertexAt(cell)) == 1);
            level.setTile(level.markers().goals.front(), '1');
            RC_ASSERT(placed == 0 || level.markers().start == level.markers().goals.front() ||
                      problemsOf(level).find("coin at") == std::string::npos);
        }));
        Level level = read(soLong);
        QCOMPARE(scatter(level, {"C", 99, Scattering::Over::Floor}), 8);
    }

    static void writesAtAnyWidthWithTheSameWays()
    {
        QCOMPARE(written(corridor(), "blocks", {.corridor = 2, .solution = true}),
                 "#######\n#S**G #\n#     #\n#######\n");
        QCOMPARE(
            written(corridor(), "blocks", {.thickness = 2, .symbols = symbolsIn("wall=[],floor=  ")}),
            "[][][][][][][][]\n[][][][][][][][]\n[][]S     G [][]\n[][][][][][][][]\n[][][][][][][][]\n");
        QVERIFY(rc::check([] {
            const Design maze = anyMaze();
            const WriteOptions options{.corridor = anyNumber(1, 3), .thickness = anyNumber(1, 3)};
            const DesignWriter wide(maze, blocks::entry, options);
            RC_ASSERT(boardOf(wide.written()).size() ==
                      widenedSize(boardOf(maze).size(), widthsFor(options)));
            RC_ASSERT(surveyOf(wide.written()).regions ==
                      surveyOf(DesignWriter(maze, blocks::entry).written()).regions);
        }));
    }

    static void entrancesAreClosedForAGameThatNeedsWallsAllRound()
    {
        Maze open = corridor();
        openEntrances(open);
        const Design design = open;
        const DesignWriter writer(design, blocks::entry, {.legend = *builtInLegend("so-long")});
        QCOMPARE(saved(asLevel(writer.written())), "11111\n1P0E1\n11111\n");
        QVERIFY(writer.changes().warnings.at(0).starts_with("the entrances are closed"));
    }

    static void refusesASymbolByName()
    {
        const auto with = [](const char* symbols, std::optional<std::string> separator = {}) {
            return written(corridor(), "blocks",
                           {.symbols = symbolsIn(symbols), .separator = std::move(separator)});
        };
        QCOMPARE(with("wall=,,floor=.,start=,goal=."), ",,,,,\n,...,\n,,,,,\n");
        QCOMPARE(with("wall=S"), "SSSSS\nSP GS\nSSSSS\n");
        QCOMPARE(with("wall=x,start=x"), "the symbol \"x\" for the wall is also that for the start");
        QCOMPARE(with("wall=,", ", "),
                 "the symbol \",\" for the wall would be taken for the separator \", \"");
        QCOMPARE(
            with("wall=10,floor=0"),
            "the symbol \"0\" for the floor is not as wide as \"10\" for the wall, so it needs a separator");
        QVERIFY(with("goal=\n").starts_with("the symbol for the goal has a line break"));
        QVERIFY(with("lava=~").starts_with("there is no \"lava\""));
        QVERIFY(written(corridor(), "box", {.corridor = 2})
                    .starts_with("the box format does not take wider corridors"));
    }

    static void itemsGoAlongByName()
    {
        const Design level = read(soLong);
        QCOMPARE(written(level, "csv", {.symbols = symbolsIn("wall=9,coin=5,enemy=0")}).substr(14, 42),
                 "9,P,0,5,0,E,9\n9,0,9,0,9,0,9\n9,0,9,0,0,0,9\n");
        const DesignWriter sokoban(level, blocks::entry, {.legend = *builtInLegend("sokoban")});
        QCOMPARE(joined(caveatsOf(sokoban, {}).losses, ", "),
                 "the item \"coin\", the item \"enemy\", the goal");
    }

    static void numbersStayNumbers()
    {
        const Design level = read("#####\n#S k#\n#####\n");
        const DesignWriter array(level, json_array::entry, {.symbols = symbolsIn("wall=1,floor=0")});
        QVERIFY(written(level, "json", {.symbols = symbolsIn("wall=1,floor=0")}).find("[1, 2, 0, 3, 1]") !=
                std::string::npos);
        QCOMPARE(array.changes().warnings.at(0), "no number was chosen for \"k\", so it is 3");

        Design python = read("m = [\n[1,1,1,1],\n[1,0,0,1],\n[1,1,1,1]]\n");
        placeMarkers(python, {Cell{1, 1}, {{1, 2}}});
        paintSymbol(asLevel(python), {0, 0}, "x", false);
        QCOMPARE(saved(asLevel(python)), "m = [\n[1,1,1,1],\n[1,2,3,1],\n[1,1,1,1]]\n");
    }

    static void aGoalGetsALetterThatIsFree()
    {
        Design level = read("######\n#PGG.#\n######\n");
        placeMarkers(level, {Cell{1, 1}, {{1, 4}}});
        QCOMPARE(saved(asLevel(level)), "######\n#PGGE#\n######\n");
        QCOMPARE(caveatsOf(DesignWriter(level, maze_file::entry), {}).losses.at(1), "the item \"G\"");
    }

    static void aTiledMapHasItemsAsObjects()
    {
        Level level = read(soLong);
        setSymbol(level, "C", {"C", Meaning::Item, "<gold> & \"more\""});
        QXmlStreamReader xml(QByteArray::fromStdString(textOf(level, "tmx")));
        QStringList objects;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"object")
                objects << xml.attributes().value("type").toString() + '@' +
                               xml.attributes().value("x").toString();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(objects, (QStringList{"start@24", "goal@88", "<gold> & \"more\"@56", "enemy@24"}));
    }

    static void aPastedPieceTakesTheLevelsSymbols()
    {
        const Design piece = adaptedTo(read(soLong), read("██████\n█S  G█\n██████\n"));
        QCOMPARE(saved(asLevel(piece)), "111111\n1P00E1\n111111\n");
    }
};

} // namespace mazewright::test

#include "legend_test.moc"
