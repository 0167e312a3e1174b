#include "core/game/check_parts.h"
#include "core/game/level_class.h"
#include "core/io/tile_text.h"
#include "core/model/words.h"
#include "core/text/encoding.h"

namespace mazewright {
namespace {

/// What keeps numpy's loadtxt() from reading the file as this grid, if anything does. A byte order mark
/// becomes part of the first word, and so spoils just the first symbol if a row starts the file.
std::optional<std::string_view> faultOf(const GridInText& file, bool needsFirstSymbol)
{
    const auto& [text, grid] = file;
    if (text->encoding() > Encoding::Utf8WithBom || !isUtf8(text->content()))
        return "is not UTF-8";
    if (grid.spacing.kind != Spacing::Kind::Spaced)
        return "does not have spaces between its symbols";
    int linesWithSymbols = 0;
    for (int line = 0; line < text->lineCount(); ++line)
        linesWithSymbols += static_cast<int>(!grid.spacing.body(text->line(line)).empty());
    if (linesWithSymbols > grid.size().rows)
        return "has text that is not a comment";
    if (text->encoding() == Encoding::Utf8WithBom &&
        (needsFirstSymbol || grid.lines.front() > 0 || indentOf(text->line(0)) > 0))
        return "starts with a byte order mark";
    return std::nullopt;
}

std::optional<std::string_view> faultOfRotations(const std::string& bytes, bool needsFirstSymbol)
{
    try {
        const ReadOptions options;
        Source source(bytes, options, {});
        return faultOf({source.sharedText, requireGrid(source, Comments::AfterHash)}, needsFirstSymbol);
    } catch (const ReadError&) {
        return "is no grid with rows of one length";
    }
}

void checkValuesOfClass(const Level& level, const LevelClass& levelClass, ProblemList& problems)
{
    const GameSetup& said = levelClass.setup.value();
    const std::string subject = concat("The class ", levelClass.name, " in ", mazeDataName);
    constexpr std::string_view remedy = " Saving the level in Mazewright brings the class up to date.";

    if (!levelClass.crash.empty())
        problems.add({"class-crashes",
                      Severity::Error,
                      {},
                      concat(subject, " ", levelClass.crash, ": the game crashes at load.", remedy)});

    // A start that is on the board but on no node is the level's own problem.
    const auto isNode = [&level](std::optional<Cell> cell) {
        return cell && level.contains(*cell) && level.isNode(*cell);
    };
    const auto isOwnStart = said.start && said.start == level.markers().start;
    for (const auto& [place, isFine] : {std::pair(said.links.left, false), std::pair(said.links.right, false),
                                        std::pair(said.start, isOwnStart)}) {
        if (isFine || isNode(place))
            continue;
        problems.add(
            {"class-stale", Severity::Error,
             place ? std::optional(level.bounds().clamped(*place)) : std::nullopt,
             concat(subject, place ? concat(" needs a node at ", *place) : " lacks the start or a house link",
                    ": the game crashes at load.", remedy)});
        return;
    }

    std::vector<std::string> differences;
    const std::vector<ClassAttribute> old = attributesOf(said);
    for (auto before = old.begin(); const auto& [name, value] : attributesOf(setupOf(level))) {
        if (value != (before++)->value)
            differences.emplace_back(name);
    }
    if (!differences.empty())
        problems.add(
            {"class-stale",
             said.house ? Severity::Warning : Severity::Error,
             {},
             concat(subject, " differs from the level in ", joined(differences, " and "), ".", remedy)});
}

} // namespace

void checkFiles(const Level& level, ProblemList& problems)
{
    const auto source = sourceOf(level);
    if (!source)
        return;
    const bool needsFirstSymbol = level.isFloor({}) || level.tile({}).isDigit();
    const auto fault = faultOf(source->file, needsFirstSymbol);
    const auto rotationFault =
        source->rotationBytes ? faultOfRotations(*source->rotationBytes, needsFirstSymbol) : std::nullopt;
    if (fault || rotationFault) {
        problems.add({"file-layout",
                      Severity::Error,
                      {},
                      concat(fault ? "The file " : "The rotation file ",
                             fault ? *fault : rotationFault.value_or(""), ": the game cannot load it."),
                      levelFix("Tidy the Files", [](Level& target) { setSource(target, {}); })});
    }
}

void checkAgainstClass(const Level& level, const LevelClass& levelClass, ProblemList& problems)
{
    const auto warn = [&problems](std::string_view code, std::string_view what, const std::string& why) {
        problems.add({code, Severity::Warning, {}, concat(what, ": ", why, ".")});
    };
    if (levelClass.isMissing)
        warn("class-missing", "The game does not know this level until it is installed", levelClass.doubt);
    else if (!levelClass.setup)
        warn("class-unread", concat("The level was not checked against ", mazeDataName), levelClass.doubt);
    else if (!levelClass.isDueToFollow)
        checkValuesOfClass(level, levelClass, problems);
    if (!levelClass.listDoubt.empty())
        warn("class-unlisted", "The game may never come to this level", levelClass.listDoubt);
}

} // namespace mazewright
