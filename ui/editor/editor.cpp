#include "ui/editor/editor.h"

#include "core/game/game_folder.h"
#include "core/game/game_setup.h"
#include "core/game/maze_to_game.h"
#include "core/generate/locked_route.h"
#include "core/lesson/maze_verdict.h"
#include "ui/canvas/canvas.h"
#include "ui/editor/board_scene.h"
#include "ui/editor/hints.h"
#include "ui/editor/input.h"
#include "ui/editor/watch_layer.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/hint_bar.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace mazewright {

Editor::Editor(Design design, Jobs& jobs, Preferences& preferences)
    : jobs_(jobs),
      preferences_(preferences),
      document_(std::move(design)),
      analyst_(document_, jobs),
      input_(std::make_unique<Input>(*this)),
      scene_(std::make_unique<BoardScene>(*this, *input_)),
      hintBar_(new HintBar),
      canvas_(new Canvas)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(hintBar_);
    layout->addWidget(canvas_, 1);
    setFocusProxy(canvas_);
    canvas_->setScene(scene_.get());
    canvas_->setTiling(document_.tiling());

    match(
        document_.design(),
        [this](const Level& level) {
            levelView_ = usualView(level);
            analyst_.setUse(isMeantForGame(level) ? Use::FinishedGame : Use::Any);
        },
        [this](const Maze& maze) {
            // So that its seed makes it again.
            const Origin origin = isGameMaze(document_.design())
                                      ? Origin{.braid = 1, .mirroredLeftRight = true}
                                      : maze.origin().value_or(Origin{});
            mirror_ = {origin.mirroredLeftRight, origin.mirroredTopBottom};
            braid_ = origin.braid;
            difficulty_ = difficultyNamed(origin.difficulty);
        });

    connect(&document_, &Document::changed, this, &Editor::followDocument);
    connect(&document_, &Document::stateChanged, this, &Editor::followFile);
    connect(&document_, &Document::stateChanged, this, &Editor::stateChanged);
    connect(&document_, &Document::stateChanged, this, &Editor::workChanged);
    connect(&document_, &Document::selectionChanged, this, &Editor::announce);
    connect(&analyst_, &Analyst::changed, this, &Editor::stateChanged);
    connect(this, &Editor::stateChanged, this, &Editor::renewReview);
    connect(&preferences_, &Preferences::changed, this, &Editor::followPreferences);
    connect(canvas_, &Canvas::zoomChanged, this, &Editor::hovered);
    connect(canvas_, &Canvas::pointerLeft, this, [this] { input_->leave(); });
    // The numbers round the grid stay at the edge of the view.
    connect(canvas_, &Canvas::scrolled, this, [this] {
        if (watch_ || review_)
            refresh();
    });
    followPreferences();
}

Editor::~Editor()
{
    // The canvas outlives the members that it would call on.
    canvas_->disconnect(this);
    canvas_->setScene(nullptr);
}

const Theme& Editor::theme() const
{
    return themeFor(palette());
}

void Editor::followDocument(std::optional<Rect> area)
{
    setSpotlight({});
    if (watch_ && !isKeepingShown_)
        setWatch(nullptr);
    renewReview();
    if (!area)
        canvas_->setTiling(document_.tiling());
    emit workChanged();
}

void Editor::renewReview()
{
    if (!review_ || watch_ || reviewedRevision_ == document_.revision() || input_->isDown())
        return;
    const Maze* maze = document_.maze();
    if (!review_->program && maze != nullptr && Analyst::isInstant(document_) && countRooms(*maze) > 0)
        setReview(Review{{.verdict = verifyMaze(*maze)}});
    else
        setReview({});
}

void Editor::followLevelClass()
{
    classFile_.reset();
    followFile();
}

void Editor::followFile()
{
    const QString file = pacmanLevelIn(document_.design()) != nullptr ? document_.file().path : QString();
    // Looking for the game reads its folders, which an edit gives no reason for.
    if (std::exchange(classFile_, file) != file || !document_.isModified())
        levelClass_ = classOfLevel(toPath(file));
    if (levelClass_)
        levelClass_->isDueToFollow = document_.isModified();
    analyst_.setLevelClass(levelClass_);
}

