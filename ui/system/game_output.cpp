#include "ui/system/game_output.h"

#include <QLocale>
#include <QRegularExpression>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QString shortenedLine(const QString& line)
{
    constexpr int longest = 160;
    return line.size() > longest ? line.left(longest) + u'…' : line;
}

} // namespace

void GameOutput::append(const QByteArray& bytes)
{
    constexpr qsizetype keptBytes = 32'768;
    total_ += bytes.size();
    end_ += bytes;
    // Not at every line, of which a game may print millions.
    if (end_.size() > 2 * keptBytes)
        end_ = end_.right(keptBytes);
}

QString GameOutput::text() const
{
    static const QRegularExpression controls(uR"(\x1B\[[0-9;]*[A-Za-z]|[\x00-\x08\x0B-\x1F])"_s);
    return QString::fromUtf8(end_).remove(controls).trimmed();
}

QString GameOutput::reason() const
{
    // Lua, Java, Godot, Rust and Node say what is wrong first, and then where they were.
    static const QRegularExpression trailer(uR"(^(\s|$|stack traceback:|note: run with|Node\.js v))"_s);
    const QStringList lines = text().split(u'\n');
    const auto last = std::find_if(lines.rbegin(), lines.rend(),
                                   [](const QString& line) { return !line.contains(trailer); });
    return shortenedLine(last != lines.rend() ? *last : lines.back());
}

QString GameOutput::lastLines() const
{
    constexpr int mostLines = 15;
    const QString all = text();
    QStringList lines = all.section(u'\n', -mostLines).split(u'\n');
    std::ranges::transform(lines, lines.begin(), shortenedLine);
    QString shown = lines.join(u'\n');
    if (shown == all && total_ == end_.size())
        return shown;
    return tr("It printed %1, which ends:\n%2")
        .arg(QLocale().formattedDataSize(total_, 0, QLocale::DataSizeSIFormat), shown);
}

QString placeInTraceback(const QString& output)
{
    static const QRegularExpression place(uR"re(File "(?:[^"]*[/\\])?([^"/\\]+)", line (\d+))re"_s);
    QString where;
    for (const QRegularExpressionMatch& match : place.globalMatch(output))
        where = GameOutput::tr(" in %1, line %2").arg(match.captured(1), match.captured(2));
    return where;
}

} // namespace mazewright
