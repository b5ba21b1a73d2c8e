night:
  description: The fog, the wind, and the flames that stand against them.
  systems:
    motion:
      stalk: { description: Steers creatures round the rim of the light., reads: [stalker, flame, transform] }
    rules:
      burn: { description: Takes oil from each flame., reads: [flame] }
      rollFog: { description: Thickens the fog wherever no light reaches., reads: [flame, beacon] }
  actions:
    raiseLantern: { description: Holds the lantern high while pressed., keys: [KeyF] }
    refuel: { description: Pours lamp oil into the nearest flame., keys: [KeyR] }
