#include "core/model/board_access.h"
#include "ui/paint/bands.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/pixels.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

using Bits = detail::RoomBits;

struct WallCover {
    Edge wall{{}, {}, 0};
    unsigned share = 0; ///< Of the pixel, out of 256.
};

/// What lies under a pixel, whichever walls stand.
struct Sample {
    Cell room;
    std::array<WallCover, 3> walls; ///< The nearest, and then any others that cover some of it.
    std::size_t wallCount = 1;
};

/// Paints each pixel from what the tiling says lies under it.
class SpotPainter {
public:
    SpotPainter(const BoardView& view, double scale)
        : view_(view),
          tiling_(view.tiling()),
          codes_(BoardAccess::codes(view.board())),
          scale_(scale),
          // As on a square grid, a wall thinner than a pixel is painted paler, but never so pale that it is
          // lost.
          wallPixels_(std::max(view.wallWeight * scale, std::clamp(0.3 * scale, 0.4, 1.0))),
          outside_(pixelValue(view.theme.backdrop)),
          solid_(pixelValue(view.theme.solid)),
          floors_(view.tint.palette),
          inks_{pixelValue(view.theme.wall),
                pixelValue(view.medium == Medium::Editor && view.showsLocks ? view.theme.lock
                                                                            : view.theme.wall)}
    {
        std::ranges::replace(floors_, QRgb{0}, pixelValue(view.theme.floor));
    }

    /// `first` is the middle of the first pixel.
    void paintLine(Point first, std::span<QRgb> line) const
    {
        // Over fewer, sampling a repeat asks more of the tiling than the pixels would.
        constexpr double leastRepeats = 8;
        if (const auto repeat = tiling_.repeat();
            repeat && static_cast<double>(line.size()) >= leastRepeats * repeat->width * scale_)
            paintRepeating(first, *repeat, line);
        else
            paintEach(first, line);
    }

private:
    /// Asks about one repeat of the grid, and moves the answers along.
    void paintRepeating(Point first, Repeat repeat, std::span<QRgb> line) const
    {
        // A wall is then at most a sixth of a pixel from its place.
        constexpr double samplesPerPixel = 3;
        constexpr double leastSamples = 16;
        const auto count =
            static_cast<std::size_t>(std::max(leastSamples, samplesPerPixel * repeat.width * scale_));
        std::vector<Sample> samples;
        samples.reserve(count);
        const double gap = repeat.width / static_cast<double>(count);
        for (double x = gap / 2; samples.size() < count; x += gap)
            samples.push_back(sampleOf(tiling_.spotAt({x, first.y})));

        // In repeats, with 32 bits after the point.
        constexpr double whole = 0x1p32;
        auto place = static_cast<std::int64_t>(first.x / repeat.width * whole);
        const auto step = static_cast<std::int64_t>(whole / (repeat.width * scale_));
        for (QRgb& pixel : line) {
            pixel = colourOf(samples[static_cast<std::uint32_t>(place) * count >> 32U],
                             {0, static_cast<int>(place >> 32) * repeat.cols});
            place += step;
        }
    }

    void paintEach(Point first, std::span<QRgb> line) const
    {
        const double width = 1 / scale_;
        for (std::size_t x = 0; x < line.size();) {
            const Spot spot = tiling_.spotAt({first.x + static_cast<double>(x) * width, first.y});
            // The pixels that are sure to be as far from every wall are the same.
            const double clear = spot.distance * scale_ - (wallPixels_ + 1) / 2;
            const std::size_t alike =
                std::min(1 + static_cast<std::size_t>(std::max(0.0, clear)), line.size() - x);
            std::ranges::fill(line.subspan(x, alike), colourOf(sampleOf(spot), {}));
            x += alike;
        }
    }

    [[nodiscard]] Sample sampleOf(const Spot& spot) const
    {
        const auto coverOf = [this](Edge wall, double distance) {
            const double cover = (wallPixels_ + 1) / 2 - distance * scale_;
            return WallCover{wall,
                             static_cast<unsigned>(256 * std::clamp(cover, 0.0, std::min(wallPixels_, 1.0)))};
        };
        Sample sample{spot.room, {coverOf(spot.wall, spot.distance)}};
        for (const auto& crossing : spot.crossings) {
            if (const WallCover cover = crossing ? coverOf(crossing->wall, crossing->distance) : WallCover();
                cover.share > 0)
                sample.walls[sample.wallCount++] = cover;
        }
        return sample;
    }

