#include "core/lesson/marks.h"

#include "core/text/encoding.h"
#include "core/text/scanning.h"

namespace mazewright {

SourceLine SourceFile::line(int number) const
{
    // Twice what Python's style guide allows.
    constexpr std::size_t longest = 160;
    const std::string_view text = number >= 1 && number <= std::ssize(lines)
                                      ? trimmed(lines[static_cast<std::size_t>(number) - 1])
                                      : "";
    return {name, number, printable(text.substr(0, longest)) + (text.size() > longest ? "…" : "")};
}

Marks Marks::of(std::string name, Verdict verdict)
{
    return {.checks = {{std::move(name), verdict}}, .onAlgorithm = std::move(verdict)};
}

Verdict Marks::verdict() const
{
    for (const Check& check : checks) {
        if (check.verdict.hasFailed())
            return check.verdict;
    }
    Verdict whole = onAlgorithm;
    if (whole.hasPassed())
        whole.code = Verdict::allIsWell;
    return whole;
}

} // namespace mazewright
