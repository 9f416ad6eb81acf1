// D&D Beyond's JSON. It stores no final number, but lists a modifier for all that each feature gives.

#include "exchange/other_names.h"
#include "exchange/readers.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

/// The first of the books of the 2024 rules.
constexpr int firstSourceOf2024 = 145;

/// What the player has changed by hand, by `typeId`.
enum class Edit : std::uint8_t {
    ArmorClass = 1,
    MagicArmorBonus = 2,
    OtherArmorBonus = 3,
    ItemName = 8,
    ItemNotes = 9,
    SkillBonus = 24,
    MagicSkillBonus = 25,
    SkillTraining = 26,
    SaveBonus = 39,
    MagicSaveBonus = 40,
    SaveTraining = 41,
};

std::optional<Ability> abilityNumbered(const QJsonValue& id) {
    const int number = numberIn(id).value_or(0);
    return number >= 1 && number <= std::ssize(allAbilities) ? std::optional(static_cast<Ability>(number - 1))
                                                             : std::nullopt;
}

std::optional<CustomWeapon> beyondWeapon(const QJsonObject& definition) {
    const Dice damage{numberIn(definition["damage"]["diceCount"]).value_or(0),
                      numberIn(definition["damage"]["diceValue"]).value_or(0)};
    if (damage.count <= 0 || damage.sides <= 0) return std::nullopt;
    CustomWeapon weapon;
    weapon.damage = damage;
    weapon.damageType = definition["damageType"].toString().toLower().toStdString();
    weapon.properties.emplace_back(definition["categoryId"] == 2 ? tags::martialWeapons : tags::simpleWeapons);
    weapon.properties.emplace_back(definition["attackType"] == 2 ? tags::ranged : tags::melee);
    const KeyTable known("foundry", "properties");
    for (const QJsonObject& property : objectsIn(definition["properties"])) {
        const std::string tag = property["name"].toString().toLower().toStdString();
        if (!known.theirs(tag).isEmpty()) weapon.properties.push_back(tag);
    }
    return weapon;
}

int magicBonusOf(const QJsonObject& item) {
    for (const QJsonObject& modifier : objectsIn(item["grantedModifiers"])) {
        const bool isOfArms = modifier["subType"] == "magic" || modifier["subType"] == "armor-class";
        if (modifier["type"] == "bonus" && isOfArms) return numberIn(modifier["value"]).value_or(0);
    }
    return 0;
}

class BeyondReader {
public:
    explicit BeyondReader(QJsonObject character) : m_character(std::move(character)) {}

    Foreign read() {
        m_foreign.program = Program::Beyond;
        m_foreign.name = at("name").toString();
        readOrigin();
        readClasses();
        for (const char* source : {"race", "background", "class", "feat"}) {
            for (const QJsonObject& modifier : objectsIn(at("modifiers")[source])) readModifier(modifier, source);
            for (const QJsonObject& option : objectsIn(at("options")[source])) {
                // What such an option raises is among the modifiers.
                const QString name = option["definition"]["name"].toString();
                mention(Type::Trait, option["definition"], provenanceOf(option, source)).isMinor =
                    abilityNamed(name) || name.contains("score", Qt::CaseInsensitive);
            }
            for (const QJsonObject& spell : objectsIn(at("spells")[source])) readGrantedSpell(spell, source);
            for (const QJsonObject& action : objectsIn(at("actions")[source])) {
                const int spent = numberIn(action["limitedUse"]["numberUsed"]).value_or(0);
                if (spent > 0) m_foreign.uses.append({action["name"].toString(), spent});
            }
        }
        readScores();
        readItems();
        for (const QJsonObject& edit : objectsIn(at("characterValues"))) readEdit(edit);
        readState();
        readStory();
        return std::move(m_foreign);
    }

private:
    using Type = Mention::Type;

    struct Feature {
        Provenance from;
        bool isReached = true;
        bool isOfFirstClass = true;
    };

    [[nodiscard]] QJsonValue at(const char* key) const { return m_character.value(key); }

    Mention& mention(Type type, const QJsonValue& definition, const Provenance& from) {
        return m_foreign.mentions.emplace_back(Mention{.type = type,
                                                       .label = definition["name"].toString(),
                                                       .from = from,
                                                       .description = definition["description"].toString()});
    }

    static int usesOf(const QJsonObject& spell) {
        if (spell["limitedUse"].isObject()) return std::max(1, numberIn(spell["limitedUse"]["maxUses"]).value_or(1));
        return spell["usesSpellSlot"] == false ? -1 : 0;
    }

    void readGrantedSpell(const QJsonObject& spell, const std::string& source) {
        Mention& granted = mention(Type::Spell, spell["definition"], provenanceOf(spell, source));
        granted.uses = usesOf(spell);
        granted.isAlwaysPrepared = spell["alwaysPrepared"] == true;
    }

