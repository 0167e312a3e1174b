#pragma once

#include "ui/book/book.h"

namespace mazewright {

struct BookFault {
    enum class Kind : std::uint8_t {
        Unprintable,  ///< No PDF can be written.
        HardToRead,   ///< On any printer, or for its readers.
        AgainstRules, ///< Of print on demand only.
    };
    static constexpr int cover = 0;

    Kind kind = Kind::Unprintable;
    std::optional<int> page; ///< Nothing if it concerns the whole book.
    QString message;         ///< It starts small, and has no full stop.

    /// With the page before it.
    [[nodiscard]] QString text() const;
};

/// Against the rules of print on demand, and against what its readers' ages call for. The unprintable come
/// first.
std::vector<BookFault> checkBook(const Book& book, Progress progress = {});

} // namespace mazewright
