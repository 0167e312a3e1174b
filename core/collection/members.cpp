#include "core/collection/members.h"

#include "core/game/game_checks.h"
#include "core/model/words.h"

namespace mazewright {
namespace {

/// Whatever a collection lists, only a plain file is opened: a pipe or a device might never end.
std::optional<std::string> whyNoPlainFile(const std::filesystem::path& file)
{
    std::error_code unknown;
    if (std::filesystem::is_regular_file(file, unknown))
        return std::nullopt;
    return std::filesystem::exists(file, unknown) ? "is not a file" : "is missing";
}

std::string asTrouble(const Error& error)
{
    const auto* placed = dynamic_cast<const ReadError*>(&error);
    return placed != nullptr ? concat("is damaged at line ", placed->position().line, ": ", error.what())
                             : concat("cannot be read: ", error.what());
}

} // namespace

ReadOptions memberReadOptions(const std::filesystem::path& file, const std::optional<Legend>& legend)
{
    const std::string extension = extensionOf(file);
    return {.legend = extension == maze_file::entry.extension || extension == tmx::entry.extension
                          ? std::nullopt
                          : legend};
}

MemberContent readMember(const std::filesystem::path& file, const std::optional<Legend>& legend,
                         const OpenFiles& open, Progress progress)
{
    if (const auto edited = open.find(file); edited != open.end())
        return {edited->second};
    if (const auto reason = whyNoPlainFile(file))
        return {nullptr, *reason};
    try {
        return {std::make_shared<const Design>(
            readDesignFile(file, memberReadOptions(file, legend), progress).design)};
    } catch (const Error& error) {
        // It may be in other symbols.
        MemberContent unaided = legend ? readMember(file, std::nullopt, open, progress) : MemberContent();
        return unaided.design ? std::move(unaided) : MemberContent{nullptr, asTrouble(error)};
    }
}

std::vector<Design> readAllMembers(const Collection& collection, const OpenFiles& open, Progress progress)
{
    if (const auto trouble = legendTroubleOf(collection))
        throw Error(*trouble);
    std::vector<Design> designs;
    for (const Member& member : collection.members) {
        progress.report(std::ssize(designs), std::ssize(collection.members));
        const MemberContent content = readMember(member.file, collection.legend, open, progress);
        if (!content.design)
            throw Error(concat("member ", designs.size() + 1, ", ", nameOf(member.file.filename()), ", ",
                               content.trouble));
        designs.push_back(*content.design);
    }
    return designs;
}

std::optional<std::string> legendTroubleOf(const Collection& collection)
{
    if (collection.legend || collection.legendFile.empty())
        return std::nullopt;
    std::string trouble = whyNoPlainFile(collection.legendFile).value_or("");
    try {
        if (trouble.empty())
            readLegendFile(collection.legendFile);
    } catch (const Error& error) {
        trouble = asTrouble(error);
    }
    return concat("the legend ", nameOf(collection.legendFile.filename()), " ",
                  trouble.empty() ? "could not be read when the collection was opened" : trouble);
}

MemberFacts factsOf(const MemberContent& content, const Collection& collection, Progress progress)
{
    if (!content.design)
        return {.problems = {
                    {"member-unreadable", Severity::Error, {}, concat("The file ", content.trouble, ".")}}};
    const Design& design = *content.design;
    const bool isForGame = collection.recipe.isArcade && pacmanLevelIn(design) != nullptr;
    Analysis analysis =
        analyse(design, rulesFor(design, isForGame ? Use::FinishedGame : Use::Any), {}, progress);
    const bool hasEnds = isMaze(design) || !analysis.route.assumed;
    return {hasEnds ? analysis.solution.length() : std::nullopt, analysis.effort,
            std::move(analysis.problems)};
}

std::vector<MemberProblem> problemsOfAll(const Collection& collection, const OpenFiles& open,
                                         Progress progress)
{
    std::vector<MemberProblem> problems;
    if (const auto trouble = legendTroubleOf(collection))
        problems.push_back({-1,
                            {"member-unreadable",
                             Severity::Error,
                             {},
                             concat("The levels are read without their legend, since ", *trouble, ".")}});
    for (int row = 0; const Member& member : collection.members) {
        progress.report(row, std::ssize(collection.members));
        for (Problem& problem :
             factsOf(readMember(member.file, collection.legend, open, progress), collection, progress)
                 .problems)
            problems.push_back({row, std::move(problem)});
        ++row;
    }
    return problems;
}

} // namespace mazewright
