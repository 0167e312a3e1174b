#pragma once

class QLayout;
class QLineEdit;

namespace mazewright {

/// The field for a game's folder, with a button beside it that looks for one.
QLayout* gameFolderField(QLineEdit* folder);

} // namespace mazewright
