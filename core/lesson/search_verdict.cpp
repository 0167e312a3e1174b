// Each of the three searches takes, from the rooms beside those that it has visited, one with the least of
// some rank: its distance for breadth-first search, that plus an estimate for A*, and how recently it was
// found for depth-first search. Any room of that least rank is right. Textbooks differ over the rank, so a
// search may have several, and a log need follow only one of them.

#include "core/lesson/search_verdict.h"

#include "core/model/words.h"

#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace mazewright {
namespace {

enum class Ranking : std::uint8_t {
    Distance,
    LastFound,  ///< A room counts as seen when it is visited.
    FirstFound, ///< A room counts as seen when it is pushed, and so is pushed only once.
    GridEstimate,
    StraightEstimate,
    DiagonalEstimate,
};

std::vector<Ranking> rankingsOf(const Solver& solver)
{
    using enum Ranking;
    if (&solver == &bfs::entry)
        return {Distance};
    if (&solver == &dfs::entry)
        return {LastFound, FirstFound};
    if (&solver == &astar::entry)
        return {GridEstimate, StraightEstimate, DiagonalEstimate};
    throw Error(concat("a log can be held against bfs, dfs and astar, but not ", solver.id));
}

struct JudgedOrder {
    Verdict verdict;
    std::vector<CourseStep> steps;
    const Solver* solver = nullptr;
};

class OrderExaminer {
public:
    OrderExaminer(const Network& network, const Route& route, const Solver& solver, Ranking ranking)
        : network_(network), route_(route), solver_(solver), ranking_(ranking)
    {
        reach(route.start.value(), 0);
    }

    JudgedOrder judge(const StepLog& log, Progress progress) &&
    {
        JudgedOrder judged{.solver = &solver_};
        // The start need not be told.
        if (log.visits.front().room != route_.start)
            visit(route_.start.value());
        for (const auto& [room, line] : log.visits) {
            progress.tick(line, log.lastLine);
            // Many a right search takes a room off its list twice, or tells of going back.
            if (visited_.contains(room))
                continue;
            if (std::optional<Verdict> fault = faultOfVisiting(room)) {
                judged.verdict = std::move(*fault);
                judged.verdict.line = log.file.line(line);
                return judged;
            }
            visit(room);
            judged.steps.push_back({CourseStep::Kind::Visit, room, {line}});
            if (std::ranges::count(route_.goals, room) > 0)
                break;
        }
        // A search may rightly stop as soon as it sees the goal.
        const bool hasSeenGoal =
            std::ranges::any_of(route_.goals, [this](Cell goal) { return found_.contains(goal); });
        if (hasSeenGoal || waiting_.empty())
            judged.verdict.message = concat("It visits ", counted(std::ssize(judged.steps), "room"),
                                            " in an order of ", name(), ", and goes through no wall.");
        else
            judged.verdict = {
                "stops-early",
                concat("The visits end before the goal is found, though ", due(), " is still to be visited."),
                due(),
                {},
                log.file.line(log.visits.back().line)};
        return judged;
    }

private:
    struct Found {
        int cost = 0;
        double rank = 0;
    };

    [[nodiscard]] Cell due() const { return waiting_.begin()->second; }
    [[nodiscard]] std::string name() const
    {
        return &solver_ == &astar::entry ? "A*"
               : &solver_ == &bfs::entry ? "breadth-first search"
                                         : "depth-first search";
    }

    [[nodiscard]] double rankOf(Cell room, int cost) const
    {
        if (ranking_ == Ranking::LastFound || ranking_ == Ranking::FirstFound)
            return -static_cast<double>(visited_.size());
        std::optional<double> rest;
        for (const Cell goal : ranking_ == Ranking::Distance ? std::vector<Cell>() : route_.goals) {
            const double estimate =
                ranking_ == Ranking::GridEstimate ? network_.tiling().leastMoves(room, Rect::at(goal))
                : ranking_ == Ranking::StraightEstimate
                    ? std::hypot(room.row - goal.row, room.col - goal.col)
                    : std::max(std::abs(room.row - goal.row), std::abs(room.col - goal.col));
            rest = std::min(estimate, rest.value_or(estimate));
        }
        return cost + rest.value_or(0);
    }

    void reach(Cell room, int cost)
    {
        const Found now{cost, rankOf(room, cost)};
        const auto [entry, isNew] = found_.try_emplace(room, now);
        if (visited_.contains(room) ||
            (!isNew && (ranking_ == Ranking::FirstFound || now.rank >= entry->second.rank)))
            return;
        waiting_.erase({entry->second.rank, room});
        entry->second = now;
        waiting_.emplace(now.rank, room);
    }

    void visit(Cell room)
    {
        const Found here = found_.at(room);
        waiting_.erase({here.rank, room});
        visited_.insert(room);
        network_.forEachNeighbor(network_.vertexAt(room),
                                 [&](Vertex next) { reach(network_.cellOf(next), here.cost + 1); });
    }

    [[nodiscard]] std::optional<Verdict> faultOfVisiting(Cell room) const
    {
        const std::string deed = concat("It visits ", room);
        if (!network_.exists(room))
            return Verdict{"through-wall",
                           deed + ", which is no room of this maze. Rows come first, and count from 0."};
        const auto found = found_.find(room);
        if (found == found_.end())
            return Verdict{"through-wall",
                           concat(deed, ", but no passage leads there from ",
                                  visited_.size() > 1 ? "a room that it has visited"
                                                      : concat("the start, ", route_.start.value()),
                                  ". It goes through a wall, or solves another maze."),
                           room};
        // Programs round a straight distance in their own ways.
        constexpr double sameRank = 1e-4;
        if (found->second.rank <= waiting_.begin()->first + sameRank)
            return std::nullopt;
        const Found next = found_.at(due());
        std::string why = concat("It would first take ", due(),
                                 ", which it found more recently: a stack gives the newest.");
        if (ranking_ == Ranking::Distance)
            why = concat(room, " is ", counted(found->second.cost, "move"), " from the start, and ", due(),
                         " only ", next.cost, ": a queue gives the oldest.");
        else if (&solver_ == &astar::entry)
            why = concat("Its moves so far plus its estimate come to ", std::lround(found->second.rank),
                         ", and those of ", due(), " to ", std::lround(next.rank),
                         ". The estimate may be along the grid or in a straight line.");
        return Verdict{"wrong-order", concat(deed, " too soon for ", name(), ". ", why), room, due()};
    }

