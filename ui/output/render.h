#pragma once

#include "core/model/progress.h"
#include "ui/paint/picture.h"

#include <QImage>
#include <QPageLayout>

#include <filesystem>

class QPagedPaintDevice;

// Pictures of a design for files and paper, from the canvas's own painter.
namespace mazewright {

enum class Answer : std::uint8_t {
    Hidden,
    Shown,
    OnSecondPage, ///< Where there are pages; hidden elsewhere.
};

struct RenderOptions {
    std::optional<int> roomSize; ///< In pixels. By default 24, or less where the picture would be huge.
    double wallWeight = defaultWallWeight;
    QColor wall = Theme::print().wall;
    QColor floor = Theme::print().floor;
    QColor solution = Theme::print().solution;
    Answer answer = Answer::Hidden;
    bool markers = true;
};

/// The room size that `options` come to. Throws Error if the picture would be past the limit.
int roomSizeFor(const Tiling& tiling, const RenderOptions& options);
/// With its margin.
QSize pictureSizeFor(const Tiling& tiling, int roomSize);

QImage renderImage(const Design& design, const RenderOptions& options, Progress progress = {});

/// Throws Error if it has too many walls for SVG, PDF or print.
void checkVectorSize(const Design& design);

enum class Rendered : std::uint8_t { AsAsked, WithoutAnswer };

/// As large as fits each page, and only the pages of the device's range. Throws Error if the device cannot be
/// painted on.
Rendered renderPages(QPagedPaintDevice& device, const Design& design, const RenderOptions& options,
                     Progress progress = {});

/// A4, or Letter where that is usual.
QPageLayout usualPage(QPageLayout::Orientation orientation);
/// Throws Error.
void savePdf(const std::filesystem::path& path, const QPageLayout& page, Progress progress,
             const std::function<void(QPagedPaintDevice&)>& print);

/// Whether the name ends as renderFile() needs.
bool namesRendering(const std::filesystem::path& path);
/// Whether it ends as that of any picture does.
bool namesPicture(const std::filesystem::path& path);

/// Writes a PNG, SVG or PDF file, as its name says. Throws Error.
Rendered renderFile(const std::filesystem::path& path, const Design& design, const RenderOptions& options,
                    Progress progress = {});

} // namespace mazewright
