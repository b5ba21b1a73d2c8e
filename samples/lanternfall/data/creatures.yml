wisp:
  summary: A cold light that lures the keeper off the path.
  health: 10
  damage: 4
  speed: 6.5
  fearsLight: false
  weakTo: signalFlare
fogHound:
  summary: Hunts in pairs, just beyond the lantern's reach.
  health: 45
  damage: 12
  speed: 5.5
  fearsLight: true
  weakTo: stormLantern
wickMoth:
  summary: Settles on a lit beacon and drinks its oil.
  health: 6
  damage: 0
  speed: 3
  fearsLight: false
  weakTo: boatHook
reefCrab:
  summary: Slow, armoured, and always on the one path that you need.
  health: 120
  damage: 20
  speed: 1.5
  fearsLight: false
  weakTo: boatHook
