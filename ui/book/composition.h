#pragma once

#include "ui/book/book.h"

namespace mazewright {

/// What is on one page or on the cover, and where, in millimetres. Painting and the printer's checks both go
/// by it, so that what is checked is what is printed. It refers to the book.
struct Composition {
    struct Text {
        TextBlock block;
        QPointF corner;
    };
    struct Puzzle {
        const BookPuzzle* puzzle = nullptr;
        QRectF area;
        Placing placing;
        PageKind kind = PageKind::Puzzle;
    };

    std::vector<std::function<void(QPainter&)>> drawings; ///< Under the rest.
    std::vector<Puzzle> puzzles;
    std::vector<Text> texts;

    /// At the top of `room`, or in its middle or at its bottom. Returns where the text ends.
    double addText(const QString& text, const TextStyle& style, double lineHeight, const QRectF& room,
                   Qt::Alignment place = Qt::AlignTop);
    /// An answer has no pictures.
    void addPuzzle(const BookPuzzle& puzzle, const BookLayout& layout, const QRectF& area, PageKind kind);
    void paint(QPainter& painter) const;
};

Composition composePage(const Book& book, int page);
/// The title, the copyright, the owner's page or the instructions.
Composition composeFrontPage(const Book& book, int page);

/// "24 mazes for ages 4 to 6, with the answers"
QString summaryOf(const Book& book);

} // namespace mazewright
