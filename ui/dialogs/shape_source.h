#pragma once

#include "ui/dialogs/form_dialog.h"
#include "ui/import/mask.h"

class QFontComboBox;
class QLineEdit;
class QSlider;

namespace mazewright {

/// The rows of a form that say where a shape comes from: a word, a built-in shape, a file or painted rooms.
class ShapeSource : public QObject {
    Q_OBJECT

public:
    /// `painted` is null if there are no such rooms to offer.
    ShapeSource(FormDialog& dialog, QImage painted);

    /// Shows the rows that the chosen source has, or none.
    void setVisible(bool isVisible);
    [[nodiscard]] bool isText() const;
    [[nodiscard]] bool isFile() const;
    /// Nothing unless it is text.
    [[nodiscard]] std::optional<int> lines() const;
    /// For the new tab.
    [[nodiscard]] QString name() const;
    /// The slow part is left to the function, which may run on any thread. Throws Error.
    [[nodiscard]] std::function<QImage()> mask() const;

signals:
    void changed();

private:
    enum class Kind : std::uint8_t { Text, BuiltIn, File, Painted };

    [[nodiscard]] Kind kind() const;
    void chooseFile();

    FormDialog& dialog_;
    QComboBox* source_;
    QLineEdit* text_;
    QSpinBox* lines_ = nullptr;
    QFontComboBox* font_;
    QPushButton* choose_;
    QSlider* threshold_;
    QCheckBox* fills_ = nullptr;
    QImage painted_;
    QImage picture_;
    QString pictureName_;
};

} // namespace mazewright
