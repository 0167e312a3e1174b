#pragma once

#include "core/collection/collection.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace mazewright {

/// The rows of a form that choose a page's pictures, caption and stars.
class PageArtFields : public QObject {
    Q_OBJECT

public:
    /// `usualStars` names what the page has if the user chooses none.
    PageArtFields(QFormLayout& form, PageArt art, const QString& usualStars);

    [[nodiscard]] PageArt art() const;

signals:
    void edited();

private:
    QPushButton* addPictureRow(const QString& label, std::filesystem::path& file);
    [[nodiscard]] bool usesOwnPictures() const;
    void followChoices();

    QFormLayout& form_;
    PageArt art_;
    QComboBox* pictures_;
    QPushButton* start_ = nullptr;
    QPushButton* goal_ = nullptr;
    QLineEdit* caption_;
    QComboBox* stars_;
};

/// No pictures, and each theme. The data of a row is its id.
QComboBox* themeBox();
/// The usual font, and each that the computer has. The data of a row is its family.
QComboBox* fontBox(const QString& family);

} // namespace mazewright
