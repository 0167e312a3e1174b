#include "tests/support/suite.h"

#include "ui/system/system.h"

#include <QDir>
#include <QFile>

#include <map>

namespace mazewright::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const char* name, SuiteFactory make) noexcept
{
    return suites().emplace(name, std::move(make)).second;
}

int runSuites(QStringList arguments)
{
    // Without a console, Qt Test would report to Windows' debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    if (arguments.size() > 1) {
        const auto suite = suites().find(arguments.takeAt(1));
        if (suite == suites().end())
            qFatal("The first argument must name a suite.");
        return QTest::qExec(suite->second().get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        failures += QTest::qExec(make().get(), arguments);
    return failures;
}

QString fixturePath(const QString& name)
{
    return MAZEWRIGHT_SOURCE_DIR "/tests/fixtures/" + name;
}

std::string contentOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll().toStdString();
}

void writeFile(const QString& path, const std::string& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArray::fromStdString(content)) < 0)
        throw std::runtime_error("cannot write " + path.toStdString());
}

QString writeLauncher(const QString& path, const QString& program, const QString& modules)
{
    const bool isBatch = thisSystem == System::Windows;
    QString name = isBatch ? path + ".bat" : path;
    const QString script = isBatch ? "@set PATH=%3\r\n@set PYTHONPATH=%2\r\n@\"%1\" %*\r\n"
                                   : "#!/bin/sh\nPATH='%3' PYTHONPATH='%2' '%1' \"$@\"\n";
    writeFile(
        name,
        script.arg(QDir::toNativeSeparators(program), modules, qEnvironmentVariable("PATH")).toStdString());
    QFile::setPermissions(name, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return name;
}

} // namespace mazewright::test
