#include "core/legend/legend_file.h"
#include "tests/app/program_fixture.h"

#include <QImage>
#include <QJsonArray>
#include <QStandardPaths>

namespace mazewright::test {

/// What goes to an engine is read by a reader that is not ours.
class EnginesTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<EnginesTest>("engines");

    /// Such as "item coin 2 1", for each.
    static QStringList thingsIn(const QJsonObject& level)
    {
        QStringList things;
        for (const QJsonValue thing : level["things"].toArray())
            things << QString("%1 %2 %3 %4")
                          .arg(thing["role"].toString(), thing["name"].toString())
                          .arg(thing["x"].toInt())
                          .arg(thing["y"].toInt());
        return things;
    }

    static QVariantList tilesIn(const QJsonObject& level) { return level["tiles"].toArray().toVariantList(); }

    /// With an item whose name has a quote, a backslash, control characters and a byte that is not UTF-8.
    void writeOddLevel() const
    {
        writeFile(path("odd.legend"), "mazewright-legend: 1\nwall: #\nfloor: .\nstart: @\n"
                                      R"(item: \ "a\"]]\\n)"
                                      "\t1\x1B\xE9\"\n");
        writeFile(path("odd.txt"), "#####\n#@.\\#\n#####\n");
    }

private slots:
    void anObjectHasTheSizeTilesLegendAndThings()
    {
        writeFile(path("a.ber"), "111111\n1PC0E1\n111111\n");
        const QJsonObject level = cli("convert a.ber --format json-object").json();
        QCOMPARE(level["width"].toInt(), 6);
        QCOMPARE(level["height"].toInt(), 3);
        QCOMPARE(tilesIn(level).mid(6, 6), (QVariantList{1, 2, 4, 0, 3, 1}));
        QCOMPARE(thingsIn(level), (QStringList{"start player 1 1", "goal exit 4 1", "item coin 2 1"}));
        QVERIFY(level["legend"].toArray().contains(QJsonObject{
            {"tile", 4}, {"symbol", "C"}, {"role", "item"}, {"name", "coin"}, {"color", "#d99a00"}}));
        QCOMPARE(cli("convert a.ber -o a.json").status, 0);
        QCOMPARE(contentOf(path("a.json")), cli("convert a.ber --format json").out.toStdString());
    }

    void aNumberMeansTheSameInEveryLevelOfAGame()
    {
        writeFile(path("a.ber"), "111111\n1PX0E1\n111111\n");
        writeFile(path("b.ber"), "111111\n1PXCE1\n111111\n");
        const QJsonObject a = cli("convert a.ber --format json-object").json();
        const QJsonObject b = cli("convert b.ber --format json-object").json();
        QCOMPARE(a["legend"], b["legend"]);
        QCOMPARE(tilesIn(a).at(8), tilesIn(b).at(8));
        QCOMPARE(tilesIn(cli("convert b.ber --format json-object --symbols wall=9,coin=20").json()).mid(9, 3),
                 (QVariantList{20, 3, 9}));
    }

    void theVoidHasANumberOfItsOwn()
    {
        writeFile(path("a.xsb"), "  ####\n###. #\n#@ $ #\n######\n");
        QCOMPARE(tilesIn(cli("convert a.xsb --format json-object").json()).mid(0, 3),
                 (QVariantList{-1, -1, 1}));
    }

    void pelletsAndPortalsAreThings()
    {
        QCOMPARE(cli("export-game --style arcade --seed 1 --name p -o .").status, 0);
        const QStringList things = thingsIn(cli("convert p.txt --format json-object").json());
        QCOMPARE(things.filter("portal 1 ").size(), 2);
        QCOMPARE(things.filter("item power pellet").size(), 4);
    }

    void keysAndDoorsKeepTheirRoleAndName()
    {
        writeFile(path("d.legend"), "mazewright-legend: 2\nwall: #\nfloor: .\nstart: @\nkeys: spent\n"
                                    "key: a gold\ndoor: A gold\nkey: b\ndoor: B\nitem: k key\n");
        writeFile(path("d.txt"), "########\n#@aAbBk#\n########\n");
        QCOMPARE(cli("convert d.txt --from d.legend --tile-size 8 -o d.tmx").status, 0);
        QVERIFY(contentOf(path("d.tmx")).find(R"(name="gold" type="door")") != std::string::npos);
        for (const QString from : {"d.txt --from d.legend", "d.tmx"}) {
            const QJsonObject level = cli("convert " + from + " --format json-object").json();
            QVERIFY(level["keysAreSpent"].toBool());
            QCOMPARE(thingsIn(level).mid(1),
                     (QStringList{"key gold 2 1", "door gold 3 1", "key  4 1", "door  5 1", "item key 6 1"}));
        }
        QVERIFY(cli("convert d.tmx --format lua")
                    .out.contains(R"({role = "door", name = "gold", x = 4, y = 2})"));
    }

