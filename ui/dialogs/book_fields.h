#pragma once

#include "core/collection/collection.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace mazewright {

/// A book's settings, on a tab each for its front pages, its mazes and its cover.
class BookFields : public QTabWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Front, Mazes, Cover };

    explicit BookFields(const BookSettings& settings);

    [[nodiscard]] const BookSettings& settings() const { return settings_; }
    [[nodiscard]] bool wantsCover() const;

signals:
    void edited();

private:
    QFormLayout& addPage(const QString& title);
    void addText(QFormLayout& form, const char* name, const QString& label, std::string& text,
                 const QString& hint = {});
    void addBox(QFormLayout& form, const char* name, const QString& label, bool& isOn);
    /// `take` is given the box whenever the user chooses in it.
    void addChoice(QFormLayout& form, const QString& label, QComboBox* box,
                   const std::function<void(const QComboBox&)>& take);
    void addFront();
    void addMazes();
    void addCover();

    BookSettings settings_;
    QColor coverColour_;
    QCheckBox* cover_ = nullptr;
};

/// Each age group, and then none.
QComboBox* agesBox(std::optional<Ages> ages);
std::optional<Ages> chosenAges(const QComboBox& box);
/// The themes, with "each in turn".
QComboBox* bookThemeBox(const std::string& theme);

} // namespace mazewright
