#include "core/model/random.h"

#include <random>

namespace mazewright {

std::uint64_t freshSeed()
{
    return std::random_device()() % 1'000'000'000;
}

} // namespace mazewright
