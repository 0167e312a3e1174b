#include "ui/widgets/run_views.h"

#include "ui/paint/code_painter.h"
#include "ui/widgets/appearance.h"

#include <QPainter>

namespace mazewright {
namespace {

constexpr QMargins codeMargins(0, 4, 0, 4);

} // namespace

CodeView::CodeView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Code"));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void CodeView::setCode(QList<CodeLine> code)
{
    const bool isOther = !std::ranges::equal(code, code_, {}, &CodeLine::text, &CodeLine::text);
    code_ = std::move(code);
    if (isOther)
        updateGeometry();
    QStringList lit;
    for (const CodeLine& line : std::as_const(code_)) {
        if (line.isLit)
            lit << line.text.trimmed();
    }
    setAccessibleDescription(lit.join(u'\n'));
    update();
}

QSize CodeView::sizeHint() const
{
    return sizeOfCode(code_, fontMetrics()).grownBy(codeMargins);
}

void CodeView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    paintCode(painter, rect() - codeMargins, code_, themeFor(palette()));
}

KeyView::KeyView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Key"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void KeyView::setKey(const QList<KeyEntry>& key)
{
    if (std::exchange(key_, key) == key)
        return;
    updateGeometry();
    update();
}

QSize KeyView::sizeHint() const
{
    return {width(), heightOfKey(key_, fontMetrics(), window()->width() - 2 * fontMetrics().height())};
}

void KeyView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintKey(painter, rect(), key_, themeFor(palette()));
}

} // namespace mazewright
