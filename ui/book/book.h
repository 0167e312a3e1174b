#pragma once

#include "core/collection/book_order.h"
#include "core/collection/members.h"
#include "ui/book/book_layout.h"

namespace mazewright {

/// One maze of a book, ready for its page.
struct BookPuzzle {
    std::shared_ptr<const Design> design; ///< With its entrances. Null if it cannot go in a book.
    std::int64_t effort = 0;
    QString trouble; ///< Why not, or why it lacks its pictures.
    Decoration decoration;
};

/// Without their decorations. One that cannot be read or solved says so.
std::vector<BookPuzzle> puzzlesOf(const Collection& collection, const OpenFiles& open,
                                  Progress progress = {});
BookPuzzle puzzleOf(const Design& design, Progress progress = {});

/// All that its pages are painted from.
struct Book {
    /// `bare` has one for each member. Throws Error for a paper that is none.
    Book(const Collection& collection, std::vector<BookPuzzle> bare);

    BookSettings settings;
    std::vector<BookPuzzle> puzzles;
    BookLayout layout;
    BookOrder order;

    /// One that can be shown, from about `share` of the way through the book. Null if there is none.
    [[nodiscard]] const BookPuzzle* sample(double share) const;
};

} // namespace mazewright
