#include "ui/actions/pictures_in.h"

#include "ui/actions/menus.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/import/mask.h"
#include "ui/import/picture_file.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

namespace mazewright {
namespace {

void startTracing(Editor& editor, const QImage& image)
{
    setUnderlay(editor, withoutMargins(image));
    editor.preferences().set(&Choices::tool, &underlay_tool::entry);
}

} // namespace

void setUnderlay(Editor& editor, const QImage& image)
{
    editor.input().cancel();
    // A camera's pixels are more than any screen shows, and slow to paint.
    constexpr int longestSide = 2000;
    const bool isHuge = std::max(image.width(), image.height()) > longestSide;
    const Underlay laid{
        isHuge ? image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image,
        toQt(editor.document().tiling().extent())};
    auto swap = [&editor, other = image.isNull() ? std::nullopt : std::optional(laid)]() mutable {
        std::swap(editor.underlay(), other);
        editor.input().followPreferences();
        editor.announce();
    };
    swap();
    editor.document().recordUnsaved(
        image.isNull() ? Menus::tr("Take the Picture Away") : Menus::tr("Trace a Picture"), swap);
}

void openPicture(Workspace& workspace, const QString& name, const std::function<QImage()>& load)
{
    struct Loaded {
        QImage image;
        std::optional<PictureReading> reading;
    };
    const auto failed = [&workspace, name](const std::exception& error) {
        tell(&workspace, Menus::tr("%1 cannot be opened.").arg(name), describe(error));
    };
    workspace.jobs().start(
        {Menus::tr("Reading %1").arg(name), &workspace, failed, Jobs::Kind::Open},
        [load](Progress progress) {
            const QImage image = load();
            return Loaded{image, readPicture(image, progress)};
        },
        [&workspace, name](const Loaded& loaded) {
            const std::optional<PictureUse> use = askAboutPicture(&workspace, loaded.image, loaded.reading);
            if (!use)
                return;
            if (const auto* design = std::get_if<Design>(&*use)) {
                // It has no file yet: saving must not write over the picture.
                workspace.add(*design, name).document().setModified(true);
                return;
            }
            const Size size = std::get<Size>(*use);
            Maze open(std::min(size.rows, int{Maze::maxSide}), std::min(size.cols, int{Maze::maxSide}));
            setInnerWalls(open, true);
            startTracing(workspace.add(std::move(open), name), loaded.image);
        });
}

void tracePicture(Editor& editor)
{
    const QString path = askForPictureFile(&editor, Menus::tr("Trace a Picture"));
    if (!path.isEmpty())
        startTracing(editor, loadPicture(toPath(path)));
}

} // namespace mazewright
