#include "app/cli/console.h"

#include "core/format/caveats.h"
#include "ui/output/qt_text.h"
#include "ui/output/render.h"

#include <QGuiApplication>

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>

#include <future>
#endif

namespace mazewright::cli {
namespace {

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

} // namespace

Reading readInput(const Arguments& arguments, Progress progress)
{
    const ReadOptions options{arguments.from.empty() ? nullptr : &formatNamed(arguments.from),
                              arguments.wall};
    const bool isStandardInput = arguments.file == "-";
    const std::string name = isStandardInput ? "<stdin>" : arguments.file;
    try {
        Reading reading = isStandardInput ? readDesign(readAll(std::cin, 0, progress), options, progress)
                                          : readDesignFile(pathNamed(arguments.file), options, progress);
        if (!reading.notes.empty())
            std::cerr << concat(name, ": note: ", joined(reading.notes, "; "), "\n");
        return reading;
    } catch (const ReadError& error) {
        const auto [line, column] = error.position();
        throw PlacedError(concat(name, ":", line, ":", column, ": ", error.what(), adviceFor(error, name)));
    } catch (const Error& error) {
        throw PlacedError(concat(name, ": ", error.what()));
    }
}

const Format* outputFormat(const Arguments& arguments, const Format& usual)
{
    if (!arguments.format.empty())
        return &formatNamed(arguments.format);
    const std::filesystem::path path = pathNamed(arguments.output);
    if (namesRendering(path))
        return nullptr;
    if (namesPicture(path))
        throw Error("the name of a picture must end in .png, .svg or .pdf");
    return formatForPath(path, &usual);
}

void writeOutput(const Design& design, const Format* format, Losses losses, const Arguments& arguments,
                 Progress progress)
{
    const std::filesystem::path path = pathNamed(arguments.output.empty() ? "-" : arguments.output);
    if (format == nullptr) {
        const auto application = startPainting();
        renderFile(path, design, {}, progress);
        return;
    }
    const DesignWriter writer(design, *format, arguments.pitch, progress);
    const Caveats caveats = caveatsOf(writer, path, progress);
    if (path == "-")
        writer.write(std::cout, progress);
    else
        saveFiles(writer.files(path, progress));

    if (arguments.format.empty() && format == &movingai::entry && &writer.written() != &design)
        remark("wrote a Moving AI map; for a map that mms reads, add --format line-art");
    if (losses == Losses::Told && !caveats.losses.empty())
        remark(concat("the ", format->id, " format does not hold ", asList(caveats.losses).toStdString()));
    for (const std::string& warning : caveats.warnings)
        remark(warning);
}

void remark(std::string_view message)
{
    std::cerr << concat("mazewright-cli: ", message, "\n");
}

std::unique_ptr<QGuiApplication> startPainting()
{
#if !defined(_WIN32) && !defined(__APPLE__)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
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
    if (constexpr int standardError = 2; isatty(standardError) != 0)
        showing = std::async(std::launch::async, show, running.get_future());
    return command(arguments, Progress(state));
}

} // namespace mazewright::cli
