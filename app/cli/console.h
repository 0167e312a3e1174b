#pragma once

#include <mazewright/error.h>

#include <QGuiApplication>

#include <memory>

namespace mazewright::cli {

/// A failure whose message already names its place.
class PlacedError : public Error {
public:
    using Error::Error;
};

/// A remark on standard error.
void remark(std::string_view message);

/// Fonts need an application object. This one needs no display. Null if there is one already.
std::unique_ptr<QGuiApplication> startPainting();

} // namespace mazewright::cli
