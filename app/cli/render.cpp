#include "ui/output/render.h"

#include "app/cli/collections.h"
#include "app/cli/input.h"
#include "core/edit/entrances.h"
#include "ui/import/picture_themes.h"
#include "ui/output/line_warnings.h"
#include "ui/system/qt_text.h"
#include "ui/web/play_page.h"
#include "ui/web/web_page.h"

namespace mazewright::cli::render_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        input.declare(options);
        options
            .text("-o,--output", "FILE", output,
                  "A .png, .svg, .pdf or .stl file, or a .html page to solve it on")
            ->required();
        options.flag("--solution", solution, "Draw the solution; on a web page, behind a button");
        options.flag("--answer-page", answerPage, "Put the solution on a second page of a PDF");
        options.flag("--no-markers", noMarkers, "Leave out start, goals, portals and items");
        options.number("--room-size", given.roomSize, 1, 1000, "In pixels (24)");
        options.number("--wall-weight", given.look.wallWeight, 0.01, 0.6,
                       "As a share of a room's width (0.1)");
        options.text("--wall-color", "COLOR", wallColour, "A name, or #rrggbb");
        options.text("--floor-color", "COLOR", floorColour, "Likewise");
        options.text("--solution-color", "COLOR", solutionColour, "Likewise");
        options.flag("--rounded", given.look.isRounded, "Round the corners and ends of walls");
        options.flag("--corridors", given.look.showsCorridors,
                     "Inset the passages of square rooms, as with bridges");
        options.flag("--black", given.look.isBlackOnly, "Use black only");
        options.entrances(entrances);
        options.title(title);
        options.paper(paper);
        options.text("--theme", "NAME", art.theme,
                     "Pictures at the start and the goal, with a caption on a page");
        options.text("--start-picture", "IMAGE", startPicture, "Your own, such as a PNG or an SVG");
        options.text("--goal-picture", "IMAGE", goalPicture, "Likewise");
        options.text("--caption", "TEXT", art.caption, "Under the title");
        options.number("--stars", art.stars, 0, PageArt::mostStars, "For its difficulty, under the maze (0)");
        options.text("--font", "FAMILY", font, "Of the title and the caption");
        options.number("--margin", margin, 0.0, PageSetup::widestMargin, "Of a PDF's pages (15)")
            ->type_name("MM");
        options.number("--dpi", given.dotsPerInch, 30, 2400, "A PNG's print resolution");
        options
            .number("--width", given.width, SolidOptions::leastWidth, SolidOptions::greatestWidth,
                    "Of the maze in an SVG, or of an STL (100)")
            ->type_name("MM");
        options.flag("--outlines", given.outlinesOnly, "An SVG of the walls' edges alone, for a cutter");
        options
            .number("--kerf", given.cutting.kerf, 0.0, Cutting::greatestKerf,
                    "The width of the cut, to allow for (0)")
            ->type_name("MM")
            ->needs("--outlines");
        options
            .flag("--base-plate", given.cutting.hasPlate, "Add the plate that the walls stand on, as a layer")
            ->needs("--outlines");
        options
            .number("--marble", given.solid.marble, SolidOptions::leastMarble, SolidOptions::greatestMarble,
                    "Size an STL so that this ball rolls through")
            ->type_name("MM")
            ->excludes("--width");
        options
            .number("--wall-height", given.solid.wallHeight, SolidOptions::leastHeight,
                    SolidOptions::greatestHeight, "Above an STL's base (3/4 of a corridor)")
            ->type_name("MM");
        options
            .number("--base", base, SolidOptions::leastHeight, SolidOptions::greatestHeight,
                    "The thickness of an STL's base (2)")
            ->type_name("MM");
    }

    Input input;
    std::string output;
    RenderOptions given;
    bool solution = false;
    bool answerPage = false;
    bool noMarkers = false;
    std::string wallColour;
    std::string floorColour;
    std::string solutionColour;
    bool entrances = false;
    std::optional<std::string> title;
    std::string paper;
    PageArt art;
    std::string startPicture;
    std::string goalPicture;
    std::string font;
    std::optional<double> margin;
    std::optional<double> base;
};

void setColour(QColor& colour, const std::string& name)
{
    if (name.empty())
        return;
    colour = QColor::fromString(toQt(name));
    if (!colour.isValid())
        throw Error(concat("\"", name, "\" is no colour; give a name such as navy, or #rrggbb"));
}

Decoration decorationOf(const Arguments& arguments)
{
    PageArt art = arguments.art;
    art.startPicture = pathNamed(arguments.startPicture);
    art.goalPicture = pathNamed(arguments.goalPicture);
    return Decorator().decorationOf(art);
}

