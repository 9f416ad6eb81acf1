#pragma once

#include "gui/document/document.h"
#include "gui/kit/card_view.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/rule_text.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

/// The options of a choice that an item or a companion brings.
class ChoicePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChoicePanel)

public:
    explicit ChoicePanel(Document& document);

    static QString titleOf(const Decision& decision);
    void present(const std::string& path);

private:
    [[nodiscard]] const OptionRow* optionOf(const QString& key) const;
    void describe();
    void toggle(const QString& key);

    Document* m_document;
    std::string m_path;
    bool m_isPlanned = false;
    std::vector<OptionRow> m_options;
    ElidedLabel* m_title;
    QLineEdit* m_search;
    CardView* m_cards;
    RuleText* m_detail;
};

}  // namespace sheetwright::gui
