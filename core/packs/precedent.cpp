#include "packs/precedent.h"

#include <nlohmann/json.hpp>

namespace sheetwright {

Precedent Precedent::of(const Overlaid& overlaid) {
    Precedent noted;
    noted.catalog =
        std::make_shared<const Catalog>(overlaid, nullptr, Catalog::Precedents{.follow = nullptr, .note = &noted});
    for (std::size_t index = 0; index < noted.readings.size(); ++index)
        noted.indexOf.emplace(noted.readings[index].entry, index);
    noted.dependants.resize(noted.readings.size());
    for (std::size_t index = 0; index < noted.readings.size(); ++index) {
        const Reading& reading = noted.readings[index];
        for (const Entries* needed : {&reading.lookedUp, &reading.entry->features}) {
            for (const Entry* entry : *needed) noted.dependants[noted.indexOf.at(entry)].push_back(index);
        }
    }
    return noted;
}

std::vector<const Precedent::Reading*> Precedent::holdingFor(const std::vector<RawEntry>& raws) const {
    std::vector<const Reading*> found(raws.size());
    std::vector<bool> holds(readings.size());
    Entries ownersOfNewFeatures;
    for (std::size_t index = 0; index < raws.size(); ++index) {
        const RawEntry& raw = raws[index];
        const Entry* entry = catalog->find(raw.kind, raw.id);
        const Reading* reading = entry != nullptr && entry->kind == raw.kind ? &readings[indexOf.at(entry)] : nullptr;
        if (reading != nullptr && !raw.kept && raw.packs == entry->packs &&
            (reading->body == raw.body || *reading->body == *raw.body)) {
            found[index] = reading;
            holds[indexOf.at(entry)] = true;
        } else if (const Entry* owner = catalog->findReference(raw.owner)) {
            ownersOfNewFeatures.push_back(owner);
        }
    }
    for (const Entry* owner : ownersOfNewFeatures) holds[indexOf.at(owner)] = false;

    std::vector<std::size_t> fallen;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        if (!holds[index]) fallen.push_back(index);
    }
    for (std::size_t next = 0; next < fallen.size(); ++next) {
        for (const std::size_t dependant : dependants[fallen[next]]) {
            if (holds[dependant]) fallen.push_back(dependant);
            holds[dependant] = false;
        }
    }
    for (const Reading*& reading : found) {
        if (reading != nullptr && !holds[static_cast<std::size_t>(reading - readings.data())]) reading = nullptr;
    }
    return found;
}

}  // namespace sheetwright
