#include "gui/desk/award_dialog.h"

#include <QFormLayout>
#include <QKeyEvent>

#include "gui/desk/item_picker.h"
#include "gui/desk/party_summary.h"
#include "gui/journal/gift_fields.h"
#include "sheetwright/campaign/awards.h"
#include "wording/campaigns.h"

namespace sheetwright::gui {

bool AwardDialog::giveAward(QWidget* parent, DeskModel& desk, const Award& proposal) {
    AwardDialog dialog(parent, desk, proposal, false);
    // The form stays filled in if the award cannot be written.
    while (dialog.exec() == Accepted) {
        const Award award = dialog.award();
        const bool isGiven = desk.publish([&](Campaign& campaign) {
            const Given given = give(campaign, award, dialog.m_reader.rulebook());
            // First, so that no item is ever given whose secret is lost.
            if (!given.secrets.empty()) desk.keepSecrets(campaign.id, given.secrets);
        });
        if (!isGiven) continue;
        Q_EMIT desk.remark(tr("The award is in the campaign's file. Your players take it in their own windows."));
        return true;
    }
    return false;
}

std::optional<Award> AwardDialog::editStart(QWidget* parent, DeskModel& desk) {
    AwardDialog dialog(parent, desk, desk.campaign().start, true);
    return dialog.exec() == Accepted ? std::optional(dialog.award()) : std::nullopt;
}

AwardDialog::AwardDialog(QWidget* parent, DeskModel& desk, Award award, bool isStart)
    : QDialog(parent),
      m_reader(desk.evaluate({})),
      m_party(desk.characters()),
      m_award(std::move(award)),
      m_isStart(isStart),
      m_recipients(new ChipRow("recipients", tr("For whom"), ChipRow::Choosing::Many)),
      m_experience(numberField("award-xp", tr("Experience"), 0, 1'000'000)),
      m_coins(named(new PriceField, "award-coins", tr("Coins"))),
      m_shared(tickField("award-shared", tr("Share the experience and coins among them"), m_award.shared)),
      m_level(numberField("award-level", tr("May advance to"), 1, maxLevel)),
      m_days(numberField("award-days", tr("Days of downtime"), 0, 9999)),
      m_note(named(new QLineEdit, "award-note", tr("What it is for"))),
      m_things(new LineList("award-things", tr("Items and gifts"))),
      m_summary(plainLabel({}, "strong")),
      m_confirm(button(isStart ? tr("Done") : tr("Give"), "give-award", true)) {
    setWindowTitle(isStart ? tr("What New Characters Start With") : tr("Award XP or Loot"));
    m_summary->setObjectName("award-summary");
    m_summary->setWordWrap(true);
    QPushButton* cancel = button(tr("Cancel"), "cancel-award");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(gap);
    columns->addWidget(panel(makeAmounts()), 4);
    columns->addWidget(panel(makeThings()), 5);
    QHBoxLayout* foot = sideBySide({m_summary, cancel, m_confirm});
    foot->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(foot);
    resize(900, 520);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
    refresh();
    m_confirm->setDefault(true);
    if (!isStart) m_experience->setFocus();
    m_experience->selectAll();
}

void AwardDialog::keyPressEvent(QKeyEvent* event) {
    // Enter adds an item or a gift where one is being typed, and gives the award only from its amounts.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || m_note->parentWidget()->isAncestorOf(focusWidget())) QDialog::keyPressEvent(event);
}

QLayout* AwardDialog::makeAmounts() {
    QList<ChipRow::Item> members;
    QStringList chosen;
    for (std::size_t member = 0; member < m_party.size(); ++member) {
        const std::string key = sheetKeyOf(m_party[member].character());
        members.append({qs(key), {PartySummary::shortName(m_party, member)}});
        if (m_award.to.empty() ? vitalsOf(m_party[member]).status != Status::Dead : isFor(m_award, key))
            chosen << qs(key);
    }
    m_recipients->setItems(members);
    m_recipients->setChosen(chosen);
    m_experience->setValue(m_award.experience);
    m_experience->setSuffix(tr(" XP"));
    m_coins->setCopper(m_award.copper);
    m_level->setPrefix(tr("Level "));
    m_level->setSpecialValueText(tr("No new level"));
    m_days->setValue(m_award.downtimeDays);
    m_note->setText(qs(m_award.note));
    m_note->setPlaceholderText(tr("The goblin cave"));
    auto* form = new QFormLayout;
    for (QAbstractSpinBox* field : std::initializer_list<QAbstractSpinBox*>{m_experience, m_coins, m_level, m_days})
        field->setAlignment(Qt::AlignLeft);
    for (QWidget* field : std::initializer_list<QWidget*>{m_experience, m_coins, m_shared, m_level, m_days, m_note})
        form->addRow(field == m_shared ? QString() : field->accessibleName(), field);
    auto* column = new QVBoxLayout;
    QLabel* heading =
        plainLabel(m_isStart ? tr("Besides the usual starting gear") : m_recipients->accessibleName(), "heading");
    column->addWidget(heading);
    column->addWidget(m_recipients);
    column->addLayout(form);
    column->addWidget(m_things->scrolled(), 1);
    if (m_isStart) {
        m_recipients->hide();
        for (QWidget* field : std::initializer_list<QWidget*>{m_experience, m_shared, m_level, m_days, m_note})
            form->setRowVisible(field, false);
    }
    connect(m_recipients, &ChipRow::clicked, this, &AwardDialog::refresh);
    connect(m_coins, &QDoubleSpinBox::valueChanged, this, &AwardDialog::refresh);
    connect(m_shared, &QCheckBox::toggled, this, &AwardDialog::refresh);
    for (const QSpinBox* field : {m_experience, m_level, m_days})
        connect(field, &QSpinBox::valueChanged, this, &AwardDialog::refresh);
    return column;
}

QLayout* AwardDialog::makeThings() {
    auto* items = new ItemPicker(m_reader, !m_isStart);
    auto* gifts = new GiftFields(iconButton("plus", tr("Add"), "add-gift"));
    gifts->present(m_reader);
    connect(items, &ItemPicker::picked, this, [this](const Possession& item) {
        m_award.items.push_back(item);
        refresh();
    });
    connect(gifts, &GiftFields::entered, this, [this, gifts](const GiveGift& gift) {
        // A spell is cast with the ability that suits the first who gets it.
        const auto isChosen = [&](const Evaluation& one) {
            return m_recipients->chosen().contains(qs(sheetKeyOf(one.character())));
        };
        const auto first = std::ranges::find_if(m_party, isChosen);
        const CommandResult result = sheetwright::apply(first != m_party.end() ? *first : m_reader, gift);
        const auto* applied = std::get_if<Applied>(&result);
        gifts->finish(applied != nullptr);
        if (applied != nullptr) m_award.gifts.push_back(applied->next.character().changes.back());
        refresh();
    });
    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("Add an item"), "heading"));
    column->addWidget(items, 1);
    column->addWidget(plainLabel(tr("Add a boon or a curse"), "heading"));
    column->addWidget(gifts);
    return column;
}

