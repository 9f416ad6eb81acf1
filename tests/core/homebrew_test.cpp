#include <gmock/gmock.h>

#include <random>

#include "cli/json_sheet.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/homebrew/menus.h"
#include "sheetwright/homebrew/outline.h"
#include "sheetwright/homebrew/trial.h"
#include "sheetwright/packs/bundle.h"
#include "sheetwright/packs/monster.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using homebrew::AddPart;
using homebrew::ErasePart;
using homebrew::PackDraft;
using homebrew::SetTexts;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class HomebrewDraft : public testing::Test {
protected:
    static const homebrew::Workshop& workshop() {
        static const homebrew::Workshop shipped([] { return stackOf({"monsters", "companion"}); },
                                                textOfFile("resources/homebrew.json"));
        return shipped;
    }
    static PackDraft draftOf(const std::string& entries) { return {workshop(), {{"entries.json", entries}}}; }

    std::string create(const std::string& starterId, const std::string& name, const std::string& home = {}) {
        const auto starters = workshop().starters();
        return draft.create(*std::ranges::find(starters, starterId, &homebrew::Starter::id), name, home);
    }
    [[nodiscard]] std::string text() const {
        std::string all;
        for (const PackFile& file : draft.files()) all += file.text;
        return all;
    }
    static std::vector<std::string> mistakesIn(const PackDraft& pack) {
        std::vector<std::string> lines;
        for (const homebrew::Mistake& mistake : tryOut(pack).mistakes)
            lines.push_back(mistake.reference + " " + fieldOf(mistake, pack.form(mistake.reference)) + ": " +
                            mistake.cause.english());
        return lines;
    }
    [[nodiscard]] homebrew::Fitting triedOn(const Character& character, const std::string& reference) const {
        const Rulebook with = tryOut(draft).rules;
        return homebrew::tryOn(character, *with.find(reference), with, workshop().rulebook());
    }

    PackDraft draft{workshop(), {}};
};

TEST_F(HomebrewDraft, AnIdComesFromTheFirstNameAndStays) {
    EXPECT_EQ(create("feat", "Kelra's Iron Gut!"), "feat:kelras-iron-gut");
    EXPECT_EQ(create("feat", "Lucky"), "feat:lucky-2");
    EXPECT_EQ(create("spell", "Rage"), "spell:rage-2");
    EXPECT_EQ(create("feat", "火"), "feat:feat");
    draft.edit("feat:lucky-2", SetTexts{"/name", {"Blessed"}});
    EXPECT_EQ(tryOut(draft).rules.find("feat:lucky-2")->name, "Blessed");
}

TEST_F(HomebrewDraft, AHandWrittenFileKeepsItsCommentsLayoutAndUnknownKeys) {
    const std::string written = R"(// Our feats.
[
  {
    "kind": "feat", "id": "gut",   "name": "Gut", // Sam's idea
    "hit_die": 4,
    "effects": {"resistance": "poison"} /* for now */
  },
  // Too strong?
  {"kind":"feat","id":"hide","name":"Hide","from_a_later_version":{"a":[1]}}
]
)";
    draft = draftOf(written);
    draft.edit("feat:gut", SetTexts{"/name", {"Iron Gut"}});
    EXPECT_EQ(text(), std::string(written).replace(written.find("\"Gut\""), 5, "\"Iron Gut\""));

    draft.edit("feat:gut", AddPart{"/effects", R"({"increase": "con"})"});
    draft.edit("feat:hide", SetTexts{"/line", {"Thick"}});
    EXPECT_THAT(text(), AllOf(HasSubstr("// Our feats."), HasSubstr("// Sam's idea"), HasSubstr("/* for now */"),
                              HasSubstr("// Too strong?"), HasSubstr(R"("hit_die": 4)"),
                              HasSubstr(R"("from_a_later_version": {"a": [1]})")));
    EXPECT_EQ(draftOf(text()).form("feat:gut").at("effects")->parts.size(), 2);
    draft.discard("feat:hide");
    EXPECT_THAT(text(), AllOf(HasSubstr("// Too strong?"), Not(HasSubstr("Thick"))));
    EXPECT_EQ(draftOf(text()).subjects().size(), 1);
}

TEST_F(HomebrewDraft, AFileThatCannotBeReadIsLeftAlone) {
    draft = draftOf(R"([{"kind": "feat", )");
    create("feat", "Gut");
    EXPECT_EQ(draft.files().front(), (PackFile{"entries.json", R"([{"kind": "feat", )"}));
    EXPECT_EQ(draft.subjects().size(), 1);
    EXPECT_EQ(tryOut(draft).mistakes.size(), 1);
}

