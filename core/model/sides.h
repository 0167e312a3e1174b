#pragma once

#include <mazewright/geometry.h>

#include <bit>

namespace mazewright {

/// One side of a room, numbered clockwise from 0. Those of a square are the four directions.
struct Side {
    static constexpr unsigned most = 6;

    constexpr Side() = default;
    constexpr explicit Side(unsigned place) : number(static_cast<std::uint8_t>(place)) {}
    constexpr Side(Direction direction) : number(static_cast<std::uint8_t>(direction)) {}

    friend constexpr bool operator==(const Side&, const Side&) = default;

    std::uint8_t number = 0;
};

/// A set of sides, in clockwise order.
class Sides {
public:
    constexpr Sides() = default;
    constexpr explicit Sides(unsigned bits) : bits_(bits & ((1U << Side::most) - 1)) {}
    constexpr Sides(Directions directions) : bits_(directions.bits()) {}

    static constexpr Sides first(unsigned count) { return Sides((1U << count) - 1); }
    static constexpr Sides only(Side side) { return Sides(1U << side.number); }

    [[nodiscard]] constexpr unsigned bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr unsigned size() const { return static_cast<unsigned>(std::popcount(bits_)); }
    [[nodiscard]] constexpr bool contains(Side side) const { return (bits_ & only(side).bits_) != 0; }
    constexpr void insert(Side side) { bits_ |= only(side).bits_; }
    constexpr Side operator[](unsigned index) const
    {
        Iterator at = begin();
        for (; index > 0; --index)
            ++at;
        return *at;
    }

    /// Those that `accepts` says yes to.
    template <class Accepts>
    [[nodiscard]] constexpr Sides where(Accepts accepts) const
    {
        unsigned accepted = 0;
        for (const Side side : *this)
            accepted |= static_cast<unsigned>(accepts(side)) << side.number;
        return Sides(accepted);
    }

    struct Iterator {
        unsigned left = 0;

        constexpr Side operator*() const { return Side(static_cast<unsigned>(std::countr_zero(left))); }
        constexpr void operator++() { left &= left - 1; }
        friend constexpr bool operator==(const Iterator&, const Iterator&) = default;
    };
    [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return {}; }

    friend constexpr bool operator==(const Sides&, const Sides&) = default;

private:
    unsigned bits_ = 0;
};

} // namespace mazewright
