#include "ui/actions/collection_exports.h"
#include "ui/actions/collection_files.h"
#include "ui/actions/member_edits.h"
#include "ui/actions/menus.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QFileInfo>
#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

using CollectionTest = std::function<bool(const CollectionDocument&)>;

void checkAll(Workspace& workspace)
{
    CollectionDocument& document = *workspace.collection();
    const auto failed = [&workspace](const std::exception& error) {
        workspace.current().remark(describe(error));
    };
    workspace.jobs().start(
        {Menus::tr("Check All"), &document, failed},
        [collection = document.collection(), open = workspace.openMembers()](Progress progress) {
            return problemsOfAll(collection, open, progress);
        },
        [&workspace, &document](const std::vector<MemberProblem>& problems) {
            if (problems.empty())
                workspace.current().remark(
                    Menus::tr("No problems were found in any of the %L1.").arg(document.count()));
            else if (const auto chosen = askWhichProblem(&workspace, problems);
                     chosen && chosen->row >= 0 && chosen->row < document.count())
                document.select({chosen->row});
        });
}

class CollectionMenu {
public:
    CollectionMenu(QMenu& menu, Commands& commands)
        : menu_(menu), commands_(commands), workspace_(commands.workspace())
    {
    }

    /// It is enabled while a collection is open that passes `applies`.
    Command& add(std::string_view id, const QString& text, const std::function<void(Workspace&)>& act,
                 const CollectionTest& applies = {}) const
    {
        Command& command = commands_.add(menu_, id, text)
                               .enabledWhen([&workspace = workspace_, applies](const Editor&) {
                                   return workspace.collection() != nullptr &&
                                          (!applies || applies(*workspace.collection()));
                               })
                               .runs([&workspace = workspace_, act](Editor& editor) {
                                   // It may tell of what the user is about to mend.
                                   editor.hintBar().dismissWarning();
                                   act(workspace);
                               });
        // Its keys are for the list alone.
        command.action().setShortcutContext(Qt::WidgetShortcut);
        return command;
    }

private:
    QMenu& menu_;
    Commands& commands_;
    Workspace& workspace_;
};

bool hasSelection(const CollectionDocument& document)
{
    return !document.selection().isEmpty();
}

bool hasOneSelected(const CollectionDocument& document)
{
    return document.selection().size() == 1;
}

bool hasMembers(const CollectionDocument& document)
{
    return document.count() > 0;
}

void addMemberCommands(const CollectionMenu& menu, const Workspace& workspace, CollectionFiles& files)
{
    const auto edit = [&files](Workspace& own) {
        if (Editor* editor = files.showMember())
            editor->setFocus();
        own.setCollectionActive(false);
    };
    menu.add("member-edit", Menus::tr("&Edit"), edit, hasOneSelected);
    menu.add("member-roll", Menus::tr("&Roll Again"), rollSelectedAgain, hasSelection)
        .action()
        .setToolTip(Menus::tr("Another of the same kind in its place"));
    menu.add("member-page", Menus::tr("&Pictures and Caption…"), editPageArt, hasOneSelected)
        .visibleWhen([&workspace](const Editor&) {
            return workspace.collection() != nullptr && workspace.collection()->isBook();
        });
    menu.add("member-replace", Menus::tr("Replace with a &File…"), replaceMember, hasOneSelected);
    menu.add(
            "member-up", Menus::tr("Move &Up"),
            [](Workspace& own) { own.collection()->moveSelected(own.collection()->selection().first() - 1); },
            hasSelection)
        .keys({u"Alt+Up"_s});
    menu.add(
            "member-down", Menus::tr("Move &Down"),
            [](Workspace& own) { own.collection()->moveSelected(own.collection()->selection().last() + 2); },
            hasSelection)
        .keys({u"Alt+Down"_s});
    const auto remove = [](Workspace& own) { own.collection()->removeSelected(); };
    menu.add("member-remove", Menus::tr("Re&move"), remove, hasSelection)
        .keys({Qt::Key_Delete, Qt::Key_Backspace});

    menu.add("member-new", Menus::tr("A &New One, Like the Last"), addNewMember);
    menu.add("member-tabs", Menus::tr("Open &Tabs…"), addOpenTabs,
             [&workspace](const CollectionDocument&) { return hasTabsToAdd(workspace); });
    menu.add("member-files", Menus::tr("&Files…"), addMemberFiles);
}

QString finishingText(const Workspace& workspace)
{
    if (workspace.collection()->isBook())
        return Menus::tr("&Pages and Cover…");
    const QString folder = QFileInfo(lastExportFolder(workspace)).fileName();
    return folder.isEmpty() ? Menus::tr("Ex&port All…")
                            : Menus::tr("Ex&port All to %1").arg(withoutMnemonic(folder));
}

} // namespace

void Menus::fillCollection(QMenu& menu, Commands& commands, CollectionFiles& files)
{
    const CollectionMenu own(menu, commands);
    addMemberCommands(own, commands.workspace(), files);
    const auto finish = [&files](Workspace& workspace) {
        files.shareLegends();
        workspace.collection()->isBook() ? showBook(workspace) : exportAll(workspace);
    };
    own.add("collection-finish", {}, finish,
            [](const CollectionDocument& document) { return document.isBook() || hasMembers(document); })
        .follows([&workspace = commands.workspace()](QAction& action, const Editor&) {
            if (workspace.collection() != nullptr)
                action.setText(finishingText(workspace));
        });
    own.add("collection-check", tr("C&heck All"), checkAll, hasMembers);
    const auto exportAs = [&files](Workspace& workspace) {
        files.shareLegends();
        exportAllAs(workspace);
    };
    own.add("collection-export-as", tr("E&xport All As…"), exportAs, hasMembers);
    own.add("collection-web-page", tr("Export as a &Web Page…"), exportAsWebPage, hasMembers);
    own.add("collection-save", tr("&Save"), [&files](Workspace&) { files.save(); });
    own.add("collection-save-as", tr("Save &As…"), [&files](Workspace&) { files.saveAs(); });
    own.add("collection-close", tr("&Close"), [&files](Workspace&) { files.close(); });
}

} // namespace mazewright
