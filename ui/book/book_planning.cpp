#include "ui/book/book_planning.h"

#include "core/collection/aimed_maze.h"
#include "core/edit/entrances.h"
#include "core/generate/book.h"
#include "core/generate/generator.h"
#include "core/solve/survey.h"
#include "core/tiling/tilings.h"
#include "ui/book/book_layout.h"
#include "ui/import/built_in_shapes.h"
#include "ui/import/picture_themes.h"
#include "ui/import/shape_recipe.h"

#include <cmath>

// Each maze has an aim, so many rooms and so much effort, and a style. It is made in that style, and then
// measured on its page. If its corridors are too narrow for the readers it is made again with fewer rooms,
// then in another style, and in the end as a plain square maze, which needs the least paper.

namespace mazewright {
namespace {

enum class Style : std::uint8_t {
    Square,
    Hexagons,
    Round,
    Shape,
    SteppedShape,
    Triangles,
    Bridges,
    HiddenPicture
};

/// In turn. Small children get the roomiest grids, and nothing that needs a further rule.
std::vector<Style> stylesFor(Ages ages)
{
    using enum Style;
    if (ages == Ages::FourToSix)
        return {Square, Hexagons, Square, Round, Shape, Hexagons, Square, Shape};
    if (ages == Ages::SevenToNine)
        return {Square, Shape, Round, Hexagons, Bridges, Shape, Triangles};
    return {Square, Shape, Round, Bridges, Hexagons, Shape, Triangles, Square, HiddenPicture};
}

bool hasShape(Style style)
{
    return style == Style::Shape || style == Style::SteppedShape || style == Style::HiddenPicture;
}

/// What is tried for a maze of that style, in turn. Where a shape comes again it is the next shape.
std::vector<Style> triesFor(Style style)
{
    using enum Style;
    std::vector<Style> tries =
        style == Shape ? std::vector{Shape, Shape, Shape, SteppedShape, SteppedShape} : std::vector{style};

    tries.insert(tries.end(), 4, Square);
    return tries;
}

/// Few rooms can follow only a plump outline.
QStringList shapesFor(int rooms)
{
    using namespace Qt::StringLiterals;
    QStringList shapes{u"heart"_s, u"star"_s, u"tree"_s};
    if (rooms >= 120)
        shapes << u"fish"_s << u"apple"_s << u"house"_s << u"cat"_s;
    if (rooms >= 400)
        shapes << u"butterfly"_s << u"rocket"_s << u"flower"_s << u"dinosaur"_s << u"moon"_s;
    return shapes;
}

/// The grid of that kind and about those proportions whose number of rooms is nearest.
Maze gridOf(const TilingKind& kind, int rooms, double widthToHeight)
{
    std::optional<Size> best;
    double leastMiss = std::numeric_limits<double>::max();
    for (int rows = std::max(2, kind.minSide); rows <= 2 * std::sqrt(rooms) + 2; ++rows) {
        const Size size{rows, kind.hasColumns ? std::max(2, (rooms + rows - 1) / rows) : rows};
        const auto tiling = makeTiling(kind, size);
        const Point span = tiling->extent().high;
        const double shape = kind.hasColumns ? std::abs(span.x / span.y / widthToHeight - 1) : 0;
        if (const double miss = 3 * std::abs(static_cast<double>(tiling->roomCount()) / rooms - 1) + shape;
            miss < leastMiss - hair) {
            leastMiss = miss;
            best = size;
        }
    }
    return blankMaze(kind, best.value());
}

class BookPlanner {
public:
    BookPlanner(const BookSettings& settings, const BookPlan& plan, Progress progress)
        : group_(groupOf(settings.ages.value())),
          layout_(settings),
          plan_(plan),
          random_(plan.seed),
          progress_(progress),
          pictures_(Decorator().decorationOf({themeOfMember(settings.theme, 0)}).pictures),
          space_(layout_.mazeSpace(pictures_.hasAny()))
    {
    }

    std::vector<Design> run()
    {
        const int mostRooms = mostRoomsOnPage();
        const std::vector<Style> styles = stylesFor(group_.ages);
        std::vector<BookMaze> mazes;
        for (int number = 0; number < plan_.count; ++number) {
            progress_.report(number, plan_.count);
            const Style style = styles[static_cast<std::size_t>(number) % styles.size()];
            mazes.push_back(make(aimOf(group_.ages, number, plan_.count, mostRooms),
                                 plan_.grid != nullptr ? Style::Square : style));
        }
        std::ranges::stable_sort(mazes, {}, &BookMaze::effort);
        std::vector<Design> designs;
        std::ranges::transform(mazes, std::back_inserter(designs), &BookMaze::design);
        return designs;
    }

private:
    [[nodiscard]] const TilingKind& plainGrid() const
    {
        return plan_.grid != nullptr ? *plan_.grid : square_tiling::entry;
    }

    /// Pictures take some of the height.
    [[nodiscard]] double proportions() const
    {
        return space_.width() / space_.height() * (pictures_.hasAny() ? 1.25 : 1.12);
    }

    [[nodiscard]] bool suits(const Maze& maze) const
    {
        const std::int64_t rooms = countRooms(maze);
        const Design design = maze;
        return rooms >= group_.fewestRooms && (rooms <= group_.mostRooms || group_.ages == Ages::Adult) &&
               BookLayout::corridorOf(design, layout_.placingOf(design, pictures_, space_)) >=
                   group_.narrowestCorridor;
    }

