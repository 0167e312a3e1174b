// The run is played here, and what the window would show at each step is held against the step before. Only
// what has changed is written, as numbers into tables of rooms, texts and shapes, which keeps a step to some
// hundred bytes.

#include "ui/web/watch_page.h"

#include "core/model/bridges.h"
#include "core/model/words.h"
#include "ui/paint/colour_key.h"
#include "ui/paint/idea_painter.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/rulers.h"
#include "ui/paint/run_painter.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
#include "ui/web/web_page.h"

#include <QCoreApplication>
#include <QSet>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// Gives each value a number, and the same value the same.
class Table {
public:
    QJsonArray values;

    int numberOf(const QString& key, const QJsonValue& value)
    {
        if (!numbers_.contains(key)) {
            numbers_.insert(key, static_cast<int>(values.size()));
            values << value;
        }
        return numbers_.value(key);
    }
    int numberOf(const QString& text) { return numberOf(text, text); }

private:
    QHash<QString, int> numbers_;
};

/// Puts in and takes out entries so that `list` becomes `wanted`.
QJsonArray editsFrom(QList<int> list, const QList<int>& wanted)
{
    const QSet<int> staying(wanted.begin(), wanted.end());
    QJsonArray edits;
    for (int place = 0; place < std::max(list.size(), wanted.size());) {
        if (place < list.size() && (place >= wanted.size() || !staying.contains(list[place]))) {
            list.removeAt(place);
            edits << QJsonArray{place};
            continue;
        }
        if (place == list.size() || list[place] != wanted[place]) {
            list.insert(place, wanted[place]);
            edits << QJsonArray{place, wanted[place]};
        }
        ++place;
    }
    return edits;
}

class RunWriter {
    Q_DECLARE_TR_FUNCTIONS(RunWriter)

public:
    RunWriter(DesignView design, const RunExcerpt& run, const WatchPageOptions& options)
        : design_(design),
          run_(run),
          options_(options),
          player_(run.recording),
          tiling_(player_.tiling()),
          numbers_(tiling_.size()),
          questions_(chosenQuestions(questionsOn(run.recording, run.steps), options.asking))
    {
        for (const Cell room : tiling_.bounds()) {
            if (tiling_.contains(room) && isWalkable(design, room)) {
                numbers_[room] = static_cast<int>(rooms_.size());
                rooms_.push_back(room);
            }
        }
        if (const std::optional<Maze>& maze = player_.state().carved) {
            for (const Cell room : rooms_) {
                for (const Side side : tiling_.sidesOf(room)) {
                    if (const Edge wall = tiling_.wallAt(room, side);
                        wall.first() == room || !maze->isRoom(wall.first()))
                        walls_.push_back(wall);
                }
            }
        }
        shown_ = {std::vector<int>(rooms_.size()), std::vector<int>(rooms_.size()),
                  std::vector<bool>(walls_.size())};
        texts_.numberOf({});
    }

    WebPage page(Progress progress) &&
    {
        WebPage page{toQt(player_.algorithm().title), u"watch.html"_s, {u"watch.js"_s}};
        page.drawings << drawing();
        page.data = unchangingData();
        QJsonArray steps;
        for (std::int64_t step = 0; step <= run_.steps; ++step) {
            progress.report(step, run_.steps);
            player_.seek(step);
            steps << changes();
        }
        page.data.insert(u"steps", steps);
        page.data.insert(u"texts", texts_.values);
        page.data.insert(u"entries", entries_.values);
        page.data.insert(u"shapes", shapes_.values);
        page.style = u"%1\n@media (prefers-color-scheme: dark) {%2}\n"_s.arg(styleOfShades(Theme::light()),
                                                                             styleOfShades(Theme::dark()));
        return page;
    }

private:
    struct Shown {
        std::vector<int> shades;
        std::vector<int> labels;
        std::vector<bool> open;
        QList<int> list;
    };

    [[nodiscard]] bool carves() const { return player_.state().carved.has_value(); }

    [[nodiscard]] BoardView viewOf(const RunNotes& notes, const Theme& theme) const
    {
        BoardView view(design_, theme);
        view.medium = Medium::Vector;
        showRun(view, player_, notes);
        return view;
    }

    [[nodiscard]] QString styleOfShades(const Theme& theme) const
    {
        const RunNotes notes(player_);
        const Tint tint = viewOf(notes, theme).tint;
        QString css;
        for (const int shade : usedShades_) {
            const QString colour = QColor(tint.palette.at(static_cast<std::size_t>(shade))).name();
            // The stroke closes the seams between rooms.
            css += u".shade-%1{fill:%2;stroke:%2;stroke-width:2}"_s.arg(QString::number(shade), colour);
        }
        return css;
    }

