#include "core/legend/symbols.h"
#include "core/notation/block_reading.h"

namespace mazewright::csv {
namespace {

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
    .spelling = Spelling::InText,
    .recognises = recognises,
    .read = [](Source& source) -> Design { return readBlocks(source, requireGrid(source)); },
    .dialect =
        [] {
            Legend legend = plainLegend("1", "0", "S", "G");
            legend.separator = ",";
            return dialectOf(std::move(legend));
        },
    .writeLevel = writeBlocks,
};

} // namespace mazewright::csv
