#pragma once

class QMenuBar;
class QString;
class QWidget;

namespace mazewright {

/// Shows a page of the manual, which is built into the program.
void showManual(QWidget* window, const QString& page);

/// Lists the keys of every menu, as they are on this system.
void showShortcuts(QWidget* window, const QMenuBar& menus);

} // namespace mazewright
