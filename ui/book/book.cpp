#include "ui/book/book.h"

#include "core/generate/book.h"
#include "core/model/words.h"
#include "ui/import/picture_themes.h"
#include "ui/output/render.h"
#include "ui/system/qt_text.h"

namespace mazewright {

BookPuzzle puzzleOf(const Design& design, Progress progress)
{
    checkVectorSize(design);
    BookMaze maze = ownBookMaze(design, progress);
    return {std::make_shared<const Design>(std::move(maze.design)), maze.effort};
}

std::vector<BookPuzzle> puzzlesOf(const Collection& collection, const OpenFiles& open, Progress progress)
{
    std::vector<BookPuzzle> puzzles;
    for (const Member& member : collection.members) {
        progress.report(std::ssize(puzzles), std::ssize(collection.members));
        const std::string name = nameOf(member.file.filename());
        const MemberContent content = readMember(member.file, collection.legend, open, progress);
        try {
            puzzles.push_back(content.design
                                  ? puzzleOf(*content.design, progress)
                                  : BookPuzzle{.trouble = toQt(concat(name, " ", content.trouble))});
        } catch (const Error& error) {
            puzzles.push_back({.trouble = toQt(concat(name, ": ", error.what()))});
        }
    }
    return puzzles;
}

Book::Book(const Collection& collection, std::vector<BookPuzzle> bare)
    : settings(collection.book), puzzles(std::move(bare)), layout(settings), order(settings, puzzles.size())
{
    Decorator decorator;
    for (std::size_t number = 0; BookPuzzle & puzzle : puzzles) {
        const PageArt& art = collection.members.at(number++).art;
        try {
            if (puzzle.design)
                puzzle.decoration = decorator.decorationOf(
                    art, settings.showsStars ? starsFor(puzzle.effort, settings.ages) : 0);
        } catch (const Error& error) {
            puzzle.trouble = toQt(error.what());
        }
    }
}

const BookPuzzle* Book::sample(double share) const
{
    const auto first = static_cast<std::size_t>(share * static_cast<double>(puzzles.size()));
    for (std::size_t step = 0; step < puzzles.size(); ++step) {
        if (const BookPuzzle& puzzle = puzzles[(first + step) % puzzles.size()]; puzzle.design)
            return &puzzle;
    }
    return nullptr;
}

} // namespace mazewright
