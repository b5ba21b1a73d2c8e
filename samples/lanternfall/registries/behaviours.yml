flame:
  description: Burns oil, and pushes back the fog.
  trait: flame
  ranges: { radius: [0, 60], burnRate: [0, 5] }
  handles: [gust, interacted]
stalker:
  description: Follows the keeper along the edge of the light.
  trait: stalker
  handles: [beaconLit, damaged]
