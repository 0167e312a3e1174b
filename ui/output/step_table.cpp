#include "core/format/saving.h"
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

void writeStepTable(const std::shared_ptr<const Recording>& recording, TableStyle style, std::ostream& out,
                    Progress progress)
{
    if (style == TableStyle::Csv)
        out << "step,action,row,col,depth,what happened\n";
    if (style == TableStyle::Text)
        out << "  step  action     room          depth  what happened\n";

    for (Player player(recording); !player.atEnd() && out;) {
        player.seek(player.step() + 1);
        progress.tick(player.step(), recording->steps);
        const std::string_view action = player.lastStep().kind->action;
        const Cell room = player.current();
        switch (style) {
        case TableStyle::JsonLines:
            out << concat(R"({"step":)", player.step(), R"(,"action":")", action, R"(","room":[)", room.row,
                          ",", room.col, R"(],"depth":)", player.depth(), "}\n");
            break;
        case TableStyle::Csv:
            out << concat(player.step(), ",", action, ",", room.row, ",", room.col, ",", player.depth(),
                          ",\"", player.sentence(), "\"\n");
            break;
        case TableStyle::Text:
            out << std::right << std::setw(6) << player.step() << "  " << std::left << std::setw(11) << action
                << std::setw(13) << toText(room) << std::right << std::setw(6) << player.depth() << "  "
                << player.sentence() << '\n';
            break;
        }
    }
}

} // namespace mazewright
