#include "sheetwright/homebrew/trial.h"

#include <algorithm>

#include "dice/dice_reader.h"
#include "homebrew/contents.h"
#include "homebrew/forms.h"
#include "packs/catalog.h"
#include "packs/faults.h"
#include "packs/warnings.h"

namespace sheetwright::homebrew {
namespace {

constexpr const char* packOnTrial = "#";

void undraft(Json& item) {
    if (!item.is_object()) return;
    item.erase("draft");
    if (!memberOf(item, "features").is_array()) return;
    for (Json& feature : item["features"]) undraft(feature);
}

/// Loads each item of the pack as a file of its own, named "#0", "#1" and so on, so that a fault names its item.
class Loading {
public:
    explicit Loading(const PackDraft& draft) : m_contents(&draft.contents()) {
        for (const auto& [name, file] : m_contents->files()) {
            if (file->fault)
                m_mistakes.push_back(
                    {.reference = {}, .item = {}, .place = file->fault->place, .cause = file->fault->cause});
            if (!file->isContent()) continue;
            for (std::size_t index = 0; index < file->json.size(); ++index) {
                Item& item = m_items.emplace_back(Item{.json = file->json[index],
                                                       .reference = referenceOfItem(file->json[index]),
                                                       .place = name + ": /" + std::to_string(index)});
                undraft(item.json);
            }
        }
    }

    /// Leaves out what had a mistake before, but for one item.
    void recall(const Trial& earlier, const std::string& edited) {
        for (const Mistake& mistake : earlier.mistakes) {
            if (!mistake.isWarning && !mistake.item.empty() && mistake.item != edited) m_mistakes.push_back(mistake);
        }
    }

    /// Nothing if there is a new mistake. One in a shipped entry is laid on the suspect.
    std::optional<Rulebook> load(const std::string& suspect) {
        std::vector<FormatError> faults;
        std::shared_ptr<const Catalog> catalog;
        attempt(&faults, [&] {
            Overlay laid = m_contents->workshop().stock().below;
            laid.lay(soundPart(), &faults);
            catalog = std::make_shared<const Catalog>(
                std::move(laid).finish(&faults), &faults,
                Catalog::Precedents{.follow = &m_contents->workshop().stock().precedent, .note = nullptr});
        });
        if (faults.empty()) return Rulebook(catalog);
        const std::size_t known = m_mistakes.size();
        for (const FormatError& fault : faults) {
            if (fault.place.starts_with(packOnTrial)) m_mistakes.push_back(mistakeOf(fault));
        }
        if (m_mistakes.size() == known)
            m_mistakes.push_back({.reference = suspect,
                                  .item = suspect,
                                  .place = suspect.empty() ? faults.front().place : "",
                                  .cause = faults.front().cause});
        return std::nullopt;
    }

    [[nodiscard]] const std::vector<Mistake>& mistakes() const { return m_mistakes; }

    Trial result(Rulebook rules, bool isStale) {
        for (const FormatError& warning : warningsAboutValues(soundPart())) {
            if (!warning.place.starts_with(packOnTrial)) continue;
            m_mistakes.push_back(mistakeOf(warning));
            m_mistakes.back().isWarning = true;
        }
        for (const std::string& reference : m_contents->references()) {
            const Contents::Own* own = m_contents->own(reference);
            if (own == nullptr) continue;
            const Json& name = memberOf(m_contents->at(own->place), "name");
            if (name.is_string() && name.get<std::string>().find_first_not_of(' ') == std::string::npos)
                m_mistakes.push_back(
                    {.reference = reference, .item = {}, .place = "/name", .cause = phrase("Core", "it needs a name")});
        }
        return {.rules = std::move(rules), .mistakes = std::move(m_mistakes), .isStale = isStale};
    }

private:
    struct Item {
        Json json;
        std::string reference;
        std::string place;
    };

