#include "ui/actions/python_choice.h"

#include "ui/actions/menus.h"
#include "ui/editor/editor.h"
#include "ui/python/python.h"

#include <QFileDialog>

namespace mazewright {

HintBar::Button choosePythonButton(Editor& editor, const std::function<void()>& again)
{
    const auto choose = [&editor, again] {
        // A virtual environment's Python is a link, and what it leads to lacks the environment's modules.
        const QString program = QFileDialog::getOpenFileName(&editor, Menus::tr("Choose Python"), {}, {},
                                                             nullptr, QFileDialog::DontResolveSymlinks);
        if (program.isEmpty())
            return;
        editor.jobs().start(
            editor.job(Menus::tr("Trying that Python")),
            [program](Progress progress) { return tryPython(program, {}, progress).has_value(); },
            [&editor, again, program](bool runs) {
                if (!runs) {
                    editor.hintBar().warn(
                        Menus::tr("%1 is not Python 3.8 or later.").arg(QDir::toNativeSeparators(program)),
                        {choosePythonButton(editor, again)});
                    return;
                }
                setChosenPython(program);
                again();
            });
    };
    return {Menus::tr("Choose Python…"), choose};
}

} // namespace mazewright
