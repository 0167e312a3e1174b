#pragma once

#include "app/cli/options.h"
#include "core/model/progress.h"

#include <cstdint>
#include <functional>

namespace mazewright::cli {

enum class ExitStatus : std::uint8_t { Done = 0, AnswerIsNo = 1, BadInput = 2 };

using Action = std::function<ExitStatus(Progress)>;

struct Command {
    const char* name;
    const char* help;
    /// Declares the command's options, and returns what to run once they are parsed.
    Action (*declare)(Options& options);
};

/// `Arguments` declares its own members as options when it is made.
template <class Arguments, ExitStatus (*Run)(const Arguments&, Progress)>
Action actionOf(Options& options)
{
    return [arguments = std::make_shared<Arguments>(options)](Progress progress) {
        return Run(*arguments, progress);
    };
}

// clang-format off
namespace generate_command { extern const Command entry; }
namespace trace_command { extern const Command entry; }
namespace convert_command { extern const Command entry; }
namespace info_command { extern const Command entry; }
namespace graph_command { extern const Command entry; }
namespace solve_command { extern const Command entry; }
namespace check_command { extern const Command entry; }
namespace render_command { extern const Command entry; }
namespace verify_command { extern const Command entry; }
namespace book_command { extern const Command entry; }
namespace export_game_command { extern const Command entry; }
// clang-format on

/// In the order of --help.
inline constexpr std::array commands{
    &generate_command::entry, &trace_command::entry, &convert_command::entry,    &info_command::entry,
    &graph_command::entry,    &solve_command::entry, &check_command::entry,      &render_command::entry,
    &verify_command::entry,   &book_command::entry,  &export_game_command::entry};

/// Parses the command line, whose first word is the program's name, runs the command, and reports any
/// failure.
ExitStatus run(const std::vector<std::string>& words);

} // namespace mazewright::cli
