#pragma once

#include "core/collection/collection.h"
#include "ui/output/pages.h"
#include "ui/output/text_block.h"

namespace mazewright {

/// How a design goes into some space on the page.
struct Placing {
    bool isTurned = false;
    double roomWidth = 0; ///< In millimetres.
    Look look;
};

/// Where things go on the pages of a book, in millimetres.
class BookLayout {
public:
    /// Throws Error for a paper that is none.
    explicit BookLayout(const BookSettings& settings);

    [[nodiscard]] const QPageLayout& sheet() const { return sheet_; }
    /// The height of a heading.
    [[nodiscard]] double line() const { return line_; }
    /// That of the smallest text, which a printer still takes.
    [[nodiscard]] double smallLine() const;
    [[nodiscard]] TextStyle text() const { return {font_}; }

    /// Inside the margins, and above the page's number.
    [[nodiscard]] QRectF bodyOf(int page) const;
    /// The margin by the binding.
    [[nodiscard]] double gutter() const { return bodyOf(1).left(); }
    /// For one maze under a heading of one line.
    [[nodiscard]] QSizeF mazeSpace(bool hasCaption = false) const;

    [[nodiscard]] Placing placingOf(const Design& design, const EndPictures& pictures, QSizeF space) const;
    /// Across a room, between its walls. Hexagons and bent rooms have narrower doorways, and one of less than
    /// half that width counts as a corridor twice as wide as itself.
    [[nodiscard]] static double corridorOf(const Design& design, const Placing& placing);

    static constexpr double captionLines = 0.85;

private:
    QPageLayout sheet_;
    QString font_;
    WallStyle walls_;
    double line_;
};

/// In the middle of `area`.
void paintPlaced(QPainter& painter, const QRectF& area, const Design& design, const Placing& placing,
                 PageKind kind);

} // namespace mazewright
