#pragma once

#include "core/io/format.h"

#include <filesystem>

namespace mazewright {

struct ReadOptions {
    const Format* format = nullptr; ///< Null to tell from the content.
    std::string wallSymbols;        ///< Empty to tell from the content.
    std::optional<Legend> legend;   ///< Nothing to tell from the content.
    int level = 0;                  ///< Which of several in one file, from 0.
    std::string extension; ///< Of the file, in lower case. It may tell which game's symbols these are.
};

struct Reading {
    Design design;
    const Format* format = nullptr;
    std::vector<std::string> notes;  ///< What was skipped or assumed.
    std::vector<std::string> unkept; ///< What saving over the file would lose.
};

/// `rotation` is the content of a pacman level's rotation file. Throws ReadError.
Reading readDesign(std::string bytes, const ReadOptions& options = {}, Progress progress = {},
                   std::optional<std::string> rotation = {});

/// Also reads the rotation file beside it. Throws Error or ReadError.
Reading readDesignFile(const std::filesystem::path& file, const ReadOptions& options = {},
                       Progress progress = {});

struct LevelInFile {
    int number = 0; ///< From 0.
    int count = 1;
};
/// Which of the levels of its file a design is.
LevelInFile levelInFile(const Design& design);

/// Throws Error, also past the limit for a text file.
std::string contentOfFile(const std::filesystem::path& file, Progress progress = {});

/// Throws Error or ReadError.
Legend readLegendFile(const std::filesystem::path& file);

/// `NAME_rotation.txt` for `NAME.txt`. For a symbolic link with none beside it, that of its target.
std::filesystem::path rotationFileOf(const std::filesystem::path& level);
/// `NAME.txt` for `NAME_rotation.txt`, and nothing for other names.
std::optional<std::filesystem::path> levelFileOf(const std::filesystem::path& rotation);

} // namespace mazewright
