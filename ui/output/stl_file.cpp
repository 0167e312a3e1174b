#include "ui/output/stl_file.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>

namespace mazewright {
namespace {

/// In doubles, since QVector3D::normal() gives none for a very small facet.
QVector3D normalOf(const Facet& facet)
{
    const QVector3D first = facet[1] - facet[0];
    const QVector3D second = facet[2] - facet[0];
    const auto part = [&](int a, int b) {
        return double{first[a]} * second[b] - double{first[b]} * second[a];
    };
    const double length = std::hypot(part(1, 2), part(2, 0), part(0, 1));
    return {static_cast<float>(part(1, 2) / length), static_cast<float>(part(2, 0) / length),
            static_cast<float>(part(0, 1) / length)};
}

} // namespace

void writeStl(QIODevice& device, const std::vector<Facet>& facets)
{
    // It must not begin with "solid", as the text form does.
    constexpr int headerSize = 80;
    device.write(QByteArray("Made with Mazewright, in millimetres").leftJustified(headerSize, '\0'));
    QDataStream out(&device);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << static_cast<quint32>(facets.size());
    for (const Facet& facet : facets)
        out << normalOf(facet) << facet[0] << facet[1] << facet[2] << quint16{0};
}

} // namespace mazewright
