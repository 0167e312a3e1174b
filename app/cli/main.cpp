#include "app/cli/command.h"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <QCoreApplication>

#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char** argv)
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
    // These arguments are in the system's code page. Qt has the real ones.
    std::vector<QByteArray> utf8;
    for (const QString& argument : QCoreApplication(argc, argv).arguments())
        utf8.push_back(argument.toUtf8());
    std::vector<char*> pointers;
    for (QByteArray& argument : utf8)
        pointers.push_back(argument.data());
    argc = static_cast<int>(pointers.size());
    argv = pointers.data();
#else
    // A closed pipe or a file size limit should fail the write, and so get a message.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    std::ios::sync_with_stdio(false);
    return static_cast<int>(mazewright::cli::run(argc, argv));
}
