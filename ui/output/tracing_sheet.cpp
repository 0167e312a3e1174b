#include "ui/output/tracing_sheet.h"

#include "core/model/words.h"
#include "core/solve/run_notes.h"
#include "ui/output/pages.h"
#include "ui/output/run_export.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>

namespace mazewright {
namespace {

/// Laid out on a page of this many units, which is scaled to the paper. A unit is about a point on A4.
constexpr QSizeF sheetSize(520, 740);
constexpr double gridSide = 150;
constexpr double tableTop = 215;
constexpr double secondTableTop = 34;
constexpr std::int64_t roomyLinesOnFirstPage = 25;

struct SheetPage {
    const TracingTask* task = nullptr;
    int number = 0; ///< Of the sheet in its set; 0 if it is alone.
    bool isKey = false;
    std::int64_t firstLine = 1;
    std::int64_t lastLine = 0;
};

class TracingSheet {
    Q_DECLARE_TR_FUNCTIONS(TracingSheet)

public:
    /// `finestLine` is in the sheet's units.
    TracingSheet(QPainter& painter, const SheetPage& page, double finestLine)
        : painter_(painter), page_(page), run_(page.task->recording), finestLine_(finestLine)
    {
    }

    void paint()
    {
        const QString title = page_.number > 0 ? tr("Sheet %1: trace %2").arg(page_.number).arg(subject())
                                               : tr("Trace %1").arg(subject());
        write({0, 0, sheetSize.width(), 24}, 16, page_.isKey ? tr("%1: the key").arg(title) : title);
        if (!page_.isKey) {
            constexpr double nameStart = sheetSize.width() - 130;
            write({0, 0, nameStart - 4, 24}, 10, tr("Name:"), Qt::AlignRight | Qt::AlignVCenter);
            painter_.setPen(QPen(Qt::black, finestLine_));
            painter_.drawLine(QLineF(nameStart, 17, sheetSize.width(), 17));
        }
        if (page_.firstLine == 1) {
            paintGrid();
            const double left = gridSide + 35;
            write({left, 32, sheetSize.width() - left, tableTop - 36}, 10, instructions(), Qt::TextWordWrap);
        }
        paintTable();
    }

private:
    [[nodiscard]] bool isOf(const Algorithm& algorithm) const { return run_->algorithm == &algorithm; }
    [[nodiscard]] bool carves() const { return run_->keyframes.front().carved.has_value(); }
    [[nodiscard]] bool hasStack() const { return run_->algorithm->workingSet == WorkingSet::Stack; }

    [[nodiscard]] QString subject() const
    {
        return carves()             ? tr("the backtracker")
               : isOf(astar::entry) ? tr("A*")
                                    : toQt(run_->algorithm->title).toLower();
    }

    [[nodiscard]] QString instructions() const
    {
        if (carves())
            return tr("Start at (0, 0), which is visited. Rooms are (row, column).\n\nWhile any room is "
                      "unvisited: if the current room has an unvisited neighbour, take the next choice "
                      "below, "
                      "push the current room, open the wall and move there. If it has none, pop a room and "
                      "go "
                      "back to it.\n\nFill in a line for each step, and draw the walls that "
                      "stay.\n\nChoices: %1.")
                .arg(choices());
        const QString rule =
            hasStack() ? tr("Until you are at G: if a passage leads from the current room to one that you "
                            "have not seen, "
                            "push the current room and move to the first such neighbour. If not, pop a room "
                            "and go back to it.")
            : isOf(bfs::entry)
                ? tr("The queue starts with S. Take the oldest room from it, and stop if that is G. If not, "
                     "add each room that a passage leads to, unless it has been in the queue before.")
                : tr("The frontier starts with S. A room's total is its moves from S, plus the moves to G if "
                     "there were no "
                     "walls. Take the room with the least total; of equals, the nearest to G, and then the "
                     "first in reading "
                     "order. Stop if that is G. If not, add each room that it reaches in fewer moves than "
                     "before.");
        return tr("Find a way from S to G. Rooms are (row, column). Look at neighbours clockwise, from the "
                  "top.\n\n%1\n\n"
                  "Fill in a line for each step, and draw the path that is found.")
            .arg(rule);
    }

    void write(const QRectF& place, int size, const QString& text, int flags = Qt::AlignVCenter)
    {
        QFont font;
        font.setPixelSize(size);
        painter_.setFont(font);
        painter_.setPen(Qt::black);
        painter_.drawText(place, flags, text);
    }

    [[nodiscard]] QString choices() const
    {
        QStringList names;
        for (Player player(run_); !player.atEnd();) {
            player.advance();
            if (const auto side = player.chosenSide())
                names << toQt(player.tiling().nameOf(player.lastStep().from, *side));
        }
        return names.join(QStringLiteral(", "));
    }

