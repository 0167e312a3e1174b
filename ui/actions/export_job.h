#pragma once

#include "core/model/progress.h"

#include <QVariantMap>

#include <functional>

// What every export does: ask before replacing, write in the background, and be ready to be repeated.

namespace mazewright {

class Editor;

/// For a path that a file dialog has asked about already.
void allowOverwriting(Editor& editor, const QString& path);

/// Runs `write`, which returns what to tell the user, and notes the files as ours to write again.
void runExport(Editor& editor, const QStringList& paths, const std::function<QString(Progress)>& write,
               const std::function<void()>& then = {});

/// For `then`: opens the file in the user's browser, if that is wanted.
std::function<void()> browsing(Editor& editor, const QString& path, bool isWanted);

/// `recipe` is the same as `repeat`, as data for a later day.
void setLastExport(Editor& editor, const QString& path, const std::function<void()>& repeat,
                   const QVariantMap& recipe = {});
/// So that it can be repeated after the document's file is opened again.
void rememberLastExport(const Editor& editor);

} // namespace mazewright
