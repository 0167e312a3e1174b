#include "ui/output/device_saving.h"
#include "ui/output/qt_text.h"
#include "ui/output/run_export.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/run_painter.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QIODevice>

#include <gif_lib.h>

#include <limits>

namespace mazewright {
namespace {

constexpr int pictureSide = 480;
constexpr int captionHeight = 52;
constexpr std::int64_t mostFrames = 400;

/// The theme's colours, and the blends between them that smooth edges and text are made of.
QList<QRgb> paletteFor(const Theme& theme)
{
    QList<QRgb> colours;
    for (const QColor& ground : {theme.floor, theme.unvisited, theme.listed, theme.current}) {
        colours.append(ground.rgb());
        for (const QColor& ink :
             {theme.wall, theme.trail, theme.current, theme.start, theme.goal, theme.portal, theme.lock}) {
            for (int share = 1; share <= 8; ++share)
                colours.append(mixed(ground, ink, share / 8.0).rgb());
        }
    }
    colours.resize(256, theme.floor.rgb());
    return colours;
}

/// Writes only the part of each frame that differs from the one before.
class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size, QList<QRgb> palette) : palette_(std::move(palette))
    {
        const auto write = [](GifFileType* gif, const GifByteType* data, int length) {
            return static_cast<int>(
                static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(data), length));
        };
        gif_.reset(EGifOpen(&device, write, nullptr));
        if (!gif_)
            throw std::bad_alloc();
        std::vector<GifColorType> colours;
        for (const QRgb colour : std::as_const(palette_))
            colours.push_back({static_cast<GifByteType>(qRed(colour)),
                               static_cast<GifByteType>(qGreen(colour)),
                               static_cast<GifByteType>(qBlue(colour))});
        const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, &map));

        const std::string_view application = "NETSCAPE2.0";
        const std::array<GifByteType, 3> loopForEver{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), static_cast<int>(application.size()), application.data()));
        check(EGifPutExtensionBlock(gif_.get(), loopForEver.size(), loopForEver.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void addFrame(const QImage& frame, int centiseconds)
    {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

        const QRect area = previous_.isNull() ? frame.rect() : changedArea(frame);
        check(EGifPutImageDesc(gif_.get(), area.x(), area.y(), area.width(), area.height(), false, nullptr));
        QImage indexed = frame.copy(area).convertToFormat(QImage::Format_Indexed8, palette_);
        for (int y = 0; y < area.height(); ++y)
            check(EGifPutLine(gif_.get(), indexed.scanLine(y), area.width()));
        previous_ = frame;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    [[nodiscard]] QRect changedArea(const QImage& frame) const
    {
        QRect area;
        for (int y = 0; y < frame.height(); ++y) {
            const std::span now(frame.constScanLine(y), static_cast<std::size_t>(frame.bytesPerLine()));
            const std::span before(previous_.constScanLine(y), now.size());
            const auto left = std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin();
            const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
            if (left < right)
                area |= QRect(QPoint(static_cast<int>(left / 4), y),
                              QPoint(static_cast<int>((right - 1) / 4), y));
        }
        return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
    }

    static void check(int result)
    {
        if (result == GIF_ERROR)
            throw Error(QCoreApplication::translate("gif", "cannot write the GIF").toStdString());
    }

    QList<QRgb> palette_;
    std::unique_ptr<GifFileType, Close> gif_;
    QImage previous_;
};

QImage frameOf(const Design& design, const Player& player, QSize size, double scale, Progress progress)
{
    Picture picture(design, Theme::print());
    picture.medium = Medium::Image;
    showRun(picture, player);
    QImage frame(size, QImage::Format_RGB32);
    frame.fill(picture.theme.floor);
    QPainter painter(&frame);

    QFont font;
    font.setPixelSize(14);
    painter.setFont(font);
    painter.setPen(picture.theme.wall);
    const QString counters = QCoreApplication::translate("gif", "Step %L1 of %L2, depth %L3")
                                 .arg(player.step())
                                 .arg(player.recording().steps)
                                 .arg(player.depth());
    painter.drawText(QRect(0, size.height() - captionHeight, size.width(), captionHeight),
                     Qt::AlignHCenter | Qt::TextWordWrap, counters + u'\n' + toQt(player.sentence()));

    const QRectF board = toQt(picture.tiling().extent());
    painter.translate(QPoint(size.width() / 2, (size.height() - captionHeight) / 2));
    painter.scale(scale, scale);
    painter.translate(-board.center());
    paintBoard(painter, picture, board.adjusted(-1, -1, 1, 1));
    if (!player.state().carved)
        paintMarkers(painter, picture, board, progress);
    paintRun(painter, player, RunSets(player), picture.theme, board,
             centreOf(player.current(), player.tiling()));
    painter.end();
    return frame;
}

} // namespace

void saveRunAsGif(const std::filesystem::path& path, const Design& design,
                  const std::shared_ptr<const Recording>& recording, Progress progress)
{
    constexpr int margin = 32;
    const auto [width, height] = tilingOf(design).extent().high;
    const double fitting = static_cast<double>(pictureSide - margin) / std::max(width, height);
    const double scale = fitting >= 2 ? std::min(std::floor(fitting), 64.0) : fitting;
    const QSize size(pictureSide, qRound(height * scale) + margin + captionHeight);
    const std::int64_t frames = std::min(recording->steps, mostFrames);
    // A short run is slow enough to read; none takes much over half a minute.
    const auto delay = static_cast<int>(std::clamp<std::int64_t>(3000 / (frames + 1), 5, 50));
    constexpr int lastDelay = 250;

    saveThroughDevice(path, progress, [&](QIODevice& device) {
        GifWriter gif(device, size, paletteFor(Theme::print()));
        Player player(recording);
        for (std::int64_t frame = 0; frame <= frames; ++frame) {
            progress.report(frame, frames);
            player.seek(frames > 0 ? recording->steps * frame / frames : 0);
            gif.addFrame(frameOf(design, player, size, scale, progress), frame == frames ? lastDelay : delay);
        }
    });
}

} // namespace mazewright
