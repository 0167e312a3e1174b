#pragma once

#include <cstdint>
#include <utility>

namespace mazewright {

/// SplitMix64 with Lemire's unbiased bounded draw.
///
/// Saved seeds depend on every detail here. The standard distributions and std::shuffle cannot stand in:
/// they differ between vendors.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next()
    {
        state_ += 0x9E37'79B9'7F4A'7C15;
        std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xBF58'476D'1CE4'E5B9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D0'49BB'1331'11EB;
        return mixed ^ (mixed >> 31U);
    }

    /// Uniform from 0 to `bound` - 1.
    std::uint32_t below(std::uint32_t bound)
    {
        for (;;) {
            const std::uint64_t product = (next() >> 32U) * bound;
            const auto fraction = static_cast<std::uint32_t>(product);
            if (fraction >= bound || fraction >= (0 - bound) % bound) [[likely]]
                return static_cast<std::uint32_t>(product >> 32U);
        }
    }

    /// Uniform from `low` to `high`, both included.
    int between(int low, int high)
    {
        return low + static_cast<int>(below(static_cast<std::uint32_t>(high - low + 1)));
    }

    /// `Count` random bits, cut from a stored word so that most calls cost a shift.
    template <unsigned Count>
    unsigned bits()
    {
        if (spareCount_ < Count) {
            spare_ = next();
            spareCount_ = 64;
        }
        const auto drawn = static_cast<unsigned>(spare_ & ((1U << Count) - 1));
        spare_ >>= Count;
        spareCount_ -= Count;
        return drawn;
    }

    bool coin() { return bits<1>() != 0; }

    template <class Range>
    auto pick(const Range& items)
    {
        return items[below(static_cast<std::uint32_t>(items.size()))];
    }

    template <class Range>
    void shuffle(Range& items)
    {
        for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
    std::uint64_t spare_ = 0;
    unsigned spareCount_ = 0;
};

/// An unpredictable seed, short enough to read out to a class.
std::uint64_t freshSeed();

} // namespace mazewright
