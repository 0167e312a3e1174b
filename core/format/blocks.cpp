#include "core/format/block_symbols.h"

namespace mazewright::blocks {
namespace {

constexpr BlockRules rules{.startLetters = "SPA@", .goalLetters = "GEF"};

bool recognises(Source& source)
{
    const auto& grid = source.grid();
    return grid && looksLikeBlocks(source, *grid);
}

} // namespace

const Format entry{
    .id = "blocks",
    .title = "Blocks",
    .extension = "txt",
    .holds = {.start = true, .goals = true, .solidRooms = true},
    .recognises = recognises,
    .read = [](Source& source) -> Design { return readBlocks(source, requireGrid(source), rules); },
    .dialect = [] { return blockDialect('#', ' ', 'S', 'G'); },
    .writeLevel = [](const Level& level, std::ostream& out,
                     Progress progress) { writeGrid(levelWriting(level, ""), out, progress); },
};

} // namespace mazewright::blocks
