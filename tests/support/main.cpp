#include <gtest/gtest.h>

#include <QApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include "gui/kit/theme.h"
#include "wording/language.h"

int main(int argc, char** argv) {
    // Settings, packs and backups of whoever runs the tests stay out of reach.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    if (!qEnvironmentVariableIsSet("SHEETWRIGHT_TEST_ON_DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sheetwright");
    QApplication::setApplicationName("sheetwright");
    sheetwright::installTranslations(qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", "en"));
    // The offscreen platform says so each time it ignores a hint.
    QLoggingCategory::setFilterRules("default.warning=false\ndefault.info=false");
    sheetwright::gui::Theme::prepare();
    sheetwright::gui::Theme::apply(false);
    return RUN_ALL_TESTS();
}
