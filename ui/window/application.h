#pragma once

#include <QApplication>

namespace mazewright {

/// Tells the window what the system asks of it, and when the program is in danger, so that no work is lost.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

    /// The last guard against an exception, which would otherwise end the program.
    bool notify(QObject* receiver, QEvent* event) override;

signals:
    /// The user is logging out, or the system has asked the program to end.
    void mayEnd();
    /// It ends as soon as this returns.
    void ending();
    void failed(const QString& reason);
    /// macOS hands over files that are opened in the Finder in this way, and not as arguments.
    void fileHandedOver(const QString& path);

protected:
    bool event(QEvent* event) override;

private:
    void listenForEnd();
};

} // namespace mazewright
