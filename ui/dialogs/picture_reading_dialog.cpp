#include "core/solve/route.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"
#include "ui/widgets/design_preview.h"

#include <QSpinBox>
#include <QtMath>

namespace mazewright {
namespace {

struct PictureQuestion {
    Q_DECLARE_TR_FUNCTIONS(PictureQuestion)
};

/// The picture, paled, with the walls that were read drawn over it.
QImage overlaid(const QImage& image, const PictureReading& reading)
{
    constexpr int side = 1100;
    QImage shown(image.size().scaled(side, side, Qt::KeepAspectRatio), QImage::Format_RGB32);
    shown.fill(Qt::white);
    QPainter painter(&shown);
    painter.setOpacity(0.4);
    painter.drawImage(
        0, 0,
        image.scaled(shown.size(), Qt::IgnoreAspectRatio,
                     image.width() > shown.width() ? Qt::SmoothTransformation : Qt::FastTransformation));
    painter.setOpacity(1);

    const Board& board = boardOf(reading.design);
    const QRectF place = toQt(reading.place);
    painter.scale(1.0 * shown.width() / image.width(), 1.0 * shown.height() / image.height());
    const QPointF centre = QRectF(image.rect()).center();
    painter.translate(centre);
    painter.rotate(qRadiansToDegrees(reading.tilt));
    painter.translate(place.topLeft() - centre);
    painter.setRenderHint(QPainter::Antialiasing, reading.tilt != 0);
    painter.scale(place.width() / board.numCols(), place.height() / board.numRows());
    const QColor ink = Theme::print().problem;
    painter.setPen(QPen(ink, atLeast(painter, 0.08, 1), Qt::SolidLine, Qt::SquareCap));
    const auto paintWall = [&](Wall wall) {
        const Maze& maze = asMaze(reading.design);
        if (maze.hasWall(wall) && !maze.isOpen(wall))
            painter.drawLine(lineOf(wall));
    };
    if (isMaze(reading.design)) {
        forEachWallWithin(board.bounds(), paintWall);
        forEachOuterSide(board.bounds(), [&](Cell room, Direction way) { paintWall({room, way}); });
    }
    paintMarkers(painter, BoardView(reading.design, Theme::print()), areaOf(board.bounds()));
    for (const Cell cell : board.bounds()) {
        if (!isWalkable(reading.design, cell))
            painter.fillRect(squareAt(centreOf(cell), 0.25), ink);
    }
    painter.end();
    return shown;
}

QString readingInWords(const Design& design)
{
    const Size size = boardOf(design).size();
    const QString what = match(
        design,
        [](const Maze& maze) {
            return !roomsWithOpenings(maze).empty()
                       ? PictureQuestion::tr("a maze of %1 × %2 rooms, with its entrances")
                       : PictureQuestion::tr("a maze of %1 × %2 rooms");
        },
        [](const Level&) { return PictureQuestion::tr("a level of %1 × %2 tiles"); });
    return PictureQuestion::tr("This reads as %1. Open it if the red walls lie on the picture's own.")
        .arg(what.arg(size.rows).arg(size.cols));
}

} // namespace

std::optional<PictureUse> askAboutPicture(QWidget* parent, const QImage& image,
                                          const std::optional<PictureReading>& reading)
{
    FormDialog dialog(parent, PictureQuestion::tr("Open a Picture"),
                      reading ? PictureQuestion::tr("Open") : PictureQuestion::tr("Trace"));
    auto* preview = new DesignPreview;
    preview->setContent(reading ? overlaid(image, *reading) : image);
    dialog.addPreview(preview);
    if (reading) {
        dialog.setRemark(readingInWords(reading->design));
        dialog.addAlternative(PictureQuestion::tr("&Trace by Hand"));
        if (!dialog.isAcceptedByUser())
            return std::nullopt;
        return dialog.tookAlternative() ? PictureUse(boardOf(reading->design).size())
                                        : PictureUse(reading->design);
    }

    constexpr int usualSide = 15;
    const QSize rooms = image.size().scaled(usualSide, usualSide, Qt::KeepAspectRatio);
    const QSpinBox* rows = dialog.addNumber(PictureQuestion::tr("&Rows"), rooms.height(), 1, Maze::maxSide);
    const QSpinBox* cols = dialog.addNumber(PictureQuestion::tr("&Columns"), rooms.width(), 1, Maze::maxSide);
    dialog.setRemark(
        PictureQuestion::tr("This is no clean picture of a maze with square rooms, so its walls are not "
                            "guessed at. It can go under an empty grid, for you to trace."));
    return dialog.isAcceptedByUser() ? std::optional(PictureUse(Size{rows->value(), cols->value()}))
                                     : std::nullopt;
}

} // namespace mazewright
