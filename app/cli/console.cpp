#include "app/cli/console.h"

#include "app/cli/terminal.h"
#include "core/io/caveats.h"
#include "core/legend/legend_file.h"
#include "core/notation/block_rows.h"
#include "ui/import/picture_file.h"
#include "ui/output/line_warnings.h"
#include "ui/output/render.h"
#include "ui/system/qt_text.h"
#include "ui/system/system.h"

#include <QGuiApplication>

#include <future>
#include <iostream>

namespace mazewright::cli {
namespace {

/// Runs `read`, and puts the file's name and the place before any error of its.
template <class Read>
auto readNamed(const std::string& name, Read read,
               std::string (*advice)(const ReadError&, const std::string&) = nullptr)
{
    try {
        return read();
    } catch (const ReadError& error) {
        const auto [line, column] = error.position();
        throw PlacedError(concat(name, ":", line, ":", column, ": ", error.what(),
                                 advice != nullptr ? advice(error, name) : ""));
    } catch (const Error& error) {
        throw PlacedError(concat(name, ": ", error.what()));
    }
}

/// Nothing for the name of a format. Throws Error if it is neither that nor a legend.
std::optional<Legend> legendNamed(const std::string& name)
{
    if (name.empty() || std::ranges::count(formats(), name, &Format::id) > 0)
        return std::nullopt;
    if (const Legend* legend = builtInLegend(name))
        return *legend;
    if (std::error_code unknown; std::filesystem::exists(pathNamed(name), unknown))
        return readNamed(name, [&name] { return readLegendFile(pathNamed(name)); });
    std::string games;
    for (const Legend* legend : gameLegends())
        games += ", " + legend->name;
    throw Error(concat("there is no format \"", name, "\"; choose from ", idsOf(formats()), games,
                       ", or name a legend file"));
}

std::string adviceFor(const ReadError& error, const std::string& file)
{
    switch (error.cause()) {
    case ReadError::Cause::AmbiguousWall:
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
    const auto application =
        extensionOf(path) == "svg" ? startPainting() : nullptr; // It may have text in it.
    std::optional<PictureReading> picture = readPicture(loadPicture(path), progress);
    if (!picture)
        throw PlacedError(file + ": this is no clean picture of a maze with square rooms; to trace a photo "
                                 "or a sketch, open it in the window");
    const Format* format = byKind(picture->design, &maze_file::entry, &blocks::entry);
    return {std::move(picture->design), format};
}

} // namespace

Reading readInput(const Arguments& arguments, Progress progress)
{
    if (namesImage(pathNamed(arguments.file)) && arguments.from.empty())
        return readImage(arguments.file, progress);
    ReadOptions options{
        .wallSymbols = arguments.wall, .legend = legendNamed(arguments.from), .level = arguments.level - 1};
    if (!options.legend && !arguments.from.empty())
        options.format = &formatNamed(arguments.from);
    const bool isStandardInput = arguments.file == "-";
    const std::string name = isStandardInput ? "<stdin>" : arguments.file;
    Reading reading = readNamed(
        name,
        [&] {
            return isStandardInput ? readDesign(readAll(std::cin, 0, progress), options, progress)
                                   : readDesignFile(pathNamed(arguments.file), options, progress);
        },
        adviceFor);
    if (levelInFile(reading.design).count > 1 && arguments.level == 1)
        reading.notes.emplace_back("choose another with --level");
    if (!reading.notes.empty())
        std::cerr << concat(name, ": note: ", joined(reading.notes, "; "), "\n");
    return reading;
}

void refuseForeignName(const std::filesystem::path& path)
{
    static constexpr std::array foreign{
        "3mf", "ai",   "avi", "doc",  "docx", "dwg",  "dxf", "eps", "epub", "fbx",  "gcode",
        "glb", "gltf", "gz",  "heic", "htm",  "html", "ico", "mkv", "mov",  "mp3",  "mp4",
        "obj", "ods",  "odt", "ply",  "pptx", "ps",   "psd", "rtf", "scad", "step", "stl",
        "wav", "webm", "xls", "xlsx", "xml",  "yaml", "yml", "zip"};
    if (const std::string extension = extensionOf(path); std::ranges::count(foreign, extension) > 0)
        throw Error(concat("Mazewright writes no .", extension,
                           " files; it writes text, and .png, .svg, .pdf and .gif"));
}

Output outputFor(const Arguments& arguments, const Format& usual)
{
    WriteOptions options = arguments.writing;
    options.symbols = symbolsIn(arguments.symbols);
    options.legend = legendNamed(arguments.format);
    if (!arguments.format.empty() && !options.legend)
        return {&formatNamed(arguments.format), options};

    const std::filesystem::path path = pathNamed(arguments.output);
    refuseForeignName(path);
    if (namesPicture(path) && !options.legend) {
        if (!namesRendering(path))
            throw Error("the name of a picture must end in .png, .svg or .pdf");
        if (options.choosesSymbols() || options.widens())
            throw Error("a picture has no symbols and no tiles; write a text file");
        return {nullptr, options};
    }

    // A level in a game's file, or in source code, stays as it is under another name of that kind.
    const Format* format = formatForPath(path, &usual);
    const bool isSameKind =
        extensionOf(path) == extensionOf(pathNamed(arguments.file)) && !usual.isForMazes();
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

void writeOutput(const Design& design, const Output& output, Losses losses, const Arguments& arguments,
                 Progress progress)
{
    const Format* format = output.format;
    const std::filesystem::path path = pathNamed(arguments.output.empty() ? "-" : arguments.output);
    if (format == nullptr) {
        const auto application = startPainting();
        const RenderOptions options{.answer = output.options.solution ? Answer::Shown : Answer::Hidden};
        renderFile(path, design, options, progress);
        if (const QString warning = warningOnLines(design, options, renderingKindOf(path));
            !warning.isEmpty())
            remark(warning.toStdString() + "; see render --help");
        return;
    }
    if (losses == Losses::Untold && isPlainInBlocks(design, *format, output.options)) {
        const auto write = [&](std::ostream& out) { writeBlockRows(asMaze(design), out, progress); };
        if (path == "-")
            write(std::cout);
        else
            saveFiles({{path, write}});
        return;
    }

    const DesignWriter writer(design, *format, output.options, progress);
    const Caveats caveats = caveatsOf(writer, path, progress);
    if (path == "-")
        writer.write(std::cout, progress);
    else
        saveFiles(writer.files(path, progress));

    if (arguments.format.empty() && format == &movingai::entry && &writer.written() != &design)
        remark("wrote a Moving AI map; for a map that mms reads, add --format line-art");
    if (losses == Losses::Told && !caveats.losses.empty()) {
        const std::optional<Legend>& legend = output.options.legend;
        const std::string_view name = legend && !legend->name.empty() ? legend->name : format->id;
        remark(concat("the ", name, " format does not hold ", asList(caveats.losses).toStdString()));
    }
    for (const std::string& warning : caveats.warnings)
        remark(warning);
    if (caveats.needsLegend)
        remark(
            "the file will not show what its symbols mean, so to open it again, name a legend with --from");
}

void remark(std::string_view message)
{
    std::cerr << concat("mazewright-cli: ", message, "\n");
}

std::unique_ptr<QGuiApplication> startPainting()
{
    if (QCoreApplication::instance() != nullptr)
        return nullptr;
    // Windows and macOS need no display for their own platform, which alone has all their fonts.
    if (thisSystem == System::Linux) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    } else if (thisSystem == System::Windows) {
        // So that the scale of a screen has no bearing on a file.
        qputenv("QT_QPA_PLATFORM", "windows:dpiawareness=0");
    }
    // On macOS the program would otherwise appear in the Dock, and take the focus from the terminal.
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
    // Outside a desktop session Qt warns that there is no runtime folder, which painting does not need.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith(u"QStandardPaths:"))
            remark(message.toStdString());
    });
    // Qt keeps these for as long as the application lives.
    static std::string name = "mazewright-cli";
    static std::array<char*, 2> argv{name.data(), nullptr};
    static int argc = 1;
    return std::make_unique<QGuiApplication>(argc, argv.data());
}

ExitStatus runWithProgress(Command* command, const Arguments& arguments)
{
    ProgressState state;
    const auto show = [&state](const std::future<void>& end) {
        using namespace std::chrono_literals;
        bool shown = false;
        while (end.wait_for(shown ? 200ms : 700ms) == std::future_status::timeout) {
            shown = state.percent >= 0;
            // The cursor goes back to the start of the line, where any other output overwrites this.
            std::fputs(shown ? concat(state.percent.load(), "% \r").c_str() : "", stderr);
        }
        std::fputs(shown ? "     \r" : "", stderr);
    };
    std::future<void> showing;
    std::promise<void> running; // Its end, however that comes, stops the showing.
    if (isWatchedByUser())
        showing = std::async(std::launch::async, show, running.get_future());
    return command(arguments, Progress(state));
}

} // namespace mazewright::cli
