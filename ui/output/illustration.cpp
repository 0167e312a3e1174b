#include "ui/output/illustration.h"

#include "core/collection/collection.h"
#include "ui/output/paper.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QSvgRenderer>

namespace mazewright {
namespace {

QRectF fittedInto(QSizeF size, const QRectF& area)
{
    QRectF fitted({}, size.scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    return fitted;
}

} // namespace

Illustration::Illustration(QByteArray svg) : content_(std::move(svg))
{
    if (const QSvgRenderer drawing(std::get<QByteArray>(content_));
        !drawing.isValid() || drawing.viewBoxF().isEmpty())
        throw Error(
            QCoreApplication::translate("Illustration", "this is no SVG that can be drawn").toStdString());
}

void Illustration::paint(QPainter& painter, const QRectF& area) const
{
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
    if (const auto* image = std::get_if<QImage>(&content_)) {
        painter.drawImage(fittedInto(image->size(), area), *image);
        return;
    }
    // A renderer belongs to one thread, and pages are painted on any.
    QSvgRenderer drawing(std::get<QByteArray>(content_));
    drawing.render(&painter, fittedInto(drawing.viewBoxF().size(), area));
}

bool Illustration::hasColour() const
{
    QImage sample(64, 64, QImage::Format_RGB32);
    sample.fill(Qt::white);
    QPainter painter(&sample);
    paint(painter, sample.rect());
    painter.end();
    return !sample.allGray();
}

std::optional<int> Illustration::longestSideInPixels() const
{
    const auto* image = std::get_if<QImage>(&content_);
    return image != nullptr ? std::optional(std::max(image->width(), image->height())) : std::nullopt;
}

void paintStars(QPainter& painter, const QRectF& area, int filled)
{
    const double radius = area.height() / 2;
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << QLineF::fromPolar(radius * (corner % 2 == 0 ? 1 : 0.46), 90 + 36 * corner).p2();
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(Qt::black, std::max(safePrintedLine, radius / 9)));
    for (int number = 0; filled > 0 && number < PageArt::mostStars; ++number) {
        painter.setBrush(number < filled ? Qt::black : Qt::white);
        const double fromMiddle = number - (PageArt::mostStars - 1) / 2.0;
        painter.drawPolygon(star.translated(area.center() + QPointF(fromMiddle * 2.3 * radius, 0)));
    }
}

} // namespace mazewright
