#include <mazewright/board.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mazewright::detail {

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) noexcept
{
#ifdef __linux__
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (std::align(largePage, largePage, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

} // namespace mazewright::detail