TEST_F(HomebrewDraft, AHouseRuleSaysOnlyWhatDiffersAndGoesWhenNothingDoes) {
    draft.edit("spell:fireball", SetTexts{"/spell/level", {"4"}});
    EXPECT_THAT(text(), HasSubstr(R"({"patch": "spell:fireball", "spell": {"level": 4}})"));
    EXPECT_EQ(tryOut(draft).rules.find("spell:fireball")->spell().value_or(SpellFacts()).range, "150 ft");
    draft.edit("spell:fireball", SetTexts{"/spell/level", {"3"}});
    EXPECT_THAT(draft.subjects(), IsEmpty());

    draft = draftOf(R"([{"patch": ["spell:aid", "spell:bless"], "add": {"lists": ["wizard"]}}])");
    draft.edit("spell:aid", SetTexts{"/lists", {"bard"}});
    const Rulebook rules = tryOut(draft).rules;
    EXPECT_FALSE(rules.find("spell:aid")->hasTag("wizard"));
    EXPECT_TRUE(rules.find("spell:bless")->hasTag("wizard"));
}

TEST_F(HomebrewDraft, AShippedEntryCanBeRemovedAndBroughtBack) {
    draft.takeOut("feat:lucky", "not here");
    draft.takeOut("feature:fighter/second-wind", "not here");
    const std::string added = draft.addFeature("class:fighter", "Third Wind", 1);
    const Rulebook rules = tryOut(draft).rules;
    EXPECT_EQ(rules.find("feat:lucky")->banned, "not here");
    EXPECT_EQ(rules.find("feature:fighter/second-wind"), nullptr);
    EXPECT_EQ(rules.find(added)->parent, rules.find("class:fighter"));
    for (const std::string& reference : {std::string("feat:lucky"), std::string("feature:fighter/second-wind"), added})
        draft.discard(reference);
    EXPECT_THAT(draft.subjects(), IsEmpty());
}

TEST_F(HomebrewDraft, AnItemThatIsTakenOutStaysWithItsOwner) {
    draft.takeOut("item:plate-armor", "not here");
    const Rulebook rules = tryOut(draft).rules;
    Character owner = humanFighter();
    owner.inventory = {itemOf("plate-armor", true)};
    const Evaluation worn(rules, owner);
    EXPECT_EQ(worn.sheet().stat("armor_class"), 18);
    EXPECT_TRUE(worn.sheet().legal());
    EXPECT_THAT(rules.list(Kind::Item), Not(testing::Contains(rules.find("item:plate-armor"))));
}

TEST_F(HomebrewDraft, TheNumbersOfTheRulesReachTheSheet) {
    draft.edit("stat:death_save_dc", SetTexts{"/base", {"12"}});
    draft.edit("array:option-2", SetTexts{"/scores", {"16", "14", "13", "12", "10", "8"}});
    EXPECT_EQ(multiclassScoreOf(draft, homebrew::Multiclassing::Entering), "15");
    setMulticlassScore(draft, homebrew::Multiclassing::Entering, "13");
    const Rulebook rules = tryOut(draft).rules;
    // Intelligence 13, which is not enough for a wizard by the book.
    const Evaluation fighter(rules, humanFighter());
    EXPECT_EQ(fighter.sheet().stat("death_save_dc"), 12);
    EXPECT_EQ(rules.find("array:option-2")->array().scores.front(), 16);
    const std::vector<Option> classes = fighter.nextClasses();
    EXPECT_FALSE(std::ranges::find(classes, rules.find("class:wizard"), &Option::entry)->refusal);
    setMulticlassScore(draft, homebrew::Multiclassing::Entering, "");
    EXPECT_EQ(draft.subjects().size(), 2);
}

TEST_F(HomebrewDraft, AMistakeIsFoundAtItsFieldAndSparesTheOtherEntries) {
    const std::string feat = create("feat", "Gut");
    const std::string feature = draft.addFeature(create("archetype", "Sentry", "fighter"), "Flare", 3);
    const std::string sound = create("potion", "Tonic");
    draft.edit(feat, AddPart{"/effects", R"({"stat": "armor_class", "add": 1})"});
    const homebrew::Trial before = tryOut(draft);
    draft.edit(feat, SetTexts{"/effects/0/add", {"1 + wisdom"}});
    EXPECT_TRUE(tryOutAgain(draft, feat, before).isStale);
    draft.edit(feature, SetTexts{"/uses", {"2 +"}});
    EXPECT_THAT(mistakesIn(draft), ElementsAre(R"(feat:gut /effects/0/add: no value or stat "wisdom")",
                                               HasSubstr("feature:sentry/flare /uses: ")));
    EXPECT_NE(tryOut(draft).rules.find(sound), nullptr);
}

