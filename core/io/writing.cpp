#include "core/io/writing.h"

#include "core/edit/entrances.h"
#include "core/io/tile_text.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/solve/route.h"
#include "core/solve/solver.h"

#include <iostream>
#include <sstream>

namespace mazewright {
namespace {

/// Whether the level's own symbols can go into the file as they are.
bool isNative(const Level& level, const Format& format)
{
    return &nativeFormat(level) == &format;
}

/// Whether the level's legend is that one, or that one with more symbols.
bool isWrittenIn(const Level& level, const Legend& legend)
{
    const Legend& own = level.dialect().legend;
    return own.name == legend.name && own.separator == legend.separator &&
           std::ranges::all_of(legend.symbols, [&own](const Symbol& symbol) {
               return std::ranges::count(own.symbols, symbol) > 0;
           });
}

void noteNewSpellings(const Level& before, const Level& after, const WriteOptions& options, Caveats& changes)
{
    for (const Symbol& symbol : after.dialect().legend.symbols) {
        if (isThing(symbol.meaning) && symbol.name != solutionName &&
            !options.symbols.contains(roleOf(symbol)) &&
            before.dialect().legend.find(symbol.spelling) == nullptr)
            changes.warnings.push_back(
                concat("no number was chosen for \"", roleOf(symbol), "\", so it is ", symbol.spelling));
    }
}

/// A level that needs comments for its markers goes without those that a reader would assume anyway.
void leaveOutAssumedEnds(Design& design, Caveats& changes)
{
    Board& board = boardOf(design);
    const Markers markers = board.markers();
    setMarker(board, &Markers::start, {});
    setMarker(board, &Markers::goals, {});
    if (const Route assumed = routeOf(design);
        assumed.start != markers.start || assumed.goals != markers.goals)
        board.setMarkers(markers);
    else if (markers.start)
        changes.warnings.emplace_back("the start and the goal are left out, to keep the grid bare: they are "
                                      "its first and last floor tiles, where solving assumes them");
}

} // namespace

DesignWriter::DesignWriter(const Design& design, const Format& format, const WriteOptions& options,
                           Progress progress)
    : original_(design), format_(format)
{
    checkOptions(options, format, design);
    converted_ = match(design, [&](const auto& board) { return convertedFor(board, options, progress); });
    if (options.solution)
        drawSolution(options, progress);
    if (!converted_ || format.isForMazes())
        return;
    if (isMaze(design) && format.dialect().hasPaths())
        leaveOutAssumedEnds(*converted_, changes_);
    if (format.fit != nullptr && (isMaze(design) || !isNative(asLevel(design), format)))
        format.fit(*converted_, design, changes_);
}

std::optional<Design> DesignWriter::convertedFor(const Maze& drawn, const WriteOptions& options,
                                                 Progress progress)
{
    if (format_.isForMazes())
        return std::nullopt;
    const Dialect dialect =
        format_.spelling == Spelling::Fixed ? format_.dialect() : dialectOf(checkedLegend(options));
    std::optional<Maze> closed;
    if (dialect.legend.needsClosedBorder && hasEntrances(drawn)) {
        closeEntrances(closed.emplace(drawn));
        changes_.warnings.emplace_back("the entrances are closed, since that game needs walls all round");
    }
    const Maze& maze = closed ? *closed : drawn;
    const Widths widths = widthsFor(options);
    if (!options.widens() || dialect.hasPaths())
        return layOut(maze, RoomLayout::regular(maze.size(), widths.wall + 1), dialect, progress);
    widenedSize(maze.size(), widths);
    return widened(layOut(maze, RoomLayout::regular(maze.size(), defaultPitch), dialect, progress), widths,
                   progress);
}

std::optional<Design> DesignWriter::convertedFor(const Level& level, const WriteOptions& options,
                                                 Progress progress)
{
    if (format_.isForMazes())
        return mazeFrom(level, progress);
    const bool asksForOwn = options.legend && options.symbols.empty() && !options.separator &&
                            isWrittenIn(level, *options.legend);
    const bool staysAsItIs = isNative(level, format_) && (!options.choosesSymbols() || asksForOwn);
    carriesItems_ = staysAsItIs || options.choosesSymbols() || format_.spelling > Spelling::InText;

    std::optional<Level> result;
    if (!staysAsItIs)
        result = format_.spelling == Spelling::Fixed ? translate(level, format_.dialect(), progress)
                                                     : respelled(level, checkedLegend(options));
    if (result && !options.symbols.empty() && !options.legend)
        noteNewSpellings(level, *result, options, changes_);
    if (options.widens()) {
        const Level& narrow = result ? *result : level;
        Widths widths = widthsFor(options);
        if (!hasPosts(narrow)) {
            widths.wall = widths.border = widths.corridor;
            changes_.warnings.emplace_back(
                "this level is not laid out as rooms between walls, so its walls grow as its corridors do");
        }
        if (options.corridor > 1 && !countItems(narrow, countTiles(narrow)).empty())
            changes_.warnings.emplace_back("each item stays one tile, so none blocks a wide corridor; only a "
                                           "symbol with the role of a door does");
        result = widened(narrow, widths, progress);
    }
    return result;
}

Legend DesignWriter::checkedLegend(const WriteOptions& options) const
{
    Legend legend = legendFor(original_, format_, options);
    if (format_.takesSymbols())
        checkSpellings(legend, format_);
    return legend;
}

void DesignWriter::drawSolution(const WriteOptions& options, Progress progress)
{
    std::vector<Cell> way = shortestWay(written(), progress);
    if (way.empty())
        changes_.warnings.emplace_back("there is no path from the start to a goal, so none is drawn");
    if (format_.isForMazes()) {
        way_ = std::move(way);
        return;
    }

    const Legend legend = checkedLegend(options);
    const auto symbol = std::ranges::find(legend.symbols, solutionName, &Symbol::name);
    if (symbol == legend.symbols.end())
        throw Error("the solution needs a symbol");
    if (!converted_)
        converted_ = original_;
    Level& level = asLevel(*converted_);
    Legend marked = level.dialect().legend;
    if (marked.find(symbol->spelling) == nullptr) {
        marked.symbols.push_back(*symbol);
        Dialect dialect = level.dialect();
        dialect.tileSpelled(symbol->spelling);
        dialect.legend = std::move(marked);
        level.setDialect(std::move(dialect));
    }
    const Tile mark = level.dialect().findTile(symbol->spelling).value();
    const Markers& markers = level.markers();
    for (const Cell cell : way) {
        const bool isEnd = cell == markers.start || std::ranges::binary_search(markers.goals, cell);
        if (!isEnd && (level.tile(cell) == level.dialect().floor ||
                       symbolOf(level.dialect(), level.tile(cell)).meaning == Meaning::Floor))
            level.setTile(cell, mark);
    }
}

void DesignWriter::write(std::ostream& out, Progress progress) const
{
    match(
        written(),
        [&](const Maze& maze) {
            way_ ? format_.writeSolved(maze, *way_, out, progress) : format_.writeMaze(maze, out, progress);
        },
        [&](const Level& level) { format_.writeLevel(level, out, progress); });
}

std::vector<OutputFile> DesignWriter::files(const std::filesystem::path& path, Progress progress) const
{
    if (format_.files != nullptr && !isStream(path))
        return format_.files(asLevel(written()), path, progress);
    return {{path, [this, progress](std::ostream& out) { write(out, progress); }}};
}

std::string toText(const Design& design, const Format& format, const WriteOptions& options)
{
    std::ostringstream out;
    DesignWriter(design, format, options).write(out);
    return std::move(out).str();
}

const Format& nativeFormat(DesignView design)
{
    return *match(
        design, [](const Maze&) { return &maze_file::entry; },
        [](const Level& level) {
            if (const auto source = sourceOf(level))
                return source->format;
            return level.dialect().hasPaths() ? &pacman::entry : &formatFor(level.dialect().legend);
        });
}

const Format* formatForPath(const std::filesystem::path& path, const Format* preferred)
{
    const std::string extension = extensionOf(path);
    // mms keeps drawings in ".map", as Moving AI does its levels. What comes from mms's world stays in it.
    if (extension == "map" &&
        (preferred == &line_art::entry || preferred == &micromouse::entry || preferred == &num::entry))
        return &line_art::entry;
    std::vector<const Format*> matches;
    for (const Format* format : formats()) {
        if (extension == format->extension)
            matches.push_back(format);
    }
    // Any text may be named .txt.
    const bool isOpen = matches.empty() || extension == "txt" || std::ranges::count(matches, preferred) > 0;
    return isOpen ? preferred : matches.back();
}

std::string extensionFor(const DesignWriter& writer)
{
    const Level* level = levelIn(writer.written());
    const std::string own = level != nullptr && writer.format().spelling == Spelling::InText
                                ? level->dialect().legend.extension
                                : "";
    return !own.empty() && std::ranges::all_of(own, isLetter) ? own : std::string(writer.format().extension);
}

const Legend* legendForPath(const std::filesystem::path& path)
{
    return builtInLegendForExtension(extensionOf(path));
}

std::vector<const Legend*> gameLegends()
{
    std::vector<const Legend*> legends;
    for (const Legend& legend : builtInLegends()) {
        if (std::ranges::count(formats(), legend.name, &Format::id) == 0)
            legends.push_back(&legend);
    }
    return legends;
}

void Maze::print(std::ostream& out) const
{
    line_art::entry.writeMaze(*this, out, {});
}

void Maze::print() const
{
    print(std::cout);
}

void Maze::writeToFile(const std::filesystem::path& file) const
{
    saveFiles({{file, [this](std::ostream& out) { maze_file::entry.writeMaze(*this, out, {}); }}});
}

} // namespace mazewright
