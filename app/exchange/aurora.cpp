// Aurora's .dnd5e files. A pick is only an id, such as ID_WOTC_TCOE_FEAT_FEY_TOUCHED, so names are cut out of ids.

#include <QRegularExpression>

#include "exchange/other_names.h"
#include "exchange/readers.h"
#include "exchange/xml_tree.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

class AuroraId {
public:
    explicit AuroraId(const QString& id) : m_words(id.left(longest).toLower().split('_', Qt::SkipEmptyParts).mid(1)) {}

    [[nodiscard]] bool has(const char* word) const { return m_words.contains(word); }
    [[nodiscard]] bool endsIn(const char* word) const { return m_words.endsWith(word); }
    /// What follows the first of these words that it has; without any, all but the name of its book.
    [[nodiscard]] QString after(const QStringList& markers) const {
        for (const QString& marker : markers) {
            const qsizetype place = m_words.indexOf(marker);
            if (place >= 0 && place + 1 < m_words.size()) return nameFrom(place + 1);
        }
        return nameFrom(m_words.size() > 1 ? 1 : 0);
    }
    [[nodiscard]] QString afterLast(const QStringList& markers) const {
        qsizetype place = -1;
        for (const QString& marker : markers) place = std::max(place, m_words.lastIndexOf(marker, -2));
        return nameFrom(place + 1);
    }
    /// The longest first.
    [[nodiscard]] QStringList endings() const {
        QStringList names;
        for (qsizetype place = 0; place < m_words.size(); ++place) names << nameFrom(place);
        // What can be picked several times is numbered.
        static const QRegularExpression number(R"( \d+$)");
        return names.replaceInStrings(number, {});
    }
    [[nodiscard]] std::optional<Ability> ability() const {
        for (const QString& word : m_words) {
            if (word.size() > 3 && abilityNamed(word)) return abilityNamed(word);
        }
        return std::nullopt;
    }

private:
    static constexpr qsizetype longest = 200;

    [[nodiscard]] QString nameFrom(qsizetype first) const {
        static const QStringList small{"of", "the", "and"};
        QStringList words = m_words.mid(first);
        for (QString& word : words) word = small.contains(word) ? word : capitalised(word);
        return capitalised(words.join(' '));
    }

    QStringList m_words;
};

class AuroraReader {
public:
    explicit AuroraReader(const XmlElement& root)
        : m_shown(&root.at("display-properties")), m_build(&root.at("build")) {}

    Foreign read() {
        m_foreign.program = Program::Aurora;
        m_foreign.name =
            m_build->at("input/name").text.isEmpty() ? m_shown->at("name").text : m_build->at("input/name").text;
        m_foreign.portrait = QByteArray::fromBase64(m_shown->at("portrait/base64").text.toLatin1());
        ByAbility<int> scores{{10, 10, 10, 10, 10, 10}};
        for (const XmlElement& score : m_build->at("abilities").children) {
            if (const auto ability = abilityNamed(score.tag)) scores[*ability] = numberIn(score.text).value_or(10);
        }
        m_foreign.assignedScores = scores;
        readSpellLists();
        readPicks(m_build->at("elements"), {});
        readLevels();
        for (const XmlElement& item : m_build->at("equipment").children) {
            if (item.tag == "item") readItem(item);
        }
        readStory();
        return std::move(m_foreign);
    }

private:
    using Type = Mention::Type;

    Mention& mention(Type type, const QString& label, const Provenance& from) {
        return m_foreign.mentions.emplace_back(Mention{.type = type, .label = label, .from = from});
    }

    /// Only these lists have the spells' names.
    void readSpellLists() {
        for (const XmlElement& casting : m_build->at("magic").children) {
            const bool isOfClass = casting.tag == "spellcasting";
            for (const XmlElement* list : {&casting, &casting.at("cantrips"), &casting.at("spells")}) {
                for (const XmlElement& spell : list->children) {
                    if (spell.tag != "spell") continue;
                    m_spellNames.insert(spell.attribute("id"), spell.attribute("name"));
                    const bool isPrepared = spell.attribute("prepared") == "true";
                    const bool isHad = isPrepared || list->tag != "spells" || spell.attribute("known") == "true" ||
                                       spell.attribute("always-prepared") == "true";
                    if (!isHad) continue;
                    const Provenance from{.source = isOfClass ? "class" : "",
                                          .className = isOfClass ? casting.attribute("name") : QString()};
                    m_listedSpells.append({.type = Type::Spell,
                                           .label = spell.attribute("name"),
                                           .from = from,
                                           .isPrepared = isPrepared});
                }
            }
        }
    }

