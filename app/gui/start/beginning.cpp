#include "gui/start/beginning.h"

#include <QRandomGenerator>

#include "sheetwright/building/details.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright::gui {
namespace {

template <typename List>
auto anyOf(const List& list, QRandomGenerator& dice) {
    return list.at(dice.bounded(static_cast<quint32>(list.size())));
}

/// One that would suit any people, to be kept or typed over.
std::string inventedName(QRandomGenerator& dice) {
    constexpr std::array givenNames{"Arlen", "Brisa",  "Corvin", "Dessa", "Edrik", "Fenna", "Garrow", "Hesper",
                                    "Ilvan", "Jorun",  "Kestra", "Lorne", "Maren", "Nyle",  "Orsa",   "Perrin",
                                    "Rusk",  "Sabeth", "Tamsin", "Ulric", "Vesna", "Wren",  "Yorick", "Zaida"};
    constexpr std::array beginnings{"Ash",  "Bright", "Cinder", "Dun",  "Ember", "Fallow",
                                    "Grey", "Hollow", "Marsh",  "Rook", "Thorn", "Winter"};
    constexpr std::array endings{"brook", "combe", "fell", "ford", "gate", "mere", "ridge", "vale", "wick", "wood"};
    std::string name = anyOf(givenNames, dice);
    name += ' ';
    name += anyOf(beginnings, dice);
    name += anyOf(endings, dice);
    return name;
}

/// For commands that roll no dice.
std::variant<Character, Reason> afterAll(Evaluation character, const std::vector<Command>& commands) {
    for (const Command& command : commands) {
        const CommandResult result = sheetwright::apply(character, command);
        if (const auto* refusal = std::get_if<Reason>(&result)) return *refusal;
        character = std::get<Applied>(result).next;
    }
    return character.character();
}

}  // namespace

std::variant<Character, Reason> begunCharacter(PackLibrary& packs, const Beginning& beginning) {
    if (beginning.wish.classId.empty()) return beginning.blank;
    return afterAll(packs.evaluate(beginning.blank), {beginning.wish});
}

std::variant<Character, Reason> builtCharacter(PackLibrary& packs, Beginning beginning, std::uint32_t seed) {
    QRandomGenerator dice(seed);
    const Evaluation blank = packs.evaluate(beginning.blank);
    if (beginning.wish.classId.empty()) {
        std::vector<Option> classes = blank.nextClasses();
        std::erase_if(classes, [](const Option& option) { return option.refusal.has_value(); });
        if (classes.empty()) return Reason{.cause = Cause::NothingAllowed, .subject = std::string(idOf(Kind::Class))};
        beginning.wish.classId = anyOf(classes, dice).entry->id;
    }
    return afterAll(blank, {beginning.wish, Finish{seed}, Rename{inventedName(dice)}});
}

}  // namespace sheetwright::gui
