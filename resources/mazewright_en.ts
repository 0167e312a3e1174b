<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Menus</name>
    <message numerus="yes">
        <source>The mirror forces %Ln loop(s) here: the parts cannot be joined symmetrically otherwise.</source>
        <translation>
            <numerusform>The mirror forces a loop here: the parts cannot be joined symmetrically without one.</numerusform>
            <numerusform>The mirror forces %Ln loops here: the parts cannot be joined symmetrically without them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message numerus="yes">
        <source>Save the changes to %n document(s)?</source>
        <translation>
            <numerusform>Save the changes to %n document?</numerusform>
            <numerusform>Save the changes to %n documents?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShapeDialog</name>
    <message numerus="yes">
        <source>The shape is in %Ln separate part(s). Finer corridors may join them, or you can link them with portals.</source>
        <translation>
            <numerusform>The shape is in %Ln separate part. Finer corridors may join them, or you can link them with portals.</numerusform>
            <numerusform>The shape is in %Ln separate parts. Finer corridors may join them, or you can link them with portals.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln dead end</numerusform>
            <numerusform>%Ln dead ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decoy(s)</source>
        <translation>
            <numerusform>%Ln decoy</numerusform>
            <numerusform>%Ln decoys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hall(s)</source>
        <translation>
            <numerusform>%Ln hall</numerusform>
            <numerusform>%Ln halls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln loop</numerusform>
            <numerusform>%Ln loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>solution %Ln move(s)</source>
        <translation>
            <numerusform>solution %Ln move</numerusform>
            <numerusform>solution %Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::MemberModel</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln room</numerusform>
            <numerusform>%Ln rooms</numerusform>
        </translation>
    </message>
</context>
</TS>
