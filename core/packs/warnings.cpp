#include "packs/warnings.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "json/spelling.h"
#include "packs/catalog.h"
#include "packs/faults.h"
#include "packs/fields.h"
#include "packs/senseless_numbers.h"
#include "packs/slips.h"

namespace sheetwright {
namespace {

using vocabulary::Field;
using vocabulary::Shape;
using vocabulary::Type;

/// The kinds that have a key, as a list for a message. Empty if none has.
std::string kindsWithKey(std::string_view key) {
    std::string listed;
    for (const Shape& kind : vocabulary::entryShapes()) {
        if (findField(kind, key) != nullptr) listed.append(listed.empty() ? "" : ", ").append(kind.name);
    }
    return listed;
}

Phrase removalWarning(const EngineName& stat, std::string_view id) {
    if (stat.role == NameRole::Essential)
        return phrase("Core", R"(the program needs the stat "%1", so it stays; patch it instead)").with(id);
    return phrase("Core", R"(the program reads the stat "%1", and takes it as 0 without it)").with(id);
}

class WarningSearch {
public:
    void startPack() { m_slips.startPack(); }

    void searchFile(const PackFile& file) {
        const Json json = parseJson(file.text, file.name);
        const std::size_t count = Node(json, file.name + ": ").items().size();
        for (std::size_t index = 0; index < count; ++index) {
            // A place is searched for from its root, so each item is its own.
            const Node item(json[index], file.name + ": /" + std::to_string(index));
            attempt(&m_misfits, [&] { searchItem(item); });
        }
    }

    [[nodiscard]] std::vector<FormatError> aboutValues() const {
        std::vector<FormatError> found = m_warnings;
        found.insert(found.end(), m_misfits.begin(), m_misfits.end());
        return found;
    }

    std::vector<FormatError> finish(bool withMisfits) {
        if (withMisfits) m_warnings.insert(m_warnings.end(), m_misfits.begin(), m_misfits.end());
        for (const auto& [id, warning] : m_removedStats) m_warnings.push_back(warning);
        std::set<std::string> placesOfTags;
        for (const auto& [tag, place] : m_suspectTags) {
            const std::string meant = engineTagMeantBy(tag);
            if (meant.empty()) continue;
            placesOfTags.insert(place);
            m_warnings.emplace_back(
                place, phrase("Core", R"(nothing reads the tag "%1"; did you mean "%2"?)").with(tag).with(meant));
        }
        for (const FormatError& slip : m_slips.warnings()) {
            if (!placesOfTags.contains(slip.place)) m_warnings.push_back(slip);
        }
        // A patch is searched once for each kind among its targets.
        std::set<std::string> seen;
        std::vector<FormatError> distinct;
        for (const FormatError& warning : m_warnings) {
            if (seen.insert(warning.what()).second) distinct.push_back(warning);
        }
        return distinct;
    }

private:
    void searchItem(const Node& item) {
        if (item.flagAt("draft")) return;
        if (item.has("remove")) {
            for (const Node& target : item.listAt("remove")) noteRemoval(target);
        } else if (item.has("patch")) {
            searchPatch(item);
        } else if (const auto kind = kindFromId(item.at("kind").id())) {
            const std::string id = item.at("id").id();
            // Removing a stat and defining it again is the way to replace it.
            if (kind == Kind::Stat) m_removedStats.erase(id);
            // A group of proficiencies covers the items that have its id as a tag.
            if (kind == Kind::Proficiency) m_testedTags.insert(id);
            m_slips.noteEntry(*kind, id);
            searchEntry(item, *kind);
        }
    }

    void noteRemoval(const Node& target) {
        const std::string prefix = referenceTo(Kind::Stat, "");
        const std::string reference = target.id();
        if (!reference.starts_with(prefix)) return;
        const std::string id = reference.substr(prefix.size());
        if (const EngineName* stat = findDefinedEngineStat(id))
            m_removedStats.emplace(id, FormatError(target.place(), removalWarning(*stat, id)));
    }

    void searchPatch(const Node& patch) {
        std::set<Kind> kinds;
        for (const std::string& target : patch.idsAt("patch")) {
            if (const auto kind = kindOfReference(target)) kinds.insert(*kind);
        }
        for (const Kind kind : kinds) {
            for (const auto& [key, value] : patch.members()) {
                if (findField(vocabulary::patchShape(), key) == nullptr) searchEntryKey(patch, kind, key);
            }
            if (const auto added = patch.find("add")) searchEntry(*added, kind);
        }
    }

    void searchEntry(const Node& entry, Kind kind) {
        for (const auto& [key, value] : entry.members()) searchEntryKey(entry, kind, key);
    }

