#pragma once

#include <QComboBox>
#include <QPageSize>

namespace mazewright {

/// Offers the common paper sizes, and takes any other that paperNamed() does.
class PaperBox : public QComboBox {
public:
    /// It is remembered under that key of the settings.
    explicit PaperBox(QString key);

    /// Throws Error if what was typed is no size.
    [[nodiscard]] QPageSize paper() const;
    void remember() const;

private:
    QString key_;
};

} // namespace mazewright
