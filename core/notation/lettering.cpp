#include "core/notation/lettering.h"

namespace mazewright {
namespace {

std::vector<Cell> roomsLettered(const std::vector<Lettered>& letters, std::string_view choices, char& found)
{
    for (const char choice : choices) {
        std::vector<Cell> rooms;
        for (const auto& [letter, room] : letters) {
            if (upperCase(letter) == choice) {
                rooms.push_back(room);
                found = letter;
            }
        }
        if (!rooms.empty())
            return rooms;
    }
    return {};
}

/// Distances in base 36 go on from 9 with letters, which are then no markers.
void dropDistances(std::vector<Lettered>& letters)
{
    const auto has = [&letters](char letter) {
        return std::ranges::count(letters, letter, &Lettered::letter) > 0;
    };
    if (!has('9') || !(has('a') || has('A')))
        return;
    const bool areCapitals = !has('a');
    for (Lettered& entry : letters) {
        if (isLetter(entry.letter) && (upperCase(entry.letter) == entry.letter) == areCapitals)
            entry.letter = '?';
    }
}

} // namespace

std::optional<Direction> arrowOf(char32_t character)
{
    static constexpr std::array<std::u32string_view, 4> arrows{U"^↑⇑⇧⬆▲", U">→⇒⇨➡▶►", U"v↓⇓⇩⬇▼", U"<←⇐⇦⬅◀◄"};
    for (const Direction way : allDirections) {
        if (arrows[static_cast<std::size_t>(way)].find(character) != std::u32string_view::npos)
            return way;
    }
    return std::nullopt;
}

std::optional<Lettered> letterOfArrow(Direction pointing, Cell room, Direction side)
{
    if (pointing != side && pointing != opposite(side))
        return std::nullopt;
    return Lettered{pointing == side ? 'G' : 'S', room};
}

void placeLetters(Source& source, std::vector<Lettered> letters, Maze& maze)
{
    dropDistances(letters);
    char startLetter = 'S';
    char goalLetter = 'G';
    std::vector<Cell> starts = roomsLettered(letters, "SPA@", startLetter);
    std::vector<Cell> goals =
        roomsLettered(letters, upperCase(startLetter) == 'A' ? "BGEFX" : "GEFX", goalLetter);
    if (letters.size() == 2 && starts.empty() && goals.empty() && isLetter(letters[0].letter) &&
        isLetter(letters[1].letter)) {
        const std::pair<Lettered, Lettered> ends =
            std::minmax(letters[0], letters[1], [](Lettered a, Lettered b) { return a.letter < b.letter; });
        starts = {ends.first.cell};
        goals = {ends.second.cell};
        startLetter = ends.first.letter;
        goalLetter = ends.second.letter;
    }
    if (starts.size() > 1)
        starts.resize(1);
    if (upperCase(startLetter) != 'S')
        source.notes.push_back(concat("took ", std::string{startLetter}, " for the start"));
    if (upperCase(goalLetter) != 'G')
        source.notes.push_back(concat("took ", std::string{goalLetter}, " for the goal"));
    if (const auto others = std::ssize(letters) - std::ssize(starts) - std::ssize(goals); others > 0) {
        source.notes.push_back(concat("skipped the writing in ", counted(others, "room")));
        source.unkept.emplace_back("the writing in the rooms");
    }
    maze.setMarkers(
        {.start = starts.empty() ? std::nullopt : std::optional(starts.front()), .goals = std::move(goals)});
}

} // namespace mazewright
