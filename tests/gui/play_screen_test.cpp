#include <gmock/gmock.h>

#include <QApplication>
#include <QLabel>
#include <QMenu>

#include "gui/document/table_dice.h"
#include "gui/kit/tile.h"
#include "gui/window_driver.h"
#include "sheetwright/play/creatures.h"
#include "sheetwright/play/turns.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Plays with real dice, so that every figure can be worked out from the book.
class PlayScreen : public Window {
protected:
    void begin(const Character& character) {
        window.resize(1366, 800);
        load(character);
        click("mode-play");
        click("real-dice");
    }

    /// Finds the action, as a player would in a long list, and clicks one of its controls.
    void clickOn(const QString& search, const QString& action, const QStringList& controls = {"do"}) {
        fill("action-search", search);
        for (const QString& control : controls) click(control, &visible(action));
        visible<QLineEdit>("action-search").clear();
    }

    /// A pool at a time.
    void roll(const QStringList& pools) {
        for (const QString& faces : pools) {
            fill("faces", faces);
            press(Qt::Key_Return);
        }
    }

    void take(const QString& typed) {
        fill("amount", typed);
        press(Qt::Key_Return);
    }

    void addEffect(const QString& name) {
        withDialog([&] { click("add-condition"); },
                   [&](QWidget& dialog) {
                       fill("effect-search", name, &dialog);
                       screenshot("effect-picker");
                       click("add-effect", &dialog);
                   });
    }

    void chooseInMenu(const QString& text) {
        QCoreApplication::processEvents();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        for (QAction* entry : menu->actions()) {
            if (entry->text() == text) menu->setActiveAction(entry);
        }
        press(Qt::Key_Return);
    }

    [[nodiscard]] const PlayState& state() const { return document().character().state; }
    [[nodiscard]] std::string wordsOn(const QString& action) {
        return visible("name", &visible(action)).accessibleName().toStdString();
    }

    static Character paladin() {
        // Strength 17 and Charisma 15 with the race's; 56 hit points.
        Character hero = characterOf("dragonborn", {15, 8, 13, 10, 12, 14}, {{"paladin", 6}, {"sorcerer", 2}});
        hero.name = "Ser Rhogàr Vael";
        hero.levels[6].choices["cantrips"] = {"fire-bolt"};
        hero.levels[6].choices["spells"] = {"shield", "magic-missile"};
        hero.prepared["paladin"] = {"bless", "cure-wounds", "command", "wrathful-smite", "find-steed"};
        hero.inventory = {itemOf("longsword", true), itemOf("shield", true), itemOf("chain-mail", true),
                          itemOf("potion-of-healing")};
        return hero;
    }
};

TEST_F(PlayScreen, APaladinBlessesSmitesAndKeepsConcentrating) {
    begin(paladin());
    clickOn("steed", "spell:find-steed");
    click("initiative");
    roll({"9"});
    clickOn("bless", "spell:bless", {"on-me"});
    click("next-turn");
    addEffect("prone");
    take("15 fire");
    click("concentration-save");
    roll({"10", "2"});
    // Constitution +1, and the aura's +2.
    EXPECT_THAT(cardText(), HasSubstr("Concentration, DC 10 15 holds"));
    click("next-turn");

    const int stepsBefore = document().undoStack().index();
    EXPECT_THAT(wordsOn("attack:longsword"), HasSubstr("disadvantage: Prone"));
    click("do", &visible("attack:longsword"));
    roll({"17 10", "3"});
    EXPECT_THAT(cardText(), HasSubstr("Longsword 19 to hit"));
    click("rider-divine-smite-2");
    EXPECT_EQ(visible("roll-damage").accessibleName(), "Roll 1d8+3 slashing + 3d8 radiant");
    EXPECT_EQ(state().slotsSpent, (Tally{{"1", 1}, {"2", 1}}));
    screenshot("play-paladin");
    click("roll-damage");
    roll({"5", "1 8 4"});
    EXPECT_THAT(cardText(), HasSubstr("Longsword + Divine Smite 21 damage"));
    EXPECT_EQ(state().slotsSpent, (Tally{{"1", 1}, {"2", 2}}));
    EXPECT_EQ(visible<QLabel>("heading-0").text(), "Action · 1 of 2 attacks made");
    EXPECT_EQ(document().undoStack().index(), stepsBefore + 1);
    screenshot("play-paladin-hit");
    click("undo-card");
    EXPECT_EQ(state().slotsSpent, (Tally{{"1", 1}, {"2", 1}}));

    take("9 slashing");
    click("answer-spell:shield");
    EXPECT_EQ(state().damage, 15);
    fill("action-search", "lay on");
    fill("points", "12", &visible("feature:lay-on-hands"));
    click("on-me", &visible("feature:lay-on-hands"));
    EXPECT_EQ(state().damage, 3);
    EXPECT_EQ(state().used.at("lay-on-hands"), 12);
}

