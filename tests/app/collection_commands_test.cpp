#include "tests/app/program_fixture.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QThread>

namespace mazewright::test {

class CollectionCommandsTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<CollectionCommandsTest>("collection_commands");

    [[nodiscard]] QStringList membersOf(const QString& collection) const
    {
        return cli("info --json " + collection).json()["files"].toVariant().toStringList();
    }

private slots:
    static void aBookSuitsItsReadersAndRisesEvenly_data()
    {
        QTest::addColumn<int>("fewestRooms");
        QTest::addColumn<int>("mostRooms");
        QTest::newRow("4-6") << 25 << 80;
        QTest::newRow("7-9") << 80 << 250;
        QTest::newRow("10-12") << 250 << 700;
        QTest::newRow("adult") << 700 << 2500;
    }

    void aBookSuitsItsReadersAndRisesEvenly()
    {
        QFETCH(const int, fewestRooms);
        QFETCH(const int, mostRooms);
        QCOMPARE(cli(QString("book --ages %1 --count 18 --paper letter --title T --seed 2 -o b.mazes")
                         .arg(QTest::currentDataTag()))
                     .status,
                 0);
        const QStringList members = membersOf("b.mazes");
        QCOMPARE(members.size(), 18);
        QSet<QString> grids;
        QSet<bool> startsAtTop;
        int before = 0;
        for (const QString& member : members) {
            const QJsonObject facts = cli("info --json " + member).json();
            const int effort = facts["effort"].toInt();
            QVERIFY2(facts["rooms"].toInt() >= fewestRooms && facts["rooms"].toInt() <= mostRooms,
                     qPrintable(member));
            QVERIFY2(before == 0 || (effort >= before && 2 * effort <= 3 * before), qPrintable(member));
            before = effort;
            grids << facts["grid"].toString();
            startsAtTop << (facts["start"][0].toInt() == 0);
        }
        QVERIFY(grids.size() >= 3 && startsAtTop.size() == 2);
        const Result printed = cli("book b.mazes -o b.pdf --cover c.pdf");
        QCOMPARE(printed.err, "");
        QVERIFY(printed.status == 0 && QFile::exists(path("c.pdf")));
    }

    void thePrintersRulesNameThePage()
    {
        QCOMPARE(cli("generate --rows 30 --cols 30 --seed 1 -o fine.maze").status, 0);
        const QByteArray told = cli("book fine.maze --ages 4-6 --paper a5 -o b.pdf").err;
        for (const char* rule : {"at least 24 pages", "usual sizes", "page 3: a corridor is only"})
            QVERIFY2(told.contains(rule), told);
        // A plain book is not meant for a printer's shop.
        QCOMPARE(cli("book fine.maze --paper a5 -o b.pdf").err, "");
    }

    void aMissingMemberIsNamedAndNoBookIsWrittenWithoutIt()
    {
        QCOMPARE(cli("book --count 3 --seed 1 -o b.mazes").status, 0);
        QVERIFY(QFile::remove(path("b-files/maze-02.maze")));
        QCOMPARE(membersOf("b.mazes").size(), 3);
        const Result checked = cli("check b.mazes --json");
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.json()["problems"][0]["file"].toString(), "b-files/maze-02.maze");
        const Result printed = cli("book b.mazes -o b.pdf");
        QVERIFY(printed.status == 2 && printed.err.contains("maze-02.maze is missing") &&
                !QFile::exists(path("b.pdf")));
    }

    void aSingleMazeCanHavePictures()
    {
        writeFile(path("own.svg"), "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                   "<rect width='9' height='9' fill='#123456'/></svg>");
        QCOMPARE(cli("render a.maze --entrances --theme mouse --goal-picture own.svg -o a.svg").status, 0);
        QVERIFY(contentOf(path("a.svg")).find("#123456") != std::string::npos);
        writeFile(path("own.svg"), "no picture");
        const Result refused = cli("render a.maze --goal-picture own.svg -o b.pdf");
        QVERIFY(refused.status == 2 && refused.err.contains("own.svg"));
    }

    void aKillDuringASaveLosesNoMember()
    {
        const QString make = "generate --count 25 --rows 9 --cols 9 --format dungeon -o s.mazes --seed ";
        QCOMPARE(cli(make + "0").status, 0);
        const QDir own(path("s-files"));
        const auto countFiles = [&own] { return own.entryList({"*"}, QDir::Files | QDir::Hidden).size(); };
        int kills = 0;
        for (int round = 1; round <= 12; ++round) {
            const qsizetype moment = countFiles() + qsizetype{2} * round;
            QProcess saving;
            saving.setWorkingDirectory(path(""));
            saving.start(programPath(), (make + QString::number(round)).split(' '));
            while (countFiles() < moment && !saving.waitForFinished(0) &&
                   saving.state() != QProcess::NotRunning)
                QThread::yieldCurrentThread();
            saving.kill();
            saving.waitForFinished();
            kills += static_cast<int>(saving.exitStatus() == QProcess::CrashExit);
            QCOMPARE(membersOf("s.mazes").size(), 25);
            QCOMPARE(cli("check s.mazes").status, 0);
        }
        QVERIFY(kills > 0);
    }

    void aSetTellsOnceWhatFellShortInItsLevels()
    {
        const Result made = cli("generate --seed 1 --rows 5 --cols 5 --halls 9 --count 2 -o halls.mazes");
        QVERIFY2(made.status == 0 && made.err.contains("room for only"), made.err);
    }
};

} // namespace mazewright::test

#include "collection_commands_test.moc"
