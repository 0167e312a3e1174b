#include "core/legend/symbols.h"
#include "core/notation/block_reading.h"

namespace mazewright::blocks {
namespace {

bool recognises(Source& source)
{
    const auto& grid = source.grid();
    return grid && looksLikeBlocks(source, *grid);
}

} // namespace

const Format entry{
    .id = "blocks",
    .title = "Plain text blocks",
    .extension = "txt",
    .holds = {.start = true, .goals = true, .solidRooms = true},
    .spelling = Spelling::InText,
    .recognises = recognises,
    .read = [](Source& source) -> Design { return readBlocks(source, requireGrid(source)); },
    .dialect = [] { return dialectOf(plainLegend("#", " ", "S", "G")); },
    .writeLevel = writeBlocks,
};

} // namespace mazewright::blocks
