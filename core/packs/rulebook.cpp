#include "sheetwright/packs/rulebook.h"

#include <algorithm>

#include "packs/catalog.h"
#include "packs/faults.h"
#include "packs/overlay.h"
#include "packs/warnings.h"

namespace sheetwright {
namespace {

std::vector<const Entry*> listed(const Catalog& catalog, Kind kind, bool banned) {
    std::vector<const Entry*> entries;
    for (const Entry* entry : catalog.all(kind)) {
        const bool isBanned = !entry->banned.empty();
        if (!entry->hidden && isBanned == banned) entries.push_back(entry);
    }
    std::ranges::stable_sort(entries, {}, &Entry::name);
    return entries;
}

}  // namespace

std::vector<FormatError> faultsOf(const std::vector<Pack>& packs) {
    std::vector<FormatError> faults;
    attempt(&faults, [&] { const Catalog catalog(overlay(packs, &faults), &faults); });
    return faults;
}

PackReport checkPacks(const std::vector<Pack>& packs) {
    PackReport report;
    report.faults = faultsOf(packs);
    report.warnings = warningsAbout(packs, report.faults.empty());
    return report;
}

Rulebook::Rulebook(const std::vector<Pack>& packs)
    : m_catalog(std::make_shared<const Catalog>(overlay(packs, nullptr))) {}

const Entry* Rulebook::find(Kind kind, std::string_view id) const { return m_catalog->find(kind, id); }

const Entry* Rulebook::find(std::string_view reference) const { return m_catalog->findReference(reference); }

const Entry* Rulebook::findByKey(std::string_view key) const {
    const Entries& entries = m_catalog->withKey(key);
    return entries.empty() ? nullptr : entries.front();
}

std::vector<const Entry*> Rulebook::list(Kind kind) const { return listed(*m_catalog, kind, false); }

std::vector<const Entry*> Rulebook::banned(Kind kind) const { return listed(*m_catalog, kind, true); }

Game Rulebook::game() const {
    return std::ranges::count(m_catalog->packs(), packOf(Game::Companion)) > 0 ? Game::Companion : Game::Standard;
}

}  // namespace sheetwright
