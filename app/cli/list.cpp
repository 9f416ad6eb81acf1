#include "cli/commands.h"
#include "cli/json_output.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

struct Listing {
    const char* word;
    Kind kind;
    std::string_view tag{};
};

constexpr std::array<Listing, 20> listings{{{"races", Kind::Race},
                                            {"backgrounds", Kind::Background},
                                            {"classes", Kind::Class},
                                            {"archetypes", Kind::Archetype},
                                            {"feats", Kind::Feat},
                                            {"fighting-styles", Kind::FightingStyle},
                                            {"options", Kind::Option},
                                            {"spells", Kind::Spell},
                                            {"weapons", Kind::Item, "weapon"},
                                            {"armor", Kind::Item, "armor"},
                                            {"items", Kind::Item},
                                            {"magic-items", Kind::MagicItem},
                                            {"creatures", Kind::Creature},
                                            {"monsters", Kind::Monster},
                                            {"conditions", Kind::Condition},
                                            {"activities", Kind::Activity},
                                            {"settings", Kind::Setting},
                                            {"skills", Kind::Proficiency, "skill"},
                                            {"languages", Kind::Proficiency, "language"},
                                            {"tools", Kind::Proficiency, "tool"}}};

}  // namespace

QStringList Commands::listKinds() {
    QStringList words;
    for (const Listing& listing : listings) words << listing.word;
    return words;
}

Exit Commands::list(Invocation& invocation) {
    const qsizetype index = listKinds().indexOf(invocation.operands.front());
    if (index < 0)
        throw UsageError(
            tr("no list of \"%1\"; there are: %2").arg(invocation.operands.front(), listKinds().join(", ")));
    const Listing& listing = listings.at(static_cast<std::size_t>(index));
    Evaluation nobody = invocation.evaluate({});
    if (listing.kind == Kind::Monster)
        nobody = {invocation.packs.withMonsters(nobody.character().campaign), nobody.character()};
    std::vector<const Entry*> entries = nobody.rulebook().list(listing.kind);
    const Campaign campaign = invocation.campaign.value_or(Campaign{});
    std::erase_if(entries, [&](const Entry* entry) {
        return campaign.bans(*entry) || (!listing.tag.empty() && !entry->hasTag(listing.tag));
    });
    if (invocation.options->isSet("json")) {
        sayJson(entriesAsJson(entries, nobody));
        return Exit::Fine;
    }
    qsizetype width = 0;
    for (const Entry* entry : entries) width = std::max(width, qs(entry->key).size());
    for (const Entry* entry : entries) {
        const QString group =
            entry->kind == Kind::Archetype ? qs(entry->parent->name) : qs(entry->id).section('/', 0, -2);
        say(qs(entry->key).leftJustified(width + 2) + qs(entry->name) + (group.isEmpty() ? group : " (" + group + ")") +
            (entry->change().empty() ? QString() : "  † " + qs(entry->change())));
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
