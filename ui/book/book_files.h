#pragma once

#include "ui/book/book_checks.h"

namespace mazewright {

/// Writes the pages, and the cover unless its path is empty. Returns the faults that they have. Throws Error
/// if the book cannot be printed.
std::vector<BookFault> saveBook(const Book& book, const std::filesystem::path& pages,
                                const std::filesystem::path& cover, Progress progress = {});

/// The book as it lies open: a left-hand page beside a right-hand one. Opening 0 is the cover.
int countOpenings(const Book& book);
int openingOf(int page);
QImage imageOfBookPage(const Book& book, int page, int height);
QImage imageOfOpening(const Book& book, int opening, int height);

} // namespace mazewright
