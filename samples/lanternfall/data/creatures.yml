wisp:
  summary: A cold light that lures the keeper off the path.
  icon: art/wisp.svg
  health: 10
  damage: 4
  speed: 6.5
  fearsLight: false
  weakTo: signalFlare
fogHound:
  summary: Hunts in pairs, just beyond the lantern's reach.
  icon: art/fog-hound.svg
  health: 45
  damage: 12
  speed: 5.5
  fearsLight: true
  weakTo: stormLantern
wickMoth:
  summary: Settles on a lit beacon and drinks its oil.
  icon: art/wick-moth.svg
  health: 6
  damage: 0
  speed: 3
  fearsLight: false
  weakTo: boatHook
reefCrab:
  summary: Slow, armoured, and always on the one path that you need.
  icon: art/reef-crab.svg
  health: 120
  damage: 20
  speed: 1.5
  fearsLight: false
  weakTo: boatHook
