#include "ui/editor/input.h"

#include "ui/canvas/canvas.h"
#include "ui/editor/commands.h"
#include "ui/editor/editor.h"
#include "ui/paint/shapes.h"

#include <QKeyEvent>

#include <cmath>

namespace mazewright {
namespace {

std::optional<Direction> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Up:
        return Direction::North;
    case Qt::Key_Right:
        return Direction::East;
    case Qt::Key_Down:
        return Direction::South;
    case Qt::Key_Left:
        return Direction::West;
    default:
        return std::nullopt;
    }
}

} // namespace

bool Input::offers(const ToolEntry& entry) const
{
    return entry.suits(editor_.document().design()) && (editor_.underlay() || !entry.needsUnderlay);
}

void Input::followPreferences()
{
    const ToolEntry* wanted = editor_.preferences()->tool;
    if (wanted == nullptr || !offers(*wanted))
        wanted = tools().front();
    if (wanted == entry_)
        return;
    if (tool_)
        finish();
    if (!wanted->carriesSelection)
        editor_.document().putDown();
    entry_ = wanted;
    tool_ = entry_->create(editor_);
}

void Input::clickWhileWatching(Cell cell)
{
    Watch& watch = *editor_.watch();
    if (!watch.isUserChoosing())
        editor_.remark(canKeepRun(editor_)
                           ? Editor::tr("To draw again, press Finish, Keep This Step or Cancel.")
                           : Editor::tr("To draw again, press Close."));
    else if (const auto refusal = watch.choose(cell, editor_.document().design()))
        editor_.remark(*refusal);
    else
        editor_.dismissRemark();
}

void Input::press(Pointer pointer)
{
    endStroke();
    isByKeys_ = false;
    isStraight_ = pointer.shift;
    hover(pointer.at);
    if (editor_.watch() != nullptr) {
        clickWhileWatching(cellAt(pointer.at));
    } else if (editor_.document().floating() != nullptr && !entry_->carriesSelection) {
        editor_.document().putDown();
    } else {
        isDown_ = true;
        editor_.dismissRemark();
        tool_->press(pointer);
        emit editor_.stateChanged();
    }
}

void Input::move(Pointer pointer)
{
    endKeyDrag();
    isByKeys_ = false;
    isStraight_ = pointer.shift;
    hover(pointer.at);
    if (isDown_)
        tool_->drag(pointer);
}

void Input::release(Pointer pointer)
{
    if (std::exchange(isDown_, false)) {
        tool_->drag(pointer);
        tool_->release(pointer);
        emit editor_.stateChanged();
    }
}

void Input::endStroke()
{
    release({last_, isStraight_});
}

void Input::finish()
{
    endStroke();
    if (tool_->isMidway())
        cancel();
}

void Input::doubleClick(Pointer pointer)
{
    Watch* watch = editor_.watch();
    if (watch == nullptr || watch->isUserChoosing()) {
        press(pointer);
    } else if (const auto step = watch->player().firstVisitOf(cellAt(pointer.at))) {
        editor_.dismissRemark();
        watch->seek(*step);
    }
}

void Input::leave()
{
    if (!isDown_)
        hover(std::nullopt);
}

bool Input::cancel()
{
    const bool wasDown = std::exchange(isDown_, false);
    editor_.document().abandonGesture();
    const bool hadAnything = tool_->cancel() || wasDown;
    if (hadAnything)
        emit editor_.stateChanged();
    return hadAnything;
}

bool Input::keyPress(const QKeyEvent& event)
{
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    const auto way = directionOf(event.key());
    const Fork fork = shift ? Fork::Other : Fork::Straighter;
    if (Watch* watch = editor_.watch()) {
        if (way && watch->isUserChoosing())
            editor_.remark(watch->choose(*way, fork, editor_.document().design()).value_or(QString()));
        return way.has_value();
    }
    if (way) {
        if (!tool_->arrow(*way, fork))
            arrow(*way, shift);
        return true;
    }
    if (event.key() != Qt::Key_Space && event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)
        return false;
    endStroke();
    if (event.key() != Qt::Key_Space && editor_.document().floating() != nullptr) {
        editor_.document().putDown();
        return true;
    }
    // Enter also ends runs and dialogs, and one too many must not draw.
    if (event.key() != Qt::Key_Space && !isByKeys_)
        return true;
    const Pointer pointer{keyPointer()};
    press(pointer);
    release(pointer);
    isByKeys_ = true;
    return true;
}

const Tiling& Input::tiling() const
{
    return editor_.document().tiling();
}

Point Input::keyPointer() const
{
    return nearestStop(last_, tool_->keyStops(), tiling());
}

void Input::arrow(Direction way, bool drags)
{
    if (!drags || !isByKeys_)
        endStroke();
    const Point from = keyPointer();
    if (drags && !isDown_)
        press({from});
    last_ = nextStop(from, way, tool_->keyStops(), tiling());
    isByKeys_ = true;
    hover(keyPointer());
    if (isDown_)
        tool_->drag({last_});
    editor_.canvas().reveal(cellAt(last_));
}

void Input::endKeyDrag()
{
    if (isByKeys_)
        endStroke();
}

void Input::hover(std::optional<Point> point)
{
    const std::optional<Cell> cellBefore = hoveredCell();
    for (const std::optional<Point>& place : {std::exchange(hover_, point), point}) {
        if (!place)
            continue;
        for (const Cell image : editor_.mirror().images(cellAt(*place), tiling()))
            editor_.refresh(Rect::at(image).grown(tool_->previewReach()));
    }
    last_ = point.value_or(last_);
    if (hoveredCell() != cellBefore)
        emit editor_.hovered();
}

std::optional<Cell> Input::hoveredCell() const
{
    if (!hover_ || !editor_.document().board().contains(cellAt(*hover_)))
        return std::nullopt;
    return cellAt(*hover_);
}

void Input::paint(QPainter& painter) const
{
    if (editor_.watch() != nullptr)
        return;
    tool_->paint(painter, hover_);
    if (isByKeys_ && hover_) {
        painter.setPen(QPen(editor_.theme().accent, atLeast(painter, 0.04, 1.5)));
        painter.setBrush(editor_.theme().floor);
        painter.drawEllipse(squareAt({hover_->x, hover_->y}, atLeast(painter, 0.1, 4)));
    }
}

} // namespace mazewright
