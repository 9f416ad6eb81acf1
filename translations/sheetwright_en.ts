<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message numerus="yes">
        <source>%n Hit Dice</source>
        <translation>
            <numerusform>%n Hit Die</numerusform>
            <numerusform>%n Hit Dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CampaignWords</name>
    <message numerus="yes">
        <source>%n day(s) of downtime</source>
        <translation>
            <numerusform>%n day of downtime</numerusform>
            <numerusform>%n days of downtime</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardOffers</name>
    <message numerus="yes">
        <source>Roll %n hit(s)</source>
        <translation>
            <numerusform>Roll %n hit</numerusform>
            <numerusform>Roll %n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CharacterCards</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeedWords</name>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n target</numerusform>
            <numerusform>%n targets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EntryCommands</name>
    <message numerus="yes">
        <source>It is part of %n award(s).</source>
        <translation>
            <numerusform>It is part of %n award.</numerusform>
            <numerusform>It is part of %n awards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message numerus="yes">
        <source>%n pact slot(s) came back</source>
        <translation>
            <numerusform>%n pact slot came back</numerusform>
            <numerusform>%n pact slots came back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell slot(s) of level %1 came back</source>
        <translation>
            <numerusform>%n spell slot of level %1 came back</numerusform>
            <numerusform>%n spell slots of level %1 came back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n use(s) came back</source>
        <translation>
            <numerusform>%1: %n use came back</numerusform>
            <numerusform>%1: %n uses came back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Hit Dice came back</source>
        <translation>
            <numerusform>%n Hit Die came back</numerusform>
            <numerusform>%n Hit Dice came back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) of exhaustion went</source>
        <translation>
            <numerusform>%n level of exhaustion went</numerusform>
            <numerusform>%n levels of exhaustion went</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit point(s) came back</source>
        <translation>
            <numerusform>%n hit point came back</numerusform>
            <numerusform>%n hit points came back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to look at</source>
        <translation>
            <numerusform>%n to look at</numerusform>
            <numerusform>%n to look at</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <translation>
            <numerusform>%n rejected</numerusform>
            <numerusform>%n rejected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gain(s) claimed</source>
        <translation>
            <numerusform>%n gain claimed</numerusform>
            <numerusform>%n gains claimed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Advanced %n level(s)</source>
        <translation>
            <numerusform>Advanced %n level</numerusform>
            <numerusform>Advanced %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GearWords</name>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message numerus="yes">
        <source>%n waived problem(s)</source>
        <translation>
            <numerusform>%n waived problem</numerusform>
            <numerusform>%n waived problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OptionCards</name>
    <message numerus="yes">
        <source>%1 to any %n score(s)</source>
        <translation>
            <numerusform>%1 to any %n score</numerusform>
            <numerusform>%1 to any %n scores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RestDialog</name>
    <message numerus="yes">
        <source>%n short rest(s) will be left before a long one.</source>
        <translation>
            <numerusform>%n short rest will be left before a long one.</numerusform>
            <numerusform>%n short rests will be left before a long one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rest allows %n more.</source>
        <translation>
            <numerusform>This rest allows %n more.</numerusform>
            <numerusform>This rest allows %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SchedulePanel</name>
    <message numerus="yes">
        <source>In all, up to %n day(s) and %1.</source>
        <translation>
            <numerusform>In all, up to %n day and %1.</numerusform>
            <numerusform>In all, up to %n days and %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n use</numerusform>
            <numerusform>%n uses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n skill(s)</source>
        <translation>
            <numerusform>choose %n skill</numerusform>
            <numerusform>choose %n skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n language(s)</source>
        <translation>
            <numerusform>choose %n language</numerusform>
            <numerusform>choose %n languages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n tool(s)</source>
        <translation>
            <numerusform>choose %n tool</numerusform>
            <numerusform>choose %n tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n proficiency(ies)</source>
        <translation>
            <numerusform>choose %n proficiency</numerusform>
            <numerusform>choose %n proficiencies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>raise %n ability score(s) of your choice</source>
        <translation>
            <numerusform>raise %n ability score of your choice</numerusform>
            <numerusform>raise %n ability scores of your choice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n feat(s)</source>
        <translation>
            <numerusform>choose %n feat</numerusform>
            <numerusform>choose %n feats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n option(s)</source>
        <translation>
            <numerusform>choose %n option</numerusform>
            <numerusform>choose %n options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n cantrip(s)</source>
        <translation>
            <numerusform>choose %n cantrip</numerusform>
            <numerusform>choose %n cantrips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n spell(s)</source>
        <translation>
            <numerusform>choose %n spell</numerusform>
            <numerusform>choose %n spells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SpellText</name>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TurnPanel</name>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attack</numerusform>
            <numerusform>%n attacks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsesPanel</name>
    <message numerus="yes">
        <source>Make a %1-level slot from %n point(s)</source>
        <translation>
            <numerusform>Make a %1-level slot from %n point</numerusform>
            <numerusform>Make a %1-level slot from %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a %1-level slot into %n point(s)</source>
        <translation>
            <numerusform>Turn a %1-level slot into %n point</numerusform>
            <numerusform>Turn a %1-level slot into %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>Only %n short rest(s) can be taken between long rests.</source>
        <translation>
            <numerusform>Only %n short rest can be taken between long rests.</numerusform>
            <numerusform>Only %n short rests can be taken between long rests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A short rest can spend at most %n Hit Dice.</source>
        <translation>
            <numerusform>A short rest can spend at most %n Hit Die.</numerusform>
            <numerusform>A short rest can spend at most %n Hit Dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more day(s).</source>
        <translation>
            <numerusform>%1: %n more day.</numerusform>
            <numerusform>%1: %n more days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Short rest, %n hit point(s) regained</source>
        <translation>
            <numerusform>Short rest, %n hit point regained</numerusform>
            <numerusform>Short rest, %n hit points regained</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long rest, %n hit point(s) regained</source>
        <translation>
            <numerusform>Long rest, %n hit point regained</numerusform>
            <numerusform>Long rest, %n hit points regained</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n day(s)</source>
        <translation>
            <numerusform>%1, %n day</numerusform>
            <numerusform>%1, %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %n hit point(s).</source>
        <translation>
            <numerusform>%1 leaves %n hit point.</numerusform>
            <numerusform>%1 leaves %n hit points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can leave %n hit point(s) in place of 0.</source>
        <translation>
            <numerusform>%1 can leave %n hit point in place of 0.</numerusform>
            <numerusform>%1 can leave %n hit points in place of 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 heals %n hit point(s).</source>
        <translation>
            <numerusform>%1 heals %n hit point.</numerusform>
            <numerusform>%1 heals %n hit points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives %n temporary hit point(s).</source>
        <translation>
            <numerusform>%1 gives %n temporary hit point.</numerusform>
            <numerusform>%1 gives %n temporary hit points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left.</source>
        <translation>
            <numerusform>%1: %n left.</numerusform>
            <numerusform>%1: %n left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes away %n level(s) of exhaustion.</source>
        <translation>
            <numerusform>%1 takes away %n level of exhaustion.</numerusform>
            <numerusform>%1 takes away %n levels of exhaustion.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n or more level(s) of exhaustion, it can pay for no spell.</source>
        <translation>
            <numerusform>With %n or more levels of exhaustion, it can pay for no spell.</numerusform>
            <numerusform>With %n or more levels of exhaustion, it can pay for no spell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>AC %1, %n hit point(s)</source>
        <translation>
            <numerusform>AC %1, %n hit point</numerusform>
            <numerusform>AC %1, %n hit points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of downtime</source>
        <translation>
            <numerusform>%n day of downtime</numerusform>
            <numerusform>%n days of downtime</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A house supports %n character(s), its owner included.</source>
        <translation>
            <numerusform>A house supports %n character, its owner included.</numerusform>
            <numerusform>A house supports %n characters, its owner included.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CastingHeader</name>
    <message numerus="yes">
        <source>Knows %n spell(s)</source>
        <translation>
            <numerusform>Knows %n spell</numerusform>
            <numerusform>Knows %n spells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ChangesPanel</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DeskBar</name>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n character</numerusform>
            <numerusform>%n characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DiceField</name>
    <message numerus="yes">
        <source>%n face(s), then Enter</source>
        <translation>
            <numerusform>%n face, then Enter</numerusform>
            <numerusform>%n faces, then Enter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n number(s) from 1 to %1, with spaces between.</source>
        <translation>
            <numerusform>It takes %n number from 1 to %1.</numerusform>
            <numerusform>It takes %n numbers from 1 to %1, with spaces between.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FindingsList</name>
    <message numerus="yes">
        <source>%n thing(s) about this version are wrong or unexplained:</source>
        <translation>
            <numerusform>%n thing about this version is wrong or unexplained:</numerusform>
            <numerusform>%n things about this version are wrong or unexplained:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::HoldingsPanel</name>
    <message numerus="yes">
        <source>Day · %n left to spend</source>
        <translation>
            <numerusform>Day · %n left to spend</numerusform>
            <numerusform>Day · %n left to spend</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::LineList</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ModeBar</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <translation>
            <numerusform>%n rejected</numerusform>
            <numerusform>%n rejected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::MonsterPicker</name>
    <message numerus="yes">
        <source>%n foe(s)</source>
        <translation>
            <numerusform>%n foe</numerusform>
            <numerusform>%n foes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PagePreview</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf/leaves, on both sides</source>
        <translation>
            <numerusform>%n leaf, on both sides</numerusform>
            <numerusform>%n leaves, on both sides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf/leaves</source>
        <translation>
            <numerusform>%n leaf</numerusform>
            <numerusform>%n leaves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyDowntimePage</name>
    <message numerus="yes">
        <source>%n week(s) granted. Until they are taken, they can be withdrawn under Party.</source>
        <translation>
            <numerusform>%n week granted. Until it is taken, it can be withdrawn under Party.</numerusform>
            <numerusform>%n weeks granted. Until they are taken, they can be withdrawn under Party.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>%n day left</numerusform>
            <numerusform>%n days left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) behind</source>
        <translation>
            <numerusform>%n day behind</numerusform>
            <numerusform>%n days behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyTable</name>
    <message numerus="yes">
        <source>saved %n day(s) ago</source>
        <translation>
            <numerusform>saved %n day ago</numerusform>
            <numerusform>saved %n days ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellSetsPanel</name>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n spell</numerusform>
            <numerusform>%n spells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellsScreen</name>
    <message numerus="yes">
        <source>You have %n spell(s) still to learn.</source>
        <translation>
            <numerusform>You have %n spell still to learn.</numerusform>
            <numerusform>You have %n spells still to learn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StartPage</name>
    <message numerus="yes">
        <source>%n ban(s)</source>
        <translation>
            <numerusform>%n ban</numerusform>
            <numerusform>%n bans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StepRail</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s) open</source>
        <translation>
            <numerusform>%n choice open</numerusform>
            <numerusform>%n choices open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n spell</numerusform>
            <numerusform>%n spells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
</context>
</TS>
