flame:
  description: How much oil is left, and how far the light reaches.
  fields: { oil: 100, capacity: 100, radius: 6, burnRate: 0.5, sheltered: false }
stalker:
  description: How close a creature dares to come.
  fields: { patienceSeconds: 12, keepAway: 2, pickTarget: function }
beacon:
  description: Whether a beacon burns.
  fields: { state: dark }
