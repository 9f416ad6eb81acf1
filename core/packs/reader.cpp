#include "packs/reader.h"

#include <nlohmann/json.hpp>

#include "packs/read_effects.h"

namespace sheetwright {

Entry readGift(const Catalog& catalog, const std::string& label, const std::string& effects) {
    Entry gift;
    gift.kind = Kind::Event;
    gift.id = "gift";
    gift.key = gift.id;
    gift.name = label;
    const Json json = parseJson(effects, "");
    const Node list(json, "");
    reading::ForwardNames names;
    reading::Context context{.catalog = &catalog, .names = &names, .target = &gift};
    gift.editDefinition().effects = reading::readEffects(context, list.items());
    return gift;
}

}  // namespace sheetwright
