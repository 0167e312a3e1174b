#pragma once

#include "core/picture/picture_reading.h"
#include "ui/output/render.h"

class QWidget;

// What a maker of printed puzzles is asked. Each returns nothing if they cancel.
namespace mazewright {

class Jobs;

/// A longer one would be set too small to read.
inline constexpr int longestTitle = 240;

/// In millimetres. A pencil line takes most of a narrower room.
inline constexpr double finestRoom = 3;

struct NamedDesign {
    QString name;
    std::shared_ptr<const Design> design;
};

/// A carved maze that has the shape of some text or of a picture, hides one, or has bridges. The solid rooms
/// of `open`, if it has any, are offered as a picture.
std::optional<NamedDesign> askForShape(QWidget* parent, Jobs& jobs, DesignView open);

enum class PageTarget : std::uint8_t { Printer, Pdf };

struct PageChoice {
    RenderOptions options;
    bool addsEntrances = false;
    PageTarget target = PageTarget::Printer;

    [[nodiscard]] Design printed(Design design) const;
};
/// Throws Error if the design is too large to print.
std::optional<PageChoice> askForPage(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design);

std::optional<QString> askForTitle(QWidget* parent, const QString& title);

/// The size of an empty grid to trace the picture on, or else the reading as it is.
using PictureUse = std::variant<Size, Design>;
std::optional<PictureUse> askAboutPicture(QWidget* parent, const QImage& image,
                                          const std::optional<PictureReading>& reading);

} // namespace mazewright
