#include "core/picture/figures.h"

#include "core/model/disjoint_sets.h"
#include "core/picture/ruling.h"

#include <algorithm>
#include <unordered_map>

// A figure is ink that hangs together. A maze is one of the largest, with all that reaches into it. What lies
// beside it (a caption, a bar) or all round it (a frame, a window) is left out.

namespace mazewright {
namespace {

struct Figure {
    Rect box;
    std::int64_t pixels = 0;
    int runs = 0;
    int innerRuns = 0; ///< Those that touch neither side of the box.
    Index root = 0;

    /// Two sides, and nothing between them.
    [[nodiscard]] bool isLikeAFrame() const
    {
        return runs <= 2 * box.size().rows && runs > 1.9 * box.size().rows && 10 * innerRuns < runs;
    }
    [[nodiscard]] bool isSolid() const { return 10 * pixels >= 9 * box.size().area(); }
    [[nodiscard]] bool surrounds(Rect other) const
    {
        return other.grown(1).intersected(box) == other.grown(1);
    }
};

/// Two entrances cut a maze's walls in two. The parts interlock, unless the way between them is straight:
/// then they only line up. But so may a line under the maze, or a second maze.
enum class Reach : std::uint8_t { WhatLinesUp, WhatInterlocks };

class Figures {
public:
    Figures(const Ink& ink, Rect area, Progress progress)
        : runs_(runsIn(ink, area, Along::Rows, progress)), sets_(static_cast<Index>(runs_.size()))
    {
        for (Index run = 0, above = 0; run < runs_.size(); ++run) {
            const InkRun& own = runs_[run];
            while (runs_[above].line < own.line - 1 ||
                   (runs_[above].line < own.line && runs_[above].end < own.begin))
                ++above;
            for (Index other = above; runs_[other].line < own.line && runs_[other].begin <= own.end; ++other)
                sets_.join(run, other);
        }

        std::unordered_map<Index, std::size_t> numbers;
        for (Index run = 0; run < runs_.size(); ++run) {
            const InkRun& own = runs_[run];
            const auto [number, isNew] = numbers.insert({sets_.find(run), all_.size()});
            Figure& figure = isNew ? all_.emplace_back(Figure{.root = number->first}) : all_[number->second];
            figure.box = figure.box.united({own.line, own.begin, own.line + 1, own.end});
            figure.pixels += own.end - own.begin;
            ++figure.runs;
        }
        for (Index run = 0; run < runs_.size(); ++run) {
            Figure& figure = all_[numbers[sets_.find(run)]];
            figure.innerRuns += static_cast<int>(runs_[run].begin > figure.box.left + 2 &&
                                                 runs_[run].end < figure.box.right - 2);
        }
        std::ranges::stable_sort(all_, std::greater(),
                                 [](const Figure& figure) { return figure.box.size().area(); });
    }

    /// The largest first.
    [[nodiscard]] std::span<const Figure> all() const { return all_; }

    /// The seed, and what belongs to it.
    Site siteOf(const Figure& seed, Reach reach)
    {
        const int thickness = thicknessOf(seed);
        Site site{seed.box};
        for (const Figure& figure : all_) {
            if (figure.surrounds(site.box))
                site.isInset = site.isInset || !figure.isLikeAFrame();
            else if (!site.box.intersected(figure.box).empty() ||
                     (reach == Reach::WhatLinesUp && linesUp(site.box, figure, thickness)))
                site.box = site.box.united(figure.box);
        }
        return site;
    }

private:
    int thicknessOf(const Figure& figure)
    {
        std::vector<int> lengths;
        for (Index run = 0; run < runs_.size(); ++run) {
            if (sets_.find(run) == figure.root)
                lengths.push_back(runs_[run].end - runs_[run].begin);
        }
        return shortLength(std::move(lengths));
    }

    static bool linesUp(Rect maze, const Figure& figure, int thickness)
    {
        const Rect part = figure.box;
        const auto isLevel = [](int one, int other) { return std::abs(one - other) <= 1; };
        // Such as a title bar or a scroll bar: filled, and thicker than a wall.
        const bool isBand =
            figure.isSolid() && std::min(part.size().rows, part.size().cols) > 2 * thickness + 1;
        return !isBand && ((isLevel(maze.top, part.top) && isLevel(maze.bottom, part.bottom)) ||
                           (isLevel(maze.left, part.left) && isLevel(maze.right, part.right)));
    }

