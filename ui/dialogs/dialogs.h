#pragma once

#include "core/edit/legend_edits.h"
#include "core/edit/scattering.h"
#include "core/edit/shape.h"
#include "core/edit/transform.h"
#include "core/io/reading.h"
#include "ui/output/render.h"
#include "ui/storage/file_memory.h"

class QWidget;

// The dialogs, as the questions that they ask. Each returns nothing if the user cancels.
namespace mazewright {

class Jobs;

std::optional<Maze> askForNewMaze(QWidget* parent);

std::optional<double> askForBraidShare(QWidget* parent);

struct Resize {
    Size size;
    Anchor anchor;
    std::optional<OutlineFit> outline; ///< In place of the two, for a maze that has one.
};
std::optional<Resize> askForResize(QWidget* parent, const Design& design);

/// `reason` is why the file could not be read without asking.
std::optional<ReadOptions> askHowToRead(QWidget* parent, Jobs& jobs, const QString& path,
                                        const QString& reason, const ReadOptions& before = {});

/// `last` is how this document was last exported.
std::optional<TextExport> askForTextExport(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design,
                                           std::optional<TextExport> last);

/// Makes a new design with a legend. Returns what the user should know of it. Throws Error.
using LegendUse = std::function<QString(Design& design, const WriteOptions& options, Progress progress)>;
enum class CorridorWidth : std::uint8_t { Fixed, Asked };
/// Shows what `use` would make of the design. The options have a legend.
std::optional<WriteOptions> askForLegend(QWidget* parent, Jobs& jobs, const QString& title,
                                         const QString& acceptText, std::shared_ptr<const Design> design,
                                         CorridorWidth width, const LegendUse& use);

/// A new item if `symbol` has no spelling.
std::optional<Symbol> askForSymbol(QWidget* parent, const Level& level, const Legend& legend,
                                   const Symbol& symbol);
/// `suggested` is the spelling of the item to offer first.
std::optional<Scattering> askToScatter(QWidget* parent, const Legend& legend, const std::string& suggested,
                                       bool isInSelection);

struct PictureExport {
    QString suffix;
    RenderOptions options;
    bool opensBrowser = false; ///< For a web page.
};
std::optional<PictureExport> askForPicture(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design,
                                           bool withSolution);

} // namespace mazewright
