#include "ui/window/presentation.h"

#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace mazewright {
namespace {

QFont largeFontFor(const QWidget& window)
{
    // The most at which the backtracker's Python fits beside its stack and the maze: 19 pixels at 1280 x 720.
    constexpr QSize lettersOnScreen(66, 37);
    const QSize screen = window.screen()->size();
    const int pixels =
        std::min(screen.width() / lettersOnScreen.width(), screen.height() / lettersOnScreen.height());
    QFont font;
    font.setPixelSize(std::max(pixels, window.fontInfo().pixelSize()));
    return font;
}

void present(QMainWindow& window, Workspace& workspace)
{
    const bool isOn = workspace.preferences()->isPresenting;
    const bool isBare = isOn && isWatching(workspace.current());
    for (const char* name : {"tools", "tabs"})
        window.findChild<QToolBar*>(QLatin1StringView(name))->setVisible(!isBare);
    window.statusBar()->setVisible(!isBare || workspace.jobs().status());

    const QFont font = isOn ? largeFontFor(window) : QFont();
    workspace.current().setFont(font);
    for (const char* name : {"steps-dock", "rival-steps-dock", "list-dock", "rival-dock", "review-dock"})
        window.findChild<QDockWidget*>(QLatin1StringView(name))->setFont(font);
}

} // namespace

void followPresentationMode(QMainWindow& window, Workspace& workspace)
{
    QObject::connect(&workspace, &Workspace::stateChanged, &window, [&] { present(window, workspace); });
    QObject::connect(&workspace.jobs(), &Jobs::statusChanged, &window, [&] { present(window, workspace); });
    QObject::connect(&workspace.preferences(), &Preferences::changed, &window, [&, wasOn = false]() mutable {
        if (const bool isOn = workspace.preferences()->isPresenting; std::exchange(wasOn, isOn) != isOn)
            window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isOn));
    });
}

} // namespace mazewright
