#include "ui/classroom/hand_ins.h"

#include "core/lesson/step_log.h"
#include "core/model/words.h"
#include "core/text/encoding.h"
#include "ui/system/qt_text.h"

#include <QCollator>
#include <QCoreApplication>
#include <QRegularExpression>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;
using Kind = Submission::Kind;

struct HandIns {
    Q_DECLARE_TR_FUNCTIONS(HandIns)
};

QFileInfoList entriesOf(const QString& folder, QDir::Filters kinds)
{
    QFileInfoList entries = QDir(folder).entryInfoList(kinds | QDir::NoDotAndDotDot, QDir::Name);
    // What Python, an editor or a Mac's zip leaves behind. To Windows a dot hides nothing.
    entries.removeIf([](const QFileInfo& entry) {
        return entry.fileName().startsWith(u'.') || entry.fileName().startsWith(u"__") ||
               entry.fileName() == u"venv" || entry.fileName() == u"node_modules";
    });
    return entries;
}

/// Those nearest the top first.
QFileInfoList filesUnder(const QFileInfo& folder)
{
    // As deep as a zip of a project inside a zip of a hand-in.
    constexpr int deepest = 4;
    QFileInfoList files;
    QFileInfoList folders{folder};
    for (int depth = 0; depth < deepest; ++depth) {
        for (const QFileInfo& each : std::exchange(folders, {})) {
            folders += entriesOf(each.filePath(), QDir::Dirs);
            files += entriesOf(each.filePath(), QDir::Files);
        }
    }
    return files;
}

/// Unless it has been unpacked beside itself.
bool isPackedHandIn(const QFileInfo& file)
{
    return QStringList{u"zip"_s, u"7z"_s, u"rar"_s, u"gz"_s}.contains(file.suffix(), Qt::CaseInsensitive) &&
           !file.dir().exists(file.completeBaseName());
}

/// Its beginning, as text.
std::string openingOf(const QString& path)
{
    // Any program is shorter, and a log's first step comes sooner.
    constexpr qint64 enough = 1 << 20;
    // A pipe would keep us waiting, and what is read from it is gone.
    if (!QFileInfo(path).isFile())
        return {};
    QFile file(path);
    try {
        return file.open(QIODevice::ReadOnly) ? decoded(file.read(enough).toStdString()) : std::string();
    } catch (const Error&) {
        return {};
    }
}

bool isNamedMaze(const QFileInfo& file)
{
    return file.fileName().compare(u"Maze.py", Qt::CaseInsensitive) == 0;
}

Kind kindOfWork(const QFileInfo& file)
{
    static const QRegularExpression mazeClass(uR"(^\W?class\s+[Mm]aze\s*[:(])"_s,
                                              QRegularExpression::MultilineOption);
    const QString suffix = file.suffix().toLower();
    if (suffix == u"py")
        return isNamedMaze(file) || toQt(openingOf(file.filePath())).contains(mazeClass) ? Kind::Program
                                                                                         : Kind::Nothing;
    // Source in other languages has the words of a log in it too.
    const bool mayBeLog = suffix.isEmpty() || suffix == u"log" || suffix == u"txt" || suffix == u"out";
    return mayBeLog ? kindOfFile(file.filePath()) : Kind::Nothing;
}

} // namespace

Submission workIn(const QString& path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    Submission best{folder.fileName(), folder.filePath(), Kind::Nothing};
    QStringList names;
    QStringList programs;
    for (const QFileInfo& file : filesUnder(folder)) {
        const Kind kind = kindOfWork(file);
        if (kind < best.kind || (isNamedMaze(file) && file.dir() == QFileInfo(best.path).dir()))
            best = {best.student, file.filePath(), kind};
        names << QDir(path).relativeFilePath(file.absoluteFilePath());
        if (kind == Kind::Program)
            programs << names.last();
    }
    constexpr qsizetype mostNamed = 5;
    const QString marked = QDir(path).relativeFilePath(QFileInfo(best.path).absoluteFilePath());
    programs.removeAll(marked);
    if (!programs.isEmpty())
        best.doubt = HandIns::tr("%1 was marked, but there is a class Maze in %2 too.")
                         .arg(marked, programs.mid(0, mostNamed).join(u", "_s));
    else if (names.isEmpty())
        best.doubt = HandIns::tr("The folder is empty.");
    else if (best.kind == Kind::Nothing)
        best.doubt =
            HandIns::tr("There is %1, but no Maze.py and no log. A program in another language is marked by "
                        "what it prints: lines such as \"maze: carve 0 0 0 1\", saved as a .log file.")
                .arg(names.mid(0, mostNamed).join(u", "_s));
    return best;
}

Kind kindOfFile(const QString& path)
{
    if (path.endsWith(u".py", Qt::CaseInsensitive))
        return Kind::Program;
    return hasLoggedSteps(openingOf(path)) ? Kind::Log : Kind::Nothing;
}

QList<Submission> submissionsIn(const QString& folder)
{
    QList<Submission> found;
    for (const QFileInfo& file : entriesOf(folder, QDir::Files)) {
        if (const Kind kind = kindOfWork(file); kind != Kind::Nothing)
            found.append({isNamedMaze(file) ? file.absoluteDir().dirName() : file.completeBaseName(),
                          file.filePath(), kind});
    }
    QList<Submission> inFolders;
    for (const QFileInfo& each : entriesOf(folder, QDir::Dirs))
        inFolders << workIn(each.filePath());
    // Beside students' files, a folder with no work in it is no student's.
    if (found.isEmpty() ? std::ranges::count(inFolders, Kind::Nothing, &Submission::kind) == inFolders.size()
                        : found.size() >= std::ranges::count(inFolders, Kind::Program, &Submission::kind))
        inFolders.removeIf([](const Submission& each) { return each.kind == Kind::Nothing; });
    found += inFolders;
    for (const QFileInfo& file : entriesOf(folder, QDir::Files)) {
        if (isPackedHandIn(file))
            found.append({file.completeBaseName(), file.filePath(), Kind::Nothing,
                          HandIns::tr("%1 must be unpacked before it can be marked.").arg(file.fileName())});
    }
    if (found.isEmpty())
        throw Error(concat("there is no Maze.py and no log in ",
                           QDir::toNativeSeparators(folder).toStdString(), " or its folders"));
    QCollator alphabet;
    alphabet.setNumericMode(true);
    alphabet.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(found, std::cref(alphabet), &Submission::student);
    return found;
}

QStringList studentsOf(const QStringList& paths)
{
    QList<QStringList> parts;
    for (const QString& path : paths)
        parts << QFileInfo(path).absoluteFilePath().split(u'/');
    QStringList students;
    for (const QStringList& own : std::as_const(parts)) {
        QStringList telling;
        for (qsizetype index = 0; index < own.size(); ++index) {
            const auto differs = [&](const QStringList& other) { return other.value(index) != own[index]; };
            const bool isFile = index == own.size() - 1;
            if (std::ranges::any_of(parts, differs) && !(isFile && isNamedMaze(QFileInfo(own[index]))))
                telling << (isFile ? QFileInfo(own[index]).completeBaseName() : own[index]);
        }
        const QFileInfo file(own.join(u'/'));
        students << (!telling.isEmpty()  ? telling.join(u'/')
                     : isNamedMaze(file) ? file.dir().dirName()
                                         : file.completeBaseName());
    }
    return students;
}

} // namespace mazewright
