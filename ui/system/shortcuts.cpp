#include "ui/system/shortcuts.h"

namespace mazewright::shortcut {

QKeySequence present(System system)
{
    // As Keynote starts a slideshow.
    return system == System::MacOS ? Qt::CTRL | Qt::ALT | Qt::Key_P : QKeyCombination(Qt::Key_F11);
}

QKeySequence chooseUnaided(System system)
{
    return system == System::MacOS ? Qt::CTRL | Qt::SHIFT | Qt::Key_F5 : Qt::CTRL | Qt::Key_F5;
}

QKeySequence nextTab(System system)
{
    return (system == System::MacOS ? Qt::META : Qt::CTRL) | Qt::Key_Tab;
}

QKeySequence newShape()
{
    return Qt::CTRL | Qt::SHIFT | Qt::Key_N;
}

QKeySequence exportLevel()
{
    return Qt::CTRL | Qt::SHIFT | Qt::Key_E;
}

QKeySequence exportAgain()
{
    return Qt::CTRL | Qt::Key_E;
}

QKeySequence changeGameCommand()
{
    return Qt::SHIFT | Qt::Key_F9;
}

QKeySequence lockPassages()
{
    return Qt::CTRL | Qt::Key_L;
}

QString nameOf(const QKeySequence& keys)
{
    return keys.toString(QKeySequence::NativeText);
}

QString nameOf(Qt::KeyboardModifier modifier, const QString& gesture)
{
    // Qt names a modifier only together with a key.
    return nameOf(modifier | Qt::Key_X).chopped(1) + gesture;
}

} // namespace mazewright::shortcut
