#pragma once

#include "core/edit/arrows.h"
#include "ui/document/playback.h"

namespace mazewright {

/// One sitting in front of a generator or a solver. The document does not change until it is kept.
class Watch : public Playback {
    Q_OBJECT

public:
    /// Whether the user picks each of the backtracker's neighbours.
    enum class Chooser : std::uint8_t { Chance, User };

    Watch(std::shared_ptr<const Recording> solving, const Preferences& preferences);
    Watch(CarvedRun run, Chooser chooser, const Preferences& preferences);

    /// Null for a solver.
    [[nodiscard]] const CarvedRun* carving() const { return run_ ? &*run_ : nullptr; }
    CarvedRun takeCarving() { return std::exchange(run_, {}).value(); }
    /// The maze as it stands at this step; at the last, with the loops that were asked for.
    [[nodiscard]] Design shownMaze() const;

    [[nodiscard]] bool isUserChoosing() const { return chooser_ == Chooser::User; }
    /// The maze with all the user's choices, even those that have been stepped back over. Nothing before the
    /// first.
    [[nodiscard]] const std::optional<Design>& chosenMaze() const { return chosen_; }
    /// The sides of the current room that the user may pick now. Empty while the stack is being popped.
    [[nodiscard]] Sides openChoices() const;
    /// Carves into `room` of `original`, and plays the pops that follow. Returns why not, if it cannot.
    std::optional<QString> choose(Cell room, const Design& original);
    /// The room that an arrow key means, once the pops that are due have been played.
    Cell roomForArrow(Direction way, Fork fork);

    /// What the last step did, or what the user is to do next.
    [[nodiscard]] QString commentary() const;

private:
    [[nodiscard]] QString whyNot(Cell room) const;

    std::optional<CarvedRun> run_;
    std::optional<Design> chosen_;
    Chooser chooser_ = Chooser::Chance;
};

} // namespace mazewright
