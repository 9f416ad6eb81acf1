#pragma once

#include <QCoreApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <map>

#include "gui/page.h"

namespace sheetwright::gui {

class DetailsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(DetailsPage)

public:
    explicit DetailsPage(Document& document);

protected:
    void refresh() override;

private:
    QWidget* makeField(const std::string& key, const QString& caption);
    void store(const std::string& key, const QString& text);

    QLineEdit* m_name;
    std::map<std::string, QLineEdit*> m_lines;
    std::map<std::string, QPlainTextEdit*> m_texts;
};

}  // namespace sheetwright::gui
