<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AbilitiesPage</name>
    <message>
        <source>Arrange the scores</source>
        <translation>Werte verteilen</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Which class do you have in mind?</source>
        <translation>An welche Klasse denkst du?</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Not sure yet</source>
        <translation>Noch unklar</translation>
    </message>
    <message>
        <source>Bonus tools or languages from Intelligence: %1.</source>
        <translation>Zusätzliche Werkzeuge oder Sprachen durch Intelligenz: %1.</translation>
    </message>
    <message>
        <source>Which class do you have in mind? Its best order is then suggested.</source>
        <translation>An welche Klasse denkst du? Für sie wird die beste Reihenfolge vorgeschlagen.</translation>
    </message>
    <message>
        <source>Suggested for %1: %2</source>
        <translation>Empfohlen für %1: %2</translation>
    </message>
    <message>
        <source>Use this order</source>
        <translation>Diese Reihenfolge</translation>
    </message>
    <message>
        <source>Roll all six</source>
        <translation>Alle sechs würfeln</translation>
    </message>
    <message>
        <source>Take your scores. To swap two scores, drag one, click both, or press Up or Down.</source>
        <translation>Wähle deine Werte. Zum Tauschen einen ziehen, beide anklicken oder Auf und Ab drücken.</translation>
    </message>
    <message>
        <source>Or set what your own dice gave with − and +.</source>
        <translation>Oder stelle mit − und + ein, was deine Würfel zeigten.</translation>
    </message>
    <message>
        <source>%1 of %2 points left</source>
        <translation>%1 von %2 Punkten übrig</translation>
    </message>
    <message>
        <source>Roll the scores</source>
        <translation>Werte würfeln</translation>
    </message>
</context>
<context>
    <name>AbilityTable</name>
    <message>
        <source>Ability</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Erhöhung</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Endwert</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Mod.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>★ key ability</source>
        <translation>★ Hauptattribut</translation>
    </message>
    <message>
        <source>%1 in all: %2</source>
        <translation>%1 insgesamt: %2</translation>
    </message>
    <message>
        <source>Saving throw %1</source>
        <translation>Rettungswurf %1</translation>
    </message>
    <message>
        <source>Spell save DC %1</source>
        <translation>Zauber-SG %1</translation>
    </message>
    <message>
        <source>Arrange the scores</source>
        <translation>Werte verteilen</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>%1 senken</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>%1 erhöhen</translation>
    </message>
</context>
<context>
    <name>ActionFace</name>
    <message>
        <source>from %1 level</source>
        <translation>ab %1 Grad</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>advantage: %1</source>
        <translation>Vorteil: %1</translation>
    </message>
    <message>
        <source>disadvantage: %1</source>
        <translation>Nachteil: %1</translation>
    </message>
    <message>
        <source>may fail: DC %1</source>
        <translation>kann misslingen: SG %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>wirkt</translation>
    </message>
    <message>
        <source>would end %1</source>
        <translation>beendet %1</translation>
    </message>
    <message>
        <source>cantrip</source>
        <translation>Zaubertrick</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanalisieren</translation>
    </message>
    <message>
        <source>%1-level slot</source>
        <translation>Platz %1 Grades</translation>
    </message>
    <message>
        <source>%1 healing</source>
        <translation>%1 Heilung</translation>
    </message>
    <message>
        <source>%1 temporary</source>
        <translation>%1 temporär</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>%1 AC</source>
        <translation>%1 RK</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>%1 beenden</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Roll to hit</source>
        <translation>Angriff würfeln</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll only the damage</source>
        <translation>Nur den Schaden würfeln</translation>
    </message>
    <message>
        <source>On me</source>
        <translation>Auf mich</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Wirken</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>On others</source>
        <translation>Auf andere</translation>
    </message>
</context>
<context>
    <name>ActionLine</name>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Pin %1 to the top</source>
        <translation>%1 oben anheften</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>Oben anheften</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Punkte für %1</translation>
    </message>
</context>
<context>
    <name>ActionWords</name>
    <message>
        <source>not %1</source>
        <translation>statt %1</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Todesrettungswurf</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>Wurf auf %1</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Rettungswurf %1</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>to hit, a miss</source>
        <translation>Angriff, verfehlt</translation>
    </message>
    <message>
        <source>to hit, a critical hit</source>
        <translation>Angriff, kritischer Treffer</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>gelingt</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>misslingt</translation>
    </message>
    <message>
        <source>%1 against DC %2</source>
        <translation>%1 gegen SG %2</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Bonusaktion</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Keine Aktion</translation>
    </message>
    <message>
        <source>Takes longer</source>
        <translation>Dauert länger</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1-level slot</source>
        <translation>Platz %1 Grades</translation>
    </message>
    <message>
        <source>%1-level pact slot</source>
        <translation>Paktplatz %1 Grades</translation>
    </message>
    <message numerus="yes">
        <source>%n Hit Dice</source>
        <translation>
            <numerusform>%n Trefferwürfel</numerusform>
            <numerusform>%n Trefferwürfel</numerusform>
        </translation>
    </message>
    <message>
        <source>a level of exhaustion</source>
        <translation>eine Stufe Erschöpfung</translation>
    </message>
    <message>
        <source>DC %1 %2, half</source>
        <translation>SG %1 %2, halb</translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <translation>SG %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>d20 [%1]</source>
        <translation>W20 [%1]</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>als %1</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>%1, at least %2</source>
        <translation>%1, mindestens %2</translation>
    </message>
    <message>
        <source>%1 before %2.</source>
        <translation>%1 vor %2.</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 auf den Angriff</translation>
    </message>
    <message>
        <source>%1 healing</source>
        <translation>%1 Heilung</translation>
    </message>
    <message>
        <source>%1 temporary</source>
        <translation>%1 temporär</translation>
    </message>
    <message>
        <source>%1: %2 against DC %3 to cast it: %4</source>
        <translation>%1: %2 gegen SG %3, um ihn zu wirken: %4</translation>
    </message>
    <message>
        <source>The spell is wasted.</source>
        <translation>Der Zauber verpufft.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>%1 less damage</source>
        <translation>%1 Schaden weniger</translation>
    </message>
    <message>
        <source>AC %1 against this attack</source>
        <translation>RK %1 gegen diesen Angriff</translation>
    </message>
    <message>
        <source>Spent: %1</source>
        <translation>Verbraucht: %1</translation>
    </message>
    <message>
        <source>magical</source>
        <translation>magisch</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>half</source>
        <translation>halb</translation>
    </message>
    <message>
        <source>ranged weapon</source>
        <translation>Fernwaffe</translation>
    </message>
    <message>
        <source>silvered weapon</source>
        <translation>Silberwaffe</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>fall</source>
        <translation>Sturz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type of damage.</source>
        <translation>„%1“ ist keine Schadensart.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3.</source>
        <translation>„%1“ kann %2 oder %3 sein.</translation>
    </message>
    <message>
        <source>Type a number first, such as 12 or 12 fire.</source>
        <translation>Tippe zuerst eine Zahl, etwa 12 oder 12 Feuer.</translation>
    </message>
    <message>
        <source>adamantine weapon</source>
        <translation>Adamantwaffe</translation>
    </message>
</context>
<context>
    <name>AllyLine</name>
    <message>
        <source>Damage or healing</source>
        <translation>Schaden oder Heilung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>RK %1</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Dismiss %1</source>
        <translation>%1 entlassen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Entlassen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>CampaignWords</name>
    <message>
        <source>Unnamed campaign</source>
        <translation>Unbenannte Kampagne</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 EP</translation>
    </message>
    <message>
        <source>an item&apos;s true nature: %1</source>
        <translation>die wahre Natur eines Gegenstands: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of downtime</source>
        <translation>
            <numerusform>%n Auszeittag</numerusform>
            <numerusform>%n Auszeittage</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>As each player likes</source>
        <translation>Nach Wahl der Spieler</translation>
    </message>
    <message>
        <source>By experience</source>
        <translation>Nach Erfahrung</translation>
    </message>
    <message>
        <source>By milestones</source>
        <translation>Nach Meilensteinen</translation>
    </message>
    <message>
        <source>It is now called %1</source>
        <translation>Sie heißt jetzt %1</translation>
    </message>
    <message>
        <source>It has other rule packs</source>
        <translation>Sie hat andere Regelpakete</translation>
    </message>
    <message>
        <source>The highest level is %1</source>
        <translation>Die Höchststufe ist %1</translation>
    </message>
    <message>
        <source>Level %1 is allowed</source>
        <translation>Stufe %1 ist erlaubt</translation>
    </message>
    <message>
        <source>Any level is allowed</source>
        <translation>Jede Stufe ist erlaubt</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <translation>Stufen: %1</translation>
    </message>
    <message>
        <source>Only the DM&apos;s awards count</source>
        <translation>Nur Belohnungen der SL zählen</translation>
    </message>
    <message>
        <source>Players may enter what they find</source>
        <translation>Spieler dürfen ihre Funde eintragen</translation>
    </message>
    <message>
        <source>%1 is banned</source>
        <translation>%1 ist verboten</translation>
    </message>
    <message>
        <source>%1 is allowed again</source>
        <translation>%1 ist wieder erlaubt</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: an</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: aus</translation>
    </message>
    <message>
        <source>The house rules read differently</source>
        <translation>Die Hausregeln lauten anders</translation>
    </message>
    <message>
        <source>New characters start differently</source>
        <translation>Neue Charaktere beginnen anders</translation>
    </message>
    <message>
        <source>A problem is waived</source>
        <translation>Eine Ausnahme wurde gewährt</translation>
    </message>
    <message>
        <source>A waiver is withdrawn</source>
        <translation>Eine Ausnahme wurde zurückgezogen</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>There is a note for you</source>
        <translation>Es gibt eine Nachricht für dich</translation>
    </message>
    <message>
        <source>Against the rules:</source>
        <translation>Gegen die Regeln:</translation>
    </message>
    <message>
        <source>Please take this back:</source>
        <translation>Bitte nimm das zurück:</translation>
    </message>
    <message>
        <source>Where does this come from?</source>
        <translation>Woher kommt das?</translation>
    </message>
    <message>
        <source>Still to choose:</source>
        <translation>Noch zu wählen:</translation>
    </message>
    <message>
        <source>Allowed all the same:</source>
        <translation>Trotzdem erlaubt:</translation>
    </message>
    <message>
        <source>Waiting for you in the campaign file:</source>
        <translation>In der Kampagnendatei wartet auf dich:</translation>
    </message>
    <message>
        <source>All is in order.</source>
        <translation>Alles ist in Ordnung.</translation>
    </message>
    <message>
        <source>There is a ruling on %1</source>
        <translation>Es gibt eine Regelung zu %1</translation>
    </message>
    <message>
        <source>The ruling on %1 is withdrawn</source>
        <translation>Die Regelung zu %1 wurde zurückgezogen</translation>
    </message>
    <message>
        <source>%1 is not for sale</source>
        <translation>%1 steht nicht zum Verkauf</translation>
    </message>
    <message>
        <source>%1 has another price</source>
        <translation>%1 hat einen anderen Preis</translation>
    </message>
    <message>
        <source>%1 is for sale</source>
        <translation>%1 steht zum Verkauf</translation>
    </message>
    <message>
        <source>%1 needs an exotic material</source>
        <translation>%1 erfordert ein exotisches Material</translation>
    </message>
    <message>
        <source>You have what it takes to craft %1</source>
        <translation>Du hast alles, um %1 herzustellen</translation>
    </message>
    <message>
        <source>You share a house</source>
        <translation>Du teilst dir ein Haus</translation>
    </message>
    <message>
        <source>You no longer share a house</source>
        <translation>Du teilst dir kein Haus mehr</translation>
    </message>
    <message>
        <source>It has the homebrew “%1”</source>
        <translation>Sie hat das Homebrew „%1“</translation>
    </message>
    <message>
        <source>The homebrew “%1” has changed</source>
        <translation>Das Homebrew „%1“ hat sich geändert</translation>
    </message>
</context>
<context>
    <name>CardOffers</name>
    <message>
        <source>Concentration save, DC %1</source>
        <translation>Konzentration, SG %1</translation>
    </message>
    <message>
        <source>On a hit, add</source>
        <translation>Bei einem Treffer dazu</translation>
    </message>
    <message>
        <source>On me</source>
        <translation>Auf mich</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>Already used this turn.</source>
        <translation>In diesem Zug schon genutzt.</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 trifft</translation>
    </message>
    <message>
        <source>It hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>%1 würfeln</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n hit(s)</source>
        <translation>
            <numerusform>%n Treffer würfeln</numerusform>
            <numerusform>%n Treffer würfeln</numerusform>
        </translation>
    </message>
    <message>
        <source>It hits after all</source>
        <translation>Doch getroffen</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Answer it</source>
        <translation>Reagieren</translation>
    </message>
    <message>
        <source>Saved: half</source>
        <translation>Gerettet: halb</translation>
    </message>
    <message>
        <source>Magical</source>
        <translation>Magisch</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Kritischer Treffer</translation>
    </message>
    <message>
        <source>%1 AC</source>
        <translation>%1 RK</translation>
    </message>
    <message>
        <source>It misses now</source>
        <translation>Jetzt verfehlt</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>to hit</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>hält</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>gelingt</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>misslingt</translation>
    </message>
    <message>
        <source>%1, DC %2</source>
        <translation>%1, SG %2</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>verpufft</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>temporary</source>
        <translation>temporär</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>%1 erlitten</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Spell save DC (%1)</source>
        <translation>Zauber-SG (%1)</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>Spells prepared</source>
        <translation>Vorbereitete Zauber</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Rettungswurf %1</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Resistenz</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>%1, uses</source>
        <translation>%1, Anwendungen</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Begleiter</translation>
    </message>
</context>
<context>
    <name>CharacterCards</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n offen</numerusform>
            <numerusform>%n offen</numerusform>
        </translation>
    </message>
    <message>
        <source>level earned</source>
        <translation>Stufe verdient</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Moved or deleted</source>
        <translation>Verschoben oder gelöscht</translation>
    </message>
</context>
<context>
    <name>ChecksPanel</name>
    <message>
        <source>fails</source>
        <translation>misslingt</translation>
    </message>
    <message>
        <source>adv.</source>
        <translation>Vort.</translation>
    </message>
    <message>
        <source>disadv.</source>
        <translation>Nacht.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Attributswürfe</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Passive Perception %1</source>
        <translation>Passive Wahrnehmung %1</translation>
    </message>
    <message>
        <source>resists %1</source>
        <translation>resistent gegen %1</translation>
    </message>
    <message>
        <source>immune to %1</source>
        <translation>immun gegen %1</translation>
    </message>
    <message>
        <source>vulnerable to %1</source>
        <translation>anfällig für %1</translation>
    </message>
</context>
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Search the options</source>
        <translation>Optionen durchsuchen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>Die gewählte Option</translation>
    </message>
    <message>
        <source>%1 (planned for level %2)</source>
        <translation>%1 (geplant für Stufe %2)</translation>
    </message>
    <message>
        <source>%1 of %2 chosen</source>
        <translation>%1 von %2 gewählt</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1 needs a whole number, not &quot;%2&quot;</source>
        <translation>%1 braucht eine ganze Zahl, nicht „%2“</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not &quot;%1&quot;</source>
        <translation>--paper ist a4 oder letter, nicht „%1“</translation>
    </message>
    <message>
        <source>%1: this folder has no character sheets</source>
        <translation>%1: In diesem Ordner sind keine Charakterbögen</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>%1: no pack.json in this folder</source>
        <translation>%1: keine pack.json in diesem Ordner</translation>
    </message>
    <message>
        <source>%1: no mistakes</source>
        <translation>%1: keine Fehler</translation>
    </message>
    <message>
        <source>no list of &quot;%1&quot;; there are: %2</source>
        <translation>keine Liste „%1“; es gibt: %2</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die Zieldatei.</translation>
    </message>
    <message>
        <source>a4 or letter; by default, what your country uses.</source>
        <translation>a4 oder letter; Vorgabe ist das landesübliche Format.</translation>
    </message>
    <message>
        <source>Check sheet files, or those in a folder.</source>
        <translation>Bogendateien prüfen, auch ordnerweise.</translation>
    </message>
    <message>
        <source>Print the computed sheet.</source>
        <translation>Den berechneten Bogen ausgeben.</translation>
    </message>
    <message>
        <source>Give the terms of each number.</source>
        <translation>Jede Zahl aufschlüsseln.</translation>
    </message>
    <message>
        <source>Write character sheets as one PDF.</source>
        <translation>Charakterbögen in ein PDF schreiben.</translation>
    </message>
    <message>
        <source>Leave out any of: features, spells, inventory, companions, story, notes.</source>
        <translation>Teile weglassen: features, spells, inventory, companions, story, notes.</translation>
    </message>
    <message>
        <source>Leave hit points, coins and quantities empty.</source>
        <translation>Trefferpunkte, Münzen und Mengen leer lassen.</translation>
    </message>
    <message>
        <source>Do not put the sheet file into the PDF.</source>
        <translation>Die Bogendatei nicht ins PDF einbetten.</translation>
    </message>
    <message>
        <source>Write the party overview as a PDF.</source>
        <translation>Die Gruppenübersicht als PDF schreiben.</translation>
    </message>
    <message>
        <source>Write the DM screen instead.</source>
        <translation>Stattdessen den SL-Schirm schreiben.</translation>
    </message>
    <message>
        <source>The damage is from a critical hit.</source>
        <translation>Der Schaden stammt von einem kritischen Treffer.</translation>
    </message>
    <message>
        <source>For the dice that the program rolls.</source>
        <translation>Für die Würfe des Programms.</translation>
    </message>
    <message>
        <source>List what may be taken.</source>
        <translation>Auflisten, was zur Wahl steht.</translation>
    </message>
    <message>
        <source>Make a complete, legal character.</source>
        <translation>Einen vollständigen, regelkonformen Charakter erstellen.</translation>
    </message>
    <message>
        <source>The same seed gives the same character.</source>
        <translation>Derselbe Startwert ergibt denselben Charakter.</translation>
    </message>
    <message>
        <source>From 1 to 20; by default 1.</source>
        <translation>Von 1 bis 20; Vorgabe ist 1.</translation>
    </message>
    <message>
        <source>A race&apos;s id.</source>
        <translation>Die ID eines Volks.</translation>
    </message>
    <message>
        <source>A class&apos;s id.</source>
        <translation>Die ID einer Klasse.</translation>
    </message>
    <message>
        <source>An archetype&apos;s id.</source>
        <translation>Die ID eines Archetyps.</translation>
    </message>
    <message>
        <source>Take more than one class.</source>
        <translation>Mehr als eine Klasse nehmen.</translation>
    </message>
    <message>
        <source>Usage: sheetwright-cli COMMAND [OPTIONS]

Builds, checks and prints characters for the Expert Rulebook: Players Companion.
</source>
        <translation>Aufruf: sheetwright-cli BEFEHL [OPTIONEN]

Erstellt, prüft und druckt Charaktere für das Expert Rulebook: Players Companion.
</translation>
    </message>
    <message>
        <source>
COMMAND --help lists a command&apos;s options; --version prints the version.
Exit status: 0 fine, 1 the rules say no, 2 bad usage or an unreadable file.</source>
        <translation>
BEFEHL --help zeigt die Optionen eines Befehls, --version die Version.
Exit-Status: 0 in Ordnung, 1 regelwidrig, 2 falscher Aufruf oder unlesbare Datei.</translation>
    </message>
    <message>
        <source>Also look for rule packs in this folder.</source>
        <translation>Auch in diesem Ordner nach Regelpaketen suchen.</translation>
    </message>
    <message>
        <source>Use this campaign&apos;s packs and house rules, whatever a sheet names.</source>
        <translation>Pakete und Hausregeln dieser Kampagne nutzen, egal was im Bogen steht.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>%1 does not expect &quot;%2&quot;</source>
        <translation>%1 erwartet kein „%2“</translation>
    </message>
    <message>
        <source>%1: no such folder</source>
        <translation>%1: Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>no command &quot;%1&quot;; --help lists them</source>
        <translation>kein Befehl „%1“; --help zeigt alle</translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation>--%1 fehlt</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;</source>
        <translation>--%1 erwartet %2, nicht „%3“</translation>
    </message>
    <message>
        <source>%1: the PDF would replace the sheet itself</source>
        <translation>%1: Das PDF würde den Bogen selbst ersetzen</translation>
    </message>
    <message>
        <source>a blank sheet takes no FILE</source>
        <translation>ein leerer Bogen wird ohne FILE aufgerufen</translation>
    </message>
    <message>
        <source>%1 needs one number</source>
        <translation>%1 braucht genau eine Zahl</translation>
    </message>
    <message>
        <source>%1: saving drops the comments in this file; a copy with them is kept as %2</source>
        <translation>%1: Beim Speichern entfallen die Kommentare dieser Datei; eine Kopie mit ihnen bleibt als %2</translation>
    </message>
    <message>
        <source>no action &quot;%1&quot;; %2 --help lists them</source>
        <translation>keine Aktion „%1“; %2 --help nennt alle</translation>
    </message>
    <message>
        <source>%1 exists already, and new replaces no file</source>
        <translation>%1 gibt es schon, und new ersetzt keine Datei</translation>
    </message>
    <message>
        <source>Build a character, one decision at a time.</source>
        <translation>Einen Charakter Entscheidung für Entscheidung erstellen.</translation>
    </message>
    <message>
        <source>The same seed finishes a character in the same way.</source>
        <translation>Derselbe Startwert vervollständigt einen Charakter auf dieselbe Weise.</translation>
    </message>
    <message>
        <source>%1: only a .sheet.json file can be changed, not a PDF</source>
        <translation>%1: Nur eine .sheet.json-Datei lässt sich ändern, kein PDF</translation>
    </message>
    <message>
        <source>%1: not checked (%2): %3</source>
        <translation>%1: nicht geprüft (%2): %3</translation>
    </message>
    <message>
        <source>%1 must be at least %2</source>
        <translation>%1 muss mindestens %2 sein</translation>
    </message>
    <message>
        <source>Offer %1: sell %2 for %3</source>
        <translation>Angebot %1: %2 für %3 verkaufen</translation>
    </message>
    <message>
        <source>Offer %1: buy %2 for %3</source>
        <translation>Angebot %1: %2 für %3 kaufen</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>wretched, poor, comfortable (the default) or aristocratic.</source>
        <translation>wretched, poor, comfortable (Vorgabe) oder aristocratic.</translation>
    </message>
    <message>
        <source>One of the activity&apos;s options; without it, the refusal lists them.</source>
        <translation>Eine Option der Tätigkeit; fehlt sie, zählt die Ablehnung alle auf.</translation>
    </message>
    <message>
        <source>The wager, or what goes into a search or research; by default the least.</source>
        <translation>Der Einsatz oder die Ausgaben für Suche oder Nachforschung; sonst das Minimum.</translation>
    </message>
    <message>
        <source>What is made or sold, or what the DM has for sale.</source>
        <translation>Was hergestellt oder verkauft wird, oder was die Spielleitung anbietet.</translation>
    </message>
    <message>
        <source>The spell on a scroll.</source>
        <translation>Der Zauber auf einer Schriftrolle.</translation>
    </message>
    <message>
        <source>How many of a cheap mundane item are made.</source>
        <translation>Wie viele Stück eines billigen gewöhnlichen Gegenstands hergestellt werden.</translation>
    </message>
    <message>
        <source>Take 10 on the tool check of honest work.</source>
        <translation>Bei der Werkzeugprobe ehrlicher Arbeit 10 nehmen.</translation>
    </message>
    <message>
        <source>If caught, go to jail rather than pay.</source>
        <translation>Wenn erwischt: Haft statt Geldstrafe.</translation>
    </message>
    <message>
        <source>Buy a house that already stands.</source>
        <translation>Ein fertiges Haus kaufen.</translation>
    </message>
    <message>
        <source>The face of the d10 for the week&apos;s complication; 0 for none.</source>
        <translation>Die Augenzahl des W10 für die Komplikation der Woche; 0 für keine.</translation>
    </message>
    <message>
        <source>The size of the party that a complication may fall on; by default 1.</source>
        <translation>Die Größe der Gruppe, die eine Komplikation treffen kann; sonst 1.</translation>
    </message>
    <message>
        <source>The DM&apos;s DC where the book gives none; by default 15.</source>
        <translation>Der SG der Spielleitung, wo das Buch keinen nennt; sonst 15.</translation>
    </message>
    <message>
        <source>Print a week&apos;s time, cost and odds, and change nothing.</source>
        <translation>Dauer, Kosten und Chancen einer Woche ausgeben, ohne etwas zu ändern.</translation>
    </message>
    <message>
        <source>%1 needs %2, not &quot;%3&quot;</source>
        <translation>%1 braucht %2, nicht „%3“</translation>
    </message>
    <message>
        <source>Add form fields for what changes in play; they are read back.</source>
        <translation>Formularfelder für alles, was sich im Spiel ändert; sie werden wieder eingelesen.</translation>
    </message>
    <message>
        <source>%1: its newest earlier save is %2</source>
        <translation>%1: die neueste frühere Fassung ist %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1: it loads, but see the warnings</source>
        <translation>%1: Es wird geladen, aber beachte die Warnungen</translation>
    </message>
    <message>
        <source>%1 needs one of %2</source>
        <translation>%1 braucht eines von %2</translation>
    </message>
    <message>
        <source>The action %1 uses it now.</source>
        <translation>Die Aktion %1 setzt es jetzt ein.</translation>
    </message>
    <message>
        <source>The damage is magical.</source>
        <translation>Der Schaden ist magisch.</translation>
    </message>
    <message>
        <source>What dealt the damage, if not a melee weapon: %1.</source>
        <translation>Woher der Schaden kommt, wenn nicht von einer Nahkampfwaffe: %1.</translation>
    </message>
    <message>
        <source>Use a feature that keeps the damage from leaving 0 hit points.</source>
        <translation>Ein Merkmal einsetzen, das den Fall auf 0 Trefferpunkte verhindert.</translation>
    </message>
    <message>
        <source>Pay for the spell with a level of exhaustion.</source>
        <translation>Den Zauber mit einer Stufe Erschöpfung bezahlen.</translation>
    </message>
    <message>
        <source>The faces of each kind of die, in turn; the last one repeats.</source>
        <translation>Die Augenzahlen jeder Würfelart, der Reihe nach; die letzte wiederholt sich.</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 EP</translation>
    </message>
    <message>
        <source>%1 needs a number above 0</source>
        <translation>%1 braucht eine Zahl über 0</translation>
    </message>
    <message>
        <source>The level of the spell slot.</source>
        <translation>Der Grad des Zauberplatzes.</translation>
    </message>
    <message>
        <source>Cast it as a ritual.</source>
        <translation>Als Ritual wirken.</translation>
    </message>
    <message>
        <source>Add a rider, or answer damage with an action. It may repeat.</source>
        <translation>Fügt einen Zusatz an oder antwortet auf Schaden mit einer Aktion. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The points to spend.</source>
        <translation>Die auszugebenden Punkte.</translation>
    </message>
    <message>
        <source>The character is a target.</source>
        <translation>Der Charakter ist ein Ziel.</translation>
    </message>
    <message>
        <source>Give the potion to someone else.</source>
        <translation>Gibt den Trank jemand anderem.</translation>
    </message>
    <message>
        <source>The weapon, the creature, or the highest slot to regain.</source>
        <translation>Die Waffe, die Kreatur oder der höchste Platz, der zurückkommen soll.</translation>
    </message>
    <message>
        <source>Roll with advantage; in downtime, from help or a good library.</source>
        <translation>Mit Vorteil würfeln; in der Auszeit durch Hilfe oder eine gute Bibliothek.</translation>
    </message>
    <message>
        <source>Roll with disadvantage.</source>
        <translation>Mit Nachteil würfeln.</translation>
    </message>
    <message>
        <source>The attack misses.</source>
        <translation>Der Angriff verfehlt.</translation>
    </message>
    <message>
        <source>End the effect, condition or switch.</source>
        <translation>Beendet den Effekt, Zustand oder Schalter.</translation>
    </message>
    <message>
        <source>%1 needs dice such as 2d6+3</source>
        <translation>%1 braucht Würfel wie 2d6+3</translation>
    </message>
    <message>
        <source>With the effects and conditions that are on.</source>
        <translation>Mit den aktiven Effekten und Zuständen.</translation>
    </message>
    <message>
        <source>List what the character can do now.</source>
        <translation>Listet auf, was der Charakter jetzt tun kann.</translation>
    </message>
    <message>
        <source>Act, take damage, rest, spend downtime, or trade.</source>
        <translation>Handeln, Schaden nehmen, rasten, Auszeit verbringen, kaufen oder verkaufen.</translation>
    </message>
    <message>
        <source>The damage type that is taken, or that an action deals.</source>
        <translation>Die Schadensart, die erlitten oder von einer Aktion verursacht wird.</translation>
    </message>
    <message>
        <source>full (the default), compact, summary, cards or blank.</source>
        <translation>full (Vorgabe), compact, summary, cards oder blank.</translation>
    </message>
    <message>
        <source>The cards to print: spells (the default), items, features, beasts, or ids.</source>
        <translation>Die Karten: spells (Vorgabe), items, features, beasts oder IDs.</translation>
    </message>
    <message>
        <source>--cards takes %1, or the id of something that the character has, not &quot;%2&quot;</source>
        <translation>--cards nimmt %1 oder die ID von etwas, das der Charakter hat, nicht „%2“</translation>
    </message>
    <message>
        <source>--%1 can be at most %2</source>
        <translation>--%1 darf höchstens %2 sein</translation>
    </message>
    <message>
        <source>%1: this sheet has neither an id nor a name to give it by</source>
        <translation>%1: Dieser Bogen hat weder ID noch Namen, um ihm etwas zu geben</translation>
    </message>
    <message>
        <source>Experience.</source>
        <translation>Erfahrung.</translation>
    </message>
    <message>
        <source>Gold pieces.</source>
        <translation>Goldmünzen.</translation>
    </message>
    <message>
        <source>An item&apos;s id, or BASE+MAGIC. It may be repeated.</source>
        <translation>Die ID eines Gegenstands oder BASE+MAGIC. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The level that may now be taken.</source>
        <translation>Die Stufe, die jetzt erreicht werden darf.</translation>
    </message>
    <message>
        <source>Days of downtime.</source>
        <translation>Auszeittage.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Wofür es ist.</translation>
    </message>
    <message>
        <source>A recipient&apos;s file. It may be repeated; by default it is everyone.</source>
        <translation>Die Datei eines Empfängers. Mehrfach möglich; sonst alle.</translation>
    </message>
    <message>
        <source>Divide the experience and the gold among those named.</source>
        <translation>Erfahrung und Gold unter den Genannten aufteilen.</translation>
    </message>
    <message>
        <source>In place of giving, withdraw the award of this number.</source>
        <translation>Nichts geben, sondern die Belohnung mit dieser Nummer zurückziehen.</translation>
    </message>
    <message>
        <source>%1 has no award %2</source>
        <translation>%1 hat keine Belohnung %2</translation>
    </message>
    <message>
        <source>Award %1 is withdrawn.</source>
        <translation>Belohnung %1 ist zurückgezogen.</translation>
    </message>
    <message>
        <source>Award %1: %2</source>
        <translation>Belohnung %1: %2</translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation>Nichts steht aus.</translation>
    </message>
    <message>
        <source>Took %1.</source>
        <translation>Erhalten: %1.</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Say what changed between two versions of a character, and what accounts for it.</source>
        <translation>Zeigen, was sich zwischen zwei Fassungen eines Charakters geändert hat und was es erklärt.</translation>
    </message>
    <message>
        <source>Give experience, coins or items in a campaign&apos;s file.</source>
        <translation>Erfahrung, Münzen oder Gegenstände in einer Kampagnendatei vergeben.</translation>
    </message>
    <message>
        <source>Check a rule pack, write it as one file, or install such a file.</source>
        <translation>Ein Regelpaket prüfen, als einzelne Datei schreiben oder eine solche Datei installieren.</translation>
    </message>
    <message>
        <source>Put a rule pack into a campaign&apos;s file, for its players.</source>
        <translation>Ein Regelpaket für die Spieler in die Kampagnendatei legen.</translation>
    </message>
    <message>
        <source>Installed in %1</source>
        <translation>Installiert in %1</translation>
    </message>
    <message>
        <source>%1 is published already.</source>
        <translation>%1 ist bereits veröffentlicht.</translation>
    </message>
    <message>
        <source>%1 is published in %2.</source>
        <translation>%1 ist in %2 veröffentlicht.</translation>
    </message>
    <message>
        <source>Read a character of Aurora, D&amp;D Beyond or Foundry into a sheet of the standard game.</source>
        <translation>Einen Charakter aus Aurora, D&amp;D Beyond oder Foundry als Bogen des Standardspiels einlesen.</translation>
    </message>
    <message>
        <source>Write the nearest character of the companion, and list what differs.</source>
        <translation>Den ähnlichsten Charakter nach dem Companion schreiben und die Unterschiede nennen.</translation>
    </message>
    <message>
        <source>The rules to convert to: companion.</source>
        <translation>Die Regeln, in die umgewandelt wird: companion.</translation>
    </message>
    <message>
        <source>Write a character for Foundry, or as plain text.</source>
        <translation>Einen Charakter für Foundry oder als reinen Text schreiben.</translation>
    </message>
    <message>
        <source>foundry or text. Without -o, the text is printed.</source>
        <translation>foundry oder text. Ohne -o wird der Text ausgegeben.</translation>
    </message>
    <message>
        <source>%1 is the file that is read, and stays as it is; choose another name</source>
        <translation>%1 ist die gelesene Datei und bleibt, wie sie ist; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>Came over</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>Not in our books</source>
        <translation>Nicht in unseren Büchern</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>Noch zu tun</translation>
    </message>
    <message>
        <source>the campaign does not play with the companion</source>
        <translation>die Kampagne spielt nicht mit dem Companion</translation>
    </message>
    <message>
        <source>%1 is a character of the companion already</source>
        <translation>%1 ist schon ein Charakter des Companion</translation>
    </message>
