#include "ui/document/document.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace mazewright {

/// A patch that has been applied already when it is pushed.
class Document::Step : public QUndoCommand {
public:
    struct Change {
        Patch patch;
        std::optional<Rect> selectionBefore;
        std::optional<Rect> selectionAfter;
        std::function<void()> swapUnsaved; ///< If it has one, the design does not change.
    };

    Step(Document& document, const QString& name, std::shared_ptr<Change> change)
        : QUndoCommand(name), document_(document), change_(std::move(change))
    {
    }

    void undo() override
    {
        change_->selectionAfter = document_.selection_;
        swap();
        document_.select(change_->selectionBefore);
    }

    void redo() override
    {
        if (!std::exchange(isPushed_, true))
            return;
        swap();
        document_.select(change_->selectionAfter);
    }

    static const std::shared_ptr<Change>& changeAt(const QUndoStack& history, int index)
    {
        return dynamic_cast<const Step&>(*history.command(index)).change_;
    }

private:
    void swap()
    {
        if (change_->swapUnsaved)
            change_->swapUnsaved();
        else
            document_.swapIn(change_->patch);
    }

    Document& document_;
    std::shared_ptr<Change> change_;
    bool isPushed_ = false;
};

Document::Document(Design design, QObject* parent)
    : QObject(parent), design_(std::move(design)), name_(tr("Untitled"))
{
    connect(&history_, &QUndoStack::indexChanged, this, &Document::stateChanged);
}

Document::~Document()
{
    // The stack announces its own clearing, when there is no longer a document to ask.
    history_.disconnect(this);
}

std::shared_ptr<const Design> Document::snapshot() const
{
    std::shared_ptr<const Design> copy = snapshot_.lock();
    if (!copy)
        snapshot_ = copy = std::make_shared<const Design>(design_);
    return copy;
}

void Document::extendGesture(const Edit& edit)
{
    putDown();
    Patch patch = Patch::record(design_, edit);
    if (patch.isEmpty())
        return;
    const bool wasModified = isModified();
    const std::optional<Rect> area = patch.area();
    // First, since a listener that moves the view makes Qt repeat the drag, and patches must stay in order.
    gesture_.append(std::move(patch));
    announce(area);
    if (!wasModified)
        emit stateChanged();
}

void Document::commitGesture(const QString& name)
{
    if (!gesture_.isEmpty())
        push(name, std::exchange(gesture_, {}), selection_);
}

void Document::abandonGesture()
{
    if (Patch patch = std::exchange(gesture_, {}); !patch.isEmpty()) {
        swapIn(patch);
        emit stateChanged();
    }
}

void Document::replace(const QString& name, Design next)
{
    abandonGesture();
    putDown();
    const std::optional<Rect> selectionBefore = selection_;
    Patch patch = Patch::replace(design_, std::move(next));
    announce(patch.area());
    push(name, std::move(patch), selectionBefore);
}

void Document::recordUnsaved(const QString& name, std::function<void()> swap)
{
    putDown();
    // The step may replace the one at which the file was saved.
    if (!isModified())
        history_.setClean();
    history_.push(new Step(*this, name,
                           std::make_shared<Step::Change>(
                               Step::Change{.selectionBefore = selection_, .swapUnsaved = std::move(swap)})));
}

void Document::setSelection(std::optional<Rect> selection)
{
    putDown();
    select(selection);
}

void Document::select(std::optional<Rect> selection)
{
    const Rect onBoard = selection.value_or(Rect{}).intersected(board().bounds());
    selection = onBoard.empty() ? std::nullopt : std::optional(onBoard);
    if (std::exchange(selection_, selection) != selection)
        emit selectionChanged();
}

