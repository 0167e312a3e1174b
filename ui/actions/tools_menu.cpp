#include "ui/actions/menus.h"
#include "ui/editor/editor.h"
#include "ui/editor/input.h"

#include <QActionGroup>
#include <QMenu>

namespace mazewright {

void Menus::fillTools(QMenu& menu, Commands& commands)
{
    auto* group = new QActionGroup(&menu);
    for (const ToolEntry* tool : tools()) {
        Command& command = commands.add(menu, concat("tool-", tool->id), Tool::tr(tool->name), {tool->key})
                               .icon(tool->id)
                               .keepsGestureOpen();
        command.visibleWhen([tool](const Editor& editor) { return editor.input().offers(*tool); })
            .enabledWhen(isEditing)
            .checkedWhen([tool](const Editor& editor) { return &editor.input().toolEntry() == tool; })
            .runs([tool](Editor& editor) {
                editor.preferences().set(&Choices::tool, tool);
                editor.setFocus();
            });
        group->addAction(&command.action());
    }
    menu.addSeparator();

    const auto addMirror = [&](std::string_view id, const QString& text, const QKeySequence& key,
                               bool Mirror::* axis) {
        commands.add(menu, id, text, {key})
            .icon(id)
            .enabledWhen(isEditing)
            .checkedWhen([axis](const Editor& editor) { return editor.mirror().*axis; })
            .runs([axis](Editor& editor) {
                Mirror mirror = editor.mirror();
                mirror.*axis = !(mirror.*axis);
                editor.setMirror(mirror);
            });
    };
    addMirror("mirror-left-right", tr("Mirror &Left and Right"), Qt::Key_M, &Mirror::leftRight);
    addMirror("mirror-top-bottom", tr("Mirror &Top and Bottom"), Qt::SHIFT | Qt::Key_M, &Mirror::topBottom);
}

} // namespace mazewright
