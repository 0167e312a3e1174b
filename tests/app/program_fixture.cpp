#include "tests/app/program_fixture.h"

#include <QDir>
#include <QProcess>

namespace mazewright::test {

void ProgramFixture::init()
{
    folder_.emplace();
    QCOMPARE(cli("generate --rows 4 --cols 5 --seed 1 -o a.maze").status, 0);
}

QString ProgramFixture::programPath()
{
    return QCoreApplication::applicationDirPath() + "/mazewright-cli";
}

ProgramFixture::Result ProgramFixture::run(const QString& program, const QStringList& arguments,
                                           const QByteArray& input) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QCoreApplication::applicationDirPath() + QDir::listSeparator() +
                                   environment.value("PATH"));
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path(""));
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(120'000);
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

ProgramFixture::Result ProgramFixture::cli(const QString& arguments) const
{
    Result result;
    for (const QString& stage : arguments.split(" | mazewright-cli "))
        result = run(programPath(), QProcess::splitCommand(stage), result.out);
    return result;
}

} // namespace mazewright::test
