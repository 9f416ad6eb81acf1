#include "sheetwright/homebrew/workshop.h"

#include <mutex>

#include "homebrew/forms.h"
#include "homebrew/stock.h"
#include "json/packed.h"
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

Json shippedBodyOf(const Workshop& workshop, const Entry& entry) {
    if (const auto stored = workshop.rulebook().catalog().storedJsonOf(entry)) return unpackJson(*stored, entry.id);
    const Precedent& laid = workshop.stock().precedent;
    return *laid.readings.at(laid.indexOf.at(laid.catalog->find(entry.kind, entry.id))).body;
}

namespace {

Stock stockOf(const std::vector<Pack>& below) {
    Overlay laid;
    for (const Pack& pack : below) laid.lay(pack, nullptr);
    Precedent precedent = Precedent::of(Overlay(laid).finish(nullptr));
    Stock stock{.below = std::move(laid), .precedent = std::move(precedent)};
    for (const Precedent::Reading& reading : stock.precedent.readings)
        countWords(stock.seen, reading.entry->kind, *reading.body);
    return stock;
}

}  // namespace

struct Workshop::Shared {
    Reader read;
    Recipes recipes;
    std::unique_ptr<const Rulebook> rules;
    std::optional<Stock> stock;
    std::mutex laying;
};

Workshop::Workshop(Reader below, std::string_view recipes, std::optional<Rulebook> rules)
    : m_shared(std::make_shared<Shared>()) {
    m_shared->read = std::move(below);
    m_shared->recipes.json = parseJson(recipes, "");
    m_shared->rules = std::make_unique<const Rulebook>(rules ? std::move(*rules) : Rulebook(stock().precedent.catalog));
}

const Stock& Workshop::stock() const {
    const std::scoped_lock lock(m_shared->laying);
    if (!m_shared->stock) m_shared->stock = stockOf(m_shared->read());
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

Entries Workshop::entries() const {
    Entries found;
    for (const Entry& entry : rulebook().catalog().ownEntries()) found.push_back(&entry);
    return found;
}

}  // namespace sheetwright::homebrew
