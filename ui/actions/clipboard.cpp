#include "ui/actions/clipboard.h"

#include "core/edit/transform.h"
#include "core/io/reading.h"
#include "core/io/writing.h"
#include "core/legend/symbols.h"
#include "ui/actions/menus.h"
#include "ui/actions/pictures_in.h"
#include "ui/actions/reviews.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/storage/level_bytes.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>

namespace mazewright {
namespace {

/// Beside the text: a few tiles are not always enough of it to be read back with certainty.
constexpr QLatin1StringView levelType("application/x-mazewright-level");
/// Marks a selection that was copied, which is a part of a maze and not a whole one.
constexpr QLatin1StringView pieceType("application/x-mazewright-piece");

/// Whether it is as File > New > Maze left it, so that nothing would be lost with it.
bool isUntouchedAndBlank(Editor& editor)
{
    const Document& document = editor.document();
    return editor.isUntouched() && !document.selection() && document.file().path.isEmpty() &&
           document.maze() != nullptr &&
           *document.maze() == blankMaze(document.tiling().kind(), document.board().size());
}

void replaceTab(Workspace& workspace, Editor& editor, const Design& design)
{
    const QPointer<Editor> blank(&editor);
    workspace.add(design).document().setModified(true);
    // The welcome maze has gone by itself.
    if (!blank.isNull())
        workspace.remove(*blank);
}

/// Throws Error.
Design designFrom(const QMimeData* data, const Design& target)
{
    if (data != nullptr && data->hasFormat(levelType))
        return levelFromBytes(data->data(levelType));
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
    editor.input().endStroke();
    const Design& design = editor.document().design();
    const Rect area = editor.document().selection().value_or(boardOf(design).bounds());
    constexpr std::int64_t mostCells = 1'100'000;
    if (std::min(area.size().area(), tilingOf(design).roomCount()) > mostCells) {
        editor.hintBar().warn(Menus::tr("That is too much for the clipboard. Select up to 1,000 × 1,000, or "
                                        "export it from the File menu."));
        return false;
    }
    const Design piece = tilingOf(design).isSquare() ? extract(design, area) : design;
    auto data = std::make_unique<QMimeData>();
    data->setText(toQt(toText(piece, nativeFormat(piece))));
    if (const Level* level = levelIn(piece))
        data->setData(levelType, bytesOfLevel(*level));
    if (area != boardOf(design).bounds())
        data->setData(pieceType, "1");
    QGuiApplication::clipboard()->setMimeData(data.release());
    editor.remark(Menus::tr("Copied. It pastes into a text editor too."));
    return true;
}

void paste(Workspace& workspace)
{
    // A browser adds the picture's address as text.
    if (const QImage image = QGuiApplication::clipboard()->image(); !image.isNull()) {
        openPicture(workspace, Menus::tr("Pasted picture"), [image] { return QImage(image); });
        return;
    }
    if (const QString text = QGuiApplication::clipboard()->text(); hasLoggedSteps(text.toStdString())) {
        checkLog(workspace, {.pastedLog = text});
        return;
    }
    Editor& editor = workspace.current();
    if (editor.watch() != nullptr)
        throw Error("the clipboard holds no log; to paste a maze, first press Close");
    const Design& design = editor.document().design();
    try {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        const Design copied = designFrom(data, design);
        const bool isPiece = data != nullptr && data->hasFormat(pieceType);
        if (!isPiece && isUntouchedAndBlank(editor)) {
            replaceTab(workspace, editor, copied);
            return;
        }
        const auto openApart = [&](const QString& reason) {
            Editor& added = workspace.add(copied);
            added.document().setModified(true);
            added.remark(reason);
        };
        if (!tilingOf(design).isSquare() || !tilingOf(copied).isSquare()) {
            openApart(Menus::tr(
                "Only square rooms paste onto square rooms, so the clipboard has a tab of its own."));
            return;
        }
        Design piece = adaptedTo(design, copied);
        const Size size = boardOf(piece).size();
        if (size.rows > boardOf(design).numRows() || size.cols > boardOf(design).numCols()) {
            openApart(Menus::tr("The clipboard held more than would fit, so it has a tab of its own."));
            return;
        }
        const auto selection = editor.document().selection();
        const Cell corner = selection ? selection->topLeft() : editor.input().hoveredCell().value_or(Cell{});
        const Level* from = levelIn(copied);
        const auto lost = from != nullptr ? itemsLost(*from, piece) : std::vector<std::string>();
        editor.preferences().set(&Choices::tool, &select_tool::entry);
        editor.setFloating(Menus::tr("Paste"), {std::move(piece), corner, boardOf(design).size()});
        if (!lost.empty())
            editor.hintBar().warn(
                Menus::tr("This document has no symbol for %1, so it is pasted as floor.").arg(asList(lost)));
    } catch (const Error& error) {
        editor.hintBar().warn(
            Menus::tr("The clipboard's text cannot be pasted. %1").arg(describeWithPlace(error)));
    }
}

} // namespace mazewright
