#pragma once

#include "core/edit/entrances.h"
#include "core/generate/generator.h"
#include "core/model/random.h"

#include <QImage>
#include <QPainter>

namespace mazewright::test {

inline Maze puzzle(int rows, int cols, std::uint64_t seed, double braid = 0)
{
    Maze made(rows, cols);
    generate(made, {generators()[seed % 5], seed, braid});
    openEntrances(made);
    made.setOrigin({});
    return made;
}

/// As by a shaky hand.
inline QImage sketch(std::uint64_t seed)
{
    Random random(seed);
    const auto shaky = [&random](int line) { return 30 + 40 * line + random.between(-7, 7); };
    QImage image(380, 380, QImage::Format_RGB32);
    image.fill(QColor(225, 215, 200));
    QPainter painter(&image);
    painter.setPen(QPen(Qt::black, 3));
    const Maze drawn = puzzle(8, 8, seed);
    forEachWallWithin(drawn.bounds().grown(1), [&](Wall wall) {
        const Cell from = wall.second();
        if (drawn.hasWall(wall) && !drawn.isOpen(wall))
            painter.drawLine(QLine({shaky(from.col), shaky(from.row)},
                                   {shaky(from.col + static_cast<int>(wall.isHorizontal())),
                                    shaky(from.row + static_cast<int>(!wall.isHorizontal()))}));
    });
    painter.end();
    return image;
}

} // namespace mazewright::test