TEST_F(HomebrewDraft, NumbersAreTakenAsPeopleTypeThem) {
    const std::string item = create("gear", "Rope");
    for (const auto& [typed, copper] :
         {std::pair{"2.5", 250}, {"2,5", 250}, {" 1,500 ", 150'000}, {"0,05", 5}, {"1/2", 50}}) {
        draft.edit(item, SetTexts{"/copper", {typed}});
        EXPECT_THAT(text(), HasSubstr("\"copper\": " + std::to_string(copper) + ",")) << typed;
    }
}

TEST_F(HomebrewDraft, ConditionsAreJoinedAndPartedAgain) {
    const std::string feat = create("feat", "Gut");
    draft.edit(feat, AddPart{"/prerequisite", R"({"casts": "any"})"});
    EXPECT_EQ(draft.edit(feat, AddPart{"/prerequisite", R"({"proficient": "arcana"})", true}), "/prerequisite/any/1");
    draft.edit(feat, ErasePart{"/prerequisite/any/0"});
    EXPECT_THAT(text(), HasSubstr(R"("prerequisite": {"proficient": "arcana"})"));
}

TEST_F(HomebrewDraft, EveryStarterLoadsWithEveryRecipeThatItIsOffered) {
    const auto tryEach = [&](const std::function<std::string()>& make) {
        // The last one stays blank.
        for (std::size_t index = 0;; ++index) {
            const std::string made = make();
            const auto recipes = recipesFor(draft, draft.subject(made).value_or(homebrew::Subject()), draft.form(made));
            if (index == recipes.size()) return;
            EXPECT_NE(draft.edit(made, AddPart{"", recipes[index].json}), "") << recipes[index].json;
        }
    };
    for (const homebrew::Starter& starter : workshop().starters())
        tryEach([&] { return draft.create(starter, starter.id, starter.kind == Kind::Archetype ? "fighter" : ""); });
    tryEach([&] { return draft.addFeature("class:fighter", "Gift", 1); });
    EXPECT_GT(draft.subjects().size(), 200);
    EXPECT_THAT(mistakesIn(draft), IsEmpty());
}

TEST_F(HomebrewDraft, ACopyOfAnyShippedEntryLoads) {
    // Each in a draft of its own, since a step takes longer the more its file holds.
    std::vector<PackFile> copies;
    for (const Entry* entry : workshop().entries()) {
        const std::string reference = referenceTo(*entry);
        PackDraft one(workshop(), {});
        if (!one.subject(reference).value_or(homebrew::Subject()).owner.empty()) continue;
        one.copy(reference, "Copy " + std::to_string(copies.size()));
        copies.push_back({std::to_string(copies.size()) + ".json", one.files().front().text});
    }
    std::vector<std::string> faults;
    for (const homebrew::Mistake& mistake : tryOut(PackDraft(workshop(), copies)).mistakes) {
        if (!mistake.isWarning) faults.push_back(mistake.reference + mistake.place + ": " + mistake.cause.english());
    }
    EXPECT_THAT(faults, IsEmpty());
}

TEST_F(HomebrewDraft, ACopyHasItsOwnSwitchChargesAndLevels) {
    const std::string sword = draft.copy("magic-item:flame-tongue", "Frost Tongue");
    draft.copy("magic-item:wand-of-magic-missiles", "Twig");
    const std::string witch = draft.copy("class:sorcerer", "Witch");
    EXPECT_THAT(text(),
                AllOf(HasSubstr(R"({"on": "frost-tongue"})"), HasSubstr(R"("resource": "twig")"),
                      HasSubstr("witch.spells"), Not(HasSubstr("flame-tongue")), Not(HasSubstr("sorcerer.spells"))));
    const Evaluation wielder = triedOn(humanFighter(), sword).after;
    EXPECT_EQ(
        std::ranges::count_if(wielder.sheet().attacks,
                              [](const AttackLine& line) { return line.mode.empty() && !line.extraDamage.empty(); }),
        1);
    EXPECT_EQ(triedOn(humanFighter(5), witch).after.sheet().spellSlots.at(2), 2);
}

TEST_F(HomebrewDraft, ASpellsEffectHoldsOnlyWhileItRuns) {
    const std::string spell = create("spell", "Ward");
    draft.edit(spell, AddPart{"/effects", R"({"stat": "armor_class", "add": 2})"});
    draft.edit(spell, SetTexts{"/summary", {"A shimmer guards you."}});
    const homebrew::Fitting fitting = triedOn(humanFighter(), spell);
    EXPECT_EQ(fitting.after.lineOf(*fitting.after.rulebook().find(spell)), "A shimmer guards you.");
    EXPECT_EQ(fitting.after.sheet().stat("armor_class"), 12 + 2);
    EXPECT_EQ(Evaluation(fitting.after.rulebook(), atRest(fitting.after.character())).sheet().stat("armor_class"), 12);
}

TEST_F(HomebrewDraft, ATrialGivesTheSameSheetsAsLoadingEverything) {
    const std::vector<std::string> houseRules{
        R"({"patch": "stat:proficiency_bonus", "base": 5})",
        R"({"patch": "ability:wis", "name": "Wits"})",
        R"({"patch": "class:fighter", "hit_die": 6, "features": [{"id": "grit", "name": "Grit", "uses": 2}]})",
        R"({"patch": "feature:extra-attack", "name": "Flurry"})",
        R"({"patch": "spell:bless", "name": "Cheer"})",
        R"({"patch": "item:longsword", "weapon": {"damage": "1d12"}})",
        R"({"remove": "feature:fighter/second-wind"})",
        R"({"patch": "proficiency:perception", "ability": "int"})",
        R"({"patch": "race:dwarf", "effects": {"increase": "cha"}})"};
    const auto shown = [](const Evaluation& character) { return cli::sheetAsJson(character, character); };
    for (const std::string& rule : houseRules) {
        const Rulebook quick = tryOut(draftOf("[" + rule + "]")).rules;
        const Rulebook full = rulesWith("[" + rule + "]");
        for (const char* ofClass : {"fighter", "cleric", "paladin", "druid", "wizard"})
            EXPECT_EQ(shown({quick, example(ofClass)}), shown({full, example(ofClass)})) << rule;
        // Nothing may point to an entry as it was before the house rule.
        for (const Entry* shipped : workshop().entries()) {
            const std::string reference = referenceTo(*shipped);
            const Entry* entry = quick.find(reference);
            if (entry == nullptr) continue;
            for (const Entries& others :
                 {entry->features, entry->see(), entry->parent != nullptr ? Entries{entry->parent} : Entries()}) {
                for (const Entry* other : others) ASSERT_EQ(other, quick.find(other->kind, other->id)) << reference;
            }
        }
    }
}

TEST_F(HomebrewDraft, AMonstersExperienceAndPerceptionFollowItsOtherFigures) {
    const std::string monster = create("monster", "Lurker");
    draft.edit(monster, SetTexts{"/monster/challenge", {"5"}});
    draft.edit(monster, SetTexts{"/monster/scores", {"10", "10", "10", "10", "14", "10"}});
    const Rulebook rules = tryOut(draft).rules;
    EXPECT_EQ(rules.find(monster)->monster()->experience, 1800);
    EXPECT_EQ(rules.find(monster)->monster()->passivePerception, 12);
}

TEST_F(HomebrewDraft, AClassFromScratchCastsAndCanBeBuilt) {
    // By the published tables: the slots of a wizard, and of a ranger, at 5th level.
    for (const auto& [share, slots] :
         {std::pair{R"("shared_level":"level",)", std::array{4, 3, 2}}, {R"("shared_level":"level / 2")", {4, 2, 0}}}) {
        const homebrew::Subject witch = draft.subject(create("class", "Witch")).value_or(homebrew::Subject());
        for (const homebrew::Recipe& recipe : recipesFor(draft, witch, draft.form(witch.reference))) {
            if (recipe.json.find(share) != std::string::npos) draft.edit(witch.reference, AddPart{"", recipe.json});
        }
        draft.edit(witch.reference, SetTexts{"/ability", {"cha"}});
        const Rulebook rules = rulesWith(text());
        const Evaluation made(rules, randomCharacter(rules, {.seed = 1, .level = 5, .classId = witch.key}));
        EXPECT_TRUE(made.sheet().legal() && made.sheet().complete);
        EXPECT_TRUE(std::ranges::equal(std::span(made.sheet().spellSlots).first(3), slots));
        EXPECT_GE(made.sheet().abilities[Ability::Cha].score.total(), 14);
        EXPECT_FALSE(made.sheet().spells.empty());
    }
}

TEST_F(HomebrewDraft, UsersAreNamed) {
    const std::string spell = create("spell", "Ward");
    const std::string race = create("race", "Mirefolk");
    draft.edit(race, AddPart{"/effects", R"({"spells": "ward"})"});
    Character reed = characterOf("mirefolk", {15, 14, 13, 12, 10, 8}, {{"fighter", 1}});
    reed.name = "Reed";
    const Rulebook rules = tryOut(draft).rules;
    const homebrew::Users users = usersOf(draft, draft.subject(spell).value_or(homebrew::Subject()),
                                          {{rules, reed}, {rules, humanFighter()}}, {});
    EXPECT_THAT(users.characters, ElementsAre("Reed"));
    EXPECT_THAT(users.entries, ElementsAre("Mirefolk"));

    const std::string hound = create("creature", "Ash Hound");
    draft.edit(race, AddPart{"/effects", R"({"grant": "creature:ash-hound"})"});
    EXPECT_THAT(usersOf(draft, draft.subject(hound).value_or(homebrew::Subject()), {{tryOut(draft).rules, reed}}, {})
                    .characters,
                ElementsAre("Reed"));
}

TEST_F(HomebrewDraft, AnyRunOfEditsLeavesFilesThatSayWhatTheFormShows) {
    const Entries entries = workshop().entries();
    const homebrew::Texts typed{"", "1", "-3", "true", "2d6", "x", "by", "{", "a/b~", "1e99", "\"\\"};
    std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed): the same run each time
    const auto oneOf = [&](const auto& list) { return list.at(random() % list.size()); };
    const auto shown = [](const homebrew::Part& form) {
        std::set<std::string> lines;
        for (const homebrew::Part* part : form.everything())
            lines.insert(part->pointer + testing::PrintToString(part->texts));
        return lines;
    };
    for (int round = 0; round < 300; ++round) {
        draft = draftOf("[ // ours\n]");
        const std::string shipped = referenceTo(*oneOf(entries));
        const std::string reference = round % 2 == 0 ? shipped : draft.copy(shipped, "Copy");
        for (int step = 0; step < 25; ++step) {
            const homebrew::Part form = draft.form(reference);
            const homebrew::Part* holder = oneOf(form.everything());
            const homebrew::Part part = holder->parts.empty() ? *holder : oneOf(holder->parts);
            const auto recipes = recipesFor(draft, draft.subject(reference).value_or(homebrew::Subject()), part);
            const std::vector<homebrew::Edit> edits{SetTexts{part.pointer, {oneOf(typed)}}, SetTexts{part.pointer, {}},
                                                    ErasePart{part.pointer},
                                                    AddPart{part.pointer, recipes.empty() ? "1" : oneOf(recipes).json},
                                                    homebrew::ChangeKey{part.pointer, oneOf(typed)}};
            draft.edit(reference, oneOf(edits));
        }
        ASSERT_EQ(shown(PackDraft(workshop(), draft.files()).form(reference)), shown(draft.form(reference))) << text();
        ASSERT_THAT(text(), HasSubstr("// ours"));
        if (round % 15 == 0) tryOut(draft);
    }
}

TEST(PackBundle, LeavesDraftsNotesCommentsAndMonstersBehind) {
    const Pack pack{{"ours", "Ours", "1", {"companion"}}, {{"a.json", R"([ // secret
        {"kind": "feat", "id": "open", "name": "Open", "dm_notes": "secret"},
        {"kind": "feat", "id": "secret", "name": "Secret", "draft": true},
        {"patch": ["feat:secret", "feat:alert"], "line": "Sharp"},
        {"patch": "feat:lucky", "draft": true, "line": "secret"},
        {"patch": "class:fighter", "features": [{"id": "a", "name": "Secret", "draft": true}, {"id": "b", "name": "B", "dm_notes": "secret"}]},
        {"patch": "monster:goblin", "name": "Lurker"}])"}}};
    const Translations german{
        {"de", R"([{"patch": "feat:secret", "name": "secret"}, {"patch": "feat:open", "name": "Offen"}])"}};
    const Bundle bundle = bundleOf(pack, german, Audience::Players);
    EXPECT_THAT(writeBundle(bundle), Not(testing::AnyOf(testing::HasSubstr("ecret"), testing::HasSubstr("Lurker"))));
    EXPECT_THAT(writeBundle(bundleOf(pack, german, Audience::OtherDms)),
                AllOf(HasSubstr("Lurker"), Not(HasSubstr("ecret"))));
    for (const Pack& top : {packOf(bundle, "de"), pack}) {
        std::vector<Pack> stack = stackOf({"companion"});
        stack.push_back(top);
        const Rulebook rules(stack);
        EXPECT_EQ(rules.find("feat:open")->name, top.files.size() > 1 ? "Offen" : "Open");
        EXPECT_EQ(rules.find("feat:alert")->line, "Sharp");
        EXPECT_EQ(rules.find("feat:secret"), nullptr);
        EXPECT_EQ(rules.find("feature:fighter/a"), nullptr);
    }
}

}  // namespace
}  // namespace sheetwright::test
