#include "ui/actions/clipboard.h"

#include "core/edit/transform.h"
#include "core/format/reading.h"
#include "core/format/writing.h"
#include "ui/actions/menus.h"
#include "ui/canvas/input.h"
#include "ui/output/qt_text.h"
#include "ui/panels/hint_bar.h"
#include "ui/window/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mazewright {
namespace {

/// Keeps the design too: a few tiles are not always enough text to be read back with certainty.
class DesignData : public QMimeData {
public:
    explicit DesignData(Design piece) : design(std::move(piece))
    {
        setText(toQt(toText(design, nativeFormat(design))));
    }

    const Design design;
};

/// Throws Error.
Design designFrom(const QMimeData* data, const Design& target)
{
    if (const auto* own = dynamic_cast<const DesignData*>(data))
        return own->design;
    const std::string text = data != nullptr ? data->text().toStdString() : std::string();
    try {
        return readDesign(text).design;
    } catch (const ReadError& error) {
        // A piece cut from a larger whole is open at the bottom, or has no border to tell its walls by.
        if (error.cause() == ReadError::Cause::Malformed)
            throw;
        return readDesign(text, {&nativeFormat(target)}).design;
    }
}

} // namespace

bool copySelection(Editor& editor)
{
    const Design& design = editor.document().design();
    const Rect area = editor.selection().value_or(boardOf(design).bounds());
    constexpr std::int64_t mostCells = 1'100'000;
    if (area.size().area() > mostCells) {
        editor.hintBar().warn(Menus::tr(
            "That is too much for the clipboard. Select up to 1,000 × 1,000, or use File > Export."));
        return false;
    }
    QGuiApplication::clipboard()->setMimeData(new DesignData(extract(design, area)));
    editor.remark(Menus::tr("Copied. It pastes into a text editor too."));
    return true;
}

void paste(Workspace& workspace)
{
    Editor& editor = workspace.current();
    const Design& design = editor.document().design();
    try {
        const Design copied = designFrom(QGuiApplication::clipboard()->mimeData(), design);
        const Design piece = adaptedTo(design, copied);
        const Size size = boardOf(piece).size();
        const Rect corners{0, 0, boardOf(design).numRows() - size.rows + 1,
                           boardOf(design).numCols() - size.cols + 1};
        if (corners.empty()) {
            Editor& added = workspace.add(copied);
            added.document().setModified(true);
            added.remark(Menus::tr("The clipboard held more than would fit, so it has a tab of its own."));
            return;
        }
        const auto selection = editor.selection();
        const Cell corner =
            corners.clamped(selection ? selection->topLeft() : editor.input().hoveredCell().value_or(Cell{}));
        editor.applyToArea(Menus::tr("Paste"), [piece, corner, size](Design& target, Rect) {
            stamp(target, piece, corner);
            return Rect::at(corner, size);
        });
    } catch (const Error& error) {
        editor.hintBar().warn(
            Menus::tr("The clipboard's text cannot be pasted. %1").arg(describeWithPlace(error)));
    }
}

} // namespace mazewright
