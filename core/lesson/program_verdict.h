#pragma once

#include "core/lesson/carving_verdict.h"
#include "core/lesson/marks.h"

#include <span>

// What several runs of a student's Maze.py show together.
namespace mazewright {

/// One call of generate(), and then of print().
struct ProgramRun {
    std::uint64_t seed = 0;
    seen::Carving carving;
    std::string file;         ///< Which its passes are in.
    std::optional<Maze> made; ///< Nothing unless it returned, with every door leading both ways.
    std::optional<std::string> printed;
    std::optional<SourceLine> printLine;
};

/// As judgeCarving(), but where the doors came in another order, or were not heard, it goes by the finished
/// maze.
JudgedCarving judgeRun(const ProgramRun& run, FirstRoom first);

/// Whether the runs, which have all passed, choose at random among all the neighbours.
Verdict verdictOnChoices(std::span<const JudgedCarving> runs, const SourceFile& source);

/// `alone` is what was found of print() by itself, on mazes that generate() had no part in.
Verdict verdictOnPrint(const Verdict& alone, std::span<const ProgramRun> runs);

} // namespace mazewright
