#pragma once

#include "gui/desk/desk_model.h"
#include "gui/kit/line_list.h"

namespace sheetwright::gui {

/// What is wrong with one member or has changed, with the DM's answers to each.
class FindingsList : public LineList {
    Q_OBJECT

public:
    explicit FindingsList(DeskModel& desk);

    void present(const Member& member);
    /// Asks first if something is wrong or unexplained.
    void approve(const Member& member);

private:
    [[nodiscard]] QList<Line> aboutTheFile(const Member& member) const;
    QList<Line> aboutTheRules(const Member& member, const Evaluation& character);
    Line lineOf(const Member& member, const Finding& finding, const Evaluation& character);
    void waive(const QString& member, const std::string& key, const QString& problem);
    void setAccepted(const QString& member, const std::string& key, bool isAccepted);
    void reject(const QString& member, Rejection rejection);

    DeskModel* m_desk;
};

}  // namespace sheetwright::gui
