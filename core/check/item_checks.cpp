#include "core/check/checks.h"
#include "core/edit/scattering.h"
#include "core/legend/needs.h"
#include "core/legend/symbols.h"
#include "core/model/words.h"
#include "core/text/scanning.h"

namespace mazewright {

void checkItems(const Level& level, const Findings& findings, ProblemList& problems)
{
    const Analysis& analysis = findings.analysis;
    for (UnmetNeed& need : unmetNeeds(level, analysis.tiles)) {
        need.message.front() = upperCase(need.message.front());
        const Fix adding{"Put It on the Floor",
                         [wanted = Scattering{need.item, need.lacking, Scattering::Over::Floor}](
                             Level& target, Progress progress) { scatter(target, wanted, progress); }};
        problems.add({"game-needs", Severity::Warning, need.place, need.message + ".",
                      need.lacking > 0 ? std::optional(adding) : std::nullopt});
    }

    const auto isItem = tilesMeaning(level.dialect(), Meaning::Item);
    if (std::ranges::none_of(analysis.tiles.present, [&](Tile tile) { return isItem[tile.code()]; }))
        return;
    const Network& network = findings.network;
    const auto reachedAvoiding = [&](std::span<const Cell> shut) {
        LargeVector<Code> reached(network.vertexCount());
        for (const Cell cell : shut)
            reached[network.vertexAt(cell)] = Code{1};
        const Cell from =
            analysis.route.start && !shut.empty() ? *analysis.route.start : analysis.survey.main.first;
        flood(network, network.vertexAt(from), reached, findings.progress, [](Vertex, std::uint32_t) {});
        return reached;
    };
    // What a game needs collected, it may need before its exit opens.
    const std::vector<Need>& needs = level.dialect().legend.needs;
    const LargeVector<Code> reached = reachedAvoiding({});
    const bool hasExit =
        !needs.empty() && !analysis.route.assumed && network.exists(analysis.route.start.value_or(Cell{}));
    const LargeVector<Code> beforeExit = hasExit ? reachedAvoiding(level.markers().goals) : reached;

    for (const Cell cell : level.bounds()) {
        if (!isItem[level.tile(cell).code()] || beforeExit[network.vertexAt(cell)] != Code{})
            continue;
        const std::string name = roleOf(symbolOf(level.dialect(), level.tile(cell)));
        const bool isBehindExit = reached[network.vertexAt(cell)] != Code{};
        if ((isBehindExit && std::ranges::count(needs, name, &Need::what) == 0) ||
            !problems.wants("item-unreachable"))
            continue;
        const Fix removal{"Remove It",
                          [cell](Level& target, Progress) { target.setTile(cell, target.dialect().floor); }};
        problems.add({"item-unreachable", Severity::Warning, cell,
                      concat("The ", name, " at ", cell,
                             isBehindExit ? " can be reached only through the goal." : " cannot be reached."),
                      removal});
    }
}

} // namespace mazewright
