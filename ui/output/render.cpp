#include "ui/output/render.h"

#include "core/solve/solver.h"
#include "ui/output/device_saving.h"
#include "ui/output/qt_text.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QImageWriter>
#include <QLocale>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QtMath>

namespace mazewright {
namespace {

constexpr int usualRoomSize = 24;
constexpr std::int64_t usualPixels = 70'000'000;
constexpr std::int64_t mostPixels = 200'000'000;
constexpr int longestSide = 32'000;
constexpr std::int64_t mostVectorCells = 1'100'000;

/// The board with a margin of half a room.
QRectF frameOf(const Tiling& tiling)
{
    return toQt(tiling.extent().grown(0.5));
}

class Renderer {
    Q_DECLARE_TR_FUNCTIONS(Renderer)

public:
    Renderer(const Design& design, const RenderOptions& options, Progress progress)
        : design_(design), options_(options), progress_(progress)
    {
        if (options.answer != Answer::Hidden)
            solution_ = solve(Network(design, progress), routeOf(design), *solvers().front(), progress).path;
    }

    [[nodiscard]] QRectF frame() const { return frameOf(tilingOf(design_)); }

    [[nodiscard]] QSize pixelSize() const
    {
        return pictureSizeFor(tilingOf(design_), roomSizeFor(tilingOf(design_), options_));
    }

    void paint(QPainter& painter, const QRectF& target, Medium medium, bool withAnswer) const
    {
        Picture picture(design_, Theme::print());
        picture.theme.wall = options_.wall;
        // A floor that shows through is painted once, under everything. Faint walls then fade into nothing.
        picture.theme.floor = picture.theme.solid = picture.theme.backdrop =
            isFloorOpaque() ? options_.floor : withAlpha(options_.wall, 0);
        picture.theme.solution = options_.solution;
        picture.medium = medium;
        picture.wallWeight = options_.wallWeight;
        picture.showsItems = options_.markers;
        if (withAnswer)
            picture.path = solution_;

        const PainterScope scope(painter);
        const double scale = std::min(target.width() / frame().width(), target.height() / frame().height());
        painter.translate(target.center());
        painter.scale(scale, scale);
        painter.translate(-frame().center());
        // White paper needs no paint, and a cutter would take the rectangle for a cut.
        if (options_.floor.alpha() > 0 && (medium != Medium::Vector || options_.floor != Qt::white))
            painter.fillRect(frame(), options_.floor);
        // An image is painted in bands, to report progress and keep memory small.
        const int bandRows = medium == Medium::Vector ? Level::maxSide + 2 : 128;
        const int rows = qCeil(picture.tiling().extent().high.y);
        for (int top = -1; top <= rows; top += bandRows) {
            progress_.report(top, rows);
            const PainterScope band(painter);
            const QRectF exposed(-1, top, frame().width() + 1, bandRows);
            if (medium != Medium::Vector)
                painter.setClipRect(exposed);
            paintBoard(painter, picture, exposed);
        }
        if (options_.markers)
            paintMarkers(painter, picture, frame(), progress_);
    }

    [[nodiscard]] Rendered outcome() const
    {
        return options_.answer != Answer::Hidden && solution_.empty() ? Rendered::WithoutAnswer
                                                                      : Rendered::AsAsked;
    }

