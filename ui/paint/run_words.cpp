#include "ui/paint/run_words.h"

#include "core/model/words.h"

#include <QCoreApplication>
#include <QLocale>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

struct RunWords {
    Q_DECLARE_TR_FUNCTIONS(RunWords)
};

QString nameOfRoom(Cell room)
{
    return QString::fromStdString(toText(room));
}

QString rankOf(const Player& player, const RunNotes& notes, std::size_t row)
{
    const WorkingSet kind = player.algorithm().workingSet;
    const std::size_t position = notes.positionAt(row);
    const bool isByScore = player.algorithm().idea == Idea::Scores && !player.recording().scores.empty();
    if (!notes.sets().isEmpty())
        return RunWords::tr("set %1").arg(notes.sets().numberAt(player.entry(position)));
    if (row == 0 && (kind == WorkingSet::Stack || kind == WorkingSet::Chambers))
        return RunWords::tr("top");
    if (row == 0 && (kind == WorkingSet::Queue || isByScore))
        return RunWords::tr("next");
    return QString::number((isByScore ? row : position) + 1);
}

} // namespace

QList<CodeLine> codeOf(const Player& player, CodeLanguage language)
{
    const Algorithm& algorithm = player.algorithm();
    const bool isPython = language == CodeLanguage::Python && !algorithm.lineNotes.empty();
    // A shape may have no room at (0, 0).
    const RunState& start = player.recording().keyframes.front();
    const Cell first = start.marks.lattice().cell(start.cursor);
    QList<CodeLine> code;
    for (unsigned number = 0; number < algorithm.pseudocode.size(); ++number) {
        const bool isLit = player.litLines().contains(number);
        QString text =
            QString::fromUtf8(isPython ? algorithm.lineNotes[number].python : algorithm.pseudocode[number]);
        text.replace(u"(0, 0)"_s, nameOfRoom(first))
            .replace(u"[0][0]"_s, u"[%1][%2]"_s.arg(first.row).arg(first.col));
        // Spaces are narrow, so the indent is doubled.
        for (QString line : text.split(u'\n'))
            code.append({line.replace(u"  "_s, u"    "_s), number, isLit});
        code.last().isTest = algorithm.tests.contains(number);
        code.last().isTrue = !player.falseTests().contains(number);
    }
    return code;
}

QList<NamedValue> countersOf(const Player& player)
{
    const RunState& state = player.state();
    const auto counter = [](const QString& name, qint64 value) {
        return NamedValue{name, QLocale().toString(value)};
    };
    const auto listed = [&](const QString& name) {
        return counter(name, static_cast<qint64>(player.depth()));
    };
    const NamedValue visited = counter(player.algorithm().idea == Idea::Filling ? RunWords::tr("filled in")
                                                                                : RunWords::tr("visited"),
                                       state.visited);
    const NamedValue unvisited = counter(RunWords::tr("unvisited"), player.recording().cells - state.visited);
    // A solver need not visit every room, so those that are left are no measure of it.
    QList<NamedValue> rooms = state.carved ? QList{visited, unvisited} : QList{visited};

    switch (player.algorithm().workingSet) {
    case WorkingSet::Stack:
        return rooms +
               QList{listed(RunWords::tr("depth")), counter(RunWords::tr("backtracks"), state.backtracks)};
    case WorkingSet::Queue:
        return rooms + QList{listed(RunWords::tr("in the queue"))};
    case WorkingSet::Frontier:
        return rooms + QList{listed(RunWords::tr("in the frontier"))};
    case WorkingSet::Active:
        return rooms + QList{listed(RunWords::tr("active"))};
    case WorkingSet::Walk:
        return rooms + QList{listed(RunWords::tr("on the walk"))};
    case WorkingSet::Run:
        return {listed(RunWords::tr("in the run"))};
    case WorkingSet::Sets:
        return {listed(RunWords::tr("sets"))};
    case WorkingSet::RowSets:
        return {counter(RunWords::tr("row"), player.depth() > 0 ? player.entry(0).row : 0)};
    case WorkingSet::Chambers:
        return {listed(RunWords::tr("chambers waiting"))};
    case WorkingSet::None:
        break;
    }
    return rooms;
}

