# Mindustry mods whose content is in JSON or Hjson. The game reads both as Hjson.
texts: "{,assets/}bundles/bundle_{lang}.properties"

kinds:
  block:
    icon: blocks
    from: &blocks { path: "{,assets/}content/blocks/**/*.{json,hjson}", format: hjson }
    set:
      key: "{{ key('block', _file) }}"
      group: "{{ category | default('other') | capitalize }}"
      power: "{{ consumes.power is map ? consumes.power.usage * 60 : consumes.power * 60 }}"
      makesPower: "{{ powerProduction * 60 }}"
      shots: "{{ reload > 0 and range is not null ? 60 / reload : null }}"
      tiles: "{{ range / 8 }}"
    where: "{{ buildVisibility != 'debugOnly' }}"
    fields: &fields
      name: $file
      title: "{{ plain(text(key ~ '.name') | default(name)) }}"
      description: "{{ plain(text(key ~ '.description') | default(description)) }}"
      body: "{{ plain(text(key ~ '.details') | default(details)) }}"
      image:
        - "**/sprites/**/{$file}-full.png"
        - "**/sprites/**/{$file}-preview.png"
        - "**/sprites/**/{$file}-icon.png"
        - "**/sprites/**/{$file}.png"
        - "**/sprites/**/{$file}1.png"
        - "**/sprites/**/{$file}-0-0.png"
    bodyFormat: text
    groupBy: group
    tree: researched after
    cost: { needs: costs }
    properties:
      health: { label: Health, better: higher }
      armor: Armor
      size: Size
      tiles: { label: Range, unit: tiles, digits: 1 }
      shots: { label: Volleys, unit: /s, digits: 2 }
      power: { label: Power use, unit: /s }
      makesPower: { label: Power output, unit: /s }
      itemCapacity: Item capacity
      liquidCapacity: Liquid capacity
    links:
      costs: &stack
        { each: "{{ stacks(requirements) }}", at: id, amount: amount, kind: item, relation: costs, missing: stub }
      ammo: { at: ammoTypes.$keys, kind: [item, liquid], relation: fires, missing: stub }
      units: { each: "{{ stacks(plans) }}", at: id, kind: unit, relation: builds, missing: stub }
      after: &after
        { each: "{{ stacks(research) }}", at: id, kind: [block, item, liquid, unit], relation: researched after, missing: stub }
      research: &research { <<: *stack, each: "{{ stacks(research.requirements) }}", relation: research costs }

  # What a crafter does in one cycle. The game gives liquids for each of its 60 ticks a second.
  recipe:
    icon: factory
    from: *blocks
    set:
      key: "{{ key('block', _file) }}"
      ticks: "{{ craftTime | default(80) }}"
      seconds: "{{ ticks / 60 }}"
      items: "{{ stacks([outputItem, outputItems]) }}"
      liquids: "{{ stacks([outputLiquid, outputLiquids]) }}"
    where: "{{ (items is not empty or liquids is not empty) and buildVisibility != 'debugOnly' }}"
    fields: { name: $file, title: "{{ plain(text(key ~ '.name') | default(name)) }}" }
    inline: true
    cost: { needs: needs, makes: makes }
    properties: { seconds: { label: Time, unit: s, digits: 2 } }
    links:
      items: &counted
        <<: *stack
        each: "{{ stacks([consumes.item, consumes.items]) }}"
        amount: "{{ amount | default(1) }}"
        relation: needs
      liquids: &poured
        <<: *counted
        each: "{{ stacks([consumes.liquid, consumes.liquids]) }}"
        amount: "{{ (amount * ticks) | round(2) }}"
        kind: liquid
      madeItems: { <<: *counted, each: items.*, relation: makes }
      madeLiquids: { <<: *poured, each: liquids.*, relation: makes }
      block: { at: $file, kind: block, relation: made at }

  item:
    icon: gem
    from: { path: "{,assets/}content/items/**/*.{json,hjson}", format: hjson }
    set: { key: "{{ key('item', _file) }}" }
    fields: *fields
    bodyFormat: text
    properties:
      hardness: Hardness
      explosiveness: &share { format: percent }
      flammability: *share
      radioactivity: *share
      charge: *share
    links: &researched { after: *after, research: *research }

  liquid:
    icon: droplet
    from: { path: "{,assets/}content/liquids/**/*.{json,hjson}", format: hjson }
    set: { key: "{{ key('liquid', _file) }}" }
    fields: *fields
    bodyFormat: text
    properties: { temperature: *share, viscosity: *share, heatCapacity: *share, explosiveness: *share, flammability: *share }
    links: *researched

  unit:
    icon: bot
    from: { path: "{,assets/}content/units/**/*.{json,hjson}", format: hjson }
    set: { key: "{{ key('unit', _file) }}", pace: "{{ speed * 7.5 }}" }
    fields: *fields
    bodyFormat: text
    tree: researched after
    properties:
      health: { label: Health, better: higher }
      armor: { label: Armor, better: higher }
      pace: { label: Speed, unit: tiles/s, digits: 1, better: higher }
      flying: Flying
      itemCapacity: Item capacity
      mineTier: Mining tier
    links: *researched

  status:
    icon: zap
    from: { path: "{,assets/}content/status/**/*.{json,hjson}", format: hjson }
    set: { key: "{{ key('status', _file) }}", harm: "{{ damage * 60 }}" }
    fields: *fields
    bodyFormat: text
    properties:
      harm: { label: Damage, unit: /s }
      damageMultiplier: *share
      healthMultiplier: *share
      speedMultiplier: *share
      reloadMultiplier: *share

relations:
  costs: used for
  needs: used in
  makes: made by
  made at: made here
  researched after: leads to
  research costs: needed to research