</context>
<context>
    <name>ConversionDialog</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Convert to the Companion</source>
        <translation>In den Companion umwandeln</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>Companion</translation>
    </message>
    <message>
        <source>The book&apos;s rule</source>
        <translation>Die Regel des Buchs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Accept as a New Character</source>
        <translation>Als neuen Charakter annehmen</translation>
    </message>
    <message>
        <source>The old character stays as it is.</source>
        <translation>Der alte Charakter bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>What is left behind</source>
        <translation>Was zurückbleibt</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Rules for everyone</source>
        <translation>Regeln für alle</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>more than %1 entries</source>
        <translation>mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>a count cannot be negative</source>
        <translation>eine Anzahl kann nicht negativ sein</translation>
    </message>
    <message>
        <source>needs an &quot;item&quot; or a &quot;name&quot;</source>
        <translation>braucht &quot;item&quot; oder &quot;name&quot;</translation>
    </message>
    <message>
        <source>a weight goes from 0 to a million</source>
        <translation>ein Gewicht liegt zwischen 0 und einer Million</translation>
    </message>
    <message>
        <source>versions start at 1</source>
        <translation>Versionen beginnen bei 1</translation>
    </message>
    <message>
        <source>version %1 was written by a newer Sheetwright; this one reads up to version %2</source>
        <translation>Version %1 stammt von einem neueren Sheetwright; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>not a character sheet: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>kein Charakterbogen: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>larger than 1 MiB</source>
        <translation>größer als 1 MiB</translation>
    </message>
    <message>
        <source>not a campaign file: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>keine Kampagnendatei: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>the campaign bans every %1</source>
        <translation>die Kampagne verbietet alles der Art %1</translation>
    </message>
    <message>
        <source>the level must be from 1 to %1</source>
        <translation>die Stufe muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>%1 is not an archetype of the %2 class</source>
        <translation>%1 ist kein Archetyp der Klasse %2</translation>
    </message>
    <message>
        <source>%1 is chosen at level %2</source>
        <translation>%1 wird auf Stufe %2 gewählt</translation>
    </message>
    <message>
        <source>a second class needs at least level %1</source>
        <translation>eine zweite Klasse braucht mindestens Stufe %1</translation>
    </message>
    <message>
        <source>no legal character has this race, class and archetype</source>
        <translation>kein regelgerechter Charakter vereint dieses Volk, diese Klasse und diesen Archetyp</translation>
    </message>
    <message>
        <source>%1 is banned in this campaign</source>
        <translation>%1 ist in dieser Kampagne verboten</translation>
    </message>
    <message>
        <source>expected dice such as 2d6</source>
        <translation>erwartet: Würfel wie 2d6</translation>
    </message>
    <message>
        <source>expected dice such as 1d4+1</source>
        <translation>erwartet: Würfel wie 1d4+1</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>erwartet: Text, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>erwartet: eine ganze Zahl, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a number of at most a billion, found %1</source>
        <translation>erwartet: eine Zahl bis zu einer Milliarde, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>erwartet: eine Zahl, gefunden: %1</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>erwartet: true oder false, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a list, found %1</source>
        <translation>erwartet: eine Liste, gefunden: %1</translation>
    </message>
    <message>
        <source>expected an object, found %1</source>
        <translation>erwartet: ein Objekt, gefunden: %1</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>der Schlüssel &quot;%1&quot; kommt zweimal vor</translation>
    </message>
    <message>
        <source>expected one of %1; found &quot;%2&quot;</source>
        <translation>erwartet: eines von %1; gefunden: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; has no meaning here</source>
        <translation>der Schlüssel &quot;%1&quot; hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; has no meaning here; did you mean &quot;%2&quot;?</source>
        <translation>der Schlüssel &quot;%1&quot; hat hier keine Bedeutung; meintest du &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>more than %1 keys</source>
        <translation>mehr als %1 Schlüssel</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>no %1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot; gibt es nicht</translation>
    </message>
    <message>
        <source>no %1 &quot;%2&quot;; did you mean &quot;%3&quot;?</source>
        <translation>%1 &quot;%2&quot; gibt es nicht; meintest du &quot;%3&quot;?</translation>
    </message>
    <message>
        <source>no pack defines the ability %1</source>
        <translation>kein Paket definiert das Attribut %1</translation>
    </message>
    <message>
        <source>a parent race cannot have a parent itself</source>
        <translation>ein übergeordnetes Volk kann selbst keines haben</translation>
    </message>
    <message>
        <source>nothing defines the %1</source>
        <translation>nirgends definiert: %1</translation>
    </message>
    <message>
        <source>the formula has an unexpected &quot;%1&quot;</source>
        <translation>die Formel enthält unerwartet &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the formula lacks a &quot;%1&quot;</source>
        <translation>der Formel fehlt ein &quot;%1&quot;</translation>
    </message>
    <message>
        <source>expected a number or a name at &quot;%1&quot;</source>
        <translation>bei &quot;%1&quot; wird eine Zahl oder ein Name erwartet</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>die Zahl ist zu groß</translation>
    </message>
    <message>
        <source>no function &quot;%1&quot;; there are min, max and up</source>
        <translation>keine Funktion &quot;%1&quot;; es gibt min, max und up</translation>
    </message>
    <message>
        <source>a formula may be no longer than %1 characters</source>
        <translation>eine Formel darf höchstens %1 Zeichen lang sein</translation>
    </message>
    <message>
        <source>no such kind</source>
        <translation>diese Art gibt es nicht</translation>
    </message>
    <message>
        <source>an id has only lower-case letters, digits and hyphens</source>
        <translation>eine ID besteht nur aus Kleinbuchstaben, Ziffern und Bindestrichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already; patch or remove it</source>
        <translation>&quot;%1&quot; gibt es schon; nutze patch oder remove</translation>
    </message>
    <message>
        <source>a patch cannot change this</source>
        <translation>ein Patch kann das nicht ändern</translation>
    </message>
    <message>
        <source>is not there to drop</source>
        <translation>ist nicht vorhanden und lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>only abilities can be increased</source>
        <translation>nur Attribute lassen sich erhöhen</translation>
    </message>
    <message>
        <source>only spells can be learned or prepared</source>
        <translation>nur Zauber lassen sich lernen oder vorbereiten</translation>
    </message>
    <message>
        <source>spellcasting belongs to a class&apos;s or archetype&apos;s feature that has an &quot;ability&quot; and a &quot;list&quot;</source>
        <translation>spellcasting gehört zu einem Klassen- oder Archetypmerkmal mit &quot;ability&quot; und &quot;list&quot;</translation>
    </message>
    <message>
        <source>not a condition</source>
        <translation>keine Bedingung</translation>
    </message>
    <message>
        <source>no such skill</source>
        <translation>diese Fertigkeit gibt es nicht</translation>
    </message>
    <message>
        <source>expected a roll such as skill.stealth, check.int or dex+thieves-tools</source>
        <translation>erwartet: ein Wurf wie skill.stealth, check.int oder dex+thieves-tools</translation>
    </message>
    <message>
        <source>no tool or tag &quot;%1&quot;</source>
        <translation>kein Werkzeug und kein Tag &quot;%1&quot;</translation>
    </message>
    <message>
        <source>not an outcome</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>rows go from the lowest total up</source>
        <translation>die Zeilen steigen vom niedrigsten Ergebnis an</translation>
    </message>
    <message>
        <source>a table needs rows, and a die of at least one side if it has one</source>
        <translation>eine Tabelle braucht Zeilen, und ihr Würfel mindestens eine Seite</translation>
    </message>
    <message>
        <source>a check needs a roll</source>
        <translation>eine Probe braucht einen Wurf</translation>
    </message>
    <message>
        <source>this effect takes &quot;if&quot;, not &quot;when&quot;</source>
        <translation>dieser Effekt nimmt &quot;if&quot;, nicht &quot;when&quot;</translation>
    </message>
    <message>
        <source>a table&apos;s keys are levels</source>
        <translation>die Schlüssel einer Tabelle sind Stufen</translation>
    </message>
    <message>
        <source>no roll &quot;%1&quot;</source>
        <translation>kein Wurf &quot;%1&quot;</translation>
    </message>
    <message>
        <source>not an effect</source>
        <translation>kein Effekt</translation>
    </message>
    <message>
        <source>needs exactly one of base, add, percent, min and max</source>
        <translation>braucht genau eines von base, add, percent, min und max</translation>
    </message>
    <message>
        <source>only &quot;add&quot; takes a &quot;group&quot;</source>
        <translation>nur &quot;add&quot; nimmt eine &quot;group&quot;</translation>
    </message>
    <message>
        <source>a skill needs an &quot;ability&quot;</source>
        <translation>eine Fertigkeit braucht &quot;ability&quot;</translation>
    </message>
    <message>
        <source>more than %1 steps of arithmetic</source>
        <translation>mehr als %1 Rechenschritte</translation>
    </message>
    <message>
        <source>expected &quot;kind:id&quot;, found &quot;%1&quot;</source>
        <translation>erwartet: &quot;kind:id&quot;, gefunden: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no value or stat &quot;%1&quot;</source>
        <translation>kein Wert &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a &quot;{&quot; is never closed</source>
        <translation>eine &quot;{&quot; wird nie geschlossen</translation>
    </message>
    <message>
        <source>stats depend on one another in a circle: %1</source>
        <translation>Werte hängen im Kreis voneinander ab: %1</translation>
    </message>
    <message>
        <source>these packs have no array of ability scores</source>
        <translation>diese Pakete haben keine Reihe von Attributswerten</translation>
    </message>
    <message>
        <source>line %1, column %2: a closing &quot; is missing, or a text has a line break or a tab in it</source>
        <translation>Zeile %1, Spalte %2: ein schließendes &quot; fehlt, oder ein Text enthält einen Zeilenumbruch oder Tabulator</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not UTF-8 text</source>
        <translation>Zeile %1, Spalte %2: das ist kein UTF-8-Text</translation>
    </message>
    <message>
        <source>line %1, column %2: a backslash in a text must be written as \\</source>
        <translation>Zeile %1, Spalte %2: ein Backslash in einem Text wird als \\ geschrieben</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>line %1, column %2: the number is too large</source>
        <translation>Zeile %1, Spalte %2: die Zahl ist zu groß</translation>
    </message>
    <message>
        <source>line %1, column %2: the file ends too soon; it is cut short, or a bracket or a quote is not closed</source>
        <translation>Zeile %1, Spalte %2: die Datei endet zu früh; sie ist abgeschnitten, oder eine Klammer oder ein Anführungszeichen ist nicht geschlossen</translation>
    </message>
    <message>
        <source>line %1, column %2: a comma too many</source>
        <translation>Zeile %1, Spalte %2: ein Komma zu viel</translation>
    </message>
    <message>
        <source>line %1, column %2: curly quotes; use straight ones, as in &quot;text&quot;</source>
        <translation>Zeile %1, Spalte %2: typografische Anführungszeichen; nimm gerade, wie in &quot;Text&quot;</translation>
    </message>
    <message>
        <source>line %1, column %2: single quotes; use double ones, as in &quot;text&quot;</source>
        <translation>Zeile %1, Spalte %2: einfache Anführungszeichen; nimm doppelte, wie in &quot;Text&quot;</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not a number</source>
        <translation>Zeile %1, Spalte %2: das ist keine Zahl</translation>
    </message>
    <message>
        <source>line %1, column %2: a colon is missing after the key</source>
        <translation>Zeile %1, Spalte %2: nach dem Schlüssel fehlt ein Doppelpunkt</translation>
    </message>
    <message>
        <source>line %1, column %2: there is more after the last closing bracket</source>
        <translation>Zeile %1, Spalte %2: nach der letzten schließenden Klammer steht noch etwas</translation>
    </message>
    <message>
        <source>line %1, column %2: expected a key in double quotes</source>
        <translation>Zeile %1, Spalte %2: erwartet wird ein Schlüssel in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>line %1, column %2: a comma or a closing bracket is missing before this</source>
        <translation>Zeile %1, Spalte %2: davor fehlt ein Komma oder eine schließende Klammer</translation>
    </message>
    <message>
        <source>line %1, column %2: expected a value, such as a number or a text in double quotes</source>
        <translation>Zeile %1, Spalte %2: erwartet wird ein Wert, etwa eine Zahl oder ein Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>fewer than %1 entries</source>
        <translation>weniger als %1 Einträge</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, found %3</source>
        <translation>erwartet: eine Zahl von %1 bis %2, gefunden: %3</translation>
    </message>
    <message>
        <source>&quot;like&quot; goes in a circle, or through more than %1 entries</source>
        <translation>&quot;like&quot; führt im Kreis oder durch mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>expected a number of rounds, minutes, hours or days</source>
        <translation>erwartet: eine Zahl mit rounds, minutes, hours oder days</translation>
    </message>
    <message>
        <source>after &quot;spend&quot; needs the resource that is &quot;spent&quot;</source>
        <translation>after &quot;spend&quot; braucht unter &quot;spent&quot; die Ressource</translation>
    </message>
    <message>
        <source>expected a number of at least %1, found %2</source>
        <translation>erwartet wird eine Zahl von mindestens %1, gefunden: %2</translation>
    </message>
    <message>
        <source>the formula &quot;%1&quot; divides by zero</source>
        <translation>die Formel &quot;%1&quot; teilt durch null</translation>
    </message>
    <message>
        <source>nothing knows the word &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>das Wort &quot;%1&quot; ist unbekannt; meintest du &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>the program needs the stat &quot;%1&quot;, so it stays; patch it instead</source>
        <translation>das Programm braucht den Wert &quot;%1&quot;, daher bleibt er; ändere ihn stattdessen mit patch</translation>
    </message>
    <message>
        <source>the program reads the stat &quot;%1&quot;, and takes it as 0 without it</source>
        <translation>das Programm liest den Wert &quot;%1&quot; und nimmt ohne ihn 0 an</translation>
    </message>
    <message>
        <source>nothing reads the tag &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>nichts liest das Tag &quot;%1&quot;; meintest du &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not one of the kind %2; it belongs to: %3</source>
        <translation>der Schlüssel &quot;%1&quot; gehört nicht zur Art %2, sondern zu: %3</translation>
    </message>
    <message>
        <source>needs one of %1</source>
        <translation>braucht eines von %1</translation>
    </message>
    <message>
        <source>all but the first need an &quot;id&quot; of their own</source>
        <translation>alle außer der ersten brauchen eine eigene &quot;id&quot;</translation>
    </message>
    <message>
        <source>&quot;as_attack&quot; needs an &quot;attack&quot; effect</source>
        <translation>&quot;as_attack&quot; braucht einen Effekt &quot;attack&quot;</translation>
    </message>
    <message>
        <source>expected dice such as 2d6+{slot}</source>
        <translation>Würfel wie 2d6+{slot} erwartet</translation>
    </message>
    <message>
        <source>a level goes from 1 to %1</source>
        <translation>eine Stufe reicht von 1 bis %1</translation>
    </message>
    <message>
        <source>a quantity goes from 1 to %1</source>
        <translation>eine Anzahl reicht von 1 bis %1</translation>
    </message>
    <message>
        <source>each award needs a &quot;number&quot; of its own, from 1</source>
        <translation>jede Belohnung braucht eine eigene &quot;number&quot;, ab 1</translation>
    </message>
    <message>
        <source>not a file of fights: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>keine Kampfdatei: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>es braucht einen Namen</translation>
    </message>
    <message>
        <source>not a rule pack: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>kein Regelpaket: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>this pack needs a newer Sheetwright</source>
        <translation>dieses Paket braucht ein neueres Sheetwright</translation>
    </message>
    <message>
        <source>a pack that travels may have at most %1 MiB</source>
        <translation>ein Paket zum Weitergeben darf höchstens %1 MiB groß sein</translation>
    </message>
    <message>
        <source>a language has two small letters, as &quot;de&quot; does</source>
        <translation>eine Sprache hat zwei Kleinbuchstaben, etwa &quot;de&quot;</translation>
    </message>
    <message>
        <source>these scores cannot be bought or rolled</source>
        <translation>diese Werte lassen sich nicht kaufen oder würfeln</translation>
    </message>
    <message>
        <source>the index of the rules is damaged; install the program again</source>
        <translation>das Verzeichnis der Regeln ist beschädigt; installiere das Programm neu</translation>
    </message>
</context>
<context>
    <name>CounterStrip</name>
    <message>
        <source>From downtime</source>
        <translation>Aus der Auszeit</translation>
    </message>
</context>
<context>
    <name>CustomItemDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Würfelanzahl</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Schadensart</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source> lb</source>
        <translation> lb</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>20/60 ft</source>
        <translation>20/60 ft</translation>
    </message>
    <message>
        <source>Martial</source>
        <translation>Kriegswaffe</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Two-handed</source>
        <translation>Zweihändig</translation>
    </message>
    <message>
        <source>Versatile</source>
        <translation>Vielseitig</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Wurfwaffe</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Weitreichend</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Unidentified: its magic is not known yet</source>
        <translation>Nicht identifiziert: Die Magie ist noch unbekannt</translation>
    </message>
    <message>
        <source>A weapon with numbers of its own</source>
        <translation>Eine Waffe mit eigenen Werten</translation>
    </message>
    <message>
        <source>Weight of one</source>
        <translation>Gewicht je Stück</translation>
    </message>
    <message>
        <source>Bonus to hit and damage</source>
        <translation>Bonus auf Angriff und Schaden</translation>
    </message>
</context>
<context>
    <name>DeedWords</name>
    <message>
        <source>+%1 once</source>
        <translation>einmal +%1</translation>
    </message>
    <message>
        <source>heal %1</source>
        <translation>heilt %1</translation>
    </message>
    <message>
        <source>%1 temporary</source>
        <translation>%1 temporär</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>A slot</source>
        <translation>Ein Platz</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n Ladung</numerusform>
            <numerusform>%n Ladungen</numerusform>
        </translation>
    </message>
    <message>
        <source>C</source>
        <comment>concentration</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>During %1</source>
        <translation>Während %1</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>lasting</source>
        <translation>bleibt</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n Ziel</numerusform>
            <numerusform>%n Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>At will</source>
        <translation>Beliebig oft</translation>
    </message>
    <message>
        <source>self only</source>
        <translation>nur selbst</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>DowntimePage</name>
    <message>
        <source>Activities</source>
        <translation>Tätigkeiten</translation>
    </message>
    <message>
        <source>Search the activities</source>
        <translation>Tätigkeiten durchsuchen</translation>
    </message>
    <message>
        <source>You have no magic item to sell.</source>
        <translation>Du hast keinen magischen Gegenstand zu verkaufen.</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>Not open to you now</source>
        <translation>Derzeit nicht möglich</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
    <message>
        <source>These rules have no activities: downtime is the companion&apos;s. The standard game leaves it to your DM.</source>
        <translation>Diese Regeln kennen keine Tätigkeiten: Die Auszeit gehört zum Companion. Das Standardspiel überlässt sie deiner SL.</translation>
    </message>
</context>
<context>
    <name>DyingPanel</name>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Roll as each of your turns starts. Three successes make you stable, and three failures kill you. A natural 20 brings back 1 hit point, and a natural 1 counts twice.</source>
        <translation>Würfle zu Beginn jedes deiner Züge. Drei Erfolge stabilisieren dich, drei Fehlschläge töten dich. Eine natürliche 20 bringt 1 Trefferpunkt zurück, eine natürliche 1 zählt doppelt.</translation>
    </message>
    <message>
        <source>Failure number %1 adds a level of exhaustion.</source>
        <translation>Fehlschlag Nummer %1 bringt eine Stufe Erschöpfung.</translation>
    </message>
    <message>
        <source>Damage now is a failure, two from a critical hit, and %1 or more at once is death. Any healing wakes you.</source>
        <translation>Schaden ist jetzt ein Fehlschlag, ein kritischer Treffer zwei, und %1 oder mehr auf einmal sind der Tod. Jede Heilung weckt dich.</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Im Sterben</translation>
    </message>
    <message>
        <source>Death save %1 against DC %2</source>
        <translation>Todesrettungswurf %1 gegen SG %2</translation>
    </message>
    <message>
        <source>Made stable</source>
        <translation>Stabilisiert</translation>
    </message>
    <message>
        <source>Wake with 1 hit point</source>
        <translation>Mit 1 Trefferpunkt erwachen</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Resurrect</source>
        <translation>Wiederbeleben</translation>
    </message>
    <message>
        <source>Resurrect with advantage</source>
        <translation>Mit Vorteil wiederbeleben</translation>
    </message>
    <message>
        <source>You roll no death saves unless you take damage. Unhealed, you wake after 1d4 hours.</source>
        <translation>Ohne neuen Schaden würfelst du keine Todesrettungswürfe. Ungeheilt erwachst du nach 1W4 Stunden.</translation>
    </message>
    <message>
        <source>Coming back costs Constitution for good, and then takes a DC %1 Constitution check.</source>
        <translation>Die Rückkehr kostet dauerhaft Konstitution und verlangt dann einen Konstitutionswurf gegen SG %1.</translation>
    </message>
</context>
<context>
    <name>EffectPicker</name>
    <message>
        <source>Conditions and effects</source>
        <translation>Zustände und Effekte</translation>
    </message>
    <message>
        <source>How strong it is</source>
        <translation>Wie stark es ist</translation>
    </message>
    <message>
        <source>Condition or Effect</source>
        <translation>Zustand oder Effekt</translation>
    </message>
    <message>
        <source>Prone, bless, inspiration…</source>
        <translation>Liegend, Bless, Inspiration…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>One more level.</source>
        <translation>Eine Stufe mehr.</translation>
    </message>
    <message>
        <source>From others</source>
        <translation>Von anderen</translation>
    </message>
    <message>
        <source>Spells that others cast on you</source>
        <translation>Zauber, die andere auf dich wirken</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Their die or bonus</source>
        <translation>Ihr Würfel oder Bonus</translation>
    </message>
</context>
<context>
    <name>EntryCommands</name>
    <message>
        <source>Give it a name. You can change that later.</source>
        <translation>Gib ihm einen Namen. Du kannst ihn später ändern.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Magic weapon</source>
        <translation>Magische Waffe</translation>
    </message>
    <message>
        <source>Magic armor</source>
        <translation>Magische Rüstung</translation>
    </message>
    <message>
        <source>Wondrous item</source>
        <translation>Wundersamer Gegenstand</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Invocation, maneuver or the like</source>
        <translation>Anrufung, Manöver oder Ähnliches</translation>
    </message>
    <message>
        <source>Companion or beast form</source>
        <translation>Begleiter oder Tiergestalt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Rule for everyone</source>
        <translation>Regel für alle</translation>
    </message>
    <message>
        <source>Array of scores</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Page of rules</source>
        <translation>Regelseite</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>A new list…</source>
        <translation>Eine neue Liste…</translation>
    </message>
    <message>
        <source>What is the list called? A feature can then offer a choice from it.</source>
        <translation>Wie heißt die Liste? Ein Merkmal kann dann eine Auswahl daraus anbieten.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>A Feature of %1</source>
        <translation>Ein Merkmal für %1</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>von dir</translation>
    </message>
    <message>
        <source>Start from a Copy</source>
        <translation>Mit einer Kopie beginnen</translation>
    </message>
    <message>
        <source>A Copy of %1</source>
        <translation>Eine Kopie von %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Change or Remove a Rule</source>
        <translation>Regel ändern oder entfernen</translation>
    </message>
    <message>
        <source>Nobody in the party uses it.</source>
        <translation>Niemand in der Gruppe nutzt es.</translation>
    </message>
    <message>
        <source>Used by: %1. Once you publish, that shows on their sheets.</source>
        <translation>Genutzt von: %1. Sobald du veröffentlichst, zeigt sich das auf ihren Bögen.</translation>
    </message>
    <message>
        <source>Named in: %1.</source>
        <translation>Genannt in: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It is part of %n award(s).</source>
        <translation>
            <numerusform>Es ist Teil von %n Belohnung.</numerusform>
            <numerusform>Es ist Teil von %n Belohnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Drop your changes to %1?</source>
        <translation>Deine Änderungen an %1 verwerfen?</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>a house rule removes it</source>
        <translation>eine Hausregel entfernt es</translation>
    </message>
    <message>
        <source>%1 cannot be removed, since other rules build on it. You can change what it does instead.</source>
        <translation>%1 lässt sich nicht entfernen, weil andere Regeln darauf aufbauen. Du kannst stattdessen die Wirkung ändern.</translation>
    </message>
    <message>
        <source>Remove %1 from your game?</source>
        <translation>%1 aus deinem Spiel entfernen?</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1 made a pick in this choice. Once you publish, it no longer counts. Delete the choice?</source>
        <translation>Hier wurde schon gewählt, von: %1. Sobald du veröffentlichst, zählt das nicht mehr. Die Auswahl löschen?</translation>
    </message>
    <message>
        <source>Light armor</source>
        <translation>Leichte Rüstung</translation>
    </message>
    <message>
        <source>Medium armor</source>
        <translation>Mittelschwere Rüstung</translation>
    </message>
    <message>
        <source>Heavy armor</source>
        <translation>Schwere Rüstung</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>In the campaign&apos;s file it keeps its first name, as “%1”. If that is a secret, publish a copy instead.</source>
        <translation>In der Kampagnendatei behält der Eintrag seinen ersten Namen, als „%1“. Ist der geheim, veröffentliche stattdessen eine Kopie.</translation>
    </message>
    <message>
        <source>Withdraw It</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Choose where it belongs.</source>
        <translation>Wähle, wohin der Eintrag gehört.</translation>
    </message>
    <message>
        <source>If you only withdraw it, it is no longer offered, but its owners keep it.</source>
        <translation>Ziehst du den Gegenstand nur zurück, wird er nicht mehr angeboten, aber seine Besitzer behalten ihn.</translation>
    </message>
    <message>
        <source>If you only withdraw it, it is no longer offered, and those who picked it are told to pick again.</source>
        <translation>Ziehst du den Eintrag nur zurück, wird er nicht mehr angeboten, und wer ihn gewählt hat, soll neu wählen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>the DM has withdrawn it</source>
        <translation>die Spielleitung hat es zurückgezogen</translation>
    </message>
</context>
<context>
    <name>EntryText</name>
    <message>
        <source>Hit Die d%1</source>
        <translation>Trefferwürfel W%1</translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation>Ungeprüft: %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1 (outranked)</source>
        <translation>%1 (übertroffen)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>How the companion, or a house rule, differs from the standard rules.</source>
        <translation>Worin der Companion oder eine Hausregel von den Standardregeln abweicht.</translation>
    </message>
</context>
<context>
    <name>FightDialogs</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>until it is ended</source>
        <translation>bis zum Beenden</translation>
    </message>
    <message>
        <source>A Foe of Your Own</source>
        <translation>Ein eigener Gegner</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>XP for each</source>
        <translation>EP je Gegner</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>A Condition</source>
        <translation>Ein Zustand</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>such as the spell</source>
        <translation>etwa der Zauber</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A Save for %1</source>
        <translation>Rettungswurf für %1</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>SG</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Half on a success</source>
        <translation>Hälfte bei Erfolg</translation>
    </message>
    <message>
        <source>It is a spell</source>
        <translation>Es ist ein Zauber</translation>
    </message>
    <message>
        <source>On a failure</source>
        <translation>Bei Fehlschlag</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Kein Zustand</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>28 fire, or 8d6 fire</source>
        <translation>28 Feuer oder 8W6 Feuer</translation>
    </message>
</context>
<context>
    <name>FightWords</name>
    <message>
        <source>nonmagical</source>
        <translation>nichtmagisch</translation>
    </message>
    <message>
        <source>of spells</source>
        <translation>durch Zauber</translation>
    </message>
    <message>
        <source>not silvered</source>
        <translation>nicht versilbert</translation>
    </message>
    <message>
        <source>not adamantine</source>
        <translation>nicht aus Adamant</translation>
    </message>
    <message>
        <source>any damage</source>
        <translation>jeder Schaden</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resistent</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Immun</translation>
    </message>
    <message>
        <source>Vulnerable</source>
        <translation>Anfällig</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sinne</translation>
    </message>
    <message>
        <source>passive Perception %1</source>
        <translation>passive Wahrnehmung %1</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation>Bonusaktionen</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Legendäre Aktionen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>reach %1 ft</source>
        <translation>Reichweite %1 ft</translation>
    </message>
    <message>
        <source>range %1 ft</source>
        <translation>Distanz %1 ft</translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <translation>SG %1 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>half on a success</source>
        <translation>Hälfte bei Erfolg</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>recharge %1</source>
        <translation>Aufladung %1</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>noch %1 von %2</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>Concentration: %1</source>
        <translation>Konzentration: %1</translation>
    </message>
    <message>
        <source>Trivial</source>
        <translation>Trivial</translation>
    </message>
    <message>
        <source>%1 XP, which counts as %2</source>
        <translation>%1 EP, gewertet als %2</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 trifft %2</translation>
    </message>
    <message>
        <source>%1 misses</source>
        <translation>%1 verfehlt</translation>
    </message>
    <message>
        <source>%1 misses %2</source>
        <translation>%1 verfehlt %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>misslungen</translation>
    </message>
    <message>
        <source>%1, %2 save: %3</source>
        <translation>%1, Rettungswurf %2: %3</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>%1 takes %2 damage</source>
        <translation>%1 erleidet %2 Schaden</translation>
    </message>
    <message>
        <source>%1 regains %2</source>
        <translation>%1 erhält %2 zurück</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <translation>%1 ist kampfunfähig</translation>
    </message>
    <message>
        <source>%1 is dead</source>
        <translation>%1 ist tot</translation>
    </message>
    <message>
        <source>%1 is immune: %2</source>
        <translation>%1 ist immun: %2</translation>
    </message>
    <message>
        <source>%1: %2 has ended</source>
        <translation>%1: %2 ist beendet</translation>
    </message>
    <message>
        <source>%1: %2 is back (%3)</source>
        <translation>%1: %2 ist wieder bereit (%3)</translation>
    </message>
    <message>
        <source>%1: %2 is not back (%3)</source>
        <translation>%1: %2 ist noch nicht bereit (%3)</translation>
    </message>
    <message>
        <source>%1 must save to keep concentrating, DC %2</source>
        <translation>%1 braucht einen Rettungswurf, um die Konzentration zu halten, SG %2</translation>
    </message>
    <message>
        <source>%1 before saves and defences.</source>
        <translation>%1 vor Rettungswürfen und Abwehr.</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Show the rule</source>
        <translation>Regel zeigen</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Earlier Saves</source>
        <translation>Frühere Fassungen</translation>
    </message>
    <message>
        <source>Restore the version saved on:</source>
        <translation>Fassung wiederherstellen vom:</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Datei wurde geändert</translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Replace that version with this one? It stays among the earlier saves.</source>
        <translation>%1 wurde von einem anderen Programm geändert. Jene Fassung durch diese ersetzen? Sie bleibt unter den früheren Fassungen erhalten.</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>%1 has comments, which saving drops. A copy with them is kept for good in %2. Save all the same?</source>
        <translation>%1 enthält Kommentare, die beim Speichern wegfallen. Eine Kopie mit ihnen bleibt dauerhaft in %2. Trotzdem speichern?</translation>
    </message>
    <message>
        <source>There are none yet. Each save keeps the version before it.</source>
        <translation>Es gibt noch keine. Jedes Speichern bewahrt die vorige Fassung auf.</translation>
    </message>
    <message>
        <source>Open one of its earlier saves?</source>
        <translation>Eine frühere Fassung öffnen?</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation>Ungespeicherte Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>The damaged file is now %1.</source>
        <translation>Die beschädigte Datei liegt jetzt unter %1.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>%1: %2 is gone</source>
        <translation>%1: %2 ist weg</translation>
    </message>
    <message>
        <source>%1: %2 became %3</source>
        <translation>%1: %2 wurde zu %3</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>Tag %1: %2</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>%1 wurde entfernt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The sheet has another id</source>
        <translation>Der Bogen hat eine andere ID</translation>
    </message>
    <message>
        <source>Assigned %1</source>
        <translation>Verteilter Wert für %1</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>the level in %1 was removed</source>
        <translation>die Stufe als %1 wurde entfernt</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 wurde zu %2</translation>
    </message>
    <message>
        <source>rolled %1 for hit points</source>
        <translation>%1 für Trefferpunkte gewürfelt</translation>
    </message>
    <message>
        <source>the Hit Die&apos;s %1 became %2</source>
        <translation>Trefferwürfel: %1 wurde zu %2</translation>
    </message>
    <message>
        <source>fixed value</source>
        <translation>fester Wert</translation>
    </message>
    <message>
        <source>took %1 (%2)</source>
        <translation>%1 gewählt (%2)</translation>
    </message>
    <message>
        <source>gave up %1 (%2)</source>
        <translation>%1 aufgegeben (%2)</translation>
    </message>
    <message>
        <source>%1 became %2 (%3)</source>
        <translation>%1 wurde zu %2 (%3)</translation>
    </message>
    <message>
        <source>the gift &quot;%1&quot;</source>
        <translation>die Gabe „%1“</translation>
    </message>
    <message>
        <source>a swap by training</source>
        <translation>ein Tausch durch Training</translation>
    </message>
    <message>
        <source>a swap on a rest</source>
        <translation>ein Tausch bei einer Rast</translation>
    </message>
    <message>
        <source>%1 is now called %2</source>
        <translation>%1 heißt jetzt %2</translation>
    </message>
    <message>
        <source>%1 has its usual name again</source>
        <translation>%1 hat wieder den üblichen Namen</translation>
    </message>
    <message>
        <source>%1 now weighs %2</source>
        <translation>%1 wiegt jetzt %2</translation>
    </message>
    <message>
        <source>%1 has its usual weight again</source>
        <translation>%1 hat wieder das übliche Gewicht</translation>
    </message>
    <message>
        <source>%1 has another description</source>
        <translation>%1 hat eine andere Beschreibung</translation>
    </message>
    <message>
        <source>%1 is equipped</source>
        <translation>%1 ist angelegt</translation>
    </message>
    <message>
        <source>%1 is put away</source>
        <translation>%1 ist abgelegt</translation>
    </message>
    <message>
        <source>%1 is attuned</source>
        <translation>%1 ist eingestimmt</translation>
    </message>
    <message>
        <source>%1 is no longer attuned</source>
        <translation>%1 ist nicht mehr eingestimmt</translation>
    </message>
    <message>
        <source>%1 is an infusion</source>
        <translation>%1 ist durchdrungen</translation>
    </message>
    <message>
        <source>%1 is no longer an infusion, and keeps its magic</source>
        <translation>%1 ist nicht mehr durchdrungen und bleibt magisch</translation>
    </message>
    <message>
        <source>%1 is marked as unidentified</source>
        <translation>%1 ist als nicht identifiziert markiert</translation>
    </message>
    <message>
        <source>%1 is identified</source>
        <translation>%1 ist identifiziert</translation>
    </message>
    <message>
        <source>%1 has another maker</source>
        <translation>%1 hat einen anderen Hersteller</translation>
    </message>
    <message>
        <source>%1 is held differently</source>
        <translation>%1 wird anders gehalten</translation>
    </message>
    <message>
        <source>%1 is kept elsewhere</source>
        <translation>%1 wird woanders aufbewahrt</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; was changed in the file</source>
        <translation>%1: „%2“ wurde in der Datei geändert</translation>
    </message>
    <message>
        <source>Gained %1</source>
        <translation>%1 erhalten</translation>
    </message>
    <message>
        <source>No longer has %1</source>
        <translation>Hat %1 nicht mehr</translation>
    </message>
    <message>
        <source>%1 has other powers</source>
        <translation>%1 hat andere Kräfte</translation>
    </message>
    <message>
        <source>%1 has other powers: %2</source>
        <translation>%1 hat andere Kräfte: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pact slot(s) came back</source>
        <translation>
            <numerusform>%n Paktplatz kam zurück</numerusform>
            <numerusform>%n Paktplätze kamen zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell slot(s) of level %1 came back</source>
        <translation>
            <numerusform>%n Zauberplatz des Grades %1 kam zurück</numerusform>
            <numerusform>%n Zauberplätze des Grades %1 kamen zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n use(s) came back</source>
        <translation>
            <numerusform>%1: %n Anwendung kam zurück</numerusform>
            <numerusform>%1: %n Anwendungen kamen zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Hit Dice came back</source>
        <translation>
            <numerusform>%n Trefferwürfel kam zurück</numerusform>
            <numerusform>%n Trefferwürfel kamen zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) of exhaustion went</source>
        <translation>
            <numerusform>%n Stufe Erschöpfung weniger</numerusform>
            <numerusform>%n Stufen Erschöpfung weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit point(s) came back</source>
        <translation>
            <numerusform>%n Trefferpunkt kam zurück</numerusform>
            <numerusform>%n Trefferpunkte kamen zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>Deity</source>
        <translation>Gottheit</translation>
    </message>
    <message>
        <source>The deity&apos;s alignment</source>
        <translation>Gesinnung der Gottheit</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Death saves made</source>
        <translation>Bestandene Todesrettungswürfe</translation>
    </message>
    <message>
        <source>Death saves failed</source>
        <translation>Misslungene Todesrettungswürfe</translation>
    </message>
    <message>
        <source>Short rests taken</source>
        <translation>Eingelegte kurze Rasten</translation>
    </message>
    <message>
        <source>Spells since the last surge</source>
        <translation>Zauber seit dem letzten Ausbruch</translation>
    </message>
    <message>
        <source>Other spells and effects are under way</source>
        <translation>Es wirken andere Zauber und Effekte</translation>
    </message>
    <message>
        <source>Its allies have changed</source>
        <translation>Die Verbündeten haben sich geändert</translation>
    </message>
    <message>
        <source>The DC of a feature has changed</source>
        <translation>Der SG eines Merkmals hat sich geändert</translation>
    </message>
    <message>
        <source>The record of the starting gold was changed</source>
        <translation>Der Eintrag zum Startgold wurde geändert</translation>
    </message>
    <message>
        <source>Entries were put into the journal&apos;s past</source>
        <translation>Ins Tagebuch wurden rückwirkend Einträge eingefügt</translation>
    </message>
    <message>
        <source>Is no longer stable</source>
        <translation>Ist nicht mehr stabil</translation>
    </message>
    <message>
        <source>Is alive again</source>
        <translation>Lebt wieder</translation>
    </message>
    <message>
        <source>Is stable</source>
        <translation>Ist stabil</translation>
    </message>
    <message>
        <source>Is dead</source>
        <translation>Ist tot</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed in the file</source>
        <translation>„%1“ wurde in der Datei geändert</translation>
    </message>
    <message>
        <source>%1: fewer than there were</source>
        <translation>%1: weniger als zuvor</translation>
    </message>
    <message>
        <source>%1 too much in the purse</source>
        <translation>%1 zu viel im Beutel</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Beutel</translation>
    </message>
    <message>
        <source>%1 XP too many</source>
        <translation>%1 EP zu viel</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Began to count experience</source>
        <translation>Zählt jetzt Erfahrung</translation>
    </message>
    <message>
        <source>Stopped counting experience</source>
        <translation>Zählt keine Erfahrung mehr</translation>
    </message>
    <message>
        <source>Is back from the dead</source>
        <translation>Ist von den Toten zurück</translation>
    </message>
    <message>
        <source>%1: the work has ended</source>
        <translation>%1: Die Arbeit ist beendet</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done</source>
        <translation>%1: %2 von %3 erledigt</translation>
    </message>
    <message>
        <source>An offer: %1 for %2</source>
        <translation>Ein Angebot: %1 für %2</translation>
    </message>
    <message>
        <source>Gone from the journal. %1</source>
        <translation>Aus dem Tagebuch verschwunden. %1</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Regelpakete</translation>
    </message>
    <message>
        <source>Its copy of the house rules changed</source>
        <translation>Seine Kopie der Hausregeln hat sich geändert</translation>
    </message>
    <message>
        <source>Left the campaign %1</source>
        <translation>Hat die Kampagne %1 verlassen</translation>
    </message>
    <message>
        <source>Joined the campaign %1</source>
        <translation>Ist der Kampagne %1 beigetreten</translation>
    </message>
    <message>
        <source>The PDF&apos;s pages could not be compared with its sheet</source>
        <translation>Die Seiten des PDFs ließen sich nicht mit seinem Bogen vergleichen</translation>
    </message>
    <message>
        <source>The PDF&apos;s pages were not printed from the sheet that it carries</source>
        <translation>Die Seiten des PDFs wurden nicht aus dem enthaltenen Bogen gedruckt</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Stufe %1: %2</translation>
    </message>
    <message>
        <source>The journal accounts for it.</source>
        <translation>Das Tagebuch erklärt es.</translation>
    </message>
    <message>
        <source>The DM&apos;s award.</source>
        <translation>Belohnung der SL.</translation>
    </message>
    <message>
        <source>A loss needs no entry.</source>
        <translation>Ein Verlust braucht keinen Eintrag.</translation>
    </message>
    <message>
        <source>It was paid for.</source>
        <translation>Es wurde bezahlt.</translation>
    </message>
    <message>
        <source>Ordinary loot.</source>
        <translation>Gewöhnliche Beute.</translation>
    </message>
    <message>
        <source>The journal has a rest.</source>
        <translation>Im Tagebuch steht eine Rast.</translation>
    </message>
    <message>
        <source>It needs %1 XP, and the sheet has %2.</source>
        <translation>Das erfordert %1 EP, und der Bogen hat %2.</translation>
    </message>
    <message>
        <source>The campaign allows this level.</source>
        <translation>Die Kampagne erlaubt diese Stufe.</translation>
    </message>
    <message>
        <source>It comes from the DM&apos;s campaign file.</source>
        <translation>Es stammt aus der Kampagnendatei der SL.</translation>
    </message>
    <message>
        <source>It allows nothing new.</source>
        <translation>Es erlaubt nichts Neues.</translation>
    </message>
    <message>
        <source>You accepted it.</source>
        <translation>Du hast es akzeptiert.</translation>
    </message>
    <message>
        <source>No award, purchase, find or work accounts for it.</source>
        <translation>Weder Belohnung noch Kauf, Fund oder Arbeit erklärt es.</translation>
    </message>
    <message>
        <source>The journal names an award, but the DM gave no such thing, or less, or withdrew it.</source>
        <translation>Das Tagebuch nennt eine Belohnung, aber die SL hat sie nicht gegeben, weniger gegeben oder sie zurückgezogen.</translation>
    </message>
    <message>
        <source>In this campaign only the DM&apos;s awards count.</source>
        <translation>In dieser Kampagne zählen nur Belohnungen der SL.</translation>
    </message>
    <message>
        <source>This had been approved as it was.</source>
        <translation>Das war so genehmigt, wie es vorher war.</translation>
    </message>
    <message>
        <source>No rest or feature accounts for it.</source>
        <translation>Weder eine Rast noch ein Merkmal erklärt es.</translation>
    </message>
    <message>
        <source>The journal has no resurrection.</source>
        <translation>Im Tagebuch steht keine Wiederbelebung.</translation>
    </message>
    <message>
        <source>It needs %1 XP, but the sheet has only %2.</source>
        <translation>Das erfordert %1 EP, aber der Bogen hat nur %2.</translation>
    </message>
    <message>
        <source>The campaign allows level %1 for now.</source>
        <translation>Die Kampagne erlaubt vorerst Stufe %1.</translation>
    </message>
    <message>
        <source>%1 should have been paid.</source>
        <translation>Zu zahlen war: %1.</translation>
    </message>
    <message>
        <source>Its cost was not paid.</source>
        <translation>Die Kosten wurden nicht bezahlt.</translation>
    </message>
    <message>
        <source>The journal lacks the weeks and the gold of the training.</source>
        <translation>Im Tagebuch fehlen die Wochen und das Gold für das Training.</translation>
    </message>
    <message>
        <source>No week of downtime accounts for it.</source>
        <translation>Keine Woche Auszeit erklärt es.</translation>
    </message>
    <message>
        <source>The market price is %1.</source>
        <translation>Der Marktpreis ist %1.</translation>
    </message>
    <message>
        <source>The DM has not revealed it as that.</source>
        <translation>Die SL hat es nicht als das enthüllt.</translation>
    </message>
    <message>
        <source>It allows more than before, and there is no campaign file to compare it with.</source>
        <translation>Es erlaubt mehr als zuvor, und es gibt keine Kampagnendatei zum Vergleich.</translation>
    </message>
    <message>
        <source>The DM&apos;s campaign file says otherwise.</source>
        <translation>Die Kampagnendatei der SL sagt etwas anderes.</translation>
    </message>
    <message>
        <source>Sheetwright does not write this key.</source>
        <translation>Sheetwright schreibt diesen Schlüssel nicht.</translation>
    </message>
    <message>
        <source>It comes from an earlier version, or another program has rewritten it.</source>
        <translation>Es stammt aus einer früheren Version, oder ein anderes Programm hat es neu geschrieben.</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>On the player&apos;s word</source>
        <translation>Laut Spieler</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Illegal</source>
        <translation>Unzulässig</translation>
    </message>
    <message numerus="yes">
        <source>%n to look at</source>
        <translation>
            <numerusform>%n zu prüfen</numerusform>
            <numerusform>%n zu prüfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <translation>
            <numerusform>%n abgelehnt</numerusform>
            <numerusform>%n abgelehnt</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message numerus="yes">
        <source>%n gain(s) claimed</source>
        <translation>
            <numerusform>%n Zugewinn gemeldet</numerusform>
            <numerusform>%n Zugewinne gemeldet</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet approved</source>
        <translation>Noch nicht genehmigt</translation>
    </message>
    <message numerus="yes">
        <source>Advanced %n level(s)</source>
        <translation>
            <numerusform>%n Stufe aufgestiegen</numerusform>
            <numerusform>%n Stufen aufgestiegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
</context>
<context>
    <name>FollowingWords</name>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a score of %1</source>
        <translation>ein Wert von %1</translation>
    </message>
    <message>
        <source>No longer: %1</source>
        <translation>Nicht mehr: %1</translation>
    </message>
    <message>
        <source>House rule: %1.</source>
        <translation>Hausregel: %1.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>In einer Zeile</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Kind and properties</source>
        <translation>Art und Eigenschaften</translation>
    </message>
    <message>
        <source>What is changed</source>
        <translation>Was geändert ist</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Refused, because</source>
        <translation>Abgelehnt, weil</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Andere Namen</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Nicht aufgelistet</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>Named numbers</source>
        <translation>Benannte Zahlen</translation>
    </message>
    <message>
        <source>Named words</source>
        <translation>Benannte Wörter</translation>
    </message>
    <message>
        <source>Otherwise like</source>
        <translation>Ansonsten wie</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation>Deine Notizen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Prerequisite</source>
        <translation>Voraussetzung</translation>
    </message>
    <message>
        <source>Using it takes</source>
        <translation>Anwendung erfordert</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>They come back</source>
        <translation>Sie kommen zurück</translation>
    </message>
    <message>
        <source>How many come back</source>
        <translation>Wie viele zurückkommen</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Ends early when</source>
        <translation>Endet vorzeitig, wenn</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Additions to a roll or a hit</source>
        <translation>Zusätze zu Wurf oder Treffer</translation>
    </message>
    <message>
        <source>Strengths it comes in</source>
        <translation>Mögliche Stärken</translation>
    </message>
    <message>
        <source>Why dice are not rolled</source>
        <translation>Warum nicht gewürfelt wird</translation>
    </message>
    <message>
        <source>Can be taken again</source>
        <translation>Mehrfach wählbar</translation>
    </message>
    <message>
        <source>Settled late in its level</source>
        <translation>Spät in der Stufe festgelegt</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Spell list</source>
        <translation>Zauberliste</translation>
    </message>
    <message>
        <source>Role of its creatures</source>
        <translation>Rolle seiner Kreaturen</translation>
    </message>
    <message>
        <source>Weight in pounds</source>
        <translation>Gewicht in Pfund</translation>
    </message>
    <message>
        <source>Price in gp</source>
        <translation>Preis in GM</translation>
    </message>
    <message>
        <source>Sold in bundles of</source>
        <translation>Stück je Bündel</translation>
    </message>
    <message>
        <source>Holds, in pounds</source>
        <translation>Fasst, in Pfund</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Base value</source>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>Passive score of</source>
        <translation>Passiver Wert von</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Attributswerte</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Subrace of</source>
        <translation>Unterart von</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Story questions</source>
        <translation>Fragen zur Geschichte</translation>
    </message>
    <message>
        <source>Starting equipment</source>
        <translation>Startausrüstung</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Own price in gp</source>
        <translation>Eigener Preis in GM</translation>
    </message>
    <message>
        <source>Components cost, in gp</source>
        <translation>Komponenten, in GM</translation>
    </message>
    <message>
        <source>Hit Die sides</source>
        <translation>Seiten des Trefferwürfels</translation>
    </message>
    <message>
        <source>To multiclass into it</source>
        <translation>Multiklasse: für den Einstieg</translation>
    </message>
    <message>
        <source>To multiclass out of it</source>
        <translation>Multiklasse: für den Ausstieg</translation>
    </message>
    <message>
        <source>Starting gold dice</source>
        <translation>Würfel für Startgold</translation>
    </message>
    <message>
        <source>Best abilities</source>
        <translation>Beste Attribute</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Zauberwirken</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Ab Stufe</translation>
    </message>
    <message>
        <source>Casting</source>
        <translation>Wirken</translation>
    </message>
    <message>
        <source>On the lists of</source>
        <translation>Auf den Listen von</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Seltenheit</translation>
    </message>
    <message>
        <source>Needs attunement</source>
        <translation>Erfordert Einstimmung</translation>
    </message>
    <message>
        <source>Price, in percent</source>
        <translation>Preis in Prozent</translation>
    </message>
    <message>
        <source>Fixed crafting work</source>
        <translation>Feste Arbeit beim Herstellen</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Wertekasten</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What is chosen</source>
        <translation>Was man wählt</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>What a pick does</source>
        <translation>Wirkung einer Wahl</translation>
    </message>
    <message>
        <source>Pool of picks</source>
        <translation>Auswahltopf</translation>
    </message>
    <message>
        <source>When it is picked</source>
        <translation>Wann gewählt wird</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur falls</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>The same can be picked twice</source>
        <translation>Dasselbe zweimal wählbar</translation>
    </message>
    <message>
        <source>Skipped if nothing is left</source>
        <translation>Entfällt, wenn nichts übrig ist</translation>
    </message>
    <message>
        <source>Sheet lists all candidates</source>
        <translation>Bogen zeigt alle Kandidaten</translation>
    </message>
    <message>
        <source>Counted again after the feat</source>
        <translation>Nach dem Talent neu gezählt</translation>
    </message>
    <message>
        <source>Costlier picks</source>
        <translation>Teurere Optionen</translation>
    </message>
    <message>
        <source>If known already</source>
        <translation>Falls schon bekannt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis zu</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Terms of casting</source>
        <translation>Bedingungen des Wirkens</translation>
    </message>
    <message>
        <source>Copying, gp per level</source>
        <translation>Abschreiben, GM je Grad</translation>
    </message>
    <message>
        <source>Effects of each pick</source>
        <translation>Effekte je Wahl</translation>
    </message>
    <message>
        <source>Reported as from</source>
        <translation>Genannte Herkunft</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Does not stack with</source>
        <translation>Nicht kumulativ mit</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>Von der Klasse</translation>
    </message>
    <message>
        <source>Proficient in</source>
        <translation>Geübt in</translation>
    </message>
    <message>
        <source>Only if proficient</source>
        <translation>Nur falls geübt</translation>
    </message>
    <message>
        <source>Lowest spell level</source>
        <translation>Niedrigster Zaubergrad</translation>
    </message>
    <message>
        <source>Highest spell level</source>
        <translation>Höchster Zaubergrad</translation>
    </message>
    <message>
        <source>Highest challenge, in eighths</source>
        <translation>Höchster HG, in Achteln</translation>
    </message>
    <message>
        <source>From the class&apos;s list</source>
        <translation>Von der Liste der Klasse</translation>
    </message>
    <message>
        <source>Known to the class</source>
        <translation>Der Klasse bekannt</translation>
    </message>
    <message>
        <source>On the list picked in</source>
        <translation>Auf der Liste, gewählt in</translation>
    </message>
    <message>
        <source>Granted by a pick in</source>
        <translation>Gewährt durch Wahl in</translation>
    </message>
    <message>
        <source>What the class offers as</source>
        <translation>Was die Klasse anbietet als</translation>
    </message>
    <message>
        <source>What any class offers as</source>
        <translation>Was irgendeine Klasse anbietet als</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Zauberwirkerstufe</translation>
    </message>
    <message>
        <source>Caster level if alone</source>
        <translation>Zauberwirkerstufe, falls allein</translation>
    </message>
    <message>
        <source>Cantrips known</source>
        <translation>Bekannte Zaubertricks</translation>
    </message>
    <message>
        <source>Spells known</source>
        <translation>Bekannte Zauber</translation>
    </message>
    <message>
        <source>Spells in the book</source>
        <translation>Zauber im Buch</translation>
    </message>
    <message>
        <source>Spells prepared</source>
        <translation>Vorbereitete Zauber</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Nur diese</translation>
    </message>
    <message>
        <source>Not these</source>
        <translation>Diese nicht</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Alles davon</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Eines davon</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>Nicht</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Hat</translation>
    </message>
    <message>
        <source>Proficient in any</source>
        <translation>Geübt in etwas der Sorte</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Wirkt</translation>
    </message>
    <message>
        <source>It is the first class</source>
        <translation>Es ist die erste Klasse</translation>
    </message>
    <message>
        <source>Campaign option</source>
        <translation>Kampagnenoption</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Hält</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>With this item</source>
        <translation>Mit diesem Gegenstand</translation>
    </message>
    <message>
        <source>Attack uses</source>
        <translation>Angriff nutzt</translation>
    </message>
    <message>
        <source>Attack deals</source>
        <translation>Angriff verursacht</translation>
    </message>
    <message>
        <source>Cast as</source>
        <translation>Gewirkt als</translation>
    </message>
    <message>
        <source>Other hand holds</source>
        <translation>Andere Hand hält</translation>
    </message>
    <message>
        <source>The roll is proficient</source>
        <translation>Der Wurf ist geübt</translation>
    </message>
    <message>
        <source>Concentrating</source>
        <translation>Konzentriert sich</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Has one of the words</source>
        <translation>Enthält eines der Wörter</translation>
    </message>
    <message>
        <source>Works without attunement</source>
        <translation>Wirkt ohne Einstimmung</translation>
    </message>
    <message>
        <source>Only while</source>
        <translation>Nur solange</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Würfelanzahl</translation>
    </message>
    <message>
        <source>Sides of a die</source>
        <translation>Seiten je Würfel</translation>
    </message>
    <message>
        <source>Adds the modifier</source>
        <translation>Addiert den Modifikator</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Schadensart</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>It takes</source>
        <translation>Erfordert</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Limited use</source>
        <translation>Begrenzte Anwendung</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Addiert</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Spielwert</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Also in a wild shape</source>
        <translation>Auch in Tiergestalt</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>Erhöht</translation>
    </message>
    <message>
        <source>Raises the maximum of</source>
        <translation>Erhöht das Maximum von</translation>
    </message>
    <message>
        <source>Proficiency in</source>
        <translation>Übung in</translation>
    </message>
    <message>
        <source>Expertise in</source>
        <translation>Expertise in</translation>
    </message>
    <message>
        <source>Expertise in every</source>
        <translation>Expertise in allem der Sorte</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Gibt</translation>
    </message>
    <message>
        <source>Takes away</source>
        <translation>Nimmt weg</translation>
    </message>
    <message>
        <source>The spell list</source>
        <translation>Die Zauberliste</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Binds picks of</source>
        <translation>Bindet die Wahl in</translation>
    </message>
    <message>
        <source>Exchanges a pick of</source>
        <translation>Tauscht eine Wahl in</translation>
    </message>
    <message>
        <source>Of the same level</source>
        <translation>Vom selben Grad</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Rituale</translation>
    </message>
    <message>
        <source>No spellcasting</source>
        <translation>Kein Zauberwirken</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>DC of that roll</source>
        <translation>SG dieses Wurfs</translation>
    </message>
    <message>
        <source>Resistance to</source>
        <translation>Resistenz gegen</translation>
    </message>
    <message>
        <source>Immunity to</source>
        <translation>Immunität gegen</translation>
    </message>
    <message>
        <source>Vulnerability to</source>
        <translation>Anfälligkeit für</translation>
    </message>
    <message>
        <source>Damage is less by</source>
        <translation>Schaden sinkt um</translation>
    </message>
    <message>
        <source>Hit points left</source>
        <translation>Übrige Trefferpunkte</translation>
    </message>
    <message>
        <source>Spends</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Always applies</source>
        <translation>Gilt immer</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>SG</translation>
    </message>
    <message>
        <source>Takes damage first</source>
        <translation>Nimmt Schaden zuerst</translation>
    </message>
    <message>
        <source>Cannot take</source>
        <translation>Verhindert</translation>
    </message>
    <message>
        <source>Takes instead</source>
        <translation>Erfordert stattdessen</translation>
    </message>
    <message>
        <source>DC to cast</source>
        <translation>SG zum Wirken</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>What is spent</source>
        <translation>Was verbraucht wird</translation>
    </message>
    <message>
        <source>Gives back</source>
        <translation>Gibt zurück</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Exactly that many</source>
        <translation>Genau so viele</translation>
    </message>
    <message>
        <source>Only if none is left</source>
        <translation>Nur wenn nichts übrig ist</translation>
    </message>
    <message>
        <source>Levels of exhaustion</source>
        <translation>Stufen Erschöpfung</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>The sheet says</source>
        <translation>Auf dem Bogen steht</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Sizes larger</source>
        <translation>Größenstufen mehr</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Attacks can use</source>
        <translation>Angriffe können nutzen</translation>
    </message>
    <message>
        <source>Largest die</source>
        <translation>Größter Würfel</translation>
    </message>
    <message>
        <source>Damage becomes</source>
        <translation>Schaden wird zu</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Zusatzschaden</translation>
    </message>
    <message>
        <source>Note on the attack</source>
        <translation>Notiz zum Angriff</translation>
    </message>
    <message>
        <source>Note on the item</source>
        <translation>Notiz zum Gegenstand</translation>
    </message>
    <message>
        <source>Trait of the companion</source>
        <translation>Merkmal des Begleiters</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Way of attacking</source>
        <translation>Angriffsweise</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>No modifier to damage</source>
        <translation>Kein Modifikator auf Schaden</translation>
    </message>
    <message>
        <source>Combines with</source>
        <translation>Kombinierbar mit</translation>
    </message>
    <message>
        <source>Weapon picked in</source>
        <translation>Waffe, gewählt in</translation>
    </message>
    <message>
        <source>Ways of attacking</source>
        <translation>Angriffsweisen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Geschick</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligenz</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Weisheit</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>It is the multiattack</source>
        <translation>Ist der Mehrfachangriff</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Angriffsbonus</translation>
    </message>
    <message>
        <source>Level (0 is a cantrip)</source>
        <translation>Grad (0 ist ein Zaubertrick)</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Casting time</source>
        <translation>Zeitaufwand</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Wirkungsdauer</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>In two hands</source>
        <translation>Mit zwei Händen</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Per week</source>
        <translation>Je Woche</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sinne</translation>
    </message>
    <message>
        <source>Defences in words</source>
        <translation>Abwehr in Worten</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resistent gegen</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immun gegen</translation>
    </message>
    <message>
        <source>Vulnerable to</source>
        <translation>Anfällig für</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Merkmale und Aktionen</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Schadensarten</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Außer</translation>
    </message>
    <message>
        <source>Spell slot</source>
        <translation>Zauberplatz</translation>
    </message>
    <message>
        <source>Pact slot</source>
        <translation>Paktplatz</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Or else</source>
        <translation>Oder aber</translation>
    </message>
    <message>
        <source>Not doubled by a critical hit</source>
        <translation>Bei kritischem Treffer nicht doppelt</translation>
    </message>
    <message>
        <source>Levels of spell slots</source>
        <translation>Grade an Zauberplätzen</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Paktplätze</translation>
    </message>
    <message>
        <source>Adds to those called before</source>
        <translation>Ergänzt die zuvor Gerufenen</translation>
    </message>
    <message>
        <source>Reduces it by</source>
        <translation>Verringert ihn um</translation>
    </message>
    <message>
        <source>Halves it</source>
        <translation>Halbiert ihn</translation>
    </message>
    <message>
        <source>Negates it</source>
        <translation>Hebt ihn auf</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kostet</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Spends no use</source>
        <translation>Verbraucht keine Anwendung</translation>
    </message>
    <message>
        <source>Half on a success</source>
        <translation>Hälfte bei Erfolg</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Heilt</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Temporäre Trefferpunkte</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Damage to oneself</source>
        <translation>Schaden an sich selbst</translation>
    </message>
    <message>
        <source>Drains, in percent</source>
        <translation>Entzieht, in Prozent</translation>
    </message>
    <message>
        <source>The rest is temporary</source>
        <translation>Der Rest ist temporär</translation>
    </message>
    <message>
        <source>Those dice are</source>
        <translation>Die Würfel stehen für</translation>
    </message>
    <message>
        <source>Switches on</source>
        <translation>Schaltet ein</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>Ends the spell or switch</source>
        <translation>Beendet Zauber oder Schalter</translation>
    </message>
    <message>
        <source>While it lasts</source>
        <translation>Solange es anhält</translation>
    </message>
    <message>
        <source>Rolls the attack</source>
        <translation>Würfelt den Angriff</translation>
    </message>
    <message>
        <source>With a weapon</source>
        <translation>Mit einer Waffe</translation>
    </message>
    <message>
        <source>Beams or attacks</source>
        <translation>Strahlen oder Angriffe</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Attributswurf</translation>
    </message>
    <message>
        <source>Casts its scroll</source>
        <translation>Wirkt seine Schriftrolle</translation>
    </message>
    <message>
        <source>Gives another action</source>
        <translation>Gibt eine weitere Aktion</translation>
    </message>
    <message>
        <source>Turns into</source>
        <translation>Verwandelt in</translation>
    </message>
    <message>
        <source>Summons</source>
        <translation>Beschwört</translation>
    </message>
    <message>
        <source>Answers damage</source>
        <translation>Reagiert auf Schaden</translation>
    </message>
    <message>
        <source>Goes with</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden wird</translation>
    </message>
    <message>
        <source>On every hit</source>
        <translation>Bei jedem Treffer</translation>
    </message>
    <message>
        <source>Only together with</source>
        <translation>Nur zusammen mit</translation>
    </message>
    <message>
        <source>Rerolls the d20</source>
        <translation>Würfelt den W20 neu</translation>
    </message>
    <message>
        <source>The d20 counts as</source>
        <translation>Der W20 zählt als</translation>
    </message>
    <message>
        <source>Lowest d20</source>
        <translation>Niedrigster W20</translation>
    </message>
    <message>
        <source>Lowest total</source>
        <translation>Niedrigste Summe</translation>
    </message>
    <message>
        <source>A hit is critical</source>
        <translation>Ein Treffer ist kritisch</translation>
    </message>
    <message>
        <source>More weapon dice</source>
        <translation>Mehr Waffenwürfel</translation>
    </message>
    <message>
        <source>Dice show their highest</source>
        <translation>Würfel zeigen den Höchstwert</translation>
    </message>
    <message>
        <source>Damage dice rerolled</source>
        <translation>Neu geworfene Schadenswürfel</translation>
    </message>
    <message>
        <source>Damage is rolled twice</source>
        <translation>Schaden wird zweimal gewürfelt</translation>
    </message>
    <message>
        <source>The highest face adds a die</source>
        <translation>Höchstwert gibt einen Würfel mehr</translation>
    </message>
    <message>
        <source>Lowest damage die</source>
        <translation>Niedrigster Schadenswürfel</translation>
    </message>
    <message>
        <source>Damage, in percent</source>
        <translation>Schaden in Prozent</translation>
    </message>
    <message>
        <source>Duration, in percent</source>
        <translation>Dauer in Prozent</translation>
    </message>
    <message>
        <source>Without words or gestures</source>
        <translation>Ohne Worte und Gesten</translation>
    </message>
    <message>
        <source>Needs no concentration</source>
        <translation>Ohne Konzentration</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Verschont</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>Recharges on a d6 from</source>
        <translation>Lädt auf mit W6 ab</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Zauberangriff</translation>
    </message>
    <message>
        <source>Reach in feet</source>
        <translation>Reichweite in Fuß</translation>
    </message>
    <message>
        <source>Consists of</source>
        <translation>Besteht aus</translation>
    </message>
    <message>
        <source>Regenerates</source>
        <translation>Regeneriert</translation>
    </message>
    <message>
        <source>Only nonmagical</source>
        <translation>Nur nichtmagisch</translation>
    </message>
    <message>
        <source>Unless</source>
        <translation>Außer bei</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Passive Perception</source>
        <translation>Passive Wahrnehmung</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Immune to conditions</source>
        <translation>Immun gegen Zustände</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>Magieresistenz</translation>
    </message>
    <message>
        <source>Magic weapons</source>
        <translation>Magische Waffen</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Legendäre Aktionen</translation>
    </message>
    <message>
        <source>Key abilities</source>
        <translation>Hauptattribute</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Komplexität</translation>
    </message>
    <message>
        <source>Asked for as</source>
        <translation>Gesucht als</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Völker</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>Hintergründe</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>Archetypen</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Fighting styles</source>
        <translation>Kampfstile</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Staples</source>
        <translation>Grundstock</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>To avoid</source>
        <translation>Zu meiden</translation>
    </message>
    <message>
        <source>Works with</source>
        <translation>Passt zu</translation>
    </message>
    <message>
        <source>Second way to build it</source>
        <translation>Zweite Bauweise</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Seiten des Würfels</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>From a roll of</source>
        <translation>Ab einem Wurf von</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Only the DM sees it</source>
        <translation>Nur die SL sieht es</translation>
    </message>
    <message>
        <source>after a long rest</source>
        <translation>nach einer langen Rast</translation>
    </message>
    <message>
        <source>after a short or long rest</source>
        <translation>nach einer kurzen oder langen Rast</translation>
    </message>
    <message>
        <source>at dawn</source>
        <translation>bei Tagesanbruch</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>an action</source>
        <translation>eine Aktion</translation>
    </message>
    <message>
        <source>a bonus action</source>
        <translation>eine Bonusaktion</translation>
    </message>
    <message>
        <source>a reaction</source>
        <translation>eine Reaktion</translation>
    </message>
    <message>
        <source>no action</source>
        <translation>keine Aktion</translation>
    </message>
    <message>
        <source>more than a turn</source>
        <translation>mehr als einen Zug</translation>
    </message>
    <message>
        <source>one attack</source>
        <translation>einen Angriff</translation>
    </message>
    <message>
        <source>known</source>
        <translation>bekannt</translation>
    </message>
    <message>
        <source>in the spellbook</source>
        <translation>im Zauberbuch</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>vorbereitet</translation>
    </message>
    <message>
        <source>always prepared</source>
        <translation>immer vorbereitet</translation>
    </message>
    <message>
        <source>cast without a slot</source>
        <translation>ohne Platz gewirkt</translation>
    </message>
    <message>
        <source>only as a ritual</source>
        <translation>nur als Ritual</translation>
    </message>
    <message>
        <source>pick another</source>
        <translation>etwas anderes wählen</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>nichts geschieht</translation>
    </message>
    <message>
        <source>on a hit</source>
        <translation>bei einem Treffer</translation>
    </message>
    <message>
        <source>on a critical hit</source>
        <translation>bei einem kritischen Treffer</translation>
    </message>
    <message>
        <source>on a natural 20</source>
        <translation>bei einer natürlichen 20</translation>
    </message>
    <message>
        <source>on a miss</source>
        <translation>bei einem Fehlschlag</translation>
    </message>
    <message>
        <source>before the roll</source>
        <translation>vor dem Wurf</translation>
    </message>
    <message>
        <source>after seeing the roll</source>
        <translation>nach Ansehen des Wurfs</translation>
    </message>
    <message>
        <source>after a short rest</source>
        <translation>nach einer kurzen Rast</translation>
    </message>
    <message>
        <source>after spending Hit Dice</source>
        <translation>nach dem Einsatz von Trefferwürfeln</translation>
    </message>
    <message>
        <source>on rolling initiative</source>
        <translation>beim Initiativewurf</translation>
    </message>
    <message>
        <source>when it is used or switched on</source>
        <translation>beim Anwenden oder Einschalten</translation>
    </message>
    <message>
        <source>when a use is spent</source>
        <translation>beim Verbrauch einer Anwendung</translation>
    </message>
    <message>
        <source>on taking damage</source>
        <translation>bei erlittenem Schaden</translation>
    </message>
    <message>
        <source>at the start of each turn</source>
        <translation>zu Beginn jedes Zuges</translation>
    </message>
    <message>
        <source>after an attack</source>
        <translation>nach einem Angriff</translation>
    </message>
    <message>
        <source>after casting a spell</source>
        <translation>nach dem Wirken eines Zaubers</translation>
    </message>
    <message>
        <source>when it ends</source>
        <translation>wenn es endet</translation>
    </message>
    <message>
        <source>when the last use is spent</source>
        <translation>beim Verbrauch der letzten Anwendung</translation>
    </message>
    <message>
        <source>at each level</source>
        <translation>auf jeder Stufe</translation>
    </message>
    <message>
        <source>when there are more picks</source>
        <translation>wenn mehr zu wählen ist</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>on a rest</source>
        <translation>bei einer Rast</translation>
    </message>
    <message>
        <source>any spell</source>
        <translation>einen beliebigen Zauber</translation>
    </message>
    <message>
        <source>a spell of 1st level or higher</source>
        <translation>einen Zauber ab Grad 1</translation>
    </message>
    <message>
        <source>with spell slots</source>
        <translation>mit Zauberplätzen</translation>
    </message>
    <message>
        <source>by a spellcasting feature</source>
        <translation>durch ein Merkmal zum Zauberwirken</translation>
    </message>
    <message>
        <source>oneself</source>
        <translation>man selbst</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>an ability score to raise</source>
        <translation>einen Attributswert zum Erhöhen</translation>
    </message>
    <message>
        <source>a skill, tool or language</source>
        <translation>Fertigkeit, Werkzeug oder Sprache</translation>
    </message>
    <message>
        <source>expertise</source>
        <translation>Expertise</translation>
    </message>
    <message>
        <source>a feat</source>
        <translation>ein Talent</translation>
    </message>
    <message>
        <source>an archetype</source>
        <translation>einen Archetyp</translation>
    </message>
    <message>
        <source>a fighting style</source>
        <translation>einen Kampfstil</translation>
    </message>
    <message>
        <source>an option of a list</source>
        <translation>eine Option aus einer Liste</translation>
    </message>
    <message>
        <source>a cantrip</source>
        <translation>einen Zaubertrick</translation>
    </message>
    <message>
        <source>a spell</source>
        <translation>einen Zauber</translation>
    </message>
    <message>
        <source>a companion</source>
        <translation>einen Begleiter</translation>
    </message>
    <message>
        <source>a spell to prepare</source>
        <translation>einen Zauber zum Vorbereiten</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>armor or shield</source>
        <translation>Rüstung oder Schild</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>light armor</source>
        <translation>leichte Rüstung</translation>
    </message>
    <message>
        <source>medium armor</source>
        <translation>mittelschwere Rüstung</translation>
    </message>
    <message>
        <source>heavy armor</source>
        <translation>schwere Rüstung</translation>
    </message>
    <message>
        <source>simple weapon</source>
        <translation>einfache Waffe</translation>
    </message>
    <message>
        <source>martial weapon</source>
        <translation>Kriegswaffe</translation>
    </message>
    <message>
        <source>magic weapon</source>
        <translation>magische Waffe</translation>
    </message>
    <message>
        <source>magic armor</source>
        <translation>magische Rüstung</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>axe</source>
        <translation>Axt</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>crossbow</source>
        <translation>Armbrust</translation>
    </message>
    <message>
        <source>finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>thrown</source>
        <translation>Wurfwaffe</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>versatile</source>
        <translation>vielseitig</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>zweihändig</translation>
    </message>
    <message>
        <source>ammunition</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>noisy (disadvantage on Stealth)</source>
        <translation>laut (Nachteil auf Heimlichkeit)</translation>
    </message>
    <message>
        <source>works only in hand</source>
        <translation>wirkt nur in der Hand</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>wird verbraucht</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>Winzig</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittelgroß</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>Gigantisch</translation>
    </message>
    <message>
        <source>a trait</source>
        <translation>ein Merkmal</translation>
    </message>
    <message>
        <source>a legendary action</source>
        <translation>eine legendäre Aktion</translation>
    </message>
    <message>
        <source>attack rolls</source>
        <translation>Angriffswürfe</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>damage, once</source>
        <translation>Schaden, einmal</translation>
    </message>
    <message>
        <source>saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>ability checks</source>
        <translation>Attributswürfe</translation>
    </message>
    <message>
        <source>every speed</source>
        <translation>jedes Tempo</translation>
    </message>
    <message>
        <source>spell attacks</source>
        <translation>Zauberangriffe</translation>
    </message>
    <message>
        <source>spell save DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>an attack&apos;s save DC</source>
        <translation>Rettungswurf-SG eines Angriffs</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>Maximalreichweite</translation>
    </message>
    <message>
        <source>concentration saves</source>
        <translation>Konzentrationswürfe</translation>
    </message>
    <message>
        <source>extra dice of a critical hit</source>
        <translation>Zusatzwürfel bei kritischem Treffer</translation>
    </message>
    <message>
        <source>lowest d20 of a critical hit</source>
        <translation>niedrigster W20 für kritische Treffer</translation>
    </message>
    <message>
        <source>damage dice rerolled at or under</source>
        <translation>Schadenswürfel neu werfen bis</translation>
    </message>
    <message>
        <source>proficiency bonus</source>
        <translation>Übungsbonus</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>character level</source>
        <translation>Charakterstufe</translation>
    </message>
    <message>
        <source>spellcasting modifier</source>
        <translation>Zaubermodifikator</translation>
    </message>
    <message>
        <source>highest spell level</source>
        <translation>höchster Zaubergrad</translation>
    </message>
    <message>
        <source>slot level</source>
        <translation>Grad des Platzes</translation>
    </message>
    <message>
        <source>points spent</source>
        <translation>ausgegebene Punkte</translation>
    </message>
    <message>
        <source>what was rolled</source>
        <translation>Würfelergebnis</translation>
    </message>
    <message>
        <source>Lasts for a while</source>
        <translation>Hält eine Weile an</translation>
    </message>
    <message>
        <source>Gold dice multiplied by</source>
        <translation>Goldwürfel mal</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Grundgegenstand</translation>
    </message>
    <message>
        <source>How it is had</source>
        <translation>Verfügbar als</translation>
    </message>
    <message>
        <source>Any of these kinds</source>
        <translation>Eine dieser Arten</translation>
    </message>
    <message>
        <source>None of these kinds</source>
        <translation>Keine dieser Arten</translation>
    </message>
    <message>
        <source>Picked in the choice</source>
        <translation>Gewählt bei</translation>
    </message>
    <message>
        <source>Any item of a kind</source>
        <translation>Beliebiger Gegenstand einer Art</translation>
    </message>
    <message>
        <source>light (weapon)</source>
        <translation>leicht (Waffe)</translation>
    </message>
    <message>
        <source>heavy (weapon)</source>
        <translation>schwer (Waffe)</translation>
    </message>
    <message>
        <source>an attack&apos;s range</source>
        <translation>Reichweite eines Angriffs</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Punkte zum Ausgeben</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>Niedrigster Wert</translation>
    </message>
    <message>
        <source>Price of each score</source>
        <translation>Preis jedes Werts</translation>
    </message>
    <message>
        <source>Dice for a score</source>
        <translation>Würfel für einen Wert</translation>
    </message>
    <message>
        <source>Dice that count</source>
        <translation>Würfel, die zählen</translation>
    </message>
    <message>
        <source>Take instead</source>
        <translation>Stattdessen nehmen</translation>
    </message>
</context>
<context>
    <name>FormWords</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Spielwert</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Archetyp</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Fighting style</source>
        <translation>Kampfstil</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Magic item</source>
        <translation>Magischer Gegenstand</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Seltenheit</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation>Lebensstil</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Auszeit</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>%1 modifier</source>
        <translation>%1-Modifikator</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>Attributswert %1</translation>
    </message>
    <message>
        <source>%1 saves</source>
        <translation>%1-Rettungswürfe</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>Würfe auf %1</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>Angriffe mit %1</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>Stufe als %1</translation>
    </message>
    <message>
        <source>a companion&apos;s %1</source>
        <translation>%1 des Begleiters</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Ersatz</translation>
    </message>
</context>
<context>
    <name>GameField</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The Players Companion, or the published rules of 2014 without it.</source>
        <translation>Der Players Companion, oder die veröffentlichten Regeln von 2014 ohne ihn.</translation>
    </message>
</context>
<context>
    <name>GearActions</name>
    <message>
        <source>Put away: %1.</source>
        <translation>Abgelegt: %1.</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Abgelegt</translation>
    </message>
</context>
<context>
    <name>GearLines</name>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>In hand and worn</source>
        <translation>In der Hand und am Körper</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Dabei</translation>
    </message>
    <message>
        <source>Stored elsewhere</source>
        <translation>Anderswo gelagert</translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation>Gegenstand verstauen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>not carried</source>
        <translation>nicht dabei</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Abstellen</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>not identified</source>
        <translation>nicht identifiziert</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Eins weniger</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
    <message>
        <source>Use a charge</source>
        <translation>Ladung verbrauchen</translation>
    </message>
    <message>
        <source>Regain a charge</source>
        <translation>Ladung zurückerhalten</translation>
    </message>
    <message>
        <source>Infused</source>
        <translation>Durchdrungen</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Eingestimmt</translation>
    </message>
    <message>
        <source>End attunement</source>
        <translation>Einstimmung beenden</translation>
    </message>
    <message>
        <source>Attune</source>
        <translation>Einstimmen</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>to choose</source>
        <translation>zu wählen</translation>
    </message>
    <message>
        <source>Companions and choices</source>
        <translation>Begleiter, Auswahl</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Auspacken</translation>
    </message>
</context>
<context>
    <name>GearScreen</name>
    <message>
        <source>Buy or find</source>
        <translation>Kaufen oder finden</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>My own item</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Add an item of your own</source>
        <translation>Eigenen Gegenstand hinzufügen</translation>
    </message>
</context>
<context>
    <name>GearWords</name>
    <message>
        <source>copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>electrum</source>
        <translation>Elektrum</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>platinum</source>
        <translation>Platin</translation>
    </message>
    <message>
        <source>Not in hand</source>
        <translation>Nicht geführt</translation>
    </message>
    <message>
        <source>Main hand</source>
        <translation>Haupthand</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Nebenhand</translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation>Beide Hände</translation>
    </message>
    <message>
        <source>back after a long rest</source>
        <translation>neu nach langer Rast</translation>
    </message>
    <message>
        <source>back after a short rest</source>
        <translation>neu nach kurzer Rast</translation>
    </message>
    <message>
        <source>back at dawn</source>
        <translation>neu bei Tagesanbruch</translation>
    </message>
    <message>
        <source>never back</source>
        <translation>keine Aufladung</translation>
    </message>
    <message>
        <source>%1 at least %2</source>
        <translation>%1 mindestens %2</translation>
    </message>
    <message>
        <source>Resistance: %1</source>
        <translation>Resistenz: %1</translation>
    </message>
    <message>
        <source>Proficiency: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>%1, once a day</source>
        <translation>%1, einmal am Tag</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n Ladung</numerusform>
            <numerusform>%n Ladungen</numerusform>
        </translation>
    </message>
    <message>
        <source>effects written in the file</source>
        <translation>in der Datei eingetragene Effekte</translation>
    </message>
</context>
<context>
    <name>GiftChoices</name>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation>%1 zu wählen</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
</context>
<context>
    <name>GiftText</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>after level %1</source>
        <translation>nach Stufe %1</translation>
    </message>
    <message>
        <source>not legal</source>
        <translation>unzulässig</translation>
    </message>
    <message>
        <source>a choice is open</source>
        <translation>Wahl offen</translation>
    </message>
</context>
<context>
    <name>GiftWords</name>
    <message>
        <source>Attack rolls</source>
        <translation>Angriffswürfe</translation>
    </message>
    <message>
        <source>Damage rolls</source>
        <translation>Schadenswürfe</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Ability checks</source>
        <translation>Attributswürfe</translation>
    </message>
    <message>
        <source>Spell attacks</source>
        <translation>Zauberangriffe</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>The feat %1</source>
        <translation>Das Talent %1</translation>
    </message>
    <message>
        <source>Proficiency: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>%1, once per long rest</source>
        <translation>%1, einmal je lange Rast</translation>
    </message>
    <message>
        <source>Resistance: %1</source>
        <translation>Resistenz: %1</translation>
    </message>
    <message>
        <source>As written in the file: %1</source>
        <translation>Wie in der Datei angegeben: %1</translation>
    </message>
</context>
<context>
    <name>GiftsPart</name>
    <message>
        <source>Lasting changes</source>
        <translation>Bleibende Änderungen</translation>
    </message>
    <message>
        <source>What it gives</source>
        <translation>Was sie gewährt</translation>
    </message>
    <message>
        <source>No gifts or lasting changes yet.</source>
        <translation>Noch keine Gaben oder bleibenden Änderungen.</translation>
    </message>
    <message>
        <source>The DM sees each gift when checking the party.</source>
        <translation>Die SL sieht jede Gabe beim Prüfen der Gruppe.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a lasting change</source>
        <translation>Bleibende Änderung entfernen</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>%1 spell DC %2</source>
        <translation>%1: Zauber-SG %2</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Die Gruppe</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Perc.</source>
        <translation>Wahrn.</translation>
    </message>
    <message>
        <source>Ins.</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Inv.</source>
        <translation>Nachf.</translation>
    </message>
    <message>
        <source>Death DC</source>
        <translation>Todes-SG</translation>
    </message>
    <message>
        <source>Massive</source>
        <translation>Massiv</translation>
    </message>
    <message>
        <source>Skills that nobody has</source>
        <translation>Fertigkeiten, die niemand hat</translation>
    </message>
    <message>
        <source>DM screen</source>
        <translation>SL-Schirm</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>SG</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Ergibt</translation>
    </message>
    <message>
        <source>Market price</source>
        <translation>Marktpreis</translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation>Lebensstil</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Not allowed. %1</source>
        <translation>Nicht erlaubt. %1</translation>
    </message>
    <message>
        <source>At our table</source>
        <translation>An unserem Tisch</translation>
    </message>
    <message>
        <source>Level %1, with the usual starting gear</source>
        <translation>Stufe %1, mit der üblichen Startausrüstung</translation>
    </message>
    <message>
        <source>You start at</source>
        <translation>Du beginnst auf</translation>
    </message>
    <message>
        <source>%1, and also %2</source>
        <translation>%1, dazu %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>up to %1 for now</source>
        <translation>vorerst bis %1</translation>
    </message>
    <message>
        <source>the highest is %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Experience, coins and magic come from the DM&apos;s awards only.</source>
        <translation>Erfahrung, Münzen und Magie gibt es nur als Belohnung der SL.</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Regelpakete</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>For a new player</source>
        <translation>Für neue Spieler</translation>
    </message>
    <message>
        <source>Welcome to %1</source>
        <translation>Willkommen bei %1</translation>
    </message>
    <message>
        <source>The book changes nothing here.</source>
        <translation>Hier ändert das Buch nichts.</translation>
    </message>
    <message>
        <source>What the book changes: %1</source>
        <translation>Was das Buch ändert: %1</translation>
    </message>
    <message>
        <source>What the book changes for everyone</source>
        <translation>Was das Buch für alle ändert</translation>
    </message>
    <message>
        <source>Banned in this campaign.</source>
        <translation>In dieser Kampagne verboten.</translation>
    </message>
    <message>
        <source>The DM&apos;s ruling: %1</source>
        <translation>Regelung der SL: %1</translation>
    </message>
    <message>
        <source>Perception %1</source>
        <translation>Wahrnehmung %1</translation>
    </message>
    <message>
        <source>DC %1, massive at %2</source>
        <translation>SG %1, massiv ab %2</translation>
    </message>
    <message>
        <source>Saves: %1</source>
        <translation>Rettungswürfe: %1</translation>
    </message>
    <message>
        <source>Init.</source>
        <translation>Init.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>Inspired</source>
        <translation>Inspiriert</translation>
    </message>
    <message>
        <source>Perception, Insight and Investigation above are passive scores.</source>
        <translation>Wahrnehmung, Motiv erkennen und Nachforschungen oben sind passive Werte.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Not allowed.</source>
        <translation>Nicht erlaubt.</translation>
    </message>
    <message>
        <source>Where the house rules above differ, they count.</source>
        <translation>Wo die Hausregeln oben abweichen, gelten sie.</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Unser Eigenes</translation>
    </message>
    <message>
        <source>Not to be had.</source>
        <translation>Nicht zu bekommen.</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>level cap %1</source>
        <translation>Höchststufe %1</translation>
    </message>
    <message>
        <source>bans on %1</source>
        <translation>Verbot von %1</translation>
    </message>
    <message>
        <source>rule packs %1</source>
        <translation>Regelpakete %1</translation>
    </message>
    <message>
        <source>House rule taken from the sheet itself: %1</source>
        <translation>Hausregel aus dem Bogen selbst übernommen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n waived problem(s)</source>
        <translation>
            <numerusform>%n Ausnahme</numerusform>
            <numerusform>%n Ausnahmen</numerusform>
        </translation>
    </message>
    <message>
        <source>the standard game, without the companion</source>
        <translation>das Standardspiel, ohne den Companion</translation>
    </message>
</context>
<context>
    <name>ImportJob</name>
    <message>
        <source>Ability scores</source>
        <translation>Attributswerte</translation>
    </message>
    <message>
        <source>Unnamed item</source>
        <translation>Gegenstand ohne Namen</translation>
    </message>
    <message>
        <source>Your background, with other skills than its own.</source>
        <translation>Dein Hintergrund, mit anderen Fertigkeiten als seinen eigenen.</translation>
    </message>
    <message>
        <source>%1 saves</source>
        <translation>Rettungswürfe auf %1</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Resistenz</translation>
    </message>
    <message>
        <source>the rules of the standard game could not be loaded</source>
        <translation>die Regeln des Standardspiels ließen sich nicht laden</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (aus %2)</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Left to do, under Build</source>
        <translation>Noch zu tun, unter Aufbau</translation>
    </message>
    <message>
        <source>Came over</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>Nothing had to be guessed.</source>
        <translation>Nichts musste geraten werden.</translation>
    </message>
    <message>
        <source>Not in our books</source>
        <translation>Nicht in unseren Büchern</translation>
    </message>
    <message>
        <source>We have all of it.</source>
        <translation>Wir haben alles davon.</translation>
    </message>
    <message>
        <source>Keep as a Standard Character</source>
        <translation>Als Standardcharakter behalten</translation>
    </message>
    <message>
        <source>Convert to the Companion…</source>
        <translation>In den Companion umwandeln…</translation>
    </message>
    <message>
        <source>Your file is unchanged. Gifts are listed under Journal.</source>
        <translation>Deine Datei ist unverändert. Gaben stehen im Tagebuch.</translation>
    </message>
</context>
<context>
    <name>JournalCards</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Debts</source>
        <translation>Schulden</translation>
    </message>
    <message>
        <source>you owe %1</source>
        <translation>du schuldest %1</translation>
    </message>
    <message>
        <source>you are owed %1</source>
        <translation>man schuldet dir %1</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Beglichen</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Auszeit</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>JournalScreen</name>
    <message>
        <source>Parts of the journal</source>
        <translation>Teile des Tagebuchs</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Tagebuch durchsuchen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>People and debts</source>
        <translation>Leute, Schulden</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Gaben</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Chronik</translation>
    </message>
</context>
<context>
    <name>KeyNumbers</name>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>SG</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>Zauber-SG</translation>
    </message>
</context>
<context>
    <name>LevelMenus</name>
    <message>
        <source>Level up</source>
        <translation>Aufsteigen</translation>
    </message>
    <message>
        <source>Go to level %1</source>
        <translation>Zu Stufe %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Level down</source>
        <translation>Absteigen</translation>
    </message>
    <message>
        <source>Plan up to</source>
        <translation>Planen bis</translation>
    </message>
    <message>
        <source>Plan levels</source>
        <translation>Stufen planen</translation>
    </message>
    <message>
        <source>Drop planned levels</source>
        <translation>Geplante Stufen löschen</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Count experience</source>
        <translation>Erfahrung zählen</translation>
    </message>
    <message>
        <source>Milestones: the DM says when</source>
        <translation>Meilensteine: Die SL sagt, wann</translation>
    </message>
    <message>
        <source>Hit points: rolled %1</source>
        <translation>Trefferpunkte: %1 gewürfelt</translation>
    </message>
    <message>
        <source>Hit points: fixed</source>
        <translation>Trefferpunkte: fester Wert</translation>
    </message>
    <message>
        <source>Take this level</source>
        <translation>Stufe nehmen</translation>
    </message>
    <message>
        <source>Drop the plan from here</source>
        <translation>Plan ab hier löschen</translation>
    </message>
    <message>
        <source>Set the Hit Die roll</source>
        <translation>Wurf des Trefferwürfels setzen</translation>
    </message>
    <message>
        <source>The fixed value</source>
        <translation>Der feste Wert</translation>
    </message>
    <message>
        <source>Roll a d%1</source>
        <translation>W%1 würfeln</translation>
    </message>
    <message>
        <source>I rolled %1</source>
        <translation>Ich habe %1 gewürfelt</translation>
    </message>
</context>
<context>
    <name>LiveSheet</name>
    <message>
        <source>Parts of the sheet</source>
        <translation>Teile des Bogens</translation>
    </message>
    <message>
        <source>Live sheet</source>
        <translation>Live-Bogen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausr.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>%1 umschalten</translation>
    </message>
</context>
<context>
    <name>LoadBar</name>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>slower above %1, much slower above %2</source>
        <translation>langsamer über %1, viel langsamer über %2</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Also look for rule packs in this folder.</source>
        <translation>Auch in diesem Ordner nach Regelpaketen suchen.</translation>
    </message>
    <message>
        <source>For the dice that the program rolls.</source>
        <translation>Für die Würfe des Programms.</translation>
    </message>
    <message>
        <source>Character sheets to open.</source>
        <translation>Zu öffnende Charakterbögen.</translation>
    </message>
</context>
<context>
    <name>NoteEditor</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Day in the game</source>
        <translation>Tag im Spiel</translation>
    </message>
    <message>
        <source>Who owes</source>
        <translation>Wer schuldet</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Beglichen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Kein Datum</translation>
    </message>
    <message>
        <source>I owe</source>
        <translation>Ich schulde</translation>
    </message>
    <message>
        <source>I am owed</source>
        <translation>Man schuldet mir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Private: never printed, and not in a PDF.</source>
        <translation>Privat: nie gedruckt und in keinem PDF.</translation>
    </message>
    <message>
        <source>Delete a note</source>
        <translation>Notiz löschen</translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>With whom?</source>
        <translation>Mit wem?</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>Was ist geschehen?</translation>
    </message>
    <message>
        <source>Where did you meet, and what do they want?</source>
        <translation>Wo habt ihr euch getroffen, und was will die Person?</translation>
    </message>
    <message>
        <source>What for, and by when?</source>
        <translation>Wofür, und bis wann?</translation>
    </message>
</context>
<context>
    <name>NotesPart</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>People and debts</source>
        <translation>Leute, Schulden</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>No notes yet. Write down what happened, and it is dated for you.</source>
        <translation>Noch keine Notizen. Schreib auf, was geschah; das Datum kommt von selbst.</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>New debt</source>
        <translation>Neue Schuld</translation>
    </message>
    <message>
        <source>Nobody yet. Keep track of whom you meet, and of who owes what.</source>
        <translation>Noch niemand. Halte fest, wen du triffst und wer was schuldet.</translation>
    </message>
</context>
<context>
    <name>OptionCards</name>
    <message>
        <source>Cantrips</source>
        <translation>Zaubertricks</translation>
    </message>
    <message>
        <source>Spells of level %1</source>
        <translation>Zauber des %1. Grades</translation>
    </message>
    <message>
        <source>conc.</source>
        <translation>Konz.</translation>
    </message>
    <message>
        <source>ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>† Changed</source>
        <translation>† Geändert</translation>
    </message>
    <message>
        <source>+1 to every score</source>
        <translation>+1 auf jeden Wert</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Du hast %1</translation>
    </message>
    <message>
        <source>%1 · your bonus %2</source>
        <translation>%1 · dein Bonus %2</translation>
    </message>
    <message>
        <source>Weapons and armor</source>
        <translation>Waffen und Rüstungen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>Not open to you</source>
        <translation>Für dich nicht wählbar</translation>
    </message>
    <message>
        <source>★ suggested</source>
        <translation>★ empfohlen</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>nicht erlaubt</translation>
    </message>
    <message numerus="yes">
        <source>%1 to any %n score(s)</source>
        <translation>
            <numerusform>%1 auf %n beliebigen Wert</numerusform>
            <numerusform>%1 auf %n beliebige Werte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OptionDetail</name>
    <message>
        <source>It takes the place of %1.</source>
        <translation>Das ersetzt %1.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>This pick is not on offer here.</source>
        <translation>Das steht hier nicht zur Wahl.</translation>
    </message>
    <message>
        <source>there is no room left; remove another first</source>
        <translation>kein Platz mehr; entferne erst etwas anderes</translation>
    </message>
    <message>
        <source>Cannot be taken: %1</source>
        <translation>Nicht wählbar: %1</translation>
    </message>
    <message>
        <source>This clashes with an earlier pick, and you will be asked for another in its place (%1).</source>
        <translation>Das beißt sich mit einer früheren Wahl, für die du dann Ersatz wählst (%1).</translation>
    </message>
</context>
<context>
    <name>OptionText</name>
    <message>
        <source>Unverified: %1</source>
        <translation>Ungeprüft: %1</translation>
    </message>
    <message>
        <source>d%1</source>
        <translation>W%1</translation>
    </message>
    <message>
        <source>Spells of level %1</source>
        <translation>Zauber des %1. Grades</translation>
    </message>
    <message>
        <source>Hit points, and more of what the class already has</source>
        <translation>Trefferpunkte und mehr von dem, was die Klasse schon hat</translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation>Stufe für Stufe</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>PackCommands</name>
    <message>
        <source>Install a Pack</source>
        <translation>Paket installieren</translation>
    </message>
    <message>
        <source>You have “%1” already. Replace it with this version? Yours stays among its earlier versions.</source>
        <translation>Du hast „%1“ schon. Durch diese Version ersetzen? Deine bleibt unter den früheren Fassungen erhalten.</translation>
    </message>
    <message>
        <source>Install the rule pack “%1”? A character or a campaign can then use it.</source>
        <translation>Das Regelpaket „%1“ installieren? Ein Charakter oder eine Kampagne kann es dann nutzen.</translation>
    </message>
    <message>
        <source>The pack was not installed.</source>
        <translation>Das Paket wurde nicht installiert.</translation>
    </message>
    <message>
        <source>The pack could not be opened.</source>
        <translation>Das Paket konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Our homebrew</source>
        <translation>Unser Homebrew</translation>
    </message>
    <message>
        <source>%1 homebrew</source>
        <translation>Homebrew für %1</translation>
    </message>
    <message>
        <source>%1, from the Campaign&apos;s File…</source>
        <translation>%1, aus der Kampagnendatei…</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>Neues Paket…</translation>
    </message>
    <message>
        <source>Install a Pack File…</source>
        <translation>Paketdatei installieren…</translation>
    </message>
    <message>
        <source>Rule packs (*.json)</source>
        <translation>Regelpakete (*.json)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>Frühere Fassungen…</translation>
    </message>
    <message>
        <source>Show Its Folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>What is it called? Your players will see the name.</source>
        <translation>Wie heißt es? Deine Spieler sehen den Namen.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Rename the Pack</source>
        <translation>Paket umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Es braucht einen Namen.</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>Frühere Fassungen</translation>
    </message>
    <message>
        <source>There are none yet. One is kept every few minutes while you work, and before you delete or publish.</source>
        <translation>Es gibt noch keine. Während du arbeitest, wird alle paar Minuten eine aufbewahrt, ebenso vor dem Löschen oder Veröffentlichen.</translation>
    </message>
    <message>
        <source>The pack is still empty. Make something first.</source>
        <translation>Das Paket ist noch leer. Erstelle zuerst etwas.</translation>
    </message>
    <message>
        <source>%1 has a mistake: %2.

Mend it, or tick Draft to keep it back.</source>
        <translation>%1 hat einen Fehler: %2.

Behebe ihn, oder hake „Entwurf“ an, um den Eintrag zurückzuhalten.</translation>
    </message>
    <message>
        <source>Export the Pack</source>
        <translation>Paket exportieren</translation>
    </message>
    <message>
        <source>Rule packs (*.pack.json)</source>
        <translation>Regelpakete (*.pack.json)</translation>
    </message>
    <message>
        <source>The pack was not exported.</source>
        <translation>Das Paket wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>This leaves problems on your players&apos; sheets:

%1

Publish all the same?</source>
        <translation>Das hinterlässt Probleme auf den Bögen deiner Spieler:

%1

Trotzdem veröffentlichen?</translation>
    </message>
    <message>
        <source>The pack was not published. Does something in it name a draft?</source>
        <translation>Das Paket wurde nicht veröffentlicht. Nennt etwas darin einen Entwurf?</translation>
    </message>
    <message>
        <source>Published. Your players get it with %1.</source>
        <translation>Veröffentlicht. Deine Spieler erhalten es mit %1.</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Enthält %1</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>The same entries, as they were then</source>
        <translation>Dieselben Einträge, wie sie damals waren</translation>
    </message>
    <message>
        <source>Export for Another DM…</source>
        <translation>Für eine andere Spielleitung exportieren…</translation>
    </message>
    <message>
        <source>That version is back. Undo returns to the one that you had.</source>
        <translation>Diese Version ist wieder da. Rückgängig führt zur vorigen zurück.</translation>
    </message>
    <message>
        <source>Saved %1. It has your monsters, but no drafts or notes.</source>
        <translation>%1 gespeichert. Deine Monster sind enthalten, Entwürfe und Notizen nicht.</translation>
    </message>
    <message>
        <source>%1 is deleted or a draft</source>
        <translation>%1 ist gelöscht oder ein Entwurf</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Search, or type a word of your own</source>
        <translation>Suchen oder eigenes Wort eingeben</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>Nichts heißt so.</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>„%1“ verwenden</translation>
    </message>
</context>
<context>
    <name>PlainText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>AC %1, hit points %2/%3, Hit Dice %4, initiative %5, passive Perception %6</source>
        <translation>RK %1, Trefferpunkte %2/%3, Trefferwürfel %4, Initiative %5, passive Wahrnehmung %6</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Spell slots</source>
        <translation>Zauberplätze</translation>
    </message>
    <message>
        <source>Pact slots: %1 of level %2</source>
        <translation>Paktplätze: %1 vom Grad %2</translation>
    </message>
    <message>
        <source>%1 (in the book)</source>
        <translation>%1 (im Buch)</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Zaubertricks</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation>Nutzungen</translation>
    </message>
    <message>
        <source>D&amp;D 5e with the Players Companion</source>
        <translation>D&amp;D 5e mit dem Players Companion</translation>
    </message>
    <message>
        <source>D&amp;D 5e (2014)</source>
        <translation>D&amp;D 5e (2014)</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
</context>
<context>
    <name>PortraitButton</name>
    <message>
        <source>Choose a portrait</source>
        <translation>Porträt wählen</translation>
    </message>
    <message>
        <source>Choose a picture, or drop one here</source>
        <translation>Wähle ein Bild oder zieh eins hierher</translation>
    </message>
</context>
<context>
    <name>PriceField</name>
    <message>
        <source> gp</source>
        <translation> GM</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>DC %1, attack %2</source>
        <translation>SG %1, Angriff %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Forts.)</translation>
    </message>
    <message>
        <source>Choices still open: %1</source>
        <translation>Noch zu wählen: %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Name, race, class and background</source>
        <translation>Name, Volk, Klasse und Hintergrund</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Senses and defences</source>
        <translation>Sinne und Abwehr</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passiv</translation>
    </message>
    <message>
        <source>Perception %1, Insight %2, Investigation %3</source>
        <translation>Wahrnehmung %1, Motiv erk. %2, Nachforsch. %3</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Current hit points</source>
        <translation>Aktuelle Trefferpunkte</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Temporäre Trefferpunkte</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschl.</translation>
    </message>
    <message>
        <source>Short rests</source>
        <translation>Kurze Rast</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Plätze Grad %1</translation>
    </message>
    <message>
        <source>Pact slots, level %1</source>
        <translation>Paktplätze, Grad %1</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Zaubertricks</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation>Bonusaktionen</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation>Ungeprüft: %1</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>No installed font has %1, so the PDF shows a box there.</source>
        <translation>Keine installierte Schrift enthält %1; das PDF zeigt dort ein Kästchen.</translation>
    </message>
    <message>
        <source>%1 · page %2 of %3</source>
        <translation>%1 · Seite %2 von %3</translation>
    </message>
    <message>
        <source>The full sheet has more than fits on this page.</source>
        <translation>Der volle Bogen enthält mehr, als auf diese Seite passt.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Equipment that was not printed</source>
        <translation>Nicht gedruckte Ausrüstung</translation>
    </message>
    <message>
        <source>The printer, or the file to print to, did not take the pages.</source>
        <translation>Der Drucker oder die Druckdatei hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>%1 has none of the cards that were chosen.</source>
        <translation>%1 hat keine der gewählten Karten.</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Im %1 Grad:</translation>
    </message>
    <message>
        <source>save</source>
        <translation>RW</translation>
    </message>
    <message>
        <source>adv.</source>
        <translation>Vort.</translation>
    </message>
    <message>
        <source>disadv.</source>
        <translation>Nacht.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Inspiration</source>
        <translation>Inspiration</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>Concentrating on</source>
        <translation>Konzentration auf</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>passive Perception %1</source>
        <translation>passive Wahrnehmung %1</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>HG</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Allies and forms</source>
        <translation>Verbündete und Gestalten</translation>
    </message>
    <message>
        <source>forms have only their main figures</source>
        <translation>Gestalten haben nur ihre Hauptwerte</translation>
    </message>
    <message>
        <source>allies have only their main figures</source>
        <translation>Verbündete haben nur ihre Hauptwerte</translation>
    </message>
    <message>
        <source>not all forms are listed</source>
        <translation>nicht alle Gestalten stehen hier</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Gestalt</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Alle können</translation>
    </message>
    <message>
        <source>%1 for each Attack action</source>
        <translation>%1 je Angriffsaktion</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>on an attack</comment>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>Bei einem Treffer</translation>
    </message>
    <message>
        <source>Features in full</source>
        <translation>Merkmale im Wortlaut</translation>
    </message>
    <message>
        <source>Spells in full</source>
        <translation>Zauber im Wortlaut</translation>
    </message>
    <message>
        <source>Gear in full</source>
        <translation>Ausrüstung im Wortlaut</translation>
    </message>
    <message>
        <source>______ lb; slower above ______</source>
        <translation>______ Pfd.; langsamer über ______</translation>
    </message>
    <message>
        <source>%1; slower above %2, at most %3</source>
        <translation>%1; langsamer über %2, höchstens %3</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Eingestimmt</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>some features have only their names</source>
        <translation>manche Merkmale sind nur genannt</translation>
    </message>
    <message>
        <source>With the actions: %1</source>
        <translation>Bei den Aktionen: %1</translation>
    </message>
    <message>
        <source>Already counted: %1</source>
        <translation>Schon eingerechnet: %1</translation>
    </message>
    <message>
        <source>some items have only their names</source>
        <translation>manche Gegenstände sind nur genannt</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Dabei</translation>
    </message>
    <message>
        <source>not all of the story is here</source>
        <translation>die Geschichte ist nicht ganz hier</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>Dead at %1 past zero</source>
        <translation>Tot bei %1 unter null</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>SG %1</translation>
    </message>
    <message>
        <source>Death saves</source>
        <translation>Todes-RW</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <comment>in a shield</comment>
        <translation>RK</translation>
    </message>
    <message>
        <source>Temp.</source>
        <translation>Temp.</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>Spell hit</source>
        <translation>Z.-Angriff</translation>
    </message>
    <message>
        <source>no campaign</source>
        <translation>keine Kampagne</translation>
    </message>
    <message>
        <source>campaign: %1</source>
        <translation>Kampagne: %1</translation>
    </message>
    <message>
        <source>† not the standard rule</source>
        <translation>† nicht die Standardregel</translation>
    </message>
    <message>
        <source>More in a fight</source>
        <translation>Mehr für den Kampf</translation>
    </message>
    <message>
        <source>some actions have only their names</source>
        <translation>manche Aktionen sind nur genannt</translation>
    </message>
    <message>
        <source>Slots and uses</source>
        <translation>Plätze und Nutzungen</translation>
    </message>
    <message>
        <source>To fit one leaf, %1. The full sheet has it all.</source>
        <translation>Damit es auf ein Blatt passt: %1. Der volle Bogen hat alles.</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>in a narrow column</comment>
        <translation>Weite</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>%1 Grad</translation>
    </message>
    <message>
        <source>R</source>
        <comment>ritual</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>%1 gp</source>
        <translation>%1 GM</translation>
    </message>
    <message>
        <source>Also on your list</source>
        <translation>Auch auf deiner Liste</translation>
    </message>
    <message>
        <source>%1: tick %2</source>
        <translation>%1: %2 ankreuzen</translation>
    </message>
    <message>
        <source>• is always ready, C concentration, R a ritual</source>
        <translation>• stets bereit, K Konzentration, R Ritual</translation>
    </message>
    <message>
        <source>some spells have only their names</source>
        <translation>manche Zauber sind nur genannt</translation>
    </message>
    <message>
        <source>the rest of the class list is left out</source>
        <translation>der Rest der Klassenliste fehlt</translation>
    </message>
    <message>
        <source>Ability ________   Prepared ____</source>
        <translation>Attribut ________   Vorbereitet ____</translation>
    </message>
    <message>
        <source>Pact</source>
        <translation>Pakt</translation>
    </message>
    <message>
        <source>Pact %1</source>
        <translation>Pakt %1</translation>
    </message>
    <message>
        <source>Free, or with a roll</source>
        <translation>Frei oder zu einem Wurf</translation>
    </message>
