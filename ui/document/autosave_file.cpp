#include "ui/document/autosave_file.h"

#include "core/format/fields.h"
#include "core/format/reading.h"
#include "ui/output/qt_text.h"
#include "ui/output/saving.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr int autosaveVersion = 1;

std::string textOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

/// What a level's own format may not hold, or may leave to guessing.
QJsonObject levelExtras(const Design& design)
{
    const auto& level = std::get<Level>(design);
    QJsonObject extras{{u"markers"_s, toQt(joined(markerFields(level.markers()), "\n"))}};
    std::string walls;
    for (unsigned code = 1; code < 256 && !level.dialect().hasPaths(); ++code) {
        if (level.dialect().role(Tile::fromCode(code)) == TileRole::Wall && BoardAccess::source(level))
            walls += level.dialect().spelling(Tile::fromCode(code));
    }
    extras.insert(u"walls"_s, toQt(walls));
    if (const auto files = filesFor(design, nativeFormat(design), "level"); files.size() > 1) {
        std::ostringstream rotation;
        files.back().write(rotation);
        extras.insert(u"rotation"_s,
                      QString::fromLatin1(QByteArray::fromStdString(rotation.str()).toBase64()));
    }
    return extras;
}

void restoreMarkers(Level& level, const std::string& fields)
{
    const Text text(fields);
    Markers markers;
    for (int line = 0; line < text.lineCount(); ++line)
        Field(text, line, text.line(line)).readMarker(level, markers);
    level.setMarkers(std::move(markers));
}

QJsonObject headerOf(QFile& file)
{
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine()).object() : QJsonObject();
}

} // namespace

void writeAutosave(const QString& path, const Design& design, const QString& name, const FileLink& link,
                   Progress progress)
{
    QJsonObject header = std::holds_alternative<Level>(design) ? levelExtras(design) : QJsonObject();
    QJsonObject stamps;
    for (const auto& [file, stamp] : link.stamps.asKeyValueRange())
        stamps.insert(file, stamp);
    QJsonArray unkept;
    for (const std::string& item : link.unkept)
        unkept.append(toQt(item));
    header.insert(u"version"_s, autosaveVersion);
    header.insert(u"name"_s, name);
    header.insert(u"format"_s, toQt(nativeFormat(design).id));
    header.insert(u"file"_s, QJsonObject{{u"path"_s, link.path},
                                         {u"format"_s, toQt(link.format != nullptr ? link.format->id : "")},
                                         {u"walls"_s, toQt(link.wallSymbols)},
                                         {u"unkept"_s, unkept},
                                         {u"stamps"_s, stamps}});
    saveFiles({{toPath(path), [&](std::ostream& out) {
                    out << QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() << '\n';
                    writeDesign(design, nativeFormat(design), out, defaultPitch, progress);
                }}});
}

Autosave readAutosave(const QString& path, Progress progress)
{
    QFile file(path);
    const QJsonObject header = headerOf(file);
    if (header[u"version"].toInt() != autosaveVersion)
        throw Error("the autosave file is damaged, or from a newer Mazewright");
    std::optional<std::string> rotation;
    if (header.contains(u"rotation"))
        rotation = QByteArray::fromBase64(header[u"rotation"].toString().toLatin1()).toStdString();
    const ReadOptions options{&formatNamed(textOf(header[u"format"])), textOf(header[u"walls"])};
    Autosave saved{readDesign(file.readAll().toStdString(), options, progress, rotation).design,
                   header[u"name"].toString()};
    if (auto* level = std::get_if<Level>(&saved.design))
        restoreMarkers(*level, textOf(header[u"markers"]));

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
