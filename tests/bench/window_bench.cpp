#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "tests/bench/measure.h"
#include "ui/canvas/canvas.h"
#include "ui/editor/workspace.h"
#include "ui/paint/shapes.h"
#include "ui/window/main_window.h"

#include <QScrollBar>
#include <QTest>

namespace mazewright::bench {
namespace {

constexpr int patience = 120'000;

void waitUntil(const std::function<bool()>& holds)
{
    if (!QTest::qWaitFor(holds, patience))
        throw std::runtime_error("the window did not get there in time");
}

double medianOf(int runs, const std::function<void()>& work)
{
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (double& time : times)
        time = wallMilliseconds(work);
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

QString milliseconds(double time)
{
    return QString::number(time, 'f', 1) + " ms";
}

void showWithLargeCanvas(MainWindow& window)
{
    window.show();
    waitUntil([&window] { return window.isActiveWindow(); });
    window.resize(window.size() + QSize(1600, 1000) - window.workspace().current().canvas().size());
    QCoreApplication::processEvents();
}

void showWithOverlays(MainWindow& window)
{
    showWithLargeCanvas(window);
    for (const auto overlay : {&Choices::showsSolution, &Choices::showsDistances, &Choices::showsDeadEnds})
        window.workspace().preferences().set(overlay, true);
}

void openWithOverlays(MainWindow& window, const QString& file)
{
    showWithOverlays(window);
    window.start({file});
    waitUntil([&tabs = window.workspace()] {
        return tabs.jobs().isIdle() && tabs.current().analyst().result() != nullptr;
    });
}

/// The slowest of the zooms from the whole maze to a few rooms.
QString slowestRepaint(Canvas& canvas)
{
    double slowest = 0;
    double where = 0;
    for (canvas.fit(); canvas.zoom() < 128; canvas.zoomBy(1.19)) {
        QCoreApplication::processEvents();
        const double time = medianOf(5, [&canvas] { canvas.viewport()->repaint(); });
        if (time > slowest) {
            slowest = time;
            where = canvas.zoom();
        }
    }
    return QString("%1 (at %2 px a room)").arg(milliseconds(slowest)).arg(where, 0, 'f', 1);
}

/// The slowest frame of a zoom or a pan, those that sharpen the picture included, from the whole maze to a
/// few rooms. Of three tries at each zoom, the middle one counts.
QString slowestFrame(Canvas& canvas)
{
    const auto slowestAfter = [&canvas](const std::function<void()>& move) {
        move();
        double slowest = 0;
        // The last band is painted a turn or two after it is no longer rough.
        for (int sharpTurns = 0; sharpTurns < 3; sharpTurns += static_cast<int>(canvas.isSharp()))
            slowest = std::max(slowest, wallMilliseconds([] { QCoreApplication::processEvents(); }));
        return slowest;
    };
    double slowest = 0;
    double where = 0;
    slowestAfter([&canvas] { canvas.fit(); });
    while (canvas.zoom() < 128) {
        std::array<double, 3> tries{};
        for (double& time : tries) {
            time = slowestAfter([&canvas] { canvas.zoomBy(1.06); });
            for (const int pixels : {40, -40})
                time = std::max(time, slowestAfter([&] {
                                    for (QScrollBar* bar :
                                         {canvas.horizontalScrollBar(), canvas.verticalScrollBar()})
                                        bar->setValue(bar->value() + pixels);
                                }));
        }
        std::ranges::sort(tries);
        if (tries[1] > slowest) {
            slowest = tries[1];
            where = canvas.zoom();
        }
    }
    return QString("%1 (at %2 px a room)").arg(milliseconds(slowest)).arg(where, 0, 'f', 1);
}

QString toggleTime(MainWindow& window, QPointF place)
{
    const Workspace& tabs = window.workspace();
    Canvas& canvas = tabs.current().canvas();
    canvas.zoomBy(24 / canvas.zoom());
    canvas.centerOn(place);
    QCoreApplication::processEvents();
    waitUntil([&canvas] { return canvas.isSharp(); });
    const QPoint wall = canvas.viewport()->mapTo(&window, canvas.mapFromScene(place));
    const double toggle = medianOf(41, [&] {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, wall);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    });
    if (tabs.current().document().history().count() != 41)
        throw std::runtime_error("the clicks missed the wall");
    return milliseconds(toggle);
}

} // namespace

void measureLevel(const QString& file)
{
    MainWindow window;
    openWithOverlays(window, file);
    printRow("Repaint of that maze as a level of 8001 x 8001 tiles",
             slowestRepaint(window.workspace().current().canvas()), "", "16 ms");
}

void measureEditing(const QString& file)
{
    MainWindow window;
    openWithOverlays(window, file);
    const Workspace& tabs = window.workspace();
    Canvas& canvas = tabs.current().canvas();
    printRow("Repaint 1600 x 1000, slowest zoom, all overlays", slowestRepaint(canvas), "", "16 ms");

    printRow("Toggle a wall, until it is painted", toggleTime(window, {2000, 2000.5}), "", "2 ms");
    waitUntil([&tabs] { return tabs.current().analyst().result() != nullptr; });
    printRow("The window's peak memory in all that", QString("%1 MB").arg(peakMegabytes(), 0, 'f', 0), "",
             "250 MB");
}

void measureGrid(const QString& grid)
{
    const TilingKind& kind = tilingNamed(grid.toStdString());
    int rows = kind.minSide;
    while (makeTiling(kind, {rows, rows})->roomCount() < 1'000'000)
        ++rows;
    Design design = blankMaze(kind, {rows, rows});
    QStringList times;
    for (const char* name : {"prim", "kruskal", "wilson", "backtracker"}) {
        const double seconds =
            cpuSeconds([&] { generate(asMaze(design), {.generator = &generatorNamed(name), .seed = 1}); });
        times.prepend(QString("%1 %2 s").arg(name).arg(seconds, 0, 'f', 2));
    }
    printRow(QString("A million rooms, `%1`: generate").arg(grid), times.join(", "), "", "1 s");

    MainWindow window;
    showWithOverlays(window);
    Editor& editor = window.workspace().add(design);
    waitUntil([&editor] { return editor.analyst().result() != nullptr; });
    const QString frame = slowestFrame(editor.canvas());
    const Point wall = tilingOf(design).curveAt({rows / 2, rows / 2}, {}).middle();
    printRow("The same: slowest frame of zooming and panning; toggle a wall",
             frame + "; " + toggleTime(window, toQt(wall)), "", "16 ms; 2 ms");
}

void measureWatching(int rows)
{
    MainWindow window;
    showWithLargeCanvas(window);
    Editor& editor = window.workspace().add(Maze(rows, rows));
    editor.preferences().set(&Choices::seed, std::uint64_t{1});
    const double recording = wallMilliseconds([&] {
        window.findChild<QAction*>("watch")->trigger();
        waitUntil([&editor] { return editor.watch() != nullptr; });
    });
    Random random(1);
    double slowest = 0;
    for (int seek = 0; seek < 40; ++seek) {
        const auto step =
            random.below(static_cast<std::uint32_t>(editor.watch()->player().recording().steps));
        slowest = std::max(slowest, wallMilliseconds([&] {
                               editor.watch()->seek(step);
                               while (editor.watch()->player().step() != step)
                                   QCoreApplication::processEvents();
                               QCoreApplication::processEvents();
                               QCoreApplication::processEvents();
                           }));
    }
    const bool isLargest = rows == Maze::maxSide;
    printRow(QString("Watch %1 x %1: slowest of 40 seeks, painted").arg(rows), milliseconds(slowest), "",
             isLargest ? "" : "50 ms");
    if (isLargest) {
        printRow("The same: recording the run, and peak memory",
                 QString("%1 s, %2 MB").arg(recording / 1000, 0, 'f', 1).arg(peakMegabytes(), 0, 'f', 0), "",
                 "600 MB");
    }
}

void showFirstFrame()
{
    MainWindow window;
    window.show();
    while (!window.windowHandle()->isExposed())
        QCoreApplication::processEvents();
    window.repaint();
}

} // namespace mazewright::bench
