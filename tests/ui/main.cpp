#include "tests/support/suite.h"
#include "ui/window/application.h"

#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Settings and autosaves go to a folder of the test's own, which programs that it starts share.
    const QTemporaryDir home;
    if (qEnvironmentVariableIsEmpty("MAZEWRIGHT_TEST_HOME"))
        qputenv("MAZEWRIGHT_TEST_HOME", home.path().toLocal8Bit());
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, qgetenv("MAZEWRIGHT_TEST_HOME"));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QLocale::setDefault(QLocale::c());

    QCoreApplication::setOrganizationName("mazewright-tests");
    const mazewright::Application application(argc, argv);
    return mazewright::test::runSuites(QCoreApplication::arguments());
}
