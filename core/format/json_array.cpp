#include "core/notation/arrays.h"

#include <ostream>

namespace mazewright::json_array {
namespace {

void write(const Level& level, std::ostream& out, Progress progress)
{
    out << "[\n";
    ArrayWriter(level, stringLiteral).writeRows(out, '[', ']', progress);
    out << "]\n";
}

} // namespace

const Format entry{
    .id = "json",
    .title = "JSON array",
    .extension = "json",
    .holds = arraysHold,
    .spelling = Spelling::InCode,
    .dialect = arrayDialect,
    .writeLevel = write,
};

} // namespace mazewright::json_array
