#include "gui/window/mode_bar.h"

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/steps.h"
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
        QToolButton* control = barButton(QString("mode-") + look.name, nameOf(mode));
        control->setText(nameOf(mode));
        control->setToolTip(nameOf(mode));
        control->setIcon(icon(look.icon, &Theme::onBar));
        control->setCheckable(true);
        m_modes.addButton(control, static_cast<int>(mode));
        content().addWidget(control);
    }
    content().addStretch(1);
    content().addSpacing(gap);
    content().addWidget(m_verdict);
    content().addSpacing(6);
    m_verdict->setToolTip(tr("Review the character"));
    connect(&m_modes, &QButtonGroup::idClicked, this, [this](int id) { Q_EMIT modeChosen(static_cast<Mode>(id)); });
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

void ModeBar::setMode(Mode mode) {
    m_modes.button(static_cast<int>(mode))->setChecked(true);
    fit();
}

QSize ModeBar::minimumSizeHint() const { return {760, height()}; }

void ModeBar::resizeEvent(QResizeEvent* /*event*/) { fit(); }

void ModeBar::fit() {
    // The name, the verdict and the commands.
    int needed = 430;
    for (const Mode mode : allModes) needed += fontMetrics().horizontalAdvance(nameOf(mode)) + 48;
    for (QAbstractButton* control : m_modes.buttons()) {
        const bool isNamed = width() >= needed || control->isChecked();
        qobject_cast<QToolButton*>(control)->setToolButtonStyle(isNamed ? Qt::ToolButtonTextBesideIcon
                                                                        : Qt::ToolButtonIconOnly);
    }
    title().setMaximumWidth(std::max(160, width() / 4));
}

}  // namespace sheetwright::gui
