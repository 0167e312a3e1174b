#include "core/check/analysis.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/model/words.h"
#include "tests/core/arbitrary.h"
#include "tests/core/expected_readings.h"

namespace mazewright::test {

/// Levels inside programs and collections are read as what they are, and a verdict on one can be trusted.
class FoundFilesTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<FoundFilesTest>("found_files");

    static std::string found(const QString& name) { return contentOf(fixturePath("found/" + name)); }

    static Level levelIn(const std::string& text) { return asLevel(readDesign(text).design); }

    static std::string problemsOf(const std::string& text, const std::string& extension)
    {
        std::string messages;
        for (const Problem& problem : analyse(readDesign(text, {.extension = extension}).design).problems)
            messages += problem.message;
        return messages;
    }

    static bool says(const std::string& text, std::string_view part)
    {
        return text.find(part) != std::string::npos;
    }

private slots:
    static void readsEachKind_data() { addExpectedReadings(fixturePath("found")); }
    static void readsEachKind()
    {
        if (QTest::currentDataTag() == std::string_view("zlib-layer.tmx"))
            QVERIFY(says(refusalOf(found("zlib-layer.tmx")), "choose CSV"));
        else
            checkExpectedReading(fixturePath("found"));
    }

    static void aLevelIsFoundInAnyProgram_data()
    {
        QTest::addColumn<QString>("source");
        const QString before =
            "import os\nCOLOURS = [\n  (12, 200, 7),\n  (90, 14, 255),\n  (3, 77, 160),\n]\n"
            "WORDS = [\n  'You have won',\n  'Try it again',\n  'Game is over',\n]\n";
        const QString after = "\ndef draw(x, y, w):\n    print('done', x, y)\n";
        const auto row = [&](const char* name, const QString& level) {
            QTest::newRow(name) << before + level + after;
        };
        row("triple quotes", "M = \"\"\"\n#####\n#   #\n### #\n#   #\n#####\n\"\"\"");
        row("added one by one",
            "m.add(\"#####\");\nm.add(\"#   #\");\nm.add(\"### #\");\nm.add(\"#   #\");\nm.add(\"#####\");");
        row("with line ends", "s =\n\"#####\\n\"\n\"#   #\\n\"\n\"### #\\n\"\n\"#   #\\n\"\n\"#####\\n\";");
        row("flat",
            "int m[] = {\n1,1,1,1,1,\n1,0,0,0,1,\n// the middle\n1,1,1,0,1,\n1,0,0,0,1,\n1,1,1,1,1\n};");
        row("with a named tile",
            "M = [\n[1,1,1,1,1],\n[1,0,\"key\",0,1],\n[1,1,1,0,1],\n[1,0,0,0,1],\n[1,1,1,1,1]\n]");
        row("beside a table", "D = [[0, 1, 0],\n [1, 1, 1],\n [0, 0, 0]]\nM = [[1,1,1,1,1],\n [1,0,0,0,1],\n "
                              "[1,1,1,0,1],\n [1,0,0,0,1],\n [1,1,1,1,1]]");
    }
    static void aLevelIsFoundInAnyProgram()
    {
        QFETCH(const QString, source);
        const Reading reading = readDesign(source.toStdString());
        QVERIFY(boardOf(reading.design).size() == (Size{5, 5}));
        QVERIFY(surveyOf(reading.design).places == 7);
        QCOMPARE(toText(reading.design, *reading.format), source.toStdString());
    }

    static void aCollectionPartsAtEveryCaption()
    {
        std::string collection;
        constexpr int levels = 155;
        for (int number = 1; number <= levels; ++number) {
            const auto width = static_cast<std::size_t>(5 + number % 3);
            const std::string wall = std::string(width, '#') + "\n";
            collection +=
                concat("; ", number, number % 2 == 0 ? "\n\n" : "\n", wall, "#@$.",
                       std::string(width - 5, ' '), "#\n", wall, number % 5 == 0 ? "Title: No. 5\n" : "");
        }
        for (int number = 1; number <= levels; ++number) {
            const Design level = readDesign(collection, {.level = number - 1}).design;
            QVERIFY(levelInFile(level).count == levels);
            QVERIFY(boardOf(level).size() == (Size{3, 5 + number % 3}));
        }
    }

    static void runLengthsMayBeGroupedAndOnOneLine()
    {
        QCOMPARE(textOf(readDesign("7#|#@2($.)#|7#\n").design, "blocks"), "#######\n#@$.$.#\n#######\n");
        QVERIFY(says(refusalOf("99999999#|#@$.#|5#\n"), "1:1: the run lengths come to more"));
    }

    static void anEditOfASokobanXmlKeepsItsTags()
    {
        Level level = levelIn(found("sokoban-xml.slc"));
        level.setTile({3, 1}, '#');
        QCOMPARE(textOf(level, "blocks"), QByteArray::fromStdString(found("sokoban-xml.slc"))
                                              .replace("<L>#     ######", "<L>##    ######")
                                              .toStdString());
    }

    static void floorsAreLevelsAndAStrayBlankLineIsNot()
    {
        QCOMPARE(levelInFile(readDesign(found("floors.txt"), {.wallSymbols = "1"}).design).count, 2);
        QCOMPARE(levelIn("#######\n#S    #\n##### #\n\n#     #\n#G# # #\n#######\n").numRows(), 6);
    }

