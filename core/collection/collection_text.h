#pragma once

#include "core/collection/collection.h"

// A collection as the text of a .mazes file. docs/collections.md describes it.
namespace mazewright {

/// `folder` is where the file lies, as an absolute path. No other file is read, so it has no legend yet.
/// Throws ReadError.
Collection collectionIn(std::string bytes, const std::filesystem::path& folder);
std::string collectionText(const Collection& collection, const std::filesystem::path& folder);

/// Whether the text could name that file on every system.
bool canBeListed(const std::filesystem::path& relative);

} // namespace mazewright
