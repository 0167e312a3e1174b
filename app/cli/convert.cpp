#include "app/cli/output.h"

namespace mazewright::cli::convert_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        input.declare(options);
        output.declare(options);
    }

    Input input;
    Output output;
};

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const Reading reading = arguments.input.read(progress);
    const Target target = arguments.output.targetFor(*reading.format, arguments.input.file);
    arguments.output.write(reading.design, target, Losses::Told, progress);
    return ExitStatus::Done;
}

} // namespace

const Command entry{"convert", "Write a file in another format", actionOf<Arguments, run>};

} // namespace mazewright::cli::convert_command
