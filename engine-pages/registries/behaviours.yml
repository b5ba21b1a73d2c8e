health:
  description: Lets an entity be hurt, healed and defeated.
  wiki: /engine/behaviours/health/
  trait: health
  ranges: { max: [1, 9999], regenPerSecond: [0, 100] }
  handles: [damaged, healed]
movement:
  description: Walks, runs and jumps over the ground.
  wiki: /engine/behaviours/movement/
  trait: movement
  ranges: { speed: [0, 30], jumpHeight: [0, 5] }
stats:
  description: Numbers that items and effects can raise or lower.
  wiki: /engine/behaviours/stats/
  trait: stats
inventory:
  description: A bag that holds stacks of items.
  wiki: /engine/behaviours/inventory/
  trait: inventory
  ranges: { size: [1, 99] }
  handles: [pickedUp]
equipment:
  description: What an entity wears and wields.
  wiki: /engine/behaviours/equipment/
  trait: equipment
loot:
  description: What an entity leaves behind when it is defeated.
  wiki: /engine/behaviours/loot/
  trait: loot
  handles: [defeated]
trigger:
  description: Notices entities that come near.
  wiki: /engine/behaviours/trigger/
  trait: trigger
  ranges: { radius: [0.1, 100] }
interactable:
  description: Offers a prompt, and acts when the player takes it.
  wiki: /engine/behaviours/interactable/
  trait: interactable
  handles: [interacted]
