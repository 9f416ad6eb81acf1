#include "gui/widgets.h"

#include <QScrollBar>

#include "gui/theme.h"

namespace sheetwright::gui {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setWordWrap(std::string_view(role) == "muted");
    return label;
}

QPushButton* button(const QString& text, const char* name, bool primary) {
    auto* result = new QPushButton(text);
    result->setObjectName(name);
    result->setProperty("primary", primary);
    return result;
}

QLineEdit* searchField(const char* name, const QString& prompt) {
    auto* field = named(new QLineEdit, name, prompt);
    field->setPlaceholderText(prompt);
    field->setClearButtonEnabled(true);
    return field;
}

QString folded(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return !letter.isLetterOrNumber();
    });
}

RichText::RichText() {
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
}

void RichText::present(const QString& html, bool keepPosition) {
    const QString style = Theme::current().documentStyle();
    if (html == m_shown && style == document()->defaultStyleSheet()) return;
    m_shown = html;
    const int position = keepPosition ? verticalScrollBar()->value() : 0;
    document()->setDefaultStyleSheet(style);
    setHtml(html);
    verticalScrollBar()->setValue(position);
}

}  // namespace sheetwright::gui