</context>
<context>
    <name>ProspectPanel</name>
    <message>
        <source>Checks</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>On average, without complications</source>
        <translation>Im Schnitt, ohne Komplikationen</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>of at most %1</source>
        <translation>von max. %1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Living</source>
        <translation>Unterhalt</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>SG %1</translation>
    </message>
    <message>
        <source>No DC: the lowest total decides.</source>
        <translation>Kein SG: Das niedrigste Ergebnis entscheidet.</translation>
    </message>
    <message>
        <source>No DC: the total decides.</source>
        <translation>Kein SG: Das Ergebnis entscheidet.</translation>
    </message>
    <message>
        <source>One more success is yours without a roll.</source>
        <translation>Ein weiterer Erfolg ist dir ohne Wurf sicher.</translation>
    </message>
    <message>
        <source>Gold, after all costs</source>
        <translation>Gold, nach allen Kosten</translation>
    </message>
    <message>
        <source>%1 gp</source>
        <translation>%1 GM</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Geleistete Arbeit</translation>
    </message>
    <message>
        <source>Share of the base price</source>
        <translation>Anteil am Grundpreis</translation>
    </message>
</context>
<context>
    <name>PurseBar</name>
    <message>
        <source>Coins that come or go</source>
        <translation>Einnahmen oder Ausgaben</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Eingestimmt</translation>
    </message>
    <message>
        <source>+35 gp, the troll&apos;s sack</source>
        <translation>+35 GM, Sack des Trolls</translation>
    </message>
    <message>
        <source>Type +35 or -2 sp, with a note after a comma, and press Enter.</source>
        <translation>Tippe +35 oder -2 SM, nach einem Komma eine Notiz, und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Count coins</source>
        <translation>Münzen zählen</translation>
    </message>
    <message>
        <source>%1 in the purse now</source>
        <translation>%1 jetzt im Beutel</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>not a character of Aurora, D&amp;D Beyond or Foundry</source>
        <translation>kein Charakter aus Aurora, D&amp;D Beyond oder Foundry</translation>
    </message>
    <message>
        <source>this Foundry file is of the type &quot;%1&quot;, and not a player&apos;s character</source>
        <translation>diese Foundry-Datei hat den Typ „%1“ und ist kein Spielercharakter</translation>
    </message>
    <message>
        <source>this Foundry actor is not of the dnd5e system</source>
        <translation>dieser Foundry-Akteur gehört nicht zum System dnd5e</translation>
    </message>
    <message>
        <source>the file ends before its JSON does; it may have been cut short</source>
        <translation>die Datei endet vor ihrem JSON; sie ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>line %1: not valid JSON: %2</source>
        <translation>Zeile %1: kein gültiges JSON: %2</translation>
    </message>
    <message>
        <source>this is one of Sheetwright&apos;s own files, and opens without an import</source>
        <translation>das ist eine Datei von Sheetwright selbst und öffnet sich ohne Import</translation>
    </message>
    <message>
        <source>this is D&amp;D Beyond&apos;s refusal, not a character; make the character public, and save it again</source>
        <translation>das ist die Absage von D&amp;D Beyond und kein Charakter; mache den Charakter öffentlich und speichere ihn erneut</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Haar</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Feinde</translation>
    </message>
    <message>
        <source>Organizations</source>
        <translation>Organisationen</translation>
    </message>
    <message>
        <source>Possessions</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>it has more than %1 levels</source>
        <translation>sie hat mehr als %1 Stufen</translation>
    </message>
    <message>
        <source>it has more than %1 items</source>
        <translation>sie hat mehr als %1 Gegenstände</translation>
    </message>
    <message>
        <source>it has more than %1 features, spells and proficiencies</source>
        <translation>sie hat mehr als %1 Merkmale, Zauber und Übungen</translation>
    </message>
    <message>
        <source>line %1: more elements than a character has</source>
        <translation>Zeile %1: mehr Elemente, als ein Charakter hat</translation>
    </message>
    <message>
        <source>it declares XML entities, which no character file does</source>
        <translation>sie deklariert XML-Entitäten, was keine Charakterdatei tut</translation>
    </message>
    <message>
        <source>the file ends before its XML does; it may have been cut short</source>
        <translation>die Datei endet vor ihrem XML; sie ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>line %1: not valid XML: %2</source>
        <translation>Zeile %1: kein gültiges XML: %2</translation>
    </message>
