#pragma once

#include "ui/editor/editor.h"

#include <QVariantMap>

namespace mazewright {

/// An export that can be made again with one key.
struct LastExport : Attachment {
    QString name;
    std::function<void()> repeat;
    QVariantMap recipe; ///< The same as data, for a later day. Empty for a picture.
    FileStamps stamps;
};

inline LastExport& lastExportOf(const Editor& editor)
{
    return editor.attached<LastExport>();
}

/// Gives a new tab one of each attachment.
void attachFeatures(Editor& editor);

} // namespace mazewright
