#include "homebrew/copies.h"

#include <algorithm>

#include "homebrew/contents.h"
#include "homebrew/forms.h"

namespace sheetwright::homebrew {
namespace {

using vocabulary::Type;

struct Renaming {
    std::string from;
    std::string to;
    bool isOnlyTheOwner = false;  ///< Its other features are not copied, so references to them stay.
    bool hasSwitch = false;
    bool hasResource = false;  ///< It has a limited use under its key.
};

bool mayStandInName(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_' ||
           letter == '.';
}

void replaceName(std::string& formula, const std::string& from, const std::string& to) {
    for (std::size_t at = formula.find(from); at != std::string::npos; at = formula.find(from, at + 1)) {
        const std::size_t end = at + from.size();
        if ((at > 0 && mayStandInName(formula[at - 1])) || (end < formula.size() && mayStandInName(formula[end])))
            continue;
        formula.replace(at, from.size(), to);
    }
}

std::string withFormulaRenamed(std::string formula, const Renaming& names) {
    Texts families;
    if (names.hasResource) families.emplace_back(stats::resourcePrefix);
    if (kindOfReference(names.from) == Kind::Class && kindOfReference(names.to) == Kind::Class)
        families.insert(families.end(),
                        {"level.", std::string(stats::spellDcPrefix), std::string(stats::spellAttackPrefix)});
    const std::string key = keyOfReference(names.from);
    const std::string newKey = keyOfReference(names.to);
    for (const std::string& family : families) replaceName(formula, family + key, family + newKey);
    return formula;
}

std::string renamedText(const Part& part, const std::string& text, const Renaming& names) {
    const std::string key = keyOfReference(names.from);
    const std::string newKey = keyOfReference(names.to);
    const auto kind = kindOfReference(names.from);
    const auto withPrefix = [&](const std::string& prefix, const std::string& other) {
        return text.starts_with(prefix) ? other + text.substr(prefix.size()) : text;
    };
    if (part.offers(vocabulary::Menu::Resources)) return text == key && names.hasResource ? newKey : text;
    switch (part.field->type) {
        case Type::Pool:
            return names.isOnlyTheOwner && kindOfReference(names.to) != Kind::Class
                       ? text
                       : withPrefix(key + ".", newKey + ".");
        case Type::Name: return part.key == "pool" ? withPrefix(key + ".", newKey + ".") : text;
        case Type::Switch: return text == key && names.hasSwitch ? newKey : text;
        // What an item or a spell says of itself, as in "damage with this".
        case Type::EntryKey:
            return text == key && part.key == "ids" && !part.candidates.kind && !names.isOnlyTheOwner ? newKey : text;
        case Type::EntryId:
            return text == key && part.key == "cast_as" && kind == kindOfReference(names.to) ? newKey : text;
        case Type::Reference:
            if (names.isOnlyTheOwner || part.key == "like") return text;
            return text == names.from ? names.to
                                      : withPrefix(featureReference(names.from, ""), featureReference(names.to, ""));
        case Type::Stat:
        case Type::Amount:
        case Type::DiceFormula:
        case Type::Prose: return withFormulaRenamed(text, names);
        default: return text;
    }
}

void rename(Json& body, const EntryName& entry, const Renaming& names) {
    const Part form = formOf(entry.kind, body, Blanks::LeftOut);
    for (const Part* part : form.everything()) {
        if (part->sort == Part::Sort::Foreign) continue;
        Texts texts;
        for (const std::string& text : part->texts) texts.push_back(renamedText(*part, text, names));
        if (texts != part->texts) applyEdit(body, entry, SetTexts{part->pointer, texts});
    }
}

Json renamedCopy(const PackDraft& draft, const Subject& original, const std::vector<Renaming>& renamings) {
    Json body = Json::object();
    const Json source = draft.contents().bodyOf(original.reference);
    for (const auto& [key, value] : source.items()) {
        const bool isAboutTheOriginal = key == "change" || key == "unverified" || key == "aliases" || key == "banned";
        if (!value.is_null() && !isAboutTheOriginal) body[key] = value;
    }
    for (const Renaming& names : renamings) rename(body, {original.kind, original.key}, names);
    for (const Subject& feature : draft.featuresOf(original.reference)) {
        if (feature.source != Subject::Source::Removed)
            body["features"].push_back(renamedCopy(draft, feature, renamings));
    }
    return body;
}

/// A copy of a class has no archetypes yet, and must not wait for one.
void spareArchetypeChoice(Json& body, Kind kind) {
    const Part form = formOf(kind, body, Blanks::LeftOut);
    for (const Part* part : form.everything()) {
        if (part->shape != nullptr && part->shape->name == "choice" && part->textAt("kind") == "archetype")
            body[Json::json_pointer(part->place)]["skip_if_empty"] = true;
    }
    if (!body.contains("features")) return;
    for (Json& feature : body["features"]) spareArchetypeChoice(feature, Kind::Feature);
}

}  // namespace

Json copyOf(const PackDraft& draft, const Subject& original, const std::string& reference, const std::string& owner) {
    std::vector<Renaming> renamings{{.from = original.reference, .to = reference}};
    const Part form = draft.form(original.reference);
    const auto definesResource = [&](const Part* part) {
        return part->shape != nullptr && part->shape->name == "resource" && part->textAt("resource") == original.key;
    };
    renamings.front().hasResource =
        form.at("uses") != nullptr || std::ranges::any_of(form.everything(), definesResource);
    renamings.front().hasSwitch = form.textAt("switch") == "true";
    if (!owner.empty() && !original.owner.empty())
        renamings.push_back({.from = original.owner, .to = owner, .isOnlyTheOwner = true});
    Json body = renamedCopy(draft, original, renamings);
    if (original.kind == Kind::Class) spareArchetypeChoice(body, original.kind);
    return body;
}

}  // namespace sheetwright::homebrew
