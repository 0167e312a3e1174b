#include "ui/output/render.h"

#include "ui/output/device_saving.h"
#include "ui/output/missing_letters.h"
#include "ui/output/stl_file.h"
#include "ui/output/wall_outlines.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QSvgGenerator>

namespace mazewright {
namespace {

constexpr int usualRoomSize = 24;
constexpr std::int64_t usualPixels = 70'000'000;
constexpr std::int64_t mostPixels = 200'000'000;
constexpr int longestSide = 32'000;
constexpr std::int64_t mostVectorCells = 1'100'000;
constexpr int svgPixelsPerInch = 96;

PageText textOnPage(const Design& design, const RenderOptions& options)
{
    return {options.title.value_or(toQt(titleOf(design))), options.caption, options.stars, options.font};
}

class Renderer {
    Q_DECLARE_TR_FUNCTIONS(Renderer)

public:
    Renderer(const Design& design, const RenderOptions& options, Progress progress)
        : design_(design),
          options_(options),
          progress_(progress),
          artwork_(design, options.look,
                   options.answer == Answer::Hidden ? Artwork::Solving::NotNeeded : Artwork::Solving::Needed,
                   progress)
    {
    }

    [[nodiscard]] Rendered outcome() const
    {
        return options_.answer != Answer::Hidden && !artwork_.hasSolution() ? Rendered::WithoutAnswer
                                                                            : Rendered::AsAsked;
    }

    [[nodiscard]] QString title() const { return textOnPage(design_, options_).title; }

