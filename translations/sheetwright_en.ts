<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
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
    <name>PartyPage</name>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n slot</numerusform>
            <numerusform>%n slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pact slot(s)</source>
        <translation>
            <numerusform>%n pact slot</numerusform>
            <numerusform>%n pact slots</numerusform>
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
</context>
</TS>
