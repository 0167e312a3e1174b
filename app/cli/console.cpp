#include "app/cli/console.h"

#include "core/model/words.h"
#include "ui/system/system.h"

#include <QGuiApplication>

#include <array>
#include <iostream>
#include <optional>

namespace mazewright::cli {
namespace {

std::optional<QGuiApplication>& application()
{
    static std::optional<QGuiApplication> only;
    return only;
}

} // namespace

void remark(std::string_view message)
{
    std::cerr << concat("mazewright-cli: ", message, "\n");
}

void startPainting()
{
    if (application())
        return;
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
    application().emplace(argc, argv.data());
}

void stopPainting()
{
    application().reset();
}

} // namespace mazewright::cli
