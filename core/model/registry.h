#pragma once

#include "core/model/words.h"

#include <mazewright/error.h>

#include <span>

namespace mazewright {

/// Every generator, solver, format or tool, in the order of its table.
template <class Entry>
using Registry = std::span<const Entry* const>;

template <class Entry>
std::string idsOf(Registry<Entry> entries)
{
    std::vector<std::string> ids;
    for (const Entry* entry : entries)
        ids.emplace_back(entry->id);
    return joined(ids, ", ");
}

/// Throws an Error that lists the choices. `what` is the kind of entry, such as "format".
template <class Entry>
const Entry& entryNamed(Registry<Entry> entries, std::string_view id, std::string_view what)
{
    for (const Entry* entry : entries) {
        if (entry->id == id)
            return *entry;
    }
    throw Error(concat("there is no ", what, " \"", id, "\"; choose from ", idsOf(entries)));
}

} // namespace mazewright