QList<NamedValue> variablesOf(const Player& player, CodeLanguage language)
{
    if (player.algorithm().lineNotes.empty())
        return {};
    const bool isPython = language == CodeLanguage::Python;
    const bool hasLooked =
        player.step() > 0 && player.stage() >= Stage::Looked && player.litLines().size() > 0;
    const QString unset = u"–"_s;
    if (!player.state().carved)
        return {
            {u"current"_s, nameOfRoom(player.current())},
            {u"neighbours"_s, hasLooked ? u'[' + QString::fromStdString(player.neighbours()) + u']' : unset}};
    return {{isPython ? u"currentRoom"_s : u"current"_s, nameOfRoom(player.current())},
            {isPython ? u"near"_s : u"neighbours"_s,
             hasLooked ? u'[' + QString::fromStdString(player.neighbours()) + u']' : unset},
            {u"chosen"_s, hasLooked && player.chosenSide() ? nameOfRoom(player.lastStep().to) : unset}};
}

QString titleOf(WorkingSet kind)
{
    switch (kind) {
    case WorkingSet::Stack:
        return RunWords::tr("Stack");
    case WorkingSet::Queue:
        return RunWords::tr("Queue");
    case WorkingSet::Frontier:
        return RunWords::tr("Frontier");
    case WorkingSet::Active:
        return RunWords::tr("Active Rooms");
    case WorkingSet::Walk:
        return RunWords::tr("Walk");
    case WorkingSet::Run:
        return RunWords::tr("Run");
    case WorkingSet::Sets:
        return RunWords::tr("Sets");
    case WorkingSet::RowSets:
        return RunWords::tr("Sets of This Row");
    case WorkingSet::Chambers:
        return RunWords::tr("Stack of Chambers");
    case WorkingSet::None:
        break;
    }
    return {};
}

NamedValue listEntryOf(const Player& player, const RunNotes& notes, std::size_t row)
{
    const WorkingSet kind = player.algorithm().workingSet;
    const Cell room = player.entry(notes.positionAt(row));
    const std::optional<Score> score = notes.scoreAt(room);
    QString text = nameOfRoom(room);
    if (kind == WorkingSet::Chambers)
        text = RunWords::tr("%1 to %2")
                   .arg(text, nameOfRoom(player.chamber(notes.positionAt(row)).bottomRight()));
    else if (kind == WorkingSet::Sets && !notes.sets().isEmpty() && notes.sets().sizeAt(room) > 1)
        text = RunWords::tr("%1 and %2 more").arg(text).arg(notes.sets().sizeAt(room) - 1);
    else if (score && player.algorithm().idea == Idea::Scores)
        text = u"%1  %2+%3 = %4"_s.arg(text).arg(score->cost).arg(score->rest).arg(score->cost + score->rest);
    else if (score)
        text = RunWords::tr("%1 at %2").arg(text).arg(score->cost);
    return {rankOf(player, notes, row), text};
}

NamedValue longestEntryOf(const Player& player)
{
    const QString room = nameOfRoom(player.tiling().bounds().bottomRight());
    const QString count = QString::number(std::max<std::int64_t>(player.recording().cells, 100));
    const QString moves = QString::number(player.recording().cells - 1);
    switch (player.algorithm().workingSet) {
    case WorkingSet::Sets:
        return {RunWords::tr("set %1").arg(count), RunWords::tr("%1 and %2 more").arg(room, moves)};
    case WorkingSet::RowSets:
        return {RunWords::tr("set %1").arg(count), room};
    case WorkingSet::Chambers:
        return {count, RunWords::tr("%1 to %2").arg(room, room)};
    default:
        break;
    }
    const QString rank = count.size() > 3 ? count : RunWords::tr("next");
    if (player.algorithm().idea == Idea::Scores)
        return {rank, u"%1  %2+%2 = %2"_s.arg(room, moves)};
    return {rank,
            player.algorithm().idea == Idea::Distances ? RunWords::tr("%1 at %2").arg(room, moves) : room};
}

QString commentaryOn(const Player& player)
{
    const QString sentence = QString::fromStdString(player.sentence()) + u'.';
    if (const std::string why = player.whyItEnds(); !why.empty())
        return sentence + u' ' + QString::fromStdString(why);
    if (const auto moves = std::ssize(player.recording().path) - 1; player.atEnd() && moves >= 0)
        return RunWords::tr("%1 Moves: %L2.").arg(sentence).arg(moves);
    const bool isOurs = !player.algorithm().pseudocode.empty();
    return player.atEnd() && player.state().carved && isOurs ? RunWords::tr("%1 Done.").arg(sentence)
                                                             : sentence;
}

} // namespace mazewright
