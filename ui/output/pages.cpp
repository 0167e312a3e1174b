#include "ui/output/pages.h"

#include "ui/output/device_saving.h"
#include "ui/output/text_block.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QPdfWriter>

namespace mazewright {
namespace {

struct Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    [[noreturn]] static void fail(const QString& message) { throw Error(message.toStdString()); }
};

/// Where the text, the maze and the stars lie on a page, in millimetres.
struct PagePlan {
    TextBlock title;
    TextBlock caption;
    double top = 0;
    QRectF maze;
    QRectF stars;
};

PagePlan planPage(QSizeF paper, QSizeF frame, const PageText& text, PageKind kind)
{
    const QString title = kind == PageKind::Puzzle ? text.title
                          : text.title.isEmpty()   ? Pages::tr("Answer")
                                                   : Pages::tr("Answer: %1").arg(text.title);
    // On a long strip of paper, lines of that height would leave the maze no room.
    const double line = std::min(std::max(paper.width(), paper.height()) / 22, paper.height() / 8);
    const TextStyle style{text.font};
    const TextBlock heading(title, style.bold(), line, {paper.width(), 2.4 * line});
    const TextBlock caption(kind == PageKind::Puzzle ? text.caption : QString(), style, 0.7 * line,
                            {paper.width(), 1.4 * line});
    const double textHeight = heading.height() + caption.height();
    const double headroom = textHeight > 0 ? textHeight + 0.4 * line : 0;
    const double starHeight = text.stars > 0 && kind == PageKind::Puzzle ? 0.6 * line : 0;
    // The heading stays with a maze that does not fill the page.
    const double spare = paper.height() - headroom - 1.5 * starHeight;
    const QSizeF maze = frame.scaled(paper.width(), spare, Qt::KeepAspectRatio);
    const double top = (spare - maze.height()) / 2;
    return {heading,
            caption,
            top,
            {QPointF((paper.width() - maze.width()) / 2, top + headroom), maze},
            {0, top + headroom + maze.height() + starHeight / 2, paper.width(), starHeight}};
}

} // namespace

QPageLayout PageSetup::layoutFor(QSizeF shape) const
{
    const QSizeF size = paper.size(QPageSize::Millimeter);
    if (3 * margin > std::min(size.width(), size.height()))
        Pages::fail(Pages::tr("margins of %1 mm leave too little of this paper").arg(margin));
    const bool turns = (shape.width() > shape.height()) != (size.width() > size.height());
    return {paper,
            orientation.value_or(turns ? QPageLayout::Landscape : QPageLayout::Portrait),
            {margin, margin, margin, margin},
            QPageLayout::Millimeter};
}

double roomWidthOn(QSizeF paper, QSizeF frame, const PageText& text, PageKind kind)
{
    return planPage(paper, frame, text, kind).maze.width() / frame.width();
}

void paintPage(QPainter& painter, const QRectF& area, QSizeF paper, const Artwork& artwork,
               const PageText& text, PageKind kind)
{
    const PagePlan plan = planPage(paper, artwork.frame().size(), text, kind);
    const PainterScope scope(painter);
    const double scale = area.width() / paper.width();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    plan.title.paint(painter, {0, plan.top});
    plan.caption.paint(painter, {0, plan.top + plan.title.height()});
    if (!plan.stars.isEmpty())
        paintStars(painter, plan.stars, text.stars);
    artwork.paint(painter, plan.maze, Medium::Vector, kind == PageKind::Answer, safePrintedLine);
}

void printPages(QPagedPaintDevice& device, int count, const std::function<void(QPainter&, int)>& paint)
{
    const QPageRanges range = device.pageRanges();
    QPainter painter;
    for (int page = 1; page <= count; ++page) {
        if (!range.isEmpty() && !range.contains(page))
            continue;
        if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
            Pages::fail(Pages::tr("the printer did not accept the job"));
        const PainterScope scope(painter);
        paint(painter, page);
    }
    if (!painter.isActive())
        Pages::fail(Pages::tr("there is no page in the range %1").arg(range.toString()));
}

void savePdf(const std::filesystem::path& path, const QPageLayout& page, const QString& title,
             Progress progress, const std::function<void(QPagedPaintDevice&)>& print)
{
    saveThroughDevice(path, progress, [&](QIODevice& device) {
        QPdfWriter pdf(&device);
        pdf.setCreator(QStringLiteral("Mazewright"));
        pdf.setTitle(title);
        pdf.setPageLayout(page);
        print(pdf);
    });
}

QImage imageOfPage(const QPageLayout& page, int height,
                   const std::function<void(QPainter&, const QRectF&)>& paint)
{
    const double scale = height / page.fullRect().height();
    QImage image((page.fullRect().size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, QTransform::fromScale(scale, scale).mapRect(page.paintRect()));
    painter.end();
    return image;
}

} // namespace mazewright
