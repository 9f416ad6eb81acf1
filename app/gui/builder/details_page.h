#pragma once

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <map>

#include "gui/document/page.h"
#include "gui/kit/typing_steps.h"

namespace sheetwright::gui {

class DetailsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(DetailsPage)

public:
    explicit DetailsPage(Document& document);

protected:
    void refresh() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeField(const std::string& key, const QString& caption);
    void choosePortrait();
    void takePortrait(const QString& path);
    [[nodiscard]] QString detail(const std::string& key) const;
    void store(const std::string& key, const QString& text);

    QLineEdit* m_name;
    QPushButton* m_portrait;
    QPushButton* m_removePortrait;
    QLabel* m_portraitNotice;
    TypingSteps m_typing;
    std::string m_shownPortrait;
    std::map<std::string, QLineEdit*> m_lines;
    std::map<std::string, QPlainTextEdit*> m_texts;
};

}  // namespace sheetwright::gui
