#include "sheetwright/packs/entry.h"

#include <mutex>
#include <nlohmann/json.hpp>

#include "json/packed.h"
#include "packs/read_downtime.h"
#include "packs/read_entries.h"

namespace sheetwright {

Entry::Entry() : m_details(std::make_unique<EntryDetails>()), m_definition(std::make_unique<Definition>()) {}
Entry::Entry(StoredEntry& stored) : m_stored(&stored) {}
Entry::Entry(Entry&& other) noexcept = default;
Entry& Entry::operator=(Entry&& other) noexcept = default;
Entry::~Entry() = default;

void StoredEntry::read() {
    // Reading one entry may need another, and asks for its own facts along the way.
    static std::recursive_mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    if (std::exchange(isBeingRead, true)) return;
    try {
        readAll();
    } catch (...) {
        isBeingRead = false;
        throw;
    }
    isRead.store(true, std::memory_order_release);
}

void StoredEntry::readAll() const {
    const Json body = unpackJson(json, entry->id);
    const Node node(body, entry->id);
    // Other threads may be looking at the entry's fields, which the index has filled.
    Entry facts;
    facts.kind = entry->kind;
    reading::readFacts(node, facts);
    entry->m_details = std::move(facts.m_details);
    entry->m_definition = std::move(facts.m_definition);
    entry->m_details->lastChange = lastChange;

    reading::ForwardNames names{.areChecked = false};
    reading::Context context{.catalog = catalog, .names = &names, .target = entry};
    reading::readMechanics(context, node);
    reading::finishActivity(*entry);
}

int ArrayFacts::pointsLeft(const std::array<int, 6>& assigned) const {
    int left = budget;
    for (const int score : assigned) left -= prices.contains(score) ? prices.at(score) : 0;
    return left;
}

bool ArrayFacts::allows(const std::array<int, 6>& assigned) const {
    if (isFixed()) return std::ranges::is_permutation(assigned, scores);
    const auto [least, most] = std::ranges::minmax(assigned);
    return least >= lowest() && most <= highest() && pointsLeft(assigned) >= 0;
}

}  // namespace sheetwright
