title: Lanternfall
description: Keep an island's beacons lit until the last boat is home.
logo: art/lantern.svg
accent: "#f5a524"

kinds:
  creature:
    description: What comes in with the fog.
    from: data/creatures.yml
    fields: { description: summary, image: icon }
    columns: [health, damage, speed, fearsLight]
    links:
      - { at: weakTo, kind: item, relation: weak to }
      - { via: data/drops.csv, match: { creature: $key }, at: item, kind: item, relation: drops, show: [chance] }

relations:
  drops: dropped by
  weak to: strong against
