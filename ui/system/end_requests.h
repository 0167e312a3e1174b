#pragma once

#include <functional>

namespace mazewright {

using EndProgram = std::function<void()>;

/// From now on Ctrl+C, a closed terminal or `kill` ends the program without leaving a half-written file. Call
/// it once.
///
/// Outside Windows, the first request goes to `windDown` if there is one, on another thread. That must see to
/// it that its argument is called. A second request does not wait for it.
void listenForEndRequests(const std::function<void(const EndProgram&)>& windDown = {});

} // namespace mazewright
