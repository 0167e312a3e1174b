#include "core/collection/book_order.h"

namespace mazewright {

BookOrder::BookOrder(const BookSettings& settings, std::size_t mazes)
{
    addFrontPages(settings);
    if (settings.startsOnRight || settings.hasBlankBacks)
        turnToRight();
    for (std::size_t maze = 0; maze < mazes; ++maze) {
        pages_.push_back({PageRole::Puzzle, maze});
        puzzlePages_.push_back(count());
        if (settings.hasBlankBacks)
            turnToRight();
    }
    // No maze is to face an answer.
    if (isNextOnRight() && !settings.hasBlankBacks)
        pages_.push_back({PageRole::AnswersFollow});
    firstAnswerPage_ = count() + 1;
    for (std::size_t maze = 0; maze < mazes; maze += answersPerPage)
        pages_.push_back({PageRole::Answers, maze});
    if (settings.startsOnRight)
        turnToRight();
}

void BookOrder::addFrontPages(const BookSettings& settings)
{
    if (!settings.title.empty())
        pages_.push_back({PageRole::Title});
    if (!settings.copyright.empty())
        pages_.push_back({PageRole::Copyright});
    if (settings.hasOwnersPage) {
        turnToRight();
        pages_.push_back({PageRole::Owner});
    }
    if (settings.hasInstructions)
        pages_.push_back({PageRole::Instructions});
}

void BookOrder::turnToRight()
{
    if (!isNextOnRight())
        pages_.push_back({PageRole::Blank});
}

} // namespace mazewright
