#pragma once

#include "core/collection/collection.h"

// A collection as the text of a .mazes file. docs/collections.md describes it.
namespace mazewright {

/// `folder` is where the file lies, as an absolute path. No other file is read, so it has no legend yet.
/// Throws ReadError.
Collection collectionIn(std::string bytes, const std::filesystem::path& folder);
std::string collectionText(const Collection& collection, const std::filesystem::path& folder);

/// Whether a line of the text can hold that name: UTF-8, with no control character or backslash.
bool canBeListed(const std::filesystem::path& relative);

} // namespace mazewright