TEST_F(PlayScreen, ARogueSneakAttacksOnACriticalAndDodgesABlow) {
    Character rogue = characterOf("human", {10, 15, 13, 12, 14, 8}, {{"rogue", 5}});
    rogue.inventory = {itemOf("shortbow", true), itemOf("arrow", false, 2), itemOf("rapier", true)};
    begin(rogue);
    click("advantage");
    click("do", &visible("attack:shortbow"));
    roll({"4 20"});
    click("rider-sneak-attack");
    EXPECT_EQ(visible("roll-damage").accessibleName(), "Roll 8d6+3 piercing");
    screenshot("play-rogue");
    click("roll-damage");
    roll({"2 3", "1 2 3 4 5 6"});
    EXPECT_THAT(cardText(), HasSubstr("29 piercing"));
    click("next-turn");
    click("do", &visible("attack:shortbow"));
    roll({"1"});
    EXPECT_THAT(cardText(), HasSubstr("misses"));
    EXPECT_THAT(wordsOn("attack:shortbow"), HasSubstr("no ammunition is left"));
    EXPECT_FALSE(visible("do", &visible("attack:shortbow")).isEnabled());

    take("11 pierc + 6 poison");
    click("answer-feature:uncanny-dodge");
    EXPECT_EQ(state().damage, 5 + 3);
    take("twelve");
    EXPECT_THAT(cardText(), HasSubstr("\"twelve\" is no type of damage."));
    EXPECT_EQ(state().damage, 8);
}

TEST_F(PlayScreen, AMoonDruidFightsAsABearUntilItDrops) {
    Character druid = characterOf("human", {8, 13, 14, 10, 15, 12}, {{"druid", 4}});
    druid.levels[1].choices["archetype"] = {"circle-of-the-moon"};
    begin(druid);
    fill("action-search", "wild shape");
    click("pick", &visible("feature:wild-shape"));
    chooseInMenu("Brown Bear");
    clickOn("wild shape", "feature:wild-shape");
    EXPECT_EQ(visible<QLabel>("hit-points").text(), "34");
    EXPECT_EQ(visible<QLabel>("heading-1").text(), "Bonus action · used");
    click("do", &visible("attack:claws"));
    roll({"12"});
    click("roll-damage");
    roll({"3 5"});
    EXPECT_THAT(cardText(), HasSubstr("12 slashing"));
    take("20");
    clickOn("combat wild", "feature:combat-wild-shape", {"slot-2", "do"});
    roll({"4 4"});
    EXPECT_EQ(visible<QLabel>("hit-points").text(), "22");
    screenshot("play-druid");
    take("25");
    EXPECT_THAT(cardText(), HasSubstr("3 damage carries over."));
    EXPECT_FALSE(formOf(document().evaluation()));
    EXPECT_EQ(state().damage, 3);
}

TEST_F(PlayScreen, AWarlockHexesAndSaysWhichBeamsHit) {
    Character warlock = characterOf("human", {8, 13, 14, 10, 12, 15}, {{"warlock", 5}});
    warlock.levels[0].choices = {{"cantrips", {"eldritch-blast"}}, {"spells", {"hex", "hellish-rebuke"}}};
    warlock.levels[1].choices["invocations"] = {"agonizing-blast"};
    begin(warlock);
    clickOn("hex", "spell:hex");
    EXPECT_THAT(visible("effect-hex").accessibleName().toStdString(), HasSubstr("concentrating · 8 hour"));
    EXPECT_EQ(visible("damage-only", &visible("spell:eldritch-blast")).accessibleName(),
              "Eldritch Blast: 2 × 1d10+3 force");
    click("do", &visible("spell:eldritch-blast"));
    roll({"15", "3"});
    click("hit-2");
    click("rider-hex");
    screenshot("play-warlock");
    click("roll-damage");
    roll({"7", "4"});
    EXPECT_THAT(cardText(), HasSubstr("Eldritch Blast + Hex 14 damage"));
    take("8");
    click("answer-spell:hellish-rebuke");
    roll({"1 2 3 4"});
    EXPECT_THAT(cardText(), HasSubstr("10 fire"));
    EXPECT_EQ(state().slotsSpent, (Tally{{"pact", 2}}));
    click("concentration-save");
    roll({"2"});
    EXPECT_EQ(state().concentration, "");
}

