#include "transfer/heritage.h"

#include "transfer/wants.h"

namespace sheetwright {
namespace {

Entries namesakesOf(Kind kind, std::string_view key, const Catalog& target) {
    Entries entries = target.withKey(key);
    const Entry* byId = target.find(kind, key);
    std::erase_if(entries, [&](const Entry* entry) { return entry->kind != kind && entry != byId; });
    return entries;
}

Wanted::As asOf(Role role) {
    if (role == Role::Expert) return Wanted::As::Expertise;
    if (role == Role::NamedOnly) return Wanted::As::SingledOut;
    if (role == Role::Increase) return Wanted::As::Increase;
    return role == Role::Prepared ? Wanted::As::Prepared : Wanted::As::Held;
}

}  // namespace

bool isImportedGift(const Grant& grant, const Character& character) {
    if (grant.parent != nullptr || grant.entry->kind != Kind::Event) return false;
    return std::ranges::any_of(character.changes, [&](const LastingChange& change) {
        return change.imported && change.label == grant.entry->name;
    });
}

const Entry* namesakeOf(const Entry& old, const Catalog& target) {
    if (const Entry* same = target.find(old.kind, old.id)) return same;
    // A feature's key says little without its owner, and so does that of an option in several groups.
    const Entries moved = namesakesOf(old.kind, old.key, target);
    return moved.size() == 1 && moved.front()->name == old.name ? moved.front() : nullptr;
}

const Entry* substituteFor(const Entry& old, const Catalog& target) {
    return target.find(Kind::Substitute, std::string(idOf(old.kind)) + "/" + old.key);
}

Entries nearestTo(const Entry& old, const Catalog& target) {
    Entries nearest;
    const Entry* substitute = substituteFor(old, target);
    if (substitute == nullptr) return nearest;
    for (const std::string& key : substitute->definition().nearest)
        std::ranges::copy(namesakesOf(old.kind, key, target), std::back_inserter(nearest));
    return nearest;
}

std::vector<Heirloom> heirloomsOf(const Evaluation& old, const Catalog& target) {
    const BuildState& build = buildOf(old);
    std::vector<Heirloom> heirlooms;
    for (const Grant& grant : build.grants) {
        const bool isHeld = grant.active || grant.replacedBy == &grant;
        if (!isHeld || grant.possession || grant.role == Role::SourceOnly || grant.entry->kind == Kind::Race) continue;
        const bool isGiven = grant.parent != nullptr && isImportedGift(*grant.parent, old.character());
        if (grant.choice == nullptr && !isGiven) continue;
        Wanted wanted{.meanings = {}, .as = asOf(grant.role)};
        if (const Entry* same = namesakeOf(*grant.entry, target)) wanted.meanings.push_back(referenceTo(*same));
        if (grant.choice != nullptr) {
            const ChoiceLine& line = build.choices.at(grant.line);
            if (line.path.starts_with("/inventory")) continue;
            wanted.source = originOf(line);
            wanted.classId = classOf(line, old.character());
            wanted.classLevel = line.ofSpells ? 0 : classLevelOf(old.character(), line.level);
            if (wanted.source == "feat" && line.owner != nullptr && line.owner->kind == Kind::Feat)
                wanted.feat = line.owner->id;
        }
        heirlooms.push_back(
            {.old = grant.entry, .wanted = std::move(wanted), .gift = isGiven ? grant.parent->entry->name : ""});
    }
    return heirlooms;
}

std::vector<Wanted> wantedOf(const std::vector<Heirloom>& heirlooms) {
    std::vector<Wanted> wanted;
    wanted.reserve(heirlooms.size());
    for (const Heirloom& heirloom : heirlooms) wanted.push_back(heirloom.wanted);
    return wanted;
}

}  // namespace sheetwright
