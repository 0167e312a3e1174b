#include "ui/output/mask.h"

#include "core/edit/shape.h"
#include "core/model/storage.h"

#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

namespace mazewright {

QImage loadMask(const QString& path)
{
    constexpr qint64 mostPixels = 50'000'000;
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > mostPixels) {
        throw Error(QCoreApplication::translate("mask", "%1 has %2 x %3 pixels; the limit for a shape is %L4")
                        .arg(path, QString::number(size.width()), QString::number(size.height()))
                        .arg(mostPixels)
                        .toStdString());
    }
    QImage image = reader.read();
    if (image.isNull())
        throw Error(QCoreApplication::translate("mask", "cannot read the image %1: %2")
                        .arg(path, reader.errorString())
                        .toStdString());
    return image;
}

QImage textMask(const QString& text, const QFont& font, bool joined)
{
    constexpr int height = 160;
    constexpr double fattening = height / 32.0;
    QFont large = font;
    large.setPixelSize(height);
    large.setBold(true);
    large.setLetterSpacing(QFont::AbsoluteSpacing, fattening);
    QPainterPath letters;
    letters.addText(0, 0, large, text.simplified());
    QPainterPath bar;
    if (joined && !letters.isEmpty())
        bar.addRect(letters.boundingRect().left(), 0, letters.boundingRect().width(), 2 * fattening);

    const QRect bounds = letters.boundingRect()
                             .united(bar.boundingRect())
                             .adjusted(-fattening / 2, -fattening / 2, fattening / 2, fattening / 2)
                             .toAlignedRect();
    QImage image(bounds.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    painter.setPen(QPen(Qt::black, fattening, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::black);
    painter.drawPath(letters);
    painter.drawPath(bar);
    painter.end();
    return image;
}

Size maskSize(const QImage& mask, std::optional<int> rows, std::optional<int> cols)
{
    const auto scaled = [](int side, int wanted, int actual) {
        return static_cast<int>(std::clamp(std::round(1.0 * side * wanted / actual), 1.0, 1e9));
    };
    if (!rows && !cols)
        return {mask.height(), mask.width()};
    return {rows.value_or(scaled(mask.height(), cols.value_or(1), mask.width())),
            cols.value_or(scaled(mask.width(), rows.value_or(1), mask.height()))};
}

Maze mazeFromMask(const QImage& mask, Size size)
{
    checkedSize(size, Maze::maxSide, "rooms");
    QImage flat(size.cols, size.rows, QImage::Format_RGB32);
    flat.fill(Qt::white);
    QImage fitted = mask.scaled(flat.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(1);
    QPainter(&flat).drawImage(0, 0, fitted);
    constexpr int midGrey = 128;
    return shapedMaze(size, [&flat](Cell cell) { return qGray(flat.pixel(cell.col, cell.row)) < midGrey; });
}

} // namespace mazewright
