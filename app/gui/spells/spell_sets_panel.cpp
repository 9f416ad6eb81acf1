#include "gui/spells/spell_sets_panel.h"

#include "gui/kit/card_view.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/spell_sets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr int mostSetsInSight = 3;
constexpr int longestSetName = 60;

QString spellNamesOf(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names) list << qs(name);
    return list.join(", ");
}

QPushButton* glyphButton(std::string_view iconName, const QString& meaning, const char* name) {
    QPushButton* result = iconButton(iconName, {}, name);
    result->setAccessibleName(meaning);
    result->setToolTip(meaning);
    return result;
}

}  // namespace

SpellSetsPanel::SpellSetsPanel(Document& document)
    : m_document(&document),
      m_sets(new CardView("spell-sets", tr("Sets for the day"), CardLook::Rows)),
      m_prepare(button(tr("Prepare this set"), "prepare-set")),
      m_rename(glyphButton("pencil", tr("Rename the set"), "rename-set")),
      m_delete(glyphButton("delete", tr("Delete the set"), "delete-set")),
      m_skipped(plainLabel({}, "notice")),
      m_name(named(new QLineEdit, "set-name", tr("Name of the set"))),
      m_save(button({}, "save-set")) {
    setRole(*this, "panel");
    m_skipped->setObjectName("skipped-spells");
    m_name->setPlaceholderText(tr("Name today's spells"));
    m_name->setMaxLength(longestSetName);
    m_rename->setCheckable(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap + 1, gap - 1, gap + 1, gap - 1);
    column->addWidget(plainLabel(tr("Sets for the day"), "heading"));
    column->addWidget(m_sets);
    column->addLayout(sideBySide({m_prepare, nullptr, m_rename, m_delete}));
    column->addWidget(m_skipped);
    column->addLayout(sideBySide({m_name, m_save}));

    connect(m_sets, &CardView::cardChosen, this, [this] { m_rename->setChecked(false); });
    connect(m_sets, &CardView::cardActivated, this, &SpellSetsPanel::prepare);
    connect(m_prepare, &QPushButton::clicked, this, &SpellSetsPanel::prepare);
    connect(m_rename, &QPushButton::toggled, this, &SpellSetsPanel::toggleRenaming);
    connect(m_delete, &QPushButton::clicked, this, &SpellSetsPanel::remove);
    connect(m_name, &QLineEdit::textChanged, this, &SpellSetsPanel::presentButtons);
    connect(m_name, &QLineEdit::returnPressed, this, &SpellSetsPanel::save);
    connect(m_save, &QPushButton::clicked, this, &SpellSetsPanel::save);
}

void SpellSetsPanel::present() {
    QList<Card> cards;
    for (const SpellSetRow& row : spellSetRowsOf(m_document->evaluation())) {
        cards.append({.key = QString::number(cards.size()),
                      .title = qs(row.name),
                      .line = spellNamesOf(row.spellNames),
                      .trailing = tr("%n spell(s)", nullptr, static_cast<int>(row.spellNames.size())),
                      .badge = row.isPrepared ? tr("today") : QString()});
    }
    m_sets->setCards(cards);
    if (!currentSet()) m_sets->setCurrentKey(m_sets->bestKey());
    if (!cards.isEmpty())
        m_sets->setFixedHeight(m_sets->sizeHintForRow(0) * std::min(mostSetsInSight, static_cast<int>(cards.size())));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_sets, m_prepare, m_rename, m_delete})
        widget->setVisible(!cards.isEmpty());
    m_skipped->hide();
    m_rename->setChecked(false);
    presentButtons();
    setVisible(!cards.isEmpty() || preparesSpells(m_document->evaluation()));
}

std::optional<std::size_t> SpellSetsPanel::currentSet() const {
    const QString key = m_sets->currentKey();
    return key.isEmpty() ? std::nullopt : std::optional<std::size_t>(key.toUInt());
}

void SpellSetsPanel::presentButtons() {
    const std::string name = m_name->text().trimmed().toStdString();
    const bool replaces = std::ranges::count(m_document->character().spellSets, name, &SpellSet::name) > 0;
    const QString saving = replaces ? tr("Replace") : tr("Save");
    m_save->setText(m_rename->isChecked() ? tr("Rename") : saving);
    m_save->setEnabled(!name.empty());
}

void SpellSetsPanel::save() {
    const std::string name = m_name->text().trimmed().toStdString();
    if (const auto index = currentSet(); index && m_rename->isChecked()) {
        if (m_document->send(tr("Rename the set"), RenameSpellSet{.index = *index, .name = name}))
            m_rename->setChecked(false);
    } else if (m_document->send(tr("Save the set"), SaveSpellSet{name})) {
        const std::vector<SpellSet>& sets = m_document->character().spellSets;
        m_sets->setCurrentKey(QString::number(std::ranges::find(sets, name, &SpellSet::name) - sets.begin()));
        m_name->clear();
    }
}

void SpellSetsPanel::prepare() {
    const auto index = currentSet();
    if (!index || !m_document->send(tr("Prepare this set"), PrepareSpellSet{*index})) return;
    const QString skipped = spellNamesOf(spellSetRowsOf(m_document->evaluation()).at(*index).missingNames);
    m_skipped->setText(tr("No longer to be had, and skipped: %1").arg(skipped));
    m_skipped->setVisible(!skipped.isEmpty());
}

void SpellSetsPanel::toggleRenaming(bool begins) {
    const auto index = currentSet();
    m_name->setText(begins && index ? qs(m_document->character().spellSets.at(*index).name) : QString());
    presentButtons();
    if (!begins) return;
    m_name->setFocus();
    m_name->selectAll();
}

void SpellSetsPanel::remove() {
    if (const auto index = currentSet()) m_document->send(tr("Delete the set"), DeleteSpellSet{*index});
}

}  // namespace sheetwright::gui
