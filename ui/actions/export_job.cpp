#include "ui/actions/export_job.h"

#include "ui/actions/menus.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/editor.h"
#include "ui/features/features.h"
#include "ui/storage/file_memory.h"
#include "ui/widgets/hint_bar.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace mazewright {
namespace {

/// An export over the document's own file leaves the two different.
void noteOverwriting(Document& document, const QStringList& paths)
{
    FileLink link = document.file();
    const FileStamps written = stampsOf(paths);
    for (const auto& [path, stamp] : written.asKeyValueRange()) {
        if (link.stamps.contains(path)) {
            link.stamps.insert(path, stamp);
            document.setFile(link);
            document.setModified(true);
        }
    }
}

} // namespace

void allowOverwriting(Editor& editor, const QString& path)
{
    lastExportOf(editor).stamps.insert(stampsOf({path}));
}

void runExport(Editor& editor, const QStringList& paths, const std::function<QString(Progress)>& write,
               const std::function<void()>& then)
{
    if (!mayOverwrite(&editor, paths, lastExportOf(editor).stamps))
        return;
    editor.jobs().start(
        editor.job(Menus::tr("Exporting %1").arg(QFileInfo(paths.front()).fileName()), Jobs::Kind::Export),
        write, [&editor, paths, then](const QString& more) {
            lastExportOf(editor).stamps.insert(stampsOf(paths));
            rememberLastExport(editor);

            noteOverwriting(editor.document(), paths);
            editor.hintBar().dismissWarning();
            editor.remark(
                Menus::tr("Exported %1. %2").arg(QDir::toNativeSeparators(paths.front()), more).trimmed());
            if (then)
                then();
        });
}

std::function<void()> browsing(Editor& editor, const QString& path, bool isWanted)
{
    return [&editor, path, isWanted] {
        if (isWanted && !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            editor.hintBar().warn(Menus::tr("%1 is written, but no browser could be started.")
                                      .arg(QDir::toNativeSeparators(path)));
    };
}

void setLastExport(Editor& editor, const QString& path, const std::function<void()>& repeat,
                   const QVariantMap& recipe)
{
    LastExport& last = lastExportOf(editor);
    last.name = QFileInfo(path).fileName();
    last.repeat = repeat;
    last.recipe = recipe;
    emit editor.stateChanged();
}

void rememberLastExport(const Editor& editor)
{
    QVariantMap recipe = lastExportOf(editor).recipe;
    if (recipe.isEmpty())
        return;
    QVariantMap stamps;
    for (const auto& [path, stamp] : lastExportOf(editor).stamps.asKeyValueRange())
        stamps.insert(path, stamp);
    recipe.insert(QStringLiteral("stamps"), stamps);
    rememberExport(editor.document().file().path, recipe);
}

} // namespace mazewright
