#include "core/notation/tmx_reading.h"

#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/notation/tile_picture.h"
#include "core/text/xml_tags.h"

#include <cmath>

namespace mazewright::tmx {
namespace {

constexpr std::string_view ownTileset = R"(name="Mazewright")";

class MapReader {
public:
    explicit MapReader(Source& source) : source_(source), tags_(xmlTagsOf(source.text)) {}

    Level read()
    {
        const XmlTag& map = first("map");
        if (const XmlTag& data = first("data", "layer"); data.attribute("encoding") != "csv")
            throw errorAt(data, "its tiles are not written as CSV; in Tiled, choose CSV under Map > Map "
                                "Properties > Tile Layer Format, and save it again");
        if (map.attribute("infinite") == "1")
            throw errorAt(
                map,
                "this map is infinite; in Tiled, untick that under Map > Map Properties, and save it again");
        if (source_.text.content().find("</map>") == std::string_view::npos)
            throw errorAt(tags_.back(), "the map does not end; the file is cut off");
        tileSize_ = {numberIn(map, "tilewidth"), numberIn(map, "tileheight")};

        for (const XmlTag& tag : tags_) {
            if (tag.name == "property" && tag.attribute("name") == keysProperty)
                keysAreSpent_ = tag.attribute("value") == "true";
        }
        if (!hasOwnKindOfTiles())
            source_.unkept.emplace_back("the size of its tiles");

        Level level = tilesOf(first("layer"), first("data", "layer"));
        placeObjects(level);
        const auto countOf = [this](std::string_view name) {
            return std::ranges::count(tags_, name, &XmlTag::name);
        };
        if (countOf("layer") > 1 || countOf("tileset") > 1 || countOf("objectgroup") > 1 ||
            countOf("imagelayer") > 0 ||
            countOf("property") >
                2 * std::ssize(level.markers().portals) + (keysAreSpent_.has_value() ? 1 : 0)) {
            source_.notes.emplace_back("read its first layer and its objects");
            source_.unkept.emplace_back("the layers, tilesets and properties that were added in Tiled");
        }
        return level;
    }

private:
    [[nodiscard]] ReadError errorAt(const XmlTag& tag, const std::string& message) const
    {
        return source_.text.errorAt(tag.line, 0, message);
    }

    [[nodiscard]] const XmlTag& first(std::string_view name, std::string_view after = {}) const
    {
        const auto from = after.empty() ? tags_.begin() : std::ranges::find(tags_, after, &XmlTag::name);
        const auto found = std::ranges::find(from, tags_.end(), name, &XmlTag::name);
        if (found == tags_.end())
            throw ReadError({}, concat("there is no <", name, "> in this file, as a map from Tiled has"));
        return *found;
    }

    [[nodiscard]] double numberIn(const XmlTag& tag, std::string_view key) const
    {
        const std::optional<double> number = parseNumber<double>(tag.attribute(key));
        if (!number || !std::isfinite(*number))
            throw errorAt(tag, concat("this <", tag.name, "> needs a number for \"", key, "\""));
        return *number;
    }

    [[nodiscard]] bool hasOwnKindOfTiles() const
    {
        return tileSize_.x == tileSize_.y && tileSize_.x == std::floor(tileSize_.x) && tileSize_.x >= 1 &&
               tileSize_.x <= Legend::maxTileSize;
    }

    /// With a letter for each kind of thing.
    [[nodiscard]] Legend legendOfObjects() const
    {
        Legend legend = plainLegend("#", ".", "S", "G");
        if (hasOwnKindOfTiles() && tileSize_.x != usualTileSize)
            legend.tileSize = static_cast<int>(tileSize_.x);
        legend.keysAreSpent = keysAreSpent_.value_or(false);
        for (const XmlTag& tag : tags_) {
            if (tag.name != "object" || isMarkerType(kindOf(tag)))
                continue;
            Symbol thing = thingOf(tag);
            if (findThing(legend, thing) != nullptr)
                continue;
            const std::size_t known = legend.symbols.size();
            const std::string initial = initialOf(thing);
            // A map has no colours, but a gold key should look it.
            if (const Symbol* usual = findThing(*builtInLegend("dungeon"), thing);
                usual != nullptr && thing.meaning != Meaning::Item)
                thing.colour = usual->colour;
            addSpare(legend, std::move(thing),
                     initial + "ABCDEFHIJKLMNOPQRTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789", false);
            if (legend.symbols.size() == known)
                throw errorAt(tag, concat("the map has more kinds of object than the limit of ", known - 4));
        }
        return legend;
    }

    /// Without a spelling.
    [[nodiscard]] Symbol thingOf(const XmlTag& object) const
    {
        const std::string kind = kindOf(object);
        const std::string name = object.attribute("name");
        if (!keysAreSpent_.has_value())
            return {{}, Meaning::Item, kind == "item" && isMarkerType(name) ? name : kind};
        if (kind == "key" || kind == "door")
            return {{}, kind == "key" ? Meaning::Key : Meaning::Door, name};
        return {{}, Meaning::Item, kind == "item" && !name.empty() ? name : kind};
    }

    static const Symbol* findThing(const Legend& legend, const Symbol& thing)
    {
        const auto found = std::ranges::find_if(legend.symbols, [&thing](const Symbol& symbol) {
            return symbol.meaning == thing.meaning && symbol.name == thing.name;
        });
        return found != legend.symbols.end() ? &*found : nullptr;
    }

