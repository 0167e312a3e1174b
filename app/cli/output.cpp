#include "app/cli/output.h"

#include "core/io/caveats.h"
#include "core/notation/block_rows.h"
#include "ui/output/line_warnings.h"
#include "ui/output/render.h"
#include "ui/system/qt_text.h"

#include <iostream>

namespace mazewright::cli {

void refuseForeignName(const std::filesystem::path& path)
{
    static constexpr std::array foreign{
        "3mf", "ai",   "avi",  "doc",  "docx", "dwg",  "dxf", "eps",  "epub", "fbx",  "gcode", "glb",  "gltf",
        "gz",  "heic", "ico",  "mkv",  "mov",  "mp3",  "mp4", "obj",  "ods",  "odt",  "ply",   "pptx", "ps",
        "psd", "rtf",  "scad", "step", "wav",  "webm", "xls", "xlsx", "xml",  "yaml", "yml",   "zip"};
    const std::string extension = extensionOf(path);
    if (extension == "stl")
        throw Error(
            "only render writes .stl files; save the maze, and then use render FILE -o X.stl --width MM");
    if (extension == "html" || extension == "htm")
        throw Error(
            "only render and trace write web pages; save the maze, and then use render FILE -o X.html");
    if (std::ranges::count(foreign, extension) > 0)
        throw Error(concat("Mazewright writes no .", extension,
                           " files; it writes text, and .png, .svg, .pdf and .gif"));
}

void Output::declare(Options& options)
{
    options.text("--format", "FORMAT", formatName,
                 concat("One of: ", namesOfFormats(), "; or a legend file"));
    options.text("--symbols", "LIST", symbols, "Your own, such as wall=1,floor=0,start=P,goal=E");
    options.text("--separator", "TEXT", writing.separator, "What stands between two symbols");
    options.number("--pitch", writing.pitch, 2, Level::maxSide,
                   "Tiles from room to room, when a maze becomes a level (2)");
    options.number("--corridor", writing.corridor, 1, Level::maxSide, "The width of corridors, in tiles (1)");
    options.number("--thickness", writing.thickness, 1, Level::maxSide, "The width of walls, in tiles (1)")
        ->excludes("--pitch");
    options.number("--tile-size", writing.tileSize, 1, Legend::maxTileSize,
                   "The side of a tile in a Tiled map, in pixels (16)");
    options.flag("--solution", writing.solution, "Draw the way from the start to a goal into the text");
    options.text("-o,--output", "FILE", file,
                 "The file to write; its extension may choose the format, or a picture");
}

Target Output::targetFor(const Format& usual, const std::string& original) const
{
    WriteOptions options = writing;
    options.symbols = symbolsIn(symbols);
    options.legend = legendNamed(formatName);
    if (!formatName.empty() && !options.legend)
        return {&formatNamed(formatName), options};

    const std::filesystem::path path = pathNamed(file);
    refuseForeignName(path);
    if (namesPicture(path) && !options.legend) {
        if (!namesRendering(path))
            throw Error("the name of a picture must end in .png, .svg or .pdf");
        if (options.choosesSymbols() || options.widens() || options.tileSize)
            throw Error("a picture has no symbols and no tiles; write a text file");
        return {nullptr, options};
    }

    // A level in a game's file, or in source code, stays as it is under another name of that kind.
    const Format* format = formatForPath(path, &usual);
    const bool isSameKind = extensionOf(path) == extensionOf(pathNamed(original)) && !usual.isForMazes();
    if (isSameKind && format->spelling == Spelling::InCode && !options.choosesSymbols() && !options.widens())
        format = &usual;
    if (const Legend* legend = legendForPath(path); legend != nullptr && !options.legend && !isSameKind)
        options.legend = *legend;

    const bool needsOwnSymbols =
        options.choosesSymbols() || options.corridor > 1 || (options.widens() && usual.isForMazes());
    if (format->spelling != Spelling::InCode && options.legend)
        format = &formatFor(*options.legend);
    else if (needsOwnSymbols && format->spelling == Spelling::Fixed &&
             formatForPath(path, nullptr) == nullptr)
        format = &blocks::entry;
    return {format, options};
}

void Output::write(const Design& design, const Target& target, Losses losses, Progress progress) const
{
    const Format* format = target.format;
    const std::filesystem::path path = pathNamed(file.empty() ? "-" : file);
    if (format == nullptr) {
        startPainting();
        const RenderOptions options{.answer = target.options.solution ? Answer::Shown : Answer::Hidden};
        renderFile(path, design, options, progress);
        if (const QString warning = warningOnLines(design, options, renderingKindOf(path));
            !warning.isEmpty())
            remark(warning.toStdString() + "; see render --help");
        return;
    }
    if (losses == Losses::Untold && isPlainInBlocks(design, *format, target.options)) {
        const auto writeRows = [&](std::ostream& out) { writeBlockRows(asMaze(design), out, progress); };
        if (path == "-")
            writeRows(std::cout);
        else
            saveFiles({{path, writeRows}});
        return;
    }

    const DesignWriter writer(design, *format, target.options, progress);
    const Caveats caveats = caveatsOf(writer, path, progress);
    if (path == "-")
        writer.write(std::cout, progress);
    else
        saveFiles(writer.files(path, progress));

    if (formatName.empty() && format == &movingai::entry && &writer.written() != &design)
        remark("wrote a Moving AI map; for a map that mms reads, add --format line-art");
    if (losses == Losses::Told && !caveats.losses.empty()) {
        const std::optional<Legend>& legend = target.options.legend;
        const std::string_view name = legend && !legend->name.empty() ? legend->name : format->id;
        remark(concat("the ", name, " format does not hold ", asList(caveats.losses).toStdString()));
    }
    for (const std::string& warning : caveats.warnings)
        remark(warning);
    if (caveats.needsLegend)
        remark(
            "the file will not show what its symbols mean, so to open it again, name a legend with --from");
}

} // namespace mazewright::cli
