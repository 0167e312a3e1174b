#include "ui/actions/menus.h"
#include "ui/dialogs/help.h"
#include "ui/editor/editor.h"

#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>

namespace mazewright {

void Menus::fillHelp(QMenu& menu, Commands& commands)
{
    using namespace Qt::StringLiterals;
    const auto addPage = [&](std::string_view id, const QString& text, const QString& page) -> Command& {
        return commands.add(menu, id, text).runs([page](Editor& editor) {
            showManual(editor.window(), page);
        });
    };
    addPage("manual", tr("&Drawing"), u"drawing.md"_s).keys({QKeySequence::HelpContents});
    addPage("manual-puzzles", tr("&Puzzles"), u"puzzles.md"_s);
    addPage("manual-collections", tr("Books and &Sets of Levels"), u"collections.md"_s);
    addPage("manual-showpieces", tr("&Bridges, Hidden Pictures and Shapes"), u"showpieces.md"_s);
    addPage("manual-grids", tr("&Round, Hexagonal and Triangular Mazes"), u"grids.md"_s);
    addPage("manual-watching", tr("&Watching"), u"watching.md"_s);
    addPage("manual-classroom", tr("In the &Classroom"), u"classroom.md"_s);
    addPage("manual-web", tr("We&b Pages"), u"web.md"_s);
    addPage("manual-game", tr("&Game Levels"), u"game-levels.md"_s);
    addPage("manual-legends", tr("&Levels for Any Game"), u"legends.md"_s);
    addPage("manual-dungeons", tr("D&ungeons"), u"dungeons.md"_s);
    addPage("manual-engines", tr("&Engines, and Playing in Your Game"), u"engines.md"_s);
    addPage("manual-formats", tr("File &Formats"), u"formats.md"_s);
    menu.addSeparator();
    commands.add(menu, "shortcuts", tr("&Keyboard Shortcuts"), {u"Ctrl+/"_s}).runs([](Editor& editor) {
        showShortcuts(editor.window(), *editor.window()->findChild<QMenuBar*>());
    });
    commands.add(menu, "about", tr("&About Mazewright"))
        .runs([](Editor& editor) {
            QMessageBox::about(
                &editor, tr("About Mazewright"),
                tr("<h3>Mazewright %1</h3><p>Draw mazes, watch them being carved, and export game levels.</p>"
                   "<p>Free software under the MIT licence, built with Qt %2.</p>")
                    .arg(QLatin1StringView(MAZEWRIGHT_VERSION), QLatin1StringView(qVersion())));
        })
        .action()
        .setMenuRole(QAction::AboutRole);
}

} // namespace mazewright
