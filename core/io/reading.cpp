#include "core/convert/conversion.h"
#include "core/io/source.h"
#include "core/io/tile_text.h"
#include "core/legend/legend_file.h"
#include "core/text/listed_levels.h"

#include <cerrno>
#include <fstream>

namespace mazewright {
namespace {

constexpr std::u8string_view rotationSuffix = u8"_rotation";

} // namespace

std::string contentOfFile(const std::filesystem::path& file, Progress progress)
{
    std::error_code unknown;
    if (std::filesystem::is_directory(file, unknown))
        throw Error("this is a folder, not a file");
    std::ifstream in(file, std::ios::binary);
    if (!in)
        throw Error("cannot open the file: " + std::generic_category().message(errno));
    const std::uintmax_t size = std::filesystem::file_size(file, unknown);
    return readAll(in, unknown ? 0 : static_cast<std::size_t>(size), progress);
}

const Format& recognise(Source& source)
{
    if (source.text.content().find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw ReadError({}, "the file is empty");
    if (const auto& legend = source.options.legend)
        return formatFor(*legend);
    // What a program's comments draw is not its level.
    const bool isProgram = !maze_file::entry.recognises(source) && !levelsInCode(source.text).empty();
    for (const Format* format : formats()) {
        const bool mayBe = format->read != nullptr && (!isProgram || format->spelling == Spelling::InText);
        if (mayBe && format->recognises(source))
            return *format;
    }
    throw ReadError({}, "there is no maze or level in this file, in any known format");
}

namespace {

Reading readSource(Source& source)
{
    const ReadOptions& options = source.options;
    const Format& format = options.format != nullptr ? *options.format : recognise(source);
    if (format.read == nullptr)
        throw Error(concat(format.id, " files can be written, but not read"));
    source.format = &format;
    Design design = format.read(source);
    if (const int levels = levelInFile(design).count; options.level >= levels)
        throw ReadError({}, concat("there is no level ", options.level + 1, "; the file has ", levels));
    return {std::move(design), &format, std::move(source.notes), std::move(source.unkept)};
}

} // namespace

Reading readDesign(std::string bytes, const ReadOptions& options, Progress progress,
                   std::optional<std::string> rotation)
{
    Source source(std::move(bytes), options, progress);
    source.rotation = std::move(rotation);
    const bool mayBeSokoban = options.format == nullptr || options.format->spelling == Spelling::InText;
    std::optional<std::string> expanded = mayBeSokoban ? withRunLengthsExpanded(source.text) : std::nullopt;
    if (!expanded)
        return readSource(source);
    Source plain(std::move(*expanded), options, progress);
    plain.notes.emplace_back("a number repeats the symbol after it");
    plain.unkept.emplace_back("the run lengths");
    return readSource(plain);
}

Reading readDesignFile(const std::filesystem::path& file, const ReadOptions& options, Progress progress)
{
    std::error_code unknown;
    std::string bytes = contentOfFile(file, progress);
    const auto level = levelFileOf(file);
    if (options.format == nullptr && level && std::filesystem::exists(*level, unknown))
        throw ReadError({}, "this is the rotation file of a level, not the level",
                        ReadError::Cause::RotationFile);

    std::optional<std::string> rotation;
    if (const auto companion = rotationFileOf(file); std::filesystem::is_regular_file(companion, unknown)) {
        try {
            rotation = contentOfFile(companion, progress);
        } catch (const Error& error) {
            throw Error(concat("its rotation file: ", error.what()));
        }
    }
    ReadOptions named = options;
    named.extension = extensionOf(file);
    return readDesign(std::move(bytes), named, progress, std::move(rotation));
}

LevelInFile levelInFile(const Design& design)
{
    const auto source = sourceOf(design);
    return source ? LevelInFile{source->file.grid.number, source->file.grid.count} : LevelInFile();
}

Legend readLegendFile(const std::filesystem::path& file)
{
    return readLegend(contentOfFile(file, {}));
}

std::filesystem::path rotationFileOf(const std::filesystem::path& level)
{
    const auto beside = [](const std::filesystem::path& file) {
        return file.parent_path() /
               (file.stem().u8string().append(rotationSuffix) + file.extension().u8string());
    };
    std::error_code unknown;
    return std::filesystem::exists(beside(level), unknown) ? beside(level) : beside(linkTarget(level));
}

std::optional<std::filesystem::path> levelFileOf(const std::filesystem::path& rotation)
{
    const std::u8string stem = rotation.stem().u8string();
    if (!stem.ends_with(rotationSuffix))
        return std::nullopt;
    return rotation.parent_path() /
           (stem.substr(0, stem.size() - rotationSuffix.size()) + rotation.extension().u8string());
}

Maze Maze::load(const std::filesystem::path& file)
{
    const Design design = readDesignFile(file).design;
    requireSquare(tilingOf(design), "the class Maze");
    return toMaze(design);
}

Level Level::load(const std::filesystem::path& file)
{
    Design design = readDesignFile(file).design;
    if (const Maze* maze = mazeIn(design))
        return layOut(*maze, RoomLayout::regular(maze->size(), defaultPitch), Dialect::pacman());
    return std::move(asLevel(design));
}

} // namespace mazewright