    void inAMapWithoutKeysADoorIsAnItem()
    {
        writeFile(path("d.legend"), "mazewright-legend: 1\nwall: #\nfloor: .\nitem: D door\n");
        writeFile(path("d.txt"), "####\n#.D#\n####\n");
        QCOMPARE(cli("convert d.txt --from d.legend -o d.tmx").status, 0);
        QVERIFY(contentOf(path("d.tmx")).find(R"(name="door" type="door")") != std::string::npos);
        QCOMPARE(thingsIn(cli("convert d.tmx --format json-object").json()), QStringList{"item door 2 1"});
    }

    void aLegendCanHaveATileSize()
    {
        writeFile(path("d.legend"), "mazewright-legend: 2\nwall: #\nfloor: .\ntile-size: 24\n");
        writeFile(path("d.txt"), "####\n#..#\n####\n");
        QVERIFY(cli("convert d.txt --from d.legend --format tmx").out.contains(R"(tilewidth="24")"));
        const Legend legend = readLegend(contentOf(path("d.legend")));
        QCOMPARE(readLegend(legendText(legend)).tileSize, 24);
    }

    void aNameStaysTextInJson()
    {
        writeOddLevel();
        QCOMPARE(thingsIn(cli("convert odd.txt --from odd.legend --format json-object").json()).value(1),
                 QString::fromUtf8("item a\"]]\\n\t1\x1B\uFFFD 3 1"));
    }

    void luaRequiresTheTable()
    {
        const QString lua = QStandardPaths::findExecutable("luajit");
        if (lua.isEmpty())
            QSKIP("This needs LuaJIT.");
        writeOddLevel();
        QCOMPARE(cli("convert odd.txt --from odd.legend -o odd.lua").err, "");
        writeFile(path("main.lua"),
                  "local level = require('odd')\nlocal item = level.things[2]\n"
                  "io.write(level.width, #level.tiles, level.tiles[item.y][item.x], item.name)");
        QCOMPARE(run(lua, {"main.lua"}).out, "534a\"]]\\n\t1\x1B\xE9");
    }

    static void aMapHasTilesOfItsSize_data()
    {
        QTest::addColumn<int>("size");
        for (const int size : {1, 7, 32, 512})
            QTest::addRow("%d", size) << size;
    }

    void aMapHasTilesOfItsSize()
    {
        QFETCH(const int, size);
        QCOMPARE(cli("convert a.maze -o usual.tmx").status, 0);
        QCOMPARE(cli(QString("convert a.maze --tile-size %1 -o a.tmx").arg(size)).err, "");
        const QString name = QString("mazewright-tiles-%1.png").arg(size);
        const QImage tiles(path(name));
        QCOMPARE(tiles.size(), QSize(2 * size, size));
        QCOMPARE(tiles.pixelColor(size - 1, size - 1), QColor(Qt::white));
        QCOMPARE(tiles.pixelColor(size, 0), QImage(path("mazewright-tiles.png")).pixelColor(16, 0));
        QVERIFY(QString::fromStdString(contentOf(path("a.tmx"))).contains(name));
        QVERIFY(cli("convert a.tmx --format tmx")
                    .out.contains(QByteArray::fromStdString(contentOf(path(name))).toBase64()));

        QCOMPARE(cli("convert a.tmx -o again.tmx").status, 0);
        QCOMPARE(contentOf(path("again.tmx")), contentOf(path("a.tmx")));
        QCOMPARE(cli("convert a.tmx --tile-size 16 -o again.tmx").status, 0);
        QCOMPARE(contentOf(path("again.tmx")), contentOf(path("usual.tmx")));
    }

    void onlyAMapTakesATileSize()
    {
        QVERIFY(cli("convert a.maze --tile-size 8 -o a.json").err.contains("only tmx does"));
        QVERIFY(cli("generate --tile-size 8 --format blocks").err.contains("only tmx does"));
        QVERIFY(cli("convert a.maze --tile-size 0 -o a.tmx").err.contains("from 1 to 512"));
    }
};

} // namespace mazewright::test

#include "engines_test.moc"
