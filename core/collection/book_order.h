#pragma once

#include "core/collection/collection.h"

namespace mazewright {

enum class PageRole : std::uint8_t {
    Title,
    Copyright,
    Owner,
    Instructions,
    Blank,
    Puzzle,
    AnswersFollow,
    Answers
};

/// What is on each page of a book. Pages count from 1, and odd ones are on the right.
class BookOrder {
public:
    static constexpr std::size_t answersPerPage = 4;

    struct Page {
        PageRole role = PageRole::Blank;
        std::size_t maze = 0; ///< The first that it shows, from 0.
    };

    BookOrder(const BookSettings& settings, std::size_t mazes);

    [[nodiscard]] int count() const { return static_cast<int>(pages_.size()); }
    [[nodiscard]] Page page(int number) const { return pages_.at(static_cast<std::size_t>(number - 1)); }
    [[nodiscard]] int pageOfMaze(std::size_t maze) const { return puzzlePages_.at(maze); }
    [[nodiscard]] int pageOfAnswer(std::size_t maze) const
    {
        return firstAnswerPage_ + static_cast<int>(maze / answersPerPage);
    }

private:
    void addFrontPages(const BookSettings& settings);
    [[nodiscard]] bool isNextOnRight() const { return pages_.size() % 2 == 0; }
    void turnToRight();

    std::vector<Page> pages_;
    std::vector<int> puzzlePages_;
    int firstAnswerPage_ = 0;
};

} // namespace mazewright
