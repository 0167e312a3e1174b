#pragma once

#include "app/cli/options.h"
#include "core/model/design.h"

namespace mazewright::cli {

/// From "ROW,COLUMN". Throws Error, which names the flag.
Cell cellFrom(std::string_view flag, std::string_view value);

/// A start and goals in place of a design's own.
struct EndsArguments {
    std::string start;
    std::vector<std::string> goals;

    void declare(Options& options);

    [[nodiscard]] bool areGiven() const { return !start.empty() || !goals.empty(); }
    /// The design's own, with these put in. Throws Error for a place where none can stand.
    [[nodiscard]] Markers markersFor(const Design& design) const;
    /// As the Start and Goal tools would.
    void placeOn(Design& design) const;
};

} // namespace mazewright::cli
