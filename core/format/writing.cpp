#include "core/format/writing.h"

#include "core/format/tile_text.h"
#include "core/solve/route.h"

#include <iostream>
#include <sstream>

namespace mazewright {
namespace {

/// Whether the level's own symbols can go into the file as they are.
bool isNative(const Level& level, const Format& format)
{
    if (format.isForMazes())
        return false;
    if (const auto& source = sourceOf(level))
        return source->format == &format;
    return level.dialect().hasPaths() ? format.dialect().hasPaths() : level.dialect() == format.dialect();
}

/// A level that needs comments for its markers goes without those that a reader would assume anyway.
void leaveOutAssumedEnds(Design& design, Caveats& changes)
{
    Board& board = boardOf(design);
    const Markers markers = board.markers();
    board.setMarkers({.portals = markers.portals});
    if (const Route assumed = routeOf(design);
        assumed.start != markers.start || assumed.goals != markers.goals)
        board.setMarkers(markers);
    else if (markers.start)
        changes.warnings.emplace_back("the start and the goal are left out, to keep the grid bare: they are "
                                      "its first and last floor tiles, where solving assumes them");
}

std::optional<Design> convertedFor(const Maze& maze, const Format& format, int pitch, Progress progress)
{
    if (format.isForMazes())
        return std::nullopt;
    return layOut(maze, RoomLayout::regular(maze.size(), pitch), format.dialect(), progress);
}

std::optional<Design> convertedFor(const Level& level, const Format& format, int /*pitch*/, Progress progress)
{
    if (format.isForMazes())
        return mazeFrom(level, progress);
    if (isNative(level, format))
        return std::nullopt;
    return translate(level, format.dialect(), progress);
}

} // namespace

DesignWriter::DesignWriter(const Design& design, const Format& format, int pitch, Progress progress)
    : original_(design), format_(format), converted_(match(design, [&](const auto& board) {
          return convertedFor(board, format, pitch, progress);
      }))
{
    if (!converted_)
        return;
    if (std::holds_alternative<Maze>(design) && format.dialect().hasPaths())
        leaveOutAssumedEnds(*converted_, changes_);
    if (format.fit != nullptr)
        format.fit(*converted_, design, changes_);
}

void DesignWriter::write(std::ostream& out, Progress progress) const
{
    match(
        written(), [&](const Maze& maze) { format_.writeMaze(maze, out, progress); },
        [&](const Level& level) { format_.writeLevel(level, out, progress); });
}

std::vector<OutputFile> DesignWriter::files(const std::filesystem::path& path, Progress progress) const
{
    if (format_.files != nullptr && !isStream(path))
        return format_.files(std::get<Level>(written()), path, progress);
    return {{path, [this, progress](std::ostream& out) { write(out, progress); }}};
}

std::string toText(const Design& design, const Format& format, int pitch)
{
    std::ostringstream out;
    DesignWriter(design, format, pitch).write(out);
    return std::move(out).str();
}

const Format& nativeFormat(const Design& design)
{
    return *match(
        design, [](const Maze&) { return &maze_file::entry; },
        [](const Level& level) {
            if (const auto& source = sourceOf(level))
                return source->format;
            return level.dialect().hasPaths() ? &pacman::entry : &blocks::entry;
        });
}

const Format* formatForPath(const std::filesystem::path& path, const Format* preferred)
{
    const std::string extension = extensionOf(path);
    // mms keeps pictures in ".map", as Moving AI does its levels. What comes from mms's world stays in it.
    if (extension == "map" &&
        (preferred == &line_art::entry || preferred == &micromouse::entry || preferred == &num::entry))
        return &line_art::entry;
    std::vector<const Format*> matches;
    for (const Format* format : formats()) {
        if (extension == format->extension)
            matches.push_back(format);
    }
    return matches.size() == 1 ? matches.front() : preferred;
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
