#include "ui/paint/code_painter.h"

#include "ui/paint/shapes.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

QString wordFor(bool outcome)
{
    return outcome ? QCoreApplication::translate("code", "true")
                   : QCoreApplication::translate("code", "false");
}

int codePitch(const QFontMetrics& metrics)
{
    return metrics.height() * 6 / 5;
}

int tagWidth(const QFontMetrics& metrics)
{
    return std::max(metrics.horizontalAdvance(wordFor(true)), metrics.horizontalAdvance(wordFor(false))) +
           metrics.height() / 2;
}

} // namespace

QSize sizeOfCode(const QList<CodeLine>& code, const QFontMetrics& metrics)
{
    int width = 0;
    for (const CodeLine& line : code)
        width = std::max(width, metrics.horizontalAdvance(line.text) + (line.isTest ? tagWidth(metrics) : 0));
    return {width + metrics.height() * 5 / 4, static_cast<int>(code.size()) * codePitch(metrics)};
}

void paintCode(QPainter& painter, const QRect& area, const QList<CodeLine>& code, const Theme& theme)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics = painter.fontMetrics();
    const int pad = metrics.height() / 4;
    QRect row(area.topLeft(), QSize(area.width(), codePitch(metrics)));
    for (const CodeLine& line : code) {
        const bool isFalse = line.isTest && !line.isTrue;
        if (line.isLit) {
            painter.fillRect(row, withAlpha(theme.current, isFalse ? 30 : 80));
            painter.fillRect(QRect(row.topLeft(), QSize(pad, row.height())), theme.current);
        }
        painter.setPen(theme.wall);
        painter.drawText(row.adjusted(2 * pad, 0, 0, 0), Qt::AlignVCenter, line.text);
        if (line.isLit && line.isTest) {
            const QRect tag(row.right() - tagWidth(metrics) - pad / 2, row.top() + 1, tagWidth(metrics),
                            row.height() - 2);
            painter.setPen(Qt::NoPen);
            painter.setBrush(isFalse ? theme.goal : theme.start);
            painter.drawRoundedRect(tag, pad, pad);
            painter.setPen(Qt::white);
            painter.drawText(tag, Qt::AlignCenter, wordFor(line.isTrue));
        }
        row.translate(0, row.height());
    }
}

} // namespace mazewright
