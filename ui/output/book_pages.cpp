#include "ui/output/book_pages.h"

#include "ui/output/heading.h"
#include "ui/output/missing_letters.h"
#include "ui/output/render.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QPainter>

namespace mazewright {
namespace {

struct BookWords {
    Q_DECLARE_TR_FUNCTIONS(BookWords)
};

constexpr std::size_t answersPerPage = 4;
constexpr double answerHeadroom = 0.6; ///< In lines.

/// How a design goes into some space on the page.
struct Placing {
    bool isTurned = false;
    double roomWidth = 0; ///< In millimetres.
    double wallWeight = 0;
};

Placing placingOf(const Design& design, QSizeF space)
{
    // A long shape, such as a name, is turned to be read from the right, where that makes it a fifth larger.
    const QSizeF shape = frameOf(design, true).size();
    const auto roomWidthIn = [shape](QSizeF room) {
        return shape.scaled(room, Qt::KeepAspectRatio).width() / shape.width();
    };
    const bool isLong =
        std::max(shape.width(), shape.height()) > 1.6 * std::min(shape.width(), shape.height());
    const bool turns = isLong && roomWidthIn(space.transposed()) > 1.2 * roomWidthIn(space);
    const double roomWidth = roomWidthIn(turns ? space.transposed() : space);
    // Small rooms get heavier walls, so that those print, but none heavier than the answer's line.
    return {turns, roomWidth, std::clamp(safePrintedLine / roomWidth, defaultWallWeight, pathWeight)};
}

/// Books are mostly printed without colour. On a small answer, grey walls let the black line stand out.
void paintInBook(QPainter& painter, const QRectF& area, const Design& design, bool withAnswer)
{
    const Placing placing = placingOf(design, area.size());
    const Look look{.wallWeight = placing.wallWeight,
                    .wall = withAnswer ? QColor(printedGrey) : QColor(Qt::black),
                    .solution = Qt::black,
                    .hasBlackMarkers = true};
    const Artwork artwork(design, look, withAnswer ? Artwork::Solving::Needed : Artwork::Solving::NotNeeded,
                          {});
    const PainterScope scope(painter);
    painter.translate(area.center());
    painter.rotate(placing.isTurned ? -90 : 0);
    QRectF target({}, placing.isTurned ? area.size().transposed() : area.size());
    target.moveCenter({});
    artwork.paint(painter, target, Medium::Vector, withAnswer);
}

QString headingOf(const std::vector<BookMaze>& mazes, std::size_t number)
{
    const QString title = toQt(titleOf(mazes[number].design));
    return !title.isEmpty() ? BookWords::tr("Maze %1: %2").arg(QString::number(number + 1), title)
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

QSizeF BookPages::answerSpace() const
{
    return {(bodyOf(1).width() - line_) / 2, bodyOf(1).height() / 2 - line_ - line_ * answerHeadroom};
}

void BookPages::paint(QPainter& painter, const QRectF& sheet, const std::vector<BookMaze>& mazes,
                      int page) const
{
    const double scale = sheet.width() / layout_.fullRect().width();
    painter.scale(scale, scale);
    const QRectF body = bodyOf(page);
    if (page < pageOf(0)) {
        const double third = body.height() / 3;
        // Further lines of the title go above the first one's place.
        const double headroom = third / 3 + 2.2 * line_;
        const WrappedTitle title(title_, 2.2 * line_, {body.width(), headroom});
        title.paint(painter, {body.left(), body.top() + headroom - title.height()});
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
        const WrappedTitle heading(headingOf(mazes, number), line_, {body.width(), 3 * line_});
        heading.paint(painter, body.topLeft());
        paintInBook(painter, body.adjusted(0, heading.height() + line_ / 2, 0, 0), mazes[number].design,
                    false);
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
    const QSizeF quarter = answerSpace() + QSizeF(0, line_ * answerHeadroom);
    const std::size_t first = static_cast<std::size_t>(page - firstAnswerPage(mazes.size())) * answersPerPage;
    for (std::size_t number = first; number < std::min(first + answersPerPage, mazes.size()); ++number) {
        const QPointF corner(body.left() + (number % 2 == 0 ? 0 : quarter.width() + line_),
                             body.top() + 1.5 * line_ +
                                 (number - first < 2 ? 0 : quarter.height() + line_ / 2));
        const QRectF area(corner, quarter);
        paintHeading(painter, {corner, QSizeF(quarter.width(), line_ / 2)},
                     BookWords::tr("Maze %1, page %2").arg(number + 1).arg(pageOf(number)), QFont::Normal);
        paintInBook(painter, area.adjusted(0, line_ * answerHeadroom, 0, 0), mazes[number].design, true);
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
    for (const BookMaze& each : mazes)
        checkLetters(toQt(titleOf(each.design)));
}

// Mazes are smallest among the answers.
QString BookPages::warningOnLines(const std::vector<BookMaze>& mazes) const
{
    double finest = safePrintedLine;
    for (const BookMaze& maze : mazes) {
        const Placing placing = placingOf(maze.design, answerSpace());
        finest = std::min(finest, finestLineOf(maze.design, placing.wallWeight, true) * placing.roomWidth);
    }
    const QString warning = warningOnLine(finest);
    return warning.isEmpty()
               ? warning
               : BookWords::tr("in an answer, %1; use larger paper, or fewer rooms").arg(warning);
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
