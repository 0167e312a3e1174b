#include "core/collection/collection_text.h"

#include "core/generate/hall_placing.h"
#include "core/io/fields.h"
#include "core/legend/legend_file.h"
#include "core/text/encoding.h"

// Each setting is named once, in describeShared() or describeMember(), which call a LineWriter or a
// LineReader with its key and its place. So reading and writing cannot drift apart.

namespace mazewright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view collectionKey = "mazewright-collection";
constexpr int collectionVersion = 1;

template <class Number>
struct Range {
    Number least;
    Number most;
};

constexpr std::array<std::string_view, 2> noAndYes{"no", "yes"};
constexpr std::array<std::string_view, 2> kindNames{"book", "levels"};
constexpr std::array<std::string_view, 4> wallNames{"plain", "rounded", "bold", "corridors"};
constexpr std::array ageNames{ageGroups[0].id, ageGroups[1].id, ageGroups[2].id, ageGroups[3].id};
using Names = std::span<const std::string_view>;

template <class Lines>
void describeBook(Lines& lines, BookSettings& book)
{
    lines.text("title", book.title);
    lines.text("subtitle", book.subtitle);
    lines.text("author", book.author);
    lines.text("copyright", book.copyright);
    lines.text("blurb", book.blurb);
    lines.choice("ages", book.ages, ageNames);
    lines.text("paper", book.paper);
    lines.text("font", book.font);
    lines.choice("walls", book.walls, wallNames);
    lines.text("themes", book.theme);
    lines.text("cover-colour", book.coverColour);
    lines.choice("belongs-to", book.hasOwnersPage, noAndYes);
    lines.choice("how-to-play", book.hasInstructions, noAndYes);
    lines.choice("blank-backs", book.hasBlankBacks, noAndYes);
    lines.choice("show-stars", book.showsStars, noAndYes);
    lines.choice("start-on-right", book.startsOnRight, noAndYes);
}

template <class Lines>
void describeShared(Lines& lines, Collection& collection)
{
    constexpr Range<int> tiles{1, Level::maxSide};
    lines.choice("kind", collection.kind, kindNames);
    describeBook(lines, collection.book);
    lines.file("legend", collection.legendFile);

    LevelRecipe& recipe = collection.recipe;
    lines.choice("arcade", recipe.isArcade, noAndYes);
    lines.size("size", recipe.rooms);
    lines.text("algorithm", recipe.algorithm);
    lines.number("braid", recipe.braid, Range<double>{0, 1});
    lines.number("halls", recipe.halls, Range<int>{0, mostHalls});
    lines.number("keys", recipe.keys, Range<int>{0, mostKeysPlaced});
    lines.text("scatter", recipe.items);
    lines.number("corridor", recipe.corridor, tiles);
    lines.number("thickness", recipe.thickness, tiles);
    lines.number("pitch", recipe.pitch, tiles);

    auto& options = collection.exporting.options;
    lines.text("export-format", collection.exporting.format);
    lines.text("export-separator", options.separator);
    lines.number("export-corridor", options.corridor, tiles);
    lines.number("export-thickness", options.thickness, tiles);
    lines.number("export-tile-size", options.tileSize, Range<int>{1, Legend::maxTileSize});
    lines.choice("export-solution", options.solution, noAndYes);
}

template <class Lines>
void describeMember(Lines& lines, Member& member)
{
    lines.text("theme", member.art.theme);
    lines.file("start-picture", member.art.startPicture);
    lines.file("goal-picture", member.art.goalPicture);
    lines.text("caption", member.art.caption);
    lines.number("stars", member.art.stars, Range<int>{0, PageArt::mostStars});
    lines.size("rooms", member.rooms);
}

template <class Value>
struct Held {
    using Type = Value;
};
template <class Value>
struct Held<std::optional<Value>> {
    using Type = Value;
};

/// A setting that is absent gets no line.
class LineWriter {
public:
    explicit LineWriter(const fs::path& folder) : folder_(folder) {}

    std::vector<std::string> lines;

