#pragma once

#include "core/generate/generator.h"
#include "core/io/reading.h"
#include "core/io/write_options.h"
#include "core/io/writing.h"

#include <cstdint>
#include <functional>

namespace mazewright::cli {

enum class ExitStatus : std::uint8_t { Done = 0, AnswerIsNo = 1, BadInput = 2 };

/// Every flag of every command. Each command is offered only its own.
struct Arguments {
    std::string file;
    std::string from;
    std::string wall;
    std::string output;
    std::string format;
    int level = 1;
    std::string symbols;
    WriteOptions writing;
    bool json = false;

    std::string grid;
    std::string outline;
    std::optional<int> rows;
    std::optional<int> cols;
    std::string algorithm;
    std::optional<std::uint64_t> seed;
    double braid = 0;
    std::string mask;
    std::string text;
    std::string around;
    std::string difficulty;
    bool entrances = false;
    std::optional<int> threshold;
    bool fill = false;
    bool crop = false;
    std::optional<std::string> title;

    std::string start;
    std::vector<std::string> goals;
    bool withStack = false;
    bool withCode = false;
    bool asPython = false;
    bool sheet = false;
    std::optional<int> size;
    std::optional<double> speed;
    std::optional<std::int64_t> step;

    std::vector<std::string> files;
    bool run = false;
    std::string python;
    std::optional<int> timeLimit;
    bool log = false;

    bool strict = false;
    bool game = false;
    std::string name;
    bool force = false;
    bool overwrite = false;
    bool install = false;
    std::string style;
    std::optional<int> count;

    bool solution = false;
    bool answerPage = false;
    bool noMarkers = false;
    std::optional<int> roomSize;
    std::optional<double> wallWeight;
    std::string wallColour;
    std::string floorColour;
    std::string solutionColour;
    bool rounded = false;
    bool black = false;
    bool outlines = false;
    std::optional<int> dotsPerInch;
    std::optional<double> width;
    std::string paper;
    std::optional<double> margin;
};

/// What `generate` and `trace` start from, and how they carve it.
Design mazeToCarve(const Arguments& arguments);
GenerateOptions generateOptions(const Arguments& arguments, const Maze& maze);

using Command = ExitStatus(const Arguments& arguments, Progress progress);

Command generateCommand;
Command traceCommand;
Command convertCommand;
Command infoCommand;
Command graphCommand;
Command solveCommand;
Command checkCommand;
Command verifyCommand;
Command renderCommand;
Command bookCommand;
Command exportGameCommand;

/// Parses the command line, whose first word is the program's name, runs the command, and reports any
/// failure.
ExitStatus run(const std::vector<std::string>& words);

} // namespace mazewright::cli