    void readLevels() {
        const std::vector<XmlElement>& elements = m_build->at("elements").children;
        const auto hasOption = [&](const char* id) {
            return std::ranges::any_of(elements,
                                       [&](const XmlElement& element) { return element.attribute("id") == id; });
        };
        const bool takesAverage = hasOption("ID_INTERNAL_OPTION_ALLOW_AVERAGE_HP");
        const bool takesHighest = hasOption("ID_INTERNAL_OPTION_ALLOW_MAX_HP");
        QStringList classes;
        QHash<QString, QStringList> rolls;
        for (const XmlElement& element : elements) {
            if (element.attribute("type") != "Level") continue;
            const QString id = element.attribute("class");
            const QString name = id.isEmpty() ? m_firstClass : AuroraId(id).after({"multiclass", "class"});
            if (name.isEmpty()) continue;
            if (!classes.contains(name)) {
                classes << name;
                m_foreign.classes.append({.name = {.type = Type::Class, .label = name}});
            }
            if (!rolls.contains(name))
                rolls.insert(name, takesAverage ? QStringList() : element.attribute("rndhp").split(','));
            const QString roll = rolls[name].isEmpty() ? QString() : rolls[name].takeFirst();
            m_foreign.levels.append(
                {.ofClass = classes.indexOf(name), .roll = numberIn(roll), .hasHighestRoll = takesHighest});
            if (classes.size() > maxLevel) break;
        }
        // After the picks, which say better where each came from.
        m_foreign.mentions += m_listedSpells;
    }

    void readPicks(const XmlElement& parent, const Provenance& around) {
        for (const XmlElement& element : parent.children) {
            const QString picked = element.attribute("registered");
            const QString id = picked.isEmpty() ? element.attribute("id") : picked;
            Provenance from = around;
            if (from.source == "class")
                from.classLevel = std::max(from.classLevel, numberIn(element.attribute("requiredLevel")).value_or(0));
            if (id.startsWith("ID_") && !readGranted(element, id, from) && !picked.isEmpty())
                readPicked(element, AuroraId(id), from);
            if (picked.isEmpty() && from.source == "race") readRacialGrant(element.attribute("type"), AuroraId(id));
            if (element.attribute("type") == "List") readStoryPick(element);
            // A group of weapons lists its members.
            if (element.attribute("type") != "Proficiency") readPicks(element, from);
        }
    }

    /// One from the background's table, unless the player has written their own.
    void readStoryPick(const XmlElement& element) {
        const QString detail = element.attribute("name").section(' ', -1).toLower() + "s";
        const bool isDetail = QStringList{"traits", "ideals", "bonds", "flaws"}.contains(detail);
        if (isDetail && m_build->at("input/background-" + detail).text.isEmpty())
            m_foreign.tell(detail.toStdString(), element.text);
    }

    /// These tell which variant of a race it is, and what a race that we lack gives.
    void readRacialGrant(const QString& type, const AuroraId& id) {
        constexpr int usualDarkvision = 60;
        if (type == "Size") m_foreign.size = id.after({"size"}).toLower();
        if (type == "Condition" && id.has("resistance")) m_foreign.resistances << id.after({"resistance"}).toLower();
        if (type == "Vision" && id.has("darkvision"))
            m_foreign.figures.append({std::string(stats::senseDarkvision), usualDarkvision, Figure::Claim::AtLeast});
        if (type != "Racial Trait") return;
        Mention& trait = mention(Type::Trait, id.after({"trait"}), {.source = "race"});
        trait.names = id.endings();
        trait.isMinor = true;
    }

