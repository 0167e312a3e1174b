#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    // The same cases on every run. Set RC_PARAMS to try others.
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=100");
    const QCoreApplication application(argc, argv);
    return mazewright::test::runSuites(QCoreApplication::arguments());
}
