harbour:
  description: Dusk. Buy what you can before the fog comes.
headland:
  description: Night. Three beacons, one keeper.