void Editor::followPreferences()
{
    input_->followPreferences();
    analyst_.setOverlays({preferences_->showsDistances, preferences_->showsDeadEnds});
    announce();
}

void Editor::announce()
{
    hintBar_->setHint(hintFor(*this));
    canvas_->setSurroundings(surroundingsOf(*this));
    refresh();
    emit stateChanged();
}

void Editor::setMirror(Mirror mirror)
{
    checkMirror(mirror, document_.tiling());
    mirror_ = mirror;
    announce();
}

void Editor::setBraid(double share)
{
    braid_ = share;
    emit stateChanged();
}

void Editor::setDifficulty(std::optional<Difficulty> difficulty)
{
    difficulty_ = difficulty;
    emit stateChanged();
}

const Generator& Editor::generator() const
{
    const bool isUsual = preferences_->generator == generators().front() && preferences_->growsDecoys;
    // The locks of a game's maze are its ghost house and tunnels, and no route.
    const bool isPuzzle = document_.maze() != nullptr && !isGameMaze(document_.design());
    return isUsual && isPuzzle && hasLockedRoute(*document_.maze()) ? decoys::entry
                                                                    : *preferences_->generator;
}

void Editor::setUnderlay(const QImage& image)
{
    input_->cancel();
    std::optional<Underlay> before = std::exchange(underlay_, std::nullopt);
    if (!image.isNull()) {
        // A camera's pixels are more than any screen shows, and slow to paint.
        constexpr int longestSide = 2000;
        const QRectF board = toQt(document_.tiling().extent());

        const bool isHuge = std::max(image.width(), image.height()) > longestSide;
        underlay_ = {
            isHuge ? image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                   : image,
            board};
    }
    document_.recordUnsaved(underlay_ ? tr("Trace a Picture") : tr("Take the Picture Away"),
                            [this, other = std::move(before)]() mutable {
                                std::swap(underlay_, other);
                                followPreferences();
                            });
    followPreferences();
}

void Editor::setLevelView(LevelView view)
{
    levelView_ = view;
    announce();
}

void Editor::setSpotlight(std::optional<Cell> cell)
{
    for (const std::optional<Cell>& changed : {std::exchange(spotlight_, cell), cell}) {
        if (changed)
            refresh(Rect::at(*changed));
    }
}

Jobs::Spec Editor::job(const QString& label, Jobs::Kind kind)
{
    return {label, this, [this](const std::exception& error) { hintBar_->warn(describe(error)); }, kind};
}

bool Editor::isStillAt(quint64 revision, const QString& name)
{
    if (document_.revision() != revision)
        hintBar_->warn(
            tr("You changed the document while \"%1\" was running, so its result was dropped. Run it again.")
                .arg(name));
    return document_.revision() == revision;
}

void Editor::commitGesture()
{
    input_->finish();
    document_.putDown();
}

std::shared_ptr<const Design> Editor::shown() const
{
    if (!watch_ || watch_->carving() == nullptr)
        return document_.snapshot();
    return std::make_shared<const Design>(watch_->shownMaze());
}

void Editor::keepShown()
{
    commitGesture();
    if (!watch_ || watch_->carving() == nullptr)
        return;
    hasKeptAStep_ = true;
    const QScopedValueRollback keeping(isKeepingShown_, true);
    if (Maze maze = watch_->shownMaze(); maze != *document_.maze())
        document_.replace(tr("Keep This Step"), std::move(maze));
}

bool Editor::hasUnkeptChoices() const
{
    return watch_ && watch_->chosenMaze() && watch_->chosenMaze() != *document_.maze();
}

void Editor::showAllWork()
{
    if (hasUnkeptChoices())
        watch_->seek(watch_->lastStep());
    else if (watch_)
        setWatch(nullptr);
}

