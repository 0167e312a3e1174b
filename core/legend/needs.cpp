#include "core/legend/needs.h"

#include "core/legend/outside.h"
#include "core/model/words.h"

namespace mazewright {
namespace {

std::int64_t countNeeded(const Need& need, const Level& level, const TileCounts& counts)
{
    std::int64_t count = 0;
    for (const Symbol& symbol : level.dialect().legend.symbols) {
        if (roleOf(symbol) == need.what)
            count += countOf(symbol, level, counts);
    }
    return count;
}

/// In a game that has both, each box is to be pushed onto a target of its own.
std::optional<std::string> whyBoxesMiss(const Level& level, const TileCounts& counts)
{
    const std::vector<Symbol>& symbols = level.dialect().legend.symbols;
    if (std::ranges::count(symbols, "box", roleOf) == 0 || std::ranges::count(symbols, "target", roleOf) == 0)
        return std::nullopt;
    const std::int64_t boxes = countNeeded({"box"}, level, counts);
    const std::int64_t targets = countNeeded({"target"}, level, counts);
    if (boxes == targets)
        return std::nullopt;
    return concat(" needs a target for each box, and this has ", boxes, boxes == 1 ? " box" : " boxes",
                  " to push and ", counted(targets, "free target"));
}

/// A game that is walled all round and has no void reads its rows as a rectangle.
std::optional<Cell> firstMissingTile(const Level& level, const TileCounts& counts)
{
    const Legend& legend = level.dialect().legend;
    if (!legend.needsClosedBorder || legend.outsideIsVoid || legend.find(Meaning::Void) != nullptr ||
        counts[outsideTile] == 0)
        return std::nullopt;
    const Rect bounds = level.bounds();
    return *std::ranges::find_if(bounds, [&level](Cell cell) { return level.tile(cell) == outsideTile; });
}

} // namespace

std::vector<UnmetNeed> unmetNeeds(const Level& level, const TileCounts& counts)
{
    const Legend& legend = level.dialect().legend;
    const std::string subject = legend.name.empty() ? "the level" : concat("a ", legend.name, " level");
    std::vector<UnmetNeed> unmet;
    for (const Need& need : legend.needs) {
        const std::int64_t count = countNeeded(need, level, counts);
        if (count == need.count || (count > need.count && need.orMore))
            continue;
        unmet.push_back(
            {concat(subject, " needs ", need.orMore ? "at least " : "", counted(need.count, need.what),
                    ", and this has ", count == 0 ? "none" : toText(count))});
        if (const auto item = std::ranges::find(legend.symbols, need.what, roleOf);
            item != legend.symbols.end() && item->meaning == Meaning::Item && count < need.count) {
            unmet.back().item = item->spelling;
            unmet.back().lacking = need.count - static_cast<int>(count);
        }
    }
    if (const auto why = whyBoxesMiss(level, counts))
        unmet.push_back({subject + *why});
    if (const auto missing = firstMissingTile(level, counts))
        unmet.push_back(
            {concat(subject, " needs rows of one length, and this has no tile at ", *missing), missing});
    if (const auto gap = legend.needsClosedBorder ? firstLeak(level) : std::nullopt)
        unmet.push_back({concat(subject, " needs walls all round, and this is open at ", *gap), gap});
    return unmet;
}

} // namespace mazewright
