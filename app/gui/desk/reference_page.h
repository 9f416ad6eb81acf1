#pragma once

#include "gui/kit/rich_text.h"
#include "gui/kit/row_list.h"
#include "gui/kit/widgets.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// One search over everything in the packs.
class ReferencePage : public QWidget {
    Q_OBJECT

public:
    ReferencePage();

    /// Shows the rules of this character's packs, with its values.
    void present(Evaluation reader);

private:
    struct Indexed {
        const Entry* entry = nullptr;
        QString name;
        QString text;
    };

    void search();
    void showEntry(const Entry& entry);
    [[nodiscard]] QString links(const Entry& entry) const;
    [[nodiscard]] bool inScope(const Entry& entry) const;

    std::optional<Evaluation> m_reader;
    std::vector<Indexed> m_index;
    std::vector<const Entry*> m_found;
    QLineEdit* m_search;
    QComboBox* m_scope;
    RowList* m_list;
    RichText* m_text;
};

}  // namespace sheetwright::gui
