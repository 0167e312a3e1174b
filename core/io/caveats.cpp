#include "core/io/caveats.h"

#include "core/io/reading.h"
#include "core/io/rotation_file.h"
#include "core/io/tile_text.h"
#include "core/legend/needs.h"
#include "core/legend/symbols.h"
#include "core/solve/survey.h"

#include <sstream>

namespace mazewright {
namespace {

void addMazeLosses(const Maze& maze, Holds holds, std::vector<std::string>& losses)
{
    if (!holds.solidRooms && hasSolidRooms(maze))
        losses.emplace_back("solid rooms");
    if (!holds.locks && hasLocks(maze))
        losses.emplace_back("locks");
    if (!holds.bridges && !maze.markers().bridges.empty())
        losses.emplace_back("bridges");
    if (!holds.title && !maze.title().empty())
        losses.emplace_back("the title");
}

void addLevelLosses(const Level& level, const DesignWriter& writer, Progress progress,
                    std::vector<std::string>& losses)
{
    if (!writer.carriesItems())
        losses.emplace_back("the level's own symbols and text");
    if (writer.carriesItems() || !level.dialect().hasPaths())
        std::ranges::copy(itemsLost(level, writer.written()), std::back_inserter(losses));
    if (const Maze* maze = mazeIn(writer.written()))
        addMazeLosses(*maze, writer.format().holds, losses);
    if (!level.dialect().hasPaths())
        return;
    if (!writer.format().holds.pellets && !writer.carriesItems())
        losses.emplace_back("pellets");
    const Survey before = survey(Network(level, progress), {}, progress);
    // Without what was done to fit it to another program, which is told apart.
    const Format& format = writer.format();
    const Survey after =
        survey(format.fit != nullptr ? Network(translate(level, format.dialect(), progress), progress)
                                     : Network(writer.written(), progress),
               {}, progress);
    if (before.loops != after.loops || before.regions != after.regions)
        losses.emplace_back("corridors that touch or cross without joining");
}

/// Those of the written design's markers that the file shows.
Markers markersShown(const DesignWriter& writer)
{
    const Design& design = writer.written();
    const Holds holds = writer.format().holds;
    Markers markers = boardOf(design).markers();
    // What holds portals lists its markers. The others put letters on the floor.
    if (holds.portals)
        return markers;
    const Level* level = levelIn(design);

    const bool hasStartLetter = holds.start && (level == nullptr || level->dialect().start);
    const bool hasGoalLetter = holds.goals && (level == nullptr || level->dialect().goal);
    if (markers.start && !(hasStartLetter && isWalkable(design, *markers.start)))
        markers.start.reset();
    std::erase_if(markers.goals, [&](Cell goal) {
        return !hasGoalLetter || !isWalkable(design, goal) || goal == markers.start;
    });
    if (holds.oneGoalOnly && markers.goals.size() > 1)
        markers.goals.clear();
    return {markers.start, markers.goals};
}

void addMarkerLosses(const Markers& all, const Markers& shown, std::vector<std::string>& losses)
{
    if (all.start && !shown.start)
        losses.emplace_back("the start");
    if (all.goals.size() != shown.goals.size())
        losses.emplace_back(all.goals.size() == 1 ? "the goal" : "the goals");
    if (all.portals.size() != shown.portals.size())
        losses.emplace_back("portals");
}

bool hasSameWalls(const Design& written, const Design& read, Progress progress)
{
    const Rect bounds = boardOf(written).bounds();
    if (written.index() != read.index() || bounds != boardOf(read).bounds())
        return false;
    const auto isSameAt = [&](Cell cell) {
        progress.checkCancelled();
        return match(
            written, [&](const Level& level) { return level.role(cell) == asLevel(read).role(cell); },
            [&](const Maze& maze) {
                const auto differs = [&](Side side) {
                    const Edge wall = maze.tiling().wallAt(cell, side);
                    return maze.isOpen(wall) != asMaze(read).isOpen(wall);
                };
                return maze.tiling().sidesOf(cell).where(differs).empty();
            });
    };
    return std::ranges::all_of(bounds, isSameAt);
}

/// As ReadOptions names them.
std::string wallsOf(const Legend& legend)
{
    std::vector<std::string> walls;
    for (const Symbol& symbol : legend.symbols) {
        if (symbol.meaning == Meaning::Wall)
            walls.push_back(symbol.spelling);
    }
    return joined(walls, std::ranges::all_of(walls, [](const std::string& wall) { return wall.size() == 1; })
                             ? ""
                             : ",");
}

/// Adds nothing if the file opens as what it is, with no question asked.
void checkReadingBack(const DesignWriter& writer, const Markers& shown, const std::filesystem::path& path,
                      Progress progress, Caveats& caveats)
{
    std::ostringstream out;
    writer.write(out, progress);
    const Level* level = levelIn(writer.written());
    const auto source = sourceOf(writer.written());
    const bool hasMarkersInClass = source && source->markersOfClass == level->markers();
    const auto readsBack = [&](ReadOptions options) {
        options.extension = extensionOf(path);
        options.level = levelInFile(writer.written()).number;
        try {
            const Design read = readDesign(out.str(), options, progress).design;
            const Markers& found = boardOf(read).markers();
            return hasSameWalls(writer.written(), read, progress) &&
                   (!shown.start || hasMarkersInClass || found.start == shown.start) &&
                   (shown.goals.empty() || found.goals == shown.goals);
        } catch (const ReadError&) {
            return false;
        }
    };

    const Format& format = writer.format();
    if (readsBack({}))
        return;
    if (readsBack({&format})) {
        caveats.warnings.push_back(
            concat("the file's content will not show its format, so to open it again, name it: ", format.id));
        return;
    }
    const Legend legend = level != nullptr ? level->dialect().legend : Legend();
    if (const std::string walls = wallsOf(legend);
        !walls.empty() && legend.isGuess && readsBack({&format, walls}))
        caveats.warnings.push_back(
            concat("the file's border will not show its wall, so to open it again, name the format, ",
                   format.id, ", and the wall, ", walls));
    else if (!walls.empty() && readsBack({.format = &format, .legend = legend}))
        caveats.needsLegend = true;
    else
        caveats.warnings.emplace_back("Mazewright will not read this file back as it is now, since its text "
                                      "can be taken in another way");
}

void addFileCaveats(const DesignWriter& writer, const std::filesystem::path& path, Caveats& caveats)
{
    if (path.empty())
        return;
    const Level* level = levelIn(writer.written());
    if (isStream(path) && level != nullptr && hasRotationFile(*level))
        caveats.warnings.emplace_back("the rotation file is written only beside a level that goes to a file");
    for (const OutputFile& file : writer.files(path)) {
        if (!file.write)
            caveats.warnings.push_back(concat("this level has no rotation file, so the old ",
                                              nameOf(file.path.filename()), " becomes ",
                                              nameOf(setAsideName(file.path).filename())));
    }
}

} // namespace

Caveats caveatsOf(const DesignWriter& writer, const std::filesystem::path& path, Progress progress)
{
    const Format& format = writer.format();
    const Design& written = writer.written();

    const Markers shown = markersShown(writer);

    Caveats caveats = writer.changes();
    match(
        writer.original(),
        [&](const Maze& original) { addMazeLosses(original, format.holds, caveats.losses); },
        [&](const Level& original) {
            if (&written != &writer.original())
                addLevelLosses(original, writer, progress, caveats.losses);
        });
    addMarkerLosses(boardOf(written).markers(), shown, caveats.losses);

    if (const auto objection = format.objection != nullptr ? format.objection(written, path) : std::nullopt)
        caveats.warnings.push_back(*objection);
    // A maze inside a closed border leaves a reader in no doubt, and neither does a .maze file.
    const Level* level = levelIn(written);
    const bool hasChosenSymbols =
        level != nullptr && format.spelling == Spelling::InText && !level->dialect().legend.isGuess;
    const bool isCertain =
        &format == &maze_file::entry ||
        (isMaze(writer.original()) && !firstOpening(writer.original()) && !hasChosenSymbols);
    if (format.read != nullptr && !isCertain)
        checkReadingBack(writer, shown, path, progress, caveats);
    if (hasChosenSymbols) {
        for (const UnmetNeed& need : unmetNeeds(*level, countTiles(*level)))
            caveats.warnings.push_back(need.message);
    }
    addFileCaveats(writer, path, caveats);
    return caveats;
}

std::optional<Cell> firstOpening(const Design& design)
{
    requireSquare(tilingOf(design), "a border");
    std::optional<Cell> first;
    forEachOuterSide(boardOf(design).bounds(), [&](Cell cell, Direction side) {
        if (match(
                design, [&](const Maze& maze) { return maze.isOpen({cell, side}); },
                [&](const Level& level) { return level.isFloor(cell); }))
            first = std::min(first.value_or(cell), cell);
    });
    return first;
}

std::optional<std::string> objectionOfMms(const Design& design, const std::filesystem::path& /*path*/)
{
    const auto room = firstOpening(design);
    if (!room)
        return std::nullopt;
    return concat(
        "the mms simulator refuses a maze with an open border; to use it there, close the outer wall at ",
        *room);
}

} // namespace mazewright
