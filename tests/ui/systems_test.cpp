#include "core/game/arcade.h"
#include "tests/ui/window_fixture.h"
#include "ui/python/python.h"
#include "ui/python/student_program.h"
#include "ui/system/folders.h"
#include "ui/system/qt_text.h"
#include "ui/system/shortcuts.h"

#include <QAccessible>
#include <QFileOpenEvent>
#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>
#include <QTextBrowser>
#include <QTranslator>

#include <future>

namespace mazewright::test {

/// The program behaves as one of Windows, or of macOS. Most of that can be tested on any system.
class SystemsTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<SystemsTest>("systems");

    /// Qt names keys through its translations, so this stands in for a system whose key is no "Ctrl".
    struct OtherKeyNames : QTranslator {
        [[nodiscard]] bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* text, const char* /*comment*/,
                          int /*count*/) const override
        {
            return qstrcmp(context, "QShortcut") == 0 && qstrcmp(text, "Ctrl") == 0 ? "Cmd" : QString();
        }
    };

    [[nodiscard]] OutputFile fileSaying(const QString& name, const std::string& text) const
    {
        return {toPath(path(name)), [text](std::ostream& out) { out << text; }};
    }

    static QString heardFrom(QWidget& widget)
    {
        return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
    }

private slots:
    void aFileFromTheFinderIsOpened()
    {
        Maze(3, 4).writeToFile(toPath(path("Zoë.maze")));
        QFileOpenEvent event(path("Zoë.maze"));
        QCoreApplication::sendEvent(qApp, &event);
        waitForJobs();
        QVERIFY(maze() == Maze(3, 4));
        QVERIFY(editor().document().name() == "Zoë.maze");
    }

    void noKeyIsOneThatMacOsKeeps()
    {
        const QList<QKeySequence> kept{{"F11"},    {"Ctrl+F5"},    {"Ctrl+Alt+F5"}, {"Ctrl+H"},
                                       {"Ctrl+M"}, {"Ctrl+Space"}, {"Ctrl+Tab"},    {"Ctrl+Shift+Q"}};
        QList<QKeySequence> ours{shortcut::present(System::MacOS), shortcut::chooseUnaided(System::MacOS),
                                 shortcut::nextTab(System::MacOS)};
        for (const QAction* action : window().findChildren<QAction*>()) {
            if (!QStringList{"present", "test-yourself", "next-tab"}.contains(action->objectName()))
                ours << action->shortcuts();
        }
        for (const QKeySequence& key : ours)
            QVERIFY2(!kept.contains(key), qPrintable(key.toString()));
        QVERIFY(ours.count(ours[0]) == 1);
        QVERIFY(ours.count(ours[1]) == 1);
    }

    void hintsNameKeysAsTheSystemDoes()
    {
        OtherKeyNames names;
        QCoreApplication::installTranslator(&names);
        QStringList said;
        for (const char* tool : {"P", "L"}) {
            keys(tool);
            said << hint();
        }
        expect({pressing("Export…"), naming(path("level"))});
        keys("Ctrl+Shift+E");
        said << hint();
        choose("shortcuts");
        said << part<QWidget>("help").findChild<QTextBrowser*>()->toPlainText();
        for (const QString& text : said)
            QVERIFY2(!text.contains("Ctrl") && (text.contains("Cmd+") || text.contains("⌘")),
                     qPrintable(text));
    }

    void aScreenReaderHearsWhatEveryLabelSays()
    {
        show(generateArcadeLevel(1));
        QCOMPARE(heardFrom(*editor().hintBar().findChild<QLabel*>()), hint());
        QCOMPARE_GT(heardFrom(*part<QWidget>("game-dock").findChild<QLabel*>("figure")).toInt(), 30);
        for (const QLabel* label : window().findChildren<QLabel*>())
            QCOMPARE(label->accessibleName(), QString());
    }

    static void dialogsNeverBeginInTheProgramsFolder()
    {
        QCOMPARE(startingFolder(), QDir::currentPath());
        for (const QString& folder : {QCoreApplication::applicationDirPath(), QDir::rootPath()}) {
            QDir::setCurrent(folder);
            QCOMPARE(startingFolder(), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        }
    }

    void aSuggestedNameSuitsEverySystem()
    {
        tabs().add(Maze(2, 2), "AC/DC: who?");
        expect({[](QWidget& dialog) {
            QCOMPARE(dialog.findChild<QLineEdit*>("fileNameEdit")->text(), "ac-dc--who-.maze");
            dialog.close();
        }});
        keys("Ctrl+S");
    }

    void aFileThatIsOpenForAMomentIsReplaced()
    {
        writeFile(path("Zoë"), "old");
        QFile held(path("Zoë"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        auto saving = std::async(std::launch::async, [this] { saveFiles({fileSaying("Zoë", "new")}); });
        saving.wait_for(std::chrono::milliseconds(100));
        held.close();
        saving.get();
        QCOMPARE(contentOf(path("Zoë")), "new");
    }

    void aFileThatIsKeptOpenStopsTheWholeSave()
    {
        if (thisSystem != System::Windows)
            QSKIP("Only Windows refuses to replace a file that is open.");
        saveFiles({fileSaying("a", "old"), fileSaying("b", "old")});
        QFile held(path("b"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        try {
            saveFiles({fileSaying("a", "new"), fileSaying("b", "new")});
            QFAIL("It was replaced.");
        } catch (const Error& error) {
            QVERIFY2(QByteArray(error.what()).contains("b: it is open in another program"), error.what());
        }
        QCOMPARE(contentOf(path("a")) + contentOf(path("b")), "oldold");
        QCOMPARE(QDir(path("")).entryList(QDir::Files | QDir::Hidden), (QStringList{"a", "b"}));
    }

    void pythonsAreTriedUntilOneWorks()
    {
        const QString real = findPython({}).value().program;
        for (const char* folder : {"shop", "bare", "full"})
            QVERIFY(QDir().mkpath(path(folder)));
        writeFile(path("only_here.py"), "");
        writeLauncher(path("shop/python3"), path("missing"));
        writeLauncher(path("bare/python3"), real);
        const QString full = writeLauncher(path("full/python"), real, path(""));
        const auto restore = qScopeGuard([searched = qgetenv("PATH")] { qputenv("PATH", searched); });
        qputenv(
            "PATH",
            QStringList{path("shop"), path("bare"), path("full")}.join(QDir::listSeparator()).toLocal8Bit());

        QVERIFY(QFileInfo(findPython({}, {"only_here"}).value().program) == QFileInfo(full));
        QCOMPARE(findPython({}, {"json", "nowhere"}).value().lacking, QStringList{"nowhere"});
    }

    void theAdviceInstallsAPygameThatHasAWheel()
    {
        const auto adviceFor = [this](int minor, const QString& platform) {
            return Python{path("My Python/python"), {3, minor}, platform, {"pygame", "numpy"}}
                .installCommand();
        };
        QVERIFY(adviceFor(13, "win-amd64").endsWith("python\" -m pip install pygame numpy"));
        QVERIFY(adviceFor(14, "win-amd64").endsWith("install pygame-ce numpy"));
        QVERIFY(adviceFor(13, "win-arm64").endsWith("install pygame-ce numpy"));
    }

    void whatAStudentsProgramStartsEndsWithIt()
    {
        writeFile(path("beat.py"), "import time\n"
                                   "for _ in range(3000):\n"
                                   "    with open('beats', 'a') as beats: beats.write('.')\n"
                                   "    time.sleep(0.02)\n");
        writeFile(path("Maze.py"), "import os, subprocess, sys\n"
                                   "subprocess.Popen([sys.executable, 'beat.py'], start_new_session=True)\n"
                                   "while not os.path.exists('beats'): pass\n");
        markProgram(path("Maze.py"), pythonFor({}, {}), {.seed = 1});
        const auto hasStopped = [this] {
            const std::string before = contentOf(path("beats"));
            QTest::qWait(500);
            return contentOf(path("beats")) == before;
        };
        QVERIFY(hasStopped() || hasStopped());
    }
};

} // namespace mazewright::test

#include "systems_test.moc"
