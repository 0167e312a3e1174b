#pragma once

#include <mazewright/legend.h>

class QComboBox;
class QWidget;

// Legends as entries of a combo box, which may have others too.

namespace mazewright {

/// The games' legends, and those that the user has saved or opened.
void addLegendsTo(QComboBox& combo);
/// Adds it if need be, and makes it current.
void selectLegend(QComboBox& combo, const Legend& legend);
/// Nothing if the current entry is no legend.
std::optional<Legend> chosenLegend(const QComboBox& combo);

/// The combo box with a button beside it that opens a legend file.
QWidget* withLegendButton(QComboBox* combo);

} // namespace mazewright
