title: Lanternfall
description:
  en: Keep an island's beacons lit until the last boat is home.
  de: Halte die Leuchtfeuer einer Insel am Brennen, bis das letzte Boot daheim ist.
logo: art/lantern.svg
accent: "#f5a524"
languages: [en, de]
texts: { de: texts/de.yml }

kinds:
  item:
    description: What a keeper finds, makes and carries.
    image: art/item/stormLantern.png
    columns: [price, maxStack]
    properties:
      price: { label: Price, unit: coins }
      maxStack: Stacks to
      use.effects.0.amount: { label: Restores, group: When used }
      use.effects.0.flat: { label: Extra light, unit: m, group: When used }
      use.effects.0.seconds: { label: Burns for, unit: s, group: When used }
      use.effects.1.percent: { label: Extra speed, unit: "%", group: When used }
      use.effects.1.seconds: { label: Lasts, unit: s, group: When used }
      use.cooldownSeconds: { label: Cooldown, unit: s, group: When used }
      equip.slot: { label: Slot, group: When equipped }
      damage: { label: Damage, group: When equipped }
      equip.modifiers.lightRadius.flat: { label: Extra light, unit: m, group: When equipped }
      equip.modifiers.burnRate.percent: { label: Extra oil burnt, unit: "%", group: When equipped }
      equip.modifiers.armour.flat: { label: Armour, group: When equipped }
      equip.modifiers.maxHealth.flat: { label: Extra health, group: When equipped }
      equip.modifiers.speed.percent: { label: Speed, unit: "%", group: When equipped }
      equip.modifiers.jumpHeight.flat: { label: Extra jump, unit: m, group: When equipped }

  creature:
    description: What comes in with the fog.
    from: data/creatures.yml
    fields: { description: summary, image: "art/creature/{$key}.png" }
    columns: [health, damage, speed, fearsLight]
    properties:
      health: { label: Health, better: higher }
      damage: { label: Damage, better: higher }
      speed: { label: Speed, unit: m/s, better: higher }
      fearsLight: Fears light
    links:
      - { at: weakTo, kind: item, relation: weak to }
      - { via: data/drops.csv, match: { creature: $key }, at: item, kind: item, relation: drops, show: [chance] }

  recipe:
    description: What you can make at the lighthouse's workbench.
    image: art/skill/anvil.png
    from: data/recipes.yml
    fields: { image: "art/item/{makes}.png" }
    inline: true
    template: { en: templates/recipe.md, de: templates/recipe.de.md }
    columns: [makes, needs, seconds]
    properties:
      seconds: { label: Takes, unit: s }
    links:
      - { at: makes, amount: "{{ count | default(1) }}", kind: item, relation: makes }
      - { at: grid, amount: 1, kind: item, relation: needs }
      - { at: skill, kind: skill, relation: is learnt from }

  skill:
    description: Each night that you live through teaches you something.
    image: art/skill/lighthouse.png
    from: data/skills.yml
    set: { rank: "{{ text(rank) | default(rank) }}" }
    fields: { image: icon }
    tree: requires
    groupBy: rank
    columns: [rank, nights]
    properties:
      rank: Rank
      nights: Nights to learn
    links:
      - { at: requires, kind: skill, relation: requires }

  # These are published by default, but this game has little to say of them.
  avatar: { audience: developers }
  input: { audience: developers }
  map: { audience: developers }

relations:
  drops: dropped by
  weak to: strong against
  makes: made by
  needs: used in
  is learnt from: teaches
  requires: leads to
