#pragma once

#include "app/cli/command.h"

#include <memory>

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

/// Throws Error for the name of a well-known kind of file, which text would only pass itself off as.
void refuseForeignName(const std::filesystem::path& path);

struct Output {
    const Format* format = nullptr; ///< Null for a picture.
    WriteOptions options;
};

/// What --format names, or else the extension of -o, or else `usual` if that suits the other flags.
Output outputFor(const Arguments& arguments, const Format& usual);

enum class Losses : std::uint8_t {
    Told,
    Untold, ///< The design has nothing of the user's that could be lost.
};

/// Writes to -o or standard output, and says what the reader of the file should know.
void writeOutput(const Design& design, const Output& output, Losses losses, const Arguments& arguments,
                 Progress progress);

/// A remark on standard error.
void remark(std::string_view message);

/// Fonts need an application object. This one needs no display. Null if there is one already.
std::unique_ptr<QGuiApplication> startPainting();

/// Runs the command, and shows on a terminal how far it has come.
ExitStatus runWithProgress(Command* command, const Arguments& arguments);

} // namespace mazewright::cli
