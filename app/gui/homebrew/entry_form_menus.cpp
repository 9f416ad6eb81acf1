// The menus from which a form grows: of sentences to add, and of rarer fields.

#include <QPointer>

#include "gui/homebrew/entry_form.h"
#include "gui/homebrew/picker.h"
#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "sheetwright/homebrew/menus.h"
#include "wording/sentences.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QString menuText(const QString& text) {
    constexpr qsizetype longest = 84;
    return asCaption(text.size() > longest ? text.left(longest) + "…" : text);
}

/// It is filled when it is opened.
void giveMenu(QPushButton& control, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(&control);
    menu->setToolTipsVisible(true);
    control.setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
}

QPushButton* quietButton(const QString& text, const QString& name) {
    QPushButton* control = named(iconButton("plus", text, ""), name, text);
    setRole(*control, "quiet");
    control->setIcon(icon("plus", &Theme::accent));
    return control;
}

}  // namespace

void EntryForm::fillWithRecipes(QMenu& menu, const std::string& pointer, bool isAlternative) {
    const Part* part = m_form.find(pointer);
    if (part == nullptr) return;
    const auto recipes = recipesFor(m_document->draft(), m_values.words().subject(), *part);
    const Sentences sentences(m_values.words());
    QMenu* rest = &menu;
    // Effects, actions, choices and so on stand apart.
    std::string sort;
    for (const homebrew::Recipe& recipe : recipes) {
        if (std::exchange(sort, recipe.looks.pointer) != sort && !menu.isEmpty()) menu.addSeparator();
        if (!recipe.isUsual && rest == &menu && recipes.front().isUsual) rest = menu.addMenu(tr("All conditions"));
        (recipe.isUsual ? &menu : rest)
            ->addAction(menuText(sentences.of(recipe.looks)), this,
                        [this, edit = homebrew::AddPart{pointer, recipe.json, isAlternative}] { reshape(edit); });
    }
}

void EntryForm::pickAnyEffect() {
    const auto recipes = recipesFor(m_document->draft(), m_values.words().subject(), *m_form.find("/effects"));
    QList<Card> cards;
    for (const homebrew::Recipe& recipe : recipes) {
        cards.append({.key = qs(recipe.json),
                      .title = Sentences(m_values.words()).of(recipe.looks),
                      .line = qs(recipe.looks.shape->help).remove('`'),
                      .keywords = qs(recipe.looks.shape->name)});
        cards.back().text = cards.back().line;
    }
    const QPointer alive(this);
    const auto picked = Picker::pick(this, {.title = tr("All Effects"), .cards = cards});
    if (picked && alive != nullptr) reshape(homebrew::AddPart{"/effects", picked->front().toStdString()});
}

void EntryForm::fillWithDeeds(QMenu& menu) {
    menu.addAction(tr("Take one like yours, then change its numbers:"))->setEnabled(false);
    fillWithRecipes(menu, {}, false);
    menu.addSeparator();
    menu.addAction(tr("All effects…"), this, &EntryForm::pickAnyEffect);
    QMenu* blank = menu.addMenu(tr("From scratch"));
    for (const auto& [text, pointer] : {std::pair{tr("A choice"), "/choices"}, std::pair{tr("An action"), "/actions"},
                                        std::pair{tr("An addition to a roll or a hit"), "/riders"}}) {
        const std::string json =
            recipesFor(m_document->draft(), m_values.words().subject(), *m_form.find(pointer)).front().json;
        blank->addAction(text, this, [this, edit = homebrew::AddPart{pointer, json}] { reshape(edit); });
    }
}

QPushButton* EntryForm::adderOf(const Part& part) {
    const std::string& pointer = part.pointer;
    if (&part == &m_form) {
        QPushButton* adder = iconButton("plus", tr("Add something"), "add-deed");
        giveMenu(*adder, [this](QMenu& menu) { fillWithDeeds(menu); });
        return adder;
    }
    const QString name = qs(pointer) + "#more";
    const bool isCondition = part.isOf(vocabulary::Type::Condition);
    if (isCondition && part.sort == Part::Sort::Block && part.isSet) {
        QPushButton* adder = quietButton(tr("And, or…"), name);
        giveMenu(*adder, [this, pointer](QMenu& menu) {
            fillWithRecipes(*menu.addMenu(tr("And also")), pointer, false);
            fillWithRecipes(*menu.addMenu(tr("Or else")), pointer, true);
        });
        return adder;
    }
    QString text = isCondition ? tr("Add a condition") : tr("Add");
    if (part.sort == Part::Sort::Table) text = tr("Add a row");
    if (part.sort == Part::Sort::Values) text = tr("Different ones by level");
    QPushButton* adder = quietButton(text, name);
    if (part.sort != Part::Sort::Table && (isCondition || part.isOf(vocabulary::Type::Effect))) {
        giveMenu(*adder, [this, pointer](QMenu& menu) { fillWithRecipes(menu, pointer, false); });
        return adder;
    }
    connect(adder, &QPushButton::clicked, this, [this, pointer] {
        const Part* holder = m_form.find(pointer);
        if (holder == nullptr) return;
        const auto recipes = recipesFor(m_document->draft(), m_values.words().subject(), *holder);
        reshape(homebrew::AddPart{pointer, recipes.empty() ? "1" : recipes.front().json});
    });
    return adder;
}

QPushButton* EntryForm::moreFieldsOf(const Part& block) {
    struct Rare {
        QString caption;
        QString help;
        std::string pointer;
    };
    QList<Rare> rare;
    for (const Part& part : block.parts) {
        const bool hasAnotherWay =
            part.shelf == Part::Shelf::Deeds || part.key == "draft" || part.offers(vocabulary::Menu::Made);
        if (!isShown(part, block) && !hasAnotherWay && part.field->need != vocabulary::Need::Alternative)
            rare.append({FormWords::caption(part), FormWords::help(part), part.pointer});
    }
    if (rare.isEmpty() && &block != &m_form) return nullptr;
    QPushButton* more = quietButton(tr("Another field"), qs(block.pointer) + "#fields");
    giveMenu(*more, [this, rare](QMenu& menu) mutable {
        std::ranges::sort(
            rare, [](const Rare& one, const Rare& other) { return one.caption.localeAwareCompare(other.caption) < 0; });
        for (const Rare& field : std::as_const(rare))
            menu.addAction(menuText(field.caption), this, [this, pointer = field.pointer] { bringOut(pointer); })
                ->setToolTip("<p>" + field.help.toHtmlEscaped() + "</p>");
    });
    return more;
}

}  // namespace sheetwright::gui
