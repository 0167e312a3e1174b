#pragma once

#include "ui/output/cutter_svg.h"
#include "ui/output/pages.h"
#include "ui/output/solid_size.h"

#include <QImage>

// Pictures of a design for files and paper.
namespace mazewright {

enum class Answer : std::uint8_t {
    Hidden,
    Shown,
    OnSecondPage, ///< Where there are pages; hidden elsewhere.
};

struct RenderOptions {
    std::optional<int> roomSize; ///< In pixels. By default 24, or less where the picture would be huge.
    Answer answer = Answer::Hidden;
    Look look;

    std::optional<int> dotsPerInch; ///< What a PNG says of itself.
    std::optional<double> width;    ///< Of an SVG's maze, from wall to wall, in millimetres.
    bool outlinesOnly = false;      ///< For an SVG.
    Cutting cutting;                ///< For its outlines.
    SolidOptions solid;             ///< For an STL.

    PageSetup page;
    std::optional<QString> title; ///< For pages. By default the maze's own.
    QString caption;              ///< For pages, as the next two are.
    int stars = 0;
    QString font;

    void decorate(const Decoration& decoration)
    {
        look.pictures = decoration.pictures;
        caption = decoration.caption;
        stars = decoration.stars;
    }
};

/// The room size that `options` come to. Throws Error if the picture would be past the limit.
int roomSizeFor(const Design& design, const RenderOptions& options);
/// With its margin.
QSize pictureSizeFor(const Design& design, const RenderOptions& options);

QImage renderImage(const Design& design, const RenderOptions& options, Progress progress = {});

/// Throws Error if it has too many walls for SVG, PDF or print.
void checkVectorSize(const Design& design);

enum class Rendered : std::uint8_t { AsAsked, WithoutAnswer };

QPageLayout pageLayoutFor(const Design& design, const RenderOptions& options);
/// In millimetres.
double roomWidthInSvg(const Design& design, const RenderOptions& options);
/// In millimetres, on the page where it is least.
double roomWidthOnPages(const Design& design, const RenderOptions& options, const QPageLayout& page);
/// Throws Error if the device cannot be painted on.
Rendered renderPages(QPagedPaintDevice& device, const Design& design, const RenderOptions& options,
                     Progress progress = {});
/// The same pages, side by side.
QImage previewOfPages(const Design& design, const RenderOptions& options, int height, Progress progress = {});

enum class RenderingKind : std::uint8_t { Png, Svg, Pdf, Stl };
/// Throws Error if its name says none.
RenderingKind renderingKindOf(const std::filesystem::path& path);
/// Whether the name ends as that of a picture that renderFile() writes.
bool namesRendering(const std::filesystem::path& path);
/// Whether it ends as that of any picture does.
bool namesPicture(const std::filesystem::path& path);
/// Writes a PNG, SVG, PDF or STL file, as its name says. Throws Error.
Rendered renderFile(const std::filesystem::path& path, const Design& design, const RenderOptions& options,
                    Progress progress = {});

} // namespace mazewright
