#pragma once

#include <QCoreApplication>

namespace mazewright {

/// The end of what a game has printed on one channel, however much that is.
class GameOutput {
    Q_DECLARE_TR_FUNCTIONS(GameOutput)

public:
    void append(const QByteArray& bytes);

    /// Without the codes that colour a terminal.
    [[nodiscard]] QString text() const;
    /// The line that most likely says what went wrong, cut to fit a hint. Empty if nothing was printed.
    [[nodiscard]] QString reason() const;
    /// As much as fits a message box, with a first line that says so if there was more.
    [[nodiscard]] QString lastLines() const;

private:
    QByteArray end_;
    qint64 total_ = 0;
};

/// Such as " in game.py, line 3", from the last frame of a traceback of Python's. Empty if there is none.
QString placeInTraceback(const QString& output);

} // namespace mazewright
