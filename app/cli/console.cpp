#include "app/cli/console.h"

#include "core/format/caveats.h"
#include "ui/output/qt_text.h"
#include "ui/output/render.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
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

std::string jsonOf(Cell cell)
{
    return concat("[", cell.row, ",", cell.col, "]");
}

std::string jsonOf(std::string_view text)
{
    return QJsonDocument(QJsonArray{toQt(text)})
        .toJson(QJsonDocument::Compact)
        .sliced(1)
        .chopped(1)
        .toStdString();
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

ProgressLine::ProgressLine()
{
    constexpr int standardError = 2;
    if (isatty(standardError) != 0)
        thread_ = std::thread(&ProgressLine::show, this);
}

ProgressLine::~ProgressLine()
{
    {
        const std::lock_guard lock(mutex_);
        done_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable())
        thread_.join();
}

void ProgressLine::show()
{
    using namespace std::chrono_literals;
    std::unique_lock lock(mutex_);
    bool shown = false;
    while (!wake_.wait_for(lock, shown ? 200ms : 700ms, [this] { return done_; })) {
        if (const int percent = state_.percent; percent >= 0) {
            // The cursor goes back to the start of the line, where any other output overwrites this.
            std::fputs(concat(percent, "% \r").c_str(), stderr);
            shown = true;
        }
    }
    if (shown)
        std::fputs("     \r", stderr);
}

} // namespace mazewright::cli
