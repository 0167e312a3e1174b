#pragma once

#include "core/model/design.h"
#include "core/model/storage.h"
#include "ui/paint/theme.h"

#include <QRectF>

#include <set>

class QPainter;

// Painters work in the units of the tiling. A square cell (row, col) is the unit square at x = col, y = row.
namespace mazewright {

struct Analysis;
struct BoardView;
struct Route;

enum class LevelView : std::uint8_t { Game, Symbols, Graph };

inline LevelView usualView(DesignView design)
{
    const Level* level = pacmanLevelIn(design);
    return level != nullptr && !level->dialect().wallPictures ? LevelView::Graph : LevelView::Game;
}

/// Colours laid over the floor: a byte for each cell, and a colour for each byte. 0 is no colour.
struct Tint {
    const Grid<Code>* shades = nullptr;
    std::array<QRgb, 256> palette{};
    bool marksDeadEnds = false; ///< Whether the bytes are those of an Analysis.

    static Tint ofAnalysis(const Analysis& analysis, const BoardView& view);

    [[nodiscard]] QRgb over(QRgb floor, Index index) const
    {
        const QRgb colour = shades != nullptr ? palette[static_cast<std::size_t>((*shades)[index])] : 0;
        return colour != 0 ? colour : floor;
    }
};

enum class Medium : std::uint8_t {
    Editor, ///< Whole pixels, with locks and posts shown.
    Image,  ///< Whole pixels.
    Vector, ///< Exact shapes, whatever the scale.
};

/// Of the gaps between corridors. All but the first use black alone.
enum class GapFill : std::uint8_t { Tint, Hatching, Nothing };

inline constexpr double defaultWallWeight = 0.1;

/// What to paint, and how. It refers to what it shows.
struct BoardView {
    BoardView(DesignView shown, const Theme& colours) : design(shown), theme(colours) {}

    [[nodiscard]] const Board& board() const { return boardOf(design); }
    [[nodiscard]] const Tiling& tiling() const { return tilingOf(design); }

    /// Only that look can show a bridge, so a maze with one always has it.
    [[nodiscard]] bool hasCorridorLook() const
    {
        return hasSquareRooms(design) && (showsCorridors || !board().markers().bridges.empty());
    }

    DesignView design;
    Theme theme;
    Medium medium = Medium::Editor;
    double wallWeight = defaultWallWeight; ///< As a share of a room's width.
    LevelView levelView = LevelView::Game;
    bool showsItems = true;
    bool showsTileGrid = false;
    bool hasRoundedWalls = false;      ///< Where rooms are square. Others always have.
    std::optional<double> arrowLength; ///< In rooms, outside the editor. By default as suits a page.
    bool showsCorridors = false;       ///< Whether passages are inset, with gaps between them.
    GapFill gapFill = GapFill::Tint;
    bool showsLocks = true; ///< In the editor.
    Tint tint;
    std::span<const Cell> path;
    const Route* ends = nullptr;                  ///< In place of a maze's start and goals.
    const std::set<Cell>* eatenPellets = nullptr; ///< Also keys that are taken, and doors that are open.
};

/// Paints floor, walls and path within `exposed`. The cost goes by the pixels, not by the size of the board.
void paintBoard(QPainter& painter, const BoardView& view, const QRectF& exposed);

} // namespace mazewright