    /// Small for a key, and else a capital. Empty if its name begins with no letter.
    static std::string initialOf(const Symbol& thing)
    {
        const char capital = upperCase(charAt(thing.name, 0));
        if (!isLetter(capital))
            return {};
        return {thing.meaning == Meaning::Key ? static_cast<char>(capital - 'A' + 'a') : capital};
    }

    /// Tiled 1.9 says "class" for "type".
    static std::string kindOf(const XmlTag& object)
    {
        for (const std::string_view key : {"type", "class", "name"}) {
            if (std::string kind = object.attribute(key); !kind.empty())
                return kind;
        }
        return "object";
    }

    [[nodiscard]] Level tilesOf(const XmlTag& layer, const XmlTag& data) const
    {
        const double rows = numberIn(layer, "height");
        const double cols = numberIn(layer, "width");
        const auto count = static_cast<double>(std::ranges::count(data.textAfter, ',') + 1);
        if (std::min(rows, cols) < 1 || std::max(rows, cols) > Level::maxSide || rows * cols != count)
            throw errorAt(layer, concat("this layer has ", count, " tiles, which is not ", rows, " x ", cols,
                                        ", or is past the limit"));

        Level level({static_cast<int>(rows), static_cast<int>(cols)}, dialectOf(legendOfObjects()));
        std::string_view rest = data.textAfter;
        for (const Cell cell : level.bounds()) {
            source_.progress.checkCancelled();
            // The top four bits say how a tile is flipped.
            constexpr std::uint32_t idBits = 0x0FFF'FFFF;
            const std::string_view word = takeWord(rest, ", \t\r\n");
            const std::uint32_t id = parseNumber<std::uint32_t>(word).value_or(idBits) & idBits;
            if (id > 2)
                throw errorAt(
                    data,
                    concat("the tile \"", word, "\" at ", cell,
                           " is neither our floor nor our wall; paint other tiles on a layer of their own"));
            level.setTile(cell, id == 0   ? outsideTile
                                : id == 1 ? level.dialect().floor
                                          : level.dialect().wall);
        }
        return level;
    }

    [[nodiscard]] Cell cellOf(const XmlTag& object, Size size) const
    {
        // A rectangle hangs from its place, and a tile stands on it.
        const auto half = [&](std::string_view key) {
            return object.attributes.contains(key) ? numberIn(object, key) / 2 : 0;
        };
        const double col = (numberIn(object, "x") + half("width")) / tileSize_.x;
        const double row =
            (numberIn(object, "y") + (object.attributes.contains("gid") ? -1 : 1) * half("height")) /
            tileSize_.y;
        if (!(row >= 0 && row < size.rows && col >= 0 && col < size.cols))
            throw errorAt(object, concat("this ", kindOf(object), " lies outside the map"));
        return {static_cast<int>(row), static_cast<int>(col)};
    }

    void placeItem(Level& level, const XmlTag& object, Cell cell)
    {
        if (level.tile(cell) != level.dialect().floor) {
            source_.notes.push_back(
                concat("skipped the ", kindOf(object), " at ", cell, ", which is not on free floor"));
            source_.unkept.push_back(concat("the ", kindOf(object), " at ", cell));
            return;
        }
        const Symbol* symbol = findThing(level.dialect().legend, thingOf(object));
        level.setTile(cell, level.dialect().findTile(symbol->spelling).value());
    }

    void placeObjects(Level& level)
    {
        Markers markers;
        std::map<std::string, Cell> portalEnds; // By their ids.
        std::string portalId;
        for (const XmlTag& tag : tags_) {
            // The second end of a portal names the first.
            if (tag.name == "property" && !portalId.empty() && tag.attribute("name") == "target") {
                if (const auto other = portalEnds.find(tag.attribute("value"));
                    other != portalEnds.end() && other->first != portalId)
                    markers.portals.push_back({other->second, portalEnds[portalId]});
            }
            if (tag.name != "object")
                continue;
            const Cell cell = cellOf(tag, level.size());
            const std::string kind = kindOf(tag);
            portalId = kind == "portal" ? tag.attribute("id") : "";
            if (kind == "start")
                markers.start = cell;
            else if (kind == "goal")
                markers.goals.push_back(cell);
            else if (kind == "portal")
                portalEnds[portalId] = cell;
            else
                placeItem(level, tag, cell);
        }
        if (portalEnds.size() > 2 * markers.portals.size()) {
            source_.notes.emplace_back("skipped a portal that has no other end");
            source_.unkept.emplace_back("a portal with one end");
        }
        level.setMarkers(std::move(markers));
    }

    Source& source_;
    std::vector<XmlTag> tags_;
    Point tileSize_;
    std::optional<bool> keysAreSpent_; ///< Nothing if the map knows no keys.
};

} // namespace

bool recognises(Source& source)
{
    // Tiled writes its tilesets and its first layer's encoding well within this.
    const std::string_view top = source.text.content().substr(0, 100'000);
    const auto has = [top](std::string_view part) { return top.find(part) != std::string_view::npos; };
    return has("<map ") && has("<layer ") && (has(ownTileset) || !has(R"(encoding="csv")"));
}

Design read(Source& source)
{
    return MapReader(source).read();
}

} // namespace mazewright::tmx
