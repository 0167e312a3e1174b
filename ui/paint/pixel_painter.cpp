#include "core/model/board_access.h"
#include "ui/paint/bands.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/pixels.h"

#include <cmath>

namespace mazewright {
namespace {

using Bits = detail::RoomBits;

/// The pixels of one direction of the image, and the cells that they show.
struct Axis {
    double origin = 0; ///< The pixel at which cell 0 starts.
    double scale = 1;
    int cells = 0;

    [[nodiscard]] int pixelOf(double position) const
    {
        return static_cast<int>(std::floor(origin + position * scale + 0.5));
    }
    [[nodiscard]] int cellAt(int pixel) const
    {
        return std::clamp(static_cast<int>(std::floor((pixel + 0.5 - origin) / scale)), 0, cells - 1);
    }
};

class PixelPainter {
public:
    PixelPainter(const BoardView& view, QImage& image, Axis across, Axis down)
        : view_(view),
          codes_(BoardAccess::codes(view.board())),
          image_(image),
          across_(across),
          down_(down),
          width_(static_cast<std::size_t>(image.width()))
    {
        const Theme& theme = view.theme;
        const Level* level = levelIn(view.design);
        const auto colours = level != nullptr ? std::optional(LevelColours(*level, view)) : std::nullopt;
        for (unsigned code = 0; code < 256; ++code) {
            if (colours) {
                // An item keeps its colour under any tint.
                const Tile tile = Tile::fromCode(code);
                const QRgb own = colours->items[code] != 0 ? colours->items[code] : colours->grounds[code];
                isFloor_[code] = level->dialect().role(tile) != TileRole::Wall && colours->items[code] == 0;
                const bool isSprite = tile.isDigit() && level->dialect().wallPictures;
                plain_[code] = pixelValue(isSprite   ? colours->line
                                          : own != 0 ? QColor::fromRgba(own)
                                                     : colours->floor);
            } else {
                isFloor_[code] = (code & Bits::solid) == 0;
                plain_[code] = pixelValue(isFloor_[code] ? theme.floor : theme.solid);
            }
        }
        tinted_ = view.tint.palette;
        std::ranges::replace(tinted_, QRgb{0}, pixelValue(colours ? colours->floor : theme.floor));
    }

    /// A band of pixels for each wall, a whole number wide.
    void paintRooms(int wallPixels, double wallCover)
    {
        const double shift = wallPixels / 2.0 / across_.scale;
        const auto slotOf = [&](const Axis& axis, int pixel) {
            const int cell =
                std::clamp(static_cast<int>(std::floor((pixel + 0.5 - axis.origin) / axis.scale + shift)), 0,
                           axis.cells);
            const bool inWall = cell == axis.cells || pixel < axis.pixelOf(cell - shift) + wallPixels;
            return 2 * cell + (inWall ? 0 : 1);
        };
        const int firstCol = slotOf(across_, 0) / 2;
        std::vector<unsigned> slotsAcross(width_);
        for (std::size_t x = 0; x < width_; ++x)
            slotsAcross[x] = static_cast<unsigned>(slotOf(across_, static_cast<int>(x)) - 2 * firstCol);
        std::vector<QRgb> colours(slotsAcross.back() + 2);

        const auto faded = [&](const QColor& ink) {
            return pixelValue(mixed(view_.theme.floor, ink, wallCover));
        };
        const std::array inks{
            faded(view_.theme.wall),
            faded(view_.medium == Medium::Editor && view_.showsLocks ? view_.theme.lock : view_.theme.wall)};
        paintLines([&](int y) { return slotOf(down_, y); },
                   [&](int slot, QRgb* line) {
                       colourRooms({slot / 2, firstCol}, slot % 2 == 0, inks, colours);
                       for (std::size_t x = 0; x < width_; ++x)
                           line[x] = colours[slotsAcross[x]];
                   });
    }

    /// Rooms too small for their walls to show: each pixel is darkened by the walls that fall in it.
    void paintShade()
    {
        constexpr int mostRows = 4;
        constexpr double inkPerWall = 0.24 * 256;
        const std::vector<int> cols = columnsOfPixels();
        const int span = std::clamp(static_cast<int>(std::lround(1 / across_.scale)), 1, mostRows);
        const auto first = static_cast<std::size_t>(cols.front());
        const auto count = static_cast<std::size_t>(std::min(cols.back() + span, across_.cells)) - first;
        std::vector<std::uint8_t> walls(count + mostRows);
        std::vector<std::uint8_t> sums(count);
        std::vector<unsigned> inks(width_);
        const auto weight = static_cast<unsigned>(inkPerWall * 16 / (span * span));
        const QRgb ink = pixelValue(view_.theme.wall);

        paintLines([&](int y) { return down_.cellAt(y); },
                   [&](int row, QRgb* line) {
                       std::ranges::fill(walls, 0);
                       for (int sampled = row; sampled < std::min(row + span, down_.cells); ++sampled)
                           addWalls(codes_.row(sampled) + first, walls.data(), count);
                       std::ranges::fill(sums, 0);
                       for (std::size_t offset = 0; offset < static_cast<std::size_t>(span); ++offset)
                           std::transform(sums.begin(), sums.end(), walls.data() + offset, sums.begin(),
                                          std::plus<>());
                       fillLine(row, cols, line);
                       std::transform(cols.begin(), cols.end(), inks.begin(),
                                      [sum = sums.data(), first, weight](int col) {
                                          return sum[static_cast<std::size_t>(col) - first] * weight / 16;
                                      });
                       std::transform(line, line + width_, inks.begin(), line,
                                      [ink](QRgb floor, unsigned share) { return blend(floor, ink, share); });
                   });
    }

