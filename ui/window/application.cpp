#include "ui/window/application.h"

#include "ui/document/jobs.h"

#include <QFileOpenEvent>
#include <QLibraryInfo>
#include <QSocketNotifier>
#include <QTranslator>

#ifdef Q_OS_UNIX
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#endif

namespace mazewright {

Application::Application(int& argc, char** argv) : QApplication(argc, argv)
{
    // Ours is English, and gives the plurals. Qt's own dialogs follow the user's language.
    auto* own = new QTranslator(this);
    if (own->load(QStringLiteral(":/mazewright_en.qm")))
        installTranslator(own);
    auto* qt = new QTranslator(this);
    if (qt->load(QLocale(), QStringLiteral("qtbase"), QStringLiteral("_"),
                 QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        installTranslator(qt);
    listenForEnd();
#ifndef QT_NO_SESSIONMANAGER
    connect(this, &QGuiApplication::commitDataRequest, this, &Application::mayEnd);
#endif
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        emit failed(describe(error));
        return true;
    }
}

bool Application::event(QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return QApplication::event(event);
    emit fileHandedOver(static_cast<const QFileOpenEvent*>(event)->file());
    return true;
}

// A signal handler may do next to nothing, so it only passes the signal's number to the event loop.
void Application::listenForEnd()
{
#ifdef Q_OS_UNIX
    static std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return;
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        const auto before = std::signal(number, [](int received) {
            // If the window is stuck, asking twice still ends it.
            static_cast<void>(std::signal(received, SIG_DFL));
            [[maybe_unused]] const auto sent = write(ends[0], &received, sizeof received);
        });
        if (before == SIG_IGN) // As nohup leaves it.
            static_cast<void>(std::signal(number, SIG_IGN));
    }
    connect(new QSocketNotifier(ends[1], QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            [this] {
                int number = 0;
                if (read(ends[1], &number, sizeof number) != sizeof number)
                    return;
                emit mayEnd();
                emit ending();
                static_cast<void>(std::raise(number));
            });
#endif
}

} // namespace mazewright