void renderWebPage(const Arguments& arguments, Progress progress)
{
    startPainting();
    const std::filesystem::path source = pathNamed(arguments.input.file);
    std::vector<WebPuzzle> puzzles;
    std::string title;
    if (namesCollection(source)) {
        const Collection collection = CollectionInput(arguments.input.file).collection;
        puzzles = webPuzzlesOf(collection, {}, progress);
        title = arguments.title.value_or(collection.book.title);
    } else {
        Design design = arguments.input.read(progress).design;
        if (arguments.entrances && isMaze(design))
            openEntrances(asMaze(design));
        title = arguments.title.value_or(titleOf(design));
        puzzles.push_back(
            {std::make_shared<const Design>(std::move(design)), toQt(title), decorationOf(arguments)});
    }
    const WebAnswer answer =
        arguments.solution || arguments.answerPage ? WebAnswer::OnRequest : WebAnswer::LeftOut;
    if (const int unsolvable =
            savePlayPage(pathNamed(arguments.output), toQt(title), puzzles, answer, progress);
        unsolvable > 0)
        remark(puzzles.size() == 1 ? "there is no path from the start to a goal, so it cannot be solved"
                                   : concat(unsolvable, " of them cannot be solved"));
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const auto only = [&arguments](bool isGiven, std::string_view flags, std::string_view extension) {
        if (isGiven && extensionOf(pathNamed(arguments.output)) != extension)
            throw Error(concat(flags, " for a .", extension, " file"));
    };
    const bool isWebPage = namesWebPage(pathNamed(arguments.output));
    only((arguments.title && !isWebPage) || !arguments.paper.empty() || arguments.margin,
         "--title, --paper and --margin are", "pdf");
    only((arguments.art.caption && !isWebPage) || arguments.art.stars || !arguments.font.empty(),
         "--caption, --stars and --font are", "pdf");
    RenderOptions options = arguments.given;
    const bool isSolid = extensionOf(pathNamed(arguments.output)) == "stl";
    only((options.width && !isSolid) || options.outlinesOnly,
         isSolid ? "--outlines is" : "--width and --outlines are", "svg");
    only(options.solid.marble || options.solid.wallHeight || arguments.base,
         "--marble, --wall-height and --base are", "stl");
    if (isSolid && (arguments.solution || arguments.answerPage))
        throw Error("an STL shows no solution; write a picture for that");
    only(options.dotsPerInch.has_value(), "--dpi is", "png");
    if (isWebPage) {
        renderWebPage(arguments, progress);
        return ExitStatus::Done;
    }

    if (arguments.answerPage && extensionOf(pathNamed(arguments.output)) != "pdf")
        remark("only a .pdf file has an answer page; --solution draws the answer on a picture");
    options.answer = arguments.answerPage ? Answer::OnSecondPage
                     : arguments.solution ? Answer::Shown
                                          : Answer::Hidden;
    options.look.markers = !arguments.noMarkers && !options.outlinesOnly;
    setColour(options.look.wall, arguments.wallColour);
    setColour(options.look.floor, arguments.floorColour);
    setColour(options.look.solution, arguments.solutionColour);
    options.solid.width = options.width.value_or(options.solid.width);
    options.solid.base = arguments.base.value_or(options.solid.base);
    options.page.margin = arguments.margin.value_or(options.page.margin);
    if (!arguments.paper.empty())
        options.page.paper = paperNamed(toQt(arguments.paper));
    if (arguments.title)
        options.title = toQt(*arguments.title).simplified();

    Design design = arguments.input.read(progress).design;
    if (arguments.entrances && isMaze(design))
        openEntrances(asMaze(design));
    startPainting();
    options.decorate(decorationOf(arguments));
    options.font = toQt(arguments.font);
    if (renderFile(pathNamed(arguments.output), design, options, progress) == Rendered::WithoutAnswer)
        remark("there is no path from the start to a goal, so the picture shows none");
    if (isSolid && !options.width)
        remark(sizeInWords(solidSizeOf(design, options.solid, options.look.wallWeight)).toStdString());
    const QString warning = warningOnLines(design, options, renderingKindOf(pathNamed(arguments.output)));
    if (!warning.isEmpty())
        remark(warning.toStdString());
    return ExitStatus::Done;
}

} // namespace

const Command entry{"render", "Draw a picture, or make a solid to print or a web page to play",
                    actionOf<Arguments, run>};

} // namespace mazewright::cli::render_command
