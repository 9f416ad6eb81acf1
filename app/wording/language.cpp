#include "wording/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sheetwright {

QString installTranslations(const QString& language) {
    static QTranslator own;
    static QTranslator toolkit;
    // English has a catalogue too, for its plurals.
    if (!own.load(language.isEmpty() ? QLocale() : QLocale(language), "sheetwright", "_", ":/i18n") &&
        !own.load(":/i18n/sheetwright_en.qm"))
        return "en";
    QCoreApplication::installTranslator(&own);
    QString used = own.language().section('_', 0, 0);
    if (used != "en" && toolkit.load("qtbase_" + used, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&toolkit);
    return used;
}

}  // namespace sheetwright
