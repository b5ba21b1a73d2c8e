damaged:
  description: An entity took a hit.
  fields: { amount: 0, source: null }
healed:
  description: An entity was given health.
  fields: { amount: 0 }
defeated:
  description: An entity's health reached zero.
pickedUp:
  description: An entity reached an item that lay in the world.
  fields: { item: "", count: 1 }
triggerEntered:
  description: An entity came inside a trigger.
  fields: { other: null }
interacted:
  description: The player took a prompt.
  fields: { player: null }
