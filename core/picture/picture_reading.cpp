#include "core/picture/picture_reading.h"

#include "core/picture/ends.h"
#include "core/picture/tilt.h"
#include "core/solve/route.h"

// Reads a maze from pixels. Nothing says which colour the walls have, where the maze lies, or what kind it
// is, so each likely answer is tried, and only one that explains the pixels is kept. For a screenshot of a
// maze in black lines, with a caption under it:
//
// 1. The pixels are split into ink and paper (ink.h), in each of six ways; here the first is right.
// 2. Ink that hangs together is a figure. A large one, without the caption, is a site (figures.h).
// 3. Evenly spaced lines are fitted to the site's ink: a mesh of, say, 10 x 15 rooms (ruling.h).
// 4. Each wall of the mesh is sampled, which gives a proposal: a maze, or else a level (proposals.h).
// 5. The proposal is drawn back and held against every pixel (redrawing.h). One wrong wall drops it.
// 6. Red and green marks, or gaps in the border, become its start and goal (ends.h).
//
// If that finds no maze in one piece, the picture is straightened (tilt.h) and tried again, and then the next
// kind of ink. Of the proposals that stand, the one most like a maze wins.
//
// It is mainly step 5 that keeps a wrong maze out. The thresholds of the other steps choose what is worth
// trying, or tell a maze from a table or a logo. They were chosen by trial, on people's files and on the
// pictures that tests/ui/picture_reading_test.cpp draws; that test shows the effect of changing one.

namespace mazewright {
namespace {

/// The ways to tell walls from the rest, each as a grey in which walls are dark. On light paper and then on
/// dark: walls without colour; of any colour but those of the ends; and of any colour.
constexpr std::array<int (*)(Colour), 6> wallTones{
    [](Colour colour) { return std::min(255, colour.most() + (colour.most() - colour.least()) / 2); },
    [](Colour colour) { return hueOf(colour) == Hue::Other ? colour.least() : 255; },
    [](Colour colour) { return colour.least(); },
    [](Colour colour) { return 255 - std::max(0, colour.least() - (colour.most() - colour.least()) / 2); },
    [](Colour colour) { return hueOf(colour) == Hue::Other ? 255 - colour.most() : 255; },
    [](Colour colour) { return 255 - colour.most(); },
};

/// Keeps the best reading of those that it is shown.
class Contest {
public:
    Contest(const Raster<Colour>& pixels, Progress progress) : pixels_(pixels), progress_(progress) {}

    [[nodiscard]] bool isWon() const { return best_ && likeness_ == Likeness::Puzzle; }
    [[nodiscard]] std::optional<PictureReading> take() { return std::move(best_); }

    /// `ink` is the picture, straightened from that tilt.
    void tryInk(const Ink& ink, double tilt)
    {
        std::vector<Rect> tried;
        for (const Site& site : sitesIn(ink, progress_)) {
            const Specimen specimen(ink, site, progress_);
            std::optional<Proposal> proposal = proposeMaze(specimen, progress_);
            consider(proposal ? std::move(proposal) : proposeLevel(specimen, progress_), tilt);
            if (isWon())
                return;
            tried.push_back(site.box);
        }
        // The walls of a level need not hang together, nor reach its edges.
        for (const Rect box : {boxOfLargestFigure(ink.withPaleLines(), progress_),
                               boxOfAllInk(ink, progress_), ink.bounds()}) {
            if (!box.empty() && std::ranges::count(tried, box) == 0)
                consider(proposeLevel(Specimen(ink, {box}, progress_), progress_), tilt);
            tried.push_back(box);
        }
    }

private:
    static double areaOf(Box box) { return (box.high.x - box.low.x) * (box.high.y - box.low.y); }

    [[nodiscard]] bool beatsTheBest(const Proposal& proposal) const
    {
        if (!best_)
            return true;
        // A small part of a picture does not speak for the whole, however like a maze it is.
        constexpr double muchLarger = 3;
        const double ratio = areaOf(proposal.mesh.place()) / areaOf(best_->place);
        return proposal.likeness > likeness_ ? ratio * muchLarger > 1 : ratio > muchLarger;
    }

    void consider(std::optional<Proposal> proposal, double tilt)
    {
        if (!proposal || !beatsTheBest(*proposal))
            return;
        const Straightening straightening(pixels_.size(), tilt);
        const ColourAt colourAt = [&](Cell upright) {
            const Point source = straightening.sourceOf(upright);
            const Cell pixel{static_cast<int>(std::floor(source.y)), static_cast<int>(std::floor(source.x))};
            return pixels_.size().contains(pixel) ? pixels_[pixel] : Colour{};
        };
        if (aMarkHidesAWall(*proposal, colourAt) || takesMarksForWalls(*proposal, colourAt))
            return;
        boardOf(proposal->design).setMarkers(endsOf(*proposal, colourAt));
        // Default markers give way to gaps in the border. Do that now, so that the preview shows it.
        boardOf(proposal->design).setMarkers(markersInEffect(proposal->design));
        const Box place = proposal->mesh.place();
        likeness_ = proposal->likeness;
        best_ = {std::move(proposal->design),
                 {place.low - straightening.margin(), place.high - straightening.margin()},
                 tilt};
    }

    const Raster<Colour>& pixels_;
    Progress progress_;
    std::optional<PictureReading> best_;
    Likeness likeness_ = Likeness::Patchy;
};

} // namespace

std::optional<PictureReading> readPixels(const Raster<Colour>& pixels, Progress progress)
{
    Contest contest(pixels, progress);
    std::optional<Ink> ink;
    for (const auto toneOf : wallTones) {
        Raster<std::uint8_t> greys(pixels.size());
        std::ranges::transform(pixels.values(), greys.values().begin(),
                               [toneOf](Colour colour) { return static_cast<std::uint8_t>(toneOf(colour)); });
        // Without colours, several tones are the same.
        if (ink && std::ranges::equal(greys.values(), ink->greys().values()))
            continue;
        ink.emplace(std::move(greys));
        contest.tryInk(*ink, 0);
        const double tilt = contest.isWon() ? 0 : tiltOf(*ink, progress);
        if (tilt != 0)
            contest.tryInk(Straightening(pixels.size(), tilt).applyTo(*ink, progress), tilt);
        if (contest.isWon())
            break;
    }
    return contest.take();
}

} // namespace mazewright
