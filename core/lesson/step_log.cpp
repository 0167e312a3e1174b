#include "core/lesson/step_log.h"

#include "core/model/words.h"
#include "core/text/text.h"

namespace mazewright {
namespace {

constexpr std::string_view stepMark = "maze:";
/// A room may be printed as a language prints a pair.
constexpr std::string_view betweenNumbers = " \t\r,()[]";

struct StepForm {
    std::string_view word;
    std::size_t numbers = 0;
    std::string_view meaning;
};

constexpr std::array<StepForm, 5> stepForms{
    {{"size", 2, "the rows and the columns"},
     {"carve", 4, "the row and column of one room, and then of the next"},
     {"back", 2, "a row and a column"},
     {"visit", 2, "a row and a column"},
     {"path", 2, "a row and a column"}}};

struct LoggedStep {
    std::string_view word;
    std::string_view numbers;
    const StepForm* form = nullptr; ///< Null for a word that is none of them.
};

/// Nothing for a line that only happens to have "maze:" in it, such as "Here is the maze: 3 x 4".
std::optional<LoggedStep> stepIn(std::string_view line)
{
    const std::size_t mark = line.rfind(stepMark);
    if (mark == std::string_view::npos)
        return std::nullopt;
    LoggedStep step{.numbers = line.substr(mark + stepMark.size())};
    step.word = takeWord(step.numbers, betweenNumbers);
    for (const StepForm& form : stepForms)
        step.form = form.word == step.word ? &form : step.form;
    const bool hasOnlyNumbers =
        std::ranges::any_of(step.numbers, isDigit) && std::ranges::all_of(step.numbers, [](char c) {
            return isDigit(c) || c == '-' || isOneOf(c, betweenNumbers);
        });
    const bool beginsLine = mark == indentOf(line);
    const bool isStep = step.form != nullptr ? beginsLine || hasOnlyNumbers
                                             : beginsLine && hasOnlyNumbers && isLetter(step.word.front());
    return isStep ? std::optional(step) : std::nullopt;
}

class LogReader {
public:
    LogReader(std::string bytes, std::string name) : text_(std::move(bytes))
    {
        log_.file.name = std::move(name);
    }

    StepLog read(Progress progress) &&
    {
        if (text_.lineCount() > StepLog::mostLines)
            throw text_.errorAt(StepLog::mostLines, 0,
                                concat("a log has at most ", StepLog::mostLines, " lines"));
        for (; at_ < text_.lineCount(); ++at_) {
            progress.tick(at_, text_.lineCount());
            log_.file.lines.emplace_back(text_.line(at_));
            if (const std::optional<LoggedStep> step = stepIn(text_.line(at_)); step && !isOfLaterMaze_)
                take(step->word, numbersOf(*step));
        }
        if (log_.lastLine == 0)
            throw text_.errorAt(0, 0, R"(no line is a step, such as "maze: size 3 4" or "maze: visit 0 0")");
        return std::move(log_);
    }

private:
    [[nodiscard]] ReadError errorAt(std::string_view word, const std::string& message) const
    {
        const std::string_view line = text_.line(at_);
        return text_.errorAt(
            at_, word.empty() ? line.size() : static_cast<std::size_t>(word.data() - line.data()), message);
    }

    [[nodiscard]] std::vector<int> numbersOf(LoggedStep step) const
    {
        if (step.form == nullptr)
            throw errorAt(step.word, "a step is one of size, carve, back, visit and path");
        const std::string takes =
            concat(step.word, " takes ", step.form->numbers, " whole numbers: ", step.form->meaning);
        std::vector<int> numbers;
        while (numbers.size() < step.form->numbers) {
            const std::string_view word = takeWord(step.numbers, betweenNumbers);
            const std::optional<int> number = parseNumber<int>(word);
            // Past this, sums of rows would overflow.
            if (!number || std::abs(*number / 2) > Maze::maxSide * Maze::maxSide)
                throw errorAt(word, takes);
            numbers.push_back(*number);
        }
        if (const std::string_view more = takeWord(step.numbers, betweenNumbers); !more.empty())
            throw errorAt(more, takes + "; the line should end there");
        return numbers;
    }

    void take(std::string_view word, const std::vector<int>& numbers)
    {
        const Cell room{numbers[0], numbers[1]};
        const int line = at_ + 1;
        if (word == "size") {
            isOfLaterMaze_ = !log_.carving.empty() || log_.isOfSolver();
            if (isOfLaterMaze_)
                return;
            if (std::min(room.row, room.col) < 1 || std::max(room.row, room.col) > StepLog::longestSide)
                throw errorAt(word,
                              concat("a maze in a log has 1 to ", StepLog::longestSide, " rooms a side"));
            log_.size = {room.row, room.col};
        } else if (word == "visit" || word == "path") {
            (word == "visit" ? log_.visits : log_.path).push_back({room, line});
        } else if (!log_.size) {
            throw errorAt(word, R"(a line "maze: size ROWS COLUMNS" must come before this one)");
        } else if (word == "carve") {
            log_.carving.emplace_back(seen::Door{room, {numbers[2], numbers[3]}, log_.file.line(line)});
        } else {
            log_.carving.emplace_back(seen::WentBack{room, log_.file.line(line)});
        }
        log_.lastLine = line;
    }

    Text text_;
    StepLog log_;
    int at_ = 0;
    bool isOfLaterMaze_ = false;
};

} // namespace

bool hasLoggedSteps(std::string_view text)
{
    while (!text.empty()) {
        if (const std::optional<LoggedStep> step = stepIn(takeWord(text, "\r\n"));
            step && step->form != nullptr)
            return true;
    }
    return false;
}

StepLog readStepLog(std::string bytes, std::string name, Progress progress)
{
    return LogReader(std::move(bytes), std::move(name)).read(progress);
}

} // namespace mazewright
