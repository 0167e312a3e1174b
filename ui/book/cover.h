#pragma once

#include "ui/book/composition.h"

namespace mazewright {

/// The one sheet that wraps a paperback: back, spine and front, with bleed all round. In millimetres.
struct CoverLayout {
    explicit CoverLayout(const Book& book);

    QRectF back;
    QRectF spine;
    QRectF front;
    QPageLayout sheet;
};

Composition composeCover(const Book& book);

} // namespace mazewright
