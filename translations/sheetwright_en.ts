<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>DowntimePage</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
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
</context>
</TS>
