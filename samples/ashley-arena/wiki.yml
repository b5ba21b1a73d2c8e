title: Ashley Arena
accent: "#f2c261"

# Components, systems and entities come from the game's WikiKind services.
kinds:
  quest:
    description: What the knight is paid to do.
    from: registries/quests.csv
    fields: { name: id, title: title, description: description }
    columns: [target, count, rewardGold]
    links:
      - { at: target, kind: entity, relation: hunts }

relations:
  carries: carried by
  hunts: hunted in
  skips: skipped by
