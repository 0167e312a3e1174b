#include "ui/book/composition.h"

#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct BookWords {
    Q_DECLARE_TR_FUNCTIONS(BookWords)
};

QString headingOf(const BookPuzzle& puzzle, std::size_t number)
{
    const QString title = puzzle.design ? toQt(titleOf(*puzzle.design)) : QString();
    return !title.isEmpty() ? BookWords::tr("Maze %1: %2").arg(QString::number(number + 1), title)
                            : BookWords::tr("Maze %1").arg(number + 1);
}

void composePuzzle(const Book& book, int page, Composition& composition)
{
    const BookLayout& layout = book.layout;
    const double line = layout.line();
    const std::size_t number = book.order.page(page).maze;
    const BookPuzzle& puzzle = book.puzzles[number];
    const QRectF body = layout.bodyOf(page);

    double top = composition.addText(headingOf(puzzle, number), layout.text().bold(), line,
                                     {body.left(), body.top(), body.width(), 3 * line});
    const double captionLine = BookLayout::captionLines * line;
    top = composition.addText(puzzle.design ? puzzle.decoration.caption : puzzle.trouble, layout.text(),
                              captionLine, {body.left(), top, body.width(), 2 * captionLine});
    if (puzzle.design)
        composition.addPuzzle(puzzle, layout, {QPointF(body.left(), top + line / 2), body.bottomRight()},
                              PageKind::Puzzle);
    composition.drawings.emplace_back(
        [stars = puzzle.decoration.stars,
         area = QRectF(body.left(), body.bottom() + 0.35 * line, body.width(), 0.7 * line)](
            QPainter& painter) { paintStars(painter, area, stars); });
}

void composeAnswers(const Book& book, int page, Composition& composition)
{
    const BookLayout& layout = book.layout;
    const double line = layout.line();
    const QRectF body = layout.bodyOf(page);
    composition.addText(BookWords::tr("Answers"), layout.text().bold(), line,
                        {body.topLeft(), QSizeF(body.width(), line)});

    const QSizeF quarter((body.width() - line) / 2, body.height() / 2 - line);
    const std::size_t first = book.order.page(page).maze;
    for (std::size_t number = first;
         number < std::min(first + BookOrder::answersPerPage, book.puzzles.size()); ++number) {
        const QPointF corner(body.left() + (number % 2 == 0 ? 0 : quarter.width() + line),
                             body.top() + 1.5 * line +
                                 (number - first < 2 ? 0 : quarter.height() + line / 2));
        const double top = composition.addText(
            BookWords::tr("Maze %1, page %2").arg(number + 1).arg(book.order.pageOfMaze(number)),
            layout.text(), layout.smallLine(), {corner, QSizeF(quarter.width(), layout.smallLine())});
        if (book.puzzles[number].design)
            composition.addPuzzle(
                book.puzzles[number], layout,
                {QPointF(corner.x(), top + line / 10), QRectF(corner, quarter).bottomRight()},
                PageKind::Answer);
    }
}

} // namespace

double Composition::addText(const QString& text, const TextStyle& style, double lineHeight,
                            const QRectF& room, Qt::Alignment place)
{
    const TextBlock block(text, style, lineHeight, room.size());
    const double share = place == Qt::AlignTop ? 0 : place == Qt::AlignBottom ? 1 : 0.5;
    const double top = room.top() + share * (room.height() - block.height());
    texts.push_back({block, {room.left(), top}});
    return top + block.height();
}

void Composition::addPuzzle(const BookPuzzle& puzzle, const BookLayout& layout, const QRectF& area,
                            PageKind kind)
{
    const EndPictures pictures = kind == PageKind::Puzzle ? puzzle.decoration.pictures : EndPictures();
    puzzles.push_back({&puzzle, area, layout.placingOf(*puzzle.design, pictures, area.size()), kind});
}

void Composition::paint(QPainter& painter) const
{
    for (const auto& draw : drawings) {
        const PainterScope scope(painter);
        draw(painter);
    }
    for (const Puzzle& placed : puzzles)
        paintPlaced(painter, placed.area, *placed.puzzle->design, placed.placing, placed.kind);
    for (const Text& text : texts)
        text.block.paint(painter, text.corner);
}

Composition composePage(const Book& book, int page)
{
    const BookLayout& layout = book.layout;
    const QRectF body = layout.bodyOf(page);
    Composition composition;
    switch (book.order.page(page).role) {
    case PageRole::Blank:
        return composition;
    case PageRole::Puzzle:
        composePuzzle(book, page, composition);
        break;
    case PageRole::AnswersFollow:
        composition.addText(BookWords::tr("Turn the page for the answers"), layout.text(),
                            0.8 * layout.line(), body.adjusted(0, body.height() / 3, 0, 0));
        break;
    case PageRole::Answers:
        composeAnswers(book, page, composition);
        break;
    default:
        return composeFrontPage(book, page);
    }
    composition.addText(QString::number(page),
                        layout.text().aligned(page % 2 == 1 ? Qt::AlignRight : Qt::AlignLeft),
                        layout.smallLine(),
                        {body.left(), body.bottom() + layout.line() / 2, body.width(), layout.smallLine()});
    return composition;
}

QString summaryOf(const Book& book)
{
    const std::size_t count = book.puzzles.size();
    if (count == 1)
        return BookWords::tr("A maze, with its answer");
    if (!book.settings.ages)
        return BookWords::tr("%L1 mazes, from easy to hard, with the answers").arg(count);
    if (book.settings.ages == Ages::Adult)
        return BookWords::tr("%L1 mazes for adults, with the answers").arg(count);
    return BookWords::tr("%L1 mazes for ages %2, with the answers")
        .arg(count)
        .arg(toQt(groupOf(*book.settings.ages).id).replace(u'-', u'–'));
}

} // namespace mazewright
