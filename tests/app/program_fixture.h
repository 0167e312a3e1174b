#pragma once

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <optional>

namespace mazewright::test {

/// A fresh folder with a.maze in it for each test, in which programs are run without a display.
class ProgramFixture : public QObject {
    Q_OBJECT

private slots:
    void init();

protected:
    struct Result {
        int status = -1;
        QByteArray out;
        QByteArray err;

        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    [[nodiscard]] QString path(const QString& name) const { return folder_.value().filePath(name); }
    static QString programPath();
    static QString quoted(const QString& argument) { return '"' + argument + '"'; }

    /// Our programs are on its path.
    [[nodiscard]] Result run(const QString& program, const QStringList& arguments,
                             const QByteArray& input = {}) const;
    /// Runs mazewright-cli without a shell. It can be piped into itself, with " | mazewright-cli ".
    [[nodiscard]] Result cli(const QString& arguments) const;

private:
    std::optional<QTemporaryDir> folder_;
};

} // namespace mazewright::test
