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

/// The arrays to take, an order that suits the class, and the scores to arrange.
class AbilitiesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(AbilitiesPage)

public:
    explicit AbilitiesPage(Document& document);

protected:
    void refresh() override;

private:
    /// The first class, with its archetype even if that is only planned; before there is one, the class in mind.
    [[nodiscard]] ClassLine advisedClass() const;
    /// Nothing without a class.
    [[nodiscard]] std::optional<ByAbility<int>> suggestedScores(const Entry* array) const;
    void offerArrays();
    void offerClasses();
    void showAdvice();
    void takeArray(const std::string& id);
    void arrange();

    QBoxLayout* m_arrayRow;
    QList<ArrayCard*> m_arrays;
    QComboBox* m_classInMind;
    QLabel* m_advice;
    QPushButton* m_arrange;
    AbilityTable* m_table;
    QLabel* m_training;
};

}  // namespace sheetwright::gui
