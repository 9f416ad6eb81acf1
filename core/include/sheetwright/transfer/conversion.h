#pragma once

#include "sheetwright/transfer/wanted.h"

namespace sheetwright {

/// One way in which a converted character differs from the old one.
struct Difference {
    enum class Type : std::uint8_t {
        // Decisions, which can be changed.
        Array,
        Score,
        Race,
        Background,
        Class,
        Pick,  ///< A new one, perhaps in place of one that is lost.
        Lost,  ///< With nothing in its place.
        Gift,  ///< One that an import made, or that the new rules cannot read.
        // What follows from them.
        Item,
        Number,
        Feature,
        Rule,
    };

    Type type = Type::Pick;
    std::string subject{};  ///< The name of the choice, ability, stat or rule.
    int level = 0;
    // Names or numbers. Either is empty where there is nothing.
    std::string from{};
    std::string to{};
    std::string why{};               ///< The packs' words on it.
    std::optional<Reason> reason{};  ///< Why the old one is refused.
    std::string place{};             ///< Where it is changed, for the conversion itself.
    std::string key{};               ///< Which of its alternatives is taken.

    [[nodiscard]] bool canBeChanged() const { return type <= Type::Gift && type != Type::Lost; }
};

struct Alternative {
    std::string key;
    std::string name;  ///< Empty for doing without.
};

/// A proposal for the nearest legal, complete character under other rules, with the same first class and level.
/// It keeps what the new rules allow, takes their substitutes for what they do not, and fills the rest by their advice.
class Conversion {
public:
    /// The blank has the packs and the campaign to go to.
    static std::variant<Conversion, Reason> propose(const Evaluation& old, const Evaluation& blank);

    [[nodiscard]] const Evaluation& old() const { return m_old; }
    /// It still has the old one's id.
    [[nodiscard]] const Evaluation& converted() const { return m_converted; }
    /// In the order of their types.
    [[nodiscard]] std::vector<Difference> differences() const;
    /// What may stand there, with what stands there now. Empty if it cannot be changed.
    [[nodiscard]] std::vector<Alternative> alternativesTo(const Difference& difference) const;
    /// Takes one of the alternatives. The other decisions stay as far as they can.
    void change(const Difference& difference, const std::string& key);

private:
    Conversion(Evaluation old, Evaluation blank) : m_old(std::move(old)), m_converted(std::move(blank)) {}

    Evaluation m_old;
    Evaluation m_converted;
};

}  // namespace sheetwright
