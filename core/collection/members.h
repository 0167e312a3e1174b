#pragma once

#include "core/check/problem.h"
#include "core/collection/collection.h"
#include "core/io/reading.h"

#include <map>

namespace mazewright {

/// Files that are being edited, as they are by now.
using OpenFiles = std::map<std::filesystem::path, std::shared_ptr<const Design>>;

struct MemberContent {
    std::shared_ptr<const Design> design; ///< Null if it cannot be read.
    std::string trouble; ///< Then why not, as the rest of a sentence that begins with its name.
};

ReadOptions memberReadOptions(const std::filesystem::path& file, const std::optional<Legend>& legend);
/// A level is read with the collection's legend, if that fits it.
MemberContent readMember(const std::filesystem::path& file, const std::optional<Legend>& legend,
                         const OpenFiles& open, Progress progress = {});
/// Throws an Error that names the first that cannot be read.
std::vector<Design> readAllMembers(const Collection& collection, const OpenFiles& open,
                                   Progress progress = {});

/// Why the legend that it lists could not be read, if that is so.
std::optional<std::string> legendTroubleOf(const Collection& collection);

struct MemberFacts {
    std::optional<std::int64_t> moves; ///< Of its solution.
    std::optional<std::int64_t> effort;
    std::vector<Problem> problems;
};
/// A member that cannot be read has that as its problem.
MemberFacts factsOf(const MemberContent& content, const Collection& collection, Progress progress = {});

struct MemberProblem {
    int row = -1; ///< Negative if it concerns the legend.
    Problem problem;
};
std::vector<MemberProblem> problemsOfAll(const Collection& collection, const OpenFiles& open,
                                         Progress progress = {});

} // namespace mazewright
