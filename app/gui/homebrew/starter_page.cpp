#include "gui/homebrew/starter_page.h"

#include "gui/kit/flow_layout.h"
#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

std::string_view iconOfStarter(const std::string& id) {
    static const std::map<std::string_view, std::string_view> icons{{"magic-weapon", "auto-fix"},
                                                                    {"magic-armor", "security"},
                                                                    {"wondrous-item", "diamond"},
                                                                    {"potion", "flask"},
                                                                    {"weapon", "sword"},
                                                                    {"light-armor", "shield-outline"},
                                                                    {"medium-armor", "shield"},
                                                                    {"heavy-armor", "shield"},
                                                                    {"gear", "briefcase"},
                                                                    {"feat", "star"},
                                                                    {"spell", "fire"},
                                                                    {"background", "book-open"},
                                                                    {"race", "account-multiple"},
                                                                    {"archetype", "source-fork"},
                                                                    {"class", "school"},
                                                                    {"option", "format-list-bulleted"},
                                                                    {"condition", "heart-pulse"},
                                                                    {"creature", "paw"},
                                                                    {"monster", "ghost"}};
    const auto found = icons.find(id);
    return found != icons.end() ? found->second : "plus";
}

}  // namespace

StarterPage::StarterPage(const homebrew::Workshop& workshop, const EntryCommands& commands) {
    auto* column = new QVBoxLayout;
    const auto addShelf = [&](const QString& heading) {
        auto* shelf = new FlowLayout(8);
        column->addSpacing(8);
        column->addWidget(plainLabel(heading, "heading"));
        column->addLayout(shelf);
        return shelf;
    };
    const auto addButton = [this](QLayout* shelf, const QString& name, std::string_view glyph, const QString& text,
                                  const std::function<void()>& run) {
        QPushButton* control = named(button(text, ""), name, text);
        setRole(*control, "starter");
        control->setIcon(icon(glyph, &Theme::accent));
        control->setIconSize({20, 20});
        connect(control, &QPushButton::clicked, this, run);
        shelf->addWidget(control);
    };
    column->addWidget(plainLabel(tr("What would you like to make?"), "title"));
    column->addWidget(plainLabel(tr("It is saved as you go, and Undo takes any step back. Publish then puts it into "
                                    "the campaign's file, which is all that your players need."),
                                 "muted"));
    QLayout* book = addShelf(tr("From what is there"));
    addButton(book, "start-copy", "content-copy", tr("Start from a copy…"), [commands] { commands.copyAny(); });
    addButton(book, "start-house-rule", "pencil", tr("Change or remove a rule…"),
              [commands] { commands.openShipped(); });
    addButton(book, "start-numbers", "numeric", tr("Numbers of the rules"), [this] { Q_EMIT numbersWanted(); });
    QLayout* items = addShelf(tr("Items"));
    QLayout* characters = addShelf(tr("For characters"));
    QLayout* creatures = addShelf(tr("In play"));
    QLayout* others = addShelf(tr("Rarer things"));
    for (const homebrew::Starter& starter : workshop.starters()) {
        QLayout* shelf = starter.isUsual ? characters : others;
        if (starter.kind == Kind::Item || starter.kind == Kind::MagicItem) shelf = items;
        if (starter.kind == Kind::Creature || starter.kind == Kind::Monster || starter.kind == Kind::Condition)
            shelf = creatures;
        addButton(shelf, "start-" + qs(starter.id), iconOfStarter(starter.id), EntryCommands::nameOf(starter),
                  [commands, starter] { commands.create(starter); });
    }
    column->addStretch();
    setLayout(sideBySide({scrolling(column)}));
    layout()->setContentsMargins(6, 4, 0, 0);
}

}  // namespace sheetwright::gui