    const Network& network_;
    const Route& route_;
    const Solver& solver_;
    Ranking ranking_;
    std::map<Cell, Found> found_;
    std::set<Cell> visited_;
    std::set<std::pair<double, Cell>> waiting_;
};

JudgedOrder judgeOrder(const StepLog& log, const Network& network, const Route& route, const Solver* only,
                       Progress progress)
{
    std::optional<JudgedOrder> best;
    for (const Solver* solver :
         only != nullptr ? std::vector{only} : std::vector{&bfs::entry, &dfs::entry, &astar::entry}) {
        for (const Ranking ranking : rankingsOf(*solver)) {
            if (log.visits.empty())
                return {
                    {Verdict::notJudged, "The log has no visits, so the order of the search is not known."},
                    {},
                    only};
            JudgedOrder judged = OrderExaminer(network, route, *solver, ranking).judge(log, progress);
            // Where several fit, the one that asks least of the path.
            const auto merit = [](const JudgedOrder& each) {
                return std::pair(each.steps.size(), each.verdict.hasPassed() && each.solver == &dfs::entry);
            };
            if (!best || merit(judged) > merit(*best))
                best = std::move(judged);
        }
    }
    if (best.value().solver == &astar::entry && best->verdict.code == "wrong-order" &&
        !network.portals().empty())
        best->verdict = {Verdict::notJudged,
                         "With portals there is no usual estimate to hold its order against."};
    return std::move(*best);
}

Verdict judgePath(const StepLog& log, const Network& network, const Route& route, bool mustBeShortest,
                  Progress progress)
{
    const std::optional<std::int64_t> fewest = solve(network, route, bfs::entry, progress).length();
    if (log.path.empty())
        return fewest ? Verdict{Verdict::notJudged, R"(The log has no lines "maze: path ROW COLUMN".)"}
                      : Verdict{.message = "There is no path, and it gives none."};
    const auto isGoal = [&route](Cell room) { return std::ranges::count(route.goals, room) > 0; };
    std::vector<LoggedRoom> path = log.path;
    // It may be told as it is traced back, and without the start.
    if (isGoal(path.front().room) || path.back().room == route.start)
        std::ranges::reverse(path);
    Cell from = route.start.value();
    std::int64_t moves = 0;
    for (const auto& [room, line] : path) {
        bool isLinked = room == from;
        network.forEachNeighbor(network.vertexAt(from), [&, to = room](Vertex next) {
            isLinked = isLinked || network.cellOf(next) == to;
        });
        if (!isLinked)
            return {"through-wall",
                    concat("Its path goes from ", from, " to ", room, ", but no passage joins the two."),
                    from, network.exists(room) ? std::optional(room) : std::nullopt, log.file.line(line)};
        moves += static_cast<int>(std::exchange(from, room) != room);
    }
    if (!isGoal(from))
        return {"stops-early",
                concat("Its path ends at ", from, ", which is not the goal."),
                from,
                {},
                log.file.line(path.back().line)};
    if (mustBeShortest && moves > fewest.value())
        return {"not-shortest",
                concat("Its path takes ", counted(moves, "move"), ", and there is one of ", *fewest, "."),
                from,
                {},
                log.file.line(log.path.back().line)};
    return {.message = concat("It leads from the start to the goal in ", counted(moves, "move"),
                              moves == fewest ? ", which is the fewest." : ".")};
}

} // namespace

Marks markSearch(const StepLog& log, const std::shared_ptr<const Design>& maze, const Solver* solver,
                 Progress progress)
{
    const Network network(*maze, progress);
    const Route route = routeOf(*maze);
    if (!route.start || !network.exists(*route.start))
        throw Error("the maze's start is not on a room or a corridor");
    if (network.vertexCount() > network.lattice().count())
        throw Error(
            "a log cannot tell the way over a bridge from the way under it, so the maze must have none");

    JudgedOrder order = judgeOrder(log, network, route, solver, progress);
    // Then it cannot be the maze that a lesson is about. Most likely another was meant.
    if (order.verdict.code == "through-wall" && solve(network, route, bfs::entry, progress).path.empty())
        throw Error("the solver's steps do not fit the maze that it is held against, which has no way from "
                    "its start to a goal; open or name the maze that it solved");
    const Verdict path =
        judgePath(log, network, route, order.solver != nullptr && order.solver != &dfs::entry, progress);
    Marks marks{.checks = {{"search", order.verdict}, {"path", path}},
                .onAlgorithm = !order.verdict.hasFailed() && (path.hasFailed() || log.visits.empty())
                                   ? path
                                   : order.verdict,
                .course = Course{.size = boardOf(*maze).size(),
                                 .start = *route.start,
                                 .steps = std::move(order.steps),
                                 .searched = maze}};
    for (const LoggedRoom& step : order.verdict.hasFailed() ? std::vector<LoggedRoom>() : log.path) {
        if (network.exists(step.room))
            marks.course->path.push_back(step.room);
    }
    return marks;
}

} // namespace mazewright
