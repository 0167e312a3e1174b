#include "ui/output/tracing_sheet.h"

#include "core/model/words.h"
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

class TracingSheet {
    Q_DECLARE_TR_FUNCTIONS(TracingSheet)

public:
    enum class Page : std::uint8_t { Task, Key };

    /// `finestLine` is in the sheet's units.
    TracingSheet(QPainter& painter, const std::shared_ptr<const Recording>& recording, double finestLine)
        : painter_(painter), end_(recording), finestLine_(finestLine)
    {
        end_.seek(recording->steps);
    }

    void paint(Page page)
    {
        write({0, 0, sheetSize.width(), 24}, 16,
              page == Page::Key ? tr("Trace the backtracker: the key") : tr("Trace the backtracker"));
        if (page == Page::Task) {
            constexpr double nameStart = sheetSize.width() - 130;
            write({0, 0, nameStart - 4, 24}, 10, tr("Name:"), Qt::AlignRight | Qt::AlignVCenter);
            painter_.setPen(QPen(Qt::black, finestLine_));
            painter_.drawLine(QLineF(nameStart, 17, sheetSize.width(), 17));
        }
        paintGrid(page);
        const double left = gridSide + 35;
        write({left, 32, sheetSize.width() - left, tableTop - 36}, 10,
              tr("Start at (0, 0), which is visited. Rooms are (row, column).\n\nWhile any room is "
                 "unvisited: if the current room has an unvisited neighbour, take the next choice below, "
                 "push the current room, open the wall and move there. If it has none, pop a room and go "
                 "back to it.\n\nFill in a line for each step, and draw the walls that stay.\n\nChoices: %1.")
                  .arg(choices()),
              Qt::TextWordWrap);
        paintTable(page);
    }

private:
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
        for (Player player(end_.sharedRecording()); !player.atEnd();) {
            player.advance();
            if (const auto side = player.chosenSide())
                names << toQt(player.tiling().nameOf(player.lastStep().from, *side));
        }
        return names.join(QStringLiteral(", "));
    }

    void paintGrid(Page page)
    {
        const Tiling& tiling = end_.tiling();
        const PainterScope scope(painter_);
        const double scale = gridSide / std::max(tiling.extent().high.x, tiling.extent().high.y);
        painter_.translate(18, 50);
        painter_.scale(scale, scale);
        const Maze& maze = *end_.state().carved;
        for (const Cell room : tiling.roomsIn(tiling.extent())) {
            for (const Side side : tiling.sidesOf(room)) {
                const Edge wall = tiling.wallAt(room, side);
                const bool stands = !maze.isInner(wall) || (page == Page::Key && !maze.isOpen(wall));
                if (stands)
                    painter_.strokePath(pathOf(tiling.curveOf(wall)),
                                        roundPen(Qt::black, std::max(0.06, finestLine_ / scale)));
                else if (page == Page::Task && wall.first() == room)
                    painter_.strokePath(pathOf(tiling.curveOf(wall)),
                                        QPen(QColor(printedGrey), finestLine_ / scale, Qt::DotLine));
            }
            paintLabel(painter_, centreOf(room, tiling), 0.22,
                       QStringLiteral("%1,%2").arg(room.row).arg(room.col), Qt::darkGray);
        }
    }

    void paintTable(Page page)
    {
        // The number of lines must not give away the number of steps.
        constexpr std::int64_t fewestSpareLines = 2;
        const std::int64_t lines = std::max(end_.step() + fewestSpareLines, end_.recording().cells * 3 / 2);
        const double pitch = std::min(22.0, (sheetSize.height() - tableTop) / static_cast<double>(lines + 1));
        const std::array edges{0.0, 30.0, 100.0, 160.0, sheetSize.width()};
        const auto paintLine = [&](std::int64_t line, const QStringList& cells) {
            for (std::size_t column = 0; column + 1 < edges.size(); ++column) {
                const QRectF cell(edges[column], tableTop + pitch * static_cast<double>(line),
                                  edges[column + 1] - edges[column], pitch);
                painter_.setPen(QPen(QColor(printedGrey), finestLine_));
                painter_.drawRect(cell);
                const QString text = cells.value(static_cast<qsizetype>(column));
                constexpr qsizetype lettersAtFullSize = 80;
                write(cell.adjusted(3, 0, 0, 0), text.size() > lettersAtFullSize ? 6 : 8, text);
            }
        };

        paintLine(0, {tr("Step"), tr("Push or pop"), tr("Now at"), tr("The stack afterwards, oldest first")});
        Player player(end_.sharedRecording());
        for (std::int64_t line = 1; line <= (page == Page::Key ? end_.step() : lines); ++line) {
            player.advance();
            QStringList cells{QString::number(line)};
            // The first is filled in as an example.
            if (page == Page::Key || line == 1)
                cells << (player.lastStep().kind->isBacktrack()
                              ? tr("pop")
                              : tr("push %1").arg(toQt(toText(player.lastStep().from))))
                      << toQt(toText(player.current())) << toQt(workingSetInWords(player)).remove(u' ');
            paintLine(line, cells);
        }
    }

    QPainter& painter_;
    Player end_;
    double finestLine_;
};

} // namespace

void printTracingSheet(QPagedPaintDevice& device, const std::shared_ptr<const Recording>& recording)
{
    if (recording->algorithm->lineNotes.empty() || recording->cells > mostRoomsOnSheet ||
        recording->steps == 0)
        throw Error(concat("a tracing sheet is for the backtracker, on 2 to ", mostRoomsOnSheet, " rooms"));
    const double scale = std::min(device.width() / sheetSize.width(), device.height() / sheetSize.height());
    const double finestLine = safePrintedLine / millimetresPerInch * device.logicalDpiX() / scale;
    printPages(device, 2, [&](QPainter& painter, int page) {
        painter.scale(scale, scale);
        TracingSheet(painter, recording, finestLine)
            .paint(page == 1 ? TracingSheet::Page::Task : TracingSheet::Page::Key);
    });
}

} // namespace mazewright
