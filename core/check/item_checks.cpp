#include "core/check/checks.h"
#include "core/edit/legend_edits.h"
#include "core/legend/symbols.h"
#include "core/model/words.h"
#include "core/text/scanning.h"

namespace mazewright {

void checkItems(const Findings& findings, ProblemList& problems)
{
    const auto& level = std::get<Level>(findings.design);
    const Analysis& analysis = findings.analysis;
    for (UnmetNeed& need : unmetNeeds(level, analysis.tiles)) {
        need.message.front() = upperCase(need.message.front());
        const Fix adding{
            "Put It on the Floor",
            [wanted = Scattering{need.item, need.lacking, Scattering::Over::Floor}](
                Design& design, Progress progress) { scatter(std::get<Level>(design), wanted, progress); }};
        problems.add({"game-needs", Severity::Warning, need.place, need.message + ".",
                      need.lacking > 0 ? std::optional(adding) : std::nullopt});
    }

    const auto isItem = tilesMeaning(level.dialect(), Meaning::Item);
    if (analysis.survey.cutOff.empty() ||
        std::ranges::none_of(analysis.tiles.present, [&](Tile tile) { return isItem[tile.code()]; }))
        return;
    const Network& network = findings.network;
    LargeVector<Code> reached(network.vertexCount());
    flood(network, network.vertexAt(analysis.survey.main.first), reached, findings.progress,
          [](Vertex, std::uint32_t) {});
    for (const Cell cell : level.bounds()) {
        if (!isItem[level.tile(cell).code()] || reached[network.vertexAt(cell)] != Code{} ||
            !problems.wants("item-unreachable"))
            continue;
        const Fix removal{"Remove It", [cell](Design& design, Progress) {
                              auto& target = std::get<Level>(design);
                              target.setTile(cell, target.dialect().floor);
                          }};
        problems.add({"item-unreachable", Severity::Warning, cell,
                      concat("The ", itemName(symbolOf(level.dialect(), level.tile(cell))), " at ", cell,
                             " cannot be reached."),
                      removal});
    }
}

} // namespace mazewright
