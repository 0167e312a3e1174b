#include "ui/features/features.h"

#include "ui/features/game_link.h"
#include "ui/features/generating.h"
#include "ui/features/reviewer.h"

namespace mazewright {

void attachFeatures(Editor& editor)
{
    editor.attach(std::make_unique<GameLink>(editor));
    editor.attach(std::make_unique<Generating>(editor));
    editor.attach(std::make_unique<Reviewer>(editor));
    editor.attach(std::make_unique<LastExport>());
}

} // namespace mazewright
