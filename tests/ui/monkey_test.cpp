#include "core/edit/drawing.h"
#include "core/game/maze_to_game.h"
#include "core/io/reading.h"
#include "core/model/bridges.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "tests/ui/window_fixture.h"
#include "ui/editor/commands.h"
#include "ui/editor/input.h"
#include "ui/features/reviewer.h"
#include "ui/import/built_in_shapes.h"
#include "ui/import/shape_recipe.h"
#include "ui/paint/shapes.h"
#include "ui/storage/file_memory.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QScreen>
#include <QSemaphore>
#include <QTabBar>

namespace mazewright::test {

/// Sends the window random events, in any order, and checks throughout that nothing is lost or misreported.
/// MAZEWRIGHT_MONKEY_SEED tries other events.
class MonkeyTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<MonkeyTest>("monkey");

    struct Tally {
        int files = 0;
        int autosaves = 0;
        int walls = 0;
        int undoSteps = 0;
        int keysInDrags = 0;
        int jobsUnderDialogs = 0;
    };

    Random random_{0};
    QHash<const Editor*, Design> starts_;
    std::shared_ptr<QSemaphore> slowJob_;
    QStringList log_;
    Tally tally_;
    bool isDown_ = false;

    QPointF anyPlace()
    {
        const Point far = tilingOf(design()).extent().high;
        const QPointF place(random_.between(-1, qRound(4 * far.x) + 1) / 4.0,
                            random_.between(-1, qRound(4 * far.y) + 1) / 4.0);
        const QRect view = editor().canvas().viewport()->rect();
        return view.contains(editor().canvas().mapFromScene(place))
                   ? place
                   : editor().canvas().mapToScene(view.center());
    }

