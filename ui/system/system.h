#pragma once

#include <QtGlobal>

#include <cstdint>

namespace mazewright {

enum class System : std::uint8_t {
    Linux, ///< And the other systems that use X11 or Wayland.
    Windows,
    MacOS,
};

/// A choice by this, unlike one by `#if`, is compiled on every system.
#if defined(Q_OS_WIN)
inline constexpr System thisSystem = System::Windows;
#elif defined(Q_OS_DARWIN)
inline constexpr System thisSystem = System::MacOS;
#else
inline constexpr System thisSystem = System::Linux;
#endif

} // namespace mazewright
