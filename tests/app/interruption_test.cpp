#include "tests/app/program_fixture.h"
#include "ui/system/system.h"

#include <QDir>
#include <QProcess>

namespace mazewright::test {

class InterruptionTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<InterruptionTest>("interruption");

    [[nodiscard]] QStringList files() const { return QDir(path("")).entryList(QDir::Files | QDir::Hidden); }

private slots:
    void anInterruptedSaveLeavesTheOldFileAndNoOther()
    {
        if (thisSystem == System::Windows)
            QSKIP("Ctrl+C would reach every program of the console, this one too.");
        QCOMPARE(cli("generate --rows 300 --cols 300 --seed 1 -o a.maze").status, 0);
        writeFile(path("a.pdf"), "old");
        // A shell's background jobs, such as a test run, hand down that Ctrl+C is ignored.
        const QString launcher = "import os, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); "
                                 "os.execv(sys.argv[1], sys.argv[1:])";
        for (const char* request : {"-INT", "-TERM"}) {
            QProcess saving;
            saving.setWorkingDirectory(path(""));
            saving.start("python3", QStringList{"-c", launcher, programPath(), "book", "-o", "a.pdf"} +
                                        QStringList(20, "a.maze"));
            QTRY_VERIFY_WITH_TIMEOUT(files().join(' ').contains(".part"), 60'000);
            QCOMPARE(run("sh", {"-c", QString("kill %1 %2").arg(request).arg(saving.processId())}).status, 0);
            QVERIFY(saving.waitForFinished());
            QVERIFY(saving.exitStatus() == QProcess::CrashExit);
            QCOMPARE(files(), (QStringList{"a.maze", "a.pdf"}));
            QCOMPARE(contentOf(path("a.pdf")), "old");
        }
    }
};

} // namespace mazewright::test

#include "interruption_test.moc"