    [[nodiscard]] Provenance provenanceOf(const QJsonObject& thing, const std::string& source) const {
        const QString component = textIn(thing["componentId"]);
        if (source == "class" && m_features.contains(component)) return m_features[component].from;
        return {.source = source, .featName = source == "feat" ? m_feats.value(component) : QString()};
    }

    void readOrigin() {
        const QJsonValue race = at("race");
        m_foreign.race.label = race["fullName"].toString();
        m_foreign.race.description = race["description"].toString();
        m_foreign.parentRace = race["baseName"].toString();
        if (const QString subrace = race["subRaceShortName"].toString(); !subrace.isEmpty())
            m_foreign.race.names = QStringList{m_foreign.race.label, subrace + " " + m_foreign.parentRace};
        m_foreign.speed = numberIn(race["weightSpeeds"]["normal"]["walk"]).value_or(0);
        m_foreign.size = KeyTable("beyond", "sizes").ours(textIn(race["sizeId"]));
        const QJsonValue background = at("background");
        const QJsonValue definition =
            background[background["hasCustomBackground"] == true ? "customBackground" : "definition"];
        m_foreign.background.label = definition["name"].toString();
        m_foreign.background.description =
            definition["featureDescription"].toString(definition["description"].toString());
        m_foreign.mentions.append(
            {.label = definition["featuresBackground"]["featureName"].toString(), .from = {.source = "background"}});
        for (const auto& [list, key] : {std::pair{"customSpeeds", "movementId"}, {"customSenses", "senseId"}}) {
            for (const QJsonObject& own : objectsIn(at(list))) {
                const QString stat = KeyTable("beyond", list).ours(textIn(own[key]));
                m_foreign.figures.append(
                    {stat.toStdString(), numberIn(own["distance"]).value_or(0), Figure::Claim::AtLeast});
            }
        }
        for (const QJsonObject& feat : objectsIn(at("feats"))) {
            const Mention& taken = mention(Type::Feat, feat["definition"], {});
            m_feats.insert(textIn(feat["definition"]["id"]), taken.label);
        }
        for (const QJsonObject& own : objectsIn(at("customProficiencies"))) mention(Type::Proficiency, own, {});
    }

    void readClasses() {
        QList<QJsonObject> classes = objectsIn(at("classes"));
        std::ranges::stable_partition(classes, [](const QJsonObject& one) { return one["isStartingClass"] == true; });
        QHash<QString, QString> namesById;
        for (const QJsonObject& ofClass : std::as_const(classes)) {
            const QJsonValue definition = ofClass["definition"];
            const QString name = definition["name"].toString();
            const int level = numberIn(ofClass["level"]).value_or(1);
            const bool isFirst = m_foreign.classes.isEmpty();
            namesById.insert(textIn(ofClass["id"]), name);
            m_foreign.addLevels({{.type = Type::Class, .label = name}, numberIn(ofClass["hitDiceUsed"]).value_or(0)},
                                level);
            if (ofClass["subclassDefinition"].isObject())
                mention(Type::Archetype, ofClass["subclassDefinition"], {.source = "class", .className = name});
            for (const QJsonObject& source : objectsIn(definition["sources"]))
                m_foreign.isOf2024 = m_foreign.isOf2024 || isOf2024(source, definition);
            for (const QJsonObject& feature : objectsIn(ofClass["classFeatures"])) {
                const int required = numberIn(feature["definition"]["requiredLevel"]).value_or(0);
                m_features.insert(
                    textIn(feature["definition"]["id"]),
                    {{.source = "class", .className = name, .classLevel = required}, required <= level, isFirst});
            }
        }
        for (const QJsonObject& list : objectsIn(at("classSpells"))) {
            const Provenance from{.source = "class", .className = namesById.value(textIn(list["characterClassId"]))};
            for (const QJsonObject& spell : objectsIn(list["spells"]))
                mention(Type::Spell, spell["definition"], from).isPrepared = spell["prepared"] == true;
        }
    }

    static bool isOf2024(const QJsonObject& source, const QJsonValue& ofClass) {
        return numberIn(source["sourceId"]).value_or(0) >= firstSourceOf2024 && ofClass["isHomebrew"] != true;
    }

