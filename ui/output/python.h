#pragma once

#include <QStringList>

// The user's own Python, which runs their game or their exercise in a process of its own.

namespace mazewright {

/// The one that the user has chosen, or else that of a virtual environment in `folder`, or else the first on
/// the path. Empty if there is none.
QString findPython(const QString& folder);
void setPython(const QString& program);

/// The arguments that make Python run one of the scripts in resources/scripts. It leaves no caches behind.
QStringList argumentsToRun(const QString& script);

} // namespace mazewright
