#include "tests/support/test_registry.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace raywright {
namespace {

std::map<QString, TestFactory>& registeredTests()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) noexcept
{
    return registeredTests().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

} // namespace raywright

/// Usage: PROGRAM TEST [QtTest's options]
int main(int argc, char** argv)
{
    // No test needs a display, or may touch the settings of whoever runs it.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("raywright");
    const QStringList arguments = QApplication::arguments().mid(1);
    const auto& tests = raywright::registeredTests();
    const auto test = tests.find(arguments.value(0));
    if (test == tests.end()) {
        for (const auto& entry : tests)
            qInfo("Name a test to run: %s", qPrintable(entry.first));
        return 2;
    }
    return QTest::qExec(test->second().get(), arguments);
}
