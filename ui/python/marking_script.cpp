#include "ui/python/marking_script.h"

#include "core/model/words.h"
#include "ui/python/python.h"
#include "ui/system/process_tree.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <set>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Ten times the picture of the largest maze. A loop that prints can make gigabytes.
constexpr qsizetype longestOutput = 100'000;

Cell cellIn(const QJsonValue& pair)
{
    return {pair[0].toInt(), pair[1].toInt()};
}

/// Nothing if a door leads one way only.
std::optional<Maze> mazeIn(const QJsonArray& doors, Size size)
{
    std::set<std::pair<Cell, Cell>> ways;
    for (const QJsonValue door : doors)
        ways.emplace(cellIn(door[0]), cellIn(door[1]));
    Maze maze(size.rows, size.cols);
    for (const auto& [from, to] : ways) {
        if (!ways.contains({to, from}))
            return std::nullopt;
        maze.connectRooms(from, to);
    }
    return maze;
}

seen::Ending endingNamed(const QString& how)
{
    using enum seen::Ending;
    static const std::map<QString, seen::Ending> endings{{u"returned"_s, Returned},
                                                         {u"unable"_s, Unable},
                                                         {u"endless"_s, Endless},
                                                         {u"timed-out"_s, TimedOut},
                                                         {u"slow"_s, Slow}};
    return endings.contains(how) ? endings.at(how) : Raised;
}

/// Takes the script's lines in turn.
class ReportReader {
public:
    void take(const QJsonValue& event)
    {
        const QString kind = event[u"kind"].toString();
        if (kind == u"source") {
            SourceFile& file = result_.files[event[u"file"].toString().toStdString()];
            file.name = QFileInfo(event[u"file"].toString()).fileName().toStdString();
            for (const QString& line : event[u"text"].toString().split(u'\n'))
                file.lines.push_back(line.toStdString());
        } else if (kind == u"trying") {
            trying_ = event[u"name"].toString().toStdString();
        } else if (kind == u"check") {
            takeCheck(event);
        } else if (kind == u"usable") {
            result_.isUsable = true;
        } else if (kind == u"done") {
            isDone_ = true;
        } else if (kind == u"run") {
            trying_.reset();
            result_.runs.push_back({event[u"seed"].toString().toULongLong(),
                                    {{event[u"rows"].toInt(), event[u"cols"].toInt()}}});
        } else if (!result_.runs.empty()) {
            takeOfRun(result_.runs.back(), kind, event);
        }
    }

    /// `silence` is what to say of whatever was under way, if the script never got to say that it was done.
    ScriptResult finish(const Verdict& silence) &&
    {
        if (!isDone_ && (trying_ || result_.runs.empty()))
            result_.checks.push_back({trying_.value_or("The file"), silence});
        else if (!isDone_)
            result_.runs.back().carving.end = {seen::Ending::Raised, silence.message};
        return std::move(result_);
    }

private:
    [[nodiscard]] std::optional<SourceLine> lineIn(const QJsonValue& event) const
    {
        const auto file = result_.files.find(event[u"place"][0].toString().toStdString());
        return file == result_.files.end() ? std::nullopt
                                           : std::optional(file->second.line(event[u"place"][1].toInt()));
    }

    void takeCheck(const QJsonValue& event)
    {
        const QJsonArray rooms = event[u"rooms"].toArray();
        const auto roomAt = [&rooms](qsizetype index) {
            return index < rooms.size() ? std::optional(cellIn(rooms[index])) : std::nullopt;
        };
        result_.checks.push_back(
            {event[u"name"].toString().toStdString(),
             {event[u"code"].toString().toStdString(), event[u"message"].toString().toStdString(), roomAt(0),
              roomAt(1), lineIn(event)}});
    }

    void takeOfRun(ProgramRun& run, const QString& kind, const QJsonValue& event) const
    {
        std::vector<seen::Event>& events = run.carving.events;
        const Cell room = cellIn(event[u"room"]);
        if (kind == u"door") {
            events.emplace_back(
                seen::Door{cellIn(event[u"rooms"][0]), cellIn(event[u"rooms"][1]), lineIn(event)});
        } else if (kind == u"half-door") {
            events.emplace_back(seen::HalfDoor{});
        } else if (kind == u"marked") {
            events.emplace_back(seen::Marked{room, event[u"visited"].toBool()});
        } else if (kind == u"pushed") {
            events.emplace_back(seen::Pushed{room, lineIn(event)});
        } else if (kind == u"popped") {
            events.emplace_back(seen::Popped{room, lineIn(event)});
        } else if (kind == u"pass") {
            events.emplace_back(passIn(event));
        } else if (kind == u"ended") {
            run.carving.end = {endingNamed(event[u"how"].toString()),
                               event[u"detail"].toString().toStdString(), lineIn(event)};
            run.file = event[u"file"].toString().toStdString();
            if (event[u"doors"].isArray())
                run.made = mazeIn(event[u"doors"].toArray(), run.carving.size);
        } else if (kind == u"printed") {
            run.printed = event[u"text"].toString().toStdString();
            run.printLine = lineIn(event);
        }
    }