void Editor::apply(const QString& name, Operation operation, std::function<void()> then)
{
    struct Result {
        std::optional<Design> design; ///< Nothing if it is the same as before.
        QString remark;
    };
    commitGesture();
    dismissRemark();
    jobs_.start(
        job(name),
        [before = document_.snapshot(), operation = std::move(operation)](Progress progress) {
            Design design = *before;
            const QString text = operation(design, progress);
            const Level* level = levelIn(design);
            const bool isSame =
                design == *before && (level == nullptr || sourceOf(*level) == sourceOf(asLevel(*before)));
            return Result{isSame ? std::nullopt : std::optional(std::move(design)), text};
        },
        [this, name, then = std::move(then), revision = document_.revision()](Result result) {
            if (!isStillAt(revision, name))
                return;
            input_->cancel();
            showAllWork();
            keepShown();
            if (result.design)
                document_.replace(name, std::move(*result.design));
            if (!result.remark.isEmpty() || !result.design)
                remark(result.remark.isEmpty() ? tr("\"%1\" found nothing to change.").arg(name)
                                               : result.remark);
            if (then)
                then();
        });
}

void Editor::changeFloating(const QString& name, const std::function<void(Floating&)>& change)
{
    const Floating* current = document_.floating();
    Floating block =
        current != nullptr ? *current : Floating(document_.selection().value(), document_.board().size());
    change(block);
    setFloating(name, block);
}

void Editor::setFloating(const QString& name, const Floating& block)
{
    if (Floating::isQuickToDraw(block.area())) {
        document_.setFloating(name, block);
        return;
    }
    const bool wasFloating = document_.floating() != nullptr;
    jobs_.start(
        job(name),
        [beneath = std::make_shared<Design>(document_.beneathFloating()), block](Progress) {
            block.applyTo(*beneath);
            return std::move(*beneath);
        },
        [=, this, revision = document_.revision()](Design drawn) {
            // If it was put down meanwhile, what lay beneath it is gone.
            if (isStillAt(revision, name) && wasFloating == (document_.floating() != nullptr) && !watch_)
                document_.setFloating(name, block, std::move(drawn));
        });
}

void Editor::setWatch(std::unique_ptr<Watch> watch)
{
    if (watch)
        commitGesture();
    watch_ = std::move(watch);
    review_.reset();
    hasKeptAStep_ = false;
    if (watch_) {
        connect(watch_.get(), &Watch::glided, this,
                [this] { refresh(Rect::at(watch_->player().current()).grown(1)); });
        connect(watch_.get(), &Watch::stepped, this, [this] {
            if (preferences_->followsRun && watch_->rival() == nullptr)
                canvas_->reveal(watch_->player().current());
            refresh();
            emit stepped();
            if (watch_->isUserChoosing())
                emit workChanged();
        });
    }
    spotlight_.reset();
    dismissRemark();
    announce();
    emit workChanged();
    canvas_->setFocus();
}

void Editor::setRival(std::shared_ptr<const Recording> recording)
{
    watch_->setRival(std::move(recording));
    announce();
}

void Editor::setReview(std::optional<Review> review)
{
    review_ = std::move(review);
    reviewedRevision_ = document_.revision();
    announce();
}

void Editor::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        canvas_->setSurroundings(surroundingsOf(*this));
}

void Editor::clickWhileWatching(Cell cell)
{
    if (!watch_->isUserChoosing())
        remark(watch_->carving() != nullptr ? tr("To draw again, press Finish, Keep This Step or Cancel.")
                                            : tr("To draw again, press Close."));
    else if (const auto refusal = watch_->choose(cell, *document_.maze()))
        remark(*refusal);
    else
        dismissRemark();
}

void Editor::remark(const QString& text)
{
    hintBar_->remark(text);
}

void Editor::reveal(Cell cell)
{
    canvas_->reveal(cell);
}

void Editor::refresh()
{
    scene_->refresh();
}

void Editor::refresh(Rect cells)
{
    scene_->refresh(cells);
}

} // namespace mazewright
