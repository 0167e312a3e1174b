#pragma once

#include "ui/paint/colour_key.h"
#include "ui/paint/run_words.h"

#include <QWidget>

namespace mazewright {

/// An algorithm's code with the lines just run. It is never narrower than its longest line.
class CodeView : public QWidget {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

    [[nodiscard]] const QList<CodeLine>& code() const { return code_; }
    void setCode(QList<CodeLine> code);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<CodeLine> code_;
};

/// What the colours on the board mean.
class KeyView : public QWidget {
    Q_OBJECT

public:
    explicit KeyView(QWidget* parent = nullptr);

    void setKey(const QList<KeyEntry>& key);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<KeyEntry> key_;
};

} // namespace mazewright
