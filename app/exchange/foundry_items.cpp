#include "exchange/foundry_items.h"

#include <QRegularExpression>

#include "exchange/other_names.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/building/outlook.h"
#include "sheetwright/evaluation/vitals.h"
#include "sheetwright/gear/places.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

QJsonObject foundryUsesOf(const Evaluation& character, const ResourceLine& resource) {
    const int maximum = resource.maximum.total();
    const QString period = std::array{"lr", "sr", "dawn", ""}.at(static_cast<std::size_t>(resource.recharge));
    QJsonArray recovery;
    if (!period.isEmpty()) recovery << QJsonObject{{"period", period}, {"type", "recoverAll"}};
    return {
        {"max", QString::number(maximum)}, {"spent", maximum - usesLeft(character, resource)}, {"recovery", recovery}};
}

class FoundryItems {
public:
    explicit FoundryItems(const Evaluation& character) : m_character(&character), m_sheet(&character.sheet()) {}

    QJsonArray all() {
        addOrigin();
        addClasses();
        addFeatures();
        addSpells();
        addGear();
        addOtherAttacks();
        return m_items;
    }

private:
    /// The flags are for what Foundry has no field for, and only our own import reads.
    void add(const QString& id, const char* type, std::string_view name, std::string_view text, QJsonObject system,
             const QJsonObject& flags = {}) {
        system["description"] = QJsonObject{{"value", foundryHtmlOf(text)}};
        system["source"] = QJsonObject{{"rules", "2014"}};
        m_items << QJsonObject{{"_id", id},
                               {"name", name.empty() ? "?" : qs(name)},
                               {"type", type},
                               {"system", system},
                               {"flags", QJsonObject{{"sheetwright", flags}}}};
    }

    void addEntry(const QString& id, const char* type, const Entry& entry, QJsonObject system = {}) {
        system["identifier"] = qs(entry.key);
        add(id, type, entry.name, m_character->describe(entry), std::move(system));
    }

    [[nodiscard]] QString nextId() const { return foundryIdOf("item", static_cast<std::size_t>(m_items.size())); }

    void addOrigin() {
        if (m_sheet->race != nullptr) addEntry(foundryIdOf("race", 0), "race", *m_sheet->race);
        if (m_sheet->background != nullptr) addEntry(foundryIdOf("background", 0), "background", *m_sheet->background);
    }

    [[nodiscard]] QString progressionOf(const Entry& ofClass) const {
        const std::optional<int> atTheTop = casterLevelsFrom(*m_character, ofClass, maxLevel);
        if (!atTheTop) return "pact";
        if (*atTheTop >= maxLevel) return "full";
        if (*atTheTop < maxLevel / 2) return "third";
        return casterLevelsFrom(*m_character, ofClass, 1) > 0 ? "artificer" : "half";
    }

    void addClasses() {
        std::map<int, int, std::greater<>> diceLeft = vitalsOf(*m_character).hitDice;
        for (std::size_t index = 0; const ClassLine& line : m_sheet->classes) {
            const int left = std::min(line.level, diceLeft[line.entry->hitDie]);
            diceLeft[line.entry->hitDie] -= left;
            QJsonObject system{{"levels", line.level},
                               {"hd", QJsonObject{{"denomination", QString("d%1").arg(line.entry->hitDie)},
                                                  {"spent", line.level - left}}}};
            const auto caster = std::ranges::find(m_sheet->casters, line.entry, &CasterLine::casterClass);
            if (caster != m_sheet->casters.end()) {
                QJsonObject casting{{"progression", progressionOf(*line.entry)},
                                    {"ability", qs(idOf(caster->ability))}};
                if (caster->prepared)
                    casting["preparation"] = QJsonObject{{"formula", QString::number(*caster->prepared)}};
                system["spellcasting"] = casting;
            }
            addEntry(foundryIdOf("class", index++), "class", *line.entry, system);
            if (line.archetype != nullptr)
                addEntry(nextId(), "subclass", *line.archetype, {{"classIdentifier", qs(line.entry->key)}});
        }
    }

    static QString featureTypeOf(const FeatureLine& feature) {
        if (feature.entry->kind == Kind::Feat) return "feat";
        const Kind origin = feature.origin != nullptr ? feature.origin->kind : Kind::Event;
        if (origin == Kind::Race || origin == Kind::Background) return qs(idOf(origin));
        return origin == Kind::Event ? "supernaturalGift" : "class";
    }

