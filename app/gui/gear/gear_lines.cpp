#include "gui/gear/gear_lines.h"

#include "gui/gear/choice_panel.h"
#include "gui/gear/gear_words.h"
#include "gui/kit/entry_text.h"
#include "sheetwright/play/uses.h"

namespace sheetwright::gui {

QList<GearLine> GearLines::of(const Evaluation& character, const GearView& view) {
    QList<GearLine> lines = choices(character);
    for (std::size_t index = 0; index < view.places.size(); ++index) {
        const GearPlace& place = view.places[index];
        QList<GearLine> group{heading(character, place)};
        for (const GearRow& row : place.rows) group << item(character, row);
        if (place.type == GearPlace::Type::Loose && view.coins > 0) {
            group.append({.title = tr("Coins"),
                          .facts = QLocale().toString(static_cast<qlonglong>(view.coins)),
                          .weight = Wording::pounds(view.coinPounds)});
        }
        for (GearLine& line : group) line.place = index;
        lines << group;
    }
    return lines;
}

QString GearLines::nameOf(const Sheet& sheet, const GearPlace& place) {
    if (place.container) return qs(sheet.items.at(place.container->index).name);
    if (place.type == GearPlace::Type::InUse) return tr("In hand and worn");
    return place.type == GearPlace::Type::Loose ? tr("Carried") : tr("Stored elsewhere");
}

std::optional<GearAction> GearLines::move(const Evaluation& character, const GearRow& row, const GearPlace& place) {
    std::optional<Command> command = moveTo(character, row, place);
    if (!command) return std::nullopt;
    return GearAction{tr("Move an item"), std::move(*command)};
}

GearLine GearLines::heading(const Evaluation& character, const GearPlace& place) {
    GearLine line{.title = nameOf(character.sheet(), place), .isHeading = true, .row = place.container};
    line.facts = place.pounds > 0 ? Wording::pounds(place.pounds) : QString();
    if (!place.container) {
        if (place.rows.empty() && place.pounds <= 0) line.facts = tr("nothing");
        return line;
    }
    const GearRow& row = *place.container;
    const Possession& possession = character.character().inventory[row.index];
    const double ownPounds = character.sheet().items[row.index].pounds;
    line.title = countedName(line.title, possession.quantity);
    if (place.capacity > 0)
        line.facts = tr("%1 of %2").arg(QLocale().toString(place.pounds), Wording::pounds(place.capacity));
    const bool isNested = !possession.inside.empty();
    line.facts = joinedNonEmpty(
        {line.facts, isNested ? Wording::whereabouts(character.character(), character.sheet(), row.index) : QString(),
         place.carried ? QString() : tr("not carried")});
    line.weight = ownPounds > 0 ? Wording::pounds(ownPounds) : QString();
    addCaution(line, possession, row);
    if (place.canBeDropped) {
        const QString text = place.carried ? tr("Drop it") : tr("Pick it up");
        const MoveItem command{.possession = row.id, .stored = place.carried};
        line.controls.append({GearControl::Look::Button, "toggle", text, GearAction{text, command}});
    }
    return line;
}

GearLine GearLines::item(const Evaluation& character, const GearRow& row) {
    const Possession& possession = character.character().inventory[row.index];
    const ItemLine& item = character.sheet().items[row.index];
    GearLine line{.title = qs(item.name), .row = row};
    if (item.described != nullptr && EntryText::title(*item.described).endsWith(u'†')) line.title += " †";
    QStringList facts = GearWords::powers(character, possession);
    if (row.attack != nullptr) {
        facts.prepend(Wording::toHit(*row.attack) + " · " + Wording::damage(*row.attack));
    } else if (item.described != nullptr) {
        if (item.item != nullptr && item.item != item.described) facts.prepend(GearWords::gist(character, *item.item));
        facts << GearWords::gist(character, *item.described);
    }
    facts << qs(possession.description).simplified();
    line.facts = joinedNonEmpty(facts);
    line.weight = item.pounds > 0 ? Wording::pounds(item.pounds) : QString();
    addCaution(line, possession, row);
    line.controls = counter(possession, row) + marks(possession, row);
    return line;
}

void GearLines::addCaution(GearLine& line, const Possession& possession, const GearRow& row) {
    if (row.problem != nullptr) {
        line.caution = Wording::reason(row.problem->reason);
        line.cautionTone = Tone::Bad;
    } else if (row.warning != nullptr) {
        line.caution = Wording::reason(row.warning->reason);
    } else if (possession.unidentified) {
        line.caution = tr("not identified");
    }
}

QList<GearControl> GearLines::counter(const Possession& possession, const GearRow& row) {
    using Look = GearControl::Look;
    if (row.charges == nullptr || possession.quantity != 1) {
        if (!row.isCounted) return {};
        return {{Look::Button, "less", "−", GearAction{tr("One fewer"), Consume{row.id, 1}}},
                {Look::Figure, "count", QString::number(possession.quantity)},
                {Look::Button, "more", "+", GearAction{tr("One more"), Consume{row.id, -1}}}};
    }
    const GearAction use{tr("Use a charge"), UseResource{row.charges->id, 1}};
    const GearAction regain{tr("Regain a charge"), UseResource{row.charges->id, -1}};
    const int most = row.charges->maximum.total();
    constexpr int mostPips = 10;
    if (most > mostPips) {
        return {{Look::Button, "less", "−", use},
                {Look::Figure, "count", QString("%1 / %2").arg(row.chargesLeft).arg(most)},
                {Look::Button, "more", "+", regain}};
    }
    QList<GearControl> pips;
    for (int pip = 0; pip < most; ++pip) {
        pips << (pip < row.chargesLeft ? GearControl{Look::FullPip, "less", {}, use}
                                       : GearControl{Look::EmptyPip, "more", {}, regain});
    }
    return pips;
}

QList<GearControl> GearLines::marks(const Possession& possession, const GearRow& row) {
    using Look = GearControl::Look;
    QList<GearControl> controls;
    if (row.canUnpack)
        controls.append({Look::Button, "toggle", tr("Unpack"), GearAction{tr("Unpack"), Unpack{row.id}}});
    if (possession.infused) controls.append({Look::Good, "infused", tr("Infused")});
    if (possession.attuned) {
        controls.append({Look::Good, "attune", tr("Attuned"), GearAction{tr("End attunement"), Attune{row.id, false}}});
    } else if (row.canAttune && !possession.unidentified) {
        controls.append({Look::Off, "attune", tr("Attune"), GearAction{tr("Attune"), Attune{row.id, true}}});
    }
    if (possession.equipped) {
        QString text = row.wearing == Wearing::Worn ? tr("Worn") : tr("Ready");
        if (possession.hand != Hand::Unstated) text = GearWords::hands().at(static_cast<int>(possession.hand));
        controls.append({Look::On, "toggle", text, GearAction{tr("Put away"), Equip{row.id, false}}});
    } else if (row.wearing != Wearing::Nothing) {
        controls.append({Look::Off, "toggle", tr("Equip"), GearAction{tr("Equip"), Equip{row.id, true}}});
    }
    return controls;
}

QList<GearLine> GearLines::choices(const Evaluation& character) {
    QList<GearLine> lines;
    for (const Decision& decision : decisionsOf(character, Step::Equipment)) {
        GearLine line{.title = ChoicePanel::titleOf(decision), .choice = decision.path};
        for (const std::string& name : decision.pickNames) line.facts = joinedNonEmpty({line.facts, qs(name)}, ", ");
        if (const std::optional<Problem>& problem = decision.problem) {
            line.caution = Wording::reason(problem->reason);
            line.cautionTone = Tone::Bad;
        } else if (decision.standing == Standing::Open) {
            line.caution = tr("to choose");
        }
        lines << line;
    }
    if (!lines.isEmpty()) lines.prepend({.title = tr("Companions and choices"), .isHeading = true});
    return lines;
}

}  // namespace sheetwright::gui
