#pragma once

#include <QTest>

#include <functional>
#include <memory>

template <>
inline char* QTest::toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

// Several test classes share a program, to keep the build short.
namespace mazewright::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool addSuite(const char* name, SuiteFactory make) noexcept;

template <class Suite>
bool addSuite(const char* name) noexcept
{
    return addSuite(name, [] { return std::make_unique<Suite>(); });
}

/// Runs the suite that the first argument names, with the rest as Qt Test's own; or without one, all.
int runSuites(QStringList arguments);

QString fixturePath(const QString& name);
std::string contentOf(const QString& path);
void writeFile(const QString& path, const std::string& content);
/// Writes a script that passes its arguments to `program`, with today's PATH, and with `modules` as Python's.
/// Returns its name, which on Windows ends in ".bat".
QString writeLauncher(const QString& path, const QString& program, const QString& modules = {});

} // namespace mazewright::test
