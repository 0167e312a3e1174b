#include "app/cli/console.h"
#include "app/cli/wildcards.h"
#include "core/generate/book.h"
#include "core/generate/generator.h"
#include "core/solve/solver.h"
#include "core/tiling/tilings.h"
#include "ui/output/pages.h"
#include "ui/output/run_export.h"
#include "ui/python/student_program.h"

#include <CLI/CLI.hpp>

#include <cerrno>
#include <iostream>

namespace mazewright::cli {
namespace {

/// In decimal only: CLI11 by itself reads 010 as 8, and -1 as a huge unsigned number.
template <class Number, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& flag, Target& target, Number low, Number high,
                       const std::string& help)
{
    const auto read = [&target, flag, low, high](const std::string& text) {
        const auto value = parseNumber<Number>(text);
        if (!value || !(*value >= low && *value <= high)) {
            std::ostringstream range;
            range << "takes a number from " << low << " to " << high << ", not \"" << text << '"';
            throw CLI::ValidationError(flag, range.str());
        }
        const Number number = *value;
        target = number;
    };
    return command.add_option_function<std::string>(flag, read, help)
        ->type_name(std::is_integral_v<Number> ? "N" : "SHARE");
}

class CommandLine {
public:
    CommandLine() : app_("Draws, solves, converts and exports mazes and game levels.", "mazewright-cli")
    {
        app_.set_version_flag("--version", "mazewright-cli " MAZEWRIGHT_VERSION);
        app_.require_subcommand(1);
        // A path may begin with a slash on Windows too.
        app_.allow_windows_style_options(false);
        app_.footer(
            "Rows come before columns, both from 0 at the top left. \"-\" is standard input or output.\n"
            "Exit status: 0 done; 1 the answer is no; 2 bad usage or a bad file.");
        addGenerate();
        addTrace();
        addConvert();
        addQuestions();
        addRender();
        addVerify();
        addBook();
        addExportGame();
    }

    ExitStatus run(const std::vector<std::string>& words)
    {
        try {
            // CLI11 takes them last first, without the program's name.
            app_.parse(std::vector(words.rbegin(), std::prev(words.rend())));
        } catch (const CLI::ParseError& error) {
            if (error.get_exit_code() != 0 && app_.get_subcommands().empty())
                refuseCommand(app_.remaining());
            return app_.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
        }
        arguments_.files = withWildcardsExpanded(arguments_.files);
        return runWithProgress(chosen_, arguments_);
    }

private:
    [[noreturn]] void refuseCommand(const std::vector<std::string>& words) const
    {
        std::vector<std::string> names;
        for (const CLI::App* command : app_.get_subcommands({}))
            names.push_back(command->get_name());
        throw Error(concat(words.empty() ? "a subcommand is required"
                                         : concat("there is no command \"", words.front(), "\""),
                           "; choose from ", joined(names, ", ")));
    }

    CLI::App& add(const std::string& name, Command* command, const std::string& help)
    {
        return *app_.add_subcommand(name, help)->callback([this, command] { chosen_ = command; });
    }

    void addReading(CLI::App& command)
    {
        command
            .add_option("--from", arguments_.from,
                        "The file's format, or a legend's name or file, if its content does not settle it")
            ->type_name("FORMAT");
        command
            .add_option("--wall", arguments_.wall,
                        "The symbols that are walls in a block maze, with commas between if they are long")
            ->type_name("CHARS");
        addNumber(command, "--level", arguments_.level, 1, int{Level::maxSide} * 4,
                  "Which of several levels in one file (1)");
    }

    CLI::Option* addInput(CLI::App& command)
    {
        addReading(command);
        return command.add_option("FILE", arguments_.file, "A maze or a level, or a picture of one")
            ->type_name("")
            ->required();
    }

