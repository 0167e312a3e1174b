#include "ui/storage/file_memory.h"

#include "core/game/installation.h"
#include "core/legend/legend_file.h"
#include "ui/system/folders.h"
#include "ui/system/qt_text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1StringView filesKey("files");
constexpr QLatin1StringView legendFilesKey("legendFiles");

QVariantMap memoryOf(const QString& path)
{
    for (const QVariant& entry : QSettings().value(filesKey).toList()) {
        if (entry.toMap().value(u"path"_s) == path)
            return entry.toMap();
    }
    return {{u"path"_s, path}};
}

/// An empty value is forgotten.
void rememberForFile(const QString& path, const QString& key, const QVariantMap& value)
{
    // More levels than a hobby game has, and few enough to be read at every opening.
    constexpr int mostFiles = 500;
    QVariantMap memory = memoryOf(path);
    if (memory.value(key).toMap() == value)
        return;
    memory.insert(key, value);
    QVariantList files = QSettings().value(filesKey).toList();
    files.removeIf([&path](const QVariant& entry) { return entry.toMap().value(u"path"_s) == path; });
    files.prepend(memory);
    QSettings().setValue(filesKey, files.mid(0, mostFiles));
}

QVariant bytesOf(const std::string& text)
{
    return QByteArray::fromStdString(text);
}

QVariantMap digestOf(const std::string& content)
{
    return {{u"sha256"_s, QCryptographicHash::hash(content, QCryptographicHash::Sha256)}};
}

/// Throws Error if it is damaged.
std::optional<Legend> legendIn(const QVariantMap& map)
{
    const QVariant text = map.value(u"legend"_s);
    return text.isValid() ? std::optional(readLegend(text.toByteArray().toStdString())) : std::nullopt;
}

} // namespace

bool hasChosenLegend(const Design& design)
{
    const Level* level = levelIn(design);
    if (level != nullptr && level->dialect().legend.isForPacmanFork())
        return true;
    if (level == nullptr || level->dialect().legend.symbols.empty() || level->dialect().legend.isGuess)
        return false;
    // That of a format is the format's business.
    const Legend& legend = level->dialect().legend;
    return std::ranges::count(formats(), legend.name, &Format::id) == 0;
}

void rememberReading(const QString& path, const Design& design, const Format* format)
{
    QVariantMap reading;
    if (const int number = levelInFile(design).number; number > 0)
        reading.insert(u"level"_s, number);
    if (const Level* level = levelIn(design);
        level != nullptr && format != nullptr && (!level->dialect().hasPaths() || hasChosenLegend(design))) {
        reading.insert(u"format"_s, toQt(format->id));
        reading.insert(u"legend"_s, bytesOf(legendText(level->dialect().legend)));
    }
    rememberForFile(path, u"reading"_s, reading);
}

ReadOptions rememberedReading(const QString& path)
{
    const QVariantMap reading = memoryOf(path).value(u"reading"_s).toMap();
    try {
        const std::string format = reading.value(u"format"_s).toString().toStdString();
        return {.format = format.empty() ? nullptr : &formatNamed(format),
                .legend = legendIn(reading),
                .level = reading.value(u"level"_s).toInt()};
    } catch (const Error&) {
        return {}; // A later version has written it.
    }
}

void rememberExport(const QString& path, const QVariantMap& recipe)
{
    if (!path.isEmpty())
        rememberForFile(path, u"export"_s, recipe);
}

QVariantMap rememberedExport(const QString& path)
{
    return memoryOf(path).value(u"export"_s).toMap();
}

bool altersOnlyOwnWork(const MazeDataChange& change)
{
    const QVariantMap memory = memoryOf(pathToQt(change.path()));
    const QVariantMap classes = memory.value(u"classes"_s).toMap();
    return memory.value(u"written"_s).toMap() == digestOf(change.before()) &&
           std::ranges::all_of(change.entries(), [&classes](const MazeDataChange::Entry& entry) {
               return entry.before.empty() || entry.before == entry.after ||
                      classes.value(toQt(entry.levelName)).toString() == toQt(entry.before);
           });
}

void rememberAsWritten(const MazeDataChange& change)
{
    if (change.isEmpty())
        return;
    const QString path = pathToQt(change.path());
    QVariantMap classes = memoryOf(path).value(u"classes"_s).toMap();
    for (const MazeDataChange::Entry& entry : change.entries())
        classes.insert(toQt(entry.levelName), toQt(entry.after));
    rememberForFile(path, u"classes"_s, classes);
    rememberForFile(path, u"written"_s, digestOf(change.after()));
}

QString lastGameFolder()
{
    return QSettings().value("gameFolder", startingFolder()).toString();
}

void rememberGameFolder(const QString& folder)
{
    QSettings().setValue("gameFolder", folder);
}

QStringList knownLegendFiles()
{
    return QSettings().value(legendFilesKey).toStringList();
}

void rememberLegendFile(const QString& path)
{
    constexpr int mostLegends = 8;
    QStringList paths = knownLegendFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(legendFilesKey, paths.mid(0, mostLegends));
}

QVariantMap TextExport::toMap() const
{
    QVariantMap symbols;
    for (const auto& [name, spelling] : options.symbols)
        symbols.insert(toQt(name), bytesOf(spelling));
    QVariantMap map{{u"format"_s, toQt(format->id)},
                    {u"symbols"_s, symbols},
                    {u"corridor"_s, options.corridor},
                    {u"solution"_s, options.solution}};
    if (options.thickness)
        map.insert(u"thickness"_s, *options.thickness);
    if (options.tileSize)
        map.insert(u"tileSize"_s, *options.tileSize);
    if (options.separator)
        map.insert(u"separator"_s, bytesOf(*options.separator));
    if (options.legend)
        map.insert(u"legend"_s, bytesOf(legendText(*options.legend)));
    return map;
}

std::optional<TextExport> TextExport::fromMap(const QVariantMap& map)
{
    try {
        WriteOptions options{.corridor = std::max(1, map.value(u"corridor"_s).toInt()),
                             .legend = legendIn(map),
                             .solution = map.value(u"solution"_s).toBool()};
        const QVariantMap symbols = map.value(u"symbols"_s).toMap();
        for (const auto& [name, spelling] : symbols.asKeyValueRange())
            options.symbols.emplace(name.toStdString(), spelling.toByteArray().toStdString());
        if (map.contains(u"thickness"_s))
            options.thickness = map.value(u"thickness"_s).toInt();
        if (map.contains(u"tileSize"_s))
            options.tileSize = std::clamp(map.value(u"tileSize"_s).toInt(), 1, Legend::maxTileSize);
        if (map.contains(u"separator"_s))
            options.separator = map.value(u"separator"_s).toByteArray().toStdString();
        return TextExport{&formatNamed(map.value(u"format"_s).toString().toStdString()), std::move(options)};
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace mazewright
