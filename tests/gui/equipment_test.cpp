#include <QtWidgets>

#include "character/edits.h"
#include "gui/gear/gear_list.h"
#include "gui/gear/gear_words.h"
#include "gui/kit/tile.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

Character fighterWith(std::vector<Possession> inventory, Purse purse = {}) {
    Character fighter = humanFighter();
    for (Possession& possession : inventory) addPossession(fighter, std::move(possession));
    fighter.purse = std::move(purse);
    return fighter;
}

class GearMode : public Window {
protected:
    void openWith(const Character& character) {
        load(character);
        click("mode-gear");
    }
    gui::GearList& list() { return visible<gui::GearList>("inventory"); }
    int rowOf(const QString& title) {
        for (int row = 0; row < list().count(); ++row) {
            if (list().lines().at(row).title.startsWith(title)) return row;
        }
        throw std::runtime_error("no line " + title.toStdString());
    }
    QPoint pointOf(const QString& title) {
        list().scrollToItem(list().item(rowOf(title)));
        return {30, list().visualItemRect(list().item(rowOf(title))).center().y()};
    }
    void clickLine(const QString& title) { QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, pointOf(title)); }
    void clickOn(const QString& title, const QString& control) {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().areaOf(rowOf(title), control).center());
    }
    void movePointer(const QPoint& to, Qt::MouseButtons buttons) {
        QMouseEvent move(QEvent::MouseMove, to, list().viewport()->mapToGlobal(to), Qt::NoButton, buttons, {});
        QCoreApplication::sendEvent(list().viewport(), &move);
    }
    std::string bestFor(const QString& typed) {
        fill("shop-search", typed);
        auto& shop = visible<gui::CardView>("shop");
        for (const gui::Card& card : shop.shownCards()) {
            if (card.key == shop.currentKey()) return QString(card.title).remove(" †").toStdString();
        }
        return {};
    }
    std::string speedShown() { return visible<gui::Chip>("load-speed").face().text.toStdString(); }
    [[nodiscard]] const Possession& entry(std::size_t index) const {
        return document().character().inventory.at(index);
    }
    [[nodiscard]] int armorClass() const { return sheet().stat(stats::armorClass); }
};

TEST_F(GearMode, TheShopFindsWhatAPlayerWouldType) {
    openWith(humanFighter());
    EXPECT_EQ(QApplication::focusWidget(), &visible("shop-search"));
    EXPECT_EQ(bestFor("+1 longsword"), "Longsword +1");
    EXPECT_EQ(bestFor("longsword +1"), "Longsword +1");
    EXPECT_EQ(bestFor("longsword"), "Longsword");
    EXPECT_EQ(bestFor("arrows"), "Arrow ×20");
    EXPECT_EQ(bestFor("healing potion"), "Potion of Healing");
    EXPECT_EQ(bestFor("flame tongue scimitar"), "Flame Tongue");
    EXPECT_EQ(visible<QComboBox>("shop-base").currentText(), "Scimitar");
    bestFor("burglar");
    EXPECT_THAT(textOf("shop-detail").toStdString(), HasSubstr("Crowbar"));
}

TEST_F(GearMode, BuyingEquippingAndSellingMoveTheNumbers) {
    openWith(fighterWith({itemOf("leather-armor", true)}, {{"pp", 1500}}));
    fill("shop-search", "plate armor");
    EXPECT_EQ(speedShown(), "Speed 30 → 20");
    EXPECT_EQ(visible<gui::ChangesPanel>("changes").changes().front().to, "Leather armor");
    click("buy-equip");
    EXPECT_EQ(armorClass(), 18);
    EXPECT_FALSE(entry(0).equipped);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(armorClass(), 11 + 2);
    click("buy");
    clickOn("Plate armor", "toggle");
    EXPECT_EQ(armorClass(), 18);
    EXPECT_EQ(document().character().purse, (Purse{{"pp", 1500 - 150}}));

    fill("shop-search", "ring of protection");
    click("find-equip");
    EXPECT_EQ(armorClass(), 19);
    fill("shop-search", "+1 maul");
    click("find-equip");
    EXPECT_EQ(attackOf(document().evaluation(), "maul"), "+6 2d6+4");
    clickLine("Maul +1");
    select("hand", "Both hands");
    EXPECT_EQ(entry(3).hand, Hand::Both);
    clickLine("Plate armor");
    click("sell");
    EXPECT_EQ(document().character().purse.at("gp"), 750);
    EXPECT_EQ(armorClass(), 13);
}

TEST_F(GearMode, AScrollIsFoundWithItsSpell) {
    openWith(humanFighter());
    fill("shop-search", "spell scroll 1st");
    select("shop-spell", "Bless");
    click("find");
    EXPECT_THAT(sheet().items.at(0).name, HasSubstr("Bless"));
}

