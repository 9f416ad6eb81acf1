#include "gui/window/log.h"

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include <QFileInfo>

#include "files/data_folder.h"
#include "wording/printable.h"

namespace sheetwright::gui {

QString logPath() { return dataPath("logs/sheetwright.log"); }

void startLog() {
    constexpr std::size_t mostBytes = 1 << 20;
    spdlog::file_event_handlers handlers;
    handlers.after_open = [](const spdlog::filename_t& /*name*/, std::FILE* /*file*/) { makePrivate(logPath()); };
    try {
        spdlog::set_default_logger(spdlog::rotating_logger_mt(
            "sheetwright", QFileInfo(logPath()).filesystemFilePath().native(), mostBytes, 2, false, handlers));
    } catch (const spdlog::spdlog_ex& error) {
        qWarning("no log: %s", error.what());
        return;
    }
    spdlog::flush_on(spdlog::level::info);
    spdlog::info("Sheetwright {} on Qt {}", SHEETWRIGHT_VERSION, qVersion());
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const QString line = printableLine(message);
            spdlog::log(type == QtInfoMsg || type == QtDebugMsg ? spdlog::level::info : spdlog::level::warn, "{}",
                        line.toStdString());
            if (type != QtInfoMsg) usual(type, context, line);
        });
}

}  // namespace sheetwright::gui
