#include "ui/book/book_files.h"

#include "ui/book/cover.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QPagedPaintDevice>

namespace mazewright {
namespace {

void paintOnSheet(QPainter& painter, const Composition& composition, const QPageLayout& sheet, double width)
{
    const double scale = width / sheet.fullRect().width();
    painter.scale(scale, scale);
    composition.paint(painter);
}

QImage imageOfSheet(const Composition& composition, const QPageLayout& sheet, int height)
{
    return imageOfPage(sheet, height, [&](QPainter& painter, const QRectF& area) {
        paintOnSheet(painter, composition, sheet, area.width());
    });
}

} // namespace

std::vector<BookFault> saveBook(const Book& book, const std::filesystem::path& pages,
                                const std::filesystem::path& cover, Progress progress)
{
    std::vector<BookFault> faults = checkBook(book, progress);
    if (!faults.empty() && faults.front().kind == BookFault::Kind::Unprintable)
        throw Error(faults.front().text().toStdString());

    const auto save = [&](const std::filesystem::path& path, const QPageLayout& sheet, int count,
                          const std::function<Composition(int)>& compose) {
        savePdf(path, sheet, toQt(book.settings.title), progress, [&](QPagedPaintDevice& pdf) {
            printPages(pdf, count, [&](QPainter& painter, int page) {
                progress.report(page, count);
                paintOnSheet(painter, compose(page), sheet, pdf.width());
            });
        });
    };
    save(pages, book.layout.sheet(), book.order.count(),
         [&book](int page) { return composePage(book, page); });
    if (cover.empty())
        std::erase_if(faults, [](const BookFault& fault) { return fault.page == BookFault::cover; });
    else
        save(cover, CoverLayout(book).sheet, 1, [&book](int) { return composeCover(book); });
    return faults;
}

int countOpenings(const Book& book)
{
    return openingOf(book.order.count()) + 1;
}

int openingOf(int page)
{
    return page == BookFault::cover ? 0 : page / 2 + 1;
}

QImage imageOfBookPage(const Book& book, int page, int height)
{
    return imageOfSheet(composePage(book, page), book.layout.sheet(), height);
}

QImage imageOfOpening(const Book& book, int opening, int height)
{
    if (opening == 0)
        return imageOfSheet(composeCover(book), CoverLayout(book).sheet, height);
    const QPageLayout& sheet = book.layout.sheet();
    const int width = qRound(height * sheet.fullRect().width() / sheet.fullRect().height());
    const int fold = std::max(1, height / 200);
    QImage image(2 * width + fold, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const int page : {2 * opening - 2, 2 * opening - 1}) {
        if (page >= 1 && page <= book.order.count())
            painter.drawImage(page % 2 == 0 ? 0 : width + fold, 0, imageOfBookPage(book, page, height));
    }
    painter.end();
    return image;
}

} // namespace mazewright
