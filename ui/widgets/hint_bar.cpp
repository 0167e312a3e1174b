#include "ui/widgets/hint_bar.h"

#include "ui/widgets/appearance.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace mazewright {

HintBar::HintBar(QWidget* parent) : QFrame(parent), label_(new QLabel), buttons_(new QHBoxLayout)
{
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    // Not on the label, whose text a name would replace for a screen reader.
    setAccessibleName(tr("Hint"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 3, 6, 3);
    layout->addWidget(label_, 1);
    layout->addLayout(buttons_);
    // Two lines high whatever it says, so that the canvas does not move under the pointer.
    setMinimumHeight(2 * fontMetrics().lineSpacing() + 8);
}

void HintBar::setHint(const QString& text)
{
    if (std::exchange(hint_, text) != text)
        dismissRemark();
}

void HintBar::remark(const QString& text, const QList<Button>& buttons)
{
    remark_ = text;
    const bool hadButtons = !std::exchange(remarkButtons_, buttons).isEmpty();
    if (warning_.isEmpty() && (hadButtons || !buttons.isEmpty()))
        showButtons();
    showText();
}

void HintBar::warn(const QString& text, const QList<Button>& buttons)
{
    warning_ = text;
    warningButtons_ = buttons + QList<Button>{{tr("Dismiss"), {}}};
    showButtons();
    showText();
}

void HintBar::showButtons()
{
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Button& button : std::as_const(warning_.isEmpty() ? remarkButtons_ : warningButtons_)) {
        auto* widget = new QToolButton;
        widget->setText(button.text);
        // Queued, because acting may close the tab that this bar is in.
        connect(
            widget, &QToolButton::clicked, this,
            [this, act = button.act] {
                dismissWarning();
                if (act)
                    act();
            },
            Qt::QueuedConnection);
        buttons_->addWidget(widget);
    }
}

QString HintBar::text() const
{
    return !warning_.isEmpty() ? warning_ : !remark_.isEmpty() ? remark_ : hint_;
}

void HintBar::showText()
{
    if (label_->text() == text())
        return;
    label_->setText(text());
    update();
    // It never has the focus, so a screen reader must be told when there is news.
    if (text() != hint_) {
        QAccessibleEvent news(label_, QAccessible::Alert);
        QAccessible::updateAccessibility(&news);
    }
}

void HintBar::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeFor(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop);
    if (!warning_.isEmpty() || !remark_.isEmpty()) {
        const QColor accent = warning_.isEmpty() ? theme.accent : theme.current;
        painter.fillRect(rect(), withAlpha(accent, 48));
        painter.fillRect(0, 0, 4, height(), accent);
    }
}

} // namespace mazewright
