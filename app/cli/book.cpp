#include "core/generate/book.h"

#include "app/cli/collections.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/wildcards.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "ui/book/book_files.h"
#include "ui/book/book_planning.h"
#include "ui/import/picture_themes.h"
#include "ui/system/qt_text.h"
#include "ui/system/system.h"

namespace mazewright::cli::book_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        options.text("FILE", "", files, "Your own mazes, to add to it; or one .mazes collection, to print");
        options.number("--count", count, 0, BookOptions::mostMazes,
                       "How many to generate (20, or none beside your own)");
        options.seed(seed);
        options.text("--ages", "AGES", ages, "Of its readers: 4-6, 7-9, 10-12 or adult")
            ->check(CLI::IsMember({"4-6", "7-9", "10-12", "adult"}).description(""));
        options.text("--theme", "NAME", theme,
                     concat("Pictures at the ends: ", namesOfThemes(), ", mixed, or \"\" for none"));
        options.text("--grid", "NAME", grid, concat("One of: ", idsOf(tilings()), ", mixed"));
        options.paper(paper);
        options.title(title);
        options.text("--subtitle", "TEXT", subtitle, "Under the title");
        options.text("--author", "TEXT", author, "For the title page and the cover");
        options.text("--copyright", "TEXT", copyright, "For the back of the title page");
        options.flag("--blank-backs", hasBlankBacks, "Leave the back of each maze empty");
        options.json(json);
        options
            .text("-o,--output", "FILE", output, "A .pdf file, or a .mazes collection to go on working on")
            ->required();
        options.text("--cover", "FILE", cover, "A second .pdf file, with back, spine and front");
    }

    /// Without any of these, a book is laid out as the first releases did it.
    [[nodiscard]] bool isMeantForSale() const
    {
        return !ages.empty() || theme || subtitle || author || copyright || hasBlankBacks || !cover.empty() ||
               namesCollection(pathNamed(output));
    }

    std::vector<std::string> files;
    std::optional<int> count;
    std::optional<std::uint64_t> seed;
    std::string ages;
    std::optional<std::string> theme;
    std::string grid;
    std::string paper;
    std::optional<std::string> title;
    std::optional<std::string> subtitle;
    std::optional<std::string> author;
    std::optional<std::string> copyright;
    bool hasBlankBacks = false;
    bool json = false;
    std::string output;
    std::string cover;
};

void takeSettings(const Arguments& arguments, BookSettings& settings)
{
    const auto take = [](const std::optional<std::string>& given, std::string& setting) {
        if (given)
            setting = toQt(*given).simplified().toStdString();
    };
    take(arguments.title, settings.title);
    take(arguments.subtitle, settings.subtitle);
    take(arguments.author, settings.author);
    take(arguments.copyright, settings.copyright);
    take(arguments.theme, settings.theme);
    checkThemeName(settings.theme);
    settings.paper = arguments.paper.empty() ? settings.paper : arguments.paper;
    settings.hasBlankBacks = settings.hasBlankBacks || arguments.hasBlankBacks;
}

std::vector<BookMaze> ownMazes(const Arguments& arguments, Progress progress)
{
    std::vector<BookMaze> own;
    for (const std::string& file : withWildcardsExpanded(arguments.files)) {
        Design design = Input{file}.read(progress).design;
        own.push_back(readNamed(file, [&] { return ownBookMaze(std::move(design), progress); }));
    }
    return own;
}

/// In order of effort.
std::vector<Design> mazesFor(const Arguments& arguments, const BookSettings& settings, Progress progress)
{
    const QSizeF space = BookLayout(settings).mazeSpace();
    BookOptions options{.seed = arguments.seed.value_or(freshSeed()),
                        .space = {space.width(), space.height()}};
    options.count = arguments.count.value_or(arguments.files.empty() ? options.count : 0);
    if (!arguments.grid.empty() || settings.ages)
        options.grid =
            arguments.grid.empty() || arguments.grid == "mixed" ? nullptr : &tilingNamed(arguments.grid);
    if (!arguments.seed && options.count > 0)
        remark(concat("seed ", options.seed));

    std::vector<BookMaze> mazes = ownMazes(arguments, progress);
    if (settings.ages && options.count > 0) {
        for (Design& design :
             planForAges(settings, {std::exchange(options.count, 0), options.grid, options.seed}, progress))
            mazes.push_back(ownBookMaze(std::move(design), progress));
    }
    std::vector<Design> designs;
    std::ranges::transform(planBook(options, std::move(mazes), progress), std::back_inserter(designs),
                           &BookMaze::design);
    if (designs.empty())
        throw Error("a book needs at least one maze");
    return designs;
}

