#include "core/edit/scattering.h"

#include "core/legend/symbols.h"
#include "core/model/random.h"
#include "core/solve/door_orders.h"
#include "core/solve/survey.h"

namespace mazewright {
namespace {

std::vector<Cell> doorsLeftShut(const Level& level, const Network& network, Cell start, DoorsPassed passed,
                                Progress progress)
{
    const KeysAndDoors things(level, start);
    std::vector<bool> isOpened(things.doors.size());
    if (!things.doors.empty() && ZoneMap::canBeMade(things, network, {start})) {
        const ZoneMap map(level, network, {start}, progress);
        if (passed == DoorsPassed::InSomeOrder) {
            isOpened = tryDoorOrders(map, progress).canBeReached;
        } else {
            for (const std::size_t door : Explorer(map).openSafeDoors())
                isOpened[door] = true;
        }
    }
    std::vector<Cell> shut;
    for (std::size_t door = 0; door < things.doors.size(); ++door) {
        if (!isOpened[door])
            shut.push_back(things.doors[door].cell);
    }
    return shut;
}

} // namespace

std::vector<Cell> freeFloorOf(const Level& level, const Network& network, DoorsPassed doors,
                              std::span<const Cell> obstacles, Progress progress)
{
    const Markers& markers = level.markers();
    const Survey shape = survey(network, markers.start, progress);
    if (shape.places == 0)
        return {};
    const Cell from = markers.start && level.isFloor(*markers.start) ? *markers.start : shape.main.first;

    LargeVector<Code> seen(network.vertexCount());
    const auto avoid = [&](std::span<const Cell> cells) {
        for (const Cell cell : cells)
            seen[network.vertexAt(cell)] = Code{1};
    };
    avoid(obstacles);
    if (markers.start) {
        // In many games a goal ends the level, or is a shut door until all is collected.
        avoid(markers.goals);
        avoid(doorsLeftShut(level, network, from, doors, progress));
    }

    std::vector<Cell> marked = markedCells(markers);
    std::ranges::sort(marked);
    const auto isFree = tilesMeaning(level.dialect(), Meaning::Floor);
    std::vector<Cell> places;
    flood(network, network.vertexAt(from), seen, progress, [&](Vertex vertex, std::uint32_t) {
        const Cell cell = network.cellOf(vertex);
        if (isFree[level.tile(cell).code()] && !std::ranges::binary_search(marked, cell))
            places.push_back(cell);
    });
    return places;
}

bool isInOpenFloor(const Level& level, Cell cell)
{
    return std::ranges::all_of(Rect::at(cell).grown(1),
                               [&level](Cell other) { return level.isFloor(other); });
}

int scatter(Level& level, const Scattering& scattering, Progress progress)
{
    const Network network(level, progress);
    const Tile thing = level.dialect().findTile(scattering.spelling).value();

    std::vector<Cell> places = freeFloorOf(level, network, DoorsPassed::InSomeOrder, {}, progress);
    std::erase_if(places, [&](Cell cell) {
        return !scattering.area.value_or(level.bounds()).contains(cell) ||
               (scattering.over == Scattering::Over::DeadEnds &&
                network.degree(network.vertexAt(cell)) != 1) ||
               (scattering.over == Scattering::Over::Halls && !isInOpenFloor(level, cell));
    });

    Random(scattering.seed).shuffle(places);
    places.resize(std::min(places.size(), static_cast<std::size_t>(scattering.count)));
    for (const Cell cell : places)
        level.setTile(cell, thing);
    return static_cast<int>(places.size());
}

} // namespace mazewright
