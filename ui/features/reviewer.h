#pragma once

#include "ui/classroom/class_marking.h"
#include "ui/editor/editor.h"

namespace mazewright {

/// What a check of a maze, or of a student's program or log, has found.
struct Review {
    std::shared_ptr<const Marks> marks;
    std::optional<WorkToCheck> work; ///< Nothing for the tab's own maze.

    [[nodiscard]] bool canBeRepeated() const { return work && !work->path.isEmpty(); }
};

/// Keeps a tab's Review, and paints its proof. That of a small maze follows its edits; any other goes with
/// the next one, and with the watch.
class Reviewer : public Attachment {
public:
    explicit Reviewer(Editor& editor);

    [[nodiscard]] const std::optional<Review>& review() const { return review_; }
    void setReview(std::optional<Review> review);

    void decorate(BoardView& view) const override;
    void paintOverMarkers(QPainter& painter, const BoardView& view, const QRectF& exposed) const override;
    [[nodiscard]] bool needsRulers() const override { return review_.has_value(); }

private:
    void renew();

    Editor& editor_;
    std::optional<Review> review_;
    quint64 revision_ = 0; ///< Of the document that was reviewed.
};

inline const std::optional<Review>& reviewOf(const Editor& editor)
{
    return editor.attached<Reviewer>().review();
}

} // namespace mazewright
