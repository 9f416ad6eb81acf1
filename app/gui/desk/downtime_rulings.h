#pragma once

#include "gui/desk/desk_model.h"
#include "gui/kit/line_list.h"

namespace sheetwright::gui {

/// What the DM can rule on one character's downtime: wares, materials, access and a roof.
class DowntimeRulings : public LineList {
    Q_OBJECT

public:
    explicit DowntimeRulings(DeskModel& desk);

    void present(const QString& key);

private:
    QList<Line> wares(const Version& member);
    QList<Line> materials(const Evaluation& member);
    QList<Line> access(const Evaluation& member);
    QList<Line> homes();

    void ruleOn(WareRuling::Verb verb, const Deal& deal);
    void reprice(Deal deal, const QString& name);
    void addWare();
    void requireMaterial(const Entry* magic);
    /// Nothing if cancelled, or if it is no magic item.
    std::optional<Deal> pickMagic(const QString& title, const QString& question);
    RowAction answering(const QString& text, const std::function<void(Answers&)>& change);

    DeskModel* m_desk;
    QString m_key;
};

}  // namespace sheetwright::gui
