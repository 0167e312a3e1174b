#pragma once

#include <mazewright/geometry.h>

#include <cstddef>
#include <memory>
#include <vector>

namespace mazewright {

/// Two cells that are one move apart, wherever they lie.
struct Portal {
    Cell a;
    Cell b;

    friend constexpr auto operator<=>(const Portal&, const Portal&) = default;
};

/// A way out of a level's node that ghosts may not take.
struct GhostBar {
    Cell node;
    Direction way = Direction::North;

    friend constexpr auto operator<=>(const GhostBar&, const GhostBar&) = default;
};

/// Which of a bridge's two passages lies on top.
enum class Over : std::uint8_t { NorthSouth, EastWest };

/// A square room in which two straight passages cross without joining. All its four walls are open.
struct Bridge {
    Cell room;
    Over over = Over::NorthSouth;

    /// Whether a move that way passes under it.
    [[nodiscard]] constexpr bool leadsUnder(Direction way) const
    {
        return (way == Direction::North || way == Direction::South) != (over == Over::NorthSouth);
    }

    friend constexpr auto operator<=>(const Bridge&, const Bridge&) = default;
};

struct Markers {
    std::optional<Cell> start;
    std::vector<Cell> goals;
    std::vector<Portal> portals;
    std::vector<GhostBar> ghostBars;
    std::vector<Bridge> bridges; ///< Only a maze has them.

    friend bool operator==(const Markers&, const Markers&) = default;
};

/// Storage that the inline functions of these headers need. Not part of the API.
namespace detail {

using Index = std::uint32_t;

/// Numbers the cells of a grid and of a one-cell frame round it, so that looking at a neighbour never needs
/// a bounds check.
class Lattice {
public:
    constexpr Lattice() = default;
    constexpr explicit Lattice(Size size) : size_(size) {}

    [[nodiscard]] constexpr Size size() const { return size_; }
    [[nodiscard]] constexpr Rect bounds() const { return Rect::at({}, size_); }
    [[nodiscard]] constexpr Index stride() const { return static_cast<Index>(size_.cols + 2); }
    [[nodiscard]] constexpr Index count() const { return static_cast<Index>(size_.rows + 2) * stride(); }
    [[nodiscard]] constexpr Index index(Cell cell) const
    {
        return static_cast<Index>(cell.row + 1) * stride() + static_cast<Index>(cell.col + 1);
    }
    [[nodiscard]] constexpr Cell cell(Index index) const
    {
        return {static_cast<int>(index / stride()) - 1, static_cast<int>(index % stride()) - 1};
    }
    /// What to add to an index to move one cell, for each direction. Unsigned arithmetic wraps.
    [[nodiscard]] constexpr std::array<Index, 4> offsets() const
    {
        return {0 - stride(), 1, stride(), ~Index{0}};
    }

    friend constexpr bool operator==(const Lattice&, const Lattice&) = default;

private:
    Size size_;
};

/// Asks the system for large pages, where it has them. They spare a large grid most of its page faults and
/// address translations.
void preferLargePages(void* memory, std::size_t bytes) noexcept;

template <class T>
struct LargeAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard's name

    LargeAllocator() = default;
    template <class Other>
    explicit LargeAllocator(const LargeAllocator<Other>& /*other*/)
    {
    }

    T* allocate(std::size_t count)
    {
        T* memory = std::allocator<T>().allocate(count);
        preferLargePages(memory, count * sizeof(T));
        return memory;
    }
    void deallocate(T* memory, std::size_t count) { std::allocator<T>().deallocate(memory, count); }

    friend bool operator==(const LargeAllocator&, const LargeAllocator&) = default;
};

/// For as many elements as a board has cells.
template <class T>
using LargeVector = std::vector<T, LargeAllocator<T>>;

/// A value for every cell of a lattice.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, T value = {}) : lattice_(size), values_(lattice_.count(), value) {}

    [[nodiscard]] const Lattice& lattice() const { return lattice_; }
    [[nodiscard]] bool empty() const { return values_.empty(); }
    [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(T); }

    T& operator[](Cell cell) { return values_[lattice_.index(cell)]; }
    const T& operator[](Cell cell) const { return values_[lattice_.index(cell)]; }
    T& operator[](Index index) { return values_[index]; }
    const T& operator[](Index index) const { return values_[index]; }

    /// The first cell of a row; elements -1 and `cols` are the frame.
    T* row(int number) { return &(*this)[Cell{number, 0}]; }
    [[nodiscard]] const T* row(int number) const { return &(*this)[Cell{number, 0}]; }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Lattice lattice_;
    LargeVector<T> values_;
};

/// The byte of a cell. Not a char type, whose stores the compiler must assume to alias everything.
enum class Code : std::uint8_t {};

struct Journal;
struct BoardAccess;
class Tiling;

} // namespace detail

/// What a maze and a level have in common: a size, a byte for each cell, and markers.
class Board {
public:
    [[nodiscard]] Size size() const { return codes_.lattice().size(); }
    [[nodiscard]] int numRows() const { return size().rows; }
    [[nodiscard]] int numCols() const { return size().cols; }
    [[nodiscard]] Rect bounds() const { return codes_.lattice().bounds(); }
    [[nodiscard]] bool contains(Cell cell) const { return size().contains(cell); }

    [[nodiscard]] const Markers& markers() const { return markers_; }
    /// Sorts them, and drops repeats and those off the board.
    void setMarkers(Markers markers);

    /// The shape and place of its cells. Not part of the API.
    [[nodiscard]] const detail::Tiling& tiling() const { return *tiling_; }

protected:
    /// Of square cells.
    Board(Size size, detail::Code fill, detail::Code frame);
    /// Places that the tiling does not have are like the frame.
    Board(std::shared_ptr<const detail::Tiling> tiling, detail::Code fill, detail::Code frame);

    [[nodiscard]] const detail::Grid<detail::Code>& codes() const { return codes_; }
    /// For changes that undo need not see.
    detail::Grid<detail::Code>& unjournaledCodes() { return codes_; }
    void setCode(detail::Index index, detail::Code code)
    {
        if (journal_ != nullptr) [[unlikely]]
            remember(index, code);
        codes_[index] = code;
    }

private:
    friend struct detail::BoardAccess;

    void remember(detail::Index index, detail::Code next);

    std::shared_ptr<const detail::Tiling> tiling_;
    detail::Grid<detail::Code> codes_;
    Markers markers_;
    detail::Journal* journal_ = nullptr;
};

} // namespace mazewright