    [[nodiscard]] int mostRoomsOnPage() const
    {
        for (int rooms = group_.mostRooms; rooms >= group_.fewestRooms; rooms -= 1 + rooms / 30) {
            Maze maze = gridOf(plainGrid(), rooms, proportions());
            Random ends(0);
            placeEndsAcross(maze, ends);
            maze.generate(0);
            if (suits(maze))
                return rooms;
        }
        throw Error(concat("these readers want ", group_.fewestRooms, " rooms or more, with corridors of ",
                           group_.narrowestCorridor,
                           " mm, and those do not fit this paper; choose a larger one",
                           pictures_.hasAny() ? ", or no pictures" : ""));
    }

    [[nodiscard]] Maze shapedBlank(Style style, int rooms)
    {
        const bool hides = style == Style::HiddenPicture;
        const QStringList shapes = shapesFor(hides ? rooms / 6 : rooms);
        const QImage drawn = builtInShape(shapes[shapeTurn_ % shapes.size()]);
        const QImage mask = hides ? withMargins(drawn) : drawn;
        const TilingKind& grid = square_tiling::entry;
        // Rooms go by the square of the rows, so one count tells how many it takes.
        constexpr int trialRows = 30;
        const Size trial = maskSize(mask, grid, trialRows, {});
        const std::int64_t trialRooms = hides ? trial.area() : countRooms(mazeFromMask(mask, grid, trial));
        const int rows = qRound(trialRows * std::sqrt(rooms / static_cast<double>(trialRooms)));
        return blankFrom({.mask = mask,
                          .role = hides                   ? PictureRole::Solution
                                  : style == Style::Shape ? PictureRole::SmoothOutline
                                                          : PictureRole::Rooms,
                          .size = maskSize(mask, grid, rows, {}),
                          .seed = random_.next()},
                         progress_)
            .maze;
    }

    [[nodiscard]] Maze blankOf(Style style, int rooms)
    {
        const TilingKind& kind = style == Style::Hexagons    ? hex_tiling::entry
                                 : style == Style::Round     ? round_tiling::entry
                                 : style == Style::Triangles ? triangle_tiling::entry
                                                             : plainGrid();
        Maze maze = hasShape(style) ? shapedBlank(style, rooms) : gridOf(kind, rooms, proportions());
        if (style == Style::HiddenPicture)
            openEntrances(maze);
        else
            placeEndsAcross(maze, random_);
        return maze;
    }

    /// Nothing if it does not suit the readers, or misses the effort.
    std::optional<BookMaze> attempt(Style style, int rooms, std::int64_t aim)
    {
        // Under this a hidden picture cannot be made out.
        constexpr int fewestRoomsToHideIn = 450;
        // Under this a shape is all outline, with a few stray lines in it.
        constexpr int fewestRoomsToShape = 42;
        if ((style == Style::HiddenPicture && rooms < fewestRoomsToHideIn) ||
            (hasShape(style) && rooms < fewestRoomsToShape))
            return std::nullopt;
        Maze maze = blankOf(style, rooms);
        const double bridges = style == Style::Bridges ? 0.12 : 0;
        // Measuring comes first, since aiming takes many carvings.
        Maze trial = maze;
        generate(trial, {.bridges = bridges}, progress_);
        if (!suits(trial) || survey(Network(trial)).regions != 1)
            return std::nullopt;
        const std::int64_t made = carveForEffort(maze, aim, bridges, random_, progress_);
        if (!isNearEffort(made, aim) || !suits(maze))
            return std::nullopt;

        return BookMaze{std::move(maze), made};
    }

    BookMaze make(MazeAim aim, Style style)
    {
        // In percent of the aim. With still fewer rooms the solution would have to pass through nearly all.
        static constexpr std::array sizes{100, 115, 88, 76, 66};
        for (const Style tried : triesFor(style)) {
            shapeTurn_ += static_cast<int>(hasShape(tried));
            for (const int percent : sizes) {
                const int rooms = std::clamp(aim.rooms * percent / 100, group_.fewestRooms, group_.mostRooms);
                if (std::optional<BookMaze> maze = attempt(tried, rooms, aim.effort))
                    return std::move(*maze);
            }
        }
        throw Error("on that grid and this paper, mazes for these readers cannot be made to rise evenly; "
                    "choose another");
    }

    const AgeGroup& group_;
    BookLayout layout_;
    BookPlan plan_;
    Random random_;
    Progress progress_;
    EndPictures pictures_;
    QSizeF space_;
    int shapeTurn_ = 0;
};

} // namespace

std::vector<Design> planForAges(const BookSettings& settings, const BookPlan& plan, Progress progress)
{
    return BookPlanner(settings, plan, progress).run();
}

BookSettings usualSettingsFor(Ages ages)
{
    const bool isForChild = ages != Ages::Adult;
    return {.theme = ages <= Ages::SevenToNine ? std::string(mixedThemes) : "",
            .ages = ages,
            .walls = ages <= Ages::SevenToNine ? WallStyle::Rounded : WallStyle::Plain,
            .hasOwnersPage = isForChild,
            .hasInstructions = true,
            .showsStars = true};
}

std::vector<Member> bookMembers(const std::vector<std::filesystem::path>& files, const BookSettings& settings,
                                std::size_t firstNumber)
{
    std::vector<Member> members;
    members.reserve(files.size());
    for (const std::filesystem::path& file : files)
        members.push_back({file, {themeOfMember(settings.theme, firstNumber + members.size())}});
    return members;
}

} // namespace mazewright