    void addFeatures() {
        QSet<const ResourceLine*> listed;
        const auto withUses = [&](QJsonObject system, const ResourceLine& resource) {
            listed << &resource;
            if (!resource.unlimited) system["uses"] = foundryUsesOf(*m_character, resource);
            return system;
        };
        for (const FeatureLine& feature : m_sheet->features) {
            QJsonObject system{{"type", QJsonObject{{"value", featureTypeOf(feature)}}},
                               {"identifier", identifierOf(*feature.entry)}};
            const auto resource = std::ranges::find(m_sheet->resources, feature.entry, &ResourceLine::source);
            if (resource != m_sheet->resources.end() && resource->spell == nullptr)
                system = withUses(system, *resource);
            add(nextId(), "feat", feature.entry->name, feature.text, system);
        }
        // An option that has no line of its own on our sheet is named after the choice that it is of.
        for (const ChoiceLine& choice : m_sheet->choices) {
            if (choice.ofSpells || choice.path.starts_with("/inventory")) continue;
            for (const Entry* option : heldPicksOf(*m_character, choice)) {
                if (option->kind != Kind::Option ||
                    std::ranges::count(m_sheet->features, option, &FeatureLine::entry) > 0)
                    continue;
                add(nextId(), "feat", choice.name + ": " + option->name, m_character->describe(*option),
                    {{"identifier", identifierOf(*option)}});
            }
        }
        for (const ResourceLine& resource : m_sheet->resources) {
            const bool isElsewhere = listed.contains(&resource) || resource.possession || resource.spell != nullptr;
            if (!isElsewhere) add(nextId(), "feat", resource.name, {}, withUses({}, resource));
        }
    }

    /// With its group, since several options share a key.
    static QString identifierOf(const Entry& entry) {
        return qs(entry.kind == Kind::Option ? entry.id : entry.key).replace('/', '-');
    }

    [[nodiscard]] QString methodOf(const SpellLine& spell) const {
        if (spell.access == SpellAccess::Ritual) return "ritual";
        if (spell.access == SpellAccess::Innate) return spell.uses > 0 ? "innate" : "atwill";
        const bool isPact = spell.casterClass != nullptr && progressionOf(*spell.casterClass) == "pact";
        return isPact ? "pact" : "spell";
    }

    void addSpells() {
        for (const SpellLine& spell : m_sheet->spells) {
            // Foundry has an item's spells with the item.
            if (spell.source != nullptr && spell.source->kind == Kind::MagicItem) continue;
            const SpellFacts facts = spell.facts();
            QJsonArray properties;
            for (const auto& [letter, property] : {std::pair{'V', "vocal"}, {'S', "somatic"}, {'M', "material"}}) {
                if (facts.components.substr(0, facts.components.find('(')).find(letter) != std::string::npos)
                    properties << property;
            }
            if (facts.concentration) properties << "concentration";
            if (facts.ritual) properties << "ritual";
            constexpr int always = 2;
            const int prepared = spell.access == SpellAccess::Prepared ? 1 : always;
            QJsonObject system{{"identifier", qs(spell.entry->key)},
                               {"level", facts.level},
                               {"school", KeyTable("foundry", "schools").theirs(facts.school)},
                               {"method", methodOf(spell)},
                               {"prepared", spell.access == SpellAccess::Spellbook ? 0 : prepared},
                               {"properties", properties}};
            if (const auto ability = spell.ability) system["ability"] = qs(idOf(*ability));
            if (spell.casterClass != nullptr) system["sourceClass"] = qs(spell.casterClass->key);
            const auto uses = std::ranges::find(m_sheet->resources, spell.entry, &ResourceLine::spell);
            if (uses != m_sheet->resources.end()) system["uses"] = foundryUsesOf(*m_character, *uses);
            const QString head =
                joinedNonEmpty({qs(facts.castingTime), qs(facts.range), qs(facts.components), qs(facts.duration)});
            add(nextId(), "spell", spell.entry->name, head.toStdString() + "\n" + spell.text, system);
        }
    }

