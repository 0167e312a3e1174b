#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "ui/system/end_requests.h"

#include <iostream>

int main(int argc, char** argv)
{
    using namespace mazewright::cli;
    setUpTerminal();
    mazewright::listenForEndRequests();
    std::ios::sync_with_stdio(false);
    return static_cast<int>(run(argumentsOf(argc, argv)));
}
