#include "core/game/arcade.h"
#include "tests/ui/window_fixture.h"
#include "ui/python/python.h"
#include "ui/system/game_command.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>

namespace mazewright::test {

class OwnGameTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<OwnGameTest>("own_game");

    static constexpr auto coins = "1111111\n1PC00E1\n1000001\n1111111\n";

    static QString python()
    {
        static const QString program = '"' + findPython({}).value().program + '"';
        return program;
    }

    /// The game notes its arguments, and the level that the last one names.
    void openBesideGame(const QString& name)
    {
        writeFile(path("game.py"), "import os, sys\n"
                                   "told = '|'.join(sys.argv[1:] + [open(sys.argv[-1]).read()])\n"
                                   "open('draft', 'w', newline='').write(told)\n"
                                   "os.replace('draft', 'played')\n");
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), coins);
        openFile(path(name));
    }

    [[nodiscard]] QString played() const
    {
        // Windows refuses to open it while the game replaces it.
        QFile file(path("played"));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static Reply typing(const QString& arguments)
    {
        return [arguments](QWidget& dialog) {
            auto* line = dialog.findChild<QLineEdit*>("command");
            line->selectAll();
            QTest::keyClicks(line, python() + ' ' + arguments);
            QTest::keyClick(line, Qt::Key_Return);
            QVERIFY(!dialog.isVisible());
        };
    }

    static Reply exportingAs(const char* format, int tileSize = 16)
    {
        return [=](QWidget& dialog) {
            auto* formats = dialog.findChild<QComboBox*>("format");
            formats->setCurrentIndex(formats->findData(format));
            dialog.findChild<QSpinBox*>("tileSize")->setValue(tileSize);
            press(dialog, "Export…");
        };
    }

    void pressInHint(const QString& button)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        press(editor().hintBar(), button);
    }

    void wallUp(int row, int col)
    {
        keys("W");
        click(room(row, col));
    }

