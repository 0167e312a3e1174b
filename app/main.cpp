#include "ui/system/system.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"

#include <QCommandLineParser>
#include <QTimer>

#include <iostream>
#include <span>

namespace {

using namespace Qt::StringLiterals;

/// Help and the version need no display, and without one Qt would abort.
bool needsDisplay(std::span<char*> arguments)
{
    return std::ranges::none_of(arguments, [](std::string_view argument) {
        return argument == "-h" || argument == "--help" || argument == "-v" || argument == "--version";
    });
}

bool hasDisplay()
{
    return mazewright::thisSystem != mazewright::System::Linux || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

QStringList filesFromCommandLine()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Draw mazes, watch them being carved, and export game levels."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"files"_s, QCoreApplication::translate("main", "Mazes or levels to open."),
                                 u"[FILE...]"_s);
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(u"mazewright"_s);
    QCoreApplication::setApplicationName(u"mazewright"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(MAZEWRIGHT_VERSION));
    QGuiApplication::setDesktopFileName(u"mazewright"_s);
    if (!needsDisplay({argv, static_cast<std::size_t>(argc)})) {
        const QCoreApplication application(argc, argv);
        filesFromCommandLine();
        return 0;
    }
    if (!hasDisplay()) {
        std::cerr
            << "mazewright: there is no display to open a window on; mazewright-cli works without one\n";
        return 2;
    }

    const mazewright::Application application(argc, argv);
    const QStringList files = filesFromCommandLine();
    mazewright::MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&window, &files] { window.start(files); });
    return QApplication::exec();
}
