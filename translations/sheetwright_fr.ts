<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>AbilitiesPage</name>
    <message>
        <source>Ability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the score of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a score by its arrow, or pick one that another ability has, to swap the two.
Bonus tools or languages from Intelligence: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1 needs a whole number, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this folder has no character sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits to the past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advancement and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no pack.json in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no list of &quot;%1&quot;; there are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a4 or letter; by default, what your country uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check sheet files, or those in a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the computed sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the terms of each number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write character sheets as one PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full (the default), summary, cards or blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out any of: features, spells, inventory, companions, story, notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave hit points, coins and quantities empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add form fields for what changes in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not put the sheet file into the PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the party overview as a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the DM screen instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what changed between two versions of a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a character&apos;s hit points, slots or rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damage is from a critical hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damage type, for resistance and immunity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the dice that the program rolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name every mistake in a rule pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what may be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a complete, legal character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 1 to 20; by default 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An archetype&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take more than one class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: sheetwright-cli COMMAND [OPTIONS]

Builds, checks and prints characters for the Expert Rulebook: Players Companion.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
COMMAND --help lists a command&apos;s options; --version prints the version.
Exit status: 0 fine, 1 the rules say no, 2 bad usage or an unreadable file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also look for rule packs in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this campaign&apos;s packs and house rules, whatever a sheet names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not expect &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no command &quot;%1&quot;; --help lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the PDF would replace the sheet itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank sheet takes no FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is typed into the PDF&apos;s fields is not read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no action &quot;%1&quot;; play --help lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs one number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: play changes a .sheet.json file, not a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: saving drops the comments in this file; a copy with them is kept as %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CustomItemDialog</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unidentified: its magic is not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unidentified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;weapon with numbers of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> lb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;eight of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slashing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20/60 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Martial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versatile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bonus to hit and damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DecisionPage</name>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This character has nothing to choose here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>not chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in any class you qualify for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a long rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap one out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting gear was replaced to match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailsPage</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lawful good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chaotic good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lawful neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chaotic neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lawful evil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral evil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chaotic evil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has comments, which saving drops. Save all the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DowntimePage</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now, of at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2, and %3 for living</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A complication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost and odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spend the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers, projects and standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results and standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops there: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which one is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Haggle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 gp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of at most %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EntryText</name>
    <message>
        <source>Hit Die d%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EquipmentPage</name>
    <message>
        <source>Equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy or find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Companions and choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coins and journal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GiftsPage</name>
    <message>
        <source>Lasting changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of gift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boon or curse, in words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ability score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language, skill or tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spell, once a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A resistance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blessing of the Oracle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it came from, and what else it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new gift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ability checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a name first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a lasting change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gifts or lasting changes yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DM sees each gift when checking the party.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandoutPage</name>
    <message>
        <source>Handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add characters under Party check first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet fallen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improvised damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 damage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spell DC %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Death DC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Massive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perception, Insight and Investigation are passive scores; the six abilities show saving throws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills that nobody has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages that nobody has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DM screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passive Perception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JournalPanel</name>
    <message>
        <source>Journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter what the purse holds now; the difference is recorded. Fifty coins weigh a pound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count coins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day %1, level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been bought, sold, found or given yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveSheet</name>
    <message>
        <source>Parts of the sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Also look for rule packs in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the dice that the program rolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character sheets to open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PartyPage</name>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Approve this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger of approvals could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a f&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character sheets (*.sheet.json *.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>legal, not yet approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unapproved gift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the past was edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waive a Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is this allowed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw the waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits to the past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advancement and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop your players&apos; sheets or PDFs here, or a whole folder. They are checked again whenever they change, and never written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last approved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never approved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayRows</name>
    <message>
        <source>%1: %2 (rolled %3; %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With advantage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With disadvantage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical hit: %1 %2 damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend a slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pact slots, level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn into points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets off a wild magic surge!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast without a slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast at level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a ritual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells ready to cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concentrating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End concentration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This character casts no spells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wild magic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surges on %1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This character has no limited uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows from another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PriceField</name>
    <message>
        <source> gp</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>DC %1, attack %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or ritual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concentration, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no spells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices still open: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, race, class and background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senses and defences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perception %1, Insight %2, Investigation %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proficiencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Death saves, DC %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Dice %1, %2 a rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Successes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Massive damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short rests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>______ lb (limits ______ / ______ / ______ lb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks, %1 for each Attack action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pact slots, level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pact slot(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features and traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filled dot marks a spell that is ready to cast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No installed font has %1, so the PDF shows a box there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>† differs from the standard rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · page %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full sheet has more than fits on this page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells ready to cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fillable fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach the sheet file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print or Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-page summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Companions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait and story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves hit points, coins and quantities empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is typed into the fields is not read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheetwright can then open the PDF. Story and notes that are not printed stay out of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RestDialog</name>
    <message>
        <source>Hit Dice to spend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra hit points for each die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra Hit Dice regained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller dice first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With food and water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards, go to swaps and prepared spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one to restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A companion with the Medic feat gives 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A meal from someone with the Gourmand feat gives 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 slots to recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit points, on average,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hit points return unless you spend Hit Dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>AC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, damage bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks, %1 an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No features yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save DC %1, attack %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No spells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 (limits %3 / %4 / %5 lb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;AC&lt;/b&gt; %1, &lt;b&gt;hit points&lt;/b&gt; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No companions or other forms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (outranked)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Abilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feat and training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one of the two arrays and arrange it as you like. This table has no rolling or point buy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A † marks what the companion adds or changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One class for each level. A further class needs 15 in its abilities, and 13 in those of your others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where you come from gives skills, tools or languages, and some gear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first array brings a feat, and your Intelligence modifier buys tools, languages or skills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells learned at each level, and those you have prepared today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you carry. Over 5 times your Strength in pounds, it slows you down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who this character is. None of it is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything that is open or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each level gave, and those you plan to take. Only levels reached count on the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boons, curses and rewards from the DM, and other changes that last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit points, rests, spells and rolls at the table. Each action can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weeks between adventures, ten days each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an ability array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take starting equipment or gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the character a name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>not a ledger that this version can read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, since %1 has the same id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs the pack &quot;%1&quot;, which is not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule packs are missing; install the program again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a readable PDF: it is damaged, locked or too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this PDF carries no character; only those that Sheetwright exports with the sheet attached do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>larger than %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not UTF-8 or UTF-16 text; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds several characters, and this needs just one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableDice</name>
    <message>
        <source>Who rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I roll real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your d%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your d%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled; nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls and results appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day %1, level %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (proficient)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (expert)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proficiencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damage bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pact slots, level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1, challenge %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AC %1, %2 hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passive Perception %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withstands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to hit, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assigned %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rule packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the campaign or its house rules changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level in %1 was removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolled %1 for hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hit die went from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>took %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gave up %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the DM&apos;s gift &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the purse went from %1 to %2, which the journal does not explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the purse went from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone from the journal, day %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fly %1 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swim %1 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>climb %1 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Str</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reach %1 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not proficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>long rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>short rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no recharge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per long rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per short rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, recharging at dawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unencumbered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>encumbered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heavily encumbered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 (limits %3 / %4 / %5 lb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>infused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unidentified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>martial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ammunition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finesse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thrown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>versatile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sold in shops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attunement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attunement: needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>base and crafting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stored elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or ritual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concentration, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the spellbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prepared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always prepared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as a ritual only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per %2 without a slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copied for %1 gp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, DC %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save DC %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cantrips %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prepared %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 ft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resistant to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advantage on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disadvantage on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deity&apos;s alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personality traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ideals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backstory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no coins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (minimum)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (maximum)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1, outranked)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character is dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the dead can be resurrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character is truly dead, beyond mortal magic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character is not dying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs at least 1 hit point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: resting does no good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only %n short rest(s) can be taken between long rests.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A short rest can spend at most %n Hit Dice.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not enough Hit Dice: %1 wanted, %2 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No spell slot of level %1 is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long rest does not recover that many slots of those levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 wanted, %3 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This character cannot make or convert such a slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character is immune to this: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next level has not been earned yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs %1, and the purse holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more day(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That needs at least this lifestyle: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: from %2 to %3 gp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what to work on first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be made by this activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be known or prepared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is being built already, and goes on as days pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bludgeoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>necrotic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piercing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>poison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>psychic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radiant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slashing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truly dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stable at 0 hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dying: successes %1, failures %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 temporary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advantage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advantage and disadvantage cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 against DC %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 against DC %3, which avoids it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complication: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: already at the most of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made %1 ×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoiled: %1 ×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training is complete. Choose what to exchange under Class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bought %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sold %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave up %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fight: %1 damage taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Died</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned from the dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not survive resurrection</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Short rest, %n hit point(s) regained</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long rest, %n hit point(s) regained</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (rolled %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs the ability to cast a spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs the ability to cast a spell of 1st level or higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs spell slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs Spellcasting or Pact Magic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1 %2, you have %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs level %1, you have %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1 level %2, you have %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs proficiency in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding a class to %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rule pack has this id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rule pack has this id; did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>banned in this campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this campaign uses fixed hit points, not rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not said which weapon or armor this is, so it gives less than it should</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not on offer here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spell of level %1, where the highest on offer is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you already have it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already picked elsewhere, at level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one too many; there is room for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>costs %1, with only %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already at its maximum of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1 of these must be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 depends on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not among those that can be given up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picked for &quot;%1&quot;, which is not a choice that this character has here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this character has no such swap on a rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule pack is not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scores must be %1, in any order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a roll of a d%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the highest level is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quantity cannot be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you can be attuned to only %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be used together with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no hand free for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be made from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its effects cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you can keep only %1 items infused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its container &quot;%1&quot; is missing, or inside itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds only %1 lb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the increase is lost, since %1 stops at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is doubled already, and doubling does not stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>doubling %1 does nothing without proficiency in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switched off, since it %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gift from the DM, outside the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no effect before level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the pack, or take it off the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the attunement to one item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End one infusion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the quantity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the magic on an item that it suits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign one of the arrays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the id, or add the pack that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take something else in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the score at an earlier level, or take this level in a class already held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick something that is on offer there, or meet the requirement first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the fixed value, or a roll that the table allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the levels past the cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it away, or end the attunement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasting change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of %1, known already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: swap out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: swap in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ability scores yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No race yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No background yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal and complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not legal, and unfinished</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignPage</name>
    <message>
        <source>Name of the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to ban</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level cap </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Races</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns (*.campaign.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to the campaign?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party is checked by these rules. Hand the saved file to your players; they use it with Character ▸ Join Campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>banned</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Desk</name>
    <message>
        <source>The DM&apos;s desk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DM screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Document</name>
    <message>
        <source>Unsaved work could not be put aside: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Editor</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed this file. Saving will ask before replacing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character could not be finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::InventoryPanel</name>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;quipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Attuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My &amp;infusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My infusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many to sell or give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sale price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Un&amp;pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;dentify…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ustom item…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descri&amp;be…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet. Take the starting gear, or buy or find something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a custom item</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::LevelsPage</name>
    <message>
        <source>Count experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> XP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit points, and more of what the class already has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the plan from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop planned levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next level is earned; a long rest brings it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next level needs %1 XP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milestones: the DM says when a level is earned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try out what lies ahead; the sheet stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the same class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In another class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::MainWindow</name>
    <message>
        <source>Open characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule Packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule pack has a mistake and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DM&apos;s desk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules could not be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened from a PDF, without what was typed into its fields. Saving makes a .sheet.json file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work from last time is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Replace that version with this one? It stays under File ▸ Restore an Earlier Save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character sheets (*.sheet.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier Saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none yet. Each save keeps the version before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the version saved on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns (*.campaign.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The builder now offers only what the campaign allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put your own packs in %1, then start Sheetwright again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character sheets (*.sheet.json *.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore an Earlier Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preview and Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DM&apos;s Des&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Sheetwright next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finish for Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join Campaign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;eave Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule &amp;Packs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Sheetwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Sheetwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheetwright %1

An unofficial character builder for D&amp;D 5e (2014) with the Expert Rulebook: Players Companion. It draws on the System Reference Document 5.1 by Wizards of the Coast (CC BY 4.0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::OptionPicker</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Die roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Die: rolled </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not on offer here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pick is not on offer here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no room left; remove another first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be taken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Die: fixed value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the Hit Die roll</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PlanForm</name>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DM&apos;s DC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advantage, from help or a good library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 10 on the tool check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If caught, go to jail rather than pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy one that already stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> gp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>party of </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DC </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (unverified)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 a week</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PlayPage</name>
    <message>
        <source>Hit points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Short rest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Long rest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With advantage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Death save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stabilise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resurrect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 damage taken. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping concentration needs a Constitution save, DC %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit Dice %1 of %2 · short rests %3 of %4 · day %5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ReferencePage</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighting style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search all rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the companion changes, outside the classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the companion changes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See also</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ReviewPage</name>
    <message>
        <source>Open or wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is open or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the character, or export it as a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move these picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove leftover picks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::RowList</name>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be taken</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ShopPanel</name>
    <message>
        <source>Search items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounts and vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ound it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is &amp;this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identify %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellFilter</name>
    <message>
        <source>Spell level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>School</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casting time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ritual or concentration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any school</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abjuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conjuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Illusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Necromancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transmutation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No concentration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StartPage</name>
    <message>
        <source>Recent characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples, one for each class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters for D&amp;D 5e with the Expert Rulebook: Players Companion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new character, try an example, or drop a file here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StartingGearPanel</name>
    <message>
        <source>Your pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> gp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this &amp;equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take &amp;gold instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class and a background first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your background, with %1 gp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take starting equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take starting gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
