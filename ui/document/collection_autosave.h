#pragma once

#include "ui/document/collection_document.h"

// What a crash would lose of a collection: its list and its legend. The members are on the disk already.
namespace mazewright {

/// These throw Error.
void writeCollectionAutosave(const QString& path, const CollectionDocument& document);
std::unique_ptr<CollectionDocument> readCollectionAutosave(const QString& path);
/// The name of the collection's file, or nothing if that cannot be told.
QString nameInCollectionAutosave(const QString& path);

} // namespace mazewright
