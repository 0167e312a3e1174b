#include "app/cli/ends.h"

#include "core/edit/drawing.h"
#include "core/model/bridges.h"
#include "core/model/words.h"

namespace mazewright::cli {
namespace {

Cell placeFrom(std::string_view flag, std::string_view value, const Design& design)
{
    const Cell cell = cellFrom(flag, value);
    if (!tilingOf(design).contains(cell))
        throw Error(concat(flag, " ", cell, " is outside the grid of ",
                           tilingOf(design).kind().hasColumns ? toText(boardOf(design).size())
                                                              : sizeInWords(tilingOf(design)),
                           "; both count from 0"));
    if (!isWalkable(design, cell))
        throw Error(concat(flag, " ", cell, " is a wall or a solid room"));
    if (isBridge(boardOf(design), cell))
        throw Error(concat(flag, " ", cell, " is a bridge, where two ways cross; choose a room beside it"));
    return cell;
}

} // namespace

Cell cellFrom(std::string_view flag, std::string_view value)
{
    std::string_view rest = value;
    const auto row = parseNumber<int>(takeWord(rest, ", "));
    const auto col = parseNumber<int>(takeWord(rest, ", "));
    if (!row || !col || !rest.empty())
        throw Error(concat(flag, " takes ROW,COLUMN, such as 0,4; not \"", value, "\""));
    return {*row, *col};
}

void EndsArguments::declare(Options& options)
{
    options.text("--start", "R,C", start, "Where the start is to be");
    options.text("--goal", "R,C", goals, "Where the goal is to be; may be repeated")->allow_extra_args(false);
}

Markers EndsArguments::markersFor(const Design& design) const
{
    Markers markers = boardOf(design).markers();
    if (!start.empty())
        markers.start = placeFrom("--start", start, design);
    if (!goals.empty())
        markers.goals.clear();
    for (const std::string& goal : goals)
        markers.goals.push_back(placeFrom("--goal", goal, design));
    return markers;
}

void EndsArguments::placeOn(Design& design) const
{
    if (!areGiven())
        return;
    Markers markers = markersFor(design);
    if (std::ranges::count(markers.goals, markers.start) > 0)
        throw Error(concat("the start and a goal would both be at ", markers.start.value(),
                           "; move one with --start or --goal"));
    placeMarkers(design, std::move(markers));
}

} // namespace mazewright::cli
