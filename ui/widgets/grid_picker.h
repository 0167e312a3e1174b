#pragma once

#include "core/model/tiling.h"

#include <QButtonGroup>

class QFormLayout;

namespace mazewright {

/// A row of buttons in a form, one for each grid, with a picture of a small maze on it.
class GridPicker : public QButtonGroup {
public:
    explicit GridPicker(QFormLayout& form);

    [[nodiscard]] const TilingKind& chosen() const;
};

/// "&Rows" or "&Rings", for the field that asks how many.
QString rowsLabel(const TilingKind& kind);

} // namespace mazewright