    static seen::Pass passIn(const QJsonValue& event)
    {
        seen::Pass pass;
        for (const QJsonValue line : event[u"lines"].toArray())
            pass.lines.push_back(line.toInt());
        if (event[u"added"].isArray())
            pass.stack = {static_cast<std::size_t>(event[u"kept"].toInt())};
        for (const QJsonValue room : event[u"added"].toArray())
            pass.stack.value().added.push_back(cellIn(room));
        return pass;
    }

    ScriptResult result_;
    std::optional<std::string> trying_; ///< The check that is under way, unless a run is.
    bool isDone_ = false;
};

/// Python cannot import from Qt's resources.
void copyPackageInto(const QTemporaryDir& folder)
{
    const QDir package(folder.filePath(u"mazewright_marking"_s));
    bool isCopied = folder.isValid() && package.mkpath(u"."_s);
    for (const QFileInfo& file : QDir(u":/scripts/marking"_s).entryInfoList())
        isCopied = isCopied && QFile::copy(file.filePath(), package.filePath(file.fileName()));
    if (!isCopied)
        throw Error(
            concat("cannot write to the folder for temporary files, ", QDir::tempPath().toStdString()));
}

QString planOf(std::span<const PlannedRun> runs)
{
    QStringList plan{u"runs"_s};
    for (const PlannedRun& run : runs)
        plan << u"%1,%2,%3,%4"_s.arg(run.seed)
                    .arg(run.size.rows)
                    .arg(run.size.cols)
                    .arg(static_cast<int>(run.isWatchedClosely));
    return plan.join(u'/');
}

} // namespace

ScriptResult runMarkingScript(const QString& python, const QString& program, std::span<const PlannedRun> runs,
                              std::chrono::seconds timeLimit, Progress progress)
{
    const QTemporaryDir folder;
    copyPackageInto(folder);
    QFile report(folder.filePath(u"report"_s));
    const QFileInfo file(program);
    ProcessTree process;
    process.setWorkingDirectory(file.absolutePath());
    process.setProcessChannelMode(QProcess::MergedChannels);
    startScript(process, python, u"mark_student.py"_s,
                {folder.path(), file.absoluteFilePath(), report.fileName(),
                 QString::number(timeLimit.count()), planOf(runs)},
                {u"-X"_s, u"utf8"_s});
    if (!process.waitForStarted())
        throw Error(
            concat(python.toStdString(), " cannot be started there: ", process.errorString().toStdString()));

    // The script keeps the time of each part itself, and names the line. This is for when it gets no turn to.
    const auto patience = timeLimit + 3s;
    QDeadlineTimer deadline(patience);
    QByteArray output;
    qint64 reported = 0;
    bool hasEnded = false;
    while (!hasEnded && !deadline.hasExpired()) {
        progress.checkCancelled();
        hasEnded = process.waitForFinished(20) || process.state() == QProcess::NotRunning;
        output += process.readAll().left(longestOutput - output.size());
        if (const qint64 size = QFileInfo(report.fileName()).size(); std::exchange(reported, size) != size)
            deadline.setRemainingTime(patience);
    }

    ReportReader reader;
    for (const bool isOpen = report.open(QIODevice::ReadOnly); isOpen && !report.atEnd();)
        reader.take(QJsonDocument::fromJson(report.readLine()).object());
    ScriptResult result = std::move(reader).finish(
        !hasEnded ? Verdict{"endless-loop", concat("It is still running after ", timeLimit.count(), " s.")}
        : process.exitStatus() == QProcess::CrashExit
            ? Verdict{"exception", "It makes Python itself crash."}
            : Verdict{"exception",
                      concat("It ends Python itself, with exit status ", process.exitCode(), ".")});
    if (output.size() == longestOutput)
        output += "\n" + QCoreApplication::translate("student", "[The rest is left out.]").toUtf8();
    result.output = QString::fromUtf8(output.replace("\r\n", "\n")).toStdString();
    return result;
}

} // namespace mazewright
