#include "core/game/arcade.h"
#include "core/game/installation.h"
#include "tests/app/game_layouts.h"
#include "tests/app/program_fixture.h"
#include "ui/system/qt_text.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>

namespace mazewright::test {

/// Installing in a reader's copy of the game, and verdicts on the levels there.
class InstallTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<InstallTest>("install");

    [[nodiscard]] Result install(const QString& folder = "game") const
    {
        return cli("export-game --seed 1 --name new --install -o " + folder);
    }

    [[nodiscard]] QByteArray verdictOn(const QString& level) const
    {
        return cli("check --game " + level).out;
    }

    /// Without ".txt".
    void copyLevel(const QString& from, const QString& to) const
    {
        QDir().mkpath(QFileInfo(path(to)).path());
        for (const char* ending : {".txt", "_rotation.txt"})
            QVERIFY(QFile::copy(path(from + ending), path(to + ending)));
    }

    void edit(const QString& file, const QString& old, const QString& fresh) const
    {
        writeFile(path(file), toQt(contentOf(path(file))).replace(old, fresh).toStdString());
    }

    [[nodiscard]] QStringList newFiles() const
    {
        QStringList files;
        QDirIterator found(path(""), {"new*"}, QDir::Files, QDirIterator::Subdirectories);
        while (found.hasNext())
            files << QDir(path("")).relativeFilePath(found.next());
        files.sort();
        return files;
    }

private slots:
    static void levelsGoBesideTheGamesOwn_data() { addGameLayouts(); }

    void levelsGoBesideTheGamesOwn()
    {
        QFETCH(const GameLayout, layout);
        layOutGame(layout, path("game"));
        const QString level = QDir::cleanPath("game/" + layout.levels + "/new");
        QCOMPARE(install().status, 0);
        QCOMPARE(newFiles(), (QStringList{level + ".txt", level + "_rotation.txt"}));
        for (const QString& folder : {layout.code, layout.levels})
            QVERIFY(install("game/" + folder).out.contains("Nothing had to change"));
        QCOMPARE(verdictOn(level + ".txt"), "no problems\n");
        edit("game/" + layout.code + "/mazedata.py", "(11.5, 14)", "(11.5, 11)");
        QVERIFY(verdictOn(level + ".txt").contains("[class-stale]"));
    }

    void copiesOfALevelAreNotTheGames()
    {
        layOutGame({.levels = "assets/maze", .file = "'assets/maze/' + name"}, path("game"));
        for (const char* copy : {"game/mine", "game/a_backup/mine", "game/assets/maze/spare"}) {
            copyLevel("game/assets/maze/mine", copy);
            QVERIFY2(verdictOn(copy + QString(".txt")).contains("[class-missing]"), copy);
        }
        QCOMPARE(install().status, 0);
        QCOMPARE(newFiles().first(), "game/assets/maze/new.txt");
    }

    void aBackupOfTheCodeIsNotTheGame()
    {
        layOutGame({.code = "code", .levels = "levels", .script = "code/run.py", .file = "'levels/' + name"},
                   path("game"));
        QVERIFY(QDir().mkpath(path("game/backup")));
        for (const QString file : {"/mazedata.py", "/run.py"})
            QVERIFY(QFile::copy(path("game/code" + file), path("game/backup" + file)));
        QVERIFY(verdictOn("game/levels/mine.txt").contains("it is not known whether the game reads"));

        writeFile(path("game/play.py"), "import code.run\n");
        QCOMPARE(install().status, 0);
        QVERIFY(contentOf(path("game/code/mazedata.py")).find("LevelNew") != std::string::npos);
        QVERIFY(contentOf(path("game/backup/mazedata.py")).find("LevelNew") == std::string::npos);
    }

    void aGameNextDoorHasNoSay()
    {
        layOutGame({}, path("game"));
        edit("game/mazedata.py", "(11.5, 14)", "(11.5, 11)");
        for (const char* copy : {"mine", "levels/mine"}) {
            copyLevel("game/mine", copy);
            QCOMPARE(verdictOn(copy + QString(".txt")), "no problems\n");
        }
        QCOMPARE(install(".").status, 2);
    }

    void nothingIsInstalledWhereThePlaceIsNotKnown()
    {
        layOutGame({}, path("game"));
        QFile::remove(path("game/mine_rotation.txt"));
        QVERIFY(install().err.contains("where the game keeps its rotation files"));
        QFile::rename(path("game/mine.txt"), path("game/mine.level"));
        QVERIFY(install().err.contains("where the game keeps its levels"));
        edit("game/mazedata.py", "self.name = 'mine'", "self.file = 'mine.level'");
        QVERIFY(install().err.contains("no class in mazedata.py sets self.name"));
        QCOMPARE(newFiles(), QStringList());
    }

    void anOrderOfLevelsThatIsNotFollowedIsSaid()
    {
        layOutGame({}, path("game"));
        const std::string script = contentOf(path("game/run.py"));
        for (const char* line : {"data.mazedict[1] = Other\n", "self.mazedata.loadMaze(self.level % 2)\n"}) {
            writeFile(path("game/run.py"), line + script);
            QVERIFY2(install().err.contains("line 1 of run.py"), line);
            QVERIFY(verdictOn("game/new.txt").contains("[class-unlisted]"));
        }
    }

    void installsAtOnceAllArrive()
    {
        layOutGame({}, path("game"));
        std::array<QProcess, 8> programs;
        QStringList names;
        for (QProcess& program : programs) {
            names << "new" + QString::number(names.size());
            program.start(programPath(), {"export-game", "--seed", "1", "--name", names.last(), "--install",
                                          "-o", path("game")});
        }
        for (QProcess& program : programs) {
            QVERIFY(program.waitForFinished());
            QVERIFY(program.exitCode() == 0);
        }
        for (const QString& name : names)
            QCOMPARE(verdictOn("game/" + name + ".txt"), "no problems\n");
    }

    void anInstallThatIsOvertakenKeepsTheOthersWork()
    {
        layOutGame({}, path("game"));
        const GameFolder game = GameFolder::at(toPath(path("game")));
        const std::array levels{NamedLevel{"a", generateArcadeLevel(1)},
                                NamedLevel{"b", generateArcadeLevel(2)},
                                NamedLevel{"a", generateArcadeLevel(3)}};
        const auto planned = [&](std::size_t at) {
            return Installation(game, std::span(levels).subspan(at, 1));
        };
        const std::array installations{planned(0), planned(1), planned(2)};
        installations[0].write();
        installations[1].write();
        QVERIFY_THROWS_EXCEPTION(Error, installations[2].write());
        QVERIFY(isWrittenAlready(installations[0].files().front()));
        QCOMPARE(verdictOn("game/a.txt") + verdictOn("game/b.txt"), "no problems\nno problems\n");
    }
};

} // namespace mazewright::test

#include "install_test.moc"
