#include "gui/desk/downtime_rulings.h"

#include "gui/desk/item_picker.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/form_dialog.h"
#include "gui/kit/price_field.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/campaign/party_downtime.h"

namespace sheetwright::gui {

DowntimeRulings::DowntimeRulings(DeskModel& desk) : LineList("downtime-rulings", tr("Your rulings")), m_desk(&desk) {}

void DowntimeRulings::present(const QString& key) {
    m_key = key;
    const Member* member = m_desk->member(key);
    if (member == nullptr || !member->version) {
        setLines({Line::heading(accessibleName())});
        return;
    }
    const Evaluation& character = member->version->judged;
    const Line who{.title = member->name,
                   .detail = tr("What you rule here reaches the player in the campaign's file.")};
    setLines(QList<Line>{who} + wares(*member->version) + materials(character) + access(character) + homes());
}

RowAction DowntimeRulings::answering(const QString& text, const std::function<void(Answers&)>& change) {
    return {text, [this, change] { m_desk->answer(m_key, change); }};
}

QList<Line> DowntimeRulings::wares(const Version& member) {
    QList<Line> lines{Line::heading(tr("Wares on offer"))};
    lines.front().actions = {{tr("Add…"), [this] { addWare(); }}};
    for (const DealRow& offer : waresOnOffer(member.judged, member.ownRules.value_or(Campaign{}))) {
        const QString name = Wording::goods(offer);
        lines.append({.title = name,
                      .detail = Wording::price(offer.deal.copper),
                      .actions = {{tr("Reprice…"), [this, deal = offer.deal, name] { reprice(deal, name); }},
                                  {tr("Veto"), [this, deal = offer.deal] { ruleOn(WareRuling::Verb::Veto, deal); }}}});
    }
    if (lines.size() == 1) lines.append({.title = {}, .detail = tr("No search has turned up any.")});
    return lines;
}

void DowntimeRulings::ruleOn(WareRuling::Verb verb, const Deal& deal) {
    const Member* member = m_desk->member(m_key);
    if (member == nullptr || !member->version) return;
    const Character character = member->version->judged.character();
    m_desk->answer(m_key, [&](Answers& answers) { ruleOnWare(answers, character, verb, deal); });
}

void DowntimeRulings::reprice(Deal deal, const QString& name) {
    FormDialog dialog(this, name, tr("Set the price"));
    auto* price = dialog.add(tr("Price"), named(new PriceField, "ware-price", tr("Price")));
    price->setCopper(deal.copper);
    if (dialog.exec() != QDialog::Accepted) return;
    deal.copper = price->copper();
    ruleOn(WareRuling::Verb::Reprice, deal);
}

std::optional<Deal> DowntimeRulings::pickMagic(const QString& title, const QString& question) {
    const Evaluation reader = m_desk->evaluate({});
    std::optional<Deal> deal;
    QDialog dialog(this);
    dialog.setWindowTitle(title);
    auto* picker = new ItemPicker(reader, false);
    QLabel* refusal = plainLabel({}, "notice");
    refusal->hide();
    auto* column = new QVBoxLayout(&dialog);
    QPushButton* cancel = button(tr("Cancel"), "cancel-pick");
    cancel->setAutoDefault(false);
    column->addWidget(plainLabel(question, "strong"));
    column->addWidget(picker, 1);
    column->addWidget(refusal);
    column->addLayout(sideBySide({nullptr, cancel}));
    connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    connect(picker, &ItemPicker::picked, &dialog, [&](const Possession& item) {
        deal = offerOf(reader.rulebook(), item);
        refusal->setText(tr("This is for magic items only."));
        refusal->setHidden(deal.has_value());
        if (deal) dialog.accept();
    });
    dialog.resize(520, 480);
    dialog.exec();
    return deal;
}

void DowntimeRulings::addWare() {
    if (const auto deal = pickMagic(tr("Add a Ware"), tr("What else is on offer?")))
        ruleOn(WareRuling::Verb::Add, *deal);
}

QList<Line> DowntimeRulings::materials(const Evaluation& member) {
    QList<Line> lines{Line::heading(tr("Exotic materials"))};
    lines.front().actions = {{tr("Require…"), [this] { requireMaterial(nullptr); }}};
    const auto& required = answersTo(member.character()).materials;
    for (const auto& [id, material] : required) {
        const Entry* magic = member.rulebook().find(Kind::MagicItem, id);
        const auto toggle = [key = id](Answers& answers) {
            answers.materials[key].found = !answers.materials[key].found;
        };
        lines.append(
            {.title = qs(magic != nullptr ? magic->name : id),
             .detail = qs(material.text),
             .icon = material.found ? "check" : "alert",
             .tone = material.found ? Tone::Good : Tone::Open,
             .actions = {answering(material.found ? tr("Not found") : tr("Found"), toggle),
                         answering(tr("Drop"), [key = id](Answers& answers) { answers.materials.erase(key); })}});
    }
    for (const Project& project : member.character().state.projects) {
        const Entry* magic = member.rulebook().find(Kind::MagicItem, project.magic);
        if (magic != nullptr && !required.contains(project.magic))
            lines.append({.title = qs(magic->name),
                          .detail = tr("Under way, with no material required."),
                          .actions = {{tr("Set…"), [this, magic] { requireMaterial(magic); }}}});
    }
    if (lines.size() == 1) lines.append({.title = {}, .detail = tr("None is required.")});
    return lines;
}

void DowntimeRulings::requireMaterial(const Entry* magic) {
    const QString title = tr("An Exotic Material");
    if (magic == nullptr)
        magic = m_desk->evaluate({}).rulebook().find(
            Kind::MagicItem, pickMagic(title, tr("Which item is to be crafted?")).value_or(Deal{}).magic);
    if (magic == nullptr) return;
    const auto words = askForWords(
        this, title, tr("What must be found before work on %1 can go on?").arg(qs(magic->name)), tr("Require"));
    if (words && !words->trimmed().isEmpty())
        m_desk->answer(m_key,
                       [&](Answers& answers) { answers.materials[magic->id] = {words->trimmed().toStdString()}; });
}

QList<Line> DowntimeRulings::access(const Evaluation& member) {
    QList<Line> lines{Line::heading(tr("For this character"))};
    for (const Entry* setting : personalSettingsOf(member.rulebook())) {
        const bool isOn = answersTo(member.character()).settings.contains(setting->id);
        const auto toggle = [id = setting->id](Answers& answers) {
            if (answers.settings.erase(id) == 0) answers.settings[id] = 1;
        };
        lines.append({.title = qs(setting->name),
                      .detail = isOn ? tr("Granted") : qs(setting->summary()),
                      .icon = isOn ? "check" : "",
                      .tone = Tone::Good,
                      .actions = {answering(isOn ? tr("Withdraw") : tr("Admit"), toggle)}});
    }
    return lines.size() > 1 ? lines : QList<Line>();
}

QList<Line> DowntimeRulings::homes() {
    const Characters party = m_desk->characters();
    const auto isThisOne = [&](std::size_t member) { return qs(sheetKeyOf(party[member].character())) == m_key; };
    QList<Line> lines{Line::heading(tr("Houses of the party"))};
    for (const Home& home : homesOf(party)) {
        Line line{.title = qs(home.name),
                  .detail = tr("Owned by %1").arg(Wording::name(party[home.owner].character()))};
        if (std::ranges::any_of(home.guests, isThisOne)) {
            line.actions = {answering(tr("Move out"), [id = home.id](Answers& answers) { answers.homes.erase(id); })};
        } else if (home.refusal) {
            line.detail += " · " + Wording::refusal(*home.refusal);
        } else if (!isThisOne(home.owner)) {
            const std::string owner = sheetKeyOf(party[home.owner].character());
            line.actions = {
                answering(tr("Move in"), [id = home.id, owner](Answers& answers) { answers.homes[id] = owner; })};
        }
        lines << line;
    }
    if (lines.size() == 1) lines.append({.title = {}, .detail = tr("Once someone has built one, others can move in.")});
    return lines;
}

}  // namespace sheetwright::gui
