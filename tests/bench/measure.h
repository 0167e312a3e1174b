#pragma once

#include <QStringList>

#include <functional>

namespace mazewright::bench {

struct Usage {
    double seconds = 0; ///< Of CPU time.
    double megabytes = 0;
    QString output;
};

/// The best of three runs of a program. Throws if it fails.
Usage runProgram(const QStringList& command);

double cpuSeconds(const std::function<void()>& work);
double wallMilliseconds(const std::function<void()>& work);
/// Of this process so far.
double peakMegabytes();

/// The parts that need a window, each run as a process of its own. They print rows of the table.
void measureEditing(const QString& file);
void measureLevel(const QString& file);
void measureGrid(const QString& grid);
/// `book` is a .mazes file.
void measureHolds(const QString& book);
void measureWatching(int rows);
void showFirstFrame();

void printRow(const QString& work, const QString& ours, const QString& peer, const QString& goal);

} // namespace mazewright::bench
