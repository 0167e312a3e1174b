#pragma once

#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace mazewright {

struct Offers {
    /// Each action is a picture, found by its object name, over its text and its What's This.
    QMenu* pictured = nullptr;
    QList<QMenu*> others; ///< Each drops down from a button.
};

/// Returns the action that the user chose, untriggered, or null.
QAction* askWhatToMake(QWidget* parent, const Offers& offers);

} // namespace mazewright
