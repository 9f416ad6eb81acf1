#include "gui/homebrew/numbers_page.h"

#include <QRegularExpressionValidator>

#include "gui/kit/widgets.h"
#include "wording/form_words.h"
#include "wording/wording.h"

namespace sheetwright::gui {

using homebrew::Multiclassing;
using homebrew::PackDraft;

NumbersPage::NumbersPage(PackDocument& document) : m_document(&document), m_grid(new QGridLayout) {
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    const auto addHeading = [this](const QString& text) {
        QLabel* heading = plainLabel(text, "heading");
        heading->setContentsMargins(0, 8, 0, 2);
        m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 2);
    };
    const std::vector<homebrew::RuleNumber> numbers = ruleNumbersOf(document.draft());
    const auto addAllOf = [&](Kind kind) {
        for (const homebrew::RuleNumber& number : numbers) {
            if (number.subject.kind == kind) addNumber(number);
        }
    };
    addHeading(tr("Arrays of ability scores"));
    addAllOf(Kind::Array);
    addHeading(tr("Multiclassing"));
    addMulticlassing(Multiclassing::Entering);
    addMulticlassing(Multiclassing::Leaving);
    addHeading(tr("Other numbers"));
    addAllOf(Kind::Stat);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(plainLabel(
        tr("The book's numbers are grey. Type your own, or a formula such as “10 + Wisdom modifier”."), "muted"));
    column->addWidget(scrolling(m_grid), 1);
    m_grid->setContentsMargins(0, 0, 4, 0);
    connect(&m_document->trials(), &TrialRunner::finished, this, &NumbersPage::showMistakes);
    showMistakes();
}

NumbersPage::Row NumbersPage::addRow(const QString& name, const QString& caption, const QString& shipped,
                                     const QString& ours) {
    const Row row{.field = named(new QLineEdit(ours == shipped ? QString() : ours), name, caption),
                  .mistake = named(plainLabel({}, "bad"), name + "#mistake", {})};
    row.field->setPlaceholderText(shipped);
    row.field->setToolTip("<p>" + shipped.toHtmlEscaped() + "</p>");
    m_typing.watch(*row.field);
    QLabel* label = plainLabel(caption);
    label->setWordWrap(true);
    row.mistake->setWordWrap(true);
    row.mistake->hide();
    const int line = m_grid->rowCount();
    m_grid->addWidget(label, line, 0);
    m_grid->addWidget(row.field, line, 1);
    m_grid->addWidget(row.mistake, line + 1, 1);
    return row;
}

void NumbersPage::addNumber(const homebrew::RuleNumber& number) {
    const auto inWords = [words = FormWords(m_document->rules(), number.subject),
                          &number](const homebrew::Texts& texts) {
        QStringList list;
        for (const std::string& text : texts) list << words.value(number.part, text);
        return list.join(", ");
    };
    const std::string& reference = number.subject.reference;
    const Row row = addRow(qs(reference), qs(number.subject.name), inWords(number.shipped), inWords(number.part.texts));
    m_mistakes[reference] = row.mistake;
    connect(row.field, &QLineEdit::textEdited, this, [this, number](const QString& typed) {
        static const QRegularExpression between(R"([\s,;]+)");
        const FormWords words(m_document->rules(), number.subject);
        homebrew::Texts texts;
        for (const QString& piece : number.subject.kind == Kind::Array ? typed.split(between) : QStringList{typed}) {
            if (!piece.trimmed().isEmpty()) texts.push_back(words.formulaFromWords(number.part, piece));
        }
        m_document->edit(number.subject.reference,
                         homebrew::SetTexts{number.part.pointer, texts.empty() ? number.shipped : texts},
                         qs(number.subject.reference));
    });
}

void NumbersPage::addMulticlassing(Multiclassing step) {
    const bool isEntering = step == Multiclassing::Entering;
    const QString caption = isEntering ? tr("Score needed to enter a class") : tr("Score needed to leave a class");
    const PackDraft& draft = m_document->draft();
    const Row row = addRow(isEntering ? "to-enter" : "to-leave", caption,
                           qs(multiclassScoreOf({draft.workshop(), {}}, step)), qs(multiclassScoreOf(draft, step)));
    row.field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{0,2})"), row.field));
    connect(row.field, &QLineEdit::textEdited, this, [this, step, caption](const QString& typed) {
        m_document->change(
            caption,
            [&](PackDraft& next) {
                setMulticlassScore(next, step, typed.toStdString());
                return std::string();
            },
            caption);
    });
}

void NumbersPage::showMistakes() {
    for (const auto& [reference, label] : m_mistakes) {
        const auto mistake = std::ranges::find(m_document->mistakes(), reference, &homebrew::Mistake::reference);
        label->setVisible(mistake != m_document->mistakes().end());
        if (mistake != m_document->mistakes().end())
            label->setText(capitalised(Wording::error(FormatError({}, mistake->cause))));
    }
}

}  // namespace sheetwright::gui
