#pragma once

#include <QFrame>
#include <QLabel>

#include "gui/document/document.h"
#include "sheetwright/building/spell_list.h"

namespace sheetwright::gui {

class Pips;
class Tile;

/// Each casting class with its numbers, and the slots that are left.
class CastingHeader : public QFrame {
    Q_OBJECT

public:
    explicit CastingHeader(Document& document);

    void present(const std::vector<SpellList>& lists);

private:
    struct Caster {
        QWidget* box;
        QLabel* name;
        QLabel* count;
        Tile* saveDc;
        Tile* attack;
    };

    struct Slot {
        QWidget* box;
        QLabel* caption;
        Pips* pips;
    };

    void addCaster();
    void addSlot(int level);
    static void presentCaster(const Caster& caster, const CasterLine& line, const std::vector<SpellList>& lists);
    /// Returns whether there are any.
    bool presentSlots();

    Document* m_document;
    QLayout* m_flow;
    QList<Caster> m_casters;
    QList<Slot> m_slots;  ///< The pact's, then one for each level.
};

}  // namespace sheetwright::gui
