#include "ui/book/book_layout.h"

#include "core/model/bridges.h"
#include "ui/output/narrowest_way.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

namespace mazewright {

BookLayout::BookLayout(const BookSettings& settings)
    : sheet_(settings.paper.empty() ? usualPaper() : paperNamed(toQt(settings.paper)), QPageLayout::Portrait,
             {}, QPageLayout::Millimeter),
      font_(toQt(settings.font)),
      walls_(settings.walls),
      line_(sheet_.fullRect().height() / 32)
{
}

double BookLayout::smallLine() const
{
    // Few fonts have lines that are more than 1.4 times as high as their size.
    return std::max(line_ / 2, 1.4 * smallestPrintedType);
}

QRectF BookLayout::bodyOf(int page) const
{
    // The binding takes some of the inner margin, which is the left one on odd pages.
    const double margin = std::min(sheet_.fullRect().width(), sheet_.fullRect().height()) / 14;
    const double binding = margin * 0.6;
    return sheet_.fullRect() - QMarginsF(page % 2 == 1 ? margin + binding : margin, margin,
                                         page % 2 == 1 ? margin : margin + binding, margin + line_);
}

QSizeF BookLayout::mazeSpace(bool hasCaption) const
{
    return {bodyOf(1).width(), bodyOf(1).height() - 1.5 * line_ - (hasCaption ? captionLines * line_ : 0)};
}

Placing BookLayout::placingOf(const Design& design, const EndPictures& pictures, QSizeF space) const
{
    // A long shape, such as a name, is turned to be read from the right, where that makes it a fifth larger.
    const QSizeF shape = frameOf(design, true, pictures).size();
    const auto roomWidthIn = [shape](QSizeF room) {
        return shape.scaled(room, Qt::KeepAspectRatio).width() / shape.width();
    };
    const bool isLong =
        std::max(shape.width(), shape.height()) > 1.6 * std::min(shape.width(), shape.height());
    const bool turns =
        isLong && !pictures.hasAny() && roomWidthIn(space.transposed()) > 1.2 * roomWidthIn(space);
    const double roomWidth = roomWidthIn(turns ? space.transposed() : space);

    // Small rooms get heavier walls, so that those print, but none heavier than the answer's line.
    const double weight = walls_ == WallStyle::Bold ? 2 * defaultWallWeight : defaultWallWeight;
    return {turns,
            roomWidth,
            {.wallWeight = std::clamp(safePrintedLine / roomWidth, weight, pathWeight),
             .isRounded = walls_ != WallStyle::Plain,
             .wall = Qt::black,
             .solution = Qt::black,
             .hasBlackMarkers = true,
             .showsCorridors = walls_ == WallStyle::Corridors,
             .pictures = pictures}};
}

double BookLayout::corridorOf(const Design& design, const Placing& placing)
{
    if (!isMaze(design))
        return placing.roomWidth;
    const double wall = placing.look.wallWeight;
    const bool hasGaps = hasSquareRooms(design) && (placing.look.showsCorridors || hasBridges(design));
    const double across = (hasGaps ? 1 - corridorGap : 1) - wall;
    return placing.roomWidth * std::min(across, 2 * (narrowestWayOf(asMaze(design)) - wall));
}

void paintPlaced(QPainter& painter, const QRectF& area, const Design& design, const Placing& placing,
                 PageKind kind)
{
    // Books are mostly printed without colour. On a small answer, grey walls let the black line stand out.
    const bool withAnswer = kind == PageKind::Answer;
    Look look = placing.look;
    look.wall = withAnswer ? QColor(printedGrey) : look.wall;
    const Artwork artwork(design, look, withAnswer ? Artwork::Solving::Needed : Artwork::Solving::NotNeeded,
                          {});
    const PainterScope scope(painter);
    painter.translate(area.center());
    painter.rotate(placing.isTurned ? -90 : 0);
    QRectF target({}, placing.isTurned ? area.size().transposed() : area.size());
    target.moveCenter({});
    artwork.paint(painter, target, Medium::Vector, withAnswer);
}

} // namespace mazewright
