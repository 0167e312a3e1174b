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
    commands.add(menu, "manual", tr("&Manual"), {QKeySequence::HelpContents}).runs([](Editor& editor) {
        showManual(editor.window(), u"README.md"_s);
    });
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
