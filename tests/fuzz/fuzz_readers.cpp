// A libFuzzer target: any bytes are either refused with an Error, or read into something that holds together.

#include "core/collection/book_order.h"
#include "core/collection/collection_text.h"
#include "core/edit/drawing.h"
#include "core/game/game_checks.h"
#include "core/io/caveats.h"
#include "core/io/reading.h"
#include "core/legend/legend_file.h"
#include "core/lesson/log_verdict.h"
#include "core/lesson/tracing_tasks.h"
#include "core/run/player.h"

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
    if (tilingOf(design).roomCount() > quickCells)
        return;

    if (format.isForMazes())
        require(readDesign(toText(design, formatNamed("maze"))).design == design);
    else if (&format != &tmx::entry && reading->unkept.empty())
        require(toText(design, format) == bytes);
    analyse(design, rulesFor(design, Use::FinishedGame), {.distances = true, .deadEnds = true});

    const Cell corner = boardOf(design).bounds().bottomRight();
    paintSolid(design, corner, isWalkable(design, corner));
    std::ostringstream out;
    for (const Format* other : {&c_array::entry, &tmx::entry, &csv::entry}) {
        try {
            DesignWriter(design, *other, {.corridor = 2, .solution = true}).write(out);
        } catch (const Error&) {
            continue; // A symbol was refused.
        }
    }
    const DesignWriter writer(design, format);
    caveatsOf(writer, {});
    for (const OutputFile& file : writer.files("level.txt")) {
        if (file.write)
            file.write(out);
    }
}

/// A legend file is read back as it is written, and serves to read the text after it.
void exerciseLegend(const std::string& bytes)
{
    const std::size_t end = std::min(bytes.find("\n\n"), bytes.size());
    std::optional<Legend> legend;
    try {
        legend = readLegend(bytes.substr(0, end));
    } catch (const Error&) {
        return;
    }
    require(readLegend(legendText(*legend)) == legend);
    exercise(bytes.substr(end), {.legend = legend}, std::nullopt);
}

/// What is read is written so that it reads the same, and its pages can be counted.
void exerciseCollection(const std::string& bytes)
{
    const std::filesystem::path folder = "/books/mine";
    Collection collection;
    try {
        collection = collectionIn(bytes, folder);
    } catch (const Error&) {
        return;
    }
    const std::string text = collectionText(collection, folder);
    require(collectionText(collectionIn(text, folder), folder) == text);
    require(BookOrder(collection.book, collection.members.size()).count() >= std::ssize(collection.members));
}

/// Whatever a log does right can be played to its end.
void exerciseLog(const std::string& bytes)
{
    static const auto maze = std::make_shared<const Design>(mazeToSearch(Maze(4, 4), 1));
    Marks marks;
    try {
        marks = markLog(readStepLog(bytes, "log"), {{.isAny = bytes.size() % 2 == 0}, maze});
    } catch (const Error&) {
        return;
    }
    Player player(recordingOf(marks.course.value()));
    player.seek(player.recording().steps);
    require(player.step() == std::ssize(marks.course.value().steps) && !marks.verdict().message.empty());
    require(tilingOf(designAfter(marks.course.value())).contains(player.current()));
}

/// A class that has been written is read back, and writing it again changes nothing.
void exerciseMazeData(const std::string& source)
{
    const GameSetup setup{Cell{1, 2}, {}, {{{3, 4}, Direction::East}}, stockHouse, {Cell{5, 6}, Cell{7, 8}}};
    for (const char* name : {"mine", "new"}) {
        std::string changed;
        try {
            changed = withLevelClass(source, name, setup, Listing::Entered);
        } catch (const Error&) {
            continue;
        }
        changedLines(source, changed);
        require(findLevelClass(changed, name).value().setup == setup);
        require(withLevelClass(changed, name, setup, Listing::Entered) == changed);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string bytes(data, size);
    exercise(bytes, {}, std::nullopt);
    exerciseLegend(bytes);
    exerciseCollection(bytes);
    exerciseMazeData(bytes);
    exerciseLog(bytes);
    // The length picks a reader to be forced on it, so that the fixtures serve as seeds as they are.
    const Format* format = formats()[size % formats().size()];
    exercise(bytes, {format, size % 5 == 0 ? "1#" : ""}, bytes.substr(size / 2));
    return 0;
}
