#include "ui/window/tool_bars.h"

#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/system/qt_text.h"
#include "ui/window/main_window.h"

#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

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

QToolButton& addButton(QToolBar& bar, Workspace& workspace, const Command::Test& isShown)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar.iconSize());
    QAction* place = bar.addWidget(button);
    QObject::connect(&workspace, &Workspace::stateChanged, place,
                     [place, isShown, &workspace] { place->setVisible(isShown(workspace.current())); });
    return *button;
}

/// A level needs the room for its brushes, and has that command in the menu alone.
void addForMazes(QToolBar& bar, const Commands& commands, std::string_view id)
{
    addButton(bar, commands.workspace(), showsMaze).setDefaultAction(commands.action(id));
}

/// It shows the current view, and drops down all of them.
void addLevelViewButton(QToolBar& bar, const Commands& commands)
{
    QToolButton& button = addButton(bar, commands.workspace(), showsLevel);
    button.setText(MainWindow::tr("View"));
    button.setToolTip(MainWindow::tr("How the level is shown"));
    button.setPopupMode(QToolButton::InstantPopup);
    button.setMenu(new QMenu(&button));
    for (const std::string_view id : {"view-game", "view-symbols", "view-graph"}) {
        QAction* view = commands.action(id);
        button.menu()->addAction(view);
        const auto showIfCurrent = [&button, view] {
            if (view->isChecked())
                button.setIcon(view->icon());
        };
        QObject::connect(view, &QAction::toggled, &button, showIfCurrent);
        showIfCurrent();
    }
    button.menu()->addSeparator();
    button.menu()->addAction(commands.action("tile-grid"));
}

void addTabBar(QMainWindow& window, const Workspace& workspace)
{
    window.addToolBarBreak();
    QToolBar& bar = *window.addToolBar(MainWindow::tr("Tabs"));
    bar.setObjectName("tabs");
    bar.setMovable(false);
    bar.layout()->setContentsMargins({});
    workspace.tabBar()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bar.addWidget(workspace.tabBar());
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
    for (const std::string_view id : {"new", "open", "save"})
        bar.addAction(commands.action(id));
    addForMazes(bar, commands, "print");
    bar.addSeparator();
    addGroup({"undo", "redo"});
    for (const ToolEntry* tool : tools()) {
        bar.addAction(commands.action(concat("tool-", tool->id)));
        if (tool == &symbol_tool::entry)
            addSymbolField(bar, commands.workspace());
    }
    bar.addSeparator();
    addGroup({"mirror-left-right"});
    bar.addAction(commands.action("solution"));
    addForMazes(bar, commands, "distances");
    addForMazes(bar, commands, "dead-ends");
    addLevelViewButton(bar, commands);
    addTabBar(window, commands.workspace());
}

} // namespace mazewright