    /// To dice, Foundry adds the ability's modifier itself.
    [[nodiscard]] QJsonObject damageOf(const AttackLine& attack) const {
        const QJsonArray types{qs(attack.damageType)};
        if (attack.dice.sides <= 1) {
            const QString formula = QString::number(std::max(0, attack.dice.count + attack.damageBonus.total()));
            return {{"custom", QJsonObject{{"enabled", true}, {"formula", formula}}}, {"types", types}};
        }
        const int modifier = modifierOf(m_sheet->abilities[attack.ability].score.total());
        return {{"number", attack.dice.count},
                {"denomination", attack.dice.sides},
                {"bonus", foundryBonusOf(attack.damageBonus.total() - modifier)},
                {"types", types}};
    }

    /// A flat bonus to hit is final.
    [[nodiscard]] QJsonObject withAttack(QJsonObject system, const AttackLine& attack) const {
        const QString id = foundryIdOf("attack", 0);
        QJsonArray extras;
        for (const ExtraDamage& extra : attack.extraDamage) {
            if (extra.on != HitKind::Any || extra.sum.dice.count <= 0) continue;
            extras << QJsonObject{{"number", extra.sum.dice.count},
                                  {"denomination", extra.sum.dice.sides},
                                  {"bonus", foundryBonusOf(extra.sum.bonus)},
                                  {"types", QJsonArray{qs(extra.damageType)}}};
        }
        const QJsonObject roll{{"ability", qs(idOf(attack.ability))},
                               {"flat", true},
                               {"bonus", QString::number(attack.toHit.total())},
                               {"critical", QJsonObject{{"threshold", attack.criticalFrom}}}};
        system["damage"] = QJsonObject{{"base", damageOf(attack)}};
        system["proficient"] = attack.proficient ? 1 : 0;
        system["activities"] =
            QJsonObject{{id, QJsonObject{{"_id", id},
                                         {"type", "attack"},
                                         {"attack", roll},
                                         {"damage", QJsonObject{{"includeBase", true}, {"parts", extras}}}}}};
        return system;
    }

    [[nodiscard]] QJsonObject asWeapon(QJsonObject system, const ItemLine& line, std::size_t index) const {
        const std::optional<CustomWeapon>& own = m_character->character().inventory.at(index).weapon;
        std::vector<std::string> tags = line.item != nullptr ? line.item->tags : std::vector<std::string>{};
        if (own) tags = own->properties;
        const auto has = [&](std::string_view tag) { return std::ranges::count(tags, tag) > 0; };
        QJsonArray properties;
        for (const std::string& tag : tags) {
            if (const QString key = KeyTable("foundry", "properties").theirs(tag); !key.isEmpty()) properties << key;
        }
        if (line.magic != nullptr) properties << "mgc";
        system["properties"] = properties;
        system["type"] = QJsonObject{
            {"value", QString(has(tags::martialWeapons) ? "martial" : "simple") + (has(tags::ranged) ? "R" : "M")},
            {"baseItem", line.item != nullptr ? KeyTable("foundry", "weaponProf").theirs(line.item->id) : QString()}};
        // One that is put away has the line that it would have in hand.
        Character wielder = m_character->character();
        wielder.inventory.at(index).equipped = true;
        wielder.inventory.at(index).stored = false;
        wielder.inventory.at(index).inside.clear();
        const Evaluation armed = wielder == m_character->character()
                                     ? *m_character
                                     : Evaluation(m_character->rulebook(), std::move(wielder));
        for (const AttackLine& attack : armed.sheet().attacks) {
            if (attack.possession != index) continue;
            if (attack.rangeFeet > 0) {
                const int farthest = qs(attack.range).section('/', 1).section(' ', 0, 0).toInt();
                system["range"] = QJsonObject{{"value", attack.rangeFeet}, {"long", farthest}, {"units", "ft"}};
            }
            if (attack.mode.empty()) system = withAttack(std::move(system), attack);
            if (attack.key.ends_with(tags::inTwoHands))
                system["damage"] =
                    QJsonObject{{"base", system["damage"].toObject()["base"]}, {"versatile", damageOf(attack)}};
        }
        return system;
    }