TEST_F(PlayScreen, ABattleMasterTurnsAMissIntoAHitAndUsesOneManeuver) {
    Character fighter = humanFighter(4);
    fighter.levels[2].choices = {{"archetype", {"battle-master"}},
                                 {"combat-superiority.maneuvers", {"trip-attack", "precision-attack", "parry"}}};
    fighter.levels[3].choices["feat"] = {"great-weapon-master"};
    fighter.inventory = {itemOf("greatsword", true)};
    begin(fighter);
    click("arm-great-weapon-master");
    EXPECT_EQ(visible("do", &visible("attack:greatsword")).accessibleName(), "Greatsword: +0");
    click("do", &visible("attack:greatsword"));
    roll({"11"});
    click("rider-trip-attack");
    click("rider-precision-attack");
    roll({"6"});
    EXPECT_THAT(cardText(), HasSubstr("17 to hit"));
    screenshot("play-battle-master");
    click("roll-damage");
    roll({"3 4"});
    EXPECT_THAT(cardText(), HasSubstr("20 slashing"));
    EXPECT_THAT(cardText(), Not(HasSubstr("Trip")));
    EXPECT_EQ(state().used.at("superiority-dice"), 1);
    EXPECT_EQ(visible("do", &visible("attack:greatsword")).accessibleName(), "Greatsword: +5");
    take("12 slashing");
    click("answer-feature:parry");
    roll({"5"});
    EXPECT_EQ(state().damage, 12 - 5 - 2);
}

TEST_F(PlayScreen, TheRowsDiceFinishTheAttackThatWasJustRolled) {
    Character archer = humanFighter(5);
    archer.inventory = {itemOf("shortbow", true), itemOf("arrow", false, 20)};
    begin(archer);
    click("do", &visible("attack:shortbow"));
    roll({"20"});
    click("damage-only", &visible("attack:shortbow"));
    roll({"3 4"});
    EXPECT_THAT(cardText(), HasSubstr("9 piercing: 2d6 [3, 4] + 2"));
    EXPECT_EQ(document().character().inventory.at(1).quantity, 19);
    EXPECT_EQ(turnOf(document().evaluation()).attacksMade, 1);
    click("next-turn");
    EXPECT_EQ(state().round, 2);
}

TEST_F(PlayScreen, EverySlotLevelIsOfferedAndTypingCastsNothing) {
    Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard", 11}});
    wizard.copied["wizard"] = wizard.prepared["wizard"] = {"magic-missile"};
    begin(wizard);
    click("real-dice");
    fill("action-search", "Magic M");
    EXPECT_TRUE(state().slotsSpent.empty());
    click("pin", &visible("spell:magic-missile"));
    clickOn("Magic M", "spell:magic-missile", {"slot-6", "do"});
    EXPECT_EQ(state().slotsSpent, (Tally{{"6", 1}}));
    EXPECT_THAT(state().pinned, ElementsAre("spell:magic-missile"));
    EXPECT_LT(visible("spell:magic-missile").y(), visible("heading-0").y());
}

TEST_F(PlayScreen, AnAllyHasItsOwnHitPointsAndRolls) {
    begin(paladin());
    fill("action-search", "steed");
    click("pick", &visible("spell:find-steed"));
    chooseInMenu("Warhorse");
    clickOn("steed", "spell:find-steed");
    fill("action-search", "warhorse");
    click("open", &visible("ally:warhorse"));
    fill("ally-amount", "7");
    press(Qt::Key_Return);
    EXPECT_THAT(wordsOn("ally:warhorse"), HasSubstr("12 of 19"));
    click("do", &visible("ally:warhorse.hooves"));
    roll({"10"});
    EXPECT_THAT(cardText(), HasSubstr("16 to hit"));
    screenshot("play-ally");
}

TEST_F(PlayScreen, ARaceThatStaysUpIsOfferedThatAsTheBlowLands) {
    begin(characterOf("half-orc", {15, 14, 13, 12, 10, 8}, {{"fighter", 5}}));
    take("44");
    EXPECT_EQ(visible<QLabel>("dying").text(), "Dying");
    command("sheet");
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("0/44"));
    click("stay-up");
    EXPECT_EQ(visible<QLabel>("hit-points").text(), "1");
    EXPECT_TRUE(state().conditions.empty());
    fill("free-dice", "2d6+3");
    press(Qt::Key_Return);
    roll({"4 7"});
    EXPECT_THAT(visible<QLabel>("dice-prompt").text().toStdString(), HasSubstr("from 1 to 6"));
    roll({"4 6"});
    EXPECT_THAT(cardText(), HasSubstr("2d6+3 13"));
}

TEST_F(PlayScreen, EveryPageFits) {
    gui::TableDice::seed(3);
    load(paladin());
    click("mode-play");
    click("do", &visible("attack:longsword"));
    expectToFit("play");
    window.open(SOURCE_DIR "/tests/fixtures/caster-v1.sheet.json");
    click("mode-play");
    expectToFit("play-caster");
    take("130");
    expectToFit("play-down");
}

TEST_F(Window, ASaveOfTwoDigitsIsShownWhole) {
    window.open(SOURCE_DIR "/tests/fixtures/caster-v1.sheet.json");
    QCoreApplication::processEvents();
    QStringList figures;
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        const auto* tile = dynamic_cast<const gui::Tile*>(button);
        if (tile == nullptr || !tile->isVisible()) continue;
        figures << tile->face().figure;
        EXPECT_LE(QFontMetrics(tile->figureFont()).horizontalAdvance(figures.back()), tile->width() - 2);
    }
    EXPECT_TRUE(figures.contains("+14"));
}

}  // namespace
}  // namespace sheetwright::test