    static void noEndIsAssumedWhereTheOtherIs()
    {
        QCOMPARE(analyse(levelIn("#####\n#G  #\n#####\n")).solution.length(), 2);
        QCOMPARE(analyse(levelIn("#####\n#  S#\n#####\n")).solution.length(), 2);
    }

    static void aTableIsNoMaze()
    {
        QVERIFY(says(refusalOf("+-----+-----+\n| one | two |\n+-----+-----+\n"), "it has no door"));
    }

    static void ourOwnTiledMapHasItsMarkersAndItems()
    {
        Level level =
            asLevel(readDesign("1111111\n1PC0X01\n1C111E1\n1111111\n", {.extension = "ber"}).design);
        Markers markers = level.markers();
        markers.portals = {{{1, 3}, {1, 5}}};
        level.setMarkers(markers);
        const std::string map = textOf(level, "tmx");
        const Level read = levelIn(map);
        const std::vector<ItemCount> items = countItems(read, countTiles(read));
        QVERIFY(read.markers() == markers);
        QVERIFY(items.size() == 2);
        QVERIFY(items[0].name == "coin");
        QVERIFY(items[0].count == 2);
        QCOMPARE(textOf(read, "tmx"), map);
        QVERIFY(says(refusalOf(map.substr(0, map.find("  <object id=\"3\""))), "cut off"));
    }

    static void aNameThatXmlForbidsIsMended()
    {
        const Legend legend = readLegend("mazewright-legend: 1\nwall: #\nfloor: .\nitem: c a\xEF\xBF\xBF\n");
        const std::string map = textOf(readDesign("####\n#.c#\n####\n", {.legend = legend}).design, "tmx");
        QVERIFY(says(map, "\"a\xEF\xBF\xBD\""));
        QVERIFY(!says(map, "\xEF\xBF\xBF"));
    }

    static void numbersGoByTheLegend()
    {
        const auto exported = [](const std::string& row, const std::string& symbols) {
            const Design level = readDesign("111111\n" + row + "\n111111\n", {.extension = "ber"}).design;
            return toText(level, formatNamed("json"), {.symbols = symbolsIn(symbols)});
        };
        QVERIFY(says(exported("1PCXE1", "wall=1"), "[1, 2, 4, 5, 3, 1]"));
        QVERIFY(says(exported("1P0XE1", "wall=1"), "[1, 2, 0, 5, 3, 1]"));
        QVERIFY(says(exported("1P0XE1", "coin=2"), "[1, 3, 0, 5, 4, 1]"));
    }

    static void whatAGameWouldRefuseIsAProblem()
    {
        QCOMPARE(problemsOf("11111\n1PCE1\n11111\n", "ber"), "");
        QVERIFY(says(problemsOf("111111\n1PCE1\n111111\n", "ber"), "needs rows of one length"));
        QCOMPARE(problemsOf("######\n#+$ *#\n######\n", "xsb"), "");
        QVERIFY(says(problemsOf("######\n#@$$.#\n######\n", "xsb"), "2 boxes to push and 1 free target"));
        QVERIFY(says(problemsOf("00000\n00N00\n00000\n", "cub"), "needs walls all round"));
    }

    static void aBorderThatDoesNotFitItsDrawingIsRefused()
    {
        QVERIFY(says(refusalOf("-+-+-\n|   |\n|-+ |\n|   |\n-----\n"), "does not fit"));
    }

    static void colourCodesAreNoPosts()
    {
        const std::string text = "1 x 3\n┌─\033[0m┐\n└─\033[0m┘\n";
        QVERIFY(refusalOf(text) != "read" || boardOf(readDesign(text).design).size().cols == 1);
    }

    static void onlySokobanHasRunLengths()
    {
        const std::string dungeon = "#####2#\n#@.$.>#\n#..M..#\n#######\n";
        QCOMPARE(textOf(readDesign(dungeon, {.legend = *builtInLegend("dungeon")}).design, "blocks"),
                 dungeon);
        const std::string arcade =
            "# (3)\n# a * marks it\n" + contentOf(MAZEWRIGHT_SOURCE_DIR "/resources/samples/arcade.txt");
        QVERIFY(textOf(readDesign(arcade).design, "pacman").starts_with("# (3)\n"));
    }

    static void aShortRowOfAnArrayKeepsItsBracketWhenItGrows()
    {
        Design design =
            readDesign("level = [\n  [1,1,1,1,1],\n  [1,0,0,0,1],\n  [1,0, ,0],\n  [1,1,1,1,1],\n]\n").design;
        asLevel(design).setTile({2, 4}, asLevel(design).dialect().wall);
        QVERIFY(says(toText(design, nativeFormat(design)), ",0,1],\n  [1,1,1,1,1],\n]"));
    }

    static void aSolutionTakesNoSymbolThatTheGameHas()
    {
        const Design design = readDesign("########\n#@     #\n# $ .  #\n#      #\n########\n").design;
        const std::string solved = toText(design, nativeFormat(design), {.solution = true});
        QVERIFY(says(solved, "ooo") && !says(solved, "*"));
    }

    static void anItemThatIsNamedAsAMarkerStaysAnItemInTiled()
    {
        const Legend legend = readLegend("mazewright-legend: 1\nwall: #\nfloor: .\nitem: p portal\n");
        const Design design = readDesign("#####\n#.p.#\n#####\n", {.legend = legend}).design;
        const Level back = levelIn(textOf(design, "tmx"));
        QCOMPARE(symbolOf(back.dialect(), back.tile({1, 2})).name, "portal");
    }
};

} // namespace mazewright::test

#include "found_files_test.moc"
