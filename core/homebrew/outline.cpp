#include "sheetwright/homebrew/outline.h"

#include <algorithm>

#include "dice/dice_reader.h"
#include "homebrew/contents.h"
#include "homebrew/forms.h"
#include "packs/expression.h"

namespace sheetwright::homebrew {
namespace {

bool isChoice(const Part& part) { return part.shape != nullptr && part.shape->name == "choice"; }

int archetypeLevelOf(const PackDraft& draft, const std::string& classId) {
    for (const Subject& feature : draft.featuresOf(referenceTo(Kind::Class, classId))) {
        const Part form = draft.form(feature.reference);
        for (const Part* part : form.everything()) {
            if (isChoice(*part) && part->textAt("kind") == "archetype")
                return std::clamp(feature.levels.front(), 1, maxLevel);
        }
    }
    return 1;
}

/// A formula of the level alone becomes its number.
std::string workedOutAt(int level, const std::string& formula) {
    const auto onlyLevel = [level](const std::string& name) {
        if (name != "level") throw FormatError({}, {});
        return Expression::of(level);
    };
    try {
        return std::to_string(evaluate(parseExpression(formula, onlyLevel), {}));
    } catch (const FormatError&) {
        return formula;
    }
}

void addColumns(LevelTable& table, const Subject& feature, const Part& form) {
    for (const Part* part : form.everything()) {
        const bool isByLevel =
            part->sort == Part::Sort::Table && part->form == vocabulary::Form::One && part->at("by") == nullptr;
        if (!isByLevel) continue;
        LevelTable::Column& column =
            table.columns.emplace_back(LevelTable::Column{.feature = feature, .amounts = *part});
        std::string value;
        for (int level = 1; level <= maxLevel; ++level) {
            if (const Part* row = part->at(std::to_string(level))) value = row->text();
            column.cells.at(static_cast<std::size_t>(level - 1)) = workedOutAt(level, value);
        }
    }
}

Texts referencesOfKind(const PackDraft& draft, Kind kind) {
    Texts references;
    for (const Entry* entry : draft.workshop().rulebook().list(kind)) references.push_back(referenceTo(*entry));
    for (const Subject& subject : draft.subjects()) {
        if (subject.kind == kind && subject.source == Subject::Source::Own) references.push_back(subject.reference);
    }
    return references;
}

std::optional<RuleNumber> ruleNumberOf(const PackDraft& draft, const Subject& subject) {
    const std::string pointer = subject.kind == Kind::Array ? "/scores" : "/base";
    const Part shipped = draft.shippedForm(subject.reference);
    const Part form = draft.form(subject.reference);
    const Part* was = shipped.find(pointer);
    const Part* part = form.find(pointer);
    if (subject.source == Subject::Source::Removed || was == nullptr || was->texts.empty() ||
        part->sort == Part::Sort::Table)
        return std::nullopt;
    // A formula that only a feature reads is that feature's business.
    if (subject.kind == Kind::Stat && findDefinedEngineStat(subject.key) == nullptr && !wholeNumber(was->text()))
        return std::nullopt;
    return RuleNumber{.subject = subject, .part = *part, .shipped = was->texts};
}

/// The fields in which a class asks for an ability score.
std::vector<const Part*> scoresAskedBy(const Part& form, Multiclassing step) {
    std::vector<const Part*> scores;
    const Part* condition = form.at(step == Multiclassing::Entering ? "to_enter" : "to_leave");
    for (const Part* part : condition != nullptr ? condition->everything() : std::vector<const Part*>()) {
        const Part* score = part->at("at_least");
        if (score != nullptr && part->textAt("value").starts_with(stats::scorePrefix)) scores.push_back(score);
    }
    return scores;
}

bool isPickedIn(const Choices& choices, const std::string& key) {
    return std::ranges::any_of(choices, [&](const auto& choice) { return std::ranges::count(choice.second, key) > 0; });
}

bool isOwnedAs(const Possession& possession, const Subject& subject) {
    return possession.item == subject.key || possession.magic == subject.key ||
           isPickedIn(possession.choices, subject.key);
}

bool uses(const Evaluation& member, const Subject& subject) {
    const Character& character = member.character();
    const std::string& key = subject.key;
    const auto isOfLevel = [&](const Level& level) { return level.classId == key || isPickedIn(level.choices, key); };
    const auto isOfChange = [&](const LastingChange& change) {
        return change.event == key || isPickedIn(change.choices, key);
    };
    const auto isItsLine = [&](const auto& line) { return referenceTo(*line.entry) == subject.reference; };
    return character.race == key || character.background == key || isPickedIn(character.choices, key) ||
           isPickedIn(character.prepared, key) || isPickedIn(character.copied, key) ||
           std::ranges::any_of(character.levels, isOfLevel) || std::ranges::any_of(character.planned, isOfLevel) ||
           std::ranges::any_of(character.changes, isOfChange) ||
           std::ranges::count(character.state.conditions, key) > 0 ||
           std::ranges::any_of(character.inventory, [&](const Possession& one) { return isOwnedAs(one, subject); }) ||
           std::ranges::any_of(member.sheet().features, isItsLine) ||
           std::ranges::any_of(member.sheet().spells, isItsLine) ||
           std::ranges::any_of(member.sheet().companions, isItsLine) ||
           std::ranges::any_of(member.sheet().proficiencies, isItsLine);
}

bool names(const Part& part, const Subject& subject) {
    using vocabulary::Type;
    const auto has = [&](const std::string& text) { return std::ranges::count(part.texts, text) > 0; };
    if (part.isOf(Type::Reference)) return has(subject.reference);
    if (part.isOf(Type::EntryId)) return has(idOfReference(subject.reference));
    return (part.isOf(Type::EntryKey) || part.isOf(Type::Switch) || part.offers(vocabulary::Menu::Resources)) &&
           has(subject.key);
}

}  // namespace

LevelTable levelTableOf(const PackDraft& draft, const Subject& subject) {
    const Part form = draft.form(subject.reference);
    LevelTable table{.features = draft.featuresOf(subject.reference)};
    if (subject.kind == Kind::Archetype) {
        table.firstLevel = archetypeLevelOf(draft, form.textAt("parent"));
        table.usualLevels.insert(table.firstLevel);
        for (const Entry* other : draft.workshop().rulebook().list(Kind::Archetype)) {
            if (other->parent->id != form.textAt("parent")) continue;
            for (const Entry* feature : other->features) table.usualLevels.insert(feature->level);
        }
    }
    addColumns(table, subject, form);
    for (const Subject& feature : table.features) {
        table.firstLevel = std::clamp(std::ranges::min(feature.levels), 1, table.firstLevel);
        if (feature.source != Subject::Source::Removed) addColumns(table, feature, draft.form(feature.reference));
    }
    return table;
}

std::vector<RuleNumber> ruleNumbersOf(const PackDraft& draft) {
    std::vector<RuleNumber> numbers;
    for (const Kind kind : {Kind::Array, Kind::Stat}) {
        for (const std::string& reference : referencesOfKind(draft, kind)) {
            if (auto number = ruleNumberOf(draft, draft.subject(reference).value_or(Subject())))
                numbers.push_back(std::move(*number));
        }
    }
    return numbers;
}

std::string multiclassScoreIn(const Part& classForm, Multiclassing step) {
    std::set<std::string> scores;
    for (const Part* score : scoresAskedBy(classForm, step)) scores.insert(score->text());
    return scores.size() == 1 ? *scores.begin() : std::string();
}

std::string multiclassScoreOf(const PackDraft& draft, Multiclassing step) {
    std::set<std::string> scores;
    for (const Entry* ofClass : draft.workshop().rulebook().list(Kind::Class))
        scores.insert(multiclassScoreIn(draft.form(referenceTo(*ofClass)), step));
    return scores.size() == 1 ? *scores.begin() : std::string();
}

bool isOnlyANumber(const PackDraft& draft, const Subject& subject) {
    const std::map<Kind, Texts> numbers{
        {Kind::Stat, {"base"}}, {Kind::Array, {"scores"}}, {Kind::Class, {"to_enter", "to_leave"}}};
    if (subject.source != Subject::Source::Changed || !numbers.contains(subject.kind)) return false;
    for (const Place& place : draft.contents().patchesOf(subject.reference)) {
        for (const auto& [key, value] : draft.contents().at(place).items()) {
            if (key != "patch" && key != "change" && std::ranges::count(numbers.at(subject.kind), key) == 0)
                return false;
        }
    }
    if (subject.kind != Kind::Class) return ruleNumberOf(draft, subject).has_value();
    // The page has one score for all the classes.
    const Part form = draft.form(subject.reference);
    const Entries classes = draft.workshop().rulebook().list(Kind::Class);
    const Part other = draft.form(referenceTo(classes.front()->id == subject.key ? *classes.back() : *classes.front()));
    return std::ranges::all_of(std::array{Multiclassing::Entering, Multiclassing::Leaving}, [&](Multiclassing step) {
        return multiclassScoreIn(form, step) == multiclassScoreIn(other, step);
    });
}

void setMulticlassScore(PackDraft& draft, Multiclassing step, const std::string& score) {
    for (const std::string& reference : referencesOfKind(draft, Kind::Class)) {
        const Part form = draft.form(reference);
        const Part shipped = draft.shippedForm(reference);
        for (const Part* asked : scoresAskedBy(form, step)) {
            const Part* was = shipped.find(asked->pointer);
            if (!score.empty() || was != nullptr)
                draft.edit(reference, SetTexts{asked->pointer, {score.empty() ? was->text() : score}});
        }
    }
}

Users usersOf(const PackDraft& draft, const Subject& subject, const std::vector<Evaluation>& party,
              const Campaign& campaign) {
    Users users;
    // Whoever has a feature's owner has the feature, or is to gain it.
    const Subject carrier = draft.subject(subject.owner).value_or(subject);
    for (const Evaluation& member : party) {
        if (uses(member, subject) || uses(member, carrier)) users.characters.push_back(member.character().name);
    }
    for (const std::string& reference : draft.contents().references()) {
        const auto other = draft.subject(reference);
        if (!other || reference == subject.reference || other->owner == subject.reference) continue;
        const Part form = draft.form(reference);
        if (std::ranges::any_of(form.everything(), [&](const Part* part) { return names(*part, subject); }))
            users.entries.push_back(other->name);
    }
    const auto givesIt = [&](const Award& award) {
        return !award.withdrawn &&
               std::ranges::any_of(award.items, [&](const Possession& item) { return isOwnedAs(item, subject); });
    };
    users.awards =
        static_cast<int>(std::ranges::count_if(campaign.awards, givesIt)) + (givesIt(campaign.start) ? 1 : 0);
    return users;
}

std::optional<Texts> choosersOf(const Subject& subject, const Part& part, const std::vector<Evaluation>& party) {
    Texts ids;
    for (const Part* inner : part.everything()) {
        if (isChoice(*inner)) ids.push_back(inner->textAt("id"));
    }
    if (ids.empty()) return std::nullopt;
    const auto isMade = [&](const ChoiceLine& choice) {
        const std::string id = choice.path.substr(choice.path.find_last_of("/.") + 1);
        return choice.owner != nullptr && referenceTo(*choice.owner) == subject.reference && !choice.picks.empty() &&
               std::ranges::count(ids, id) > 0;
    };
    Texts choosers;
    for (const Evaluation& member : party) {
        if (std::ranges::any_of(member.plan().sheet().choices, isMade)) choosers.push_back(member.character().name);
    }
    return choosers;
}

}  // namespace sheetwright::homebrew
