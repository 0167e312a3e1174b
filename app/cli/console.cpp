#include "app/cli/console.h"

#include "core/model/words.h"
#include "ui/system/system.h"

#include <iostream>

namespace mazewright::cli {
void remark(std::string_view message)
{
    std::cerr << concat("mazewright-cli: ", message, "\n");
}

std::unique_ptr<QGuiApplication> startPainting()
{
    if (QCoreApplication::instance() != nullptr)
        return nullptr;
    // Windows and macOS need no display for their own platform, which alone has all their fonts.
    if (thisSystem == System::Linux) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    } else if (thisSystem == System::Windows) {
        // So that the scale of a screen has no bearing on a file.
        qputenv("QT_QPA_PLATFORM", "windows:dpiawareness=0");
    }
    // On macOS the program would otherwise appear in the Dock, and take the focus from the terminal.
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
    // Outside a desktop session Qt warns that there is no runtime folder, which painting does not need.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith(u"QStandardPaths:"))
            remark(message.toStdString());
    });
    // Qt keeps these for as long as the application lives.
    static std::string name = "mazewright-cli";
    static std::array<char*, 2> argv{name.data(), nullptr};
    static int argc = 1;
    return std::make_unique<QGuiApplication>(argc, argv.data());
}

} // namespace mazewright::cli
