#pragma once

#include <QColor>

namespace mazewright {

/// Every colour that the canvas and the exports use. The accents are from the Okabe-Ito palette, which people
/// with any common colour blindness can tell apart; each also comes with a shape or a letter.
struct Theme {
    QColor backdrop;
    QColor floor;
    QColor wall;
    QColor solid;
    QColor faint; ///< Posts, and the grid between tiles.
    QColor lock;
    QColor accent; ///< The pointer's preview and the selection.
    QColor start;
    QColor goal;
    QColor portal;
    QColor solution;
    QColor problem;
    QColor unvisited;
    QColor listed; ///< Rooms in an algorithm's working set.
    QColor trail;
    QColor current;
    QColor nearHeat;
    QColor midHeat;
    QColor farHeat;

    static const Theme& light();
    static const Theme& dark();
    /// Black on white, for paper.
    static const Theme& print();
};

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, int alpha);

} // namespace mazewright
