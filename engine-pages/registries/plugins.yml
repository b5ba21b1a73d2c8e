core:
  description: What every world runs.
  systems:
    input:
      steer: { description: Turns the held inputs into a velocity., reads: [movement] }
      prompt: { description: Finds the nearest prompt in reach., reads: [interactable, transform] }
    motion:
      gravity: { description: Pulls down whatever is off the ground., reads: [transform] }
      move: { description: Moves each entity by its velocity., reads: [transform, velocity] }
      sense: { description: Tells triggers who came inside., reads: [trigger, transform] }
combat:
  description: Damage, healing and defeat.
  systems:
    rules:
      regenerate: { description: Gives back health over time., reads: [health] }
      defeat: { description: Announces each entity whose health is gone., reads: [health] }
items:
  description: Bags, gear and the modifiers that they bring.
  systems:
    rules:
      applyModifiers: { description: Works out each stat and writes it to its traits., reads: [stats, equipment] }
  actions:
    openBag: { description: Opens or closes the bag., keys: [KeyB] }
