#include "core/game/game_folder.h"

#include "core/format/tile_text.h"
#include "core/game/level_class.h"
#include "core/model/words.h"

#include <fstream>

namespace mazewright {
namespace {

std::string mazeDataIn(const std::filesystem::path& file)
{
    // The game's own is 2 KiB, and a class adds half of one.
    constexpr std::uintmax_t mostBytes = 4U << 20U;
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    std::ifstream in(file, std::ios::binary);
    if (failure || !in)
        throw Error(concat("cannot read ", nameOf(file), ": ",
                           failure ? failure.message() : std::generic_category().message(errno)));
    if (size > mostBytes)
        throw Error(concat(nameOf(file), " is larger than the limit of ", mostBytes >> 20U, " MiB"));
    return {std::istreambuf_iterator<char>(in), {}};
}

std::string valuesOfClass(const std::string& source, std::string_view levelName)
{
    std::string values;
    if (const auto levelClass = findLevelClass(source, levelName); levelClass && levelClass->setup) {
        for (const auto& [name, value] : attributesOf(*levelClass->setup))
            values += value;
    }
    return values;
}

void setMarkersOfClass(Level& level, std::optional<Markers> markers)
{
    if (!sourceOf(level))
        return;
    auto source = std::make_shared<detail::LevelSource>(*sourceOf(level));
    source->markersOfClass = std::move(markers);
    setSource(level, std::move(source));
}

} // namespace

bool isGameFolder(const std::filesystem::path& folder)
{
    std::error_code unknown;
    return std::filesystem::is_regular_file(folder / mazeDataName, unknown);
}

int firstFreeNumber(const std::filesystem::path& folder, std::string_view stem, int count)
{
    int first = 1;
    std::error_code unknown;
    for (int number = 1; number < first + count; ++number) {
        if (std::filesystem::exists(folder / concat(stem, number, ".txt"), unknown))
            first = number + 1;
    }
    return first;
}

std::optional<LevelClass> classBeside(const std::filesystem::path& levelFile)
{
    if (levelFile.extension() != ".txt" || !isGameFolder(levelFile.parent_path()))
        return std::nullopt;
    try {
        return findLevelClass(mazeDataIn(levelFile.parent_path() / mazeDataName), nameOf(levelFile.stem()));
    } catch (const Error& error) {
        return LevelClass{.doubt = error.what()};
    }
}

std::optional<LevelClass> adoptClassBeside(Design& design, const std::filesystem::path& levelFile)
{
    std::optional<LevelClass> levelClass =
        pacmanLevelIn(design) != nullptr ? classBeside(levelFile) : std::nullopt;
    if (levelClass && levelClass->setup) {
        auto& level = std::get<Level>(design);
        const GameSetup& setup = *levelClass->setup;
        level.setMarkers({setup.start, level.markers().goals, setup.portals, setup.ghostBars});
        setMarkersOfClass(level, level.markers());
    }
    return levelClass;
}

void forgetClass(Level& level)
{
    setMarkersOfClass(level, std::nullopt);
}

MazeDataChange::MazeDataChange(const std::filesystem::path& folder)
    : path_(folder / mazeDataName), before_(mazeDataIn(path_)), after_(before_)
{
}

void MazeDataChange::describe(std::string_view levelName, const Level& level, Listing listing)
{
    const std::string before = valuesOfClass(after_, levelName);
    after_ = withLevelClass(after_, levelName, setupOf(level), listing);
    entries_.push_back({std::string(levelName), before, valuesOfClass(after_, levelName)});
}

void MazeDataChange::addTo(std::vector<OutputFile>& files) const
{
    if (isEmpty())
        return;
    files.push_back(
        {path_, [change = *this](std::ostream& out) {
             if (mazeDataIn(change.path_) != change.before_)
                 throw Error(concat(mazeDataName, " has just been changed by another program; try again"));
             out << change.after_;
         }});
}

} // namespace mazewright