    /// What counts whether it was picked or given. Returns whether the element is such. `from` is for its children.
    bool readGranted(const XmlElement& element, const QString& fullId, Provenance& from) {
        const QString type = element.attribute("type");
        const AuroraId id(fullId);
        if (id.has("expertise") && (id.has("skill") || id.has("tool") || id.endsIn("tools"))) {
            mention(Type::Expertise, id.afterLast({"skill", "tool", "expertise", "proficiency"}), from);
        } else if (type == "Spell") {
            mention(Type::Spell, m_spellNames.value(fullId, id.after({"spell"})), from).uses =
                from.source == "class" ? 0 : 1;
        } else if (type == "Language") {
            mention(Type::Proficiency, id.after({"language"}), from);
        } else if (type == "Proficiency") {
            const std::optional<Ability> save = id.has("savingthrow") ? id.ability() : std::nullopt;
            mention(Type::Proficiency, save ? saveOf(*save) : id.afterLast({"proficiency", "skill"}), from).isMinor =
                (id.has("weapon") || id.has("internal")) && element.attribute("registered").isEmpty();
        } else if (type == "Feat") {
            const QString name = id.after({"feat"});
            mention(Type::Feat, name, from);
            from = {.source = "feat", .featName = name};
        } else {
            return false;
        }
        return true;
    }

    void readPicked(const XmlElement& element, const AuroraId& id, Provenance& from) {
        const QString type = element.attribute("type");
        const QString question = element.attribute("name");
        const bool raisesAScore = type == "Ability Score Improvement" || question.contains("Ability Score") ||
                                  (type == "Feat Feature" && !question.contains("Spell"));
        if (const std::optional<Ability> ability = raisesAScore ? id.ability() : std::nullopt) {
            for (int point = id.endsIn("2") && id.has("increase") ? 2 : 1; point > 0; --point)
                m_foreign.increases.append({*ability, from});
            m_foreign.replacesRacialIncreases = m_foreign.replacesRacialIncreases || id.has("customized");
        } else if (type == "Class" || type == "Multiclass") {
            from = {.source = "class", .className = id.after({"multiclass", "class"})};
            if (type == "Class") m_firstClass = from.className;
            m_foreign.isOf2024 = m_foreign.isOf2024 || id.has("phb24");
        } else if (type.contains("Race")) {
            readRace(type, id);
            from = {.source = "race"};
        } else if (type == "Background" || type == "Background Variant") {
            const QStringList names = type == "Background" ? QStringList{id.after({"background"})} : id.endings();
            m_foreign.background.names = names + m_foreign.background.names;
            m_foreign.background.label =
                m_shown->at("background").text.isEmpty() ? id.after({"background"}) : m_shown->at("background").text;
            from = {.source = "background"};
        } else if (type == "Archetype") {
            Mention& archetype = mention(Type::Archetype, id.after({"archetype", from.className.toLower()}), from);
            if (m_shown->at("class").text == from.className && !m_shown->at("archetype").text.isEmpty())
                archetype.names << std::exchange(archetype.label, m_shown->at("archetype").text);
        } else if (type == "Alignment" || type == "Deity") {
            m_foreign.tell(type.toLower().toStdString(), id.after({type.toLower()}));
        } else if (type == "Companion") {
            mention(Type::Creature, id.after({"companion"}), from).names = id.endings();
        } else if (!id.has("internal") && type != "Ability Score Improvement") {
            mention(Type::Trait, id.afterLast({"feature", "trait", "invocation", "metamagic", "maneuver"}), from)
                .names = id.endings();
        }
    }

    void readRace(const QString& type, const AuroraId& id) {
        Mention& race = m_foreign.race;
        const QString name = id.after({"race", "subrace"});
        const QString shown = m_shown->at("race").text;
        if (type == "Race") {
            m_foreign.parentRace = name;
            race.label = shown.isEmpty() ? name : shown;
            race.names = QStringList{race.label, name};
            return;
        }
        const QString variant = id.after({"variant", "race", "subrace"});
        race.names = QStringList{name + " " + m_foreign.parentRace, variant + " " + m_foreign.parentRace};
        // A variant may be shown by the name of its race alone.
        if (QString(race.label)
                .remove('-')
                .remove(' ')
                .compare(QString(m_foreign.parentRace).remove(' '), Qt::CaseInsensitive) == 0)
            race.label += ", " + variant;
    }

