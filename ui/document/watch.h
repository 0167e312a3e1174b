#pragma once

#include "core/edit/arrows.h"
#include "ui/document/playback.h"
#include "ui/output/run_frames.h"

namespace mazewright {

/// One sitting in front of a generator or a solver. The document does not change until it is kept.
class Watch : public Playback {
    Q_OBJECT

public:
    /// Who picks each room that the backtracker or a solver goes to.
    enum class Chooser : std::uint8_t {
        Chance,
        User,
        UserUnaided, ///< Who also does the pops, with no arrows to go by.
        Program,     ///< A student's, or the one that made a maze.
    };

    Watch(std::shared_ptr<const Recording> solving, Chooser chooser, const Preferences& preferences);
    Watch(CarvedRun run, Chooser chooser, const Preferences& preferences);

    /// Null for a solver.
    [[nodiscard]] const CarvedRun* carving() const { return run_ ? &*run_ : nullptr; }
    CarvedRun takeCarving() { return std::exchange(run_, {}).value(); }
    /// The maze as it stands at this step; at the last, with the loops that were asked for.
    [[nodiscard]] Maze shownMaze() const;

    [[nodiscard]] Chooser chooser() const { return chooser_; }
    [[nodiscard]] bool isUserChoosing() const
    {
        return chooser_ == Chooser::User || chooser_ == Chooser::UserUnaided;
    }
    /// Whether the document has been given one of its steps.
    [[nodiscard]] bool hasKeptAStep() const { return hasKeptAStep_; }
    void noteKeptStep() { hasKeptAStep_ = true; }
    [[nodiscard]] int mistakes() const { return mistakes_; }
    /// The steps that there are to see and to export: none that nobody has chosen.
    [[nodiscard]] RunExcerpt excerpt() const;
    /// The maze with all the user's choices, even those that have been stepped back over. Nothing before the
    /// first.
    [[nodiscard]] const std::optional<Maze>& chosenMaze() const { return chosen_; }
    /// The sides of the current room that the user may pick now. Empty while the stack is being popped.
    [[nodiscard]] Sides openChoices() const;
    /// Goes on into `room` of `original`, or back to it. Returns why not, if it cannot.
    std::optional<QString> choose(Cell room, DesignView original);
    /// The same for the room that an arrow key means.
    std::optional<QString> choose(Direction way, Fork fork, DesignView original);

    /// What the last step did, or what the user is to do next.
    [[nodiscard]] QString commentary() const;
    /// To follow the commentary on the last step.
    void setLastWords(QString words) { lastWords_ = std::move(words); }

private:
    /// Null at the end.
    [[nodiscard]] const StepKind* nextKind() const;
    [[nodiscard]] bool isPopDue() const { return nextKind() != nullptr && nextKind()->isBacktrack(); }
    [[nodiscard]] bool isRightChoice(Cell room) const;
    /// The same algorithm runs again, with the user's choices in place of its first ones.
    std::shared_ptr<const Recording> runAgainChoosing(Cell room, DesignView original);
    std::optional<QString> popTo(Cell room, DesignView original);
    void playOnToTheUsersTurn();
    [[nodiscard]] QString whyNot(Cell room, DesignView original) const;

    std::optional<CarvedRun> run_;
    std::optional<Maze> chosen_;
    Chooser chooser_ = Chooser::Chance;
    QString lastWords_;
    int mistakes_ = 0;
    bool hasKeptAStep_ = false;
    std::pair<std::int64_t, Cell> warnedOf_{-1, {}}; ///< A choice that would drop later ones.
};

} // namespace mazewright
