#include "tests/support/suite.h"
#include "ui/system/system.h"
#include "ui/window/application.h"

#include <QFont>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace {

/// Settings and autosaves go to places of this run's own, which programs that it starts share.
void moveHome(const QString& home)
{
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
    // Windows and macOS cannot be told another folder for a program's data, but it goes by these names.
    QCoreApplication::setOrganizationName("mazewright-tests");
    QCoreApplication::setApplicationName(QFileInfo(home).fileName());
}

void goOffscreen()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // On Windows that platform does not ask the system for its fonts.
    if (mazewright::thisSystem == mazewright::System::Windows) {
        if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
            qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
        QFont::insertSubstitutions("Sans Serif", {"Segoe UI", "Tahoma"});
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    const bool isFirst = qEnvironmentVariableIsEmpty("MAZEWRIGHT_TEST_HOME");
    if (isFirst)
        qputenv("MAZEWRIGHT_TEST_HOME", home.path().toLocal8Bit());
    moveHome(qEnvironmentVariable("MAZEWRIGHT_TEST_HOME"));
    goOffscreen();
    QLocale::setDefault(QLocale::c());

    const mazewright::Application application(argc, argv);
    const int failures = mazewright::test::runSuites(QCoreApplication::arguments());
    if (isFirst)
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    return failures;
}
