#include "support/programs.h"

#include <QCoreApplication>
#include <QProcess>

namespace sheetwright::test {

Outcome runProgram(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(variable);
    if (!environment.contains("SHEETWRIGHT_LANGUAGE")) environment.insert("SHEETWRIGHT_LANGUAGE", "en");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {.status = exited ? process.exitCode() : -1,
            .out = process.readAllStandardOutput().toStdString(),
            .error = process.readAllStandardError().toStdString()};
}

Outcome cli(const QStringList& arguments) {
    return runProgram(QCoreApplication::applicationDirPath() + "/sheetwright-cli", arguments);
}

std::string textOfPdf(const QString& path) {
    return QString::fromStdString(runProgram("pdftotext", {"-raw", "-enc", "UTF-8", path, "-"}).out)
        .simplified()
        .toStdString();
}

}  // namespace sheetwright::test
