lightRadius:
  description: How far a flame lights the ground, in metres.
  sets: [{ trait: flame, field: radius }]
burnRate:
  description: The oil that a flame burns in a second.
  sets: [{ trait: flame, field: burnRate }]
