#include "core/format/block_symbols.h"

// The layouts of Berkeley's Pacman projects. "G" is a ghost; a maze to be searched has one dot, its goal.
namespace mazewright::berkeley {
namespace {

constexpr BlockRules rules{
    .formatId = "berkeley", .walls = "%", .startLetters = "P", .goalLetters = ".", .oneGoalOnly = true};

bool recognises(Source& source)
{
    const auto& grid = source.grid();
    return grid && grid->spacing.kind == Spacing::Kind::Packed && grid->has("%") &&
           grid->hasOnly("% .oOPpGg1234") && looksLikeBlocks(source, *grid);
}

} // namespace

extern const Format entry{
    .id = rules.formatId,
    .title = "Berkeley layout",
    .extension = "lay",
    .holds = {.start = true, .goals = true, .oneGoalOnly = true, .solidRooms = true},
    .recognises = recognises,
    .read = [](Source& source) -> Design { return readBlocks(source, requireGrid(source), rules); },
    .dialect = [] { return blockDialect('%', ' ', 'P', '.'); },
    .writeLevel = [](const Level& level, std::ostream& out,
                     Progress progress) { writeGrid(levelWriting(level, ""), out, progress); },
};

} // namespace mazewright::berkeley