    void paintTiles()
    {
        const std::vector<int> cols = columnsOfPixels();
        std::vector<int> nextCols = cols;
        for (int& col : nextCols)
            col = std::min(col + 1, across_.cells - 1);
        std::vector<QRgb> other(width_);
        paintLines([&](int y) { return down_.cellAt(y); },
                   [&](int row, QRgb* line) {
                       fillLine(row, cols, line);
                       if (across_.scale >= 1)
                           return;
                       // With the tile diagonally next to it, since a level's lattice would beat against the
                       // pixels.
                       fillLine(std::min(row + 1, down_.cells - 1), nextCols, other.data());
                       for (std::size_t x = 0; x < width_; ++x)
                           line[x] = blend(line[x], other[x], 128);
                   });
    }

    void paintPath()
    {
        const int thickness = std::max(1, static_cast<int>(std::lround(pathWeight * across_.scale)));
        const auto startsOf = [thickness](const Axis& axis) {
            std::vector<int> starts;
            starts.reserve(static_cast<std::size_t>(axis.cells));
            for (int cell = 0; cell < axis.cells; ++cell)
                starts.push_back(axis.pixelOf(cell + 0.5 - thickness / 2.0 / axis.scale));
            return starts;
        };
        const std::vector<int> xs = startsOf(across_);
        const std::vector<int> ys = startsOf(down_);
        const Rect visible = Rect::spanning({down_.cellAt(0), across_.cellAt(0)},
                                            {down_.cellAt(image_.height()), across_.cellAt(image_.width())})
                                 .grown(1);
        const Rect whole = Rect::at({}, {image_.height(), image_.width()});
        const auto pixelOf = [&](Cell cell) {
            return Cell{ys[static_cast<std::size_t>(cell.row)], xs[static_cast<std::size_t>(cell.col)]};
        };
        const QRgb colour = pixelValue(view_.theme.solution);
        QRgb* pixels = lineAt(0);
        const auto plot = [&](Cell pixel) {
            pixels[static_cast<std::size_t>(pixel.row) * width_ + static_cast<std::size_t>(pixel.col)] =
                colour;
        };

        if (across_.scale <= 1) {
            // About one cell of the path for each pixel that it could cross.
            const auto stride = static_cast<std::size_t>(std::lround(1 / across_.scale));
            for (std::size_t at = 0; at < view_.path.size(); at += stride) {
                if (const Cell pixel = pixelOf(view_.path[at]); whole.contains(pixel))
                    plot(pixel);
            }
            return;
        }
        Cell previous = view_.path.front();
        for (const Cell cell : view_.path) {
            const Cell step = cell - std::exchange(previous, cell);
            if (!visible.contains(cell))
                continue;
            if (across_.scale <= 2 && std::abs(step.row) + std::abs(step.col) == 1) {
                // At most one pixel lies between this cell's and the last one's.
                for (const Cell pixel : {pixelOf(cell), pixelOf(cell) - step}) {
                    if (whole.contains(pixel))
                        plot(pixel);
                }
                continue;
            }
            const Cell from = std::abs(step.row) + std::abs(step.col) == 1 ? cell - step : cell;
            const Size pen{thickness, thickness};
            for (const Cell pixel :
                 Rect::at(pixelOf(from), pen).united(Rect::at(pixelOf(cell), pen)).intersected(whole))
                plot(pixel);
        }
    }

private:
    QRgb* lineAt(int y) { return reinterpret_cast<QRgb*>(image_.scanLine(y)); }

    [[nodiscard]] QRgb floorAt(Index index) const
    {
        const auto code = static_cast<std::size_t>(codes_[index]);
        if (view_.tint.shades == nullptr)
            return plain_[code];
        const std::array choices{plain_[code],
                                 tinted_[static_cast<std::size_t>((*view_.tint.shades)[index])]};
        return choices[isFloor_[code] ? 1 : 0];
    }

    [[nodiscard]] std::vector<int> columnsOfPixels() const
    {
        std::vector<int> cols(width_);
        for (std::size_t x = 0; x < width_; ++x)
            cols[x] = across_.cellAt(static_cast<int>(x));
        return cols;
    }

