#include "tests/app/program_fixture.h"

#include <QJsonArray>

namespace mazewright::test {

class DungeonCommandsTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<DungeonCommandsTest>("dungeon_commands");

private slots:
    void oneLineGivesAValidSoLongMap()
    {
        QCOMPARE(cli("generate --rows 6 --cols 9 --seed 2 --start 2,2 --goal 5,0 --scatter coin=10,enemy=3 "
                     "-o m.ber")
                     .status,
                 0);
        const QJsonObject facts = cli("info m.ber --json").json();
        QCOMPARE(facts["items"].toObject(), QJsonObject({{"coin", 10}, {"enemy", 3}}));
        QCOMPARE(facts["start"].toArray(), QJsonArray({5, 5}));
        // The coins and the exit can be reached even if an enemy is as good as a wall.
        std::string map = contentOf(path("m.ber"));
        std::ranges::replace(map, 'X', '1');
        writeFile(path("walled.ber"), map);
        const Result walled = cli("check walled.ber");
        QVERIFY(walled.status == 0 && !walled.out.contains("item-unreachable"));
    }

    void theSameSeedGivesTheSameDungeon()
    {
        const QString line = "generate --rows 9 --cols 9 --halls 2 --braid 0.5 --keys 2 --scatter coin=3 "
                             "--format dungeon --seed 7";
        QCOMPARE(cli(line + " -o d.txt").status, 0);
        QCOMPARE(cli(line).out.toStdString(), contentOf(path("d.txt")));
        QCOMPARE(cli("check d.txt --strict").status, 0);
        QCOMPARE(
            cli("convert d.txt --keys 1 --seed 1 | mazewright-cli info - --json").json()["items"].toObject(),
            QJsonObject({{"coin", 3}, {"gold key", 1}, {"gold door", 1}}));
    }

    void whatCannotBePlacedIsRefused()
    {
        for (const auto& [options, reason] :
             {std::pair("--keys 1 --format so-long", "has no key"),
              std::pair("--keys 1 --format maze", "holds no keys"),
              std::pair("--scatter gem=1", "it has coin, enemy, potion"),
              std::pair("--scatter coin", "gives no number"), std::pair("--scatter coin=99", "room for only"),
              std::pair("--keys 8", "no room for 8 keys"), std::pair("--start 1,1", "would both be at"),
              std::pair("--goal 2,0", "outside the grid")}) {
            const Result result = cli(QString("generate --rows 2 --cols 2 ") + options);
            QVERIFY2(result.status == 2 && result.out.isEmpty() && result.err.contains(reason), result.err);
        }
    }

    void solveAndCheckObeyTheDoorsOfALegend()
    {
        writeFile(path("vault.legend"), contentOf(fixturePath("versions/2.legend")));
        writeFile(path("level.txt"), "#########\n#.Lks@L>#\n#########\n");
        QVERIFY(cli("info level.txt").err.contains("vault.legend has all its symbols"));
        QCOMPARE(cli("solve level.txt --from vault.legend --json --algorithm dfs").json()["length"].toInt(),
                 4);
        const QJsonObject stuck =
            cli("check level.txt --from vault.legend --json").json()["problems"].toArray().at(0).toObject();
        QCOMPARE(stuck["code"].toString(), "can-get-stuck");
        QCOMPARE(stuck["path"].toArray().last().toArray(), QJsonArray({1, 2}));
        QCOMPARE(cli("solve level.txt --from vault.legend --start 1,1").status, 1);
    }
};

} // namespace mazewright::test

#include "dungeon_commands_test.moc"
