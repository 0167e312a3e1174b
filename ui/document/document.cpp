#include "ui/document/document.h"

#include <QFileInfo>

namespace mazewright {

/// A patch that has been applied already when it is pushed.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, std::shared_ptr<Patch> patch)
        : QUndoCommand(name), document_(document), patch_(std::move(patch))
    {
    }

    void undo() override { document_.swapIn(*patch_); }
    void redo() override
    {
        if (std::exchange(isPushed_, true))
            document_.swapIn(*patch_);
    }

    [[nodiscard]] const std::shared_ptr<Patch>& patch() const { return patch_; }

private:
    Document& document_;
    std::shared_ptr<Patch> patch_;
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
    Patch patch = Patch::record(design_, edit);
    if (patch.isEmpty())
        return;
    announce(patch);
    gesture_.append(std::move(patch));
}

void Document::commitGesture(const QString& name)
{
    if (!gesture_.isEmpty())
        push(name, std::exchange(gesture_, {}));
}

void Document::abandonGesture()
{
    if (Patch patch = std::exchange(gesture_, {}); !patch.isEmpty())
        swapIn(patch);
}

void Document::replace(const QString& name, Design next)
{
    abandonGesture();
    Patch patch = Patch::replace(design_, std::move(next));
    announce(patch);
    push(name, std::move(patch));
}

void Document::undo()
{
    abandonGesture();
    history_.undo();
}

void Document::redo()
{
    abandonGesture();
    history_.redo();
}

void Document::swapIn(Patch& patch)
{
    patch.swapWith(design_);
    announce(patch);
}

void Document::announce(const Patch& patch)
{
    ++revision_;
    snapshot_.reset();
    emit changed(patch.area());
}

void Document::push(const QString& name, Patch patch)
{
    history_.push(new Step(*this, name, std::make_shared<Patch>(std::move(patch))));
    trimHistory();
}

// QUndoStack cannot drop its oldest commands, so it is filled again with those that stay.
void Document::trimHistory()
{
    const auto patchAt = [this](int index) {
        return dynamic_cast<const Step&>(*history_.command(index)).patch();
    };
    int first = history_.count() - 1;
    for (std::size_t bytes = patchAt(first)->bytes(); first > 0; --first) {
        bytes += patchAt(first - 1)->bytes();
        if (bytes > budget_)
            break;
    }
    if (first == 0)
        return;

    std::vector<std::unique_ptr<Step>> kept;
    for (int index = first; index < history_.count(); ++index)
        kept.push_back(std::make_unique<Step>(*this, history_.text(index), patchAt(index)));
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