    [[nodiscard]] QRgb colourOf(const Sample& sample, Cell shift) const
    {
        QRgb colour = withWall(groundOf(sample.room + shift), sample.walls[0], shift);
        for (std::size_t wall = 1; wall < sample.wallCount; ++wall)
            colour = withWall(colour, sample.walls[wall], shift);
        return colour;
    }

    /// It masks rather than branches, since walls are random.
    [[nodiscard]] QRgb withWall(QRgb ground, const WallCover& cover, Cell shift) const
    {
        // Whatever lies beyond the frame is as solid as the frame.
        const auto bitsAt = [&, framed = codes_.lattice().bounds().grown(1)](Cell cell) {
            return static_cast<unsigned>(codes_[framed.clamped(cell + shift)]);
        };
        const Edge& wall = cover.wall;
        const unsigned owner = bitsAt(wall.first());
        const unsigned absence =
            (owner & Bits::open[wall.slot()]) | (owner & bitsAt(wall.second()) & Bits::solid);
        const auto isLocked = static_cast<unsigned>((owner & Bits::locked[wall.slot()]) != 0);
        return blend(ground, inks_[isLocked], cover.share * static_cast<unsigned>(absence == 0));
    }

    [[nodiscard]] QRgb groundOf(Cell room) const
    {
        if (!tiling_.contains(room))
            return outside_;
        if ((static_cast<unsigned>(codes_[room]) & Bits::solid) != 0)
            return solid_;
        const Grid<Code>* shades = view_.tint.shades;
        return floors_[shades != nullptr ? static_cast<std::size_t>((*shades)[room]) : 0];
    }

    const BoardView& view_;
    const Tiling& tiling_;
    const Grid<Code>& codes_;
    double scale_;
    double wallPixels_;
    QRgb outside_;
    QRgb solid_;
    std::array<QRgb, 256> floors_;
    std::array<QRgb, 2> inks_; ///< Of a wall, and of a locked one.
};

/// Where rooms are a few pixels wide, a dot in each makes a line.
void paintPathAsDots(QPainter& painter, const BoardView& view, const QRectF& exposed, double scale)
{
    const Box reach = boxOf(exposed).grown(2 / scale);
    const Rect visible = view.tiling().blockRound(reach);
    const auto stride = static_cast<std::size_t>(std::max(1.0, 1 / scale));
    QPolygonF dots;
    for (std::size_t at = 0; at < view.path.size(); at += stride) {
        if (!visible.contains(view.path[at]))
            continue;
        if (const QPointF dot = centreOf(view.path[at], view.tiling()); toQt(reach).contains(dot))
            dots.append(dot);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(view.theme.solution, 0));
    painter.drawPoints(dots);
}

} // namespace

void paintTiledPixels(QPainter& painter, const Maze& maze, const BoardView& view, const QRectF& exposed)
{
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    const QRect target = toDevice.mapRect(toQt(view.tiling().extent().grown(0.5)) & exposed).toAlignedRect();
    const SpotPainter spots(view, scale);
    paintInBands(painter, target, pixelFormatFor(view.medium), [&](QImage& band, QPoint corner) {
        for (int y = 0; y < band.height(); ++y) {
            const Point pixel{corner.x() + 0.5 - toDevice.dx(), corner.y() + y + 0.5 - toDevice.dy()};
            spots.paintLine(pixel * (1 / scale), {reinterpret_cast<QRgb*>(band.scanLine(y)),
                                                  static_cast<std::size_t>(band.width())});
        }
    });
    constexpr double smallRoom = 3;
    // Asking the whole maze for locks saves time only if much of it is to be painted.
    constexpr double fewRooms = 1000;
    if (view.medium == Medium::Editor && view.showsLocks && scale >= 2 * smallRoom &&
        (exposed.width() * exposed.height() < fewRooms || hasLocks(maze))) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintLockedPassages(painter, maze, view, view.tiling().roomsIn(boxOf(exposed)), Qt::FlatCap);
    }
    if (scale < smallRoom)
        paintPathAsDots(painter, view, exposed, scale);
    else
        paintRoute(painter, view.path, view.tiling(), exposed, view.theme.solution,
                   scale < 2 * smallRoom ? 0 : pathWeight);
}

} // namespace mazewright