    void fillLine(int row, const std::vector<int>& cols, QRgb* line) const
    {
        // From locals, since the compiler must assume that writing a pixel changes any member.
        const Code* codes = codes_.row(row);
        const Code* shades = view_.tint.shades != nullptr ? view_.tint.shades->row(row) : nullptr;
        for (const int col : cols) {
            const auto code = static_cast<std::size_t>(codes[col]);
            const QRgb tint =
                shades != nullptr ? tinted_[static_cast<std::size_t>(shades[col])] : plain_[code];
            *line++ = isFloor_[code] ? tint : plain_[code];
        }
    }

    /// Paints a line only when `keyOf` it differs from the line above, and otherwise copies that.
    template <class KeyOf, class Paint>
    void paintLines(KeyOf keyOf, Paint paint)
    {
        for (int y = 0; y < image_.height(); ++y) {
            if (y > 0 && keyOf(y) == keyOf(y - 1))
                std::copy_n(lineAt(y - 1), width_, lineAt(y));
            else
                paint(keyOf(y), lineAt(y));
        }
    }

    static void addWalls(const Code* rooms, std::uint8_t* walls, std::size_t count)
    {
        for (std::size_t col = 0; col < count; ++col) {
            const auto code = static_cast<std::uint8_t>(rooms[col]);
            const auto closed = static_cast<std::uint8_t>(2 - (code & 1) - ((code >> 1) & 1));
            walls[col] = static_cast<std::uint8_t>(walls[col] + ((code & Bits::solid) != 0 ? 0 : closed));
        }
    }

    /// Two colours for each room from `first` on: of its west wall's band, and of the rest of its width.
    /// It masks rather than branches, since walls are random.
    void colourRooms(Cell first, bool inWallBand, std::array<QRgb, 2> inks, std::vector<QRgb>& colours) const
    {
        const Index stride = codes_.lattice().stride();
        const auto bitsAt = [this](Index index) { return static_cast<unsigned>(codes_[index]); };
        const auto stands = [](unsigned owner, unsigned other, unsigned openBit) {
            return static_cast<unsigned>(((owner & openBit) | (owner & other & Bits::solid)) == 0);
        };
        const auto choose = [](unsigned condition, QRgb yes, QRgb no) {
            return no ^ ((yes ^ no) & (0 - condition));
        };
        Index index = codes_.lattice().index(first);
        for (std::size_t slot = 0; slot + 1 < colours.size(); slot += 2, ++index) {
            const unsigned here = bitsAt(index);
            const unsigned west = bitsAt(index - 1);
            const QRgb floor = floorAt(index);
            const unsigned westWall = stands(west, here, Bits::eastOpen);
            if (!inWallBand) {
                colours[slot] = choose(westWall, inks[(west / Bits::eastLocked) & 1U], floor);
                colours[slot + 1] = floor;
                continue;
            }
            const unsigned north = bitsAt(index - stride);
            const unsigned corner = bitsAt(index - stride - 1);
            const unsigned northWall = stands(north, here, Bits::southOpen);
            const unsigned post = westWall | northWall | stands(corner, west, Bits::southOpen) |
                                  stands(corner, north, Bits::eastOpen);
            colours[slot] = choose(post, inks[0], floor);
            colours[slot + 1] = choose(northWall, inks[(north / Bits::southLocked) & 1U], floor);
        }
    }

    const BoardView& view_;
    const Grid<Code>& codes_;
    QImage& image_;
    Axis across_;
    Axis down_;
    std::size_t width_;
    std::array<QRgb, 256> plain_{};
    std::array<QRgb, 256> tinted_{};
    std::array<bool, 256> isFloor_{};
};

} // namespace

void paintPixels(QPainter& painter, const BoardView& view, const QRectF& exposed)
{
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    const Size size = view.board().size();
    const bool showsWalls = isMaze(view.design) && scale >= 2;
    // A wall thinner than a pixel is painted paler, so that its weight does not jump as one zooms.
    const double wallWidth = std::max(view.wallWeight * scale, std::min(1.0, 0.3 * scale));
    const int wallPixels = showsWalls ? std::max(1, static_cast<int>(std::lround(wallWidth))) : 0;

    const Axis across{toDevice.dx(), scale, size.cols};
    const Axis down{toDevice.dy(), scale, size.rows};
    const double shift = wallPixels / 2.0 / scale;
    const QRect board(QPoint(across.pixelOf(-shift), down.pixelOf(-shift)),
                      QPoint(std::max(across.pixelOf(size.cols - shift) + wallPixels - 1, across.pixelOf(0)),
                             std::max(down.pixelOf(size.rows - shift) + wallPixels - 1, down.pixelOf(0))));
    const QRect target = board.intersected(toDevice.mapRect(exposed).toAlignedRect());
    paintInBands(painter, target, pixelFormatFor(view.medium), [&](QImage& band, QPoint corner) {
        PixelPainter pixels(view, band, {across.origin - corner.x(), scale, size.cols},
                            {down.origin - corner.y(), scale, size.rows});
        if (showsWalls)
            pixels.paintRooms(wallPixels, std::min(1.0, wallWidth));
        else if (isMaze(view.design))
            pixels.paintShade();
        else
            pixels.paintTiles();
        if (!view.path.empty())
            pixels.paintPath();
    });
}

} // namespace mazewright