    void type(const QString& key)
    {
        log_ << key;
        if (!window().isActiveWindow()) {
            window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window()));
        }
        tally_.keysInDrags += static_cast<int>(isDown_);
        QTest::keySequence(window().windowHandle(), QKeySequence(key));
    }

    void useMouse()
    {
        const QPointF place = anyPlace();
        log_ << QString("mouse %1 %2").arg(place.x()).arg(place.y());
        if (random_.below(5) < 2)
            hover(place);
        else if (std::exchange(isDown_, !isDown_))
            releaseAt(place);
        else
            pressAt(place);
    }

    /// It ends when a later event says so, or while a dialog is open.
    void startSlowJob()
    {
        endSlowJob();
        log_ << "slow job";
        const auto mayEnd = slowJob_ = std::make_shared<QSemaphore>();
        const auto wait = [mayEnd](Progress progress) {
            while (!mayEnd->tryAcquire(1, 1))
                progress.checkCancelled();
            return true;
        };
        if (random_.coin()) {
            editor().apply("Slow", [wait](Design& target, Progress progress) {
                wait(progress);
                paintSolid(target, {}, isWalkable(target, {}));
                return QString();
            });
        } else {
            tabs().jobs().start({"Opening", &tabs(), {}, Jobs::Kind::Open}, wait,
                                [this](bool) { tabs().add(Maze(4, 5)); });
        }
        if (random_.coin())
            type("Ctrl+Shift+S");
    }

    bool endSlowJob()
    {
        if (slowJob_)
            slowJob_->release();
        return std::exchange(slowJob_, nullptr) != nullptr;
    }

    void answerAnyhow(QWidget& dialog)
    {
        log_ << "[" + dialog.windowTitle() + "]";
        if (endSlowJob()) {
            ++tally_.jobsUnderDialogs;
            QTest::qWait(20);
        }
        QList<QPushButton*> buttons;
        if (dialog.windowTitle() == "New")
            buttons = {dialog.findChild<QPushButton*>("new-maze"),
                       dialog.findChild<QPushButton*>("new-lesson")};
        else if (const auto* box = dialog.findChild<QDialogButtonBox*>())
            buttons = box->findChildren<QPushButton*>();
        if (const auto* files = qobject_cast<QFileDialog*>(&dialog);
            files != nullptr && random_.below(5) > 0) {
            naming(path(QString("file%1").arg(log_.size())))(dialog);
        } else if (files == nullptr && !buttons.isEmpty()) {
            QPushButton* button = random_.pick(buttons);
            log_ << button->text();
            QTest::mouseClick(button, Qt::LeftButton);
        }
        if (dialog.isVisible())
            dialog.close();
    }

    void sendAnyEvent()
    {
        static const QStringList common =
            QString("Ctrl+S Ctrl+S Ctrl+Z Ctrl+Z Ctrl+Y Esc Esc Esc Return V V V W P B L S G O O K D E H Y R "
                    "R Shift+R F "
                    "Shift+F Ctrl+C Ctrl+X Ctrl+V Ctrl+V Del M Space Left Right Right Up Down Down "
                    "Shift+Right Shift+Down "
                    "End Home Ctrl+G Ctrl+L Ctrl+Shift+L Ctrl+A F5 Shift+F5 Ctrl+F5 F6 F7 F8 Backspace 1 "
                    "Ctrl+PgDown")
                .split(' ');
        static const QStringList withDialogs =
            QString("Ctrl+Shift+S Ctrl+Shift+E Ctrl+E Ctrl+P Ctrl+N Ctrl+W").split(' ');
        const std::uint32_t lot = random_.below(100);
        if (lot < 50)
            useMouse();
        else if (lot < 95)
            type(lot < 54 && hasBridges(design()) ? "I" : random_.pick(common));
        else if (lot < 97)
            type(random_.pick(withDialogs));
        else if (lot < 98)
            startSlowJob();
        else
            endSlowJob();
        QCoreApplication::processEvents();
    }

    [[nodiscard]] bool isStarred(Editor* tab) const
    {
        return tabs().tabBar()->tabText(tabs().indexOf(tab)).endsWith('*');
    }

    /// A tab without a star is its file, or without one is as it began.
    void checkFiles()
    {
        QCOMPARE(window().isWindowModified(), isStarred(&editor()));
        if (tabs().jobs().status([](const Jobs::Spec& job) {
                return job.kind == Jobs::Kind::Save || job.kind == Jobs::Kind::Export;
            }))
            return;
        for (Editor* tab : tabs().editors()) {
            const Design& content = tab->document().design();
            const FileLink& file = tab->document().file();
            if (isStarred(tab))
                continue;
            if (file.path.isEmpty()) {
                QVERIFY(content == starts_.value(tab));
                continue;
            }
            QCOMPARE(contentOf(file.path), toText(content, *file.format));
            if (file.acceptedCaveats.empty())
                QCOMPARE(toText(readDesignFile(file.path.toStdString(), rememberedReading(file.path)).design,
                                formatNamed("maze")),
                         toText(content, formatNamed("maze")));
            ++tally_.files;
        }
    }

    /// Each tab with a star has an autosave of its work, and there is no other.
    void checkAutosaves()
    {
        QList<Design> autosaves = flushedAutosaves();
        for (Editor* tab : tabs().editors()) {
            QCOMPARE(isStarred(tab), tab->document().isModified() || tab->hasUnkeptChoices());
            QVERIFY(!tab->document().isModified() || autosaves.removeOne(tab->document().design()));
            QVERIFY(!tab->hasUnkeptChoices() ||
                    autosaves.removeOne(Design(tab->watch()->chosenMaze().value())));
            tally_.autosaves += static_cast<int>(isStarred(tab));
        }
        QVERIFY(autosaves.isEmpty());
    }

    /// Saves, and compares each wall of the file with the pixels of the window.
    void checkScreenAgainstASave()
    {
        endSlowJob();
        waitForJobs();
        editor().dismissRemark();
        type("Ctrl+S");
        waitForJobs();
        const Document& document = editor().document();
        if (!hint().startsWith("Saved") || document.maze() == nullptr)
            return;
        // The proof of a check lies over doors.
        editor().attached<Reviewer>().setReview({});
        type("Ctrl+0");
        waitForJobs();
        // After the zoom, at which the view takes the pointer's last move again and lights what is under it.
        editor().input().leave();
        waitForJobs();
        // The current room passes over walls as it glides.
        if (const Watch* watch = editor().watch())
            QTRY_COMPARE(watch->currentAt(), centreOf(watch->player().current(), document.tiling()));
        const Design saved = readDesignFile(document.file().path.toStdString()).design;
        const Maze& file = asMaze(saved);
        const QImage screen = window().screen()->grabWindow(window().winId()).toImage();
        const Rect selection = document.selection().value_or(Rect{});
        forEachWallWithin(file.tiling(), file.bounds(), [&](Edge wall) {
            // In the corridor look the dark line is at the edge of a wall, where a bridge has its rails.
            const Point inset = wall.first().row == wall.second().row ? Point{0.17, 0} : Point{0, 0.17};
            const Point place = hasBridges(file) ? file.tiling().curveOf(wall).pointAt(0.74) + inset
                                                 : file.tiling().curveOf(wall).pointAt(0.8);
            const Point offAxes = place - file.tiling().extent().middle();
            const bool isUnderFrame = selection.contains(wall.first()) != selection.contains(wall.second());
            const bool isOnAxis = (editor().mirror().leftRight && std::abs(offAxes.x) < 0.1) ||
                                  (editor().mirror().topBottom && std::abs(offAxes.y) < 0.1);
            // In a room that an outline has made smaller, a marker or a disc reaches the walls.
            const auto isCloseTo = [&](Cell cell) {
                return distanceBetween(place, file.tiling().centreOf(cell)) < 0.5;
            };
            const bool isCramped =
                file.tiling().isSmooth() && (isCloseTo(wall.first()) || isCloseTo(wall.second()));
            if (isUnderFrame || isOnAxis || isCramped || !file.hasWall(wall) || touchesBridge(file, wall))
                return;
            const QColor colour = screen.pixelColor(at(toQt(place)));
            QCOMPARE(colour.lightness() < 140, !file.isOpen(wall));
            ++tally_.walls;
        });
    }

    /// Undoes everything, and redoes it.
    void checkUndo()
    {
        endSlowJob();
        waitForJobs();
        editor().commitGesture();
        if (isWatching(editor()))
            type(canKeepRun(editor()) ? "Return" : "Esc");
        QVERIFY(isEditing(editor()));
        const Design now = design();
        const int steps = undoSteps();
        for (int step = 0; step < steps; ++step)
            type("Ctrl+Z");
        QCOMPARE(undoSteps(), 0);
        QVERIFY(design() == starts_.value(&editor()));
        for (int step = 0; step < steps; ++step)
            type("Ctrl+Y");
        QVERIFY(design() == now);
        tally_.undoSteps += steps;
    }

