#include "core/disk/saving.h"
#include "core/model/words.h"
#include "core/run/player.h"
#include "ui/output/run_export.h"

#include <iomanip>
#include <ostream>

namespace mazewright {

TableStyle tableStyleFor(const std::filesystem::path& file)
{
    const std::string extension = extensionOf(file);
    if (extension == "json" || extension == "jsonl")
        return TableStyle::JsonLines;
    return extension == "csv" ? TableStyle::Csv : TableStyle::Text;
}

std::string workingSetInWords(const Player& player)
{
    std::vector<std::string> entries;
    for (std::size_t position = 0; position < player.depth(); ++position) {
        entries.push_back(toText(player.entry(position)));
        if (player.algorithm().workingSet == WorkingSet::Chambers)
            entries.back() += concat("-", player.chamber(position).bottomRight());
    }
    return joined(entries, " ");
}

namespace {

void writeJsonStep(const Player& player, bool withStack, std::ostream& out)
{
    const auto pair = [](Cell room) { return concat("[", room.row, ",", room.col, "]"); };
    out << concat(R"({"step":)", player.step(), R"(,"action":")", player.lastStep().kind->action,
                  R"(","room":)", pair(player.current()), R"(,"depth":)", player.depth());
    if (withStack) {
        std::vector<std::string> entries;
        for (std::size_t position = 0; position < player.depth(); ++position) {
            entries.push_back(pair(player.entry(position)));
            if (player.algorithm().workingSet == WorkingSet::Chambers)
                entries.back() =
                    concat("[", entries.back(), ",", pair(player.chamber(position).bottomRight()), "]");
        }
        out << R"(,"stack":[)" << joined(entries, ",") << "]";
    }
    out << "}\n";
}

} // namespace

void writeStepTable(const RunExcerpt& run, const TableOptions& options, std::ostream& out, Progress progress)
{
    const bool withStack = options.withStack;
    if (withStack && run.recording->cells > TableOptions::mostRoomsWithStack)
        throw Error(concat("the stack is listed for at most ", TableOptions::mostRoomsWithStack, " rooms"));
    if (options.style == TableStyle::Csv)
        out << "step,action,row,col,depth,what happened" << (withStack ? ",stack\n" : "\n");
    if (options.style == TableStyle::Text)
        out << "  step  action     room          depth  what happened"
            << (withStack ? " | stack, oldest first\n" : "\n");

    for (Player player(run.recording); player.step() < run.steps && out;) {
        player.advance();
        progress.tick(player.step(), run.steps);
        const std::string_view action = player.lastStep().kind->action;
        const Cell room = player.current();
        switch (options.style) {
        case TableStyle::JsonLines:
            writeJsonStep(player, withStack, out);
            break;
        case TableStyle::Csv:
            out << concat(player.step(), ",", action, ",", room.row, ",", room.col, ",", player.depth(),
                          ",\"", player.sentence(), withStack ? "\",\"" + workingSetInWords(player) : "",
                          "\"\n");
            break;
        case TableStyle::Text:
            out << std::right << std::setw(6) << player.step() << "  " << std::left << std::setw(11) << action
                << std::setw(13) << toText(room) << std::right << std::setw(6) << player.depth() << "  "
                << player.sentence() << (withStack ? " | " + workingSetInWords(player) : "") << '\n';
            break;
        }
    }
}

} // namespace mazewright
