#pragma once

#include "app/cli/command.h"

#include <condition_variable>
#include <memory>
#include <thread>

class QGuiApplication;

// Input, output and messages, as all commands have them.
namespace mazewright::cli {

/// A failure whose message already names its place.
class PlacedError : public Error {
public:
    using Error::Error;
};

/// Reads FILE or standard input, and says in one line what it skipped or assumed.
Reading readInput(const Arguments& arguments, Progress progress);

/// What --format names, or else the extension of -o, or else `usual`. Null if -o names a picture.
const Format* outputFormat(const Arguments& arguments, const Format& usual);

enum class Losses : std::uint8_t {
    Told,
    Untold, ///< The design has nothing of the user's that could be lost.
};

/// Writes to -o or standard output, and says what the reader of the file should know.
void writeOutput(const Design& design, const Format* format, Losses losses, const Arguments& arguments,
                 Progress progress);

/// A remark on standard error.
void remark(std::string_view message);

/// "[4,7]"
std::string jsonOf(Cell cell);
/// In quotes, and escaped.
std::string jsonOf(std::string_view text);

/// Fonts need an application object. This one needs no display.
std::unique_ptr<QGuiApplication> startPainting();

/// Shows on a terminal how far long work has come.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine(ProgressLine&&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ProgressLine& operator=(ProgressLine&&) = delete;

    Progress progress() { return Progress(state_); }

private:
    void show();

    ProgressState state_;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool done_ = false;
    std::thread thread_;
};

} // namespace mazewright::cli
