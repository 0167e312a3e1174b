#include "ui/actions/collection_exports.h"

#include "core/collection/set_export.h"
#include "ui/actions/export_job.h"
#include "ui/actions/game_exports.h"
#include "ui/actions/menus.h"
#include "ui/actions/puzzle_exports.h"
#include "ui/book/book_files.h"
#include "ui/dialogs/collection_dialogs.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/questions.h"
#include "ui/dialogs/web_fields.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/storage/prepared_file.h"
#include "ui/system/qt_text.h"

#include <QDir>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// Where a collection was last exported to. Files that are still as they were written then are replaced
/// without asking.
class ExportMemory {
public:
    explicit ExportMemory(const CollectionDocument& document)
        : collectionPath_(document.path()), known_(rememberedExport(collectionPath_))
    {
    }

    [[nodiscard]] QString text(const QString& key) const { return known_.value(key).toString(); }
    void set(const QString& key, const QString& value) { known_.insert(key, value); }

    /// Before an export on that tab's behalf.
    void lendTo(const Editor& editor) const
    {
        const QVariantMap stamps = known_.value(u"stamps"_s).toMap();
        for (const auto& [path, stamp] : stamps.asKeyValueRange()) {
            if (stampsOf({path}).value(path) == stamp.toString())
                lastExportOf(editor).stamps.insert(path, stamp.toString());
        }
    }

    /// After it.
    void keepFrom(Editor& editor) const
    {
        QVariantMap stamps = known_.value(u"stamps"_s).toMap();
        for (const auto& [path, stamp] : lastExportOf(editor).stamps.asKeyValueRange())
            stamps.insert(path, stamp);
        QVariantMap all = known_;
        all.insert(u"stamps"_s, stamps);
        rememberExport(collectionPath_, all);
        emit editor.stateChanged();
    }

private:
    QString collectionPath_;
    QVariantMap known_;
};

QString besideCollection(const CollectionDocument& document)
{
    const QFileInfo file(document.path());
    return file.dir().filePath(file.completeBaseName());
}

void saveBookAsPdf(Workspace& workspace, BookChoice::Output output)
{
    Editor& editor = workspace.current();
    const CollectionDocument& document = *workspace.collection();
    ExportMemory memory(document);
    const QString last = memory.text(u"pdf"_s);
    QStringList paths{askForPdf(editor, last.isEmpty() ? besideCollection(document) : last)};
    if (paths.first().isEmpty())
        return;
    if (const QFileInfo pages(paths.first()); output == BookChoice::Output::PagesAndCover)
        paths << pages.dir().filePath(Menus::tr("%1-cover.pdf").arg(pages.completeBaseName()));
    memory.set(u"pdf"_s, paths.first());
    memory.lendTo(editor);
    const auto write = [paths, collection = document.collection(),
                        open = workspace.openMembers()](Progress progress) {
        const Book book(collection, puzzlesOf(collection, open, progress));
        saveBook(book, toPath(paths.first()), toPath(paths.value(1)), progress);
        return paths.size() > 1 ? Menus::tr("Its cover is %1.").arg(QFileInfo(paths.last()).fileName())
                                : QString();
    };
    runExport(editor, paths, write, [memory, &editor] { memory.keepFrom(editor); });
}

void writeSet(Workspace& workspace, const ExportMemory& memory)
{
    Editor& editor = workspace.current();
    editor.jobs().start(
        editor.job(Menus::tr("Export All"), Jobs::Kind::Export),
        [collection = workspace.collection()->collection(), open = workspace.openMembers(),
         folder = toPath(memory.text(u"path"_s))](Progress progress) {
            const SetExport& how = collection.exporting;
            auto writer = std::make_shared<const SetWriter>(readAllMembers(collection, open, progress),
                                                            collection.legend, formatNamed(how.format),
                                                            how.options, folder, progress);
            refuseToReplaceMembers(*writer, collection);
            return writer;
        },
        [&editor, memory,
         count = workspace.collection()->count()](const std::shared_ptr<const SetWriter>& writer) {
            const auto write = [writer, count](Progress) {
                writer->write();
                QStringList remarks{count > 1 ? Menus::tr("The other %L1 are beside it.").arg(count - 1)
                                              : QString()};
                for (const std::string& remark : writer->remarks())
                    remarks << asSentence(remark);
                return remarks.join(u' ');
            };
            memory.lendTo(editor);
            runExport(editor, pathsOf(writer->files()), write,
                      [memory, &editor] { memory.keepFrom(editor); });
        });
}

struct Pack {
    std::vector<NamedLevel> levels;
    QString firstError;
};

