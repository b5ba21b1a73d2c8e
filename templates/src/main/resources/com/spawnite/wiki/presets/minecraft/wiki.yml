# Minecraft mods and data packs, from 1.16 on.
texts:
  - "**/src/*/resources/assets/*/lang/{lang}.json"
  - "assets/*/lang/{lang}.json"
textRules:
  - { find: "§.", with: "" }

kinds:
  item:
    icon: box
    description: The items and blocks that the mod adds.
    keys: ["item.{mod}.{id}", "block.{mod}.{id}"]
    set:
      form: "{{ _key | match('^([a-z]+)') }}"
    # Tooltips have keys like those of items, and an item and its block are one entry.
    where: >-
      {{ (id | match('([.]|(^|_)(tooltip|desc|description|lore)(_?[0-9]+)?$)')) is null
      and (form == 'item' or text('item.' ~ mod ~ '.' ~ id) is null) }}
    fields:
      name: "{mod}:{id}"
      title: text
      image:
        - "**/assets/{mod}/textures/item*/**/{id}.png"
        - "**/assets/{mod}/textures/block*/**/{id}.png"
        - "**/assets/{mod}/textures/block*/**/{id}_front.png"
        - "**/assets/{mod}/textures/block*/**/{id}_top.png"
        - "**/assets/{mod}/textures/item*/**/{id}_*.png"
        - "**/assets/{mod}/textures/block*/**/{id}_stage3.png"
        - "**/assets/{mod}/textures/block*/**/{id}_*.png"
    omit: [mod, id]
