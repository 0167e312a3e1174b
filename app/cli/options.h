#pragma once

#include "core/text/scanning.h"

#include <CLI/CLI.hpp>

namespace mazewright::cli {

/// Declares the options of one command. Each target must outlive the parsing.
class Options {
public:
    explicit Options(CLI::App& command) : command_(command) {}

    CLI::Option* flag(const std::string& name, bool& target, const std::string& help)
    {
        return command_.add_flag(name, target, help);
    }

    /// For a string or a list of them. `type` stands for the value in --help.
    template <class Target>
    CLI::Option* text(const std::string& name, const std::string& type, Target& target,
                      const std::string& help)
    {
        return command_.add_option(name, target, help)->type_name(type);
    }

    /// Tells an empty text from none, which CLI11 by itself does not.
    CLI::Option* text(const std::string& name, const std::string& type, std::optional<std::string>& target,
                      const std::string& help)
    {
        const auto read = [&target](const std::string& value) { target = value; };
        return command_.add_option_function<std::string>(name, read, help)->type_name(type);
    }

    /// In decimal only: CLI11 by itself reads 010 as 8, and -1 as a huge unsigned number.
    template <class Number, class Target>
    CLI::Option* number(const std::string& name, Target& target, Number low, Number high,
                        const std::string& help)
    {
        const auto read = [&target, name, low, high](const std::string& digits) {
            const auto value = parseNumber<Number>(digits);
            if (!value || !(*value >= low && *value <= high)) {
                std::ostringstream range;
                range << "takes a number from " << low << " to " << high << ", not \"" << digits << '"';
                throw CLI::ValidationError(name, range.str());
            }
            const Number parsed = *value;
            target = parsed;
        };
        return command_.add_option_function<std::string>(name, read, help)
            ->type_name(std::is_integral_v<Number> ? "N" : "SHARE");
    }

    // Those that several commands have.

    void json(bool& target) { flag("--json", target, "Print JSON, for a program"); }
    void title(std::optional<std::string>& target)
    {
        text("--title", "TEXT", target, "For the top of the page");
    }
    void paper(std::string& target)
    {
        text("--paper", "SIZE", target, "Such as A4, B5, Letter, 150x200mm or 6x9in");
    }
    void entrances(bool& target)
    {
        flag("--entrances", target, "Open the outer wall at the start and the goal");
    }
    CLI::Option* seed(std::optional<std::uint64_t>& target)
    {
        return number("--seed", target, std::uint64_t{0}, ~std::uint64_t{0},
                      "The same seed gives the same result (random)");
    }

private:
    CLI::App& command_;
};

} // namespace mazewright::cli