    void readItem(const XmlElement& item) {
        const QString name = item.attribute("name");
        const AuroraId id(item.attribute("id"));
        const bool isEquipped = item.at("equipped").text == "true";
        // A hidden item is a rule, which counts while it is equipped.
        if (id.has("proxy") || item.attribute("hidden") == "true") {
            if (isEquipped) readAddedByHand(id, name.contains(',') ? name.section(',', 1).trimmed() : name);
            return;
        }
        // So does a book that has been read.
        if (const auto raised = abilityNamed(KeyTable("aurora", "tomes").ours(name)); raised && isEquipped)
            m_foreign.increases.append(QList<ForeignIncrease>(2, {*raised, {.source = "hand"}}));
        const QString magic = item.at("items/adorner").attribute("name");
        m_foreign.items.append(
            {.name = magic.isEmpty() ? name : magic,
             .base = magic.isEmpty() ? QString() : name,
             .ownName = item.at("details/name").text,
             .description = item.at("details/notes").text,
             .quantity = numberIn(item.attribute("amount")).value_or(1),
             .equipped = isEquipped,
             .attuned = item.at("attunement").text == "true",
             .hand = item.at("equipped").attribute("location").startsWith("Two-Handed") ? Hand::Both : Hand::Unstated});
    }

    void readAddedByHand(const AuroraId& id, const QString& name) {
        if (const std::optional<Ability> ability = id.has("asi") || id.has("ability") ? id.ability() : std::nullopt) {
            m_foreign.increases.append({*ability, {.source = "hand"}});
            return;
        }
        Type type = Type::Trait;
        if (id.has("proficiency") || id.has("language")) type = Type::Proficiency;
        if (id.has("spell")) type = Type::Spell;
        if (id.has("feat")) type = Type::Feat;
        // As in "Skill Proficiency (Arcana)".
        mention(type, name, {}).names << name.section('(', 1).remove(')');
    }

    void readStory() {
        const XmlElement& input = m_build->at("input");
        m_foreign.experience = numberIn(input.at("experience").text).value_or(0);
        for (std::size_t index = 0; const char* coin : {"copper", "silver", "electrum", "gold", "platinum"})
            m_foreign.purse[std::string(coinIds.at(index++))] =
                numberIn(input.at("currency").at(coin).text).value_or(0);
        m_foreign.tell("player", input.at("player-name").text);
        m_foreign.tell("appearance", input.at("gender").text, Reading::caption("gender"));
        for (const XmlElement& trait : m_build->at("appearance").children) {
            if (trait.tag != "portrait") m_foreign.tell("appearance", trait.text, Reading::caption(trait.tag));
        }
        for (const char* detail : {"traits", "ideals", "bonds", "flaws"})
            m_foreign.tell(detail, input.at(QString("background-") + detail).text);
        m_foreign.tell("backstory", input.at("backstory").text);
        m_foreign.tell("notes", input.at("organization/name").text, Reading::caption("organizations"));
        m_foreign.tell("notes", input.at("organization/allies").text, Reading::caption("allies"));
        m_foreign.tell("notes", input.at("quest").text, Reading::caption("quest"));
        for (const char* holding : {"background-trinket", "currency/equipment", "currency/treasure"})
            m_foreign.tell("notes", input.at(holding).text, Reading::caption("holdings"));
        m_foreign.tell("notes", input.at("additional-features").text);
        for (const XmlElement& note : input.at("notes").children) m_foreign.tell("notes", note.text);
    }

    const XmlElement* m_shown;
    const XmlElement* m_build;
    Foreign m_foreign;
    QString m_firstClass;
    QHash<QString, QString> m_spellNames;
    QList<Mention> m_listedSpells;
};

}  // namespace

Foreign readAurora(const QString& xml) {
    // These list what is switched off, and all ids once more. They are most of a large file.
    const XmlElement root = readXml(xml, {"sources", "sum"});
    if (root.tag != "character" || root.at("build").tag.isEmpty())
        throw ForeignError(Reading::tr("not a character of Aurora, D&D Beyond or Foundry"));
    return AuroraReader(root).read();
}

}  // namespace sheetwright::exchange
