#include "ui/widgets/timeline.h"

#include "ui/widgets/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace mazewright {

Timeline::Timeline(QWidget* parent) : QAbstractSlider(parent)
{
    setAccessibleName(tr("Step"));
    setToolTip(tr("The length of the algorithm's list over the whole run. Drag to go to a step."));
    setOrientation(Qt::Horizontal);
    setCursor(Qt::SizeHorCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::showRun(const Recording& recording, std::int64_t step, std::int64_t lastStep)
{
    const QSignalBlocker quiet(this);
    profile_ = recording.profile;
    const auto entries = static_cast<std::size_t>(lastStep / profile_.stepsPerEntry + 1);
    profile_.depths.resize(std::min(entries, profile_.depths.size()));
    plottedShare_ =
        lastStep > recording.steps ? static_cast<double>(recording.steps) / static_cast<double>(lastStep) : 1;
    setMaximum(static_cast<int>(lastStep));
    setValue(static_cast<int>(step));
    update();
}

void Timeline::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeFor(palette());
    const QRectF area = plotArea();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.faint);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    const auto& depths = profile_.depths;
    if (depths.empty())
        return;

    const double deepest = std::max(1U, *std::ranges::max_element(depths));
    const std::size_t points = std::min(depths.size(), static_cast<std::size_t>(std::max(2, width() / 2)));
    QPolygonF plot{area.bottomLeft()};
    for (std::size_t point = 0; point < points; ++point) {
        const double share =
            static_cast<double>(point) / static_cast<double>(std::max<std::size_t>(points - 1, 1));
        const double depth =
            depths[static_cast<std::size_t>(qRound(share * static_cast<double>(depths.size() - 1)))];
        plot.append({area.left() + share * plottedShare_ * area.width(),
                     area.bottom() - 1 - depth / deepest * (area.height() - 1)});
    }
    plot.append({plot.last().x(), area.bottom()});

    const double now = area.left() + area.width() * value() / std::max(1, maximum());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.faint, 130));
    painter.drawPolygon(plot);
    painter.setClipRect(QRectF(0, 0, now, height()));
    painter.setBrush(theme.trail);
    painter.drawPolygon(plot);
    painter.setClipping(false);
    painter.setPen(QPen(theme.current, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(now, 3, now, height() - 3));
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const double share = (event->position().x() - plotArea().left()) / plotArea().width();
    setValue(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

} // namespace mazewright
