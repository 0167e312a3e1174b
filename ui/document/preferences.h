#pragma once

#include "core/generate/generator.h"
#include "core/solve/solver.h"
#include "ui/paint/run_words.h"

#include <QObject>

namespace mazewright {

struct ToolEntry;

/// The choices that all tabs share.
struct Choices {
    const ToolEntry* tool = nullptr;
    std::string symbol = "X"; ///< What the symbol brush paints.

    bool showsSolution = false;
    bool showsDistances = false;
    bool showsDeadEnds = false;
    bool showsKeysNeeded = false;
    bool showsTileGrid = false;
    bool showsCorridors = false;
    bool roundsCorridors = false;

    const Generator* generator = generators().front();
    bool growsDecoys = true;           ///< Round a locked route, in place of the usual generator.
    std::optional<std::uint64_t> seed; ///< Nothing for a new one each time.
    const Solver* solver = solvers().front();
    int speed = 45; ///< From 0 to 100.
    bool followsRun = true;
    bool goesLineByLine = false;
    bool showsPython = false;
    bool isPresenting = false;

    [[nodiscard]] CodeLanguage language() const
    {
        return showsPython ? CodeLanguage::Python : CodeLanguage::Pseudocode;
    }
};

class Preferences : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Choices& choices() const { return choices_; }
    const Choices* operator->() const { return &choices_; }

    template <class Value, class Given>
    void set(Value Choices::* choice, const Given& value)
    {
        if (choices_.*choice == value)
            return;
        choices_.*choice = value;
        emit changed();
    }

signals:
    void changed();

private:
    Choices choices_;
};

} // namespace mazewright