    [[nodiscard]] Pack soundPart() const {
        Pack pack{.manifest = {.id = packOnTrial, .name = {}, .version = {}, .needs = {}}, .files = {}};
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            if (std::ranges::count(m_mistakes, m_items[index].reference, &Mistake::item) == 0)
                pack.files.push_back(
                    {.name = packOnTrial + std::to_string(index), .text = "[" + m_items[index].json.dump() + "]"});
        }
        return pack;
    }

    /// A place is "#3: /0/features/1/level" while the packs are laid, and "#3: feat:lucky /uses" after that.
    [[nodiscard]] Mistake mistakeOf(const FormatError& fault) const {
        const std::size_t colon = std::min(fault.place.find(':'), fault.place.size());
        const Item& item =
            m_items.at(static_cast<std::size_t>(wholeNumber(fault.place.substr(1, colon - 1)).value_or(0)));
        Mistake mistake{.reference = item.reference,
                        .item = item.reference,
                        .place = fault.place.substr(std::min(colon + 2, fault.place.size())),
                        .cause = fault.cause};
        std::string& place = mistake.place;
        if (!place.empty() && !place.starts_with('/')) {
            mistake.reference = place.substr(0, place.find(' '));
            place.erase(0, mistake.reference.size() + 1);
            return mistake;
        }
        place.erase(0, std::string_view("/0").size());
        if (!kindOfReference(item.reference) || idOfReference(item.reference).empty())
            return {.reference = {}, .item = item.reference, .place = item.place + place, .cause = fault.cause};
        constexpr std::string_view features = "/features/";
        for (const Json* holder = &item.json; place.starts_with(features);) {
            const std::string step = place.substr(0, place.find('/', features.size()));
            holder = &holder->at(Json::json_pointer(step));
            if (idIn(*holder, "id").empty()) break;
            mistake.reference = featureReference(mistake.reference, idIn(*holder, "id"));
            place.erase(0, step.size());
        }
        return mistake;
    }

    const Contents* m_contents;
    std::vector<Item> m_items;
    std::vector<Mistake> m_mistakes;
};

/// Each round leaves out the items that the one before found mistakes in.
Trial loadWhatLoads(Loading& loading, const PackDraft& draft) {
    constexpr int mostRounds = 6;
    for (int round = 0; round < mostRounds; ++round) {
        if (auto rules = loading.load({})) return loading.result(std::move(*rules), false);
        if (loading.mistakes().back().item.empty()) break;
    }
    return loading.result(draft.workshop().rulebook(), true);
}

}  // namespace

Trial tryOut(const PackDraft& draft) {
    Loading loading(draft);
    return loadWhatLoads(loading, draft);
}

Trial tryOutAgain(const PackDraft& draft, const std::string& edited, const Trial& earlier) {
    const Contents::Own* own = draft.contents().own(edited);
    const std::string item = own != nullptr ? own->item : edited;
    const auto isOfTheItem = [&](const Mistake& mistake) { return !mistake.isWarning && mistake.item == item; };
    Loading loading(draft);
    loading.recall(earlier, item);
    const std::size_t known = loading.mistakes().size();
    if (auto rules = loading.load(item)) {
        // What was left out may only have been waiting for this one.
        const bool mayMendOthers = known > 0 && std::ranges::any_of(earlier.mistakes, isOfTheItem);
        return mayMendOthers ? tryOut(draft) : loading.result(std::move(*rules), false);
    }
    if (std::ranges::any_of(loading.mistakes(), isOfTheItem)) return loading.result(earlier.rules, true);
    return loadWhatLoads(loading, draft);
}

std::string fieldOf(const Mistake& mistake, const Part& form) {
    const Part& part = form.holding(mistake.place);
    // A key that is missing or unknown is reported at its object.
    const auto named =
        std::ranges::find(part.parts, mistake.cause.values.empty() ? "" : mistake.cause.values.front(), &Part::key);
    return named != part.parts.end() && part.sort == Part::Sort::Block ? named->pointer : part.pointer;
}

}  // namespace sheetwright::homebrew
