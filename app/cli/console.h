#pragma once

#include <mazewright/error.h>

#include <string_view>

namespace mazewright::cli {

/// A failure whose message already names its place.
class PlacedError : public Error {
public:
    using Error::Error;
};

/// A remark on standard error.
void remark(std::string_view message);

/// Fonts need an application object. This makes one that needs no display, unless there is one already.
void startPainting();
/// Windows objects to a second application object, so this comes once, after all work.
void stopPainting();

} // namespace mazewright::cli