    void paintGrid()
    {
        const Maze& maze = page_.task->maze;
        const Tiling& tiling = maze.tiling();
        const PainterScope scope(painter_);
        const double scale = gridSide / std::max(tiling.extent().high.x, tiling.extent().high.y);
        painter_.translate(18, 50);
        painter_.scale(scale, scale);
        if (page_.isKey)
            paintRoute(painter_, run_->path, tiling, toQt(tiling.extent()),
                       QColor(Qt::lightGray).lighter(115), 0.5);
        const Route route = carves() ? Route() : routeOf(maze);
        const bool showsWalls = page_.isKey || !carves();
        for (const Cell room : tiling.roomsIn(tiling.extent())) {
            for (const Side side : sidesOfRoom(maze, room)) {
                const Edge wall = tiling.wallAt(room, side);
                if (!maze.isInner(wall) || (showsWalls && !maze.isOpen(wall)))
                    painter_.strokePath(pathOf(tiling.curveOf(wall)),
                                        roundPen(Qt::black, std::max(0.06, finestLine_ / scale)));
                else if (!showsWalls && wall.first() == room)
                    painter_.strokePath(pathOf(tiling.curveOf(wall)),
                                        QPen(QColor(printedGrey), finestLine_ / scale, Qt::DotLine));
            }
            const QString end = room == route.start                         ? tr("S")
                                : std::ranges::count(route.goals, room) > 0 ? tr("G")
                                                                            : QString();
            if (!end.isEmpty())
                paintLabel(painter_, centreOf(room, tiling) - QPointF(0, 0.14), 0.4, end, Qt::black);
            if (maze.isRoom(room))
                paintLabel(painter_, centreOf(room, tiling) + QPointF(0, end.isEmpty() ? 0 : 0.24), 0.22,
                           QStringLiteral("%1,%2").arg(room.row).arg(room.col), Qt::darkGray);
        }
    }

    [[nodiscard]] QStringList headings() const
    {
        if (hasStack())
            return {tr("Step"), tr("Push or pop"), tr("Now at"), tr("The stack afterwards, oldest first")};
        return {tr("Step"), tr("Take"), isOf(bfs::entry) ? tr("Its distance") : tr("Its total"),
                isOf(bfs::entry) ? tr("The queue afterwards, oldest first")
                                 : tr("The frontier afterwards, with each total")};
    }

    [[nodiscard]] QStringList answersAt(const Player& player) const
    {
        const QString current = toQt(toText(player.current()));
        const QString listed = toQt(workingSetInWords(player)).remove(u' ');
        const StepKind& kind = *player.lastStep().kind;
        if (hasStack())
            return {kind.isBacktrack()              ? tr("pop")
                    : kind.role == StepRole::Choice ? tr("push %1").arg(toQt(toText(player.lastStep().from)))
                                                    : tr("stop"),
                    current, listed};
        if (kind.role != StepRole::Choice)
            return {tr("no path")};
        const RunNotes notes(player);
        const auto totalAt = [&notes](Cell room) {
            return QString::number(notes.scoreAt(room).value().cost + notes.scoreAt(room).value().rest);
        };
        QStringList frontier;
        for (std::size_t row = 0; row < player.depth(); ++row) {
            const Cell room = player.entry(notes.positionAt(row));
            frontier << toQt(toText(room)).remove(u' ') + u'=' + totalAt(room);
        }
        return {current, totalAt(player.current()),
                isOf(bfs::entry) ? listed : frontier.join(QStringLiteral("  "))};
    }

    void paintTable()
    {
        const double top = page_.firstLine == 1 ? tableTop : secondTableTop;
        const double pitch = std::min(22.0, (sheetSize.height() - top) /
                                                static_cast<double>(page_.lastLine - page_.firstLine + 2));
        const std::array edges{0.0, 30.0, 100.0, 160.0, sheetSize.width()};
        const auto paintLine = [&](std::int64_t line, const QStringList& cells) {
            for (std::size_t column = 0; column + 1 < edges.size(); ++column) {
                const QRectF cell(edges[column], top + pitch * static_cast<double>(line),
                                  edges[column + 1] - edges[column], pitch);
                painter_.setPen(QPen(QColor(printedGrey), finestLine_));
                painter_.drawRect(cell);
                const QString text = cells.value(static_cast<qsizetype>(column));
                constexpr qsizetype lettersAtFullSize = 80;
                write(cell.adjusted(3, 0, 0, 0), text.size() > lettersAtFullSize ? 6 : 8, text);
            }
        };

        paintLine(0, headings());
        Player player(run_);
        for (std::int64_t line = page_.firstLine; line <= (page_.isKey ? run_->steps : page_.lastLine);
             ++line) {
            player.seek(line);
            // The first is filled in as an example.
            paintLine(line - page_.firstLine + 1,
                      QStringList{QString::number(line)} +
                          (page_.isKey || line == 1 ? answersAt(player) : QStringList()));
        }
    }

    QPainter& painter_;
    const SheetPage& page_;
    const std::shared_ptr<const Recording>& run_;
    double finestLine_;
};

} // namespace

void printTracingSheets(QPagedPaintDevice& device, std::span<const TracingTask> tasks, SheetLines lines)
{
    std::vector<SheetPage> pages;
    for (const bool isKey : {false, true}) {
        int number = 0;
        for (const TracingTask& task : tasks) {
            number += static_cast<int>(tasks.size() > 1);
            const std::int64_t onFirst = isKey || lines == SheetLines::OnOnePage
                                             ? task.lines()
                                             : std::min(task.lines(), roomyLinesOnFirstPage);
            pages.push_back({&task, number, isKey, 1, onFirst});
            if (onFirst < task.lines())
                pages.push_back({&task, number, isKey, onFirst + 1, task.lines()});
        }
    }
    const double scale = std::min(device.width() / sheetSize.width(), device.height() / sheetSize.height());
    const double finestLine = safePrintedLine / millimetresPerInch * device.logicalDpiX() / scale;
    printPages(device, static_cast<int>(pages.size()), [&](QPainter& painter, int page) {
        painter.scale(scale, scale);
        TracingSheet(painter, pages.at(static_cast<std::size_t>(page) - 1), finestLine).paint();
    });
}

} // namespace mazewright
