#pragma once

#include "ui/system/qt_text.h"

#include <QComboBox>

class QAction;
class QCheckBox;
class QLabel;
class QPushButton;
class QToolButton;

// Small widgets that panels and dialogs share.
namespace mazewright {

/// A button that runs an action, and is enabled when it is.
QPushButton* pushButtonFor(QAction* action, const QString& text);
QToolButton* toolButtonFor(QAction* action);
/// Shown only while the action is enabled, which at first it is not.
QCheckBox* checkBoxFor(QAction* action, const QString& text);

/// Shows `colour`, and lets the user change it. It must outlive the button.
QPushButton* colourButton(const QString& text, QColor& colour, const std::function<void()>& changed);

/// A level's symbol, with a sign for each space in it.
inline QString visibleSpelling(std::string_view spelling)
{
    return toQt(spelling).replace(u' ', u'␣');
}

/// Wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// The titles of some generators, solvers or formats.
template <class Entries>
QComboBox* comboOf(const Entries& entries, const QString& accessibleName)
{
    auto* combo = new QComboBox;
    combo->setAccessibleName(accessibleName);
    combo->setMaxVisibleItems(20);
    for (const auto* entry : entries)
        combo->addItem(toQt(entry->title), toQt(entry->id));
    return combo;
}

inline std::string chosenId(const QComboBox& combo)
{
    return combo.currentData().toString().toStdString();
}

} // namespace mazewright
