#include "ui/system/game_command.h"

#include "ui/system/folders.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

bool namesAFolder(const QString& word)
{
    return QDir::fromNativeSeparators(word).contains(u'/');
}

/// Whether no shell finds anything to act on in it.
bool isPlainWord(const QString& word)
{
    static const QRegularExpression plain(uR"(\A[\p{L}\p{M}\p{N}_./:-]*\z)"_s);
    return plain.match(QDir::fromNativeSeparators(word)).hasMatch();
}

QString findInstalled(const QString& name)
{
    QString found = QStandardPaths::findExecutable(name);
    if (const QStringList more = installersFolders(); found.isEmpty() && !more.isEmpty())
        found = QStandardPaths::findExecutable(name, more);
    // On Windows, python.org installs no "python3", and "py" only if asked to.
    const bool meansPython = thisSystem == System::Windows && (name == u"py" || name == u"python3");
    return found.isEmpty() && meansPython ? findInstalled(u"python"_s) : found;
}

} // namespace

QStringList GameCommand::words() const
{
    QStringList all = QProcess::splitCommand(line);
    for (QString& word : all) {
        if (word.startsWith(u"~/"))
            word.replace(0, 1, QDir::homePath());
    }
    return all;
}

QString GameCommand::program() const
{
    const QString name = words().value(0);
    if (name.isEmpty())
        return {};
    if (QString onPath = namesAFolder(name) ? QString() : findInstalled(name); !onPath.isEmpty())
        return onPath;
    // Only Windows' own prompt looks for a bare name in the folder.
    if (!namesAFolder(name) && thisSystem != System::Windows)
        return {};
    const QFileInfo file(QDir::cleanPath(QDir(folder).absoluteFilePath(name)));
    return file.isBundle() ? file.filePath() : QStandardPaths::findExecutable(file.fileName(), {file.path()});
}

/// Relative inside the game's folder, since LÖVE and Godot open their own files by such names.
QString GameCommand::nameFor(const QString& file) const
{
    const QString relative = QDir(folder).relativeFilePath(file);
    if (relative.startsWith(u"../") || QDir::isAbsolutePath(relative))
        return file;
    // To some program, each of "-", "+" and "@" begins an option.
    return !relative.isEmpty() && relative.front().isLetterOrNumber() ? relative : u"./"_s + relative;
}

QStringList GameCommand::argumentsFor(const QString& file) const
{
    return words().mid(1).replaceInStrings(placeholder, nameFor(file));
}

QString GameCommand::shownFor(const QString& file) const
{
    QStringList all = words().mid(0, 1) + argumentsFor(file);
    for (QString& word : all)
        word = word.contains(u' ') ? u'"' + word + u'"' : word;
    return all.join(u' ');
}

/// The program may itself be a shell, or hand a word on to one, as in `sh -c "make && ./game {file}"`.
bool GameCommand::mayReachShell(const QString& name, System system) const
{
    const QStringList all = words();
    const auto isScript = [](QString word) {
        return word.contains(placeholder) && !isPlainWord(word.remove(placeholder).remove(u'='));
    };
    // These join their arguments into a line, and read that.
    static const QRegularExpression joiner(uR"((\A|[/\\])(cmd|powershell|pwsh|wsl|ssh)(\.exe)?\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (!line.contains(placeholder) || isPlainWord(name))
        return false;
    if (std::ranges::any_of(all, isScript) || !all.filter(joiner).isEmpty())
        return true;
    // Windows gives a batch file to cmd.exe, to which quotes protect a blank but not "%" or "&".
    static const QRegularExpression batch(uR"(\.(bat|cmd)[. ]*\z)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return system == System::Windows && (program().contains(batch) || all.front().contains(batch)) &&
           !isPlainWord(QString(name).remove(u' '));
}

QString GameCommand::whyNoProgram() const
{
    const QString name = words().front();
    const QString place = QDir::toNativeSeparators(folder);
    if (!QFileInfo(QDir(folder).filePath(name)).isFile())
        return namesAFolder(name) ? tr("There is no %1 in %2.").arg(name, place)
                                  : tr("No program called %1 is installed, or on the PATH.").arg(name);
    if (QFileInfo(QDir(folder).filePath(name)).isExecutable())
        return tr("For the program in this folder, write ./%1.").arg(name);
    return tr("%1 cannot be run by itself. Put the program that runs it first, such as python3.").arg(name);
}

QString GameCommand::objectionTo(const QString& file, System system) const
{
    const QStringList all = words();
    static const QRegularExpression forShell(uR"(\A(&&?|\|\|?|;|\d?[<>].*)\z)"_s);
    if (all.isEmpty())
        return tr("Type the command that starts your game, with {file} where the level's name goes.");
    if (all.front().contains(placeholder))
        return tr("The command must begin with a program, and not with the level.");
    if (const QStringList signs = all.filter(forShell); !signs.isEmpty())
        return tr("No shell reads the command, so %1 would not work. Put the steps in a script, and run "
                  "that.")
            .arg(signs.front());
    if (std::ranges::any_of(all, [](const QString& word) { return word.startsWith(u'\''); }))
        return tr("Use double quotes round a word with a blank in it. {file} needs none.");
    if (!QFileInfo(folder).isDir())
        return tr("There is no folder %1.").arg(QDir::toNativeSeparators(folder));
    if (const QString name = nameFor(file); mayReachShell(name, system))
        return tr("This command would let a shell read the name %1. Start the game's own program, with "
                  "{file} as a word of its own, or use only letters, digits, - and _ in the name.")
            .arg(name);
    return program().isEmpty() ? whyNoProgram() : QString();
}

QString GameCommand::likelyFolderFrom(const QString& start) const
{
    // As far as from game/assets/levels/world1.
    constexpr int mostSteps = 3;
    const QStringList all = words();
    QDir candidate(start);
    for (int step = 0; step <= mostSteps; ++step) {
        const auto isThere = [&candidate](const QString& word) {
            return QDir::isRelativePath(word) && QFileInfo(candidate.filePath(word)).isFile();
        };
        if (std::ranges::any_of(all, isThere))
            return candidate.path();
        candidate.cdUp();
    }
    return start;
}

} // namespace mazewright
