#pragma once

#include "core/disk/saving.h"

#include <QDir>
#include <QString>

#include <filesystem>
#include <string_view>
#include <vector>

// Between core's UTF-8 and Qt's strings.
namespace mazewright {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// With forward slashes on every system, like the paths from Qt that it is compared with.
inline QString pathToQt(const std::filesystem::path& path)
{
    return QDir::fromNativeSeparators(toQt(nameOf(path)));
}

inline std::filesystem::path toPath(const QString& path)
{
    return pathNamed(path.toStdString());
}

/// For a menu, a button or a tab, which would take "&" to mark a key.
inline QString withoutMnemonic(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

/// A message of core's, which starts small and has no full stop, as a sentence.
QString asSentence(std::string_view message);

/// "a, b and c"
QString asList(const std::vector<std::string>& items);

} // namespace mazewright
