#include <QTemporaryDir>

#include "files/storage.h"
#include "gui/kit/entry_text.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string textOfArmor(Character wearer, const std::string& armor, const std::string& magic = {}) {
    wearer.inventory.emplace_back(itemOf(armor)).magic = magic;
    return evaluated(wearer).sheet().items.back().text;
}

std::string factsOfMagic(const char* id) {
    return Wording::itemFacts(*rules().find(Kind::MagicItem, id)).toStdString();
}

TEST(ItemText, ArmorReadsAsItWorksForItsOwner) {
    Character fighter = humanFighter();
    EXPECT_EQ(textOfArmor(fighter, "half-plate-armor"), "AC 15 + Dexterity (at most +2). Disadvantage on Stealth.");
    EXPECT_THAT(textOfArmor(fighter, "chain-mail", "mithral-armor"), testing::EndsWith("AC 16."));
    EXPECT_THAT(textOfArmor(fighter, "chain-mail", "armor-1"), testing::EndsWith("AC 16. Disadvantage on Stealth."));
    fighter.changes.emplace_back().effects = R"([{"grant": "feat:medium-armor-master"}])";
    EXPECT_EQ(textOfArmor(fighter, "half-plate-armor"), "AC 15 + Dexterity (at most +3).");
    EXPECT_EQ(evaluated(fighter).describe(*rules().find(Kind::Item, "scale-mail")), "AC 14 + Dexterity (at most +3).");
    EXPECT_EQ(textOfArmor(fighter, "padded-armor"), "AC 11 + Dexterity. Disadvantage on Stealth.");
    EXPECT_THAT(cli({"list", "items", "--json"}).out,
                HasSubstr("AC 15 + Dexterity (at most +2). Disadvantage on Stealth."));
}

TEST(ItemText, FactsNameTheActionTheUsesAndThePrice) {
    EXPECT_THAT(factsOfMagic("wand-of-fireballs"),
                AllOf(HasSubstr("Rare"), HasSubstr("attunement"), HasSubstr("Action"),
                      HasSubstr("uses: 7, regaining 1d6+1 at dawn"), HasSubstr("10,000 gp")));
    EXPECT_THAT(factsOfMagic("rod-of-lordly-might"), HasSubstr("Terrify: 1, recharging at dawn"));
    EXPECT_THAT(factsOfMagic("helm-of-telepathy"), HasSubstr("Suggestion: 1, recharging at dawn"));
    const QString page = gui::EntryText::rule(evaluated({}), *rules().find(Kind::MagicItem, "boots-of-speed"));
    EXPECT_THAT(page.toStdString(), AllOf(HasSubstr("Bonus action"), HasSubstr("attunement"), HasSubstr(" gp")));
}

TEST(ItemText, ShowAndThePdfHaveThemForWhatIsOnlyCarried) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("a.sheet.json");
    Character fighter = humanFighter();
    fighter.inventory = {itemOf("wand-of-fireballs"), itemOf("boots-of-speed"), itemOf("plate-armor")};
    fighter.inventory.back().magic = "armor-1";
    saveCharacter(file, fighter);
    ASSERT_EQ(cli({"pdf", file, "-o", folder.filePath("a.pdf")}).status, 0);
    const std::string shown = QString::fromStdString(cli({"show", file}).out).simplified().toStdString();
    for (const std::string& text : {shown, textOfPdf(folder.filePath("a.pdf"))})
        EXPECT_THAT(text, AllOf(HasSubstr("uses: 7"), HasSubstr("Bonus action"), HasSubstr("11,500 gp")));
}

TEST(ActivityText, TheReferenceHasATableOfTheOptions) {
    const auto optionsOf = [](const char* id) { return Handouts::options(*rules().find(Kind::Activity, id)); };
    const auto rowOf = [&](const char* id, int row) { return optionsOf(id).rows.at(row).join('|').toStdString(); };
    EXPECT_EQ(rowOf("crime", 2), "A minor noble|20|200 gp|10 days");
    EXPECT_EQ(rowOf("scribing", 3), "3rd level|500 gp|20 days|1,000 gp");
    EXPECT_EQ(rowOf("brewing", 0), "Healing|5|25 gp|10 days|1d4+1|50 gp");
    EXPECT_THAT(optionsOf("gambling").columns, testing::IsEmpty());
    const Entry& crime = *rules().find(Kind::Activity, "crime");
    EXPECT_THAT(gui::EntryText::rule(evaluated({}), crime).toStdString(), HasSubstr("A magnate"));
    EXPECT_THAT(crime.see(), testing::Contains(rules().find(Kind::Table, "crime-complications")));
}

}  // namespace
}  // namespace sheetwright::test
