#pragma once

#include "core/edit/transform.h"
#include "core/format/reading.h"
#include "ui/output/render.h"

class QWidget;

// The dialogs, as the questions that they ask. Each returns nothing if the user cancels.
namespace mazewright {

class Jobs;
struct GameExport;

std::optional<Maze> askForNewMaze(QWidget* parent);
/// A maze with all its walls, in the shape of some text or of a picture.
std::optional<Maze> askForShape(QWidget* parent);
std::optional<double> askForBraidShare(QWidget* parent);

struct Resize {
    Size size;
    Anchor anchor;
};
std::optional<Resize> askForResize(QWidget* parent, const Design& design);

/// `reason` is why the file could not be read without asking.
std::optional<ReadOptions> askHowToRead(QWidget* parent, Jobs& jobs, const QString& path,
                                        const QString& reason);

struct TextExport {
    const Format* format = nullptr;
    int pitch = 0;
};
std::optional<TextExport> askForTextExport(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design);

struct GameTarget {
    std::string name;
    QString folder;
};
std::optional<GameTarget> askForGameTarget(QWidget* parent, const GameExport& prepared,
                                           const QString& suggestion);

struct PictureExport {
    QString suffix;
    RenderOptions options;
};
std::optional<PictureExport> askForPicture(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design,
                                           bool withSolution);

/// Throws Error if the design is too large to print.
void showPrintPreview(QWidget* parent, const Design& design);

} // namespace mazewright