TEST_F(GearMode, AScrollIsPricedWithItsComponent) {
    openWith(fighterWith({}, {{"gp", 600}}));
    fill("shop-search", "Spell Scroll, 2nd Level");
    select("shop-spell", "Continual Flame");
    click("buy");
    EXPECT_EQ(copperIn(document().character().purse), 5000);
}

TEST_F(GearMode, CoinsAreTypedAsTheyComeAndGo) {
    openWith(fighterWith({}, {{"gp", 88}}));
    for (const char* typed : {"+130, the troll's sack", "-2 sp", "-500", "lots"}) {
        fill("coin-entry", typed);
        press(Qt::Key_Return);
    }
    EXPECT_EQ(visible<gui::Tile>("coins-gp").face().figure, "217");
    EXPECT_EQ(visible<gui::Tile>("coins-sp").face().figure, "8");
    ASSERT_EQ(document().character().journal.size(), 2);
    EXPECT_EQ(document().character().journal.front().note, "the troll's sack");
}

TEST(CoinEntry, ReadsAmountsAndGuessesNothing) {
    const auto read = [](const char* text) { return gui::GearWords::coinsTyped(text).value_or(ChangeCoins{}); };
    EXPECT_EQ(read("1,200 GP").by, (Purse{{"gp", 1200}}));
    EXPECT_EQ(read("-3 gp, 5 silver").by, (Purse{{"gp", -3}, {"sp", -5}}));
    EXPECT_EQ(read("+5 gp, 3 goblins").by, (Purse{{"gp", 5}}));
    EXPECT_EQ(read("+5 gp, 3 goblins").note, "3 goblins");
    for (const char* unclear : {"", "+2.5 gp", "+35 slver", "+99999999", "gp"})
        EXPECT_THAT(read(unclear).by, testing::IsEmpty()) << unclear;
}

TEST_F(GearMode, AThingIsDraggedIntoThePackAndThePackIsDropped) {
    // Strength 16 carries 80 lb at full speed.
    openWith(fighterWith({itemOf("plate-armor", true), itemOf("backpack"), itemOf("rations-1-day", false, 6)}));
    EXPECT_EQ(speedShown(), "Speed 20");
    QTest::mousePress(list().viewport(), Qt::LeftButton, {}, pointOf("Rations"));
    movePointer(pointOf("Stored elsewhere"), Qt::LeftButton);
    EXPECT_EQ(speedShown(), "Speed 20 → 30");
    movePointer(pointOf("Backpack"), Qt::LeftButton);
    QTest::mouseRelease(list().viewport(), Qt::LeftButton, {}, pointOf("Backpack"));
    EXPECT_EQ(entry(2).inside, entry(1).id);

    movePointer(list().areaOf(rowOf("Backpack"), "toggle").center(), Qt::NoButton);
    EXPECT_EQ(speedShown(), "Speed 20 → 30");
    clickOn("Backpack", "toggle");
    EXPECT_EQ(sheet().carriedPounds, 65);
    clickOn("Backpack", "toggle");
    clickOn("Rations", "less");
    EXPECT_EQ(sheet().carriedPounds, 65 + 5 + 10);
}

TEST_F(GearMode, TheKeysDoTheSame) {
    openWith(fighterWith({itemOf("backpack")}));
    type("chain mail");
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    EXPECT_EQ(armorClass(), 16);
    tabTo("inventory");
    press(Qt::Key_Space);
    EXPECT_EQ(armorClass(), 12);
    press(Qt::Key_Return);
    tabTo("place");
    press(Qt::Key_B);
    EXPECT_EQ(entry(1).inside, entry(0).id);
    press(Qt::Key_Escape);
    QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
    QCoreApplication::sendEvent(QApplication::focusWidget(), &menuKey);
    press(Qt::Key_Up);
    press(Qt::Key_Return);
    EXPECT_TRUE(entry(1).stored);
}

TEST_F(GearMode, AnItemOfOnesOwnHasChargesAttunementAndEffects) {
    openWith(humanFighter());
    withDialog([&] { click("custom-item"); },
               [&](QWidget& dialog) {
                   fill("item-name", "<i>Thorn</i>", &dialog);
                   click("item-weapon", &dialog);
                   click("item-attunement", &dialog);
                   fill("item-charges", "3", &dialog);
                   click("add-effect", &dialog);
                   select("effect-type", "A resistance", &dialog);
                   select("effect-subject", "fire", &dialog);
                   click("add-effect", &dialog);
                   screenshot("own-item");
                   QTest::keyClick(&dialog, Qt::Key_Enter);
               });
    EXPECT_THAT(textOf("item-detail").toStdString(),
                testing::AllOf(HasSubstr("<i>Thorn</i>"), HasSubstr("Armor Class +1")));
    EXPECT_EQ(entry(0).weapon.value_or(CustomWeapon{}).damageType, "slashing");
    click("attuned");
    EXPECT_EQ(armorClass(), 12 + 1);
    EXPECT_THAT(sheet().traits.at(TraitKind::Resistance), testing::Contains("fire"));
    clickOn("<i>Thorn", "less");
    EXPECT_EQ(list().currentLine().row.value_or(GearRow{}).chargesLeft, 2);
}

