#include "core/game/level_class.h"

#include "core/model/words.h"
#include "core/text/scanning.h"

#include <cmath>

namespace mazewright {
namespace {

using ValueKind = PythonValue::Kind;

constexpr std::array<std::string_view, 4> wayNames{"UP", "RIGHT", "DOWN", "LEFT"};

/// The game writes the column first.
std::string pythonPlace(std::optional<Cell> cell)
{
    return cell ? concat("(", cell->col, ", ", cell->row, ")") : "None";
}

std::string pythonBars(const std::vector<GhostBar>& bars)
{
    std::vector<std::string> entries;
    for (const Direction way : allDirections) {
        std::vector<std::string> nodes;
        for (const GhostBar& bar : bars) {
            if (bar.way == way)
                nodes.push_back(pythonPlace(bar.node));
        }
        entries.push_back(concat(wayNames[static_cast<std::size_t>(way)], ": (", joined(nodes, ", "),
                                 nodes.size() == 1 ? ",)" : ")"));
    }
    return concat("{", joined(entries, ", "), "}");
}

bool isReservedOnWindows(std::string_view name)
{
    const auto startsWith = [name](std::string_view word) {
        return equalIgnoringCase(name.substr(0, 3), word);
    };
    if (name.size() == 4 && isDigit(name.back()))
        return startsWith("com") || startsWith("lpt");
    return name.size() == 3 &&
           (startsWith("con") || startsWith("prn") || startsWith("aux") || startsWith("nul"));
}

/// The place of a pair of numbers, if it is a tile once `left` is taken off its column.
std::optional<Cell> placeOf(const PythonValue& pair, double left = 0)
{
    const auto wholeNumber = [](const PythonValue& value, double less) -> std::optional<int> {
        const double number = parseNumber<double>(value.text).value_or(-1) - less;
        const bool isTile = value.kind == ValueKind::Number && number >= 0 && number <= Level::maxSide &&
                            number == std::floor(number);
        return isTile ? std::optional(static_cast<int>(number)) : std::nullopt;
    };
    if (pair.items.size() != 2 || pair.kind == ValueKind::Dictionary)
        return std::nullopt;
    const auto col = wholeNumber(pair.items[0], left);
    const auto row = wholeNumber(pair.items[1], 0);
    return col && row ? std::optional(Cell{*row, *col}) : std::nullopt;
}

std::optional<Cell> tileOf(const PythonValue& pair)
{
    return pair.kind == ValueKind::Sequence ? placeOf(pair) : std::nullopt;
}

bool readPortals(const PythonValue& pairs, std::vector<Portal>& portals)
{
    portals.clear();
    for (std::size_t at = 1; at < pairs.items.size(); at += 2) {
        const std::vector<PythonValue>& ends = pairs.items[at].items;
        const auto a = ends.size() == 2 ? tileOf(ends[0]) : std::nullopt;
        const auto b = ends.size() == 2 ? tileOf(ends[1]) : std::nullopt;
        if (!a || !b || a == b)
            return false;
        portals.push_back({std::min(*a, *b), std::max(*a, *b)});
    }
    std::ranges::sort(portals);
    return pairs.kind == ValueKind::Dictionary;
}

bool readBars(const PythonValue& denials, std::vector<GhostBar>& bars)
{
    bars.clear();
    for (std::size_t at = 0; at + 1 < denials.items.size(); at += 2) {
        const auto number = std::ranges::find(wayNames, denials.items[at].text) - wayNames.begin();
        if (number == std::ssize(wayNames) || denials.items[at + 1].kind != ValueKind::Sequence)
            return false;
        const auto way = static_cast<Direction>(number);
        for (const PythonValue& place : denials.items[at + 1].items) {
            // The game keeps ghosts out of the sides of the house in any case.
            const bool isInHouse = place.text == "self.addOffset" && placeOf(place) == Cell{3, 2} &&
                                   (way == Direction::East || way == Direction::West);
            if (const auto node = tileOf(place))
                bars.push_back({*node, way});
            else if (!isInHouse)
                return false;
        }
    }
    std::ranges::sort(bars);
    bars.erase(std::unique(bars.begin(), bars.end()), bars.end());
    return denials.kind == ValueKind::Dictionary;
}

} // namespace

std::vector<ClassAttribute> attributesOf(const GameSetup& setup)
{
    std::vector<std::string> portals;
    portals.reserve(setup.portals.size());
    for (const Portal& portal : setup.portals)
        portals.push_back(
            concat(portals.size(), ": (", pythonPlace(portal.a), ", ", pythonPlace(portal.b), ")"));
    return {{"portalPairs", concat("{", joined(portals, ", "), "}")},
            {"homeoffset", setup.house
                               ? concat("(", setup.house->door.col - 2, ".5, ", setup.house->porch().row, ")")
                               : "None"},
            {"homenodeconnectLeft", pythonPlace(setup.links.left)},
            {"homenodeconnectRight", pythonPlace(setup.links.right)},
            {"pacmanStart", pythonPlace(setup.start)},
            {"ghostNodeDeny", pythonBars(setup.ghostBars)}};
}

bool readAttribute(std::string_view name, const PythonValue& value, GameSetup& setup)
{
    if (name == "portalPairs")
        return readPortals(value, setup.portals);
    if (name == "ghostNodeDeny")
        return readBars(value, setup.ghostBars);

    const bool isNone = value.kind == ValueKind::Name && value.text == "None";
    if (name == "homeoffset") {
        const auto corner = value.kind == ValueKind::Sequence ? placeOf(value, 0.5) : std::nullopt;
        setup.house = corner ? std::optional(House{*corner + Cell{1, 2}}) : std::nullopt;
        return corner || isNone;
    }
    std::optional<Cell>& place = name == "pacmanStart"           ? setup.start
                                 : name == "homenodeconnectLeft" ? setup.links.left
                                                                 : setup.links.right;
    place = tileOf(value);
    return place || isNone;
}

bool hasListForPlace(const PythonValue& denials)
{
    return std::ranges::any_of(denials.items, [](const PythonValue& places) {
        return std::ranges::any_of(places.items, &PythonValue::isList);
    });
}

void checkLevelName(std::string_view name)
{
    constexpr std::size_t longest = 64;
    const auto isAllowed = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '-'; };
    if (name.empty() || name.size() > longest || name.front() == '-' || !std::ranges::all_of(name, isAllowed))
        throw Error(concat("a level's name is 1 to ", longest,
                           R"( letters, digits, "_" or "-", and does not start with "-")"));
    if (name.ends_with("_rotation"))
        throw Error("a level's name cannot end in \"_rotation\", which marks rotation files");
    if (isReservedOnWindows(name))
        throw Error(concat("Windows does not allow a file named \"", name, "\"; choose another name"));
}

std::string classNameFor(std::string_view name)
{
    // "Level" keeps it clear of the game's own Maze1, MazeBase and MazeData.
    std::string className = "Level";
    bool startsWord = true;
    for (const char c : name) {
        if (isLetter(c) || isDigit(c))
            className += startsWord ? upperCase(c) : c;
        startsWord = !isLetter(c) && !isDigit(c);
    }
    return className;
}

std::string classSource(std::string_view className, std::string_view nameSource, const GameSetup& setup)
{
    std::vector<ClassAttribute> attributes = attributesOf(setup);
    attributes.insert(attributes.begin(), {"name", std::string(nameSource)});
    attributes.insert(attributes.end() - 1, {"fruitStart", pythonPlace(fruitTile)});
    if (setup.ghostBars.empty())
        attributes.pop_back();

    std::string source =
        concat("class ", className,
               "(MazeBase):\n    def __init__(self) -> None:\n        MazeBase.__init__(self)\n");
    for (const auto& [name, value] : attributes)
        source += concat("        self.", name, " = ", value, "\n");
    return source;
}

} // namespace mazewright
