#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/wildcards.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "ui/output/book_pages.h"
#include "ui/system/qt_text.h"

namespace mazewright::cli::book_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        options.text("FILE", "", files, "Your own mazes, to add to it");
        options.number("--count", count, 0, BookOptions::mostMazes,
                       "How many to generate (20, or none beside your own)");
        options.seed(seed);
        options.text("--grid", "NAME", grid, concat("One of: ", idsOf(tilings()), ", mixed"));
        options.paper(paper);
        options.title(title);
        options.json(json);
        options.text("-o,--output", "FILE", output, "A .pdf file")->required();
    }

    std::vector<std::string> files;
    std::optional<int> count;
    std::optional<std::uint64_t> seed;
    std::string grid;
    std::string paper;
    std::optional<std::string> title;
    bool json = false;
    std::string output;
};

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const std::filesystem::path path = pathNamed(arguments.output);
    if (extensionOf(path) != "pdf")
        throw Error("the name of a book must end in .pdf");
    const BookPages pages(arguments.paper.empty() ? usualPaper() : paperNamed(toQt(arguments.paper)),
                          toQt(arguments.title.value_or("")).simplified());
    BookOptions options{.seed = arguments.seed ? *arguments.seed : freshSeed(), .space = pages.space()};
    options.count = arguments.count.value_or(arguments.files.empty() ? options.count : 0);
    if (!arguments.grid.empty())
        options.grid = arguments.grid == "mixed" ? nullptr : &tilingNamed(arguments.grid);

    std::vector<BookMaze> own;
    for (const std::string& file : withWildcardsExpanded(arguments.files)) {
        Design design = Input{file}.read(progress).design;
        try {
            own.push_back(ownBookMaze(std::move(design), progress));
        } catch (const Error& error) {
            throw PlacedError(concat(file, ": ", error.what()));
        }
    }
    const std::vector<BookMaze> mazes = planBook(options, std::move(own), progress);
    const auto application = startPainting();
    pages.save(path, mazes, progress);

    if (const QString warning = pages.warningOnLines(mazes); !warning.isEmpty())
        remark(warning.toStdString());
    if (!arguments.seed && options.count > 0)
        remark(concat("seed ", options.seed));
    if (arguments.json) {
        Json list = Json::array();
        for (std::size_t number = 0; number < mazes.size(); ++number)
            list.push_back({{"page", pages.pageOf(number)},
                            {"effort", mazes[number].effort},
                            {"grid", tilingOf(mazes[number].design).kind().id}});
        printJson({{"mazes", list}});
    }
    return ExitStatus::Done;
}

} // namespace

const Command entry{"book", "Write a PDF of mazes from easy to hard, with their answers",
                    actionOf<Arguments, run>};

} // namespace mazewright::cli::book_command
