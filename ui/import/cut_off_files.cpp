#include "ui/import/cut_off_files.h"

#include <QXmlStreamReader>

namespace mazewright {
namespace {

/// 0 past the end.
qsizetype byteAt(const QByteArray& bytes, qsizetype place)
{
    return place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0;
}

/// Only the first frame is read, so only that has to be whole.
bool isCutOffGif(const QByteArray& bytes)
{
    const auto paletteAfter = [&bytes](qsizetype flags) {
        return (byteAt(bytes, flags) & 0x80) != 0 ? qsizetype{6} << (byteAt(bytes, flags) & 7) : 0;
    };
    const auto pastBlocks = [&bytes](qsizetype place) {
        while (byteAt(bytes, place) != 0)
            place += byteAt(bytes, place) + 1;
        return place + 1;
    };
    constexpr qsizetype fileHeader = 13;
    constexpr qsizetype frameHeader = 10;
    qsizetype place = fileHeader + paletteAfter(fileHeader - 3);
    while (byteAt(bytes, place) == '!') // An extension.
        place = pastBlocks(place + 2);
    return pastBlocks(place + frameHeader + paletteAfter(place + frameHeader - 1) + 1) > bytes.size();
}

/// The segments before the first scan are skipped, since a thumbnail in them has an end of its own.
bool isCutOffJpeg(const QByteArray& bytes)
{
    constexpr int marker = 0xFF;
    constexpr int startOfScan = 0xDA;
    qsizetype place = 2;
    while (byteAt(bytes, place) == marker && byteAt(bytes, place + 1) != startOfScan) {
        const bool isPadding = byteAt(bytes, place + 1) == marker;
        place += isPadding ? 1 : 2 + 256 * byteAt(bytes, place + 2) + byteAt(bytes, place + 3);
    }
    return bytes.indexOf("\xFF\xD9", place) < 0;
}

bool isCutOffBmp(const QByteArray& bytes)
{
    qsizetype declared = 0;
    for (const qsizetype place : {5, 4, 3, 2})
        declared = 256 * declared + byteAt(bytes, place);
    return declared > bytes.size();
}

bool isCutOffXml(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    xml.readNextStartElement();
    xml.skipCurrentElement();
    return xml.hasError();
}

} // namespace

bool isCutOff(const QByteArray& bytes, const QByteArray& format)
{
    // Qt refuses a cut PNG by itself.
    return (format == "gif" && isCutOffGif(bytes)) || (format == "jpeg" && isCutOffJpeg(bytes)) ||
           (format == "bmp" && isCutOffBmp(bytes)) || (format == "svg" && isCutOffXml(bytes));
}

} // namespace mazewright
