#pragma once

#include <QCoreApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <map>

#include "gui/document/page.h"

namespace sheetwright::gui {

class DetailsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(DetailsPage)

public:
    explicit DetailsPage(Document& document);

protected:
    void refresh() override;

private:
    QWidget* makeField(const std::string& key, const QString& caption);
    void choosePortrait();
    void store(const std::string& key, const QString& text);

    QLineEdit* m_name;
    QPushButton* m_portrait;
    QPushButton* m_removePortrait;
    std::string m_shownPortrait;
    std::map<std::string, QLineEdit*> m_lines;
    std::map<std::string, QPlainTextEdit*> m_texts;
};

}  // namespace sheetwright::gui
