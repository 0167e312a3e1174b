#include "ui/output/cutter_svg.h"

#include "ui/output/line_warnings.h"
#include "ui/output/wall_outlines.h"

#include <QCoreApplication>
#include <QXmlStreamWriter>

#include <cmath>

namespace mazewright {
namespace {

void writeCuts(QXmlStreamWriter& svg, const QList<QPolygonF>& outlines, const QColor& colour,
               const QRectF& frame, double roomWidth)
{
    using namespace Qt::StringLiterals;
    // A thousandth of an inch. Laser drivers cut along a line this thin, and engrave a wider one.
    constexpr double cutWidth = 0.025;
    // Enough for a hundred-thousandth of a room, so that rounding lays no two corners on each other.
    const int decimals = 5 - static_cast<int>(std::floor(std::log10(roomWidth)));
    for (const QPolygonF& outline : outlines) {
        QString steps;
        for (const QPointF corner : outline) {
            const QPointF place = (corner - frame.topLeft()) * roomWidth;
            steps +=
                u"%1%2,%3 "_s.arg(steps.isEmpty() ? u"M" : u"L", QString::number(place.x(), 'f', decimals),
                                  QString::number(place.y(), 'f', decimals));
        }
        // On each path, since not every cutter's program hands them down from a group.
        svg.writeEmptyElement(u"path"_s);
        svg.writeAttribute(u"fill"_s, u"none"_s);
        svg.writeAttribute(u"stroke"_s, colour.name());
        svg.writeAttribute(u"stroke-width"_s, QString::number(cutWidth));
        svg.writeAttribute(u"d"_s, steps + u'Z');
    }
}

} // namespace

void checkKerf(const Design& design, const Look& look, double kerf, double roomWidth)
{
    const double gap = gapBetweenWalls(tilingOf(design), look.wallWeight) * roomWidth;
    if (kerf > 0 && kerf >= gap)
        throw Error(QCoreApplication::translate("Renderer",
                                                "a kerf of %L1 mm does not fit between walls that are "
                                                "%L2 mm apart; use a greater width, or a lower wall weight")
                        .arg(kerf)
                        .arg(gap, 0, 'f', 2)
                        .toStdString());
}

void writeCutterSvg(QIODevice& device, const Design& design, const Look& look, const Cutting& cutting,
                    double roomWidth, Progress progress)
{
    using namespace Qt::StringLiterals;
    checkKerf(design, look, cutting.kerf, roomWidth);
    const bool hasLayers = cutting.hasPlate || cutting.kerf > 0;
    const QString inkscape = u"http://www.inkscape.org/namespaces/inkscape"_s;
    const QRectF frame = frameOf(design, look.markers);
    const QString width = QString::number(frame.width() * roomWidth);
    const QString height = QString::number(frame.height() * roomWidth);

    QXmlStreamWriter svg(&device);
    svg.setAutoFormatting(true);
    svg.writeStartDocument();
    svg.writeStartElement(u"svg"_s);
    svg.writeDefaultNamespace(u"http://www.w3.org/2000/svg"_s);
    if (hasLayers)
        svg.writeNamespace(inkscape, u"inkscape"_s);
    svg.writeAttribute(u"width"_s, u"%1mm"_s.arg(width));
    svg.writeAttribute(u"height"_s, u"%1mm"_s.arg(height));
    svg.writeAttribute(u"viewBox"_s, u"0 0 %1 %2"_s.arg(width, height));
    svg.writeTextElement(u"title"_s, QCoreApplication::translate("Renderer", "Maze"));
    svg.writeTextElement(u"desc"_s, QCoreApplication::translate("Renderer", "Made with Mazewright"));

    const auto writeLayer = [&](const QString& id, const QString& label, const QList<QPolygonF>& outlines,
                                const QColor& colour) {
        svg.writeStartElement(u"g"_s);
        svg.writeAttribute(u"id"_s, id);
        svg.writeAttribute(inkscape, u"groupmode"_s, u"layer"_s);
        svg.writeAttribute(inkscape, u"label"_s, label);
        writeCuts(svg, outlines, colour, frame, roomWidth);
        svg.writeEndElement();
    };
    // Half a kerf on each side of a wall is a wall that is one kerf thicker.
    const double thickness = look.wallWeight + cutting.kerf / roomWidth;
    const QList<QPolygonF> walls = wallOutlines(design, thickness, look.isRounded, progress);
    if (hasLayers)
        writeLayer(u"walls"_s, QCoreApplication::translate("Renderer", "Walls"), walls, look.wall);
    else
        writeCuts(svg, walls, look.wall, frame, roomWidth);
    // Many cutters' programs tell layers apart only by their colour.
    if (cutting.hasPlate)
        writeLayer(u"base-plate"_s, QCoreApplication::translate("Renderer", "Base plate"),
                   plateOutlines(design, thickness, look.isRounded, progress),
                   look.wall == Qt::blue ? Qt::red : Qt::blue);
    svg.writeEndDocument();
}

} // namespace mazewright
