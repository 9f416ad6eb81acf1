// An actor of Foundry's dnd5e system, from version 1 to 5. Its scores are final, and its choices are items.

#include <QRegularExpression>

#include "exchange/other_names.h"
#include "exchange/readers.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

QJsonValue systemOf(const QJsonObject& document) {
    return document.value(document.contains("system") ? "system" : "data");
}

/// Many fields became objects with a `value` in a later version.
QJsonValue valueOf(const QJsonValue& field) { return field.isObject() ? field["value"] : field; }

std::optional<CustomWeapon> foundryWeapon(const QJsonValue& system) {
    static const QRegularExpression dice(R"((\d{1,2})d(\d{1,3}))");
    const QJsonValue damage = system["damage"];
    const QRegularExpressionMatch old = dice.match(damage["parts"][0][0].toString());
    CustomWeapon weapon;
    weapon.damage = {numberIn(damage["base"]["number"]).value_or(old.captured(1).toInt()),
                     numberIn(damage["base"]["denomination"]).value_or(old.captured(2).toInt())};
    if (weapon.damage.count <= 0 || weapon.damage.sides <= 0) return std::nullopt;
    weapon.damageType = damage["base"]["types"][0].toString(damage["parts"][0][1].toString()).toStdString();

    const QString type = system["type"]["value"].toString(system["weaponType"].toString());
    weapon.properties.emplace_back(type.startsWith("martial") ? tags::martialWeapons : tags::simpleWeapons);
    weapon.properties.emplace_back(type.endsWith('R') ? tags::ranged : tags::melee);
    const KeyTable properties("foundry", "properties");
    for (const QString& key : properties.keys()) {
        if (system["properties"][key] == true || textsIn(system["properties"]).contains(key))
            weapon.properties.push_back(properties.ours(key).toStdString());
    }
    return weapon;
}

int spentOf(const QJsonValue& uses) {
    return numberIn(uses["spent"]).value_or(numberIn(uses["max"]).value_or(0) - numberIn(uses["value"]).value_or(0));
}

class FoundryReader {
public:
    explicit FoundryReader(const QJsonObject& actor)
        : m_actor(actor), m_system(systemOf(actor)), m_items(objectsIn(actor["items"])) {}

    Foreign read() {
        m_foreign.program = Program::Foundry;
        m_foreign.name = m_actor.value("name").toString();
        m_foreign.portrait = embeddedIn(m_actor.value("img").toString());
        readScores();
        readOrigin();
        readClasses();
        for (const QJsonObject& item : std::as_const(m_items)) readItem(item);
        readTraining();
        readFigures();
        readState();
        readStory();
        return std::move(m_foreign);
    }

private:
    using Type = Mention::Type;

    [[nodiscard]] QJsonValue at(const char* key) const { return m_system[key]; }

    /// Names may be translated, so the identifier comes first.
    static Mention mentionOf(Type type, const QJsonObject& item, const Provenance& from = {}) {
        const QJsonValue system = systemOf(item);
        return {.type = type,
                .label = item["name"].toString(),
                .names = {system["identifier"].toString()},
                .from = from,
                .description = valueOf(system["description"]).toString()};
    }

    static bool isGear(const QJsonObject& item) {
        static const QStringList types{"weapon", "equipment", "consumable", "tool", "container", "backpack", "loot"};
        return types.contains(item["type"].toString());
    }

    /// The active effects that last, but for those of gear, which we work out ourselves.
    [[nodiscard]] QList<QJsonObject> lastingEffects() const {
        QSet<QString> gear;
        QList<QJsonObject> effects = objectsIn(m_actor.value("effects"));
        const bool areCopiedToActor = !effects.isEmpty() && effects.constFirst().contains("label");
        for (const QJsonObject& item : m_items) {
            if (isGear(item)) gear << item["_id"].toString();
            for (const QJsonObject& effect : objectsIn(item["effects"])) {
                if (!areCopiedToActor && !isGear(item) && effect["transfer"] == true) effects << effect;
            }
        }
        effects.removeIf([&](const QJsonObject& effect) {
            const bool isPassing =
                effect["duration"]["seconds"].toInt() > 0 || effect["duration"]["rounds"].toInt() > 0;
            return effect["disabled"] == true || isPassing || effect["flags"]["sheetwright"].isObject() ||
                   gear.contains(effect["origin"].toString("-").section('.', -1));
        });
        return effects;
    }