    void addOutput(CLI::App& command)
    {
        std::string games;
        for (const Legend* legend : gameLegends())
            games += ", " + legend->name;
        command
            .add_option("--format", arguments_.format,
                        concat("One of: ", idsOf(formats()), games, "; or a legend file"))
            ->type_name("FORMAT");
        WriteOptions& writing = arguments_.writing;
        command
            .add_option("--symbols", arguments_.symbols, "Your own, such as wall=1,floor=0,start=P,goal=E")
            ->type_name("LIST");
        command
            .add_option_function<std::string>(
                "--separator", [&writing](const std::string& text) { writing.separator = text; },
                "What stands between two symbols")
            ->type_name("TEXT");
        CLI::Option* pitch = addNumber(command, "--pitch", writing.pitch, 2, Level::maxSide,
                                       "Tiles from room to room, when a maze becomes a level (2)");
        addNumber(command, "--corridor", writing.corridor, 1, Level::maxSide,
                  "The width of corridors, in tiles (1)");
        addNumber(command, "--thickness", writing.thickness, 1, Level::maxSide,
                  "The width of walls, in tiles (1)")
            ->excludes(pitch);
        command.add_flag("--solution", writing.solution,
                         "Draw the way from the start to a goal into the text");
        command
            .add_option("-o,--output", arguments_.output,
                        "The file to write; its extension may choose the format, or a picture")
            ->type_name("FILE");
    }

    CLI::Option* addSeed(CLI::App& command)
    {
        return addNumber(command, "--seed", arguments_.seed, std::uint64_t{0}, ~std::uint64_t{0},
                         "The same seed gives the same result (random)");
    }

    void addGenerator(CLI::App& command)
    {
        command.add_option("--grid", arguments_.grid, "One of: " + idsOf(tilings()))->type_name("NAME");
        command
            .add_option("--outline", arguments_.outline, "On the hex or triangle grid: hexagon or triangle")
            ->type_name("NAME");
        addNumber(command, "--rows", arguments_.rows, 1, Maze::maxSide,
                  "Rooms down, rings, or rooms along a side of the outline (10)");
        addNumber(command, "--cols", arguments_.cols, 1, Maze::maxSide, "Rooms across (10)");
        command.add_option("--algorithm", arguments_.algorithm, "One of: " + idsOf(generators()))
            ->type_name("NAME");
        addSeed(command);
    }

    void addTitle(CLI::App& command)
    {
        command
            .add_option_function<std::string>(
                "--title", [this](const std::string& text) { arguments_.title = text; },
                "For the top of the page")
            ->type_name("TEXT");
    }

    void addPaper(CLI::App& command)
    {
        command.add_option("--paper", arguments_.paper, "Such as A4, B5, Letter, 150x200mm or 6x9in")
            ->type_name("SIZE");
    }

    void addJson(CLI::App& command)
    {
        command.add_flag("--json", arguments_.json, "Print JSON, for a program");
    }

    void addGenerate()
    {
        CLI::App& generate = add("generate", generateCommand, "Generate a maze");
        addGenerator(generate);
        addNumber(generate, "--braid", arguments_.braid, 0.0, 1.0, "The share of dead ends to open (0)");
        CLI::Option* mask =
            generate.add_option("--mask", arguments_.mask, "An image whose dark pixels are the rooms")
                ->type_name("IMAGE");
        generate.add_option("--text", arguments_.text, "A word whose letters are the rooms")
            ->excludes(mask)
            ->excludes("--outline");
        mask->excludes("--outline");
        addNumber(generate, "--threshold", arguments_.threshold, 1, 255,
                  "Of the mask: greys under it are rooms (128)")
            ->needs(mask);
        generate.add_flag("--fill", arguments_.fill, "The mask is an outline to fill")->needs(mask);
        generate.add_flag("--crop", arguments_.crop, "Leave out the mask's margins")->needs(mask);
        CLI::Option* around =
            generate
                .add_option("--around", arguments_.around,
                            "Keep that maze's shape, locks and markers, and fill in the rest")
                ->type_name("FILE");
        for (const char* other : {"--grid", "--outline", "--rows", "--cols", "--mask", "--text"})
            around->excludes(other);
        generate.add_option("--difficulty", arguments_.difficulty, "For its size: easy, medium or hard")
            ->check(CLI::IsMember({"easy", "medium", "hard"}).description(""))
            ->type_name("WORD");
        generate.add_flag("--entrances", arguments_.entrances,
                          "Open the outer wall at the start and the goal");
        addTitle(generate);
        addOutput(generate);
    }

