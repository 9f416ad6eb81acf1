// Reads and writes a campaign: its own file, and the copy in a sheet.

#include <set>

#include "character/file_parts.h"
#include "packs/published.h"

namespace sheetwright {
namespace {

constexpr std::size_t mostAwards = 20'000;
constexpr int mostOfOneItem = 9999;

int levelAt(const Node& parent, std::string_view key, int absent) {
    const auto node = parent.find(key);
    if (node && (node->integer() < 1 || node->integer() > maxLevel))
        node->fail(phrase("Core", "a level goes from 1 to %1").with(std::to_string(maxLevel)));
    return node ? node->integer() : absent;
}

Possession readAwardedItem(const Node& node) {
    Possession item = possessionAt(node);
    if (item.quantity < 1 || item.quantity > mostOfOneItem)
        node.at("quantity").fail(phrase("Core", "a quantity goes from 1 to %1").with(std::to_string(mostOfOneItem)));
    return item;
}

LastingChange readAwardedGift(const Node& node) {
    const auto effects = node.find("effects");
    LastingChange gift;
    gift.label = node.at("label").text();
    gift.note = node.textAt("note");
    gift.effects = effects ? effects->dump() : "[]";
    return gift;
}

Award readAward(const Node& node) {
    return {.number = countAt(node, "number"),
            .to = node.textsAt("to"),
            .day = countAt(node, "day"),
            .note = node.textAt("note"),
            .experience = countAt(node, "experience"),
            .level = levelAt(node, "level", 0),
            .copper = countAt(node, "copper"),
            .downtimeDays = countAt(node, "downtime_days"),
            .items = readList(node, "items", readAwardedItem),
            .gifts = readList(node, "gifts", readAwardedGift),
            .reveals = readList(node, "reveals", readAwardedItem),
            .shared = node.flagAt("shared"),
            .withdrawn = node.flagAt("withdrawn"),
            .complications = node.textsAt("complications"),
            .other = otherKeys(node, awardKeys)};
}

std::vector<Award> readAwards(const Node& campaign) {
    std::set<int> numbers{0};
    const auto readNumbered = [&](const Node& node) {
        Award award = readAward(node);
        if (!numbers.insert(award.number).second)
            node.fail(phrase("Core", R"(each award needs a "number" of its own, from 1)"));
        return award;
    };
    return readList(campaign, "awards", readNumbered, mostAwards);
}

Correction readCorrection(const Node& node) {
    const auto value = node.find("value");
    return {.place = node.at("place").text(), .value = value ? value->dump() : "", .by = node.integerAt("by", 0)};
}

Rejection readRejection(const Node& node) {
    return {.key = node.at("key").text(),
            .text = node.textAt("text"),
            .note = node.textAt("note"),
            .corrections = readList(node, "corrections", readCorrection),
            .journalLength = countAt(node, "journal_length")};
}

int readSetting(const Node& node) { return node.isBoolean() ? static_cast<int>(node.boolean()) : node.integer(); }

std::string readWords(const Node& node) { return node.text(); }

WareRuling readWareRuling(const Node& node) {
    return {.verb = static_cast<WareRuling::Verb>(node.at("verb").indexAmong(wareVerbWords)),
            .day = countAt(node, "day"),
            .deal = dealAt(node.at("offer"))};
}

Material readMaterial(const Node& node) { return {.text = node.textAt("text"), .found = node.flagAt("found")}; }

Answers answersAt(const Node& node) {
    Answers answers{.rejections = readList(node, "rejected", readRejection),
                    .note = node.textAt("note"),
                    .settings = readMap(node, "settings", readSetting),
                    .wares = readList(node, "wares", readWareRuling),
                    .materials = readMap(node, "materials", readMaterial),
                    .homes = readMap(node, "homes", readWords)};
    if (const auto waived = node.find("waived")) {
        for (const auto& [key, reason] : waived->members()) answers.waivers.emplace(key, reason.text());
    }
    return answers;
}

/// A sheet brings no rules of its own, so whatever else it says of a pack is passed over.
PublishedPack readPackVersion(const Node& node) {
    return {.id = node.at("id").id(), .name = node.textAt("name"), .digest = node.at("digest").text()};
}

/// A campaign that was copied out of a sheet only names its packs.
PublishedPack readPackOfCampaign(const Node& node) {
    return node.has("digest") ? readPackVersion(node) : publishedAt(node);
}

Json awardAsJson(const Award& award) {
    Json json = Json::object();
    put(json, "number", award.number);
    put(json, "to", award.to);
    put(json, "day", award.day);
    put(json, "note", award.note);
    put(json, "experience", award.experience);
    put(json, "level", award.level);
    put(json, "copper", award.copper);
    put(json, "downtime_days", award.downtimeDays);
    for (const Possession& item : award.items) json["items"].push_back(toJson(item));
    for (const LastingChange& gift : award.gifts) {
        Json written{{"label", gift.label}, {"effects", Json::parse(gift.effects)}};
        put(written, "note", gift.note);
        json["gifts"].push_back(std::move(written));
    }
    for (const Possession& item : award.reveals) json["reveals"].push_back(toJson(item));
    put(json, "shared", award.shared);
    put(json, "withdrawn", award.withdrawn);
    put(json, "complications", award.complications);
    return withOtherKeys(std::move(json), award.other);
}

Json rejectionAsJson(const Rejection& rejection) {
    Json json{{"key", rejection.key}};
    put(json, "text", rejection.text);
    put(json, "note", rejection.note);
    put(json, "journal_length", rejection.journalLength);
    for (const Correction& correction : rejection.corrections) {
        Json written{{"place", correction.place}};
        if (!correction.value.empty()) written["value"] = Json::parse(correction.value);
        put(written, "by", correction.by);
        json["corrections"].push_back(std::move(written));
    }
    return json;
}

Json answersAsJson(const Answers& answers) {
    Json json = Json::object();
    put(json, "waived", answers.waivers);
    for (const Rejection& rejection : answers.rejections) json["rejected"].push_back(rejectionAsJson(rejection));
    put(json, "note", answers.note);
    put(json, "settings", answers.settings);
    for (const WareRuling& ruling : answers.wares) {
        const std::string_view verb = wareVerbWords.at(static_cast<std::size_t>(ruling.verb));
        json["wares"].push_back({{"verb", verb}, {"day", ruling.day}, {"offer", toJson(ruling.deal)}});
    }
    for (const auto& [magic, material] : answers.materials)
        json["materials"][magic] = {{"text", material.text}, {"found", material.found}};
    put(json, "homes", answers.homes);
    return json;
}

Campaign campaignWith(const Node& node, PublishedPack (*readPack)(const Node&)) {
    Campaign campaign;
    campaign.id = node.textAt("id");
    campaign.name = node.textAt("name");
    campaign.revision = countAt(node, "revision");
    campaign.packs = idsAt(node, "packs");
    campaign.published = readList(node, "published_packs", readPack, mostPublishedPacks);
    campaign.levelCap = levelAt(node, "level_cap", maxLevel);
    campaign.levelAllowed = levelAt(node, "level_allowed", 0);
    if (const auto word = node.find("advancement"))
        campaign.advancement = static_cast<Advancement>(word->indexAmong(advancementWords));
    campaign.awardsOnly = node.flagAt("awards_only");
    campaign.day = countAt(node, "day");
    campaign.banned = idsAt(node, "banned");
    campaign.settings = readMap(node, "settings", readSetting);
    campaign.rulesInWords = node.textAt("house_rules");
    campaign.rulings = readMap(node, "rulings", readWords);
    if (const auto start = node.find("start")) campaign.start = readAward(*start);
    campaign.start.number = 0;
    campaign.awards = readAwards(node);
    if (const auto answers = node.find("answers")) {
        for (const auto& [sheet, answer] : answers->members()) campaign.answers.emplace(sheet, answersAt(answer));
    }
    campaign.other = otherKeys(node, campaignKeys);
    return campaign;
}

}  // namespace

Campaign campaignAt(const Node& node) { return campaignWith(node, readPackVersion); }

Json withCampaign(Json object, const Campaign& campaign) {
    put(object, "id", campaign.id);
    put(object, "name", campaign.name);
    put(object, "revision", campaign.revision);
    put(object, "packs", campaign.packs);
    put(object, "level_cap", campaign.levelCap, maxLevel);
    put(object, "level_allowed", campaign.levelAllowed);
    if (campaign.advancement != Advancement::Either)
        object["advancement"] = advancementWords.at(static_cast<std::size_t>(campaign.advancement));
    put(object, "awards_only", campaign.awardsOnly);
    put(object, "day", campaign.day);
    put(object, "banned", campaign.banned);
    put(object, "settings", campaign.settings);
    put(object, "house_rules", campaign.rulesInWords);
    put(object, "rulings", campaign.rulings);
    if (campaign.start != Award{}) object["start"] = awardAsJson(campaign.start);
    for (const Award& award : campaign.awards) object["awards"].push_back(awardAsJson(award));
    for (const auto& [sheet, answers] : campaign.answers) object["answers"][sheet] = answersAsJson(answers);
    for (const PublishedPack& pack : campaign.published)
        object["published_packs"].push_back({{"id", pack.id}, {"name", pack.name}, {"digest", pack.digest}});
    return withOtherKeys(std::move(object), campaign.other);
}

Campaign readCampaign(std::string_view text) {
    const Json json = parseJson(text, "");
    const Node root(json, "");
    checkVersion(root, campaignFormatName, phrase("Core", R"(not a campaign file: "format" must be "%1")"));
    return campaignWith(root, readPackOfCampaign);
}

std::string writeCampaign(const Campaign& campaign) {
    Json json = withCampaign({{"format", campaignFormatName}, {"version", sheetFormatVersion}}, campaign);
    for (std::size_t index = 0; index < campaign.published.size(); ++index) {
        if (campaign.published[index].text) json["published_packs"][index] = bundleJsonOf(campaign.published[index]);
    }
    return fileTextOf(json);
}

Answers readAnswers(std::string_view text) {
    const Json json = parseJson(text, "");
    return answersAt(Node(json, ""));
}

std::string writeAnswers(const Answers& answers) { return fileTextOf(answersAsJson(answers)); }

Possession readPossession(std::string_view text) {
    const Json json = parseJson(text, "");
    return possessionAt(Node(json, ""));
}

std::string writePossession(const Possession& possession) { return fileTextOf(toJson(possession)); }

}  // namespace sheetwright
