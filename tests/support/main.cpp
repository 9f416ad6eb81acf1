#include <gtest/gtest.h>

#include <QApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include "files/data_folder.h"
#include "gui/kit/theme.h"
#include "support/private_home.h"
#include "wording/language.h"

int main(int argc, char** argv) {
    const QTemporaryDir home;
    if (!sheetwright::test::moveHomeTo(home)) return EXIT_FAILURE;
    if (!qEnvironmentVariableIsSet("SHEETWRIGHT_TEST_ON_DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    sheetwright::placeSettings();
    sheetwright::installTranslations(qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", "en"));
    // The offscreen platform says so each time it ignores a hint.
    QLoggingCategory::setFilterRules("default.warning=false\ndefault.info=false");
    sheetwright::gui::Theme::prepare();
    sheetwright::gui::Theme::apply(false);
    return RUN_ALL_TESTS();
}
