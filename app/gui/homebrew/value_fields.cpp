#include "gui/homebrew/value_fields.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QWheelEvent>

#include "gui/homebrew/picker.h"
#include "gui/kit/chip.h"
#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "sheetwright/homebrew/menus.h"
#include "wording/wording.h"

namespace sheetwright::gui {

using homebrew::Part;
using homebrew::Texts;
using vocabulary::Type;

namespace {

class SteadyBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

bool isFormula(const Part& part) { return part.isOf(Type::Amount) || part.isOf(Type::DiceFormula); }

bool isShortList(const Part& part) {
    using vocabulary::Menu;
    constexpr std::array few{Kind::Rarity, Kind::Class, Kind::Ability, Kind::Setting};
    return part.isOf(Type::Word) || part.offers(Menu::DamageTypes) || part.offers(Menu::ChoiceKinds) ||
           part.key == "school" || (part.key == "size" && part.offers(Menu::Seen)) ||
           (part.isOf(Type::EntryId) && std::ranges::count(few, part.field->refersTo) > 0);
}

Texts textsOf(const QStringList& list) {
    Texts texts;
    for (const QString& text : list) texts.push_back(text.toStdString());
    return texts;
}

QStringList listOf(const Texts& texts) {
    QStringList list;
    for (const std::string& text : texts) list << qs(text);
    return list;
}

}  // namespace

ValueFields::ValueFields(PackDocument& document, const homebrew::Subject& subject)
    : m_document(&document), m_words(document.rules(), subject) {}

QComboBox* ValueFields::steadyBox(const QString& caption) {
    auto* box = new SteadyBox;
    box->setAccessibleName(caption);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    return box;
}

ValueField ValueFields::make(const Part& part) {
    const bool isMany = part.sort == Part::Sort::Values;
    const auto& length = part.field->length;
    ValueField field;
    if (part.isOf(Type::Flag)) {
        field = makeTick(part);
    } else if (homebrew::isPicked(part) && isMany) {
        field = makeChips(part);
    } else if (homebrew::isPicked(part)) {
        field = isShortList(part) ? makeBox(part) : makeButton(part);
    } else if (isMany && length && length->least == length->most) {
        field = makeRow(part);
    } else if (part.key == "summary" || part.key == "dm_notes") {
        field = makeProse(part);
    } else {
        field = makeLine(part);
    }
    named(field.widget, qs(part.pointer), FormWords::caption(part));
    field.show(part.texts);
    return field;
}

void ValueFields::send(const Part& part, const Texts& texts, bool isTyped) {
    const std::string reference = m_words.subject().reference;
    const QString text = listOf(texts).join('\n');
    const QString step =
        isTyped ? m_typing.keyFor(qs(reference + part.pointer), std::exchange(m_lastTyped, text), text) : QString();
    m_document->edit(reference, homebrew::SetTexts{part.pointer, texts}, step);
}

Texts ValueFields::offers(const Part& part) const {
    return offersFor(m_document->draft(), m_document->rules(), m_words.subject(), part);
}

QString ValueFields::shown(const Part& part, const Texts& texts) const {
    QStringList words;
    for (const std::string& text : texts) words << (isFormula(part) ? m_words.formulaInWords(part, text) : qs(text));
    return words.join(part.isOf(Type::Integer) ? ", " : " | ");
}

Texts ValueFields::typed(const Part& part, const QString& text) const {
    static const QRegularExpression betweenNumbers(R"([\s,;]+)");
    static const QRegularExpression betweenTexts(R"(\s*\|\s*)");
    QStringList pieces{text};
    if (part.sort == Part::Sort::Values) pieces = text.split(part.isOf(Type::Integer) ? betweenNumbers : betweenTexts);
    Texts texts;
    for (const QString& piece : std::as_const(pieces)) {
        if (!piece.trimmed().isEmpty())
            texts.push_back(isFormula(part) ? m_words.formulaFromWords(part, piece) : piece.toStdString());
    }
    return texts;
}

ValueField ValueFields::makeLine(const Part& part) {
    auto* line = new QLineEdit;
    m_typing.watch(*line);
    if (part.sort == Part::Sort::Values)
        line->setPlaceholderText(part.isOf(Type::Integer) ? tr("3, or several: 4, 8, 12")
                                                          : tr("One, or several | parted so"));
    if (part.isOf(Type::Dice) || part.isOf(Type::DiceSum) || part.isOf(Type::MonsterDice) ||
        part.isOf(Type::DiceFormula))
        line->setPlaceholderText(tr("Dice, such as 1d6"));
    if (isFormula(part) || part.offers(vocabulary::Menu::Seen)) addMenu(*line, part);
    const auto read = [this, line, part] { return typed(part, line->text()); };
    connect(line, &QLineEdit::textEdited, this, [this, part, read] { send(part, read(), true); });
    return {line, read, [this, line, part](const Texts& texts) {
                line->setText(shown(part, texts));
                line->setCursorPosition(0);
            }};
}

void ValueFields::addMenu(QLineEdit& line, const Part& part) {
    const QString caption = isFormula(part) ? tr("Insert a number of the character") : tr("Usual values");
    QAction* opener = line.addAction(icon("chevron-down", &Theme::muted), QLineEdit::TrailingPosition);
    opener->setText(caption);
    opener->setShortcut(Qt::ALT | Qt::Key_Down);
    opener->setShortcutContext(Qt::WidgetShortcut);
    for (QAbstractButton* control : line.findChildren<QAbstractButton*>()) control->setAccessibleName(caption);
    connect(opener, &QAction::triggered, this, [this, &line, part] {
        auto* menu = new QMenu(&line);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (isFormula(part)) addTerms(*menu, line, part);
        constexpr qsizetype mostOffered = 14;
        for (const QString& usual : isFormula(part) ? QStringList() : listOf(offers(part)).mid(0, mostOffered)) {
            menu->addAction(asCaption(usual), &line, [&line, usual] {
                line.selectAll();
                line.insert(usual);
            });
        }
        menu->popup(line.mapToGlobal(line.rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
    });
}

void ValueFields::addTerms(QMenu& menu, QLineEdit& line, const Part& part) {
    // A term takes the place of a lone number, and is added to anything else.
    const auto insert = [this, part, field = QPointer(&line)](const QString& name) {
        static const QRegularExpression loneNumber(R"(^\s*[+-]?\d*\s*$)");
        static const QRegularExpression openEnd(R"([-+*/(,]\s*$)");
        if (field == nullptr) return;
        const QString words = m_words.formulaInWords(part, name.toStdString());
        field->setFocus();
        field->end(false);
        if (field->text().contains(loneNumber)) field->selectAll();
        field->insert(field->hasSelectedText() || field->text().isEmpty() || field->text().contains(openEnd)
                          ? words
                          : " + " + words);
    };
    if (part.isOf(Type::Amount) && part.pointer.ends_with(part.field->key)) {
        menu.addAction(tr("Changes with the level…"), this,
                       [this, pointer = part.pointer] { Q_EMIT tableWanted(pointer); });
        menu.addSeparator();
    }
    QList<Card> all;
    for (const std::string& name : homebrew::formulaNamesOf(m_document->rules()))
        all.append({.key = qs(name), .title = capitalised(m_words.number(name))});
    constexpr qsizetype usualTerms = 17;
    for (const Card& term : all.first(usualTerms))
        menu.addAction(term.title, this, [insert, name = term.key] { insert(name); });
    menu.addAction(tr("More…"), this, [self = QPointer(this), window = line.window(), all, insert] {
        const auto picked = Picker::pick(window, {.title = tr("Insert a number of the character"), .cards = all});
        if (picked && self != nullptr) insert(picked->front());
    });
}

ValueField ValueFields::makeProse(const Part& part) {
    auto* box = new QPlainTextEdit;
    m_typing.watch(*box);
    box->setTabChangesFocus(true);
    box->setFixedHeight((box->fontMetrics().lineSpacing() * (part.key == "summary" ? 4 : 2)) + 14);
    box->setPlaceholderText(part.key == "summary"
                                ? tr("What players read. Until you write it, it follows what you add below.")
                                : tr("Players never get these."));
    const auto read = [this, box, part] { return typed(part, box->toPlainText()); };
    connect(box, &QPlainTextEdit::textChanged, this, [this, part, read] { send(part, read(), true); });
    return {box, read, [box](const Texts& texts) {
                const QSignalBlocker quiet(box);
                box->setPlainText(listOf(texts).value(0));
            }};
}

ValueField ValueFields::makeTick(const Part& part) {
    auto* box = new QCheckBox;
    const auto read = [box] { return Texts{box->isChecked() ? "true" : "false"}; };
    connect(box, &QCheckBox::clicked, this, [this, part, read] { send(part, read()); });
    return {box, read, [box](const Texts& texts) { box->setChecked(texts == Texts{"true"}); }};
}

ValueField ValueFields::makeRow(const Part& part) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    QList<QLineEdit*> lines;
    const bool isByAbility = m_words.subject().kind != Kind::Array;
    for (const Ability ability : allAbilities) {
        const QString caption = isByAbility ? Wording::shortName(ability) : QString::number(lines.size() + 1);
        auto* line = named(new QLineEdit, qs(part.pointer) + "/" + QString::number(lines.size()), caption);
        line->setMinimumWidth(28);
        line->setAlignment(Qt::AlignCenter);
        m_typing.watch(*line);
        auto* cell = new QVBoxLayout;
        cell->setSpacing(0);
        if (isByAbility) cell->addWidget(plainLabel(caption, "small"), 0, Qt::AlignCenter);
        cell->addWidget(line);
        layout->addLayout(cell);
        lines << line;
    }
    const auto read = [this, lines, part] {
        Texts texts;
        for (const QLineEdit* line : lines) texts.push_back(m_words.formulaFromWords(part, line->text()));
        return texts;
    };
    for (QLineEdit* line : std::as_const(lines))
        connect(line, &QLineEdit::textEdited, this, [this, part, read] { send(part, read(), true); });
    return {row, read, [this, lines, part](const Texts& texts) {
                for (qsizetype index = 0; index < lines.size(); ++index)
                    lines[index]->setText(shown(part, textsOf(listOf(texts).mid(index, 1))));
            }};
}

ValueField ValueFields::makeBox(const Part& part) {
    QComboBox* box = steadyBox({});
    if (part.field->need == vocabulary::Need::Optional) box->addItem("–");
    for (const std::string& offer : offers(part)) box->addItem(m_words.value(part, offer), qs(offer));
    const auto read = [box] { return box->currentData().isValid() ? Texts{chosenId(*box)} : Texts(); };
    connect(box, &QComboBox::activated, this, [this, part, read] { send(part, read()); });
    return {box, read, [this, box, part](const Texts& texts) {
                if (!texts.empty() && box->findData(qs(texts.front())) < 0)
                    box->addItem(m_words.value(part, texts.front()), qs(texts.front()));
                box->setCurrentIndex(texts.empty() ? box->findText("–") : box->findData(qs(texts.front())));
            }};
}

ValueField ValueFields::makeButton(const Part& part) {
    QPushButton* control = iconButton("magnify", {}, "");
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    control->setMinimumWidth(60);
    setRole(*control, "field");
    connect(control, &QPushButton::clicked, this, [this, control, pointer = part.pointer] { pick(*control, pointer); });
    const auto read = [control] { return textsOf(control->property("texts").toStringList()); };
    return {control, read, [this, control, part](const Texts& texts) {
                control->setProperty("texts", listOf(texts));
                const QString name = texts.empty() ? QString() : m_words.value(part, texts.front());
                control->setText(name.isEmpty() ? tr("Choose…") : asCaption(name));
            }};
}

ValueField ValueFields::makeChips(const Part& part) {
    auto* chips = new ChipRow({}, {}, ChipRow::Choosing::None);
    const QString prefix = qs(part.pointer) + "#";
    const auto read = [chips] { return textsOf(chips->property("texts").toStringList()); };
    connect(chips, &ChipRow::clicked, this, [this, chips, part, prefix, read](const QString& key) {
        if (key == prefix + "add") {
            pick(*chips, part.pointer);
            return;
        }
        Texts texts = read();
        texts.erase(texts.begin() + key.mid(prefix.size()).toInt());
        send(part, texts);
    });
    return {chips, read, [this, chips, part, prefix](const Texts& texts) {
                chips->setProperty("texts", listOf(texts));
                QList<ChipRow::Item> items;
                for (const std::string& text : texts)
                    items.append(
                        {prefix + QString::number(items.size()), {m_words.value(part, text), Tone::Plain, "close"}});
                items.append({prefix + "add", {texts.empty() ? tr("Choose…") : tr("Change…"), Tone::Accent}});
                chips->setItems(items);
            }};
}

void ValueFields::pick(QWidget& parent, const std::string& pointer) {
    // What is on offer may rest on a field that has changed since this one was made.
    m_document->trials().settle();
    const Part form = m_document->draft().form(m_words.subject().reference);
    const Part* part = form.find(pointer);
    if (part == nullptr) return;
    Picker::Request request{.title = FormWords::caption(*part),
                            .cards = {},
                            .chosen = listOf(part->texts),
                            .takesMany = part->sort == Part::Sort::Values,
                            .takesOwnWords = homebrew::takesOwnWords(*part)};
    QStringList keys = listOf(offers(*part)) + request.chosen;
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        Card& card = request.cards.emplace_back(
            Card{.key = key, .title = capitalised(m_words.value(*part, key.toStdString())), .keywords = key});
        if (part->key == "icon") card.icon = key.toStdString();
        const Entry* entry = homebrew::entryNamedBy(m_document->rules(), *part, key.toStdString());
        if (entry == nullptr || part->isOf(Type::TestedTag) || part->isOf(Type::GivenTag)) continue;
        card.trailing = entry->parent != nullptr ? qs(entry->parent->name) : FormWords::kind(entry->kind);
        if (entry->spell()) card.trailing = Wording::spellLevel(entry->spell()->level);
    }
    if (!part->isOf(Type::Word)) sortByTitle(request.cards);
    if (!request.takesMany && part->isSet && part->field->need == vocabulary::Need::Optional)
        request.cards.prepend({.key = "-", .title = tr("None")});
    const QPointer alive(this);
    auto picked = Picker::pick(&parent, request);
    if (!picked || alive == nullptr) return;
    picked->removeAll("-");
    for (QString& key : *picked) {
        if (!keys.contains(key) && !part->isOf(Type::Text))
            key = qs(homebrew::idFromName(key.toStdString(), key.toLower().toStdString()));
    }
    send(*part, textsOf(*picked));
}

}  // namespace sheetwright::gui
