#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace mazewright {

/// In clockwise order.
enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South,
                                          Direction::West};

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U);
}

/// The place of a room or a tile, counted from 0 at the top left.
struct Cell {
    int row = 0;
    int col = 0;

    [[nodiscard]] constexpr Cell toward(Direction direction) const
    {
        const auto way = static_cast<std::size_t>(direction);
        return {row + rowSteps[way], col + colSteps[way]};
    }

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;

private:
    static constexpr std::array rowSteps{-1, 0, 1, 0};
    static constexpr std::array colSteps{0, 1, 0, -1};
};

/// The way from one cell to the next, or nothing if they do not share a side.
constexpr std::optional<Direction> directionBetween(Cell from, Cell to)
{
    for (const Direction direction : allDirections) {
        if (from.toward(direction) == to)
            return direction;
    }
    return std::nullopt;
}

struct Size {
    int rows = 0;
    int cols = 0;

    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{rows} * cols; }
    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows) &&
               static_cast<unsigned>(cell.col) < static_cast<unsigned>(cols);
    }

    friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// A block of cells. Iterating over it gives them row by row.
struct Rect {
    int top = 0;
    int left = 0;
    int bottom = 0; ///< One past the last row.
    int right = 0;  ///< One past the last column.

    static constexpr Rect at(Cell corner, Size size = {1, 1})
    {
        return {corner.row, corner.col, corner.row + size.rows, corner.col + size.cols};
    }
    static constexpr Rect spanning(Cell a, Cell b) { return at(a).united(at(b)); }

    [[nodiscard]] constexpr Cell topLeft() const { return {top, left}; }
    [[nodiscard]] constexpr Cell bottomRight() const { return {bottom - 1, right - 1}; }
    [[nodiscard]] constexpr Size size() const { return {bottom - top, right - left}; }
    [[nodiscard]] constexpr bool empty() const { return bottom <= top || right <= left; }
    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return cell.row >= top && cell.row < bottom && cell.col >= left && cell.col < right;
    }
    [[nodiscard]] constexpr Rect grown(int margin) const
    {
        return {top - margin, left - margin, bottom + margin, right + margin};
    }
    [[nodiscard]] constexpr Rect intersected(Rect other) const
    {
        return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
                std::min(right, other.right)};
    }
    [[nodiscard]] constexpr Rect united(Rect other) const
    {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {std::min(top, other.top), std::min(left, other.left), std::max(bottom, other.bottom),
                std::max(right, other.right)};
    }
    /// The cell of this block that is nearest to `cell`.
    [[nodiscard]] constexpr Cell clamped(Cell cell) const
    {
        return {std::clamp(cell.row, top, bottom - 1), std::clamp(cell.col, left, right - 1)};
    }
    /// The cell after `cell` in reading order.
    [[nodiscard]] constexpr Cell after(Cell cell) const
    {
        return cell.col + 1 < right ? Cell{cell.row, cell.col + 1} : Cell{cell.row + 1, left};
    }

    class Iterator {
    public:
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        constexpr Iterator(Cell cell, int left, int right) : cell_(cell), left_(left), right_(right) {}
        constexpr Cell operator*() const { return cell_; }
        constexpr Iterator& operator++()
        {
            if (++cell_.col == right_)
                cell_ = {cell_.row + 1, left_};
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator& other) const { return cell_ == other.cell_; }

    private:
        Cell cell_;
        int left_ = 0;
        int right_ = 0;
    };

    [[nodiscard]] constexpr Iterator begin() const { return {topLeft(), left, right}; }
    [[nodiscard]] constexpr Iterator end() const { return {{empty() ? top : bottom, left}, left, right}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// The side that two cells share. It has the same value whichever of them names it.
class Wall {
public:
    constexpr Wall(Cell cell, Direction side)
        : first_(side == Direction::North || side == Direction::West ? cell.toward(side) : cell),
          horizontal_(side == Direction::North || side == Direction::South)
    {
    }

    /// The cell above it or to its left; outside the grid for the top and left borders.
    [[nodiscard]] constexpr Cell first() const { return first_; }
    [[nodiscard]] constexpr Cell second() const { return first_.toward(side()); }
    /// Which side of first() it is: south or east.
    [[nodiscard]] constexpr Direction side() const
    {
        return horizontal_ ? Direction::South : Direction::East;
    }
    [[nodiscard]] constexpr bool isHorizontal() const { return horizontal_; }

    friend constexpr auto operator<=>(const Wall&, const Wall&) = default;

private:
    Cell first_;
    bool horizontal_;
};

/// A set of directions, in clockwise order from north.
class Directions {
public:
    constexpr Directions() = default;
    constexpr explicit Directions(unsigned bits) : bits_(bits & 15U) {}

    static constexpr unsigned bit(Direction direction) { return 1U << static_cast<unsigned>(direction); }

    [[nodiscard]] constexpr unsigned bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool contains(Direction direction) const { return (bits_ & bit(direction)) != 0; }
    [[nodiscard]] constexpr unsigned size() const { return (sizes >> (4 * bits_)) & 15U; }
    constexpr Direction operator[](unsigned index) const { return members[bits_][index]; }
    constexpr void insert(Direction direction) { bits_ |= bit(direction); }
    constexpr void erase(Direction direction) { bits_ &= ~bit(direction); }

    [[nodiscard]] constexpr const Direction* begin() const { return members[bits_].data(); }
    [[nodiscard]] constexpr const Direction* end() const { return begin() + size(); }

    friend constexpr bool operator==(const Directions&, const Directions&) = default;

private:
    // Look-ups, because generators pick from these sets millions of times and branches would mispredict.
    static constexpr std::uint64_t sizes = 0x4332'3221'3221'2110;
    static constexpr auto members = [] {
        std::array<std::array<Direction, 4>, 16> table{};
        for (unsigned set = 0; set < table.size(); ++set) {
            std::size_t count = 0;
            for (unsigned way = 0; way < 4; ++way) {
                if (((set >> way) & 1U) != 0)
                    table[set][count++] = static_cast<Direction>(way);
            }
        }
        return table;
    }();

    unsigned bits_ = 0;
};

} // namespace mazewright
