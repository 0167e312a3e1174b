#include "ui/window/tool_bars.h"

#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/system/qt_text.h"
#include "ui/window/main_window.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolBar>

namespace mazewright {
namespace {

void addSymbolField(QToolBar& bar, Workspace& workspace)
{
    auto* field = new QLineEdit();
    field->setObjectName("symbol");
    field->setAccessibleName(MainWindow::tr("Symbol to paint"));
    field->setToolTip(MainWindow::tr("Type the symbol to paint"));
    field->setAlignment(Qt::AlignCenter);
    field->setFixedWidth(2 * field->fontMetrics().height());
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[!-~]*")), field));
    QObject::connect(field, &QLineEdit::textEdited, field, [field, &workspace](const QString& text) {
        if (text.isEmpty())
            return;
        const QChar typed = text.at(std::max(0, field->cursorPosition() - 1));
        field->setText(typed);
        workspace.preferences().set(&Choices::symbol, QString(typed).toStdString());
        workspace.current().setFocus();
    });
    QAction* action = bar.addWidget(field);
    QObject::connect(&workspace, &Workspace::stateChanged, action, [action, field, &workspace] {
        const Editor& editor = workspace.current();
        field->setText(toQt(editor.preferences()->symbol));
        action->setVisible(&editor.input().toolEntry() == &symbol_tool::entry);
    });
}

} // namespace

void addToolBars(QMainWindow& window, Commands& commands)
{
    QToolBar& bar = *window.addToolBar(MainWindow::tr("Tools"));
    bar.setObjectName("tools");
    bar.setMovable(false);
    bar.setIconSize({22, 22});
    window.setContextMenuPolicy(Qt::NoContextMenu);
    const auto addGroup = [&](std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids)
            bar.addAction(commands.action(id));
        bar.addSeparator();
    };
    addGroup({"new", "open", "save"});
    addGroup({"undo", "redo"});
    for (const ToolEntry* tool : tools()) {
        bar.addAction(commands.action(concat("tool-", tool->id)));
        if (tool == &symbol_tool::entry)
            addSymbolField(bar, commands.workspace());
    }
    bar.addSeparator();
    addGroup({"mirror-left-right", "mirror-top-bottom"});
    addGroup({"solution", "distances", "dead-ends"});
    for (const std::string_view id : {"view-game", "view-symbols", "view-graph", "tile-grid", "fit"})
        bar.addAction(commands.action(id));
}

} // namespace mazewright
