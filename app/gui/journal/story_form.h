#pragma once

#include <QCoreApplication>
#include <map>

#include "gui/document/page.h"
#include "gui/journal/field_text.h"
#include "gui/journal/portrait_button.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/typing_steps.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The name, the portrait and the details in words, with questions that help to write them.
class StoryForm : public Page {
    Q_DECLARE_TR_FUNCTIONS(StoryForm)

public:
    explicit StoryForm(Document& document);

    /// "/details/bonds"; any other path leads to the name.
    void reveal(const std::string& path) override;

protected:
    void refresh() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Passage {
        QLabel* question;
        QPlainTextEdit* box;
    };

    QFrame* makeHead();
    QFrame* makePassages();
    QLineEdit* makeLine(const std::string& key);
    void choosePortrait();
    void takePortrait(const QString& path);
    void showPortrait();
    [[nodiscard]] QString detail(const std::string& key) const;
    void store(const std::string& key, const QString& text);

    QLineEdit* m_name;
    PortraitButton* m_portrait;
    QPushButton* m_removePortrait;
    QLabel* m_portraitNotice;
    ElidedLabel* m_identity;
    QScrollArea* m_area = nullptr;
    TypingSteps m_typing;
    std::string m_shownPortrait;
    std::map<std::string, QLineEdit*> m_lines;
    std::map<std::string, Passage> m_passages;
};

}  // namespace sheetwright::gui
