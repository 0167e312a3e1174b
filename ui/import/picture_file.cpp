#include "ui/import/picture_file.h"

#include "core/disk/saving.h"
#include "core/text/text.h"
#include "ui/import/cut_off_files.h"
#include "ui/system/qt_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QLocale>

#include <fstream>

namespace mazewright {
namespace {

class PictureFile {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)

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
            PictureFile::fail(PictureFile::tr("%1 is larger than the limit of %2 MiB")
                                  .arg(pathToQt(path), QString::number(Text::maxBytes >> 20U)));
    }
    if (!in.eof())
        PictureFile::fail(
            PictureFile::tr("cannot read the image %1: %2").arg(pathToQt(path), qt_error_string()));
    return bytes;
}

enum class SvgSize : std::uint8_t { AsItAsks, ForReading };

/// By a whole factor where it grows, so that edges which lie between pixels stay there.
QSize sizeForReading(QSize asked)
{
    constexpr int enough = 2000;
    constexpr int most = 7000;
    const int side = std::max(asked.width(), asked.height());
    const int factor = (enough + side - 1) / side;
    return side > most ? asked.scaled(most, most, Qt::KeepAspectRatio) : asked * factor;
}

QImage decode(const std::filesystem::path& path, SvgSize svgSize)
{
    constexpr qint64 mostPixels = 50'000'000;
    // Qt's own limit is in MiB, and would be met first. A pixel has up to 8 bytes.
    QImageReader::setAllocationLimit(static_cast<int>(8 * mostPixels >> 20) + 1);
    QBuffer file;
    file.setData(bytesOf(path));
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    if (isCutOff(file.data(), reader.format()))
        PictureFile::fail(
            PictureFile::tr("cannot read the image %1: the file is cut off or damaged").arg(pathToQt(path)));
    QSize size = reader.size();
    if (svgSize == SvgSize::ForReading && reader.format() == "svg" && !size.isEmpty()) {
        size = sizeForReading(size);
        reader.setScaledSize(size);
    }
    if (qint64{size.width()} * size.height() > mostPixels) {
        PictureFile::fail(PictureFile::tr("%1 has %2 x %3 pixels; the limit is %4")
                              .arg(pathToQt(path), QString::number(size.width()),
                                   QString::number(size.height()), QLocale().toString(mostPixels)));
    }
    QImage image = reader.read();
    if (image.isNull())
        PictureFile::fail(
            PictureFile::tr("cannot read the image %1: %2").arg(pathToQt(path), reader.errorString()));
    return image;
}

} // namespace

QImage loadImage(const std::filesystem::path& path)
{
    return decode(path, SvgSize::AsItAsks);
}

QImage loadPicture(const std::filesystem::path& path)
{
    return decode(path, SvgSize::ForReading);
}

bool namesImage(const std::filesystem::path& path)
{
    constexpr std::array<std::string_view, 6> extensions{"bmp", "gif", "jpeg", "jpg", "png", "svg"};
    return std::ranges::count(extensions, extensionOf(path)) > 0;
}

std::optional<PictureReading> readPicture(const QImage& image, Progress progress)
{
    const QImage colours = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    Raster<Colour> pixels({colours.height(), colours.width()});
    for (int row = 0; row < colours.height(); ++row) {
        const auto* line = reinterpret_cast<const QRgb*>(colours.constScanLine(row));
        for (int col = 0; col < colours.width(); ++col) {
            const QRgb colour = line[col];
            // What is clear shows white paper.
            const auto onPaper = [colour](int part) {
                return static_cast<std::uint8_t>(part + 255 - qAlpha(colour));
            };
            pixels[{row, col}] = {onPaper(qRed(colour)), onPaper(qGreen(colour)), onPaper(qBlue(colour))};
        }
    }
    return readPixels(pixels, progress);
}

} // namespace mazewright
