// A libFuzzer target: any bytes are either refused with an Error, or read into something that holds together.

#include "core/edit/drawing.h"
#include "core/format/caveats.h"
#include "core/format/reading.h"
#include "core/game/game_checks.h"

#include <cstdlib>
#include <sstream>

namespace {

using namespace mazewright;

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void exercise(const std::string& bytes, const ReadOptions& options,
              const std::optional<std::string>& rotation)
{
    std::optional<Reading> reading;
    try {
        reading = readDesign(bytes, options, {}, rotation);
    } catch (const Error&) {
        return;
    }
    Design& design = reading->design;
    const Format& format = *reading->format;
    constexpr std::int64_t quickCells = 4000;
    if (boardOf(design).size().area() > quickCells)
        return;

    if (format.isForMazes())
        require(readDesign(toText(design, formatNamed("maze"))).design == design);
    else
        require(toText(design, format) == bytes);
    analyse(design, rulesFor(design, Use::FinishedGame), {.distances = true, .deadEnds = true});

    const Cell corner = boardOf(design).bounds().bottomRight();
    paintSolid(design, corner, isWalkable(design, corner));
    std::ostringstream out;
    const DesignWriter writer(design, format);
    caveatsOf(writer, {});
    for (const OutputFile& file : writer.files("level.txt")) {
        if (file.write)
            file.write(out);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string bytes(data, size);
    exercise(bytes, {}, std::nullopt);
    // The length picks a reader to be forced on it, so that the fixtures serve as seeds as they are.
    const Format* format = formats()[size % formats().size()];
    exercise(bytes, {format, size % 5 == 0 ? "1#" : ""}, bytes.substr(size / 2));
    return 0;
}