    [[nodiscard]] QImage image() const
    {
        QImage image(pixelSize(),
                     isFloorOpaque() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            throw std::bad_alloc();
        if (!isFloorOpaque())
            image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(painter, image.rect(), Medium::Image, options_.answer == Answer::Shown);
        painter.end();
        return image;
    }

    void writeSvg(QIODevice& device) const
    {
        checkVectorSize(design_);
        QSvgGenerator svg;
        svg.setOutputDevice(&device);
        svg.setResolution(96);
        svg.setSize(pixelSize());
        svg.setViewBox(QRect({}, pixelSize()));
        svg.setTitle(tr("Maze"));
        svg.setDescription(tr("Made with Mazewright"));
        QPainter painter(&svg);
        paint(painter, svg.viewBoxF(), Medium::Vector, options_.answer == Answer::Shown);
    }

    void writePages(QPagedPaintDevice& device) const
    {
        checkVectorSize(design_);
        const QPageRanges range = device.pageRanges();
        const auto isWanted = [&range](int page) { return range.isEmpty() || range.contains(page); };
        const bool hasAnswerPage =
            options_.answer == Answer::OnSecondPage && !solution_.empty() && isWanted(2);
        if (!isWanted(1) && !hasAnswerPage)
            fail(tr("there is no page in the range %1").arg(range.toString()));
        QPainter painter;
        if (!painter.begin(&device))
            fail(tr("the printer did not accept the job"));
        const QRectF page(0, 0, device.width(), device.height());
        if (isWanted(1))
            paint(painter, page, Medium::Vector, options_.answer == Answer::Shown);
        if (isWanted(1) && hasAnswerPage)
            device.newPage();
        if (hasAnswerPage)
            paint(painter, page, Medium::Vector, true);
    }

    [[noreturn]] static void fail(const QString& message) { throw Error(message.toStdString()); }

private:
    [[nodiscard]] bool isFloorOpaque() const { return options_.floor.alpha() == 255; }

    const Design& design_;
    const RenderOptions& options_;
    Progress progress_;
    std::vector<Cell> solution_;
};

} // namespace

QSize pictureSizeFor(const Tiling& tiling, int roomSize)
{
    return (frameOf(tiling).size() * roomSize).toSize();
}

int roomSizeFor(const Tiling& tiling, const RenderOptions& options)
{
    const auto fits = [&tiling](int side, std::int64_t pixels) {
        const QSize size = pictureSizeFor(tiling, side);
        return std::max(size.width(), size.height()) <= longestSide &&
               std::int64_t{size.width()} * size.height() <= pixels;
    };
    int side = options.roomSize.value_or(usualRoomSize);
    while (!options.roomSize && side > 1 && !fits(side, usualPixels))
        --side;
    if (side < 1 || !fits(side, mostPixels)) {
        Renderer::fail(
            Renderer::tr("a picture can have %L1 pixels a side and %L2 in all; choose a smaller room size")
                .arg(longestSide)
                .arg(mostPixels));
    }
    return side;
}

QImage renderImage(const Design& design, const RenderOptions& options, Progress progress)
{
    return Renderer(design, options, progress).image();
}

void checkVectorSize(const Design& design)
{
    if (tilingOf(design).roomCount() > mostVectorCells)
        Renderer::fail(Renderer::tr("SVG, PDF and print take up to %L1 rooms or tiles; use PNG for more")
                           .arg(mostVectorCells));
}

Rendered renderPages(QPagedPaintDevice& device, const Design& design, const RenderOptions& options,
                     Progress progress)
{
    const Renderer renderer(design, options, progress);
    renderer.writePages(device);
    return renderer.outcome();
}

QPageLayout usualPage(QPageLayout::Orientation orientation)
{
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    return {QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4),
            orientation,
            {15, 15, 15, 15},
            QPageLayout::Millimeter};
}

void savePdf(const std::filesystem::path& path, const QPageLayout& page, Progress progress,
             const std::function<void(QPagedPaintDevice&)>& print)
{
    saveThroughDevice(path, progress, [&](QIODevice& device) {
        QPdfWriter pdf(&device);
        pdf.setCreator(QStringLiteral("Mazewright"));
        pdf.setPageLayout(page);
        print(pdf);
    });
}

bool namesRendering(const std::filesystem::path& path)
{
    const std::string type = extensionOf(path);
    return type == "png" || type == "svg" || type == "pdf";
}

bool namesPicture(const std::filesystem::path& path)
{
    constexpr std::array<std::string_view, 7> others{"bmp", "gif", "jpeg", "jpg", "tif", "tiff", "webp"};
    return namesRendering(path) || std::ranges::find(others, extensionOf(path)) != others.end();
}

Rendered renderFile(const std::filesystem::path& path, const Design& design, const RenderOptions& options,
                    Progress progress)
{
    if (!namesRendering(path))
        Renderer::fail(Renderer::tr("the name of a picture must end in .png, .svg or .pdf"));
    roomSizeFor(tilingOf(design), options);
    const Renderer renderer(design, options, progress);
    if (extensionOf(path) == "pdf") {
        const bool isWide = renderer.frame().width() > renderer.frame().height();
        savePdf(path, usualPage(isWide ? QPageLayout::Landscape : QPageLayout::Portrait), progress,
                [&](QPagedPaintDevice& pdf) { renderer.writePages(pdf); });
        return renderer.outcome();
    }
    saveThroughDevice(path, progress, [&, type = extensionOf(path)](QIODevice& device) {
        if (type == "svg")
            renderer.writeSvg(device);
        else if (QImageWriter png(&device, "png"); !png.write(renderer.image()))
            Renderer::fail(Renderer::tr("cannot write %1: %2").arg(pathToQt(path), png.errorString()));
    });
    return renderer.outcome();
}

} // namespace mazewright
