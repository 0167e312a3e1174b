#include "ui/editor/editor.h"

#include "ui/canvas/canvas.h"
#include "ui/editor/board_scene.h"
#include "ui/editor/hints.h"
#include "ui/editor/input.h"
#include "ui/editor/watch_layer.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/hint_bar.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace mazewright {

Editor::Editor(Design design, Jobs& jobs, Preferences& preferences)
    : jobs_(jobs),
      preferences_(preferences),
      document_(std::move(design)),
      analyst_(std::make_unique<Analyst>(document_, jobs)),
      input_(std::make_unique<Input>(*this)),
      scene_(std::make_unique<BoardScene>(*this, *input_)),
      hintBar_(new HintBar),
      canvas_(new Canvas),
      levelView_(usualView(document_.design()))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(hintBar_);
    layout->addWidget(canvas_, 1);
    setFocusProxy(canvas_);
    canvas_->setScene(scene_.get());
    canvas_->setTiling(document_.tiling());

    connect(&document_, &Document::changed, this, &Editor::followDocument);
    connect(&document_, &Document::stateChanged, this, &Editor::stateChanged);
    connect(&document_, &Document::stateChanged, this, &Editor::workChanged);
    connect(&document_, &Document::selectionChanged, this, &Editor::announce);
    connect(analyst_.get(), &Analyst::changed, this, &Editor::stateChanged);
    connect(&preferences_, &Preferences::changed, this, &Editor::followPreferences);
    connect(canvas_, &Canvas::zoomChanged, this, &Editor::hovered);
    connect(canvas_, &Canvas::pointerLeft, this, [this] { input_->leave(); });
    // The numbers round the grid stay at the edge of the view.
    connect(canvas_, &Canvas::scrolled, this, [this] {
        if (needsRulers(*this))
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
    if (!area)
        canvas_->setTiling(document_.tiling());
    emit workChanged();
}

void Editor::followPreferences()
{
    input_->followPreferences();
    analyst_->setOverlays(
        {preferences_->showsDistances, preferences_->showsDeadEnds, preferences_->showsKeysNeeded});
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
    watch_->noteKeptStep();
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
            const bool isSame = design == *before && sourceOf(design) == sourceOf(*before);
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

void Editor::applyToArea(const QString& name, const DesignChange<void, Rect, Progress>& change)
{
    const Rect area = document_.selection().value_or(document_.board().bounds());
    apply(name, [change, area](Design& design, Progress progress) {
        change(design, area, progress);
        return QString();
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
    emit watchChanged();
    if (watch_) {
        connect(watch_.get(), &Watch::rivalChanged, this, &Editor::announce);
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

void Editor::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        canvas_->setSurroundings(surroundingsOf(*this));
}

void Editor::remark(const QString& text)
{
    hintBar_->remark(text);
}

void Editor::reveal(Cell cell)
{
    canvas_->reveal(cell);
}

void Editor::refresh(std::optional<Rect> cells)
{
    scene_->refresh(cells);
}

bool Editor::isUntouched() const
{
    return document_.revision() == 0 && !hasUnsavedWork() && watch_ == nullptr && !underlay_ &&
           !jobs_.status([this](const Jobs::Spec& job) { return job.owner == this; });
}

} // namespace mazewright
