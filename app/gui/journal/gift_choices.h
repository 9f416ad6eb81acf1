#pragma once

#include <QCoreApplication>

#include "gui/document/document.h"
#include "gui/kit/card_view.h"
#include "gui/kit/chip.h"

namespace sheetwright::gui {

/// The choices that one gift brings, with the options of one of them.
class GiftChoices : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GiftChoices)

public:
    explicit GiftChoices(Document& document);

    /// With none, it is hidden.
    void present(const std::vector<ChoiceLine>& choices);
    /// Returns whether one of the choices has this path.
    bool open(const std::string& path);

private:
    [[nodiscard]] std::string path() const { return m_choices->chosen().value(0).toStdString(); }
    void listOptions();
    void toggle(const QString& key);

    Document* m_document;
    QStringList m_paths;
    ChipRow* m_choices;
    QLineEdit* m_search;
    CardView* m_options;
};

}  // namespace sheetwright::gui
