#include "ui/output/cutter_svg.h"

#include "ui/output/wall_outlines.h"

#include <QCoreApplication>
#include <QXmlStreamWriter>

#include <cmath>

namespace mazewright {

void writeCutterSvg(QIODevice& device, const Design& design, const Look& look, double roomWidth,
                    Progress progress)
{
    using namespace Qt::StringLiterals;
    // A thousandth of an inch. Laser drivers cut along a line this thin, and engrave a wider one.
    constexpr double cutWidth = 0.025;
    // Enough for a hundred-thousandth of a room, so that rounding lays no two corners on each other.
    const int decimals = 5 - static_cast<int>(std::floor(std::log10(roomWidth)));
    const QRectF frame = frameOf(design, look.markers);
    const QString width = QString::number(frame.width() * roomWidth);
    const QString height = QString::number(frame.height() * roomWidth);

    QXmlStreamWriter svg(&device);
    svg.setAutoFormatting(true);
    svg.writeStartDocument();
    svg.writeStartElement(u"svg"_s);
    svg.writeDefaultNamespace(u"http://www.w3.org/2000/svg"_s);
    svg.writeAttribute(u"width"_s, u"%1mm"_s.arg(width));
    svg.writeAttribute(u"height"_s, u"%1mm"_s.arg(height));
    svg.writeAttribute(u"viewBox"_s, u"0 0 %1 %2"_s.arg(width, height));
    svg.writeTextElement(u"title"_s, QCoreApplication::translate("Renderer", "Maze"));
    svg.writeTextElement(u"desc"_s, QCoreApplication::translate("Renderer", "Made with Mazewright"));
    for (const QPolygonF& outline : wallOutlines(design, look.wallWeight, look.isRounded, progress)) {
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
        svg.writeAttribute(u"stroke"_s, look.wall.name());
        svg.writeAttribute(u"stroke-width"_s, QString::number(cutWidth));
        svg.writeAttribute(u"d"_s, steps + u'Z');
    }
    svg.writeEndDocument();
}

} // namespace mazewright