</context>
<context>
    <name>RecordPart</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>The whole entry</source>
        <translation>Der ganze Eintrag</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Nothing of this kind has happened yet.</source>
        <translation>Nichts dergleichen ist bisher geschehen.</translation>
    </message>
    <message>
        <source>In the purse</source>
        <translation>Im Beutel</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Days of downtime</source>
        <translation>Auszeittage</translation>
    </message>
</context>
<context>
    <name>RestDialog</name>
    <message>
        <source>With food and water</source>
        <translation>Mit Essen und Wasser</translation>
    </message>
    <message>
        <source>Take the next level</source>
        <translation>Eine Stufe aufsteigen</translation>
    </message>
    <message>
        <source>Afterwards, go to swaps and prepared spells</source>
        <translation>Danach zu Tausch und vorbereiteten Zaubern</translation>
    </message>
    <message>
        <source>The one to restore</source>
        <translation>Was aufgefrischt wird</translation>
    </message>
    <message>
        <source>&amp;Rest</source>
        <translation>&amp;Rasten</translation>
    </message>
    <message>
        <source>Long Rest</source>
        <translation>Lange Rast</translation>
    </message>
    <message>
        <source>Short Rest</source>
        <translation>Kurze Rast</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Paktplätze</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Temporäre Trefferpunkte</translation>
    </message>
    <message>
        <source>Extra hit points for each die, from a friend&apos;s care</source>
        <translation>Zusätzliche Trefferpunkte je Würfel durch Pflege</translation>
    </message>
    <message>
        <source>Extra Hit Dice regained, from a friend&apos;s cooking</source>
        <translation>Zusätzliche Trefferwürfel durch gutes Essen</translation>
    </message>
    <message>
        <source>Regain the smaller Hit Dice first</source>
        <translation>Kleinere Trefferwürfel zuerst zurückerhalten</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Sie bringt</translation>
    </message>
    <message>
        <source>%1-level slots to recover, of %2 spent</source>
        <translation>Plätze %1 Grades zurück, von %2 verbrauchten</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>%1-level slots</source>
        <translation>Plätze %1 Grades</translation>
    </message>
    <message>
        <source>Nothing that is spent comes back.</source>
        <translation>Nichts Verbrauchtes kommt zurück.</translation>
    </message>
    <message>
        <source>%1 ends.</source>
        <translation>%1 endet.</translation>
    </message>
    <message numerus="yes">
        <source>%n short rest(s) will be left before a long one.</source>
        <translation>
            <numerusform>Danach bleibt %n kurze Rast bis zur langen.</numerusform>
            <numerusform>Danach bleiben %n kurze Rasten bis zur langen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A friend&apos;s Song of Rest</source>
        <translation>Song of Rest eines Gefährten</translation>
    </message>
    <message>
        <source>Spend a d%1 · %2 left</source>
        <translation>W%1 ausgeben · noch %2</translation>
    </message>
    <message numerus="yes">
        <source>This rest allows %n more.</source>
        <translation>
            <numerusform>Diese Rast erlaubt noch %n.</numerusform>
            <numerusform>Diese Rast erlaubt noch %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>No hit points are missing.</source>
        <translation>Es fehlen keine Trefferpunkte.</translation>
    </message>
</context>
<context>
    <name>RollsPanel</name>
    <message>
        <source>undone</source>
        <translation>zurückgenommen</translation>
    </message>
    <message>
        <source>Click a bonus or some dice to roll them. What can be added or answered is offered here.</source>
        <translation>Klicke auf einen Bonus oder auf Würfel, um zu würfeln. Zusätze und Antworten werden hier angeboten.</translation>
    </message>
    <message>
        <source>Any dice to roll</source>
        <translation>Beliebige Würfel</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Adv.</source>
        <translation>Vort.</translation>
    </message>
    <message>
        <source>Advantage on the next roll</source>
        <translation>Vorteil beim nächsten Wurf</translation>
    </message>
    <message>
        <source>Disadv.</source>
        <translation>Nacht.</translation>
    </message>
    <message>
        <source>Disadvantage on the next roll</source>
        <translation>Nachteil beim nächsten Wurf</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Roll your own dice, and type their faces into the card.</source>
        <translation>Würfle selbst und tippe die Augen in die Karte.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Type dice such as d20+5, 2d6+1d4 or 4d6kh3.</source>
        <translation>Tippe Würfel wie d20+5, 2d6+1d4 oder 4d6kh3.</translation>
    </message>
</context>
<context>
    <name>RuleIndex</name>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>banned</source>
        <translation>verboten</translation>
    </message>
