maxHealth:
  description: The most health that an entity can have.
  sets: [{ trait: health, field: max }]
armour:
  description: Taken off each hit before it lands.
  sets: [{ trait: health, field: armour }]
speed:
  description: Walking speed, in metres a second.
  sets: [{ trait: movement, field: speed }]
jumpHeight:
  description: The height of a jump, in metres.
  sets: [{ trait: movement, field: jumpHeight }]
