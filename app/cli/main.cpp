#include "app/cli/command.h"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char** argv)
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
#else
    // A closed pipe or a file size limit should fail the write, and so get a message.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    std::ios::sync_with_stdio(false);
    return static_cast<int>(mazewright::cli::run(argc, argv));
}