TEST_F(GearMode, AnUnidentifiedItemGivesNothingAwayAndKeepsItsBase) {
    Possession plate = itemOf("plate-armor");
    plate.magic = "armor-2";
    plate.name = "Dented plate";
    plate.unidentified = true;
    openWith(fighterWith({plate}));
    clickLine("Dented plate");
    EXPECT_EQ(list().currentItem()->text(), "Dented plate, not identified, 65 lb, Equip");
    EXPECT_THAT(textOf("item-detail").toStdString(), testing::Not(HasSubstr("+2")));
    click("identify");
    EXPECT_THAT(bestFor("vorpal"), testing::Not(HasSubstr("Vorpal")));
    fill("shop-search", "armor +1");
    click("identify-as");
    EXPECT_EQ(sheet().items.at(0).name, "Plate armor +1");
    EXPECT_EQ(list().currentLine().title.left(14), "Plate armor +1");
}

TEST_F(GearMode, ACompanionIsPicked) {
    Character ranger = characterOf("human", {12, 15, 13, 10, 14, 8}, {{"ranger", 5}});
    ranger.levels[2].choices["archetype"] = {"beast-master"};
    openWith(ranger);
    tabTo("inventory");
    press(Qt::Key_Return);
    type("wolf");
    screenshot("companion");
    press(Qt::Key_Return);
    EXPECT_EQ(sheet().companions.at(0).hitPoints.total(), 25);
    window.currentEditor()->goToStep(Step::Equipment, list().currentLine().choice);
    fill("choice-search", "panther");
    clickCard("choice-options", "Panther", true);
    EXPECT_EQ(sheet().companions.at(0).entry->name, "Panther");
}

TEST_F(GearMode, TheStartingKitShowsItsLoadBeforeItIsTaken) {
    Character dwarf = characterOf("hill-dwarf", {15, 14, 13, 12, 10, 8}, {{"fighter"}});
    dwarf.background = "soldier";
    load(dwarf);
    window.currentEditor()->goToStep(Step::Equipment);
    EXPECT_EQ(visible<gui::Tile>("kit-armor-class").face().figure, "18");
    EXPECT_EQ(visible<gui::Tile>("kit-speed").face().figure, "15");
    EXPECT_THAT(visible<QLabel>("kit-caution").text().toStdString(), HasSubstr("slow you"));
    tabTo("kit-0-1");
    press(Qt::Key_Space);
    EXPECT_EQ(visible<gui::Tile>("kit-armor-class").face().figure, "15");
    EXPECT_TRUE(sheet().items.empty());
    click("take-kit");
    EXPECT_EQ(armorClass(), 11 + 2 + 2);
    EXPECT_TRUE(visible<gui::Chip>("kit-0-1").isChecked());
    click("take-gold");
    EXPECT_EQ(document().character().purse, (Purse{{"gp", 125}}));
    press(Qt::Key_Z, Qt::ControlModifier);
    window.currentEditor()->goToStep(Step::Equipment, "/inventory/0");
    EXPECT_THAT(list().currentLine().title.toStdString(), HasSubstr("Leather armor"));
}

TEST_F(GearMode, AKitDoesNotJoinOtherGearUnasked) {
    load(fighterWith({itemOf("lute")}, {}));
    window.currentEditor()->goToStep(Step::Equipment);
    withDialog([&] { click("take-kit"); }, pressing(QMessageBox::No));
    click("next");
    EXPECT_EQ(sheet().items.size(), 1);
}

TEST_F(Window, EveryPageFitsGear) {
    Character fighter = example("fighter");
    for (const char* id : {"wand-of-secrets", "cloak-of-protection"}) addPossession(fighter, itemOf(id, true));
    Possession rations = itemOf("rations-1-day", false, 3);
    addPossession(fighter, itemOf("backpack"));
    rations.inside = fighter.inventory.back().id;
    addPossession(fighter, rations);
    load(fighter);
    click("mode-gear");
    expectToFit("gear");
    fill("shop-search", "+1 plate");
    expectToFit("gear-shop");
    tabTo("inventory");
    expectToFit("gear-item");
    window.currentEditor()->goToStep(Step::Equipment);
    expectToFit("starting-gear");
}

}  // namespace
}  // namespace sheetwright::test