    void addTrace()
    {
        CLI::App& trace = add("trace", traceCommand, "List the steps of a generator");
        addGenerator(trace);
        addJson(trace);
        trace
            .add_option("-o,--output", arguments_.output,
                        "The file to write: .gif for an animation, .csv for a table")
            ->type_name("FILE");
        trace.add_flag("--with-stack", arguments_.withStack,
                       "List the stack at each step, or show it in the picture");
        trace.add_flag("--with-code", arguments_.withCode, "Show the code in the picture");
        trace.add_flag("--as-python", arguments_.asPython, "The backtracker's code as Python")
            ->needs("--with-code");
        addNumber(trace, "--size", arguments_.size, FrameOptions::smallest, FrameOptions::largest,
                  "Of the maze in the picture, in pixels (480)");
        addNumber(trace, "--speed", arguments_.speed, GifOptions::slowest, GifOptions::fastest,
                  "Of an animation, in frames a second")
            ->type_name("N");
        addNumber(trace, "--step", arguments_.step, std::int64_t{0}, std::numeric_limits<std::int64_t>::max(),
                  "Draw that one step, into a .png file")
            ->needs("--output");
        trace
            .add_flag("--sheet", arguments_.sheet,
                      "Write a tracing sheet and its key, into a .pdf file (4 x 4 rooms)")
            ->needs("--output")
            ->excludes("--step");
    }

    void addVerify()
    {
        CLI::App& verify =
            add("verify", verifyCommand, "Say whether the classroom backtracker could have made a maze");
        addReading(verify);
        verify.add_option("FILE", arguments_.files, "Mazes, or with --run, students' Maze.py files")
            ->type_name("")
            ->required();
        addJson(verify);
        verify.add_flag("--run", arguments_.run,
                        "Run each FILE with Python and with your rights, and check every step");
        addNumber(verify, "--rows", arguments_.rows, 1, StudentProgram::longestSide,
                  "Of the maze that it makes (10)")
            ->needs("--run");
        addNumber(verify, "--cols", arguments_.cols, 1, StudentProgram::longestSide, "Likewise (10)")
            ->needs("--run");
        addSeed(verify)
            ->description("For Python's random numbers; without it, up to 5 are tried")
            ->needs("--run");
        addNumber(verify, "--time-limit", arguments_.timeLimit, 1, 600, "For one run, in seconds (10)")
            ->needs("--run");
        verify.add_option("--python", arguments_.python, "The Python to run it with")
            ->type_name("PROGRAM")
            ->needs("--run");
        verify.add_flag("--log", arguments_.log, "Also print what it printed")->needs("--run");
    }

    void addConvert()
    {
        CLI::App& convert = add("convert", convertCommand, "Write a file in another format");
        addInput(convert);
        addOutput(convert);
    }

    CLI::App& addQuestion(const std::string& name, Command* command, const std::string& help)
    {
        CLI::App& question = add(name, command, help);
        addInput(question);
        addJson(question);
        return question;
    }

    void addQuestions()
    {
        addQuestion("info", infoCommand, "Count a file's rooms, dead ends, loops and regions");
        addQuestion("graph", graphCommand, "List a level's nodes and links, or a maze's rooms and passages");
        CLI::App& solve = addQuestion("solve", solveCommand, "Find a path from the start to a goal");
        solve.add_option("--start", arguments_.start, "In place of the file's own start")->type_name("R,C");
        solve.add_option("--goal", arguments_.goals, "In place of the file's own goals; may be repeated")
            ->type_name("R,C")
            ->allow_extra_args(false);
        solve.add_option("--algorithm", arguments_.algorithm, "One of: " + idsOf(solvers()))
            ->type_name("NAME");
        CLI::App& check = addQuestion("check", checkCommand, "List what is wrong with a maze or a level");
        check.add_flag("--strict", arguments_.strict, "Let a warning give exit status 1 too");
        check.add_flag("--game", arguments_.game,
                       "Also what the finished pacmancode game needs, and FILE's class in its mazedata.py");
    }

