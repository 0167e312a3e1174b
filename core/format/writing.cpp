#include "core/format/writing.h"

#include "core/format/reading.h"
#include "core/format/rotation_file.h"
#include "core/format/tile_text.h"
#include "core/model/random.h"
#include "core/solve/route.h"
#include "core/solve/survey.h"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <sstream>

namespace mazewright {
namespace {

/// Whether the level's own symbols can go into the file as they are.
bool isNative(const Level& level, const Format& format)
{
    if (format.isForMazes())
        return false;
    if (const auto& source = BoardAccess::source(level))
        return source->formatId == format.id;
    return level.dialect().hasPaths() ? format.dialect().hasPaths() : level.dialect() == format.dialect();
}

/// A level that needs comments for its markers goes without those that a reader would assume anyway.
Level layOutForFile(const Maze& maze, int pitch, const Dialect& dialect, Progress progress)
{
    Design design = layOut(maze, RoomLayout::regular(maze.size(), pitch), dialect, progress);
    auto& level = std::get<Level>(design);
    if (dialect.hasPaths()) {
        const Markers markers = level.markers();
        level.setMarkers({.portals = markers.portals});
        if (const Route assumed = routeOf(design);
            assumed.start != markers.start || assumed.goals != markers.goals)
            level.setMarkers(markers);
    }
    return std::move(level);
}

void addMazeLosses(const Maze& maze, const Format& format, std::vector<std::string>& losses)
{
    bool hasSolid = false;
    bool hasLocks = false;
    for (const Cell room : maze.bounds()) {
        hasSolid |= maze.isSolid(room);
        hasLocks |= maze.isLocked({room, Direction::East}) || maze.isLocked({room, Direction::South});
    }
    if (hasSolid && !format.holds.solidRooms)
        losses.emplace_back("solid rooms");
    if (hasLocks && !format.holds.locksAndSeed)
        losses.emplace_back("locks");
}

void addLevelLosses(const Level& level, const Format& format, std::vector<std::string>& losses)
{
    if (isNative(level, format))
        return;
    losses.emplace_back("the level's own symbols and text");
    if (!level.dialect().hasPaths() || format.read == nullptr)
        return;
    const Design converted =
        format.isForMazes() ? Design(mazeFrom(level)) : Design(translate(level, format.dialect()));
    const Survey before = survey(Network(level));
    const Survey after = survey(Network(converted));
    if (before.loops != after.loops || before.regions != after.regions)
        losses.emplace_back("corridors that touch or cross without joining");
}

void addMarkerLosses(const Design& design, const Format& format, std::vector<std::string>& losses)
{
    const Markers& markers = boardOf(design).markers();
    const auto* level = std::get_if<Level>(&design);
    const bool native = level != nullptr && isNative(*level, format);
    const bool holdsAnywhere = format.holds.portals;
    const auto canShow = [&](Cell cell) { return holdsAnywhere || isWalkable(design, cell); };
    const bool holdsStart = format.holds.start && (!native || holdsAnywhere || level->dialect().start);
    const bool holdsGoals = format.holds.goals && (!native || holdsAnywhere || level->dialect().goal);

    if (markers.start && !(holdsStart && canShow(*markers.start)))
        losses.emplace_back("the start");
    const auto canShowGoal = [&](Cell goal) {
        return holdsGoals && canShow(goal) && (holdsAnywhere || goal != markers.start);
    };
    const bool tooManyGoals = format.holds.oneGoalOnly && markers.goals.size() > 1;
    if (tooManyGoals || !std::all_of(markers.goals.begin(), markers.goals.end(), canShowGoal))
        losses.emplace_back(markers.goals.size() == 1 ? "the goal" : "the goals");
    if (!markers.portals.empty() && !format.holds.portals)
        losses.emplace_back("portals");
}

} // namespace

void writeDesign(const Design& design, const Format& format, std::ostream& out, int pitch, Progress progress)
{
    if (const auto* maze = std::get_if<Maze>(&design)) {
        if (format.isForMazes())
            format.writeMaze(*maze, out, progress);
        else
            format.writeLevel(layOutForFile(*maze, pitch, format.dialect(), progress), out, progress);
        return;
    }
    const auto& level = std::get<Level>(design);
    if (format.isForMazes())
        format.writeMaze(mazeFrom(level, progress), out, progress);
    else if (isNative(level, format))
        format.writeLevel(level, out, progress);
    else
        format.writeLevel(translate(level, format.dialect(), progress), out, progress);
}

std::string toText(const Design& design, const Format& format, int pitch)
{
    std::ostringstream out;
    writeDesign(design, format, out, pitch);
    return std::move(out).str();
}

std::vector<OutputFile> filesFor(const Design& design, const Format& format,
                                 const std::filesystem::path& path, int pitch, Progress progress)
{
    std::vector<OutputFile> files{{path, [&design, &format, pitch, progress](std::ostream& out) {
                                       writeDesign(design, format, out, pitch, progress);
                                   }}};
    const auto* level = std::get_if<Level>(&design);
    if (level != nullptr && isNative(*level, format) && hasRotationFile(*level))
        files.push_back(
            {rotationFileOf(path), [level](std::ostream& out) { writeRotationFile(*level, out); }});
    return files;
}

const Format& nativeFormat(const Design& design)
{
    const auto* level = std::get_if<Level>(&design);
    if (level == nullptr)
        return formatNamed("maze");
    if (const auto& source = BoardAccess::source(*level))
        return formatNamed(source->formatId);
    return formatNamed(level->dialect().hasPaths() ? "pacman" : "blocks");
}

std::vector<std::string> lossesIn(const Design& design, const Format& format)
{
    std::vector<std::string> losses;
    if (const auto* level = std::get_if<Level>(&design))
        addLevelLosses(*level, format, losses);
    else if (!format.holds.locksAndSeed)
        addMazeLosses(std::get<Maze>(design), format, losses);
    addMarkerLosses(design, format, losses);
    return losses;
}

const Format* formatForPath(const std::filesystem::path& path, const Format* preferred)
{
    const std::u8string suffix = path.extension().u8string();
    const std::string extension(suffix.begin(), suffix.end());
    std::vector<const Format*> matches;
    for (const Format* format : formats()) {
        if (equalIgnoringCase(extension, concat(".", format->extension)))
            matches.push_back(format);
    }
    // ".txt" says nothing, and mms keeps line art in ".map".
    const bool isShared =
        matches.size() > 1 || (extension == ".map" && preferred != nullptr && preferred->id == "line-art");
    return matches.empty() || isShared ? preferred : matches.front();
}

void Maze::print(std::ostream& out) const
{
    formatNamed("line-art").writeMaze(*this, out, {});
}

void Maze::print() const
{
    print(std::cout);
}

void Maze::writeToFile(const std::filesystem::path& file) const
{
    std::filesystem::path draft = file;
    draft += concat(".", freshSeed(), ".part");
    std::ofstream out(draft, std::ios::binary);
    formatNamed("maze").writeMaze(*this, out, {});
    out.close();
    std::error_code failure(out ? 0 : errno, std::generic_category());
    if (out)
        std::filesystem::rename(draft, file, failure);
    if (!out || failure) {
        const std::string reason = failure.message();
        std::filesystem::remove(draft, failure);
        throw Error(concat("cannot write ", file.string(), ": ", reason));
    }
}

} // namespace mazewright