    void text(std::string_view key, const std::optional<std::string>& value)
    {
        if (!value)
            return;
        std::string line = *value;
        std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        const bool isPlain =
            !line.empty() && trimmed(line) == line && line.front() != '"' && line.front() != ':';
        lines.push_back(isPlain ? concat(key, ": ", line) : concat(key, ": \"", line, "\""));
    }
    void file(std::string_view key, const fs::path& path)
    {
        const fs::path relative = path.lexically_proximate(folder_);
        const std::u8string name = relative.generic_u8string();
        if (!path.empty())
            text(key, std::string(name.begin(), name.end()));
    }
    void size(std::string_view key, std::optional<Size> value)
    {
        if (value)
            text(key, toText(*value));
    }
    template <class Value, class Number>
    void number(std::string_view key, const Value& value, Range<Number> /*range*/)
    {
        if (const std::optional<Number> held = value)
            text(key, toText(*held));
    }
    template <class Value>
    void choice(std::string_view key, const Value& value, Names names)
    {
        if (const std::optional<typename Held<Value>::Type> held = value)
            text(key, std::string(names[static_cast<std::size_t>(*held)]));
    }

private:
    const fs::path& folder_;
};

/// Takes one line's value into the setting that has its key.
class LineReader {
public:
    LineReader(Field& field, const fs::path& folder) : field_(field), folder_(folder) {}

    bool isKnown = false;

    template <class Value>
    void text(std::string_view key, Value& value)
    {
        if (has(key))
            value = field_.text();
    }
    void file(std::string_view key, fs::path& path)
    {
        std::optional<std::string> name;
        text(key, name);
        if (!name)
            return;
        std::ranges::replace(*name, '\\', '/');
        if (printable(*name) == *name)
            path = (folder_ / pathNamed(*name)).lexically_normal();
        if (printable(*name) != *name || !canBeListed(path.lexically_proximate(folder_)))
            throw field_.errorAtKey("expected the name of a file, in UTF-8");
    }
    template <class Value>
    void size(std::string_view key, Value& value)
    {
        if (!has(key))
            return;
        const int rows = within(Range<int>{1, Maze::maxSide});
        if (!equalIgnoringCase(field_.word(), "x"))
            throw field_.unexpected("x, as in 8 x 10");
        value = Size{rows, within(Range<int>{1, Maze::maxSide})};
    }
    template <class Value, class Number>
    void number(std::string_view key, Value& value, Range<Number> range)
    {
        if (has(key))
            value = within(range);
    }
    template <class Value>
    void choice(std::string_view key, Value& value, Names names)
    {
        if (!has(key))
            return;
        const std::string_view word = field_.word();
        const auto found = std::ranges::find_if(
            names, [word](std::string_view name) { return equalIgnoringCase(name, word); });
        if (found == names.end())
            throw field_.unexpected(concat("one of ", joined({names.begin(), names.end()}, ", ")));
        value = static_cast<typename Held<Value>::Type>(found - names.begin());
    }

private:
    bool has(std::string_view key)
    {
        isKnown = isKnown || field_.is(key);
        return field_.is(key);
    }

    template <class Number>
    Number within(Range<Number> range)
    {
        const std::string expected = concat("a number from ", range.least, " to ", range.most);
        const auto value = field_.number<Number>(expected);
        if (value >= range.least && value <= range.most)
            return value;
        throw field_.unexpected(expected);
    }

    Field& field_;
    const fs::path& folder_;
};

/// The lines of `value` that the default does not have.
template <class Value, class Describe>
std::vector<std::string> unusualLines(const Value& described, const fs::path& folder,
                                      const Describe& describe)
{
    // `describe` also serves to read, and so takes what it may change.
    auto [usual, value] = std::pair(Value(), described);
    LineWriter usualLines(folder);
    LineWriter own(folder);
    describe(usualLines, usual);
    describe(own, value);
    std::erase_if(own.lines,
                  [&](const std::string& line) { return std::ranges::count(usualLines.lines, line) > 0; });
    return own.lines;
}