    [[nodiscard]] QImage image() const
    {
        QImage image(pictureSizeFor(design_, options_),
                     artwork_.isOpaque() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            throw std::bad_alloc();
        // Round ends do not fall on whole pixels.
        const bool isSmooth = options_.look.isRounded || options_.outlinesOnly;
        if (isSmooth)
            checkVectorSize(design_);
        if (isSmooth || !artwork_.isOpaque())
            image.fill(artwork_.isOpaque() ? Qt::white : Qt::transparent);
        QPainter painter(&image);
        paint(painter, image.rect(), isSmooth ? Medium::Vector : Medium::Image);
        painter.end();
        if (options_.dotsPerInch) {
            image.setDotsPerMeterX(qRound(*options_.dotsPerInch * 1000 / millimetresPerInch));
            image.setDotsPerMeterY(image.dotsPerMeterX());
        }
        return image;
    }

    void writeSvg(QIODevice& device) const
    {
        checkVectorSize(design_);
        if (options_.outlinesOnly) {
            writeCutterSvg(device, design_, options_.look, options_.cutting,
                           roomWidthInSvg(design_, options_), progress_);
            return;
        }
        QSvgGenerator svg;
        svg.setOutputDevice(&device);
        QSize size = pictureSizeFor(design_, options_);
        svg.setResolution(svgPixelsPerInch);
        if (options_.width) {
            // Qt takes the size in whole units, so a unit is a hundredth of a millimetre.
            constexpr int unitsPerMillimetre = 100;
            size =
                (artwork_.frame().size() * roomWidthInSvg(design_, options_) * unitsPerMillimetre).toSize();
            svg.setResolution(qRound(unitsPerMillimetre * millimetresPerInch));
        }
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(tr("Maze"));
        svg.setDescription(tr("Made with Mazewright"));
        QPainter painter(&svg);
        paint(painter, svg.viewBoxF(), Medium::Vector);
    }

    [[nodiscard]] int pageCount() const
    {
        return options_.answer == Answer::OnSecondPage && artwork_.hasSolution() ? 2 : 1;
    }

    void paintPageNumber(QPainter& painter, const QRectF& area, const QPageLayout& layout, int page) const
    {
        const bool isAnswer = page == 2 || (options_.answer == Answer::Shown && artwork_.hasSolution());
        paintPage(painter, area, layout.paintRect(QPageLayout::Millimeter).size(), artwork_,
                  textOnPage(design_, options_), isAnswer ? PageKind::Answer : PageKind::Puzzle);
    }

    void writePages(QPagedPaintDevice& device) const
    {
        checkVectorSize(design_);
        checkLetters(title());
        checkLetters(options_.caption);
        printPages(device, pageCount(), [&](QPainter& painter, int page) {
            paintPageNumber(painter, QRectF(0, 0, device.width(), device.height()), device.pageLayout(),
                            page);
        });
    }

    [[noreturn]] static void fail(const QString& message) { throw Error(message.toStdString()); }

private:
    void paint(QPainter& painter, const QRectF& target, Medium medium) const
    {
        if (options_.outlinesOnly && options_.cutting.hasPlate)
            paintPlate(painter, target);
        if (options_.outlinesOnly)
            artwork_.paintOutlines(painter, target);
        else
            artwork_.paint(painter, target, medium, options_.answer == Answer::Shown);
    }

    /// As a tint, since its outline lies under those of the walls.
    void paintPlate(QPainter& painter, const QRectF& target) const
    {
        QPainterPath plate;
        for (const QPolygonF& outline :
             plateOutlines(design_, options_.look.wallWeight, options_.look.isRounded, progress_))
            plate.addPolygon(outline);
        const PainterScope scope(painter);
        painter.translate(target.topLeft());
        painter.scale(target.width() / artwork_.frame().width(), target.height() / artwork_.frame().height());
        painter.translate(-artwork_.frame().topLeft());
        painter.fillPath(plate, withAlpha(Qt::blue, 35));
    }

    const Design& design_;
    const RenderOptions& options_;
    Progress progress_;
    Artwork artwork_;
};

void saveSolid(const std::filesystem::path& path, const Design& design, const RenderOptions& options,
               Progress progress)
{
    const Look& look = options.look;
    const SolidSize size = solidSizeOf(design, options.solid, look.wallWeight);
    const std::vector<Facet> facets =
        meshOf(footprintOf(asMaze(design), look.wallWeight, look.isRounded, progress), size, progress);
    saveThroughDevice(path, progress, [&facets](QIODevice& device) { writeStl(device, facets); });
}

} // namespace

QSize pictureSizeFor(const Design& design, const RenderOptions& options)
{
    return (frameOf(design, options.look.markers, options.look.pictures).size() *
            roomSizeFor(design, options))
        .toSize();
}

int roomSizeFor(const Design& design, const RenderOptions& options)
{
    const auto fits = [frame = frameOf(design, options.look.markers, options.look.pictures).size()](
                          int side, std::int64_t pixels) {
        const QSize size = (frame * side).toSize();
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
        Renderer::fail(
            Renderer::tr("SVG, PDF, print and rounded walls take up to %L1 rooms or tiles; use PNG for more")
                .arg(mostVectorCells));
}

QPageLayout pageLayoutFor(const Design& design, const RenderOptions& options)
{
    return options.page.layoutFor(
        frameOf(design, options.look.pictures.hasAny(), options.look.pictures).size());
}

double roomWidthInSvg(const Design& design, const RenderOptions& options)
{
    return options.width ? *options.width / (tilingOf(design).extent().high.x + options.look.wallWeight)
                         : roomSizeFor(design, options) * millimetresPerInch / svgPixelsPerInch;
}

double roomWidthOnPages(const Design& design, const RenderOptions& options, const QPageLayout& page)
{
    return roomWidthOn(page.paintRect(QPageLayout::Millimeter).size(),
                       frameOf(design, options.look.markers, options.look.pictures).size(),
                       textOnPage(design, options),
                       options.answer == Answer::Hidden ? PageKind::Puzzle : PageKind::Answer);
}

Rendered renderPages(QPagedPaintDevice& device, const Design& design, const RenderOptions& options,
                     Progress progress)
{
    const Renderer renderer(design, options, progress);
    renderer.writePages(device);
    return renderer.outcome();
}

QImage previewOfPages(const Design& design, const RenderOptions& options, int height, Progress progress)
{
    const Renderer renderer(design, options, progress);
    const QPageLayout layout = pageLayoutFor(design, options);
    QList<QImage> pages;
    for (int page = 1; page <= renderer.pageCount(); ++page)
        pages << imageOfPage(layout, height, [&](QPainter& painter, const QRectF& area) {
            renderer.paintPageNumber(painter, area, layout, page);
        });

    const QSize sheet = pages.front().size();
    const QPoint step = sheet.width() > sheet.height() ? QPoint(0, height + height / 30)
                                                       : QPoint(sheet.width() + height / 30, 0);
    QImage all(sheet + QSize(step.x(), step.y()) * (renderer.pageCount() - 1),
               QImage::Format_ARGB32_Premultiplied);
    all.fill(Qt::transparent);
    QPainter painter(&all);
    for (int page = 0; page < pages.size(); ++page)
        painter.drawImage(step * page, pages[page]);
    painter.end();
    return all;
}

RenderingKind renderingKindOf(const std::filesystem::path& path)
{
    if (extensionOf(path) == "stl")
        return RenderingKind::Stl;
    if (!namesRendering(path))
        Renderer::fail(Renderer::tr("the name of a picture must end in .png, .svg or .pdf"));
    const std::string type = extensionOf(path);
    return type == "png" ? RenderingKind::Png : type == "svg" ? RenderingKind::Svg : RenderingKind::Pdf;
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
    const RenderingKind kind = renderingKindOf(path);
    if (kind == RenderingKind::Stl) {
        saveSolid(path, design, options, progress);
        return Rendered::AsAsked;
    }
    roomSizeFor(design, options);
    const Renderer renderer(design, options, progress);
    if (kind == RenderingKind::Pdf)
        savePdf(path, pageLayoutFor(design, options), renderer.title(), progress,
                [&](QPagedPaintDevice& pdf) { renderer.writePages(pdf); });
    else if (kind == RenderingKind::Svg)
        saveThroughDevice(path, progress, [&](QIODevice& device) { renderer.writeSvg(device); });
    else
        savePng(path, renderer.image(), progress);
    return renderer.outcome();
}

} // namespace mazewright
