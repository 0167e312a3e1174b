#pragma once

#include "ui/paint/picture.h"

#include <QImage>
#include <QWidget>

namespace mazewright {

/// A design shown whole, or a message in its place.
class DesignPreview : public QWidget {
    Q_OBJECT

public:
    explicit DesignPreview(QWidget* parent = nullptr);

    void showDesign(Design design);
    void showImage(QImage image);
    void showMessage(const QString& message);

    [[nodiscard]] QSize sizeHint() const override { return {340, 340}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::variant<QString, QImage, Design> content_;
};

} // namespace mazewright
