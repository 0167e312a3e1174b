#pragma once

#include "core/model/progress.h"
#include "ui/document/document.h"

// An autosave file is a line of JSON about the document, and then a .maze text or a level's bytes.
namespace mazewright {

struct Autosave {
    Design design;
    QString name;
    FileLink link;
};

/// Both throw Error.
void writeAutosave(const QString& path, DesignView design, const QString& name, const FileLink& link,
                   Progress progress);
Autosave readAutosave(const QString& path, Progress progress);

/// The document's name, without reading the rest.
QString nameInAutosave(const QString& path);

} // namespace mazewright
