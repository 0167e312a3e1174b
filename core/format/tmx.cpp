#include "core/format/block_symbols.h"

#include <ostream>

// A map for the Tiled editor, with floor and wall as tiles and the markers as objects.
namespace mazewright::tmx {
namespace {

constexpr int tileSize = 16;

/// A PNG of a white tile and a dark one, so that the map opens with no file beside it.
constexpr std::string_view tilesImage =
    "iVBORw0KGgoAAAANSUhEUgAAACAAAAAQAQMAAABNzu8aAAAABlBMVEX///8iKzred2UrAAAAEElEQVQI"
    "12NgYPj/n4F6BADbrB/hRDNgEwAAAABJRU5ErkJggg==";

void writeObjects(const Markers& markers, std::ostream& out)
{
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
    out << " </objectgroup>\n";
}

void write(const Level& level, std::ostream& out, Progress progress)
{
    const Markers& markers = level.markers();
    const std::string size = concat(R"(width=")", level.numCols(), R"(" height=")", level.numRows(), "\"");
    const std::string tile = concat(R"(tilewidth=")", tileSize, R"(" tileheight=")", tileSize, "\"");
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
        << concat(R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" )", size, " ", tile,
                  R"( infinite="0" nextlayerid="3" nextobjectid=")",
                  2 + markers.goals.size() + 2 * markers.portals.size(), "\">\n")
        << R"( <tileset firstgid="1" name="Mazewright" )" << tile << R"( tilecount="2" columns="2">)" << '\n'
        << R"(  <image format="png" width="32" height="16"><data encoding="base64">)" << tilesImage
        << "</data></image>\n"
        << R"(  <tile id="0" type="floor"/>)" << '\n'
        << R"(  <tile id="1" type="wall"/>)" << "\n </tileset>\n"
        << R"( <layer id="1" name="Maze" )" << size << ">\n  <data encoding=\"csv\">\n";
    std::string line;
    for (int row = 0; row < level.numRows(); ++row) {
        progress.report(row, level.numRows());
        line.clear();
        for (int col = 0; col < level.numCols(); ++col)
            line += level.isFloor({row, col}) ? "1," : "2,";
        if (row + 1 == level.numRows())
            line.pop_back();
        out << line << '\n';
    }
    out << "</data>\n </layer>\n";
    writeObjects(markers, out);
    out << "</map>\n";
}

} // namespace

extern const Format entry{
    .id = "tmx",
    .title = "Tiled map",
    .extension = "tmx",
    .holds = {.start = true, .goals = true, .solidRooms = true, .portals = true},
    .dialect = [] { return blockDialect('2', '1'); },
    .writeLevel = write,
};

} // namespace mazewright::tmx
