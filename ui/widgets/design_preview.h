#pragma once

#include "ui/paint/board_view.h"

#include <QImage>
#include <QWidget>

namespace mazewright {

/// A design shown whole, or a message in its place.
class DesignPreview : public QWidget {
    Q_OBJECT

public:
    explicit DesignPreview(QWidget* parent = nullptr);

    using Content = std::variant<QString, QImage, Design>;
    [[nodiscard]] const Content& content() const { return content_; }
    void setContent(Content content);

    [[nodiscard]] QSize sizeHint() const override { return {340, 340}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Content content_;
};

} // namespace mazewright
