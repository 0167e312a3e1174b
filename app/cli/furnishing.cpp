#include "app/cli/furnishing.h"

#include "core/io/caveats.h"
#include "core/legend/legend_file.h"
#include "core/solve/keys.h"
#include "ui/system/qt_text.h"

namespace mazewright::cli {
namespace {

/// Keys must be placed among the tiles that the game will have, so widening comes first.
void makeLevel(Design& design, Target& target, std::vector<std::string>& remarks, Progress progress)
{
    WriteOptions& rest = target.options;
    WriteOptions first{.pitch = std::exchange(rest.pitch, {}),
                       .corridor = std::exchange(rest.corridor, 1),
                       .thickness = std::exchange(rest.thickness, {}),
                       .legend = rest.legend};
    if (isMaze(design) && !first.legend)
        first.legend = *builtInLegend("dungeon");
    if (!first.legend && !first.widens())
        return;
    const DesignWriter writer(design, first.legend ? formatFor(*first.legend) : nativeFormat(design), first,
                              progress);
    if (const std::vector<std::string> losses = caveatsOf(writer, {}, progress).losses; !losses.empty())
        remarks.emplace_back(concat("the level does not hold ", asList(losses).toStdString()));
    for (const std::string& warning : writer.changes().warnings)
        remarks.emplace_back(warning);
    // Its file would not hold them, so no key may depend on one.
    Level level = asLevel(writer.written());
    setMarker(level, &Markers::portals, {});
    design = std::move(level);
}

} // namespace

void FurnishingArguments::declare(Options& options)
{
    options.number("--keys", keys, 0, mostKeysPlaced,
                   "Keys with their doors, of which every one is needed (0)");
    options.text("--scatter", "LIST", scatter, "Items of the legend to strew, such as coin=10,enemy=3");
}

std::vector<std::string> FurnishingArguments::apply(Design& design, Target& target, std::uint64_t seed,
                                                    Bypass bypass, Progress progress) const
{
    std::vector<std::string> remarks;
    if (!areGiven())
        return remarks;
    const Furnishing furnishing{keys, itemOrdersIn(scatter), seed, bypass};
    if (target.format != nullptr && target.format->spelling == Spelling::Fixed)
        throw Error(concat("the ", target.format->id,
                           " format holds no keys and no items; name a legend, as with --format dungeon"));
    makeLevel(design, target, remarks, progress);
    if (keys > 0 && KeysAndDoors(design).count() > 0)
        remarks.emplace_back("the keys and doors that the level had are replaced");
    if (const int more = furnish(asLevel(design), furnishing, progress).byDoors; more > 0)
        remarks.emplace_back(concat("loops or wide corridors lead round the doors, so there ",
                                    more == 1 ? "is " : "are ", counted(more, "door"), " more than keys"));
    return remarks;
}

} // namespace mazewright::cli