private slots:
    static void nothingIsLost_data()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("maze") << 0;
        QTest::newRow("game level") << 1;
        QTest::newRow("blocks") << 2;
        for (int kind = 3; const TilingKind* tiling : tilings().subspan(1))
            QTest::newRow(std::string(tiling->id).c_str()) << kind++;
        QTest::newRow("bridges") << 6;
        QTest::newRow("hidden picture") << 7;
        QTest::newRow("smooth shape") << 8;
    }

    void nothingIsLost()
    {
        QFETCH(const int, kind);
        const int events = kind < 3 ? 1050 : 600;
        Random seeds(8 * qEnvironmentVariable("MAZEWRIGHT_MONKEY_SEED").toULongLong() +
                     static_cast<unsigned>(kind));
        starts_ = {{&editor(), design()}};
        log_.clear();
        const auto tracking = connect(&tabs(), &Workspace::editorAdded, this, [this](const Editor* tab) {
            starts_.insert(tab, tab->document().design());
        });
        answerOthersWith([this](QWidget& dialog) { answerAnyhow(dialog); });
        Maze generated(7, 9);
        generated.generate(1);
        std::vector<Design> designs{generated, generateGameLevel(1),
                                    readDesign(toText(generated, formatNamed("blocks"))).design};
        for (const TilingKind* tiling : tilings().subspan(1))
            generate(asMaze(designs.emplace_back(blankMaze(*tiling, {4, 7}))), {.seed = 1});
        generate(asMaze(designs.emplace_back(Maze(7, 9))), {.seed = 1, .bridges = 0.15});
        for (const PictureRole role : {PictureRole::Solution, PictureRole::SmoothOutline}) {
            const ShapeRecipe heart{.mask = builtInShape("heart"), .role = role, .size = {8, 9}};
            generate(asMaze(designs.emplace_back(blankFrom(heart, {}).maze)), {.seed = 1});
        }

        for (int event = 0; event < events && !QTest::currentTestFailed(); ++event) {
            // Whether a dialog opens, and draws its answer, can hang on timing. Later events must not.
            random_ = Random(seeds.below(std::numeric_limits<std::uint32_t>::max()));
            if (event % 150 == 0)
                tabs().add(designs[static_cast<std::size_t>(kind)]);
            sendAnyEvent();
            checkFiles();
            if (event % 10 == 9)
                checkAutosaves();
            if (event % 50 == 24)
                checkScreenAgainstASave();
            if (event % 75 == 74)
                checkUndo();
        }
        endSlowJob();
        if (std::exchange(isDown_, false))
            releaseAt({});
        disconnect(tracking);
        QVERIFY2(!QTest::currentTestFailed(),
                 qPrintable(log_.mid(std::max<qsizetype>(0, log_.size() - 40)).join(", ")));
    }

    // A monkey that never got as far as its checks would pass them all.
    void everyCheckWasReached() const
    {
        qInfo("%d files, %d autosaves, %d walls, %d undo steps, %d keys in drags, %d jobs under dialogs",
              tally_.files, tally_.autosaves, tally_.walls, tally_.undoSteps, tally_.keysInDrags,
              tally_.jobsUnderDialogs);
        QVERIFY(tally_.files > 100);
        QVERIFY(tally_.autosaves > 100);
        QVERIFY(tally_.walls > 500);
        QVERIFY(tally_.undoSteps > 100);
        QVERIFY(tally_.keysInDrags > 100);
        QVERIFY(tally_.jobsUnderDialogs > 2);
    }
};

} // namespace mazewright::test

#include "monkey_test.moc"
