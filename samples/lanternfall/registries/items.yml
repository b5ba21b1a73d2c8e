lampOil:
  description: Keeps a flame alive a little longer.
  price: 8
  maxStack: 6
  use: { effects: [{ type: refuel, amount: 40 }], cooldownSeconds: 1 }
kelpTea:
  description: Hot, salty, and better than it smells.
  price: 12
  maxStack: 4
  use:
    effects:
      - { type: heal, amount: 35 }
      - { type: modify, stat: speed, percent: 15, seconds: 10 }
    cooldownSeconds: 8
signalFlare:
  description: Turns night into day, briefly.
  price: 30
  maxStack: 2
  use: { effects: [{ type: modify, stat: lightRadius, flat: 25, seconds: 6 }], cooldownSeconds: 20 }
stormLantern:
  description: The keeper's lantern. No wind puts it out.
  price: 60
  maxStack: 1
  equip: { slot: hand, modifiers: { lightRadius: { flat: 4 }, burnRate: { percent: 25 } } }
boatHook:
  description: Made for boats, and good for crabs.
  price: 25
  maxStack: 1
  damage: 18
  equip: { slot: hand, modifiers: { speed: { percent: -5 } } }
oilskinCoat:
  description: Sheds rain, and some teeth.
  price: 45
  maxStack: 1
  equip: { slot: body, modifiers: { armour: { flat: 3 }, maxHealth: { flat: 20 } } }
cliffBoots:
  description: Nailed soles for wet rock.
  price: 40
  maxStack: 1
  equip: { slot: feet, modifiers: { speed: { percent: 10 }, jumpHeight: { flat: 0.4 } } }
seaGlass:
  description: The harbour master pays well for it, and will not say why.
  price: 90
  maxStack: 20
