#include "core/collection/shared_legend.h"

#include "core/legend/symbols.h"

namespace mazewright {

std::vector<std::string> mergeLegend(Legend& shared, const Legend& before, const Legend& after)
{
    std::vector<std::string> clashes;
    for (const Symbol& symbol : after.symbols) {
        const Symbol* old = before.find(symbol.spelling);
        if (old != nullptr && *old == symbol)
            continue;
        const auto known = std::ranges::find(shared.symbols, symbol.spelling, &Symbol::spelling);
        if (known == shared.symbols.end())
            shared.symbols.push_back(symbol);
        else if (old != nullptr || roleOf(*known) == roleOf(symbol))
            *known = symbol;
        else
            clashes.push_back(symbol.spelling);
    }
    if (before.keysAreSpent != after.keysAreSpent)
        shared.keysAreSpent = after.keysAreSpent;
    return clashes;
}

void shareOneLegend(std::span<Design> designs, std::optional<Legend> given)
{
    std::vector<Level*> levels;
    for (Design& design : designs) {
        if (!isMaze(design) && pacmanLevelIn(design) == nullptr)
            levels.push_back(&asLevel(design));
    }
    if (levels.empty())
        return;
    Legend shared = std::move(given).value_or(levels.front()->dialect().legend);
    shared.isGuess = false;
    for (const Level* level : levels) {
        for (const Symbol& symbol : legendOf(*level, countTiles(*level)).symbols) {
            const bool hasLike = !isThing(symbol.meaning)
                                     ? shared.find(symbol.meaning) != nullptr
                                     : std::ranges::count(shared.symbols, roleOf(symbol), roleOf) > 0;
            if (shared.find(symbol.spelling) == nullptr && !hasLike)
                shared.symbols.push_back(symbol);
        }
    }
    for (Level* level : levels) {
        if (level->dialect().legend != shared)
            *level = respelled(*level, shared);
    }
}

} // namespace mazewright
