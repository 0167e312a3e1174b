#include "core/io/format.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/notation/tile_picture.h"
#include "core/notation/tmx_reading.h"
#include "core/text/encoding.h"

#include <ostream>

// A map for the Tiled editor, with floor and wall as tiles and the markers and things as objects.
namespace mazewright::tmx {
namespace {

int tileSizeOf(const Level& level)
{
    return level.dialect().legend.tileSize.value_or(usualTileSize);
}

/// The size of the picture of both tiles.
std::string pictureAttributes(int tileSize)
{
    return concat(R"(width=")", 2 * tileSize, R"(" height=")", tileSize, "\"");
}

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

bool tellsOfKeys(const Legend& legend)
{
    return legend.keysAreSpent || legend.find(Meaning::Key) != nullptr ||
           legend.find(Meaning::Door) != nullptr;
}

std::string nameAndType(std::string_view name, std::string_view type)
{
    return concat(R"(name=")", attributeText(name), R"(" type=")", attributeText(type), "\"");
}

/// For each tile that is a thing, the attributes that say what it is.
std::array<std::string, Tile::codes> attributesOfThings(const Level& level)
{
    std::array<std::string, Tile::codes> attributes;
    for (unsigned code = 0; code < Tile::codes; ++code) {
        const Symbol symbol = symbolOf(level.dialect(), Tile::fromCode(code));
        if (!isThing(symbol.meaning))
            continue;
        const std::string name = symbol.meaning == Meaning::Item ? itemName(symbol) : symbol.name;
        // An item's type is its name, unless that would make a marker, a key or a door of it.
        const bool hasRoleAsType = symbol.meaning != Meaning::Item || isMarkerType(name) ||
                                   (tellsOfKeys(level.dialect().legend) && (name == "key" || name == "door"));
        attributes[code] = nameAndType(name, hasRoleAsType ? toText(symbol.meaning) : name);
    }
    return attributes;
}

void writeObjects(const Level& level, std::ostream& out, Progress progress)
{
    const Markers& markers = level.markers();
    const int tileSize = tileSizeOf(level);
    int id = 0;
    const auto writePoint = [&](std::string_view what, Cell cell, int target = 0) {
        out << concat(R"(  <object id=")", ++id, "\" ", what, R"( x=")", cell.col * tileSize + tileSize / 2,
                      R"(" y=")", cell.row * tileSize + tileSize / 2, "\">");
        if (target != 0)
            out << concat(R"(<properties><property name="target" type="object" value=")", target,
                          "\"/></properties>");
        out << "<point/></object>\n";
    };
    out << " <objectgroup id=\"2\" name=\"Markers\">\n";
    if (markers.start)
        writePoint(nameAndType("start", "start"), *markers.start);
    for (const Cell goal : markers.goals)
        writePoint(nameAndType("goal", "goal"), goal);
    for (const Portal& portal : markers.portals) {
        const int first = id + 1;
        writePoint(nameAndType("portal", "portal"), portal.a, first + 1);
        writePoint(nameAndType("portal", "portal"), portal.b, first);
    }
    const auto things = attributesOfThings(level);
    for (const Cell cell : level.bounds()) {
        progress.checkCancelled();
        if (const std::string& what = things[level.tile(cell).code()]; !what.empty())
            writePoint(what, cell);
    }
    out << " </objectgroup>\n";
}

void writeMap(const Level& level, std::string_view image, std::ostream& out, Progress progress)
{
    const Markers& markers = level.markers();
    const int tileSize = tileSizeOf(level);
    std::int64_t items = 0;
    for (const ItemCount& item : countItems(level, countTiles(level)))
        items += item.count;
    const std::string size = concat(R"(width=")", level.numCols(), R"(" height=")", level.numRows(), "\"");
    const std::string tile = concat(R"(tilewidth=")", tileSize, R"(" tileheight=")", tileSize, "\"");
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
        << concat(R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" )", size, " ", tile,
                  R"( infinite="0" nextlayerid="3" nextobjectid=")",
                  2 + std::ssize(markers.goals) + 2 * std::ssize(markers.portals) + items, "\">\n");
    if (const Legend& legend = level.dialect().legend; tellsOfKeys(legend))
        out << concat(R"( <properties><property name=")", keysProperty, R"(" type="bool" value=")",
                      legend.keysAreSpent ? "true" : "false", "\"/></properties>\n");
    out << R"( <tileset firstgid="1" name="Mazewright" )" << tile << R"( tilecount="2" columns="2">)" << '\n'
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

/// With the picture inside the map, for a stream, which has no place beside it.
void write(const Level& level, std::ostream& out, Progress progress)
{
    const int tileSize = tileSizeOf(level);
    writeMap(level,
             concat(R"(<image format="png" )", pictureAttributes(tileSize), R"(><data encoding="base64">)",
                    base64Of(tilePicture(tileSize)), "</data></image>"),
             out, progress);
}

std::vector<OutputFile> files(const Level& level, const std::filesystem::path& path, Progress progress)
{
    const int tileSize = tileSizeOf(level);
    const std::string tilesFile =
        concat("mazewright-tiles", tileSize == usualTileSize ? "" : concat("-", tileSize), ".png");
    const std::string image =
        concat(R"(<image source=")", tilesFile, "\" ", pictureAttributes(tileSize), "/>");
    std::vector<OutputFile> all{
        {path, [&level, image, progress](std::ostream& out) { writeMap(level, image, out, progress); }}};
    // One that is there already may have been repainted.
    std::error_code unknown;
    if (const std::filesystem::path tiles = path.parent_path() / tilesFile;
        !std::filesystem::exists(tiles, unknown))
        all.push_back({tiles, [tileSize](std::ostream& out) { out << tilePicture(tileSize); }});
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
    .writeLevel = write,
    .files = files,
    .objection = objection,
};

} // namespace mazewright::tmx
