#include "ui/actions/member_edits.h"

#include "core/collection/rolling.h"
#include "core/model/random.h"
#include "ui/actions/menus.h"
#include "ui/book/book_planning.h"
#include "ui/dialogs/collection_dialogs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

namespace mazewright {
namespace {

using Paths = std::vector<std::filesystem::path>;
/// Writes new files into the collection's folder, on another thread.
using MemberWork =
    std::function<Paths(const Collection&, const CollectionFolder&, const OpenFiles&, Progress)>;

/// `use` is called with the files, unless the collection has changed meanwhile.
void makeMembers(Workspace& workspace, const QString& label, const MemberWork& work,
                 const std::function<void(CollectionDocument&, const Paths&)>& use)
{
    CollectionDocument& document = *workspace.collection();
    const auto failed = [&workspace](const std::exception& error) {
        workspace.current().hintBar().warn(describe(error));
    };
    workspace.jobs().start(
        {label, &document, failed},
        [work, collection = document.collection(), folder = document.folder(),
         open = workspace.openMembers()](Progress progress) {
            return work(collection, folder, open, progress);
        },
        [&workspace, &document, label, use, failed, revision = document.revision()](const Paths& files) {
            try {
                if (document.revision() != revision)
                    throw Error(Menus::tr("the collection has changed, so \"%1\" was not applied")
                                    .arg(label)
                                    .toStdString());
                use(document, files);
                workspace.setCollectionActive(true);
            } catch (const Error& error) {
                failed(error);
            }
        });
}

void appendFiles(CollectionDocument& document, const Paths& files)
{
    const Collection& collection = document.collection();
    std::vector<Member> members = bookMembers(files, collection.book, collection.members.size());
    for (Member& member : members)
        member.rooms = collection.members.empty() ? std::nullopt : collection.members.back().rooms;
    document.append(members);
}

/// Each row keeps its pictures and its caption.
auto replacing(const QString& step, const QList<int>& rows)
{
    return [step, rows](CollectionDocument& document, const Paths& files) {
        Collection next = document.collection();
        for (std::size_t number = 0; const int row : rows)
            next.members[static_cast<std::size_t>(row)].file = files[number++];
        document.change(step, std::move(next), rows);
    };
}

/// All are read first, so that none is copied if one is no maze.
MemberWork takingIn(const QStringList& paths)
{
    return [paths](const Collection& collection, const CollectionFolder& folder, const OpenFiles& open,
                   Progress progress) {
        for (const QString& path : paths) {
            if (const MemberContent content = readMember(toPath(path), collection.legend, open, progress);
                !content.design)
                throw Error(concat("nothing was added, since ", nameOf(toPath(path).filename()), " ",
                                   content.trouble));
        }
        Paths files;
        for (const QString& path : paths)
            files.push_back(folder.take(toPath(path)));
        return files;
    };
}

QList<Editor*> tabsToAdd(const Workspace& workspace)
{
    QList<Editor*> tabs = workspace.editors();
    tabs.removeIf([&workspace](const Editor* editor) {
        // A maze with every wall still up is a blank page.
        const Analysis* analysis = editor->analyst().result();
        const QString& path = editor->document().file().path;
        return (analysis != nullptr && analysis->survey.passages == 0) ||
               workspace.collection()->hasMember(path);
    });
    return tabs;
}

} // namespace

void rollSelectedAgain(Workspace& workspace)
{
    const QList<int> rows = workspace.collection()->selection();
    const auto roll = [rows, seed = freshSeed()](Collection collection, const CollectionFolder& folder,
                                                 const OpenFiles& open, Progress progress) {
        Paths files;
        Random random(seed);
        for (const int row : rows) {
            progress.report(std::ssize(files), rows.size());
            const auto number = static_cast<std::size_t>(row);
            files.push_back(
                folder
                    .add(std::array{rollAgain(collection, number, open, random.next(), progress)}, number + 1)
                    .front());
            collection.members[number].file = files.back();
        }
        return files;
    };
    makeMembers(workspace, Menus::tr("Roll Again"), roll, replacing(Menus::tr("Roll Again"), rows));
}

void addNewMember(Workspace& workspace)
{
    const auto roll = [seed = freshSeed()](const Collection& collection, const CollectionFolder& folder,
                                           const OpenFiles& open, Progress progress) {
        const bool isFirstForAges = collection.members.empty() && collection.book.ages;
        const Design design = isFirstForAges
                                  ? planForAges(collection.book, {1, nullptr, seed}, progress).front()
                                  : rollNext(collection, open, seed, progress);
        return folder.add(std::array{design}, collection.members.size() + 1);
    };
    makeMembers(workspace, Menus::tr("Add"), roll, appendFiles);
}

bool hasTabsToAdd(const Workspace& workspace)
{
    return !tabsToAdd(workspace).isEmpty();
}

void addOpenTabs(Workspace& workspace)
{
    const QList<Editor*> tabs = tabsToAdd(workspace);
    QStringList names;
    for (const Editor* editor : tabs)
        names << editor->document().name();
    const std::optional<QList<int>> chosen = tabs.size() == 1 ? QList{0} : askWhichTabs(&workspace, names);
    std::vector<Design> designs;
    for (const int tab : chosen.value_or(QList<int>()))
        designs.push_back(*tabs[tab]->shown());
    if (designs.empty())
        return;
    const auto write = [designs](const Collection& collection, const CollectionFolder& folder,
                                 const OpenFiles&, Progress progress) {
        return folder.add(designs, collection.members.size() + 1, progress);
    };
    makeMembers(workspace, Menus::tr("Add"), write, appendFiles);
}

void addMemberFiles(Workspace& workspace)
{
    if (const QStringList paths =
            askForFilesToOpen(&workspace, Menus::tr("Add Files"), designFilter(Openable::Designs));
        !paths.isEmpty())
        makeMembers(workspace, Menus::tr("Add"), takingIn(paths), appendFiles);
}

void replaceMember(Workspace& workspace)
{
    const int row = workspace.collection()->selection().first();
    if (const QString path =
            askForFileToOpen(&workspace, Menus::tr("Replace With"), designFilter(Openable::Designs));
        !path.isEmpty())
        makeMembers(workspace, Menus::tr("Replace"), takingIn({path}),
                    replacing(Menus::tr("Replace"), {row}));
}

void editPageArt(Workspace& workspace)
{
    CollectionDocument& document = *workspace.collection();
    const int row = document.selection().first();
    std::optional<PageArt> art =
        askForPageArt(&workspace, workspace.jobs(), document.collection(), workspace.openMembers(), row);
    if (!art)
        return;
    for (std::filesystem::path* picture : {&art->startPicture, &art->goalPicture}) {
        if (!picture->empty())
            *picture = document.folder().take(*picture);
    }
    Collection next = document.collection();
    next.members[static_cast<std::size_t>(row)].art = *art;
    document.change(Menus::tr("Pictures and Caption"), std::move(next));
    workspace.setCollectionActive(true);
}

} // namespace mazewright
