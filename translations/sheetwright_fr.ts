<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>AbilitiesPage</name>
    <message>
        <source>Arrange the scores</source>
        <translation>Répartir les valeurs</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
    <message>
        <source>Which class do you have in mind?</source>
        <translation>À quelle classe pensez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Not sure yet</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>Bonus tools or languages from Intelligence: %1.</source>
        <translation>Outils ou langues en plus grâce à l&apos;Intelligence&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Which class do you have in mind? Its best order is then suggested.</source>
        <translation>À quelle classe pensez-vous&#xa0;? Le meilleur ordre sera suggéré.</translation>
    </message>
    <message>
        <source>Suggested for %1: %2</source>
        <translation>Suggestion (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Use this order</source>
        <translation>Suivre cet ordre</translation>
    </message>
    <message>
        <source>Roll all six</source>
        <translation>Lancer les six</translation>
    </message>
    <message>
        <source>Take your scores. To swap two scores, drag one, click both, or press Up or Down.</source>
        <translation>Choisissez vos valeurs. Pour en échanger deux, glissez l&apos;une, cliquez les deux, ou appuyez sur Haut ou Bas.</translation>
    </message>
    <message>
        <source>Or set what your own dice gave with − and +.</source>
        <translation>Ou réglez avec − et + ce qu&apos;ont donné vos dés.</translation>
    </message>
    <message>
        <source>%1 of %2 points left</source>
        <translation>Il reste %1 points sur %2</translation>
    </message>
    <message>
        <source>Roll the scores</source>
        <translation>Tirer les valeurs</translation>
    </message>
</context>
<context>
    <name>AbilityTable</name>
    <message>
        <source>Ability</source>
        <translation>Carac.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Mod.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>★ key ability</source>
        <translation>★ carac. clé</translation>
    </message>
    <message>
        <source>%1 in all: %2</source>
        <translation>%1 au total&#xa0;: %2</translation>
    </message>
    <message>
        <source>Saving throw %1</source>
        <translation>Sauvegarde %1</translation>
    </message>
    <message>
        <source>Spell save DC %1</source>
        <translation>DD des sorts %1</translation>
    </message>
    <message>
        <source>Arrange the scores</source>
        <translation>Répartir les valeurs</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>Baisser %1</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>Augmenter %1</translation>
    </message>
</context>
<context>
    <name>ActionFace</name>
    <message>
        <source>from %1 level</source>
        <translation>dès le %1 niveau</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>advantage: %1</source>
        <translation>avantage&#xa0;: %1</translation>
    </message>
    <message>
        <source>disadvantage: %1</source>
        <translation>désavantage&#xa0;: %1</translation>
    </message>
    <message>
        <source>may fail: DC %1</source>
        <translation>peut échouer&#xa0;: DD %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>would end %1</source>
        <translation>met fin à %1</translation>
    </message>
    <message>
        <source>cantrip</source>
        <translation>sort mineur</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>concentration</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratuit</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canaliser</translation>
    </message>
    <message>
        <source>%1-level slot</source>
        <translation>empl. de %1 niveau</translation>
    </message>
    <message>
        <source>%1 healing</source>
        <translation>%1 de soins</translation>
    </message>
    <message>
        <source>%1 temporary</source>
        <translation>%1 temporaires</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 de moins</translation>
    </message>
    <message>
        <source>%1 AC</source>
        <translation>%1 CA</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Mettre fin à %1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Roll to hit</source>
        <translation>Jet d&apos;attaque</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll only the damage</source>
        <translation>Lancer seulement les dégâts</translation>
    </message>
    <message>
        <source>On me</source>
        <translation>Sur moi</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>On others</source>
        <translation>Sur autrui</translation>
    </message>
</context>
<context>
    <name>ActionLine</name>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Pin %1 to the top</source>
        <translation>Épingler %1 en haut</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>Épingler en haut</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Points pour %1</translation>
    </message>
</context>
<context>
    <name>ActionWords</name>
    <message>
        <source>not %1</source>
        <translation>au lieu de %1</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Jet contre la mort</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>Test de %1</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>pour toucher</translation>
    </message>
    <message>
        <source>to hit, a miss</source>
        <translation>pour toucher, raté</translation>
    </message>
    <message>
        <source>to hit, a critical hit</source>
        <translation>pour toucher, coup critique</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>réussit</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>%1 against DC %2</source>
        <translation>%1 contre DD %2</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>En tout&#xa0;: %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Action bonus</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Sans action</translation>
    </message>
    <message>
        <source>Takes longer</source>
        <translation>Plus long</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3e</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1e</translation>
    </message>
    <message>
        <source>%1-level slot</source>
        <translation>empl. de %1 niveau</translation>
    </message>
    <message>
        <source>%1-level pact slot</source>
        <translation>empl. de pacte de %1 niveau</translation>
    </message>
    <message numerus="yes">
        <source>%n Hit Dice</source>
        <translation>
            <numerusform>%n dé de vie</numerusform>
            <numerusform>%n dés de vie</numerusform>
        </translation>
    </message>
    <message>
        <source>a level of exhaustion</source>
        <translation>un niveau d&apos;épuisement</translation>
    </message>
    <message>
        <source>DC %1 %2, half</source>
        <translation>DD %1 %2, moitié</translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <translation>DD %1 %2</translation>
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
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>d20 [%1]</source>
        <translation>d20 [%1]</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>comme %1</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>avantage</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>désavantage</translation>
    </message>
    <message>
        <source>%1, at least %2</source>
        <translation>%1, au moins %2</translation>
    </message>
    <message>
        <source>%1 before %2.</source>
        <translation>%1 avant %2.</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 pour toucher</translation>
    </message>
    <message>
        <source>%1 healing</source>
        <translation>%1 de soins</translation>
    </message>
    <message>
        <source>%1 temporary</source>
        <translation>%1 temporaires</translation>
    </message>
    <message>
        <source>%1: %2 against DC %3 to cast it: %4</source>
        <translation>%1&#xa0;: %2 contre DD %3 pour le lancer&#xa0;: %4</translation>
    </message>
    <message>
        <source>The spell is wasted.</source>
        <translation>Le sort est perdu.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>%1 less damage</source>
        <translation>%1 dégâts de moins</translation>
    </message>
    <message>
        <source>AC %1 against this attack</source>
        <translation>CA %1 contre cette attaque</translation>
    </message>
    <message>
        <source>Spent: %1</source>
        <translation>Dépensé&#xa0;: %1</translation>
    </message>
    <message>
        <source>magical</source>
        <translation>magique</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>critique</translation>
    </message>
    <message>
        <source>half</source>
        <translation>moitié</translation>
    </message>
    <message>
        <source>ranged weapon</source>
        <translation>distance (arme)</translation>
    </message>
    <message>
        <source>silvered weapon</source>
        <translation>argent (arme)</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>sort</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>piège</translation>
    </message>
    <message>
        <source>fall</source>
        <translation>chute</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type of damage.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un type de dégâts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» peut être %2 ou %3.</translation>
    </message>
    <message>
        <source>Type a number first, such as 12 or 12 fire.</source>
        <translation>Tapez d&apos;abord un nombre, comme 12 ou 12 feu.</translation>
    </message>
    <message>
        <source>adamantine weapon</source>
        <translation>adamantium (arme)</translation>
    </message>
</context>
<context>
    <name>AllyLine</name>
    <message>
        <source>Damage or healing</source>
        <translation>Dégâts ou soins</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>CA %1</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Soigner</translation>
    </message>
    <message>
        <source>Dismiss %1</source>
        <translation>Renvoyer %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>CampaignWords</name>
    <message>
        <source>Unnamed campaign</source>
        <translation>Campagne sans nom</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 PX</translation>
    </message>
    <message>
        <source>an item&apos;s true nature: %1</source>
        <translation>la vraie nature d&apos;un objet&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of downtime</source>
        <translation>
            <numerusform>%n jour d&apos;intermède</numerusform>
            <numerusform>%n jours d&apos;intermède</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>As each player likes</source>
        <translation>Au choix de chaque joueur</translation>
    </message>
    <message>
        <source>By experience</source>
        <translation>Par expérience</translation>
    </message>
    <message>
        <source>By milestones</source>
        <translation>Par jalons</translation>
    </message>
    <message>
        <source>It is now called %1</source>
        <translation>Elle s&apos;appelle désormais %1</translation>
    </message>
    <message>
        <source>It has other rule packs</source>
        <translation>Elle a d&apos;autres packs de règles</translation>
    </message>
    <message>
        <source>The highest level is %1</source>
        <translation>Le niveau maximal est %1</translation>
    </message>
    <message>
        <source>Level %1 is allowed</source>
        <translation>Le niveau %1 est permis</translation>
    </message>
    <message>
        <source>Any level is allowed</source>
        <translation>Tous les niveaux sont permis</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <translation>Niveaux&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only the DM&apos;s awards count</source>
        <translation>Seules les récompenses du MD comptent</translation>
    </message>
    <message>
        <source>Players may enter what they find</source>
        <translation>Les joueurs peuvent noter leurs trouvailles</translation>
    </message>
    <message>
        <source>%1 is banned</source>
        <translation>%1&#xa0;: interdit</translation>
    </message>
    <message>
        <source>%1 is allowed again</source>
        <translation>%1&#xa0;: de nouveau permis</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1&#xa0;: activé</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1&#xa0;: désactivé</translation>
    </message>
    <message>
        <source>The house rules read differently</source>
        <translation>Le texte des règles maison a changé</translation>
    </message>
    <message>
        <source>New characters start differently</source>
        <translation>Les nouveaux personnages débutent autrement</translation>
    </message>
    <message>
        <source>A problem is waived</source>
        <translation>Une dérogation est accordée</translation>
    </message>
    <message>
        <source>A waiver is withdrawn</source>
        <translation>Une dérogation est retirée</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is a note for you</source>
        <translation>Il y a un message pour vous</translation>
    </message>
    <message>
        <source>Against the rules:</source>
        <translation>Contraire aux règles&#xa0;:</translation>
    </message>
    <message>
        <source>Please take this back:</source>
        <translation>Merci d&apos;annuler ceci&#xa0;:</translation>
    </message>
    <message>
        <source>Where does this come from?</source>
        <translation>D&apos;où cela vient-il&#xa0;?</translation>
    </message>
    <message>
        <source>Still to choose:</source>
        <translation>Reste à choisir&#xa0;:</translation>
    </message>
    <message>
        <source>Allowed all the same:</source>
        <translation>Permis malgré tout&#xa0;:</translation>
    </message>
    <message>
        <source>Waiting for you in the campaign file:</source>
        <translation>Ce qui vous attend dans le fichier de campagne&#xa0;:</translation>
    </message>
    <message>
        <source>All is in order.</source>
        <translation>Tout est en ordre.</translation>
    </message>
    <message>
        <source>There is a ruling on %1</source>
        <translation>Il y a une décision sur %1</translation>
    </message>
    <message>
        <source>The ruling on %1 is withdrawn</source>
        <translation>La décision sur %1 est retirée</translation>
    </message>
    <message>
        <source>%1 is not for sale</source>
        <translation>%1 n&apos;est pas en vente</translation>
    </message>
    <message>
        <source>%1 has another price</source>
        <translation>%1 a un autre prix</translation>
    </message>
    <message>
        <source>%1 is for sale</source>
        <translation>%1 est en vente</translation>
    </message>
    <message>
        <source>%1 needs an exotic material</source>
        <translation>%1 exige un matériau exotique</translation>
    </message>
    <message>
        <source>You have what it takes to craft %1</source>
        <translation>Vous avez de quoi fabriquer %1</translation>
    </message>
    <message>
        <source>You share a house</source>
        <translation>Vous partagez une maison</translation>
    </message>
    <message>
        <source>You no longer share a house</source>
        <translation>Vous ne partagez plus de maison</translation>
    </message>
    <message>
        <source>It has the homebrew “%1”</source>
        <translation>Elle a les créations maison «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The homebrew “%1” has changed</source>
        <translation>Les créations maison «&#xa0;%1&#xa0;» ont changé</translation>
    </message>
</context>
<context>
    <name>CardOffers</name>
    <message>
        <source>Concentration save, DC %1</source>
        <translation>JS de concentration, DD %1</translation>
    </message>
    <message>
        <source>On a hit, add</source>
        <translation>Si vous touchez, ajoutez</translation>
    </message>
    <message>
        <source>On me</source>
        <translation>Sur moi</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>Already used this turn.</source>
        <translation>Déjà utilisé ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 touche</translation>
    </message>
    <message>
        <source>It hits</source>
        <translation>Touché</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Lancer %1</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n hit(s)</source>
        <translation>
            <numerusform>Lancer %n coup</numerusform>
            <numerusform>Lancer %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>It hits after all</source>
        <translation>Touché malgré tout</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Answer it</source>
        <translation>Y répondre</translation>
    </message>
    <message>
        <source>Saved: half</source>
        <translation>JS réussi&#xa0;: moitié</translation>
    </message>
    <message>
        <source>Magical</source>
        <translation>Magique</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Coup critique</translation>
    </message>
    <message>
        <source>%1 AC</source>
        <translation>%1 CA</translation>
    </message>
    <message>
        <source>It misses now</source>
        <translation>Raté à présent</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>to hit</source>
        <translation>pour toucher</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>rate</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>critique</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>tient</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>réussit</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>%1, DC %2</source>
        <translation>%1, DD %2</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>dégâts</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>soins</translation>
    </message>
    <message>
        <source>temporary</source>
        <translation>temporaires</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>%1 subis</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Spell save DC (%1)</source>
        <translation>DD des sorts (%1)</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>DD des sorts</translation>
    </message>
    <message>
        <source>Spells prepared</source>
        <translation>Sorts préparés</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Résistance</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>%1, uses</source>
        <translation>%1, utilisations</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Compagnons</translation>
    </message>
</context>
<context>
    <name>CharacterCards</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n à faire</numerusform>
            <numerusform>%n à faire</numerusform>
        </translation>
    </message>
    <message>
        <source>level earned</source>
        <translation>niveau acquis</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Moved or deleted</source>
        <translation>Déplacé ou supprimé</translation>
    </message>
</context>
<context>
    <name>ChecksPanel</name>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>adv.</source>
        <translation>av.</translation>
    </message>
    <message>
        <source>disadv.</source>
        <translation>désav.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Passive Perception %1</source>
        <translation>Perception passive %1</translation>
    </message>
    <message>
        <source>resists %1</source>
        <translation>résiste à&#xa0;: %1</translation>
    </message>
    <message>
        <source>immune to %1</source>
        <translation>immunité&#xa0;: %1</translation>
    </message>
    <message>
        <source>vulnerable to %1</source>
        <translation>vulnérable à&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Search the options</source>
        <translation>Chercher une option</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>L&apos;option sélectionnée</translation>
    </message>
    <message>
        <source>%1 (planned for level %2)</source>
        <translation>%1 (prévu au niveau %2)</translation>
    </message>
    <message>
        <source>%1 of %2 chosen</source>
        <translation>Choix&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1 needs a whole number, not &quot;%2&quot;</source>
        <translation>%1 attend un nombre entier, pas « %2 »</translation>
    </message>
    <message>
        <source>--paper is a4 or letter, not &quot;%1&quot;</source>
        <translation>--paper vaut a4 ou letter, pas « %1 »</translation>
    </message>
    <message>
        <source>%1: this folder has no character sheets</source>
        <translation>%1 : ce dossier ne contient aucune fiche de personnage</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>problème</translation>
    </message>
    <message>
        <source>open</source>
        <translation>à faire</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 attend %2</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Rien n&apos;a changé.</translation>
    </message>
    <message>
        <source>%1: no pack.json in this folder</source>
        <translation>%1 : pas de pack.json dans ce dossier</translation>
    </message>
    <message>
        <source>%1: no mistakes</source>
        <translation>%1 : aucune erreur</translation>
    </message>
    <message>
        <source>no list of &quot;%1&quot;; there are: %2</source>
        <translation>pas de liste « %1 » ; listes disponibles : %2</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Afficher du JSON.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>a4 or letter; by default, what your country uses.</source>
        <translation>a4 ou letter ; par défaut, le format de votre pays.</translation>
    </message>
    <message>
        <source>Check sheet files, or those in a folder.</source>
        <translation>Vérifier des fiches, ou celles d&apos;un dossier.</translation>
    </message>
    <message>
        <source>Print the computed sheet.</source>
        <translation>Afficher la fiche calculée.</translation>
    </message>
    <message>
        <source>Give the terms of each number.</source>
        <translation>Détailler le calcul de chaque nombre.</translation>
    </message>
    <message>
        <source>Write character sheets as one PDF.</source>
        <translation>Réunir des fiches de personnage en un PDF.</translation>
    </message>
    <message>
        <source>Leave out any of: features, spells, inventory, companions, story, notes.</source>
        <translation>Omettre, au choix : features, spells, inventory, companions, story, notes.</translation>
    </message>
    <message>
        <source>Leave hit points, coins and quantities empty.</source>
        <translation>Laisser en blanc points de vie, pièces et quantités.</translation>
    </message>
    <message>
        <source>Do not put the sheet file into the PDF.</source>
        <translation>Ne pas joindre le fichier de la fiche au PDF.</translation>
    </message>
    <message>
        <source>Write the party overview as a PDF.</source>
        <translation>Écrire le résumé du groupe en PDF.</translation>
    </message>
    <message>
        <source>Write the DM screen instead.</source>
        <translation>Écrire plutôt l&apos;écran du MD.</translation>
    </message>
    <message>
        <source>The damage is from a critical hit.</source>
        <translation>Les dégâts viennent d&apos;un coup critique.</translation>
    </message>
    <message>
        <source>For the dice that the program rolls.</source>
        <translation>Pour les dés que lance le programme.</translation>
    </message>
    <message>
        <source>List what may be taken.</source>
        <translation>Lister les choix possibles.</translation>
    </message>
    <message>
        <source>Make a complete, legal character.</source>
        <translation>Créer un personnage complet et conforme.</translation>
    </message>
    <message>
        <source>The same seed gives the same character.</source>
        <translation>Une même graine donne le même personnage.</translation>
    </message>
    <message>
        <source>From 1 to 20; by default 1.</source>
        <translation>De 1 à 20 ; 1 par défaut.</translation>
    </message>
    <message>
        <source>A race&apos;s id.</source>
        <translation>L&apos;id d&apos;une race.</translation>
    </message>
    <message>
        <source>A class&apos;s id.</source>
        <translation>L&apos;id d&apos;une classe.</translation>
    </message>
    <message>
        <source>An archetype&apos;s id.</source>
        <translation>L&apos;id d&apos;un archétype.</translation>
    </message>
    <message>
        <source>Take more than one class.</source>
        <translation>Prendre plusieurs classes.</translation>
    </message>
    <message>
        <source>Usage: sheetwright-cli COMMAND [OPTIONS]

Builds, checks and prints characters for the Expert Rulebook: Players Companion.
</source>
        <translation>Usage : sheetwright-cli COMMANDE [OPTIONS]

Crée, vérifie et imprime des personnages pour l&apos;Expert Rulebook: Players Companion.
</translation>
    </message>
    <message>
        <source>
COMMAND --help lists a command&apos;s options; --version prints the version.
Exit status: 0 fine, 1 the rules say no, 2 bad usage or an unreadable file.</source>
        <translation>
COMMANDE --help liste les options d&apos;une commande ; --version affiche la version.
Code de sortie : 0 succès, 1 refus des règles, 2 usage incorrect ou fichier illisible.</translation>
    </message>
    <message>
        <source>Also look for rule packs in this folder.</source>
        <translation>Chercher aussi des packs de règles dans ce dossier.</translation>
    </message>
    <message>
        <source>Use this campaign&apos;s packs and house rules, whatever a sheet names.</source>
        <translation>Utiliser les packs et règles maison de cette campagne, quoi qu&apos;indique la fiche.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>%1 does not expect &quot;%2&quot;</source>
        <translation>%1 n&apos;attend pas « %2 »</translation>
    </message>
    <message>
        <source>%1: no such folder</source>
        <translation>%1 : dossier introuvable</translation>
    </message>
    <message>
        <source>no command &quot;%1&quot;; --help lists them</source>
        <translation>pas de commande « %1 » ; --help en donne la liste</translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation>il manque --%1</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;</source>
        <translation>--%1 accepte %2, pas « %3 »</translation>
    </message>
    <message>
        <source>%1: the PDF would replace the sheet itself</source>
        <translation>%1 : le PDF remplacerait la fiche elle-même</translation>
    </message>
    <message>
        <source>a blank sheet takes no FILE</source>
        <translation>une fiche vierge ne prend pas de FILE</translation>
    </message>
    <message>
        <source>%1 needs one number</source>
        <translation>%1 attend un seul nombre</translation>
    </message>
    <message>
        <source>%1: saving drops the comments in this file; a copy with them is kept as %2</source>
        <translation>%1 : l&apos;enregistrement efface les commentaires de ce fichier ; ils sont conservés dans la copie %2</translation>
    </message>
    <message>
        <source>no action &quot;%1&quot;; %2 --help lists them</source>
        <translation>pas d’action «&#xa0;%1&#xa0;»&#xa0;; %2 --help en donne la liste</translation>
    </message>
    <message>
        <source>%1 exists already, and new replaces no file</source>
        <translation>%1 existe déjà, et new ne remplace aucun fichier</translation>
    </message>
    <message>
        <source>Build a character, one decision at a time.</source>
        <translation>Créer un personnage, une décision à la fois.</translation>
    </message>
    <message>
        <source>The same seed finishes a character in the same way.</source>
        <translation>La même graine termine un personnage de la même façon.</translation>
    </message>
    <message>
        <source>%1: only a .sheet.json file can be changed, not a PDF</source>
        <translation>%1&#xa0;: seul un fichier .sheet.json peut être modifié, pas un PDF</translation>
    </message>
    <message>
        <source>%1: not checked (%2): %3</source>
        <translation>%1 : non vérifié (%2) : %3</translation>
    </message>
    <message>
        <source>%1 must be at least %2</source>
        <translation>%1 doit valoir au moins %2</translation>
    </message>
    <message>
        <source>Offer %1: sell %2 for %3</source>
        <translation>Offre %1 : vendre %2 pour %3</translation>
    </message>
    <message>
        <source>Offer %1: buy %2 for %3</source>
        <translation>Offre %1 : acheter %2 pour %3</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
    <message>
        <source>wretched, poor, comfortable (the default) or aristocratic.</source>
        <translation>wretched, poor, comfortable (par défaut) ou aristocratic.</translation>
    </message>
    <message>
        <source>One of the activity&apos;s options; without it, the refusal lists them.</source>
        <translation>Une des options de l&apos;activité ; sans elle, le refus les énumère.</translation>
    </message>
    <message>
        <source>The wager, or what goes into a search or research; by default the least.</source>
        <translation>La mise, ou la somme consacrée à une recherche ; le minimum par défaut.</translation>
    </message>
    <message>
        <source>What is made or sold, or what the DM has for sale.</source>
        <translation>Ce qui est fabriqué ou vendu, ou ce que le MD met en vente.</translation>
    </message>
    <message>
        <source>The spell on a scroll.</source>
        <translation>Le sort d&apos;un parchemin.</translation>
    </message>
    <message>
        <source>How many of a cheap mundane item are made.</source>
        <translation>Combien d&apos;exemplaires d&apos;un objet ordinaire bon marché sont fabriqués.</translation>
    </message>
    <message>
        <source>Take 10 on the tool check of honest work.</source>
        <translation>Faire 10 au test d&apos;outil d&apos;un travail honnête.</translation>
    </message>
    <message>
        <source>If caught, go to jail rather than pay.</source>
        <translation>Si pris, la prison plutôt que l&apos;amende.</translation>
    </message>
    <message>
        <source>Buy a house that already stands.</source>
        <translation>Acheter une maison existante.</translation>
    </message>
    <message>
        <source>The face of the d10 for the week&apos;s complication; 0 for none.</source>
        <translation>La face du d10 pour la complication de la semaine ; 0 pour aucune.</translation>
    </message>
    <message>
        <source>The size of the party that a complication may fall on; by default 1.</source>
        <translation>La taille du groupe qu&apos;une complication peut toucher ; 1 par défaut.</translation>
    </message>
    <message>
        <source>The DM&apos;s DC where the book gives none; by default 15.</source>
        <translation>Le DD du MD là où le livre n&apos;en donne pas ; 15 par défaut.</translation>
    </message>
    <message>
        <source>Print a week&apos;s time, cost and odds, and change nothing.</source>
        <translation>Afficher la durée, le coût et les chances d&apos;une semaine, sans rien changer.</translation>
    </message>
    <message>
        <source>%1 needs %2, not &quot;%3&quot;</source>
        <translation>%1 attend %2, et non « %3 »</translation>
    </message>
    <message>
        <source>Add form fields for what changes in play; they are read back.</source>
        <translation>Ajouter des champs pour ce qui change en jeu ; ils sont relus.</translation>
    </message>
    <message>
        <source>%1: its newest earlier save is %2</source>
        <translation>%1 : sa version précédente la plus récente est %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>sortie standard</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement : %1</translation>
    </message>
    <message>
        <source>%1: it loads, but see the warnings</source>
        <translation>%1 : il se charge, mais voyez les avertissements</translation>
    </message>
    <message>
        <source>%1 needs one of %2</source>
        <translation>%1 demande l’un de %2</translation>
    </message>
    <message>
        <source>The action %1 uses it now.</source>
        <translation>L’action %1 l’utilise maintenant.</translation>
    </message>
    <message>
        <source>The damage is magical.</source>
        <translation>Les dégâts sont magiques.</translation>
    </message>
    <message>
        <source>What dealt the damage, if not a melee weapon: %1.</source>
        <translation>L’origine des dégâts, si ce n’est pas une arme de corps à corps : %1.</translation>
    </message>
    <message>
        <source>Use a feature that keeps the damage from leaving 0 hit points.</source>
        <translation>Utiliser une aptitude qui empêche de tomber à 0 point de vie.</translation>
    </message>
    <message>
        <source>Pay for the spell with a level of exhaustion.</source>
        <translation>Payer le sort d’un niveau d’épuisement.</translation>
    </message>
    <message>
        <source>The faces of each kind of die, in turn; the last one repeats.</source>
        <translation>Les faces de chaque type de dé, dans l&apos;ordre ; la dernière se répète.</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 PX</translation>
    </message>
    <message>
        <source>%1 needs a number above 0</source>
        <translation>%1 attend un nombre supérieur à 0</translation>
    </message>
    <message>
        <source>The level of the spell slot.</source>
        <translation>Le niveau de l&apos;emplacement de sort.</translation>
    </message>
    <message>
        <source>Cast it as a ritual.</source>
        <translation>Le lancer en rituel.</translation>
    </message>
    <message>
        <source>Add a rider, or answer damage with an action. It may repeat.</source>
        <translation>Ajoute un supplément, ou répond aux dégâts par une action. Peut être répété.</translation>
    </message>
    <message>
        <source>The points to spend.</source>
        <translation>Les points à dépenser.</translation>
    </message>
    <message>
        <source>The character is a target.</source>
        <translation>Le personnage est une cible.</translation>
    </message>
    <message>
        <source>Give the potion to someone else.</source>
        <translation>Donne la potion à quelqu&apos;un d&apos;autre.</translation>
    </message>
    <message>
        <source>The weapon, the creature, or the highest slot to regain.</source>
        <translation>L&apos;arme, la créature, ou le plus haut emplacement à récupérer.</translation>
    </message>
    <message>
        <source>Roll with advantage; in downtime, from help or a good library.</source>
        <translation>Lance avec avantage&#xa0;; en intermède, grâce à une aide ou une bonne bibliothèque.</translation>
    </message>
    <message>
        <source>Roll with disadvantage.</source>
        <translation>Lance avec désavantage.</translation>
    </message>
    <message>
        <source>The attack misses.</source>
        <translation>L&apos;attaque rate.</translation>
    </message>
    <message>
        <source>End the effect, condition or switch.</source>
        <translation>Met fin à l&apos;effet, à l&apos;état ou à l&apos;interrupteur.</translation>
    </message>
    <message>
        <source>%1 needs dice such as 2d6+3</source>
        <translation>%1 attend des dés comme 2d6+3</translation>
    </message>
    <message>
        <source>With the effects and conditions that are on.</source>
        <translation>Avec les effets et états en cours.</translation>
    </message>
    <message>
        <source>List what the character can do now.</source>
        <translation>Liste ce que le personnage peut faire maintenant.</translation>
    </message>
    <message>
        <source>Act, take damage, rest, spend downtime, or trade.</source>
        <translation>Agir, subir des dégâts, se reposer, vivre un intermède ou commercer.</translation>
    </message>
    <message>
        <source>The damage type that is taken, or that an action deals.</source>
        <translation>Le type des dégâts subis, ou infligés par une action.</translation>
    </message>
    <message>
        <source>full (the default), compact, summary, cards or blank.</source>
        <translation>full (par défaut), compact, summary, cards ou blank.</translation>
    </message>
    <message>
        <source>The cards to print: spells (the default), items, features, beasts, or ids.</source>
        <translation>Les cartes à imprimer&#xa0;: spells (par défaut), items, features, beasts, ou des identifiants.</translation>
    </message>
    <message>
        <source>--cards takes %1, or the id of something that the character has, not &quot;%2&quot;</source>
        <translation>--cards accepte %1, ou l&apos;identifiant d&apos;une chose que le personnage possède, pas «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>--%1 can be at most %2</source>
        <translation>--%1 ne peut pas dépasser %2</translation>
    </message>
    <message>
        <source>%1: this sheet has neither an id nor a name to give it by</source>
        <translation>%1&#xa0;: cette fiche n&apos;a ni id ni nom pour la désigner</translation>
    </message>
    <message>
        <source>Experience.</source>
        <translation>Expérience.</translation>
    </message>
    <message>
        <source>Gold pieces.</source>
        <translation>Pièces d&apos;or.</translation>
    </message>
    <message>
        <source>An item&apos;s id, or BASE+MAGIC. It may be repeated.</source>
        <translation>L&apos;id d&apos;un objet, ou BASE+MAGIC. Peut être répété.</translation>
    </message>
    <message>
        <source>The level that may now be taken.</source>
        <translation>Le niveau désormais permis.</translation>
    </message>
    <message>
        <source>Days of downtime.</source>
        <translation>Jours d&apos;intermède.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Le motif.</translation>
    </message>
    <message>
        <source>A recipient&apos;s file. It may be repeated; by default it is everyone.</source>
        <translation>Le fichier d&apos;un destinataire. Peut être répété&#xa0;; tout le monde par défaut.</translation>
    </message>
    <message>
        <source>Divide the experience and the gold among those named.</source>
        <translation>Partager l&apos;expérience et l&apos;or entre les destinataires.</translation>
    </message>
    <message>
        <source>In place of giving, withdraw the award of this number.</source>
        <translation>Au lieu de donner, retirer la récompense portant ce numéro.</translation>
    </message>
    <message>
        <source>%1 has no award %2</source>
        <translation>%1 n&apos;a pas de récompense %2</translation>
    </message>
    <message>
        <source>Award %1 is withdrawn.</source>
        <translation>La récompense %1 est retirée.</translation>
    </message>
    <message>
        <source>Award %1: %2</source>
        <translation>Récompense %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation>Rien n&apos;est dû.</translation>
    </message>
    <message>
        <source>Took %1.</source>
        <translation>Reçu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>dérogation</translation>
    </message>
    <message>
        <source>Say what changed between two versions of a character, and what accounts for it.</source>
        <translation>Dire ce qui a changé entre deux versions d&apos;un personnage, et ce qui l&apos;explique.</translation>
    </message>
    <message>
        <source>Give experience, coins or items in a campaign&apos;s file.</source>
        <translation>Donner de l&apos;expérience, des pièces ou des objets dans un fichier de campagne.</translation>
    </message>
    <message>
        <source>Check a rule pack, write it as one file, or install such a file.</source>
        <translation>Vérifier un pack de règles, l&apos;écrire en un seul fichier ou installer un tel fichier.</translation>
    </message>
    <message>
        <source>Put a rule pack into a campaign&apos;s file, for its players.</source>
        <translation>Placer un pack de règles dans le fichier d&apos;une campagne, pour ses joueurs.</translation>
    </message>
    <message>
        <source>Installed in %1</source>
        <translation>Installé dans %1</translation>
    </message>
    <message>
        <source>%1 is published already.</source>
        <translation>%1 est déjà publié.</translation>
    </message>
    <message>
        <source>%1 is published in %2.</source>
        <translation>%1 est publié dans %2.</translation>
    </message>
    <message>
        <source>Read a character of Aurora, D&amp;D Beyond or Foundry into a sheet of the standard game.</source>
        <translation>Lire un personnage d&apos;Aurora, de D&amp;D Beyond ou de Foundry dans une fiche du jeu standard.</translation>
    </message>
    <message>
        <source>Write the nearest character of the companion, and list what differs.</source>
        <translation>Écrire le personnage le plus proche selon le Companion, et lister les différences.</translation>
    </message>
    <message>
        <source>The rules to convert to: companion.</source>
        <translation>Les règles vers lesquelles convertir&#xa0;: companion.</translation>
    </message>
    <message>
        <source>Write a character for Foundry, or as plain text.</source>
        <translation>Écrire un personnage pour Foundry, ou en texte brut.</translation>
    </message>
    <message>
        <source>foundry or text. Without -o, the text is printed.</source>
        <translation>foundry ou text. Sans -o, le texte est affiché.</translation>
    </message>
    <message>
        <source>%1 is the file that is read, and stays as it is; choose another name</source>
        <translation>%1 est le fichier lu, et reste tel quel&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>Came over</source>
        <translation>Repris</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Deviné</translation>
    </message>
    <message>
        <source>Not in our books</source>
        <translation>Absent de nos livres</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>Reste à faire</translation>
    </message>
    <message>
        <source>the campaign does not play with the companion</source>
        <translation>la campagne ne joue pas avec le Companion</translation>
    </message>
    <message>
        <source>%1 is a character of the companion already</source>
        <translation>%1 est déjà un personnage du Companion</translation>
    </message>
</context>
<context>
    <name>ConversionDialog</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Convert to the Companion</source>
        <translation>Convertir vers le Companion</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Règles standard</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>Companion</translation>
    </message>
    <message>
        <source>The book&apos;s rule</source>
        <translation>La règle du livre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Accept as a New Character</source>
        <translation>Accepter comme nouveau personnage</translation>
    </message>
    <message>
        <source>The old character stays as it is.</source>
        <translation>L&apos;ancien personnage reste tel quel.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>What is left behind</source>
        <translation>Ce qui est abandonné</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Rules for everyone</source>
        <translation>Règles pour tous</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>more than %1 entries</source>
        <translation>plus de %1 entrées</translation>
    </message>
    <message>
        <source>a count cannot be negative</source>
        <translation>un décompte ne peut pas être négatif</translation>
    </message>
    <message>
        <source>needs an &quot;item&quot; or a &quot;name&quot;</source>
        <translation>il faut &quot;item&quot; ou &quot;name&quot;</translation>
    </message>
    <message>
        <source>a weight goes from 0 to a million</source>
        <translation>un poids va de 0 à un million</translation>
    </message>
    <message>
        <source>versions start at 1</source>
        <translation>les versions commencent à 1</translation>
    </message>
    <message>
        <source>version %1 was written by a newer Sheetwright; this one reads up to version %2</source>
        <translation>la version %1 vient d’un Sheetwright plus récent ; celui-ci lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>not a character sheet: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>ce n’est pas une fiche de personnage : &quot;format&quot; doit valoir &quot;%1&quot;</translation>
    </message>
    <message>
        <source>larger than 1 MiB</source>
        <translation>dépasse 1 Mio</translation>
    </message>
    <message>
        <source>not a campaign file: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>ce n’est pas un fichier de campagne : &quot;format&quot; doit valoir &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the campaign bans every %1</source>
        <translation>la campagne interdit tout ce qui est de type %1</translation>
    </message>
    <message>
        <source>the level must be from 1 to %1</source>
        <translation>le niveau doit aller de 1 à %1</translation>
    </message>
    <message>
        <source>%1 is not an archetype of the %2 class</source>
        <translation>%1 n’est pas un archétype de la classe %2</translation>
    </message>
    <message>
        <source>%1 is chosen at level %2</source>
        <translation>%1 se choisit au niveau %2</translation>
    </message>
    <message>
        <source>a second class needs at least level %1</source>
        <translation>une deuxième classe demande au moins le niveau %1</translation>
    </message>
    <message>
        <source>no legal character has this race, class and archetype</source>
        <translation>aucun personnage conforme ne réunit cette race, cette classe et cet archétype</translation>
    </message>
    <message>
        <source>%1 is banned in this campaign</source>
        <translation>%1 : interdit dans cette campagne</translation>
    </message>
    <message>
        <source>expected dice such as 2d6</source>
        <translation>attendu : des dés tels que 2d6</translation>
    </message>
    <message>
        <source>expected dice such as 1d4+1</source>
        <translation>attendu : des dés tels que 1d4+1</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>attendu : du texte, trouvé : %1</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>attendu : un nombre entier, trouvé : %1</translation>
    </message>
    <message>
        <source>expected a number of at most a billion, found %1</source>
        <translation>attendu : un nombre d’au plus un milliard, trouvé : %1</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>attendu : un nombre, trouvé : %1</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>attendu : true ou false, trouvé : %1</translation>
    </message>
    <message>
        <source>expected a list, found %1</source>
        <translation>attendu : une liste, trouvé : %1</translation>
    </message>
    <message>
        <source>expected an object, found %1</source>
        <translation>attendu : un objet, trouvé : %1</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>la clé &quot;%1&quot; apparaît deux fois</translation>
    </message>
    <message>
        <source>expected one of %1; found &quot;%2&quot;</source>
        <translation>attendu : l’un de %1 ; trouvé : &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>il manque &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; has no meaning here</source>
        <translation>la clé &quot;%1&quot; n’a pas de sens ici</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; has no meaning here; did you mean &quot;%2&quot;?</source>
        <translation>la clé &quot;%1&quot; n’a pas de sens ici ; vouliez-vous dire &quot;%2&quot; ?</translation>
    </message>
    <message>
        <source>more than %1 keys</source>
        <translation>plus de %1 clés</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>imbriqué sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>no %1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot; n’existe pas</translation>
    </message>
    <message>
        <source>no %1 &quot;%2&quot;; did you mean &quot;%3&quot;?</source>
        <translation>%1 &quot;%2&quot; n’existe pas ; vouliez-vous dire &quot;%3&quot; ?</translation>
    </message>
    <message>
        <source>no pack defines the ability %1</source>
        <translation>aucun paquet ne définit la caractéristique %1</translation>
    </message>
    <message>
        <source>a parent race cannot have a parent itself</source>
        <translation>une race parente ne peut pas avoir de parent</translation>
    </message>
    <message>
        <source>nothing defines the %1</source>
        <translation>rien ne définit %1</translation>
    </message>
    <message>
        <source>the formula has an unexpected &quot;%1&quot;</source>
        <translation>la formule contient un &quot;%1&quot; inattendu</translation>
    </message>
    <message>
        <source>the formula lacks a &quot;%1&quot;</source>
        <translation>il manque un &quot;%1&quot; à la formule</translation>
    </message>
    <message>
        <source>expected a number or a name at &quot;%1&quot;</source>
        <translation>un nombre ou un nom est attendu à &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>le nombre est trop grand</translation>
    </message>
    <message>
        <source>no function &quot;%1&quot;; there are min, max and up</source>
        <translation>pas de fonction &quot;%1&quot; ; il y a min, max et up</translation>
    </message>
    <message>
        <source>a formula may be no longer than %1 characters</source>
        <translation>une formule ne peut dépasser %1 caractères</translation>
    </message>
    <message>
        <source>no such kind</source>
        <translation>ce type n’existe pas</translation>
    </message>
    <message>
        <source>an id has only lower-case letters, digits and hyphens</source>
        <translation>un identifiant ne contient que des minuscules, des chiffres et des tirets</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already; patch or remove it</source>
        <translation>&quot;%1&quot; existe déjà ; utilisez patch ou remove</translation>
    </message>
    <message>
        <source>a patch cannot change this</source>
        <translation>un patch ne peut pas changer cela</translation>
    </message>
    <message>
        <source>is not there to drop</source>
        <translation>n’est pas là et ne peut être retiré</translation>
    </message>
    <message>
        <source>only abilities can be increased</source>
        <translation>seules les caractéristiques peuvent augmenter</translation>
    </message>
    <message>
        <source>only spells can be learned or prepared</source>
        <translation>seuls les sorts peuvent être appris ou préparés</translation>
    </message>
    <message>
        <source>spellcasting belongs to a class&apos;s or archetype&apos;s feature that has an &quot;ability&quot; and a &quot;list&quot;</source>
        <translation>spellcasting appartient à une aptitude de classe ou d’archétype qui a &quot;ability&quot; et &quot;list&quot;</translation>
    </message>
    <message>
        <source>not a condition</source>
        <translation>ce n’est pas une condition</translation>
    </message>
    <message>
        <source>no such skill</source>
        <translation>cette compétence n’existe pas</translation>
    </message>
    <message>
        <source>expected a roll such as skill.stealth, check.int or dex+thieves-tools</source>
        <translation>attendu : un jet tel que skill.stealth, check.int ou dex+thieves-tools</translation>
    </message>
    <message>
        <source>no tool or tag &quot;%1&quot;</source>
        <translation>aucun outil ni étiquette &quot;%1&quot;</translation>
    </message>
    <message>
        <source>not an outcome</source>
        <translation>ce n’est pas un résultat</translation>
    </message>
    <message>
        <source>rows go from the lowest total up</source>
        <translation>les lignes vont du total le plus bas au plus haut</translation>
    </message>
    <message>
        <source>a table needs rows, and a die of at least one side if it has one</source>
        <translation>une table a besoin de lignes, et son dé d’au moins une face</translation>
    </message>
    <message>
        <source>a check needs a roll</source>
        <translation>un test a besoin d’un jet</translation>
    </message>
    <message>
        <source>this effect takes &quot;if&quot;, not &quot;when&quot;</source>
        <translation>cet effet prend &quot;if&quot;, pas &quot;when&quot;</translation>
    </message>
    <message>
        <source>a table&apos;s keys are levels</source>
        <translation>les clés d’une table sont des niveaux</translation>
    </message>
    <message>
        <source>no roll &quot;%1&quot;</source>
        <translation>pas de jet &quot;%1&quot;</translation>
    </message>
    <message>
        <source>not an effect</source>
        <translation>ce n’est pas un effet</translation>
    </message>
    <message>
        <source>needs exactly one of base, add, percent, min and max</source>
        <translation>il faut exactement un parmi base, add, percent, min et max</translation>
    </message>
    <message>
        <source>only &quot;add&quot; takes a &quot;group&quot;</source>
        <translation>seul &quot;add&quot; prend un &quot;group&quot;</translation>
    </message>
    <message>
        <source>a skill needs an &quot;ability&quot;</source>
        <translation>une compétence a besoin de &quot;ability&quot;</translation>
    </message>
    <message>
        <source>more than %1 steps of arithmetic</source>
        <translation>plus de %1 étapes de calcul</translation>
    </message>
    <message>
        <source>expected &quot;kind:id&quot;, found &quot;%1&quot;</source>
        <translation>attendu : &quot;kind:id&quot;, trouvé : &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no value or stat &quot;%1&quot;</source>
        <translation>pas de valeur &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a &quot;{&quot; is never closed</source>
        <translation>une &quot;{&quot; n’est jamais fermée</translation>
    </message>
    <message>
        <source>stats depend on one another in a circle: %1</source>
        <translation>des valeurs dépendent en cercle les unes des autres : %1</translation>
    </message>
    <message>
        <source>these packs have no array of ability scores</source>
        <translation>ces packs n’ont pas de série de caractéristiques</translation>
    </message>
    <message>
        <source>line %1, column %2: a closing &quot; is missing, or a text has a line break or a tab in it</source>
        <translation>ligne %1, colonne %2 : il manque un &quot; fermant, ou un texte contient un saut de ligne ou une tabulation</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not UTF-8 text</source>
        <translation>ligne %1, colonne %2 : ce n&apos;est pas du texte UTF-8</translation>
    </message>
    <message>
        <source>line %1, column %2: a backslash in a text must be written as \\</source>
        <translation>ligne %1, colonne %2 : dans un texte, une barre oblique inverse s&apos;écrit \\</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>line %1, column %2: the number is too large</source>
        <translation>ligne %1, colonne %2 : le nombre est trop grand</translation>
    </message>
    <message>
        <source>line %1, column %2: the file ends too soon; it is cut short, or a bracket or a quote is not closed</source>
        <translation>ligne %1, colonne %2 : le fichier se termine trop tôt ; il est tronqué, ou un crochet, une accolade ou un guillemet n&apos;est pas fermé</translation>
    </message>
    <message>
        <source>line %1, column %2: a comma too many</source>
        <translation>ligne %1, colonne %2 : une virgule de trop</translation>
    </message>
    <message>
        <source>line %1, column %2: curly quotes; use straight ones, as in &quot;text&quot;</source>
        <translation>ligne %1, colonne %2 : guillemets typographiques ; utilisez des guillemets droits, comme dans &quot;texte&quot;</translation>
    </message>
    <message>
        <source>line %1, column %2: single quotes; use double ones, as in &quot;text&quot;</source>
        <translation>ligne %1, colonne %2 : guillemets simples ; utilisez des guillemets doubles, comme dans &quot;texte&quot;</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not a number</source>
        <translation>ligne %1, colonne %2 : ce n&apos;est pas un nombre</translation>
    </message>
    <message>
        <source>line %1, column %2: a colon is missing after the key</source>
        <translation>ligne %1, colonne %2 : il manque un deux-points après la clé</translation>
    </message>
    <message>
        <source>line %1, column %2: there is more after the last closing bracket</source>
        <translation>ligne %1, colonne %2 : il reste du texte après la dernière accolade ou le dernier crochet</translation>
    </message>
    <message>
        <source>line %1, column %2: expected a key in double quotes</source>
        <translation>ligne %1, colonne %2 : une clé entre guillemets doubles est attendue</translation>
    </message>
    <message>
        <source>line %1, column %2: a comma or a closing bracket is missing before this</source>
        <translation>ligne %1, colonne %2 : il manque avant ceci une virgule, une accolade ou un crochet fermant</translation>
    </message>
    <message>
        <source>line %1, column %2: expected a value, such as a number or a text in double quotes</source>
        <translation>ligne %1, colonne %2 : une valeur est attendue, par exemple un nombre ou un texte entre guillemets doubles</translation>
    </message>
    <message>
        <source>fewer than %1 entries</source>
        <translation>moins de %1 éléments</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, found %3</source>
        <translation>attendu : un nombre de %1 à %2, trouvé : %3</translation>
    </message>
    <message>
        <source>&quot;like&quot; goes in a circle, or through more than %1 entries</source>
        <translation>&quot;like&quot; tourne en rond, ou passe par plus de %1 entrées</translation>
    </message>
    <message>
        <source>expected a number of rounds, minutes, hours or days</source>
        <translation>attendu : un nombre suivi de rounds, minutes, hours ou days</translation>
    </message>
    <message>
        <source>after &quot;spend&quot; needs the resource that is &quot;spent&quot;</source>
        <translation>after &quot;spend&quot; demande la ressource sous &quot;spent&quot;</translation>
    </message>
    <message>
        <source>expected a number of at least %1, found %2</source>
        <translation>un nombre d&apos;au moins %1 est attendu, trouvé : %2</translation>
    </message>
    <message>
        <source>the formula &quot;%1&quot; divides by zero</source>
        <translation>la formule &quot;%1&quot; divise par zéro</translation>
    </message>
    <message>
        <source>nothing knows the word &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>le mot &quot;%1&quot; est inconnu ; vouliez-vous dire &quot;%2&quot; ?</translation>
    </message>
    <message>
        <source>the program needs the stat &quot;%1&quot;, so it stays; patch it instead</source>
        <translation>le programme a besoin de la valeur &quot;%1&quot;, qui reste donc ; modifiez-la plutôt avec patch</translation>
    </message>
    <message>
        <source>the program reads the stat &quot;%1&quot;, and takes it as 0 without it</source>
        <translation>le programme lit la valeur &quot;%1&quot; et la compte pour 0 si elle manque</translation>
    </message>
    <message>
        <source>nothing reads the tag &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>rien ne lit l’étiquette &quot;%1&quot; ; vouliez-vous dire &quot;%2&quot; ?</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not one of the kind %2; it belongs to: %3</source>
        <translation>la clé &quot;%1&quot; n’est pas du genre %2 ; elle appartient à : %3</translation>
    </message>
    <message>
        <source>needs one of %1</source>
        <translation>requiert l&apos;un de %1</translation>
    </message>
    <message>
        <source>all but the first need an &quot;id&quot; of their own</source>
        <translation>toutes sauf la première requièrent leur propre &quot;id&quot;</translation>
    </message>
    <message>
        <source>&quot;as_attack&quot; needs an &quot;attack&quot; effect</source>
        <translation>&quot;as_attack&quot; requiert un effet &quot;attack&quot;</translation>
    </message>
    <message>
        <source>expected dice such as 2d6+{slot}</source>
        <translation>des dés comme 2d6+{slot} sont attendus</translation>
    </message>
    <message>
        <source>a level goes from 1 to %1</source>
        <translation>un niveau va de 1 à %1</translation>
    </message>
    <message>
        <source>a quantity goes from 1 to %1</source>
        <translation>une quantité va de 1 à %1</translation>
    </message>
    <message>
        <source>each award needs a &quot;number&quot; of its own, from 1</source>
        <translation>chaque récompense doit avoir son propre &quot;number&quot;, à partir de 1</translation>
    </message>
    <message>
        <source>not a file of fights: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>ce n&apos;est pas un fichier de combats : &quot;format&quot; doit valoir &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>il lui faut un nom</translation>
    </message>
    <message>
        <source>not a rule pack: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>ce n&apos;est pas un pack de règles&#xa0;: &quot;format&quot; doit valoir &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this pack needs a newer Sheetwright</source>
        <translation>ce pack requiert un Sheetwright plus récent</translation>
    </message>
    <message>
        <source>a pack that travels may have at most %1 MiB</source>
        <translation>un pack à transmettre ne peut dépasser %1 Mio</translation>
    </message>
    <message>
        <source>a language has two small letters, as &quot;de&quot; does</source>
        <translation>une langue s&apos;écrit en deux minuscules, comme &quot;de&quot;</translation>
    </message>
    <message>
        <source>these scores cannot be bought or rolled</source>
        <translation>ces valeurs ne peuvent être ni achetées ni tirées</translation>
    </message>
    <message>
        <source>the index of the rules is damaged; install the program again</source>
        <translation>l’index des règles est endommagé&#xa0;; réinstallez le programme</translation>
    </message>
</context>
<context>
    <name>CounterStrip</name>
    <message>
        <source>From downtime</source>
        <translation>Acquis en intermède</translation>
    </message>
</context>
<context>
    <name>CustomItemDialog</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Nombre de dés</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Faces</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Type de dégâts</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source> lb</source>
        <translation> lb</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>habituel</translation>
    </message>
    <message>
        <source>20/60 ft</source>
        <translation>20/60 ft</translation>
    </message>
    <message>
        <source>Martial</source>
        <translation>De guerre</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>À distance</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Légère</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourde</translation>
    </message>
    <message>
        <source>Two-handed</source>
        <translation>À deux mains</translation>
    </message>
    <message>
        <source>Versatile</source>
        <translation>Polyvalente</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Allonge</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Unidentified: its magic is not known yet</source>
        <translation>Non identifié&#xa0;: sa magie est encore inconnue</translation>
    </message>
    <message>
        <source>A weapon with numbers of its own</source>
        <translation>Une arme aux valeurs propres</translation>
    </message>
    <message>
        <source>Weight of one</source>
        <translation>Poids unitaire</translation>
    </message>
    <message>
        <source>Bonus to hit and damage</source>
        <translation>Bonus d&apos;attaque et de dégâts</translation>
    </message>
</context>
<context>
    <name>DeedWords</name>
    <message>
        <source>+%1 once</source>
        <translation>+%1 une fois</translation>
    </message>
    <message>
        <source>heal %1</source>
        <translation>soigne %1</translation>
    </message>
    <message>
        <source>%1 temporary</source>
        <translation>%1 temporaires</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 de moins</translation>
    </message>
    <message>
        <source>A slot</source>
        <translation>Un emplacement</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
    <message>
        <source>C</source>
        <comment>concentration</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>During %1</source>
        <translation>Pendant %1</translation>
    </message>
    <message>
        <source>action</source>
        <translation>action</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>bonus</translation>
    </message>
    <message>
        <source>reaction</source>
        <translation>réaction</translation>
    </message>
    <message>
        <source>lasting</source>
        <translation>durable</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n cible</numerusform>
            <numerusform>%n cibles</numerusform>
        </translation>
    </message>
    <message>
        <source>At will</source>
        <translation>À volonté</translation>
    </message>
    <message>
        <source>self only</source>
        <translation>sur soi seulement</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer ?</translation>
    </message>
</context>
<context>
    <name>DowntimePage</name>
    <message>
        <source>Activities</source>
        <translation>Activités</translation>
    </message>
    <message>
        <source>Search the activities</source>
        <translation>Chercher une activité</translation>
    </message>
    <message>
        <source>You have no magic item to sell.</source>
        <translation>Vous n&apos;avez aucun objet magique à vendre.</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>Not open to you now</source>
        <translation>Indisponible pour l&apos;instant</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>These rules have no activities: downtime is the companion&apos;s. The standard game leaves it to your DM.</source>
        <translation>Ces règles n&apos;ont pas d&apos;activités&#xa0;: l&apos;intermède vient du Companion. Le jeu standard le laisse à votre MD.</translation>
    </message>
</context>
<context>
    <name>DyingPanel</name>
    <message>
        <source>Successes</source>
        <translation>Réussites</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Roll as each of your turns starts. Three successes make you stable, and three failures kill you. A natural 20 brings back 1 hit point, and a natural 1 counts twice.</source>
        <translation>Lancez au début de chacun de vos tours. Trois réussites vous stabilisent, trois échecs vous tuent. Un 20 naturel rend 1 point de vie, et un 1 naturel compte double.</translation>
    </message>
    <message>
        <source>Failure number %1 adds a level of exhaustion.</source>
        <translation>L&apos;échec numéro %1 ajoute un niveau d&apos;épuisement.</translation>
    </message>
    <message>
        <source>Damage now is a failure, two from a critical hit, and %1 or more at once is death. Any healing wakes you.</source>
        <translation>Subir des dégâts vaut un échec, deux sur un coup critique, et %1 ou plus d&apos;un coup vous tuent. Tout soin vous réveille.</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>À l&apos;agonie</translation>
    </message>
    <message>
        <source>Death save %1 against DC %2</source>
        <translation>Jet contre la mort %1, DD %2</translation>
    </message>
    <message>
        <source>Made stable</source>
        <translation>Stabilisé</translation>
    </message>
    <message>
        <source>Wake with 1 hit point</source>
        <translation>Se réveiller à 1 point de vie</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Resurrect</source>
        <translation>Ressusciter</translation>
    </message>
    <message>
        <source>Resurrect with advantage</source>
        <translation>Ressusciter avec avantage</translation>
    </message>
    <message>
        <source>You roll no death saves unless you take damage. Unhealed, you wake after 1d4 hours.</source>
        <translation>Sans nouveaux dégâts, plus de jets contre la mort. Sans soins, vous vous réveillez après 1d4 heures.</translation>
    </message>
    <message>
        <source>Coming back costs Constitution for good, and then takes a DC %1 Constitution check.</source>
        <translation>Revenir coûte de la Constitution pour toujours, puis demande un test de Constitution DD %1.</translation>
    </message>
</context>
<context>
    <name>EffectPicker</name>
    <message>
        <source>Conditions and effects</source>
        <translation>États et effets</translation>
    </message>
    <message>
        <source>How strong it is</source>
        <translation>Sa puissance</translation>
    </message>
    <message>
        <source>Condition or Effect</source>
        <translation>État ou effet</translation>
    </message>
    <message>
        <source>Prone, bless, inspiration…</source>
        <translation>À terre, bless, inspiration…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>One more level.</source>
        <translation>Un niveau de plus.</translation>
    </message>
    <message>
        <source>From others</source>
        <translation>Venant d&apos;autrui</translation>
    </message>
    <message>
        <source>Spells that others cast on you</source>
        <translation>Sorts que d&apos;autres lancent sur vous</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Their die or bonus</source>
        <translation>Leur dé ou bonus</translation>
    </message>
</context>
<context>
    <name>EntryCommands</name>
    <message>
        <source>Give it a name. You can change that later.</source>
        <translation>Donnez-lui un nom. Vous pourrez le changer plus tard.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Magic weapon</source>
        <translation>Arme magique</translation>
    </message>
    <message>
        <source>Magic armor</source>
        <translation>Armure magique</translation>
    </message>
    <message>
        <source>Wondrous item</source>
        <translation>Objet merveilleux</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Potion</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Invocation, maneuver or the like</source>
        <translation>Manifestation, manœuvre ou autre</translation>
    </message>
    <message>
        <source>Companion or beast form</source>
        <translation>Compagnon ou forme animale</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Rule for everyone</source>
        <translation>Règle pour tous</translation>
    </message>
    <message>
        <source>Array of scores</source>
        <translation>Série de valeurs</translation>
    </message>
    <message>
        <source>Page of rules</source>
        <translation>Page de règles</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Fait partie de</translation>
    </message>
    <message>
        <source>A new list…</source>
        <translation>Une nouvelle liste…</translation>
    </message>
    <message>
        <source>What is the list called? A feature can then offer a choice from it.</source>
        <translation>Comment s&apos;appelle la liste&#xa0;? Une aptitude pourra ensuite y proposer un choix.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>Créer %1</translation>
    </message>
    <message>
        <source>A Feature of %1</source>
        <translation>Une aptitude pour %1</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>de votre cru</translation>
    </message>
    <message>
        <source>Start from a Copy</source>
        <translation>Partir d&apos;une copie</translation>
    </message>
    <message>
        <source>A Copy of %1</source>
        <translation>Une copie de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Change or Remove a Rule</source>
        <translation>Modifier ou retirer une règle</translation>
    </message>
    <message>
        <source>Nobody in the party uses it.</source>
        <translation>Personne ne l&apos;utilise dans le groupe.</translation>
    </message>
    <message>
        <source>Used by: %1. Once you publish, that shows on their sheets.</source>
        <translation>Utilisé par&#xa0;: %1. Dès que vous publierez, cela se verra sur leurs fiches.</translation>
    </message>
    <message>
        <source>Named in: %1.</source>
        <translation>Cité dans&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It is part of %n award(s).</source>
        <translation>
            <numerusform>Cela fait partie de %n récompense.</numerusform>
            <numerusform>Cela fait partie de %n récompenses.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Drop your changes to %1?</source>
        <translation>Abandonner vos modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>Restaurer %1</translation>
    </message>
    <message>
        <source>a house rule removes it</source>
        <translation>une règle maison le retire</translation>
    </message>
    <message>
        <source>%1 cannot be removed, since other rules build on it. You can change what it does instead.</source>
        <translation>Impossible de retirer %1, car d&apos;autres règles en dépendent. Vous pouvez en revanche modifier son effet.</translation>
    </message>
    <message>
        <source>Remove %1 from your game?</source>
        <translation>Retirer %1 de votre jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>%1 made a pick in this choice. Once you publish, it no longer counts. Delete the choice?</source>
        <translation>Ce choix a déjà été fait par&#xa0;: %1. Dès que vous publierez, il ne comptera plus. Supprimer le choix&#xa0;?</translation>
    </message>
    <message>
        <source>Light armor</source>
        <translation>Armure légère</translation>
    </message>
    <message>
        <source>Medium armor</source>
        <translation>Armure intermédiaire</translation>
    </message>
    <message>
        <source>Heavy armor</source>
        <translation>Armure lourde</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>In the campaign&apos;s file it keeps its first name, as “%1”. If that is a secret, publish a copy instead.</source>
        <translation>Dans le fichier de campagne, l&apos;entrée garde son premier nom, sous la forme « %1 ». Si c&apos;est un secret, publiez plutôt une copie.</translation>
    </message>
    <message>
        <source>Withdraw It</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Choose where it belongs.</source>
        <translation>Choisissez à quoi l&apos;entrée se rattache.</translation>
    </message>
    <message>
        <source>If you only withdraw it, it is no longer offered, but its owners keep it.</source>
        <translation>Si vous ne faites que le retirer, l&apos;objet n&apos;est plus proposé, mais ses propriétaires le gardent.</translation>
    </message>
    <message>
        <source>If you only withdraw it, it is no longer offered, and those who picked it are told to pick again.</source>
        <translation>Si vous ne faites que la retirer, l&apos;entrée n&apos;est plus proposée, et ceux qui l&apos;ont prise doivent choisir à nouveau.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>the DM has withdrawn it</source>
        <translation>le MD l&apos;a retiré</translation>
    </message>
</context>
<context>
    <name>EntryText</name>
    <message>
        <source>Hit Die d%1</source>
        <translation>Dé de vie d%1</translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation>Non vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>%1 (outranked)</source>
        <translation>%1 (supplanté)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>How the companion, or a house rule, differs from the standard rules.</source>
        <translation>En quoi le Companion, ou une règle maison, diffère des règles standard.</translation>
    </message>
</context>
<context>
    <name>FightDialogs</name>
    <message>
        <source>Rounds</source>
        <translation>Rounds</translation>
    </message>
    <message>
        <source>until it is ended</source>
        <translation>jusqu&apos;à son arrêt</translation>
    </message>
    <message>
        <source>A Foe of Your Own</source>
        <translation>Un ennemi de votre cru</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Classe d&apos;armure</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>XP for each</source>
        <translation>PX par ennemi</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Ajouter des ennemis</translation>
    </message>
    <message>
        <source>A Condition</source>
        <translation>Un état</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Autre chose</translation>
    </message>
    <message>
        <source>such as the spell</source>
        <translation>le sort, par exemple</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>A Save for %1</source>
        <translation>Jet de sauvegarde pour %1</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Caractéristique</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DD</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Half on a success</source>
        <translation>Moitié en cas de réussite</translation>
    </message>
    <message>
        <source>It is a spell</source>
        <translation>C&apos;est un sort</translation>
    </message>
    <message>
        <source>On a failure</source>
        <translation>En cas d&apos;échec</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Aucun état</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Jets de sauvegarde</translation>
    </message>
    <message>
        <source>28 fire, or 8d6 fire</source>
        <translation>28 feu, ou 8d6 feu</translation>
    </message>
</context>
<context>
    <name>FightWords</name>
    <message>
        <source>nonmagical</source>
        <translation>non magique</translation>
    </message>
    <message>
        <source>of spells</source>
        <translation>des sorts</translation>
    </message>
    <message>
        <source>not silvered</source>
        <translation>sauf argent</translation>
    </message>
    <message>
        <source>not adamantine</source>
        <translation>sauf adamantium</translation>
    </message>
    <message>
        <source>any damage</source>
        <translation>tous les dégâts</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Carac.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Résistances</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Immunités</translation>
    </message>
    <message>
        <source>Vulnerable</source>
        <translation>Vulnérabilités</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>passive Perception %1</source>
        <translation>Perception passive %1</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation>Actions bonus</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Actions légendaires</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 au toucher</translation>
    </message>
    <message>
        <source>reach %1 ft</source>
        <translation>allonge %1 ft</translation>
    </message>
    <message>
        <source>range %1 ft</source>
        <translation>portée %1 ft</translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <translation>DD %1 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>half on a success</source>
        <translation>moitié en cas de réussite</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>épuisé</translation>
    </message>
    <message>
        <source>recharge %1</source>
        <translation>recharge %1</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>reste %1 sur %2</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>coûte %1</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Concentration: %1</source>
        <translation>Concentration : %1</translation>
    </message>
    <message>
        <source>Trivial</source>
        <translation>Négligeable</translation>
    </message>
    <message>
        <source>%1 XP, which counts as %2</source>
        <translation>%1 PX, comptés comme %2</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 touche %2</translation>
    </message>
    <message>
        <source>%1 misses</source>
        <translation>%1 rate</translation>
    </message>
    <message>
        <source>%1 misses %2</source>
        <translation>%1 rate %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2 : %3</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>critique</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>réussi</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>raté</translation>
    </message>
    <message>
        <source>%1, %2 save: %3</source>
        <translation>%1, JS %2 : %3</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Round %1 : %2</translation>
    </message>
    <message>
        <source>%1 takes %2 damage</source>
        <translation>%1 subit %2 dégâts</translation>
    </message>
    <message>
        <source>%1 regains %2</source>
        <translation>%1 récupère %2</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <translation>%1 est hors de combat</translation>
    </message>
    <message>
        <source>%1 is dead</source>
        <translation>%1 meurt</translation>
    </message>
    <message>
        <source>%1 is immune: %2</source>
        <translation>%1 a l&apos;immunité : %2</translation>
    </message>
    <message>
        <source>%1: %2 has ended</source>
        <translation>%1 : %2 a pris fin</translation>
    </message>
    <message>
        <source>%1: %2 is back (%3)</source>
        <translation>%1 : %2 se recharge (%3)</translation>
    </message>
    <message>
        <source>%1: %2 is not back (%3)</source>
        <translation>%1 : %2 ne se recharge pas (%3)</translation>
    </message>
    <message>
        <source>%1 must save to keep concentrating, DC %2</source>
        <translation>%1 doit réussir un JS pour garder sa concentration, DD %2</translation>
    </message>
    <message>
        <source>%1 before saves and defences.</source>
        <translation>%1 avant sauvegardes et défenses.</translation>
    </message>
</context>
<context>
    <name>FigureRows</name>
    <message>
        <source>Show the rule</source>
        <translation>Voir la règle</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Earlier Saves</source>
        <translation>Versions précédentes</translation>
    </message>
    <message>
        <source>Restore the version saved on:</source>
        <translation>Restaurer la version enregistrée le&#xa0;:</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>Modifié sur le disque</translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Replace that version with this one? It stays among the earlier saves.</source>
        <translation>%1 a été modifié par un autre programme. Remplacer cette version-là par celle-ci ? Elle reste parmi les versions précédentes.</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Commentaires</translation>
    </message>
    <message>
        <source>%1 has comments, which saving drops. A copy with them is kept for good in %2. Save all the same?</source>
        <translation>%1 contient des commentaires, que l&apos;enregistrement supprime. Une copie qui les contient est conservée définitivement dans %2. Enregistrer quand même ?</translation>
    </message>
    <message>
        <source>There are none yet. Each save keeps the version before it.</source>
        <translation>Il n&apos;y en a pas encore. Chaque enregistrement conserve la version précédente.</translation>
    </message>
    <message>
        <source>Open one of its earlier saves?</source>
        <translation>Ouvrir une de ses versions précédentes ?</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation>Impossible de récupérer le travail non enregistré.</translation>
    </message>
    <message>
        <source>The damaged file is now %1.</source>
        <translation>Le fichier endommagé se trouve maintenant à %1.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>%1: %2 is gone</source>
        <translation>%1&#xa0;: %2 a disparu</translation>
    </message>
    <message>
        <source>%1: %2 became %3</source>
        <translation>%1&#xa0;: %2 devient %3</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>Jour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>suppression&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The sheet has another id</source>
        <translation>La fiche a un autre id</translation>
    </message>
    <message>
        <source>Assigned %1</source>
        <translation>Valeur attribuée en %1</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>the level in %1 was removed</source>
        <translation>le niveau de classe (%1) a été retiré</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 devient %2</translation>
    </message>
    <message>
        <source>rolled %1 for hit points</source>
        <translation>jet de %1 pour les points de vie</translation>
    </message>
    <message>
        <source>the Hit Die&apos;s %1 became %2</source>
        <translation>dé de vie&#xa0;: %1 devient %2</translation>
    </message>
    <message>
        <source>fixed value</source>
        <translation>valeur fixe</translation>
    </message>
    <message>
        <source>took %1 (%2)</source>
        <translation>a pris %1 (%2)</translation>
    </message>
    <message>
        <source>gave up %1 (%2)</source>
        <translation>a abandonné %1 (%2)</translation>
    </message>
    <message>
        <source>%1 became %2 (%3)</source>
        <translation>%1 devient %2 (%3)</translation>
    </message>
    <message>
        <source>the gift &quot;%1&quot;</source>
        <translation>la faveur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a swap by training</source>
        <translation>un échange par formation</translation>
    </message>
    <message>
        <source>a swap on a rest</source>
        <translation>un échange lors d&apos;un repos</translation>
    </message>
    <message>
        <source>%1 is now called %2</source>
        <translation>%1 s&apos;appelle désormais %2</translation>
    </message>
    <message>
        <source>%1 has its usual name again</source>
        <translation>%1 a retrouvé son nom habituel</translation>
    </message>
    <message>
        <source>%1 now weighs %2</source>
        <translation>%1 pèse désormais %2</translation>
    </message>
    <message>
        <source>%1 has its usual weight again</source>
        <translation>%1 a retrouvé son poids habituel</translation>
    </message>
    <message>
        <source>%1 has another description</source>
        <translation>%1 a une autre description</translation>
    </message>
    <message>
        <source>%1 is equipped</source>
        <translation>%1&#xa0;: équipé</translation>
    </message>
    <message>
        <source>%1 is put away</source>
        <translation>%1&#xa0;: rangé</translation>
    </message>
    <message>
        <source>%1 is attuned</source>
        <translation>%1&#xa0;: harmonisé</translation>
    </message>
    <message>
        <source>%1 is no longer attuned</source>
        <translation>%1&#xa0;: fin de l&apos;harmonisation</translation>
    </message>
    <message>
        <source>%1 is an infusion</source>
        <translation>%1 est une imprégnation</translation>
    </message>
    <message>
        <source>%1 is no longer an infusion, and keeps its magic</source>
        <translation>%1 n&apos;est plus une imprégnation, et garde sa magie</translation>
    </message>
    <message>
        <source>%1 is marked as unidentified</source>
        <translation>%1&#xa0;: marqué comme non identifié</translation>
    </message>
    <message>
        <source>%1 is identified</source>
        <translation>%1&#xa0;: identifié</translation>
    </message>
    <message>
        <source>%1 has another maker</source>
        <translation>%1 a un autre créateur</translation>
    </message>
    <message>
        <source>%1 is held differently</source>
        <translation>%1&#xa0;: tenu autrement</translation>
    </message>
    <message>
        <source>%1 is kept elsewhere</source>
        <translation>%1 se trouve ailleurs</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; was changed in the file</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» a été modifié dans le fichier</translation>
    </message>
    <message>
        <source>Gained %1</source>
        <translation>A obtenu %1</translation>
    </message>
    <message>
        <source>No longer has %1</source>
        <translation>N&apos;a plus %1</translation>
    </message>
    <message>
        <source>%1 has other powers</source>
        <translation>%1 a d&apos;autres pouvoirs</translation>
    </message>
    <message>
        <source>%1 has other powers: %2</source>
        <translation>%1 a d&apos;autres pouvoirs&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pact slot(s) came back</source>
        <translation>
            <numerusform>%n emplacement de pacte récupéré</numerusform>
            <numerusform>%n emplacements de pacte récupérés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spell slot(s) of level %1 came back</source>
        <translation>
            <numerusform>%n emplacement de sort de niveau %1 récupéré</numerusform>
            <numerusform>%n emplacements de sort de niveau %1 récupérés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n use(s) came back</source>
        <translation>
            <numerusform>%1&#xa0;: %n utilisation récupérée</numerusform>
            <numerusform>%1&#xa0;: %n utilisations récupérées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Hit Dice came back</source>
        <translation>
            <numerusform>%n dé de vie récupéré</numerusform>
            <numerusform>%n dés de vie récupérés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) of exhaustion went</source>
        <translation>
            <numerusform>%n niveau d&apos;épuisement en moins</numerusform>
            <numerusform>%n niveaux d&apos;épuisement en moins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit point(s) came back</source>
        <translation>
            <numerusform>%n point de vie récupéré</numerusform>
            <numerusform>%n points de vie récupérés</numerusform>
        </translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Deity</source>
        <translation>Divinité</translation>
    </message>
    <message>
        <source>The deity&apos;s alignment</source>
        <translation>Alignement de la divinité</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Death saves made</source>
        <translation>Jets contre la mort réussis</translation>
    </message>
    <message>
        <source>Death saves failed</source>
        <translation>Jets contre la mort ratés</translation>
    </message>
    <message>
        <source>Short rests taken</source>
        <translation>Repos courts pris</translation>
    </message>
    <message>
        <source>Spells since the last surge</source>
        <translation>Sorts depuis le dernier déferlement</translation>
    </message>
    <message>
        <source>Other spells and effects are under way</source>
        <translation>D&apos;autres sorts et effets sont en cours</translation>
    </message>
    <message>
        <source>Its allies have changed</source>
        <translation>Ses alliés ont changé</translation>
    </message>
    <message>
        <source>The DC of a feature has changed</source>
        <translation>Le DD d&apos;une aptitude a changé</translation>
    </message>
    <message>
        <source>The record of the starting gold was changed</source>
        <translation>La mention de l&apos;or de départ a été modifiée</translation>
    </message>
    <message>
        <source>Entries were put into the journal&apos;s past</source>
        <translation>Des entrées ont été insérées dans le passé du journal</translation>
    </message>
    <message>
        <source>Is no longer stable</source>
        <translation>N&apos;est plus stabilisé</translation>
    </message>
    <message>
        <source>Is alive again</source>
        <translation>Est de nouveau en vie</translation>
    </message>
    <message>
        <source>Is stable</source>
        <translation>Est stabilisé</translation>
    </message>
    <message>
        <source>Is dead</source>
        <translation>Est mort</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed in the file</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié dans le fichier</translation>
    </message>
    <message>
        <source>%1: fewer than there were</source>
        <translation>%1&#xa0;: moins qu&apos;avant</translation>
    </message>
    <message>
        <source>%1 too much in the purse</source>
        <translation>%1 de trop dans la bourse</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Bourse</translation>
    </message>
    <message>
        <source>%1 XP too many</source>
        <translation>%1 PX de trop</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Began to count experience</source>
        <translation>Compte désormais l&apos;expérience</translation>
    </message>
    <message>
        <source>Stopped counting experience</source>
        <translation>Ne compte plus l&apos;expérience</translation>
    </message>
    <message>
        <source>Is back from the dead</source>
        <translation>Est revenu d&apos;entre les morts</translation>
    </message>
    <message>
        <source>%1: the work has ended</source>
        <translation>%1&#xa0;: le travail a pris fin</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done</source>
        <translation>%1&#xa0;: avancement %2 sur %3</translation>
    </message>
    <message>
        <source>An offer: %1 for %2</source>
        <translation>Une offre&#xa0;: %1 pour %2</translation>
    </message>
    <message>
        <source>Gone from the journal. %1</source>
        <translation>Disparu du journal. %1</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Packs de règles</translation>
    </message>
    <message>
        <source>Its copy of the house rules changed</source>
        <translation>Sa copie des règles maison a changé</translation>
    </message>
    <message>
        <source>Left the campaign %1</source>
        <translation>A quitté la campagne %1</translation>
    </message>
    <message>
        <source>Joined the campaign %1</source>
        <translation>A rejoint la campagne %1</translation>
    </message>
    <message>
        <source>The PDF&apos;s pages could not be compared with its sheet</source>
        <translation>Les pages du PDF n&apos;ont pas pu être comparées à sa fiche</translation>
    </message>
    <message>
        <source>The PDF&apos;s pages were not printed from the sheet that it carries</source>
        <translation>Les pages du PDF n&apos;ont pas été imprimées à partir de la fiche qu&apos;il contient</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Niveau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The journal accounts for it.</source>
        <translation>Le journal l&apos;explique.</translation>
    </message>
    <message>
        <source>The DM&apos;s award.</source>
        <translation>Récompense du MD.</translation>
    </message>
    <message>
        <source>A loss needs no entry.</source>
        <translation>Une perte n&apos;a pas à être notée.</translation>
    </message>
    <message>
        <source>It was paid for.</source>
        <translation>Cela a été payé.</translation>
    </message>
    <message>
        <source>Ordinary loot.</source>
        <translation>Butin ordinaire.</translation>
    </message>
    <message>
        <source>The journal has a rest.</source>
        <translation>Le journal mentionne un repos.</translation>
    </message>
    <message>
        <source>It needs %1 XP, and the sheet has %2.</source>
        <translation>Il faut %1 PX, et la fiche en a %2.</translation>
    </message>
    <message>
        <source>The campaign allows this level.</source>
        <translation>La campagne permet ce niveau.</translation>
    </message>
    <message>
        <source>It comes from the DM&apos;s campaign file.</source>
        <translation>Cela vient du fichier de campagne du MD.</translation>
    </message>
    <message>
        <source>It allows nothing new.</source>
        <translation>Cela ne permet rien de nouveau.</translation>
    </message>
    <message>
        <source>You accepted it.</source>
        <translation>Vous l&apos;avez accepté.</translation>
    </message>
    <message>
        <source>No award, purchase, find or work accounts for it.</source>
        <translation>Ni récompense, ni achat, ni trouvaille, ni travail ne l&apos;explique.</translation>
    </message>
    <message>
        <source>The journal names an award, but the DM gave no such thing, or less, or withdrew it.</source>
        <translation>Le journal cite une récompense, mais le MD ne l&apos;a pas donnée, a donné moins ou l&apos;a retirée.</translation>
    </message>
    <message>
        <source>In this campaign only the DM&apos;s awards count.</source>
        <translation>Dans cette campagne, seules les récompenses du MD comptent.</translation>
    </message>
    <message>
        <source>This had been approved as it was.</source>
        <translation>Cela avait été approuvé dans son état antérieur.</translation>
    </message>
    <message>
        <source>No rest or feature accounts for it.</source>
        <translation>Aucun repos ni aucune aptitude ne l&apos;explique.</translation>
    </message>
    <message>
        <source>The journal has no resurrection.</source>
        <translation>Le journal ne mentionne aucune résurrection.</translation>
    </message>
    <message>
        <source>It needs %1 XP, but the sheet has only %2.</source>
        <translation>Il faut %1 PX, mais la fiche n&apos;en a que %2.</translation>
    </message>
    <message>
        <source>The campaign allows level %1 for now.</source>
        <translation>La campagne permet le niveau %1 pour l&apos;instant.</translation>
    </message>
    <message>
        <source>%1 should have been paid.</source>
        <translation>Il aurait fallu payer %1.</translation>
    </message>
    <message>
        <source>Its cost was not paid.</source>
        <translation>Son coût n&apos;a pas été payé.</translation>
    </message>
    <message>
        <source>The journal lacks the weeks and the gold of the training.</source>
        <translation>Il manque au journal les semaines et l&apos;or de la formation.</translation>
    </message>
    <message>
        <source>No week of downtime accounts for it.</source>
        <translation>Aucune semaine d&apos;intermède ne l&apos;explique.</translation>
    </message>
    <message>
        <source>The market price is %1.</source>
        <translation>Le prix du marché est de %1.</translation>
    </message>
    <message>
        <source>The DM has not revealed it as that.</source>
        <translation>Le MD ne l&apos;a pas révélé comme tel.</translation>
    </message>
    <message>
        <source>It allows more than before, and there is no campaign file to compare it with.</source>
        <translation>Cela permet plus qu&apos;avant, et il n&apos;y a pas de fichier de campagne pour comparer.</translation>
    </message>
    <message>
        <source>The DM&apos;s campaign file says otherwise.</source>
        <translation>Le fichier de campagne du MD dit autre chose.</translation>
    </message>
    <message>
        <source>Sheetwright does not write this key.</source>
        <translation>Sheetwright n&apos;écrit pas cette clé.</translation>
    </message>
    <message>
        <source>It comes from an earlier version, or another program has rewritten it.</source>
        <translation>Il vient d&apos;une version antérieure, ou un autre programme l&apos;a réécrit.</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>Inexpliqué</translation>
    </message>
    <message>
        <source>On the player&apos;s word</source>
        <translation>Sur parole du joueur</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En ordre</translation>
    </message>
    <message>
        <source>Illegal</source>
        <translation>Non conforme</translation>
    </message>
    <message numerus="yes">
        <source>%n to look at</source>
        <translation>
            <numerusform>%n à examiner</numerusform>
            <numerusform>%n à examiner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <translation>
            <numerusform>%n refus</numerusform>
            <numerusform>%n refus</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message numerus="yes">
        <source>%n gain(s) claimed</source>
        <translation>
            <numerusform>%n gain déclaré</numerusform>
            <numerusform>%n gains déclarés</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet approved</source>
        <translation>Pas encore approuvé</translation>
    </message>
    <message numerus="yes">
        <source>Advanced %n level(s)</source>
        <translation>
            <numerusform>%n niveau gagné</numerusform>
            <numerusform>%n niveaux gagnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvé</translation>
    </message>
</context>
<context>
    <name>FollowingWords</name>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>a score of %1</source>
        <translation>une valeur de %1</translation>
    </message>
    <message>
        <source>No longer: %1</source>
        <translation>Supprimé : %1</translation>
    </message>
    <message>
        <source>House rule: %1.</source>
        <translation>Règle maison : %1.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>En une ligne</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icône</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Kind and properties</source>
        <translation>Type et propriétés</translation>
    </message>
    <message>
        <source>What is changed</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Refused, because</source>
        <translation>Motif du refus</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Hors des listes</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Voir aussi</translation>
    </message>
    <message>
        <source>Named numbers</source>
        <translation>Nombres nommés</translation>
    </message>
    <message>
        <source>Named words</source>
        <translation>Mots nommés</translation>
    </message>
    <message>
        <source>Otherwise like</source>
        <translation>Pour le reste, comme</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation>Vos notes</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Prerequisite</source>
        <translation>Prérequis</translation>
    </message>
    <message>
        <source>Using it takes</source>
        <translation>L&apos;utiliser demande</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Utilisations</translation>
    </message>
    <message>
        <source>They come back</source>
        <translation>Elles reviennent</translation>
    </message>
    <message>
        <source>How many come back</source>
        <translation>Combien reviennent</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Ends early when</source>
        <translation>Finit plus tôt si</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Additions to a roll or a hit</source>
        <translation>Ajouts à un jet ou à un coup</translation>
    </message>
    <message>
        <source>Strengths it comes in</source>
        <translation>Puissances possibles</translation>
    </message>
    <message>
        <source>Why dice are not rolled</source>
        <translation>Pourquoi aucun dé n&apos;est lancé</translation>
    </message>
    <message>
        <source>Can be taken again</source>
        <translation>Peut être repris</translation>
    </message>
    <message>
        <source>Settled late in its level</source>
        <translation>Réglé en fin de niveau</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Caractéristique</translation>
    </message>
    <message>
        <source>Spell list</source>
        <translation>Liste de sorts</translation>
    </message>
    <message>
        <source>Role of its creatures</source>
        <translation>Rôle de ses créatures</translation>
    </message>
    <message>
        <source>Weight in pounds</source>
        <translation>Poids en livres</translation>
    </message>
    <message>
        <source>Price in gp</source>
        <translation>Prix en po</translation>
    </message>
    <message>
        <source>Sold in bundles of</source>
        <translation>Vendu par lots de</translation>
    </message>
    <message>
        <source>Holds, in pounds</source>
        <translation>Capacité en livres</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Base value</source>
        <translation>Valeur de base</translation>
    </message>
    <message>
        <source>Passive score of</source>
        <translation>Valeur passive de</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Appartient à</translation>
    </message>
    <message>
        <source>Subrace of</source>
        <translation>Sous-race de</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Story questions</source>
        <translation>Questions sur l&apos;histoire</translation>
    </message>
    <message>
        <source>Starting equipment</source>
        <translation>Équipement de départ</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Own price in gp</source>
        <translation>Prix propre en po</translation>
    </message>
    <message>
        <source>Components cost, in gp</source>
        <translation>Composantes, en po</translation>
    </message>
    <message>
        <source>Hit Die sides</source>
        <translation>Faces du dé de vie</translation>
    </message>
    <message>
        <source>To multiclass into it</source>
        <translation>Multiclassage&#xa0;: pour y entrer</translation>
    </message>
    <message>
        <source>To multiclass out of it</source>
        <translation>Multiclassage&#xa0;: pour en sortir</translation>
    </message>
    <message>
        <source>Starting gold dice</source>
        <translation>Dés de l&apos;or de départ</translation>
    </message>
    <message>
        <source>Best abilities</source>
        <translation>Meilleures carac.</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Incantation</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Dès le niveau</translation>
    </message>
    <message>
        <source>Casting</source>
        <translation>Lancement</translation>
    </message>
    <message>
        <source>On the lists of</source>
        <translation>Sur les listes de</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rareté</translation>
    </message>
    <message>
        <source>Needs attunement</source>
        <translation>Harmonisation requise</translation>
    </message>
    <message>
        <source>Price, in percent</source>
        <translation>Prix en pourcentage</translation>
    </message>
    <message>
        <source>Fixed crafting work</source>
        <translation>Travail fixe de fabrication</translation>
    </message>
    <message>
        <source>Stat block</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>What is chosen</source>
        <translation>Ce qu&apos;on choisit</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Parmi</translation>
    </message>
    <message>
        <source>What a pick does</source>
        <translation>Effet d&apos;un choix</translation>
    </message>
    <message>
        <source>Pool of picks</source>
        <translation>Réserve de choix</translation>
    </message>
    <message>
        <source>When it is picked</source>
        <translation>Moment du choix</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Seulement si</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>The same can be picked twice</source>
        <translation>Même choix possible deux fois</translation>
    </message>
    <message>
        <source>Skipped if nothing is left</source>
        <translation>Ignoré s&apos;il ne reste rien</translation>
    </message>
    <message>
        <source>Sheet lists all candidates</source>
        <translation>La fiche liste tous les candidats</translation>
    </message>
    <message>
        <source>Counted again after the feat</source>
        <translation>Recompté après le don</translation>
    </message>
    <message>
        <source>Costlier picks</source>
        <translation>Choix plus coûteux</translation>
    </message>
    <message>
        <source>If known already</source>
        <translation>Si déjà connu</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Jusqu&apos;à</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Terms of casting</source>
        <translation>Modalités d&apos;incantation</translation>
    </message>
    <message>
        <source>Copying, gp per level</source>
        <translation>Copie, po par niveau</translation>
    </message>
    <message>
        <source>Effects of each pick</source>
        <translation>Effets de chaque choix</translation>
    </message>
    <message>
        <source>Reported as from</source>
        <translation>Origine indiquée</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Does not stack with</source>
        <translation>Non cumulable avec</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>De la classe</translation>
    </message>
    <message>
        <source>Proficient in</source>
        <translation>Maîtrise de</translation>
    </message>
    <message>
        <source>Only if proficient</source>
        <translation>Seulement si maîtrisé</translation>
    </message>
    <message>
        <source>Lowest spell level</source>
        <translation>Niveau de sort minimal</translation>
    </message>
    <message>
        <source>Highest spell level</source>
        <translation>Niveau de sort maximal</translation>
    </message>
    <message>
        <source>Highest challenge, in eighths</source>
        <translation>FP maximal, en huitièmes</translation>
    </message>
    <message>
        <source>From the class&apos;s list</source>
        <translation>De la liste de la classe</translation>
    </message>
    <message>
        <source>Known to the class</source>
        <translation>Connu de la classe</translation>
    </message>
    <message>
        <source>On the list picked in</source>
        <translation>Sur la liste choisie dans</translation>
    </message>
    <message>
        <source>Granted by a pick in</source>
        <translation>Accordé par un choix dans</translation>
    </message>
    <message>
        <source>What the class offers as</source>
        <translation>Ce que la classe propose comme</translation>
    </message>
    <message>
        <source>What any class offers as</source>
        <translation>Ce que toute classe propose comme</translation>
    </message>
    <message>
        <source>Caster level</source>
        <translation>Niveau de lanceur</translation>
    </message>
    <message>
        <source>Caster level if alone</source>
        <translation>Niveau de lanceur si classe unique</translation>
    </message>
    <message>
        <source>Cantrips known</source>
        <translation>Sorts mineurs connus</translation>
    </message>
    <message>
        <source>Spells known</source>
        <translation>Sorts connus</translation>
    </message>
    <message>
        <source>Spells in the book</source>
        <translation>Sorts du grimoire</translation>
    </message>
    <message>
        <source>Spells prepared</source>
        <translation>Sorts préparés</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Seulement ceux-ci</translation>
    </message>
    <message>
        <source>Not these</source>
        <translation>Pas ceux-ci</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Tout ceci</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>L&apos;un de ceux-ci</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Possède</translation>
    </message>
    <message>
        <source>Proficient in any</source>
        <translation>Une maîtrise de la catégorie</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>It is the first class</source>
        <translation>C&apos;est la première classe</translation>
    </message>
    <message>
        <source>Campaign option</source>
        <translation>Option de campagne</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Tient</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>With this item</source>
        <translation>Avec cet objet</translation>
    </message>
    <message>
        <source>Attack uses</source>
        <translation>L&apos;attaque utilise</translation>
    </message>
    <message>
        <source>Attack deals</source>
        <translation>L&apos;attaque inflige</translation>
    </message>
    <message>
        <source>Cast as</source>
        <translation>Lancé en tant que</translation>
    </message>
    <message>
        <source>Other hand holds</source>
        <translation>L&apos;autre main tient</translation>
    </message>
    <message>
        <source>The roll is proficient</source>
        <translation>Le jet est maîtrisé</translation>
    </message>
    <message>
        <source>Concentrating</source>
        <translation>Se concentre</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Has one of the words</source>
        <translation>Contient l&apos;un des mots</translation>
    </message>
    <message>
        <source>Works without attunement</source>
        <translation>Agit sans harmonisation</translation>
    </message>
    <message>
        <source>Only while</source>
        <translation>Seulement tant que</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Jet de sauvegarde</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Nombre de dés</translation>
    </message>
    <message>
        <source>Sides of a die</source>
        <translation>Faces par dé</translation>
    </message>
    <message>
        <source>Adds the modifier</source>
        <translation>Ajoute le modificateur</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Type de dégâts</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>It takes</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Une seule fois</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Jets</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Limited use</source>
        <translation>Usage limité</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Ajoute</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>À volonté</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Pourcentage</translation>
    </message>
    <message>
        <source>Also in a wild shape</source>
        <translation>Aussi en forme sauvage</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>Augmente</translation>
    </message>
    <message>
        <source>Raises the maximum of</source>
        <translation>Augmente le maximum de</translation>
    </message>
    <message>
        <source>Proficiency in</source>
        <translation>Maîtrise de</translation>
    </message>
    <message>
        <source>Expertise in</source>
        <translation>Expertise en</translation>
    </message>
    <message>
        <source>Expertise in every</source>
        <translation>Expertise dans la catégorie</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Takes away</source>
        <translation>Retire</translation>
    </message>
    <message>
        <source>The spell list</source>
        <translation>La liste de sorts</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Binds picks of</source>
        <translation>Restreint les choix de</translation>
    </message>
    <message>
        <source>Exchanges a pick of</source>
        <translation>Échange un choix de</translation>
    </message>
    <message>
        <source>Of the same level</source>
        <translation>Du même niveau</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Rituels</translation>
    </message>
    <message>
        <source>No spellcasting</source>
        <translation>Pas d&apos;incantation</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>DC of that roll</source>
        <translation>DD de ce jet</translation>
    </message>
    <message>
        <source>Resistance to</source>
        <translation>Résistance à</translation>
    </message>
    <message>
        <source>Immunity to</source>
        <translation>Immunité contre</translation>
    </message>
    <message>
        <source>Vulnerability to</source>
        <translation>Vulnérabilité à</translation>
    </message>
    <message>
        <source>Damage is less by</source>
        <translation>Dégâts réduits de</translation>
    </message>
    <message>
        <source>Hit points left</source>
        <translation>Points de vie restants</translation>
    </message>
    <message>
        <source>Spends</source>
        <translation>Dépense</translation>
    </message>
    <message>
        <source>Always applies</source>
        <translation>S&apos;applique toujours</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DD</translation>
    </message>
    <message>
        <source>Takes damage first</source>
        <translation>Subit les dégâts en premier</translation>
    </message>
    <message>
        <source>Cannot take</source>
        <translation>Empêche</translation>
    </message>
    <message>
        <source>Takes instead</source>
        <translation>Demande à la place</translation>
    </message>
    <message>
        <source>DC to cast</source>
        <translation>DD pour lancer</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>What is spent</source>
        <translation>Ce qui est dépensé</translation>
    </message>
    <message>
        <source>Gives back</source>
        <translation>Rend</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Exactly that many</source>
        <translation>Exactement ce nombre</translation>
    </message>
    <message>
        <source>Only if none is left</source>
        <translation>Seulement s&apos;il n&apos;en reste pas</translation>
    </message>
    <message>
        <source>Levels of exhaustion</source>
        <translation>Niveaux d&apos;épuisement</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Met fin à</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>The sheet says</source>
        <translation>La fiche indique</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Sizes larger</source>
        <translation>Tailles en plus</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Attacks can use</source>
        <translation>Les attaques peuvent utiliser</translation>
    </message>
    <message>
        <source>Largest die</source>
        <translation>Dé maximal</translation>
    </message>
    <message>
        <source>Damage becomes</source>
        <translation>Les dégâts deviennent</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Dégâts en plus</translation>
    </message>
    <message>
        <source>Note on the attack</source>
        <translation>Note sur l&apos;attaque</translation>
    </message>
    <message>
        <source>Note on the item</source>
        <translation>Note sur l&apos;objet</translation>
    </message>
    <message>
        <source>Trait of the companion</source>
        <translation>Trait du compagnon</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Way of attacking</source>
        <translation>Mode d&apos;attaque</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>No modifier to damage</source>
        <translation>Sans modificateur aux dégâts</translation>
    </message>
    <message>
        <source>Combines with</source>
        <translation>Se combine avec</translation>
    </message>
    <message>
        <source>Weapon picked in</source>
        <translation>Arme choisie dans</translation>
    </message>
    <message>
        <source>Ways of attacking</source>
        <translation>Modes d&apos;attaque</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Dextérité</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constitution</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligence</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Sagesse</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisme</translation>
    </message>
    <message>
        <source>It is the multiattack</source>
        <translation>Ce sont les attaques multiples</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Pour toucher</translation>
    </message>
    <message>
        <source>Level (0 is a cantrip)</source>
        <translation>Niveau (0&#xa0;: sort mineur)</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Casting time</source>
        <translation>Temps d&apos;incantation</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>In two hands</source>
        <translation>À deux mains</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Per week</source>
        <translation>Par semaine</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Puissance (FP)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Defences in words</source>
        <translation>Défenses rédigées</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Résistances</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immunités</translation>
    </message>
    <message>
        <source>Vulnerable to</source>
        <translation>Vulnérable à</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Classe d&apos;armure</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Jets de sauvegarde</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Traits and actions</source>
        <translation>Traits et actions</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Types de dégâts</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Sauf</translation>
    </message>
    <message>
        <source>Spell slot</source>
        <translation>Emplacement de sort</translation>
    </message>
    <message>
        <source>Pact slot</source>
        <translation>Emplacement de pacte</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Or else</source>
        <translation>Ou bien</translation>
    </message>
    <message>
        <source>Not doubled by a critical hit</source>
        <translation>Non doublé par un coup critique</translation>
    </message>
    <message>
        <source>Levels of spell slots</source>
        <translation>Niveaux d&apos;emplacements</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Emplacements de pacte</translation>
    </message>
    <message>
        <source>Adds to those called before</source>
        <translation>S&apos;ajoute à celles déjà appelées</translation>
    </message>
    <message>
        <source>Reduces it by</source>
        <translation>Les réduit de</translation>
    </message>
    <message>
        <source>Halves it</source>
        <translation>Les réduit de moitié</translation>
    </message>
    <message>
        <source>Negates it</source>
        <translation>Les annule</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Coûte</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Requiert</translation>
    </message>
    <message>
        <source>Spends no use</source>
        <translation>Ne dépense pas d&apos;utilisation</translation>
    </message>
    <message>
        <source>Half on a success</source>
        <translation>Moitié en cas de réussite</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Soigne</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>PV temporaires</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Damage to oneself</source>
        <translation>Dégâts à soi-même</translation>
    </message>
    <message>
        <source>Drains, in percent</source>
        <translation>Draine, en pourcentage</translation>
    </message>
    <message>
        <source>The rest is temporary</source>
        <translation>Le reste est temporaire</translation>
    </message>
    <message>
        <source>Those dice are</source>
        <translation>Ces dés représentent</translation>
    </message>
    <message>
        <source>Switches on</source>
        <translation>Active</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rounds</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>Ends the spell or switch</source>
        <translation>Met fin au sort ou à l&apos;interrupteur</translation>
    </message>
    <message>
        <source>While it lasts</source>
        <translation>Tant que cela dure</translation>
    </message>
    <message>
        <source>Rolls the attack</source>
        <translation>Fait le jet d&apos;attaque</translation>
    </message>
    <message>
        <source>With a weapon</source>
        <translation>Avec une arme</translation>
    </message>
    <message>
        <source>Beams or attacks</source>
        <translation>Rayons ou attaques</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Casts its scroll</source>
        <translation>Lance son parchemin</translation>
    </message>
    <message>
        <source>Gives another action</source>
        <translation>Donne une autre action</translation>
    </message>
    <message>
        <source>Turns into</source>
        <translation>Transforme en</translation>
    </message>
    <message>
        <source>Summons</source>
        <translation>Invoque</translation>
    </message>
    <message>
        <source>Answers damage</source>
        <translation>Répond aux dégâts</translation>
    </message>
    <message>
        <source>Goes with</source>
        <translation>Accompagne</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Se décide</translation>
    </message>
    <message>
        <source>On every hit</source>
        <translation>À chaque coup porté</translation>
    </message>
    <message>
        <source>Only together with</source>
        <translation>Seulement avec</translation>
    </message>
    <message>
        <source>Rerolls the d20</source>
        <translation>Relance le d20</translation>
    </message>
    <message>
        <source>The d20 counts as</source>
        <translation>Le d20 compte pour</translation>
    </message>
    <message>
        <source>Lowest d20</source>
        <translation>d20 minimal</translation>
    </message>
    <message>
        <source>Lowest total</source>
        <translation>Total minimal</translation>
    </message>
    <message>
        <source>A hit is critical</source>
        <translation>Un coup porté est critique</translation>
    </message>
    <message>
        <source>More weapon dice</source>
        <translation>Dés d&apos;arme en plus</translation>
    </message>
    <message>
        <source>Dice show their highest</source>
        <translation>Dés à leur maximum</translation>
    </message>
    <message>
        <source>Damage dice rerolled</source>
        <translation>Dés de dégâts relancés</translation>
    </message>
    <message>
        <source>Damage is rolled twice</source>
        <translation>Dégâts lancés deux fois</translation>
    </message>
    <message>
        <source>The highest face adds a die</source>
        <translation>La face maximale ajoute un dé</translation>
    </message>
    <message>
        <source>Lowest damage die</source>
        <translation>Dé de dégâts minimal</translation>
    </message>
    <message>
        <source>Damage, in percent</source>
        <translation>Dégâts en pourcentage</translation>
    </message>
    <message>
        <source>Duration, in percent</source>
        <translation>Durée en pourcentage</translation>
    </message>
    <message>
        <source>Without words or gestures</source>
        <translation>Sans paroles ni gestes</translation>
    </message>
    <message>
        <source>Needs no concentration</source>
        <translation>Sans concentration</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Épargne</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>En toutes lettres</translation>
    </message>
    <message>
        <source>Recharges on a d6 from</source>
        <translation>Recharge au d6 dès</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Attaque de sort</translation>
    </message>
    <message>
        <source>Reach in feet</source>
        <translation>Allonge en pieds</translation>
    </message>
    <message>
        <source>Consists of</source>
        <translation>Se compose de</translation>
    </message>
    <message>
        <source>Regenerates</source>
        <translation>Régénère</translation>
    </message>
    <message>
        <source>Only nonmagical</source>
        <translation>Non magique seulement</translation>
    </message>
    <message>
        <source>Unless</source>
        <translation>Sauf si</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>PX</translation>
    </message>
    <message>
        <source>Passive Perception</source>
        <translation>Perception passive</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Immune to conditions</source>
        <translation>Immunités aux états</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>Résistance à la magie</translation>
    </message>
    <message>
        <source>Magic weapons</source>
        <translation>Armes magiques</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Actions légendaires</translation>
    </message>
    <message>
        <source>Key abilities</source>
        <translation>Carac. principales</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Complexité</translation>
    </message>
    <message>
        <source>Asked for as</source>
        <translation>Demandé comme</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Races</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>Historiques</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>Archétypes</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>Fighting styles</source>
        <translation>Styles de combat</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Staples</source>
        <translation>Incontournables</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>To avoid</source>
        <translation>À éviter</translation>
    </message>
    <message>
        <source>Works with</source>
        <translation>Va bien avec</translation>
    </message>
    <message>
        <source>Second way to build it</source>
        <translation>Autre façon de le créer</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Faces du dé</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>From a roll of</source>
        <translation>Dès un jet de</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Only the DM sees it</source>
        <translation>Seul le MD le voit</translation>
    </message>
    <message>
        <source>after a long rest</source>
        <translation>après un repos long</translation>
    </message>
    <message>
        <source>after a short or long rest</source>
        <translation>après un repos court ou long</translation>
    </message>
    <message>
        <source>at dawn</source>
        <translation>à l&apos;aube</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>an action</source>
        <translation>une action</translation>
    </message>
    <message>
        <source>a bonus action</source>
        <translation>une action bonus</translation>
    </message>
    <message>
        <source>a reaction</source>
        <translation>une réaction</translation>
    </message>
    <message>
        <source>no action</source>
        <translation>aucune action</translation>
    </message>
    <message>
        <source>more than a turn</source>
        <translation>plus d&apos;un tour</translation>
    </message>
    <message>
        <source>one attack</source>
        <translation>une attaque</translation>
    </message>
    <message>
        <source>known</source>
        <translation>connu</translation>
    </message>
    <message>
        <source>in the spellbook</source>
        <translation>dans le grimoire</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>préparé</translation>
    </message>
    <message>
        <source>always prepared</source>
        <translation>toujours préparé</translation>
    </message>
    <message>
        <source>cast without a slot</source>
        <translation>lancé sans emplacement</translation>
    </message>
    <message>
        <source>only as a ritual</source>
        <translation>en rituel seulement</translation>
    </message>
    <message>
        <source>pick another</source>
        <translation>en choisir un autre</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>rien ne se passe</translation>
    </message>
    <message>
        <source>on a hit</source>
        <translation>si vous touchez</translation>
    </message>
    <message>
        <source>on a critical hit</source>
        <translation>sur un coup critique</translation>
    </message>
    <message>
        <source>on a natural 20</source>
        <translation>sur un 20 naturel</translation>
    </message>
    <message>
        <source>on a miss</source>
        <translation>si vous ratez</translation>
    </message>
    <message>
        <source>before the roll</source>
        <translation>avant le jet</translation>
    </message>
    <message>
        <source>after seeing the roll</source>
        <translation>après avoir vu le jet</translation>
    </message>
    <message>
        <source>after a short rest</source>
        <translation>après un repos court</translation>
    </message>
    <message>
        <source>after spending Hit Dice</source>
        <translation>après avoir dépensé des dés de vie</translation>
    </message>
    <message>
        <source>on rolling initiative</source>
        <translation>au jet d&apos;initiative</translation>
    </message>
    <message>
        <source>when it is used or switched on</source>
        <translation>à l&apos;utilisation ou à l&apos;activation</translation>
    </message>
    <message>
        <source>when a use is spent</source>
        <translation>quand une utilisation est dépensée</translation>
    </message>
    <message>
        <source>on taking damage</source>
        <translation>en subissant des dégâts</translation>
    </message>
    <message>
        <source>at the start of each turn</source>
        <translation>au début de chaque tour</translation>
    </message>
    <message>
        <source>after an attack</source>
        <translation>après une attaque</translation>
    </message>
    <message>
        <source>after casting a spell</source>
        <translation>après avoir lancé un sort</translation>
    </message>
    <message>
        <source>when it ends</source>
        <translation>quand cela prend fin</translation>
    </message>
    <message>
        <source>when the last use is spent</source>
        <translation>quand la dernière utilisation est dépensée</translation>
    </message>
    <message>
        <source>at each level</source>
        <translation>à chaque niveau</translation>
    </message>
    <message>
        <source>when there are more picks</source>
        <translation>quand il y a plus de choix</translation>
    </message>
    <message>
        <source>once</source>
        <translation>une fois</translation>
    </message>
    <message>
        <source>on a rest</source>
        <translation>lors d&apos;un repos</translation>
    </message>
    <message>
        <source>any spell</source>
        <translation>n&apos;importe quel sort</translation>
    </message>
    <message>
        <source>a spell of 1st level or higher</source>
        <translation>un sort de niveau 1 ou plus</translation>
    </message>
    <message>
        <source>with spell slots</source>
        <translation>avec des emplacements de sort</translation>
    </message>
    <message>
        <source>by a spellcasting feature</source>
        <translation>par une aptitude d&apos;incantation</translation>
    </message>
    <message>
        <source>oneself</source>
        <translation>soi-même</translation>
    </message>
    <message>
        <source>others</source>
        <translation>les autres</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>n&apos;importe qui</translation>
    </message>
    <message>
        <source>an ability score to raise</source>
        <translation>une caractéristique à augmenter</translation>
    </message>
    <message>
        <source>a skill, tool or language</source>
        <translation>une compétence, un outil ou une langue</translation>
    </message>
    <message>
        <source>expertise</source>
        <translation>une expertise</translation>
    </message>
    <message>
        <source>a feat</source>
        <translation>un don</translation>
    </message>
    <message>
        <source>an archetype</source>
        <translation>un archétype</translation>
    </message>
    <message>
        <source>a fighting style</source>
        <translation>un style de combat</translation>
    </message>
    <message>
        <source>an option of a list</source>
        <translation>une option d&apos;une liste</translation>
    </message>
    <message>
        <source>a cantrip</source>
        <translation>un sort mineur</translation>
    </message>
    <message>
        <source>a spell</source>
        <translation>un sort</translation>
    </message>
    <message>
        <source>a companion</source>
        <translation>un compagnon</translation>
    </message>
    <message>
        <source>a spell to prepare</source>
        <translation>un sort à préparer</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>corps à corps</translation>
    </message>
    <message>
        <source>ranged</source>
        <translation>à distance</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>arme</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>armure</translation>
    </message>
    <message>
        <source>armor or shield</source>
        <translation>armure ou bouclier</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>bouclier</translation>
    </message>
    <message>
        <source>light armor</source>
        <translation>armure légère</translation>
    </message>
    <message>
        <source>medium armor</source>
        <translation>armure intermédiaire</translation>
    </message>
    <message>
        <source>heavy armor</source>
        <translation>armure lourde</translation>
    </message>
    <message>
        <source>simple weapon</source>
        <translation>arme courante</translation>
    </message>
    <message>
        <source>martial weapon</source>
        <translation>arme de guerre</translation>
    </message>
    <message>
        <source>magic weapon</source>
        <translation>arme magique</translation>
    </message>
    <message>
        <source>magic armor</source>
        <translation>armure magique</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>épée</translation>
    </message>
    <message>
        <source>axe</source>
        <translation>hache</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>arc</translation>
    </message>
    <message>
        <source>crossbow</source>
        <translation>arbalète</translation>
    </message>
    <message>
        <source>finesse</source>
        <translation>finesse</translation>
    </message>
    <message>
        <source>thrown</source>
        <translation>lancer</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>allonge</translation>
    </message>
    <message>
        <source>versatile</source>
        <translation>polyvalente</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>à deux mains</translation>
    </message>
    <message>
        <source>ammunition</source>
        <translation>munitions</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>chargement</translation>
    </message>
    <message>
        <source>noisy (disadvantage on Stealth)</source>
        <translation>bruyante (désavantage en Discrétion)</translation>
    </message>
    <message>
        <source>works only in hand</source>
        <translation>n&apos;agit qu&apos;en main</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>consommable</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>compétence</translation>
    </message>
    <message>
        <source>tool</source>
        <translation>outil</translation>
    </message>
    <message>
        <source>language</source>
        <translation>langue</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>Très petite</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petite</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Gargantuan</source>
        <translation>Gigantesque</translation>
    </message>
    <message>
        <source>a trait</source>
        <translation>un trait</translation>
    </message>
    <message>
        <source>a legendary action</source>
        <translation>une action légendaire</translation>
    </message>
    <message>
        <source>attack rolls</source>
        <translation>jets d&apos;attaque</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>dégâts</translation>
    </message>
    <message>
        <source>damage, once</source>
        <translation>dégâts, une fois</translation>
    </message>
    <message>
        <source>saving throws</source>
        <translation>jets de sauvegarde</translation>
    </message>
    <message>
        <source>ability checks</source>
        <translation>tests de caractéristique</translation>
    </message>
    <message>
        <source>every speed</source>
        <translation>toute vitesse</translation>
    </message>
    <message>
        <source>spell attacks</source>
        <translation>attaques de sort</translation>
    </message>
    <message>
        <source>spell save DC</source>
        <translation>DD des sorts</translation>
    </message>
    <message>
        <source>an attack&apos;s save DC</source>
        <translation>DD de sauvegarde d&apos;une attaque</translation>
    </message>
    <message>
        <source>long range</source>
        <translation>portée longue</translation>
    </message>
    <message>
        <source>concentration saves</source>
        <translation>JS de concentration</translation>
    </message>
    <message>
        <source>extra dice of a critical hit</source>
        <translation>dés en plus d&apos;un coup critique</translation>
    </message>
    <message>
        <source>lowest d20 of a critical hit</source>
        <translation>d20 minimal d&apos;un coup critique</translation>
    </message>
    <message>
        <source>damage dice rerolled at or under</source>
        <translation>dés de dégâts relancés jusqu&apos;à</translation>
    </message>
    <message>
        <source>proficiency bonus</source>
        <translation>bonus de maîtrise</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>character level</source>
        <translation>niveau du personnage</translation>
    </message>
    <message>
        <source>spellcasting modifier</source>
        <translation>modificateur d&apos;incantation</translation>
    </message>
    <message>
        <source>highest spell level</source>
        <translation>niveau de sort maximal</translation>
    </message>
    <message>
        <source>slot level</source>
        <translation>niveau de l&apos;emplacement</translation>
    </message>
    <message>
        <source>points spent</source>
        <translation>points dépensés</translation>
    </message>
    <message>
        <source>what was rolled</source>
        <translation>résultat du jet</translation>
    </message>
    <message>
        <source>Lasts for a while</source>
        <translation>Dure un moment</translation>
    </message>
    <message>
        <source>Gold dice multiplied by</source>
        <translation>Dés d&apos;or multipliés par</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Objet de base</translation>
    </message>
    <message>
        <source>How it is had</source>
        <translation>Disponible comme</translation>
    </message>
    <message>
        <source>Any of these kinds</source>
        <translation>L&apos;un de ces types</translation>
    </message>
    <message>
        <source>None of these kinds</source>
        <translation>Aucun de ces types</translation>
    </message>
    <message>
        <source>Picked in the choice</source>
        <translation>Pris dans le choix</translation>
    </message>
    <message>
        <source>Any item of a kind</source>
        <translation>Tout objet d&apos;un type</translation>
    </message>
    <message>
        <source>light (weapon)</source>
        <translation>légère (arme)</translation>
    </message>
    <message>
        <source>heavy (weapon)</source>
        <translation>lourde (arme)</translation>
    </message>
    <message>
        <source>an attack&apos;s range</source>
        <translation>portée d&apos;une attaque</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Points à dépenser</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>Valeur minimale</translation>
    </message>
    <message>
        <source>Price of each score</source>
        <translation>Prix de chaque valeur</translation>
    </message>
    <message>
        <source>Dice for a score</source>
        <translation>Dés pour une valeur</translation>
    </message>
    <message>
        <source>Dice that count</source>
        <translation>Dés retenus</translation>
    </message>
    <message>
        <source>Take instead</source>
        <translation>Prendre à la place</translation>
    </message>
</context>
<context>
    <name>FormWords</name>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Caractéristique</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Archétype</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Aptitude</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>Fighting style</source>
        <translation>Style de combat</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Magic item</source>
        <translation>Objet magique</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rareté</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation>Train de vie</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Intermède</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>%1 modifier</source>
        <translation>modificateur %1</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>valeur en %1</translation>
    </message>
    <message>
        <source>%1 saves</source>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>tests en %1</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>attaques avec %1</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>niveau en %1</translation>
    </message>
    <message>
        <source>a companion&apos;s %1</source>
        <translation>%1 du compagnon</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Substitut</translation>
    </message>
</context>
<context>
    <name>GameField</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>The Players Companion, or the published rules of 2014 without it.</source>
        <translation>Le Players Companion, ou les règles publiées de 2014 sans lui.</translation>
    </message>
</context>
<context>
    <name>GearActions</name>
    <message>
        <source>Put away: %1.</source>
        <translation>Rangé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Rangé</translation>
    </message>
</context>
<context>
    <name>GearLines</name>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>In hand and worn</source>
        <translation>En main et porté</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Sur soi</translation>
    </message>
    <message>
        <source>Stored elsewhere</source>
        <translation>Rangé ailleurs</translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation>Déplacer un objet</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>not carried</source>
        <translation>pas sur soi</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>not identified</source>
        <translation>non identifié</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Un de moins</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Un de plus</translation>
    </message>
    <message>
        <source>Use a charge</source>
        <translation>Dépenser une charge</translation>
    </message>
    <message>
        <source>Regain a charge</source>
        <translation>Récupérer une charge</translation>
    </message>
    <message>
        <source>Infused</source>
        <translation>Imprégné</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Harmonisé</translation>
    </message>
    <message>
        <source>End attunement</source>
        <translation>Rompre l&apos;harmonisation</translation>
    </message>
    <message>
        <source>Attune</source>
        <translation>Harmoniser</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Porté</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>En main</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Équiper</translation>
    </message>
    <message>
        <source>to choose</source>
        <translation>à choisir</translation>
    </message>
    <message>
        <source>Companions and choices</source>
        <translation>Compagnons et choix</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Déballer</translation>
    </message>
</context>
<context>
    <name>GearScreen</name>
    <message>
        <source>Buy or find</source>
        <translation>Acheter ou trouver</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Boutique</translation>
    </message>
    <message>
        <source>My own item</source>
        <translation>Objet perso</translation>
    </message>
    <message>
        <source>Add an item of your own</source>
        <translation>Ajouter un objet personnalisé</translation>
    </message>
</context>
<context>
    <name>GearWords</name>
    <message>
        <source>copper</source>
        <translation>cuivre</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>argent</translation>
    </message>
    <message>
        <source>electrum</source>
        <translation>électrum</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>or</translation>
    </message>
    <message>
        <source>platinum</source>
        <translation>platine</translation>
    </message>
    <message>
        <source>Not in hand</source>
        <translation>Pas en main</translation>
    </message>
    <message>
        <source>Main hand</source>
        <translation>Main princ.</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Autre main</translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation>Deux mains</translation>
    </message>
    <message>
        <source>back after a long rest</source>
        <translation>recharge au repos long</translation>
    </message>
    <message>
        <source>back after a short rest</source>
        <translation>recharge au repos court</translation>
    </message>
    <message>
        <source>back at dawn</source>
        <translation>recharge à l&apos;aube</translation>
    </message>
    <message>
        <source>never back</source>
        <translation>sans recharge</translation>
    </message>
    <message>
        <source>%1 at least %2</source>
        <translation>%1 d&apos;au moins %2</translation>
    </message>
    <message>
        <source>Resistance: %1</source>
        <translation>Résistance&#xa0;: %1</translation>
    </message>
    <message>
        <source>Proficiency: %1</source>
        <translation>Maîtrise&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, once a day</source>
        <translation>%1, une fois par jour</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
    <message>
        <source>effects written in the file</source>
        <translation>effets inscrits dans le fichier</translation>
    </message>
</context>
<context>
    <name>GiftChoices</name>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation>%1 à choisir</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
</context>
<context>
    <name>GiftText</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>after level %1</source>
        <translation>après le niveau %1</translation>
    </message>
    <message>
        <source>not legal</source>
        <translation>non conforme</translation>
    </message>
    <message>
        <source>a choice is open</source>
        <translation>choix à faire</translation>
    </message>
</context>
<context>
    <name>GiftWords</name>
    <message>
        <source>Attack rolls</source>
        <translation>Jets d&apos;attaque</translation>
    </message>
    <message>
        <source>Damage rolls</source>
        <translation>Jets de dégâts</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Jets de sauvegarde</translation>
    </message>
    <message>
        <source>Ability checks</source>
        <translation>Tests de caractéristique</translation>
    </message>
    <message>
        <source>Spell attacks</source>
        <translation>Attaques de sort</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>DD des sorts</translation>
    </message>
    <message>
        <source>The feat %1</source>
        <translation>Le don %1</translation>
    </message>
    <message>
        <source>Proficiency: %1</source>
        <translation>Maîtrise&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, once per long rest</source>
        <translation>%1, une fois par repos long</translation>
    </message>
    <message>
        <source>Resistance: %1</source>
        <translation>Résistance&#xa0;: %1</translation>
    </message>
    <message>
        <source>As written in the file: %1</source>
        <translation>Tel qu&apos;écrit dans le fichier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GiftsPart</name>
    <message>
        <source>Lasting changes</source>
        <translation>Changements durables</translation>
    </message>
    <message>
        <source>What it gives</source>
        <translation>Ce qu&apos;elle donne</translation>
    </message>
    <message>
        <source>No gifts or lasting changes yet.</source>
        <translation>Aucune faveur ni changement durable pour l&apos;instant.</translation>
    </message>
    <message>
        <source>The DM sees each gift when checking the party.</source>
        <translation>Le MD voit chaque faveur en vérifiant le groupe.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove a lasting change</source>
        <translation>Retirer un changement durable</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>None.</source>
        <translation>Néant.</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Vitesse %1</translation>
    </message>
    <message>
        <source>%1 spell DC %2</source>
        <translation>%1&#xa0;: DD des sorts %2</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Perc.</source>
        <translation>Perc.</translation>
    </message>
    <message>
        <source>Ins.</source>
        <translation>Intu.</translation>
    </message>
    <message>
        <source>Inv.</source>
        <translation>Inv.</translation>
    </message>
    <message>
        <source>Death DC</source>
        <translation>DD mort</translation>
    </message>
    <message>
        <source>Massive</source>
        <translation>Massifs</translation>
    </message>
    <message>
        <source>Skills that nobody has</source>
        <translation>Compétences que personne n&apos;a</translation>
    </message>
    <message>
        <source>DM screen</source>
        <translation>Écran du MD</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DD</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Market price</source>
        <translation>Prix du marché</translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation>Train de vie</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Not allowed. %1</source>
        <translation>Non autorisé. %1</translation>
    </message>
    <message>
        <source>At our table</source>
        <translation>À notre table</translation>
    </message>
    <message>
        <source>Level %1, with the usual starting gear</source>
        <translation>Niveau %1, avec l&apos;équipement de départ habituel</translation>
    </message>
    <message>
        <source>You start at</source>
        <translation>Vous débutez au</translation>
    </message>
    <message>
        <source>%1, and also %2</source>
        <translation>%1, plus %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>up to %1 for now</source>
        <translation>jusqu&apos;à %1 pour l&apos;instant</translation>
    </message>
    <message>
        <source>the highest is %1</source>
        <translation>%1 au maximum</translation>
    </message>
    <message>
        <source>Experience, coins and magic come from the DM&apos;s awards only.</source>
        <translation>L&apos;expérience, les pièces et la magie ne viennent que des récompenses du MD.</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Packs de règles</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>For a new player</source>
        <translation>Pour un nouveau joueur</translation>
    </message>
    <message>
        <source>Welcome to %1</source>
        <translation>Bienvenue dans %1</translation>
    </message>
    <message>
        <source>The book changes nothing here.</source>
        <translation>Le livre ne change rien ici.</translation>
    </message>
    <message>
        <source>What the book changes: %1</source>
        <translation>Ce que le livre change&#xa0;: %1</translation>
    </message>
    <message>
        <source>What the book changes for everyone</source>
        <translation>Ce que le livre change pour tous</translation>
    </message>
    <message>
        <source>Banned in this campaign.</source>
        <translation>Interdit dans cette campagne.</translation>
    </message>
    <message>
        <source>The DM&apos;s ruling: %1</source>
        <translation>Décision du MD : %1</translation>
    </message>
    <message>
        <source>Perception %1</source>
        <translation>Perception %1</translation>
    </message>
    <message>
        <source>DC %1, massive at %2</source>
        <translation>DD %1, massifs dès %2</translation>
    </message>
    <message>
        <source>Saves: %1</source>
        <translation>Sauvegardes : %1</translation>
    </message>
    <message>
        <source>Init.</source>
        <translation>Init.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Réussis</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ratés</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>Inspired</source>
        <translation>Inspiré</translation>
    </message>
    <message>
        <source>Perception, Insight and Investigation above are passive scores.</source>
        <translation>Perception, Intuition et Investigation ci-dessus sont des valeurs passives.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Not allowed.</source>
        <translation>Interdit.</translation>
    </message>
    <message>
        <source>Where the house rules above differ, they count.</source>
        <translation>Là où les règles maison ci-dessus diffèrent, elles l&apos;emportent.</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Nos créations</translation>
    </message>
    <message>
        <source>Not to be had.</source>
        <translation>Introuvable.</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>level cap %1</source>
        <translation>niveau maximal %1</translation>
    </message>
    <message>
        <source>bans on %1</source>
        <translation>interdiction de %1</translation>
    </message>
    <message>
        <source>rule packs %1</source>
        <translation>packs de règles %1</translation>
    </message>
    <message>
        <source>House rule taken from the sheet itself: %1</source>
        <translation>Règle maison tirée de la fiche elle-même : %1</translation>
    </message>
    <message numerus="yes">
        <source>%n waived problem(s)</source>
        <translation>
            <numerusform>%n dérogation</numerusform>
            <numerusform>%n dérogations</numerusform>
        </translation>
    </message>
    <message>
        <source>the standard game, without the companion</source>
        <translation>le jeu standard, sans le Companion</translation>
    </message>
</context>
<context>
    <name>ImportJob</name>
    <message>
        <source>Ability scores</source>
        <translation>Valeurs de caractéristique</translation>
    </message>
    <message>
        <source>Unnamed item</source>
        <translation>Objet sans nom</translation>
    </message>
    <message>
        <source>Your background, with other skills than its own.</source>
        <translation>Votre historique, avec d&apos;autres compétences que les siennes.</translation>
    </message>
    <message>
        <source>%1 saves</source>
        <translation>Sauvegardes de %1</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Résistance</translation>
    </message>
    <message>
        <source>the rules of the standard game could not be loaded</source>
        <translation>les règles du jeu standard n&apos;ont pas pu être chargées</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (depuis %2)</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Imported</source>
        <translation>Importé</translation>
    </message>
    <message>
        <source>Left to do, under Build</source>
        <translation>Reste à faire, sous Création</translation>
    </message>
    <message>
        <source>Came over</source>
        <translation>Repris</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Deviné</translation>
    </message>
    <message>
        <source>Nothing had to be guessed.</source>
        <translation>Il n&apos;y a rien eu à deviner.</translation>
    </message>
    <message>
        <source>Not in our books</source>
        <translation>Absent de nos livres</translation>
    </message>
    <message>
        <source>We have all of it.</source>
        <translation>Nous avons tout.</translation>
    </message>
    <message>
        <source>Keep as a Standard Character</source>
        <translation>Garder en personnage standard</translation>
    </message>
    <message>
        <source>Convert to the Companion…</source>
        <translation>Convertir vers le Companion…</translation>
    </message>
    <message>
        <source>Your file is unchanged. Gifts are listed under Journal.</source>
        <translation>Votre fichier est inchangé. Les faveurs figurent dans le Journal.</translation>
    </message>
</context>
<context>
    <name>JournalCards</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
    <message>
        <source>Debts</source>
        <translation>Dettes</translation>
    </message>
    <message>
        <source>you owe %1</source>
        <translation>vous devez %1</translation>
    </message>
    <message>
        <source>you are owed %1</source>
        <translation>on vous doit %1</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Réglées</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Intermèdes</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En partie</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
</context>
<context>
    <name>JournalScreen</name>
    <message>
        <source>Parts of the journal</source>
        <translation>Parties du journal</translation>
    </message>
    <message>
        <source>Search the journal</source>
        <translation>Chercher dans le journal</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>People and debts</source>
        <translation>Gens et dettes</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Faveurs</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registre</translation>
    </message>
</context>
<context>
    <name>KeyNumbers</name>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>DC</source>
        <translation>DD</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>DD des sorts</translation>
    </message>
</context>
<context>
    <name>LevelMenus</name>
    <message>
        <source>Level up</source>
        <translation>Gagner un niveau</translation>
    </message>
    <message>
        <source>Go to level %1</source>
        <translation>Aller au niveau %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Level down</source>
        <translation>Retirer un niveau</translation>
    </message>
    <message>
        <source>Plan up to</source>
        <translation>Prévoir jusqu&apos;au</translation>
    </message>
    <message>
        <source>Plan levels</source>
        <translation>Planifier</translation>
    </message>
    <message>
        <source>Drop planned levels</source>
        <translation>Retirer les niveaux prévus</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Count experience</source>
        <translation>Compter les PX</translation>
    </message>
    <message>
        <source>Milestones: the DM says when</source>
        <translation>Jalons&#xa0;: le MD décide</translation>
    </message>
    <message>
        <source>Hit points: rolled %1</source>
        <translation>Points de vie&#xa0;: jet de %1</translation>
    </message>
    <message>
        <source>Hit points: fixed</source>
        <translation>Points de vie&#xa0;: valeur fixe</translation>
    </message>
    <message>
        <source>Take this level</source>
        <translation>Prendre ce niv.</translation>
    </message>
    <message>
        <source>Drop the plan from here</source>
        <translation>Retirer dès ce niveau</translation>
    </message>
    <message>
        <source>Set the Hit Die roll</source>
        <translation>Définir le jet du dé de vie</translation>
    </message>
    <message>
        <source>The fixed value</source>
        <translation>La valeur fixe</translation>
    </message>
    <message>
        <source>Roll a d%1</source>
        <translation>Lancer un d%1</translation>
    </message>
    <message>
        <source>I rolled %1</source>
        <translation>J&apos;ai obtenu %1</translation>
    </message>
</context>
<context>
    <name>LiveSheet</name>
    <message>
        <source>Parts of the sheet</source>
        <translation>Parties de la fiche</translation>
    </message>
    <message>
        <source>Live sheet</source>
        <translation>Fiche en direct</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliés</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>Basculer %1</translation>
    </message>
</context>
<context>
    <name>LoadBar</name>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>slower above %1, much slower above %2</source>
        <translation>ralenti au-delà de %1, très ralenti au-delà de %2</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Vitesse %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Also look for rule packs in this folder.</source>
        <translation>Chercher aussi des packs de règles dans ce dossier.</translation>
    </message>
    <message>
        <source>For the dice that the program rolls.</source>
        <translation>Pour les dés que lance le programme.</translation>
    </message>
    <message>
        <source>Character sheets to open.</source>
        <translation>Fiches de personnage à ouvrir.</translation>
    </message>
</context>
<context>
    <name>NoteEditor</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Day in the game</source>
        <translation>Jour dans le jeu</translation>
    </message>
    <message>
        <source>Who owes</source>
        <translation>Qui doit</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Réglée</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>I owe</source>
        <translation>Je dois</translation>
    </message>
    <message>
        <source>I am owed</source>
        <translation>On me doit</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Private: never printed, and not in a PDF.</source>
        <translation>Privé&#xa0;: ni imprimé, ni inclus dans un PDF.</translation>
    </message>
    <message>
        <source>Delete a note</source>
        <translation>Supprimer une note</translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation>Modifier une note</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>With whom?</source>
        <translation>Avec qui&#xa0;?</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>Que s&apos;est-il passé&#xa0;?</translation>
    </message>
    <message>
        <source>Where did you meet, and what do they want?</source>
        <translation>Où avez-vous rencontré cette personne, et que veut-elle&#xa0;?</translation>
    </message>
    <message>
        <source>What for, and by when?</source>
        <translation>Pour quoi, et pour quand&#xa0;?</translation>
    </message>
</context>
<context>
    <name>NotesPart</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>People and debts</source>
        <translation>Gens et dettes</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>No notes yet. Write down what happened, and it is dated for you.</source>
        <translation>Aucune note pour l&apos;instant. Écrivez ce qui s&apos;est passé&#xa0;: la date s&apos;ajoute toute seule.</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>New debt</source>
        <translation>Dette</translation>
    </message>
    <message>
        <source>Nobody yet. Keep track of whom you meet, and of who owes what.</source>
        <translation>Personne pour l&apos;instant. Notez qui vous rencontrez, et qui doit quoi.</translation>
    </message>
</context>
<context>
    <name>OptionCards</name>
    <message>
        <source>Cantrips</source>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Spells of level %1</source>
        <translation>Sorts de niveau %1</translation>
    </message>
    <message>
        <source>conc.</source>
        <translation>conc.</translation>
    </message>
    <message>
        <source>ritual</source>
        <translation>rituel</translation>
    </message>
    <message>
        <source>† Changed</source>
        <translation>† Modifié</translation>
    </message>
    <message>
        <source>+1 to every score</source>
        <translation>+1 à chaque carac.</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Vous avez %1</translation>
    </message>
    <message>
        <source>%1 · your bonus %2</source>
        <translation>%1 · votre bonus %2</translation>
    </message>
    <message>
        <source>Weapons and armor</source>
        <translation>Armes et armures</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>coûte %1</translation>
    </message>
    <message>
        <source>Not open to you</source>
        <translation>Indisponible pour vous</translation>
    </message>
    <message>
        <source>★ suggested</source>
        <translation>★ suggéré</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>non autorisé</translation>
    </message>
    <message numerus="yes">
        <source>%1 to any %n score(s)</source>
        <translation>
            <numerusform>%1 à %n valeur au choix</numerusform>
            <numerusform>%1 à %n valeurs au choix</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OptionDetail</name>
    <message>
        <source>It takes the place of %1.</source>
        <translation>Ce choix remplace %1.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>This pick is not on offer here.</source>
        <translation>Ce choix n&apos;est pas proposé ici.</translation>
    </message>
    <message>
        <source>there is no room left; remove another first</source>
        <translation>il n&apos;y a plus de place&#xa0;; retirez d&apos;abord un autre choix</translation>
    </message>
    <message>
        <source>Cannot be taken: %1</source>
        <translation>Choix impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>This clashes with an earlier pick, and you will be asked for another in its place (%1).</source>
        <translation>Cela contredit un choix antérieur, que vous devrez remplacer (%1).</translation>
    </message>
</context>
<context>
    <name>OptionText</name>
    <message>
        <source>Unverified: %1</source>
        <translation>Non vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>d%1</source>
        <translation>d%1</translation>
    </message>
    <message>
        <source>Spells of level %1</source>
        <translation>Sorts de niveau %1</translation>
    </message>
    <message>
        <source>Hit points, and more of what the class already has</source>
        <translation>Des points de vie, et un renfort des acquis de la classe</translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation>Niveau par niveau</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
</context>
<context>
    <name>PackCommands</name>
    <message>
        <source>Install a Pack</source>
        <translation>Installer un pack</translation>
    </message>
    <message>
        <source>You have “%1” already. Replace it with this version? Yours stays among its earlier versions.</source>
        <translation>Vous avez déjà «&#xa0;%1&#xa0;». Le remplacer par cette version&#xa0;? La vôtre restera parmi ses versions précédentes.</translation>
    </message>
    <message>
        <source>Install the rule pack “%1”? A character or a campaign can then use it.</source>
        <translation>Installer le pack de règles «&#xa0;%1&#xa0;»&#xa0;? Un personnage ou une campagne pourra alors l&apos;utiliser.</translation>
    </message>
    <message>
        <source>The pack was not installed.</source>
        <translation>Le pack n&apos;a pas été installé.</translation>
    </message>
    <message>
        <source>The pack could not be opened.</source>
        <translation>Le pack n&apos;a pas pu être ouvert.</translation>
    </message>
    <message>
        <source>Our homebrew</source>
        <translation>Nos créations maison</translation>
    </message>
    <message>
        <source>%1 homebrew</source>
        <translation>Créations pour %1</translation>
    </message>
    <message>
        <source>%1, from the Campaign&apos;s File…</source>
        <translation>%1, depuis le fichier de campagne…</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>Nouveau pack…</translation>
    </message>
    <message>
        <source>Install a Pack File…</source>
        <translation>Installer un fichier de pack…</translation>
    </message>
    <message>
        <source>Rule packs (*.json)</source>
        <translation>Packs de règles (*.json)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>Versions précédentes…</translation>
    </message>
    <message>
        <source>Show Its Folder</source>
        <translation>Afficher son dossier</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nouveau pack</translation>
    </message>
    <message>
        <source>What is it called? Your players will see the name.</source>
        <translation>Comment s&apos;appelle-t-il&#xa0;? Vos joueurs verront ce nom.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Rename the Pack</source>
        <translation>Renommer le pack</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Il lui faut un nom.</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>Versions précédentes</translation>
    </message>
    <message>
        <source>There are none yet. One is kept every few minutes while you work, and before you delete or publish.</source>
        <translation>Il n&apos;y en a pas encore. Une version est gardée à quelques minutes d&apos;intervalle pendant votre travail, et avant de supprimer ou de publier.</translation>
    </message>
    <message>
        <source>The pack is still empty. Make something first.</source>
        <translation>Le pack est encore vide. Créez d&apos;abord quelque chose.</translation>
    </message>
    <message>
        <source>%1 has a mistake: %2.

Mend it, or tick Draft to keep it back.</source>
        <translation>%1 contient une erreur&#xa0;: %2.

Corrigez-la, ou cochez «&#xa0;Brouillon&#xa0;» pour garder l&apos;entrée de côté.</translation>
    </message>
    <message>
        <source>Export the Pack</source>
        <translation>Exporter le pack</translation>
    </message>
    <message>
        <source>Rule packs (*.pack.json)</source>
        <translation>Packs de règles (*.pack.json)</translation>
    </message>
    <message>
        <source>The pack was not exported.</source>
        <translation>Le pack n&apos;a pas été exporté.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>This leaves problems on your players&apos; sheets:

%1

Publish all the same?</source>
        <translation>Cela laisse des problèmes sur les fiches de vos joueurs&#xa0;:

%1

Publier quand même&#xa0;?</translation>
    </message>
    <message>
        <source>The pack was not published. Does something in it name a draft?</source>
        <translation>Le pack n&apos;a pas été publié. L&apos;une de ses entrées cite-t-elle un brouillon&#xa0;?</translation>
    </message>
    <message>
        <source>Published. Your players get it with %1.</source>
        <translation>Publié. Vos joueurs le reçoivent avec %1.</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Contient %1</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Sans %1</translation>
    </message>
    <message>
        <source>The same entries, as they were then</source>
        <translation>Les mêmes entrées, telles qu&apos;elles étaient alors</translation>
    </message>
    <message>
        <source>Export for Another DM…</source>
        <translation>Exporter pour un autre MD…</translation>
    </message>
    <message>
        <source>That version is back. Undo returns to the one that you had.</source>
        <translation>Cette version est rétablie. Annuler revient à celle que vous aviez.</translation>
    </message>
    <message>
        <source>Saved %1. It has your monsters, but no drafts or notes.</source>
        <translation>%1 enregistré. Il contient vos monstres, mais ni brouillons ni notes.</translation>
    </message>
    <message>
        <source>%1 is deleted or a draft</source>
        <translation>%1 est supprimé ou n&apos;est qu&apos;un brouillon</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Search, or type a word of your own</source>
        <translation>Rechercher, ou saisir votre propre mot</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>Rien ne porte ce nom.</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Utiliser «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>PlainText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>AC %1, hit points %2/%3, Hit Dice %4, initiative %5, passive Perception %6</source>
        <translation>CA %1, points de vie %2/%3, dés de vie %4, initiative %5, Perception passive %6</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Spell slots</source>
        <translation>Emplacements de sorts</translation>
    </message>
    <message>
        <source>Pact slots: %1 of level %2</source>
        <translation>Emplacements de pacte&#xa0;: %1 de niveau %2</translation>
    </message>
    <message>
        <source>%1 (in the book)</source>
        <translation>%1 (dans le grimoire)</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation>Usages limités</translation>
    </message>
    <message>
        <source>D&amp;D 5e with the Players Companion</source>
        <translation>D&amp;D 5e avec le Players Companion</translation>
    </message>
    <message>
        <source>D&amp;D 5e (2014)</source>
        <translation>D&amp;D 5e (2014)</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
</context>
<context>
    <name>PortraitButton</name>
    <message>
        <source>Choose a portrait</source>
        <translation>Choisir un portrait</translation>
    </message>
    <message>
        <source>Choose a picture, or drop one here</source>
        <translation>Choisissez une image, ou déposez-en une ici</translation>
    </message>
</context>
<context>
    <name>PriceField</name>
    <message>
        <source> gp</source>
        <translation> po</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>DC %1, attack %2</source>
        <translation>DD %1, attaque %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>Choices still open: %1</source>
        <translation>Choix restants&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>Name, race, class and background</source>
        <translation>Nom, race, classe et historique</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Proficiency</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Senses and defences</source>
        <translation>Sens et défenses</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passif</translation>
    </message>
    <message>
        <source>Perception %1, Insight %2, Investigation %3</source>
        <translation>Perception %1, Intuition %2, Investigation %3</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Current hit points</source>
        <translation>PV actuels</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>PV temporaires</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Short rests</source>
        <translation>Repos courts</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Empl. de niv. %1</translation>
    </message>
    <message>
        <source>Pact slots, level %1</source>
        <translation>Empl. de pacte, niv. %1</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Bonus actions</source>
        <translation>Actions bonus</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation>Non vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>No installed font has %1, so the PDF shows a box there.</source>
        <translation>Aucune police installée ne contient %1&#xa0;: le PDF affiche un carré à la place.</translation>
    </message>
    <message>
        <source>%1 · page %2 of %3</source>
        <translation>%1 · page %2 sur %3</translation>
    </message>
    <message>
        <source>The full sheet has more than fits on this page.</source>
        <translation>La fiche complète ne tient pas sur cette page.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Equipment that was not printed</source>
        <translation>Équipement non imprimé</translation>
    </message>
    <message>
        <source>The printer, or the file to print to, did not take the pages.</source>
        <translation>L&apos;imprimante, ou le fichier d&apos;impression, n&apos;a pas accepté les pages.</translation>
    </message>
    <message>
        <source>%1 has none of the cards that were chosen.</source>
        <translation>%1 n&apos;a aucune des cartes choisies.</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Au %1 niv.&#xa0;:</translation>
    </message>
    <message>
        <source>save</source>
        <translation>JS</translation>
    </message>
    <message>
        <source>adv.</source>
        <translation>av.</translation>
    </message>
    <message>
        <source>disadv.</source>
        <translation>désav.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Maîtrises</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>En ce moment</translation>
    </message>
    <message>
        <source>Inspiration</source>
        <translation>Inspiration</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>Concentrating on</source>
        <translation>Concentration sur</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>États</translation>
    </message>
    <message>
        <source>passive Perception %1</source>
        <translation>Perception passive %1</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Aussi</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>FP</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Allies and forms</source>
        <translation>Alliés et formes</translation>
    </message>
    <message>
        <source>forms have only their main figures</source>
        <translation>les formes n&apos;ont que leurs valeurs principales</translation>
    </message>
    <message>
        <source>allies have only their main figures</source>
        <translation>les alliés n&apos;ont que leurs valeurs principales</translation>
    </message>
    <message>
        <source>not all forms are listed</source>
        <translation>toutes les formes ne sont pas listées</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Pour tous</translation>
    </message>
    <message>
        <source>%1 for each Attack action</source>
        <translation>%1 par action Attaquer</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>on an attack</comment>
        <translation>Notes</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>Si vous touchez</translation>
    </message>
    <message>
        <source>Features in full</source>
        <translation>Aptitudes en détail</translation>
    </message>
    <message>
        <source>Spells in full</source>
        <translation>Sorts en détail</translation>
    </message>
    <message>
        <source>Gear in full</source>
        <translation>Équipement en détail</translation>
    </message>
    <message>
        <source>______ lb; slower above ______</source>
        <translation>______ lb&#xa0;; ralenti après ______</translation>
    </message>
    <message>
        <source>%1; slower above %2, at most %3</source>
        <translation>%1&#xa0;; ralenti après %2, au plus %3</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Harmonisé</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>some features have only their names</source>
        <translation>certaines aptitudes n&apos;ont que leur nom</translation>
    </message>
    <message>
        <source>With the actions: %1</source>
        <translation>Avec les actions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Already counted: %1</source>
        <translation>Déjà compté&#xa0;: %1</translation>
    </message>
    <message>
        <source>some items have only their names</source>
        <translation>certains objets n&apos;ont que leur nom</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Porté</translation>
    </message>
    <message>
        <source>not all of the story is here</source>
        <translation>l&apos;histoire n&apos;est pas entière</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>of</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>Dead at %1 past zero</source>
        <translation>Mort à %1 sous zéro</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>DD %1</translation>
    </message>
    <message>
        <source>Death saves</source>
        <translation>JS mort</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <comment>in a shield</comment>
        <translation>CA</translation>
    </message>
    <message>
        <source>Temp.</source>
        <translation>Temp.</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>DD sorts</translation>
    </message>
    <message>
        <source>Spell hit</source>
        <translation>Att. sorts</translation>
    </message>
    <message>
        <source>no campaign</source>
        <translation>sans campagne</translation>
    </message>
    <message>
        <source>campaign: %1</source>
        <translation>campagne&#xa0;: %1</translation>
    </message>
    <message>
        <source>† not the standard rule</source>
        <translation>† diffère de la règle standard</translation>
    </message>
    <message>
        <source>More in a fight</source>
        <translation>Encore en combat</translation>
    </message>
    <message>
        <source>some actions have only their names</source>
        <translation>certaines actions n&apos;ont que leur nom</translation>
    </message>
    <message>
        <source>Slots and uses</source>
        <translation>Emplacements et usages</translation>
    </message>
    <message>
        <source>To fit one leaf, %1. The full sheet has it all.</source>
        <translation>Pour tenir sur une feuille, %1. La fiche complète a tout.</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>in a narrow column</comment>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>%1 niveau</translation>
    </message>
    <message>
        <source>R</source>
        <comment>ritual</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>%1 gp</source>
        <translation>%1 po</translation>
    </message>
    <message>
        <source>Also on your list</source>
        <translation>Aussi sur votre liste</translation>
    </message>
    <message>
        <source>%1: tick %2</source>
        <translation>%1&#xa0;: cochez-en %2</translation>
    </message>
    <message>
        <source>• is always ready, C concentration, R a ritual</source>
        <translation>• toujours prêt, C concentration, R rituel</translation>
    </message>
    <message>
        <source>some spells have only their names</source>
        <translation>certains sorts n&apos;ont que leur nom</translation>
    </message>
    <message>
        <source>the rest of the class list is left out</source>
        <translation>le reste de la liste de classe est omis</translation>
    </message>
    <message>
        <source>Ability ________   Prepared ____</source>
        <translation>Caractéristique ________   Préparés ____</translation>
    </message>
    <message>
        <source>Pact</source>
        <translation>Pacte</translation>
    </message>
    <message>
        <source>Pact %1</source>
        <translation>Pacte %1</translation>
    </message>
    <message>
        <source>Free, or with a roll</source>
        <translation>Sans action, ou avec un jet</translation>
    </message>
</context>
<context>
    <name>ProspectPanel</name>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>On average, without complications</source>
        <translation>En moyenne, sans complications</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>of at most %1</source>
        <translation>sur %1 au plus</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Living</source>
        <translation>Train de vie</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>DD %1</translation>
    </message>
    <message>
        <source>No DC: the lowest total decides.</source>
        <translation>Pas de DD&#xa0;: le total le plus bas décide.</translation>
    </message>
    <message>
        <source>No DC: the total decides.</source>
        <translation>Pas de DD&#xa0;: le total décide.</translation>
    </message>
    <message>
        <source>One more success is yours without a roll.</source>
        <translation>Une réussite de plus vous est acquise sans jet.</translation>
    </message>
    <message>
        <source>Gold, after all costs</source>
        <translation>Or, tous frais déduits</translation>
    </message>
    <message>
        <source>%1 gp</source>
        <translation>%1 po</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Travail accompli</translation>
    </message>
    <message>
        <source>Share of the base price</source>
        <translation>Part du prix de base</translation>
    </message>
</context>
<context>
    <name>PurseBar</name>
    <message>
        <source>Coins that come or go</source>
        <translation>Pièces gagnées ou dépensées</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Harmonisés</translation>
    </message>
    <message>
        <source>+35 gp, the troll&apos;s sack</source>
        <translation>+35 po, le sac du troll</translation>
    </message>
    <message>
        <source>Type +35 or -2 sp, with a note after a comma, and press Enter.</source>
        <translation>Tapez +35 ou -2 pa, avec une note après une virgule, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Count coins</source>
        <translation>Compter les pièces</translation>
    </message>
    <message>
        <source>%1 in the purse now</source>
        <translation>%1 actuellement dans la bourse</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>not a character of Aurora, D&amp;D Beyond or Foundry</source>
        <translation>ce n&apos;est pas un personnage d&apos;Aurora, de D&amp;D Beyond ou de Foundry</translation>
    </message>
    <message>
        <source>this Foundry file is of the type &quot;%1&quot;, and not a player&apos;s character</source>
        <translation>ce fichier Foundry est du type «&#xa0;%1&#xa0;», et non un personnage de joueur</translation>
    </message>
    <message>
        <source>this Foundry actor is not of the dnd5e system</source>
        <translation>cet acteur Foundry n&apos;est pas du système dnd5e</translation>
    </message>
    <message>
        <source>the file ends before its JSON does; it may have been cut short</source>
        <translation>le fichier se termine avant son JSON&#xa0;; il a peut-être été tronqué</translation>
    </message>
    <message>
        <source>line %1: not valid JSON: %2</source>
        <translation>ligne %1&#xa0;: JSON non valide&#xa0;: %2</translation>
    </message>
    <message>
        <source>this is one of Sheetwright&apos;s own files, and opens without an import</source>
        <translation>c&apos;est un fichier de Sheetwright, qui s&apos;ouvre sans import</translation>
    </message>
    <message>
        <source>this is D&amp;D Beyond&apos;s refusal, not a character; make the character public, and save it again</source>
        <translation>c&apos;est le refus de D&amp;D Beyond, et non un personnage&#xa0;; rendez le personnage public et enregistrez-le de nouveau</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Yeux</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Peau</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Cheveux</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliés</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Organizations</source>
        <translation>Organisations</translation>
    </message>
    <message>
        <source>Possessions</source>
        <translation>Possessions</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Quête</translation>
    </message>
    <message>
        <source>it has more than %1 levels</source>
        <translation>il a plus de %1 niveaux</translation>
    </message>
    <message>
        <source>it has more than %1 items</source>
        <translation>il a plus de %1 objets</translation>
    </message>
    <message>
        <source>it has more than %1 features, spells and proficiencies</source>
        <translation>il a plus de %1 aptitudes, sorts et maîtrises</translation>
    </message>
    <message>
        <source>line %1: more elements than a character has</source>
        <translation>ligne %1&#xa0;: plus d&apos;éléments que n&apos;en a un personnage</translation>
    </message>
    <message>
        <source>it declares XML entities, which no character file does</source>
        <translation>il déclare des entités XML, ce que ne fait aucun fichier de personnage</translation>
    </message>
    <message>
        <source>the file ends before its XML does; it may have been cut short</source>
        <translation>le fichier se termine avant son XML&#xa0;; il a peut-être été tronqué</translation>
    </message>
    <message>
        <source>line %1: not valid XML: %2</source>
        <translation>ligne %1&#xa0;: XML non valide&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>RecordPart</name>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>The whole entry</source>
        <translation>L&apos;entrée complète</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Nothing of this kind has happened yet.</source>
        <translation>Rien de tel ne s&apos;est encore produit.</translation>
    </message>
    <message>
        <source>In the purse</source>
        <translation>Bourse</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Dépensé</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Days of downtime</source>
        <translation>Jours d&apos;intermède</translation>
    </message>
</context>
<context>
    <name>RestDialog</name>
    <message>
        <source>With food and water</source>
        <translation>Avec eau et nourriture</translation>
    </message>
    <message>
        <source>Take the next level</source>
        <translation>Passer au niveau suivant</translation>
    </message>
    <message>
        <source>Afterwards, go to swaps and prepared spells</source>
        <translation>Aller ensuite aux échanges et sorts préparés</translation>
    </message>
    <message>
        <source>The one to restore</source>
        <translation>Élément à restaurer</translation>
    </message>
    <message>
        <source>&amp;Rest</source>
        <translation>Se &amp;reposer</translation>
    </message>
    <message>
        <source>Long Rest</source>
        <translation>Repos long</translation>
    </message>
    <message>
        <source>Short Rest</source>
        <translation>Repos court</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Emplacements de pacte</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>Temporary hit points</source>
        <translation>Points de vie temporaires</translation>
    </message>
    <message>
        <source>Extra hit points for each die, from a friend&apos;s care</source>
        <translation>Points de vie en plus par dé, grâce aux soins d&apos;un ami</translation>
    </message>
    <message>
        <source>Extra Hit Dice regained, from a friend&apos;s cooking</source>
        <translation>Dés de vie en plus, grâce à la cuisine d&apos;un ami</translation>
    </message>
    <message>
        <source>Regain the smaller Hit Dice first</source>
        <translation>Récupérer d&apos;abord les petits dés de vie</translation>
    </message>
    <message>
        <source>It brings</source>
        <translation>Il apporte</translation>
    </message>
    <message>
        <source>%1-level slots to recover, of %2 spent</source>
        <translation>Empl. de %1 niveau à récupérer, sur %2 dépensés</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>%1-level slots</source>
        <translation>Empl. de %1 niveau</translation>
    </message>
    <message>
        <source>Nothing that is spent comes back.</source>
        <translation>Rien de ce qui est dépensé ne revient.</translation>
    </message>
    <message>
        <source>%1 ends.</source>
        <translation>%1 prend fin.</translation>
    </message>
    <message numerus="yes">
        <source>%n short rest(s) will be left before a long one.</source>
        <translation>
            <numerusform>Il restera %n repos court avant un long.</numerusform>
            <numerusform>Il restera %n repos courts avant un long.</numerusform>
        </translation>
    </message>
    <message>
        <source>A friend&apos;s Song of Rest</source>
        <translation>Song of Rest d&apos;un ami</translation>
    </message>
    <message>
        <source>Spend a d%1 · %2 left</source>
        <translation>Dépenser un d%1 · reste %2</translation>
    </message>
    <message numerus="yes">
        <source>This rest allows %n more.</source>
        <translation>
            <numerusform>Ce repos en permet encore %n.</numerusform>
            <numerusform>Ce repos en permet encore %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>No hit points are missing.</source>
        <translation>Il ne manque aucun point de vie.</translation>
    </message>
</context>
<context>
    <name>RollsPanel</name>
    <message>
        <source>undone</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>Click a bonus or some dice to roll them. What can be added or answered is offered here.</source>
        <translation>Cliquez sur un bonus ou des dés pour les lancer. Les ajouts et les réponses possibles s&apos;affichent ici.</translation>
    </message>
    <message>
        <source>Any dice to roll</source>
        <translation>Des dés à lancer</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Annuler ceci</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Jets</translation>
    </message>
    <message>
        <source>Adv.</source>
        <translation>Av.</translation>
    </message>
    <message>
        <source>Advantage on the next roll</source>
        <translation>Avantage au prochain jet</translation>
    </message>
    <message>
        <source>Disadv.</source>
        <translation>Désav.</translation>
    </message>
    <message>
        <source>Disadvantage on the next roll</source>
        <translation>Désavantage au prochain jet</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Vrais dés</translation>
    </message>
    <message>
        <source>Roll your own dice, and type their faces into the card.</source>
        <translation>Lancez vos propres dés et tapez leurs faces dans la carte.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Type dice such as d20+5, 2d6+1d4 or 4d6kh3.</source>
        <translation>Tapez des dés comme d20+5, 2d6+1d4 ou 4d6kh3.</translation>
    </message>
</context>
<context>
    <name>RuleIndex</name>
    <message>
        <source>See also</source>
        <translation>Voir aussi</translation>
    </message>
    <message>
        <source>banned</source>
        <translation>interdit</translation>
    </message>
</context>
<context>
    <name>SchedulePanel</name>
    <message>
        <source>Your plan</source>
        <translation>Votre plan</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Take out of the plan</source>
        <translation>Retirer du plan</translation>
    </message>
    <message>
        <source>Carry it out</source>
        <translation>Exécuter</translation>
    </message>
    <message numerus="yes">
        <source>In all, up to %n day(s) and %1.</source>
        <translation>
            <numerusform>En tout, jusqu&apos;à %n jour et %1.</numerusform>
            <numerusform>En tout, jusqu&apos;à %n jours et %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>its offers will lapse</source>
        <translation>ses offres expireront</translation>
    </message>
    <message>
        <source>Add activities to the plan to spend several weeks in a row.</source>
        <translation>Ajoutez des activités au plan pour enchaîner plusieurs semaines.</translation>
    </message>
    <message>
        <source>That is more than you have now.</source>
        <translation>C&apos;est plus que ce que vous avez.</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Intermèdes</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Prerequisite: %1</source>
        <translation>Prérequis&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 from level %2</source>
        <translation>%1 dès le niveau %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>si %1</translation>
    </message>
    <message>
        <source>from level %1</source>
        <translation>dès le niveau %1</translation>
    </message>
    <message>
        <source>charges: %1</source>
        <translation>charges&#xa0;: %1</translation>
    </message>
    <message>
        <source>uses: %1</source>
        <translation>utilisations&#xa0;: %1</translation>
    </message>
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
            <numerusform>%n utilisation</numerusform>
            <numerusform>%n utilisations</numerusform>
        </translation>
    </message>
    <message>
        <source>after a long rest</source>
        <translation>après un repos long</translation>
    </message>
    <message>
        <source>%1, back %2</source>
        <translation>%1, recharge %2</translation>
    </message>
    <message>
        <source>%1, %2 back %3</source>
        <translation>%1, en récupère %2 %3</translation>
    </message>
    <message>
        <source>spellcasting</source>
        <translation>incantation</translation>
    </message>
    <message>
        <source>DC %1 %2 save</source>
        <translation>JS %2 DD %1</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>%1 au choix</translation>
    </message>
    <message>
        <source>its uses</source>
        <translation>ses utilisations</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 pour toucher</translation>
    </message>
    <message>
        <source>on a hit, you may add %1 damage</source>
        <translation>si vous touchez, vous pouvez ajouter aux dégâts %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>dégâts %1</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>%1 for half</source>
        <translation>%1, moitié en cas de réussite</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>activation&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 attack</source>
        <translation>attaque (%1)</translation>
    </message>
    <message>
        <source>heals %1 hit points</source>
        <translation>soigne %1 points de vie</translation>
    </message>
    <message>
        <source>%1 temporary hit points</source>
        <translation>%1 points de vie temporaires</translation>
    </message>
    <message numerus="yes">
        <source>choose %n skill(s)</source>
        <translation>
            <numerusform>choisissez %n compétence</numerusform>
            <numerusform>choisissez %n compétences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n language(s)</source>
        <translation>
            <numerusform>choisissez %n langue</numerusform>
            <numerusform>choisissez %n langues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n tool(s)</source>
        <translation>
            <numerusform>choisissez %n outil</numerusform>
            <numerusform>choisissez %n outils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n proficiency(ies)</source>
        <translation>
            <numerusform>choisissez %n maîtrise</numerusform>
            <numerusform>choisissez %n maîtrises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>raise %n ability score(s) of your choice</source>
        <translation>
            <numerusform>augmentez %n caractéristique de votre choix</numerusform>
            <numerusform>augmentez %n caractéristiques de votre choix</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n feat(s)</source>
        <translation>
            <numerusform>choisissez %n don</numerusform>
            <numerusform>choisissez %n dons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n option(s)</source>
        <translation>
            <numerusform>choisissez %n option</numerusform>
            <numerusform>choisissez %n options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n cantrip(s)</source>
        <translation>
            <numerusform>choisissez %n sort mineur</numerusform>
            <numerusform>choisissez %n sorts mineurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>choose %n spell(s)</source>
        <translation>
            <numerusform>choisissez %n sort</numerusform>
            <numerusform>choisissez %n sorts</numerusform>
        </translation>
    </message>
    <message>
        <source>choose %1</source>
        <translation>choisissez %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>jusqu&apos;à %1</translation>
    </message>
    <message>
        <source>from: %1</source>
        <translation>parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 vaut au moins %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 vaut au plus %2</translation>
    </message>
    <message>
        <source>%1 is at %2 percent</source>
        <translation>%1 est à %2 pour cent</translation>
    </message>
    <message>
        <source>cast %1</source>
        <translation>lancez %1</translation>
    </message>
    <message>
        <source>spells: %1</source>
        <translation>sorts&#xa0;: %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>%1 × without a slot, back %2</source>
        <translation>%1 × sans emplacement, recharge %2</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>DD %1</translation>
    </message>
    <message>
        <source>on a hit</source>
        <translation>si vous touchez</translation>
    </message>
    <message>
        <source>advantage on %1</source>
        <translation>avantage en %1</translation>
    </message>
    <message>
        <source>disadvantage on %1</source>
        <translation>désavantage en %1</translation>
    </message>
    <message>
        <source>add %1d%2 to %3</source>
        <translation>ajoutez %1d%2 en %3</translation>
    </message>
    <message>
        <source>regain %1 hit points</source>
        <translation>récupérez %1 points de vie</translation>
    </message>
    <message>
        <source>gain %1 temporary hit points</source>
        <translation>gagnez %1 points de vie temporaires</translation>
    </message>
    <message>
        <source>take %1 damage</source>
        <translation>subissez des dégâts (%1)</translation>
    </message>
    <message>
        <source>a higher maximum for %1</source>
        <translation>un maximum plus élevé en %1</translation>
    </message>
    <message>
        <source>proficiency in %1</source>
        <translation>maîtrise&#xa0;: %1</translation>
    </message>
    <message>
        <source>expertise in %1</source>
        <translation>expertise en %1</translation>
    </message>
    <message>
        <source>expertise in every %1</source>
        <translation>expertise dans toute la catégorie %1</translation>
    </message>
    <message>
        <source>gain %1</source>
        <translation>gagnez %1</translation>
    </message>
    <message>
        <source>lose %1</source>
        <translation>perdez %1</translation>
    </message>
    <message>
        <source>resistance to %1</source>
        <translation>résistance&#xa0;: %1</translation>
    </message>
    <message>
        <source>immunity to %1</source>
        <translation>immunité&#xa0;: %1</translation>
    </message>
    <message>
        <source>vulnerability to %1</source>
        <translation>vulnérabilité&#xa0;: %1</translation>
    </message>
    <message>
        <source>take %1 less damage</source>
        <translation>réduisez de %1 les dégâts subis</translation>
    </message>
    <message>
        <source>regain uses of %1</source>
        <translation>récupérez des utilisations de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>exhaustion falls by %1</source>
        <translation>l&apos;épuisement baisse de %1</translation>
    </message>
    <message>
        <source>exhaustion rises by %1</source>
        <translation>l&apos;épuisement augmente de %1</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>met fin à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>roll on the table %1</source>
        <translation>faites un jet sur la table %1</translation>
    </message>
    <message>
        <source>have the condition %1</source>
        <translation>vous avez l&apos;état %1</translation>
    </message>
    <message>
        <source>always fail %1</source>
        <translation>échec automatique&#xa0;: %1</translation>
    </message>
    <message>
        <source>size: %1</source>
        <translation>taille&#xa0;: %1</translation>
    </message>
    <message>
        <source>the damage die is a d%1</source>
        <translation>le dé de dégâts est un d%1</translation>
    </message>
    <message>
        <source>the damage die grows, up to a d%1</source>
        <translation>le dé de dégâts augmente, jusqu&apos;au d%1</translation>
    </message>
    <message>
        <source>an attack, %1</source>
        <translation>une attaque, %1</translation>
    </message>
    <message>
        <source>using no shield</source>
        <translation>vous êtes sans bouclier</translation>
    </message>
    <message>
        <source>wearing no %1</source>
        <translation>vous êtes sans %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>ceci est faux&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is %2 or more</source>
        <translation>%1 vaut %2 ou plus</translation>
    </message>
    <message>
        <source>using a shield</source>
        <translation>vous utilisez un bouclier</translation>
    </message>
    <message>
        <source>it is the first class</source>
        <translation>c&apos;est la première classe</translation>
    </message>
    <message>
        <source>it is not the first class</source>
        <translation>ce n&apos;est pas la première classe</translation>
    </message>
    <message>
        <source>with this item</source>
        <translation>avec cet objet</translation>
    </message>
    <message>
        <source>concentrating</source>
        <translation>vous vous concentrez</translation>
    </message>
    <message>
        <source>the roll is proficient</source>
        <translation>le jet est maîtrisé</translation>
    </message>
    <message>
        <source>proficient in %1</source>
        <translation>vous maîtrisez&#xa0;: %1</translation>
    </message>
    <message>
        <source>proficient in any %1</source>
        <translation>vous avez une maîtrise de la catégorie %1</translation>
    </message>
    <message>
        <source>able to cast %1</source>
        <translation>vous pouvez lancer %1</translation>
    </message>
    <message>
        <source>the campaign has “%1”</source>
        <translation>la campagne a «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>l&apos;effet %1 est activé</translation>
    </message>
    <message>
        <source>wearing %1</source>
        <translation>vous portez&#xa0;: %1</translation>
    </message>
    <message>
        <source>holding any %1</source>
        <translation>vous tenez&#xa0;: %1</translation>
    </message>
    <message>
        <source>with any %1</source>
        <translation>avec&#xa0;: %1</translation>
    </message>
    <message>
        <source>with attacks that use %1</source>
        <translation>pour les attaques utilisant %1</translation>
    </message>
    <message>
        <source>with attacks that deal %1</source>
        <translation>pour les attaques aux dégâts de type %1</translation>
    </message>
    <message>
        <source>with spells cast as %1</source>
        <translation>pour les sorts lancés comme %1</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>tant que %1</translation>
    </message>
    <message>
        <source>%1, but not %2</source>
        <translation>%1, sauf %2</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>%1d%2%3 (+1d%2 for each higher slot level)</source>
        <translation>%1d%2%3 (+1d%2 par niveau d&apos;emplacement supérieur)</translation>
    </message>
    <message>
        <source>from the %1 list</source>
        <translation>de la liste : %1</translation>
    </message>
    <message>
        <source>once begun, it lasts %1</source>
        <translation>une fois activé, cela dure %1</translation>
    </message>
    <message>
        <source>it lasts for its duration</source>
        <translation>cela dure le temps du sort</translation>
    </message>
    <message>
        <source>it can be begun and ended</source>
        <translation>cela peut être activé et arrêté</translation>
    </message>
    <message>
        <source>full spellcasting</source>
        <translation>incantation complète</translation>
    </message>
    <message>
        <source>spellcasting at half the pace</source>
        <translation>incantation à demi-progression</translation>
    </message>
    <message>
        <source>spellcasting at a third of the pace</source>
        <translation>incantation au tiers de la progression</translation>
    </message>
    <message>
        <source>%1 feet</source>
        <translation>%1 pieds</translation>
    </message>
    <message>
        <source>add your %1 to %2</source>
        <translation>ajoutez %1 à : %2</translation>
    </message>
    <message>
        <source>%1, %2 damage</source>
        <translation>%1 : dégâts %2</translation>
    </message>
    <message>
        <source>it lasts</source>
        <translation>cela dure</translation>
    </message>
    <message>
        <source>while having %1</source>
        <translation>tant que vous avez %1</translation>
    </message>
    <message>
        <source>gain the companion %1</source>
        <translation>gagnez le compagnon %1</translation>
    </message>
    <message>
        <source>in place of 0, hit points drop to %1</source>
        <translation>au lieu de 0, les points de vie tombent à %1</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Prof.</source>
        <translation>Maît.</translation>
    </message>
    <message>
        <source>save</source>
        <translation>JS</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>%1, damage bonus</source>
        <translation>%1, bonus aux dégâts</translation>
    </message>
    <message>
        <source>Attacks, %1 an action</source>
        <translation>Attaques, %1 par action</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Switch on:</source>
        <translation>Activer&#xa0;:</translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation>Usages limités</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>No features yet.</source>
        <translation>Pas encore d&apos;aptitudes.</translation>
    </message>
    <message>
        <source>save DC %1, attack %2</source>
        <translation>DD %1, attaque %2</translation>
    </message>
    <message>
        <source>Spell save DC</source>
        <translation>DD des sorts</translation>
    </message>
    <message>
        <source>Spell attack</source>
        <translation>Attaque de sort</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1 de niv. %2</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Empl.</translation>
    </message>
    <message>
        <source>Pact slots</source>
        <translation>Empl. pacte</translation>
    </message>
    <message>
        <source>No spells.</source>
        <translation>Aucun sort.</translation>
    </message>
    <message>
        <source>%1, %2 (limits %3 / %4 / %5 lb)</source>
        <translation>%1, %2 (seuils %3 / %4 / %5 lb)</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>&lt;b&gt;AC&lt;/b&gt; %1, &lt;b&gt;hit points&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;CA&lt;/b&gt; %1, &lt;b&gt;PV&lt;/b&gt; %2</translation>
    </message>
    <message>
        <source>No companions or other forms.</source>
        <translation>Aucun compagnon ni autre forme.</translation>
    </message>
    <message>
        <source>%1 of at most %2 lb</source>
        <translation>%1 sur %2 lb au plus</translation>
    </message>
</context>
<context>
    <name>SpellText</name>
    <message>
        <source>In the book</source>
        <translation>Dans le grimoire</translation>
    </message>
    <message>
        <source>Ritual only</source>
        <translation>Rituel seul</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Préparé</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Connu</translation>
    </message>
    <message>
        <source>Always prepared</source>
        <translation>Toujours préparé</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>The list is full. Take another spell off it first.</source>
        <translation>La liste est pleine. Retirez d&apos;abord un autre sort.</translation>
    </message>
    <message>
        <source>Swap: %1</source>
        <translation>Échange&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copy into the book</source>
        <translation>Copier un sort</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Unknown spells</source>
        <translation>Sorts inconnus</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>concentration</translation>
    </message>
    <message>
        <source>ritual</source>
        <translation>rituel</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>★ suggested</source>
        <translation>★ suggéré</translation>
    </message>
    <message>
        <source>Copying it takes %1.</source>
        <translation>Le copier demande %1.</translation>
    </message>
</context>
<context>
    <name>StartingGearPage</name>
    <message>
        <source>Gear and companions</source>
        <translation>Matériel et compagnons</translation>
    </message>
    <message>
        <source>Take this gear</source>
        <translation>Prendre ce matériel</translation>
    </message>
    <message>
        <source>Starting gold</source>
        <translation>Or de départ</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Équip. de départ</translation>
    </message>
    <message>
        <source>Open Gear</source>
        <translation>Voir le matériel</translation>
    </message>
    <message>
        <source>With this gear</source>
        <translation>Avec ce matériel</translation>
    </message>
    <message>
        <source>Take starting equipment</source>
        <translation>Prendre l&apos;équipement de départ</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Take gold</source>
        <translation>Prendre l&apos;or</translation>
    </message>
    <message>
        <source> gp</source>
        <translation> po</translation>
    </message>
    <message>
        <source>Or gold instead</source>
        <translation>Ou plutôt de l&apos;or</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>This is heavy enough to slow you. Pick lighter things, or store some under Gear.</source>
        <translation>Ce poids vous ralentit. Choisissez plus léger, ou rangez des objets ailleurs dans Matériel.</translation>
    </message>
    <message>
        <source>You have your starting gear.</source>
        <translation>Vous avez votre équipement de départ.</translation>
    </message>
    <message>
        <source>You have taken %1 gp.</source>
        <translation>Vous avez pris %1 po.</translation>
    </message>
    <message>
        <source>This character has gear or coins already. Add %1 gp, in place of the starting equipment that is still untouched?</source>
        <translation>Ce personnage a déjà de l’équipement ou des pièces. Ajouter %1 po à la place de l’équipement de départ encore intact&#xa0;?</translation>
    </message>
    <message>
        <source>Take starting gold</source>
        <translation>Prendre l&apos;or de départ</translation>
    </message>
    <message>
        <source>This character has gear or coins already. Take this gear, in place of the starting equipment that is still untouched?</source>
        <translation>Ce personnage a déjà de l’équipement ou des pièces. Prendre cet équipement à la place de l’équipement de départ encore intact&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Abilities</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Feat and training</source>
        <translation>Don et formation</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Faveurs</translation>
    </message>
    <message>
        <source>Choose a race</source>
        <translation>Choisir une race</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation>Choisir une classe</translation>
    </message>
    <message>
        <source>Choose a background</source>
        <translation>Choisir un historique</translation>
    </message>
    <message>
        <source>Take starting equipment or gold</source>
        <translation>Prendre l&apos;équipement ou l&apos;or de départ</translation>
    </message>
    <message>
        <source>Give the character a name</source>
        <translation>Nommer le personnage</translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation>%1 à choisir</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>swap one out</source>
        <translation>un échange possible</translation>
    </message>
    <message>
        <source>in any class you qualify for</source>
        <translation>dans toute classe accessible</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>non choisi</translation>
    </message>
    <message>
        <source>Class and levels</source>
        <translation>Classe et niveaux</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Équip. de départ</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Choose ability scores</source>
        <translation>Choisir les valeurs de caractéristique</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>not a ledger that this version can read</source>
        <translation>registre illisible pour cette version</translation>
    </message>
    <message>
        <source>left out, since %1 has the same id</source>
        <translation>ignoré, car %1 a le même id</translation>
    </message>
    <message>
        <source>needs the pack &quot;%1&quot;, which is not installed</source>
        <translation>requiert le pack «&#xa0;%1&#xa0;», qui n&apos;est pas installé</translation>
    </message>
    <message>
        <source>the rule packs are missing; install the program again</source>
        <translation>les packs de règles sont introuvables&#xa0;; réinstallez le programme</translation>
    </message>
    <message>
        <source>not a readable PDF: it is damaged, locked or too large</source>
        <translation>PDF illisible&#xa0;: il est endommagé, verrouillé ou trop volumineux</translation>
    </message>
    <message>
        <source>this PDF carries no character; only those that Sheetwright exports with the sheet attached do</source>
        <translation>ce PDF ne contient aucun personnage&#xa0;; seuls ceux que Sheetwright exporte avec la fiche jointe en ont un</translation>
    </message>
    <message>
        <source>larger than %1 MiB</source>
        <translation>dépasse %1 Mio</translation>
    </message>
    <message>
        <source>not UTF-8 or UTF-16 text; save it as UTF-8</source>
        <translation>ce texte n&apos;est ni en UTF-8 ni en UTF-16&#xa0;; enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>it holds several characters, and this needs just one</source>
        <translation>il contient plusieurs personnages, alors qu&apos;il n&apos;en faut qu&apos;un</translation>
    </message>
    <message>
        <source>a folder within the folder</source>
        <translation>un sous-dossier</translation>
    </message>
    <message>
        <source>a campaign</source>
        <translation>une campagne</translation>
    </message>
    <message>
        <source>not a character sheet</source>
        <translation>pas une fiche de personnage</translation>
    </message>
    <message>
        <source>a PDF that carries no character</source>
        <translation>un PDF qui ne contient aucun personnage</translation>
    </message>
    <message>
        <source>another program is writing it; try again</source>
        <translation>un autre programme est en train de l&apos;écrire ; réessayez</translation>
    </message>
    <message>
        <source>left out, since this link leads nowhere</source>
        <translation>ignoré, car ce lien ne mène nulle part</translation>
    </message>
    <message>
        <source>left out, since it is a linked folder; copy it into the pack</source>
        <translation>ignoré, car c&apos;est un lien vers un dossier ; copiez celui-ci dans le pack</translation>
    </message>
    <message>
        <source>left out, since it may not be read</source>
        <translation>ignoré, faute de droit de lecture</translation>
    </message>
    <message>
        <source>left out, since its name does not end in .json</source>
        <translation>ignoré, car son nom ne se termine pas par .json</translation>
    </message>
    <message>
        <source>%1: left out, since it is not a folder with a pack.json</source>
        <translation>%1 : ignoré, car ce n&apos;est pas un dossier contenant un pack.json</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (manquant)</translation>
    </message>
    <message>
        <source>the PDF&apos;s field holds &quot;%1&quot;, which could not be read back.</source>
        <translation>le champ du PDF contient « %1 », ce qui n&apos;a pas pu être relu.</translation>
    </message>
    <message>
        <source>this kind of picture cannot be read; these can: %1</source>
        <translation>ce type d&apos;image ne peut pas être lu ; ceux-ci le peuvent : %1</translation>
    </message>
    <message>
        <source>the picture is damaged or too large</source>
        <translation>l&apos;image est endommagée ou trop grande</translation>
    </message>
    <message>
        <source>not shown, since it must be a JPEG or PNG image of at most %1 pixels a side, in base64 with nothing before it</source>
        <translation>non affiché, car il faut une image JPEG ou PNG d&apos;au plus %1 pixels de côté, en base64 sans rien devant</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>this would replace the sheet in that file; choose another name</source>
        <translation>cela remplacerait la fiche de ce fichier ; choisissez un autre nom</translation>
    </message>
    <message>
        <source>this would replace the campaign in that file; choose another name</source>
        <translation>cela remplacerait la campagne de ce fichier ; choisissez un autre nom</translation>
    </message>
    <message>
        <source>another program has just changed it</source>
        <translation>un autre programme vient de le modifier</translation>
    </message>
    <message>
        <source>not replaced, since no copy of it could be kept: %1</source>
        <translation>non remplacé, car aucune copie n&apos;a pu être conservée : %1</translation>
    </message>
    <message>
        <source>this would replace the data in that file; choose another name</source>
        <translation>cela remplacerait les données de ce fichier ; choisissez un autre nom</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>c&apos;est un dossier ou un périphérique, pas un fichier</translation>
    </message>
    <message>
        <source>a rule pack</source>
        <translation>un pack de règles</translation>
    </message>
    <message>
        <source>%1: left out, since a pack of Sheetwright&apos;s own has its id</source>
        <translation>%1&#xa0;: ignoré, car un pack propre à Sheetwright a le même id</translation>
    </message>
    <message>
        <source>%1 works only beside its campaign&apos;s file, since no copy could be kept: %2</source>
        <translation>%1 ne fonctionne qu&apos;à côté du fichier de sa campagne, car aucune copie n&apos;a pu être gardée&#xa0;: %2</translation>
    </message>
    <message>
        <source>this version is damaged</source>
        <translation>cette version est endommagée</translation>
    </message>
    <message>
        <source>its id &quot;%1&quot; is that of a pack of Sheetwright&apos;s own</source>
        <translation>son id &quot;%1&quot; est celui d&apos;un pack propre à Sheetwright</translation>
    </message>
    <message>
        <source>no pack.json in this folder</source>
        <translation>pas de pack.json dans ce dossier</translation>
    </message>
    <message>
        <source>a character of another program</source>
        <translation>un personnage d&apos;un autre programme</translation>
    </message>
    <message>
        <source>a PDF cannot be imported; use the program&apos;s own file</source>
        <translation>un PDF ne peut pas être importé&#xa0;; utilisez le fichier propre au programme</translation>
    </message>
    <message>
        <source>this would replace another program&apos;s character; choose another name</source>
        <translation>cela remplacerait le personnage d&apos;un autre programme&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>a character of another program; import it first</source>
        <translation>un personnage d&apos;un autre programme&#xa0;; importez-le d&apos;abord</translation>
    </message>
</context>
<context>
    <name>StoryForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Remove portrait</source>
        <translation>Retirer le portrait</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Lawful good</source>
        <translation>Loyal bon</translation>
    </message>
    <message>
        <source>Neutral good</source>
        <translation>Neutre bon</translation>
    </message>
    <message>
        <source>Chaotic good</source>
        <translation>Chaotique bon</translation>
    </message>
    <message>
        <source>Lawful neutral</source>
        <translation>Loyal neutre</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Chaotic neutral</source>
        <translation>Chaotique neutre</translation>
    </message>
    <message>
        <source>Lawful evil</source>
        <translation>Loyal mauvais</translation>
    </message>
    <message>
        <source>Neutral evil</source>
        <translation>Neutre mauvais</translation>
    </message>
    <message>
        <source>Chaotic evil</source>
        <translation>Chaotique mauvais</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Choisir un portrait</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>Impossible de lire l&apos;image.</translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation>Modifier les détails</translation>
    </message>
</context>
<context>
    <name>StoryStep</name>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Who this character is. None of it is required.</source>
        <translation>Qui est ce personnage. Tout est facultatif.</translation>
    </message>
</context>
<context>
    <name>TableDice</name>
    <message>
        <source>Who rolls</source>
        <translation>Qui lance</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Dés virtuels</translation>
    </message>
    <message>
        <source>I roll real dice</source>
        <translation>Mes vrais dés</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Cancelled; nothing has changed.</source>
        <translation>Annulé&#xa0;; rien n&apos;a changé.</translation>
    </message>
    <message>
        <source>Your %1 for %2</source>
        <translation>Votre jet de %1 pour %2</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Votre jet de %1</translation>
    </message>
    <message>
        <source>Type the face of each die of your %1, with spaces between them.</source>
        <translation>Saisissez chaque dé de vos %1, séparés par des espaces.</translation>
    </message>
</context>
<context>
    <name>TextSheet</name>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Day %1, level %2</source>
        <translation>Jour %1, niveau %2</translation>
    </message>
    <message>
        <source> (proficient)</source>
        <translation> (maîtrise)</translation>
    </message>
    <message>
        <source> (expert)</source>
        <translation> (expertise)</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Jets de sauvegarde</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Proficiencies</source>
        <translation>Maîtrises</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>État actuel</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>damage bonus</source>
        <translation>bonus aux dégâts</translation>
    </message>
    <message>
        <source>Limited uses</source>
        <translation>Usages limités</translation>
    </message>
    <message>
        <source>Spellcasting</source>
        <translation>Incantation</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Empl. de niv. %1</translation>
    </message>
    <message>
        <source>Pact slots, level %1</source>
        <translation>Empl. de pacte, niv. %1</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>The %1 class relies on %2, and yours is %3; %4 or more would serve you better.</source>
        <translation>La classe %1 a pour caractéristique clé %2, où vous avez %3&#xa0;; %4 ou plus vous servirait mieux.</translation>
    </message>
    <message>
        <source>You carry %1, and more than %2 slows you; the heaviest thing is: %3.</source>
        <translation>Vous portez %1, et plus de %2 vous ralentit&#xa0;; l&apos;objet le plus lourd&#xa0;: %3.</translation>
    </message>
    <message>
        <source>You also have %1 from %2, so you could pick something else here.</source>
        <translation>Vous avez déjà %1 (%2)&#xa0;; vous pourriez donc choisir autre chose ici.</translation>
    </message>
    <message>
        <source>You do not carry the gear that %1 works with.</source>
        <translation>Vous ne portez pas le matériel avec lequel %1 fonctionne.</translation>
    </message>
    <message>
        <source>%1 would raise your Armor Class from %2 to %3.</source>
        <translation>%1 ferait passer votre classe d&apos;armure de %2 à %3.</translation>
    </message>
    <message>
        <source>Most who play the %1 class keep %2, or a spell like it, ready.</source>
        <translation>Qui joue la classe %1 garde en général %2, ou un sort semblable, sous la main.</translation>
    </message>
    <message>
        <source>Your %1 class can cast spells of level %2, but you have none of them.</source>
        <translation>Votre classe %1 peut lancer des sorts de niveau %2, mais vous n&apos;en avez aucun.</translation>
    </message>
    <message>
        <source>None of your spells of level %1 is prepared; %2 could be.</source>
        <translation>Aucun de vos sorts de niveau %1 n&apos;est préparé&#xa0;; %2 pourrait l&apos;être.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
</context>
<context>
    <name>TransferWords</name>
    <message>
        <source>%1, from %2</source>
        <translation>%1, depuis %2</translation>
    </message>
    <message>
        <source>This character was built under the 2024 rules. Sheetwright plays those of 2014, so its features are taken as their older namesakes, and many numbers will differ.</source>
        <translation>Ce personnage a été créé selon les règles de 2024. Sheetwright suit celles de 2014&#xa0;: ses aptitudes sont prises pour les anciennes du même nom, et bien des chiffres différeront.</translation>
    </message>
    <message>
        <source>race</source>
        <translation>race</translation>
    </message>
    <message>
        <source>background</source>
        <translation>historique</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>archetype</source>
        <translation>archétype</translation>
    </message>
    <message>
        <source>feat</source>
        <translation>don</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>aptitude</translation>
    </message>
    <message>
        <source>option</source>
        <translation>option</translation>
    </message>
    <message>
        <source>fighting style</source>
        <translation>style de combat</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>sort</translation>
    </message>
    <message>
        <source>proficiency</source>
        <translation>maîtrise</translation>
    </message>
    <message>
        <source>expertise</source>
        <translation>expertise</translation>
    </message>
    <message>
        <source>creature</source>
        <translation>créature</translation>
    </message>
    <message>
        <source>item</source>
        <translation>objet</translation>
    </message>
    <message>
        <source>portrait</source>
        <translation>portrait</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>résistance</translation>
    </message>
    <message>
        <source>Feats</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation>Objets magiques</translation>
    </message>
    <message>
        <source>what is spent and lost</source>
        <translation>ce qui est dépensé et perdu</translation>
    </message>
    <message>
        <source>the story</source>
        <translation>l&apos;histoire</translation>
    </message>
    <message>
        <source>the portrait</source>
        <translation>le portrait</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Besides</source>
        <translation>En outre</translation>
    </message>
    <message>
        <source>Taken to be %1.</source>
        <translation>Lu comme %1.</translation>
    </message>
    <message>
        <source>The file does not say. Picked: %1.</source>
        <translation>Le fichier ne le dit pas. Choix fait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You must have swapped this pick later. %1 stands in for it until then.</source>
        <translation>Vous avez dû échanger ce choix plus tard. %1 en tient lieu jusque-là.</translation>
    </message>
    <message>
        <source>The character lacks its skills, so it is a %1 with the same feature.</source>
        <translation>Le personnage n&apos;en a pas les compétences, d&apos;où&#xa0;: %1 avec la même aptitude.</translation>
    </message>
    <message>
        <source>The file has only the total. The rolls, or else a gift, are set to give it.</source>
        <translation>Le fichier n&apos;a que le total. Les jets, ou sinon une faveur, sont réglés pour le donner.</translation>
    </message>
    <message>
        <source>The file&apos;s number is not what its choices give, so a gift makes up the rest.</source>
        <translation>Le chiffre du fichier ne découle pas de ses choix&#xa0;; une faveur comble l&apos;écart.</translation>
    </message>
    <message>
        <source>No open choice offers it, so a gift gives it.</source>
        <translation>Aucun choix ouvert ne le propose&#xa0;; une faveur le donne.</translation>
    </message>
    <message>
        <source>Not prepared, since the list is full.</source>
        <translation>Non préparé, car la liste est pleine.</translation>
    </message>
    <message>
        <source>Carried and not equipped, since something else is in its place.</source>
        <translation>Transporté et non équipé, car autre chose occupe sa place.</translation>
    </message>
    <message>
        <source>Kept as a gift of this name. What it does is not worked out.</source>
        <translation>Gardé comme faveur de ce nom. Ses effets ne sont pas calculés.</translation>
    </message>
    <message>
        <source>Kept as an item of your own.</source>
        <translation>Gardé comme objet personnel.</translation>
    </message>
    <message>
        <source>It is no JPEG or PNG that can be read. Add it under Journal.</source>
        <translation>Ce n&apos;est pas un JPEG ou un PNG lisible. Ajoutez-le dans le Journal.</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Class at level %1</source>
        <translation>Classe au niveau %1</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Faveur</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>inutilisé</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>Abandonné</translation>
    </message>
    <message>
        <source>The old sheet has none of the book&apos;s.</source>
        <translation>L&apos;ancienne fiche n&apos;a rien du livre à cet endroit.</translation>
    </message>
    <message>
        <source>It may not be taken here.</source>
        <translation>Cela ne peut pas être pris ici.</translation>
    </message>
    <message>
        <source>This choice is open, and is filled by the book&apos;s advice.</source>
        <translation>Ce choix est ouvert, et rempli selon les conseils pour le livre.</translation>
    </message>
    <message>
        <source>The old pick is not on offer here, or its prerequisite is not met.</source>
        <translation>L&apos;ancien choix n&apos;est pas proposé ici, ou son prérequis manque.</translation>
    </message>
    <message>
        <source>No choice has room for it, or it is not on offer here.</source>
        <translation>Aucun choix n&apos;a de place pour cela, ou ce n&apos;est pas proposé ici.</translation>
    </message>
    <message>
        <source>It stands for something outside the book&apos;s closed lists. Keeping it needs your DM&apos;s consent.</source>
        <translation>Elle tient lieu d&apos;une chose hors des listes fermées du livre. La garder demande l&apos;accord de votre MD.</translation>
    </message>
    <message>
        <source>The book lacks it, so it becomes an item of your own.</source>
        <translation>Le livre ne l&apos;a pas&#xa0;; il devient donc un objet personnel.</translation>
    </message>
    <message>
        <source>It follows from the decisions above.</source>
        <translation>Cela découle des décisions ci-dessus.</translation>
    </message>
    <message>
        <source>The new build does not have it.</source>
        <translation>La nouvelle création ne l&apos;a pas.</translation>
    </message>
    <message>
        <source>It comes with the new build.</source>
        <translation>Cela vient avec la nouvelle création.</translation>
    </message>
</context>
<context>
    <name>TurnPanel</name>
    <message>
        <source>used</source>
        <translation>utilisée</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attaque</numerusform>
            <numerusform>%n attaques</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 attacks made</source>
        <translation>%1 attaques sur %2</translation>
    </message>
    <message>
        <source>in place of your action</source>
        <translation>à la place de votre action</translation>
    </message>
    <message>
        <source>Kinds of action</source>
        <translation>Types d&apos;action</translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation>Chercher une action</translation>
    </message>
    <message>
        <source>&amp;Next turn</source>
        <translation>&amp;Tour suivant</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>A click ends the fight, and the count of rounds.</source>
        <translation>Un clic met fin au combat et au compte des rounds.</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Finir le combat</translation>
    </message>
    <message>
        <source>Next, with</source>
        <translation>Ensuite, avec</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglés</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliés</translation>
    </message>
</context>
<context>
    <name>UsesPanel</name>
    <message>
        <source>Convert…</source>
        <translation>Convertir…</translation>
    </message>
    <message>
        <source>Turn slots into points, or points into slots</source>
        <translation>Changer des emplacements en points, ou l&apos;inverse</translation>
    </message>
    <message>
        <source>Hit Dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Slots and uses</source>
        <translation>Emplacements et usages</translation>
    </message>
    <message>
        <source>Pact slots, %1 level</source>
        <translation>Empl. de pacte, %1 niveau</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>%1 niveau</translation>
    </message>
    <message numerus="yes">
        <source>Make a %1-level slot from %n point(s)</source>
        <translation>
            <numerusform>Créer un empl. de %1 niveau avec %n point</numerusform>
            <numerusform>Créer un empl. de %1 niveau avec %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a %1-level slot into %n point(s)</source>
        <translation>
            <numerusform>Changer un empl. de %1 niveau en %n point</numerusform>
            <numerusform>Changer un empl. de %1 niveau en %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>There are no points or slots left to convert.</source>
        <translation>Il ne reste ni points ni emplacements à convertir.</translation>
    </message>
</context>
<context>
    <name>WeekLog</name>
    <message>
        <source>What happened</source>
        <translation>Ce qui s&apos;est passé</translation>
    </message>
    <message>
        <source>Each week&apos;s rolls and results appear here.</source>
        <translation>Les jets et résultats de chaque semaine s&apos;affichent ici.</translation>
    </message>
    <message>
        <source>Days %1 to %2</source>
        <translation>Jours %1 à %2</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1, challenge %2</source>
        <translation>%1, FP %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Carac.</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>JS</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>passive Perception %1</source>
        <translation>Perception passive %1</translation>
    </message>
    <message>
        <source>Withstands</source>
        <translation>Protections</translation>
    </message>
    <message>
        <source>%1 to hit, %2</source>
        <translation>%1 au toucher, %2</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>FP %1</translation>
    </message>
    <message>
        <source>Unnamed character</source>
        <translation>Personnage sans nom</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation>%1 ft</translation>
    </message>
    <message>
        <source>fly %1 ft</source>
        <translation>vol %1 ft</translation>
    </message>
    <message>
        <source>swim %1 ft</source>
        <translation>nage %1 ft</translation>
    </message>
    <message>
        <source>climb %1 ft</source>
        <translation>escalade %1 ft</translation>
    </message>
    <message>
        <source>Str</source>
        <translation>For</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>Dex</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Int</source>
        <translation>Int</translation>
    </message>
    <message>
        <source>Wis</source>
        <translation>Sag</translation>
    </message>
    <message>
        <source>Cha</source>
        <translation>Cha</translation>
    </message>
    <message>
        <source>DC %1 %2</source>
        <translation>DD %1 %2</translation>
    </message>
    <message>
        <source>reach %1 ft</source>
        <translation>allonge %1 ft</translation>
    </message>
    <message>
        <source>not proficient</source>
        <translation>sans maîtrise</translation>
    </message>
    <message>
        <source>long rest</source>
        <translation>repos long</translation>
    </message>
    <message>
        <source>short rest</source>
        <translation>repos court</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>aube</translation>
    </message>
    <message>
        <source>no recharge</source>
        <translation>sans recharge</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>à volonté</translation>
    </message>
    <message>
        <source>%1 per long rest</source>
        <translation>%1 par repos long</translation>
    </message>
    <message>
        <source>%1 per short rest</source>
        <translation>%1 par repos court</translation>
    </message>
    <message>
        <source>%1, recharging at dawn</source>
        <translation>%1, recharge à l&apos;aube</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en tout</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passif</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Action bonus</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Chosen: %1.</source>
        <translation>Choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unverified: %1</source>
        <translation>Non vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>unencumbered</source>
        <translation>non encombré</translation>
    </message>
    <message>
        <source>encumbered</source>
        <translation>encombré</translation>
    </message>
    <message>
        <source>heavily encumbered</source>
        <translation>très encombré</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>surchargé</translation>
    </message>
    <message>
        <source>%1, %2 (limits %3 / %4 / %5 lb)</source>
        <translation>%1, %2 (seuils %3 / %4 / %5 lb)</translation>
    </message>
    <message>
        <source>equipped</source>
        <translation>équipé</translation>
    </message>
    <message>
        <source>attuned</source>
        <translation>harmonisé</translation>
    </message>
    <message>
        <source>infused</source>
        <translation>imprégné</translation>
    </message>
    <message>
        <source>unidentified</source>
        <translation>non identifié</translation>
    </message>
    <message>
        <source>martial</source>
        <translation>de guerre</translation>
    </message>
    <message>
        <source>simple</source>
        <translation>courante</translation>
    </message>
    <message>
        <source>ammunition</source>
        <translation>munitions</translation>
    </message>
    <message>
        <source>finesse</source>
        <translation>finesse</translation>
    </message>
    <message>
        <source>heavy</source>
        <translation>lourde</translation>
    </message>
    <message>
        <source>light</source>
        <translation>légère</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>chargement</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>allonge</translation>
    </message>
    <message>
        <source>thrown</source>
        <translation>lancer</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>à deux mains</translation>
    </message>
    <message>
        <source>versatile %1</source>
        <translation>polyvalente %1</translation>
    </message>
    <message>
        <source>sold in shops</source>
        <translation>vendu en boutique</translation>
    </message>
    <message>
        <source>attunement</source>
        <translation>harmonisation</translation>
    </message>
    <message>
        <source>attunement: needs %1</source>
        <translation>harmonisation&#xa0;: requiert %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 les %2</translation>
    </message>
    <message>
        <source>base and crafting %1</source>
        <translation>base et fabrication %1</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>contient %1</translation>
    </message>
    <message>
        <source>stored elsewhere</source>
        <translation>rangé ailleurs</translation>
    </message>
    <message>
        <source>in: %1</source>
        <translation>dans&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>Sort mineur</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>of a spell</comment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source> or ritual</source>
        <translation> ou rituel</translation>
    </message>
    <message>
        <source>concentration, %1</source>
        <translation>concentration, %1</translation>
    </message>
    <message>
        <source>in the spellbook</source>
        <translation>dans le grimoire</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>préparé</translation>
    </message>
    <message>
        <source>always prepared</source>
        <translation>toujours préparé</translation>
    </message>
    <message>
        <source>as a ritual only</source>
        <translation>en rituel seulement</translation>
    </message>
    <message>
        <source>%1 per %2 without a slot</source>
        <translation>%1 par %2 sans emplacement</translation>
    </message>
    <message>
        <source>copied for %1 gp</source>
        <translation>copié pour %1 po</translation>
    </message>
    <message>
        <source>%1, DC %2, %3</source>
        <translation>%1, DD %2, %3</translation>
    </message>
    <message>
        <source>save DC %1</source>
        <translation>DD %1</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>attaque %1</translation>
    </message>
    <message>
        <source>cantrips %1</source>
        <translation>sorts mineurs %1</translation>
    </message>
    <message>
        <source>known %1</source>
        <translation>connus %1</translation>
    </message>
    <message>
        <source>prepared %1</source>
        <translation>préparés %1</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1 (×2)</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armures</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>%1 %2 ft</source>
        <translation>%1 %2 ft</translation>
    </message>
    <message>
        <source>Resistant to</source>
        <translation>Résistances</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immunités</translation>
    </message>
    <message>
        <source>Advantage on</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Disadvantage on</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Échec auto.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Deity</source>
        <translation>Divinité</translation>
    </message>
    <message>
        <source>Deity&apos;s alignment</source>
        <translation>Alignement divin</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Personality traits</source>
        <translation>Personnalité</translation>
    </message>
    <message>
        <source>Ideals</source>
        <translation>Idéaux</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>Défauts</translation>
    </message>
    <message>
        <source>Backstory</source>
        <translation>Passé</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>%1 lb</source>
        <translation>%1 lb</translation>
    </message>
    <message>
        <source>%1 gp</source>
        <translation>%1 po</translation>
    </message>
    <message>
        <source>%1 sp</source>
        <translation>%1 pa</translation>
    </message>
    <message>
        <source>%1 cp</source>
        <translation>%1 pc</translation>
    </message>
    <message>
        <source>no coins</source>
        <translation>aucune pièce</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>%1 (minimum)</source>
        <translation>%1 (minimum)</translation>
    </message>
    <message>
        <source>%1 (maximum)</source>
        <translation>%1 (maximum)</translation>
    </message>
    <message>
        <source>(%1, outranked)</source>
        <translation>(%1, supplanté)</translation>
    </message>
    <message>
        <source>The character is dead.</source>
        <translation>Le personnage est mort.</translation>
    </message>
    <message>
        <source>Only the dead can be resurrected.</source>
        <translation>Seuls les morts peuvent être ressuscités.</translation>
    </message>
    <message>
        <source>The character is truly dead, beyond mortal magic.</source>
        <translation>Le personnage est mort pour de bon&#xa0;: la magie des mortels n&apos;y peut rien.</translation>
    </message>
    <message>
        <source>The character is not dying.</source>
        <translation>Le personnage n&apos;est pas mourant.</translation>
    </message>
    <message>
        <source>That needs at least 1 hit point.</source>
        <translation>Il faut au moins 1 point de vie.</translation>
    </message>
    <message>
        <source>%1: resting does no good.</source>
        <translation>%1&#xa0;: le repos est sans effet.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n short rest(s) can be taken between long rests.</source>
        <translation>
            <numerusform>%n repos court au plus entre deux repos longs.</numerusform>
            <numerusform>%n repos courts au plus entre deux repos longs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A short rest can spend at most %n Hit Dice.</source>
        <translation>
            <numerusform>Un repos court permet de dépenser au plus %n dé de vie.</numerusform>
            <numerusform>Un repos court permet de dépenser au plus %n dés de vie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not enough Hit Dice: %1 wanted, %2 left.</source>
        <translation>Pas assez de dés de vie&#xa0;: il en faut %1, il en reste %2.</translation>
    </message>
    <message>
        <source>No spell slot of level %1 is left.</source>
        <translation>Il ne reste aucun emplacement de sort de niveau %1.</translation>
    </message>
    <message>
        <source>A long rest does not recover that many slots of those levels.</source>
        <translation>Un repos long ne rend pas autant d&apos;emplacements de ces niveaux.</translation>
    </message>
    <message>
        <source>%1: %2 wanted, %3 left.</source>
        <translation>%1&#xa0;: il en faut %2, il en reste %3.</translation>
    </message>
    <message>
        <source>This character cannot make or convert such a slot.</source>
        <translation>Ce personnage ne peut ni créer ni convertir un tel emplacement.</translation>
    </message>
    <message>
        <source>The character is immune to this: %1.</source>
        <translation>Le personnage est immunisé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The next level has not been earned yet.</source>
        <translation>Le niveau suivant n&apos;est pas encore acquis.</translation>
    </message>
    <message>
        <source>That needs %1, and the purse holds %2.</source>
        <translation>Il faut %1, et la bourse contient %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n more day(s).</source>
        <translation>
            <numerusform>%1&#xa0;: encore %n jour.</numerusform>
            <numerusform>%1&#xa0;: encore %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>That needs at least this lifestyle: %1.</source>
        <translation>Il faut au moins ce train de vie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3 gp.</source>
        <translation>%1&#xa0;: de %2 à %3 po.</translation>
    </message>
    <message>
        <source>Choose what to work on first.</source>
        <translation>Choisissez d&apos;abord sur quoi travailler.</translation>
    </message>
    <message>
        <source>This cannot be made by this activity.</source>
        <translation>Cette activité ne permet pas de fabriquer cela.</translation>
    </message>
    <message>
        <source>%1 must be known or prepared.</source>
        <translation>Le sort %1 doit être connu ou préparé.</translation>
    </message>
    <message>
        <source>This is being built already, and goes on as days pass.</source>
        <translation>Ce chantier est déjà lancé et avance au fil des jours.</translation>
    </message>
    <message>
        <source>Truly dead</source>
        <translation>Mort pour de bon</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Mort</translation>
    </message>
    <message>
        <source>Stable at 0 hit points</source>
        <translation>Stabilisé à 0 PV</translation>
    </message>
    <message>
        <source>Dying: successes %1, failures %2</source>
        <translation>Mourant&#xa0;: succès %1, échecs %2</translation>
    </message>
    <message>
        <source>%1 of %2 hit points</source>
        <translation>%1 PV sur %2</translation>
    </message>
    <message>
        <source>%1, %2 temporary</source>
        <translation>%1, %2 temp.</translation>
    </message>
    <message>
        <source>fails automatically</source>
        <translation>échec automatique</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>avantage</translation>
    </message>
    <message>
        <source>disadvantage</source>
        <translation>désavantage</translation>
    </message>
    <message>
        <source>advantage and disadvantage cancel</source>
        <translation>avantage et désavantage s&apos;annulent</translation>
    </message>
    <message>
        <source>%1: %2 against DC %3</source>
        <translation>%1&#xa0;: %2 contre DD %3</translation>
    </message>
    <message>
        <source>%1: %2 against DC %3, which avoids it</source>
        <translation>%1&#xa0;: %2 contre DD %3, ce qui l&apos;évite</translation>
    </message>
    <message>
        <source>Complication: %1</source>
        <translation>Complication&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: already at the most of %2</source>
        <translation>%1&#xa0;: déjà au maximum de %2</translation>
    </message>
    <message>
        <source>Made %1 ×%2</source>
        <translation>Fabriqué&#xa0;: %1 ×%2</translation>
    </message>
    <message>
        <source>Spoiled: %1 ×%2</source>
        <translation>Gâché&#xa0;: %1 ×%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done</source>
        <translation>%1&#xa0;: avancement %2 sur %3</translation>
    </message>
    <message>
        <source>The training is complete. Choose what to exchange under Class.</source>
        <translation>La formation est terminée. Choisissez quoi échanger à l&apos;étape Classe.</translation>
    </message>
    <message>
        <source>Bought %1 for %2</source>
        <translation>Achat&#xa0;: %1 pour %2</translation>
    </message>
    <message>
        <source>Sold %1 for %2</source>
        <translation>Vente&#xa0;: %1 pour %2</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>Trouvaille&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gave up %1</source>
        <translation>Abandon&#xa0;: %1</translation>
    </message>
    <message>
        <source>A fight: %1 damage taken</source>
        <translation>Un combat&#xa0;: %1 dégâts subis</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Décès</translation>
    </message>
    <message>
        <source>Returned from the dead</source>
        <translation>Retour à la vie</translation>
    </message>
    <message>
        <source>Did not survive resurrection</source>
        <translation>N&apos;a pas survécu à la résurrection</translation>
    </message>
    <message numerus="yes">
        <source>Short rest, %n hit point(s) regained</source>
        <translation>
            <numerusform>Repos court, %n PV regagné</numerusform>
            <numerusform>Repos court, %n PV regagnés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long rest, %n hit point(s) regained</source>
        <translation>
            <numerusform>Repos long, %n PV regagné</numerusform>
            <numerusform>Repos long, %n PV regagnés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 PX</translation>
    </message>
    <message>
        <source>Reached level %1</source>
        <translation>Niveau %1 atteint</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n day(s)</source>
        <translation>
            <numerusform>%1, %n jour</numerusform>
            <numerusform>%1, %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (rolled %2)</source>
        <translation>%1 (jet&#xa0;: %2)</translation>
    </message>
    <message>
        <source>needs the ability to cast a spell</source>
        <translation>requiert de savoir lancer un sort</translation>
    </message>
    <message>
        <source>needs the ability to cast a spell of 1st level or higher</source>
        <translation>requiert de savoir lancer un sort de niveau 1 ou plus</translation>
    </message>
    <message>
        <source>needs spell slots</source>
        <translation>requiert des emplacements de sort</translation>
    </message>
    <message>
        <source>needs Spellcasting or Pact Magic</source>
        <translation>requiert Incantation ou Magie de pacte</translation>
    </message>
    <message>
        <source>needs %1 %2, you have %3</source>
        <translation>requiert %1 %2, vous avez %3</translation>
    </message>
    <message>
        <source>needs level %1, you have %2</source>
        <translation>requiert le niveau %1, vous êtes niveau %2</translation>
    </message>
    <message>
        <source>needs %1 level %2, you have %3</source>
        <translation>requiert %1 niveau %2, vous êtes niveau %3</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>requiert %1</translation>
    </message>
    <message>
        <source>needs proficiency in %1</source>
        <translation>requiert la maîtrise&#xa0;: %1</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source>adding a class to %1 %2</source>
        <translation>ajouter une classe à %1 %2</translation>
    </message>
    <message>
        <source>no rule pack has this id</source>
        <translation>aucun pack de règles n&apos;a cet id</translation>
    </message>
    <message>
        <source>no rule pack has this id; did you mean &quot;%1&quot;?</source>
        <translation>aucun pack de règles n&apos;a cet id&#xa0;; vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>banned in this campaign</source>
        <translation>interdit dans cette campagne</translation>
    </message>
    <message>
        <source>this campaign uses fixed hit points, not rolls</source>
        <translation>dans cette campagne, les points de vie sont fixes, pas tirés aux dés</translation>
    </message>
    <message>
        <source>it is not said which weapon or armor this is, so it gives less than it should</source>
        <translation>l&apos;arme ou l&apos;armure n&apos;est pas précisée&#xa0;: l&apos;objet donne moins qu&apos;il ne devrait</translation>
    </message>
    <message>
        <source>not on offer here</source>
        <translation>non proposé ici</translation>
    </message>
    <message>
        <source>a spell of level %1, where the highest on offer is %2</source>
        <translation>sort de niveau %1, alors que le plus haut proposé est %2</translation>
    </message>
    <message>
        <source>you already have it</source>
        <translation>vous l&apos;avez déjà</translation>
    </message>
    <message>
        <source>already picked elsewhere, at level %1</source>
        <translation>déjà choisi ailleurs, au niveau %1</translation>
    </message>
    <message>
        <source>one too many; there is room for %1</source>
        <translation>un de trop&#xa0;; la limite est de %1</translation>
    </message>
    <message>
        <source>costs %1, with only %2 left</source>
        <translation>coûte %1, et il ne reste que %2</translation>
    </message>
    <message>
        <source>already at its maximum of %1</source>
        <translation>déjà à son maximum de %1</translation>
    </message>
    <message>
        <source>at least %1 of these must be %2</source>
        <translation>il en faut au moins %1 de ce type&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 depends on it</source>
        <translation>%1 en dépend</translation>
    </message>
    <message>
        <source>not among those that can be given up</source>
        <translation>ne fait pas partie de ce qui peut être abandonné</translation>
    </message>
    <message>
        <source>picked for &quot;%1&quot;, which is not a choice that this character has here</source>
        <translation>pris pour «&#xa0;%1&#xa0;», un choix que ce personnage n&apos;a pas ici</translation>
    </message>
    <message>
        <source>this character has no such swap on a rest</source>
        <translation>ce personnage n&apos;a pas droit à cet échange lors d&apos;un repos</translation>
    </message>
    <message>
        <source>this rule pack is not installed</source>
        <translation>ce pack de règles n&apos;est pas installé</translation>
    </message>
    <message>
        <source>the scores must be %1, in any order</source>
        <translation>les valeurs doivent être %1, dans n&apos;importe quel ordre</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>%1 is not a roll of a d%2</source>
        <translation>un d%2 ne peut pas donner %1</translation>
    </message>
    <message>
        <source>the highest level is %1</source>
        <translation>le niveau maximal est %1</translation>
    </message>
    <message>
        <source>a quantity cannot be %1</source>
        <translation>une quantité ne peut pas valoir %1</translation>
    </message>
    <message>
        <source>you can be attuned to only %1 items</source>
        <translation>l&apos;harmonisation est limitée à %1 objets</translation>
    </message>
    <message>
        <source>cannot be used together with %1</source>
        <translation>ne peut pas servir en même temps que %1</translation>
    </message>
    <message>
        <source>there is no hand free for it</source>
        <translation>aucune main n&apos;est libre pour le tenir</translation>
    </message>
    <message>
        <source>cannot be made from %1</source>
        <translation>ne peut pas être fait à partir de %1</translation>
    </message>
    <message>
        <source>its effects cannot be read: %1</source>
        <translation>ses effets sont illisibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>you can keep only %1 items infused</source>
        <translation>vous ne pouvez garder que %1 objets imprégnés</translation>
    </message>
    <message>
        <source>its container &quot;%1&quot; is missing, or inside itself</source>
        <translation>son contenant «&#xa0;%1&#xa0;» est introuvable, ou rangé dans lui-même</translation>
    </message>
    <message>
        <source>it holds only %1 lb</source>
        <translation>ne peut contenir que %1 lb</translation>
    </message>
    <message>
        <source>the increase is lost, since %1 stops at %2</source>
        <translation>l&apos;augmentation est perdue, car %1 plafonne à %2</translation>
    </message>
    <message>
        <source>%1 is doubled already, and doubling does not stack</source>
        <translation>%1&#xa0;: le bonus est déjà doublé, sans cumul possible</translation>
    </message>
    <message>
        <source>doubling %1 does nothing without proficiency in it</source>
        <translation>doubler %1 est sans effet sans la maîtrise</translation>
    </message>
    <message>
        <source>switched off, since it %1</source>
        <translation>désactivé, car cela %1</translation>
    </message>
    <message>
        <source>a gift from the DM, outside the rules</source>
        <translation>une faveur du MD, hors règles</translation>
    </message>
    <message>
        <source>has no effect before level %1</source>
        <translation>sans effet avant le niveau %1</translation>
    </message>
    <message>
        <source>Remove this pick.</source>
        <translation>Retirez ce choix.</translation>
    </message>
    <message>
        <source>End the attunement to one item.</source>
        <translation>Rompez l&apos;harmonisation avec un objet.</translation>
    </message>
    <message>
        <source>End one infusion.</source>
        <translation>Mettez fin à une imprégnation.</translation>
    </message>
    <message>
        <source>Correct the quantity.</source>
        <translation>Corrigez la quantité.</translation>
    </message>
    <message>
        <source>Put the magic on an item that it suits.</source>
        <translation>Placez cette magie sur un objet adapté.</translation>
    </message>
    <message>
        <source>Move it to another place.</source>
        <translation>Rangez-le ailleurs.</translation>
    </message>
    <message>
        <source>Assign one of the arrays.</source>
        <translation>Attribuez l&apos;une des séries.</translation>
    </message>
    <message>
        <source>Take something else in its place.</source>
        <translation>Prenez autre chose à la place.</translation>
    </message>
    <message>
        <source>Raise the score at an earlier level, or take this level in a class already held.</source>
        <translation>Augmentez la valeur à un niveau antérieur, ou prenez ce niveau dans une classe déjà acquise.</translation>
    </message>
    <message>
        <source>Pick something that is on offer there, or meet the requirement first.</source>
        <translation>Choisissez parmi ce qui y est proposé, ou remplissez d&apos;abord le prérequis.</translation>
    </message>
    <message>
        <source>Use the fixed value, or a roll that the table allows.</source>
        <translation>Utilisez la valeur fixe, ou un jet admis à votre table.</translation>
    </message>
    <message>
        <source>Remove the levels past the cap.</source>
        <translation>Retirez les niveaux au-delà du maximum.</translation>
    </message>
    <message>
        <source>Put it away, or end the attunement.</source>
        <translation>Rangez-le, ou rompez l&apos;harmonisation.</translation>
    </message>
    <message>
        <source>Remove this change.</source>
        <translation>Retirez ce changement.</translation>
    </message>
    <message>
        <source>Lasting change %1</source>
        <translation>Changement durable %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>In place of %1, known already</source>
        <translation>À la place de %1, déjà connu</translation>
    </message>
    <message>
        <source>%1: swap out</source>
        <translation>%1&#xa0;: à remplacer</translation>
    </message>
    <message>
        <source>%1: swap in</source>
        <translation>%1&#xa0;: en échange</translation>
    </message>
    <message>
        <source>%1: %2 to choose</source>
        <translation>%1&#xa0;: %2 à choisir</translation>
    </message>
    <message>
        <source>No ability scores yet</source>
        <translation>Caractéristiques à choisir</translation>
    </message>
    <message>
        <source>No race yet</source>
        <translation>Race à choisir</translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation>Classe à choisir</translation>
    </message>
    <message>
        <source>No background yet</source>
        <translation>Historique à choisir</translation>
    </message>
    <message>
        <source>Legal and complete</source>
        <translation>Conforme et complet</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Non conforme</translation>
    </message>
    <message>
        <source>Not legal, and unfinished</source>
        <translation>Non conforme et inachevé</translation>
    </message>
    <message>
        <source>this character has more than %1 features, spells and items, and the rest are left out</source>
        <translation>ce personnage a plus de %1 aptitudes, sorts et objets ; le reste est ignoré</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>That price is settled.</source>
        <translation>Ce prix est arrêté.</translation>
    </message>
    <message>
        <source>Haggled over %1</source>
        <translation>Marchandage&#xa0;: %1</translation>
    </message>
    <message>
        <source>this key is kept but not read; did you mean &quot;%1&quot;?</source>
        <translation>cette clé est conservée mais pas lue&#xa0;; vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>%1 damage taken.</source>
        <translation>%1 dégâts subis.</translation>
    </message>
    <message>
        <source>Keeping concentration needs a Constitution save, DC %1.</source>
        <translation>Garder la concentration exige un jet de sauvegarde de Constitution, DD %1.</translation>
    </message>
    <message>
        <source>%1 has ended.</source>
        <translation>%1 a pris fin.</translation>
    </message>
    <message>
        <source>A swap went with level %1.</source>
        <translation>Un échange a disparu avec le niveau %1.</translation>
    </message>
    <message>
        <source>%1 went with it.</source>
        <translation>Retiré du même coup&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The starting gear was replaced to match.</source>
        <translation>L&apos;équipement de départ a été remplacé en conséquence.</translation>
    </message>
    <message>
        <source>It stops there: %1</source>
        <translation>Cela s&apos;arrête là&#xa0;: %1</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>dégâts</translation>
    </message>
    <message>
        <source>temporary hit points</source>
        <translation>points de vie temporaires</translation>
    </message>
    <message>
        <source>exhaustion</source>
        <translation>épuisement</translation>
    </message>
    <message>
        <source>pact slots spent</source>
        <translation>emplacements de pacte dépensés</translation>
    </message>
    <message>
        <source>level %1 slots spent</source>
        <translation>emplacements de niveau %1 dépensés</translation>
    </message>
    <message>
        <source>level %1 slots made</source>
        <translation>emplacements de niveau %1 créés</translation>
    </message>
    <message>
        <source>%1 spent</source>
        <translation>%1 dépensé</translation>
    </message>
    <message>
        <source>%1 copied</source>
        <translation>%1 copié</translation>
    </message>
    <message>
        <source>no change in all</source>
        <translation>aucun changement au total</translation>
    </message>
    <message>
        <source>At the table: %1</source>
        <translation>À la table&#xa0;: %1</translation>
    </message>
    <message>
        <source>Regained without a rest: %1</source>
        <translation>Récupéré sans repos&#xa0;: %1</translation>
    </message>
    <message>
        <source>Starting gear</source>
        <translation>Équip. de départ</translation>
    </message>
    <message>
        <source>Unpacked %1</source>
        <translation>%1 déballé</translation>
    </message>
    <message>
        <source>Identified %1</source>
        <translation>%1 identifié</translation>
    </message>
    <message>
        <source>Gave up the work: %1</source>
        <translation>Travail abandonné&#xa0;: %1</translation>
    </message>
    <message>
        <source>Counting experience from %1 XP</source>
        <translation>Expérience comptée à partir de %1 PX</translation>
    </message>
    <message>
        <source>Using milestones, with %1 XP put aside</source>
        <translation>Passage aux jalons, avec %1 PX mis de côté</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>There is nothing to regain.</source>
        <translation>Il n’y a rien à récupérer.</translation>
    </message>
    <message>
        <source>%1 cannot be cast in that way.</source>
        <translation>%1 ne peut pas être lancé ainsi.</translation>
    </message>
    <message>
        <source>The character has no &quot;%1&quot;.</source>
        <translation>Le personnage n’a pas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing to choose at &quot;%1&quot;.</source>
        <translation>Il n’y a rien à choisir à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The character has no such level.</source>
        <translation>Le personnage n’a pas ce niveau.</translation>
    </message>
    <message>
        <source>The character needs ability scores first.</source>
        <translation>Il faut d’abord des caractéristiques au personnage.</translation>
    </message>
    <message>
        <source>The first level has its Hit Die&apos;s highest value, and no roll.</source>
        <translation>Le premier niveau reçoit le maximum du dé de vie, sans jet.</translation>
    </message>
    <message>
        <source>Give it a name first.</source>
        <translation>Donnez-lui d&apos;abord un nom.</translation>
    </message>
    <message>
        <source>The campaign and the packs leave no &quot;%1&quot; to take.</source>
        <translation>La campagne et les packs ne laissent aucun «&#xa0;%1&#xa0;» à choisir.</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 au toucher</translation>
    </message>
    <message>
        <source>critical hit: %1</source>
        <translation>coup critique : %1</translation>
    </message>
    <message>
        <source>natural 20: %1</source>
        <translation>20 naturel : %1</translation>
    </message>
    <message>
        <source>Vulnerable to</source>
        <translation>Vulnérable à</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now, of at most %2</source>
        <translation>%1 actuellement, sur %2 au plus</translation>
    </message>
    <message>
        <source>%1; %2, and %3 for living</source>
        <translation>%1 ; %2, et %3 de train de vie</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>A complication</source>
        <translation>Une complication</translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %n hit point(s).</source>
        <translation>
            <numerusform>%1 laisse %n point de vie.</numerusform>
            <numerusform>%1 laisse %n points de vie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can leave %n hit point(s) in place of 0.</source>
        <translation>
            <numerusform>%1 peut laisser %n point de vie au lieu de 0.</numerusform>
            <numerusform>%1 peut laisser %n points de vie au lieu de 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 heals %n hit point(s).</source>
        <translation>
            <numerusform>%1 rend %n point de vie.</numerusform>
            <numerusform>%1 rend %n points de vie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives %n temporary hit point(s).</source>
        <translation>
            <numerusform>%1 donne %n point de vie temporaire.</numerusform>
            <numerusform>%1 donne %n points de vie temporaires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n left.</source>
        <translation>
            <numerusform>%1 : il en reste %n.</numerusform>
            <numerusform>%1 : il en reste %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes away %n level(s) of exhaustion.</source>
        <translation>
            <numerusform>%1 ôte %n niveau d’épuisement.</numerusform>
            <numerusform>%1 ôte %n niveaux d’épuisement.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdu : %1</translation>
    </message>
    <message>
        <source>%1, regaining %2 on a long rest</source>
        <translation>%1, en récupère %2 par repos long</translation>
    </message>
    <message>
        <source>%1, regaining %2 on a short rest</source>
        <translation>%1, en récupère %2 par repos court</translation>
    </message>
    <message>
        <source>%1, regaining %2 at dawn</source>
        <translation>%1, en récupère %2 à l&apos;aube</translation>
    </message>
    <message>
        <source>uses: %1</source>
        <translation>utilisations : %1</translation>
    </message>
    <message>
        <source>%1, each: %2</source>
        <translation>%1, chacun : %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>The work is back to its usual pace</source>
        <translation>Le travail a repris son rythme habituel</translation>
    </message>
    <message>
        <source>%1: a bounty of %2 is offered</source>
        <translation>%1 : une prime de %2 est offerte</translation>
    </message>
    <message>
        <source>a long rest allows one such swap, and it has been made</source>
        <translation>un repos long permet un seul échange de ce genre, et il est déjà fait</translation>
    </message>
    <message>
        <source>the levels that allow this have no pick left for it</source>
        <translation>les niveaux qui le permettent n&apos;ont plus de choix disponible</translation>
    </message>
    <message>
        <source>switched off, since training has changed what is allowed</source>
        <translation>désactivé, car la formation a changé ce qui est permis</translation>
    </message>
    <message>
        <source>it depends on a chain of more than %1 entries, and the rest is left out</source>
        <translation>cela dépend d&apos;une chaîne de plus de %1 entrées, et le reste est ignoré</translation>
    </message>
    <message>
        <source>its bonus cannot be %1; the limit is %2</source>
        <translation>son bonus ne peut pas être de %1 ; la limite est de %2</translation>
    </message>
    <message>
        <source>a hand that it needs is holding %1</source>
        <translation>une main nécessaire tient déjà %1</translation>
    </message>
    <message>
        <source>it is in neither hand, so it does nothing</source>
        <translation>il n&apos;est dans aucune main et reste donc sans effet</translation>
    </message>
    <message>
        <source>it is inside %1, so it is not in use</source>
        <translation>il est rangé dans %1 et n&apos;est donc pas utilisé</translation>
    </message>
    <message>
        <source>%1 can be in only one object at a time</source>
        <translation>%1 ne peut imprégner qu&apos;un seul objet à la fois</translation>
    </message>
    <message>
        <source>Free a hand for it, or put it away.</source>
        <translation>Libérez une main, ou rangez-le.</translation>
    </message>
    <message>
        <source>Correct the number.</source>
        <translation>Corrigez le nombre.</translation>
    </message>
    <message>
        <source>Simplify the rule pack, or take it off the sheet.</source>
        <translation>Simplifiez le pack de règles, ou retirez-le de la fiche.</translation>
    </message>
    <message>
        <source>say which one: %1</source>
        <translation>précisez votre choix : %1</translation>
    </message>
    <message>
        <source>That needs one of these tools, owned and with proficiency: %1.</source>
        <translation>Il faut posséder et maîtriser l&apos;un de ces outils : %1.</translation>
    </message>
    <message>
        <source>%1: no helper or library gives advantage on this.</source>
        <translation>%1 : ni aide ni bibliothèque ne donne ici l&apos;avantage.</translation>
    </message>
    <message>
        <source>%1: this character cannot take 10 on it.</source>
        <translation>%1 : ce personnage ne peut pas y faire 10.</translation>
    </message>
    <message>
        <source>Several are made together only within one week, and worth up to %1; these are worth %2.</source>
        <translation>On n&apos;en fabrique plusieurs qu&apos;en une seule semaine, et pour %1 au plus ; ceux-ci valent %2.</translation>
    </message>
    <message>
        <source>No project is slowed.</source>
        <translation>Aucun projet n&apos;est ralenti.</translation>
    </message>
    <message>
        <source>There is no offer %1. Open offers: %2.</source>
        <translation>Il n&apos;y a pas d&apos;offre %1. Offres en cours : %2.</translation>
    </message>
    <message>
        <source>%1 has no price.</source>
        <translation>%1 n&apos;a pas de prix.</translation>
    </message>
    <message>
        <source>no shop deals in it; it takes downtime (%1)</source>
        <translation>aucune boutique n&apos;en fait commerce ; il faut un intermède (%1)</translation>
    </message>
    <message>
        <source>%1 allows no spell to be cast.</source>
        <translation>%1 ne permet de lancer aucun sort.</translation>
    </message>
    <message>
        <source>This character cannot pay for a spell of level %1 with exhaustion.</source>
        <translation>Ce personnage ne peut pas payer un sort de niveau %1 en épuisement.</translation>
    </message>
    <message numerus="yes">
        <source>With %n or more level(s) of exhaustion, it can pay for no spell.</source>
        <translation>
            <numerusform>À partir de %n niveau, l’épuisement ne paie plus aucun sort.</numerusform>
            <numerusform>À partir de %n niveaux, l’épuisement ne paie plus aucun sort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can keep this character up now.</source>
        <translation>Rien ne peut maintenir ce personnage debout à présent.</translation>
    </message>
    <message>
        <source>no such damage type</source>
        <translation>ce type de dégâts n’existe pas</translation>
    </message>
    <message>
        <source>no such damage type; did you mean %1?</source>
        <translation>ce type de dégâts n’existe pas ; vouliez-vous dire %1 ?</translation>
    </message>
    <message>
        <source>Copied %1 for %2</source>
        <translation>Copie&#xa0;: %1 pour %2</translation>
    </message>
    <message>
        <source>Death save: %1 against DC %2, a success.</source>
        <translation>Jet contre la mort&#xa0;: %1 contre DD %2, une réussite.</translation>
    </message>
    <message>
        <source>Death save: %1 against DC %2, a failure.</source>
        <translation>Jet contre la mort&#xa0;: %1 contre DD %2, un échec.</translation>
    </message>
    <message>
        <source>A natural 1 counts twice.</source>
        <translation>Un 1 naturel compte double.</translation>
    </message>
    <message>
        <source>A natural 20 brings back 1 hit point.</source>
        <translation>Un 20 naturel rend 1 point de vie.</translation>
    </message>
    <message>
        <source>Hit Dice heal %1: %2</source>
        <translation>Les dés de vie soignent %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Round %1.</translation>
    </message>
    <message>
        <source>%1 has begun.</source>
        <translation>%1 commence.</translation>
    </message>
    <message>
        <source>%1 damage carries over.</source>
        <translation>%1 dégâts sont reportés.</translation>
    </message>
    <message>
        <source>%1 drops to 0 hit points.</source>
        <translation>%1 tombe à 0 point de vie.</translation>
    </message>
    <message>
        <source>%1 gives back a slot of level %2.</source>
        <translation>%1 rend un emplacement de niveau %2.</translation>
    </message>
    <message>
        <source>Wild magic surges (rolled %1)!</source>
        <translation>La magie sauvage déferle (jet de %1)&#xa0;!</translation>
    </message>
    <message>
        <source>No surge (rolled %1).</source>
        <translation>Pas de déferlement (jet de %1).</translation>
    </message>
    <message>
        <source>%1 of %2 hit points as %3</source>
        <translation>%1 points de vie sur %2 en %3</translation>
    </message>
    <message>
        <source>%1 does not allow it.</source>
        <translation>%1 ne le permet pas.</translation>
    </message>
    <message>
        <source>the character has no such action</source>
        <translation>le personnage n&apos;a pas cette action</translation>
    </message>
    <message>
        <source>no such action; did you mean %1?</source>
        <translation>action inconnue&#xa0;; vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with this.</source>
        <translation>«&#xa0;%1&#xa0;» ne s&apos;applique pas ici.</translation>
    </message>
    <message>
        <source>not together with %1</source>
        <translation>pas en même temps que %1</translation>
    </message>
    <message>
        <source>only together with %1</source>
        <translation>seulement avec %1</translation>
    </message>
    <message>
        <source>it takes exactly %1</source>
        <translation>il en faut exactement %1</translation>
    </message>
    <message>
        <source>it takes from %1 to %2</source>
        <translation>il en faut de %1 à %2</translation>
    </message>
    <message>
        <source>%1: no ammunition is left.</source>
        <translation>%1&#xa0;: plus de munitions.</translation>
    </message>
    <message>
        <source>No weapon that suits it is at hand.</source>
        <translation>Aucune arme adaptée n&apos;est à portée de main.</translation>
    </message>
    <message>
        <source>%1 works only on others.</source>
        <translation>%1 n&apos;agit que sur autrui.</translation>
    </message>
    <message>
        <source>The character is not concentrating.</source>
        <translation>Le personnage ne se concentre pas.</translation>
    </message>
    <message>
        <source>%1 is on none of the character&apos;s spell lists.</source>
        <translation>%1 n&apos;est sur aucune liste de sorts du personnage.</translation>
    </message>
    <message>
        <source>There is no creature to pick.</source>
        <translation>Il n&apos;y a aucune créature à choisir.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the choices.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des choix.</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>aucun dégât</translation>
    </message>
    <message numerus="yes">
        <source>AC %1, %n hit point(s)</source>
        <translation>
            <numerusform>CA %1, %n point de vie</numerusform>
            <numerusform>CA %1, %n points de vie</numerusform>
        </translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of downtime</source>
        <translation>
            <numerusform>%n jour d&apos;intermède</numerusform>
            <numerusform>%n jours d&apos;intermède</numerusform>
        </translation>
    </message>
    <message>
        <source>a level</source>
        <translation>un niveau</translation>
    </message>
    <message>
        <source>From the DM: %1</source>
        <translation>De la part du MD&#xa0;: %1</translation>
    </message>
    <message>
        <source>Put right for the DM: %1</source>
        <translation>Corrigé pour le MD&#xa0;: %1</translation>
    </message>
    <message>
        <source>Legal, with the DM&apos;s waiver</source>
        <translation>Conforme, par dérogation du MD</translation>
    </message>
    <message>
        <source>Your DM allows level %1 for now.</source>
        <translation>Votre MD permet le niveau %1 pour l&apos;instant.</translation>
    </message>
    <message>
        <source>The sheet has changed since, so this must be put right by hand.</source>
        <translation>La fiche a changé depuis&#xa0;: il faut corriger cela à la main.</translation>
    </message>
    <message>
        <source>Your DM requires an exotic material for it: %1</source>
        <translation>Votre MD exige pour cela un matériau exotique : %1</translation>
    </message>
    <message>
        <source>A fight holds at most %1.</source>
        <translation>Un combat compte au plus %1 participants.</translation>
    </message>
    <message>
        <source>Choose someone in the fight first.</source>
        <translation>Choisissez d&apos;abord quelqu&apos;un dans le combat.</translation>
    </message>
    <message numerus="yes">
        <source>A house supports %n character(s), its owner included.</source>
        <translation>
            <numerusform>Une maison héberge %n personnage, propriétaire compris.</numerusform>
            <numerusform>Une maison héberge %n personnages, propriétaire compris.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the campaign&apos;s file or install the pack, or take it off the sheet.</source>
        <translation>Ouvrez le fichier de campagne, installez le pack ou retirez-le de la fiche.</translation>
    </message>
    <message>
        <source>If your DM has taken it out, take something else. Otherwise correct the id, or add the pack that has it.</source>
        <translation>Si votre MD l&apos;a retiré, prenez autre chose. Sinon, corrigez l&apos;identifiant ou ajoutez le pack qui le contient.</translation>
    </message>
    <message>
        <source>%1 of at most %2 lb</source>
        <translation>%1 sur %2 lb au plus</translation>
    </message>
    <message>
        <source>Rolled the ability scores</source>
        <translation>Valeurs de caractéristique tirées</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Importé depuis %1</translation>
    </message>
    <message>
        <source>each from %1 to %2</source>
        <translation>chacune de %1 à %2</translation>
    </message>
    <message>
        <source>%1 and bought with %2 points</source>
        <translation>%1 et achetées avec %2 points</translation>
    </message>
    <message>
        <source>Companion rules</source>
        <translation>Règles du Companion</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Règles standard</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>acid</source>
        <translation>acide</translation>
    </message>
    <message>
        <source>bludgeoning</source>
        <translation>contondant</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>froid</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>feu</translation>
    </message>
    <message>
        <source>force</source>
        <translation>force</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>foudre</translation>
    </message>
    <message>
        <source>necrotic</source>
        <translation>nécrotique</translation>
    </message>
    <message>
        <source>piercing</source>
        <translation>perforant</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>poison</translation>
    </message>
    <message>
        <source>psychic</source>
        <translation>psychique</translation>
    </message>
    <message>
        <source>radiant</source>
        <translation>radiant</translation>
    </message>
    <message>
        <source>slashing</source>
        <translation>tranchant</translation>
    </message>
    <message>
        <source>thunder</source>
        <translation>tonnerre</translation>
    </message>
    <message>
        <source>abjuration</source>
        <translation>abjuration</translation>
    </message>
    <message>
        <source>conjuration</source>
        <translation>invocation</translation>
    </message>
    <message>
        <source>divination</source>
        <translation>divination</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>enchantement</translation>
    </message>
    <message>
        <source>evocation</source>
        <translation>évocation</translation>
    </message>
    <message>
        <source>illusion</source>
        <translation>illusion</translation>
    </message>
    <message>
        <source>necromancy</source>
        <translation>nécromancie</translation>
    </message>
    <message>
        <source>transmutation</source>
        <translation>transmutation</translation>
    </message>
    <message>
        <source>cp</source>
        <translation>pc</translation>
    </message>
    <message>
        <source>sp</source>
        <translation>pa</translation>
    </message>
    <message>
        <source>ep</source>
        <translation>pe</translation>
    </message>
    <message>
        <source>gp</source>
        <translation>po</translation>
    </message>
    <message>
        <source>pp</source>
        <translation>pp</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Sorts mineurs</translation>
    </message>
    <message>
        <source>Spells known</source>
        <translation>Sorts connus</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>Grimoire</translation>
    </message>
    <message>
        <source>Copied into the spellbook</source>
        <translation>Copiés dans le grimoire</translation>
    </message>
    <message>
        <source>Prepared spells</source>
        <translation>Sorts préparés</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ActivityPanel</name>
    <message>
        <source>Add to plan</source>
        <translation>Planifier</translation>
    </message>
    <message>
        <source>Spend the time</source>
        <translation>S&apos;y consacrer</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::AwardDialog</name>
    <message>
        <source>The award is in the campaign&apos;s file. Your players take it in their own windows.</source>
        <translation>La récompense est dans le fichier de campagne. Vos joueurs la prennent dans leur propre fenêtre.</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Pour qui</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Share the experience and coins among them</source>
        <translation>Partager l&apos;expérience et les pièces entre eux</translation>
    </message>
    <message>
        <source>May advance to</source>
        <translation>Peut passer au</translation>
    </message>
    <message>
        <source>Days of downtime</source>
        <translation>Jours d&apos;intermède</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Items and gifts</source>
        <translation>Objets et faveurs</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>What New Characters Start With</source>
        <translation>Dotation des nouveaux personnages</translation>
    </message>
    <message>
        <source>Award XP or Loot</source>
        <translation>Donner des PX ou du butin</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source> XP</source>
        <translation> PX</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Niveau </translation>
    </message>
    <message>
        <source>No new level</source>
        <translation>Pas de nouveau niveau</translation>
    </message>
    <message>
        <source>The goblin cave</source>
        <translation>La grotte des gobelins</translation>
    </message>
    <message>
        <source>Besides the usual starting gear</source>
        <translation>En plus de l&apos;équipement de départ habituel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Add a boon or a curse</source>
        <translation>Ajouter un bienfait ou une malédiction</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Secret. They see: %1</source>
        <translation>Secret. Ils voient&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each of the %1 gets %2.</source>
        <translation>Chacun des %1 reçoit %2.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Cela fait %1.</translation>
    </message>
    <message>
        <source>Everyone gets %1.</source>
        <translation>Chacun reçoit %1.</translation>
    </message>
    <message>
        <source>Choose who gets it.</source>
        <translation>Choisissez qui le reçoit.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::AwardsList</name>
    <message>
        <source>Awards</source>
        <translation>Récompenses</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tout le monde</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>en attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 chacun</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>partagée</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>prise</translation>
    </message>
    <message>
        <source>%1 of %2 took it</source>
        <translation>prise par %1 sur %2</translation>
    </message>
    <message>
        <source>Withdraw &quot;%1&quot; from those who have not taken it (%2)?</source>
        <translation>Retirer «&#xa0;%1&#xa0;» à ceux qui ne l&apos;ont pas pris (%2)&#xa0;?</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Only you know that this is &quot;%1&quot;.</source>
        <translation>Vous seul savez que c&apos;est ce que cache «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>What you award goes into the campaign&apos;s file. Your players take it from there, and here you see who has.</source>
        <translation>Vos récompenses vont dans le fichier de campagne. Vos joueurs les y prennent, et vous voyez ici qui l&apos;a fait.</translation>
    </message>
    <message>
        <source>Tell your players that this is %1?</source>
        <translation>Dire à vos joueurs que c&apos;est %1 ?</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::BackAndNext</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::BuildScreen</name>
    <message>
        <source>Finish for me</source>
        <translation>Compléter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignDocument</name>
    <message>
        <source>The party is checked by the book&apos;s rules alone.</source>
        <translation>Le groupe est vérifié selon les seules règles du livre.</translation>
    </message>
    <message>
        <source>The party is still checked by the rules under Campaign.</source>
        <translation>Le groupe est toujours vérifié selon les règles de l&apos;onglet Campagne.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is missing or cannot be read: %1.</source>
        <translation>Le fichier de la campagne est manquant ou illisible : %1.</translation>
    </message>
    <message>
        <source>Another program has changed the campaign&apos;s file. Saving will ask before replacing it.</source>
        <translation>Un autre programme a modifié le fichier de la campagne. L&apos;enregistrement demandera avant de le remplacer.</translation>
    </message>
    <message>
        <source>Unsaved work could not be put aside: %1</source>
        <translation>Impossible de mettre de côté le travail non enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is an older version of the campaign than the desk has seen, so it may lack awards and answers. The newer one stays in use.</source>
        <translation>%1 est une version de la campagne plus ancienne que celle connue du bureau&#xa0;: il peut y manquer des récompenses et des réponses. La plus récente reste utilisée.</translation>
    </message>
    <message>
        <source>this is an older version of the campaign</source>
        <translation>c&apos;est une version plus ancienne de la campagne</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignField</name>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Join a Campaign</source>
        <translation>Rejoindre une campagne</translation>
    </message>
    <message>
        <source>Campaigns (*.json)</source>
        <translation>Campagnes (*.json)</translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Impossible d&apos;ouvrir la campagne.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Today is day</source>
        <translation>Jour actuel</translation>
    </message>
    <message>
        <source>Levels are gained</source>
        <translation>Gain de niveaux</translation>
    </message>
    <message>
        <source>Level allowed now</source>
        <translation>Niveau permis</translation>
    </message>
    <message>
        <source>Highest level ever</source>
        <translation>Niveau maximal</translation>
    </message>
    <message>
        <source>Only my awards count</source>
        <translation>Seules mes récompenses comptent</translation>
    </message>
    <message>
        <source>New characters start at</source>
        <translation>Les nouveaux débutent au</translation>
    </message>
    <message>
        <source>They also get</source>
        <translation>Ils reçoivent aussi</translation>
    </message>
    <message>
        <source>House rules in words</source>
        <translation>Règles maison rédigées</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Packs de règles</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Interdits</translation>
    </message>
    <message>
        <source>What your players know it as</source>
        <translation>Le nom que connaissent vos joueurs</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>Nobody can level up past this until you raise it, or award a level.</source>
        <translation>Personne ne peut dépasser ce niveau tant que vous ne le relevez pas ou n&apos;accordez pas un niveau.</translation>
    </message>
    <message>
        <source>Experience, coins and magic that players enter themselves are then unexplained.</source>
        <translation>L&apos;expérience, les pièces et la magie que les joueurs notent eux-mêmes sont alors inexpliquées.</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Niveau </translation>
    </message>
    <message>
        <source>One rule a line. They go into the handout, and to your players&apos; windows.</source>
        <translation>Une règle par ligne. Elles figurent dans l&apos;aide de jeu et dans les fenêtres de vos joueurs.</translation>
    </message>
    <message>
        <source>XP and loot</source>
        <translation>PX et butin</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Search races, classes, feats, spells, items</source>
        <translation>Chercher races, classes, dons, sorts, objets</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>Rien ne porte ce nom.</translation>
    </message>
    <message>
        <source>Tick what is banned</source>
        <translation>Cochez ce qui est interdit</translation>
    </message>
    <message>
        <source>Add gold or items…</source>
        <translation>Ajouter or ou objets…</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permis</translation>
    </message>
    <message>
        <source>publish it under Homebrew</source>
        <translation>à publier dans «&#xa0;Créations&#xa0;»</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignLink</name>
    <message>
        <source>The campaign&apos;s file is missing or cannot be read: %1. Your sheet keeps the rules that it has.</source>
        <translation>Le fichier de campagne est introuvable ou illisible&#xa0;: %1. Votre fiche garde ses règles.</translation>
    </message>
    <message>
        <source>%1 is an older version of the campaign than your sheet has, so it is not used.</source>
        <translation>%1 est une version de la campagne plus ancienne que celle de votre fiche&#xa0;: elle n&apos;est donc pas utilisée.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignNotices</name>
    <message>
        <source>Stop looking for it</source>
        <translation>Ne plus le chercher</translation>
    </message>
    <message>
        <source>News from %1: %2.</source>
        <translation>Du nouveau dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Update my sheet</source>
        <translation>Actualiser ma fiche</translation>
    </message>
    <message>
        <source>From your DM: %1</source>
        <translation>De votre MD&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Take awards</source>
        <translation>Prendre les récompenses</translation>
    </message>
    <message>
        <source>Update the campaign</source>
        <translation>Actualiser la campagne</translation>
    </message>
    <message>
        <source>New, changed or gone: %1</source>
        <translation>Nouveau, modifié ou retiré : %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CampaignPage</name>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Impossible d&apos;ouvrir la campagne.</translation>
    </message>
    <message>
        <source>Earlier saves…</source>
        <translation>Versions précédentes…</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Rules of the table</source>
        <translation>Règles de la table</translation>
    </message>
    <message>
        <source>Handout for a newcomer</source>
        <translation>Aide de jeu pour un nouveau</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>%1 has unsaved changes</source>
        <translation>%1 a des modifications non enregistrées</translation>
    </message>
    <message>
        <source>Your players need %1</source>
        <translation>Vos joueurs ont besoin de %1</translation>
    </message>
    <message>
        <source>Save it, and give the file to your players</source>
        <translation>Enregistrez-la et donnez le fichier à vos joueurs</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CardModel</name>
    <message>
        <source>taken</source>
        <translation>choisi</translation>
    </message>
    <message>
        <source>cannot be taken</source>
        <translation>indisponible</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CardPicker</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Magic items</source>
        <translation>Objets magiques</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Allies and forms</source>
        <translation>Alliés et formes</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CardView</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CastingHeader</name>
    <message>
        <source>Pact slots</source>
        <translation>Empl. de pacte</translation>
    </message>
    <message>
        <source>Level %1 slots</source>
        <translation>Empl. de niv. %1</translation>
    </message>
    <message>
        <source>%1 of %2 prepared</source>
        <translation>Préparés&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>Knows %n spell(s)</source>
        <translation>
            <numerusform>Connaît %n sort</numerusform>
            <numerusform>Connaît %n sorts</numerusform>
        </translation>
    </message>
    <message>
        <source>Save DC</source>
        <translation>DD</translation>
    </message>
    <message>
        <source>%1: spell save DC</source>
        <translation>%1&#xa0;: DD des sorts</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>%1: spell attack</source>
        <translation>%1&#xa0;: attaque de sort</translation>
    </message>
    <message>
        <source>Pact, level %1</source>
        <translation>Pacte, niv. %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ChangesPanel</name>
    <message>
        <source>What this changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n de plus</numerusform>
            <numerusform>%n de plus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ClassChooser</name>
    <message>
        <source>A class, an archetype or a word: “healer”</source>
        <translation>Classe, archétype ou mot anglais&#xa0;: «&#xa0;healer&#xa0;»</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>Archétypes</translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation>Ses règles</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>Who do you want to play?</source>
        <translation>Qui voulez-vous jouer&#xa0;?</translation>
    </message>
    <message>
        <source>simple</source>
        <translation>simple</translation>
    </message>
    <message>
        <source>middling</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>complexe</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>%1&#xa0;: quel type&#xa0;?</translation>
    </message>
    <message>
        <source>Pick a class, or let “Build it for me” surprise you.</source>
        <translation>Choisissez une classe, ou laissez «&#xa0;Créer pour moi&#xa0;» vous surprendre.</translation>
    </message>
    <message>
        <source>Wants %1, then %2.</source>
        <translation>Priorité&#xa0;: %1, puis %2.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::CombatantPanel</name>
    <message>
        <source>Saving throws</source>
        <translation>Jets de sauvegarde</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>How it is rolled</source>
        <translation>Type de jet</translation>
    </message>
    <message>
        <source>The selected combatant</source>
        <translation>Le combattant sélectionné</translation>
    </message>
    <message>
        <source>Plain roll</source>
        <translation>Jet normal</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Désavantage</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Jet de sauvegarde</translation>
    </message>
    <message>
        <source>A foe of your own. Its saves have no bonus.</source>
        <translation>Un ennemi de votre cru. Ses sauvegardes n&apos;ont pas de bonus.</translation>
    </message>
    <message>
        <source>Concentration, DC %1</source>
        <translation>Concentration, DD %1</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Jet contre la mort</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>The player&apos;s d20</source>
        <translation>Le d20 du joueur</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>DD %1</translation>
    </message>
    <message>
        <source>Enter…</source>
        <translation>Saisir…</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabilisé</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>To look up</source>
        <translation>À consulter</translation>
    </message>
    <message>
        <source>Passive Perception</source>
        <translation>Perception passive</translation>
    </message>
    <message>
        <source>Massive damage</source>
        <translation>Dégâts massifs</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>DD sorts</translation>
    </message>
    <message>
        <source>The player&apos;s file</source>
        <translation>Le fichier du joueur</translation>
    </message>
    <message>
        <source>It has %1 hit points, and the fight %2. The fight never writes to it.</source>
        <translation>Il indique %1 points de vie, et le combat %2. Le combat ne le modifie jamais.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Targets. An attack goes to the first; with none, it only rolls.</source>
        <translation>Cibles. Une attaque vise la première ; sans cible, seul le jet est fait.</translation>
    </message>
    <message>
        <source>A feature can keep them up</source>
        <translation>Une aptitude permet de rester debout</translation>
    </message>
    <message>
        <source>Use the file&apos;s</source>
        <translation>Selon le fichier</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DecisionPage</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>This character has nothing to choose here.</source>
        <translation>Ce personnage n&apos;a rien à choisir ici.</translation>
    </message>
    <message>
        <source>Your spells are chosen day by day. The buttons above lead there.</source>
        <translation>Vos sorts se choisissent au jour le jour. Les boutons ci-dessus y mènent.</translation>
    </message>
    <message>
        <source>Between levels</source>
        <translation>Entre les niveaux</translation>
    </message>
    <message>
        <source>Level %1, planned</source>
        <translation>Niveau %1, prévu</translation>
    </message>
    <message>
        <source>Spells at level %1</source>
        <translation>Sorts au niveau %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Choose another in its place.</source>
        <translation>Choisissez autre chose à la place.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Desk</name>
    <message>
        <source>Load that version</source>
        <translation>Charger cette version</translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Impossible d&apos;ouvrir la campagne.</translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation>Le réécrire</translation>
    </message>
    <message>
        <source>New Campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>Open a Campaign…</source>
        <translation>Ouvrir une campagne…</translation>
    </message>
    <message>
        <source>Open a Campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>Campaigns (*.json)</source>
        <translation>Campagnes (*.json)</translation>
    </message>
    <message>
        <source>Take This One off the Desk…</source>
        <translation>Retirer celle-ci du bureau…</translation>
    </message>
    <message>
        <source>Take %1 and its party off the desk? No file is deleted, and your approvals are kept.</source>
        <translation>Retirer %1 et son groupe du bureau&#xa0;? Aucun fichier n&apos;est supprimé, et vos approbations sont conservées.</translation>
    </message>
    <message>
        <source>Your campaigns</source>
        <translation>Vos campagnes</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>DM screen</source>
        <translation>Écran du MD</translation>
    </message>
    <message>
        <source>The party&apos;s page</source>
        <translation>Résumé du groupe</translation>
    </message>
    <message>
        <source>Your homebrew is saved as you go. Publish gives it to your players.</source>
        <translation>Vos créations sont enregistrées au fur et à mesure. «&#xa0;Publier&#xa0;» les donne à vos joueurs.</translation>
    </message>
    <message>
        <source>Your own monsters are missing until this mistake is mended: %1</source>
        <translation>Vos propres monstres manquent tant que cette erreur n&apos;est pas corrigée : %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DeskBar</name>
    <message>
        <source>Your campaigns</source>
        <translation>Vos campagnes</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n personnage</numerusform>
            <numerusform>%n personnages</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1 allowed</source>
        <translation>niveau %1 permis</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>jour %1</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Intermèdes</translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation>Créations</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DeskModel</name>
    <message>
        <source>Your answers have not reached the campaign&apos;s file: %1</source>
        <translation>Vos réponses n&apos;ont pas été écrites dans le fichier de campagne&#xa0;: %1</translation>
    </message>
    <message>
        <source>The ledger of approvals could not be read.</source>
        <translation>Impossible de lire le registre des approbations.</translation>
    </message>
    <message>
        <source>Set it aside, and go on from its last good copy?</source>
        <translation>Le mettre de côté et repartir de sa dernière copie valide&#xa0;?</translation>
    </message>
    <message>
        <source>Set it aside, and begin a new one?</source>
        <translation>Le mettre de côté et en commencer un nouveau&#xa0;?</translation>
    </message>
    <message>
        <source>The ledger was not changed.</source>
        <translation>Le registre n&apos;a pas été modifié.</translation>
    </message>
    <message>
        <source>Your answer reaches the player once the campaign is saved. Until then, copy a note.</source>
        <translation>Votre réponse parviendra au joueur une fois la campagne enregistrée. D&apos;ici là, copiez un message.</translation>
    </message>
    <message>
        <source>This reaches your players in the campaign&apos;s file, so that is saved first. Put it in the folder that you share with them, or send it to them.</source>
        <translation>Ceci parvient à vos joueurs par le fichier de campagne, qui est donc enregistré d&apos;abord. Placez-le dans le dossier que vous partagez avec eux, ou envoyez-le-leur.</translation>
    </message>
    <message>
        <source>Save the Campaign</source>
        <translation>Enregistrer la campagne</translation>
    </message>
    <message>
        <source>The campaign was not saved.</source>
        <translation>La campagne n&apos;a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Campaigns (*.campaign.json)</source>
        <translation>Campagnes (*.campaign.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to the campaign?</source>
        <translation>Enregistrer les modifications de la campagne&#xa0;?</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DiceField</name>
    <message>
        <source>The faces of your dice</source>
        <translation>Les faces de vos dés</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Lancer pour moi</translation>
    </message>
    <message numerus="yes">
        <source>%n face(s), then Enter</source>
        <translation>
            <numerusform>%n face, puis Entrée</numerusform>
            <numerusform>%n faces, puis Entrée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n number(s) from 1 to %1, with spaces between.</source>
        <translation>
            <numerusform>Il faut %n nombre de 1 à %1.</numerusform>
            <numerusform>Il faut %n nombres de 1 à %1, séparés par des espaces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Document</name>
    <message>
        <source>Unsaved work could not be put aside: %1</source>
        <translation>Impossible de mettre de côté le travail non enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::DowntimeRulings</name>
    <message>
        <source>Your rulings</source>
        <translation>Vos décisions</translation>
    </message>
    <message>
        <source>What you rule here reaches the player in the campaign&apos;s file.</source>
        <translation>Ce que vous décidez ici parvient au joueur par le fichier de campagne.</translation>
    </message>
    <message>
        <source>Wares on offer</source>
        <translation>Articles en vente</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Reprice…</source>
        <translation>Prix…</translation>
    </message>
    <message>
        <source>Veto</source>
        <translation>Veto</translation>
    </message>
    <message>
        <source>No search has turned up any.</source>
        <translation>Aucune recherche n&apos;en a trouvé.</translation>
    </message>
    <message>
        <source>Set the price</source>
        <translation>Fixer le prix</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>This is for magic items only.</source>
        <translation>Cela ne vaut que pour les objets magiques.</translation>
    </message>
    <message>
        <source>Add a Ware</source>
        <translation>Ajouter un article</translation>
    </message>
    <message>
        <source>Exotic materials</source>
        <translation>Matériaux exotiques</translation>
    </message>
    <message>
        <source>Require…</source>
        <translation>Exiger…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trouvé</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Under way, with no material required.</source>
        <translation>En cours, sans matériau exigé.</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>Définir…</translation>
    </message>
    <message>
        <source>None is required.</source>
        <translation>Aucun n&apos;est exigé.</translation>
    </message>
    <message>
        <source>An Exotic Material</source>
        <translation>Un matériau exotique</translation>
    </message>
    <message>
        <source>What must be found before work on %1 can go on?</source>
        <translation>Que faut-il trouver pour poursuivre le travail sur %1 ?</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Exiger</translation>
    </message>
    <message>
        <source>For this character</source>
        <translation>Pour ce personnage</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>Accordé</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Houses of the party</source>
        <translation>Maisons du groupe</translation>
    </message>
    <message>
        <source>Owned by %1</source>
        <translation>Appartient à %1</translation>
    </message>
    <message>
        <source>Move out</source>
        <translation>Déménager</translation>
    </message>
    <message>
        <source>Move in</source>
        <translation>Emménager</translation>
    </message>
    <message>
        <source>Once someone has built one, others can move in.</source>
        <translation>Dès que quelqu&apos;un en a bâti une, d&apos;autres peuvent y emménager.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>What else is on offer?</source>
        <translation>Que propose-t-on d&apos;autre ?</translation>
    </message>
    <message>
        <source>Which item is to be crafted?</source>
        <translation>Quel objet doit être fabriqué ?</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Editor</name>
    <message>
        <source>Load that version</source>
        <translation>Charger cette version</translation>
    </message>
    <message>
        <source>Another program has changed this file. Saving will ask before replacing it.</source>
        <translation>Un autre programme a modifié ce fichier. Une confirmation sera demandée avant de le remplacer.</translation>
    </message>
    <message>
        <source>The character could not be opened.</source>
        <translation>Impossible d&apos;ouvrir le personnage.</translation>
    </message>
    <message>
        <source>Level down</source>
        <translation>Retirer un niveau</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>Compléter</translation>
    </message>
    <message>
        <source>This file can no longer be read. Save to keep the character.</source>
        <translation>Ce fichier n&apos;est plus lisible. Enregistrez pour conserver le personnage.</translation>
    </message>
    <message>
        <source>This file has been moved or deleted. Save to keep the character.</source>
        <translation>Ce fichier a été déplacé ou supprimé. Enregistrez pour conserver le personnage.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::EntryForm</name>
    <message>
        <source>What it does</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>More: your own notes, icon, tags and rarer fields</source>
        <translation>Plus&#xa0;: vos notes, icône, étiquettes et champs plus rares</translation>
    </message>
    <message>
        <source>Kept as written: %1</source>
        <translation>Gardé tel quel&#xa0;: %1</translation>
    </message>
    <message>
        <source>In what way</source>
        <translation>De quelle façon</translation>
    </message>
    <message>
        <source>Goes by</source>
        <translation>Dépend de</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Dès le niveau</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dès</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>Toutes les conditions</translation>
    </message>
    <message>
        <source>Take one like yours, then change its numbers:</source>
        <translation>Prenez un modèle proche, puis changez ses nombres&#xa0;:</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>À partir de zéro</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Un choix</translation>
    </message>
    <message>
        <source>An action</source>
        <translation>Une action</translation>
    </message>
    <message>
        <source>An addition to a roll or a hit</source>
        <translation>Un ajout à un jet ou à un coup</translation>
    </message>
    <message>
        <source>Add something</source>
        <translation>Ajouter quelque chose</translation>
    </message>
    <message>
        <source>And, or…</source>
        <translation>Et, ou…</translation>
    </message>
    <message>
        <source>And also</source>
        <translation>Et aussi</translation>
    </message>
    <message>
        <source>Or else</source>
        <translation>Ou bien</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Ajouter une condition</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Different ones by level</source>
        <translation>Différents selon le niveau</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Autre champ</translation>
    </message>
    <message>
        <source>All Effects</source>
        <translation>Tous les effets</translation>
    </message>
    <message>
        <source>All effects…</source>
        <translation>Tous les effets…</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::EntryPage</name>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>This entry</source>
        <translation>Cette entrée</translation>
    </message>
    <message>
        <source>Unfold Everything</source>
        <translation>Tout déplier</translation>
    </message>
    <message>
        <source>Write the Description from What It Does</source>
        <translation>Rédiger la description d&apos;après l&apos;effet</translation>
    </message>
    <message>
        <source>Add a Feature…</source>
        <translation>Ajouter une aptitude…</translation>
    </message>
    <message>
        <source>Make a Copy…</source>
        <translation>Faire une copie…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Drop My Changes…</source>
        <translation>Abandonner mes modifications…</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Rétablir l&apos;entrée</translation>
    </message>
    <message>
        <source>Remove from the Game…</source>
        <translation>Retirer du jeu…</translation>
    </message>
    <message>
        <source>A house rule removes %1. “This entry” can bring it back.</source>
        <translation>Une règle maison retire %1. «&#xa0;Cette entrée&#xa0;» permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>Players never get your monsters. Fight lists them once this pack is published.</source>
        <translation>Les joueurs ne reçoivent jamais vos monstres. «&#xa0;Combat&#xa0;» les liste dès que ce pack est publié.</translation>
    </message>
    <message>
        <source>A draft is left out when you publish, also if your players have it already.</source>
        <translation>Un brouillon est omis quand vous publiez, même si vos joueurs l&apos;ont déjà.</translation>
    </message>
    <message>
        <source>What you change here is a house rule, and players are told of it. To remove it, see “This entry”.</source>
        <translation>Ce que vous changez ici est une règle maison, et les joueurs en sont informés. Pour retirer l&apos;entrée, voyez « Cette entrée ».</translation>
    </message>
    <message>
        <source>You have changed what it does. Check that its description and its line still fit.</source>
        <translation>Vous avez changé ses effets. Vérifiez que sa description et son résumé conviennent encore.</translation>
    </message>
    <message>
        <source>It has no archetype yet, so players choose none. New ▸ Archetype makes one.</source>
        <translation>Elle n&apos;a pas encore d&apos;archétype, les joueurs n&apos;en choisissent donc aucun. Nouveau ▸ Archétype en crée un.</translation>
    </message>
    <message>
        <source>It is withdrawn, so nobody can take it. “This entry” can bring it back.</source>
        <translation>L&apos;entrée est retirée, personne ne peut la prendre. « Cette entrée » permet de la rétablir.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FeatureTable</name>
    <message>
        <source>Copy a feature…</source>
        <translation>Copier une aptitude…</translation>
    </message>
    <message>
        <source>Features by level</source>
        <translation>Aptitudes par niveau</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (retirée)</translation>
    </message>
    <message>
        <source>+ feature</source>
        <translation>+ aptitude</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FightDocument</name>
    <message>
        <source>The fight is not saved: %1</source>
        <translation>Le combat n&apos;est pas enregistré : %1</translation>
    </message>
    <message>
        <source>The fights could not be read, and are kept in %1: %2</source>
        <translation>Les combats n&apos;ont pas pu être lus et sont conservés dans %1 : %2</translation>
    </message>
    <message>
        <source>Add the party</source>
        <translation>Ajouter le groupe</translation>
    </message>
    <message>
        <source>Save the encounter</source>
        <translation>Enregistrer la rencontre</translation>
    </message>
    <message>
        <source>Delete the encounter</source>
        <translation>Supprimer la rencontre</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Finir le combat</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FightPage</name>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>The order of turns</source>
        <translation>L&apos;ordre des tours</translation>
    </message>
    <message>
        <source>Damage, healing or a number</source>
        <translation>Dégâts, soins ou un nombre</translation>
    </message>
    <message>
        <source>12 fire</source>
        <translation>12 feu</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Ce qui s&apos;est passé</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Ajouter des ennemis</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>With an award of experience…</source>
        <translation>En donnant de l&apos;expérience…</translation>
    </message>
    <message>
        <source>Without an award</source>
        <translation>Sans récompense</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Soigner</translation>
    </message>
    <message>
        <source>Condition…</source>
        <translation>État…</translation>
    </message>
    <message>
        <source>Save…</source>
        <comment>a saving throw</comment>
        <translation>Jet de sauv.…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Gives those who are selected the typed number. For all who have none, it is rolled.</source>
        <translation>Donne le nombre saisi aux combattants sélectionnés. Pour ceux qui n&apos;en ont pas, il est tiré au dé.</translation>
    </message>
    <message>
        <source>All who are selected save against one spell. Hold Ctrl or Shift to select several.</source>
        <translation>Tous les combattants sélectionnés font un jet de sauvegarde contre un même sort. Maintenez Ctrl ou Maj pour en sélectionner plusieurs.</translation>
    </message>
    <message>
        <source>Set the hit points to the typed number</source>
        <translation>Fixer les points de vie au nombre saisi</translation>
    </message>
    <message>
        <source>Set hit points</source>
        <translation>Fixer les PV</translation>
    </message>
    <message>
        <source>Take out of the fight</source>
        <translation>Retirer du combat</translation>
    </message>
    <message>
        <source>Add the rest of the party</source>
        <translation>Ajouter le reste du groupe</translation>
    </message>
    <message>
        <source>Save these foes as an encounter…</source>
        <translation>Enregistrer ces ennemis comme rencontre…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Save the Encounter</source>
        <translation>Enregistrer la rencontre</translation>
    </message>
    <message>
        <source>Under what name?</source>
        <translation>Sous quel nom ?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Type a whole number first.</source>
        <translation>Saisissez d&apos;abord un nombre entier.</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>Vaincu</translation>
    </message>
    <message>
        <source>Concentration save, DC %1</source>
        <translation>JS de concentration, DD %1</translation>
    </message>
    <message>
        <source>Add foes. To use a player&apos;s own roll, select the character, type it and press Initiative; the rest is rolled when you begin.</source>
        <translation>Ajoutez des ennemis. Pour utiliser le jet d&apos;un joueur, sélectionnez le personnage, saisissez le jet et appuyez sur Initiative ; le reste est tiré quand vous commencez.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Finder</name>
    <message>
        <source>A rule, a spell, an item or a command</source>
        <translation>Une règle, un sort, un objet ou une commande</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation>La règle sélectionnée</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>command</source>
        <translation>commande</translation>
    </message>
    <message>
        <source>Enter runs this command.</source>
        <translation>Entrée exécute cette commande.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::FindingsList</name>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>%1 has another version of this character</source>
        <translation>%1 contient une autre version de ce personnage</translation>
    </message>
    <message>
        <source>The desk goes by the newest sheet file, or else the newest PDF.</source>
        <translation>Le bureau se fie au fichier de fiche le plus récent, ou à défaut au PDF le plus récent.</translation>
    </message>
    <message>
        <source>It has not joined this campaign</source>
        <translation>Il n&apos;a pas rejoint cette campagne</translation>
    </message>
    <message>
        <source>The player opens the campaign&apos;s file, and chooses to join. The desk goes by your rules all the same.</source>
        <translation>Le joueur ouvre le fichier de campagne et choisit de la rejoindre. Le bureau applique vos règles malgré tout.</translation>
    </message>
    <message>
        <source>Its copy of the rules is not today&apos;s</source>
        <translation>Sa copie des règles n&apos;est pas à jour</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Non utilisé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The sheet names these house rules, but the desk goes by those under Campaign.</source>
        <translation>La fiche cite ces règles maison, mais le bureau applique celles de l&apos;onglet Campagne.</translation>
    </message>
    <message>
        <source>The rule pack %1 has a mistake</source>
        <translation>Le pack de règles %1 contient une erreur</translation>
    </message>
    <message>
        <source>Rule: %1. %2</source>
        <translation>Règle&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Déroger…</translation>
    </message>
    <message>
        <source>Against the rules</source>
        <translation>Contraire aux règles</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Reste à choisir</translation>
    </message>
    <message>
        <source>Only you see this: %1</source>
        <translation>Vous seul voyez ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>You rejected it.</source>
        <translation>Vous l&apos;avez refusé.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>It was last seen as %1. Its approvals are kept for when it comes back.</source>
        <translation>Vu pour la dernière fois sous le nom %1. Ses approbations sont conservées pour son retour.</translation>
    </message>
    <message>
        <source>Its file is gone</source>
        <translation>Son fichier a disparu</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>Son fichier est illisible</translation>
    </message>
    <message>
        <source>Unexplained since you approved it</source>
        <translation>Inexpliqué depuis votre approbation</translation>
    </message>
    <message>
        <source>More than a new character has</source>
        <translation>Plus que n&apos;en a un nouveau personnage</translation>
    </message>
    <message>
        <source>Nothing has changed since you approved it</source>
        <translation>Rien n&apos;a changé depuis votre approbation</translation>
    </message>
    <message>
        <source>Approve this version, and the desk will tell you of every change to it.</source>
        <translation>Approuvez cette version, et le bureau vous signalera chacun de ses changements.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>You waived it.</source>
        <translation>Vous avez accordé une dérogation.</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>Waive a Problem</source>
        <translation>Accorder une dérogation</translation>
    </message>
    <message>
        <source>Why is this allowed? The player sees your words.</source>
        <translation>Pourquoi est-ce permis&#xa0;? Le joueur verra votre réponse.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Déroger</translation>
    </message>
    <message>
        <source>The player is asked to take this back. Add a word, if you like.</source>
        <translation>Le joueur sera prié d&apos;annuler ceci. Ajoutez un mot, si vous le souhaitez.</translation>
    </message>
    <message>
        <source>Reject a Change</source>
        <translation>Refuser un changement</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) about this version are wrong or unexplained:</source>
        <translation>
            <numerusform>%n point de cette version est incorrect ou inexpliqué&#xa0;:</numerusform>
            <numerusform>%n points de cette version sont incorrects ou inexpliqués&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Approve it all the same? Its changes then count as accepted. What is against the rules stays so until you waive it.</source>
        <translation>L&apos;approuver malgré tout&#xa0;? Ses changements seront tenus pour acceptés. Ce qui est contraire aux règles le reste tant que vous n&apos;accordez pas de dérogation.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::GearList</name>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>Déplacer vers&#xa0;: %1</translation>
    </message>
    <message>
        <source>Space equips or puts away, + and - count, and the Menu key moves a thing.</source>
        <translation>Espace équipe ou range, + et - comptent, et la touche Menu déplace un objet.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::GiftFields</name>
    <message>
        <source>Kind of gift</source>
        <translation>Type de faveur</translation>
    </message>
    <message>
        <source>What it gives</source>
        <translation>Ce qu&apos;elle donne</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>A boon or curse, in words</source>
        <translation>Un bienfait ou une malédiction, à décrire</translation>
    </message>
    <message>
        <source>A modifier</source>
        <translation>Un modificateur</translation>
    </message>
    <message>
        <source>An ability score</source>
        <translation>Une caractéristique</translation>
    </message>
    <message>
        <source>A feat</source>
        <translation>Un don</translation>
    </message>
    <message>
        <source>A language, skill or tool</source>
        <translation>Une langue, une compétence ou un outil</translation>
    </message>
    <message>
        <source>A spell, once a day</source>
        <translation>Un sort, une fois par jour</translation>
    </message>
    <message>
        <source>A resistance</source>
        <translation>Une résistance</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Where it came from, and what else it does</source>
        <translation>Son origine, et ses autres effets</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::GiftForm</name>
    <message>
        <source>Give</source>
        <translation>Accorder</translation>
    </message>
    <message>
        <source>A new gift</source>
        <translation>Nouvelle faveur</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>Accorder %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::HandoutPage</name>
    <message>
        <source>Handout</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Export PDF…</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>Exporter un PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation>Le PDF n&apos;a pas été écrit.</translation>
    </message>
    <message>
        <source>Add characters under Party first.</source>
        <translation>Ajoutez d&apos;abord des personnages dans l&apos;onglet Groupe.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::HoldingsPanel</name>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Which one is it?</source>
        <translation>Duquel s&apos;agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vendre</translation>
    </message>
    <message>
        <source>Haggle</source>
        <translation>Marchander</translation>
    </message>
    <message>
        <source>%1 of %2 days</source>
        <translation>%1 sur %2 jours</translation>
    </message>
    <message>
        <source>%1 of %2 gp</source>
        <translation>%1 sur %2 po</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Spend one</source>
        <translation>Dépenser 1</translation>
    </message>
    <message>
        <source>Pay it off</source>
        <translation>Rembourser</translation>
    </message>
    <message>
        <source>Wait it out</source>
        <translation>Patienter</translation>
    </message>
    <message>
        <source>End the slowdown</source>
        <translation>Mettre fin au ralentissement</translation>
    </message>
    <message>
        <source>Today&apos;s offers</source>
        <translation>Offres du jour</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projets</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Demeures</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Bourse</translation>
    </message>
    <message numerus="yes">
        <source>Day · %n left to spend</source>
        <translation>
            <numerusform>Jour · %n restant</numerusform>
            <numerusform>Jour · %n restants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::HomebrewPage</name>
    <message>
        <source>Publish</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>Dans ce pack</translation>
    </message>
    <message>
        <source>Your packs: rename, export, install, earlier versions</source>
        <translation>Vos packs&#xa0;: renommer, exporter, installer, versions précédentes</translation>
    </message>
    <message>
        <source>Puts the pack into the campaign&apos;s file. Drafts and your own notes stay with you.</source>
        <translation>Place le pack dans le fichier de campagne. Les brouillons et vos notes restent chez vous.</translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation>Créations</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Numbers of the rules</source>
        <translation>Valeurs des règles</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>brouillon</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retiré</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>Saved. Your players do not have it yet.</source>
        <translation>Enregistré. Vos joueurs ne l&apos;ont pas encore.</translation>
    </message>
    <message>
        <source>Published: the campaign has this version.</source>
        <translation>Publié&#xa0;: la campagne a cette version.</translation>
    </message>
    <message>
        <source>Saved. Your last changes are not published yet.</source>
        <translation>Enregistré. Vos dernières modifications ne sont pas encore publiées.</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ItemPanel</name>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Rangement</translation>
    </message>
    <message>
        <source>Describe…</source>
        <translation>Décrire…</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Déballer</translation>
    </message>
    <message>
        <source>Identify…</source>
        <translation>Identifier…</translation>
    </message>
    <message>
        <source>The selected item</source>
        <translation>L&apos;objet sélectionné</translation>
    </message>
    <message>
        <source>Sale price</source>
        <translation>Prix de vente</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vendre</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Équipé</translation>
    </message>
    <message>
        <source>Attuned</source>
        <translation>Harmonisé</translation>
    </message>
    <message>
        <source>My infusion</source>
        <translation>Mon imprégnation</translation>
    </message>
    <message>
        <source>Change hands</source>
        <translation>Changer de main</translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation>Déplacer…</translation>
    </message>
    <message>
        <source>Its magic, if it has any, is not known yet.</source>
        <translation>Sa magie, s&apos;il en a, est encore inconnue.</translation>
    </message>
    <message>
        <source>No shop buys this: seek a buyer in downtime.</source>
        <translation>Aucune boutique ne l&apos;achète&#xa0;: cherchez un acheteur en intermède.</translation>
    </message>
    <message>
        <source>Describe an item</source>
        <translation>Décrire un objet</translation>
    </message>
    <message>
        <source>How many to sell or get rid of</source>
        <translation>Combien en vendre ou en jeter</translation>
    </message>
    <message>
        <source>Get rid of it</source>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Équiper</translation>
    </message>
    <message>
        <source>Attune</source>
        <translation>Harmoniser</translation>
    </message>
    <message>
        <source>An item of your own making. Your DM sees that it is.</source>
        <translation>Un objet de votre invention. Votre MD le voit.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ItemPicker</name>
    <message>
        <source>Search items, or name one of your own</source>
        <translation>Cherchez un objet, ou nommez le vôtre</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>What the magic sits on</source>
        <translation>L&apos;objet qui porte la magie</translation>
    </message>
    <message>
        <source>The spell that it holds</source>
        <translation>Le sort qu&apos;il contient</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Keep secret what it is</source>
        <translation>Garder sa nature secrète</translation>
    </message>
    <message>
        <source>What the players see</source>
        <translation>Ce que voient les joueurs</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>The packs have nothing of this name. Add gives it as it is written.</source>
        <translation>Rien ne porte ce nom dans les packs. «&#xa0;Ajouter&#xa0;» le donne tel qu&apos;il est écrit.</translation>
    </message>
    <message>
        <source>What they see: a dull silver ring</source>
        <translation>Ce qu&apos;ils voient&#xa0;: un anneau d&apos;argent terni</translation>
    </message>
    <message>
        <source>Unknown item</source>
        <translation>Objet inconnu</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::KitForm</name>
    <message>
        <source>A martial weapon</source>
        <translation>Une arme de guerre</translation>
    </message>
    <message>
        <source>A simple weapon</source>
        <translation>Une arme courante</translation>
    </message>
    <message>
        <source>Choose a class and a background first.</source>
        <translation>Choisissez d&apos;abord une classe et un historique.</translation>
    </message>
    <message>
        <source>From your class</source>
        <translation>De votre classe</translation>
    </message>
    <message>
        <source>From your background, with %1 gp</source>
        <translation>De votre historique, avec %1 po</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Autres choix</translation>
    </message>
    <message>
        <source>%1 or the like</source>
        <translation>%1 ou similaire</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::LevelStrip</name>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Earlier levels</source>
        <translation>Niveaux précédents</translation>
    </message>
    <message>
        <source>Later levels</source>
        <translation>Niveaux suivants</translation>
    </message>
    <message>
        <source>go to…</source>
        <translation>aller à…</translation>
    </message>
    <message>
        <source>Go to a level</source>
        <translation>Aller à un niveau</translation>
    </message>
    <message>
        <source>more</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Levels, plan and experience</source>
        <translation>Niveaux, plan et expérience</translation>
    </message>
    <message>
        <source> XP</source>
        <translation> PX</translation>
    </message>
    <message>
        <source>other</source>
        <translation>autre</translation>
    </message>
    <message>
        <source>Between levels</source>
        <translation>Entre les niveaux</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>prévoir</translation>
    </message>
    <message>
        <source>Plan level %1</source>
        <translation>Prévoir le niveau %1</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Level %1: %2 %3</source>
        <translation>Niveau %1&#xa0;: %2 %3</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>prévu</translation>
    </message>
    <message>
        <source>The next level is earned; a long rest brings it.</source>
        <translation>Le niveau suivant est acquis&#xa0;; il viendra après un repos long.</translation>
    </message>
    <message>
        <source>The next level needs %1 XP.</source>
        <translation>Le niveau suivant demande %1 PX.</translation>
    </message>
    <message>
        <source>level up</source>
        <translation>monter</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::LineList</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n de plus</numerusform>
            <numerusform>%n de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::MainWindow</name>
    <message>
        <source>Open characters</source>
        <translation>Personnages ouverts</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>The character could not be opened.</source>
        <translation>Impossible d&apos;ouvrir le personnage.</translation>
    </message>
    <message>
        <source>Rule Packs</source>
        <translation>Packs de règles</translation>
    </message>
    <message>
        <source>DM&apos;s desk</source>
        <translation>Bureau du MD</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>The rules could not be loaded.</source>
        <translation>Impossible de charger les règles.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation>Impossible de récupérer le travail non enregistré.</translation>
    </message>
    <message>
        <source>Unsaved work from last time is back.</source>
        <translation>Le travail non enregistré de la dernière fois a été récupéré.</translation>
    </message>
    <message>
        <source>Save the Character</source>
        <translation>Enregistrer le personnage</translation>
    </message>
    <message>
        <source>Character sheets (*.sheet.json)</source>
        <translation>Fiches de personnage (*.sheet.json)</translation>
    </message>
    <message>
        <source>The character was not saved.</source>
        <translation>Le personnage n&apos;a pas été enregistré.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Join a Campaign</source>
        <translation>Rejoindre une campagne</translation>
    </message>
    <message>
        <source>The campaign could not be opened.</source>
        <translation>Impossible d&apos;ouvrir la campagne.</translation>
    </message>
    <message>
        <source>Join a campaign</source>
        <translation>Rejoindre une campagne</translation>
    </message>
    <message>
        <source>Rule packs</source>
        <translation>Packs de règles</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New Character</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a Character</source>
        <translation>Ouvrir un personnage</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Restore an Earlier Save…</source>
        <translation>&amp;Restaurer une version…</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>E&amp;xport PDF…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>DM&apos;s Des&amp;k</source>
        <translation>&amp;Bureau du MD</translation>
    </message>
    <message>
        <source>&amp;Rules Reference</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Thème &amp;sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when Sheetwright next starts.</source>
        <translation>La langue changera au prochain lancement de Sheetwright.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>&amp;Personnage</translation>
    </message>
    <message>
        <source>Level &amp;Up</source>
        <translation>&amp;Niveau +1</translation>
    </message>
    <message>
        <source>Level &amp;Down</source>
        <translation>Ni&amp;veau −1</translation>
    </message>
    <message>
        <source>&amp;Finish for Me</source>
        <translation>&amp;Compléter</translation>
    </message>
    <message>
        <source>&amp;Join Campaign…</source>
        <translation>&amp;Rejoindre une campagne…</translation>
    </message>
    <message>
        <source>L&amp;eave Campaign</source>
        <translation>&amp;Quitter la campagne</translation>
    </message>
    <message>
        <source>Leave the campaign</source>
        <translation>Quitter la campagne</translation>
    </message>
    <message>
        <source>Rule &amp;Packs…</source>
        <translation>&amp;Packs de règles…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation>Ouvrir le &amp;journal technique</translation>
    </message>
    <message>
        <source>&amp;About Sheetwright</source>
        <translation>À &amp;propos de Sheetwright</translation>
    </message>
    <message>
        <source>About Sheetwright</source>
        <translation>À propos de Sheetwright</translation>
    </message>
    <message>
        <source>Sheetwright %1

An unofficial character builder for D&amp;D 5e (2014) with the Expert Rulebook: Players Companion. It draws on the System Reference Document 5.1 by Wizards of the Coast (CC BY 4.0).</source>
        <translation>Sheetwright %1

Un créateur de personnages non officiel pour D&amp;D 5e (2014) avec l&apos;Expert Rulebook: Players Companion. Il s&apos;appuie sur le System Reference Document 5.1 de Wizards of the Coast (CC BY 4.0).</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Opened from a PDF, with what was typed into its fields. It lacks the plan, the journal&apos;s notes and all that was not printed. Saving makes a .sheet.json file.</source>
        <translation>Ouvert depuis un PDF, avec ce qui a été saisi dans ses champs. Il manque le plan, les notes du journal et tout ce qui n&apos;a pas été imprimé. L&apos;enregistrement crée un fichier .sheet.json.</translation>
    </message>
    <message>
        <source>Not Read</source>
        <translation>Non lu</translation>
    </message>
    <message>
        <source>Character sheets (*.json *.pdf)</source>
        <translation>Fiches de personnage (*.json *.pdf)</translation>
    </message>
    <message>
        <source>Not all of the rule packs could be loaded.</source>
        <translation>Les packs de règles n&apos;ont pas pu être chargés entièrement.</translation>
    </message>
    <message>
        <source>Campaigns (*.json)</source>
        <translation>Campagnes (*.json)</translation>
    </message>
    <message>
        <source>&amp;Preview and Print</source>
        <translation>Aperçu et &amp;impression</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>Re&amp;chercher…</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>É&amp;tape</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Création&#xa0;: %1</translation>
    </message>
    <message>
        <source>The &amp;Whole Sheet</source>
        <translation>&amp;Fiche entière</translation>
    </message>
    <message>
        <source>The icons are Material Design Icons, by Austin Andrews and Google (SIL OFL 1.1, CC BY).</source>
        <translation>Les icônes sont les Material Design Icons, d’Austin Andrews et de Google (SIL OFL 1.1, CC BY).</translation>
    </message>
    <message>
        <source>%1 is an older version of the campaign than your sheet has, so it is not used.</source>
        <translation>%1 est une version de la campagne plus ancienne que celle de votre fiche&#xa0;: elle n&apos;est donc pas utilisée.</translation>
    </message>
    <message>
        <source>Joined %1. Save the sheet where your DM gets it.</source>
        <translation>Vous avez rejoint %1. Enregistrez la fiche là où votre MD la récupère.</translation>
    </message>
    <message>
        <source>Choose a class. The character is made for %1.</source>
        <translation>Choisissez une classe. Le personnage est créé pour %1.</translation>
    </message>
    <message>
        <source>I am the DM</source>
        <translation>Je suis le MD</translation>
    </message>
    <message>
        <source>Join with a saved character…</source>
        <translation>Rejoindre avec un personnage enregistré…</translation>
    </message>
    <message>
        <source>Make a character for it</source>
        <translation>Créer un personnage pour elle</translation>
    </message>
    <message>
        <source>Join with %1</source>
        <translation>Rejoindre avec %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Campaign &amp;Handout…</source>
        <translation>Aide de &amp;jeu de la campagne…</translation>
    </message>
    <message>
        <source>Installed. Tick it under Character ▸ Rule Packs, or publish it at the DM&apos;s desk.</source>
        <translation>Installé. Cochez-le dans Personnage ▸ Packs de règles, ou publiez-le au bureau du MD.</translation>
    </message>
    <message>
        <source>Make your own under Homebrew at the DM&apos;s desk, or open a pack file to install it. They are kept in %1.</source>
        <translation>Faites les vôtres dans «&#xa0;Créations&#xa0;», au bureau du MD, ou ouvrez un fichier de pack pour l&apos;installer. Ils sont gardés dans %1.</translation>
    </message>
    <message>
        <source>Characters and campaigns (*.json *.pdf *.dnd5e)</source>
        <translation>Personnages et campagnes (*.json *.pdf *.dnd5e)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>Im&amp;porter…</translation>
    </message>
    <message>
        <source>Characters of Aurora, D&amp;D Beyond or Foundry (*.dnd5e *.json *.txt)</source>
        <translation>Personnages d&apos;Aurora, de D&amp;D Beyond ou de Foundry (*.dnd5e *.json *.txt)</translation>
    </message>
    <message>
        <source>Import a Character</source>
        <translation>Importer un personnage</translation>
    </message>
    <message>
        <source>Export for &amp;Foundry…</source>
        <translation>Exporter pour Foundr&amp;y…</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Copier en &amp;texte</translation>
    </message>
    <message>
        <source>&amp;Convert to the Companion…</source>
        <translation>Con&amp;vertir vers le Companion…</translation>
    </message>
    <message>
        <source>The character could not be imported.</source>
        <translation>Le personnage n&apos;a pas pu être importé.</translation>
    </message>
    <message>
        <source>Convert to the Companion</source>
        <translation>Convertir vers le Companion</translation>
    </message>
    <message>
        <source>This is a character of the companion already.</source>
        <translation>C&apos;est déjà un personnage du Companion.</translation>
    </message>
    <message>
        <source>Export for Foundry</source>
        <translation>Exporter pour Foundry</translation>
    </message>
    <message>
        <source>Foundry actors (*.json)</source>
        <translation>Acteurs Foundry (*.json)</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>Le fichier n&apos;a pas été écrit.</translation>
    </message>
    <message>
        <source>Exported %1. In Foundry, make an actor, right-click it, and choose Import Data.</source>
        <translation>%1 exporté. Dans Foundry, créez un acteur, faites un clic droit dessus et choisissez «&#xa0;Importer des données&#xa0;».</translation>
    </message>
    <message>
        <source>Copied as text, to be pasted into a chat or a forum.</source>
        <translation>Copié en texte, à coller dans une discussion ou un forum.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel (en anglais)</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ManualPage</name>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>DMs</source>
        <translation>MD</translation>
    </message>
    <message>
        <source>Moving in and out</source>
        <translation>Import et export</translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation>Créations</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Ligne de commande</translation>
    </message>
    <message>
        <source>Writing packs</source>
        <translation>Écrire des packs</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Nouveautés</translation>
    </message>
    <message>
        <source>About Sheetwright</source>
        <translation>À propos de Sheetwright</translation>
    </message>
    <message>
        <source>This page of the manual could not be opened.</source>
        <translation>Cette page du manuel n’a pas pu être ouverte.</translation>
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
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Faveurs</translation>
    </message>
    <message>
        <source>What they really are</source>
        <translation>Leur vraie nature</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Quoi afficher</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Your private notes</source>
        <translation>Vos notes privées</translation>
    </message>
    <message>
        <source>A note to the player</source>
        <translation>Un message au joueur</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Approbations</translation>
    </message>
    <message>
        <source>Copy a note to the player</source>
        <translation>Copier un message</translation>
    </message>
    <message>
        <source>&amp;Approve this version</source>
        <translation>Appr&amp;ouver</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Mes notes</translation>
    </message>
    <message>
        <source>Remove from the party</source>
        <translation>Retirer du groupe</translation>
    </message>
    <message>
        <source>Only you see these. They stay on this computer.</source>
        <translation>Vous seul les voyez. Elles restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>It travels in the campaign&apos;s file</source>
        <translation>Il passe par le fichier de campagne</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Your note is in the campaign&apos;s file.</source>
        <translation>Votre message est dans le fichier de campagne.</translation>
    </message>
    <message>
        <source>approved on %1</source>
        <translation>approuvé le %1</translation>
    </message>
    <message>
        <source>never approved</source>
        <translation>jamais approuvé</translation>
    </message>
    <message>
        <source>Day %1, level %2</source>
        <translation>Jour %1, niveau %2</translation>
    </message>
    <message>
        <source>Only you see this: %1</source>
        <translation>Vous seul voyez ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s&apos;est encore rien passé.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>With it: %1</source>
        <translation>Comprend&#xa0;: %1</translation>
    </message>
    <message>
        <source>in force</source>
        <translation>en vigueur</translation>
    </message>
    <message>
        <source>Go back to this</source>
        <translation>Y revenir</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aucune pour l&apos;instant.</translation>
    </message>
    <message>
        <source>The note is copied. Paste it into a chat or a mail.</source>
        <translation>Le message est copié. Collez-le dans une discussion ou un e-mail.</translation>
    </message>
    <message>
        <source>Remove %1 from the party? The file stays where it is, and the approvals are kept. To bring it back, add that file.</source>
        <translation>Retirer %1 du groupe&#xa0;? Le fichier reste où il est, et les approbations sont conservées. Pour le faire revenir, ajoutez ce fichier.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ModeBar</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n à faire</numerusform>
            <numerusform>%n à faire</numerusform>
        </translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Conforme</translation>
    </message>
    <message>
        <source>Review the character</source>
        <translation>Faire le bilan du personnage</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Intermèdes</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <translation>
            <numerusform>%n refus</numerusform>
            <numerusform>%n refus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::MonsterPicker</name>
    <message>
        <source>Monsters</source>
        <translation>Monstres</translation>
    </message>
    <message>
        <source>The selected monster</source>
        <translation>Le monstre sélectionné</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Roll hit points</source>
        <translation>Tirer les PV aux dés</translation>
    </message>
    <message>
        <source>Add Foes</source>
        <translation>Ajouter des ennemis</translation>
    </message>
    <message>
        <source>Search by name or type</source>
        <translation>Chercher par nom ou par type</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>A foe of your own…</source>
        <translation>Ennemi de votre cru…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 PX</translation>
    </message>
    <message>
        <source>Add foes</source>
        <translation>Ajouter des ennemis</translation>
    </message>
    <message numerus="yes">
        <source>%n foe(s)</source>
        <translation>
            <numerusform>%n ennemi</numerusform>
            <numerusform>%n ennemis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::NewcomerPage</name>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Archétype</translation>
    </message>
    <message>
        <source>Choose a race</source>
        <translation>Choisir une race</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation>Choisir une classe</translation>
    </message>
    <message>
        <source>Choose an archetype</source>
        <translation>Choisir un archétype</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::NumbersPage</name>
    <message>
        <source>Arrays of ability scores</source>
        <translation>Séries de caractéristiques</translation>
    </message>
    <message>
        <source>Multiclassing</source>
        <translation>Multiclassage</translation>
    </message>
    <message>
        <source>Other numbers</source>
        <translation>Autres valeurs</translation>
    </message>
    <message>
        <source>The book&apos;s numbers are grey. Type your own, or a formula such as “10 + Wisdom modifier”.</source>
        <translation>Les valeurs du livre sont en gris. Saisissez les vôtres, ou une formule comme «&#xa0;10 + modificateur Sagesse&#xa0;».</translation>
    </message>
    <message>
        <source>Score needed to enter a class</source>
        <translation>Valeur requise pour entrer dans une classe</translation>
    </message>
    <message>
        <source>Score needed to leave a class</source>
        <translation>Valeur requise pour quitter une classe</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::OptionList</name>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::OptionPicker</name>
    <message>
        <source>The selected option</source>
        <translation>L&apos;option sélectionnée</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>The option to compare with</source>
        <translation>L&apos;option à comparer</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Keep this option in sight, and select another.</source>
        <translation>Gardez cette option en vue, et sélectionnez-en une autre.</translation>
    </message>
    <message>
        <source>Plan %1</source>
        <translation>Prévoir %1</translation>
    </message>
    <message>
        <source>Select another option to see it beside this one.</source>
        <translation>Sélectionnez une autre option pour la voir à côté.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PackDocument</name>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Changes by another program</source>
        <translation>Modifications d&apos;un autre programme</translation>
    </message>
    <message>
        <source>The pack is not saved: %1</source>
        <translation>Le pack n&apos;est pas enregistré&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PagePreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Page entière</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>Pleine largeur</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Agrandir</translation>
    </message>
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
            <numerusform>%n feuille, recto verso</numerusform>
            <numerusform>%n feuilles, recto verso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf/leaves</source>
        <translation>
            <numerusform>%n feuille</numerusform>
            <numerusform>%n feuilles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyDowntimePage</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Accorder</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Contacts, Grace and lore</source>
        <translation>Contacts, Grace et savoir</translation>
    </message>
    <message>
        <source>Debts</source>
        <translation>Dettes</translation>
    </message>
    <message>
        <source>Bounties</source>
        <translation>Primes</translation>
    </message>
    <message>
        <source>Jail and bans</source>
        <translation>Prison et interdits</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Logis</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Intermèdes</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) granted. Until they are taken, they can be withdrawn under Party.</source>
        <translation>
            <numerusform>%n semaine accordée. Tant qu&apos;elle n&apos;est pas prise, elle peut être retirée dans l&apos;onglet Groupe.</numerusform>
            <numerusform>%n semaines accordées. Tant qu&apos;elles ne sont pas prises, elles peuvent être retirées dans l&apos;onglet Groupe.</numerusform>
        </translation>
    </message>
    <message>
        <source>a complication of your choice</source>
        <translation>une complication de votre choix</translation>
    </message>
    <message>
        <source>complication</source>
        <translation>complication</translation>
    </message>
    <message>
        <source>%1 of %2 days</source>
        <translation>%1 sur %2 jours</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>pas encore</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>reste %n jour</numerusform>
            <numerusform>reste %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) behind</source>
        <translation>
            <numerusform>%n jour de retard</numerusform>
            <numerusform>%n jours de retard</numerusform>
        </translation>
    </message>
    <message>
        <source>has not taken them</source>
        <translation>ne les a pas pris</translation>
    </message>
    <message>
        <source>Days %1–%2</source>
        <translation>Jours %1–%2</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Add characters under Party first.</source>
        <translation>Ajoutez d&apos;abord des personnages dans l&apos;onglet Groupe.</translation>
    </message>
    <message>
        <source>Grant some weeks. Each has one roll for a complication, and your players spend them under Downtime in their own windows.</source>
        <translation>Accordez quelques semaines. Chacune a un jet de complication, et vos joueurs les dépensent dans l&apos;onglet Intermèdes de leur propre fenêtre.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Weeks of %1 days</source>
        <translation>Semaines de %1 jours</translation>
    </message>
    <message>
        <source>Complications rolled: %1</source>
        <translation>Complications tirées : %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyFiles</name>
    <message>
        <source>an empty folder</source>
        <translation>un dossier vide</translation>
    </message>
    <message>
        <source>it is not there</source>
        <translation>introuvable</translation>
    </message>
    <message>
        <source>the check was cancelled</source>
        <translation>la vérification a été annulée</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyPage</name>
    <message>
        <source>Award XP or loot</source>
        <translation>Donner PX ou butin</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copier le rapport</translation>
    </message>
    <message>
        <source>Print all</source>
        <translation>Tout imprimer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Everyone&apos;s sheet, in one PDF</source>
        <translation>Toutes les fiches, en un seul PDF</translation>
    </message>
    <message>
        <source>The report is copied, a line for each character.</source>
        <translation>Le rapport est copié, à raison d&apos;une ligne par personnage.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Sheets or PDFs…</source>
        <translation>Fiches ou PDF…</translation>
    </message>
    <message>
        <source>A whole folder…</source>
        <translation>Tout un dossier…</translation>
    </message>
    <message>
        <source>Stop following %1</source>
        <translation>Ne plus suivre %1</translation>
    </message>
    <message>
        <source>Choose the folder that you share…</source>
        <translation>Choisir le dossier partagé…</translation>
    </message>
    <message>
        <source>Add sheets or PDFs…</source>
        <translation>Ajouter des fiches ou des PDF…</translation>
    </message>
    <message>
        <source>Use the campaign&apos;s folder</source>
        <translation>Utiliser le dossier de la campagne</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>1. Set up your campaign, and save it</source>
        <translation>1. Préparez votre campagne et enregistrez-la</translation>
    </message>
    <message>
        <source>Under Campaign. Put its file in a folder that you share with your players, or mail it to them.</source>
        <translation>Dans l&apos;onglet Campagne. Placez son fichier dans un dossier partagé avec vos joueurs, ou envoyez-le-leur par e-mail.</translation>
    </message>
    <message>
        <source>2. Your players open that file</source>
        <translation>2. Vos joueurs ouvrent ce fichier</translation>
    </message>
    <message>
        <source>They join with a character, or make one for it, and save their sheets in that folder or mail them back.</source>
        <translation>Ils rejoignent la campagne avec un personnage, ou en créent un, puis enregistrent leur fiche dans ce dossier ou vous la renvoient.</translation>
    </message>
    <message>
        <source>3. Add their sheets here, or drop them on this window</source>
        <translation>3. Ajoutez leurs fiches ici, ou déposez-les sur cette fenêtre</translation>
    </message>
    <message>
        <source>They are checked again whenever they change. The desk never writes to them.</source>
        <translation>Elles sont revérifiées à chaque changement. Le bureau ne les modifie jamais.</translation>
    </message>
    <message>
        <source>Files checked</source>
        <translation>Fichiers vérifiés</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add Characters</source>
        <translation>Ajouter des personnages</translation>
    </message>
    <message>
        <source>Character sheets (*.json *.pdf)</source>
        <translation>Fiches de personnage (*.json *.pdf)</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>Exporter un PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation>Le PDF n&apos;a pas été écrit.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Non vérifié&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartySummary</name>
    <message>
        <source>Best in the party</source>
        <translation>Les meilleurs du groupe</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Roll for all, in secret</source>
        <translation>Lancer pour tous, en secret</translation>
    </message>
    <message>
        <source>Nobody has</source>
        <translation>Personne n&apos;a</translation>
    </message>
    <message>
        <source>%1 save</source>
        <translation>JS %1</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>Test de %1</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Toutes les compétences</translation>
    </message>
    <message>
        <source>Someone has each skill and each standard language.</source>
        <translation>Le groupe couvre chaque compétence et chaque langue standard.</translation>
    </message>
    <message>
        <source>languages: %1</source>
        <translation>langues : %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PartyTable</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Hit points now</source>
        <translation>PV actuels</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Perception</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Intuition</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>DD sorts</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>PX</translation>
    </message>
    <message>
        <source>The passive score</source>
        <translation>La valeur passive</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>old rules</source>
        <translation>anciennes règles</translation>
    </message>
    <message>
        <source>has not joined</source>
        <translation>n&apos;a pas rejoint</translation>
    </message>
    <message>
        <source>files differ</source>
        <translation>fichiers différents</translation>
    </message>
    <message numerus="yes">
        <source>saved %n day(s) ago</source>
        <translation>
            <numerusform>enregistré il y a %n jour</numerusform>
            <numerusform>enregistré il y a %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>saved at %1</source>
        <translation>enregistré à %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Pips</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PlanForm</name>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>Lifestyle</source>
        <translation>Train de vie</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>Party size</source>
        <translation>Taille du groupe</translation>
    </message>
    <message>
        <source>The DM&apos;s DC</source>
        <translation>DD du MD</translation>
    </message>
    <message>
        <source>Take 10 on the tool check</source>
        <translation>Faire 10 au test d&apos;outil</translation>
    </message>
    <message>
        <source>Buy one that already stands</source>
        <translation>Acheter un bâtiment existant</translation>
    </message>
    <message>
        <source> gp</source>
        <translation> po</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>party of </source>
        <translation>groupe de </translation>
    </message>
    <message>
        <source>DC </source>
        <translation>DD </translation>
    </message>
    <message>
        <source>Complications</source>
        <translation>Complications</translation>
    </message>
    <message>
        <source> (unverified)</source>
        <translation> (non vérifié)</translation>
    </message>
    <message>
        <source>%1, %2 a week</source>
        <translation>%1, %2 par semaine</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Whatever the search turns up</source>
        <translation>Ce que la recherche donnera</translation>
    </message>
    <message>
        <source>Advantage from help or books</source>
        <translation>Avantage (aide ou livres)</translation>
    </message>
    <message>
        <source>Jail rather than a fine</source>
        <translation>Prison plutôt qu&apos;amende</translation>
    </message>
    <message>
        <source>The DC that your DM sets for a complication where the book has none.</source>
        <translation>Le DD que votre MD fixe pour une complication quand le livre n’en donne pas.</translation>
    </message>
    <message>
        <source>A complication strikes one of the party, so each is safer in a larger one. In weeks that your DM has granted, your DM&apos;s roll counts instead.</source>
        <translation>Une complication frappe un membre du groupe : plus il est grand, moins chacun risque. Pour les semaines accordées par votre MD, c&apos;est son jet qui compte.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PlayTable</name>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PowersForm</name>
    <message>
        <source>Needs attunement</source>
        <translation>Harmonisation requise</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>When the charges return</source>
        <translation>Quand les charges reviennent</translation>
    </message>
    <message>
        <source>Kind of effect</source>
        <translation>Type d&apos;effet</translation>
    </message>
    <message>
        <source>What it acts on</source>
        <translation>Ce qu&apos;il affecte</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>A bonus</source>
        <translation>Un bonus</translation>
    </message>
    <message>
        <source>A score of at least</source>
        <translation>Une valeur minimale</translation>
    </message>
    <message>
        <source>A resistance</source>
        <translation>Une résistance</translation>
    </message>
    <message>
        <source>A proficiency</source>
        <translation>Une maîtrise</translation>
    </message>
    <message>
        <source>A spell, once a day</source>
        <translation>Un sort, une fois par jour</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Magic of its own</source>
        <translation>Magie propre</translation>
    </message>
    <message>
        <source>They count while it is equipped. The DM&apos;s check shows the item.</source>
        <translation>Les effets comptent tant qu&apos;il est équipé. Le MD voit l&apos;objet à la vérification.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::PreviewPanel</name>
    <message>
        <source>The card</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>La règle</translation>
    </message>
    <message>
        <source>On whom</source>
        <translation>Sur qui</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Ce que cela change</translation>
    </message>
    <message>
        <source>What players see</source>
        <translation>Ce que voient les joueurs</translation>
    </message>
    <message>
        <source>What it changes for</source>
        <translation>Ce que cela change pour</translation>
    </message>
    <message>
        <source>An example: %1 %2</source>
        <translation>Un exemple&#xa0;: %1 %2</translation>
    </message>
    <message>
        <source>No number changes on this sheet, as it is equipped now.</source>
        <translation>Aucune valeur ne change sur cette fiche, avec son équipement actuel.</translation>
    </message>
    <message>
        <source>Mend the mistake to see the preview.</source>
        <translation>Corrigez l&apos;erreur pour voir l&apos;aperçu.</translation>
    </message>
    <message>
        <source>What you see in a fight</source>
        <translation>Ce que vous voyez en combat</translation>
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
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>For pencil</source>
        <translation>À remplir au crayon</translation>
    </message>
    <message>
        <source>Fillable fields</source>
        <translation>Champs de saisie</translation>
    </message>
    <message>
        <source>Attach the sheet file</source>
        <translation>Joindre le fichier de la fiche</translation>
    </message>
    <message>
        <source>Full sheet</source>
        <translation>Fiche complète</translation>
    </message>
    <message>
        <source>One-page summary</source>
        <translation>Résumé d&apos;une page</translation>
    </message>
    <message>
        <source>Blank sheet</source>
        <translation>Fiche vierge</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Compagnons</translation>
    </message>
    <message>
        <source>Portrait and story</source>
        <translation>Portrait et histoire</translation>
    </message>
    <message>
        <source>E&amp;xport PDF…</source>
        <translation>E&amp;xport PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>What is typed into them is read back from the PDF.</source>
        <translation>Ce qui y est saisi est relu depuis le PDF.</translation>
    </message>
    <message>
        <source>Sheetwright can then open the PDF. What is not printed stays out of it.</source>
        <translation>Sheetwright peut alors ouvrir le PDF. Ce qui n&apos;est pas imprimé n&apos;y figure pas.</translation>
    </message>
    <message>
        <source>The sheet was not printed.</source>
        <translation>La fiche n&apos;a pas été imprimée.</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>Exporter un PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not written.</source>
        <translation>Le PDF n&apos;a pas été écrit.</translation>
    </message>
    <message>
        <source>Missing Characters</source>
        <translation>Caractères manquants</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Export terminé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The story&apos;s notes</source>
        <translation>Notes de l’histoire</translation>
    </message>
    <message>
        <source>Compact: one leaf</source>
        <translation>Compacte&#xa0;: une feuille</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Leaves hit points, coins and tick boxes empty.</source>
        <translation>Laisse vides les points de vie, les pièces et les cases.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ReferencePage</name>
    <message>
        <source>Search all rules</source>
        <translation>Chercher dans les règles</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Quoi afficher</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation>La règle sélectionnée</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>What the companion changes, outside the classes</source>
        <translation>Ce que change le Companion, hors classes</translation>
    </message>
    <message>
        <source>What the companion changes: %1</source>
        <translation>Ce que change le Companion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Put on the screen</source>
        <translation>Mettre sur l&apos;écran</translation>
    </message>
    <message>
        <source>Your ruling…</source>
        <translation>Votre décision…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>This entry…</source>
        <translation>Cette entrée…</translation>
    </message>
    <message>
        <source>All that are pinned…</source>
        <translation>Toutes les entrées épinglées…</translation>
    </message>
    <message>
        <source>Pinned rules</source>
        <translation>Règles épinglées</translation>
    </message>
    <message>
        <source>Pin a rule first.</source>
        <translation>Épinglez d&apos;abord une règle.</translation>
    </message>
    <message>
        <source>Your Ruling</source>
        <translation>Votre décision</translation>
    </message>
    <message>
        <source>How is %1 played at your table? Your players see this beside the rule.</source>
        <translation>Comment joue-t-on %1 à votre table ? Vos joueurs le voient à côté de la règle.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglés</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>épinglé</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Désépingler</translation>
    </message>
    <message>
        <source>Take off the screen</source>
        <translation>Retirer de l&apos;écran</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ReviewPage</name>
    <message>
        <source>Open or wrong</source>
        <translation>À faire ou à corriger</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Règle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove leftover picks</source>
        <translation>Retirer les choix caducs</translation>
    </message>
    <message>
        <source>The character in short</source>
        <translation>Le personnage en bref</translation>
    </message>
    <message>
        <source>Nothing is open or wrong. Save the character, then play or print it.</source>
        <translation>Tout est choisi et conforme. Enregistrez le personnage, puis jouez-le ou imprimez-le.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Against the rules</source>
        <translation>Contraire aux règles</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Reste à choisir</translation>
    </message>
    <message>
        <source>If you like</source>
        <translation>Si vous voulez</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Source&#xa0;: %1</translation>
    </message>
    <message>
        <source>Advice, which you may ignore</source>
        <translation>Conseils, à suivre ou non</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Remove these picks</source>
        <translation>Retirer ces choix</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Proficiencies</source>
        <translation>Maîtrises</translation>
    </message>
    <message>
        <source>From your DM</source>
        <translation>De votre MD</translation>
    </message>
    <message>
        <source>Your DM asks you to take this back.</source>
        <translation>Votre MD vous demande d&apos;annuler ceci.</translation>
    </message>
    <message>
        <source>put right</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>refusé</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Un message</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>dérogation</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Put it right</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>This goes once your DM has seen the saved sheet and you have the next campaign file.</source>
        <translation>Ceci disparaîtra quand votre MD aura vu la fiche enregistrée et que vous aurez le prochain fichier de campagne.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::RowList</name>
    <message>
        <source>done</source>
        <translation>fait</translation>
    </message>
    <message>
        <source>open</source>
        <translation>à faire</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrect</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>choisi</translation>
    </message>
    <message>
        <source>cannot be taken</source>
        <translation>indisponible</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ScreenPage</name>
    <message>
        <source>Feet fallen</source>
        <translation>Hauteur de chute en pieds</translation>
    </message>
    <message>
        <source> ft</source>
        <translation> ft</translation>
    </message>
    <message>
        <source>%1: %2 damage</source>
        <translation>%1&#xa0;: %2 dégâts</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Export PDF…</translation>
    </message>
    <message>
        <source>Back to the usual ones</source>
        <translation>Revenir aux panneaux habituels</translation>
    </message>
    <message>
        <source>Any other entry can be added under Rules.</source>
        <translation>Toute autre entrée peut être ajoutée dans l&apos;onglet Règles.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>No damage</source>
        <translation>Aucun dégât</translation>
    </message>
    <message>
        <source>A noise</source>
        <translation>Un bruit</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Murmures</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Conversation</translation>
    </message>
    <message>
        <source>A din</source>
        <translation>Vacarme</translation>
    </message>
    <message>
        <source>Nobody wakes.</source>
        <translation>Personne ne se réveille.</translation>
    </message>
    <message>
        <source>It wakes %1.</source>
        <translation>Cela réveille %1.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::Shelf</name>
    <message>
        <source>Your characters</source>
        <translation>Vos personnages</translation>
    </message>
    <message>
        <source>Recent characters</source>
        <translation>Personnages récents</translation>
    </message>
    <message>
        <source>Examples, one for each class</source>
        <translation>Exemples, un par classe</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>DM&apos;s desk</source>
        <translation>Bureau du MD</translation>
    </message>
    <message>
        <source>Those that you save or open will be here. You can also drop a file on the window.</source>
        <translation>Ceux que vous enregistrez ou ouvrez seront ici. Vous pouvez aussi déposer un fichier sur la fenêtre.</translation>
    </message>
    <message>
        <source>Take off this list</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vierge</translation>
    </message>
    <message>
        <source>Running a game</source>
        <translation>Mener une partie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Essayez un exemple</translation>
    </message>
    <message>
        <source>No campaign yet</source>
        <translation>Pas encore de campagne</translation>
    </message>
    <message>
        <source>Check the party, and set house rules</source>
        <translation>Vérifier le groupe, fixer les règles maison</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Import from another program</source>
        <translation>Importer d&apos;un autre programme</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ShopPanel</name>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>The selected item</source>
        <translation>L&apos;objet sélectionné</translation>
    </message>
    <message>
        <source>Base item</source>
        <translation>Objet de base</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armures</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetages</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>Acheter %1</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Trouver %1</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>No spell yet</source>
        <translation>Pas encore de sort</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Buy and equip</source>
        <translation>Acheter, équiper</translation>
    </message>
    <message>
        <source>Found it</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Found it, and equip</source>
        <translation>Trouvé, équiper</translation>
    </message>
    <message>
        <source>It is as entered</source>
        <translation>Tel que saisi</translation>
    </message>
    <message>
        <source>It is this</source>
        <translation>C&apos;est celui-ci</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Montures</translation>
    </message>
    <message>
        <source>I can use</source>
        <translation>Utilisable</translation>
    </message>
    <message>
        <source>What does it turn out to be? Esc cancels.</source>
        <translation>De quoi s&apos;agit-il finalement&#xa0;? Échap annule.</translation>
    </message>
    <message>
        <source>No shop stocks this: seek a seller in downtime, or record it as found.</source>
        <translation>Aucune boutique ne le vend&#xa0;: cherchez un vendeur en intermède, ou notez-le comme trouvé.</translation>
    </message>
    <message>
        <source>Identify an item</source>
        <translation>Identifier un objet</translation>
    </message>
    <message>
        <source>%1 in all, for the item and its magic</source>
        <translation>%1 en tout, pour l’objet et sa magie</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellBrowser</name>
    <message>
        <source>Lists of spells</source>
        <translation>Listes de sorts</translation>
    </message>
    <message>
        <source>Find a spell</source>
        <translation>Chercher un sort</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>My spells</source>
        <translation>Mes sorts</translation>
    </message>
    <message>
        <source>There are no spells here yet.</source>
        <translation>Il n&apos;y a pas encore de sorts ici.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>Choose the spell to have in place of %1.</source>
        <translation>Choisissez le sort qui remplacera %1.</translation>
    </message>
    <message>
        <source>A rest lets you swap one of these. Choose the one to give up.</source>
        <translation>Un repos permet d&apos;en échanger un. Choisissez celui à abandonner.</translation>
    </message>
    <message>
        <source>Copy a spell that you have found in writing. Your purse holds %1.</source>
        <translation>Copiez un sort dont vous avez trouvé le texte. Votre bourse contient %1.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Unprepare</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Préparer</translation>
    </message>
    <message>
        <source>Unprepare %1</source>
        <translation>Ne plus préparer %1</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>Préparer %1</translation>
    </message>
    <message>
        <source>Swap in</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Swap %1 for %2</source>
        <translation>Échanger %1 contre %2</translation>
    </message>
    <message>
        <source>Swap out</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Copy for %1</source>
        <translation>Copier pour %1</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copier %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellFilterBar</name>
    <message>
        <source>Any level</source>
        <translation>Tout niveau</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Niveau de sort</translation>
    </message>
    <message>
        <source>Any school</source>
        <translation>Toute école</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Casting time</source>
        <translation>Temps d&apos;incantation</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Tout temps</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Bonus action</source>
        <translation>Action bonus</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Plus long</translation>
    </message>
    <message>
        <source>Prepared only</source>
        <translation>Préparés</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentration</translation>
    </message>
    <message>
        <source>No concentration</source>
        <translation>Sans concentration</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellSetsPanel</name>
    <message>
        <source>Sets for the day</source>
        <translation>Sélections du jour</translation>
    </message>
    <message>
        <source>Prepare this set</source>
        <translation>Préparer la sélection</translation>
    </message>
    <message>
        <source>Rename the set</source>
        <translation>Renommer la sélection</translation>
    </message>
    <message>
        <source>Delete the set</source>
        <translation>Supprimer la sélection</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Nom de la sélection</translation>
    </message>
    <message>
        <source>Name today&apos;s spells</source>
        <translation>Nommer les sorts du jour</translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n sort</numerusform>
            <numerusform>%n sorts</numerusform>
        </translation>
    </message>
    <message>
        <source>today</source>
        <translation>aujourd&apos;hui</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>Enregistrer la sélection</translation>
    </message>
    <message>
        <source>No longer to be had, and skipped: %1</source>
        <translation>Désormais indisponibles, donc ignorés&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::SpellsScreen</name>
    <message>
        <source>Choose in Build</source>
        <translation>Choisir dans Création</translation>
    </message>
    <message>
        <source>The selected spell</source>
        <translation>Le sort sélectionné</translation>
    </message>
    <message>
        <source>Go to Build</source>
        <translation>Aller à Création</translation>
    </message>
    <message>
        <source>This character gets by without magic. A class, an archetype, a race or a feat can bring spells, and then they are gathered here.</source>
        <translation>Ce personnage se passe de magie. Une classe, un archétype, une race ou un don peut apporter des sorts, qui seront alors réunis ici.</translation>
    </message>
    <message>
        <source>No spells</source>
        <translation>Aucun sort</translation>
    </message>
    <message numerus="yes">
        <source>You have %n spell(s) still to learn.</source>
        <translation>
            <numerusform>Il vous reste %n sort à apprendre.</numerusform>
            <numerusform>Il vous reste %n sorts à apprendre.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StartPage</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Build it for me</source>
        <translation>Créer pour moi</translation>
    </message>
    <message>
        <source>Guide me</source>
        <translation>Me guider</translation>
    </message>
    <message>
        <source>A complete character, ready to play. You can change all of it.</source>
        <translation>Un personnage complet, prêt à jouer. Vous pouvez tout modifier.</translation>
    </message>
    <message>
        <source>Make each choice yourself, with advice.</source>
        <translation>Faites chaque choix vous-même, avec des conseils.</translation>
    </message>
    <message>
        <source>up to level %1</source>
        <translation>jusqu&apos;au niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>%n ban(s)</source>
        <translation>
            <numerusform>%n interdit</numerusform>
            <numerusform>%n interdits</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules could not be loaded.</source>
        <translation>Impossible de charger les règles.</translation>
    </message>
    <message>
        <source>This character cannot be made.</source>
        <translation>Impossible de créer ce personnage.</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StarterPage</name>
    <message>
        <source>What would you like to make?</source>
        <translation>Que voulez-vous créer&#xa0;?</translation>
    </message>
    <message>
        <source>It is saved as you go, and Undo takes any step back. Publish then puts it into the campaign&apos;s file, which is all that your players need.</source>
        <translation>Tout est enregistré au fur et à mesure, et «&#xa0;Annuler&#xa0;» défait n&apos;importe quelle étape. «&#xa0;Publier&#xa0;» le place ensuite dans le fichier de campagne, qui suffit à vos joueurs.</translation>
    </message>
    <message>
        <source>From what is there</source>
        <translation>À partir de l&apos;existant</translation>
    </message>
    <message>
        <source>Start from a copy…</source>
        <translation>Partir d&apos;une copie…</translation>
    </message>
    <message>
        <source>Change or remove a rule…</source>
        <translation>Modifier ou retirer une règle…</translation>
    </message>
    <message>
        <source>Numbers of the rules</source>
        <translation>Valeurs des règles</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>For characters</source>
        <translation>Pour les personnages</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Rarer things</source>
        <translation>Plus rare</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::StepRail</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Nothing chosen</source>
        <translation>Aucun choix</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n à faire</numerusform>
            <numerusform>%n à faire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s) open</source>
        <translation>
            <numerusform>%n choix à faire</numerusform>
            <numerusform>%n choix à faire</numerusform>
        </translation>
    </message>
    <message>
        <source>No spells</source>
        <translation>Aucun sort</translation>
    </message>
    <message numerus="yes">
        <source>%n spell(s)</source>
        <translation>
            <numerusform>%n sort</numerusform>
            <numerusform>%n sorts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n objet</numerusform>
            <numerusform>%n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>Name, portrait, traits</source>
        <translation>Nom, portrait, traits</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::TableRoller</name>
    <message>
        <source>The check&apos;s bonus</source>
        <translation>Le bonus du test</translation>
    </message>
    <message>
        <source>The row to roll</source>
        <translation>La ligne à tirer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::ValueFields</name>
    <message>
        <source>3, or several: 4, 8, 12</source>
        <translation>3, ou plusieurs&#xa0;: 4, 8, 12</translation>
    </message>
    <message>
        <source>One, or several | parted so</source>
        <translation>Un, ou plusieurs | séparés ainsi</translation>
    </message>
    <message>
        <source>Dice, such as 1d6</source>
        <translation>Des dés, comme 1d6</translation>
    </message>
    <message>
        <source>Insert a number of the character</source>
        <translation>Insérer une valeur du personnage</translation>
    </message>
    <message>
        <source>Usual values</source>
        <translation>Valeurs courantes</translation>
    </message>
    <message>
        <source>Changes with the level…</source>
        <translation>Change avec le niveau…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>What players read. Until you write it, it follows what you add below.</source>
        <translation>Ce que lisent les joueurs. Tant que vous ne l&apos;écrivez pas, le texte suit ce que vous ajoutez ci-dessous.</translation>
    </message>
    <message>
        <source>Players never get these.</source>
        <translation>Les joueurs ne les reçoivent jamais.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>sheetwright::gui::VitalsPanel</name>
    <message>
        <source>Damage or healing</source>
        <translation>Dégâts ou soins</translation>
    </message>
    <message>
        <source>12 fire</source>
        <translation>12 feu</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>&amp;Long rest</source>
        <translation>Repos &amp;long</translation>
    </message>
    <message>
        <source>Type what you were dealt: 12 fire, 9 slashing + 4 cold, 28 fire half. Enter takes it as damage.</source>
        <translation>Tapez ce que vous subissez&#xa0;: 12 feu, 9 tranchant + 4 froid, 28 feu moitié. Entrée le compte en dégâts.</translation>
    </message>
    <message>
        <source>&amp;Damage</source>
        <translation>Dé&amp;gâts</translation>
    </message>
    <message>
        <source>He&amp;al</source>
        <translation>So&amp;igner</translation>
    </message>
    <message>
        <source>Temporary hit points and experience</source>
        <translation>Points de vie temporaires et expérience</translation>
    </message>
    <message>
        <source>Healed %1</source>
        <translation>%1 soignés</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>Combien&#xa0;?</translation>
    </message>
    <message>
        <source>Type a number into the field first.</source>
        <translation>Tapez d&apos;abord un nombre dans le champ.</translation>
    </message>
    <message>
        <source>Gain as temporary hit points</source>
        <translation>Gagner en points de vie temporaires</translation>
    </message>
    <message>
        <source>Gain as experience</source>
        <translation>Gagner en expérience</translation>
    </message>
    <message>
        <source>%1 temporary hit points</source>
        <translation>%1 points de vie temporaires</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>%1 PX</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>Armor Class</source>
        <translation>Classe d&apos;armure</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Roll initiative: %1</source>
        <translation>Lancer l&apos;initiative&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Short rest · %1 left</source>
        <translation>Repos &amp;court · reste %1</translation>
    </message>
    <message>
        <source>&amp;Short rest</source>
        <translation>Repos &amp;court</translation>
    </message>
    <message>
        <source>of %1 as %2 · own %3/%4</source>
        <translation>sur %1 en %2 · les vôtres %3/%4</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>+%1 temporary</source>
        <translation>+%1 temporaires</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Mettre fin à %1</translation>
    </message>
    <message>
        <source>concentrating</source>
        <translation>concentration</translation>
    </message>
    <message>
        <source>A click ends it.</source>
        <translation>Un clic y met fin.</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>Exhaustion %1 −</source>
        <translation>Épuisement %1 −</translation>
    </message>
    <message>
        <source>A click takes a level away.</source>
        <translation>Un clic retire un niveau.</translation>
    </message>
    <message>
        <source>+ Condition or effect</source>
        <translation>+ État ou effet</translation>
    </message>
</context>
</TS>
