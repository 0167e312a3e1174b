#include "ui/document/collection_autosave.h"

#include "core/collection/collection_text.h"
#include "core/disk/saving.h"
#include "core/legend/legend_file.h"
#include "ui/system/qt_text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <ostream>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QJsonObject fieldsIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

void writeCollectionAutosave(const QString& path, const CollectionDocument& document)
{
    const Collection& collection = document.collection();
    QJsonObject fields{{u"path"_s, document.path()},
                       {u"text"_s, toQt(collectionText(collection, document.folder().folder()))}};
    if (collection.legend)
        fields.insert(u"legend"_s, toQt(legendText(*collection.legend)));
    saveFiles({{toPath(path),
                [&fields](std::ostream& out) { out << QJsonDocument(fields).toJson().toStdString(); }}});
}

std::unique_ptr<CollectionDocument> readCollectionAutosave(const QString& path)
{
    const QJsonObject fields = fieldsIn(path);
    if (fields[u"path"_s].toString().isEmpty())
        throw Error("the autosave of a collection is damaged");
    const CollectionFolder folder(toPath(fields[u"path"_s].toString()));
    Collection collection = folder.load(fields[u"text"_s].toString().toStdString());
    if (fields.contains(u"legend"_s))
        collection.legend = readLegend(fields[u"legend"_s].toString().toStdString());
    auto document = std::make_unique<CollectionDocument>(folder, std::move(collection));
    document->markModified();
    return document;
}

QString nameInCollectionAutosave(const QString& path)
{
    return QFileInfo(fieldsIn(path)[u"path"_s].toString()).fileName();
}

} // namespace mazewright
