#include "ui/output/book_pages.h"

#include "ui/output/missing_letters.h"
#include "ui/output/qt_text.h"
#include "ui/output/render.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QPainter>

namespace mazewright {
namespace {

struct BookWords {
    Q_DECLARE_TR_FUNCTIONS(BookWords)
};

constexpr std::size_t answersPerPage = 4;

/// Books are mostly printed without colour. On a small answer, grey walls let the black line stand out.
void paintInBook(QPainter& painter, const QRectF& area, const Design& design, bool withAnswer)
{
    const Look look{
        .wall = withAnswer ? Qt::gray : Qt::black, .solution = Qt::black, .hasBlackMarkers = true};
    const Artwork artwork(design, look, withAnswer ? Artwork::Solving::Needed : Artwork::Solving::NotNeeded,
                          {});
    // A long shape, such as a name, is turned to be read from the right, where that makes it a fifth larger.
    const auto widthIn = [&artwork](QSizeF room) {
        return artwork.frame().size().scaled(room, Qt::KeepAspectRatio).width();
    };
    const QSizeF shape = artwork.frame().size();
    const bool isLong =
        std::max(shape.width(), shape.height()) > 1.6 * std::min(shape.width(), shape.height());
    const bool turns = isLong && widthIn(area.size().transposed()) > 1.2 * widthIn(area.size());
    const PainterScope scope(painter);
    painter.translate(area.center());
    painter.rotate(turns ? -90 : 0);
    QRectF target({}, turns ? area.size().transposed() : area.size());
    target.moveCenter({});
    artwork.paint(painter, target, Medium::Vector, withAnswer);
}

QString headingOf(const std::vector<BookMaze>& mazes, std::size_t number)
{
    const AnyMaze* maze = mazeIn(mazes[number].design);
    return maze != nullptr && !maze->title().empty()
               ? BookWords::tr("Maze %1: %2").arg(QString::number(number + 1), toQt(maze->title()))
               : BookWords::tr("Maze %1").arg(number + 1);
}

} // namespace

BookPages::BookPages(const QPageSize& paper, QString title)
    : layout_(paper, QPageLayout::Portrait, {}, QPageLayout::Millimeter),
      title_(std::move(title)),
      line_(layout_.fullRect().height() / 32)
{
}

QRectF BookPages::bodyOf(int page) const
{
    // The binding takes some of the inner margin, which is the left one on odd pages.
    const double margin = std::min(layout_.fullRect().width(), layout_.fullRect().height()) / 14;
    const double gutter = margin * 0.6;
    return layout_.fullRect() - QMarginsF(page % 2 == 1 ? margin + gutter : margin, margin,
                                          page % 2 == 1 ? margin : margin + gutter, margin + line_);
}

Point BookPages::space() const
{
    return {bodyOf(1).width(), bodyOf(1).height() - 1.5 * line_};
}

void BookPages::paint(QPainter& painter, const QRectF& sheet, const std::vector<BookMaze>& mazes,
                      int page) const
{
    const double scale = sheet.width() / layout_.fullRect().width();
    painter.scale(scale, scale);
    const QRectF body = bodyOf(page);
    if (page < pageOf(0)) {
        const double third = body.height() / 3;
        paintHeading(painter, {body.left(), body.top() + third / 3, body.width(), 2.2 * line_}, title_,
                     QFont::Bold);
        paintHeading(painter, {body.left(), body.top() + third / 3 + 2.6 * line_, body.width(), 0.8 * line_},
                     mazes.size() == 1
                         ? BookWords::tr("A maze, with its answer")
                         : BookWords::tr("%L1 mazes, from easy to hard, with the answers").arg(mazes.size()),
                     QFont::Normal);
        paintInBook(painter, body.adjusted(body.width() / 6, third * 1.1, -body.width() / 6, -third / 4),
                    mazes[mazes.size() / 2].design, false);
        return;
    }

    if (page < pageOf(mazes.size())) {
        const auto number = static_cast<std::size_t>(page - pageOf(0));
        paintHeading(painter, {body.topLeft(), QSizeF(body.width(), line_)}, headingOf(mazes, number),
                     QFont::Bold);
        paintInBook(painter, body.adjusted(0, 1.5 * line_, 0, 0), mazes[number].design, false);
    } else if (page < firstAnswerPage(mazes.size())) {
        paintHeading(painter, {body.left(), body.top() + body.height() / 3, body.width(), 0.8 * line_},
                     BookWords::tr("The answers are overleaf"), QFont::Normal);
    } else {
        paintAnswers(painter, mazes, page);
    }
    paintHeading(painter, {body.left(), body.bottom() + line_ / 2, body.width(), line_ / 2},
                 QString::number(page), QFont::Normal, page % 2 == 1 ? Qt::AlignRight : Qt::AlignLeft);
}

void BookPages::paintAnswers(QPainter& painter, const std::vector<BookMaze>& mazes, int page) const
{
    const QRectF body = bodyOf(page);
    paintHeading(painter, {body.topLeft(), QSizeF(body.width(), line_)}, BookWords::tr("Answers"),
                 QFont::Bold);
    const QSizeF quarter((body.width() - line_) / 2, (body.height() - 2 * line_) / 2);
    const std::size_t first = static_cast<std::size_t>(page - firstAnswerPage(mazes.size())) * answersPerPage;
    for (std::size_t number = first; number < std::min(first + answersPerPage, mazes.size()); ++number) {
        const QPointF corner(body.left() + (number % 2 == 0 ? 0 : quarter.width() + line_),
                             body.top() + 1.5 * line_ +
                                 (number - first < 2 ? 0 : quarter.height() + line_ / 2));
        const QRectF area(corner, quarter);
        paintHeading(painter, {corner, QSizeF(quarter.width(), line_ / 2)},
                     BookWords::tr("Maze %1, page %2").arg(number + 1).arg(pageOf(number)), QFont::Normal);
        paintInBook(painter, area.adjusted(0, line_ * 0.6, 0, 0), mazes[number].design, true);
    }
}

int BookPages::count(std::size_t mazes) const
{
    return firstAnswerPage(mazes) + static_cast<int>((mazes + answersPerPage - 1) / answersPerPage) - 1;
}

// It is a left-hand page, so that no maze faces an answer.
int BookPages::firstAnswerPage(std::size_t mazes) const
{
    return pageOf(mazes) + pageOf(mazes) % 2;
}

void BookPages::checkTitles(const std::vector<BookMaze>& mazes) const
{
    checkLetters(title_);
    for (const BookMaze& each : mazes) {
        if (const AnyMaze* maze = mazeIn(each.design))
            checkLetters(toQt(maze->title()));
    }
}

void BookPages::save(const std::filesystem::path& path, const std::vector<BookMaze>& mazes,
                     Progress progress) const
{
    if (mazes.empty())
        throw Error(BookWords::tr("a book needs at least one maze").toStdString());
    for (const BookMaze& maze : mazes)
        checkVectorSize(maze.design);
    checkTitles(mazes);
    const int pages = count(mazes.size());
    savePdf(path, layout_, title_, progress, [&](QPagedPaintDevice& pdf) {
        printPages(pdf, pages, [&](QPainter& painter, int page) {
            progress.report(page, pages);
            paint(painter, QRectF(0, 0, pdf.width(), pdf.height()), mazes, page);
        });
    });
}

QImage BookPages::preview(const std::vector<BookMaze>& mazes, int page, int height) const
{
    return imageOfPage(layout_, height,
                       [&](QPainter& painter, const QRectF& sheet) { paint(painter, sheet, mazes, page); });
}

} // namespace mazewright
