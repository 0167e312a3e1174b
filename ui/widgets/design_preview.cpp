#include "ui/widgets/design_preview.h"

#include "ui/output/artwork.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"
#include "ui/widgets/appearance.h"

namespace mazewright {

DesignPreview::DesignPreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(220, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DesignPreview::setContent(Content content)
{
    content_ = std::move(content);
    update();
}

void DesignPreview::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeFor(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop);
    const QRect room = rect().adjusted(10, 10, -10, -10);

    if (const auto* message = std::get_if<QString>(&content_)) {
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, *message);
    } else if (const auto* image = std::get_if<QImage>(&content_)) {
        QRect target({}, image->size().scaled(room.size(), Qt::KeepAspectRatio));
        target.moveCenter(room.center());
        painter.drawImage(target, image->scaled(target.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                                Qt::SmoothTransformation));
    } else {
        BoardView view(std::get<Design>(content_), theme);
        view.levelView = usualView(view.design);
        const QRectF board = frameOf(std::get<Design>(content_), true).adjusted(0.5, 0.5, -0.5, -0.5);
        const double fitting = std::min({room.width() / board.width(), room.height() / board.height(), 48.0});
        const double scale = fitting >= 4 ? std::floor(fitting) : fitting;
        painter.translate(room.center() - (board.center() * scale).toPoint());
        painter.scale(scale, scale);
        paintBoard(painter, view, board.adjusted(-1, -1, 1, 1));
        paintMarkers(painter, view, board);
    }
}

} // namespace mazewright
