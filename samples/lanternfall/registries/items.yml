lampOil:
  description: Keeps a flame alive a little longer.
  image: art/item/lampOil.png
  price: 8
  maxStack: 6
  use: { effects: [{ type: refuel, amount: 40 }], cooldownSeconds: 1 }
kelpTea:
  description: Hot, salty, and better than it smells.
  image: art/item/kelpTea.png
  price: 12
  maxStack: 4
  use:
    effects:
      - { type: heal, amount: 35 }
      - { type: modify, stat: speed, percent: 15, seconds: 10 }
    cooldownSeconds: 8
signalFlare:
  description: Turns night into day, briefly.
  image: art/item/signalFlare.png
  price: 30
  maxStack: 2
  use: { effects: [{ type: modify, stat: lightRadius, flat: 25, seconds: 6 }], cooldownSeconds: 20 }
stormLantern:
  description: The keeper's lantern. No wind puts it out.
  image: art/item/stormLantern.png
  price: 60
  maxStack: 1
  equip: { slot: hand, modifiers: { lightRadius: { flat: 4 }, burnRate: { percent: 25 } } }
boatHook:
  description: Made for boats, and good for crabs.
  image: art/item/boatHook.png
  price: 25
  maxStack: 1
  damage: 18
  equip: { slot: hand, modifiers: { speed: { percent: -5 } } }
oilskinCoat:
  description: Sheds rain, and some teeth.
  image: art/item/oilskinCoat.png
  price: 45
  maxStack: 1
  equip: { slot: body, modifiers: { armour: { flat: 3 }, maxHealth: { flat: 20 } } }
cliffBoots:
  description: Nailed soles for wet rock.
  image: art/item/cliffBoots.png
  price: 40
  maxStack: 1
  equip: { slot: feet, modifiers: { speed: { percent: 10 }, jumpHeight: { flat: 0.4 } } }
seaGlass:
  description: The harbour master pays well for it, and will not say why.
  image: art/item/seaGlass.png
  price: 90
  maxStack: 20
driftwood:
  description: Every tide leaves a little more.
  image: art/item/driftwood.png
  price: 2
  maxStack: 20
kelp:
  description: Grows on the low rocks, faster than you can cut it.
  image: art/item/kelp.png
  price: 1
  maxStack: 20
brassScrap:
  description: What the wrecks give back.
  image: art/item/brassScrap.png
  price: 10
  maxStack: 20
sailcloth:
  description: Torn from a mast, and still sound.
  image: art/item/sailcloth.png
  price: 6
  maxStack: 20
mothDust:
  description: Glitters, and catches at the smallest spark.
  image: art/item/mothDust.png
  price: 14
  maxStack: 20
