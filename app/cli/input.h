#pragma once

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/io/reading.h"
#include "core/model/words.h"

namespace mazewright::cli {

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

/// A file to read, and how.
struct Input {
    std::string file;
    std::string from;
    std::string wall;
    int level = 1;

    /// All but the file.
    void declareReading(Options& options);
    /// Returns the option of the file.
    CLI::Option* declare(Options& options);

    /// Reads the file or standard input, and says in one line what it skipped or assumed.
    [[nodiscard]] Reading read(Progress progress) const;
};

/// The arguments of a command that only answers a question about a file.
struct Question {
    explicit Question(Options& options)
    {
        input.declare(options);
        options.json(json);
    }

    Input input;
    bool json = false;
};

/// Every format and built-in legend, with commas between.
std::string namesOfFormats();
/// Nothing for the name of a format. Throws Error if it is neither that nor a legend.
std::optional<Legend> legendNamed(const std::string& name);

} // namespace mazewright::cli
