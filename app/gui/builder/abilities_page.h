#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

#include "gui/document/page.h"

namespace sheetwright::gui {

class AbilityTable;
class ArrayCard;

/// The ways to get scores, an order that suits the class, and the scores to arrange.
class AbilitiesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(AbilitiesPage)

public:
    explicit AbilitiesPage(Document& document);

protected:
    void refresh() override;

private:
    /// The first class, with its archetype even if that is only planned; before there is one, the class in mind.
    [[nodiscard]] ClassLine advisedClass() const;
    /// The one that the player clicked, while it allows the scores. Several may, and the sheet does not say which.
    [[nodiscard]] const Entry* takenArray() const;
    /// These scores in the suggested order; nothing without a class.
    [[nodiscard]] std::optional<ByAbility<int>> inSuggestedOrder(const std::array<int, 6>& scores) const;
    [[nodiscard]] std::optional<ByAbility<int>> suggestedScores() const;
    void offerArrays();
    void offerClasses();
    void showAdvice();
    void takeArray(const std::string& id);
    void showMethod(const Entry* array);
    void roll();
    void arrange();

    QBoxLayout* m_arrayRow;
    QList<ArrayCard*> m_arrays;
    std::string m_clickedArray;
    QComboBox* m_classInMind;
    QLabel* m_advice;
    QPushButton* m_arrange;
    AbilityTable* m_table;
    QLabel* m_training;
    QLabel* m_method;
    QPushButton* m_roll;
};

}  // namespace sheetwright::gui
