#pragma once

#include "core/model/storage.h"

namespace mazewright {

/// Union-find over the numbers from 0 to `count` - 1.
class DisjointSets {
public:
    explicit DisjointSets(Index count) : parents_(count, -1) {}

    Index find(Index item)
    {
        while (parents_[item] >= 0) {
            const auto parent = static_cast<Index>(parents_[item]);
            if (parents_[parent] >= 0)
                parents_[item] = parents_[parent];
            item = parent;
        }
        return item;
    }

    /// Hints that `item` will be looked up soon; with `parent`, what it points to, for which it must be at
    /// hand.
    void expect(Index item, bool parent = false) const
    {
        prefetch(&parents_[parent && parents_[item] >= 0 ? static_cast<Index>(parents_[item]) : item]);
    }

    bool areJoined(Index a, Index b) { return find(a) == find(b); }

    /// Returns the root that stopped being one, or nothing if the two were in one set already.
    std::optional<Index> join(Index a, Index b)
    {
        a = find(a);
        b = find(b);
        if (a == b)
            return std::nullopt;
        if (parents_[a] > parents_[b])
            std::swap(a, b);
        parents_[a] += parents_[b];
        parents_[b] = static_cast<std::int32_t>(a);
        return b;
    }

private:
    LargeVector<std::int32_t> parents_; ///< For a root, minus the size of its set.
};

} // namespace mazewright