private slots:
    void asksOnceForAFolderAndSavesFirst()
    {
        openBesideGame("maps/one.ber");
        expect({typing("game.py --level {file}")});
        keys("F9");
        QVERIFY(hint().contains("game.py --level maps/one.ber"));
        QTRY_COMPARE(played(), QString("--level|maps/one.ber|") + coins);
        QTRY_VERIFY(hint().contains("has ended"));

        openBesideGame("maps/two.ber");
        wallUp(2, 3);
        keys("F9");
        QTRY_COMPARE(played(), "--level|maps/two.ber|1111111\n1PC00E1\n1001001\n1111111\n");

        openBesideGame("downloads/three.ber");
        expect({pressing("Cancel")});
        keys("F9");
        QVERIFY(!hint().contains("Running"));
    }

    static void aNameIsOneHarmlessArgument_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("argument");
        QTest::newRow("command") << "a; rm x.ber" << "a; rm x.ber";
        QTest::newRow("option") << "-x.ber" << "./-x.ber";
        QTest::newRow("placeholder") << "{file}.ber" << "./{file}.ber";
        QTest::newRow("variables") << "a $(b) %1 'c'.ber" << "a $(b) %1 'c'.ber";
    }

    void aNameIsOneHarmlessArgument()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, argument);
        openBesideGame(name);
        expect({typing("game.py {file}")});
        keys("F9");
        QTRY_COMPARE(played(), argument + '|' + coins);
    }

    void noNameGoesThroughAShell()
    {
        const auto objection = [this](const QString& line, const QString& name, System system) {
            return GameCommand{line, path("")}.objectionTo(path(name), system);
        };
        for (const char* line :
             {"play.BAT {file}", "cmd /c game {file}", R"(sh -c "./game {file}")", "pwsh.exe game {file}"}) {
            for (const char* name : {"a&calc.txt", "%PATH%.txt", "a;b.txt", "a\nb.txt"})
                QVERIFY2(objection(line, name, System::Windows).contains("let a shell read"), line);
            QVERIFY2(!objection(line, "höhle_1.txt", System::Windows).contains("shell"), line);
        }
        QVERIFY(!objection("play.bat {file}", "my level.txt", System::Windows).contains("shell"));
        QCOMPARE(objection(python() + " game.py --map={file}", "a&b.txt", System::Windows), "");
        QVERIFY(objection("make && ./game {file}", "a.txt", System::Linux).contains("in a script"));
        QVERIFY(objection("./{file}", "a.txt", System::Linux).contains("begin with a program"));
        QVERIFY(objection("no-such-game {file}", "a.txt", System::Linux).contains("No program called"));
    }

    void theExportIsRepeatedAndPlayed()
    {
        openBesideGame("one.ber");
        expect({exportingAs("lua"), naming(path("one.lua")), typing("game.py {file}")});
        keys("Ctrl+Shift+E, F9");
        QTRY_VERIFY(played().contains("{1, 0, 0, 0, 0, 0, 1}"));
        wallUp(2, 3);
        keys("F9");
        QTRY_VERIFY(played().startsWith("one.lua|") && played().contains("{1, 0, 0, 1, 0, 0, 1}"));
        QVERIFY(!editor().hasUnsavedWork());

        openBesideGame("two.ber");
        expect({exportingAs("lua"), naming(path("two.lua"))});
        keys("F9");
        QTRY_VERIFY(played().startsWith("two.lua|"));
    }

    void aMazeIsExportedFirst()
    {
        openBesideGame("one.ber");
        show(Maze(3, 3));
        expect({exportingAs("json-object"), naming(path("m.json")), typing("game.py {file}")});
        keys("F9");
        QTRY_VERIFY(played().startsWith("m.json|{"));
    }

    void theTileSizeIsRememberedWithTheExport()
    {
        openBesideGame("one.ber");
        expect({exportingAs("tmx", 48), naming(path("one.tmx"))});
        keys("Ctrl+Shift+E, Ctrl+W");
        openFile(path("one.ber"));
        wallUp(2, 3);
        keys("Ctrl+E");
        const QString map = QString::fromStdString(contentOf(path("one.tmx")));
        QVERIFY(map.contains(R"(tilewidth="48")") && map.contains("2,1,1,2,1,1,2"));
    }

    void theCommandCanBeChanged()
    {
        openBesideGame("one.ber");
        expect({typing("game.py {file}"), typing("game.py b {file}"), typing("game.py c {file}")});
        keys("F9, Shift+F9");
        QTRY_VERIFY(played().startsWith("b|") && hint().contains("has ended"));
        pressInHint("Change Command…");
        QTRY_VERIFY(played().startsWith("c|"));

        show(generateArcadeLevel(1));
        keys("Shift+F9");
        QVERIFY(hint().contains("needs no command"));
    }

    void aSecondGameReplacesTheFirst()
    {
        // Each holds a database locked while it runs, which the next can take only once it is gone.
        openBesideGame("one.ber");
        writeFile(path("game.py"), "import sqlite3, time\n"
                                   "lock = sqlite3.connect('lock', timeout=60)\n"
                                   "lock.execute('begin exclusive')\n"
                                   "with open('played', 'a') as file: file.write('x')\n"
                                   "time.sleep(600)\n");
        expect({typing("game.py")});
        keys("F9");
        QTRY_COMPARE(played(), "x");
        keys("F9");
        QTRY_COMPARE(played(), "xx");
        QVERIFY(hint().startsWith("Running"));
    }

    static void aFailureIsTold_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("told");
        QTest::addColumn<QString>("detail");
        QTest::newRow("traceback") << "print('hello')\n{}['wall']"
                                   << "stopped in game.py, line 2: KeyError: 'wall'." << "hello";
        QTest::newRow("complaint") << R"(print('Error\n\033[31mNo exit\033[0m'); exit(3))"
                                   << "exit status 3: No exit." << "Error";
        QTest::newRow("lua") << R"(exit('a.lua:3: nil\nstack traceback:\n\t[C]: in ?'))" << ": a.lua:3: nil."
                             << "[C]";
        QTest::newRow("flood") << "exit('x' * 20_000_000)" << "xxx… " << "It printed 20 MB";
        if (thisSystem != System::Windows)
            QTest::newRow("crash")
                << "import os, resource\nresource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
                   "os.kill(os.getpid(), 11)"
                << "crashed with a segmentation fault." << "game.py one.ber";
    }

    void aFailureIsTold()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, told);
        QFETCH(const QString, detail);
        openBesideGame("one.ber");
        writeFile(path("game.py"), script.toStdString());
        expect({typing("game.py {file}"), pressing("OK", detail)});
        keys("F9");
        QTRY_VERIFY2_WITH_TIMEOUT(hint().contains(told), qPrintable(hint()), 60'000);
        QCOMPARE_LT(hint().size(), 400);
        pressInHint("Details…");
        QTRY_VERIFY(hint().startsWith("F9 runs"));
    }

    void aProgramThatHasGoneIsTold()
    {
        openBesideGame("one.ber");
        const QString launcher = writeLauncher(path("play"), findPython({}).value().program);
        expect({[](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("command"), "./play game.py {file}");
            press(dialog, "Play");
        }});
        keys("F9");
        QTRY_VERIFY(hint().contains("has ended"));
        QFile::remove(launcher);
        keys("F9");
        QVERIFY2(hint().contains("There is no ./play in"), qPrintable(hint()));
    }

    void aPythonGameMayPrintAnyLetter()
    {
        openBesideGame("one.ber");
        writeFile(path("game.py"), "print('█')\nraise KeyError('clés')\n");
        expect({typing("game.py {file}")});
        keys("F9");
        QTRY_VERIFY_WITH_TIMEOUT(hint().contains("game.py, line 2: KeyError: 'clés'"), 30'000);
    }

    static void pythonIsFoundByTheNameThatTheManualGives()
    {
        QVERIFY(!GameCommand{"python3 game.py {file}"}.program().isEmpty());
    }
};

} // namespace mazewright::test

#include "own_game_test.moc"
