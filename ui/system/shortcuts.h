#pragma once

#include "ui/system/system.h"

#include <QKeySequence>

// The keys that differ by system, and those that a hint names. To Qt, "Ctrl" is a Mac's Command key.
namespace mazewright::shortcut {

/// On macOS F11 shows the desktop.
QKeySequence present(System system = thisSystem);
/// On macOS Command-F5 starts VoiceOver.
QKeySequence chooseUnaided(System system = thisSystem);
/// On macOS Command-Tab goes to another program, so it is Control-Tab there too.
QKeySequence nextTab(System system = thisSystem);

QKeySequence newShape();
QKeySequence exportLevel();
QKeySequence exportAgain();
QKeySequence changeGameCommand();
QKeySequence lockPassages();

/// As this system's menus write it.
QString nameOf(const QKeySequence& keys);
/// A modifier with a gesture, such as "Ctrl+wheel".
QString nameOf(Qt::KeyboardModifier modifier, const QString& gesture);

} // namespace mazewright::shortcut
