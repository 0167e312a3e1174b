#include "core/picture/redrawing.h"

// Every pixel is held against the drawing. Where they differ, that is a fault, unless an edge has merely
// moved a little or the pixel is where a mark may be. Faults are counted piece by piece and not over the
// whole picture, since one wrong wall makes a different maze.

namespace mazewright {
namespace {

/// Where a row or a column of pixels lies in the drawing.
struct Band {
    int piece = 0;
    double offset = 0; ///< Between two lines, from -1 at one to 1 at the other.
};

std::vector<Band> bandsOf(const Ruling& ruling, LineWidths widths, int begin, int end)
{
    const auto halfOf = [&](int line) {
        return (line == 0 || line == ruling.gaps ? widths.outer : widths.inner) / 2;
    };
    std::vector<Band> bands;
    for (int pixel = begin; pixel < end; ++pixel) {
        const double middle = pixel + 0.5;
        const int gap =
            std::clamp(static_cast<int>((middle - ruling.first) / ruling.pitch), 0, ruling.gaps - 1);
        const double low = ruling.at(gap) + halfOf(gap);
        const double high = ruling.at(gap + 1) - halfOf(gap + 1);
        if (middle <= low)
            bands.push_back({2 * gap});
        else if (middle > high)
            bands.push_back({2 * gap + 2});
        else
            bands.push_back({2 * gap + 1, 2 * (middle - low) / (high - low) - 1});
    }
    return bands;
}

struct Tally {
    int pixels = 0;
    int inked = 0;
    int faults = 0;
};

class Comparison {
public:
    Comparison(const Ink& ink, Rect box, const Raster<Piece>& pieces, const Mesh& mesh, LineWidths widths)
        : ink_(ink),
          box_(box),
          pieces_(pieces),
          rows_(bandsOf(mesh.down, widths, box.top, box.bottom)),
          cols_(bandsOf(mesh.across, widths, box.left, box.right)),
          // As far as a ruling may be off. In a tiny room nothing is.
          slack_(mesh.hasTinyCells() ? 0 : static_cast<int>(1 + mesh.pitch() / 25))
    {
    }

    [[nodiscard]] Cell pieceAt(Cell pixel) const { return {rowOf(pixel).piece, colOf(pixel).piece}; }

    [[nodiscard]] bool isFault(Cell pixel) const
    {
        const bool isInk = ink_.at(pixel);
        if (isInk == isDrawn(pixel) || pieces_[pieceAt(pixel)] == Piece::Unknown ||
            (isInk && mayBeMarked(pixel)))
            return false;
        const bool edgeHasMoved = isNear(pixel, [&](Cell other) { return isDrawn(other) == isInk; }) &&
                                  isNear(pixel, [&](Cell other) { return ink_.at(other) != isInk; });
        return !edgeHasMoved;
    }

private:
    [[nodiscard]] Band rowOf(Cell pixel) const
    {
        return rows_[static_cast<std::size_t>(pixel.row - box_.top)];
    }
    [[nodiscard]] Band colOf(Cell pixel) const
    {
        return cols_[static_cast<std::size_t>(pixel.col - box_.left)];
    }
    [[nodiscard]] bool isDrawn(Cell pixel) const
    {
        return box_.contains(pixel) && pieces_[pieceAt(pixel)] == Piece::Inked;
    }

    template <class Test>
    [[nodiscard]] bool isNear(Cell pixel, Test test) const
    {
        // In a few strides, so that huge rooms cost no more for each pixel.
        for (int reach = slack_; reach > 0; reach -= 1 + slack_ / 8) {
            for (const Cell way : Rect{-1, -1, 2, 2}) {
                if (test(pixel + Cell{way.row * reach, way.col * reach}))
                    return true;
            }
        }
        return false;
    }

    /// The middle of a room, and the lanes from there through its doors. A wall that the reading has missed
    /// does not keep to those.
    [[nodiscard]] bool mayBeMarked(Cell pixel) const
    {
        // As shares of the room's width: our own badges take two thirds, and a drawn solution a quarter.
        constexpr double middle = 0.75;
        constexpr double lane = 0.5;
        const Band row = rowOf(pixel);
        const Band col = colOf(pixel);
        const Cell piece = pieceAt(pixel);
        const auto leadsOut = [&](Band along, Band across, Cell step) {
            return along.piece % 2 == 1 && std::abs(across.offset) < lane &&
                   pieces_[along.offset < 0 ? piece - step : piece + step] != Piece::Inked;
        };
        const double offset = std::max(std::abs(row.offset), std::abs(col.offset));
        if (row.piece % 2 == 0 || col.piece % 2 == 0)
            return offset < lane;
        return offset < middle || leadsOut(row, col, {1, 0}) || leadsOut(col, row, {0, 1});
    }

    const Ink& ink_;
    Rect box_;
    const Raster<Piece>& pieces_;
    std::vector<Band> rows_;
    std::vector<Band> cols_;
    int slack_;
};

enum class Agreement : std::uint8_t { Agrees, Cluttered, Contradicts };

Agreement agreementOf(Cell piece, Piece drawn, Tally tally)
{
    const bool isRoom = piece.row % 2 == 1 && piece.col % 2 == 1;
    const bool isPost = piece.row % 2 == 0 && piece.col % 2 == 0;
    // Programs differ in how they join and end their lines, so a post says nothing.
    if (isPost || tally.faults == 0)
        return Agreement::Agrees;
    // Those ends may also reach a little way into a door, or stop short.
    if (!isRoom || drawn == Piece::Inked)
        return 5 * tally.faults > tally.pixels ? Agreement::Contradicts : Agreement::Agrees;
    // A room that is full of ink hides its doors.
    if (5 * tally.inked > 4 * tally.pixels)
        return Agreement::Contradicts;
    // About what a thin wall leaves at the rim of a room that it crosses.
    constexpr int strayPart = 64;
    return strayPart * (tally.faults - 1) > tally.pixels ? Agreement::Cluttered : Agreement::Agrees;
}

} // namespace

Redrawing::Redrawing(const Mesh& mesh, LineWidths widths, Piece all)
    : mesh_(mesh), widths_(widths), pieces_({2 * mesh.size().rows + 1, 2 * mesh.size().cols + 1}, all)
{
}

bool Redrawing::explains(const Ink& ink, Rect box, int sparedRooms, Progress progress) const
{
    const Comparison comparison(ink, box, pieces_, mesh_, widths_);
    // A row of pieces at a time, so that a wrong reading is given up early.
    std::vector<Tally> tallies(static_cast<std::size_t>(pieces_.size().cols));
    int cluttered = 0;
    for (int row = box.top; row < box.bottom; ++row) {
        progress.checkCancelled();
        for (const Cell pixel : Rect{row, box.left, row + 1, box.right}) {
            Tally& tally = tallies[static_cast<std::size_t>(comparison.pieceAt(pixel).col)];
            ++tally.pixels;
            tally.inked += static_cast<int>(ink.at(pixel));
            tally.faults += static_cast<int>(comparison.isFault(pixel));
        }
        Cell piece{comparison.pieceAt({row, box.left}).row, 0};
        if (row + 1 < box.bottom && comparison.pieceAt({row + 1, box.left}).row == piece.row)
            continue;
        for (Tally& tally : tallies) {
            const Agreement agreement = agreementOf(piece, pieces_[piece], tally);
            cluttered += static_cast<int>(agreement == Agreement::Cluttered);
            if (agreement == Agreement::Contradicts || cluttered > sparedRooms)
                return false;
            tally = {};
            ++piece.col;
        }
    }
    return true;
}

} // namespace mazewright
