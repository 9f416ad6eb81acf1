#include "evaluation/resource_lines.h"

#include <algorithm>
#include <map>
#include <set>

namespace sheetwright {
namespace {

std::vector<ResourceLine>::iterator resourceOf(Sheet& sheet, std::string_view id,
                                               std::optional<std::size_t> possession) {
    return std::ranges::find_if(
        sheet.resources, [&](const ResourceLine& line) { return line.possession == possession && line.id == id; });
}

}  // namespace

void addResources(Sheet& sheet, const BuildState& build, Numbers& numbers) {
    // An item may add to one of the character's own pools, as vestments do to Channel Divinity.
    std::set<std::string_view> innate;
    build.forEach<effect::Resource>([&](const effect::Resource& resource, const LiveEffect& live) {
        if (!live.grant->possession) innate.insert(resource.id);
    });
    std::map<std::pair<std::string_view, std::optional<std::size_t>>, std::size_t> indexOfLine;
    build.forEach<effect::Resource>([&](const effect::Resource& resource, const LiveEffect& live) {
        Scope scope = numbers.scope();
        if (!scope.applies(live)) return;
        if (!innate.contains(resource.id)) scope.onlyFrom = live.grant->possession;
        const auto [index, isNew] = indexOfLine.try_emplace({resource.id, scope.onlyFrom}, sheet.resources.size());
        if (isNew) {
            sheet.resources.push_back(
                {.id = resource.id,
                 .name = resource.name,
                 .maximum = numbers.combine({}, {memberOf(stats::resourcePrefix, resource.id)}, scope),
                 .source = live.grant->entry,
                 .possession = scope.onlyFrom});
        }
        ResourceLine& line = sheet.resources[index->second];
        line.recharge = resource.recharge.value_or(line.recharge);
        if (resource.regains) line.regains = resource.regains;
        line.unlimited = line.unlimited || resource.unlimited;
    });
    std::erase_if(sheet.resources,
                  [](const ResourceLine& line) { return line.maximum.terms.empty() && !line.unlimited; });
}

void addFreeCastings(Sheet& sheet, const SpellLine& spell, const Grant& grant) {
    std::string id = spell.source->key;
    if (resourceOf(sheet, id, grant.possession) != sheet.resources.end()) id += "." + spell.entry->id;
    sheet.resources.push_back({.id = id,
                               .name = spell.source->name + ": " + spell.entry->name,
                               .maximum = {{{.source = spell.source, .amount = spell.uses, .role = TermRole::Base}}},
                               .recharge = spell.recharge,
                               .source = spell.source,
                               .possession = grant.possession,
                               .spell = spell.entry});
}

void repeatResourcesOfStacks(Sheet& sheet, const BuildState& build) {
    constexpr int mostPieces = 100;
    std::vector<ResourceLine> lines;
    for (const ResourceLine& line : sheet.resources) {
        int pieces = 1;
        if (line.possession) {
            const Carried& carried = build.gear.at(*line.possession);
            // An entry has one attunement, so only one of its pieces works.
            if (!carried.takesAttunementSlot()) pieces = std::clamp(carried.possession->quantity, 1, mostPieces);
        }
        for (int piece = 1; piece <= pieces; ++piece) lines.emplace_back(line).piece = piece;
    }
    sheet.resources = std::move(lines);
}

void numberTwinResources(Sheet& sheet) {
    Tally seen;
    for (ResourceLine& line : sheet.resources) {
        const int twin = ++seen[line.id];
        if (twin == 1 || !line.possession) continue;
        line.id += "#" + std::to_string(twin);
        line.name += " (" + std::to_string(twin) + ")";
    }
}

}  // namespace sheetwright
