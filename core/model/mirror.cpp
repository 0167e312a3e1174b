#include "core/model/mirror.h"

#include "core/model/words.h"

namespace mazewright {

void checkMirror(Mirror mirror, const Tiling& tiling)
{
    const Mirror possible = mirror.on(tiling);
    if (possible == mirror)
        return;
    if (tiling.isSmooth())
        throw Error("a smooth maze cannot be mirrored, since its two halves are not bent alike");
    const bool isAcross = possible.leftRight != mirror.leftRight;
    const Size larger{tiling.size().rows + (isAcross ? 0 : 1), tiling.size().cols + (isAcross ? 1 : 0)};
    const bool wouldHelp =
        tiling.kind().make(larger)->hasMirror(isAcross ? MirrorAxis::LeftRight : MirrorAxis::TopBottom);
    throw Error(concat(
        "this ", tiling.kind().adjective, " grid is not its own mirror image ",
        isAcross ? "from left to right" : "from top to bottom",
        wouldHelp ? concat("; it would be with one ", isAcross ? "column" : "row", " more or less") : ""));
}

} // namespace mazewright
