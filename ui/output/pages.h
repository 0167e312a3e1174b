#pragma once

#include "ui/output/artwork.h"

#include <QFont>
#include <QImage>
#include <QPageLayout>

#include <filesystem>
#include <functional>

class QPagedPaintDevice;

// A puzzle on paper. The printer, the PDF and the preview are all painted here.
namespace mazewright {

/// A4, or Letter where that is usual.
QPageSize usualPaper();
/// "A4", "Letter" and the like, or "150x230mm". Throws Error.
QPageSize paperNamed(const QString& name);
/// Those that have a name.
QList<QPageSize> commonPapers();

struct PageSetup {
    static constexpr double widestMargin = 50;

    QPageSize paper = usualPaper();
    double margin = 15;                                  ///< In millimetres.
    std::optional<QPageLayout::Orientation> orientation; ///< By default as suits the maze.

    /// Throws Error if the margins leave no room.
    [[nodiscard]] QPageLayout layoutFor(QSizeF shape) const;
};

/// One line in the middle of `area`, as high as that or as small as it takes to fit.
void paintHeading(QPainter& painter, const QRectF& area, const QString& text, QFont::Weight weight,
                  Qt::Alignment alignment = Qt::AlignCenter);

enum class PageKind : std::uint8_t { Puzzle, Answer };
/// `area` is inside the margins.
void paintPage(QPainter& painter, const QRectF& area, const Artwork& artwork, const QString& title,
               PageKind kind);

/// Only the pages of the device's range. Throws Error if there is none, or the device cannot be painted on.
void printPages(QPagedPaintDevice& device, int count, const std::function<void(QPainter&, int page)>& paint);
/// Throws Error.
void savePdf(const std::filesystem::path& path, const QPageLayout& page, const QString& title,
             Progress progress, const std::function<void(QPagedPaintDevice&)>& print);
/// The whole sheet, for a preview. `paint` gets what is inside the margins.
QImage imageOfPage(const QPageLayout& page, int height,
                   const std::function<void(QPainter&, const QRectF&)>& paint);

} // namespace mazewright
