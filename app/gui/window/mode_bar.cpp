#include "gui/window/mode_bar.h"

#include "gui/kit/widgets.h"
#include "sheetwright/building/steps.h"
#include "sheetwright/campaign/audit.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

struct ModeLook {
    const char* name;
    std::string_view icon;
};

constexpr auto modeLooks = std::to_array<ModeLook>({{"build", "wrench"},
                                                    {"play", "dice-d20"},
                                                    {"spells", "auto-fix"},
                                                    {"gear", "briefcase"},
                                                    {"downtime", "tent"},
                                                    {"journal", "book-open-page-variant"},
                                                    {"print", "printer"}});

Chip::Face verdictFace(const Evaluation& character) {
    const std::vector<Todo> todos = todosOf(character);
    const auto count = [&](Standing standing) {
        return static_cast<int>(std::ranges::count(todos, standing, &Todo::standing));
    };
    if (const int wrong = count(Standing::Wrong); wrong > 0)
        return {.text = ModeBar::tr("%n problem(s)", nullptr, wrong), .tone = Tone::Bad, .icon = "close-circle"};
    const Character& file = character.character();
    const auto isOpen = [&](const Rejection& rejection) { return !isPutRight(file, rejection); };
    if (const auto rejected = static_cast<int>(std::ranges::count_if(answersTo(file).rejections, isOpen)); rejected > 0)
        return {.text = ModeBar::tr("%n rejected", nullptr, rejected), .tone = Tone::Bad, .icon = "undo"};
    if (const int open = count(Standing::Open); open > 0)
        return {.text = ModeBar::tr("%n to do", nullptr, open), .tone = Tone::Open, .icon = "alert-circle"};
    return {.text = ModeBar::tr("Legal"), .tone = Tone::Good, .icon = "check"};
}

}  // namespace

ModeBar::ModeBar(const QList<QAction*>& commands)
    : TopBar({}, commands), m_identity(new ElidedLabel), m_verdict(new Chip("verdict")) {
    m_identity->setFont(Theme::smallFont());
    m_identity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    content().addSpacing(14);
    content().addWidget(m_identity, 3);
    content().addSpacing(gap);
    for (const Mode mode : allModes) {
        const ModeLook& look = modeLooks.at(static_cast<std::size_t>(mode));
        addMode(QString("mode-") + look.name, nameOf(mode), look.icon);
    }
    content().addStretch(1);
    content().addSpacing(gap);
    content().addWidget(m_verdict);
    content().addSpacing(6);
    m_verdict->setToolTip(tr("Review the character"));
    connect(&modes(), &QButtonGroup::idClicked, this, [this](int id) { Q_EMIT modeChosen(static_cast<Mode>(id)); });
    connect(m_verdict, &Chip::clicked, this, &ModeBar::verdictClicked);
}

QString ModeBar::nameOf(Mode mode) {
    return QStringList{tr("Build"), tr("Play"), tr("Spells"), tr("Gear"), tr("Downtime"), tr("Journal"), tr("Print")}
        .at(static_cast<int>(mode));
}

void ModeBar::present(const Evaluation& character) {
    setTitle(Wording::name(character.character()));
    const Sheet& sheet = character.sheet();
    const QString race = sheet.race != nullptr ? qs(sheet.race->name) : QString();
    m_identity->setText(joinedNonEmpty({race, Wording::classes(sheet)}));
    m_verdict->setFace(verdictFace(character));
}

void ModeBar::setMode(Mode mode) { checkMode(static_cast<int>(mode)); }

QSize ModeBar::minimumSizeHint() const { return {760, height()}; }

}  // namespace sheetwright::gui
