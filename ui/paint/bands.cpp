#include "ui/paint/bands.h"

#include "ui/paint/shapes.h"

#include <QThread>

#include <future>

namespace mazewright {

void paintInBands(QPainter& painter, const QRect& target, QImage::Format format, const PaintBand& paint)
{
    if (target.isEmpty())
        return;
    // Fewer are painted in about the time that a thread takes to start.
    constexpr qint64 leastPixels = 25'000;
    const auto count =
        static_cast<int>(std::clamp<qint64>(qint64{target.width()} * target.height() / leastPixels, 1,
                                            std::min(QThread::idealThreadCount(), target.height())));
    const auto cornerOf = [&](int band) {
        return target.topLeft() + QPoint(0, target.height() * band / count);
    };
    const auto imageOf = [&](int band) {
        QImage image(target.width(), cornerOf(band + 1).y() - cornerOf(band).y(), format);
        paint(image, cornerOf(band));
        return image;
    };
    std::vector<std::future<QImage>> images;
    images.reserve(static_cast<std::size_t>(count));
    for (int band = 0; band < count; ++band)
        images.push_back(std::async(band == 0 ? std::launch::deferred : std::launch::async, imageOf, band));

    const PainterScope scope(painter);
    painter.setWorldTransform(painter.deviceTransform().inverted(), true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int band = 0; std::future<QImage> & image : images)
        painter.drawImage(cornerOf(band++), image.get());
}

} // namespace mazewright
