#pragma once

#include "gui/kit/chip.h"
#include "gui/kit/page_stack.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// A title, and chips that lead to the parts of a mode.
class PartPages : public QWidget {
public:
    explicit PartPages(const QString& title)
        : m_chips(new ChipRow("parts", title, ChipRow::Choosing::One)),
          m_stack(new PageStack),
          m_head(sideBySide({plainLabel(title, "title")})) {
        m_head->setSpacing(6);
        m_head->addSpacing(6);
        m_head->addWidget(m_chips, 1, Qt::AlignVCenter);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(gap - 2);
        column->addLayout(m_head);
        column->addWidget(m_stack, 1);
        connect(m_chips, &ChipRow::clicked, this, [this](const QString& key) {
            m_stack->setCurrentIndex(
                static_cast<int>(std::ranges::find(m_items, key, &ChipRow::Item::key) - m_items.begin()));
        });
    }

    void addPart(const QString& key, const QString& name, QWidget* page) {
        m_items.append({key, {name}});
        m_chips->setItems(m_items);
        m_stack->addWidget(page);
    }
    /// For buttons at the right.
    [[nodiscard]] QHBoxLayout& head() const { return *m_head; }

private:
    QList<ChipRow::Item> m_items;
    ChipRow* m_chips;
    QStackedWidget* m_stack;
    QHBoxLayout* m_head;
};

}  // namespace sheetwright::gui
