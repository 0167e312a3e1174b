// How long a command keeps the window from answering: the longest gap between the ticks of a fast timer.

#include "tests/bench/measure.h"
#include "ui/editor/workspace.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>

#include <map>

namespace mazewright::bench {
namespace {

class HoldMeter {
public:
    explicit HoldMeter(Workspace& workspace) : workspace_(workspace)
    {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout([this] { tick(); });
        timer_.start(1);
        sinceTick_.start();
    }

    /// Until its work has ended. A dialog is cancelled once it has shown its preview.
    void measure(const QString& name, const std::function<void()>& start)
    {
        sinceTick_.restart();
        longest_ = 0;
        idleTicks_ = 0;
        start();
        QEventLoop loop;
        while (idleTicks_ < settledTicks)
            loop.processEvents(QEventLoop::WaitForMoreEvents);
        holds_.emplace(longest_, name);
    }

    void measureCommand(QAction& action)
    {
        if (action.isEnabled())
            measure(action.objectName(), [&action] { action.trigger(); });
    }

    [[nodiscard]] QString longestThree() const
    {
        QStringList longest;
        for (const auto& [time, name] : holds_)
            longest << QString("`%1` %2 ms").arg(name).arg(time);
        return QString("%1; %2 tried").arg(longest.mid(0, 3).join(", ")).arg(longest.size());
    }

private:
    /// Longer than anything in the window waits before it starts work.
    static constexpr int settledTicks = 250;

    void tick()
    {
        longest_ = std::max(longest_, sinceTick_.restart());
        idleTicks_ = workspace_.jobs().isIdle() ? idleTicks_ + 1 : 0;
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog != nullptr && idleTicks_ >= settledTicks) {
            idleTicks_ = 0;
            dialog->reject();
        }
    }

    Workspace& workspace_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    qint64 longest_ = 0;
    int idleTicks_ = 0;
    std::multimap<qint64, QString, std::greater<>> holds_;
};

/// All but those that leave the document, or the program.
void measureEveryCommand(MainWindow& window, HoldMeter& meter)
{
    static const QStringList leaving{"close", "quit", "convert", "convert-for", "present"};
    Workspace& tabs = window.workspace();
    Editor* measured = &tabs.current();
    for (QAction* action : window.findChildren<QAction*>()) {
        const QString id = action->objectName();
        if (id.isEmpty() || id.startsWith("qt_") || id.startsWith('_') || id.contains('.') ||
            leaving.contains(id))
            continue;
        meter.measureCommand(*action);
        tabs.setCurrentWidget(measured);
        if (measured->watch() != nullptr)
            meter.measureCommand(*window.findChild<QAction*>("stop-watching"));
        if (measured->document().history().canUndo())
            meter.measureCommand(*window.findChild<QAction*>("undo"));
    }
}

} // namespace

void measureHolds(const QString& book)
{
    MainWindow window;
    window.show();
    Maze maze(300, 300);
    maze.generate(1);
    HoldMeter onMaze(window.workspace());
    onMaze.measure("open", [&] { window.workspace().add(maze); });
    measureEveryCommand(window, onMaze);
    printRow("The longest that a command holds the window, on 300 x 300 rooms", onMaze.longestThree(), "",
             "50 ms");

    HoldMeter onBook(window.workspace());
    onBook.measure("open", [&] { window.start({book}); });
    for (const char* id : {"member-edit", "member-page", "member-roll", "member-new", "undo",
                           "collection-check", "collection-finish", "collection-web-page"})
        onBook.measureCommand(*window.findChild<QAction*>(id));
    printRow("The same, on a book of 100", onBook.longestThree(), "", "50 ms");
}

} // namespace mazewright::bench
