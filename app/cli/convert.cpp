#include "app/cli/console.h"

namespace mazewright::cli {

ExitStatus convertCommand(const Arguments& arguments, Progress progress)
{
    const Reading reading = readInput(arguments, progress);
    writeOutput(reading.design, outputFor(arguments, *reading.format), Losses::Told, arguments, progress);
    return ExitStatus::Done;
}

} // namespace mazewright::cli
