#include "core/model/bridges.h"
#include "ui/book/composition.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct FrontWords {
    Q_DECLARE_TR_FUNCTIONS(FrontWords)
};

/// From `top` to `bottom`, as shares of the body's height.
QRectF bandOf(const QRectF& body, double top, double bottom)
{
    return {body.left(), body.top() + top * body.height(), body.width(), (bottom - top) * body.height()};
}

void composeTitle(const Book& book, const QRectF& body, Composition& page)
{
    const BookLayout& layout = book.layout;
    const double line = layout.line();
    // Further lines of the title go above the first one's place.
    page.addText(toQt(book.settings.title), layout.text().bold(), 2.2 * line, bandOf(body, 0, 0.2),
                 Qt::AlignBottom);
    const bool hasSubtitle = !book.settings.subtitle.empty();
    page.addText(hasSubtitle ? toQt(book.settings.subtitle) : summaryOf(book), layout.text(),
                 (hasSubtitle ? 1 : 0.8) * line, bandOf(body, 0.215, 0.31));
    if (const BookPuzzle* sample = book.sample(0.5))
        page.addPuzzle(*sample, layout,
                       bandOf(body, 0.34, 0.88).adjusted(body.width() / 6, 0, -body.width() / 6, 0),
                       PageKind::Puzzle);
    page.addText(toQt(book.settings.author), layout.text(), line, bandOf(body, 0.92, 1), Qt::AlignBottom);
}

void composeOwner(const Book& book, const QRectF& body, Composition& page)
{
    const double line = book.layout.line();
    page.addText(FrontWords::tr("This book belongs to"), book.layout.text().bold(), 1.5 * line,
                 bandOf(body, 0.2, 0.3), Qt::AlignBottom);
    const BookPuzzle* first = book.sample(0);
    page.drawings.emplace_back([=](QPainter& painter) {
        const QRectF frame = bandOf(body, 0.35, 0.52).adjusted(line, 0, -line, 0);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(roundPen(Qt::black, line / 8));
        painter.drawRoundedRect(frame, line, line);
        painter.setPen(roundPen(Qt::black, std::max(safePrintedLine, line / 20)));
        const double baseline = frame.bottom() - frame.height() / 4;
        painter.drawLine(QLineF(frame.left() + line, baseline, frame.right() - line, baseline));

        const EndPictures pictures = first != nullptr ? first->decoration.pictures : EndPictures();
        const QRectF below = bandOf(body, 0.6, 0.85);
        const double half = below.width() / 2;
        if (pictures.start)
            pictures.start->paint(painter, below.adjusted(line, 0, -half - line / 2, 0));
        if (pictures.goal)
            pictures.goal->paint(painter, below.adjusted(half + line / 2, 0, -line, 0));
    });
}

/// Only of what this book has in it.
QStringList rulesOf(const Book& book)
{
    const auto hasAny = [&book](const auto& test) {
        return std::ranges::any_of(
            book.puzzles, [&test](const BookPuzzle& puzzle) { return puzzle.design && test(puzzle); });
    };
    QStringList rules{
        FrontWords::tr(
            "Start at the arrow that points in. Draw a line along the paths to the arrow that points out."),
        FrontWords::tr("Do not cross a wall. At a dead end, go back and try another way.")};
    if (hasAny([](const BookPuzzle& puzzle) { return hasBridges(*puzzle.design); }))
        rules << FrontWords::tr("Where paths cross on a bridge, go straight on: over it, or under it.");
    if (hasAny([](const BookPuzzle& puzzle) { return !boardOf(*puzzle.design).markers().portals.empty(); }))
        rules << FrontWords::tr("From a diamond you can jump to the one with the same number.");
    if (hasAny([](const BookPuzzle& puzzle) {
            return isMaze(*puzzle.design) && asMaze(*puzzle.design).fillsAnswer();
        }))
        rules << FrontWords::tr("Some mazes hide a picture. Shade in your way to see it.");
    if (hasAny([](const BookPuzzle& puzzle) { return puzzle.decoration.stars > 0; }))
        rules << FrontWords::tr("The more black stars, the harder the maze.");
    if (!book.puzzles.empty())
        rules << FrontWords::tr("The answers begin on page %1.").arg(book.order.pageOfAnswer(0));
    return rules;
}

void composeInstructions(const Book& book, const QRectF& body, Composition& page)
{
    const BookLayout& layout = book.layout;
    const double line = layout.line();
    double top = page.addText(FrontWords::tr("How to play"), layout.text().bold(), 1.5 * line,
                              bandOf(body, 0.02, 0.12)) +
                 line / 2;
    for (const QString& rule : rulesOf(book)) {
        top = page.addText(rule, layout.text().aligned(Qt::AlignLeft), 0.7 * line,
                           {body.left() + line, top + 0.4 * line, body.width() - 2 * line, 2.2 * line});
    }

    // A maze of its own, so that it gives none of the book's away.
    static const BookPuzzle example = [] {
        Maze maze(4, 5);
        maze.generate(11);
        return puzzleOf(maze);
    }();
    const QRectF below(QPointF(body.left(), top + line), body.bottomRight());
    const double half = below.width() / 2;
    page.addPuzzle(example, layout, below.adjusted(line, 0, -half - line / 4, 0), PageKind::Puzzle);
    page.addPuzzle(example, layout, below.adjusted(half + line / 4, 0, -line, 0), PageKind::Answer);
}

} // namespace

Composition composeFrontPage(const Book& book, int page)
{
    const QRectF body = book.layout.bodyOf(page);
    const PageRole role = book.order.page(page).role;
    Composition composition;
    if (role == PageRole::Title)
        composeTitle(book, body, composition);
    else if (role == PageRole::Owner)
        composeOwner(book, body, composition);
    else if (role == PageRole::Instructions)
        composeInstructions(book, body, composition);
    else
        composition.addText(toQt(book.settings.copyright), book.layout.text(), book.layout.smallLine(),
                            bandOf(body, 0.7, 1), Qt::AlignBottom);
    return composition;
}

} // namespace mazewright