    [[nodiscard]] QString drawing() const
    {
        BoardView view(design_, webTheme());
        view.medium = Medium::Vector;
        const QRectF board = toQt(tiling_.extent());
        QFont font;
        font.setPixelSize(
            qRound(std::max(36.0, std::max(board.width(), board.height()) * webUnitsPerRoom / 36)));
        const QMarginsF rulers = QMarginsF(marginsOfRulers(tiling_, QFontMetrics(font))) / webUnitsPerRoom;
        const QRectF frame = board + rulers + QMarginsF(0.2, 0.2, 0.2, 0.2);
        const QString standing = carves()
                                     ? svgOf(shapesOf([this](QPainter& painter) { paintRails(painter); }))
                                     : layersOf(view).walls;
        const QString over = svgOf(shapesOf([&](QPainter& painter) {
            painter.setFont(font);
            if (!carves())
                paintMarkers(painter, view, frame);
            paintRulers(painter, tiling_, frame, {}, view.theme);
        }));
        return svgOpening(frame) + u"<g id='floors'></g>"_s + standing +
               u"<path id='walls' class='line'/><path id='stack-line' class='line'/><g id='over'></g>"
               "<circle id='walker' class='walker' r='%1'/>"_s.arg(carves() ? 30 : 42) +
               over + u"<g id='labels'></g></svg>"_s;
    }

    /// The walls that change are thin, which leaves no room for corridors that cross.
    void paintRails(QPainter& painter) const
    {
        painter.setPen(QPen(webTheme().wall, 0.05, Qt::DashLine, Qt::FlatCap));
        for (const Bridge& bridge : player_.state().carved->markers().bridges) {
            const Direction under = bridge.over == Over::NorthSouth ? Direction::East : Direction::South;
            painter.drawLines({lineOf({bridge.room, under}), lineOf({bridge.room, opposite(under)})});
        }
    }

    [[nodiscard]] QJsonObject unchangingData() const
    {
        QJsonArray rooms;
        QJsonObject doors;
        const WorkingSet kind = player_.algorithm().workingSet;
        for (const Cell room : rooms_) {
            rooms << QJsonObject{{u"name"_s, toQt(toText(room))},
                                 {u"centre"_s, webPointOf(centreOf(room, tiling_))},
                                 {u"outline"_s, svgPathOf(outlineOf(room, tiling_))}};
            for (const Side side :
                 kind == WorkingSet::Stack || kind == WorkingSet::Walk ? tiling_.sidesOf(room) : Sides()) {
                if (const Cell other = tiling_.across(room, side); isWalkable(design_, other))
                    doors.insert(u"%1,%2"_s.arg(numbers_[room]).arg(numbers_[other]),
                                 webPointOf(toQt(tiling_.curveAt(room, side).middle())));
            }
        }
        QJsonArray walls;
        for (const Edge wall : walls_)
            walls << svgPathOf(pathOf(tiling_.curveOf(wall)));
        QJsonArray code;
        for (const CodeLine& line :
             options_.withCode ? codeOf(player_, options_.language) : QList<CodeLine>())
            code << QJsonObject{{u"text"_s, line.text},
                                {u"line"_s, static_cast<int>(line.number)},
                                {u"isTest"_s, line.isTest}};
        const QList<WebShape> path = shapesOf([this](QPainter& painter) {
            paintRoute(painter,
                       run_.steps == run_.recording->steps ? run_.recording->path : std::vector<Cell>(),
                       tiling_, toQt(tiling_.extent()), Qt::black, 1, boardOf(design_).markers().bridges);
        });
        return {{u"title"_s, toQt(player_.algorithm().title)},
                {u"rooms"_s, rooms},
                {u"walls"_s, walls},
                {u"doors"_s, doors},
                {u"code"_s, code},
                {u"key"_s, key()},
                {u"listTitle"_s, options_.withList ? listTitle() : QString()},
                {u"path"_s, path.value(0).path}};
    }

    [[nodiscard]] QString listTitle() const
    {
        const WorkingSet kind = player_.algorithm().workingSet;
        return kind == WorkingSet::Stack   ? tr("Stack, from the top")
               : kind == WorkingSet::Queue ? tr("Queue, from the front")
                                           : titleOf(kind);
    }

    [[nodiscard]] QJsonArray key() const
    {
        using enum KeyEntry::Swatch;
        QJsonArray entries;
        for (const auto& [swatch, colour, meaning] : keyOf(player_, webTheme()))
            entries << QJsonObject{{u"swatch"_s, swatch == Disc   ? u"disc"_s
                                                 : swatch == Line ? u"stroke"_s
                                                                  : QString()},
                                   {u"colour"_s, cssColour(swatch == Number ? webTheme().floor : colour)},
                                   {u"sign"_s, swatch == Number    ? u"#"_s
                                               : swatch == Crossed ? u"×"_s
                                                                   : QString()},
                                   {u"meaning"_s, meaning}};
        return entries;
    }

    [[nodiscard]] QString labelOf(Cell room, const RunNotes& notes) const
    {
        const auto marks = static_cast<unsigned>(player_.state().marks[room]);
        if (!carves() && std::ranges::count(marked_, room) > 0)
            return {};
        if (player_.algorithm().idea == Idea::Filling)
            return (marks & RunMark::visited) != 0 ? u"×"_s : QString();
        const std::optional<std::uint32_t> number = numberShownIn(room, player_, notes);
        return number ? QString::number(*number) : QString();
    }

