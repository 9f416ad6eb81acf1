#include "sheetwright/dice/dice_source.h"

#include <memory>

#include "dice/seeded_dice.h"

namespace sheetwright {

DiceSource seededDice(std::uint64_t seed) {
    return [dice = std::make_shared<SeededDice>(seed)](const Pool& pool) {
        Faces faces(static_cast<std::size_t>(pool.count));
        for (int& face : faces) face = static_cast<int>(dice->below(static_cast<std::size_t>(pool.sides))) + 1;
        return faces;
    };
}

DiceSource averageDice() {
    return [](const Pool& pool) { return Faces(static_cast<std::size_t>(pool.count), (pool.sides / 2) + 1); };
}

DiceSource givenFaces(Faces faces) {
    return [left = std::make_shared<Faces>(std::move(faces))](const Pool& pool) -> std::optional<Faces> {
        if (std::ssize(*left) < pool.count) return std::nullopt;
        Faces taken(left->begin(), left->begin() + pool.count);
        left->erase(left->begin(), left->begin() + pool.count);
        return taken;
    };
}

DiceSource facesBySides(std::map<int, Faces> faces, DiceSource others) {
    const auto left = std::make_shared<std::map<int, Faces>>(std::move(faces));
    return [left, others = std::move(others)](const Pool& pool) -> std::optional<Faces> {
        Faces& named = (*left)[pool.sides];
        if (named.empty()) return others(pool);
        Faces taken(static_cast<std::size_t>(pool.count));
        for (int& face : taken) {
            face = named.front();
            if (named.size() > 1) named.erase(named.begin());
        }
        return taken;
    };
}

}  // namespace sheetwright
