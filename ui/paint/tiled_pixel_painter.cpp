#include "ui/paint/board_painters.h"
#include "ui/paint/pixels.h"
#include "ui/paint/shapes.h"

#include <QImage>

#include <future>

namespace mazewright {
namespace {

/// The colour of a pixel, from what the tiling says lies under it.
class SpotColours {
public:
    SpotColours(const Picture& picture, double scale)
        : picture_(picture),
          maze_(*picture.tiled),
          tiling_(maze_.tiling()),
          scale_(scale),
          // As on a square grid, a wall thinner than a pixel is painted paler, but never so pale that it is
          // lost.
          wallPixels_(std::max(picture.wallWeight * scale, std::clamp(0.3 * scale, 0.4, 1.0))),
          outside_(pixelValue(picture.theme.backdrop)),
          floor_(pixelValue(picture.theme.floor)),
          solid_(pixelValue(picture.theme.solid)),
          wall_(pixelValue(picture.theme.wall)),
          lock_(picture.medium == Medium::Editor ? pixelValue(picture.theme.lock) : wall_)
    {
    }

    QRgb operator()(Point point) const
    {
        const Spot spot = tiling_.spotAt(point);
        const QRgb ground = !tiling_.contains(spot.room) ? outside_
                            : maze_.isSolid(spot.room)
                                ? solid_
                                : picture_.tint.over(floor_, latticeOf(maze_).index(spot.room));
        const auto coverAt = [this](double distance) {
            return std::min({(wallPixels_ + 1) / 2 - distance * scale_, wallPixels_, 1.0});
        };
        double cover = coverAt(spot.distance);
        if (cover <= 0 || !maze_.hasWall(spot.wall))
            return ground;
        const bool isOpen = maze_.isOpen(spot.wall);
        if (isOpen)
            cover = spot.toCorner ? std::max(0.0, coverAt(*spot.toCorner)) : 0;
        return blend(ground, !isOpen && maze_.isLocked(spot.wall) ? lock_ : wall_,
                     static_cast<unsigned>(cover * 256));
    }

private:
    const Picture& picture_;
    const TiledMaze& maze_;
    const Tiling& tiling_;
    double scale_;
    double wallPixels_;
    QRgb outside_;
    QRgb floor_;
    QRgb solid_;
    QRgb wall_;
    QRgb lock_;
};

/// Where rooms are a few pixels wide, a dot in each makes a line.
void paintPathAsDots(QPainter& painter, const Picture& picture, const QRectF& exposed, double scale)
{
    const Rect visible = picture.tiling().blockRound(boxOf(exposed).grown(2 / scale));
    const auto stride = static_cast<std::size_t>(std::max(1.0, 1 / scale));
    QPolygonF dots;
    for (std::size_t at = 0; at < picture.path.size(); at += stride) {
        if (visible.contains(picture.path[at]))
            dots.append(centreOf(picture.path[at], picture.tiling()));
    }
    painter.setPen(QPen(picture.theme.solution, 0));
    painter.drawPoints(dots);
}

} // namespace

void paintTiledPixels(QPainter& painter, const Picture& picture, const QRectF& exposed)
{
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    const QRect target =
        toDevice.mapRect(toQt(picture.tiling().extent().grown(0.5)) & exposed).toAlignedRect();
    if (target.isEmpty())
        return;

    QImage image(target.size(), picture.medium == Medium::Editor ? QImage::Format_RGB32
                                                                 : QImage::Format_ARGB32_Premultiplied);
    const SpotColours colourAt(picture, scale);
    const Point corner =
        Point{target.left() + 0.5 - toDevice.dx(), target.top() + 0.5 - toDevice.dy()} * (1 / scale);
    const auto paintLines = [&, pixels = reinterpret_cast<QRgb*>(image.bits())](int first) {
        for (int y = first; y < target.height(); y += 2) {
            QRgb* line = pixels + qsizetype{y} * target.width();
            for (int x = 0; x < target.width(); ++x)
                line[x] = colourAt(corner + Point{1.0 * x, 1.0 * y} * (1 / scale));
        }
    };
    // Each pixel is a question to the tiling, which is worth a second thread.
    auto oddLines = std::async(std::launch::async, paintLines, 1);
    paintLines(0);
    oddLines.get();

    painter.setRenderHint(QPainter::Antialiasing, false);
    {
        const PainterScope scope(painter);
        painter.setWorldTransform(toDevice.inverted(), true);
        painter.drawImage(target.topLeft(), image);
    }
    if (constexpr double smallRoom = 3; scale < smallRoom)
        paintPathAsDots(painter, picture, exposed, scale);
    else
        paintRoute(painter, picture.path, picture.tiling(), exposed, picture.theme.solution,
                   scale < 2 * smallRoom ? 0 : pathWeight);
}

} // namespace mazewright
