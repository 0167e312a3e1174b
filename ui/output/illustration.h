#pragma once

#include <QByteArray>
#include <QImage>

#include <memory>
#include <optional>
#include <variant>

namespace mazewright {

/// A picture for the start or the goal of a printed maze.
class Illustration {
public:
    /// Throws Error if it cannot be drawn.
    explicit Illustration(QByteArray svg);
    explicit Illustration(QImage image) : content_(std::move(image)) {}

    /// As large as fits, in the middle.
    void paint(QPainter& painter, const QRectF& area) const;
    [[nodiscard]] bool hasColour() const;
    /// Nothing for a drawing, which is sharp at any size.
    [[nodiscard]] std::optional<int> longestSideInPixels() const;

private:
    std::variant<QByteArray, QImage> content_;
};

struct EndPictures {
    std::shared_ptr<const Illustration> start;
    std::shared_ptr<const Illustration> goal;

    [[nodiscard]] bool hasAny() const { return start || goal; }
};

/// What a page has beside its maze and its title.
struct Decoration {
    EndPictures pictures;
    QString caption;
    int stars = 0;
};

/// `filled` of five, in the middle of `area` and as high as that.
void paintStars(QPainter& painter, const QRectF& area, int filled);

} // namespace mazewright