    void readScores() {
        constexpr int adding = 2;
        constexpr int raising = 4;
        constexpr int overriding = 5;
        ByAbility<int> scores;
        for (const Ability ability : allAbilities)
            scores[ability] = numberIn(at("abilities")[qs(idOf(ability))]["value"]).value_or(10);
        for (const QJsonObject& effect : lastingEffects()) {
            for (const QJsonObject& change : objectsIn(effect["changes"])) {
                const QStringList key = change["key"].toString().split('.');
                const std::optional<Ability> ability = abilityNamed(key.value(2));
                const std::optional<int> value = numberIn(change["value"]);
                if (!ability || !value || key.value(1) != "abilities" || key.value(3) != "value") continue;
                int& score = scores[*ability];
                if (change["mode"] == adding) score = std::clamp(score + *value, 0, 100);
                if (change["mode"] == raising) score = std::max(score, *value);
                if (change["mode"] == overriding) score = *value;
            }
        }
        m_foreign.finalScores = scores;
    }

    /// Whether an effect, of gear too, may have raised the maximum that Foundry works out.
    [[nodiscard]] bool hasEffectOnHitPoints() const {
        QList<QJsonObject> effects = objectsIn(m_actor.value("effects"));
        for (const QJsonObject& item : m_items) effects += objectsIn(item["effects"]);
        return std::ranges::any_of(effects, [](const QJsonObject& effect) {
            return std::ranges::any_of(objectsIn(effect["changes"]), [](const QJsonObject& change) {
                return change["key"].toString().contains(".hp.") || change["key"].toString().endsWith(".con.value");
            });
        });
    }

    void readOrigin() {
        m_foreign.race.label = at("details")["race"].toString();
        m_foreign.background.label = at("details")["background"].toString();
        m_foreign.speed = numberIn(at("attributes")["movement"]["walk"]).value_or(0);
        m_foreign.size = KeyTable("foundry", "sizes").ours(at("traits")["size"].toString());
        for (const QJsonObject& item : std::as_const(m_items)) {
            if (item["type"] == "background") m_foreign.background = mentionOf(Type::Background, item);
            if (item["type"] != "race") continue;
            m_foreign.race = mentionOf(Type::Race, item);
            if (m_foreign.speed == 0) m_foreign.speed = numberIn(systemOf(item)["movement"]["walk"]).value_or(0);
            readIncreases(item, {.source = "race"});
        }
    }

    void readIncreases(const QJsonObject& item, Provenance from) {
        for (const QJsonObject& step : objectsIn(systemOf(item)["advancement"])) {
            if (step["type"] != "AbilityScoreImprovement") continue;
            if (from.source == "class") from.classLevel = numberIn(step["level"]).value_or(0);
            for (const Ability ability : allAbilities) {
                const int points = std::min(2, numberIn(step["value"]["assignments"][qs(idOf(ability))]).value_or(0));
                for (int point = 0; point < points; ++point) m_foreign.increases.append({ability, from});
            }
        }
    }

    void readClasses() {
        QList<QJsonObject> classes = m_items;
        classes.removeIf([](const QJsonObject& item) { return item["type"] != "class"; });
        std::ranges::stable_partition(
            classes, [&](const QJsonObject& item) { return item["_id"] == at("details")["originalClass"]; });
        for (const QJsonObject& item : std::as_const(classes)) {
            const QJsonValue system = systemOf(item);
            const Provenance from{.source = "class",
                                  .className = system["identifier"].toString(item["name"].toString())};
            const qsizetype first = m_foreign.levels.size();
            const int spent = numberIn(system["hd"]["spent"]).value_or(numberIn(system["hitDiceUsed"]).value_or(0));
            m_foreign.addLevels({mentionOf(Type::Class, item), spent}, numberIn(system["levels"]).value_or(1));
            m_foreign.isOf2024 = m_foreign.isOf2024 || textIn(system["source"]["rules"]) == "2024";
            if (const QString name = system["subclass"].toString(); !name.isEmpty())
                m_foreign.mentions.append({.type = Type::Archetype, .label = name, .from = from});
            readIncreases(item, from);
            readHitDice(system, first);
        }
    }

