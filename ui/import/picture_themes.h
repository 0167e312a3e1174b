#pragma once

#include "core/collection/collection.h"
#include "ui/output/illustration.h"

#include <QCoreApplication>

namespace mazewright {

/// A built-in pair of pictures, with the caption that goes with them.
struct PictureTheme {
    std::string_view id; ///< Also the name of its picture for the start.
    std::string_view goal;
    const char* title; ///< These two are marked with QT_TRANSLATE_NOOP in the context "PictureTheme".
    const char* caption;

    Q_DECLARE_TR_FUNCTIONS(PictureTheme)
};

std::span<const PictureTheme> pictureThemes();
/// Their ids, with commas.
std::string namesOfThemes();

inline constexpr std::string_view mixedThemes = "mixed";

/// Throws Error unless it is empty, a theme or "mixed".
void checkThemeName(std::string_view name);
/// The theme that a book's choice gives its member `number`.
std::string themeOfMember(const std::string& chosen, std::size_t number);

/// Reads the pictures of pages, each once.
class Decorator {
public:
    /// `usualStars` are for a page that chooses none. Throws an Error that names a picture that cannot be
    /// read.
    Decoration decorationOf(const PageArt& art, int usualStars = 0);

private:
    std::shared_ptr<const Illustration> builtIn(std::string_view name);
    std::shared_ptr<const Illustration> own(const std::filesystem::path& file);

    std::map<std::filesystem::path, std::shared_ptr<const Illustration>> read_;
};

} // namespace mazewright
