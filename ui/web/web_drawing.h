#pragma once

#include "ui/paint/theme.h"

#include <QJsonArray>
#include <QPainterPath>

#include <functional>

// Turns what the window's painters paint into SVG that is small, and that follows a page's light and dark.
namespace mazewright {

/// So that whole numbers are exact enough. The scripts and the style sheet count on it.
inline constexpr double webUnitsPerRoom = 100;

struct WebShape {
    QString path;  ///< As SVG has it.
    QString style; ///< CSS.
    QString text;  ///< If there is any, `path` is instead the attributes that place it.
};

/// To paint with. Its colours come out as the variables of webColours().
const Theme& webTheme();
/// CSS that sets a variable such as --wall for each colour of the theme.
QString webColours(const Theme& theme);
QString cssColour(const QColor& colour);

/// `paint` works in rooms. Shapes that look alike and follow each other become one.
QList<WebShape> shapesOf(const std::function<void(QPainter&)>& paint);
QString svgOf(const QList<WebShape>& shapes);

// These take rooms.
QString svgPathOf(const QPainterPath& path);
QJsonArray webPointOf(QPointF point);
/// The tag that opens a drawing of that area.
QString svgOpening(const QRectF& area);

} // namespace mazewright
