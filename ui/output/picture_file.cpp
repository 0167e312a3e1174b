#include "ui/output/picture_file.h"

#include "core/format/saving.h"
#include "core/solve/route.h"
#include "core/text/text.h"
#include "ui/output/qt_text.h"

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

/// The ways to tell walls from the rest, each as a grey in which walls are dark.
constexpr std::array<int (*)(QRgb), 4> wallTones{
    // Coloured markers and solutions count as paper.
    [](QRgb colour) {
        const auto [least, most] = std::minmax({qRed(colour), qGreen(colour), qBlue(colour)});
        return std::min(255, most + (most - least) / 2);
    },
    [](QRgb colour) { return std::min({qRed(colour), qGreen(colour), qBlue(colour)}); },
    [](QRgb colour) { return 255 - std::min({qRed(colour), qGreen(colour), qBlue(colour)}); },
    [](QRgb colour) { return 255 - std::max({qRed(colour), qGreen(colour), qBlue(colour)}); },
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

} // namespace

QImage loadImage(const std::filesystem::path& path)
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

bool namesImage(const std::filesystem::path& path)
{
    constexpr std::array<std::string_view, 5> extensions{"bmp", "gif", "jpeg", "jpg", "png"};
    return std::ranges::count(extensions, extensionOf(path)) > 0;
}

std::optional<PictureReading> readPicture(const QImage& image, Progress progress)
{
    const QImage colours = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    std::optional<PictureReading> first;
    for (const auto toneOf : wallTones) {
        std::vector<std::uint8_t> greys;
        const std::span pixels(reinterpret_cast<const QRgb*>(colours.constBits()),
                               static_cast<std::size_t>(colours.sizeInBytes()) / sizeof(QRgb));
        greys.reserve(pixels.size());
        for (const QRgb colour : pixels) {
            const int clear = 255 - qAlpha(colour); // Shows white paper.
            greys.push_back(static_cast<std::uint8_t>(
                toneOf(qRgb(qRed(colour) + clear, qGreen(colour) + clear, qBlue(colour) + clear))));
        }
        std::optional<PictureReading> reading =
            readInk(Ink({colours.height(), colours.width()}, std::move(greys)), progress);
        // Read the wrong way round, corridors may look like the walls of a maze, but of one with many gaps.
        if (reading && mazeIn(reading->design) != nullptr && doorRooms(*mazeIn(reading->design)).size() <= 2)
            return reading;
        if (!first)
            first = std::move(reading);
    }
    return first;
}

} // namespace mazewright
