# Model-translated.

# Entries, by their kind and name.
item:
  lampOil:
    title: Lampenöl
    description: Hält eine Flamme etwas länger am Leben.
  kelpTea:
    title: Tangtee
    description: Heiß, salzig und besser, als er riecht.
  signalFlare:
    title: Signalfackel
    description: Macht die Nacht kurz zum Tag.
  stormLantern:
    title: Sturmlaterne
    description: Die Laterne des Wärters. Kein Wind löscht sie.
  boatHook:
    title: Bootshaken
    description: Für Boote gemacht und gut gegen Krabben.
  oilskinCoat:
    title: Ölzeugmantel
    description: Hält Regen ab und manche Zähne.
  cliffBoots:
    title: Klippenstiefel
    description: Genagelte Sohlen für nassen Fels.
  seaGlass:
    title: Seeglas
    description: Der Hafenmeister zahlt gut dafür und sagt nicht, warum.
  driftwood:
    title: Treibholz
    description: Jede Flut bringt ein wenig mehr.
  kelp:
    title: Tang
    description: Wächst auf den flachen Felsen, schneller, als du ihn schneiden kannst.
  brassScrap:
    title: Messingschrott
    description: Was die Wracks zurückgeben.
  sailcloth:
    title: Segeltuch
    description: Von einem Mast gerissen und noch heil.
  mothDust:
    title: Mottenstaub
    description: Glitzert und fängt beim kleinsten Funken Feuer.

behaviour:
  flame:
    title: Flamme
    description: Verbrennt Öl und drängt den Nebel zurück.
  stalker:
    title: Schleicher
    description: Folgt dem Wärter am Rand des Lichts.

scene:
  harbour:
    title: Hafen
    description: Dämmerung. Kaufe, was du kannst, bevor der Nebel kommt.
  headland:
    title: Landspitze
    description: Nacht. Drei Leuchtfeuer, ein Wärter.

stat:
  lightRadius:
    title: Lichtradius
    description: Wie weit eine Flamme den Boden erhellt, in Metern.
  burnRate:
    title: Ölverbrauch
    description: Das Öl, das eine Flamme in einer Sekunde verbrennt.
  armour:
    title: Rüstung
    description: Wird von jedem Treffer abgezogen.
  maxHealth:
    title: Maximale Gesundheit
    description: Wie viel Gesundheit du höchstens hast.
  speed:
    title: Tempo
    description: Wie schnell du gehst, in Metern pro Sekunde.
  jumpHeight:
    title: Sprunghöhe
    description: Wie hoch du springst, in Metern.

creature:
  wisp:
    title: Irrlicht
    description: Ein kaltes Licht, das den Wärter vom Weg lockt.
  fogHound:
    title: Nebelhund
    description: Jagt zu zweit, knapp außerhalb des Laternenscheins.
  wickMoth:
    title: Dochtmotte
    description: Setzt sich auf ein brennendes Leuchtfeuer und trinkt sein Öl.
  reefCrab:
    title: Riffkrabbe
    description: Langsam, gepanzert und immer auf dem einen Weg, den du brauchst.

skill:
  beachcombing:
    title: Strandgutsuche
    description: Wisse, was die Flut zurücklässt und wo.
  firekeeping:
    title: Feuerhüten
    description: Gewinne eine Flamme aus nassem Holz und Öl aus Tang.
  brewing:
    title: Brauen
    description: Mache Tang beinahe trinkbar.
  sailmaking:
    title: Segelmachen
    description: Nähe eine Naht, die der Wind nicht öffnet.
  smithing:
    title: Schmieden
    description: Hämmere Wrackmessing zu etwas Nützlichem.
  tailoring:
    title: Schneidern
    description: Lass das Meer draußen.
  cliffcraft:
    title: Klettern
    description: Nimm den kurzen Weg zum fernen Leuchtfeuer.
  lampmaking:
    title: Lampenbau
    description: Setze Glas zwischen Flamme und Sturm.
  signalling:
    title: Signalgeben
    description: Sprich durch jeden Nebel mit den Booten.

recipe:
  pressOil:
    title: Öl pressen
  brewTea:
    title: Tee brauen
  forgeHook:
    title: Einen Haken schmieden
  sewCoat:
    title: Einen Mantel nähen
  nailBoots:
    title: Ein Paar Stiefel nageln
  packFlare:
    title: Eine Fackel stopfen
  buildLantern:
    title: Eine Laterne bauen

# The labels of wiki.yml, by their English wording.
Creature: Kreatur
Creatures: Kreaturen
Skill: Fertigkeit
Skills: Fertigkeiten
What a keeper finds, makes and carries.: Was ein Wärter findet, herstellt und trägt.
What comes in with the fog.: Was mit dem Nebel kommt.
What you can make at the lighthouse's workbench.: Was du an der Werkbank des Leuchtturms herstellen kannst.
Each night that you live through teaches you something.: Jede Nacht, die du überstehst, lehrt dich etwas.
Price: Preis
coins: Münzen
Stacks to: Stapelgröße
When used: Bei Benutzung
When equipped: Wenn ausgerüstet
Restores: Stellt wieder her
Extra light: Mehr Licht
Burns for: Brenndauer
Extra speed: Mehr Tempo
Lasts: Wirkdauer
Cooldown: Abklingzeit
Slot: Platz
Damage: Schaden
Extra oil burnt: Mehr Ölverbrauch
Armour: Rüstung
Extra health: Mehr Gesundheit
Speed: Tempo
Extra jump: Mehr Sprunghöhe
Health: Gesundheit
Fears light: Scheut Licht
Takes: Dauer
Rank: Rang
Nights to learn: Nächte zum Erlernen
Apprentice: Lehrling
Keeper: Wärter
Warden: Aufseher
weak to: schwach gegen
strong against: stark gegen
is learnt from: erlernt durch
teaches: lehrt
