#include "packs/slips.h"

#include <algorithm>
#include <array>

#include "json/spelling.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright {
namespace {

struct GlossaryKey {
    std::string_view key;
    std::string_view glossary;
};

/// The keys that take any word, and which of them share their words.
constexpr auto glossaryKeys = std::to_array<GlossaryKey>({
    {"resistance", "defence"},
    {"immunity", "defence"},
    {"vulnerability", "defence"},
    {"type", "type"},
    {"types", "type"},
    {"except", "type"},
    {"size", "size"},
    {"school", "school"},
    {"list", "list"},
    {"lists", "list"},
    {"kind", "choice kind"},
    {"pool", "pool"},
    {"group", "group"},
    {"resource", "resource"},
});

constexpr auto sizeIds = std::to_array<std::string_view>({"tiny", "small", "medium", "large", "huge", "gargantuan"});

/// Words that count, such as "rank-2" and "rank-3", differ on purpose.
bool hasDigit(std::string_view word) { return word.find_first_of("0123456789") != std::string_view::npos; }

}  // namespace

SlipSearch::SlipSearch() {
    for (const std::string_view type : damageTypeIds) {
        define("defence", type);
        define("type", type);
    }
    for (const std::string_view size : sizeIds) define("size", size);
    for (const EngineName& tag : engineTags()) define("tag", tag.id);
}

void SlipSearch::define(std::string_view glossary, std::string_view word) {
    m_firstUses[glossary][std::string(word)] = 0;
}

void SlipSearch::noteEntry(Kind kind, const std::string& id) {
    if (kind == Kind::Condition) define("defence", id);
    if (kind == Kind::Class) define("list", id);
    // A group of proficiencies covers the items that have its id as a tag.
    if (kind == Kind::Proficiency) define("tag", id);
}

void SlipSearch::noteValue(const Node& value, const vocabulary::Field& field) {
    using enum vocabulary::Type;
    if (field.type == TestedTag || (field.type == Filter && value.isText())) define("tag", value.id());
    const std::span<const GlossaryKey> keys = glossaryKeys;
    const auto row = std::ranges::find(keys, field.key, &GlossaryKey::key);
    const bool takesAnyWord = row != keys.end() && (field.type == Name || field.type == Text);
    if (!takesAnyWord && field.type != GivenTag) return;

    const std::string_view glossary = takesAnyWord ? row->glossary : "tag";
    // Text is matched as it is written, so there a capital letter is a slip too.
    std::string word = field.type == Text ? value.text() : value.id();
    const int firstUse = m_firstUses[glossary].try_emplace(word, m_pack).first->second;
    if (firstUse == m_pack && !hasDigit(word))
        m_newUses.push_back({.glossary = glossary, .word = std::move(word), .pack = m_pack, .place = value.place()});
}

std::vector<FormatError> SlipSearch::warnings() const {
    std::vector<FormatError> found;
    for (const Use& use : m_newUses) {
        const std::map<std::string, int>& firstUses = m_firstUses.at(use.glossary);
        if (firstUses.at(use.word) == 0) continue;
        const auto meant = std::ranges::find_if(firstUses, [&](const auto& known) {
            return known.second < use.pack && isOneSlipFrom(use.word, known.first);
        });
        if (meant == firstUses.end()) continue;
        const Phrase cause = phrase("Core", R"(nothing knows the word "%1"; did you mean "%2"?)");
        found.emplace_back(use.place, cause.with(use.word).with(meant->first));
    }
    return found;
}

}  // namespace sheetwright
