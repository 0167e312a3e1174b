#pragma once

#include "core/collection/members.h"

#include <QStringList>

class QWidget;

// What the maker of a book or a set of levels is asked. Each returns nothing if they cancel.
namespace mazewright {

class Jobs;

/// A collection that has no members yet, and how to make them.
struct NewCollection {
    struct Made {
        std::vector<Design> designs;
        std::vector<Size> rooms; ///< One for each, or none.
    };

    Collection collection;
    QString name; ///< To suggest for its file.
    std::function<Made(Progress)> make;
};
std::optional<NewCollection> askForNewBook(QWidget* parent, Jobs& jobs);
std::optional<NewCollection> askForNewSet(QWidget* parent, Jobs& jobs);
/// A set of one, whose level stands alone.
std::optional<NewCollection> askForDungeon(QWidget* parent, Jobs& jobs);

struct BookChoice {
    enum class Output : std::uint8_t { None, Pages, PagesAndCover };

    Collection collection;
    Output output = Output::None;
};
/// Opens at the page of member `row`, or else at the cover.
std::optional<BookChoice> askAboutBook(QWidget* parent, Jobs& jobs, const Collection& collection,
                                       const OpenFiles& open, std::optional<int> row);
std::optional<PageArt> askForPageArt(QWidget* parent, Jobs& jobs, const Collection& collection,
                                     const OpenFiles& open, int row);

/// Their places in the list.
std::optional<QList<int>> askWhichTabs(QWidget* parent, const QStringList& names);

/// Returns the one that the user wants to go to.
std::optional<MemberProblem> askWhichProblem(QWidget* parent, const std::vector<MemberProblem>& problems);

} // namespace mazewright