    void readHitDice(const QJsonValue& ofClass, qsizetype firstLevel) {
        const int sides =
            std::clamp(ofClass["hd"]["denomination"].toString(ofClass["hitDice"].toString()).mid(1).toInt(), 0, 100);
        for (const QJsonObject& step : objectsIn(ofClass["advancement"])) {
            if (step["type"] != "HitPoints") continue;
            for (qsizetype index = firstLevel; index < m_foreign.levels.size(); ++index) {
                const QJsonValue value = step["value"][QString::number(index - firstLevel + 1)];
                const std::optional<int> roll = value == "max" ? sides : numberIn(value);
                m_foreign.levels[index].roll = roll;
                m_hitDiceSum += std::clamp(roll.value_or(value == "avg" ? (sides / 2) + 1 : 0), 0, 100);
            }
            return;
        }
    }

    void readItem(const QJsonObject& item) {
        const QJsonValue system = systemOf(item);
        const QString type = item["type"].toString();
        const QString subtype = system["type"]["value"].toString(system["weaponType"].toString());
        if (type == "subclass") {
            m_foreign.mentions << mentionOf(Type::Archetype, item,
                                            {.source = "class", .className = system["classIdentifier"].toString()});
        } else if (type == "spell") {
            // One that is cached is an item's.
            if (!item["flags"]["dnd5e"]["cachedFor"].isString()) readSpell(item);
        } else if (type == "feat" || (type == "weapon" && (subtype == "natural" || item["name"] == "Unarmed Strike"))) {
            readFeature(item, subtype);
        } else if (isGear(item)) {
            readGear(item);
        }
    }

    void readFeature(const QJsonObject& item, const QString& subtype) {
        const Mention& feature =
            m_foreign.mentions.emplace_back(mentionOf(subtype == "feat" ? Type::Feat : Type::Trait, item));
        const Provenance from{.source = "feat", .featName = feature.label};
        readIncreases(item, from);
        // As in "Resilient (Constitution)".
        const std::optional<Ability> named = abilityNamed(feature.label.section('(', 1).section(')', 0, 0));
        if (named && !feature.label.contains(':')) m_foreign.increases.append({*named, from});
        if (const int spent = spentOf(systemOf(item)["uses"]); spent > 0) m_foreign.uses.append({feature.label, spent});
    }

    void readSpell(const QJsonObject& item) {
        const QJsonValue system = systemOf(item);
        const QString method = system["method"].toString(system["preparation"]["mode"].toString());
        const bool isInnate = method == "innate" || method == "atwill";
        Mention spell = mentionOf(
            Type::Spell, item, {.source = isInnate ? "feat" : "class", .className = system["sourceClass"].toString()});
        spell.isPrepared =
            !isInnate && (system["prepared"] == 1 || (method != "always" && system["preparation"]["prepared"] == true));
        spell.isAlwaysPrepared = method == "always" || system["prepared"] == 2;
        if (isInnate) spell.uses = numberIn(system["uses"]["max"]).value_or(0);
        if (isInnate && spell.uses <= 0) spell.uses = method == "atwill" ? -1 : 1;
        m_foreign.mentions << spell;
    }

    void readGear(const QJsonObject& item) {
        constexpr int attuned = 2;
        const QJsonValue system = systemOf(item);
        const QString key = system["type"]["baseItem"].toString(system["baseItem"].toString());
        const bool isShield = system["type"]["value"] == "shield" || system["armor"]["type"] == "shield";
        const QString base = KeyTable("foundry", "armors").ours(isShield ? "shield" : key);
        const QJsonValue ours = item["flags"]["sheetwright"];
        const QJsonValue bonus = item["type"] == "weapon" ? system["magicalBonus"] : system["armor"]["magicalBonus"];
        addCoins(system["currency"]);
        const bool isWeapon = item["type"] == "weapon";
        m_foreign.items.append({.name = item["name"].toString(),
                                .identifier = system["identifier"].toString(),
                                .base = isWeapon ? key : base,
                                .description = valueOf(system["description"]).toString(),
                                .id = item["_id"].toString(),
                                .inside = system["container"].toString(),
                                .quantity = numberIn(system["quantity"]).value_or(1),
                                .equipped = system["equipped"] == true,
                                .attuned = system["attuned"] == true || system["attunement"] == attuned,
                                .pounds = decimalIn(valueOf(system["weight"])),
                                .weapon = isWeapon ? foundryWeapon(system) : std::nullopt,
                                .bonus = numberIn(bonus).value_or(numberIn(system["attackBonus"]).value_or(0)),
                                .chargesSpent = spentOf(system["uses"]),
                                .isOwn = ours["own"] == true,
                                .stored = ours["stored"] == true,
                                .infused = ours["infused"] == true});
    }