    void searchEntryKey(const Node& entry, Kind kind, const std::string& key) {
        const auto value = entry.find(key);
        if (!value) return;
        if (const Field* field = findField(vocabulary::entryShape(kind), key)) {
            searchField(*value, *field);
            return;
        }
        const std::string owners = kindsWithKey(key);
        if (owners.empty()) return;
        const Phrase cause = phrase("Core", R"(the key "%1" is not one of the kind %2; it belongs to: %3)");
        m_warnings.emplace_back(value->place(), cause.with(key).with(idOf(kind)).with(owners));
    }

    void searchObject(const Node& object, const Shape& shape) {
        for (const auto& [key, value] : object.members()) {
            if (!object.has(key)) continue;
            if (const Field* field = findField(shape, key)) {
                searchField(value, *field);
            } else {
                m_misfits.emplace_back(object.place(), notAKeyOf(shape, key));
            }
        }
        findSenselessNumbers(object, shape, m_warnings);
    }

    void searchField(const Node& whole, const Field& field) {
        // A patch may add a part of a list, so the length is left to the reader.
        Field anyLength = field;
        anyLength.length.reset();
        attempt(&m_misfits, [&] {
            for (const Node& value : valuesOf(whole, anyLength)) searchValue(value, field);
        });
    }

    void searchValue(const Node& value, const Field& field) {
        checkValue(value, field);
        if (field.clamp) checkRange(value, *field.clamp);
        findSenselessNumbers(value, field, m_warnings);
        m_slips.noteValue(value, field);
        switch (field.type) {
            case Type::GivenTag: noteGivenTag(value); break;
            case Type::TestedTag: m_testedTags.insert(value.id()); break;
            case Type::Filter:
            case Type::Object:
                if (value.isText()) {
                    m_testedTags.insert(value.id());
                } else {
                    searchObject(value, *field.shape);
                }
                break;
            case Type::Condition: searchMarked(value, vocabulary::conditionShapes()); break;
            case Type::Effect: searchMarked(value, vocabulary::effectShapes()); break;
            case Type::Feature: searchEntry(value, Kind::Feature); break;
            default: break;
        }
    }

    void searchMarked(const Node& object, std::span<const Shape> shapes) {
        if (const Shape* shape = findMarkedShape(object, shapes)) searchObject(object, *shape);
    }

    void noteGivenTag(const Node& node) {
        const std::string tag = node.id();
        m_givenTags.insert(tag);
        const auto coversTag = [&](const EngineName& name) { return name.covers(tag); };
        if (std::ranges::any_of(engineTags(), coversTag) || engineTagMeantBy(tag).empty()) return;
        m_suspectTags.emplace_back(tag, node.place());
    }

    /// Empty if the tag has a use of its own, or is like none of the program's.
    [[nodiscard]] std::string engineTagMeantBy(const std::string& tag) const {
        if (m_testedTags.contains(tag)) return {};
        NearestWord search(tag);
        for (const EngineName& name : engineTags()) {
            if (!name.isPrefix()) search.consider(name.id);
        }
        if (!search.best().empty()) return search.best();
        return withMendedPrefix(tag);
    }

    /// "worm-head" becomes "worn-head", if some pack gives that.
    [[nodiscard]] std::string withMendedPrefix(std::string_view tag) const {
        for (const EngineName& name : engineTags()) {
            if (!name.isPrefix() || tag.size() <= name.id.size()) continue;
            std::string mended = std::string(name.id).append(tag.substr(name.id.size()));
            NearestWord search(tag.substr(0, name.id.size()));
            if (search.consider(name.id) && m_givenTags.contains(mended)) return mended;
        }
        return {};
    }

    std::vector<FormatError> m_warnings;
    SlipSearch m_slips;
    std::vector<FormatError> m_misfits;  ///< Keys and values that do not fit their tables.
    std::map<std::string, FormatError> m_removedStats;
    std::set<std::string> m_givenTags;
    std::set<std::string> m_testedTags;
    /// Tags that look misspelt, with their places. A later file may yet test one, and so clear it.
    std::vector<std::pair<std::string, std::string>> m_suspectTags;
};

}  // namespace

std::vector<FormatError> warningsAbout(const std::vector<Pack>& packs, bool packsLoad) {
    WarningSearch search;
    std::vector<FormatError> unreadable;  // Loading names these.
    for (const Pack& pack : packs) {
        search.startPack();
        for (const PackFile& file : pack.files) attempt(&unreadable, [&] { search.searchFile(file); });
    }
    return search.finish(packsLoad);
}

std::vector<FormatError> warningsAboutValues(const Pack& pack) {
    WarningSearch search;
    std::vector<FormatError> unreadable;
    search.startPack();
    for (const PackFile& file : pack.files) attempt(&unreadable, [&] { search.searchFile(file); });
    return search.aboutValues();
}

}  // namespace sheetwright
