#include "gui/homebrew/entry_form.h"

#include <QApplication>
#include <QPointer>

#include "gui/homebrew/sentence_button.h"
#include "gui/kit/widgets.h"
#include "sheetwright/homebrew/menus.h"
#include "wording/sentences.h"
#include "wording/wording.h"

namespace sheetwright::gui {

using homebrew::Part;
using vocabulary::Need;

namespace {

constexpr int captionWidth = 132;

QVBoxLayout* tightColumn() {
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(5);
    return column;
}

/// The one block that a spell, a weapon or an effect consists of needs no card of its own.
bool standsInline(const Part& part) {
    if (part.sort != Part::Sort::Block || !part.isSet || !part.isOf(vocabulary::Type::Object) ||
        part.key != part.field->key)
        return false;
    return part.field->need == Need::Required || (part.field->patchedByKey && part.shelf == Part::Shelf::Usual);
}

bool isListItem(const Part& part) { return part.field != nullptr && part.key != part.field->key; }

/// The card that such a block is in has been opened to change just that.
bool beginsOpen(const Part& block) {
    if (block.shape == nullptr || block.field == nullptr) return false;
    const bool isFilter = vocabulary::findField(*block.shape, "not_ids") != nullptr;
    return isFilter || block.field->key == "damage" || block.field->key == "terms";
}

}  // namespace

EntryForm::EntryForm(PackDocument& document, const homebrew::Subject& subject, Hooks hooks)
    : m_document(&document), m_hooks(std::move(hooks)), m_values(document, subject) {
    setLayout(tightColumn());
    connect(m_document, &PackDocument::changed, this, &EntryForm::follow);
    connect(&m_document->trials(), &TrialRunner::finished, this, [this] {
        m_values.followRules();
        follow();
        showMistakes();
    });
    connect(&m_values, &ValueFields::tableWanted, this,
            [this](const std::string& pointer) { reshape(homebrew::AddPart{pointer}); });
}

void EntryForm::unfoldAll() {
    m_isAllUnfolded = true;
    m_showsTheRest = true;
    m_toggled.clear();
    rebuild();
}

void EntryForm::rebuild() {
    const QWidget* focused = QApplication::focusWidget();
    const QString focus = focused != nullptr && isAncestorOf(focused) ? focused->objectName() : QString();
    m_form = m_document->draft().form(m_values.words().subject().reference);
    m_fields.clear();
    m_sentences.clear();
    m_slots.clear();
    QWidget* old = std::exchange(m_content, new QWidget);
    QVBoxLayout* column = tightColumn();
    m_content->setLayout(column);
    addEntry(*column);
    column->addStretch();
    showMistakes();
    layout()->addWidget(m_content);
    m_content->show();
    if (auto* again = focus.isEmpty() ? nullptr : m_content->findChild<QWidget*>(focus)) {
        again->setFocus();
    } else if (!focus.isEmpty()) {
        // Else it would go on to the next field, and the form would scroll there.
        setFocus();
    }
    if (old == nullptr) return;
    // One of its own controls may be asking for this.
    old->hide();
    old->deleteLater();
}

void EntryForm::addEntry(QVBoxLayout& column) {
    m_slots[""].layout = tightColumn();
    column.addLayout(m_slots[""].layout);
    const auto addShelf = [&](Part::Shelf shelf) {
        for (const Part& part : m_form.parts) {
            const bool isForThePage = part.key == "draft";
            if (part.shelf != shelf || isForThePage || !isShown(part, m_form)) continue;
            if (shelf != Part::Shelf::Deeds) {
                addPart(column, part, m_form);
            } else if (part.sort != Part::Sort::List) {
                column.addWidget(cardOf(part));
            } else {
                for (const Part& item : part.parts) addRow(column, item, nullptr, contentOf(item));
            }
        }
    };
    addShelf(Part::Shelf::Usual);
    if (m_form.find("/effects") != nullptr) {
        column.addSpacing(6);
        column.addLayout(sideBySide({plainLabel(tr("What it does"), "heading"), nullptr, adderOf(m_form)}));
        addShelf(Part::Shelf::Deeds);
    }
    if (QWidget* features = m_hooks.makeFeatures()) column.addWidget(features);
    column.addSpacing(4);
    auto* fold = new SentenceButton(m_showsTheRest);
    fold->setObjectName("more");
    fold->setSentence(tr("More: your own notes, icon, tags and rarer fields"));
    connect(fold, &SentenceButton::clicked, this, [this] {
        m_showsTheRest = !m_showsTheRest;
        rebuild();
    });
    column.addWidget(fold);
    if (!m_showsTheRest) return;
    addShelf(Part::Shelf::More);
    column.addLayout(sideBySide({moreFieldsOf(m_form), nullptr}));
}

bool EntryForm::isShown(const Part& part, const Part& holder) const {
    if (part.offers(vocabulary::Menu::Made)) return false;
    if (part.isSet || m_broughtOut.contains(part.pointer)) return true;
    if (part.field->need != Need::Alternative) return part.shelf == Part::Shelf::Usual || part.key == "dm_notes";
    const auto isTaken = [](const Part& other) {
        return other.isSet && other.field != nullptr && other.field->need == Need::Alternative;
    };
    return std::ranges::none_of(holder.parts, isTaken);
}

void EntryForm::addFields(QVBoxLayout& column, const Part& block) {
    for (const Part& part : block.parts) {
        // The card's own sentence says that there is a switch.
        if (isShown(part, block) && (block.sort != Part::Sort::Group || part.key != "switch"))
            addPart(column, part, block);
    }
    if (QPushButton* more = moreFieldsOf(block)) column.addLayout(sideBySide({nullptr, more}));
}

void EntryForm::addPart(QVBoxLayout& column, const Part& part, const Part& holder) {
    if (standsInline(part)) {
        QVBoxLayout* inner = tightColumn();
        addFields(*inner, part);
        addRow(column, part, nullptr, inner);
        return;
    }
    // Cards within cards need the whole width.
    const bool holdsCards = part.sort == Part::Sort::List || (part.sort == Part::Sort::Block && part.isSet);
    if (holdsCards && part.isSet && (&holder != &m_form || part.sort == Part::Sort::List)) {
        QWidget* caption = captionOf(part, holder);
        caption->setFixedWidth(2 * captionWidth);
        column.addWidget(caption, 0, Qt::AlignLeft);
        addRow(column, part, nullptr, contentOf(part));
    } else {
        addRow(column, part, captionOf(part, holder), contentOf(part));
    }
}

void EntryForm::addRow(QVBoxLayout& column, const Part& part, QWidget* caption, QLayout* content) {
    // A card has a slot of its own, inside it.
    QVBoxLayout* slot = tightColumn();
    slot->setSpacing(1);
    slot->addLayout(content);
    m_slots.try_emplace(part.pointer, Slot{slot});
    auto* row = new QHBoxLayout;
    if (caption != nullptr) row->addWidget(caption, 0, Qt::AlignTop);
    row->addLayout(slot, 1);
    column.addLayout(row);
}

QLayout* EntryForm::contentOf(const Part& part) {
    QVBoxLayout* column = tightColumn();
    switch (part.sort) {
        case Part::Sort::Value:
        case Part::Sort::Values: {
            QWidget* field = m_fields.emplace(part.pointer, m_values.make(part)).first->second.widget;
            QHBoxLayout* line = sideBySide({field});
            if (isListItem(part)) line->addWidget(eraserOf(part));
            column->addLayout(line);
            if (part.form == vocabulary::Form::ByLevel) column->addLayout(sideBySide({adderOf(part), nullptr}));
            return column;
        }
        case Part::Sort::Foreign: {
            QLabel* written = plainLabel(tr("Kept as written: %1").arg(qs(part.text()).left(200)), "muted");
            written->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            QHBoxLayout* line = sideBySide({written, eraserOf(part)});
            line->setStretch(0, 1);
            column->addLayout(line);
            return column;
        }
        case Part::Sort::Group:
        case Part::Sort::Block:
            if (part.isSet) column->addWidget(cardOf(part));
            if (part.isSet && (!part.isOf(vocabulary::Type::Condition) || isListItem(part) || part.key == "not"))
                return column;
            break;
        case Part::Sort::List:
            for (const Part& item : part.parts) addRow(*column, item, nullptr, contentOf(item));
            break;
        case Part::Sort::Table:
            for (const Part& row : part.parts) addRow(*column, row, keyFieldOf(row, part), contentOf(row));
            break;
    }
    column->addLayout(sideBySide({adderOf(part), nullptr}));
    return column;
}

QWidget* EntryForm::cardOf(const Part& block) {
    const bool isOpen = (m_isAllUnfolded || beginsOpen(block)) != m_toggled.contains(block.pointer);
    auto* sentence = new SentenceButton(isOpen);
    sentence->setObjectName(qs(block.pointer));
    sentence->setSentence(Sentences(m_values.words()).of(block));
    m_sentences[block.pointer] = sentence;
    connect(sentence, &SentenceButton::clicked, this, [this, pointer = block.pointer] {
        if (m_toggled.erase(pointer) == 0) m_toggled.insert(pointer);
        rebuild();
    });
    auto* card = new QFrame;
    setRole(*card, "card");
    QVBoxLayout* column = tightColumn();
    column->setContentsMargins(5, 3, 5, isOpen ? 6 : 3);
    card->setLayout(column);
    auto* head = new QHBoxLayout;
    head->addWidget(sentence, 1);
    if (block.field == nullptr || block.field->need != Need::Required || isListItem(block))
        head->addWidget(eraserOf(block), 0, Qt::AlignTop);
    QVBoxLayout* slot = tightColumn();
    slot->addLayout(head);
    m_slots[block.pointer] = {slot};
    column->addLayout(slot);
    if (isOpen) addFields(*column, block);
    return card;
}

QWidget* EntryForm::captionOf(const Part& part, const Part& holder) {
    const QString caption = FormWords::caption(part);
    if (part.isSet && part.field != nullptr && part.field->need == Need::Alternative) {
        QComboBox* ways = ValueFields::steadyBox(tr("In what way"));
        ways->setObjectName(qs(part.pointer) + "#key");
        ways->setFixedWidth(captionWidth);
        for (const Part& other : holder.parts) {
            if (other.field != nullptr && other.field->need == Need::Alternative)
                ways->addItem(FormWords::caption(other), qs(other.key));
        }
        ways->setCurrentIndex(ways->findData(qs(part.key)));
        connect(ways, &QComboBox::activated, this,
                [this, ways, pointer = part.pointer] { reshape(homebrew::ChangeKey{pointer, chosenId(*ways)}); });
        return ways;
    }
    QLabel* label = plainLabel(caption, "muted");
    label->setFixedWidth(captionWidth);
    label->setContentsMargins(0, part.isOf(vocabulary::Type::Flag) ? 0 : 3, 0, 0);
    // Measuring a wrapped label is slow, and few need it.
    label->setWordWrap(label->fontMetrics().horizontalAdvance(caption) > captionWidth);
    if (const QString help = FormWords::help(part); !help.isEmpty())
        label->setToolTip("<p>" + help.toHtmlEscaped() + "</p>");
    return label;
}

QWidget* EntryForm::keyFieldOf(const Part& row, const Part& table) {
    const bool isNamed = table.form == vocabulary::Form::Named || table.form == vocabulary::Form::NamedLists;
    const auto moveTo = [this, pointer = row.pointer, old = row.key](const std::string& key) {
        if (key != old) reshape(homebrew::ChangeKey{pointer, key});
    };
    if (row.key == "by" && !isNamed) return plainLabel(tr("Goes by"), "small");
    if (table.field->about && isNamed) {
        QComboBox* box = ValueFields::steadyBox(FormWords::caption(table));
        box->setFixedWidth(captionWidth);
        for (const Entry* entry : m_document->rules().list(*table.field->about)) {
            if (entry->hasTag(tags::skill)) box->addItem(qs(entry->name), qs(entry->id));
        }
        box->setCurrentIndex(box->findData(qs(row.key)));
        connect(box, &QComboBox::activated, this, [box, moveTo] { moveTo(chosenId(*box)); });
        return box;
    }
    auto* key = named(new QLineEdit(qs(row.key)), qs(row.pointer) + "#key", isNamed ? tr("Name") : tr("From level"));
    key->setFixedWidth(isNamed ? 90 : 40);
    connect(
        key, &QLineEdit::editingFinished, this, [key, moveTo] { moveTo(key->text().toStdString()); },
        Qt::QueuedConnection);
    if (isNamed) return key;
    auto* both = new QWidget;
    both->setLayout(sideBySide({plainLabel(table.at("by") != nullptr ? tr("From") : tr("From level"), "small"), key}));
    both->layout()->setContentsMargins({});
    return both;
}

QPushButton* EntryForm::eraserOf(const Part& part) {
    QPushButton* eraser = named(iconButton("close", {}, ""), qs(part.pointer) + "#erase", tr("Remove"));
    setRole(*eraser, "bare");
    eraser->setToolTip(eraser->accessibleName());
    connect(eraser, &QPushButton::clicked, this, [this, pointer = part.pointer] {
        const Part* erased = m_form.find(pointer);
        const QPointer alive(this);
        if (erased == nullptr || !m_hooks.mayErase(Part(*erased)) || alive == nullptr) return;
        // Those after it move up.
        const std::string list = pointer.substr(0, pointer.rfind('/') + 1);
        if (isListItem(*m_form.find(pointer)))
            std::erase_if(m_toggled, [&](const std::string& card) { return card.starts_with(list); });
        reshape(homebrew::ErasePart{pointer});
    });
    return eraser;
}

void EntryForm::reshape(const homebrew::Edit& edit) {
    const std::string pointer = m_document->edit(m_values.words().subject().reference, edit);
    if (std::holds_alternative<homebrew::AddPart>(edit)) {
        bringOut(pointer);
    } else {
        rebuild();
    }
}

void EntryForm::bringOut(const std::string& pointer) {
    m_broughtOut.insert(pointer);
    // The other cards fold, so that the form stays a list of sentences.
    if (!m_isAllUnfolded) m_toggled.clear();
    for (const Part* part : m_form.everything()) {
        const bool isCard = part->sort == Part::Sort::Block || part->sort == Part::Sort::Group;
        if (!isCard || pointer.empty() || part->find(pointer) == nullptr) continue;
        m_toggled.erase(part->pointer);
        if (!m_isAllUnfolded && !beginsOpen(*part)) m_toggled.insert(part->pointer);
    }
    rebuild();
    if (const auto card = m_sentences.find(pointer); card != m_sentences.end()) {
        Q_EMIT wantsInView(card->second->parentWidget());
    } else if (const auto field = m_fields.find(pointer); field != m_fields.end()) {
        field->second.widget->setFocus();
        Q_EMIT wantsInView(field->second.widget);
    }
}

void EntryForm::follow() {
    m_form = m_document->draft().form(m_values.words().subject().reference);
    const Sentences sentences(m_values.words());
    for (const auto& [pointer, sentence] : m_sentences) {
        if (const Part* part = m_form.find(pointer)) sentence->setSentence(sentences.of(*part));
    }
    const QWidget* focused = QApplication::focusWidget();
    for (const auto& [pointer, field] : m_fields) {
        const Part* part = m_form.find(pointer);
        const bool isTypedInto = focused != nullptr && !focused->inherits("QAbstractButton") &&
                                 (focused == field.widget || field.widget->isAncestorOf(focused));
        if (part != nullptr && !isTypedInto && field.read() != part->texts) field.show(part->texts);
    }
}

void EntryForm::showMistakes() {
    std::map<std::string, QStringList> said;
    std::set<std::string> wrong;
    for (const homebrew::Mistake& mistake : m_document->mistakes()) {
        if (mistake.reference != m_values.words().subject().reference) continue;
        const std::string field = fieldOf(mistake, m_form);
        // One that is folded away shows on the nearest card, or at the top.
        std::string shown;
        for (const auto& [pointer, slot] : m_slots) {
            const Part* part = m_form.find(pointer);
            if (part != nullptr && part->find(field) != nullptr &&
                (shown.empty() || m_form.find(shown)->find(pointer) != nullptr))
                shown = pointer;
        }
        const QString cause = Wording::error(FormatError({}, mistake.cause));
        const Part* part = m_form.find(field);
        said[shown] << (shown == field || part == nullptr ? capitalised(cause)
                                                          : tr("%1: %2").arg(FormWords::caption(*part), cause));
        if (!mistake.isWarning) wrong.insert(shown);
    }
    for (auto& [pointer, slot] : m_slots) {
        const QString text = said[pointer].join('\n');
        const char* role = wrong.contains(pointer) ? "bad" : "doubt";
        if (slot.mistake != nullptr && slot.mistake->text() == text && slot.mistake->property("role") == role) continue;
        delete std::exchange(slot.mistake, nullptr);
        if (text.isEmpty()) continue;
        slot.mistake = plainLabel(text, role);
        slot.mistake->setObjectName(qs(pointer) + "#mistake");
        slot.mistake->setFont(Theme::smallFont());
        slot.mistake->setWordWrap(true);
        slot.mistake->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        slot.layout->addWidget(slot.mistake);
    }
}

}  // namespace sheetwright::gui
