#include "sheetwright/homebrew/workshop.h"

#include <mutex>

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

namespace {

Stock stockOf(const std::vector<Pack>& below) {
    Overlay laid;
    for (const Pack& pack : below) laid.lay(pack, nullptr);
    Overlaid shipped = Overlay(laid).finish(nullptr);
    Precedent precedent = Precedent::of(shipped);
    Stock stock{.below = std::move(laid), .shipped = std::move(shipped), .precedent = std::move(precedent)};
    for (const RawEntry& entry : stock.shipped.entries) {
        const std::string reference = referenceTo(entry.kind, entry.id);
        stock.byReference.emplace(reference, &entry);
        if (!entry.owner.empty()) stock.featuresByOwner.emplace(entry.owner, reference);
        countWords(stock.seen, entry.kind, *entry.body);
    }
    return stock;
}

}  // namespace

struct Workshop::Shared {
    std::vector<Pack> below;
    Recipes recipes;
    std::unique_ptr<const Rulebook> rules;
    std::optional<Stock> stock;
    std::mutex laying;
};

Workshop::Workshop(std::vector<Pack> below, std::string_view recipes, std::optional<Rulebook> rules)
    : m_shared(std::make_shared<Shared>()) {
    m_shared->below = std::move(below);
    m_shared->recipes.json = parseJson(recipes, "");
    m_shared->rules = std::make_unique<const Rulebook>(rules ? std::move(*rules) : Rulebook(stock().precedent.catalog));
}

const Stock& Workshop::stock() const {
    const std::scoped_lock lock(m_shared->laying);
    if (!m_shared->stock) m_shared->stock = stockOf(std::exchange(m_shared->below, {}));
    return *m_shared->stock;
}

const Recipes& Workshop::recipes() const { return m_shared->recipes; }

const Rulebook& Workshop::rulebook() const { return *m_shared->rules; }

std::vector<Starter> Workshop::starters() const {
    std::vector<Starter> found;
    for (const auto& [id, entry] : recipes().json.at("starters").items())
        found.push_back({.id = id, .kind = kindFromId(idIn(entry, "kind")).value_or(Kind::Rule), .isUsual = true});
    for (const auto& [id, entry] : recipes().json.at("other_starters").items())
        found.push_back({.id = id, .kind = kindFromId(idIn(entry, "kind")).value_or(Kind::Rule)});
    return found;
}

std::vector<std::string> Workshop::references() const {
    std::vector<std::string> found;
    found.reserve(stock().byReference.size());
    for (const auto& [reference, entry] : stock().byReference) found.push_back(reference);
    return found;
}

}  // namespace sheetwright::homebrew
