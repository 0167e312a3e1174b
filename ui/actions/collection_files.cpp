#include "ui/actions/collection_files.h"

#include "core/collection/shared_legend.h"
#include "core/model/words.h"
#include "ui/actions/document_files.h"
#include "ui/actions/runs.h"
#include "ui/book/book_planning.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/questions.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QFileInfo>

namespace mazewright {
namespace {

QString askForCollectionFile(QWidget* parent, const QString& title, const QString& suggestion)
{
    return askForFileToSave(parent, title, suggestion,
                            CollectionFiles::tr("Books and sets of levels (*.mazes)"),
                            {QStringLiteral("mazes")});
}

Collection createdIn(const CollectionFolder& folder, const NewCollection& wanted, Progress progress)
{
    const NewCollection::Made made = wanted.make(progress);
    Collection collection = wanted.collection;
    collection.members = bookMembers(folder.add(made.designs, 1, progress), collection.book);
    for (std::size_t number = 0; number < made.rooms.size(); ++number)
        collection.members[number].rooms = made.rooms[number];
    folder.save(collection);
    return collection;
}

/// What is missing, if anything is.
QString troubleOf(const Collection& collection)
{
    QStringList missing;
    for (const Member& member : collection.members) {
        if (!QFileInfo(pathToQt(member.file)).isFile())
            missing << pathToQt(member.file.filename());
    }
    constexpr int mostNamed = 3;
    if (missing.size() > mostNamed)
        missing = missing.first(mostNamed)
                  << CollectionFiles::tr("and %L1 more").arg(missing.size() - mostNamed);
    const QString ofMembers = missing.isEmpty()
                                  ? QString()
                                  : CollectionFiles::tr("Missing: %1. Roll Again or Replace fills a gap.")
                                        .arg(missing.join(QStringLiteral(", ")));
    return (asSentence(legendTroubleOf(collection).value_or("")) + u' ' + ofMembers).trimmed();
}

} // namespace

CollectionFiles::CollectionFiles(Workspace& workspace, DocumentFiles& files)
    : workspace_(workspace), files_(files)
{
    connect(&workspace, &Workspace::collectionReplaced, this, &CollectionFiles::followCollection);
    connect(&files, &DocumentFiles::opened, this, &CollectionFiles::replaceShownTab);
    connect(&files, &DocumentFiles::saved, this, &CollectionFiles::shareLegendOf);
    connect(&files, &DocumentFiles::opened, this, &CollectionFiles::noteLegendOf);
}

void CollectionFiles::create(Question ask)
{
    const std::optional<NewCollection> wanted =
        mayClose() ? ask(&workspace_, workspace_.jobs()) : std::nullopt;
    const QString path =
        wanted ? askForCollectionFile(&workspace_, tr("Where to Keep It"), suggestedPath(wanted->name))
               : QString();
    if (!wanted || path.isEmpty())
        return;
    const CollectionFolder folder(toPath(path));
    const QString name = QFileInfo(path).fileName();
    const auto failed = [this, name](const std::exception& error) {
        tell(&workspace_, tr("%1 was not made.").arg(name), describe(error));
    };
    workspace_.jobs().start(
        {tr("Making %1").arg(name), this, failed, Jobs::Kind::Open},
        [folder, wanted = *wanted](Progress progress) { return createdIn(folder, wanted, progress); },
        [this, folder, asked = QPointer(workspace_.collection()),
         revision = workspace_.collection() != nullptr ? workspace_.collection()->revision()
                                                       : 0](Collection collection) {
            // The one that was open may have been worked on meanwhile.
            if ((asked && asked->revision() == revision) || mayClose())
                show(std::make_unique<CollectionDocument>(folder, std::move(collection)));
        });
}

void CollectionFiles::open(const QString& path)
{
    const CollectionDocument* current = workspace_.collection();
    if (current != nullptr && QFileInfo(current->path()) == QFileInfo(path) &&
        stampsOf({current->path()}) == current->stamps())
        return;
    const CollectionFolder folder(toPath(path));
    const QString name = QFileInfo(path).fileName();
    const auto failed = [this, name](const std::exception& error) {
        tell(&workspace_, tr("%1 cannot be opened.").arg(name), describeWithPlace(error));
    };
    workspace_.jobs().start(
        {tr("Opening %1").arg(name), this, failed, Jobs::Kind::Open},
        [folder](Progress) { return folder.load(); },
        [this, folder](Collection collection) {
            if (mayClose())
                show(std::make_unique<CollectionDocument>(folder, std::move(collection)));
        });
}

void CollectionFiles::show(std::unique_ptr<CollectionDocument> document)
{
    files_.remember(document->path());
    const QString trouble = troubleOf(document->collection());
    const QString hint =
        document->isBook()
            ? tr("Choose a maze on the left to change it. Pages and Cover shows the book, and saves it as a "
                 "PDF.")
            : tr("Choose a level on the left to change it. Export All writes them for your game.");
    workspace_.setCollection(std::move(document));
    trouble.isEmpty() ? workspace_.current().remark(hint) : workspace_.current().hintBar().warn(trouble);
}

void CollectionFiles::followCollection()
{
    CollectionDocument* document = workspace_.collection();
    if (document == nullptr)
        return;
    // Queued, since the list is in the middle of a click, and the history of a step.
    connect(document, &CollectionDocument::selectionChanged, this, &CollectionFiles::followSelection,
            Qt::QueuedConnection);
    document->select(document->count() > 0 ? QList{0} : QList<int>());
    followSelection();
}

void CollectionFiles::followSelection()
{
    CollectionDocument* document = workspace_.collection();
    if (document == nullptr || document->selection().size() != 1)
        return;
    const std::filesystem::path& file = document->member(document->selection().first()).file;
    // Merely choosing a member is not to copy a file, keep the user waiting or raise a question.
    constexpr qint64 quickBytes = 1'000'000;
    if (!document->folder().holds(file) || QFileInfo(pathToQt(file)).size() > quickBytes ||
        !readMember(file, document->collection().legend, {}).design)
        return;
    const QPointer<QWidget> focus = workspace_.window()->focusWidget();
    const bool wasActive = workspace_.activeCollection() != nullptr;
    showMember();
    if (!focus.isNull() && !workspace_.isAncestorOf(focus))
        focus->setFocus();
    workspace_.setCollectionActive(wasActive);
}

Editor* CollectionFiles::showMember()
{
    CollectionDocument& document = *workspace_.collection();
    const int row = document.selection().first();
    if (const std::filesystem::path file = document.member(row).file; !document.folder().holds(file)) {
        // Saving its tab would write outside the folder that the user chose.
        if (const MemberContent content = readMember(file, document.collection().legend, {}); !content.design)
            throw Error(concat(nameOf(file.filename()), " ", content.trouble));
        Collection next = document.collection();
        next.members[static_cast<std::size_t>(row)].file = document.folder().take(file);
        document.change(tr("Copy into the Folder"), std::move(next));
    }
    wanted_ = pathToQt(document.member(row).file);
    const QString path = wanted_;
    files_.open(path);
    return workspace_.editorOf(path);
}

void CollectionFiles::replaceShownTab(Editor* editor)
{
    if (editor->document().file().path != wanted_)
        return;
    wanted_.clear();
    if (editor != shown_)
        closeShownTab();
    shown_ = editor;
}

void CollectionFiles::closeShownTab()
{
    if (!shown_.isNull() && Workspace::mayGiveWay(*shown_))
        workspace_.remove(*shown_);
    shown_.clear();
}

void CollectionFiles::noteLegendOf(const Editor* editor)
{
    const Level* level = editor->document().level();
    if (level == nullptr)
        return;
    if (!legendsKnown_.contains(editor))
        connect(editor, &QObject::destroyed, this, [this, editor] { legendsKnown_.remove(editor); });
    legendsKnown_.insert(editor, level->dialect().legend);
}

void CollectionFiles::shareLegendOf(const Editor* editor)
{
    CollectionDocument* document = workspace_.collection();
    const Level* level = editor->document().level();
    if (document == nullptr || level == nullptr || !document->hasMember(editor->document().file().path))
        return;
    Collection next = document->collection();
    const Legend& own = level->dialect().legend;
    // A level in other symbols altogether keeps them to itself.
    if (!next.legend || own.name != next.legend->name)
        return;
    const std::vector<std::string> clashes =
        mergeLegend(*next.legend, legendsKnown_.value(editor, *next.legend), own);
    document->change(tr("Legend"), std::move(next));
    if (clashes.empty())
        noteLegendOf(editor);
    else
        editor->hintBar().warn(tr("Another level of the set has given %1 another meaning, which holds for "
                                  "all. Choose another symbol here.")
                                   .arg(toQt(joined(clashes, " "))));
}

void CollectionFiles::shareLegends()
{
    for (const Editor* editor : workspace_.editors())
        shareLegendOf(editor);
}

bool CollectionFiles::saveMembers()
{
    return std::ranges::all_of(workspace_.editors(), [this](Editor* editor) {
        if (!workspace_.collection()->hasMember(editor->document().file().path))
            return true;
        finishIfEnded(*editor);
        return !editor->hasUnsavedWork() || files_.saveNow(*editor);
    });
}

bool CollectionFiles::save()
{
    return saveMembers() && saveList();
}

bool CollectionFiles::saveList()
{
    CollectionDocument& document = *workspace_.collection();
    if (document.isModified() || !QFileInfo::exists(document.path())) {
        if (!mayOverwrite(&workspace_, {document.path()}, document.stamps()))
            return false;
        try {
            document.save();
        } catch (const Error& error) {
            tell(&workspace_, tr("%1 was not saved.").arg(document.name()),
                 tr("%1\n\nThe old file is unchanged, and your work is still here. Try Save As, in another "
                    "place.")
                     .arg(describe(error)));
            return false;
        }
    }
    workspace_.current().remark(tr("Saved %1, with all that is in it.").arg(document.name()));
    return true;
}

void CollectionFiles::saveAs()
{
    CollectionDocument& document = *workspace_.collection();
    const QString path = askForCollectionFile(&workspace_, tr("Save As"), document.path());
    if (path.isEmpty() || !saveMembers())
        return;
    document.saveAs(CollectionFolder(toPath(path)));
    files_.remember(path);
    workspace_.current().remark(tr("Saved %1, with all that is in it.").arg(document.name()));
}

bool CollectionFiles::mayClose(Tabs tabs)
{
    const CollectionDocument* document = workspace_.collection();
    if (document == nullptr || !document->isModified())
        return true;
    const UnsavedAnswer answer = askAboutUnsaved(&workspace_, {document->name()});
    if (answer != UnsavedAnswer::Save)
        return answer == UnsavedAnswer::Discard;
    return tabs == Tabs::Settled ? saveList() : save();
}

void CollectionFiles::close()
{
    if (!mayClose())
        return;
    workspace_.setCollection(nullptr);
    closeShownTab();
}

} // namespace mazewright
