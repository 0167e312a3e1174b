#include "ui/window/application.h"

#include "ui/document/jobs.h"
#include "ui/system/end_requests.h"

#include <QFileOpenEvent>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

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

void Application::listenForEnd()
{
    listenForEndRequests([self = QPointer(this)](const EndProgram& end) {
        const auto windDown = [self, end] {
            emit self->mayEnd();
            emit self->ending();
            end();
        };
        if (self.isNull())
            end();
        else
            QMetaObject::invokeMethod(self.data(), windDown, Qt::QueuedConnection);
    });
}

} // namespace mazewright