    void train(const QString& name, int rank) {
        if (rank >= 1) m_foreign.mentions.append({.type = Type::Proficiency, .label = name});
        if (rank >= 2) m_foreign.mentions.append({.type = Type::Expertise, .label = name});
    }

    void readTraining() {
        const KeyTable skills("foundry", "skills");
        for (const QString& key : skills.keys())
            train(skills.ours(key), numberIn(at("skills")[key]["value"]).value_or(0));
        for (const Ability ability : allAbilities) {
            if (numberIn(at("abilities")[qs(idOf(ability))]["proficient"]).value_or(0) > 0) train(saveOf(ability), 1);
        }
        const auto nameIn = [](const char* table, const QString& key) {
            const QString name = KeyTable("foundry", table).ours(key) + KeyTable("foundry", "toolGroups").ours(key);
            return name.isEmpty() ? key : name;
        };
        for (const char* sort : {"languages", "armorProf", "weaponProf", "toolProf"}) {
            const QJsonValue trait = at("traits")[sort];
            for (const QString& key : textsIn(trait["value"])) train(nameIn(sort, key), 1);
            for (const QString& own : trait["custom"].toString().split(';', Qt::SkipEmptyParts))
                train(own.trimmed(), 1);
        }
        const QJsonObject tools = at("tools").toObject();
        for (auto tool = tools.begin(); tool != tools.end(); ++tool)
            train(nameIn("toolProf", tool.key()), numberIn(tool.value().toObject().value("value")).value_or(0));
    }

    /// A bonus that was typed in may stand for a feature that we count already, so only its total is claimed.
    void readFigures() {
        const ByAbility<int> scores = m_foreign.finalScores.value_or(ByAbility<int>{});
        const int level = static_cast<int>(m_foreign.levels.size());
        const auto claim = [&](std::string stat, Ability ability, const QJsonValue& rank, const QJsonValue& bonus) {
            const int typed = numberIn(bonus).value_or(0);
            const int trained = std::clamp(numberIn(rank).value_or(0), 0, 2) * foundryProficiencyBonus(level);
            if (typed > 0)
                m_foreign.figures.append(
                    {std::move(stat), modifierOf(scores[ability]) + trained + typed, Figure::Claim::AtLeast});
        };
        const KeyTable skills("foundry", "skills");
        for (const QString& key : skills.keys()) {
            const QJsonValue skill = at("skills")[key];
            if (const std::optional<Ability> ability = abilityNamed(skill["ability"].toString()))
                claim(memberOf(stats::skillPrefix, skills.ours(key).toStdString()), *ability, skill["value"],
                      skill["bonuses"]["check"]);
        }
        for (const Ability ability : allAbilities) {
            const QJsonValue save = at("abilities")[qs(idOf(ability))];
            claim(memberOf(stats::savePrefix, idOf(ability)), ability, save["proficient"], save["bonuses"]["save"]);
        }
        claim(std::string(stats::initiative), Ability::Dex, {}, at("attributes")["init"]["bonus"]);

        for (const auto& [group, prefix] :
             {std::pair{"movement", stats::speedPrefix}, {"senses", stats::sensePrefix}}) {
            const QJsonObject distances = at("attributes")[group].toObject();
            if (distances["units"] == "m") continue;
            for (const QString& key : distances.keys())
                m_foreign.figures.append({memberOf(prefix, key.toStdString()), numberIn(distances[key]).value_or(0),
                                          Figure::Claim::AtLeast});
        }
        m_foreign.resistances = textsIn(at("traits")["dr"]["value"]);

        const QJsonValue armor = at("attributes")["ac"];
        const bool isFlat = armor["calc"] == "flat" || armor["calc"] == "natural";
        if (const std::optional<int> flat = isFlat ? numberIn(armor["flat"]) : std::nullopt)
            m_foreign.figures.append({std::string(stats::armorClass), *flat});

        const QJsonValue health = at("attributes")["hp"];
        const int perLevel = modifierOf(scores[Ability::Con]) + numberIn(health["bonuses"]["level"]).value_or(0);
        const int worked = m_hitDiceSum + (level * std::clamp(perLevel, -100, 100)) +
                           numberIn(health["bonuses"]["overall"]).value_or(0);
        const std::optional<int> stated = numberIn(health["max"]);
        const int maximum = stated.value_or(m_hitDiceSum > 0 ? worked : 0);
        if (maximum <= 0 || (!stated && hasEffectOnHitPoints())) m_foreign.hitPointsLeft = numberIn(health["value"]);
        if (maximum <= 0) return;
        m_foreign.figures.append(
            {std::string(stats::hitPoints), maximum, stated ? Figure::Claim::Exactly : Figure::Claim::AtLeast});
        m_foreign.damage = maximum - numberIn(health["value"]).value_or(maximum);
    }

