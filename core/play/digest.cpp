#include "sheetwright/play/digest.h"

#include <algorithm>
#include <set>

#include "evaluation/companions.h"
#include "play/bodies.h"
#include "play/deeds.h"

namespace sheetwright {
namespace {

void weighRiders(std::vector<Deed>& riders, bool onAHit) {
    constexpr int paid = 90;
    // Such as advantage against poison, which the defences name too.
    constexpr int reminder = 45;
    for (Deed& deed : riders) {
        const ActionRow& row = deed.row;
        deed.weight = onAHit || !row.prices.empty() || !row.damage.empty() || !row.dice.empty() ? paid : reminder;
    }
}

void dropNeedlessActions(Digest& digest) {
    std::set<const Entry*> amongTheAttacks;
    std::set<const Entry*> ownCantrips;
    for (const Deed& deed : digest.attacks) amongTheAttacks.insert(deed.row.entry);
    for (const Deed& deed : digest.actions) {
        if (deed.row.sort == ActionSort::Spell && deed.row.spellLevel == 0) ownCantrips.insert(deed.row.entry);
    }
    const auto isGone = [](const Price& price) { return price.what == Price::What::Piece && price.left <= 0; };
    std::erase_if(digest.actions, [&](const Deed& deed) {
        const ActionRow& row = deed.row;
        // A cantrip's row among the attacks has a note for its other ways.
        if (row.sort == ActionSort::Spell) return amongTheAttacks.contains(row.entry);
        return row.sort == ActionSort::Item &&
               (ownCantrips.contains(row.entry) || std::ranges::any_of(row.prices, isGone));
    });
}

/// A note such as "Sneak Attack +2d6" would stand beside every weapon.
void dropRepeatedNotes(Digest& digest) {
    std::set<const Entry*> said;
    for (const std::vector<Deed>* list : {&digest.onAHit, &digest.otherRiders, &digest.actions}) {
        for (const Deed& deed : *list) said.insert(deed.row.entry);
    }
    const auto drop = [&](Deed& deed) {
        if (!deed.attack) return;
        std::erase_if(deed.attack->notes, [&](const AttackNote& note) {
            return said.contains(note.source) && note.source != deed.row.entry;
        });
    };
    for (Deed& deed : digest.attacks) {
        drop(deed);
        std::ranges::for_each(deed.variants, drop);
    }
}

void gatherSharedNotes(Digest& digest) {
    std::map<std::string, std::vector<std::string>> attacksByNote;
    for (const Deed& deed : digest.attacks) {
        if (!deed.attack) continue;
        const AttackLine& line = *deed.attack;
        for (const AttackNote& note : line.notes) attacksByNote[note.text].push_back(line.name);
    }
    // A word or two is shorter where it stands.
    constexpr std::size_t worthALine = 16;
    std::erase_if(attacksByNote, [](const decltype(attacksByNote)::value_type& note) {
        return note.second.size() < 2 || note.first.size() < worthALine;
    });
    const auto drop = [&](Deed& deed) {
        if (deed.attack)
            std::erase_if(deed.attack->notes,
                          [&](const AttackNote& note) { return attacksByNote.contains(note.text); });
    };
    for (Deed& deed : digest.attacks) {
        drop(deed);
        std::ranges::for_each(deed.variants, drop);
    }
    for (const auto& [text, attacks] : attacksByNote) digest.sharedNotes.push_back({.attacks = attacks, .text = text});
}

/// Its own casting if it has one, or else an item's.
std::optional<Deed> deedOfSpell(const Entry* spell, const Digest& digest) {
    const Deed* found = nullptr;
    for (const std::vector<Deed>* list : {&digest.attacks, &digest.actions}) {
        for (const Deed& deed : *list) {
            if (deed.row.entry == spell && deed.row.spellLevel && found == nullptr) found = &deed;
        }
    }
    return found == nullptr ? std::nullopt : std::optional(*found);
}

void addSpells(Digest& digest, const Evaluation& character) {
    std::set<const Entry*> unprepared;
    for (ListedSpell& spell : allSpellsOf(character)) {
        if (spell.entry == nullptr) continue;
        if (spell.readiness == Readiness::NotHad) {
            const SpellOffer* offer = spell.firstOffer();
            if (offer != nullptr && !offer->isBarred()) digest.restOfTheLists.push_back(spell.entry);
            continue;
        }
        if (!spell.isReady()) unprepared.insert(spell.entry);
        std::optional<Deed> deed = deedOfSpell(spell.entry, digest);
        digest.spells.push_back({.listed = std::move(spell), .deed = std::move(deed)});
    }
    std::erase_if(digest.actions, [&](const Deed& deed) {
        return deed.row.sort == ActionSort::Spell && unprepared.contains(deed.row.entry);
    });
}

void addFeatures(Digest& digest, const Evaluation& character) {
    for (const FeatureLine& feature : character.sheet().features) {
        const Entry& entry = *feature.entry;
        digest.features.push_back({.feature = &feature,
                                   .line = entry.line.empty() ? feature.text : character.lineOf(entry),
                                   .counted = entry.hasTag(tags::counted)});
    }
}

/// What the character brings to every form is no help in choosing one.
void dropCommonTraits(std::vector<CompanionLine>& forms) {
    if (forms.size() < 2) return;
    const std::vector<CompanionTrait> candidates = forms.front().traits;
    for (const CompanionTrait& candidate : candidates) {
        const auto isIt = [&](const CompanionTrait& trait) { return trait.name == candidate.name; };
        const auto hasIt = [&](const CompanionLine& form) { return std::ranges::any_of(form.traits, isIt); };
        if (!std::ranges::all_of(forms, hasIt)) continue;
        for (CompanionLine& form : forms) std::erase_if(form.traits, isIt);
    }
}

DigestForms formsOf(const ChoiceLine& choice, const Evaluation& character) {
    const Grant* held = findGrant(*character.numbers().scope().build, *choice.owner);
    const Grant standIn{.entry = choice.owner};
    std::vector<CompanionLine> forms;
    forms.reserve(choice.listed.size());
    for (const Entry* creature : choice.listed)
        forms.push_back(
            companionLine(creatureUnder(held != nullptr ? *held : standIn, *creature), character.numbers()));
    std::ranges::stable_sort(forms, std::greater{}, [&](const CompanionLine& form) {
        const bool isFavourite = std::ranges::count(choice.picks, form.entry->key) > 0;
        return std::tuple(isFavourite, form.facts.challengeEighths.value_or(0), form.hitPoints.total());
    });
    constexpr std::ptrdiff_t strongest = 8;
    auto rest = forms.begin() + std::min(std::max(strongest, std::ssize(choice.picks)), std::ssize(forms));
    for (const std::string_view way : {tags::flies, tags::swims}) {
        const auto best =
            std::ranges::find_if(forms, [&](const CompanionLine& form) { return form.entry->hasTag(way); });
        if (best != forms.end() && best >= rest) std::rotate(rest++, best, best + 1);
    }
    dropCommonTraits(forms);
    const auto worthComparing = static_cast<std::size_t>(rest - forms.begin());
    return {.name = choice.name, .forms = std::move(forms), .worthComparing = worthComparing};
}

void addCreatures(Digest& digest, const Evaluation& character) {
    const auto add = [&](const CompanionLine& line) {
        if (std::ranges::count(digest.allies, line.entry, &CompanionLine::entry) == 0) digest.allies.push_back(line);
    };
    std::ranges::for_each(character.sheet().companions, add);
    for (const CreatureRow& ally : alliesOf(character)) add(ally.line);
    for (const ChoiceLine& choice : character.sheet().choices) {
        if (!choice.listed.empty() && choice.owner != nullptr) digest.forms.push_back(formsOf(choice, character));
    }
}

void addReminders(Digest& digest, const Evaluation& character) {
    const Scope scope = character.numbers().scope();
    for (const Entry* topic : character.rulebook().catalog().all(Kind::Topic)) {
        if (topic->hasTag(tags::reminder) && scope.holds(topic->definition().prerequisite))
            digest.reminders.push_back({.topic = topic, .line = character.lineOf(*topic)});
    }
}

}  // namespace

Digest digestOf(const Evaluation& character) {
    Deeds deeds = deedsOf(character);
    Digest digest;
    digest.attacks = mergedAttacks(std::move(deeds.attacks), character.sheet());
    digest.actions = mergedActions(std::move(deeds.actions), character);
    dropNeedlessActions(digest);
    digest.sources = std::move(deeds.sources);
    digest.sources.push_back(character);
    digest.onAHit = std::move(deeds.onAHit);
    digest.otherRiders = std::move(deeds.otherRiders);
    weighRiders(digest.onAHit, true);
    weighRiders(digest.otherRiders, false);
    addSpells(digest, character);
    dropRepeatedNotes(digest);
    gatherSharedNotes(digest);
    addFeatures(digest, character);
    addCreatures(digest, character);
    addReminders(digest, character);
    return digest;
}

}  // namespace sheetwright