/// Also writes the collection, if that is what is asked for.
Book newBook(const Arguments& arguments, Progress progress)
{
    const std::optional<Ages> ages = agesNamed(arguments.ages);
    Collection collection{.book = ages ? usualSettingsFor(*ages) : BookSettings()};
    collection.book.startsOnRight = arguments.isMeantForSale();
    // So that it is the same book on a computer in another country.
    collection.book.paper = usualPaper().key().toStdString();
    takeSettings(arguments, collection.book);

    const std::vector<Design> designs = mazesFor(arguments, collection.book, progress);
    std::vector<BookPuzzle> puzzles;
    std::ranges::transform(designs, std::back_inserter(puzzles),
                           [&](const Design& design) { return puzzleOf(design, progress); });
    if (namesCollection(pathNamed(arguments.output))) {
        const CollectionFolder folder(pathNamed(arguments.output));
        collection.members = bookMembers(folder.add(designs, 1, progress), collection.book);
        folder.save(collection);
    } else {
        collection.members = bookMembers(std::vector<std::filesystem::path>(designs.size()), collection.book);
    }
    return {collection, std::move(puzzles)};
}

Book savedBook(const Arguments& arguments, Progress progress)
{
    if (arguments.files.size() > 1 || arguments.count || arguments.seed || !arguments.ages.empty() ||
        !arguments.grid.empty() || namesCollection(pathNamed(arguments.output)))
        throw Error(
            "a collection is printed with the mazes that it has, to a .pdf file; change those in the window");
    Collection collection = CollectionInput(arguments.files.front()).collection;
    takeSettings(arguments, collection.book);
    for (std::size_t number = 0; arguments.theme && number < collection.members.size(); ++number)
        collection.members[number].art.theme = themeOfMember(*arguments.theme, number);
    return {collection, puzzlesOf(collection, {}, progress)};
}

/// Neither need exist yet.
bool wouldBeOneFile(const std::filesystem::path& a, const std::filesystem::path& b)
{
    const auto placeOf = [](const std::filesystem::path& path) {
        std::error_code unknown;
        return pathToQt(std::filesystem::weakly_canonical(std::filesystem::absolute(path), unknown));
    };
    return placeOf(a).compare(placeOf(b),
                              thisSystem == System::Linux ? Qt::CaseSensitive : Qt::CaseInsensitive) == 0;
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const std::filesystem::path path = pathNamed(arguments.output);
    const std::filesystem::path cover = pathNamed(arguments.cover);
    if (extensionOf(path) != "pdf" && !namesCollection(path))
        throw Error("the name of a book must end in .pdf, or in .mazes for a collection");
    if (!cover.empty() &&
        (extensionOf(cover) != "pdf" || namesCollection(path) || wouldBeOneFile(cover, path)))
        throw Error("--cover names a second .pdf file, beside that of the pages");

    startPainting();
    const bool isSaved = std::ranges::any_of(
        arguments.files, [](const std::string& file) { return namesCollection(pathNamed(file)); });
    const Book book = isSaved ? savedBook(arguments, progress) : newBook(arguments, progress);
    if (!namesCollection(path)) {
        for (const BookFault& fault : saveBook(book, path, cover, progress)) {
            if (fault.kind != BookFault::Kind::AgainstRules || isSaved || arguments.isMeantForSale())
                remark(fault.text().toStdString());
        }
    }
    if (arguments.json) {
        Json list = Json::array();
        for (const BookPuzzle& puzzle : book.puzzles)
            list.push_back({{"page", book.order.pageOfMaze(list.size())},
                            {"effort", puzzle.effort},
                            {"grid", tilingOf(*puzzle.design).kind().id}});
        printJson({{"mazes", list}});
    }
    return ExitStatus::Done;
}

} // namespace

const Command entry{"book", "Make a book of mazes from easy to hard, or print one with its answers",
                    actionOf<Arguments, run>};

} // namespace mazewright::cli::book_command
