#pragma once

#include "core/solve/network.h"

namespace mazewright {

/// What it costs to shut a place; 0 if that cannot be done.
using ShuttingCost = std::function<int(Vertex)>;

struct Cut {
    std::vector<Vertex> shut;
    std::vector<bool> isBefore; ///< By vertex: whether it is on the side of the sources.
};

/// The cheapest places whose shutting parts every source from every sink, and of several such sets the one
/// nearest to the sources. Nothing if there is none. The network has no overpasses.
std::optional<Cut> narrowestCut(const Network& network, const std::vector<bool>& isSource,
                                const std::vector<bool>& isSink, const ShuttingCost& costOf,
                                Progress progress);

} // namespace mazewright
