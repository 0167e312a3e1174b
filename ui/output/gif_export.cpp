#include "ui/output/device_saving.h"
#include "ui/output/run_export.h"
#include "ui/paint/idea_painter.h"

#include <QCoreApplication>
#include <QIODevice>

#include <gif_lib.h>

#include <limits>

namespace mazewright {
namespace {

constexpr std::int64_t mostFrames = 400;

/// The theme's colours, and the blends between them that smooth edges and text are made of.
QList<QRgb> paletteFor(const Theme& theme)
{
    QList<QRgb> colours;
    const auto addBlends = [&colours](const QColor& ground, const QColor& ink, int count) {
        for (int share = 0; share <= count; ++share) {
            if (const QRgb colour = mixed(ground, ink, static_cast<double>(share) / count).rgb();
                !colours.contains(colour))
                colours.append(colour);
        }
    };
    const QColor litLine = mixed(theme.floor, theme.current, 80 / 255.0);
    for (const QColor& ground : {theme.floor, theme.unvisited, theme.listed, theme.current, litLine}) {
        addBlends(ground, theme.wall, 8);
        for (const QColor& ink :
             {theme.trail, theme.current, theme.start, theme.goal, theme.portal, theme.problem})
            addBlends(ground, ink, 4);
    }
    addBlends(theme.floor, theme.current, 8);
    for (unsigned set = 1; colours.size() < 256; ++set)
        colours.append(colourOfSet(set, theme).rgb());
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

} // namespace

void saveRunAsGif(const std::filesystem::path& path, DesignView design, const RunExcerpt& run,
                  const GifOptions& options, Progress progress)
{
    Player player(run.recording);
    ExcerptFrames pictures(design, run, options.frames);
    const std::int64_t frames = std::min(pictures.steps(), mostFrames);
    // In hundredths of a second.
    const int delay = options.framesPerSecond
                          ? qRound(100 / *options.framesPerSecond)
                          : static_cast<int>(std::clamp<std::int64_t>(3000 / (frames + 1), 5, 50));
    const int lastDelay = std::max(delay, 250);

    saveThroughDevice(path, progress, [&](QIODevice& device) {
        GifWriter gif(device, pictures.frameOf(player, 0).size(), paletteFor(Theme::print()));
        for (std::int64_t frame = 0; frame <= frames; ++frame) {
            progress.report(frame, frames);
            const std::int64_t step = frames > 0 ? pictures.steps() * frame / frames : 0;
            player.seek(step);
            gif.addFrame(pictures.frameOf(player, step), frame == frames ? lastDelay : delay);
        }
    });
}

} // namespace mazewright
