#include "core/picture/ink.h"

#include "core/model/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace mazewright {
namespace {

/// Between the paper and the ink. Those are the commonest tone, and the one that is commonest for how
/// far it lies from that, so that a pale watermark is not taken for the ink.
unsigned thresholdOf(std::span<const std::uint8_t> greys)
{
    std::array<double, 256> counts{};
    for (const std::uint8_t grey : greys)
        ++counts[grey];
    const auto commonest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    constexpr int leastContrast = 80;
    double weight = 0;
    double sum = 0;
    for (int grey = 0; grey < std::ssize(counts); ++grey) {
        const double distance = std::abs(grey - commonest);
        const double share =
            distance < leastContrast ? 0 : counts[static_cast<std::size_t>(grey)] * std::pow(distance, 6);
        weight += share;
        sum += share * grey;
    }
    if (weight == 0)
        return 0;
    // Nearer the paper, since scaling pales a thin line.
    const double other = sum / weight;
    return static_cast<unsigned>(
        std::lerp(std::min<double>(commonest, other), std::max<double>(commonest, other), 0.62));
}

struct Figure {
    Rect box;
    std::int64_t pixels = 0;
    int runs = 0;

    /// Two sides, and nothing between them.
    [[nodiscard]] bool isLikeAFrame() const
    {
        return runs <= 2 * box.size().rows && runs > 1.9 * box.size().rows;
    }
};

std::vector<Figure> figuresOf(const std::vector<InkRun>& runs)
{
    DisjointSets sets(static_cast<Index>(runs.size()));
    for (Index run = 0, above = 0; run < runs.size(); ++run) {
        const InkRun& own = runs[run];
        while (runs[above].line < own.line - 1 ||
               (runs[above].line < own.line && runs[above].end < own.begin))
            ++above;
        for (Index other = above; runs[other].line < own.line && runs[other].begin <= own.end; ++other)
            sets.join(run, other);
    }

    std::vector<Figure> figures;
    std::unordered_map<Index, std::size_t> numbers;
    for (Index run = 0; run < runs.size(); ++run) {
        const auto [number, isNew] = numbers.insert({sets.find(run), figures.size()});
        Figure& figure = isNew ? figures.emplace_back() : figures[number->second];
        figure.box = figure.box.united({runs[run].line, runs[run].begin, runs[run].line + 1, runs[run].end});
        figure.pixels += runs[run].end - runs[run].begin;
        ++figure.runs;
    }
    return figures;
}

/// Two entrances cut a maze's walls in two. The parts interlock, unless the way between them is straight.
bool belongsTo(Rect maze, const Figure& figure)
{
    const Rect part = figure.box;
    const auto isLevel = [](int one, int other) { return std::abs(one - other) <= 1; };
    if (maze.grown(1).intersected(part) == maze.grown(1) && figure.isLikeAFrame())
        return false; // A frame round the page.
    return !maze.intersected(part).empty() ||
           (isLevel(maze.top, part.top) && isLevel(maze.bottom, part.bottom)) ||
           (isLevel(maze.left, part.left) && isLevel(maze.right, part.right));
}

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

} // namespace

Ink::Ink(Size size, std::vector<std::uint8_t> greys)
    : size_(size), greys_(std::move(greys)), threshold_(thresholdOf(greys_))
{
}

std::optional<Rect> Ink::boxOfFigure(Progress progress) const
{
    std::vector<Figure> figures = figuresOf(runsIn(*this, Rect::at({}, size_), Along::Rows, progress));
    if (figures.empty())
        return std::nullopt;
    std::ranges::stable_sort(figures, std::greater(), &Figure::pixels);
    Rect box = figures[figures.size() > 1 && figures.front().isLikeAFrame() ? 1 : 0].box;
    for (const Figure& figure : figures)
        box = belongsTo(box, figure) ? box.united(figure.box) : box;
    return trimmed(*this, box);
}

std::vector<InkRun> runsIn(const Ink& ink, Rect box, Along along, Progress progress)
{
    const bool byRows = along == Along::Rows;
    const Rect lines = byRows ? box : Rect{box.left, box.top, box.right, box.bottom};
    std::vector<InkRun> runs;
    for (int line = lines.top; line < lines.bottom; ++line) {
        progress.checkCancelled();
        for (int place = lines.left; place < lines.right; ++place) {
            if (!ink.at(byRows ? Cell{line, place} : Cell{place, line}))
                continue;
            if (runs.empty() || runs.back().line != line || runs.back().end != place)
                runs.push_back({line, place, place});
            ++runs.back().end;
        }
    }
    return runs;
}

} // namespace mazewright
