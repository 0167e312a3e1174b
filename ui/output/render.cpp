#include "ui/output/render.h"

#include "core/solve/solver.h"
#include "ui/output/qt_text.h"
#include "ui/output/saving.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageWriter>
#include <QLocale>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace mazewright {
namespace {

constexpr int usualRoomSize = 24;
constexpr std::int64_t usualPixels = 70'000'000;
constexpr std::int64_t mostPixels = 200'000'000;
constexpr int longestSide = 32'000;
constexpr std::int64_t mostVectorCells = 1'100'000;

class Renderer {
    Q_DECLARE_TR_FUNCTIONS(Renderer)

public:
    Renderer(const Design& design, const RenderOptions& options, Progress progress)
        : design_(design), options_(options), progress_(progress)
    {
        if (options.answer != Answer::Hidden)
            solution_ = solve(Network(design, progress), routeOf(design), *solvers().front(), progress).path;
    }

    /// The board with a margin of half a cell.
    [[nodiscard]] QRectF frame() const
    {
        return areaOf(boardOf(design_).bounds()).adjusted(-0.5, -0.5, 0.5, 0.5);
    }

    [[nodiscard]] QSize pixelSize() const
    {
        return (frame().size() * roomSizeFor(boardOf(design_).size(), options_)).toSize();
    }

    void paint(QPainter& painter, const QRectF& target, Medium medium, bool withAnswer) const
    {
        Picture picture(design_, Theme::print());
        picture.theme.wall = options_.wall;
        picture.theme.floor = picture.theme.solid = picture.theme.backdrop = options_.floor;
        picture.theme.solution = options_.solution;
        picture.medium = medium;
        picture.wallWeight = options_.wallWeight;
        if (withAnswer)
            picture.path = solution_;

        const PainterScope scope(painter);
        const double scale = std::min(target.width() / frame().width(), target.height() / frame().height());
        painter.translate(target.center());
        painter.scale(scale, scale);
        painter.translate(-frame().center());
        // White paper needs no paint, and a cutter would take the rectangle for a cut.
        if (medium != Medium::Vector || options_.floor != Qt::white)
            painter.fillRect(frame(), options_.floor);
        // An image is painted in bands, to report progress and keep memory small.
        const int bandRows = medium == Medium::Vector ? Level::maxSide + 2 : 128;
        const int rows = picture.board().numRows();
        for (int top = -1; top <= rows; top += bandRows) {
            progress_.report(top, rows);
            const PainterScope band(painter);
            const QRectF exposed(-1, top, frame().width() + 1, bandRows);
            if (medium != Medium::Vector)
                painter.setClipRect(exposed);
            paintBoard(painter, picture, exposed);
        }
        if (options_.markers)
            paintMarkers(painter, picture, frame());
    }

    [[nodiscard]] bool lacksAnswer() const { return options_.answer != Answer::Hidden && solution_.empty(); }

    [[nodiscard]] QImage image() const
    {
        QImage image(pixelSize(), QImage::Format_RGB32);
        if (image.isNull())
            throw std::bad_alloc();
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

    void writePdf(QIODevice& device) const
    {
        QPdfWriter pdf(&device);
        pdf.setCreator(QStringLiteral("Mazewright"));
        const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
        pdf.setPageLayout(
            {QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4),
             frame().width() > frame().height() ? QPageLayout::Landscape : QPageLayout::Portrait,
             {15, 15, 15, 15},
             QPageLayout::Millimeter});
        writePages(pdf);
    }

    void writePages(QPagedPaintDevice& device) const
    {
        checkVectorSize(design_);
        QPainter painter;
        if (!painter.begin(&device))
            fail(tr("the printer did not accept the job"));
        const QRectF page(0, 0, device.width(), device.height());
        paint(painter, page, Medium::Vector, options_.answer == Answer::Shown);
        if (options_.answer == Answer::OnSecondPage && !solution_.empty()) {
            device.newPage();
            paint(painter, page, Medium::Vector, true);
        }
    }

    [[noreturn]] static void fail(const QString& message) { throw Error(message.toStdString()); }

private:
    const Design& design_;
    const RenderOptions& options_;
    Progress progress_;
    std::vector<Cell> solution_;
};

} // namespace

int roomSizeFor(Size size, const RenderOptions& options)
{
    const auto fits = [size](std::int64_t side, std::int64_t pixels) {
        return side * (std::max(size.rows, size.cols) + 1) <= longestSide &&
               (size.rows + 1) * side * (size.cols + 1) * side <= pixels;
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
    if (boardOf(design).size().area() > mostVectorCells)
        Renderer::fail(Renderer::tr("SVG, PDF and print take up to %L1 rooms or tiles; use PNG for more")
                           .arg(mostVectorCells));
}

void renderPages(QPagedPaintDevice& device, const Design& design, const RenderOptions& options,
                 Progress progress)
{
    Renderer(design, options, progress).writePages(device);
}

Rendered renderFile(const QString& path, const Design& design, const RenderOptions& options,
                    Progress progress)
{
    const QString type = QFileInfo(path).suffix().toLower();
    if (type != u"png" && type != u"svg" && type != u"pdf")
        Renderer::fail(Renderer::tr("the name of a picture must end in .png, .svg or .pdf"));
    roomSizeFor(boardOf(design).size(), options);
    const Renderer renderer(design, options, progress);
    saveThroughDevice(path, [&](QIODevice& device) {
        if (type == u"svg")
            renderer.writeSvg(device);
        else if (type == u"pdf")
            renderer.writePdf(device);
        else if (!QImageWriter(&device, "png").write(renderer.image()))
            Renderer::fail(Renderer::tr("cannot write %1: %2").arg(path, device.errorString()));
        progress.checkCancelled();
    });
    return renderer.lacksAnswer() ? Rendered::WithoutAnswer : Rendered::AsAsked;
}

} // namespace mazewright
