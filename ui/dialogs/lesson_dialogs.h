#pragma once

#include "ui/output/run_export.h"
#include "ui/python/student_program.h"

class QWidget;

// What a teacher or a student is asked. Each returns nothing if they cancel.
namespace mazewright {

enum class Motion : std::uint8_t { Still, Animated };

/// For a picture of the step that `player` is at, or an animation of its run.
std::optional<GifOptions> askForRunPicture(QWidget* parent, const Design& design, const Player& player,
                                           std::int64_t steps, CodeLanguage language, Motion motion);

struct SheetChoice {
    Size size;
    std::uint64_t seed = 0;
};
std::optional<SheetChoice> askForTracingSheet(QWidget* parent, SheetChoice suggested);

std::optional<StudentProgram> askForStudentProgram(QWidget* parent);

} // namespace mazewright
