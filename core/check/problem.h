#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

namespace mazewright {

enum class Severity : std::uint8_t { Error, Warning };

inline std::string toText(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

struct Fix {
    std::string_view label;
    DesignChange<void, Progress> apply;
};

struct Problem {
    std::string_view code; ///< Stable, for scripts.
    Severity severity = Severity::Error;
    std::optional<Cell> place; ///< Nothing if it concerns the whole.
    std::string message;
    std::optional<Fix> fix;
    std::vector<Cell> trail; ///< A route that shows it, such as the loop of a ghost trap.
};

/// Collects problems. Past a number of one kind, the rest of that kind are only counted.
class ProblemList {
public:
    static constexpr int maxOfOneKind = 100;

    /// Whether one more with this code would be listed. If not it is counted, so the caller need not word it.
    bool wants(std::string_view code);
    void add(Problem problem);

    /// Errors first.
    [[nodiscard]] std::vector<Problem> finish() &&;

private:
    struct Tally {
        std::string_view code;
        std::int64_t listed = 0;
        std::int64_t unlisted = 0;
    };

    Tally& tallyOf(std::string_view code);

    std::vector<Problem> problems_;
    std::vector<Tally> tallies_;
};

bool hasErrors(const std::vector<Problem>& problems);

} // namespace mazewright
