#pragma once

#include <QComboBox>
#include <functional>

#include "gui/kit/card.h"
#include "sheetwright/building/spell_list.h"

namespace sheetwright::gui {

class Chip;

/// Narrows a list of spells by the tags of their cards.
class SpellFilterBar : public QWidget {
    Q_OBJECT

public:
    SpellFilterBar();

    static QStringList tagsOf(const SpellFacts& spell);
    static QStringList tagsOf(const ListedSpell& spell);
    [[nodiscard]] std::function<bool(const Card&)> test() const;
    /// "Prepared only" has no use in a list of what the character lacks.
    void offerPreparedOnly(bool offered);
    void reset();

Q_SIGNALS:
    void changed();

private:
    void addBox(const char* name, const QString& caption, const QList<std::pair<QString, QString>>& namesAndTags);
    Chip* addChip(const QString& tag, const QString& text);

    QList<QComboBox*> m_boxes;
    QList<std::pair<Chip*, QString>> m_chipsAndTags;
    Chip* m_preparedOnly = nullptr;
};

}  // namespace sheetwright::gui
