#include "sheetwright/packs/damage_types.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

constexpr std::array schoolIds{QT_TRANSLATE_NOOP("Words", "abjuration"), QT_TRANSLATE_NOOP("Words", "conjuration"),
                               QT_TRANSLATE_NOOP("Words", "divination"), QT_TRANSLATE_NOOP("Words", "enchantment"),
                               QT_TRANSLATE_NOOP("Words", "evocation"),  QT_TRANSLATE_NOOP("Words", "illusion"),
                               QT_TRANSLATE_NOOP("Words", "necromancy"), QT_TRANSLATE_NOOP("Words", "transmutation")};
/// Listed only for Qt Linguist to find.
[[maybe_unused]] constexpr std::array otherWords{QT_TRANSLATE_NOOP("Words", "acid"),
                                                 QT_TRANSLATE_NOOP("Words", "bludgeoning"),
                                                 QT_TRANSLATE_NOOP("Words", "cold"),
                                                 QT_TRANSLATE_NOOP("Words", "fire"),
                                                 QT_TRANSLATE_NOOP("Words", "force"),
                                                 QT_TRANSLATE_NOOP("Words", "lightning"),
                                                 QT_TRANSLATE_NOOP("Words", "necrotic"),
                                                 QT_TRANSLATE_NOOP("Words", "piercing"),
                                                 QT_TRANSLATE_NOOP("Words", "poison"),
                                                 QT_TRANSLATE_NOOP("Words", "psychic"),
                                                 QT_TRANSLATE_NOOP("Words", "radiant"),
                                                 QT_TRANSLATE_NOOP("Words", "slashing"),
                                                 QT_TRANSLATE_NOOP("Words", "thunder"),
                                                 QT_TRANSLATE_NOOP("Words", "cp"),
                                                 QT_TRANSLATE_NOOP("Words", "sp"),
                                                 QT_TRANSLATE_NOOP("Words", "ep"),
                                                 QT_TRANSLATE_NOOP("Words", "gp"),
                                                 QT_TRANSLATE_NOOP("Words", "pp"),
                                                 QT_TRANSLATE_NOOP("Words", "Cantrips"),
                                                 QT_TRANSLATE_NOOP("Words", "Spells known"),
                                                 QT_TRANSLATE_NOOP("Words", "Spellbook"),
                                                 QT_TRANSLATE_NOOP("Words", "Copied into the spellbook"),
                                                 QT_TRANSLATE_NOOP("Words", "Prepared spells"),
                                                 QT_TRANSLATE_NOOP("Words", "Skills"),
                                                 QT_TRANSLATE_NOOP("Words", "Skill"),
                                                 QT_TRANSLATE_NOOP("Words", "Languages"),
                                                 QT_TRANSLATE_NOOP("Words", "Language"),
                                                 QT_TRANSLATE_NOOP("Words", "Tools"),
                                                 QT_TRANSLATE_NOOP("Words", "Tool")};

QList<std::pair<QString, QString>> wordsAndIds(const auto& ids) {
    QList<std::pair<QString, QString>> pairs;
    for (const std::string_view id : ids) pairs.append({Wording::word(id), qs(id)});
    return pairs;
}

}  // namespace

QString Wording::word(std::string_view english) {
    return QCoreApplication::translate("Words", std::string(english).c_str());
}

QList<std::pair<QString, QString>> Wording::damageTypes() { return wordsAndIds(damageTypeIds); }

QList<std::pair<QString, QString>> Wording::schools() { return wordsAndIds(schoolIds); }

}  // namespace sheetwright
