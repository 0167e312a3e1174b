#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace mazewright {

/// The line above the canvas. It says how to use the tool, unless there is a remark or a warning.
class HintBar : public QFrame {
    Q_OBJECT

public:
    struct Button {
        QString text;
        std::function<void()> act;
    };

    explicit HintBar(QWidget* parent = nullptr);

    void setHint(const QString& text);
    /// Stays until it is dismissed, or the hint changes.
    void remark(const QString& text, const QList<Button>& buttons = {});
    void dismissRemark() { remark({}); }
    /// Stays until the user closes it or presses one of its buttons.
    void warn(const QString& text, const QList<Button>& buttons = {});
    void dismissWarning() { warn({}); }

    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showButtons();
    void showText();

    QString hint_;
    QString remark_;
    QString warning_;
    QList<Button> remarkButtons_;
    QList<Button> warningButtons_;
    QLabel* label_;
    QHBoxLayout* buttons_;
};

} // namespace mazewright
