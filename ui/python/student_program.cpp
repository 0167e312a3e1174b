#include "ui/python/student_program.h"

#include "core/lesson/program_verdict.h"
#include "core/model/words.h"
#include "ui/python/python.h"
#include "ui/system/process_tree.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Ten times the picture of the largest maze. A loop that prints can make gigabytes.
constexpr qsizetype longestLog = 100'000;

Cell cellIn(const QJsonValue& pair)
{
    return {pair[0].toInt(), pair[1].toInt()};
}

SourceLine lineIn(const QJsonValue& line)
{
    return {line[u"file"].toString().toStdString(), line[u"number"].toInt(),
            line[u"text"].toString().toStdString()};
}

seen::Ended endingIn(const QJsonValue& event)
{
    using enum seen::Ending;
    const QString how = event[u"how"].toString();
    return {how == u"returned"    ? Returned
            : how == u"endless"   ? Endless
            : how == u"timed-out" ? TimedOut
            : how == u"unfit"     ? Unfit
                                  : Raised,
            event[u"detail"].toString().toStdString(),
            event[u"line"].isNull() ? std::nullopt : std::optional(lineIn(event[u"line"]))};
}

/// As resources/scripts/watch_student.py writes them.
std::vector<seen::Event> eventsIn(QIODevice& file)
{
    std::vector<seen::Event> events;
    while (!file.atEnd()) {
        const QJsonValue event = QJsonDocument::fromJson(file.readLine()).object();
        const QString kind = event[u"kind"].toString();
        const Cell room = cellIn(event[u"room"]);
        const SourceLine line = lineIn(event[u"line"]);
        if (kind == u"marked") {
            events.emplace_back(seen::Marked{room, event[u"visited"].toBool()});
        } else if (kind == u"looked") {
            seen::Looked looked{room, {}, line};
            for (const QJsonValue offer : event[u"offers"].toArray())
                looked.offers.push_back({cellIn(offer[u"room"]), lineIn(offer[u"line"])});
            events.emplace_back(std::move(looked));
        } else if (kind == u"connected") {
            seen::Connected connected{
                cellIn(event[u"first"]), cellIn(event[u"second"]), {}, lineIn(event[u"call"]), line};
            for (const QJsonValue door : event[u"doors"].toArray())
                connected.doors.push_back({cellIn(door[u"room"]),
                                           static_cast<Direction>(door[u"side"].toInt()),
                                           cellIn(door[u"to"])});
            events.emplace_back(std::move(connected));
        } else if (kind == u"pushed") {
            events.emplace_back(seen::Pushed{room, line});
        } else if (kind == u"popped") {
            events.emplace_back(seen::Popped{room, event[u"oldest"].toBool(), line});
        } else if (kind == u"ended") {
            events.emplace_back(endingIn(event));
        }
    }
    return events;
}

Python pythonFor(const StudentProgram& program, Progress progress)
{
    const bool isNamed = !program.python.isEmpty();
    const std::optional<Python> python =
        isNamed ? tryPython(program.python, {}, progress)
                : findPython(QFileInfo(program.path).absolutePath(), {}, progress);
    if (python)
        return *python;
    throw PythonMissing(
        isNamed ? concat(program.python.toStdString(), " is not Python 3.8 or later, or cannot be started")
                : "Python 3.8 or later was not found; install it from python.org or your system's packages");
}

StudentRun runOnce(const StudentProgram& program, const Python& python, std::uint64_t seed, Progress progress)
{
    QTemporaryFile eventFile;
    if (!eventFile.open())
        throw Error("cannot make a temporary file: " + eventFile.errorString().toStdString());
    const QFileInfo file(program.path);
    ProcessTree process;
    process.setWorkingDirectory(file.absolutePath());
    process.setProcessChannelMode(QProcess::MergedChannels);
    startScript(process, python.program, u"watch_student.py"_s,
                {file.absoluteFilePath(), eventFile.fileName(), QString::number(program.size.rows),
                 QString::number(program.size.cols), QString::number(seed),
                 QString::number(program.timeLimit.count())},
                {u"-X"_s, u"utf8"_s});
    if (!process.waitForStarted())
        throw PythonMissing(concat(python.program.toStdString(),
                                   " cannot be started: ", process.errorString().toStdString()));

    // The script keeps the time itself, and names the line. This is for when it gets no turn to.
    const QDeadlineTimer deadline(program.timeLimit + 3s);
    QByteArray log;
    bool hasEnded = false;
    while (!hasEnded && !deadline.hasExpired()) {
        progress.checkCancelled();
        hasEnded = process.waitForFinished(20) || process.state() == QProcess::NotRunning;
        log += process.readAll().left(longestLog - log.size());
    }

    std::vector<seen::Event> events = eventsIn(eventFile);
    events.emplace_back(hasEnded
                            ? seen::Ended{seen::Ending::Raised, concat("exit status ", process.exitCode())}
                            : seen::Ended{seen::Ending::TimedOut, concat(program.timeLimit.count())});
    if (log.size() == longestLog)
        log += "\n" + QCoreApplication::translate("student", "[The rest is left out.]").toUtf8();
    return {verifyProgram(program.size, events), seed, program.size, 1,
            QString::fromUtf8(log.replace("\r\n", "\n"))};
}

} // namespace

StudentRun runStudentProgram(const StudentProgram& program, Progress progress)
{
    const QFileInfo file(program.path);
    if (file.isDir())
        throw Error(concat(program.path.toStdString(), " is a folder; name the Maze.py in it"));
    if (!file.isFile() || !file.isReadable())
        throw Error(concat("cannot read ", program.path.toStdString()));
    if (std::max(program.size.rows, program.size.cols) > StudentProgram::longestSide)
        throw Error(concat("a program is run on at most ", StudentProgram::longestSide, " rooms a side"));
    const Python python = pythonFor(program, progress);

    // In a small maze a mistake can go unnoticed by luck.
    constexpr std::int64_t roomsToTry = 500;
    constexpr std::int64_t mostRuns = 5;
    const int runs =
        program.seed ? 1 : static_cast<int>(std::min(roomsToTry / program.size.area(), mostRuns));
    StudentRun first = runOnce(program, python, program.seed.value_or(1), progress);
    std::vector<Verdict> verdicts{first.verdict};
    while (first.verdict.isBacktracker() && first.runs < runs) {
        progress.report(first.runs++, runs);
        // A square hides rows and columns that are mixed up.
        StudentProgram varied = program;
        varied.size.cols += static_cast<int>(first.runs == runs && program.size.rows == program.size.cols);
        StudentRun next = runOnce(varied, python, static_cast<std::uint64_t>(first.runs), progress);
        next.runs = first.runs;
        if (!next.verdict.isBacktracker())
            return next;
        if (next.size == first.size)
            verdicts.push_back(std::move(next.verdict));
    }
    if (first.verdict.isBacktracker())
        first.verdict = verdictOnAll(verdicts);
    return first;
}

} // namespace mazewright
