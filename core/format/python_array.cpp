#include "core/notation/arrays.h"

#include <ostream>

namespace mazewright::python_array {
namespace {

void write(const Level& level, std::ostream& out, Progress progress)
{
    const ArrayWriter array(level, stringLiteral);
    out << "level = [\n";
    array.writeRows(out, '[', ']', progress);
    // Below the rows: in a comment of the first two lines, Python would look for an encoding.
    out << "]\n# " << array.key() << '\n';
}

} // namespace

const Format entry{
    .id = "python",
    .title = "Python list",
    .extension = "py",
    .holds = arraysHold,
    .spelling = Spelling::InCode,
    .dialect = arrayDialect,
    .writeLevel = write,
};

} // namespace mazewright::python_array
