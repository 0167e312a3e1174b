#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/terminal.h"
#include "core/model/words.h"

#include <QScopeGuard>

#include <cerrno>
#include <future>
#include <iostream>

namespace mazewright::cli {
namespace {

/// Runs it, and shows on a terminal how far it has come.
ExitStatus runWithProgress(const Action& action)
{
    ProgressState state;
    const auto show = [&state](const std::future<void>& end) {
        using namespace std::chrono_literals;
        bool shown = false;
        while (end.wait_for(shown ? 200ms : 700ms) == std::future_status::timeout) {
            shown = state.percent >= 0;
            // The cursor goes back to the start of the line, where any other output overwrites this.
            std::fputs(shown ? concat(state.percent.load(), "% \r").c_str() : "", stderr);
        }
        std::fputs(shown ? "     \r" : "", stderr);
    };
    std::future<void> showing;
    std::promise<void> running; // Its end, however that comes, stops the showing.
    if (isWatchedByUser())
        showing = std::async(std::launch::async, show, running.get_future());
    return action(Progress(state));
}

[[noreturn]] void refuseCommand(const std::vector<std::string>& words)
{
    std::vector<std::string> names;
    std::ranges::transform(commands, std::back_inserter(names), &Command::name);
    throw Error(concat(words.empty() ? "a subcommand is required"
                                     : concat("there is no command \"", words.front(), "\""),
                       "; choose from ", joined(names, ", ")));
}

ExitStatus parseAndRun(const std::vector<std::string>& words)
{
    CLI::App app("Draws, solves, converts and exports mazes and game levels.", "mazewright-cli");
    app.set_version_flag("--version", "mazewright-cli " MAZEWRIGHT_VERSION);
    app.require_subcommand(1);
    // A path may begin with a slash on Windows too.
    app.allow_windows_style_options(false);
    app.footer("Rows come before columns, both from 0 at the top left. \"-\" is standard input or output.\n"
               "Exit status: 0 done; 1 the answer is no; 2 bad usage or a bad file.");

    Action chosen;
    for (const Command* command : commands) {
        CLI::App& subcommand = *app.add_subcommand(command->name, command->help);
        Options options(subcommand);
        subcommand.callback([&chosen, action = command->declare(options)] { chosen = action; });
    }
    try {
        // CLI11 takes them last first, without the program's name.
        app.parse(std::vector(words.rbegin(), std::prev(words.rend())));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0 && app.get_subcommands().empty())
            refuseCommand(app.remaining());
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }
    return runWithProgress(chosen);
}

} // namespace

ExitStatus run(const std::vector<std::string>& words)
{
    const QScopeGuard painting(stopPainting);
    try {
        // So that a full disk or a closed pipe stops the work at once.
        std::cout.exceptions(std::ios::badbit);
        const ExitStatus status = parseAndRun(words);
        std::cout.flush();
        return status;
    } catch (const std::exception& error) {
        const int systemError = errno;
        std::cout.exceptions(std::ios::goodbit);
        if (std::cout.bad())
            remark("cannot write to standard output: " + std::generic_category().message(systemError));
        else if (dynamic_cast<const PlacedError*>(&error) != nullptr)
            std::cerr << error.what() << '\n';
        else
            remark(dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "there is not enough memory"
                                                                          : error.what());
    }
    return ExitStatus::BadInput;
}

} // namespace mazewright::cli