void checkCollectionVersion(Field& field)
{
    if (!field.is(collectionKey))
        throw field.errorAtKey(concat("this is no collection, which starts with \"", collectionKey, ": 1\""));
    const int version = field.number<int>("a format version");
    if (version != collectionVersion)
        throw field.errorAtKey(concat("this collection is in version ", version,
                                      ", and this Mazewright reads version ", collectionVersion));
}

class CollectionReader {
public:
    explicit CollectionReader(const fs::path& folder) : folder_(folder) {}

    void read(Field& field)
    {
        LineReader line(field, folder_);
        if (field.is("member")) {
            if (collection_.members.size() == Collection::mostMembers)
                throw field.errorAtKey(
                    concat("a collection can have no more than ", Collection::mostMembers, " members"));
            line.file("member", collection_.members.emplace_back().file);
        }
        readRepeated(field, line);
        describeShared(line, collection_);
        if (!collection_.members.empty())
            describeMember(line, collection_.members.back());
        if (!line.isKnown)
            throw field.errorAtKey("this is no setting of a collection, or of the member above it");
        field.finish();
    }

    Collection finish(const Field& end)
    {
        try {
            if (!exportLegend_.empty())
                collection_.exporting.options.legend = readLegend(exportLegend_);
        } catch (const ReadError& error) {
            throw end.errorAtKey(concat("in the lines export-legend: ", error.what()));
        }
        return std::move(collection_);
    }

private:
    void readRepeated(const Field& field, LineReader& line)
    {
        std::optional<std::string> legendLine;
        line.text("export-legend", legendLine);
        exportLegend_ += legendLine ? *legendLine + "\n" : "";

        // A name may have a sign in it too, and a symbol may be one.
        std::optional<std::string> symbol;
        line.text("export-symbol", symbol);
        const std::size_t equals = symbol ? symbol->find(" = ") : 0;
        if (equals == std::string::npos)
            throw field.errorAtKey("expected a name and a symbol, as in wall = 1");
        if (symbol)
            collection_.exporting.options.symbols[symbol->substr(0, equals)] = symbol->substr(equals + 3);
    }

    const fs::path& folder_;
    Collection collection_;
    std::string exportLegend_;
};

} // namespace

bool canBeListed(const fs::path& relative)
{
    const std::u8string generic = relative.generic_u8string();
    const std::string name(generic.begin(), generic.end());
    return relative.has_filename() && relative.filename() != "." && relative.filename() != ".." &&
           printable(name) == name && name.find('\\') == std::string::npos;
}

Collection collectionIn(std::string bytes, const fs::path& folder)
{
    const Text text(std::move(bytes));
    CollectionReader reader(folder);
    bool isFirst = true;
    for (int number = 0; number < text.lineCount(); ++number) {
        const std::string_view content = trimmed(text.line(number));
        if (content.empty() || content.starts_with('#'))
            continue;
        Field field(text, number, content);
        if (std::exchange(isFirst, false))
            checkCollectionVersion(field);
        else if (field.is("end"))
            return reader.finish(field);
        else
            reader.read(field);
    }
    if (isFirst)
        throw ReadError({}, "the file is empty");
    throw text.errorAt(text.lineCount() - 1, 0, "the closing line \"end\" is missing; the file was cut off");
}

std::string collectionText(const Collection& collection, const fs::path& folder)
{
    LineWriter writer(folder);
    writer.lines = unusualLines(collection, folder, describeShared<LineWriter>);
    writer.lines.insert(writer.lines.begin(), concat(collectionKey, ": ", collectionVersion));
    const WriteOptions& options = collection.exporting.options;
    for (const auto& [name, spelling] : options.symbols)
        writer.text("export-symbol", concat(name, " = ", spelling));
    const std::string legend = options.legend ? legendText(*options.legend) : "";
    for (std::string_view rest = legend; !trimmed(rest).empty() && rest != "\n";)
        writer.text("export-legend", std::string(takeWord(rest, "\n")));

    for (const Member& member : collection.members) {
        writer.file("member", member.file);
        for (const std::string& line : unusualLines(member, folder, describeMember<LineWriter>))
            writer.lines.push_back(concat("  ", line));
    }
    return joined(writer.lines, "\n") + "\nend\n";
}

} // namespace mazewright
