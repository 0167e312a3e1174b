#include "ui/book/book_checks.h"

#include "ui/book/cover.h"
#include "ui/output/missing_letters.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QFontDatabase>

// The rules are those of guides to Amazon's KDP. Other printers have their own, which are much alike.

namespace mazewright {
namespace {

class BookChecker {
    Q_DECLARE_TR_FUNCTIONS(BookChecker)

public:
    using enum BookFault::Kind;

    explicit BookChecker(const Book& book) : book_(book) {}

    std::vector<BookFault> faults;

    void checkWhole()
    {
        const BookSettings& settings = book_.settings;
        if (book_.puzzles.empty())
            faults.push_back({Unprintable, {}, tr("a book needs at least one maze")});
        for (const std::string& text :
             {settings.title, settings.subtitle, settings.author, settings.copyright, settings.blurb})
            checkText(toQt(text), std::nullopt);
        if (!settings.font.empty() && !QFontDatabase::hasFamily(toQt(settings.font)))
            faults.push_back({HardToRead,
                              {},
                              tr("this computer lacks the font %1, so another stands in for it")
                                  .arg(toQt(settings.font))});
        checkBinding();
    }

    void checkPage(int page)
    {
        const Composition composition =
            page == BookFault::cover ? composeCover(book_) : composePage(book_, page);
        checkSizes(composition, page);
        if (page == BookFault::cover || book_.order.page(page).role != PageRole::Puzzle)
            return;
        const BookPuzzle& puzzle = book_.puzzles[book_.order.page(page).maze];
        if (!puzzle.trouble.isEmpty())
            faults.push_back({Unprintable, page, puzzle.trouble});
        if (!puzzle.design)
            return;
        checkText(toQt(titleOf(*puzzle.design)), page);
        checkText(puzzle.decoration.caption, page);
        checkAges(composition.puzzles.front(), page);
        checkPictures(composition.puzzles.front(), page);
    }

private:
    void checkText(const QString& text, std::optional<int> page)
    {
        try {
            checkLetters(text);
        } catch (const Error& error) {
            faults.push_back({Unprintable, page, toQt(error.what())});
        }
    }

    void checkBinding()
    {
        static constexpr std::array trimSizes{QSizeF(6, 9), QSizeF(8, 10), QSizeF(8.5, 8.5), QSizeF(8.5, 11)};
        const QSizeF inches = book_.layout.sheet().fullRect().size() / millimetresPerInch;
        const auto isIt = [inches](QSizeF trim) {
            return std::abs(trim.width() - inches.width()) + std::abs(trim.height() - inches.height()) < 0.02;
        };
        if (std::ranges::none_of(trimSizes, isIt))
            faults.push_back(
                {AgainstRules,
                 {},
                 tr("the usual sizes for print on demand are 6 × 9, 8 × 10, 8.5 × 8.5 and 8.5 × 11 in")});

        constexpr int fewestPages = 24;
        constexpr int mostPages = 500;
        const int pages = book_.order.count();
        if (pages < fewestPages)
            faults.push_back(
                {AgainstRules,
                 {},
                 tr("print on demand takes at least %1 pages, and this has %2; add mazes, or blank backs")
                     .arg(fewestPages)
                     .arg(pages)});
        const double gutter = pages <= 150 ? 0.375 : pages <= 300 ? 0.5 : 0.625;
        if (book_.layout.gutter() < gutter * millimetresPerInch)
            faults.push_back({AgainstRules,
                              {},
                              tr("%1 pages need an inner margin of %L2 in, and this paper gives less")
                                  .arg(pages)
                                  .arg(gutter)});
        else if (pages > mostPages)
            faults.push_back({AgainstRules,
                              {},
                              tr("the inner margin is not checked for more than %1 pages, and this has %2")
                                  .arg(mostPages)
                                  .arg(pages)});
    }

    void checkSizes(const Composition& composition, int page)
    {
        double finest = safePrintedLine;
        for (const Composition::Puzzle& placed : composition.puzzles) {
            const double line = finestLineOf(*placed.puzzle->design, placed.placing.look.wallWeight,
                                             placed.kind == PageKind::Answer);
            finest = std::min(finest, line * placed.placing.roomWidth);
        }
        if (const QString warning = warningOnLine(finest); !warning.isEmpty())
            faults.push_back({HardToRead, page, tr("%1; use larger paper, or fewer rooms").arg(warning)});

        double smallest = smallestPrintedType;
        for (const Composition::Text& text : composition.texts)
            smallest = std::min(smallest, text.block.typeSize().value_or(smallest));
        if (smallest < smallestPrintedType)
            faults.push_back(
                {HardToRead, page,
                 tr("some type is only %L1 pt, and the least is 7; shorten the text, or use larger paper")
                     .arg(std::floor(10 * smallest / millimetresPerPoint) / 10)});
    }

    void checkAges(const Composition::Puzzle& placed, int page)
    {
        if (!book_.settings.ages)
            return;
        const AgeGroup& group = groupOf(*book_.settings.ages);
        const Design& design = *placed.puzzle->design;
        if (const double corridor = BookLayout::corridorOf(design, placed.placing);
            corridor < group.narrowestCorridor)
            faults.push_back({HardToRead, page,
                              tr("a corridor is only %L1 mm wide, and these readers want %L2")
                                  .arg(std::floor(10 * corridor) / 10)
                                  .arg(group.narrowestCorridor)});
        else if (isMaze(design) && group.ages != Ages::Adult && countRooms(asMaze(design)) > group.mostRooms)
            faults.push_back({HardToRead, page,
                              tr("the maze has %L1 rooms, and these readers want up to %L2")
                                  .arg(countRooms(asMaze(design)))
                                  .arg(group.mostRooms)});
    }

    void checkPictures(const Composition::Puzzle& placed, int page)
    {
        constexpr int leastDotsPerInch = 300;
        for (const PlacedPicture& picture :
             placePictures(*placed.puzzle->design, placed.placing.look.pictures)) {
            if (picture.picture->hasColour())
                faults.push_back(
                    {AgainstRules, page,
                     tr("a picture is in colour, and comes out grey unless you pay for colour pages")});
            const double inches = picture.area.width() * placed.placing.roomWidth / millimetresPerInch;
            if (const auto pixels = picture.picture->longestSideInPixels();
                pixels && *pixels < leastDotsPerInch * inches)
                faults.push_back({AgainstRules, page,
                                  tr("a picture has %L1 pixels across, and needs %L2 to print sharply")
                                      .arg(*pixels)
                                      .arg(std::ceil(leastDotsPerInch * inches))});
        }
    }

    const Book& book_;
};

} // namespace

QString BookFault::text() const
{
    if (!page)
        return message;
    return *page == cover ? BookChecker::tr("the cover: %1").arg(message)
                          : BookChecker::tr("page %1: %2").arg(*page).arg(message);
}

std::vector<BookFault> checkBook(const Book& book, Progress progress)
{
    BookChecker checker(book);
    checker.checkWhole();
    for (int page = BookFault::cover; page <= book.order.count(); ++page) {
        progress.checkCancelled();
        checker.checkPage(page);
    }
    std::ranges::stable_partition(
        checker.faults, [](const BookFault& fault) { return fault.kind == BookFault::Kind::Unprintable; });
    return checker.faults;
}

} // namespace mazewright