Award AwardDialog::award() const {
    Award award = m_award;
    award.copper = m_coins->copper();
    for (LastingChange& gift : award.gifts) gift.afterLevel = 1;
    if (m_isStart) return award;
    award.to.clear();
    for (const QString& key : m_recipients->chosen()) award.to.push_back(key.toStdString());
    award.experience = m_experience->value();
    award.level = m_level->value() > 1 ? m_level->value() : 0;
    award.downtimeDays = m_days->value();
    award.note = m_note->text().trimmed().toStdString();
    award.shared = false;
    return m_shared->isChecked() ? sharedOut(award) : award;
}

void AwardDialog::refresh() {
    const Rulebook& rulebook = m_reader.rulebook();
    QList<Line> lines;
    const auto removing = [this](auto& list, std::size_t place) {
        return RowAction{tr("Remove"), [this, &list, place] {
                             list.erase(list.begin() + static_cast<std::ptrdiff_t>(place));
                             refresh();
                         }};
    };
    for (std::size_t place = 0; place < m_award.items.size(); ++place) {
        const Possession& item = m_award.items[place];
        Possession truth = item;
        truth.unidentified = false;
        if (item.unidentified) truth.name.clear();
        lines.append({.title = CampaignWords::item(truth, rulebook),
                      .detail = item.unidentified ? tr("Secret. They see: %1").arg(CampaignWords::item(item, rulebook))
                                                  : QString(),
                      .actions = {removing(m_award.items, place)}});
    }
    for (std::size_t place = 0; place < m_award.gifts.size(); ++place)
        lines.append({.title = CampaignWords::award({.gifts = {m_award.gifts[place]}}, rulebook),
                      .actions = {removing(m_award.gifts, place)}});
    if (!lines.isEmpty()) lines.prepend(Line::heading(m_things->accessibleName()));
    m_things->setLines(lines);
    if (m_isStart) return;
    const Award whole = award();
    const bool givesSomething =
        whole.experience + whole.copper + whole.level + whole.downtimeDays > 0 || !lines.isEmpty();
    const QString what = CampaignWords::award(whole, rulebook);
    QString summary = whole.to.size() > 1 ? tr("Each of the %1 gets %2.").arg(QString::number(whole.to.size()), what)
                                          : tr("It is %1.").arg(what);
    if (whole.to.empty()) summary = m_party.empty() ? tr("Everyone gets %1.").arg(what) : tr("Choose who gets it.");
    m_summary->setText(givesSomething ? summary : QString());
    m_confirm->setEnabled(givesSomething && (m_party.empty() || !whole.to.empty()));
}

}  // namespace sheetwright::gui