    void addRender()
    {
        CLI::App& render = add("render", renderCommand, "Draw a picture");
        addInput(render);
        render.add_option("-o,--output", arguments_.output, "A .png, .svg or .pdf file")
            ->type_name("FILE")
            ->required();
        render.add_flag("--solution", arguments_.solution, "Draw the solution");
        render.add_flag("--answer-page", arguments_.answerPage, "Put the solution on a second page of a PDF");
        render.add_flag("--no-markers", arguments_.noMarkers, "Leave out start, goals, portals and items");
        addNumber(render, "--room-size", arguments_.roomSize, 1, 1000, "In pixels (24)");
        addNumber(render, "--wall-weight", arguments_.wallWeight, 0.01, 0.6,
                  "As a share of a room's width (0.1)");
        render.add_option("--wall-color", arguments_.wallColour, "A name, or #rrggbb")->type_name("COLOR");
        render.add_option("--floor-color", arguments_.floorColour, "Likewise")->type_name("COLOR");
        render.add_option("--solution-color", arguments_.solutionColour, "Likewise")->type_name("COLOR");
        render.add_flag("--rounded", arguments_.rounded, "Round the corners and ends of walls");
        render.add_flag("--black", arguments_.black, "Use black only");
        render.add_flag("--entrances", arguments_.entrances, "Open the outer wall at the start and the goal");
        addTitle(render);
        addPaper(render);
        addNumber(render, "--margin", arguments_.margin, 0.0, PageSetup::widestMargin,
                  "Of a PDF's pages (15)")
            ->type_name("MM");
        addNumber(render, "--dpi", arguments_.dotsPerInch, 30, 2400, "A PNG's print resolution");
        addNumber(render, "--width", arguments_.width, 5.0, 5000.0, "Of the maze in an SVG")->type_name("MM");
        render.add_flag("--outlines", arguments_.outlines, "An SVG of the walls' edges alone, for a cutter");
    }

    void addBook()
    {
        CLI::App& book =
            add("book", bookCommand, "Write a PDF of mazes from easy to hard, with their answers");
        book.add_option("FILE", arguments_.files, "Your own mazes, to add to it")->type_name("");
        addNumber(book, "--count", arguments_.count, 0, BookOptions::mostMazes,
                  "How many to generate (20, or none beside your own)");
        addSeed(book);
        book.add_option("--grid", arguments_.grid, concat("One of: ", idsOf(tilings()), ", mixed"))
            ->type_name("NAME");
        addPaper(book);
        addTitle(book);
        addJson(book);
        book.add_option("-o,--output", arguments_.output, "A .pdf file")->type_name("FILE")->required();
    }

    void addExportGame()
    {
        CLI::App& game = add("export-game", exportGameCommand,
                             "Write levels for the pacmancode game, or install them in it");
        CLI::Option* file = addInput(game)->required(false)->description(
            "A maze or a level; without it, a new level is generated");
        addSeed(game)->excludes(file);
        game.add_option("--name", arguments_.name, "Letters, digits, _ and -")->type_name("NAME")->required();
        game.add_option("-o,--output", arguments_.output, "The folder to write to")
            ->type_name("DIR")
            ->required();
        game.add_option("--style", arguments_.style,
                        "Of a generated level: maze, or arcade for many small loops")
            ->check(CLI::IsMember({"maze", "arcade"}).description(""))
            ->type_name("STYLE")
            ->excludes(file);
        constexpr int mostLevels = 1000;
        addNumber(game, "--count", arguments_.count, 1, mostLevels,
                  "Generate that many, named NAME1, NAME2 and so on")
            ->excludes(file);
        game.add_flag("--install", arguments_.install, "Put the levels into the game that DIR is part of");
        game.add_flag("--force", arguments_.force, "Write the level even if it has errors");
        game.add_flag("--overwrite", arguments_.overwrite, "Replace files of the same name");
    }

    CLI::App app_;
    Arguments arguments_;
    Command* chosen_ = nullptr;
};

} // namespace

ExitStatus run(const std::vector<std::string>& words)
{
    try {
        // So that a full disk or a closed pipe stops the work at once.
        std::cout.exceptions(std::ios::badbit);
        const ExitStatus status = CommandLine().run(words);
        std::cout.flush();
        return status;
    } catch (const std::exception& error) {
        const int systemError = errno;
        std::cout.exceptions(std::ios::goodbit);
        if (std::cout.bad())
            remark("cannot write to standard output: " + std::generic_category().message(systemError));
        else if (dynamic_cast<const PlacedError*>(&error) != nullptr)
            std::cerr << error.what() << '\n';
        else
            remark(dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "there is not enough memory"
                                                                          : error.what());
    }
    return ExitStatus::BadInput;
}

} // namespace mazewright::cli
