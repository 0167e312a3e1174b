#include "app/cli/terminal.h"

#include <cstdio>

#ifdef _WIN32
#include <QCoreApplication>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>

#include <csignal>
#endif

namespace mazewright::cli {

#ifdef _WIN32

void setUpTerminal()
{
    // Windows would otherwise change the line ends of a file that goes through a pipe.
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);

    // The console outlives the program, so it gets its own code page back, also after Ctrl+C.
    static const UINT ownCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(ownCodePage); });
    SetConsoleCtrlHandler(
        [](DWORD) {
            SetConsoleOutputCP(ownCodePage);
            return BOOL{FALSE};
        },
        TRUE);
}

std::vector<std::string> argumentsOf(int argc, char** argv)
{
    // `argv` may be in a code page that lacks some of their letters. Qt has the real ones.
    const QCoreApplication application(argc, argv);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments())
        arguments.push_back(argument.toStdString());
    return arguments;
}

bool isWatchedByUser()
{
    return _isatty(_fileno(stderr)) != 0;
}

#else

void setUpTerminal()
{
    // A closed pipe or a file size limit should fail the write, and so get a message.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

std::vector<std::string> argumentsOf(int argc, char** argv)
{
    return {argv, argv + argc};
}

bool isWatchedByUser()
{
    return isatty(STDERR_FILENO) != 0;
}

#endif

} // namespace mazewright::cli