void installSet(Workspace& workspace, const ExportMemory& memory)
{
    Editor& editor = workspace.current();
    const GameTarget target{memory.text(u"name"_s).toStdString(), memory.text(u"path"_s), true};
    editor.jobs().start(
        editor.job(Menus::tr("Export All"), Jobs::Kind::Export),
        [collection = workspace.collection()->collection(), open = workspace.openMembers(),
         target](Progress progress) {
            Pack pack;
            for (const Design& design : readAllMembers(collection, open, progress)) {
                const GameExport prepared = prepareForGame(design);
                pack.levels.push_back({concat(target.name, pack.levels.size() + 1), prepared.level});
                if (pack.firstError.isEmpty() && hasErrors(prepared.problems))
                    pack.firstError = Menus::tr("Level %1: %2")
                                          .arg(pack.levels.size())
                                          .arg(toQt(prepared.problems.front().message));
            }
            return pack;
        },
        [&editor, memory, target](Pack pack) {
            if (!pack.firstError.isEmpty() && !confirm(&editor, Menus::tr("A level has errors."),
                                                       pack.firstError, Menus::tr("Export Anyway")))
                return;
            memory.lendTo(editor);
            installPack(editor, std::move(pack.levels), target,
                        [memory, &editor](const GameTarget&) { memory.keepFrom(editor); });
        });
}

void askAndInstallSet(Workspace& workspace)
{
    const CollectionDocument& document = *workspace.collection();
    ExportMemory memory(document);
    const QString name = memory.text(u"name"_s).isEmpty() ? QFileInfo(document.path()).completeBaseName()
                                                          : memory.text(u"name"_s);
    if (const auto target =
            askForPackTarget(&workspace, document.count(), {name.toStdString(), memory.text(u"path"_s)})) {
        memory.set(u"name"_s, toQt(target->name));
        memory.set(u"path"_s, target->folder);
        installSet(workspace, memory);
    }
}

} // namespace

void showBook(Workspace& workspace)
{
    CollectionDocument& document = *workspace.collection();
    // With the first maze selected, as it is when a book is opened, one would begin at the cover.
    const int row = document.selection().value(0);
    const auto choice = askAboutBook(&workspace, workspace.jobs(), document.collection(),
                                     workspace.openMembers(), row > 0 ? std::optional(row) : std::nullopt);
    if (!choice)
        return;
    document.change(Menus::tr("Book Settings"), choice->collection);
    workspace.setCollectionActive(true);
    if (choice->output != BookChoice::Output::None)
        saveBookAsPdf(workspace, choice->output);
}

void exportAllAs(Workspace& workspace)
{
    CollectionDocument& document = *workspace.collection();
    Collection next = document.collection();
    if (next.recipe.isArcade) {
        askAndInstallSet(workspace);
        return;
    }
    const Member& first = document.member(0);
    const MemberContent sample = readMember(first.file, next.legend, workspace.openMembers());
    if (!sample.design)
        throw Error(concat("member 1, ", nameOf(first.file.filename()), ", ", sample.trouble));
    const auto last =
        next.exporting.format.empty()
            ? std::nullopt
            : std::optional(TextExport{&formatNamed(next.exporting.format), next.exporting.options});
    const auto choice = askForTextExport(&workspace, workspace.jobs(), sample.design, last);
    if (!choice)
        return;
    ExportMemory memory(document);
    const QString known = memory.text(u"path"_s);
    const QString folder = askForFolder(&workspace, Menus::tr("Export All Into"),
                                        known.isEmpty() ? QFileInfo(document.path()).path() : known);
    if (folder.isEmpty())
        return;
    next.exporting = {std::string(choice->format->id), choice->options};
    document.change(Menus::tr("Export Settings"), std::move(next));
    memory.set(u"path"_s, folder);
    writeSet(workspace, memory);
}

void exportAsWebPage(Workspace& workspace)
{
    const CollectionDocument& document = *workspace.collection();
    const auto choice = askForCollectionPage(&workspace);
    const QString path = choice ? askForWebPageFile(&workspace, besideCollection(document)) : QString();
    if (path.isEmpty())
        return;
    Editor& editor = workspace.current();
    allowOverwriting(editor, path);
    const auto write = [path, answer = choice->answer, collection = document.collection(),
                        open = workspace.openMembers()](Progress progress) {
        const int unsolvable = savePlayPage(toPath(path), toQt(collection.book.title),
                                            webPuzzlesOf(collection, open, progress), answer, progress);
        return unsolvable > 0 ? Menus::tr("%L1 of them cannot be solved.").arg(unsolvable) : QString();
    };
    runExport(editor, {path}, write, browsing(editor, path, choice->opensBrowser));
}

QString lastExportFolder(const Workspace& workspace)
{
    const Collection& collection = workspace.collection()->collection();
    const QString folder = ExportMemory(*workspace.collection()).text(u"path"_s);
    const bool knowsHow = collection.recipe.isArcade ? GameFolder::around(toPath(folder)).has_value()
                                                     : !collection.exporting.format.empty();
    return !folder.isEmpty() && knowsHow && QFileInfo(folder).isDir() ? folder : QString();
}

void exportAll(Workspace& workspace)
{
    const CollectionDocument& document = *workspace.collection();
    if (lastExportFolder(workspace).isEmpty())
        exportAllAs(workspace);
    else if (document.collection().recipe.isArcade)
        installSet(workspace, ExportMemory(document));
    else
        writeSet(workspace, ExportMemory(document));
}

} // namespace mazewright