    void readModifier(const QJsonObject& modifier, const std::string& source) {
        const QString type = modifier["type"].toString();
        const QString subject = modifier["subType"].toString();
        const Feature feature = source == "class" ? m_features.value(textIn(modifier["componentId"])) : Feature{};
        const bool isWithheld = !feature.isOfFirstClass && modifier["availableToMulticlass"] == false;
        if (subject.startsWith("choose-") || !feature.isReached || isWithheld) return;
        const Provenance from = provenanceOf(modifier, source);
        const std::optional<Ability> ability = abilityNamed(subject);
        const int value = std::clamp(numberIn(modifier["value"]).value_or(0), -maxLevel, maxLevel);
        if (type == "bonus" && ability && subject.endsWith("-score")) {
            m_raised[*ability] += value;
            if (value > 2) m_maximumRaised[*ability] = std::max(m_maximumRaised[*ability], value);
            // More than 2 at once is no Ability Score Improvement.
            for (int point = 0; point < value && value <= 2; ++point) m_foreign.increases.append({*ability, from});
        } else if (type == "bonus" && subject == "ability-score-maximum") {
            if (const auto raised = abilityNumbered(modifier["statId"]))
                m_maximumRaised[*raised] = std::max(m_maximumRaised[*raised], value);
        } else if (source != "class" && modifier["restriction"].toString().isEmpty() &&
                   (type == "resistance" || subject == "darkvision")) {
            if (type == "resistance") m_foreign.resistances << subject;
            if (type == "set-base")
                m_foreign.figures.append({std::string(stats::senseDarkvision), numberIn(modifier["value"]).value_or(0),
                                          Figure::Claim::AtLeast});
        } else if (type == "proficiency" || type == "language" || type == "expertise") {
            const bool isSave = ability && subject.endsWith("-saving-throws");
            m_foreign.mentions.append({.type = type == "expertise" ? Type::Expertise : Type::Proficiency,
                                       .label = modifier["friendlySubtypeName"].toString(subject),
                                       .names = {isSave ? saveOf(*ability) : subject},
                                       .from = from});
        }
    }

    void readScores() {
        constexpr int usualMaximum = 20;
        const auto scoresIn = [&](const char* list, ByAbility<int> scores) {
            for (const QJsonObject& stat : objectsIn(at(list))) {
                const std::optional<Ability> ability = abilityNumbered(stat["id"]);
                if (ability) scores[*ability] = numberIn(stat["value"]).value_or(scores[*ability]);
            }
            return scores;
        };
        const ByAbility<int> assigned = scoresIn("stats", {{10, 10, 10, 10, 10, 10}});
        ByAbility<int> final = scoresIn("bonusStats", {});
        for (const Ability ability : allAbilities) {
            const int most = std::max(assigned[ability], usualMaximum + m_maximumRaised[ability]);
            final[ability] += std::min(most, assigned[ability] + m_raised[ability]);
        }
        m_foreign.assignedScores = assigned;
        m_foreign.finalScores = scoresIn("overrideStats", final);
    }

    void readItems() {
        for (const QJsonObject& item : objectsIn(at("inventory"))) {
            const QJsonObject definition = item["definition"].toObject();
            const bool isWeapon = definition["damage"].isObject();
            const std::optional<double> pounds = decimalIn(definition["weight"]);
            m_foreign.items.append(
                {.name = definition["name"].toString(),
                 .base = definition[isWeapon ? "type" : "baseArmorName"].toString(),
                 .description = definition["description"].toString(),
                 .id = textIn(item["id"]),
                 .inside = textIn(item["containerEntityId"]),
                 .quantity = numberIn(item["quantity"]).value_or(1),
                 .equipped = item["equipped"] == true,
                 .attuned = item["isAttuned"] == true,
                 .pounds = pounds ? std::optional(*pounds / std::max(1, numberIn(definition["bundleSize"]).value_or(1)))
                                  : pounds,
                 .weapon = beyondWeapon(definition),
                 .bonus = magicBonusOf(definition),
                 .chargesSpent = numberIn(item["limitedUse"]["numberUsed"]).value_or(0)});
        }
        for (const QJsonObject& own : objectsIn(at("customItems"))) {
            const QString name = own["name"].toString();
            // Newer files have them in the inventory too.
            if (std::ranges::count(m_foreign.items, name, &ForeignItem::name) > 0) continue;
            m_foreign.items.append(
                {.name = name,
                 .ownName = name,
                 .description = joinedNonEmpty({own["description"].toString(), own["notes"].toString()}, "\n"),
                 .quantity = numberIn(own["quantity"]).value_or(1),
                 .pounds = decimalIn(own["weight"])});
        }
        for (const std::string_view coin : coinIds)
            m_foreign.purse[std::string(coin)] = numberIn(at("currencies")[qs(coin)]).value_or(0);
    }

