#include "core/io/fields.h"
#include "core/io/rotation_file.h"
#include "core/io/tile_text.h"
#include "core/legend/symbols.h"
#include "core/level/links.h"

namespace mazewright::pacman {
namespace {

constexpr std::string_view commentStart = "# mazewright ";

std::optional<std::string_view> ownComment(std::string_view line)
{
    line = trimmed(line);
    return line.starts_with(commentStart) ? std::optional(line.substr(commentStart.size())) : std::nullopt;
}

int countDigitKinds(const SymbolGrid& grid)
{
    return static_cast<int>(
        std::ranges::count_if(grid.sample, [](const auto& entry) { return isDigit(entry.first.front()); }));
}

bool recognises(Source& source)
{
    const auto& grid = source.grid(Comments::AfterHash);
    if (!grid || grid->hasBlanks || !source.options.wallSymbols.empty() || source.legendOfHeader() != nullptr)
        return false;
    // Stripping comments leaves scraps of a maze whose walls are "#".
    if (const auto& whole = source.grid(); source.text.content().find('#') != std::string_view::npos &&
                                           whole && whole->has("#") &&
                                           whole->size().area() > grid->size().area())
        return false;
    const bool hasNodes = grid->has("+") || grid->has("n");
    const bool hasFiller = grid->has("X") || grid->has("x");
    if (grid->spacing.kind != Spacing::Kind::Spaced)
        return hasNodes && hasFiller && grid->hasOnly("Xx+Pn.p-|=0123456789");
    const bool isWithoutNodes = hasFiller && grid->hasOnly("XP.p-|=0123456789") &&
                                (grid->sample.size() == 1 || countDigitKinds(*grid) > 3);
    return hasNodes || isWithoutNodes || looksLikeRotationFile(*grid);
}

/// Portals come from the grid, unless a comment speaks of them.
Markers readMarkers(const Text& text, const Level& level)
{
    Markers markers;
    bool hasNoPortals = false;
    for (int line = 0; line < text.lineCount(); ++line) {
        const auto comment = ownComment(text.line(line));
        if (!comment || comment->find(':') == std::string_view::npos)
            continue;
        Field field(text, line, *comment);
        if (field.is("portals"))
            hasNoPortals = true;
        else if (field.readMarker(level, markers))
            field.finish();
    }
    if (markers.portals.empty() && !hasNoPortals)
        markers.portals = facingTunnels(level);
    return markers;
}

void checkSymbols(const Text& text, const SymbolGrid& grid, const Level& level)
{
    const auto isSingle = [&](Tile tile) { return countCharacters(level.dialect().spelling(tile)) == 1; };
    for (const Cell cell : level.bounds()) {
        if (level.tile(cell).code() >= Tile::firstSpelled && !isSingle(level.tile(cell))) {
            throw errorAtTile(text, grid, cell,
                              concat("\"", level.dialect().spelling(level.tile(cell)),
                                     "\" is more than one symbol; put a space between them"));
        }
    }
}

/// A level needs no border, so the only sign of a cut is corridors that run down and off the last row.
void checkLastRow(Source& source, const SymbolGrid& grid, const Level& level)
{
    int loose = 0;
    for (const Cell cell : Rect::at({level.numRows() - 1, 0}, {1, level.numCols()})) {
        loose += static_cast<int>(
            level.role(cell) == TileRole::Path && level.isFloor(cell.toward(Direction::North)) &&
            !level.isFloor(cell.toward(Direction::West)) && !level.isFloor(cell.toward(Direction::East)));
    }
    const auto hasFloor = [&level](int row) {
        return std::ranges::any_of(Rect::at({row, 0}, {1, level.numCols()}),
                                   [&](Cell cell) { return level.isFloor(cell); });
    };
    if (loose > 0 && !hasFloor(0))
        source.suspectCutOff(grid.lines.back(), "corridors run off the bottom row without a node");
    else if (hasFloor(level.numRows() - 1) && !hasFloor(0))
        source.notes.emplace_back("there is no wall under the bottom row; check that the file is whole");
}

Design read(Source& source)
{
    const SymbolGrid& grid = requireGrid(source, Comments::AfterHash);
    if (source.options.format == nullptr && looksLikeRotationFile(grid))
        throw ReadError({}, "this is the rotation file of a level, not the level",
                        ReadError::Cause::RotationFile);

    const std::optional<Legend>& legend = source.options.legend;
    Dialect dialect = legend && legend->isForPacmanFork() ? forkDialectOf(*legend) : Dialect::pacman();
    dialect.wallPictures = source.rotation || countDigitKinds(grid) > 2;
    if (!dialect.wallPictures && !grid.has("X") && grid.has("0"))
        dialect.wall = '0'; // The tutorial's first edition.
    Level level = readTiles(source.text, grid, dialect, source.progress);
    checkSymbols(source.text, grid, level);
    checkLastRow(source, grid, level);
    if (source.rotation)
        readRotationFile(source, level);
    level.setMarkers(readMarkers(source.text, level));

    int otherLines = -level.numRows();
    for (int line = 0; line < source.text.lineCount(); ++line)
        otherLines += static_cast<int>(!grid.spacing.body(source.text.line(line)).empty());
    if (otherLines > 0)
        source.notes.push_back(concat("skipped ", counted(otherLines, "line"), " of text"));
    attachSource(level, source, grid);
    return level;
}

bool commentsStillHold(const Level& level, const GridInText& old)
{
    if (old.grid.size() != level.size())
        return false;
    Level probe(level.size());
    probe.setMarkers(readMarkers(*old.text, level));
    return probe.markers() == level.markers();
}

void write(const Level& level, std::ostream& out, Progress progress)
{
    GridWriting writing = levelWriting(level, " ");
    if (writing.old == nullptr ||
        (sourceOf(level)->markersOfClass != level.markers() && !commentsStillHold(level, *writing.old))) {
        Markers unsaid = level.markers();
        const bool portalsFollowGrid = unsaid.portals == facingTunnels(level);
        if (portalsFollowGrid)
            unsaid.portals.clear();
        for (const std::string& field : markerFields(unsaid))
            writing.linesBelow.push_back(concat(commentStart, field));
        if (!portalsFollowGrid && unsaid.portals.empty())
            writing.linesBelow.push_back(concat(commentStart, "portals: none"));
        writing.reviseLine = [](std::string_view line) {
            return ownComment(line).value_or("").find(':') != std::string_view::npos
                       ? std::nullopt
                       : std::optional<std::string>(line);
        };
    }
    writeGrid(writing, out, progress);
}

std::vector<OutputFile> files(const Level& level, const std::filesystem::path& path, Progress progress)
{
    std::vector<OutputFile> all{
        {path, [&level, progress](std::ostream& out) { write(level, out, progress); }}};
    std::error_code unknown;
    const std::filesystem::path rotation = rotationFileOf(path);
    if (hasRotationFile(level))
        all.push_back({rotation, [&level](std::ostream& out) { writeRotationFile(level, out); }});
    else if (std::filesystem::is_regular_file(rotation, unknown))
        all.push_back({rotation}); // It would be taken for this level's.
    return all;
}

} // namespace

const Format entry{
    .id = "pacman",
    .title = "Pacmancode level",
    .extension = "txt",
    .holds =
        {.start = true, .goals = true, .solidRooms = true, .portals = true, .pellets = true, .bridges = true},
    .recognises = recognises,
    .read = read,
    .dialect = Dialect::pacman,
    .writeLevel = write,
    .files = files,
};

} // namespace mazewright::pacman
