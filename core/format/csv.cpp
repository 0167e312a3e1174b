#include "core/format/block_symbols.h"

namespace mazewright::csv {
namespace {

constexpr BlockRules rules{.startLetters = "SPA@", .goalLetters = "GEF"};

bool recognises(Source& source)
{
    const auto& grid = source.grid();
    return grid && grid->spacing.kind == Spacing::Kind::Delimited && looksLikeBlocks(source, *grid);
}

} // namespace

const Format entry{
    .id = "csv",
    .title = "Comma-separated blocks",
    .extension = "csv",
    .holds = {.start = true, .goals = true, .solidRooms = true},
    .recognises = recognises,
    .read = [](Source& source) -> Design { return readBlocks(source, requireGrid(source), rules); },
    .dialect = [] { return blockDialect('1', '0', 'S', 'G'); },
    .writeLevel = [](const Level& level, std::ostream& out,
                     Progress progress) { writeGrid(levelWriting(level, ","), out, progress); },
};

} // namespace mazewright::csv
