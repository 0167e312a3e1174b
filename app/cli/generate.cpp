#include "app/cli/carving.h"
#include "app/cli/output.h"
#include "core/convert/conversion.h"
#include "core/edit/entrances.h"
#include "core/edit/letters.h"
#include "core/generate/shortfalls.h"
#include "ui/import/mask.h"
#include "ui/import/picture_file.h"
#include "ui/import/text_mask.h"
#include "ui/system/qt_text.h"

namespace mazewright::cli::generate_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        carving.declare(options);
        options.number("--braid", braid, 0.0, 1.0, "The share of dead ends to open (0)");
        options.text("--mask", "IMAGE", mask, "An image whose dark pixels are the rooms")
            ->excludes("--outline");
        options.text("--text", "TEXT", text, "A word whose letters are the rooms")
            ->excludes("--mask", "--outline");
        options
            .number("--threshold", masking.threshold, 1, 255, "Of the mask: greys under it are rooms (128)")
            ->needs("--mask");
        options.flag("--fill", masking.fills, "The mask is an outline to fill")->needs("--mask");
        options.flag("--crop", masking.crops, "Leave out the mask's margins")->needs("--mask");
        options
            .text("--around", "FILE", around,
                  "Keep that maze's shape, locks and markers, and fill in the rest")
            ->excludes("--grid", "--outline", "--rows", "--cols", "--mask", "--text");
        options.text("--difficulty", "WORD", difficulty, "For its size: easy, medium or hard")
            ->check(CLI::IsMember({"easy", "medium", "hard"}).description(""));
        options.entrances(entrances);
        options.title(title);
        output.declare(options);
    }

    CarvingArguments carving;
    double braid = 0;
    std::string mask;
    std::string text;
    MaskOptions masking;
    std::string around;
    std::string difficulty;
    bool entrances = false;
    std::optional<std::string> title;
    Output output;
};

Maze mazeToCarve(const Arguments& arguments)
{
    if (!arguments.around.empty())
        return mazeOfRooms(Input{arguments.around}.read({}).design);
    const CarvingArguments& carving = arguments.carving;
    const TilingKind& kind = carving.kind();
    if (arguments.text.empty() && arguments.mask.empty())
        return carving.blank();
    const auto application = startPainting(); // An SVG may have text in it too.
    if (!arguments.mask.empty()) {
        const QImage mask = shapeIn(loadImage(pathNamed(arguments.mask)), arguments.masking);
        return mazeFromMask(mask, kind, maskSize(mask, kind, carving.rows, carving.cols));
    }
    constexpr int rowsOfText = 24;
    const QImage mask = textMask(toQt(arguments.text), {});
    const auto rows =
        carving.cols ? carving.rows : carving.rows.value_or(rowsForHeight(mask, kind, rowsOfText));
    Maze word = mazeFromMask(mask, kind, maskSize(mask, kind, rows, carving.cols));
    joinLetters(word);
    return word;
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const Target target = arguments.output.targetFor(maze_file::entry);
    const Format* format = target.format;
    // One for both the shape and the picture, since Windows objects to a second.
    const auto application = format == nullptr ? startPainting() : nullptr;
    Design design = mazeToCarve(arguments);
    Maze& maze = asMaze(design);
    // Refuses before the work, not after it.
    if (format != nullptr)
        checkOptions(target.options, *format, design);
    if (format != nullptr && !format->isForMazes())
        widenedSize(maze.size(), widthsFor(target.options));
    GenerateOptions options = arguments.carving.optionsFor(maze);
    options.braid = arguments.braid;
    options.difficulty = difficultyNamed(arguments.difficulty);
    generate(maze, options, progress);
    for (const std::string& shortfall : shortfallsOf(maze, options, progress))
        remark(shortfall);
    if (arguments.entrances && openEntrances(maze) > 0 && !hasEntrances(maze))
        remark("neither the start nor the goal is at an outer wall, so there is no entrance");
    if (arguments.title)
        maze.setTitle(*arguments.title);
    const bool losesShape = format != nullptr && !format->holds.solidRooms && hasSolidRooms(maze);
    arguments.output.write(design, target, losesShape ? Losses::Told : Losses::Untold, progress);
    if (!arguments.carving.seed && (format == nullptr || !format->holds.seed))
        remark(concat("seed ", options.seed));
    return ExitStatus::Done;
}

} // namespace

const Command entry{"generate", "Generate a maze", actionOf<Arguments, run>};

} // namespace mazewright::cli::generate_command
