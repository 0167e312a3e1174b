#pragma once

#include <QComboBox>
#include <QPageSize>

namespace mazewright {

/// Offers the common paper sizes, and takes any other that paperNamed() does.
class PaperBox : public QComboBox {
public:
    PaperBox();

    /// Throws Error if what was typed is no size.
    [[nodiscard]] QPageSize paper() const;
};

} // namespace mazewright
