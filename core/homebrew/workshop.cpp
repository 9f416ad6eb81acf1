#include "sheetwright/homebrew/workshop.h"

#include "homebrew/forms.h"
#include "homebrew/stock.h"
#include "packs/catalog.h"

namespace sheetwright::homebrew {

std::string seenKeyOf(Kind kind, const Part& part) {
    using vocabulary::Type;
    if (part.isOf(Type::GivenTag)) return part.pointer == "/tags" ? "tags of " + std::string(idOf(kind)) : "given tags";
    if (part.isOf(Type::Check)) return "checks";
    if (!part.offers(vocabulary::Menu::Seen)) return {};
    if (part.field->key == "list" || part.field->key == "lists") return "spell lists";
    // A name means the same wherever it stands, but a weapon's range is no spell's.
    return std::string(part.field->key).append(" of ").append(part.isOf(Type::Name) ? "all" : part.owner->name);
}

void countWords(SeenWords& seen, Kind kind, const Json& body) {
    const Part form = formOf(kind, body, Blanks::LeftOut);
    for (const Part* part : form.everything()) {
        const std::string key = part->sort == Part::Sort::Foreign ? std::string() : seenKeyOf(kind, *part);
        if (key.empty()) continue;
        for (const std::string& text : part->texts) ++seen[key][text];
    }
}

Workshop::Workshop(const std::vector<Pack>& below, std::string_view recipes) {
    Overlay laid;
    for (const Pack& pack : below) laid.lay(pack, nullptr);
    Overlaid shipped = Overlay(laid).finish(nullptr);
    Precedent precedent = Precedent::of(shipped);
    Rulebook rules(precedent.catalog);
    const auto stock = std::make_shared<Stock>(Stock{.below = std::move(laid),
                                                     .shipped = std::move(shipped),
                                                     .precedent = std::move(precedent),
                                                     .rules = std::move(rules),
                                                     .recipes = parseJson(recipes, "")});
    for (const RawEntry& entry : stock->shipped.entries) {
        const std::string reference = referenceTo(entry.kind, entry.id);
        stock->byReference.emplace(reference, &entry);
        if (!entry.owner.empty()) stock->featuresByOwner.emplace(entry.owner, reference);
        countWords(stock->seen, entry.kind, *entry.body);
    }
    m_stock = stock;
}

const Rulebook& Workshop::rulebook() const { return m_stock->rules; }

std::vector<Starter> Workshop::starters() const {
    std::vector<Starter> found;
    for (const auto& [id, entry] : m_stock->recipes.at("starters").items())
        found.push_back({.id = id, .kind = kindFromId(idIn(entry, "kind")).value_or(Kind::Rule), .isUsual = true});
    for (const auto& [id, entry] : m_stock->recipes.at("other_starters").items())
        found.push_back({.id = id, .kind = kindFromId(idIn(entry, "kind")).value_or(Kind::Rule)});
    return found;
}

std::vector<std::string> Workshop::references() const {
    std::vector<std::string> found;
    found.reserve(m_stock->byReference.size());
    for (const auto& [reference, entry] : m_stock->byReference) found.push_back(reference);
    return found;
}

}  // namespace sheetwright::homebrew
