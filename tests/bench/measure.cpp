#include "tests/bench/measure.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTextStream>

#include <sys/resource.h>

#include <ctime>

namespace mazewright::bench {
namespace {

// GNU time reports on the program alone, which getrusage() in this process cannot.
Usage runOnce(const QStringList& command)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start("time", QStringList{"-f", "\n%U %S %M"} + command);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(
            (command.join(' ') + " failed: " + process.readAllStandardError()).toStdString());
    const QList<QByteArray> figures = process.readAllStandardError().trimmed().split('\n').last().split(' ');
    return {figures.value(0).toDouble() + figures.value(1).toDouble(), figures.value(2).toDouble() / 1024,
            process.readAllStandardOutput()};
}

} // namespace

Usage runProgram(const QStringList& command)
{
    Usage best = runOnce(command);
    for (int run = 1; run < 3; ++run) {
        if (Usage usage = runOnce(command); usage.seconds < best.seconds)
            best = std::move(usage);
    }
    return best;
}

double cpuSeconds(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double wallMilliseconds(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024; // NOLINT(cppcoreguidelines-pro-type-union-access)
}

void printRow(const QString& work, const QString& ours, const QString& peer, const QString& goal)
{
    QTextStream(stdout) << "| " << QStringList{work, ours, peer, goal}.join(" | ") << " |\n";
}

} // namespace mazewright::bench
