#pragma once

#include "ui/paint/theme.h"

#include <QFont>
#include <QIcon>
#include <QPalette>

namespace mazewright {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// The choice that is kept in the settings.
Appearance chosenAppearance();
/// Applies it to the whole application, and keeps it.
void setAppearance(Appearance appearance);

/// The canvas colours that go with a palette.
const Theme& themeFor(const QPalette& palette);

/// For text whose columns must line up: the system's font for that, or if it is missing, any that will do.
QFont fixedFont();

/// One of the icons in the resources, which takes the colour of the text round it.
QIcon iconNamed(std::string_view name);

} // namespace mazewright