    /// Last row first, so that a stack grows at the end.
    QList<int> listOf(const RunNotes& notes)
    {
        QList<int> list;
        for (std::size_t row = player_.depth(); row-- > 0;) {
            const auto [rank, value] = listEntryOf(player_, notes, row);
            const QString text = notes.sets().isEmpty() ? value : u"%1: %2"_s.arg(rank, value);
            list << entries_.numberOf(
                text,
                QJsonObject{{u"room"_s, numbers_[player_.entry(notes.positionAt(row))]}, {u"text"_s, text}});
        }
        return list;
    }

    QJsonArray shapesOver(const RunNotes& notes)
    {
        QJsonArray over;
        const auto paint = [&](QPainter& painter) {
            // Its crosses stay, so they are labels.
            if (player_.algorithm().idea != Idea::Filling)
                paintIdeaOnFloor(painter, player_, webTheme(), toQt(tiling_.extent()));
            paintCandidates(painter, player_, webTheme());
            if (notes.stance())
                paintStance(painter, *notes.stance(), centreOf(player_.current(), tiling_), webTheme());
        };
        for (const WebShape& shape : shapesOf(paint))
            over << shapes_.numberOf(shape.path + shape.style,
                                     QJsonObject{{u"d"_s, shape.path}, {u"style"_s, shape.style}});
        return over;
    }

    QJsonObject changes()
    {
        const RunNotes notes(player_);
        const Grid<Code>& tint = *viewOf(notes, webTheme()).tint.shades;
        QJsonArray shades;
        QJsonArray labels;
        for (std::size_t room = 0; room < rooms_.size(); ++room) {
            const int shade = *usedShades_.insert(static_cast<int>(tint[rooms_[room]])).first;
            if (std::exchange(shown_.shades[room], shade) != shade)
                shades << QJsonArray{static_cast<int>(room), shade};
            if (const int label = texts_.numberOf(labelOf(rooms_[room], notes));
                std::exchange(shown_.labels[room], label) != label)
                labels << QJsonArray{static_cast<int>(room), label};
        }
        QJsonArray walls;
        for (std::size_t wall = 0; wall < walls_.size(); ++wall) {
            if (player_.state().carved->isOpen(walls_[wall]) != shown_.open[wall]) {
                shown_.open[wall].flip();
                walls << static_cast<int>(wall);
            }
        }
        const QList<int> list = listOf(notes);
        QJsonObject step{{u"room"_s, numbers_[player_.current()]},
                         {u"says"_s, texts_.numberOf(commentaryOn(player_))}};
        for (const auto& [name, changed] : {std::pair{u"shades"_s, shades},
                                            {u"labels"_s, labels},
                                            {u"walls"_s, walls},
                                            {u"list"_s, editsFrom(std::exchange(shown_.list, list), list)},
                                            {u"over"_s, shapesOver(notes)}}) {
            if (!changed.isEmpty())
                step.insert(name, changed);
        }
        if (options_.withCode)
            step.insert(u"lit", static_cast<int>(player_.litLines().bits()));
        if (options_.withCode && player_.falseTests().size() > 0)
            step.insert(u"untrue", static_cast<int>(player_.falseTests().bits()));
        if (const auto question = std::ranges::find(questions_, player_.step(), &RunQuestion::step);
            question != questions_.end())
            step.insert(u"asks", dataOf(*question));
        return step;
    }

    [[nodiscard]] QJsonObject dataOf(const RunQuestion& question) const
    {
        QJsonArray rooms;
        for (const Cell room : question.offered) {
            if (isWalkable(design_, room))
                rooms << numbers_[room];
        }
        return {{u"text"_s, question.isOfPop ? tr("Which room is popped?") : tr("Which room comes next?")},
                {u"rooms"_s, rooms}};
    }

    DesignView design_;
    const RunExcerpt& run_;
    const WatchPageOptions& options_;
    Player player_;
    const Tiling& tiling_;
    Grid<int> numbers_; ///< Of the rooms.
    std::vector<RunQuestion> questions_;
    std::vector<Cell> marked_ = markedCells(boardOf(design_).markers());
    std::vector<Cell> rooms_;
    std::vector<Edge> walls_;
    Shown shown_;
    std::set<int> usedShades_;
    Table texts_;
    Table entries_;
    Table shapes_;
};

} // namespace

void checkWatchable(const RunExcerpt& run)
{
    if (run.recording->cells > mostRoomsToWatch ||
        run.recording->tiling->roomCount() > 4 * mostRoomsToWatch || run.steps > mostStepsToWatch)
        throw Error(concat("a web page takes a run of up to ", mostStepsToWatch, " steps, in up to ",
                           mostRoomsToWatch, " rooms; this has ", run.steps, " in ", run.recording->cells));
}

void saveWatchPage(const std::filesystem::path& path, DesignView design, const RunExcerpt& run,
                   const WatchPageOptions& options, Progress progress)
{
    checkWatchable(run);
    saveWebPage(path, RunWriter(design, run, options).page(progress));
}

} // namespace mazewright