</context>
<context>
    <name>SchedulePanel</name>
    <message>
        <source>Your plan</source>
        <translation>Dein Plan</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Take out of the plan</source>
        <translation>Aus dem Plan nehmen</translation>
    </message>
    <message>
        <source>Carry it out</source>
        <translation>Ausführen</translation>
    </message>
    <message numerus="yes">
        <source>In all, up to %n day(s) and %1.</source>
        <translation>
            <numerusform>Insgesamt bis zu %n Tag und %1.</numerusform>
            <numerusform>Insgesamt bis zu %n Tage und %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>its offers will lapse</source>
        <translation>Angebote verfallen</translation>
    </message>
    <message>
        <source>Add activities to the plan to spend several weeks in a row.</source>
        <translation>Plane Tätigkeiten ein, um mehrere Wochen am Stück zu verbringen.</translation>
    </message>
    <message>
        <source>That is more than you have now.</source>
        <translation>Das ist mehr, als du gerade hast.</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Auszeit</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Prerequisite: %1</source>
        <translation>Voraussetzung: %1</translation>
    </message>
    <message>
        <source>%1 from level %2</source>
        <translation>%1 ab Stufe %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>falls gilt: %1</translation>
    </message>
    <message>
        <source>from level %1</source>
        <translation>ab Stufe %1</translation>
    </message>
    <message>
        <source>charges: %1</source>
        <translation>Ladungen: %1</translation>
    </message>
    <message>
        <source>uses: %1</source>
        <translation>Anwendungen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n Ladung</numerusform>
            <numerusform>%n Ladungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n Anwendung</numerusform>
            <numerusform>%n Anwendungen</numerusform>
        </translation>
    </message>
    <message>
        <source>after a long rest</source>
        <translation>nach einer langen Rast</translation>
    </message>
    <message>
        <source>%1, back %2</source>
        <translation>%1, neu %2</translation>
    </message>
    <message>
        <source>%1, %2 back %3</source>
        <translation>%1, %2 zurück %3</translation>
    </message>
    <message>
        <source>spellcasting</source>
        <translation>Zauberwirken</translation>
    </message>
    <message>
        <source>DC %1 %2 save</source>
        <translation>Rettungswurf %2 SG %1</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>%1 nach Wahl</translation>
    </message>
    <message>
        <source>its uses</source>
        <translation>eigene Anwendungen</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 auf den Angriff</translation>
    </message>
    <message>
        <source>on a hit, you may add %1 damage</source>
        <translation>bei einem Treffer wahlweise Zusatzschaden %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>Schaden %1</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Rettungswurf %1</translation>
    </message>
    <message>
        <source>%1 for half</source>
        <translation>%1, Hälfte bei Erfolg</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>erfordert %1</translation>
    </message>
    <message>
        <source>%1 attack</source>
        <translation>Angriff (%1)</translation>
    </message>
    <message>
        <source>heals %1 hit points</source>
        <translation>heilt %1 Trefferpunkte</translation>
    </message>
    <message>
        <source>%1 temporary hit points</source>
        <translation>%1 temporäre Trefferpunkte</translation>
    </message>
    <message numerus="yes">
        <source>choose %n skill(s)</source>
        <translation>
            <numerusform>wähle %n Fertigkeit</numerusform>
            <numerusform>wähle %n Fertigkeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n language(s)</source>
        <translation>
            <numerusform>wähle %n Sprache</numerusform>
            <numerusform>wähle %n Sprachen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n tool(s)</source>
        <translation>
            <numerusform>wähle %n Werkzeug</numerusform>
            <numerusform>wähle %n Werkzeuge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n proficiency(ies)</source>
        <translation>
            <numerusform>wähle %n Übung</numerusform>
            <numerusform>wähle %n Übungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>raise %n ability score(s) of your choice</source>
        <translation>
            <numerusform>erhöhe %n Attributswert deiner Wahl</numerusform>
            <numerusform>erhöhe %n Attributswerte deiner Wahl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n feat(s)</source>
        <translation>
            <numerusform>wähle %n Talent</numerusform>
            <numerusform>wähle %n Talente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n option(s)</source>
        <translation>
            <numerusform>wähle %n Option</numerusform>
            <numerusform>wähle %n Optionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n cantrip(s)</source>
        <translation>
            <numerusform>wähle %n Zaubertrick</numerusform>
            <numerusform>wähle %n Zaubertricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n spell(s)</source>
        <translation>
            <numerusform>wähle %n Zauber</numerusform>
            <numerusform>wähle %n Zauber</numerusform>
        </translation>
    </message>
    <message>
        <source>choose %1</source>
        <translation>wähle %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>um %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis höchstens %1</translation>
    </message>
    <message>
        <source>from: %1</source>
        <translation>aus: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 beträgt %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 beträgt mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 beträgt höchstens %2</translation>
    </message>
    <message>
        <source>%1 is at %2 percent</source>
        <translation>%1 liegt bei %2 Prozent</translation>
    </message>
    <message>
        <source>cast %1</source>
        <translation>wirke %1</translation>
    </message>
    <message>
        <source>spells: %1</source>
        <translation>Zauber: %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>%1 × without a slot, back %2</source>
        <translation>%1 × ohne Platz, neu %2</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>SG %1</translation>
    </message>
    <message>
        <source>on a hit</source>
        <translation>bei einem Treffer</translation>
    </message>
    <message>
        <source>advantage on %1</source>
        <translation>Vorteil auf %1</translation>
    </message>
    <message>
        <source>disadvantage on %1</source>
        <translation>Nachteil auf %1</translation>
    </message>
    <message>
        <source>add %1d%2 to %3</source>
        <translation>addiere %1W%2 auf %3</translation>
    </message>
    <message>
        <source>regain %1 hit points</source>
        <translation>erhalte %1 Trefferpunkte zurück</translation>
    </message>
    <message>
        <source>gain %1 temporary hit points</source>
        <translation>erhalte %1 temporäre Trefferpunkte</translation>
    </message>
    <message>
        <source>take %1 damage</source>
        <translation>erleide Schaden (%1)</translation>
    </message>
    <message>
        <source>a higher maximum for %1</source>
        <translation>ein höheres Maximum für %1</translation>
    </message>
    <message>
        <source>proficiency in %1</source>
        <translation>Übung in %1</translation>
    </message>
    <message>
        <source>expertise in %1</source>
        <translation>Expertise in %1</translation>
    </message>
    <message>
        <source>expertise in every %1</source>
        <translation>Expertise in allem der Sorte %1</translation>
    </message>
    <message>
        <source>gain %1</source>
        <translation>erhalte %1</translation>
    </message>
    <message>
        <source>lose %1</source>
        <translation>verliere %1</translation>
    </message>
    <message>
        <source>resistance to %1</source>
        <translation>Resistenz gegen %1</translation>
    </message>
    <message>
        <source>immunity to %1</source>
        <translation>Immunität gegen %1</translation>
    </message>
    <message>
        <source>vulnerability to %1</source>
        <translation>Anfälligkeit für %1</translation>
    </message>
    <message>
        <source>take %1 less damage</source>
        <translation>erleide %1 Schaden weniger</translation>
    </message>
    <message>
        <source>regain uses of %1</source>
        <translation>erhalte Anwendungen von %1 zurück</translation>
    </message>
    <message>
        <source>exhaustion falls by %1</source>
        <translation>Erschöpfung sinkt um %1</translation>
    </message>
    <message>
        <source>exhaustion rises by %1</source>
        <translation>Erschöpfung steigt um %1</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>beendet %1</translation>
    </message>
    <message>
        <source>roll on the table %1</source>
        <translation>würfle auf der Tabelle %1</translation>
    </message>
    <message>
        <source>have the condition %1</source>
        <translation>du hast den Zustand %1</translation>
    </message>
    <message>
        <source>always fail %1</source>
        <translation>automatischer Fehlschlag: %1</translation>
    </message>
    <message>
        <source>size: %1</source>
        <translation>Größe: %1</translation>
    </message>
    <message>
        <source>the damage die is a d%1</source>
        <translation>der Schadenswürfel ist ein W%1</translation>
    </message>
    <message>
        <source>the damage die grows, up to a d%1</source>
        <translation>der Schadenswürfel wächst, bis zu einem W%1</translation>
    </message>
    <message>
        <source>an attack, %1</source>
        <translation>ein Angriff, %1</translation>
    </message>
    <message>
        <source>using no shield</source>
        <translation>kein Schild angelegt</translation>
    </message>
    <message>
        <source>wearing no %1</source>
        <translation>%1 nicht angelegt</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht (%1)</translation>
    </message>
    <message>
        <source>%1 is %2 or more</source>
        <translation>%1 ist %2 oder mehr</translation>
    </message>
    <message>
        <source>using a shield</source>
        <translation>Schild angelegt</translation>
    </message>
    <message>
        <source>it is the first class</source>
        <translation>es ist die erste Klasse</translation>
    </message>
    <message>
        <source>it is not the first class</source>
        <translation>es ist nicht die erste Klasse</translation>
    </message>
    <message>
        <source>with this item</source>
        <translation>mit diesem Gegenstand</translation>
    </message>
    <message>
        <source>concentrating</source>
        <translation>du konzentrierst dich</translation>
    </message>
    <message>
        <source>the roll is proficient</source>
        <translation>der Wurf ist geübt</translation>
    </message>
    <message>
        <source>proficient in %1</source>
        <translation>geübt in %1</translation>
    </message>
    <message>
        <source>proficient in any %1</source>
        <translation>geübt in etwas der Sorte %1</translation>
    </message>
    <message>
        <source>able to cast %1</source>
        <translation>du kannst %1 wirken</translation>
    </message>
    <message>
        <source>the campaign has “%1”</source>
        <translation>die Kampagne hat „%1“</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 ist eingeschaltet</translation>
    </message>
    <message>
        <source>wearing %1</source>
        <translation>%1 angelegt</translation>
    </message>
    <message>
        <source>holding any %1</source>
        <translation>%1 in der Hand</translation>
    </message>
    <message>
        <source>with any %1</source>
        <translation>mit: %1</translation>
    </message>
    <message>
        <source>with attacks that use %1</source>
        <translation>bei Angriffen mit %1</translation>
    </message>
    <message>
        <source>with attacks that deal %1</source>
        <translation>bei Angriffen der Schadensart %1</translation>
    </message>
    <message>
        <source>with spells cast as %1</source>
        <translation>bei Zaubern, gewirkt als %1</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>solange gilt: %1</translation>
    </message>
    <message>
        <source>%1, but not %2</source>
        <translation>%1, aber nicht %2</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1d%2%3 (+1d%2 for each higher slot level)</source>
        <translation>%1d%2%3 (+1d%2 je höherem Zauberplatzgrad)</translation>
    </message>
    <message>
        <source>from the %1 list</source>
        <translation>von der Liste: %1</translation>
    </message>
    <message>
        <source>once begun, it lasts %1</source>
        <translation>einmal begonnen, hält es an: %1</translation>
    </message>
    <message>
        <source>it lasts for its duration</source>
        <translation>es hält für die Wirkungsdauer an</translation>
    </message>
    <message>
        <source>it can be begun and ended</source>
        <translation>es kann begonnen und beendet werden</translation>
    </message>
    <message>
        <source>full spellcasting</source>
        <translation>volles Zauberwirken</translation>
    </message>
    <message>
        <source>spellcasting at half the pace</source>
        <translation>Zauberwirken in halbem Tempo</translation>
    </message>
    <message>
        <source>spellcasting at a third of the pace</source>
        <translation>Zauberwirken in einem Drittel des Tempos</translation>
    </message>
    <message>
        <source>%1 feet</source>
        <translation>%1 Fuß</translation>
    </message>
    <message>
        <source>add your %1 to %2</source>
        <translation>addiere %1 zu: %2</translation>
    </message>
    <message>
        <source>%1, %2 damage</source>
        <translation>%1: Schaden %2</translation>
    </message>
    <message>
        <source>it lasts</source>
        <translation>es hält an</translation>
    </message>
    <message>
        <source>while having %1</source>
        <translation>solange vorhanden: %1</translation>
    </message>
    <message>
        <source>gain the companion %1</source>
        <translation>erhalte den Begleiter %1</translation>
    </message>
    <message>
        <source>in place of 0, hit points drop to %1</source>
        <translation>statt auf 0 fallen die Trefferpunkte auf %1</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Prof.</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>save</source>
        <translation>RW</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Rettungswurf %1</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>%1, damage bonus</source>
        <translation>%1, Schadensbonus</translation>
    </message>
    <message>
        <source>Attacks, %1 an action</source>
        <translation>Angriffe, %1 je Aktion</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Switch on:</source>
        <translation>Einschalten:</translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation>Nutzungen</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>No features yet.</source>
        <translation>Noch keine Merkmale.</translation>
    </message>
    <message>
        <source>save DC %1, attack %2</source>
        <translation>SG %1, Angriff %2</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Zauberangriff</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1× Grad %2</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Paktplätze</translation>
    </message>
    <message>
        <source>No spells.</source>
        <translation>Keine Zauber.</translation>
    </message>
    <message>
        <source>%1, %2 (limits %3 / %4 / %5 lb)</source>
        <translation>%1, %2 (Grenzen %3 / %4 / %5 lb)</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>&lt;b&gt;AC&lt;/b&gt; %1, &lt;b&gt;hit points&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;RK&lt;/b&gt; %1, &lt;b&gt;TP&lt;/b&gt; %2</translation>
    </message>
    <message>
        <source>No companions or other forms.</source>
        <translation>Keine Begleiter oder anderen Gestalten.</translation>
    </message>
    <message>
        <source>%1 of at most %2 lb</source>
        <translation>%1 von höchstens %2 lb</translation>
    </message>
</context>
<context>
    <name>SpellText</name>
    <message>
        <source>In the book</source>
        <translation>Im Buch</translation>
    </message>
    <message>
        <source>Ritual only</source>
        <translation>Nur als Ritual</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Vorbereitet</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Always prepared</source>
        <translation>Immer vorbereitet</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>The list is full. Take another spell off it first.</source>
        <translation>Die Liste ist voll. Entferne erst einen anderen Zauber.</translation>
    </message>
    <message>
        <source>Swap: %1</source>
        <translation>Tausch: %1</translation>
    </message>
    <message>
        <source>Copy into the book</source>
        <translation>Abschreiben</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Zaubertricks</translation>
    </message>
    <message>
        <source>Unknown spells</source>
        <translation>Unbekannte Zauber</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Abgeschrieben</translation>
    </message>
    <message>
        <source>★ suggested</source>
        <translation>★ empfohlen</translation>
    </message>
    <message>
        <source>Copying it takes %1.</source>
        <translation>Das Abschreiben kostet %1.</translation>
    </message>
</context>
<context>
    <name>StartingGearPage</name>
    <message>
        <source>Gear and companions</source>
        <translation>Ausrüstung und Begleiter</translation>
    </message>
    <message>
        <source>Take this gear</source>
        <translation>Ausrüstung nehmen</translation>
    </message>
    <message>
        <source>Starting gold</source>
        <translation>Startgold</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Startausrüstung</translation>
    </message>
    <message>
        <source>Open Gear</source>
        <translation>Zum Inventar</translation>
    </message>
    <message>
        <source>With this gear</source>
        <translation>Mit dieser Ausrüstung</translation>
    </message>
    <message>
        <source>Take starting equipment</source>
        <translation>Startausrüstung nehmen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Take gold</source>
        <translation>Gold nehmen</translation>
    </message>
    <message>
        <source> gp</source>
        <translation> GM</translation>
    </message>
    <message>
        <source>Or gold instead</source>
        <translation>Oder lieber Gold</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Rüstungskl.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>This is heavy enough to slow you. Pick lighter things, or store some under Gear.</source>
        <translation>Das ist so schwer, dass es dich bremst. Wähle Leichteres oder lagere im Inventar etwas aus.</translation>
    </message>
    <message>
        <source>You have your starting gear.</source>
        <translation>Du hast deine Startausrüstung.</translation>
    </message>
    <message>
        <source>You have taken %1 gp.</source>
        <translation>Du hast %1 GM genommen.</translation>
    </message>
    <message>
        <source>This character has gear or coins already. Add %1 gp, in place of the starting equipment that is still untouched?</source>
        <translation>Dieser Charakter hat schon Ausrüstung oder Münzen. %1 GM anstelle der noch unberührten Startausrüstung hinzufügen?</translation>
    </message>
    <message>
        <source>Take starting gold</source>
        <translation>Startgold nehmen</translation>
    </message>
    <message>
        <source>This character has gear or coins already. Take this gear, in place of the starting equipment that is still untouched?</source>
        <translation>Dieser Charakter hat schon Ausrüstung oder Münzen. Diese Ausrüstung statt der noch unberührten Startausrüstung nehmen?</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Abilities</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Feat and training</source>
        <translation>Talent und Übung</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Gaben</translation>
    </message>
    <message>
        <source>Choose a race</source>
        <translation>Wähle ein Volk</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation>Wähle eine Klasse</translation>
    </message>
    <message>
        <source>Choose a background</source>
        <translation>Wähle einen Hintergrund</translation>
    </message>
    <message>
        <source>Take starting equipment or gold</source>
        <translation>Nimm Startausrüstung oder Gold</translation>
    </message>
    <message>
        <source>Give the character a name</source>
        <translation>Gib dem Charakter einen Namen</translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation>%1 zu wählen</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>swap one out</source>
        <translation>eins austauschen</translation>
    </message>
    <message>
        <source>in any class you qualify for</source>
        <translation>in jeder Klasse, die dir offensteht</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>nicht gewählt</translation>
    </message>
    <message>
        <source>Class and levels</source>
        <translation>Klasse und Stufen</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Startausrüstung</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Choose ability scores</source>
        <translation>Attributswerte wählen</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>not a ledger that this version can read</source>
        <translation>keine Genehmigungsliste, die diese Version lesen kann</translation>
    </message>
    <message>
        <source>left out, since %1 has the same id</source>
        <translation>ausgelassen, da %1 dieselbe ID hat</translation>
    </message>
    <message>
        <source>needs the pack &quot;%1&quot;, which is not installed</source>
        <translation>braucht das Paket „%1“, das nicht installiert ist</translation>
    </message>
    <message>
        <source>the rule packs are missing; install the program again</source>
        <translation>die Regelpakete fehlen; installiere das Programm neu</translation>
    </message>
    <message>
        <source>not a readable PDF: it is damaged, locked or too large</source>
        <translation>kein lesbares PDF: Es ist beschädigt, gesperrt oder zu groß</translation>
    </message>
    <message>
        <source>this PDF carries no character; only those that Sheetwright exports with the sheet attached do</source>
        <translation>dieses PDF enthält keinen Charakter; das tun nur die, die Sheetwright mit angehängtem Bogen exportiert</translation>
    </message>
    <message>
        <source>larger than %1 MiB</source>
        <translation>größer als %1 MiB</translation>
    </message>
    <message>
        <source>not UTF-8 or UTF-16 text; save it as UTF-8</source>
        <translation>kein Text in UTF-8 oder UTF-16; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>it holds several characters, and this needs just one</source>
        <translation>enthält mehrere Charaktere, hier geht aber nur einer</translation>
    </message>
    <message>
        <source>a folder within the folder</source>
        <translation>ein Unterordner</translation>
    </message>
    <message>
        <source>a campaign</source>
        <translation>eine Kampagne</translation>
    </message>
    <message>
        <source>not a character sheet</source>
        <translation>kein Charakterbogen</translation>
    </message>
    <message>
        <source>a PDF that carries no character</source>
        <translation>ein PDF, das keinen Charakter enthält</translation>
    </message>
    <message>
        <source>another program is writing it; try again</source>
        <translation>ein anderes Programm schreibt sie gerade; versuche es noch einmal</translation>
    </message>
    <message>
        <source>left out, since this link leads nowhere</source>
        <translation>ausgelassen, weil diese Verknüpfung ins Leere führt</translation>
    </message>
    <message>
        <source>left out, since it is a linked folder; copy it into the pack</source>
        <translation>ausgelassen, weil es ein verknüpfter Ordner ist; kopiere ihn in das Paket</translation>
    </message>
    <message>
        <source>left out, since it may not be read</source>
        <translation>ausgelassen, weil das Leserecht fehlt</translation>
    </message>
    <message>
        <source>left out, since its name does not end in .json</source>
        <translation>ausgelassen, weil der Name nicht auf .json endet</translation>
    </message>
    <message>
        <source>%1: left out, since it is not a folder with a pack.json</source>
        <translation>%1: ausgelassen, weil es kein Ordner mit einer pack.json ist</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>the PDF&apos;s field holds &quot;%1&quot;, which could not be read back.</source>
        <translation>Im PDF-Feld steht „%1“; das ließ sich nicht einlesen.</translation>
    </message>
    <message>
        <source>this kind of picture cannot be read; these can: %1</source>
        <translation>diese Art von Bild ist nicht lesbar; diese sind es: %1</translation>
    </message>
    <message>
        <source>the picture is damaged or too large</source>
        <translation>das Bild ist beschädigt oder zu groß</translation>
    </message>
    <message>
        <source>not shown, since it must be a JPEG or PNG image of at most %1 pixels a side, in base64 with nothing before it</source>
        <translation>nicht gezeigt, denn es muss ein JPEG- oder PNG-Bild mit höchstens %1 Pixeln Seitenlänge sein, in Base64 ohne etwas davor</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>this would replace the sheet in that file; choose another name</source>
        <translation>das würde den Bogen in dieser Datei ersetzen; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>this would replace the campaign in that file; choose another name</source>
        <translation>das würde die Kampagne in dieser Datei ersetzen; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>another program has just changed it</source>
        <translation>ein anderes Programm hat sie soeben geändert</translation>
    </message>
    <message>
        <source>not replaced, since no copy of it could be kept: %1</source>
        <translation>nicht ersetzt, weil keine Kopie aufbewahrt werden konnte: %1</translation>
    </message>
    <message>
        <source>this would replace the data in that file; choose another name</source>
        <translation>das würde die Daten in dieser Datei ersetzen; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>das ist ein Ordner oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>a rule pack</source>
        <translation>ein Regelpaket</translation>
    </message>
    <message>
        <source>%1: left out, since a pack of Sheetwright&apos;s own has its id</source>
        <translation>%1: ausgelassen, weil eines von Sheetwrights eigenen Paketen dieselbe ID hat</translation>
    </message>
    <message>
        <source>%1 works only beside its campaign&apos;s file, since no copy could be kept: %2</source>
        <translation>%1 funktioniert nur neben seiner Kampagnendatei, weil keine Kopie aufbewahrt werden konnte: %2</translation>
    </message>
    <message>
        <source>this version is damaged</source>
        <translation>diese Fassung ist beschädigt</translation>
    </message>
    <message>
        <source>its id &quot;%1&quot; is that of a pack of Sheetwright&apos;s own</source>
        <translation>seine ID &quot;%1&quot; gehört einem von Sheetwrights eigenen Paketen</translation>
    </message>
    <message>
        <source>no pack.json in this folder</source>
        <translation>keine pack.json in diesem Ordner</translation>
    </message>
    <message>
        <source>a character of another program</source>
        <translation>ein Charakter eines anderen Programms</translation>
    </message>
    <message>
        <source>a PDF cannot be imported; use the program&apos;s own file</source>
        <translation>ein PDF lässt sich nicht importieren; nimm die eigene Datei des Programms</translation>
    </message>
    <message>
        <source>this would replace another program&apos;s character; choose another name</source>
        <translation>das würde den Charakter eines anderen Programms ersetzen; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>a character of another program; import it first</source>
        <translation>ein Charakter eines anderen Programms; importiere ihn zuerst</translation>
    </message>
</context>
<context>
    <name>StoryForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove portrait</source>
        <translation>Porträt entfernen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Lawful good</source>
        <translation>Rechtschaffen gut</translation>
    </message>
    <message>
        <source>Neutral good</source>
        <translation>Neutral gut</translation>
    </message>
    <message>
        <source>Chaotic good</source>
        <translation>Chaotisch gut</translation>
    </message>
    <message>
        <source>Lawful neutral</source>
        <translation>Rechtschaffen neutral</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Chaotic neutral</source>
        <translation>Chaotisch neutral</translation>
    </message>
    <message>
        <source>Lawful evil</source>
        <translation>Rechtschaffen böse</translation>
    </message>
    <message>
        <source>Neutral evil</source>
        <translation>Neutral böse</translation>
    </message>
    <message>
        <source>Chaotic evil</source>
        <translation>Chaotisch böse</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Porträt wählen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>Das Bild konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation>Details bearbeiten</translation>
    </message>
</context>
<context>
    <name>StoryStep</name>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Who this character is. None of it is required.</source>
        <translation>Wer dieser Charakter ist. Nichts davon ist Pflicht.</translation>
    </message>
</context>
<context>
    <name>TableDice</name>
    <message>
        <source>Who rolls</source>
        <translation>Wer würfelt</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Würfle für mich</translation>
    </message>
    <message>
        <source>I roll real dice</source>
        <translation>Ich würfle selbst</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Cancelled; nothing has changed.</source>
        <translation>Abgebrochen; nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>Your %1 for %2</source>
        <translation>Dein Wurf mit %1 für %2</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Dein Wurf mit %1</translation>
    </message>
    <message>
        <source>Type the face of each die of your %1, with spaces between them.</source>
        <translation>Gib für %1 die Augen jedes Würfels ein, mit Leerzeichen dazwischen.</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>Day %1, level %2</source>
        <translation>Tag %1, Stufe %2</translation>
    </message>
    <message>
        <source> (proficient)</source>
        <translation> (geübt)</translation>
    </message>
    <message>
        <source> (expert)</source>
        <translation> (Expertise)</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Proficiencies</source>
        <translation>Geübt in</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>damage bonus</source>
        <translation>Schadensbonus</translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation>Nutzungen</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Zauberwirken</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Plätze Grad %1</translation>
    </message>
    <message>
        <source>Pact slots, level %1</source>
        <translation>Paktplätze, Grad %1</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>The %1 class relies on %2, and yours is %3; %4 or more would serve you better.</source>
        <translation>Die Klasse %1 baut auf %2, und dein Wert ist %3; mit %4 oder mehr fährst du besser.</translation>
    </message>
    <message>
        <source>You carry %1, and more than %2 slows you; the heaviest thing is: %3.</source>
        <translation>Du trägst %1, und mehr als %2 bremst dich; am schwersten ist: %3.</translation>
    </message>
    <message>
        <source>You also have %1 from %2, so you could pick something else here.</source>
        <translation>Du hast %1 auch durch %2 und könntest hier etwas anderes wählen.</translation>
    </message>
    <message>
        <source>You do not carry the gear that %1 works with.</source>
        <translation>Du hast nicht die Ausrüstung dabei, mit der %1 wirkt.</translation>
    </message>
    <message>
        <source>%1 would raise your Armor Class from %2 to %3.</source>
        <translation>%1 würde deine Rüstungsklasse von %2 auf %3 erhöhen.</translation>
    </message>
    <message>
        <source>Most who play the %1 class keep %2, or a spell like it, ready.</source>
        <translation>Wer die Klasse %1 spielt, hält meist %2 oder einen ähnlichen Zauber bereit.</translation>
    </message>
    <message>
        <source>Your %1 class can cast spells of level %2, but you have none of them.</source>
        <translation>Deine Klasse %1 kann Zauber des %2. Grades wirken, aber du hast keinen davon.</translation>
    </message>
    <message>
        <source>None of your spells of level %1 is prepared; %2 could be.</source>
        <translation>Keiner deiner Zauber des %1. Grades ist vorbereitet; %2 käme infrage.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
</context>
<context>
    <name>TransferWords</name>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>This character was built under the 2024 rules. Sheetwright plays those of 2014, so its features are taken as their older namesakes, and many numbers will differ.</source>
        <translation>Dieser Charakter wurde nach den Regeln von 2024 gebaut. Sheetwright spielt die von 2014; seine Merkmale gelten daher als die älteren gleichen Namens, und viele Zahlen werden abweichen.</translation>
    </message>
    <message>
        <source>race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>archetype</source>
        <translation>Archetyp</translation>
    </message>
    <message>
        <source>feat</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>fighting style</source>
        <translation>Kampfstil</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>proficiency</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>expertise</source>
        <translation>Expertise</translation>
    </message>
    <message>
        <source>creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>Resistenz</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Ausbildung</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation>Magische Gegenstände</translation>
    </message>
    <message>
        <source>what is spent and lost</source>
        <translation>was verbraucht und verloren ist</translation>
    </message>
    <message>
        <source>the story</source>
        <translation>die Geschichte</translation>
    </message>
    <message>
        <source>the portrait</source>
        <translation>das Porträt</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Besides</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>Taken to be %1.</source>
        <translation>Als %1 gelesen.</translation>
    </message>
    <message>
        <source>The file does not say. Picked: %1.</source>
        <translation>Die Datei sagt es nicht. Gewählt: %1.</translation>
    </message>
    <message>
        <source>You must have swapped this pick later. %1 stands in for it until then.</source>
        <translation>Du musst diese Wahl später getauscht haben. Bis dahin steht %1 dafür.</translation>
    </message>
    <message>
        <source>The character lacks its skills, so it is a %1 with the same feature.</source>
        <translation>Dem Charakter fehlen dessen Fertigkeiten, daher: %1 mit demselben Merkmal.</translation>
    </message>
    <message>
        <source>The file has only the total. The rolls, or else a gift, are set to give it.</source>
        <translation>Die Datei hat nur die Summe. Die Würfe, oder sonst eine Gabe, sind so gesetzt, dass sie herauskommt.</translation>
    </message>
    <message>
        <source>The file&apos;s number is not what its choices give, so a gift makes up the rest.</source>
        <translation>Die Zahl der Datei ergibt sich nicht aus ihren Entscheidungen; eine Gabe gleicht den Rest aus.</translation>
    </message>
    <message>
        <source>No open choice offers it, so a gift gives it.</source>
        <translation>Keine offene Wahl bietet das an, daher gibt es eine Gabe.</translation>
    </message>
    <message>
        <source>Not prepared, since the list is full.</source>
        <translation>Nicht vorbereitet, da die Liste voll ist.</translation>
    </message>
    <message>
        <source>Carried and not equipped, since something else is in its place.</source>
        <translation>Im Gepäck und nicht angelegt, da etwas anderes seinen Platz hat.</translation>
    </message>
    <message>
        <source>Kept as a gift of this name. What it does is not worked out.</source>
        <translation>Als Gabe dieses Namens behalten. Was es bewirkt, wird nicht berechnet.</translation>
    </message>
    <message>
        <source>Kept as an item of your own.</source>
        <translation>Als eigener Gegenstand behalten.</translation>
    </message>
    <message>
        <source>It is no JPEG or PNG that can be read. Add it under Journal.</source>
        <translation>Es ist kein lesbares JPEG oder PNG. Füge es im Tagebuch hinzu.</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Class at level %1</source>
        <translation>Klasse auf Stufe %1</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Gabe</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>nicht in Gebrauch</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>Bleibt zurück</translation>
    </message>
    <message>
        <source>The old sheet has none of the book&apos;s.</source>
        <translation>Der alte Bogen hat dafür nichts aus dem Buch.</translation>
    </message>
    <message>
        <source>It may not be taken here.</source>
        <translation>Das darf hier nicht gewählt werden.</translation>
    </message>
    <message>
        <source>This choice is open, and is filled by the book&apos;s advice.</source>
        <translation>Diese Wahl ist offen und wird nach dem Rat zum Buch gefüllt.</translation>
    </message>
    <message>
        <source>The old pick is not on offer here, or its prerequisite is not met.</source>
        <translation>Die alte Wahl steht hier nicht im Angebot, oder ihre Voraussetzung fehlt.</translation>
    </message>
    <message>
        <source>No choice has room for it, or it is not on offer here.</source>
        <translation>Keine Wahl hat Platz dafür, oder es steht hier nicht im Angebot.</translation>
    </message>
    <message>
        <source>It stands for something outside the book&apos;s closed lists. Keeping it needs your DM&apos;s consent.</source>
        <translation>Sie steht für etwas außerhalb der geschlossenen Listen des Buchs. Zum Behalten muss deine SL zustimmen.</translation>
    </message>
    <message>
        <source>The book lacks it, so it becomes an item of your own.</source>
        <translation>Dem Buch fehlt er, daher wird er ein eigener Gegenstand.</translation>
    </message>
    <message>
        <source>It follows from the decisions above.</source>
        <translation>Das folgt aus den Entscheidungen oben.</translation>
    </message>
    <message>
        <source>The new build does not have it.</source>
        <translation>Der neue Aufbau hat es nicht.</translation>
    </message>
    <message>
        <source>It comes with the new build.</source>
        <translation>Es kommt mit dem neuen Aufbau.</translation>
    </message>
</context>
<context>
    <name>TurnPanel</name>
    <message>
        <source>used</source>
        <translation>genutzt</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n Angriff</numerusform>
            <numerusform>%n Angriffe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 attacks made</source>
        <translation>%1 von %2 Angriffen</translation>
    </message>
    <message>
        <source>in place of your action</source>
        <translation>statt deiner Aktion</translation>
    </message>
    <message>
        <source>Kinds of action</source>
        <translation>Arten von Aktionen</translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation>Aktion suchen</translation>
    </message>
    <message>
        <source>&amp;Next turn</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>A click ends the fight, and the count of rounds.</source>
        <translation>Ein Klick beendet den Kampf und das Zählen der Runden.</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Kampf beenden</translation>
    </message>
    <message>
        <source>Next, with</source>
        <translation>Als Nächstes mit</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Verbündete</translation>
    </message>
</context>
<context>
    <name>UsesPanel</name>
    <message>
        <source>Convert…</source>
        <translation>Umwandeln…</translation>
    </message>
    <message>
        <source>Turn slots into points, or points into slots</source>
        <translation>Plätze in Punkte umwandeln oder Punkte in Plätze</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Slots and uses</source>
        <translation>Plätze und Nutzungen</translation>
    </message>
    <message>
        <source>Pact slots, %1 level</source>
        <translation>Paktplätze, %1 Grad</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>%1 Grad</translation>
    </message>
    <message numerus="yes">
        <source>Make a %1-level slot from %n point(s)</source>
        <translation>
            <numerusform>Platz %1 Grades aus %n Punkt</numerusform>
            <numerusform>Platz %1 Grades aus %n Punkten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a %1-level slot into %n point(s)</source>
        <translation>
            <numerusform>Platz %1 Grades zu %n Punkt</numerusform>
            <numerusform>Platz %1 Grades zu %n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>There are no points or slots left to convert.</source>
        <translation>Es sind keine Punkte oder Plätze zum Umwandeln übrig.</translation>
    </message>