    static const char* gearTypeOf(const ItemLine& line, const Possession& possession) {
        const Entry* ware = line.magic != nullptr ? line.magic : line.item;
        if (possession.weapon || (line.item != nullptr && line.item->hasTag(tags::weapon))) return "weapon";
        if (ware == nullptr) return possession.equipped ? "equipment" : "loot";
        if (ware->item().value_or(ItemFacts{}).capacity > 0) return "container";
        if (ware->hasTag(tags::consumable) || (line.item != nullptr && line.item->hasTag(tags::shot)))
            return "consumable";
        if (ware->hasTag(tags::tool)) return "tool";
        return wearingOf(line.item, line.magic) != Wearing::Nothing ? "equipment" : "loot";
    }

    void addGear() {
        const std::vector<Possession>& things = m_character->character().inventory;
        for (std::size_t index = 0; index < things.size(); ++index) {
            const Possession& thing = things[index];
            const ItemLine& line = m_sheet->items.at(index);
            const Entry* ware = line.magic != nullptr ? line.magic : line.item;
            const QString type = gearTypeOf(line, thing);
            QJsonObject system{
                {"quantity", thing.quantity},
                {"weight", QJsonObject{{"value", line.pounds / std::max(1, thing.quantity)}, {"units", "lb"}}},
                {"equipped", thing.equipped},
                {"attuned", thing.attuned},
                {"attunement", thing.attuned || (ware != nullptr && ware->needsAttunement()) ? "required" : ""}};
            if (ware != nullptr) system["identifier"] = qs(ware->key);
            const auto container = std::ranges::find(things, thing.inside, &Possession::id);
            if (!thing.inside.empty() && container != things.end())
                system["container"] = foundryIdOf("gear", static_cast<std::size_t>(container - things.begin()));
            const auto charges = std::ranges::find(m_sheet->resources, index, &ResourceLine::possession);
            if (charges != m_sheet->resources.end()) system["uses"] = foundryUsesOf(*m_character, *charges);
            if (type == "weapon") system = asWeapon(system, line, index);
            if (line.item != nullptr && line.item->hasTag(tags::armor)) system["type"] = armorTypeOf(*line.item);
            if (line.item != nullptr && line.item->hasTag(tags::shot)) system["type"] = QJsonObject{{"value", "ammo"}};
            const std::string name =
                line.spell != nullptr && thing.name.empty() ? line.name + ": " + line.spell->name : line.name;
            add(foundryIdOf("gear", index), qPrintable(type), name, line.text, system,
                {{"own", ware == nullptr}, {"stored", thing.stored}, {"infused", thing.infused}});
        }
    }

    static QJsonObject armorTypeOf(const Entry& armor) {
        QString weight = "shield";
        for (const char* sort : {"light", "medium", "heavy"}) {
            if (armor.hasTag(std::string(sort) + "-armor")) weight = sort;
        }
        return {{"value", weight}, {"baseItem", KeyTable("foundry", "armors").theirs(armor.id)}};
    }

    /// Fists, claws and the like.
    void addOtherAttacks() {
        for (const AttackLine& attack : m_sheet->attacks) {
            if (attack.possession || attack.save || !attack.mode.empty() || attack.source == nullptr ||
                attack.source->spell())
                continue;
            add(nextId(), "weapon", attack.name, {},
                withAttack({{"equipped", true}, {"type", QJsonObject{{"value", "natural"}}}}, attack));
        }
    }

    const Evaluation* m_character;
    const Sheet* m_sheet;
    QJsonArray m_items;
};

}  // namespace

QString foundryIdOf(const char* sort, std::size_t index) {
    constexpr qsizetype length = 16;
    return sort + QString::number(index + 1).rightJustified(length - QString(sort).size(), '0');
}

QString foundryHtmlOf(std::string_view text) {
    static const QRegularExpression command(R"((\[(?=\[)|(?:@|&amp;)(?=\w+\[)))");
    QString html;
    for (const QString& line : qs(text).split('\n', Qt::SkipEmptyParts))
        html += "<p>" + line.toHtmlEscaped().replace(command, "\\1<wbr>") + "</p>";
    return html;
}

QString foundryBonusOf(int bonus) { return bonus == 0 ? QString() : QString::number(bonus); }

QJsonArray foundryItemsOf(const Evaluation& character) { return FoundryItems(character).all(); }

}  // namespace sheetwright::exchange
