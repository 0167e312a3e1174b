#include "ui/book/cover.h"

#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct CoverWords {
    Q_DECLARE_TR_FUNCTIONS(CoverWords)
};

// By guides to Amazon's KDP, for black on white paper.
constexpr double bleed = 0.125 * millimetresPerInch;
constexpr double spinePerPage = 0.002252 * millimetresPerInch;
constexpr int fewestPagesForSpineText = 80;
constexpr double spineClearance = 0.0625 * millimetresPerInch;
constexpr double barcodeHeight = (1.2 + 0.25) * millimetresPerInch; // With its distance from the edge.

QColor backgroundOf(const Book& book)
{
    const QColor chosen = QColor::fromString(toQt(book.settings.coverColour));
    return chosen.isValid() ? QColor(chosen.rgb()) : QColor::fromString(toQt(BookSettings().coverColour));
}

/// A maze on a white card that fits it.
void addCard(const BookPuzzle& puzzle, const BookLayout& layout, const QRectF& room, Composition& cover)
{
    const double padding = std::min(room.width(), room.height()) / 22;
    const QRectF inside = room.adjusted(padding, padding, -padding, -padding);
    cover.drawings.emplace_back([room, padding](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(room, 1.5 * padding, 1.5 * padding);
    });
    cover.addPuzzle(puzzle, layout, inside, PageKind::Puzzle);
}

/// A faint maze all over, which may be cut anywhere.
void addBackground(const QColor& colour, const QRectF& sheet, Composition& cover)
{
    cover.drawings.emplace_back([colour, sheet](QPainter& painter) {
        constexpr int rows = 18;
        const double room = sheet.height() / (rows - 1);
        Maze pattern(rows, static_cast<int>(sheet.width() / room) + 2);
        pattern.generate(1);
        QList<QLineF> walls;
        forEachWallWithin(pattern.bounds(), [&](Wall wall) {
            if (!pattern.isOpen(wall))
                walls << lineOf(wall);
        });
        painter.fillRect(sheet.adjusted(-1, -1, 1, 1), colour);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(room, room);
        painter.translate(-0.5, -0.5);
        painter.setPen(roundPen(mixed(colour, Qt::black, 0.1), 0.22));
        painter.drawLines(walls);
    });
}

void composeFront(const Book& book, const QRectF& safe, const TextStyle& style, Composition& cover)
{
    const double line = book.layout.line();
    const double height = safe.height();
    const QString title = book.settings.title.empty() ? CoverWords::tr("Mazes") : toQt(book.settings.title);
    double top =
        cover.addText(title, style.bold(), 3 * line, {safe.left(), safe.top(), safe.width(), 0.2 * height});
    top = cover.addText(toQt(book.settings.subtitle), style, 1.15 * line,
                        {safe.left(), top + line / 4, safe.width(), 2.3 * line});

    const double footHeight = (book.settings.subtitle.empty() ? 2.4 : 1.4) * line;
    const QRectF foot(safe.left(), safe.bottom() - footHeight, safe.width(), footHeight);
    const double summaryEnd =
        cover.addText(book.settings.subtitle.empty() ? summaryOf(book) : QString(), style.bold(), 0.95 * line,
                      {foot.topLeft(), QSizeF(foot.width(), line)});
    cover.addText(toQt(book.settings.author), style, line,
                  {foot.left(), summaryEnd + 0.3 * line, foot.width(), line});
    if (const BookPuzzle* sample = book.sample(0.7))
        addCard(*sample, book.layout,
                {QPointF(safe.left() + line / 2, top + 0.7 * line),
                 foot.topRight() - QPointF(line / 2, 0.7 * line)},
                cover);
}

void composeBack(const Book& book, const QRectF& safe, const TextStyle& style, Composition& cover)
{
    const double line = book.layout.line();
    const QString blurb = book.settings.blurb.empty() ? summaryOf(book) : toQt(book.settings.blurb);
    const double top = cover.addText(blurb, style, 0.95 * line,
                                     {safe.left(), safe.top() + line, safe.width(), safe.height() / 4}) +
                       line;

    const QRectF cards(QPointF(safe.left(), top), safe.bottomRight() - QPointF(0, barcodeHeight));
    const QSizeF each((cards.width() - line) / 2, (cards.height() - line) / 2);
    // From the first half of the book, since a large maze would have lines too fine at this size.
    const std::size_t shown = std::min<std::size_t>(4, book.puzzles.size());
    const auto parts = static_cast<double>(std::min<std::size_t>(book.puzzles.size(), 7));
    for (std::size_t number = 0; number < shown; ++number) {
        const QPointF corner(number % 2 == 0 ? 0 : each.width() + line,
                             number < 2 ? 0 : each.height() + line);
        if (const BookPuzzle* sample = book.sample((static_cast<double>(number) + 0.5) / parts))
            addCard(*sample, book.layout, {cards.topLeft() + corner, each}, cover);
    }
}

/// It reads from the top down.
void composeSpine(const Book& book, const QRectF& spine, const TextStyle& style, Composition& cover)
{
    const double height = std::min(spine.width() - 2 * spineClearance, book.layout.line());
    if (book.order.count() < fewestPagesForSpineText || height <= 0)
        return;
    const QString text = QStringList{toQt(book.settings.title), toQt(book.settings.author)}
                             .join(QStringLiteral("     "))
                             .trimmed();
    const TextBlock block(text, style.bold(), height, {0.9 * spine.height(), height});
    if (block.typeSize().value_or(0) < smallestPrintedType)
        return;
    cover.drawings.emplace_back([block, spine](QPainter& painter) {
        painter.translate(spine.center());
        painter.rotate(90);
        block.paint(painter, {-0.45 * spine.height(), -block.height() / 2});
    });
}

} // namespace

CoverLayout::CoverLayout(const Book& book)
    : back(QPointF(bleed, bleed), book.layout.sheet().fullRect().size()),
      spine(back.topRight(), QSizeF(spinePerPage * book.order.count(), back.height())),
      front(spine.topRight(), back.size()),
      sheet(QPageSize(QSizeF(front.right() + bleed, front.bottom() + bleed), QPageSize::Millimeter, {},
                      QPageSize::ExactMatch),
            QPageLayout::Portrait, {}, QPageLayout::Millimeter)
{
}

Composition composeCover(const Book& book)
{
    const CoverLayout layout(book);
    const QColor background = backgroundOf(book);
    constexpr int lightGrey = 150;
    TextStyle style = book.layout.text();
    style.colour = qGray(background.rgb()) > lightGrey ? Qt::black : Qt::white;
    const double margin = layout.front.width() / 14;
    const QMarginsF margins(margin, margin, margin, margin);

    Composition cover;
    addBackground(background, layout.sheet.fullRect(), cover);
    composeBack(book, layout.back - margins, style, cover);
    composeSpine(book, layout.spine, style, cover);
    composeFront(book, layout.front - margins, style, cover);
    return cover;
}

} // namespace mazewright