void Document::setFloating(const QString& name, const Floating& block, std::optional<Design> drawn)
{
    abandonGesture();
    Float next = float_ ? std::move(*float_) : Float{name, block, selection_};
    float_.reset();
    next.block = block;
    next.patch.swapWith(design_);
    next.patch = drawn ? Patch::replace(design_, std::move(*drawn))
                       : Patch::record(design_, [&block](Design& design) { block.applyTo(design); });
    float_ = std::move(next);
    selection_ = block.area();
    announce(std::nullopt);
    emit selectionChanged();
    emit stateChanged();
}

Design Document::beneathFloating()
{
    if (!float_)
        return design_;
    float_->patch.swapWith(design_);
    const auto restore = qScopeGuard([this] { float_->patch.swapWith(design_); });
    return design_;
}

void Document::putDown()
{
    std::optional<Float> landed = std::exchange(float_, std::nullopt);
    if (!landed)
        return;
    if (!landed->patch.isEmpty())
        push(landed->name, std::move(landed->patch), landed->selectionBefore);
    emit selectionChanged();
}

void Document::putBack()
{
    std::optional<Float> dropped = std::exchange(float_, std::nullopt);
    if (!dropped)
        return;
    selection_ = dropped->selectionBefore;
    swapIn(dropped->patch);
    emit selectionChanged();
    emit stateChanged();
}

std::optional<QString> Document::undoText() const
{
    if (float_)
        return float_->name;
    return history_.canUndo() ? std::optional(history_.undoText()) : std::nullopt;
}

void Document::undo()
{
    abandonGesture();
    if (float_ && float_->patch.isEmpty()) {
        putBack();
        return;
    }
    putDown();
    history_.undo();
}

void Document::redo()
{
    abandonGesture();
    putDown();
    history_.redo();
}

bool Document::isModified() const
{
    if (history_.cleanIndex() < 0 || !gesture_.isEmpty() || (float_ && !float_->patch.isEmpty()))
        return true;
    const int last = std::max(history_.cleanIndex(), history_.index());
    for (int index = std::min(history_.cleanIndex(), history_.index()); index < last; ++index) {
        if (!Step::changeAt(history_, index)->swapUnsaved)
            return true;
    }
    return false;
}

void Document::swapIn(Patch& patch)
{
    patch.swapWith(design_);
    announce(patch.area());
}

void Document::announce(std::optional<Rect> area)
{
    ++revision_;
    snapshot_.reset();
    emit changed(area);
    select(selection_);
}

void Document::push(const QString& name, Patch patch, std::optional<Rect> selectionBefore)
{
    history_.push(new Step(*this, name,
                           std::make_shared<Step::Change>(Step::Change{std::move(patch), selectionBefore})));
    trimHistory();
}

// QUndoStack cannot drop its oldest commands, so it is filled again with those that stay.
void Document::trimHistory()
{
    const auto changeAt = [this](int index) { return Step::changeAt(history_, index); };
    int first = history_.count() - 1;
    for (std::size_t bytes = changeAt(first)->patch.bytes(); first > 0; --first) {
        bytes += changeAt(first - 1)->patch.bytes();
        if (bytes > budget_)
            break;
    }
    if (first == 0)
        return;

    std::vector<std::unique_ptr<Step>> kept;
    for (int index = first; index < history_.count(); ++index)
        kept.push_back(std::make_unique<Step>(*this, history_.text(index), changeAt(index)));
    const int cleanIndex = history_.cleanIndex() - first;
    {
        const QSignalBlocker quiet(history_);
        history_.clear();
        history_.resetClean();
        for (auto& step : kept) {
            if (history_.index() == cleanIndex)
                history_.setClean();
            history_.push(step.release());
        }
    }
    emit stateChanged();
}

void Document::setModified(bool modified)
{
    if (modified)
        history_.resetClean();
    else
        history_.setClean();
    emit stateChanged();
}

void Document::setFile(FileLink file)
{
    file_ = std::move(file);
    emit stateChanged();
}

QString Document::name() const
{
    return file_.path.isEmpty() ? name_ : QFileInfo(file_.path).fileName();
}

void Document::setName(const QString& name)
{
    name_ = name;
    emit stateChanged();
}

} // namespace mazewright
