#pragma once

#include "core/run/recording.h"

#include <QAbstractSlider>

namespace mazewright {

/// A slider over the steps of a run, whose groove is a plot of the depth of its stack.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// It spans `lastStep` steps, be the run longer or shorter. Does not signal.
    void showRun(const Recording& recording, std::int64_t step, std::int64_t lastStep);

    [[nodiscard]] QSize sizeHint() const override { return {400, 44}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const { return QRectF(rect()).adjusted(6, 5, -6, -3); }

    DepthProfile profile_;
    double plottedShare_ = 1; ///< Of the width.
};

} // namespace mazewright
