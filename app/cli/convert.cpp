#include "app/cli/collections.h"
#include "app/cli/ends.h"
#include "app/cli/furnishing.h"
#include "app/cli/output.h"
#include "core/model/random.h"

namespace mazewright::cli::convert_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        input.declare(options);
        ends.declare(options);
        furnishing.declare(options);
        options.seed(seed);
        output.declare(options);
    }

    Input input;
    EndsArguments ends;
    FurnishingArguments furnishing;
    std::optional<std::uint64_t> seed;
    Output output;
};

ExitStatus run(const Arguments& arguments, Progress progress)
{
    if (namesCollection(pathNamed(arguments.input.file))) {
        if (arguments.furnishing.areGiven() || arguments.ends.areGiven())
            throw Error(
                "--keys, --scatter, --start and --goal are for one maze or level, and this is a collection");
        exportCollection(CollectionInput(arguments.input.file), arguments.output, progress);
        return ExitStatus::Done;
    }
    if (namesCollection(pathNamed(arguments.output.file)))
        throw Error("a collection is made by book, or by generate with --count");
    Reading reading = arguments.input.read(progress);
    const bool getsThings = arguments.furnishing.areGiven();
    const Format& usual = getsThings && isMaze(reading.design) ? blocks::entry : *reading.format;
    Target target = arguments.output.targetFor(usual, arguments.input.file);
    const std::uint64_t seed = arguments.seed.value_or(freshSeed());
    arguments.ends.placeOn(reading.design);
    std::ranges::for_each(
        arguments.furnishing.apply(reading.design, target, seed, Bypass::FurtherDoor, progress), remark);
    arguments.output.write(reading.design, target, Losses::Told, progress);
    if (getsThings && !arguments.seed)
        remark(concat("seed ", seed));
    return ExitStatus::Done;
}

} // namespace

const Command entry{"convert", "Write a file in another format", actionOf<Arguments, run>};

} // namespace mazewright::cli::convert_command
