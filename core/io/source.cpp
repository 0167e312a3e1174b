#include "core/io/source.h"

#include "core/legend/legend_file.h"

namespace mazewright {

namespace {

std::vector<std::string> headerWordsOf(const Legend& legend)
{
    std::vector<std::string> words;
    words.reserve(legend.header.size());
    for (std::string_view line : legend.header)
        words.emplace_back(takeWord(line));
    return words;
}

} // namespace

const Legend* Source::legendOfHeader() const
{
    for (const Legend& legend : builtInLegends()) {
        // A word of one letter may as well be the first symbol of a row.
        std::vector<std::string> missing = headerWordsOf(legend);
        std::erase_if(missing, [](const std::string& word) { return word.size() == 1; });
        int found = 0;
        if (!missing.empty() && findLine([&](int number) {
                std::string_view line = text.line(number);
                found += static_cast<int>(std::erase(missing, takeWord(line)));
                return found == 2;
            }))
            return &legend;
    }
    return nullptr;
}

GridClues Source::cluesFor(Comments comments) const
{
    GridClues clues{.comments = comments == Comments::AfterHash};
    if (clues.comments) {
        // A level of the pacmancode game has a score of symbols, and some rows have none of the common ones.
        for (const char symbol : std::string_view("Xxo+Pn.p-|=0123456789"))
            clues.symbols.push_back({symbol});
        return clues;
    }
    clues.number = options.level;
    const Legend* legend = options.legend ? &*options.legend : legendOfHeader();
    if (legend == nullptr)
        legend = builtInLegendForExtension(options.extension);
    if (legend != nullptr) {
        clues.headerWords = headerWordsOf(*legend);
        std::ranges::transform(legend->symbols, std::back_inserter(clues.symbols), &Symbol::spelling);
    }
    return clues;
}

const std::optional<SymbolGrid>& Source::grid(Comments comments)
{
    auto& cached = grids_[static_cast<std::size_t>(comments)];
    if (cached)
        return *cached;
    GridClues clues = cluesFor(comments);
    if (options.legend && !clues.comments) {
        // The legend's own spacing comes first, but its symbols may as well stand in a spreadsheet.
        clues.spacing = spacingFor(options.legend->separator, clues.symbols);
        const auto& grid = cached.emplace(findSymbolGrid(text, clues));
        const auto isKnown = [this](const auto& entry) {
            return options.legend->find(entry.first) != nullptr;
        };
        if (grid && std::ranges::all_of(grid->sample, isKnown))
            return grid;
        clues.spacing.reset();
    }
    return cached.emplace(findSymbolGrid(text, clues));
}

bool Source::noteTextAround(int first, int last)
{
    std::vector<std::string> places;
    const auto count = [&](int from, int to, std::string_view place) {
        int lines = 0;
        for (int number = from; number < to; ++number)
            lines += static_cast<int>(!trimmed(text.line(number)).empty());
        if (lines > 0)
            places.push_back(concat(counted(lines, "line"), " of text ", place));
    };
    count(0, first, "above");
    count(last + 1, text.lineCount(), "below");
    if (!places.empty())
        notes.push_back("skipped " + joined(places, " and "));
    return !places.empty();
}

void Source::dropTextAround(int first, int last)
{
    if (noteTextAround(first, last))
        unkept.emplace_back("the text round the maze");
}

void Source::suspectCutOff(int line, const std::string& evidence)
{
    if (options.format == nullptr && !options.legend)
        throw text.errorAt(line, 0, evidence + ", so the file looks cut off", ReadError::Cause::LooksCutOff);
    notes.push_back(evidence + "; read as it stands");
}

void Source::checkBorder(int line, int nearGaps, int farGaps, int length, std::string_view farSide)
{
    // Two gaps may be an entrance and an exit.
    if (nearGaps <= 2 && nearGaps < length && farGaps > 2)
        suspectCutOff(line, concat("the ", farSide, " border has ", farGaps, " gaps"));
    else if (nearGaps == 0 && farGaps > 0)
        notes.push_back(concat("only the ", farSide, " border has gaps; check that the file is whole"));
}

Maze Source::newMaze(Size size, int line) const
{
    try {
        Maze maze(size.rows, size.cols);
        maze.setMarkers({});
        return maze;
    } catch (const Error& error) {
        throw text.errorAt(line, 0, error.what());
    }
}

} // namespace mazewright
