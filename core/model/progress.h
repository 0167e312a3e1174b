#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

namespace mazewright {

/// Thrown out of long work that has been asked to stop.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// What long work shares with the thread that waits for it.
struct ProgressState {
    std::atomic<int> percent = -1; ///< Negative while unknown.
    std::atomic<bool> cancelled = false;
};

/// The worker's end of a ProgressState. By default it reports to nobody.
class Progress {
public:
    Progress() = default;
    explicit Progress(ProgressState& state) : state_(&state) {}

    /// Throws Cancelled if the work should stop.
    void checkCancelled() const
    {
        if (state_ != nullptr && state_->cancelled)
            throw Cancelled();
    }

    /// Also checks for cancellation.
    void report(std::int64_t done, std::int64_t total) const
    {
        if (state_ != nullptr && total > 0)
            state_->percent = done >= total ? 100 : static_cast<int>(done * 100 / total);
        checkCancelled();
    }

    /// For inner loops: reports at every 65,536th value of `done`.
    void tick(std::int64_t done, std::int64_t total) const
    {
        if ((done & 0xFFFF) == 0) [[unlikely]]
            report(done, total);
    }

private:
    ProgressState* state_ = nullptr;
};

} // namespace mazewright
