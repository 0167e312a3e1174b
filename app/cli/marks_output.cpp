#include "app/cli/marks_output.h"

#include "app/cli/json.h"
#include "core/model/words.h"

namespace mazewright::cli {
namespace {

void addLineTo(Json& json, const Verdict& verdict)
{
    json["line"] = verdict.line ? Json(verdict.line->number) : Json();
    json["source"] = verdict.line ? Json(verdict.line->file) : Json();
}

void printLineOf(const Verdict& verdict, const Marks& marks, std::string_view indent)
{
    const bool isOfRun = marks.runs > 0 && verdict.message == marks.onAlgorithm.message;
    if (const auto& line = verdict.line; line && verdict.grade() != Grade::Passed)
        std::cout << concat(indent, line->file, ", line ", line->number,
                            isOfRun ? concat(", with seed ", marks.seed, " on ", marks.size) : "", ": ",
                            line->text, "\n");
}

} // namespace

void printMarksAsJson(const std::string& file, const Marks& marks, WorkKind kind)
{
    const Verdict verdict = marks.verdict();
    Json json{{"backtracker", verdict.grade() == Grade::NotJudged ? Json() : Json(verdict.hasPassed())},
              {"code", verdict.code},
              {"row", verdict.room ? Json(verdict.room->row) : Json()},
              {"col", verdict.room ? Json(verdict.room->col) : Json()},
              {"message", verdict.message},
              {"other", verdict.other ? Json{verdict.other->row, verdict.other->col} : Json()},
              {"file", file}};
    if (kind != WorkKind::Maze)
        addLineTo(json, verdict);
    if (kind == WorkKind::Program) {
        json["seed"] = marks.seed;
        json["rows"] = marks.size.rows;
        json["cols"] = marks.size.cols;
        json["log"] = marks.output;
    }
    for (const auto& [name, part] : kind != WorkKind::Maze ? marks.checks : std::vector<Check>()) {
        Json check{
            {"name", name}, {"passed", !part.hasFailed()}, {"message", part.message}, {"code", part.code}};
        addLineTo(check, part);
        json["checks"].push_back(std::move(check));
    }
    printJson(json);
}

void printMarksAsText(const std::string& file, const Marks& marks)
{
    const Verdict whole = marks.verdict();
    const auto failed =
        std::ranges::find_if(marks.checks, [](const Check& check) { return check.verdict.hasFailed(); });
    const bool isOfPart = failed != marks.checks.end() && whole.message != marks.onAlgorithm.message;
    std::cout << concat(file,
                        whole.hasFailed()   ? ": no. "
                        : whole.hasPassed() ? ": yes. "
                                            : ": not judged. ",
                        isOfPart ? failed->name + ": " : "", whole.message, " [", whole.code, "]\n");
    printLineOf(whole, marks, "  ");
    for (const auto& [name, part] : marks.checks) {
        if (part.grade() == Grade::Passed || part.message == whole.message)
            continue;
        std::cout << concat("  ", name, ": ", part.message, " [", part.code, "]\n");
        printLineOf(part, marks, "    ");
    }
}

} // namespace mazewright::cli
