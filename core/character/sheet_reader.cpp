#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "character/file_parts.h"
#include "dice/dice_reader.h"
#include "json/node.h"
#include "sheetwright/character/character.h"

namespace sheetwright {
namespace {

constexpr std::size_t mostItems = 5000;
constexpr std::size_t mostJournalEntries = 100'000;
constexpr std::size_t mostPortraitBytes = 1 << 20;

Choices readChoices(const Node& parent, std::string_view key = "choices") { return readMap(parent, key, readIds); }

Level readLevel(const Node& node) {
    Level level;
    level.classId = node.at("class").id();
    if (const auto roll = node.find("hit_die")) level.hitDie = roll->integer();
    level.choices = readChoices(node);
    level.other = otherKeys(node, levelKeys);
    return level;
}

SpellSet readSpellSet(const Node& node) {
    return {
        .name = node.textAt("name"), .prepared = readChoices(node, "prepared"), .other = otherKeys(node, spellSetKeys)};
}

LastingChange readChange(const Node& node) {
    const auto effects = node.find("effects");
    const auto day = node.find("rest_day");
    return {.afterLevel = node.at("after_level").integer(),
            .swap = node.idAt("swap"),
            .event = node.idAt("event"),
            .effects = effects ? effects->dump() : "",
            .label = node.textAt("label"),
            .note = node.textAt("note"),
            .choices = readChoices(node),
            .restDay = day ? std::optional(day->integer()) : std::nullopt,
            .imported = node.flagAt("imported"),
            .other = otherKeys(node, changeKeys)};
}

CustomWeapon readWeapon(const Node& node) {
    return {.damage = readDice(node.at("damage")),
            .damageType = node.textAt("type"),
            .range = node.textAt("range"),
            .properties = node.idsAt("properties"),
            .bonus = node.integerAt("bonus", 0),
            .other = otherKeys(node, weaponKeys)};
}

/// The keys keep their letter case, since a player's own name for an item may be among them.
Tally readAmounts(const Node& entry) {
    Tally amounts;
    if (const auto object = entry.find("amounts")) {
        for (const auto& [id, amount] : object->members()) amounts.emplace(id, amount.integer());
    }
    return amounts;
}

JournalEntry readJournalEntry(const Node& node) {
    return {.type = node.at("type").text(),
            .level = node.integerAt("level", 0),
            .what = node.textAt("what"),
            .quantity = node.integerAt("quantity", 1),
            .copper = node.integerAt("copper", 0),
            .day = node.integerAt("day", 0),
            .rolls = readList(
                node, "rolls", [](const Node& roll) { return roll.integer(); }, mostJournalEntries),
            .note = node.textAt("note"),
            .amounts = readAmounts(node),
            .about = node.textAt("about"),
            .secret = node.textAt("secret"),
            .other = otherKeys(node, journalKeys)};
}

Note readNote(const Node& node) {
    const auto kind = node.find("kind");
    return {.id = node.textAt("id"),
            .kind = kind ? static_cast<NoteKind>(kind->indexAmong(noteKindWords)) : NoteKind::Diary,
            .date = node.textAt("date"),
            .day = node.integerAt("day", 0),
            .title = node.textAt("title"),
            .text = node.textAt("text"),
            .copper = node.integerAt("copper", 0),
            .settled = node.flagAt("settled"),
            .other = otherKeys(node, noteKeys)};
}

/// A note that was written or copied by hand gets an id of its own, so that an edit never lands in another.
std::vector<Note> readNotebook(const Node& root) {
    std::vector<Note> notes = readList(root, "notebook", readNote, mostJournalEntries);
    std::set<std::string> taken{""};
    std::vector<Note*> unnamed;
    for (Note& note : notes) {
        if (!taken.insert(note.id).second) unnamed.push_back(&note);
    }
    int number = 1;
    for (Note* note : unnamed) {
        while (!taken.insert(std::to_string(number)).second) ++number;
        note->id = std::to_string(number);
    }
    return notes;
}

Project readProject(const Node& node) {
    return {.activity = node.at("activity").id(),
            .option = node.idAt("option"),
            .item = node.idAt("item"),
            .magic = node.idAt("magic"),
            .spell = node.idAt("spell"),
            .done = countAt(node, "done"),
            .needed = countAt(node, "needed"),
            .daysPercent = countAt(node, "days_percent", 100),
            .other = otherKeys(node, projectKeys)};
}

std::optional<int> optionalIntegerAt(const Node& parent, std::string_view key) {
    const auto node = parent.find(key);
    return node ? std::optional(node->integer()) : std::nullopt;
}

Running readRunning(const Node& node) {
    return {.source = node.at("source").id(),
            .on = node.idAt("on"),
            .given = node.flagAt("given"),
            .concentration = node.flagAt("concentration"),
            .rounds = optionalIntegerAt(node, "rounds"),
            .slot = countAt(node, "slot"),
            .points = node.integerAt("points", 0),
            .rolled = node.integerAt("rolled", 0),
            .saveDc = optionalIntegerAt(node, "dc"),
            .toHit = optionalIntegerAt(node, "to_hit"),
            .form = node.idAt("form"),
            .formDamage = countAt(node, "form_damage"),
            .other = otherKeys(node, runningKeys)};
}

Ally readAlly(const Node& node) {
    return {.id = node.at("id").id(),
            .creature = node.idAt("creature"),
            .source = node.idAt("source"),
            .bound = node.flagAt("bound"),
            .damage = countAt(node, "damage"),
            .other = otherKeys(node, allyKeys)};
}

PlayState readState(const Node& node) {
    const auto fate = node.find("fate");
    return {.damage = countAt(node, "damage"),
            .temporary = countAt(node, "temporary"),
            .exhaustion = countAt(node, "exhaustion"),
            .deathSuccesses = countAt(node, "death_successes"),
            .deathFailures = countAt(node, "death_failures"),
            .fate = fate ? fate->word<Fate>({"open", "stable", "dead", "truly-dead"}) : Fate::Open,
            .hitDiceSpent = readMap(node, "hit_dice_spent", readCount),
            .slotsSpent = readMap(node, "slots_spent", readCount),
            .slotsMade = readMap(node, "slots_made", readCount),
            .used = readMap(node, "used", readCount),
            .shortRests = countAt(node, "short_rests"),
            .castsSinceSurge = countAt(node, "casts_since_surge"),
            .concentration = node.idAt("concentration"),
            .switchedOn = idsAt(node, "switched_on"),
            .conditions = idsAt(node, "conditions"),
            .running = readList(node, "running", readRunning),
            .allies = readList(node, "allies", readAlly),
            .round = countAt(node, "round"),
            .turn = readMap(node, "turn", readCount),
            .tries = readMap(node, "tries", readCount),
            .concentrationDc = countAt(node, "concentration_dc"),
            .pinned = idsAt(node, "pinned"),
            .day = countAt(node, "day"),
            .counters = readMap(node, "counters", readCount),
            .projects = readList(node, "projects", readProject),
            .deals = readList(node, "deals", dealAt),
            .homes = idsAt(node, "homes"),
            .other = otherKeys(node, stateKeys)};
}

ByAbility<int> readAbilities(const Node& node) {
    node.allowOnly({"str", "dex", "con", "int", "wis", "cha"});
    ByAbility<int> scores;
    for (const Ability ability : allAbilities) scores[ability] = node.at(idOf(ability)).integer();
    return scores;
}

}  // namespace

Deal dealAt(const Node& node) {
    constexpr int mostWares = 1000;
    const int quantity = countAt(node, "quantity", 1);
    if (quantity > mostWares) node.at("quantity").fail(phrase("Core", "more than %1 entries").with(mostWares));
    return {.activity = node.at("activity").id(),
            .lifestyle = node.idAt("lifestyle"),
            .magic = node.at("magic").id(),
            .quantity = quantity,
            .copper = countAt(node, "copper"),
            .haggled = node.flagAt("haggled"),
            .item = node.idAt("item"),
            .spell = node.idAt("spell"),
            .possession = node.textAt("possession"),
            .other = otherKeys(node, dealKeys)};
}

Possession possessionAt(const Node& node) {
    if (!node.has("item") && !node.has("name")) node.fail(phrase("Core", R"(needs an "item" or a "name")"));
    const auto hand = node.find("hand");
    const auto weapon = node.find("weapon");
    const auto pounds = node.find("pounds");
    const auto effects = node.find("effects");
    constexpr double heaviest = 1e6;
    if (pounds && (pounds->number() < 0 || pounds->number() > heaviest))
        pounds->fail(phrase("Core", "a weight goes from 0 to a million"));
    return {.id = node.textAt("id"),
            .item = node.idAt("item"),
            .magic = node.idAt("magic"),
            .name = node.textAt("name"),
            .source = node.textAt("source"),
            .quantity = node.integerAt("quantity", 1),
            .equipped = node.flagAt("equipped"),
            .attuned = node.flagAt("attuned"),
            .hand = hand ? hand->word<Hand>({"none", "main", "off", "both"}) : Hand::Unstated,
            .inside = node.textAt("inside"),
            .stored = node.flagAt("stored"),
            .infused = node.flagAt("infused"),
            .unidentified = node.flagAt("unidentified"),
            .description = node.textAt("description"),
            .pounds = pounds ? std::optional(pounds->number()) : std::nullopt,
            .weapon = weapon ? std::optional(readWeapon(*weapon)) : std::nullopt,
            .effects = effects ? effects->dump() : "",
            .needsAttunement = node.flagAt("needs_attunement"),
            .used = readMap(node, "used", readCount),
            .choices = readChoices(node),
            .madeBy = node.idAt("made_by"),
            .other = otherKeys(node, possessionKeys)};
}

Character readSheet(std::string_view text) {
    const Json json = parseJson(text, "");
    const Node root(json, "");
    checkVersion(root, sheetFormatName, phrase("Core", R"(not a character sheet: "format" must be "%1")"));

    Character character;
    character.id = root.textAt("id");
    character.name = root.textAt("name");
    if (const auto packs = root.find("packs")) character.packs = readIds(*packs);
    if (const auto abilities = root.find("abilities")) character.abilities = readAbilities(*abilities);
    character.race = root.idAt("race");
    character.background = root.idAt("background");
    character.choices = readChoices(root);
    character.levels = readList(root, "levels", readLevel);
    character.planned = readList(root, "planned", readLevel);
    character.changes = readList(root, "changes", readChange);
    character.prepared = readChoices(root, "prepared");
    character.copied = readChoices(root, "copied");
    character.spellSets = readList(root, "spell_sets", readSpellSet);
    character.inventory = readList(root, "inventory", possessionAt, mostItems);
    if (const auto purse = root.find("purse")) purse->allowOnly({"cp", "sp", "ep", "gp", "pp"});
    character.purse = readMap(root, "purse", [](const Node& node) { return node.integer(); });
    character.startingGold = root.integerAt("starting_gold", 0);
    if (const auto details = root.find("details")) {
        for (const auto& [key, value] : details->members()) character.details.emplace(key, value.text());
    }
    character.portrait = root.textAt("portrait");
    if (character.portrait.size() > mostPortraitBytes) root.at("portrait").fail(phrase("Core", "larger than 1 MiB"));
    if (const auto experience = root.find("experience")) character.experience = readCount(*experience);
    if (const auto state = root.find("state")) character.state = readState(*state);
    character.journal = readList(root, "journal", readJournalEntry, mostJournalEntries);
    character.notes = readNotebook(root);
    if (const auto campaign = root.find("campaign")) character.campaign = campaignAt(*campaign);
    character.other = otherKeys(root, rootKeys);
    return character;
}

bool hasComments(std::string_view text) { return !Json::accept(text, false) && Json::accept(text, true); }

}  // namespace sheetwright