    std::vector<InkRun> runs_;
    DisjointSets sets_;
    std::vector<Figure> all_;
};

/// Without the odd pixel that noise adds to an outer wall.
Rect trimmed(const Ink& ink, Rect box)
{
    const auto isRagged = [&ink](Rect edge, Cell inwards) {
        const auto inkIn = [&](Cell shift) {
            return std::ranges::count_if(edge, [&](Cell pixel) { return ink.at(pixel + shift); });
        };
        return 2 * inkIn({}) < inkIn(inwards);
    };
    box.top += static_cast<int>(isRagged({box.top, box.left, box.top + 1, box.right}, {1, 0}));
    box.bottom -= static_cast<int>(isRagged({box.bottom - 1, box.left, box.bottom, box.right}, {-1, 0}));
    box.left += static_cast<int>(isRagged({box.top, box.left, box.bottom, box.left + 1}, {0, 1}));
    box.right -= static_cast<int>(isRagged({box.top, box.right - 1, box.bottom, box.right}, {0, -1}));
    return box;
}

/// Without the lines of ink that run all along its sides: a window's border and its title bar.
Rect insideBorder(const Ink& ink, Rect box)
{
    const auto isFull = [&](Rect edge) {
        return !box.empty() && std::ranges::all_of(edge, [&ink](Cell pixel) { return ink.at(pixel); });
    };
    while (isFull({box.top, box.left, box.top + 1, box.right}))
        ++box.top;
    while (isFull({box.bottom - 1, box.left, box.bottom, box.right}))
        --box.bottom;
    while (isFull({box.top, box.left, box.bottom, box.left + 1}))
        ++box.left;
    while (isFull({box.top, box.right - 1, box.bottom, box.right}))
        --box.right;
    return box;
}

/// On a dark page a maze's outer wall is one with the page, and only its corridors stand out.
std::optional<Site> siteRoundCorridors(const Ink& ink, Progress progress)
{
    const Figures papers(ink.inverted(), ink.bounds(), progress);
    const auto found = std::ranges::find_if(papers.all(), [&](const Figure& paper) {
        return paper.box.grown(1).intersected(ink.bounds()) == paper.box.grown(1);
    });
    if (found == papers.all().end())
        return std::nullopt;
    const int thickness = Profile(ink, found->box, Along::Rows, progress).thickness();
    const Rect box = found->box.grown(thickness);
    const bool isOnDark = std::ranges::all_of(
        box.grown(2), [&](Cell pixel) { return found->box.contains(pixel) || ink.at(pixel); });
    return isOnDark ? std::optional(Site{box, true}) : std::nullopt;
}

void addSitesOf(Figures& figures, const Ink& ink, Rect largest, std::vector<Site>& sites)
{
    constexpr std::size_t mostSeeds = 5;
    // A fifth of the width and of the height. What is smaller is an icon or a letter.
    constexpr int smallestPart = 25;
    for (const Figure& seed : figures.all().first(std::min(mostSeeds, figures.all().size()))) {
        if (seed.isLikeAFrame() || seed.isSolid() ||
            smallestPart * seed.box.size().area() < largest.size().area())
            continue;
        for (const Reach reach : {Reach::WhatLinesUp, Reach::WhatInterlocks}) {
            Site site = figures.siteOf(seed, reach);
            site.box = trimmed(ink, site.box);
            if (!site.box.empty() && std::ranges::count(sites, site.box, &Site::box) == 0)
                sites.push_back(site);
        }
    }
}

} // namespace

std::vector<Site> sitesIn(const Ink& ink, Progress progress)
{
    Figures figures(ink, ink.bounds(), progress);
    if (figures.all().empty())
        return {};
    const Rect largest = figures.all().front().box;
    std::vector<Site> sites;
    addSitesOf(figures, ink, largest, sites);

    // A maze may touch the border of its window.
    const Rect inside = insideBorder(ink, largest);
    if (inside != largest && !inside.empty()) {
        const std::size_t outside = sites.size();
        Figures within(ink, inside, progress);
        addSitesOf(within, ink, largest, sites);
        for (Site& site : std::span(sites).subspan(outside))
            site.isInset = true;
    }
    if (const std::optional<Site> site = siteRoundCorridors(ink, progress))
        sites.push_back(*site);
    return sites;
}

Rect boxOfLargestFigure(const Ink& ink, Progress progress)
{
    const Figures figures(ink, ink.bounds(), progress);
    return figures.all().empty() ? Rect() : trimmed(ink, figures.all().front().box);
}

Rect boxOfAllInk(const Ink& ink, Progress progress)
{
    Rect box;
    for (const InkRun& run : runsIn(ink, ink.bounds(), Along::Rows, progress))
        box = box.united({run.line, run.begin, run.line + 1, run.end});
    return box;
}

} // namespace mazewright
