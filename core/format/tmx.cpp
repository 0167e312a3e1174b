
#include "core/io/format.h"
#include "core/legend/symbols.h"
#include "core/notation/tmx_reading.h"
#include "core/text/encoding.h"

#include <ostream>

// A map for the Tiled editor, with floor and wall as tiles and the markers and items as objects.
namespace mazewright::tmx {
namespace {

constexpr int tileSize = 16;

using namespace std::string_view_literals;

/// A PNG of a white tile and a dark one.
constexpr std::string_view tilesPng =
    "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x20\x00\x00\x00\x10"
    "\x01\x03\x00\x00\x00\x4D\xCE\xEF\x1A\x00\x00\x00\x06\x50\x4C\x54\x45\xFF\xFF\xFF\x22\x2B\x3A\xDE"
    "\x77\x65\x2B\x00\x00\x00\x10\x49\x44\x41\x54\x08\xD7\x63\x60\x60\xF8\xFF\x9F\x81\x7A\x04\x00\xDB"
    "\xAC\x1F\xE1\x44\x33\x60\x13\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"sv;
constexpr std::string_view tilesFile = "mazewright-tiles.png";

/// The same picture inside the map, for a stream, which has no place beside it.
constexpr std::string_view builtInTiles =
    R"(<image format="png" width="32" height="16"><data encoding="base64">)"
    "iVBORw0KGgoAAAANSUhEUgAAACAAAAAQAQMAAABNzu8aAAAABlBMVEX///8iKzred2UrAAAAEElEQVQI"
    "12NgYPj/n4F6BADbrB/hRDNgEwAAAABJRU5ErkJggg==</data></image>";

std::string attributeText(std::string_view text)
{
    std::string escaped;
    for (const char c : printable(text))
        escaped += c == '&'   ? "&amp;"
                   : c == '<' ? "&lt;"
                   : c == '>' ? "&gt;"
                   : c == '"' ? "&quot;"
                              : std::string{c};
    return escaped;
}

/// For each tile that is an item, its name as it stands in XML.
std::array<std::string, Tile::codes> attributesOfItems(const Level& level)
{
    std::array<std::string, Tile::codes> names;
    for (unsigned code = 0; code < Tile::codes; ++code) {
        if (const Symbol symbol = symbolOf(level.dialect(), Tile::fromCode(code)); isThing(symbol.meaning))
            names[code] = attributeText(itemName(symbol));
    }
    return names;
}

void writeObjects(const Level& level, std::ostream& out, Progress progress)
{
    const Markers& markers = level.markers();
    int id = 0;
    const auto writePoint = [&](std::string_view type, Cell cell, int target = 0) {
        out << concat(R"(  <object id=")", ++id, R"(" name=")", type, R"(" type=")", type, R"(" x=")",
                      cell.col * tileSize + tileSize / 2, R"(" y=")", cell.row * tileSize + tileSize / 2,
                      "\">");
        if (target != 0)
            out << concat(R"(<properties><property name="target" type="object" value=")", target,
                          "\"/></properties>");
        out << "<point/></object>\n";
    };
    out << " <objectgroup id=\"2\" name=\"Markers\">\n";
    if (markers.start)
        writePoint("start", *markers.start);
    for (const Cell goal : markers.goals)
        writePoint("goal", goal);
    for (const Portal& portal : markers.portals) {
        const int first = id + 1;
        writePoint("portal", portal.a, first + 1);
        writePoint("portal", portal.b, first);
    }
    const auto itemNames = attributesOfItems(level);
    for (const Cell cell : level.bounds()) {
        progress.checkCancelled();
        if (const std::string& name = itemNames[level.tile(cell).code()]; !name.empty())
            writePoint(name, cell);
    }
    out << " </objectgroup>\n";
}

void writeMap(const Level& level, std::string_view image, std::ostream& out, Progress progress)
{
    const Markers& markers = level.markers();
    std::int64_t items = 0;
    for (const ItemCount& item : countItems(level, countTiles(level)))
        items += item.count;
    const std::string size = concat(R"(width=")", level.numCols(), R"(" height=")", level.numRows(), "\"");
    const std::string tile = concat(R"(tilewidth=")", tileSize, R"(" tileheight=")", tileSize, "\"");
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
        << concat(R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" )", size, " ", tile,
                  R"( infinite="0" nextlayerid="3" nextobjectid=")",
                  2 + std::ssize(markers.goals) + 2 * std::ssize(markers.portals) + items, "\">\n")
        << R"( <tileset firstgid="1" name="Mazewright" )" << tile << R"( tilecount="2" columns="2">)" << '\n'
        << "  " << image << '\n'
        << R"(  <tile id="0" type="floor"/>)" << '\n'
        << R"(  <tile id="1" type="wall"/>)" << "\n </tileset>\n"
        << R"( <layer id="1" name="Maze" )" << size << ">\n  <data encoding=\"csv\">\n";
    const auto isVoid = tilesMeaning(level.dialect(), Meaning::Void);
    std::string line;
    for (int row = 0; row < level.numRows(); ++row) {
        progress.report(row, level.numRows());
        line.clear();
        for (int col = 0; col < level.numCols(); ++col)
            line += level.isFloor({row, col}) ? "1," : isVoid[level.tile({row, col}).code()] ? "0," : "2,";
        if (row + 1 == level.numRows())
            line.pop_back();
        out << line << '\n';
    }
    out << "</data>\n </layer>\n";
    writeObjects(level, out, progress);
    out << "</map>\n";
}

std::vector<OutputFile> files(const Level& level, const std::filesystem::path& path, Progress progress)
{
    const std::string image = concat(R"(<image source=")", tilesFile, R"(" width="32" height="16"/>)");
    std::vector<OutputFile> all{
        {path, [&level, image, progress](std::ostream& out) { writeMap(level, image, out, progress); }}};
    // One that is there already may have been repainted.
    std::error_code unknown;
    if (const std::filesystem::path tiles = path.parent_path() / tilesFile;
        !std::filesystem::exists(tiles, unknown))
        all.push_back({tiles, [](std::ostream& out) { out << tilesPng; }});
    return all;
}

std::optional<std::string> objection(const Design& /*design*/, const std::filesystem::path& path)
{
    if (!isStream(path))
        return std::nullopt;
    return "only Tiled 1.11 or newer shows tiles that are inside the map; a map that goes to a file gets "
           "them beside it";
}

} // namespace

const Format entry{
    .id = "tmx",
    .title = "Tiled map",
    .extension = "tmx",
    .holds = {.start = true, .goals = true, .solidRooms = true, .portals = true},
    .spelling = Spelling::AsObjects,
    .recognises = recognises,
    .read = read,
    .dialect = [] { return dialectOf(plainLegend("2", "1")); },
    .writeLevel = [](const Level& level, std::ostream& out,
                     Progress progress) { writeMap(level, builtInTiles, out, progress); },
    .files = files,
    .objection = objection,
};

} // namespace mazewright::tmx