</context>
<context>
    <name>WeekLog</name>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Each week&apos;s rolls and results appear here.</source>
        <translation>Hier erscheinen die Würfe und Ergebnisse jeder Woche.</translation>
    </message>
    <message>
        <source>Days %1 to %2</source>
        <translation>Tage %1 bis %2</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1, challenge %2</source>
        <translation>%1, HG %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sinne</translation>
    </message>
    <message>
        <source>passive Perception %1</source>
        <translation>passive Wahrnehmung %1</translation>
    </message>
    <message>
        <source>Withstands</source>
        <translation>Widersteht</translation>
    </message>
    <message>
        <source>%1 to hit, %2</source>
        <translation>Angriff %1, %2</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>HG %1</translation>
    </message>
    <message>
        <source>Unnamed character</source>
        <translation>Namenloser Charakter</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation>%1 ft</translation>
    </message>
    <message>
        <source>fly %1 ft</source>
        <translation>Fliegen %1 ft</translation>
    </message>
    <message>
        <source>swim %1 ft</source>
        <translation>Schwimmen %1 ft</translation>
    </message>
    <message>
        <source>climb %1 ft</source>
        <translation>Klettern %1 ft</translation>
    </message>
    <message>
        <source>Str</source>
        <translation>Stä</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>Ges</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>Kon</translation>
    </message>
    <message>
        <source>Int</source>
        <translation>Int</translation>
    </message>
    <message>
        <source>Wis</source>
        <translation>Wei</translation>
    </message>
    <message>
        <source>Cha</source>
        <translation>Cha</translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <translation>SG %1 %2</translation>
    </message>
    <message>
        <source>reach %1 ft</source>
        <translation>Reichweite %1 ft</translation>
    </message>
    <message>
        <source>not proficient</source>
        <translation>ungeübt</translation>
    </message>
    <message>
        <source>long rest</source>
        <translation>lange Rast</translation>
    </message>
    <message>
        <source>short rest</source>
        <translation>kurze Rast</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>Tagesanbruch</translation>
    </message>
    <message>
        <source>no recharge</source>
        <translation>keine Aufladung</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>%1 per long rest</source>
        <translation>%1 je lange Rast</translation>
    </message>
    <message>
        <source>%1 per short rest</source>
        <translation>%1 je kurze Rast</translation>
    </message>
    <message>
        <source>%1, recharging at dawn</source>
        <translation>%1, neu bei Tagesanbruch</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passiv</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Bonusaktion</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Chosen: %1.</source>
        <translation>Gewählt: %1.</translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation>Ungeprüft: %1</translation>
    </message>
    <message>
        <source>unencumbered</source>
        <translation>unbelastet</translation>
    </message>
    <message>
        <source>encumbered</source>
        <translation>belastet</translation>
    </message>
    <message>
        <source>heavily encumbered</source>
        <translation>stark belastet</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>überladen</translation>
    </message>
    <message>
        <source>%1, %2 (limits %3 / %4 / %5 lb)</source>
        <translation>%1, %2 (Grenzen %3 / %4 / %5 lb)</translation>
    </message>
    <message>
        <source>equipped</source>
        <translation>angelegt</translation>
    </message>
    <message>
        <source>attuned</source>
        <translation>eingestimmt</translation>
    </message>
    <message>
        <source>infused</source>
        <translation>durchdrungen</translation>
    </message>
    <message>
        <source>unidentified</source>
        <translation>nicht identifiziert</translation>
    </message>
    <message>
        <source>martial</source>
        <translation>Kriegswaffe</translation>
    </message>
    <message>
        <source>simple</source>
        <translation>einfach</translation>
    </message>
    <message>
        <source>ammunition</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>light</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>weitreichend</translation>
    </message>
    <message>
        <source>thrown</source>
        <translation>Wurfwaffe</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>zweihändig</translation>
    </message>
    <message>
        <source>versatile %1</source>
        <translation>vielseitig %1</translation>
    </message>
    <message>
        <source>sold in shops</source>
        <translation>im Handel erhältlich</translation>
    </message>
    <message>
        <source>attunement</source>
        <translation>Einstimmung</translation>
    </message>
    <message>
        <source>attunement: needs %1</source>
        <translation>Einstimmung: erfordert %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>base and crafting %1</source>
        <translation>Basis und Herstellung %1</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>fasst %1</translation>
    </message>
    <message>
        <source>stored elsewhere</source>
        <translation>anderswo gelagert</translation>
    </message>
    <message>
        <source>in: %1</source>
        <translation>in: %1</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Zaubertrick</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>of a spell</comment>
        <translation>Grad %1</translation>
    </message>
    <message>
        <source> or ritual</source>
        <translation> oder Ritual</translation>
    </message>
    <message>
        <source>concentration, %1</source>
        <translation>Konzentration, %1</translation>
    </message>
    <message>
        <source>in the spellbook</source>
        <translation>im Zauberbuch</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>vorbereitet</translation>
    </message>
    <message>
        <source>always prepared</source>
        <translation>immer vorbereitet</translation>
    </message>
    <message>
        <source>as a ritual only</source>
        <translation>nur als Ritual</translation>
    </message>
    <message>
        <source>%1 per %2 without a slot</source>
        <translation>%1 je %2 ohne Platz</translation>
    </message>
    <message>
        <source>copied for %1 gp</source>
        <translation>für %1 GM abgeschrieben</translation>
    </message>
    <message>
        <source>%1, DC %2, %3</source>
        <translation>%1, SG %2, %3</translation>
    </message>
    <message>
        <source>save DC %1</source>
        <translation>SG %1</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>cantrips %1</source>
        <translation>Zaubertricks %1</translation>
    </message>
    <message>
        <source>known %1</source>
        <translation>bekannt %1</translation>
    </message>
    <message>
        <source>prepared %1</source>
        <translation>vorbereitet %1</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1 (verdoppelt)</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstungen</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>%1 %2 ft</source>
        <translation>%1 %2 ft</translation>
    </message>
    <message>
        <source>Resistant to</source>
        <translation>Resistent gegen</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immun gegen</translation>
    </message>
    <message>
        <source>Advantage on</source>
        <translation>Vorteil bei</translation>
    </message>
    <message>
        <source>Disadvantage on</source>
        <translation>Nachteil bei</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Scheitert bei</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>Deity</source>
        <translation>Gottheit</translation>
    </message>
    <message>
        <source>Deity&apos;s alignment</source>
        <translation>Gesinnung der Gottheit</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Personality traits</source>
        <translation>Persönlichkeit</translation>
    </message>
    <message>
        <source>Ideals</source>
        <translation>Ideale</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>Makel</translation>
    </message>
    <message>
        <source>Backstory</source>
        <translation>Vorgeschichte</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1 lb</source>
        <translation>%1 lb</translation>
    </message>
    <message>
        <source>%1 gp</source>
        <translation>%1 GM</translation>
    </message>
    <message>
        <source>%1 sp</source>
        <translation>%1 SM</translation>
    </message>
    <message>
        <source>%1 cp</source>
        <translation>%1 KM</translation>
    </message>
    <message>
        <source>no coins</source>
        <translation>kein Geld</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>%1 (minimum)</source>
        <translation>%1 (Minimum)</translation>
    </message>
    <message>
        <source>%1 (maximum)</source>
        <translation>%1 (Maximum)</translation>
    </message>
    <message>
        <source>(%1, outranked)</source>
        <translation>(%1, übertroffen)</translation>
    </message>
    <message>
        <source>The character is dead.</source>
        <translation>Der Charakter ist tot.</translation>
    </message>
    <message>
        <source>Only the dead can be resurrected.</source>
        <translation>Nur Tote können wiederbelebt werden.</translation>
    </message>
    <message>
        <source>The character is truly dead, beyond mortal magic.</source>
        <translation>Der Charakter ist endgültig tot; keine Magie Sterblicher hilft mehr.</translation>
    </message>
    <message>
        <source>The character is not dying.</source>
        <translation>Der Charakter liegt nicht im Sterben.</translation>
    </message>
    <message>
        <source>That needs at least 1 hit point.</source>
        <translation>Das erfordert mindestens 1 Trefferpunkt.</translation>
    </message>
    <message>
        <source>%1: resting does no good.</source>
        <translation>%1: Rasten nützt nichts.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n short rest(s) can be taken between long rests.</source>
        <translation>
            <numerusform>Zwischen langen Rasten ist nur %n kurze Rast möglich.</numerusform>
            <numerusform>Zwischen langen Rasten sind nur %n kurze Rasten möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A short rest can spend at most %n Hit Dice.</source>
        <translation>
            <numerusform>Eine kurze Rast erlaubt höchstens %n Trefferwürfel.</numerusform>
            <numerusform>Eine kurze Rast erlaubt höchstens %n Trefferwürfel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not enough Hit Dice: %1 wanted, %2 left.</source>
        <translation>Zu wenige Trefferwürfel: %1 gewünscht, %2 übrig.</translation>
    </message>
    <message>
        <source>No spell slot of level %1 is left.</source>
        <translation>Kein Zauberplatz von Grad %1 ist übrig.</translation>
    </message>
    <message>
        <source>A long rest does not recover that many slots of those levels.</source>
        <translation>Eine lange Rast bringt nicht so viele Plätze dieser Grade zurück.</translation>
    </message>
    <message>
        <source>%1: %2 wanted, %3 left.</source>
        <translation>%1: %2 gewünscht, %3 übrig.</translation>
    </message>
    <message>
        <source>This character cannot make or convert such a slot.</source>
        <translation>Dieser Charakter kann einen solchen Platz weder schaffen noch umwandeln.</translation>
    </message>
    <message>
        <source>The character is immune to this: %1.</source>
        <translation>Der Charakter ist dagegen immun: %1.</translation>
    </message>
    <message>
        <source>The next level has not been earned yet.</source>
        <translation>Die nächste Stufe ist noch nicht verdient.</translation>
    </message>
    <message>
        <source>That needs %1, and the purse holds %2.</source>
        <translation>Das kostet %1; im Beutel: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more day(s).</source>
        <translation>
            <numerusform>%1: noch %n Tag.</numerusform>
            <numerusform>%1: noch %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>That needs at least this lifestyle: %1.</source>
        <translation>Das erfordert mindestens diesen Lebensstil: %1.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3 gp.</source>
        <translation>%1: %2 bis %3 GM.</translation>
    </message>
    <message>
        <source>Choose what to work on first.</source>
        <translation>Wähle zuerst, woran du arbeitest.</translation>
    </message>
    <message>
        <source>This cannot be made by this activity.</source>
        <translation>Das lässt sich mit dieser Tätigkeit nicht herstellen.</translation>
    </message>
    <message>
        <source>%1 must be known or prepared.</source>
        <translation>%1 muss bekannt oder vorbereitet sein.</translation>
    </message>
    <message>
        <source>This is being built already, and goes on as days pass.</source>
        <translation>Das ist schon im Bau und geht mit jedem Tag voran.</translation>
    </message>
    <message>
        <source>Truly dead</source>
        <translation>Endgültig tot</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Stable at 0 hit points</source>
        <translation>Stabil bei 0 TP</translation>
    </message>
    <message>
        <source>Dying: successes %1, failures %2</source>
        <translation>Sterbend: Erfolge %1, Fehlschläge %2</translation>
    </message>
    <message>
        <source>%1 of %2 hit points</source>
        <translation>%1 von %2 TP</translation>
    </message>
    <message>
        <source>%1, %2 temporary</source>
        <translation>%1, %2 temporär</translation>
    </message>
    <message>
        <source>fails automatically</source>
        <translation>scheitert automatisch</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>advantage and disadvantage cancel</source>
        <translation>Vorteil und Nachteil heben sich auf</translation>
    </message>
    <message>
        <source>%1: %2 against DC %3</source>
        <translation>%1: %2 gegen SG %3</translation>
    </message>
    <message>
        <source>%1: %2 against DC %3, which avoids it</source>
        <translation>%1: %2 gegen SG %3, damit abgewendet</translation>
    </message>
    <message>
        <source>Complication: %1</source>
        <translation>Komplikation: %1</translation>
    </message>
    <message>
        <source>%1: already at the most of %2</source>
        <translation>%1: schon beim Höchstwert %2</translation>
    </message>
    <message>
        <source>Made %1 ×%2</source>
        <translation>Hergestellt: %1 ×%2</translation>
    </message>
    <message>
        <source>Spoiled: %1 ×%2</source>
        <translation>Misslungen: %1 ×%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done</source>
        <translation>%1: %2 von %3 erledigt</translation>
    </message>
    <message>
        <source>The training is complete. Choose what to exchange under Class.</source>
        <translation>Das Training ist beendet. Wähle unter „Klasse“, was du tauschst.</translation>
    </message>
    <message>
        <source>Bought %1 for %2</source>
        <translation>%1 für %2 gekauft</translation>
    </message>
    <message>
        <source>Sold %1 for %2</source>
        <translation>%1 für %2 verkauft</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>Gave up %1</source>
        <translation>%1 abgegeben</translation>
    </message>
    <message>
        <source>A fight: %1 damage taken</source>
        <translation>Ein Kampf: %1 Schaden erlitten</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>Returned from the dead</source>
        <translation>Von den Toten zurückgekehrt</translation>
    </message>
    <message>
        <source>Did not survive resurrection</source>
        <translation>Wiederbelebung nicht überstanden</translation>
    </message>
    <message numerus="yes">
        <source>Short rest, %n hit point(s) regained</source>
        <translation>
            <numerusform>Kurze Rast, %n Trefferpunkt geheilt</numerusform>
            <numerusform>Kurze Rast, %n Trefferpunkte geheilt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long rest, %n hit point(s) regained</source>
        <translation>
            <numerusform>Lange Rast, %n Trefferpunkt geheilt</numerusform>
            <numerusform>Lange Rast, %n Trefferpunkte geheilt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 EP</translation>
    </message>
    <message>
        <source>Reached level %1</source>
        <translation>Stufe %1 erreicht</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n day(s)</source>
        <translation>
            <numerusform>%1, %n Tag</numerusform>
            <numerusform>%1, %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (rolled %2)</source>
        <translation>%1 (gewürfelt: %2)</translation>
    </message>
    <message>
        <source>needs the ability to cast a spell</source>
        <translation>erfordert die Fähigkeit zu zaubern</translation>
    </message>
    <message>
        <source>needs the ability to cast a spell of 1st level or higher</source>
        <translation>erfordert die Fähigkeit, einen Zauber ab Grad 1 zu wirken</translation>
    </message>
    <message>
        <source>needs spell slots</source>
        <translation>erfordert Zauberplätze</translation>
    </message>
    <message>
        <source>needs Spellcasting or Pact Magic</source>
        <translation>erfordert Zauberwirken oder Paktmagie</translation>
    </message>
    <message>
        <source>needs %1 %2, you have %3</source>
        <translation>erfordert %1 %2, du hast %3</translation>
    </message>
    <message>
        <source>needs level %1, you have %2</source>
        <translation>erfordert Stufe %1, du hast %2</translation>
    </message>
    <message>
        <source>needs %1 level %2, you have %3</source>
        <translation>erfordert Stufe %2 als %1, du hast %3</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>erfordert %1</translation>
    </message>
    <message>
        <source>needs proficiency in %1</source>
        <translation>erfordert Übung in %1</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, oder </translation>
    </message>
    <message>
        <source>adding a class to %1 %2</source>
        <translation>eine weitere Klasse neben %1 %2</translation>
    </message>
    <message>
        <source>no rule pack has this id</source>
        <translation>kein Regelpaket hat diese ID</translation>
    </message>
    <message>
        <source>no rule pack has this id; did you mean &quot;%1&quot;?</source>
        <translation>kein Regelpaket hat diese ID; meintest du „%1“?</translation>
    </message>
    <message>
        <source>banned in this campaign</source>
        <translation>in dieser Kampagne verboten</translation>
    </message>
    <message>
        <source>this campaign uses fixed hit points, not rolls</source>
        <translation>diese Kampagne nutzt feste statt gewürfelter Trefferpunkte</translation>
    </message>
    <message>
        <source>it is not said which weapon or armor this is, so it gives less than it should</source>
        <translation>es fehlt die Angabe, welche Waffe oder Rüstung das ist; so bringt es weniger, als es sollte</translation>
    </message>
    <message>
        <source>not on offer here</source>
        <translation>steht hier nicht zur Wahl</translation>
    </message>
    <message>
        <source>a spell of level %1, where the highest on offer is %2</source>
        <translation>ein Zauber von Grad %1, zur Wahl steht aber höchstens Grad %2</translation>
    </message>
    <message>
        <source>you already have it</source>
        <translation>das hast du schon</translation>
    </message>
    <message>
        <source>already picked elsewhere, at level %1</source>
        <translation>schon anderswo gewählt, auf Stufe %1</translation>
    </message>
    <message>
        <source>one too many; there is room for %1</source>
        <translation>eins zu viel; es ist Platz für %1</translation>
    </message>
    <message>
        <source>costs %1, with only %2 left</source>
        <translation>kostet %1, aber nur %2 übrig</translation>
    </message>
    <message>
        <source>already at its maximum of %1</source>
        <translation>schon beim Höchstwert %1</translation>
    </message>
    <message>
        <source>at least %1 of these must be %2</source>
        <translation>mindestens %1 davon aus: %2</translation>
    </message>
    <message>
        <source>%1 depends on it</source>
        <translation>%1 hängt davon ab</translation>
    </message>
    <message>
        <source>not among those that can be given up</source>
        <translation>gehört nicht zu dem, was sich aufgeben lässt</translation>
    </message>
    <message>
        <source>picked for &quot;%1&quot;, which is not a choice that this character has here</source>
        <translation>für „%1“ gewählt, doch diese Wahl hat der Charakter hier nicht</translation>
    </message>
    <message>
        <source>this character has no such swap on a rest</source>
        <translation>dieser Charakter kann das bei einer Rast nicht tauschen</translation>
    </message>
    <message>
        <source>this rule pack is not installed</source>
        <translation>dieses Regelpaket ist nicht installiert</translation>
    </message>
    <message>
        <source>the scores must be %1, in any order</source>
        <translation>die Werte müssen %1 sein, in beliebiger Reihenfolge</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 is not a roll of a d%2</source>
        <translation>%1 ist mit einem W%2 nicht zu würfeln</translation>
    </message>
    <message>
        <source>the highest level is %1</source>
        <translation>die höchste Stufe ist %1</translation>
    </message>
    <message>
        <source>a quantity cannot be %1</source>
        <translation>%1 ist keine gültige Menge</translation>
    </message>
    <message>
        <source>you can be attuned to only %1 items</source>
        <translation>du kannst nur auf %1 Gegenstände eingestimmt sein</translation>
    </message>
    <message>
        <source>cannot be used together with %1</source>
        <translation>nicht zusammen mit %1 nutzbar</translation>
    </message>
    <message>
        <source>there is no hand free for it</source>
        <translation>dafür ist keine Hand frei</translation>
    </message>
    <message>
        <source>cannot be made from %1</source>
        <translation>lässt sich nicht aus %1 herstellen</translation>
    </message>
    <message>
        <source>its effects cannot be read: %1</source>
        <translation>die Effekte sind nicht lesbar: %1</translation>
    </message>
    <message>
        <source>you can keep only %1 items infused</source>
        <translation>du kannst nur %1 Gegenstände durchdrungen halten</translation>
    </message>
    <message>
        <source>its container &quot;%1&quot; is missing, or inside itself</source>
        <translation>der Behälter „%1“ fehlt oder steckt in sich selbst</translation>
    </message>
    <message>
        <source>it holds only %1 lb</source>
        <translation>fasst nur %1 lb</translation>
    </message>
    <message>
        <source>the increase is lost, since %1 stops at %2</source>
        <translation>die Erhöhung verfällt, da %1 bei %2 endet</translation>
    </message>
    <message>
        <source>%1 is doubled already, and doubling does not stack</source>
        <translation>%1 ist schon verdoppelt, und das geht nur einmal</translation>
    </message>
    <message>
        <source>doubling %1 does nothing without proficiency in it</source>
        <translation>%1 zu verdoppeln bringt ohne Übung darin nichts</translation>
    </message>
    <message>
        <source>switched off, since it %1</source>
        <translation>abgeschaltet: %1</translation>
    </message>
    <message>
        <source>a gift from the DM, outside the rules</source>
        <translation>eine Gabe der SL, außerhalb der Regeln</translation>
    </message>
    <message>
        <source>has no effect before level %1</source>
        <translation>wirkt erst ab Stufe %1</translation>
    </message>
    <message>
        <source>Remove this pick.</source>
        <translation>Entferne diese Wahl.</translation>
    </message>
    <message>
        <source>End the attunement to one item.</source>
        <translation>Beende die Einstimmung auf einen Gegenstand.</translation>
    </message>
    <message>
        <source>End one infusion.</source>
        <translation>Beende eine Durchdringung.</translation>
    </message>
    <message>
        <source>Correct the quantity.</source>
        <translation>Korrigiere die Menge.</translation>
    </message>
    <message>
        <source>Put the magic on an item that it suits.</source>
        <translation>Lege die Magie auf einen passenden Gegenstand.</translation>
    </message>
    <message>
        <source>Move it to another place.</source>
        <translation>Verstaue es woanders.</translation>
    </message>
    <message>
        <source>Assign one of the arrays.</source>
        <translation>Verteile eine der Wertereihen.</translation>
    </message>
    <message>
        <source>Take something else in its place.</source>
        <translation>Nimm stattdessen etwas anderes.</translation>
    </message>
    <message>
        <source>Raise the score at an earlier level, or take this level in a class already held.</source>
        <translation>Erhöhe den Wert auf einer früheren Stufe oder nimm diese Stufe in einer bisherigen Klasse.</translation>
    </message>
    <message>
        <source>Pick something that is on offer there, or meet the requirement first.</source>
        <translation>Nimm etwas, das dort zur Wahl steht, oder erfülle zuerst die Voraussetzung.</translation>
    </message>
    <message>
        <source>Use the fixed value, or a roll that the table allows.</source>
        <translation>Nimm den Festwert oder einen Wurf, den die Runde erlaubt.</translation>
    </message>
    <message>
        <source>Remove the levels past the cap.</source>
        <translation>Entferne die Stufen über der Höchststufe.</translation>
    </message>
    <message>
        <source>Put it away, or end the attunement.</source>
        <translation>Lege es ab oder beende die Einstimmung.</translation>
    </message>
    <message>
        <source>Remove this change.</source>
        <translation>Entferne diese Änderung.</translation>
    </message>
    <message>
        <source>Lasting change %1</source>
        <translation>Bleibende Änderung %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>In place of %1, known already</source>
        <translation>Statt %1 (schon bekannt)</translation>
    </message>
    <message>
        <source>%1: swap out</source>
        <translation>%1: abgeben</translation>
    </message>
    <message>
        <source>%1: swap in</source>
        <translation>%1: eintauschen</translation>
    </message>
    <message>
        <source>%1: %2 to choose</source>
        <translation>%1: %2 zu wählen</translation>
    </message>
    <message>
        <source>No ability scores yet</source>
        <translation>Noch keine Attributswerte</translation>
    </message>
    <message>
        <source>No race yet</source>
        <translation>Noch kein Volk</translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation>Noch keine Klasse</translation>
    </message>
    <message>
        <source>No background yet</source>
        <translation>Noch kein Hintergrund</translation>
    </message>
    <message>
        <source>Legal and complete</source>
        <translation>Zulässig und fertig</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Unzulässig</translation>
    </message>
    <message>
        <source>Not legal, and unfinished</source>
        <translation>Unzulässig und unfertig</translation>
    </message>
    <message>
        <source>this character has more than %1 features, spells and items, and the rest are left out</source>
        <translation>dieser Charakter hat mehr als %1 Merkmale, Zauber und Gegenstände; der Rest bleibt unberücksichtigt</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>That price is settled.</source>
        <translation>Dieser Preis steht fest.</translation>
    </message>
    <message>
        <source>Haggled over %1</source>
        <translation>Um %1 gefeilscht</translation>
    </message>
    <message>
        <source>this key is kept but not read; did you mean &quot;%1&quot;?</source>
        <translation>dieser Schlüssel bleibt erhalten, wird aber nicht gelesen; meintest du „%1“?</translation>
    </message>
    <message>
        <source>%1 damage taken.</source>
        <translation>%1 Schaden erlitten.</translation>
    </message>
    <message>
        <source>Keeping concentration needs a Constitution save, DC %1.</source>
        <translation>Die Konzentration zu halten erfordert einen Konstitutionsrettungswurf, SG %1.</translation>
    </message>
    <message>
        <source>%1 has ended.</source>
        <translation>%1 ist zu Ende.</translation>
    </message>
    <message>
        <source>A swap went with level %1.</source>
        <translation>Mit Stufe %1 ist ein Tausch entfallen.</translation>
    </message>
    <message>
        <source>%1 went with it.</source>
        <translation>Damit entfiel auch: %1.</translation>
    </message>
    <message>
        <source>The starting gear was replaced to match.</source>
        <translation>Die Startausrüstung wurde passend ersetzt.</translation>
    </message>
    <message>
        <source>It stops there: %1</source>
        <translation>Hier ist Schluss: %1</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>temporary hit points</source>
        <translation>temporäre Trefferpunkte</translation>
    </message>
    <message>
        <source>exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>pact slots spent</source>
        <translation>verbrauchte Paktplätze</translation>
    </message>
    <message>
        <source>level %1 slots spent</source>
        <translation>verbrauchte Plätze Grad %1</translation>
    </message>
    <message>
        <source>level %1 slots made</source>
        <translation>erschaffene Plätze Grad %1</translation>
    </message>
    <message>
        <source>%1 spent</source>
        <translation>%1 verbraucht</translation>
    </message>
    <message>
        <source>%1 copied</source>
        <translation>%1 abgeschrieben</translation>
    </message>
    <message>
        <source>no change in all</source>
        <translation>insgesamt keine Änderung</translation>
    </message>
    <message>
        <source>At the table: %1</source>
        <translation>Am Tisch: %1</translation>
    </message>
    <message>
        <source>Regained without a rest: %1</source>
        <translation>Ohne Rast zurückerhalten: %1</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Startausrüstung</translation>
    </message>
    <message>
        <source>Unpacked %1</source>
        <translation>%1 ausgepackt</translation>
    </message>
    <message>
        <source>Identified %1</source>
        <translation>%1 identifiziert</translation>
    </message>
    <message>
        <source>Gave up the work: %1</source>
        <translation>Arbeit aufgegeben: %1</translation>
    </message>
    <message>
        <source>Counting experience from %1 XP</source>
        <translation>Erfahrung zählt ab %1 EP</translation>
    </message>
    <message>
        <source>Using milestones, with %1 XP put aside</source>
        <translation>Meilensteine gelten; %1 EP sind zurückgelegt</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>There is nothing to regain.</source>
        <translation>Es gibt nichts zurückzuerhalten.</translation>
    </message>
    <message>
        <source>%1 cannot be cast in that way.</source>
        <translation>%1 lässt sich so nicht wirken.</translation>
    </message>
    <message>
        <source>The character has no &quot;%1&quot;.</source>
        <translation>Der Charakter hat kein „%1“.</translation>
    </message>
    <message>
        <source>There is nothing to choose at &quot;%1&quot;.</source>
        <translation>Bei „%1“ gibt es nichts zu wählen.</translation>
    </message>
    <message>
        <source>The character has no such level.</source>
        <translation>Der Charakter hat keine solche Stufe.</translation>
    </message>
    <message>
        <source>The character needs ability scores first.</source>
        <translation>Der Charakter braucht zuerst Attributswerte.</translation>
    </message>
    <message>
        <source>The first level has its Hit Die&apos;s highest value, and no roll.</source>
        <translation>Die erste Stufe erhält den Höchstwert des Trefferwürfels, ohne Wurf.</translation>
    </message>
    <message>
        <source>Give it a name first.</source>
        <translation>Gib ihr zuerst einen Namen.</translation>
    </message>
    <message>
        <source>The campaign and the packs leave no &quot;%1&quot; to take.</source>
        <translation>Kampagne und Pakete lassen kein „%1“ zur Wahl.</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 auf den Angriff</translation>
    </message>
    <message>
        <source>critical hit: %1</source>
        <translation>kritischer Treffer: %1</translation>
    </message>
    <message>
        <source>natural 20: %1</source>
        <translation>natürliche 20: %1</translation>
    </message>
    <message>
        <source>Vulnerable to</source>
        <translation>Anfällig für</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now, of at most %2</source>
        <translation>jetzt %1, höchstens %2</translation>
    </message>
    <message>
        <source>%1; %2, and %3 for living</source>
        <translation>%1; %2, dazu %3 Unterhalt</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>A complication</source>
        <translation>Eine Komplikation</translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %n hit point(s).</source>
        <translation>
            <numerusform>%1 lässt %n Trefferpunkt übrig.</numerusform>
            <numerusform>%1 lässt %n Trefferpunkte übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can leave %n hit point(s) in place of 0.</source>
        <translation>
            <numerusform>%1 kann %n Trefferpunkt statt 0 übrig lassen.</numerusform>
            <numerusform>%1 kann %n Trefferpunkte statt 0 übrig lassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 heals %n hit point(s).</source>
        <translation>
            <numerusform>%1 heilt %n Trefferpunkt.</numerusform>
            <numerusform>%1 heilt %n Trefferpunkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives %n temporary hit point(s).</source>
        <translation>
            <numerusform>%1 gibt %n temporären Trefferpunkt.</numerusform>
            <numerusform>%1 gibt %n temporäre Trefferpunkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left.</source>
        <translation>
            <numerusform>%1: %n übrig.</numerusform>
            <numerusform>%1: %n übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes away %n level(s) of exhaustion.</source>
        <translation>
            <numerusform>%1 nimmt %n Stufe Erschöpfung.</numerusform>
            <numerusform>%1 nimmt %n Stufen Erschöpfung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>%1, regaining %2 on a long rest</source>
        <translation>%1, je lange Rast %2 zurück</translation>
    </message>
    <message>
        <source>%1, regaining %2 on a short rest</source>
        <translation>%1, je kurze Rast %2 zurück</translation>
    </message>
    <message>
        <source>%1, regaining %2 at dawn</source>
        <translation>%1, bei Tagesanbruch %2 zurück</translation>
    </message>
    <message>
        <source>uses: %1</source>
        <translation>Anwendungen: %1</translation>
    </message>
    <message>
        <source>%1, each: %2</source>
        <translation>%1, jeweils: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The work is back to its usual pace</source>
        <translation>Die Arbeit geht wieder im gewohnten Tempo voran</translation>
    </message>
    <message>
        <source>%1: a bounty of %2 is offered</source>
        <translation>%1: Ein Kopfgeld von %2 ist ausgesetzt</translation>
    </message>
    <message>
        <source>a long rest allows one such swap, and it has been made</source>
        <translation>eine lange Rast erlaubt einen solchen Tausch, und der ist schon gemacht</translation>
    </message>
    <message>
        <source>the levels that allow this have no pick left for it</source>
        <translation>die Stufen, die das erlauben, haben keine Wahl mehr dafür frei</translation>
    </message>
    <message>
        <source>switched off, since training has changed what is allowed</source>
        <translation>abgeschaltet, da das Training geändert hat, was erlaubt ist</translation>
    </message>
    <message>
        <source>it depends on a chain of more than %1 entries, and the rest is left out</source>
        <translation>es hängt an einer Kette von mehr als %1 Einträgen, und der Rest entfällt</translation>
    </message>
    <message>
        <source>its bonus cannot be %1; the limit is %2</source>
        <translation>der Bonus kann nicht %1 sein; die Grenze ist %2</translation>
    </message>
    <message>
        <source>a hand that it needs is holding %1</source>
        <translation>eine Hand, die dafür nötig ist, hält schon %1</translation>
    </message>
    <message>
        <source>it is in neither hand, so it does nothing</source>
        <translation>es liegt in keiner Hand und wirkt daher nicht</translation>
    </message>
    <message>
        <source>it is inside %1, so it is not in use</source>
        <translation>es steckt in %1 und ist daher nicht in Gebrauch</translation>
    </message>
    <message>
        <source>%1 can be in only one object at a time</source>
        <translation>%1 kann nur in einem Gegenstand zugleich stecken</translation>
    </message>
    <message>
        <source>Free a hand for it, or put it away.</source>
        <translation>Mach eine Hand dafür frei oder leg es weg.</translation>
    </message>
    <message>
        <source>Correct the number.</source>
        <translation>Korrigiere die Zahl.</translation>
    </message>
    <message>
        <source>Simplify the rule pack, or take it off the sheet.</source>
        <translation>Vereinfache das Regelpaket oder nimm es vom Bogen.</translation>
    </message>
    <message>
        <source>say which one: %1</source>
        <translation>gib an, was gemeint ist: %1</translation>
    </message>
    <message>
        <source>That needs one of these tools, owned and with proficiency: %1.</source>
        <translation>Dafür musst du eines dieser Werkzeuge besitzen und darin geübt sein: %1.</translation>
    </message>
    <message>
        <source>%1: no helper or library gives advantage on this.</source>
        <translation>%1: Dabei geben weder Helfer noch Bibliothek einen Vorteil.</translation>
    </message>
    <message>
        <source>%1: this character cannot take 10 on it.</source>
        <translation>%1: Dieser Charakter kann dabei nicht 10 nehmen.</translation>
    </message>
    <message>
        <source>Several are made together only within one week, and worth up to %1; these are worth %2.</source>
        <translation>Mehrere Stücke entstehen nur innerhalb einer Woche und bis zu einem Wert von %1; diese sind %2 wert.</translation>
    </message>
    <message>
        <source>No project is slowed.</source>
        <translation>Kein Projekt ist verzögert.</translation>
    </message>
    <message>
        <source>There is no offer %1. Open offers: %2.</source>
        <translation>Es gibt kein Angebot %1. Offene Angebote: %2.</translation>
    </message>
    <message>
        <source>%1 has no price.</source>
        <translation>%1 hat keinen Preis.</translation>
    </message>
    <message>
        <source>no shop deals in it; it takes downtime (%1)</source>
        <translation>kein Laden handelt damit; das braucht Auszeit (%1)</translation>
    </message>
    <message>
        <source>%1 allows no spell to be cast.</source>
        <translation>%1 lässt keinen Zauber zu.</translation>
    </message>
    <message>
        <source>This character cannot pay for a spell of level %1 with exhaustion.</source>
        <translation>Dieser Charakter kann einen Zauber des Grades %1 nicht mit Erschöpfung bezahlen.</translation>
    </message>
    <message numerus="yes">
        <source>With %n or more level(s) of exhaustion, it can pay for no spell.</source>
        <translation>
            <numerusform>Ab %n Stufe Erschöpfung lässt sich damit kein Zauber bezahlen.</numerusform>
            <numerusform>Ab %n Stufen Erschöpfung lässt sich damit kein Zauber bezahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can keep this character up now.</source>
        <translation>Nichts kann diesen Charakter jetzt auf den Beinen halten.</translation>
    </message>
    <message>
        <source>no such damage type</source>
        <translation>diese Schadensart gibt es nicht</translation>
    </message>
    <message>
        <source>no such damage type; did you mean %1?</source>
        <translation>diese Schadensart gibt es nicht; meintest du %1?</translation>
    </message>
    <message>
        <source>Copied %1 for %2</source>
        <translation>%1 für %2 abgeschrieben</translation>
    </message>
    <message>
        <source>Death save: %1 against DC %2, a success.</source>
        <translation>Todesrettungswurf: %1 gegen SG %2, ein Erfolg.</translation>
    </message>
    <message>
        <source>Death save: %1 against DC %2, a failure.</source>
        <translation>Todesrettungswurf: %1 gegen SG %2, ein Fehlschlag.</translation>
    </message>
    <message>
        <source>A natural 1 counts twice.</source>
        <translation>Eine natürliche 1 zählt doppelt.</translation>
    </message>
    <message>
        <source>A natural 20 brings back 1 hit point.</source>
        <translation>Eine natürliche 20 bringt 1 Trefferpunkt zurück.</translation>
    </message>
    <message>
        <source>Hit Dice heal %1: %2</source>
        <translation>Trefferwürfel heilen %1: %2</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Runde %1.</translation>
    </message>
    <message>
        <source>%1 has begun.</source>
        <translation>%1 hat begonnen.</translation>
    </message>
    <message>
        <source>%1 damage carries over.</source>
        <translation>%1 Schaden wird übertragen.</translation>
    </message>
    <message>
        <source>%1 drops to 0 hit points.</source>
        <translation>%1 fällt auf 0 Trefferpunkte.</translation>
    </message>
    <message>
        <source>%1 gives back a slot of level %2.</source>
        <translation>%1 gibt einen Platz des Grades %2 zurück.</translation>
    </message>
    <message>
        <source>Wild magic surges (rolled %1)!</source>
        <translation>Wilde Magie bricht aus (%1 gewürfelt)!</translation>
    </message>
    <message>
        <source>No surge (rolled %1).</source>
        <translation>Kein Ausbruch (%1 gewürfelt).</translation>
    </message>
    <message>
        <source>%1 of %2 hit points as %3</source>
        <translation>%1 von %2 Trefferpunkten als %3</translation>
    </message>
    <message>
        <source>%1 does not allow it.</source>
        <translation>%1 lässt das nicht zu.</translation>
    </message>
    <message>
        <source>the character has no such action</source>
        <translation>der Charakter hat keine solche Aktion</translation>
    </message>
    <message>
        <source>no such action; did you mean %1?</source>
        <translation>keine solche Aktion; meintest du %1?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with this.</source>
        <translation>„%1“ passt nicht dazu.</translation>
    </message>
    <message>
        <source>not together with %1</source>
        <translation>nicht zusammen mit %1</translation>
    </message>
    <message>
        <source>only together with %1</source>
        <translation>nur zusammen mit %1</translation>
    </message>
    <message>
        <source>it takes exactly %1</source>
        <translation>es braucht genau %1</translation>
    </message>
    <message>
        <source>it takes from %1 to %2</source>
        <translation>es braucht %1 bis %2</translation>
    </message>
    <message>
        <source>%1: no ammunition is left.</source>
        <translation>%1: keine Munition mehr.</translation>
    </message>
    <message>
        <source>No weapon that suits it is at hand.</source>
        <translation>Keine passende Waffe ist zur Hand.</translation>
    </message>
    <message>
        <source>%1 works only on others.</source>
        <translation>%1 wirkt nur auf andere.</translation>
    </message>
    <message>
        <source>The character is not concentrating.</source>
        <translation>Der Charakter konzentriert sich nicht.</translation>
    </message>
    <message>
        <source>%1 is on none of the character&apos;s spell lists.</source>
        <translation>%1 steht auf keiner Zauberliste des Charakters.</translation>
    </message>
    <message>
        <source>There is no creature to pick.</source>
        <translation>Es gibt keine Kreatur zur Wahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the choices.</source>
        <translation>„%1“ steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>kein Schaden</translation>
    </message>
    <message numerus="yes">
        <source>AC %1, %n hit point(s)</source>
        <translation>
            <numerusform>RK %1, %n Trefferpunkt</numerusform>
            <numerusform>RK %1, %n Trefferpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of downtime</source>
        <translation>
            <numerusform>%n Auszeittag</numerusform>
            <numerusform>%n Auszeittage</numerusform>
        </translation>
    </message>
    <message>
        <source>a level</source>
        <translation>eine Stufe</translation>
    </message>
    <message>
        <source>From the DM: %1</source>
        <translation>Von der SL: %1</translation>
    </message>
    <message>
        <source>Put right for the DM: %1</source>
        <translation>Für die SL berichtigt: %1</translation>
    </message>
    <message>
        <source>Legal, with the DM&apos;s waiver</source>
        <translation>Zulässig dank Ausnahme der SL</translation>
    </message>
    <message>
        <source>Your DM allows level %1 for now.</source>
        <translation>Deine SL erlaubt vorerst Stufe %1.</translation>
    </message>
    <message>
        <source>The sheet has changed since, so this must be put right by hand.</source>
        <translation>Der Bogen hat sich seither geändert, daher musst du das von Hand berichtigen.</translation>
    </message>
    <message>
        <source>Your DM requires an exotic material for it: %1</source>
        <translation>Deine SL verlangt dafür ein exotisches Material: %1</translation>
    </message>
    <message>
        <source>A fight holds at most %1.</source>
        <translation>Ein Kampf fasst höchstens %1 Teilnehmer.</translation>
    </message>
    <message>
        <source>Choose someone in the fight first.</source>
        <translation>Wähle zuerst jemanden im Kampf.</translation>
    </message>
    <message numerus="yes">
        <source>A house supports %n character(s), its owner included.</source>
        <translation>
            <numerusform>Ein Haus versorgt %n Charakter, den Besitzer eingeschlossen.</numerusform>
            <numerusform>Ein Haus versorgt %n Charaktere, den Besitzer eingeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the campaign&apos;s file or install the pack, or take it off the sheet.</source>
        <translation>Öffne die Kampagnendatei, installiere das Paket oder nimm es vom Bogen.</translation>
    </message>
    <message>
        <source>If your DM has taken it out, take something else. Otherwise correct the id, or add the pack that has it.</source>
        <translation>Hat deine Spielleitung es entfernt, wähle etwas anderes. Sonst korrigiere die ID oder füge das Paket hinzu, das sie enthält.</translation>
    </message>
    <message>
        <source>%1 of at most %2 lb</source>
        <translation>%1 von höchstens %2 lb</translation>
    </message>
    <message>
        <source>Rolled the ability scores</source>
        <translation>Attributswerte gewürfelt</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Aus %1 importiert</translation>
    </message>
    <message>
        <source>each from %1 to %2</source>
        <translation>jeweils von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 and bought with %2 points</source>
        <translation>%1 und mit %2 Punkten gekauft</translation>
    </message>
    <message>
        <source>Companion rules</source>
        <translation>Companion-Regeln</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregeln</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>acid</source>
        <translation>Säure</translation>
    </message>
    <message>
        <source>bludgeoning</source>
        <translation>Wucht</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>Kälte</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>necrotic</source>
        <translation>nekrotisch</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>Stich</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>psychic</source>
        <translation>psychisch</translation>
    </message>
    <message>
        <source>radiant</source>
        <translation>gleißend</translation>
    </message>
    <message>
        <source>slashing</source>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>thunder</source>
        <translation>Schall</translation>
    </message>
    <message>
        <source>abjuration</source>
        <translation>Bannmagie</translation>
    </message>
    <message>
        <source>conjuration</source>
        <translation>Beschwörung</translation>
    </message>
    <message>
        <source>divination</source>
        <translation>Erkenntnis</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>Verzauberung</translation>
    </message>
    <message>
        <source>evocation</source>
        <translation>Hervorrufung</translation>
    </message>
    <message>
        <source>illusion</source>
        <translation>Illusion</translation>
    </message>
    <message>
        <source>necromancy</source>
        <translation>Nekromantie</translation>
    </message>
    <message>
        <source>transmutation</source>
        <translation>Verwandlung</translation>
    </message>
    <message>
        <source>cp</source>
        <translation>KM</translation>
    </message>
    <message>
        <source>sp</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>ep</source>
        <translation>EM</translation>
    </message>
    <message>
        <source>gp</source>
        <translation>GM</translation>
    </message>
    <message>
        <source>pp</source>
        <translation>PM</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Zaubertricks</translation>
    </message>
    <message>
        <source>Spells known</source>
        <translation>Bekannte Zauber</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>Zauberbuch</translation>
    </message>
    <message>
        <source>Copied into the spellbook</source>
        <translation>Ins Zauberbuch kopiert</translation>
    </message>
    <message>
        <source>Prepared spells</source>
        <translation>Vorbereitete Zauber</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ActivityPanel</name>
    <message>
        <source>Add to plan</source>
        <translation>Einplanen</translation>
    </message>
    <message>
        <source>Spend the time</source>
        <translation>Zeit aufwenden</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::AwardDialog</name>
    <message>
        <source>The award is in the campaign&apos;s file. Your players take it in their own windows.</source>
        <translation>Die Belohnung steht in der Kampagnendatei. Deine Spieler nehmen sie in ihren eigenen Fenstern an.</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Für wen</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Share the experience and coins among them</source>
        <translation>Erfahrung und Münzen unter ihnen aufteilen</translation>
    </message>
    <message>
        <source>May advance to</source>
        <translation>Darf aufsteigen auf</translation>
    </message>
    <message>
        <source>Days of downtime</source>
        <translation>Auszeittage</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Wofür</translation>
    </message>
    <message>
        <source>Items and gifts</source>
        <translation>Gegenstände und Gaben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>What New Characters Start With</source>
        <translation>Womit neue Charaktere beginnen</translation>
    </message>
    <message>
        <source>Award XP or Loot</source>
        <translation>EP oder Beute vergeben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source> XP</source>
        <translation> EP</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Stufe </translation>
    </message>
    <message>
        <source>No new level</source>
        <translation>Keine neue Stufe</translation>
    </message>
    <message>
        <source>The goblin cave</source>
        <translation>Die Goblinhöhle</translation>
    </message>
    <message>
        <source>Besides the usual starting gear</source>
        <translation>Zusätzlich zur üblichen Startausrüstung</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Gegenstand hinzufügen</translation>
    </message>
    <message>
        <source>Add a boon or a curse</source>
        <translation>Segen oder Fluch hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Secret. They see: %1</source>
        <translation>Geheim. Sie sehen: %1</translation>
    </message>
    <message>
        <source>Each of the %1 gets %2.</source>
        <translation>Alle %1 erhalten je %2.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Es gibt %1.</translation>
    </message>
    <message>
        <source>Everyone gets %1.</source>
        <translation>Alle erhalten %1.</translation>
    </message>
    <message>
        <source>Choose who gets it.</source>
        <translation>Wähle, wer es erhält.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::AwardsList</name>
    <message>
        <source>Awards</source>
        <translation>Belohnungen</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>Je %1</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>aufgeteilt</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>%1 of %2 took it</source>
        <translation>%1 von %2 angenommen</translation>
    </message>
    <message>
        <source>Withdraw &quot;%1&quot; from those who have not taken it (%2)?</source>
        <translation>„%1“ bei allen zurückziehen, die es noch nicht angenommen haben (%2)?</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Only you know that this is &quot;%1&quot;.</source>
        <translation>Nur du weißt, dass dies hinter „%1“ steckt.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Enthüllen</translation>
    </message>
    <message>
        <source>What you award goes into the campaign&apos;s file. Your players take it from there, and here you see who has.</source>
        <translation>Was du vergibst, kommt in die Kampagnendatei. Deine Spieler holen es dort ab, und hier siehst du, wer es schon hat.</translation>
    </message>
    <message>
        <source>Tell your players that this is %1?</source>
        <translation>Deinen Spielern sagen, dass dies %1 ist?</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::BackAndNext</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::BuildScreen</name>
    <message>
        <source>Finish for me</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignDocument</name>
    <message>
        <source>The party is checked by the book&apos;s rules alone.</source>
        <translation>Die Gruppe wird allein nach den Regeln des Buchs geprüft.</translation>
    </message>
    <message>
        <source>The party is still checked by the rules under Campaign.</source>
        <translation>Die Gruppe wird weiter nach den Regeln unter Kampagne geprüft.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is missing or cannot be read: %1.</source>
        <translation>Die Datei der Kampagne fehlt oder ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>Another program has changed the campaign&apos;s file. Saving will ask before replacing it.</source>
        <translation>Ein anderes Programm hat die Datei der Kampagne geändert. Beim Speichern wird vor dem Ersetzen gefragt.</translation>
    </message>
    <message>
        <source>Unsaved work could not be put aside: %1</source>
        <translation>Ungespeicherte Arbeit konnte nicht gesichert werden: %1</translation>
    </message>
    <message>
        <source>%1 is an older version of the campaign than the desk has seen, so it may lack awards and answers. The newer one stays in use.</source>
        <translation>%1 ist eine ältere Fassung der Kampagne, als der SL-Tisch kennt; es können Belohnungen und Antworten fehlen. Die neuere bleibt in Gebrauch.</translation>
    </message>
    <message>
        <source>this is an older version of the campaign</source>
        <translation>dies ist eine ältere Fassung der Kampagne</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignField</name>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Join a Campaign</source>
        <translation>Einer Kampagne beitreten</translation>
    </message>
    <message>
        <source>Campaigns (*.json)</source>
        <translation>Kampagnen (*.json)</translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Die Kampagne konnte nicht geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Today is day</source>
        <translation>Heute ist Tag</translation>
    </message>
    <message>
        <source>Levels are gained</source>
        <translation>Stufenaufstieg</translation>
    </message>
    <message>
        <source>Level allowed now</source>
        <translation>Derzeit erlaubte Stufe</translation>
    </message>
    <message>
        <source>Highest level ever</source>
        <translation>Höchststufe</translation>
    </message>
    <message>
        <source>Only my awards count</source>
        <translation>Nur meine Belohnungen zählen</translation>
    </message>
    <message>
        <source>New characters start at</source>
        <translation>Neue Charaktere ab</translation>
    </message>
    <message>
        <source>They also get</source>
        <translation>Sie erhalten dazu</translation>
    </message>
    <message>
        <source>House rules in words</source>
        <translation>Hausregeln in Worten</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Regelpakete</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Verbote</translation>
    </message>
    <message>
        <source>What your players know it as</source>
        <translation>Wie deine Spieler sie nennen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Nobody can level up past this until you raise it, or award a level.</source>
        <translation>Niemand kann darüber hinaus aufsteigen, bis du sie erhöhst oder eine Stufe vergibst.</translation>
    </message>
    <message>
        <source>Experience, coins and magic that players enter themselves are then unexplained.</source>
        <translation>Erfahrung, Münzen und Magie, die Spieler selbst eintragen, gelten dann als ungeklärt.</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Stufe </translation>
    </message>
    <message>
        <source>One rule a line. They go into the handout, and to your players&apos; windows.</source>
        <translation>Eine Regel je Zeile. Sie erscheinen im Handout und in den Fenstern deiner Spieler.</translation>
    </message>
    <message>
        <source>XP and loot</source>
        <translation>EP und Beute</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Runde</translation>
    </message>
    <message>
        <source>Search races, classes, feats, spells, items</source>
        <translation>Völker, Klassen, Talente, Zauber, Gegenstände suchen</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>Nichts heißt so.</translation>
    </message>
    <message>
        <source>Tick what is banned</source>
        <translation>Hake an, was verboten ist</translation>
    </message>
    <message>
        <source>Add gold or items…</source>
        <translation>Gold oder Gegenstände…</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>publish it under Homebrew</source>
        <translation>unter „Homebrew“ veröffentlichen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignLink</name>
    <message>
        <source>The campaign&apos;s file is missing or cannot be read: %1. Your sheet keeps the rules that it has.</source>
        <translation>Die Kampagnendatei fehlt oder ist nicht lesbar: %1. Dein Bogen behält seine Regeln.</translation>
    </message>
    <message>
        <source>%1 is an older version of the campaign than your sheet has, so it is not used.</source>
        <translation>%1 ist eine ältere Fassung der Kampagne als die in deinem Bogen und wird daher nicht verwendet.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignNotices</name>
    <message>
        <source>Stop looking for it</source>
        <translation>Nicht mehr suchen</translation>
    </message>
    <message>
        <source>News from %1: %2.</source>
        <translation>Neues aus %1: %2.</translation>
    </message>
    <message>
        <source>Update my sheet</source>
        <translation>Bogen aktualisieren</translation>
    </message>
    <message>
        <source>From your DM: %1</source>
        <translation>Von deiner SL: %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Take awards</source>
        <translation>Belohnungen annehmen</translation>
    </message>
    <message>
        <source>Update the campaign</source>
        <translation>Kampagne aktualisieren</translation>
    </message>
    <message>
        <source>New, changed or gone: %1</source>
        <translation>Neu, geändert oder entfallen: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignPage</name>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Die Kampagne konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Earlier saves…</source>
        <translation>Frühere Fassungen…</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Rules of the table</source>
        <translation>Regeln der Runde</translation>
    </message>
    <message>
        <source>Handout for a newcomer</source>
        <translation>Handout für Neulinge</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 has unsaved changes</source>
        <translation>%1 hat ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Your players need %1</source>
        <translation>Deine Spieler brauchen %1</translation>
    </message>
    <message>
        <source>Save it, and give the file to your players</source>
        <translation>Speichere sie und gib die Datei deinen Spielern</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CardModel</name>
    <message>
        <source>taken</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>cannot be taken</source>
        <translation>nicht wählbar</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CardPicker</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation>Magische Gegenstände</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Allies and forms</source>
        <translation>Verbündete und Gestalten</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CardView</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CastingHeader</name>
    <message>
        <source>Pact slots</source>
        <translation>Paktplätze</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Plätze Grad %1</translation>
    </message>
    <message>
        <source>%1 of %2 prepared</source>
        <translation>%1 von %2 vorbereitet</translation>
    </message>
    <message numerus="yes">
        <source>Knows %n spell(s)</source>
        <translation>
            <numerusform>Kennt %n Zauber</numerusform>
            <numerusform>Kennt %n Zauber</numerusform>
        </translation>
    </message>
    <message>
        <source>Save DC</source>
        <translation>SG</translation>
    </message>
    <message>
        <source>%1: spell save DC</source>
        <translation>%1: Zauber-SG</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>%1: spell attack</source>
        <translation>%1: Zauberangriff</translation>
    </message>
    <message>
        <source>Pact, level %1</source>
        <translation>Pakt, Grad %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ChangesPanel</name>
    <message>
        <source>What this changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ClassChooser</name>
    <message>
        <source>A class, an archetype or a word: “healer”</source>
        <translation>Klasse, Archetyp oder engl. Wort: „healer“</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>Archetypen</translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation>Die Regeln dazu</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Who do you want to play?</source>
        <translation>Wen willst du spielen?</translation>
    </message>
    <message>
        <source>simple</source>
        <translation>einfach</translation>
    </message>
    <message>
        <source>middling</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>komplex</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>%1: welche Art?</translation>
    </message>
    <message>
        <source>Pick a class, or let “Build it for me” surprise you.</source>
        <translation>Wähle eine Klasse oder lass dich von „Für mich bauen“ überraschen.</translation>
    </message>
    <message>
        <source>Wants %1, then %2.</source>
        <translation>Braucht %1, dann %2.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CombatantPanel</name>
    <message>
        <source>Saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>How it is rolled</source>
        <translation>Wie gewürfelt wird</translation>
    </message>
    <message>
        <source>The selected combatant</source>
        <translation>Der gewählte Kämpfer</translation>
    </message>
    <message>
        <source>Plain roll</source>
        <translation>Normaler Wurf</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>A foe of your own. Its saves have no bonus.</source>
        <translation>Ein eigener Gegner. Seine Rettungswürfe haben keinen Bonus.</translation>
    </message>
    <message>
        <source>Concentration, DC %1</source>
        <translation>Konzentration, SG %1</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Todesrettungswurf</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The player&apos;s d20</source>
        <translation>Der W20 des Spielers</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>SG %1</translation>
    </message>
    <message>
        <source>Enter…</source>
        <translation>Eingeben…</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabil</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>To look up</source>
        <translation>Zum Nachschlagen</translation>
    </message>
    <message>
        <source>Passive Perception</source>
        <translation>Passive Wahrnehmung</translation>
    </message>
    <message>
        <source>Massive damage</source>
        <translation>Massiver Schaden</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>The player&apos;s file</source>
        <translation>Die Datei des Spielers</translation>
    </message>
    <message>
        <source>It has %1 hit points, and the fight %2. The fight never writes to it.</source>
        <translation>Sie nennt %1 Trefferpunkte, der Kampf %2. Der Kampf ändert die Datei nie.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Targets. An attack goes to the first; with none, it only rolls.</source>
        <translation>Ziele. Ein Angriff gilt dem ersten; ohne Ziel wird nur gewürfelt.</translation>
    </message>
    <message>
        <source>A feature can keep them up</source>
        <translation>Ein Merkmal kann den Sturz verhindern</translation>
    </message>
    <message>
        <source>Use the file&apos;s</source>
        <translation>Aus der Datei</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DecisionPage</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>This character has nothing to choose here.</source>
        <translation>Dieser Charakter hat hier nichts zu wählen.</translation>
    </message>
    <message>
        <source>Your spells are chosen day by day. The buttons above lead there.</source>
        <translation>Deine Zauber wählst du Tag für Tag. Die Schaltflächen oben führen dorthin.</translation>
    </message>
    <message>
        <source>Between levels</source>
        <translation>Zwischen den Stufen</translation>
    </message>
    <message>
        <source>Level %1, planned</source>
        <translation>Stufe %1, geplant</translation>
    </message>
    <message>
        <source>Spells at level %1</source>
        <translation>Zauber auf Stufe %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Choose another in its place.</source>
        <translation>Wähle stattdessen etwas anderes.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Desk</name>
    <message>
        <source>Load that version</source>
        <translation>Jene Fassung laden</translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Die Kampagne konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation>Neu schreiben</translation>
    </message>
    <message>
        <source>New Campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>Open a Campaign…</source>
        <translation>Kampagne öffnen…</translation>
    </message>
    <message>
        <source>Open a Campaign</source>
        <translation>Kampagne öffnen</translation>
    </message>
    <message>
        <source>Campaigns (*.json)</source>
        <translation>Kampagnen (*.json)</translation>
    </message>
    <message>
        <source>Take This One off the Desk…</source>
        <translation>Diese vom Tisch nehmen…</translation>
    </message>
    <message>
        <source>Take %1 and its party off the desk? No file is deleted, and your approvals are kept.</source>
        <translation>%1 samt Gruppe vom Tisch nehmen? Keine Datei wird gelöscht, und deine Genehmigungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Your campaigns</source>
        <translation>Deine Kampagnen</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>DM screen</source>
        <translation>SL-Schirm</translation>
    </message>
    <message>
        <source>The party&apos;s page</source>
        <translation>Gruppenübersicht</translation>
    </message>
    <message>
        <source>Your homebrew is saved as you go. Publish gives it to your players.</source>
        <translation>Dein Homebrew wird laufend gespeichert. „Veröffentlichen“ gibt es deinen Spielern.</translation>
    </message>
    <message>
        <source>Your own monsters are missing until this mistake is mended: %1</source>
        <translation>Deine eigenen Monster fehlen, bis dieser Fehler behoben ist: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DeskBar</name>
    <message>
        <source>Your campaigns</source>
        <translation>Deine Kampagnen</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Schirm</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n Charakter</numerusform>
            <numerusform>%n Charaktere</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1 allowed</source>
        <translation>Stufe %1 erlaubt</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Auszeit</translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation>Homebrew</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DeskModel</name>
    <message>
        <source>Your answers have not reached the campaign&apos;s file: %1</source>
        <translation>Deine Antworten sind nicht in der Kampagnendatei angekommen: %1</translation>
    </message>
    <message>
        <source>The ledger of approvals could not be read.</source>
        <translation>Die Genehmigungsliste konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Set it aside, and go on from its last good copy?</source>
        <translation>Beiseitelegen und mit der letzten intakten Kopie weitermachen?</translation>
    </message>
    <message>
        <source>Set it aside, and begin a new one?</source>
        <translation>Beiseitelegen und eine neue beginnen?</translation>
    </message>
    <message>
        <source>The ledger was not changed.</source>
        <translation>Die Genehmigungsliste wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Your answer reaches the player once the campaign is saved. Until then, copy a note.</source>
        <translation>Deine Antwort erreicht den Spieler, sobald die Kampagne gespeichert ist. Kopiere bis dahin eine Nachricht.</translation>
    </message>
    <message>
        <source>This reaches your players in the campaign&apos;s file, so that is saved first. Put it in the folder that you share with them, or send it to them.</source>
        <translation>Das erreicht deine Spieler über die Kampagnendatei, daher wird sie zuerst gespeichert. Lege sie in euren gemeinsamen Ordner oder schicke sie ihnen.</translation>
    </message>
    <message>
        <source>Save the Campaign</source>
        <translation>Kampagne speichern</translation>
    </message>
    <message>
        <source>The campaign was not saved.</source>
        <translation>Die Kampagne wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Campaigns (*.campaign.json)</source>
        <translation>Kampagnen (*.campaign.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to the campaign?</source>
        <translation>Änderungen an der Kampagne speichern?</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DiceField</name>
    <message>
        <source>The faces of your dice</source>
        <translation>Die Augen deiner Würfel</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Für mich würfeln</translation>
    </message>
    <message numerus="yes">
        <source>%n face(s), then Enter</source>
        <translation>
            <numerusform>%n Zahl, dann Eingabe</numerusform>
            <numerusform>%n Zahlen, dann Eingabe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n number(s) from 1 to %1, with spaces between.</source>
        <translation>
            <numerusform>Es braucht %n Zahl von 1 bis %1.</numerusform>
            <numerusform>Es braucht %n Zahlen von 1 bis %1, mit Leerzeichen dazwischen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Document</name>
    <message>
        <source>Unsaved work could not be put aside: %1</source>
        <translation>Ungespeicherte Arbeit konnte nicht gesichert werden: %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DowntimeRulings</name>
    <message>
        <source>Your rulings</source>
        <translation>Deine Regelungen</translation>
    </message>
    <message>
        <source>What you rule here reaches the player in the campaign&apos;s file.</source>
        <translation>Was du hier festlegst, erreicht den Spieler über die Kampagnendatei.</translation>
    </message>
    <message>
        <source>Wares on offer</source>
        <translation>Angebotene Waren</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Reprice…</source>
        <translation>Preis…</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>Veto</translation>
    </message>
    <message>
        <source>No search has turned up any.</source>
        <translation>Keine Suche hat welche ergeben.</translation>
    </message>
    <message>
        <source>Set the price</source>
        <translation>Preis festlegen</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>This is for magic items only.</source>
        <translation>Das gilt nur für magische Gegenstände.</translation>
    </message>
    <message>
        <source>Add a Ware</source>
        <translation>Ware hinzufügen</translation>
    </message>
    <message>
        <source>Exotic materials</source>
        <translation>Exotische Materialien</translation>
    </message>
    <message>
        <source>Require…</source>
        <translation>Verlangen…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Under way, with no material required.</source>
        <translation>In Arbeit, kein Material verlangt.</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>Festlegen…</translation>
    </message>
    <message>
        <source>None is required.</source>
        <translation>Es wird keines verlangt.</translation>
    </message>
    <message>
        <source>An Exotic Material</source>
        <translation>Ein exotisches Material</translation>
    </message>
    <message>
        <source>What must be found before work on %1 can go on?</source>
        <translation>Was muss gefunden werden, bevor die Arbeit an %1 weitergehen kann?</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Verlangen</translation>
    </message>
    <message>
        <source>For this character</source>
        <translation>Für diesen Charakter</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>Gewährt</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Houses of the party</source>
        <translation>Häuser der Gruppe</translation>
    </message>
    <message>
        <source>Owned by %1</source>
        <translation>Gehört %1</translation>
    </message>
    <message>
        <source>Move out</source>
        <translation>Ausziehen</translation>
    </message>
    <message>
        <source>Move in</source>
        <translation>Einziehen</translation>
    </message>
    <message>
        <source>Once someone has built one, others can move in.</source>
        <translation>Sobald jemand eines gebaut hat, können andere einziehen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>What else is on offer?</source>
        <translation>Was wird noch angeboten?</translation>
    </message>
    <message>
        <source>Which item is to be crafted?</source>
        <translation>Welcher Gegenstand soll hergestellt werden?</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Editor</name>
    <message>
        <source>Load that version</source>
        <translation>Jene Fassung laden</translation>
    </message>
    <message>
        <source>Another program has changed this file. Saving will ask before replacing it.</source>
        <translation>Ein anderes Programm hat diese Datei geändert. Beim Speichern wirst du vor dem Ersetzen gefragt.</translation>
    </message>
    <message>
        <source>The character could not be opened.</source>
        <translation>Der Charakter konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Level down</source>
        <translation>Absteigen</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>This file can no longer be read. Save to keep the character.</source>
        <translation>Diese Datei ist nicht mehr lesbar. Speichere, um den Charakter zu behalten.</translation>
    </message>
    <message>
        <source>This file has been moved or deleted. Save to keep the character.</source>
        <translation>Diese Datei wurde verschoben oder gelöscht. Speichere, um den Charakter zu behalten.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::EntryForm</name>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>More: your own notes, icon, tags and rarer fields</source>
        <translation>Mehr: deine Notizen, Symbol, Schlagwörter und seltenere Felder</translation>
    </message>
    <message>
        <source>Kept as written: %1</source>
        <translation>Unverändert beibehalten: %1</translation>
    </message>
    <message>
        <source>In what way</source>
        <translation>Auf welche Weise</translation>
    </message>
    <message>
        <source>Goes by</source>
        <translation>Richtet sich nach</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Ab Stufe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>Alle Bedingungen</translation>
    </message>
    <message>
        <source>Take one like yours, then change its numbers:</source>
        <translation>Nimm etwas Ähnliches und ändere dann die Zahlen:</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>Von Grund auf</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Eine Auswahl</translation>
    </message>
    <message>
        <source>An action</source>
        <translation>Eine Aktion</translation>
    </message>
    <message>
        <source>An addition to a roll or a hit</source>
        <translation>Ein Zusatz zu einem Wurf oder Treffer</translation>
    </message>
    <message>
        <source>Add something</source>
        <translation>Etwas hinzufügen</translation>
    </message>
    <message>
        <source>And, or…</source>
        <translation>Und, oder…</translation>
    </message>
    <message>
        <source>And also</source>
        <translation>Und außerdem</translation>
    </message>
    <message>
        <source>Or else</source>
        <translation>Oder aber</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Different ones by level</source>
        <translation>Je nach Stufe andere</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Weiteres Feld</translation>
    </message>
    <message>
        <source>All Effects</source>
        <translation>Alle Effekte</translation>
    </message>
    <message>
        <source>All effects…</source>
        <translation>Alle Effekte…</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::EntryPage</name>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>This entry</source>
        <translation>Dieser Eintrag</translation>
    </message>
    <message>
        <source>Unfold Everything</source>
        <translation>Alles aufklappen</translation>
    </message>
    <message>
        <source>Write the Description from What It Does</source>
        <translation>Beschreibung aus der Wirkung erzeugen</translation>
    </message>
    <message>
        <source>Add a Feature…</source>
        <translation>Merkmal hinzufügen…</translation>
    </message>
    <message>
        <source>Make a Copy…</source>
        <translation>Kopie erstellen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Drop My Changes…</source>
        <translation>Meine Änderungen verwerfen…</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Remove from the Game…</source>
        <translation>Aus dem Spiel entfernen…</translation>
    </message>
    <message>
        <source>A house rule removes %1. “This entry” can bring it back.</source>
        <translation>Eine Hausregel entfernt %1. Unter „Dieser Eintrag“ kannst du es zurückholen.</translation>
    </message>
    <message>
        <source>Players never get your monsters. Fight lists them once this pack is published.</source>
        <translation>Spieler erhalten deine Monster nie. „Kampf“ listet sie, sobald dieses Paket veröffentlicht ist.</translation>
    </message>
    <message>
        <source>A draft is left out when you publish, also if your players have it already.</source>
        <translation>Ein Entwurf wird beim Veröffentlichen weggelassen, auch wenn deine Spieler ihn schon haben.</translation>
    </message>
    <message>
        <source>What you change here is a house rule, and players are told of it. To remove it, see “This entry”.</source>
        <translation>Was du hier änderst, ist eine Hausregel, und die Spieler erfahren davon. Zum Entfernen siehe „Dieser Eintrag“.</translation>
    </message>
    <message>
        <source>You have changed what it does. Check that its description and its line still fit.</source>
        <translation>Du hast die Wirkung geändert. Prüfe, ob Beschreibung und Kurztext noch passen.</translation>
    </message>
    <message>
        <source>It has no archetype yet, so players choose none. New ▸ Archetype makes one.</source>
        <translation>Sie hat noch keinen Archetyp, also wählen Spieler keinen. Neu ▸ Archetyp legt einen an.</translation>
    </message>
    <message>
        <source>It is withdrawn, so nobody can take it. “This entry” can bring it back.</source>
        <translation>Der Eintrag ist zurückgezogen, niemand kann ihn wählen. Unter „Dieser Eintrag“ kannst du ihn zurückholen.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FeatureTable</name>
    <message>
        <source>Copy a feature…</source>
        <translation>Merkmal kopieren…</translation>
    </message>
    <message>
        <source>Features by level</source>
        <translation>Merkmale nach Stufe</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (entfernt)</translation>
    </message>
    <message>
        <source>+ feature</source>
        <translation>+ Merkmal</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FightDocument</name>
    <message>
        <source>The fight is not saved: %1</source>
        <translation>Der Kampf ist nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>The fights could not be read, and are kept in %1: %2</source>
        <translation>Die Kämpfe ließen sich nicht lesen und werden in %1 aufbewahrt: %2</translation>
    </message>
    <message>
        <source>Add the party</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Save the encounter</source>
        <translation>Begegnung speichern</translation>
    </message>
    <message>
        <source>Delete the encounter</source>
        <translation>Begegnung löschen</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Kampf beenden</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FightPage</name>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>The order of turns</source>
        <translation>Die Zugreihenfolge</translation>
    </message>
    <message>
        <source>Damage, healing or a number</source>
        <translation>Schaden, Heilung oder eine Zahl</translation>
    </message>
    <message>
        <source>12 fire</source>
        <translation>12 Feuer</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Was geschehen ist</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>With an award of experience…</source>
        <translation>Mit Vergabe von Erfahrung…</translation>
    </message>
    <message>
        <source>Without an award</source>
        <translation>Ohne Belohnung</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Condition…</source>
        <translation>Zustand…</translation>
    </message>
    <message>
        <source>Save…</source>
        <comment>a saving throw</comment>
        <translation>Rettungswurf…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Gives those who are selected the typed number. For all who have none, it is rolled.</source>
        <translation>Gibt den Ausgewählten die eingegebene Zahl. Für alle, die keine haben, wird gewürfelt.</translation>
    </message>
    <message>
        <source>All who are selected save against one spell. Hold Ctrl or Shift to select several.</source>
        <translation>Alle Ausgewählten machen einen Rettungswurf gegen denselben Zauber. Halte Strg oder Umschalt, um mehrere zu wählen.</translation>
    </message>
    <message>
        <source>Set the hit points to the typed number</source>
        <translation>Trefferpunkte auf die eingegebene Zahl setzen</translation>
    </message>
    <message>
        <source>Set hit points</source>
        <translation>Trefferpunkte setzen</translation>
    </message>
    <message>
        <source>Take out of the fight</source>
        <translation>Aus dem Kampf nehmen</translation>
    </message>
    <message>
        <source>Add the rest of the party</source>
        <translation>Rest der Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Save these foes as an encounter…</source>
        <translation>Diese Gegner als Begegnung speichern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save the Encounter</source>
        <translation>Begegnung speichern</translation>
    </message>
    <message>
        <source>Under what name?</source>
        <translation>Unter welchem Namen?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Type a whole number first.</source>
        <translation>Gib zuerst eine ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Concentration save, DC %1</source>
        <translation>Konzentration, SG %1</translation>
    </message>
    <message>
        <source>Add foes. To use a player&apos;s own roll, select the character, type it and press Initiative; the rest is rolled when you begin.</source>
        <translation>Füge Gegner hinzu. Soll der Wurf eines Spielers gelten, wähle den Charakter, gib den Wurf ein und drücke „Initiative“; der Rest wird beim Beginn gewürfelt.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Finder</name>
    <message>
        <source>A rule, a spell, an item or a command</source>
        <translation>Regel, Zauber, Gegenstand oder Befehl</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation>Die gewählte Regel</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Enter runs this command.</source>
        <translation>Die Eingabetaste führt diesen Befehl aus.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FindingsList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1 has another version of this character</source>
        <translation>%1 enthält eine andere Fassung dieses Charakters</translation>
    </message>
    <message>
        <source>The desk goes by the newest sheet file, or else the newest PDF.</source>
        <translation>Der SL-Tisch richtet sich nach der neuesten Bogendatei, sonst nach dem neuesten PDF.</translation>
    </message>
    <message>
        <source>It has not joined this campaign</source>
        <translation>Er ist dieser Kampagne nicht beigetreten</translation>
    </message>
    <message>
        <source>The player opens the campaign&apos;s file, and chooses to join. The desk goes by your rules all the same.</source>
        <translation>Der Spieler öffnet die Kampagnendatei und tritt bei. Der SL-Tisch richtet sich trotzdem nach deinen Regeln.</translation>
    </message>
    <message>
        <source>Its copy of the rules is not today&apos;s</source>
        <translation>Seine Kopie der Regeln ist nicht aktuell</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Nicht verwendet: %1</translation>
    </message>
    <message>
        <source>The sheet names these house rules, but the desk goes by those under Campaign.</source>
        <translation>Der Bogen nennt diese Hausregeln, aber der SL-Tisch richtet sich nach denen unter „Kampagne“.</translation>
    </message>
    <message>
        <source>The rule pack %1 has a mistake</source>
        <translation>Das Regelpaket %1 hat einen Fehler</translation>
    </message>
    <message>
        <source>Rule: %1. %2</source>
        <translation>Regel: %1. %2</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Erlauben…</translation>
    </message>
    <message>
        <source>Against the rules</source>
        <translation>Gegen die Regeln</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Noch zu wählen</translation>
    </message>
    <message>
        <source>Only you see this: %1</source>
        <translation>Nur du siehst das: %1</translation>
    </message>
    <message>
        <source>You rejected it.</source>
        <translation>Du hast es abgelehnt.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>It was last seen as %1. Its approvals are kept for when it comes back.</source>
        <translation>Zuletzt gesehen als %1. Die Genehmigungen bleiben erhalten, falls die Datei wieder auftaucht.</translation>
    </message>
    <message>
        <source>Its file is gone</source>
        <translation>Seine Datei ist verschwunden</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>Seine Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>Unexplained since you approved it</source>
        <translation>Ungeklärt seit deiner Genehmigung</translation>
    </message>
    <message>
        <source>More than a new character has</source>
        <translation>Mehr, als ein neuer Charakter hat</translation>
    </message>
    <message>
        <source>Nothing has changed since you approved it</source>
        <translation>Seit deiner Genehmigung hat sich nichts geändert</translation>
    </message>
    <message>
        <source>Approve this version, and the desk will tell you of every change to it.</source>
        <translation>Genehmige diese Fassung, dann meldet dir der SL-Tisch jede Änderung daran.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>You waived it.</source>
        <translation>Du hast eine Ausnahme gewährt.</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Waive a Problem</source>
        <translation>Ausnahme gewähren</translation>
    </message>
    <message>
        <source>Why is this allowed? The player sees your words.</source>
        <translation>Warum ist das erlaubt? Der Spieler sieht deine Worte.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>The player is asked to take this back. Add a word, if you like.</source>
        <translation>Der Spieler wird gebeten, das zurückzunehmen. Schreib etwas dazu, wenn du magst.</translation>
    </message>
    <message>
        <source>Reject a Change</source>
        <translation>Änderung ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) about this version are wrong or unexplained:</source>
        <translation>
            <numerusform>%n Punkt dieser Fassung ist falsch oder ungeklärt:</numerusform>
            <numerusform>%n Punkte dieser Fassung sind falsch oder ungeklärt:</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve it all the same? Its changes then count as accepted. What is against the rules stays so until you waive it.</source>
        <translation>Trotzdem genehmigen? Die Änderungen gelten dann als akzeptiert. Was gegen die Regeln ist, bleibt es, bis du eine Ausnahme gewährst.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::GearList</name>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>Verstauen: %1</translation>
    </message>
    <message>
        <source>Space equips or puts away, + and - count, and the Menu key moves a thing.</source>
        <translation>Die Leertaste rüstet aus oder steckt weg, + und - zählen, und die Menütaste verschiebt etwas.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::GiftFields</name>
    <message>
        <source>Kind of gift</source>
        <translation>Art der Gabe</translation>
    </message>
    <message>
        <source>What it gives</source>
        <translation>Was sie gewährt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A boon or curse, in words</source>
        <translation>Segen oder Fluch, in Worten</translation>
    </message>
    <message>
        <source>A modifier</source>
        <translation>Ein Modifikator</translation>
    </message>
    <message>
        <source>An ability score</source>
        <translation>Ein Attributswert</translation>
    </message>
    <message>
        <source>A feat</source>
        <translation>Ein Talent</translation>
    </message>
    <message>
        <source>A language, skill or tool</source>
        <translation>Sprache, Fertigkeit oder Werkzeug</translation>
    </message>
    <message>
        <source>A spell, once a day</source>
        <translation>Ein Zauber, einmal am Tag</translation>
    </message>
    <message>
        <source>A resistance</source>
        <translation>Eine Resistenz</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Where it came from, and what else it does</source>
        <translation>Woher sie stammt und was sie sonst bewirkt</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::GiftForm</name>
    <message>
        <source>Give</source>
        <translation>Gewähren</translation>
    </message>
    <message>
        <source>A new gift</source>
        <translation>Eine neue Gabe</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>%1 gewähren</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::HandoutPage</name>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF-Export…</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>Als PDF exportieren</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation>Das PDF wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Add characters under Party first.</source>
        <translation>Füge zuerst unter „Gruppe“ Charaktere hinzu.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::HoldingsPanel</name>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Which one is it?</source>
        <translation>Welcher ist es?</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Haggle</source>
        <translation>Feilschen</translation>
    </message>
    <message>
        <source>%1 of %2 days</source>
        <translation>%1 von %2 Tagen</translation>
    </message>
    <message>
        <source>%1 of %2 gp</source>
        <translation>%1 von %2 GM</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Spend one</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Pay it off</source>
        <translation>Abzahlen</translation>
    </message>
    <message>
        <source>Wait it out</source>
        <translation>Abwarten</translation>
    </message>
    <message>
        <source>End the slowdown</source>
        <translation>Verzögerung beenden</translation>
    </message>
    <message>
        <source>Today&apos;s offers</source>
        <translation>Heutige Angebote</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Wohnsitze</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Beutel</translation>
    </message>
    <message numerus="yes">
        <source>Day · %n left to spend</source>
        <translation>
            <numerusform>Tag · %n übrig</numerusform>
            <numerusform>Tag · %n übrig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::HomebrewPage</name>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>In diesem Paket</translation>
    </message>
    <message>
        <source>Your packs: rename, export, install, earlier versions</source>
        <translation>Deine Pakete: umbenennen, exportieren, installieren, frühere Fassungen</translation>
    </message>
    <message>
        <source>Puts the pack into the campaign&apos;s file. Drafts and your own notes stay with you.</source>
        <translation>Legt das Paket in die Kampagnendatei. Entwürfe und deine Notizen bleiben bei dir.</translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation>Homebrew</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Numbers of the rules</source>
        <translation>Zahlen der Regeln</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Saved. Your players do not have it yet.</source>
        <translation>Gespeichert. Deine Spieler haben es noch nicht.</translation>
    </message>
    <message>
        <source>Published: the campaign has this version.</source>
        <translation>Veröffentlicht: Die Kampagne hat diese Fassung.</translation>
    </message>
    <message>
        <source>Saved. Your last changes are not published yet.</source>
        <translation>Gespeichert. Deine letzten Änderungen sind noch nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ItemPanel</name>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Aufbewahrungsort</translation>
    </message>
    <message>
        <source>Describe…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Auspacken</translation>
    </message>
    <message>
        <source>Identify…</source>
        <translation>Identifizieren…</translation>
    </message>
    <message>
        <source>The selected item</source>
        <translation>Der gewählte Gegenstand</translation>
    </message>
    <message>
        <source>Sale price</source>
        <translation>Verkaufspreis</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Eingestimmt</translation>
    </message>
    <message>
        <source>My infusion</source>
        <translation>Von mir durchdrungen</translation>
    </message>
    <message>
        <source>Change hands</source>
        <translation>Hand wechseln</translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation>Verstauen…</translation>
    </message>
    <message>
        <source>Its magic, if it has any, is not known yet.</source>
        <translation>Seine Magie, falls vorhanden, ist noch unbekannt.</translation>
    </message>
    <message>
        <source>No shop buys this: seek a buyer in downtime.</source>
        <translation>Das kauft kein Laden: Suche in der Auszeit einen Käufer.</translation>
    </message>
    <message>
        <source>Describe an item</source>
        <translation>Gegenstand beschreiben</translation>
    </message>
    <message>
        <source>How many to sell or get rid of</source>
        <translation>Wie viele verkaufen oder weggeben</translation>
    </message>
    <message>
        <source>Get rid of it</source>
        <translation>Weggeben</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Ausrüsten</translation>
    </message>
    <message>
        <source>Attune</source>
        <translation>Einstimmen</translation>
    </message>
    <message>
        <source>An item of your own making. Your DM sees that it is.</source>
        <translation>Ein selbst erfundener Gegenstand. Deine Spielleitung sieht das.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ItemPicker</name>
    <message>
        <source>Search items, or name one of your own</source>
        <translation>Gegenstände suchen oder einen eigenen benennen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>What the magic sits on</source>
        <translation>Worauf die Magie liegt</translation>
    </message>
    <message>
        <source>The spell that it holds</source>
        <translation>Der enthaltene Zauber</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Keep secret what it is</source>
        <translation>Geheim halten, was es ist</translation>
    </message>
    <message>
        <source>What the players see</source>
        <translation>Was die Spieler sehen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The packs have nothing of this name. Add gives it as it is written.</source>
        <translation>In den Paketen heißt nichts so. „Hinzufügen“ vergibt es wie geschrieben.</translation>
    </message>
    <message>
        <source>What they see: a dull silver ring</source>
        <translation>Was sie sehen: ein matter Silberring</translation>
    </message>
    <message>
        <source>Unknown item</source>
        <translation>Unbekannter Gegenstand</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::KitForm</name>
    <message>
        <source>A martial weapon</source>
        <translation>Eine Kriegswaffe</translation>
    </message>
    <message>
        <source>A simple weapon</source>
        <translation>Eine einfache Waffe</translation>
    </message>
    <message>
        <source>Choose a class and a background first.</source>
        <translation>Wähle zuerst Klasse und Hintergrund.</translation>
    </message>
    <message>
        <source>From your class</source>
        <translation>Von deiner Klasse</translation>
    </message>
    <message>
        <source>From your background, with %1 gp</source>
        <translation>Von deinem Hintergrund, mit %1 GM</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>%1 or the like</source>
        <translation>%1 oder Ähnliches</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::LevelStrip</name>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Earlier levels</source>
        <translation>Frühere Stufen</translation>
    </message>
    <message>
        <source>Later levels</source>
        <translation>Spätere Stufen</translation>
    </message>
    <message>
        <source>go to…</source>
        <translation>bis…</translation>
    </message>
    <message>
        <source>Go to a level</source>
        <translation>Zu einer Stufe gehen</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>Levels, plan and experience</source>
        <translation>Stufen, Plan und Erfahrung</translation>
    </message>
    <message>
        <source> XP</source>
        <translation> EP</translation>
    </message>
    <message>
        <source>other</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>Between levels</source>
        <translation>Zwischen den Stufen</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>planen</translation>
    </message>
    <message>
        <source>Plan level %1</source>
        <translation>Stufe %1 planen</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Neue Stufe</translation>
    </message>
    <message>
        <source>Level %1: %2 %3</source>
        <translation>Stufe %1: %2 %3</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>The next level is earned; a long rest brings it.</source>
        <translation>Die nächste Stufe ist verdient; eine lange Rast bringt sie.</translation>
    </message>
    <message>
        <source>The next level needs %1 XP.</source>
        <translation>Die nächste Stufe erfordert %1 EP.</translation>
    </message>
    <message>
        <source>level up</source>
        <translation>Aufstieg</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::LineList</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::MainWindow</name>
    <message>
        <source>Open characters</source>
        <translation>Geöffnete Charaktere</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The character could not be opened.</source>
        <translation>Der Charakter konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Rule Packs</source>
        <translation>Regelpakete</translation>
    </message>
    <message>
        <source>DM&apos;s desk</source>
        <translation>SL-Tisch</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>The rules could not be loaded.</source>
        <translation>Die Regeln konnten nicht geladen werden.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation>Ungespeicherte Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Unsaved work from last time is back.</source>
        <translation>Die ungespeicherte Arbeit vom letzten Mal ist wieder da.</translation>
    </message>
    <message>
        <source>Save the Character</source>
        <translation>Charakter speichern</translation>
    </message>
    <message>
        <source>Character sheets (*.sheet.json)</source>
        <translation>Charakterbögen (*.sheet.json)</translation>
    </message>
    <message>
        <source>The character was not saved.</source>
        <translation>Der Charakter wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Join a Campaign</source>
        <translation>Einer Kampagne beitreten</translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Die Kampagne konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Join a campaign</source>
        <translation>Kampagne beitreten</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Regelpakete</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Character</source>
        <translation>&amp;Neuer Charakter</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Character</source>
        <translation>Charakter öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Restore an Earlier Save…</source>
        <translation>F&amp;rühere Fassung laden…</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>PDF-&amp;Export…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>DM&apos;s Des&amp;k</source>
        <translation>SL-&amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Rules Reference</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Sheetwright next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Sheetwright.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>&amp;Charakter</translation>
    </message>
    <message>
        <source>Level &amp;Up</source>
        <translation>&amp;Aufsteigen</translation>
    </message>
    <message>
        <source>Level &amp;Down</source>
        <translation>A&amp;bsteigen</translation>
    </message>
    <message>
        <source>&amp;Finish for Me</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>&amp;Join Campaign…</source>
        <translation>&amp;Kampagne beitreten…</translation>
    </message>
    <message>
        <source>L&amp;eave Campaign</source>
        <translation>Kampagne ver&amp;lassen</translation>
    </message>
    <message>
        <source>Leave the campaign</source>
        <translation>Kampagne verlassen</translation>
    </message>
    <message>
        <source>Rule &amp;Packs…</source>
        <translation>Regel&amp;pakete…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation>&amp;Protokoll öffnen</translation>
    </message>
    <message>
        <source>&amp;About Sheetwright</source>
        <translation>Über &amp;Sheetwright</translation>
    </message>
    <message>
        <source>About Sheetwright</source>
        <translation>Über Sheetwright</translation>
    </message>
    <message>
        <source>Sheetwright %1

