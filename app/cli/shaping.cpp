#include "app/cli/shaping.h"

#include "app/cli/output.h"
#include "ui/import/built_in_shapes.h"
#include "ui/import/picture_file.h"
#include "ui/import/shape_recipe.h"
#include "ui/import/text_mask.h"
#include "ui/system/qt_text.h"

#include <cmath>

namespace mazewright::cli {
namespace {

struct SizedMask {
    QImage image;
    std::optional<int> usualHeight; ///< In rooms. Without it there is a room for each pixel.
    std::optional<int> joinedLines;
};

SizedMask maskOf(const ShapingArguments& given)
{
    // Enough for every stroke to be three rooms wide, and for a built-in shape to keep its details.
    constexpr int rowsOfText = 24;
    constexpr int rowsOfShape = 30;
    const auto pictureIn = [&](const std::string& file) {
        return shapeIn(loadImage(pathNamed(file)), given.masking);
    };
    if (!given.mask.empty())
        return {pictureIn(given.mask)};
    if (!given.shape.empty())
        return {builtInShape(toQt(given.shape)), rowsOfShape};
    if (given.text) {
        // Without --smooth a line break is a space, which saved seeds depend on.
        const QStringList lines =
            given.isSmooth ? toQt(*given.text).trimmed().split(u'\n') : QStringList{toQt(*given.text)};
        const auto count = static_cast<int>(lines.size());
        return {linesMask(lines, {}), rowsOfText * count, count};
    }
    if (given.revealText) {
        const QStringList lines = toQt(*given.revealText).trimmed().split(u'\n');
        return {withMargins(linesMask(lines, {})), rowsOfShape * static_cast<int>(lines.size())};
    }
    // A file of that name comes first.
    if (builtInShapes().contains(toQt(given.reveal)) && !std::filesystem::exists(pathNamed(given.reveal)))
        return {withMargins(builtInShape(toQt(given.reveal))), 2 * rowsOfShape};
    return {pictureIn(given.reveal)};
}

} // namespace

void ShapingArguments::declare(Options& options)
{
    options.text("--mask", "IMAGE", mask, "An image whose dark pixels are the rooms")->excludes("--outline");
    options.text("--text", "TEXT", text, "A word whose letters are the rooms")
        ->excludes("--mask", "--outline");
    options
        .text("--shape", "NAME", shape,
              "A built-in shape: " + builtInShapes().join(QStringLiteral(", ")).toStdString())
        ->excludes("--mask", "--text", "--outline");
    options.text("--reveal", "IMAGE", reveal, "An image, or a built-in shape, that the solution draws")
        ->excludes("--mask", "--text", "--shape", "--outline", "--braid");
    options.text("--reveal-text", "WORD", revealText, "A word that the solution draws")
        ->excludes("--mask", "--text", "--shape", "--reveal", "--outline", "--braid");
    options.flag("--smooth", isSmooth, "Follow the true outline of the mask, the text or the shape");
    options.number("--threshold", masking.threshold, 1, 255, "Of the image: greys under it are dark (128)");
    options.flag("--fill", masking.fills, "The image is an outline to fill");
    options.flag("--crop", masking.crops, "Leave out the image's margins");
}

std::optional<Maze> ShapingArguments::blank(const CarvingArguments& carving, std::uint64_t seed,
                                            Progress progress) const
{
    const bool isHidden = !reveal.empty() || revealText;
    if (mask.empty() && reveal.empty() && masking != MaskOptions())
        throw Error("--threshold, --fill and --crop need --mask or --reveal");
    const bool isShaped = !mask.empty() || text || !shape.empty();
    if (isSmooth && !isShaped)
        throw Error("--smooth needs --mask, --text or --shape");
    if (!isShaped && !isHidden)
        return std::nullopt;

    const TilingKind& kind = carving.kind();
    startPainting(); // An SVG may have text in it too.
    const auto [image, usualHeight, joinedLines] = maskOf(*this);
    const bool takesUsualHeight = usualHeight && !carving.rows && !carving.cols;
    const std::optional<int> rows =
        takesUsualHeight ? rowsForHeight(image, kind, *usualHeight) : carving.rows;
    ShapedBlank made = blankFrom({.mask = image,
                                  .role = isHidden   ? PictureRole::Solution
                                          : isSmooth ? PictureRole::SmoothOutline
                                                     : PictureRole::Rooms,
                                  .grid = &kind,
                                  .size = maskSize(image, kind, rows, carving.cols),
                                  .joinedLines = joinedLines,
                                  .seed = seed},
                                 progress);
    if (made.covered && *made.covered < wellCovered)
        remark(concat("the solution draws only ", std::lround(100 * *made.covered),
                      "% of the picture; more rows would draw more"));
    return std::move(made.maze);
}

} // namespace mazewright::cli
