#pragma once

#include "app/cli/input.h"
#include "core/io/write_options.h"

namespace mazewright::cli {

/// Throws Error for the name of a well-known kind of file, which text would only pass itself off as.
void refuseForeignName(const std::filesystem::path& path);

/// A format, with the options for it.
struct Target {
    const Format* format = nullptr; ///< Null for a picture.
    WriteOptions options;
};

enum class Losses : std::uint8_t {
    Told,
    Untold, ///< The design has nothing of the user's that could be lost.
};

/// A file to write, and how.
struct Output {
    std::string file;
    std::string formatName;
    std::string symbols;
    WriteOptions writing;

    void declare(Options& options);

    /// What --format names, or else the extension of -o, or else `usual` if that suits the other flags.
    /// `original` is the file that was read, if any.
    [[nodiscard]] Target targetFor(const Format& usual, const std::string& original = {}) const;
    /// Writes to -o or standard output, and says what the reader of the file should know.
    void write(const Design& design, const Target& target, Losses losses, Progress progress) const;
};

} // namespace mazewright::cli
