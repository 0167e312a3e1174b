#include "ui/output/mask.h"

#include "core/edit/shape.h"
#include "core/model/storage.h"
#include "core/text/text.h"
#include "ui/output/qt_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFontMetrics>
#include <QImageReader>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <fstream>
#include <utility>

namespace mazewright {

namespace {

class Mask {
    Q_DECLARE_TR_FUNCTIONS(Mask)

public:
    [[noreturn]] static void fail(const QString& message) { throw Error(message.toStdString()); }
};

/// Read here, since Qt cannot open a file whose name is not UTF-8.
QByteArray bytesOf(const std::filesystem::path& path)
{
    std::ifstream in(path, std::ios::binary);
    QByteArray bytes;
    for (std::array<char, 1U << 16U> chunk{}; in.read(chunk.data(), chunk.size()) || in.gcount() > 0;) {
        bytes.append(chunk.data(), in.gcount());
        if (std::cmp_greater(bytes.size(), Text::maxBytes))
            Mask::fail(Mask::tr("%1 is larger than the limit of %2 MiB")
                           .arg(pathToQt(path), QString::number(Text::maxBytes >> 20U)));
    }
    if (!in.eof())
        Mask::fail(Mask::tr("cannot read the image %1: %2").arg(pathToQt(path), qt_error_string()));
    return bytes;
}

} // namespace

QImage loadMask(const std::filesystem::path& path)
{
    constexpr qint64 mostPixels = 50'000'000;
    // Qt's own limit is in MiB, and would be met first. A pixel has up to 8 bytes.
    QImageReader::setAllocationLimit(static_cast<int>(8 * mostPixels >> 20) + 1);
    QBuffer file;
    file.setData(bytesOf(path));
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > mostPixels) {
        Mask::fail(Mask::tr("%1 has %2 x %3 pixels; the limit for a shape is %4")
                       .arg(pathToQt(path), QString::number(size.width()), QString::number(size.height()),
                            QLocale().toString(mostPixels)));
    }
    QImage image = reader.read();
    if (image.isNull())
        Mask::fail(Mask::tr("cannot read the image %1: %2").arg(pathToQt(path), reader.errorString()));
    return image;
}

QImage textMask(const QString& text, const QFont& font, bool joined)
{
    // Qt paints no further than 32,767 pixels, which is about 250 letters.
    constexpr int widest = 32'767;
    constexpr int height = 160;
    constexpr double fattening = height / 32.0;
    QFont large = font;
    large.setPixelSize(height);
    large.setBold(true);
    large.setLetterSpacing(QFont::AbsoluteSpacing, fattening);
    if (QFontMetrics(large).horizontalAdvance(text.simplified().left(widest)) > widest)
        Mask::fail(Mask::tr("the text is too long for a shape; the limit is about 250 letters"));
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

int rowsForHeight(const QImage& mask, const TilingKind& kind, int height)
{
    // Where there are no columns the image lies in a circle, whose radius is the rows.
    const double diagonal = std::hypot(mask.width(), mask.height()) / std::max(mask.height(), 1);
    return kind.colsPerRow ? height : std::max(kind.minSide, qCeil(std::min(height * diagonal / 2, 1e9)));
}

Size maskSize(const QImage& mask, const TilingKind& kind, std::optional<int> rows, std::optional<int> cols)
{
    const double colsPerRow = kind.colsPerRow.value_or(1);
    const auto scaled = [](double side, int wanted, double actual) {
        return static_cast<int>(std::clamp(std::round(side * wanted / actual), 1.0, 1e9));
    };
    if (!rows && !cols)
        rows = rowsForHeight(mask, kind, mask.height());
    return {rows.value_or(scaled(mask.height(), cols.value_or(1), mask.width() * colsPerRow)),
            cols.value_or(scaled(mask.width() * colsPerRow, rows.value_or(1), mask.height()))};
}

Design mazeFromMask(const QImage& mask, const TilingKind& kind, Size size)
{
    Design design = blankMaze(kind, size);
    const Tiling& tiling = tilingOf(design);
    const Box place = tiling.placeOfPicture(1.0 * std::max(mask.width(), 1) / std::max(mask.height(), 1));
    const Point span = place.high - place.low;

    // About a pixel for each room, which so takes the average of what it covers.
    QImage flat(qCeil(span.x), qCeil(span.y), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QImage fitted = mask.scaled(flat.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(1);
    QPainter(&flat).drawImage(0, 0, fitted);

    constexpr int midGrey = 128;
    giveShape(design, [&](Cell room) {
        const Point at = tiling.centreOf(room) - place.low;
        const QPoint pixel(qFloor(at.x * flat.width() / span.x), qFloor(at.y * flat.height() / span.y));
        return flat.valid(pixel) && qGray(flat.pixel(pixel)) < midGrey;
    });
    return design;
}

} // namespace mazewright