    void readState() {
        const QJsonValue attributes = at("attributes");
        const auto count = [](const QJsonValue& value) { return numberIn(value).value_or(0); };
        m_foreign.temporary = count(attributes["hp"]["temp"]);
        m_foreign.exhaustion = count(attributes["exhaustion"]);
        m_foreign.deathSuccesses = count(attributes["death"]["success"]);
        m_foreign.deathFailures = count(attributes["death"]["failure"]);
        m_foreign.hasInspiration = attributes["inspiration"] == true;
        m_foreign.experience = count(at("details")["xp"]["value"]);
        for (int level = 0; level <= highestSlotLevel; ++level) {
            const QString key = level == 0 ? QString("pact") : QString("spell%1").arg(level);
            if (const std::optional<int> left = numberIn(at("spells")[key]["value"]))
                m_foreign.slotsLeft[level] = *left;
        }
        for (const QJsonObject& effect : objectsIn(m_actor.value("effects"))) {
            if (effect["disabled"] != true) m_foreign.conditions += textsIn(effect["statuses"]);
        }
        // One that the player made by hand is kept by its name.
        for (const QJsonObject& effect : lastingEffects()) {
            const bool isOfAnItem = effect["transfer"] == true || effect["origin"].toString().contains("Item.");
            if (!isOfAnItem && textsIn(effect["statuses"]).isEmpty())
                m_foreign.mentions.append({.label = effect["name"].toString(effect["label"].toString())});
        }
        for (const QJsonObject& resource : objectsIn(at("resources"))) {
            if (const int spent = spentOf(resource); spent > 0)
                m_foreign.uses.append({resource["label"].toString(), spent});
        }
        addCoins(at("currency"));
    }

    /// A container has coins of its own.
    void addCoins(const QJsonValue& currency) {
        constexpr int most = 100'000'000;
        for (const std::string_view coin : coinIds) {
            int& count = m_foreign.purse[std::string(coin)];
            count = std::clamp(count + numberIn(currency[qs(coin)]).value_or(0), 0, most);
        }
    }

    void readStory() {
        const QJsonValue details = at("details");
        m_foreign.tell("alignment", details["alignment"].toString());
        m_foreign.tell("deity", details["faith"].toString());
        for (const char* field : {"gender", "age", "height", "weight", "eyes", "skin", "hair"})
            m_foreign.tell("appearance", textIn(details[field]), Reading::caption(field));
        m_foreign.tell("appearance", details["appearance"].toString());
        for (const std::string field : {"trait", "ideal", "bond", "flaw"})
            m_foreign.tell(field + "s", details[qs(field)].toString());
        m_foreign.tell("backstory", plainTextOf(details["biography"]["value"].toString()));
        for (const char* field : {"notes", "notes1", "notes2", "notes3", "notes4"})
            m_foreign.tell("notes", plainTextOf(valueOf(details[field]).toString()));
    }

    QJsonObject m_actor;
    QJsonValue m_system;
    QList<QJsonObject> m_items;
    Foreign m_foreign;
    int m_hitDiceSum = 0;
};

}  // namespace

Foreign readFoundry(const QJsonObject& actor) {
    constexpr qsizetype longestType = 40;
    if (actor["type"] != "character")
        throw ForeignError(Reading::tr("this Foundry file is of the type \"%1\", and not a player's character")
                               .arg(actor["type"].toString().left(longestType)));
    if (systemOf(actor)["abilities"]["str"]["value"].isUndefined())
        throw ForeignError(Reading::tr("this Foundry actor is not of the dnd5e system"));
    return FoundryReader(actor).read();
}

}  // namespace sheetwright::exchange
