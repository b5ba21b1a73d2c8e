# Minecraft mods and data packs, from 1.16 on. The preset's code reads their records and pictures.
texts:
  - "**/src/*/{resources,generated}/assets/*/lang/{lang}.json"
  - "assets/*/lang/{lang}.json"
textRules:
  - { find: "§.", with: "" }

kinds:
  item:
    icon: box
    description: "{{ message('minecraft.items') }}"
    keys: ["item.{mod}.{id}", "block.{mod}.{id}"]
    set:
      form: "{{ message('minecraft.' ~ (_key | match('^([a-z]+)'))) }}"
      drops: "{{ drops(mod ~ ':' ~ id) }}"
    # Tooltips have keys like those of items, and an item and its block are one entry.
    where: >-
      {{ (id | match('([.]|(^|_)(tooltip|desc|description|lore)(_?[0-9]+)?$)')) is null
      and ((_key | match('^(item)')) is not null or text('item.' ~ mod ~ '.' ~ id) is null) }}
    fields:
      name: "{mod}:{id}"
      title: "{{ words({'translate': _key}) }}"
      image: "{{ picture(mod ~ ':' ~ id) }}"
      body: "{{ about(mod ~ ':' ~ id) }}"
    omit: [mod, id, text, drops]
    properties:
      chance: &chance { label: "{{ message('related.chance') }}", format: percent }
      rolls: &rolls "{{ message('minecraft.rolls') }}"
      condition: &condition "{{ message('minecraft.condition') }}"
    groupBy: form
    columns: [made by]
    links: &drops
      drops: &drop
        { each: drops.*, at: item, kind: item, relation: drops, missing: stub, sum: true, show: [amount, chance, rolls, condition] }
      dropsTags: { <<: *drop, at: tag, kind: tag }

  recipe:
    icon: hammer
    description: "{{ message('minecraft.recipes') }}"
    from: { preset: recipes }
    fields: { name: read.name, title: read.title, image: read.image }
    omit: [read, show_notification]
    inline: true
    template: presets/minecraft/recipe.md
    groupBy: method
    columns: [method, makes, needs]
    cost: { needs: needs, makes: makes }
    properties:
      method: "{{ message('minecraft.method') }}"
      seconds: { label: "{{ message('minecraft.time') }}", unit: s }
      experience: "{{ message('minecraft.experience') }}"
      chance: *chance
    # A slot lists items and tags, of which any one will do.
    links:
      needs: &slot
        each: read.needs.*
        at: items.*
        kind: item
        relation: needs
        choice: true
        amount: amount
        show: [unit, chance, role, note]
        missing: stub
      needsTags: &tags { <<: *slot, at: tags.*, kind: tag }
      uses: { <<: *slot, each: read.uses.*, relation: uses }
      usesTags: { <<: *tags, each: read.uses.*, relation: uses }
      involves: { <<: *slot, each: read.involves.*, relation: involves }
      involvesTags: { <<: *tags, each: read.involves.*, relation: involves }
      makes: { <<: *slot, each: read.makes.*, relation: makes, choice: false, sum: true }
      makesTags: { <<: *tags, each: read.makes.*, relation: makes, choice: false, sum: true }
      mayMake: { <<: *slot, each: read.chances.*, relation: may make, choice: false, sum: true }
      mayMakeTags: { <<: *tags, each: read.chances.*, relation: may make, choice: false, sum: true }
      station: { at: station, kind: item, relation: made at, choice: true, missing: stub }

  tag:
    icon: tags
    description: "{{ message('minecraft.tags') }}"
    from: { preset: tags }
    fields: { name: name, title: title, image: image }
    omit: [items, tags]
    properties: {}
    cost: { any: includes }
    links:
      items: { at: items, kind: item, relation: includes, missing: stub }
      tags: { at: tags, kind: tag, relation: includes, missing: stub }

  loot:
    icon: gift
    title: "{{ message('minecraft.loot') }}"
    plural: "{{ message('minecraft.loot') }}"
    description: "{{ message('minecraft.loot-tables') }}"
    from: { preset: loot }
    fields: { name: name, title: title }
    omit: [drops]
    properties: { form: "{{ message('minecraft.type') }}", chance: *chance, rolls: *rolls, condition: *condition }
    groupBy: form
    links: *drops

  advancement:
    icon: trophy
    description: "{{ message('minecraft.advancements') }}"
    from: { preset: advancements }
    set:
      frame: "{{ message('minecraft.' ~ (display.frame | default('task'))) | default(display.frame) }}"
      icon: "{{ display.icon is map ? display.icon.id | default(display.icon.item) : display.icon }}"
      shown: "{{ (icon | match('(:)')) is null and icon is not null ? 'minecraft:' ~ icon : icon }}"
    fields:
      name: name
      title: "{{ words(display.title) }}"
      description: "{{ words(display.description) }}"
      image: "{{ picture(shown) }}"
    omit: [display, icon, shown, requirements, sends_telemetry_event]
    columns: [description, frame]
    properties: { frame: "{{ message('minecraft.type') }}" }
    tree: parent
    parent: { at: parent, kind: advancement, missing: stub }
    links:
      icon: { at: shown, kind: item, relation: shows, missing: stub }

relations:
  needs: used in
  uses: tool for
  involves: involved in
  makes: made by
  may make: may come from
  made at: made here
  drops: dropped by
  includes: counts as
  shows: shown on
