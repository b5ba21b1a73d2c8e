transform:
  description: Where an entity is, and which way it faces.
  fields: { position: [0, 0, 0], yaw: 0 }
velocity:
  description: How fast an entity moves, in metres a second.
  fields: { x: 0, y: 0, z: 0 }
model:
  description: The model that draws an entity.
health:
  description: How much more an entity can take.
  fields: { current: 100, max: 100, regenPerSecond: 0, armour: 0 }
movement:
  description: How an entity gets about on foot.
  fields: { speed: 5, jumpHeight: 1.2, runMultiplier: 1.6 }
stats:
  description: An entity's own base for each of its stats.
inventory:
  description: The stacks in an entity's bag.
  fields: { size: 12, slots: [] }
equipment:
  description: The item in each of an entity's slots.
  fields: { head: null, body: null, hand: null, feet: null }
loot:
  description: The table that an entity's drops are rolled from.
  fields: { drops: [], scatterRadius: 1.5 }
trigger:
  description: The sphere that an entity watches.
  fields: { radius: 2, once: false }
interactable:
  description: The prompt that an entity offers.
  fields: { prompt: Use, reach: 2.5, holdSeconds: 0 }
round:
  description: Where a timed round stands.
  fields: { state: waiting }
