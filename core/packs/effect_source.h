#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

using Action = decltype(Effect::action);

/// One effect as it is written, which may become several as they are kept.
struct EffectSource {
    Context* context;
    Fields fields;
    std::vector<Effect>* into;
    // What the keys of every effect say.
    int level = 0;
    Condition onGain{};
    Condition when{};
    bool unattuned = false;

    /// The key that marks the effect, under which its main value stands.
    [[nodiscard]] std::string_view verb() const { return fields.shape().name; }

    void add(Action action) const { addAtLevel(std::move(action), level); }

    void addAtLevel(Action action, int startsAt) const {
        into->push_back(
            {.action = std::move(action), .level = startsAt, .onGain = onGain, .when = when, .unattuned = unattuned});
    }
};

}  // namespace sheetwright::reading
