#pragma once

#include "ui/output/artwork.h"
#include "ui/output/paper.h"

#include <QImage>
#include <QPageLayout>

#include <filesystem>
#include <functional>

class QPagedPaintDevice;

// A puzzle on paper. The printer, the PDF and the preview are all painted here.
namespace mazewright {

struct PageSetup {
    static constexpr double widestMargin = 50;

    QPageSize paper = usualPaper();
    double margin = 15;                                  ///< In millimetres.
    std::optional<QPageLayout::Orientation> orientation; ///< By default as suits the maze.

    /// Throws Error if the margins leave no room.
    [[nodiscard]] QPageLayout layoutFor(QSizeF shape) const;
};

enum class PageKind : std::uint8_t { Puzzle, Answer };

/// What stands above and below the maze.
struct PageText {
    QString title;
    QString caption;
    int stars = 0;
    QString font; ///< Empty for the usual one.
};

/// How wide a room comes out beside that. `paper` is what is inside the margins, in millimetres.
double roomWidthOn(QSizeF paper, QSizeF frame, const PageText& text, PageKind kind);
/// `area` is where the painter has that.
void paintPage(QPainter& painter, const QRectF& area, QSizeF paper, const Artwork& artwork,
               const PageText& text, PageKind kind);

/// Only the pages of the device's range. Throws Error if there is none, or the device cannot be painted on.
void printPages(QPagedPaintDevice& device, int count, const std::function<void(QPainter&, int page)>& paint);
/// Throws Error.
void savePdf(const std::filesystem::path& path, const QPageLayout& page, const QString& title,
             Progress progress, const std::function<void(QPagedPaintDevice&)>& print);
/// The whole sheet, for a preview. `paint` gets what is inside the margins.
QImage imageOfPage(const QPageLayout& page, int height,
                   const std::function<void(QPainter&, const QRectF&)>& paint);

} // namespace mazewright
