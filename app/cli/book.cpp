#include "app/cli/console.h"
#include "app/cli/json.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "ui/output/book_pages.h"
#include "ui/system/qt_text.h"

#include <QGuiApplication>

namespace mazewright::cli {

ExitStatus bookCommand(const Arguments& arguments, Progress progress)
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
    for (const std::string& file : arguments.files) {
        Design design = readInput({.file = file}, progress).design;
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

} // namespace mazewright::cli
