#include "ui/document/autosave_file.h"

#include "core/io/fields.h"
#include "core/io/reading.h"
#include "core/legend/symbols.h"
#include "ui/storage/level_bytes.h"
#include "ui/system/qt_text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr int autosaveVersion = 2;

std::string textOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

/// Version 1 has a level as text in its own format, and in the header what that does not hold.
Design designInVersion1(const QJsonObject& header, std::string text, Progress progress)
{
    std::optional<std::string> rotation;
    if (header.contains(u"rotation"))
        rotation = QByteArray::fromBase64(header[u"rotation"].toString().toLatin1()).toStdString();
    const ReadOptions options{&formatNamed(textOf(header[u"format"])), textOf(header[u"walls"])};
    Design design = readDesign(std::move(text), options, progress, rotation).design;
    if (Level* level = levelIn(design)) {
        // That release took some letters for goals that are now items, and knew fewer starts.
        Markers markers = markersIn(textOf(header[u"markers"]), *level);
        const Dialect& dialect = level->dialect();
        std::erase_if(markers.goals, [&](Cell goal) {
            return !dialect.hasPaths() && symbolOf(dialect, level->tile(goal)).meaning == Meaning::Item;
        });
        markers.start = markers.start ? markers.start : level->markers().start;
        markers.goals.insert(markers.goals.end(), level->markers().goals.begin(),
                             level->markers().goals.end());
        level->setMarkers(std::move(markers));
    }
    return design;
}

Design designIn(const QJsonObject& header, QFile& file, Progress progress)
{
    const int version = header[u"version"].toInt();
    if (version == 1)
        return designInVersion1(header, file.readAll().toStdString(), progress);
    if (version != autosaveVersion)
        throw Error("the autosave file is damaged, or from a newer Mazewright");
    if (header[u"kind"].toString() == u"level")
        return levelFromBytes(file.readAll());
    return readDesign(file.readAll().toStdString(), {&maze_file::entry}, progress).design;
}

QJsonObject headerOf(QFile& file)
{
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine()).object() : QJsonObject();
}

} // namespace

void writeAutosave(const QString& path, DesignView design, const QString& name, const FileLink& link,
                   Progress progress)
{
    QJsonObject header;
    QJsonObject stamps;
    for (const auto& [file, stamp] : link.stamps.asKeyValueRange())
        stamps.insert(file, stamp);
    QJsonArray unkept;
    for (const std::string& item : link.unkept)
        unkept.append(toQt(item));
    header.insert(u"version"_s, autosaveVersion);
    header.insert(u"name"_s, name);
    header.insert(u"kind"_s, byKind(design, u"maze"_s, u"level"_s));
    header.insert(u"file"_s, QJsonObject{{u"path"_s, link.path},
                                         {u"format"_s, toQt(link.format != nullptr ? link.format->id : "")},
                                         {u"walls"_s, toQt(link.wallSymbols)},
                                         {u"unkept"_s, unkept},
                                         {u"stamps"_s, stamps}});
    saveFiles({{toPath(path), [&](std::ostream& out) {
                    out << QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() << '\n';
                    match(
                        design, [&](const Maze& maze) { maze_file::entry.writeMaze(maze, out, progress); },
                        [&](const Level& level) { out << bytesOfLevel(level).toStdString(); });
                }}});
}

Autosave readAutosave(const QString& path, Progress progress)
{
    QFile file(path);
    const QJsonObject header = headerOf(file);
    Autosave saved{designIn(header, file, progress), header[u"name"].toString()};

    const QJsonObject link = header[u"file"].toObject();
    if (link[u"path"].toString().isEmpty())
        return saved;
    saved.link = {link[u"path"].toString(), &formatNamed(textOf(link[u"format"])), textOf(link[u"walls"])};
    for (const auto& item : link[u"unkept"].toArray())
        saved.link.unkept.push_back(textOf(item));
    const QJsonObject stamps = link[u"stamps"].toObject();
    for (const QString& stamped : stamps.keys())
        saved.link.stamps.insert(stamped, stamps[stamped].toString());
    return saved;
}

QString nameInAutosave(const QString& path)
{
    QFile file(path);
    return headerOf(file).value(u"name").toString();
}

} // namespace mazewright
