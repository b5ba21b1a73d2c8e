beachcombing:
  description: Know what the tide leaves, and where.
  icon: art/skill/shell.png
  rank: Apprentice
  nights: 1
firekeeping:
  description: Get a flame from wet wood, and oil from weed.
  icon: art/skill/flame.png
  rank: Apprentice
  nights: 1
brewing:
  description: Make kelp nearly drinkable.
  icon: art/item/kelpTea.png
  rank: Keeper
  nights: 2
  requires: [beachcombing, firekeeping]
sailmaking:
  description: Sew a seam that the wind cannot open.
  icon: art/skill/spool.png
  rank: Keeper
  nights: 2
  requires: [beachcombing]
smithing:
  description: Beat wreck brass into something useful.
  icon: art/skill/anvil.png
  rank: Keeper
  nights: 3
  requires: [firekeeping]
tailoring:
  description: Keep the sea on the outside.
  icon: art/item/oilskinCoat.png
  rank: Warden
  nights: 3
  requires: [sailmaking]
cliffcraft:
  description: Take the short way to the far beacon.
  icon: art/item/cliffBoots.png
  rank: Warden
  nights: 4
  requires: [sailmaking, smithing]
lampmaking:
  description: Put glass between a flame and the gale.
  icon: art/skill/lighthouse.png
  rank: Warden
  nights: 5
  requires: [smithing]
signalling:
  description: Talk to the boats through any fog.
  icon: art/skill/boat.png
  rank: Warden
  nights: 5
  requires: [brewing]
