#include "ui/storage/level_bytes.h"

#include "core/io/fields.h"
#include "core/io/tile_text.h"
#include "core/legend/legend_file.h"

#include <QCborArray>
#include <QCborMap>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

[[noreturn]] void refuseDamage()
{
    throw Error("the level's data is damaged");
}

QByteArray packed(std::string_view text)
{
    return QByteArrayView(text).toByteArray();
}

std::string textIn(const QCborValue& value)
{
    return value.toByteArray().toStdString();
}

int numberIn(const QCborValue& value)
{
    return static_cast<int>(value.toInteger());
}

QByteArray packed(const Level& level)
{
    QByteArray bytes(level.size().area(), Qt::Uninitialized);
    std::ranges::transform(level.bounds(), bytes.data(),
                           [&level](Cell cell) { return static_cast<char>(level.tile(cell).code()); });
    return bytes;
}

void unpack(const QCborValue& value, Level& level)
{
    const QByteArray bytes = value.toByteArray();
    if (bytes.size() != level.size().area())
        refuseDamage();
    for (const char* next = bytes.constData(); const Cell cell : level.bounds())
        level.setTile(cell, *next++);
}

QCborMap packed(const Dialect& dialect)
{
    QByteArray roles;
    QCborArray spellings;
    for (unsigned code = 0; code < Tile::codes; ++code) {
        roles.append(static_cast<char>(dialect.role(Tile::fromCode(code))));
        if (const std::string spelling = dialect.spelling(Tile::fromCode(code));
            code >= Tile::firstSpelled && spelling != "?")
            spellings.append(packed(spelling));
    }
    const auto codeOf = [](std::optional<Tile> tile) {
        return tile ? QCborValue(tile->code()) : QCborValue();
    };
    return {{"roles"_L1, roles},
            {"spellings"_L1, spellings},
            {"paths"_L1, dialect.hasPaths()},
            {"pictures"_L1, dialect.wallPictures},
            {"wall"_L1, codeOf(dialect.wall)},
            {"floor"_L1, codeOf(dialect.floor)},
            {"start"_L1, codeOf(dialect.start)},
            {"goal"_L1, codeOf(dialect.goal)},
            {"legend"_L1, packed(dialect.legend.symbols.empty() && !dialect.legend.isForPacmanFork()
                                     ? ""
                                     : legendText(dialect.legend))},
            {"guessed"_L1, dialect.legend.isGuess}};
}

Dialect dialectIn(const QCborValue& map)
{
    const auto tileIn = [&map](QLatin1StringView key) {
        return map[key].isInteger() ? std::optional(Tile::fromCode(static_cast<unsigned>(numberIn(map[key]))))
                                    : std::nullopt;
    };
    const QByteArray roles = map["roles"_L1].toByteArray();
    const auto isRole = [](char role) { return static_cast<TileRole>(role) <= TileRole::Node; };
    const auto wall = tileIn("wall"_L1);
    const auto floor = tileIn("floor"_L1);
    if (roles.size() != Tile::codes || !std::ranges::all_of(roles, isRole) || roles[0] != 0 || !wall ||
        !floor)
        refuseDamage();
    Dialect dialect(*wall, "", map["paths"_L1].toBool() ? "." : "");
    for (unsigned code = 0; code < Tile::codes; ++code)
        dialect.setRole(Tile::fromCode(code), static_cast<TileRole>(roles[code]));
    for (const QCborValue spelling : map["spellings"_L1].toArray())
        dialect.tileSpelled(textIn(spelling));
    dialect.floor = *floor;
    dialect.start = tileIn("start"_L1);
    dialect.goal = tileIn("goal"_L1);
    dialect.wallPictures = map["pictures"_L1].toBool();
    if (const std::string legend = textIn(map["legend"_L1]); !legend.empty())
        dialect.legend = readLegend(legend);
    dialect.legend.isGuess = map["guessed"_L1].toBool();
    return dialect;
}

QCborMap packed(const detail::LevelSource& source)
{
    const auto& [text, grid] = source.file;
    QCborArray lines;
    for (const int line : grid.lines)
        lines.append(line);
    QCborMap map{{"format"_L1, packed(source.format->id)},
                 {"text"_L1, packed(encoded(text->content(), text->encoding()))},
                 {"spacing"_L1, static_cast<int>(grid.spacing.kind)},
                 {"separator"_L1, packed(grid.spacing.separator)},
                 {"symbolWidth"_L1, static_cast<qint64>(grid.spacing.symbolWidth)},
                 {"quoted"_L1, grid.spacing.quoted},
                 {"number"_L1, grid.number},
                 {"count"_L1, grid.count},
                 {"indent"_L1, static_cast<qint64>(grid.spacing.indent)},
                 {"comments"_L1, grid.spacing.comments},
                 {"lines"_L1, lines},
                 {"width"_L1, grid.width},
                 {"sizeLine"_L1, grid.sizeLine ? QCborValue(*grid.sizeLine) : QCborValue()}};
    if (source.rotationBytes) {
        map.insert("rotation"_L1, packed(*source.rotationBytes));
        map.insert("tilesAsRead"_L1, packed(*source.tilesAsRead));
    }
    return map;
}

detail::LevelSource sourceIn(const QCborValue& map)
{
    SymbolGrid grid{.spacing = {static_cast<Spacing::Kind>(numberIn(map["spacing"_L1])),
                                textIn(map["separator"_L1]),
                                static_cast<std::size_t>(std::max(1, numberIn(map["symbolWidth"_L1]))),
                                static_cast<std::size_t>(numberIn(map["indent"_L1])),
                                map["comments"_L1].toBool(), map["quoted"_L1].toBool()},
                    .width = numberIn(map["width"_L1]),
                    .number = numberIn(map["number"_L1]),
                    .count = std::max(1, numberIn(map["count"_L1]))};
    for (const QCborValue line : map["lines"_L1].toArray())
        grid.lines.push_back(numberIn(line));
    if (map["sizeLine"_L1].isInteger())
        grid.sizeLine = numberIn(map["sizeLine"_L1]);
    detail::LevelSource source{&formatNamed(textIn(map["format"_L1])),
                               {std::make_shared<const Text>(textIn(map["text"_L1])), grid}};
    if (map["rotation"_L1].isByteArray()) {
        source.rotationBytes = textIn(map["rotation"_L1]);
        unpack(map["tilesAsRead"_L1], source.tilesAsRead.emplace(grid.size()));
    }
    return source;
}

} // namespace

QByteArray bytesOfLevel(const Level& level)
{
    QCborMap map{{"rows"_L1, level.numRows()},
                 {"cols"_L1, level.numCols()},
                 {"dialect"_L1, packed(level.dialect())},
                 {"tiles"_L1, packed(level)},
                 {"markers"_L1, packed(joined(markerFields(level.markers()), "\n"))}};
    if (const auto source = sourceOf(level))
        map.insert("source"_L1, packed(*source));
    return QCborValue(map).toCbor();
}

Level levelFromBytes(const QByteArray& bytes)
{
    QCborParserError outcome;
    const QCborValue map = QCborValue::fromCbor(bytes, &outcome);
    if (outcome.error != QCborError::NoError)
        refuseDamage();
    Level level({numberIn(map["rows"_L1]), numberIn(map["cols"_L1])}, dialectIn(map["dialect"_L1]));
    unpack(map["tiles"_L1], level);
    level.setMarkers(markersIn(textIn(map["markers"_L1]), level));
    if (map["source"_L1].isMap())
        setSource(level, std::make_shared<const detail::LevelSource>(sourceIn(map["source"_L1])));
    return level;
}

} // namespace mazewright
