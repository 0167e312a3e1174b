#include "ui/dialogs/shaped_puzzle.h"

#include "core/edit/entrances.h"
#include "core/generate/generator.h"
#include "core/picture/smooth_shape.h"
#include "core/solve/survey.h"
#include "ui/import/built_in_shapes.h"
#include "ui/output/artwork.h"
#include "ui/output/paper.h"

#include <QPainter>

namespace mazewright {
namespace {

/// In millimetres, long side first: the usual paper less its margins, and space for a title and arrows.
QSizeF spaceOnPage()
{
    return usualPaper().size(QPageSize::Millimeter).transposed() - QSizeF(45, 45);
}

/// The page is turned to suit the mask.
int roomsDownPage(QSizeF mask, double roomWidth)
{
    const QSizeF space = mask.width() > mask.height() ? spaceOnPage() : spaceOnPage().transposed();
    return std::max(2, qRound(mask.scaled(space, Qt::KeepAspectRatio).height() / roomWidth));
}

Maze wovenBlank(const PuzzleRecipe& recipe)
{
    const QSizeF page = spaceOnPage().transposed();
    // The gaps and their outlines take the rest of each room.
    constexpr double shareOfCorridor = 0.56;
    const int rows = recipe.rows.value_or(roomsDownPage(page, recipe.roomWidth / shareOfCorridor));
    return Maze(rows, std::max(2, qRound(rows * page.width() / page.height())));
}

/// Taller letters fill more of the page, and have more rooms in their level strokes and holes.
QImage stretchedForPage(const QImage& text)
{
    // Any more, and round letters no longer look like their font.
    constexpr double mostStretch = 1.7;
    const double filling = text.width() * spaceOnPage().height() / spaceOnPage().width();
    const double height = std::clamp(filling, 1.0 * text.height(), mostStretch * text.height());
    return text.scaled(text.width(), qRound(height), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

ShapedBlank blankOf(const PuzzleRecipe& recipe, Progress progress)
{
    if (recipe.kind == PuzzleKind::Bridges)
        return {wovenBlank(recipe)};
    const bool isHidden = recipe.kind == PuzzleKind::HiddenPicture;
    const QImage drawn = recipe.mask();
    const QImage fitted = recipe.lines ? stretchedForPage(drawn) : drawn;
    const QImage mask = isHidden ? withMargins(fitted) : fitted;
    // Rooms for each line of unstretched letters, under which strokes were seen to break or run together.
    const double legible =
        recipe.lines.value_or(0) * (isHidden ? 14.0 : 8.0) * mask.height() / drawn.height();
    const int height =
        recipe.rows.value_or(std::max(qRound(legible), roomsDownPage(mask.size(), recipe.roomWidth)));
    const PictureRole role = isHidden          ? PictureRole::Solution
                             : recipe.isSmooth ? PictureRole::SmoothOutline
                                               : PictureRole::Rooms;
    const auto blankWith = [&](int rows) {
        return blankFrom({.mask = mask,
                          .role = role,
                          .grid = recipe.grid,
                          .size = maskSize(mask, *recipe.grid, rowsForHeight(mask, *recipe.grid, rows), {}),
                          .joinedLines = recipe.joinsLetters ? recipe.lines : std::nullopt,
                          .seed = recipe.seed},
                         progress);
    };
    ShapedBlank best = blankWith(height);
    if (role != PictureRole::SmoothOutline || !recipe.lines || recipe.rows)
        return best;
    // Whether a thin stroke gets its rooms is luck, which a row more changes.
    constexpr int mostAddedRows = 3;
    int fewestCuts = countCuts(best.maze.tiling());
    for (int added = 1; added <= mostAddedRows && fewestCuts > 0; ++added) {
        ShapedBlank other = blankWith(height + added);
        if (const int cuts = countCuts(other.maze.tiling()); cuts < fewestCuts) {
            fewestCuts = cuts;
            best = std::move(other);
        }
    }
    return best;
}

} // namespace

ShapedPuzzle PuzzleRecipe::make(Progress progress) const
{
    auto [maze, covered] = blankOf(*this, progress);
    generate(maze,
             {.generator = &usualGeneratorFor(maze),
              .seed = seed,
              .difficulty = difficulty,
              .bridges = kind == PuzzleKind::Bridges ? bridges : 0},
             progress);
    openEntrances(maze);
    const std::int64_t regions = survey(Network(maze, progress), {}, progress).regions;
    return {std::move(maze), regions, covered};
}

QImage puzzleAndAnswer(const Design& design, Progress progress)
{
    // Sharp in a dialog on a screen of twice the usual density.
    constexpr int side = 1000;
    const Artwork artwork(design, {}, Artwork::Solving::Needed, progress);
    const QSize each = artwork.frame().size().scaled(side, side, Qt::KeepAspectRatio).toSize();
    const QPoint step = each.width() > each.height() ? QPoint(0, each.height()) : QPoint(each.width(), 0);
    QImage image(each + QSize(step.x(), step.y()), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    artwork.paint(painter, QRect({}, each), Medium::Image, false);
    artwork.paint(painter, QRect(step, each), Medium::Image, true);
    painter.end();
    return image;
}

QImage exampleOf(PuzzleKind kind, int side)
{
    const bool isHidden = kind == PuzzleKind::HiddenPicture;
    const PuzzleRecipe recipe{
        .kind = kind,
        .mask = [isHidden] { return builtInShape(QString::fromLatin1(isHidden ? "star" : "heart")); },
        .rows = isHidden ? 20 : 8,
        .seed = 2};
    Design design = Maze(5, 5);
    if (kind == PuzzleKind::Bridges)
        generate(asMaze(design), {.seed = recipe.seed, .bridges = 0.16});
    else
        design = recipe.make({}).design;

    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    Artwork(design, {.isRounded = true, .markers = false}, Artwork::Solving::Needed, {})
        .paint(painter, image.rect(), Medium::Vector, isHidden);
    painter.end();
    return image;
}

} // namespace mazewright
