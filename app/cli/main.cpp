#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <iostream>

int main(int argc, char** argv)
{
    using namespace mazewright::cli;
    setUpTerminal();
    std::ios::sync_with_stdio(false);
    return static_cast<int>(run(argumentsOf(argc, argv)));
}
