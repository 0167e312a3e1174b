#pragma once

#include "core/collection/members.h"
#include "ui/output/illustration.h"

#include <QString>

// A web page on which mazes or levels are solved.
namespace mazewright {

/// 100 x 100, whose rooms are already smaller than a phone's pixels can show well.
inline constexpr std::int64_t mostRoomsToPlay = 10'000;
/// The same maze as a level.
inline constexpr std::int64_t mostTilesToPlay = 201 * std::int64_t{201};
/// In all the mazes of a page, which is then some 20 MB: as much as a mail can take.
inline constexpr std::int64_t mostPlacesOnPage = 150'000;

struct WebPuzzle {
    std::shared_ptr<const Design> design;
    QString title;
    Decoration decoration;
};

enum class WebAnswer : std::uint8_t { LeftOut, OnRequest };

/// Throws Error past the limit, or if there is nowhere to start.
void checkPlayable(const Design& design);

/// With their titles, pictures and captions. Throws an Error that names a member that cannot be played.
std::vector<WebPuzzle> webPuzzlesOf(const Collection& collection, const OpenFiles& open,
                                    Progress progress = {});

/// Returns how many of them cannot be solved. Throws Error.
int savePlayPage(const std::filesystem::path& path, const QString& title, std::span<const WebPuzzle> puzzles,
                 WebAnswer answer, Progress progress = {});

} // namespace mazewright
