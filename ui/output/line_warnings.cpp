#include "ui/output/line_warnings.h"

#include "core/tiling/smooth_tiling.h"
#include "ui/paint/board_painters.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct LineWords {
    Q_DECLARE_TR_FUNCTIONS(LineWords)
};

QString warningOfClosedDoors()
{
    return LineWords::tr("walls this heavy close the doors between the rooms; use a lower wall weight");
}

QString warningOnDoors(const Design& design, double wallWeight)
{
    return gapBetweenWalls(tilingOf(design), wallWeight) > 0 ? QString() : warningOfClosedDoors();
}

/// `roomWidth` is in millimetres, and `larger` says how to get more of it.
QString warningOnRooms(const Design& design, double wallWeight, bool withAnswer, double roomWidth,
                       const QString& larger)
{
    const QString warning = warningOnLine(finestLineOf(design, wallWeight, withAnswer) * roomWidth);
    if (warning.isEmpty())
        return warningOnDoors(design, wallWeight);
    const double percent = std::ceil(100 * safePrintedLine / roomWidth);
    // Where walls would have to be heavier than an answer's line, that too is too fine.
    if (!isMaze(design) || percent > 100 * pathWeight)
        return LineWords::tr("%1; use %2, or fewer rooms").arg(warning, larger);
    return LineWords::tr("%1; use %2, or a wall weight of %3 (%L4% of a room)")
        .arg(warning, larger)
        .arg(percent / 100)
        .arg(percent);
}

QString warningOnPixels(const Design& design, const RenderOptions& options, int dotsPerInch)
{
    // Upright walls are whole pixels, and no line is less than one.
    const double exact = finestLineOf(design, options.look.wallWeight, options.answer == Answer::Shown) *
                         roomSizeFor(design, options);
    const bool isWhole = hasSquareRooms(design) && !options.look.isRounded;
    const double pixels = std::max(1.0, isWhole ? std::round(exact) : exact);
    const QString warning = warningOnLine(pixels * millimetresPerInch / dotsPerInch);
    return warning.isEmpty()
               ? warningOnDoors(design, options.look.wallWeight)
               : LineWords::tr("%1; use a larger room size, or a lower resolution").arg(warning);
}

} // namespace

QString warningOnLines(const Design& design, const RenderOptions& options, RenderingKind kind)
{
    if (kind == RenderingKind::Stl)
        return warningOnSolid(solidSizeOf(design, options.solid, options.look.wallWeight), options.solid);
    if (kind == RenderingKind::Pdf)
        return warningOnLines(design, options, pageLayoutFor(design, options));
    if (kind == RenderingKind::Svg && options.width && !options.outlinesOnly)
        return warningOnRooms(design, options.look.wallWeight, options.answer == Answer::Shown,
                              roomWidthInSvg(design, options), LineWords::tr("a greater width"));
    if (kind == RenderingKind::Png && options.dotsPerInch && !options.outlinesOnly)
        return warningOnPixels(design, options, *options.dotsPerInch);
    return warningOnDoors(design, options.look.wallWeight);
}

QString warningOnLines(const Design& design, const RenderOptions& options, const QPageLayout& page)
{
    return warningOnRooms(design, options.look.wallWeight, options.answer != Answer::Hidden,
                          roomWidthOnPages(design, options, page), LineWords::tr("larger paper"));
}

QString warningOnSolid(const SolidSize& size, const SolidOptions& options)
{
    // Two lines from the common nozzle of 0.4 mm.
    constexpr double thinnestWall = 0.8;
    if (size.corridor <= 0)
        return warningOfClosedDoors();
    // As it is told, to a hundredth.
    if (std::round(size.wall * 100) < std::round(thinnestWall * 100))
        return LineWords::tr("walls of %L1 mm are too thin to print well, which takes %L2 mm; use %3, or a "
                             "higher wall weight")
            .arg(size.wall, 0, 'f', 2)
            .arg(thinnestWall)
            .arg(options.marble ? LineWords::tr("a larger marble") : LineWords::tr("a greater width"));
    if (options.marble && size.wallHeight < *options.marble / 2)
        return LineWords::tr("the walls do not reach the middle of the marble, so it may roll over them");
    // The beds of large desktop printers are about this wide.
    constexpr double widestBed = 350;
    if (options.marble && std::max(size.plan.width(), size.plan.height()) > widestBed)
        return LineWords::tr("that is too wide for most 3D printers; use a smaller marble, or fewer rooms");
    return {};
}

double gapBetweenWalls(const Tiling& tiling, double wallWeight)
{
    if (tiling.isSmooth())
        return std::max(0.0, narrowestPassageOf(tiling.kind()) - wallWeight);
    // A room is 1 across, but its door may be less, as a hexagon's is. Rings have no such doors.
    const Curve door = tiling.curveAt({}, tiling.sidesOf({})[0]);
    const double width = door.pivot ? 1 : std::min(1.0, distanceBetween(door.from, door.to));
    return std::max(0.0, width - wallWeight);
}

} // namespace mazewright
