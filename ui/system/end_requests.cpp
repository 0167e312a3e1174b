#include "ui/system/end_requests.h"

#include "core/disk/draft_file.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>
#include <utility>
#endif

namespace mazewright {

#ifdef _WIN32

void listenForEndRequests(const std::function<void(const EndProgram&)>& /*windDown*/)
{
    // Windows calls this on a thread of its own, and then ends the program.
    SetConsoleCtrlHandler(
        [](DWORD) {
            DraftFile::abandonAll();
            return BOOL{FALSE};
        },
        TRUE);
}

#else

namespace {

/// By the signal itself, so that a shell's loop stops too.
void endBySignal(int number)
{
    static_cast<void>(std::signal(number, SIG_DFL));
    DraftFile::abandonAll();
    static_cast<void>(std::raise(number));
}

} // namespace

// A signal handler may do next to nothing, so it only passes the signal's number to a thread.
void listenForEndRequests(const std::function<void(const EndProgram&)>& windDown)
{
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    // Above the standard streams: if one of those is closed, the pipe must not stand in for it.
    for (int& end : ends)
        close(std::exchange(end, fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));

    std::thread([windDown] {
        int number = 0;
        const auto awaitRequest = [&number] {
            return read(ends[0], &number, sizeof number) == sizeof number;
        };
        if (windDown && awaitRequest())
            windDown([number] { endBySignal(number); });
        if (awaitRequest())
            endBySignal(number);
    }).detach();

    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        const auto before = std::signal(number, [](int received) {
            [[maybe_unused]] const auto sent = write(ends[1], &received, sizeof received);
        });
        if (before == SIG_IGN) // As nohup leaves it.
            static_cast<void>(std::signal(number, SIG_IGN));
    }
}

#endif

} // namespace mazewright
