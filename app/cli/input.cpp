#include "app/cli/input.h"

#include "core/collection/collection_folder.h"
#include "core/io/folder_legend.h"
#include "core/io/writing.h"
#include "core/legend/legend_file.h"
#include "ui/import/picture_file.h"

#include <iostream>

namespace mazewright::cli {
namespace {

std::string adviceFor(const ReadError& error, const std::string& file)
{
    switch (error.cause()) {
    case ReadError::Cause::AmbiguousWall:
        if (const auto beside = legendInFolderOf(pathNamed(file), {}, nullptr))
            return concat("; name it with --wall, or use --from ", nameOf(beside->file),
                          ", which has all its symbols");
        return "; name it with --wall";
    case ReadError::Cause::LooksCutOff:
        return "; if it is whole, name its format with --from";
    case ReadError::Cause::RotationFile:
        return concat("; read ", nameOf(levelFileOf(pathNamed(file)).value_or("the file beside it")),
                      " instead");
    case ReadError::Cause::Malformed:
        break;
    }
    return {};
}

Reading readImage(const std::string& file, Progress progress)
{
    const std::filesystem::path path = pathNamed(file);
    if (extensionOf(path) == "svg")
        startPainting(); // It may have text in it.
    std::optional<PictureReading> picture = readPicture(loadPicture(path), progress);
    if (!picture)
        throw PlacedError(file + ": this is no clean picture of a maze with square rooms; to trace a photo "
                                 "or a sketch, open it in the window");
    const Format* format = byKind(picture->design, &maze_file::entry, &blocks::entry);
    return {std::move(picture->design), format};
}

} // namespace

std::string namesOfFormats()
{
    std::string names = idsOf(formats());
    for (const Legend* legend : gameLegends())
        names += ", " + legend->name;
    return names;
}

std::optional<Legend> legendNamed(const std::string& name)
{
    if (name.empty() || std::ranges::count(formats(), name, &Format::id) > 0)
        return std::nullopt;
    if (const Legend* legend = builtInLegend(name))
        return *legend;
    if (std::error_code unknown; std::filesystem::exists(pathNamed(name), unknown))
        return readNamed(name, [&name] { return readLegendFile(pathNamed(name)); });
    throw Error(concat("there is no format \"", name, "\"; choose from ", namesOfFormats(),
                       ", or name a legend file"));
}

void Input::declareReading(Options& options)
{
    options.text("--from", "FORMAT", from,
                 "The file's format, or a legend's name or file, if its content does not settle it");
    options.text("--wall", "CHARS", wall,
                 "The symbols that are walls in a block maze, with commas between if they are long");
    options.number("--level", level, 1, int{Level::maxSide} * 4, "Which of several levels in one file (1)");
}

CLI::Option* Input::declare(Options& options)
{
    declareReading(options);
    return options.text("FILE", "", file, "A maze or a level, or a picture of one")->required();
}

Reading Input::read(Progress progress) const
{
    if (namesCollection(pathNamed(file)))
        throw PlacedError(
            file + ": this is a collection, and this command takes one maze or level; info lists its files");
    if (namesImage(pathNamed(file)) && from.empty())
        return readImage(file, progress);
    ReadOptions options{.wallSymbols = wall, .legend = legendNamed(from), .level = level - 1};
    if (!options.legend && !from.empty())
        options.format = &formatNamed(from);
    const bool isStandardInput = file == "-";
    const std::string name = isStandardInput ? "<stdin>" : file;
    Reading reading = readNamed(
        name,
        [&] {
            return isStandardInput ? readDesign(readAll(std::cin, 0, progress), options, progress)
                                   : readDesignFile(pathNamed(file), options, progress);
        },
        adviceFor);
    if (const auto beside =
            isStandardInput ? std::nullopt : legendInFolderOf(pathNamed(file), options, &reading, progress))
        reading.notes.push_back(
            concat(nameOf(beside->file), " has all its symbols; to go by that legend, name it with --from"));
    if (levelInFile(reading.design).count > 1 && level == 1)
        reading.notes.emplace_back("choose another with --level");
    if (!reading.notes.empty())
        std::cerr << concat(name, ": note: ", joined(reading.notes, "; "), "\n");
    return reading;
}

} // namespace mazewright::cli
