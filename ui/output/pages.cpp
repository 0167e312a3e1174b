#include "ui/output/pages.h"

#include "ui/output/device_saving.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPdfWriter>
#include <QRegularExpression>

namespace mazewright {
namespace {

struct Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    [[noreturn]] static void fail(const QString& message) { throw Error(message.toStdString()); }
};

// In millimetres: a playing card, and more than A0.
constexpr double shortestPaper = 60;
constexpr double longestPaper = 2000;

} // namespace

QPageSize usualPaper()
{
    return {QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4};
}

QList<QPageSize> commonPapers()
{
    return {QPageSize::A3, QPageSize::A4, QPageSize::A5, QPageSize::Letter, QPageSize::Legal};
}

QPageSize paperNamed(const QString& name)
{
    for (const QPageSize& paper : commonPapers()) {
        if (paper.key().compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return paper;
    }
    static const QRegularExpression measures(QStringLiteral(R"(^\s*([\d.]+)\s*[x×]\s*([\d.]+)\s*(mm)?\s*$)"),
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = measures.match(name);
    const QSizeF size(match.captured(1).toDouble(), match.captured(2).toDouble());
    if (std::min(size.width(), size.height()) < shortestPaper ||
        std::max(size.width(), size.height()) > longestPaper)
        Pages::fail(Pages::tr("\"%1\" is no paper size; give A3, A4, A5, Letter, Legal, or a width and a "
                              "height from %2 to %3 mm, such as 152x229mm")
                        .arg(name, QString::number(shortestPaper), QString::number(longestPaper)));
    return QPageSize(size, QPageSize::Millimeter, {}, QPageSize::ExactMatch);
}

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

void paintHeading(QPainter& painter, const QRectF& area, const QString& text, QFont::Weight weight,
                  Qt::Alignment alignment)
{
    // Set large and scaled, so that it has the same shape at any resolution.
    constexpr int designSize = 100;
    const PainterScope scope(painter);
    QFont font;
    font.setPixelSize(designSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(Qt::black);
    const double scale = std::min(area.height() / painter.fontMetrics().height(),
                                  area.width() / (painter.fontMetrics().horizontalAdvance(text) + 1));
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.drawText(QRectF({}, area.size() / scale),
                     static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextDontClip, text);
}

void paintPage(QPainter& painter, const QRectF& area, const Artwork& artwork, const QString& title,
               PageKind kind)
{
    const bool isAnswer = kind == PageKind::Answer;
    const QString heading = !isAnswer         ? title
                            : title.isEmpty() ? Pages::tr("Answer")
                                              : Pages::tr("Answer: %1").arg(title);
    const double line = heading.isEmpty() ? 0 : std::max(area.width(), area.height()) / 22;
    // The heading stays with a maze that does not fill the page.
    const QSizeF maze =
        artwork.frame().size().scaled(area.width(), area.height() - 1.4 * line, Qt::KeepAspectRatio);
    const double top = area.top() + (area.height() - 1.4 * line - maze.height()) / 2;
    if (!heading.isEmpty())
        paintHeading(painter, {area.left(), top, area.width(), line}, heading, QFont::Bold);
    artwork.paint(painter, {area.left(), top + 1.4 * line, area.width(), maze.height()}, Medium::Vector,
                  isAnswer);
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
