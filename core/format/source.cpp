#include "core/format/source.h"

namespace mazewright {

const std::optional<SymbolGrid>& Source::grid(Comments comments)
{
    auto& cached = grids_[static_cast<std::size_t>(comments)];
    if (!cached)
        cached.emplace(findSymbolGrid(text, comments));
    return *cached;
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
    if (options.format == nullptr)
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
