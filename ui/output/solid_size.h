#pragma once

#include "core/model/design.h"

#include <QSizeF>
#include <QString>

#include <optional>

// How large a maze comes out as a solid. Every length is in millimetres.
namespace mazewright {

struct SolidOptions {
    /// Fits the bed of a small printer, and gives the usual maze walls that print.
    static constexpr double usualWidth = 100;
    /// Some ten layers, which do not bend in the hand.
    static constexpr double usualBase = 2;

    // What can be asked for. The least height is one layer of a print, and the widest is as for an SVG.
    static constexpr double leastHeight = 0.2;
    static constexpr double greatestHeight = 500;
    static constexpr double leastWidth = 5;
    static constexpr double greatestWidth = 5000;
    static constexpr double leastMarble = 1;
    static constexpr double greatestMarble = 200;

    double width = usualWidth;        ///< In all.
    std::optional<double> marble;     ///< Its diameter, which then decides the width.
    std::optional<double> wallHeight; ///< Above the base. By default it goes by the corridors.
    double base = usualBase;
};

struct SolidSize {
    QSizeF plan; ///< Its width and depth in all.
    double base = 0;
    double wallHeight = 0;
    double room = 0;
    double wall = 0;
    double corridor = 0; ///< Where corridors and doors are narrowest. 0 if the walls close some.
};

/// The maze, if a solid can be made of it. Otherwise it throws Error, at once.
const Maze& mazeForSolid(const Design& design);

/// Also throws Error if no solid within the limits lets the marble through.
SolidSize solidSizeOf(const Design& design, const SolidOptions& options, double wallWeight);

/// Its size in all, and that of walls and corridors, as a message.
QString sizeInWords(const SolidSize& size);

} // namespace mazewright
