#include "core/io/fields.h"

#include "core/model/words.h"

namespace mazewright {

Field::Field(const Text& text, int line, std::string_view content) : text_(text), line_(line), rest_(content)
{
    key_ = last_ = takeWord(rest_, " \t:");
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t:"), rest_.size()));
}

std::string_view Field::word()
{
    return last_ = takeWord(rest_, " \t,;");
}

Cell Field::cell(const Board& board)
{
    const auto coordinate = [this](int count, std::string_view name) {
        const std::string expected = concat("a ", name, " from 0 to ", count - 1);
        const int value = number<int>(expected);
        if (value < 0 || value >= count)
            throw unexpected(expected);
        return value;
    };
    const Tiling& tiling = board.tiling();
    const int row = coordinate(board.numRows(), tiling.kind().rowName);
    return {row, coordinate(tiling.lengthOfRow(row), tiling.kind().colName)};
}

Direction Field::direction()
{
    const std::string_view name = word();
    for (const Direction direction : allDirections) {
        if (equalIgnoringCase(name, toText(direction)))
            return direction;
    }
    throw unexpected("north, east, south or west");
}

Side Field::side(Cell room, const Tiling& tiling)
{
    const std::optional<Side> named = sideNamed(word(), room, tiling);
    if (!named)
        throw unexpected(sideNames(room, tiling));
    return *named;
}

bool Field::readMarker(const Board& board, Markers& markers)
{
    if (is("start"))
        markers.start = cell(board);
    else if (is("goal"))
        markers.goals.push_back(cell(board));
    else if (is("portal"))
        markers.portals.push_back({cell(board), cell(board)});
    else if (is("no-ghosts"))
        markers.ghostBars.push_back({cell(board), direction()});
    else
        return false;
    return true;
}

void Field::finish()
{
    if (!word().empty())
        throw unexpected("the end of the line");
}

ReadError Field::unexpected(std::string_view expected) const
{
    constexpr std::size_t longestQuote = 40;
    return text_.errorAt(
        line_, static_cast<std::size_t>(last_.data() - text_.line(line_).data()),
        concat("expected ", expected,
               last_.empty() ? "" : concat(", but here is \"", last_.substr(0, longestQuote), "\"")));
}

ReadError Field::errorAtKey(const std::string& message) const
{
    return text_.errorAt(line_, static_cast<std::size_t>(key_.data() - text_.line(line_).data()), message);
}

std::optional<Side> sideNamed(std::string_view name, Cell room, const Tiling& tiling)
{
    for (const Side side : tiling.sidesOf(room)) {
        if (equalIgnoringCase(name, tiling.nameOf(room, side)))
            return side;
    }
    return std::nullopt;
}

std::string sideNames(Cell room, const Tiling& tiling)
{
    std::vector<std::string> names;
    for (const Side side : tiling.sidesOf(room))
        names.emplace_back(tiling.nameOf(room, side));
    const std::string last = names.back();
    names.pop_back();
    return concat(joined(names, ", "), " or ", last);
}

std::string fieldText(Cell cell)
{
    return concat(cell.row, ",", cell.col);
}

std::vector<std::string> markerFields(const Markers& markers)
{
    std::vector<std::string> lines;
    if (markers.start)
        lines.push_back("start: " + fieldText(*markers.start));
    for (const Cell goal : markers.goals)
        lines.push_back("goal: " + fieldText(goal));
    for (const Portal& portal : markers.portals)
        lines.push_back(concat("portal: ", fieldText(portal.a), " ", fieldText(portal.b)));
    for (const GhostBar& bar : markers.ghostBars)
        lines.push_back(concat("no-ghosts: ", fieldText(bar.node), " ", bar.way));
    return lines;
}

Markers markersIn(const std::string& fields, const Board& board)
{
    const Text text(fields);
    Markers markers;
    for (int line = 0; line < text.lineCount(); ++line)
        Field(text, line, text.line(line)).readMarker(board, markers);
    return markers;
}

std::string Field::text()
{
    const std::string_view rest = trimmed(restOfLine());
    const bool isQuoted = rest.size() >= 2 && rest.front() == '"' && rest.back() == '"';
    return std::string(isQuoted ? rest.substr(1, rest.size() - 2) : rest);
}

} // namespace mazewright