    void readEdit(const QJsonObject& edit) {
        constexpr int proficient = 3;
        constexpr int expert = 4;
        const QString subject = textIn(edit["valueId"]);
        const int value = numberIn(edit["value"]).value_or(0);
        const QString skill = KeyTable("beyond", "skills").ours(subject);
        const std::optional<Ability> save = abilityNumbered(edit["valueId"]);
        const auto item = std::ranges::find(m_foreign.items, subject, &ForeignItem::id);
        const auto add = [&](std::string stat) {
            m_foreign.figures.append({std::move(stat), value, Figure::Claim::Plus});
        };
        switch (static_cast<Edit>(std::clamp(numberIn(edit["typeId"]).value_or(0), 0, 255))) {
            case Edit::ArmorClass:
                if (value > 0) m_foreign.figures.append({std::string(stats::armorClass), value});
                break;
            case Edit::MagicArmorBonus:
            case Edit::OtherArmorBonus: add(std::string(stats::armorClass)); break;
            case Edit::ItemName:
                if (item != m_foreign.items.end()) item->ownName = edit["value"].toString();
                break;
            case Edit::ItemNotes:
                if (item != m_foreign.items.end()) m_foreign.tell("notes", edit["value"].toString(), item->name);
                break;
            case Edit::SkillBonus:
            case Edit::MagicSkillBonus:
                if (!skill.isEmpty()) add(memberOf(stats::skillPrefix, skill.toStdString()));
                break;
            case Edit::SkillTraining:
                if (value >= proficient) m_foreign.mentions.append({.type = Type::Proficiency, .label = skill});
                if (value == expert) m_foreign.mentions.append({.type = Type::Expertise, .label = skill});
                break;
            case Edit::SaveBonus:
            case Edit::MagicSaveBonus:
                if (save) add(memberOf(stats::savePrefix, idOf(*save)));
                break;
            case Edit::SaveTraining:
                if (save && value >= proficient)
                    m_foreign.mentions.append({.type = Type::Proficiency, .label = saveOf(*save)});
                break;
        }
    }

    void readState() {
        const auto count = [](const QJsonValue& value) { return numberIn(value).value_or(0); };
        // With fixed hit points, the site passes over the sum that it has stored.
        if (at("preferences")["hitPointType"] != 1) m_foreign.hitDiceSum = numberIn(at("baseHitPoints"));
        if (const std::optional<int> maximum = numberIn(at("overrideHitPoints"))) {
            m_foreign.figures.append({std::string(stats::hitPoints), *maximum});
        } else {
            m_foreign.figures.append({std::string(stats::hitPoints), count(at("bonusHitPoints")), Figure::Claim::Plus});
        }
        m_foreign.damage = count(at("removedHitPoints"));
        m_foreign.temporary = count(at("temporaryHitPoints"));
        m_foreign.deathSuccesses =
            at("deathSaves")["isStabilized"] == true ? 3 : count(at("deathSaves")["successCount"]);
        m_foreign.deathFailures = count(at("deathSaves")["failCount"]);
        m_foreign.experience = count(at("currentXp"));
        m_foreign.hasInspiration = at("inspiration") == true;
        for (const QJsonObject& slots : objectsIn(at("spellSlots"))) {
            if (count(slots["level"]) > 0) m_foreign.slotsSpent[count(slots["level"])] = count(slots["used"]);
        }
        for (const QJsonObject& slots : objectsIn(at("pactMagic")))
            m_foreign.slotsSpent[0] = std::max(m_foreign.slotsSpent[0], count(slots["used"]));
        for (const QJsonObject& condition : objectsIn(at("conditions"))) {
            const QString name = KeyTable("beyond", "conditions").ours(textIn(condition["id"]));
            if (name == qs(stats::exhaustion)) {
                m_foreign.exhaustion = count(condition["level"]);
            } else {
                m_foreign.conditions << name;
            }
        }
    }

    void readStory() {
        m_foreign.tell("alignment", KeyTable("beyond", "alignments").ours(textIn(at("alignmentId"))));
        m_foreign.tell("deity", at("faith").toString());
        for (const char* field : {"gender", "age", "height", "weight", "eyes", "skin", "hair"})
            m_foreign.tell("appearance", textIn(at(field)), Reading::caption(field));
        for (const char* detail : {"appearance", "ideals", "bonds", "flaws"})
            m_foreign.tell(detail, at("traits")[detail].toString());
        m_foreign.tell("traits", at("traits")["personalityTraits"].toString());
        const QJsonValue notes = at("notes");
        m_foreign.tell("backstory", notes["backstory"].toString());
        for (const char* field : {"allies", "enemies", "organizations"})
            m_foreign.tell("notes", notes[field].toString(), Reading::caption(field));
        for (const char* field : {"personalPossessions", "otherHoldings"})
            m_foreign.tell("notes", notes[field].toString(), Reading::caption("holdings"));
        m_foreign.tell("notes", notes["otherNotes"].toString());
    }

    QJsonObject m_character;
    Foreign m_foreign;
    QHash<QString, Feature> m_features;
    QHash<QString, QString> m_feats;
    ByAbility<int> m_raised;
    ByAbility<int> m_maximumRaised;
};

}  // namespace

Foreign readBeyond(const QJsonObject& character) { return BeyondReader(character).read(); }

}  // namespace sheetwright::exchange
