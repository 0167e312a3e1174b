#include "app/cli/wildcards.h"

#include "ui/system/qt_text.h"

#include <QDir>

namespace mazewright::cli {
namespace {

using namespace Qt::StringLiterals;

bool hasWildcard(const QString& name)
{
    return name.contains(u'*') || name.contains(u'?');
}

/// `pattern` has "/" between its parts.
QStringList filesMatching(const QString& pattern, Matching matching)
{
    const QStringList parts = pattern.split(u'/');
    QStringList paths{QString()};
    for (const QString& part : parts) {
        const QString separator = &part == &parts.last() ? QString() : u"/"_s;
        // To Qt, but not to Windows, "[" begins a set of letters.
        const QStringList filter{QString(part).replace(u'[', u"[[]"_s)};
        QStringList longer;
        for (const QString& folder : std::as_const(paths)) {
            const QStringList names =
                hasWildcard(part) ? QDir(folder).entryList(filter, QDir::AllEntries | QDir::NoDotAndDotDot)
                                  : QStringList{part};
            for (const QString& name : names)
                longer.append(folder + name + separator);
        }
        paths = longer;
    }
    paths.removeIf([matching](const QString& path) {
        return matching == Matching::Files ? !QFileInfo(path).isFile() : !QFileInfo::exists(path);
    });
    return paths;
}

} // namespace

std::vector<std::string> withWildcardsExpanded(const std::vector<std::string>& names, Matching matching)
{
    std::vector<std::string> files;
    for (const std::string& name : names) {
        const QString pattern = QDir::fromNativeSeparators(toQt(name));
        const QStringList matches = hasWildcard(pattern) && !QFileInfo::exists(pattern)
                                        ? filesMatching(pattern, matching)
                                        : QStringList();
        for (const QString& match : matches)
            files.push_back(QDir::toNativeSeparators(match).toStdString());
        if (matches.isEmpty())
            files.push_back(name);
    }
    return files;
}

} // namespace mazewright::cli
