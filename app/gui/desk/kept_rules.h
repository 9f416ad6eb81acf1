#pragma once

#include <QSettings>

#include "sheetwright/campaign/screen.h"
#include "wording/wording.h"

namespace sheetwright::gui {

/// Entries that the user keeps at hand, by their references. The settings remember them.
class KeptRules {
public:
    static KeptRules pinned() { return {"pinned-rules", {}}; }
    static KeptRules onScreen(const Rulebook& rulebook) { return {"screen-panels", usualPanels(rulebook)}; }

    [[nodiscard]] QStringList keys() const { return QSettings().value(m_setting, m_usual).toStringList(); }
    [[nodiscard]] const QStringList& usual() const { return m_usual; }
    void keep(const QString& key, bool isKept) const {
        QStringList kept = keys();
        kept.removeAll(key);
        if (isKept) kept << key;
        QSettings().setValue(m_setting, kept);
    }
    void reset() const { QSettings().remove(m_setting); }

private:
    KeptRules(QString setting, const std::vector<std::string>& usual) : m_setting(std::move(setting)) {
        for (const std::string& key : usual) m_usual << qs(key);
    }

    QString m_setting;
    QStringList m_usual;
};

}  // namespace sheetwright::gui