An unofficial character builder for D&amp;D 5e (2014) with the Expert Rulebook: Players Companion. It draws on the System Reference Document 5.1 by Wizards of the Coast (CC BY 4.0).</source>
        <translation>Sheetwright %1

Ein inoffizieller Charaktereditor für D&amp;D 5e (2014) mit dem Expert Rulebook: Players Companion. Er stützt sich auf das System Reference Document 5.1 von Wizards of the Coast (CC BY 4.0).</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Opened from a PDF, with what was typed into its fields. It lacks the plan, the journal&apos;s notes and all that was not printed. Saving makes a .sheet.json file.</source>
        <translation>Aus einem PDF geöffnet, samt Eingaben in den Feldern. Es fehlen der Plan, die Notizen des Tagebuchs und alles nicht Gedruckte. Speichern legt eine .sheet.json-Datei an.</translation>
    </message>
    <message>
        <source>Not Read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Character sheets (*.json *.pdf)</source>
        <translation>Charakterbögen (*.json *.pdf)</translation>
    </message>
    <message>
        <source>Not all of the rule packs could be loaded.</source>
        <translation>Die Regelpakete konnten nicht vollständig geladen werden.</translation>
    </message>
    <message>
        <source>Campaigns (*.json)</source>
        <translation>Kampagnen (*.json)</translation>
    </message>
    <message>
        <source>&amp;Preview and Print</source>
        <translation>&amp;Vorschau und Druck</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Aufbau: %1</translation>
    </message>
    <message>
        <source>The &amp;Whole Sheet</source>
        <translation>&amp;Ganzer Bogen</translation>
    </message>
    <message>
        <source>The icons are Material Design Icons, by Austin Andrews and Google (SIL OFL 1.1, CC BY).</source>
        <translation>Die Symbole sind die Material Design Icons von Austin Andrews und Google (SIL OFL 1.1, CC BY).</translation>
    </message>
    <message>
        <source>%1 is an older version of the campaign than your sheet has, so it is not used.</source>
        <translation>%1 ist eine ältere Fassung der Kampagne als die in deinem Bogen und wird daher nicht verwendet.</translation>
    </message>
    <message>
        <source>Joined %1. Save the sheet where your DM gets it.</source>
        <translation>%1 beigetreten. Speichere den Bogen dort, wo deine SL ihn bekommt.</translation>
    </message>
    <message>
        <source>Choose a class. The character is made for %1.</source>
        <translation>Wähle eine Klasse. Der Charakter wird für %1 erstellt.</translation>
    </message>
    <message>
        <source>I am the DM</source>
        <translation>Ich bin die SL</translation>
    </message>
    <message>
        <source>Join with a saved character…</source>
        <translation>Mit gespeichertem Charakter beitreten…</translation>
    </message>
    <message>
        <source>Make a character for it</source>
        <translation>Charakter dafür erstellen</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>Mit %1 beitreten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Campaign &amp;Handout…</source>
        <translation>Kampagnen-&amp;Handout…</translation>
    </message>
    <message>
        <source>Installed. Tick it under Character ▸ Rule Packs, or publish it at the DM&apos;s desk.</source>
        <translation>Installiert. Hake es unter Charakter ▸ Regelpakete an, oder veröffentliche es am SL-Tisch.</translation>
    </message>
    <message>
        <source>Make your own under Homebrew at the DM&apos;s desk, or open a pack file to install it. They are kept in %1.</source>
        <translation>Erstelle eigene unter „Homebrew“ am SL-Tisch, oder öffne eine Paketdatei, um sie zu installieren. Sie liegen in %1.</translation>
    </message>
    <message>
        <source>Characters and campaigns (*.json *.pdf *.dnd5e)</source>
        <translation>Charaktere und Kampagnen (*.json *.pdf *.dnd5e)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Characters of Aurora, D&amp;D Beyond or Foundry (*.dnd5e *.json *.txt)</source>
        <translation>Charaktere aus Aurora, D&amp;D Beyond oder Foundry (*.dnd5e *.json *.txt)</translation>
    </message>
    <message>
        <source>Import a Character</source>
        <translation>Einen Charakter importieren</translation>
    </message>
    <message>
        <source>Export for &amp;Foundry…</source>
        <translation>Export für Foundr&amp;y…</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Convert to the Companion…</source>
        <translation>In den &amp;Companion umwandeln…</translation>
    </message>
    <message>
        <source>The character could not be imported.</source>
        <translation>Der Charakter ließ sich nicht importieren.</translation>
    </message>
    <message>
        <source>Convert to the Companion</source>
        <translation>In den Companion umwandeln</translation>
    </message>
    <message>
        <source>This is a character of the companion already.</source>
        <translation>Das ist schon ein Charakter des Companion.</translation>
    </message>
    <message>
        <source>Export for Foundry</source>
        <translation>Export für Foundry</translation>
    </message>
    <message>
        <source>Foundry actors (*.json)</source>
        <translation>Foundry-Akteure (*.json)</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>Die Datei wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Exported %1. In Foundry, make an actor, right-click it, and choose Import Data.</source>
        <translation>%1 exportiert. Lege in Foundry einen Akteur an, klicke ihn rechts an und wähle „Daten importieren“.</translation>
    </message>
    <message>
        <source>Copied as text, to be pasted into a chat or a forum.</source>
        <translation>Als Text kopiert, zum Einfügen in einen Chat oder ein Forum.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ManualPage</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>DMs</source>
        <translation>Spielleitung</translation>
    </message>
    <message>
        <source>Moving in and out</source>
        <translation>Import und Export</translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation>Homebrew</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Writing packs</source>
        <translation>Pakete schreiben</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Neuerungen</translation>
    </message>
    <message>
        <source>About Sheetwright</source>
        <translation>Über Sheetwright</translation>
    </message>
    <message>
        <source>This page of the manual could not be opened.</source>
        <translation>Diese Seite des Handbuchs konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::MemberPanel</name>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Gaben</translation>
    </message>
    <message>
        <source>What they really are</source>
        <translation>Was sie wirklich sind</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>Your private notes</source>
        <translation>Deine privaten Notizen</translation>
    </message>
    <message>
        <source>A note to the player</source>
        <translation>Eine Nachricht an den Spieler</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Genehmigungen</translation>
    </message>
    <message>
        <source>Copy a note to the player</source>
        <translation>Nachricht kopieren</translation>
    </message>
    <message>
        <source>&amp;Approve this version</source>
        <translation>Fassung &amp;genehmigen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Remove from the party</source>
        <translation>Aus der Gruppe entfernen</translation>
    </message>
    <message>
        <source>Only you see these. They stay on this computer.</source>
        <translation>Nur du siehst sie. Sie bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>It travels in the campaign&apos;s file</source>
        <translation>Sie reist in der Kampagnendatei mit</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Your note is in the campaign&apos;s file.</source>
        <translation>Deine Nachricht steht in der Kampagnendatei.</translation>
    </message>
    <message>
        <source>approved on %1</source>
        <translation>genehmigt am %1</translation>
    </message>
    <message>
        <source>never approved</source>
        <translation>nie genehmigt</translation>
    </message>
    <message>
        <source>Day %1, level %2</source>
        <translation>Tag %1, Stufe %2</translation>
    </message>
    <message>
        <source>Only you see this: %1</source>
        <translation>Nur du siehst das: %1</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts geschehen.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>With it: %1</source>
        <translation>Dabei: %1</translation>
    </message>
    <message>
        <source>in force</source>
        <translation>gültig</translation>
    </message>
    <message>
        <source>Go back to this</source>
        <translation>Hierhin zurück</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>The note is copied. Paste it into a chat or a mail.</source>
        <translation>Die Nachricht ist kopiert. Füge sie in einen Chat oder eine E-Mail ein.</translation>
    </message>
    <message>
        <source>Remove %1 from the party? The file stays where it is, and the approvals are kept. To bring it back, add that file.</source>
        <translation>%1 aus der Gruppe entfernen? Die Datei bleibt, wo sie ist, und die Genehmigungen bleiben erhalten. Zum Zurückholen füge die Datei wieder hinzu.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ModeBar</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n offen</numerusform>
            <numerusform>%n offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>Review the character</source>
        <translation>Charakter prüfen</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Auszeit</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <translation>
            <numerusform>%n abgelehnt</numerusform>
            <numerusform>%n abgelehnt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::MonsterPicker</name>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>The selected monster</source>
        <translation>Das gewählte Monster</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Roll hit points</source>
        <translation>Trefferpunkte würfeln</translation>
    </message>
    <message>
        <source>Add Foes</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Search by name or type</source>
        <translation>Nach Name oder Typ suchen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A foe of your own…</source>
        <translation>Eigener Gegner…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 EP</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n foe(s)</source>
        <translation>
            <numerusform>%n Gegner</numerusform>
            <numerusform>%n Gegner</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::NewcomerPage</name>
    <message>
        <source>Race</source>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Archetyp</translation>
    </message>
    <message>
        <source>Choose a race</source>
        <translation>Wähle ein Volk</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation>Wähle eine Klasse</translation>
    </message>
    <message>
        <source>Choose an archetype</source>
        <translation>Wähle einen Archetyp</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::NumbersPage</name>
    <message>
        <source>Arrays of ability scores</source>
        <translation>Reihen von Attributswerten</translation>
    </message>
    <message>
        <source>Multiclassing</source>
        <translation>Multiklassen</translation>
    </message>
    <message>
        <source>Other numbers</source>
        <translation>Weitere Zahlen</translation>
    </message>
    <message>
        <source>The book&apos;s numbers are grey. Type your own, or a formula such as “10 + Wisdom modifier”.</source>
        <translation>Die Zahlen des Buchs sind grau. Gib eigene ein oder eine Formel wie „10 + Weisheit-Modifikator“.</translation>
    </message>
    <message>
        <source>Score needed to enter a class</source>
        <translation>Nötiger Wert für den Einstieg in eine Klasse</translation>
    </message>
    <message>
        <source>Score needed to leave a class</source>
        <translation>Nötiger Wert für den Ausstieg aus einer Klasse</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::OptionList</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::OptionPicker</name>
    <message>
        <source>The selected option</source>
        <translation>Die gewählte Option</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>The option to compare with</source>
        <translation>Die Option zum Vergleich</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Keep this option in sight, and select another.</source>
        <translation>Behalte diese Option im Blick und wähle eine andere aus.</translation>
    </message>
    <message>
        <source>Plan %1</source>
        <translation>%1 einplanen</translation>
    </message>
    <message>
        <source>Select another option to see it beside this one.</source>
        <translation>Wähle eine andere Option, um sie daneben zu sehen.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PackDocument</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Changes by another program</source>
        <translation>Änderungen eines anderen Programms</translation>
    </message>
    <message>
        <source>The pack is not saved: %1</source>
        <translation>Das Paket ist nicht gespeichert: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PagePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Ganze Seite</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>Seitenbreite</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf/leaves, on both sides</source>
        <translation>
            <numerusform>%n Blatt, beidseitig</numerusform>
            <numerusform>%n Blatt, beidseitig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf/leaves</source>
        <translation>
            <numerusform>%n Blatt</numerusform>
            <numerusform>%n Blatt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyDowntimePage</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Gewähren</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Contacts, Grace and lore</source>
        <translation>Kontakte, Grace und Wissen</translation>
    </message>
    <message>
        <source>Debts</source>
        <translation>Schulden</translation>
    </message>
    <message>
        <source>Bounties</source>
        <translation>Kopfgelder</translation>
    </message>
    <message>
        <source>Jail and bans</source>
        <translation>Haft und Verbote</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zuhause</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Auszeit</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) granted. Until they are taken, they can be withdrawn under Party.</source>
        <translation>
            <numerusform>%n Woche gewährt. Bis sie angenommen ist, lässt sie sich unter „Gruppe“ zurückziehen.</numerusform>
            <numerusform>%n Wochen gewährt. Bis sie angenommen sind, lassen sie sich unter „Gruppe“ zurückziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>a complication of your choice</source>
        <translation>eine Komplikation deiner Wahl</translation>
    </message>
    <message>
        <source>complication</source>
        <translation>Komplikation</translation>
    </message>
    <message>
        <source>%1 of %2 days</source>
        <translation>%1 von %2 Tagen</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>noch %n Tag</numerusform>
            <numerusform>noch %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) behind</source>
        <translation>
            <numerusform>%n Tag zurück</numerusform>
            <numerusform>%n Tage zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>has not taken them</source>
        <translation>hat sie nicht angenommen</translation>
    </message>
    <message>
        <source>Days %1–%2</source>
        <translation>Tage %1–%2</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Add characters under Party first.</source>
        <translation>Füge zuerst unter „Gruppe“ Charaktere hinzu.</translation>
    </message>
    <message>
        <source>Grant some weeks. Each has one roll for a complication, and your players spend them under Downtime in their own windows.</source>
        <translation>Gewähre ein paar Wochen. Für jede wird einmal auf eine Komplikation gewürfelt, und deine Spieler verbringen sie unter „Auszeit“ in ihren eigenen Fenstern.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Weeks of %1 days</source>
        <translation>Wochen zu %1 Tagen</translation>
    </message>
    <message>
        <source>Complications rolled: %1</source>
        <translation>Gewürfelte Komplikationen: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyFiles</name>
    <message>
        <source>an empty folder</source>
        <translation>ein leerer Ordner</translation>
    </message>
    <message>
        <source>it is not there</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>the check was cancelled</source>
        <translation>die Prüfung wurde abgebrochen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyPage</name>
    <message>
        <source>Award XP or loot</source>
        <translation>EP oder Beute geben</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Print all</source>
        <translation>Alle drucken</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Everyone&apos;s sheet, in one PDF</source>
        <translation>Alle Bögen in einem PDF</translation>
    </message>
    <message>
        <source>The report is copied, a line for each character.</source>
        <translation>Der Bericht ist kopiert, eine Zeile je Charakter.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Sheets or PDFs…</source>
        <translation>Bögen oder PDFs…</translation>
    </message>
    <message>
        <source>A whole folder…</source>
        <translation>Ein ganzer Ordner…</translation>
    </message>
    <message>
        <source>Stop following %1</source>
        <translation>%1 nicht mehr verfolgen</translation>
    </message>
    <message>
        <source>Choose the folder that you share…</source>
        <translation>Gemeinsamen Ordner wählen…</translation>
    </message>
    <message>
        <source>Add sheets or PDFs…</source>
        <translation>Bögen oder PDFs hinzufügen…</translation>
    </message>
    <message>
        <source>Use the campaign&apos;s folder</source>
        <translation>Ordner der Kampagne nutzen</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>1. Set up your campaign, and save it</source>
        <translation>1. Richte deine Kampagne ein und speichere sie</translation>
    </message>
    <message>
        <source>Under Campaign. Put its file in a folder that you share with your players, or mail it to them.</source>
        <translation>Unter „Kampagne“. Lege die Datei in einen Ordner, den du mit deinen Spielern teilst, oder maile sie ihnen.</translation>
    </message>
    <message>
        <source>2. Your players open that file</source>
        <translation>2. Deine Spieler öffnen diese Datei</translation>
    </message>
    <message>
        <source>They join with a character, or make one for it, and save their sheets in that folder or mail them back.</source>
        <translation>Sie treten mit einem Charakter bei oder erstellen einen und speichern ihre Bögen in diesem Ordner oder mailen sie zurück.</translation>
    </message>
    <message>
        <source>3. Add their sheets here, or drop them on this window</source>
        <translation>3. Füge ihre Bögen hier hinzu oder ziehe sie auf dieses Fenster</translation>
    </message>
    <message>
        <source>They are checked again whenever they change. The desk never writes to them.</source>
        <translation>Sie werden bei jeder Änderung neu geprüft. Der SL-Tisch schreibt nie hinein.</translation>
    </message>
    <message>
        <source>Files checked</source>
        <translation>Geprüfte Dateien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add Characters</source>
        <translation>Charaktere hinzufügen</translation>
    </message>
    <message>
        <source>Character sheets (*.json *.pdf)</source>
        <translation>Charakterbögen (*.json *.pdf)</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>Als PDF exportieren</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation>Das PDF wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartySummary</name>
    <message>
        <source>Best in the party</source>
        <translation>Die Besten der Gruppe</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Roll for all, in secret</source>
        <translation>Verdeckt für alle würfeln</translation>
    </message>
    <message>
        <source>Nobody has</source>
        <translation>Niemand hat</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>Rettungswurf %1</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>Wurf auf %1</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>misslingt</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Alle Fertigkeiten</translation>
    </message>
    <message>
        <source>Someone has each skill and each standard language.</source>
        <translation>Jede Fertigkeit und jede Standardsprache ist vertreten.</translation>
    </message>
    <message>
        <source>languages: %1</source>
        <translation>Sprachen: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyTable</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Hit points now</source>
        <translation>Aktuelle TP</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Wahrn.</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Motiv erk.</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>The passive score</source>
        <translation>Der passive Wert</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>old rules</source>
        <translation>alte Regeln</translation>
    </message>
    <message>
        <source>has not joined</source>
        <translation>nicht beigetreten</translation>
    </message>
    <message>
        <source>files differ</source>
        <translation>Dateien weichen ab</translation>
    </message>
    <message numerus="yes">
        <source>saved %n day(s) ago</source>
        <translation>
            <numerusform>vor %n Tag gespeichert</numerusform>
            <numerusform>vor %n Tagen gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>saved at %1</source>
        <translation>um %1 gespeichert</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Pips</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PlanForm</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Gefertigt aus</translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation>Lebensstil</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Party size</source>
        <translation>Gruppengröße</translation>
    </message>
    <message>
        <source>The DM&apos;s DC</source>
        <translation>SG der SL</translation>
    </message>
    <message>
        <source>Take 10 on the tool check</source>
        <translation>Bei der Werkzeugprobe 10 nehmen</translation>
    </message>
    <message>
        <source>Buy one that already stands</source>
        <translation>Ein fertiges Gebäude kaufen</translation>
    </message>
    <message>
        <source> gp</source>
        <translation> GM</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>party of </source>
        <translation>Gruppe von </translation>
    </message>
    <message>
        <source>DC </source>
        <translation>SG </translation>
    </message>
    <message>
        <source>Complications</source>
        <translation>Komplikationen</translation>
    </message>
    <message>
        <source> (unverified)</source>
        <translation> (ungeprüft)</translation>
    </message>
    <message>
        <source>%1, %2 a week</source>
        <translation>%1, %2 je Woche</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Whatever the search turns up</source>
        <translation>Was die Suche ergibt</translation>
    </message>
    <message>
        <source>Advantage from help or books</source>
        <translation>Vorteil durch Hilfe oder Bücher</translation>
    </message>
    <message>
        <source>Jail rather than a fine</source>
        <translation>Haft statt Geldstrafe</translation>
    </message>
    <message>
        <source>The DC that your DM sets for a complication where the book has none.</source>
        <translation>Der SG, den deine Spielleitung für eine Komplikation festlegt, wo das Buch keinen nennt.</translation>
    </message>
    <message>
        <source>A complication strikes one of the party, so each is safer in a larger one. In weeks that your DM has granted, your DM&apos;s roll counts instead.</source>
        <translation>Eine Komplikation trifft ein Mitglied der Gruppe; in einer größeren ist also jeder sicherer. In Wochen, die deine SL gewährt hat, zählt stattdessen ihr Wurf.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PlayTable</name>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PowersForm</name>
    <message>
        <source>Needs attunement</source>
        <translation>Erfordert Einstimmung</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>When the charges return</source>
        <translation>Wann die Ladungen zurückkehren</translation>
    </message>
    <message>
        <source>Kind of effect</source>
        <translation>Art des Effekts</translation>
    </message>
    <message>
        <source>What it acts on</source>
        <translation>Worauf er wirkt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>A bonus</source>
        <translation>Ein Bonus</translation>
    </message>
    <message>
        <source>A score of at least</source>
        <translation>Ein Mindestwert</translation>
    </message>
    <message>
        <source>A resistance</source>
        <translation>Eine Resistenz</translation>
    </message>
    <message>
        <source>A proficiency</source>
        <translation>Eine Übung</translation>
    </message>
    <message>
        <source>A spell, once a day</source>
        <translation>Ein Zauber, einmal am Tag</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Magic of its own</source>
        <translation>Eigene Magie</translation>
    </message>
    <message>
        <source>They count while it is equipped. The DM&apos;s check shows the item.</source>
        <translation>Die Effekte gelten, solange er angelegt ist. Die SL sieht den Gegenstand beim Prüfen.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PreviewPanel</name>
    <message>
        <source>The card</source>
        <translation>Die Karte</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Die Regel</translation>
    </message>
    <message>
        <source>On whom</source>
        <translation>An wem</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Was es ändert</translation>
    </message>
    <message>
        <source>What players see</source>
        <translation>Was Spieler sehen</translation>
    </message>
    <message>
        <source>What it changes for</source>
        <translation>Was es ändert für</translation>
    </message>
    <message>
        <source>An example: %1 %2</source>
        <translation>Ein Beispiel: %1 %2</translation>
    </message>
    <message>
        <source>No number changes on this sheet, as it is equipped now.</source>
        <translation>Mit der jetzigen Ausrüstung ändert sich auf diesem Bogen keine Zahl.</translation>
    </message>
    <message>
        <source>Mend the mistake to see the preview.</source>
        <translation>Behebe den Fehler, um die Vorschau zu sehen.</translation>
    </message>
    <message>
        <source>What you see in a fight</source>
        <translation>Was du im Kampf siehst</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PrintScreen</name>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>For pencil</source>
        <translation>Für Bleistift</translation>
    </message>
    <message>
        <source>Fillable fields</source>
        <translation>Ausfüllbare Felder</translation>
    </message>
    <message>
        <source>Attach the sheet file</source>
        <translation>Bogendatei anhängen</translation>
    </message>
    <message>
        <source>Full sheet</source>
        <translation>Voller Bogen</translation>
    </message>
    <message>
        <source>One-page summary</source>
        <translation>Einseitige Übersicht</translation>
    </message>
    <message>
        <source>Blank sheet</source>
        <translation>Leerer Bogen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Portrait and story</source>
        <translation>Porträt und Geschichte</translation>
    </message>
    <message>
        <source>E&amp;xport PDF…</source>
        <translation>PDF-E&amp;xport…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Dr&amp;ucken…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>What is typed into them is read back from the PDF.</source>
        <translation>Eingaben werden aus dem PDF wieder eingelesen.</translation>
    </message>
    <message>
        <source>Sheetwright can then open the PDF. What is not printed stays out of it.</source>
        <translation>Sheetwright kann das PDF dann öffnen. Was nicht gedruckt wird, bleibt draußen.</translation>
    </message>
    <message>
        <source>The sheet was not printed.</source>
        <translation>Der Bogen wurde nicht gedruckt.</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>Als PDF exportieren</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation>Das PDF wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Missing Characters</source>
        <translation>Fehlende Zeichen</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>The story&apos;s notes</source>
        <translation>Notizen zur Geschichte</translation>
    </message>
    <message>
        <source>Compact: one leaf</source>
        <translation>Kompakt: ein Blatt</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Leaves hit points, coins and tick boxes empty.</source>
        <translation>Lässt Trefferpunkte, Münzen und Kästchen leer.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ReferencePage</name>
    <message>
        <source>Search all rules</source>
        <translation>Alle Regeln durchsuchen</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Was aufgelistet wird</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation>Die gewählte Regel</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>What the companion changes, outside the classes</source>
        <translation>Was der Companion ändert, ohne Klassen</translation>
    </message>
    <message>
        <source>What the companion changes: %1</source>
        <translation>Was der Companion ändert: %1</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Put on the screen</source>
        <translation>Auf den Schirm</translation>
    </message>
    <message>
        <source>Your ruling…</source>
        <translation>Deine Regelung…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>This entry…</source>
        <translation>Diesen Eintrag…</translation>
    </message>
    <message>
        <source>All that are pinned…</source>
        <translation>Alle angehefteten…</translation>
    </message>
    <message>
        <source>Pinned rules</source>
        <translation>Angeheftete Regeln</translation>
    </message>
    <message>
        <source>Pin a rule first.</source>
        <translation>Hefte zuerst eine Regel an.</translation>
    </message>
    <message>
        <source>Your Ruling</source>
        <translation>Deine Regelung</translation>
    </message>
    <message>
        <source>How is %1 played at your table? Your players see this beside the rule.</source>
        <translation>Wie wird %1 an deinem Tisch gespielt? Deine Spieler sehen das neben der Regel.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Take off the screen</source>
        <translation>Vom Schirm nehmen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ReviewPage</name>
    <message>
        <source>Open or wrong</source>
        <translation>Offen oder falsch</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Remove leftover picks</source>
        <translation>Verwaiste Auswahl entfernen</translation>
    </message>
    <message>
        <source>The character in short</source>
        <translation>Der Charakter in Kürze</translation>
    </message>
    <message>
        <source>Nothing is open or wrong. Save the character, then play or print it.</source>
        <translation>Nichts ist offen oder falsch. Speichere den Charakter, dann spiele oder drucke ihn.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Against the rules</source>
        <translation>Gegen die Regeln</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Noch zu wählen</translation>
    </message>
    <message>
        <source>If you like</source>
        <translation>Wenn du magst</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Durch %1</translation>
    </message>
    <message>
        <source>Advice, which you may ignore</source>
        <translation>Tipps, die du ignorieren darfst</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Rüstungskl.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Remove these picks</source>
        <translation>Auswahl entfernen</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Proficiencies</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>From your DM</source>
        <translation>Von deiner SL</translation>
    </message>
    <message>
        <source>Your DM asks you to take this back.</source>
        <translation>Deine SL bittet dich, das zurückzunehmen.</translation>
    </message>
    <message>
        <source>put right</source>
        <translation>berichtigt</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Eine Nachricht</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Put it right</source>
        <translation>Berichtigen</translation>
    </message>
    <message>
        <source>This goes once your DM has seen the saved sheet and you have the next campaign file.</source>
        <translation>Das verschwindet, sobald deine SL den gespeicherten Bogen gesehen hat und du die nächste Kampagnendatei hast.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::RowList</name>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>cannot be taken</source>
        <translation>nicht wählbar</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ScreenPage</name>
    <message>
        <source>Feet fallen</source>
        <translation>Fallhöhe in Fuß</translation>
    </message>
    <message>
        <source> ft</source>
        <translation> ft</translation>
    </message>
    <message>
        <source>%1: %2 damage</source>
        <translation>%1: %2 Schaden</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Tafeln</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF-Export…</translation>
    </message>
    <message>
        <source>Back to the usual ones</source>
        <translation>Zurück zu den üblichen</translation>
    </message>
    <message>
        <source>Any other entry can be added under Rules.</source>
        <translation>Jeder andere Eintrag lässt sich unter „Regeln“ hinzufügen.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>No damage</source>
        <translation>Kein Schaden</translation>
    </message>
    <message>
        <source>A noise</source>
        <translation>Ein Geräusch</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Flüstern</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>A din</source>
        <translation>Lärm</translation>
    </message>
    <message>
        <source>Nobody wakes.</source>
        <translation>Niemand wacht auf.</translation>
    </message>
    <message>
        <source>It wakes %1.</source>
        <translation>Das weckt %1.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Shelf</name>
    <message>
        <source>Your characters</source>
        <translation>Deine Charaktere</translation>
    </message>
    <message>
        <source>Recent characters</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples, one for each class</source>
        <translation>Beispiele, eines je Klasse</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>DM&apos;s desk</source>
        <translation>SL-Tisch</translation>
    </message>
    <message>
        <source>Those that you save or open will be here. You can also drop a file on the window.</source>
        <translation>Was du speicherst oder öffnest, steht dann hier. Du kannst auch eine Datei ins Fenster ziehen.</translation>
    </message>
    <message>
        <source>Take off this list</source>
        <translation>Aus der Liste nehmen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Running a game</source>
        <translation>Spielleitung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Probiere ein Beispiel</translation>
    </message>
    <message>
        <source>No campaign yet</source>
        <translation>Noch keine Kampagne</translation>
    </message>
    <message>
        <source>Check the party, and set house rules</source>
        <translation>Gruppe prüfen, Hausregeln festlegen</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Import from another program</source>
        <translation>Aus anderem Programm importieren</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ShopPanel</name>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>The selected item</source>
        <translation>Der gewählte Gegenstand</translation>
    </message>
    <message>
        <source>Base item</source>
        <translation>Basisgegenstand</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstungen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>%1 kaufen</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 finden</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>No spell yet</source>
        <translation>Noch kein Zauber</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Buy and equip</source>
        <translation>Kaufen, anlegen</translation>
    </message>
    <message>
        <source>Found it</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found it, and equip</source>
        <translation>Gefunden, anlegen</translation>
    </message>
    <message>
        <source>It is as entered</source>
        <translation>Wie eingetragen</translation>
    </message>
    <message>
        <source>It is this</source>
        <translation>Das ist es</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Reittiere</translation>
    </message>
    <message>
        <source>I can use</source>
        <translation>Nutzbar</translation>
    </message>
    <message>
        <source>What does it turn out to be? Esc cancels.</source>
        <translation>Als was entpuppt es sich? Esc bricht ab.</translation>
    </message>
    <message>
        <source>No shop stocks this: seek a seller in downtime, or record it as found.</source>
        <translation>Das führt kein Laden: Suche in der Auszeit einen Verkäufer oder trage es als gefunden ein.</translation>
    </message>
    <message>
        <source>Identify an item</source>
        <translation>Gegenstand identifizieren</translation>
    </message>
    <message>
        <source>%1 in all, for the item and its magic</source>
        <translation>%1 insgesamt, für den Gegenstand und seine Magie</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellBrowser</name>
    <message>
        <source>Lists of spells</source>
        <translation>Zauberlisten</translation>
    </message>
    <message>
        <source>Find a spell</source>
        <translation>Zauber suchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>My spells</source>
        <translation>Meine Zauber</translation>
    </message>
    <message>
        <source>There are no spells here yet.</source>
        <translation>Hier gibt es noch keine Zauber.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Choose the spell to have in place of %1.</source>
        <translation>Wähle den Zauber, der %1 ersetzt.</translation>
    </message>
    <message>
        <source>A rest lets you swap one of these. Choose the one to give up.</source>
        <translation>Bei einer Rast darfst du einen davon tauschen. Wähle, welchen du abgibst.</translation>
    </message>
    <message>
        <source>Copy a spell that you have found in writing. Your purse holds %1.</source>
        <translation>Schreibe einen Zauber ab, den du in Schriftform gefunden hast. Im Beutel: %1.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Unprepare</source>
        <translation>Abwählen</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Unprepare %1</source>
        <translation>%1 nicht mehr vorbereiten</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>%1 vorbereiten</translation>
    </message>
    <message>
        <source>Swap in</source>
        <translation>Eintauschen</translation>
    </message>
    <message>
        <source>Swap %1 for %2</source>
        <translation>%1 gegen %2 tauschen</translation>
    </message>
    <message>
        <source>Swap out</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Copy for %1</source>
        <translation>Für %1 abschreiben</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 abschreiben</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellFilterBar</name>
    <message>
        <source>Any level</source>
        <translation>Jeder Grad</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Zaubergrad</translation>
    </message>
    <message>
        <source>Any school</source>
        <translation>Jede Schule</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Casting time</source>
        <translation>Zeitaufwand</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jede Zeit</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Bonusaktion</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>Prepared only</source>
        <translation>Nur vorbereitete</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>No concentration</source>
        <translation>Ohne Konzentr.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellSetsPanel</name>
    <message>
        <source>Sets for the day</source>
        <translation>Sets für den Tag</translation>
    </message>
    <message>
        <source>Prepare this set</source>
        <translation>Set vorbereiten</translation>
    </message>
    <message>
        <source>Rename the set</source>
        <translation>Set umbenennen</translation>
    </message>
    <message>
        <source>Delete the set</source>
        <translation>Set löschen</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Name des Sets</translation>
    </message>
    <message>
        <source>Name today&apos;s spells</source>
        <translation>Heutige Zauber benennen</translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n Zauber</numerusform>
            <numerusform>%n Zauber</numerusform>
        </translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>Set speichern</translation>
    </message>
    <message>
        <source>No longer to be had, and skipped: %1</source>
        <translation>Nicht mehr verfügbar und übersprungen: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellsScreen</name>
    <message>
        <source>Choose in Build</source>
        <translation>Im Aufbau wählen</translation>
    </message>
    <message>
        <source>The selected spell</source>
        <translation>Der gewählte Zauber</translation>
    </message>
    <message>
        <source>Go to Build</source>
        <translation>Zum Aufbau</translation>
    </message>
    <message>
        <source>This character gets by without magic. A class, an archetype, a race or a feat can bring spells, and then they are gathered here.</source>
        <translation>Dieser Charakter kommt ohne Magie aus. Eine Klasse, ein Archetyp, ein Volk oder ein Talent kann Zauber mitbringen; sie stehen dann hier.</translation>
    </message>
    <message>
        <source>No spells</source>
        <translation>Keine Zauber</translation>
    </message>
    <message numerus="yes">
        <source>You have %n spell(s) still to learn.</source>
        <translation>
            <numerusform>Du hast noch %n Zauber zu lernen.</numerusform>
            <numerusform>Du hast noch %n Zauber zu lernen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StartPage</name>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Build it for me</source>
        <translation>Für mich bauen</translation>
    </message>
    <message>
        <source>Guide me</source>
        <translation>Führe mich</translation>
    </message>
    <message>
        <source>A complete character, ready to play. You can change all of it.</source>
        <translation>Ein fertiger Charakter, spielbereit. Du kannst alles ändern.</translation>
    </message>
    <message>
        <source>Make each choice yourself, with advice.</source>
        <translation>Triff jede Wahl selbst, mit Tipps.</translation>
    </message>
    <message>
        <source>up to level %1</source>
        <translation>bis Stufe %1</translation>
    </message>
    <message numerus="yes">
        <source>%n ban(s)</source>
        <translation>
            <numerusform>%n Verbot</numerusform>
            <numerusform>%n Verbote</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules could not be loaded.</source>
        <translation>Die Regeln konnten nicht geladen werden.</translation>
    </message>
    <message>
        <source>This character cannot be made.</source>
        <translation>Dieser Charakter lässt sich nicht erstellen.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StarterPage</name>
    <message>
        <source>What would you like to make?</source>
        <translation>Was möchtest du erstellen?</translation>
    </message>
    <message>
        <source>It is saved as you go, and Undo takes any step back. Publish then puts it into the campaign&apos;s file, which is all that your players need.</source>
        <translation>Es wird laufend gespeichert, und „Rückgängig“ nimmt jeden Schritt zurück. „Veröffentlichen“ legt es dann in die Kampagnendatei; mehr brauchen deine Spieler nicht.</translation>
    </message>
    <message>
        <source>From what is there</source>
        <translation>Aus Vorhandenem</translation>
    </message>
    <message>
        <source>Start from a copy…</source>
        <translation>Mit einer Kopie beginnen…</translation>
    </message>
    <message>
        <source>Change or remove a rule…</source>
        <translation>Regel ändern oder entfernen…</translation>
    </message>
    <message>
        <source>Numbers of the rules</source>
        <translation>Zahlen der Regeln</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>For characters</source>
        <translation>Für Charaktere</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Rarer things</source>
        <translation>Selteneres</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StepRail</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Nothing chosen</source>
        <translation>Nichts gewählt</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n offen</numerusform>
            <numerusform>%n offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s) open</source>
        <translation>
            <numerusform>%n Wahl offen</numerusform>
            <numerusform>%n Wahlen offen</numerusform>
        </translation>
    </message>
    <message>
        <source>No spells</source>
        <translation>Keine Zauber</translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n Zauber</numerusform>
            <numerusform>%n Zauber</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Gegenstand</numerusform>
            <numerusform>%n Gegenstände</numerusform>
        </translation>
    </message>
    <message>
        <source>Name, portrait, traits</source>
        <translation>Name, Porträt, Wesen</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::TableRoller</name>
    <message>
        <source>The check&apos;s bonus</source>
        <translation>Der Bonus des Wurfs</translation>
    </message>
    <message>
        <source>The row to roll</source>
        <translation>Die Zeile für den Wurf</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ValueFields</name>
    <message>
        <source>3, or several: 4, 8, 12</source>
        <translation>3, oder mehrere: 4, 8, 12</translation>
    </message>
    <message>
        <source>One, or several | parted so</source>
        <translation>Eines, oder mehrere | so getrennt</translation>
    </message>
    <message>
        <source>Dice, such as 1d6</source>
        <translation>Würfel, etwa 1d6</translation>
    </message>
    <message>
        <source>Insert a number of the character</source>
        <translation>Einen Wert des Charakters einfügen</translation>
    </message>
    <message>
        <source>Usual values</source>
        <translation>Übliche Werte</translation>
    </message>
    <message>
        <source>Changes with the level…</source>
        <translation>Ändert sich mit der Stufe…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>What players read. Until you write it, it follows what you add below.</source>
        <translation>Was Spieler lesen. Bis du es selbst schreibst, folgt es dem, was du unten hinzufügst.</translation>
    </message>
    <message>
        <source>Players never get these.</source>
        <translation>Spieler erhalten sie nie.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::VitalsPanel</name>
    <message>
        <source>Damage or healing</source>
        <translation>Schaden oder Heilung</translation>
    </message>
    <message>
        <source>12 fire</source>
        <translation>12 Feuer</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>&amp;Long rest</source>
        <translation>&amp;Lange Rast</translation>
    </message>
    <message>
        <source>Type what you were dealt: 12 fire, 9 slashing + 4 cold, 28 fire half. Enter takes it as damage.</source>
        <translation>Tippe, was du erlitten hast: 12 Feuer, 9 Hieb + 4 Kälte, 28 Feuer halb. Die Eingabetaste nimmt es als Schaden.</translation>
    </message>
    <message>
        <source>&amp;Damage</source>
        <translation>&amp;Schaden</translation>
    </message>
    <message>
        <source>He&amp;al</source>
        <translation>He&amp;ilen</translation>
    </message>
    <message>
        <source>Temporary hit points and experience</source>
        <translation>Temporäre Trefferpunkte und Erfahrung</translation>
    </message>
    <message>
        <source>Healed %1</source>
        <translation>%1 geheilt</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>Wie viel?</translation>
    </message>
    <message>
        <source>Type a number into the field first.</source>
        <translation>Tippe zuerst eine Zahl in das Feld.</translation>
    </message>
    <message>
        <source>Gain as temporary hit points</source>
        <translation>Als temporäre Trefferpunkte erhalten</translation>
    </message>
    <message>
        <source>Gain as experience</source>
        <translation>Als Erfahrung erhalten</translation>
    </message>
    <message>
        <source>%1 temporary hit points</source>
        <translation>%1 temporäre Trefferpunkte</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 EP</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Roll initiative: %1</source>
        <translation>Initiative würfeln: %1</translation>
    </message>
    <message>
        <source>&amp;Short rest · %1 left</source>
        <translation>&amp;Kurze Rast · noch %1</translation>
    </message>
    <message>
        <source>&amp;Short rest</source>
        <translation>&amp;Kurze Rast</translation>
    </message>
    <message>
        <source>of %1 as %2 · own %3/%4</source>
        <translation>von %1 als %2 · eigene %3/%4</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>+%1 temporary</source>
        <translation>+%1 temporär</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>%1 beenden</translation>
    </message>
    <message>
        <source>concentrating</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>A click ends it.</source>
        <translation>Ein Klick beendet es.</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>Exhaustion %1 −</source>
        <translation>Erschöpfung %1 −</translation>
    </message>
    <message>
        <source>A click takes a level away.</source>
        <translation>Ein Klick nimmt eine Stufe weg.</translation>
    </message>
    <message>
        <source>+ Condition or effect</source>
        <translation>+ Zustand oder Effekt</translation>
    </message>
</context>
</TS>
