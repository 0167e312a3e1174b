#pragma once

#include "core/io/write_options.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace mazewright {

/// A small field for each thing in a design that is written as a symbol.
class SymbolFields : public QWidget {
    Q_OBJECT

public:
    using Spellings = decltype(WriteOptions::symbols);

    explicit SymbolFields(const Design& design);

    /// Only those that the user has typed.
    [[nodiscard]] Spellings typed(bool withSolution) const;
    /// Leaves out what the design does not have.
    void setTyped(const Spellings& spellings);
    /// Fills the other fields.
    void showDefaults(const Legend& legend, bool withSolution);

signals:
    void edited();

private:
    struct Entry {
        std::string key;
        QLabel* label;
        QLineEdit* field;
    };

    std::vector<Entry> entries_;
    Spellings typed_;
};

} // namespace mazewright
