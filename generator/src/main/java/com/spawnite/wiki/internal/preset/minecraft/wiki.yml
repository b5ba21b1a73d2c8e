# Minecraft mods and data packs, from 1.16 on.
texts:
  - "**/src/*/resources/assets/*/lang/{lang}.json"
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
    # Tooltips have keys like those of items, and an item and its block are one entry.
    where: >-
      {{ (id | match('([.]|(^|_)(tooltip|desc|description|lore)(_?[0-9]+)?$)')) is null
      and ((_key | match('^(item)')) is not null or text('item.' ~ mod ~ '.' ~ id) is null) }}
    fields:
      name: "{mod}:{id}"
      title: text
      image: &textures
        - "**/assets/{mod}/textures/item*/**/{id}.png"
        - "**/assets/{mod}/textures/block*/**/{id}.png"
        - "**/assets/{mod}/textures/block*/**/{id}_front.png"
        - "**/assets/{mod}/textures/block*/**/{id}_top.png"
        - "**/assets/{mod}/textures/item*/**/{id}_*.png"
        - "**/assets/{mod}/textures/block*/**/{id}_stage3.png"
        - "**/assets/{mod}/textures/block*/**/{id}_*.png"
    omit: [mod, id]
    properties: { form: "{{ message('minecraft.type') }}" }
    groupBy: form

  recipe:
    icon: hammer
    description: "{{ message('minecraft.recipes') }}"
    from: "{**/src/*/resources/,}data/*/{recipe,recipes}/**/*.json"
    set:
      cells: "{{ key is map ? pattern | join('') | split('') : null }}"
      needed: >-
        {{ [ingredient, template, base, addition, container]
        | merge(ingredients) | merge(input) | merge(inputs) }}
      made: >-
        {{ [] | merge(result) | merge(results) | merge(output) | merge(outputs) | merge(secondaries) }}
      # The recipe shows the picture of its first result.
      shown: >-
        {{ made[0] is map ? made[0].item.id | default(made[0].item) | default(made[0].id) : made[0] }}
      mod: "{{ shown is map or shown is iterable ? null : shown | match('(.+):') }}"
      id: "{{ mod is null ? null : shown | match(':(.+)') }}"
      way: "{{ type | match('([^:]+)$') | replace({'_shaped': '', '_shapeless': '', '_transform': '', '_': '-'}) }}"
      method: "{{ message('minecraft.' ~ way) | default(way | replace({'-': ' '}) | capitalize) }}"
      seconds: "{{ (cookingtime | default(processingTime) | number) / 20 }}"
      folder: "{{ _path | match('/recipes?/(?:.*/)?([^/]+)/') | replace({'_': ' '}) }}"
      # Files have English names, so in another language a recipe is called after what it makes.
      result: >-
        {{ (_lang | match('^(en)(?:-|$)')) is null
        ? text('item.' ~ mod ~ '.' ~ id) | default(text('block.' ~ mod ~ '.' ~ id)) : null }}
    fields:
      name: "{{ _path | match('data/([^/]+)/recipes?/') }}:{{ _path | match('data/[^/]+/recipes?/(.+)') }}"
      title: >-
        {{ result is not null ? result ~ ' (' ~ method ~ ')'
        : (_file | replace({'_': ' '}) | title) ~ (folder is null ? '' : ' (' ~ folder ~ ')') }}
      image: *textures
    omit: [cells, needed, made, shown, mod, id, folder, way, result, show_notification]
    inline: true
    template: presets/minecraft/recipe.md
    groupBy: method
    columns: [method, makes]
    properties:
      method: "{{ message('minecraft.method') }}"
      seconds: { label: "{{ message('minecraft.time') }}", unit: s }
      experience: "{{ message('minecraft.experience') }}"
    # An ingredient is "id", "#tag", {item} or {tag}, or a list of those of which any will do.
    links:
      - &cell
        each: cells.*
        where: "{{ key[_each] is not iterable }}"
        at: "{{ key[_each] is map ? key[_each].item : key[_each] | match('^([^#].*)') }}"
        kind: item
        relation: needs
        amount: 1
        missing: stub
      - <<: *cell
        at: "{{ key[_each] is map ? key[_each].tag : key[_each] | match('^#(.+)') }}"
        kind: tag
      - &cellChoice
        <<: *cell
        where: "{{ key[_each] is iterable }}"
        at: "{{ key[_each][0] is map ? key[_each].item : key[_each] }}"
        relation: needs one of
      - { <<: *cellChoice, at: "{{ key[_each].tag }}", kind: tag }
      - &ingredient
        <<: *cell
        each: needed.*
        where: "{{ _each is not iterable }}"
        at: >-
          {{ _each is map ? _each.item | default(_each.ingredient.item) | default(_each.base_ingredient.item)
          | default(_each.id) : _each | match('^([^#].*)') }}
        amount: "{{ _each is map ? _each.count | default(1) : 1 }}"
      - <<: *ingredient
        at: >-
          {{ _each is map ? _each.tag | default(_each.ingredient.tag) | default(_each.base_ingredient.tag)
          : _each | match('^#(.+)') }}
        kind: tag
      - &choice
        <<: *ingredient
        where: "{{ _each is iterable }}"
        at: "{{ _each[0] is map ? _each.item : _each }}"
        relation: needs one of
      - { <<: *choice, at: "{{ _each.tag }}", kind: tag }
      # The items that an ingredient's tag stands for, so that each one's page has the recipe.
      - &accepted
        each: cells.*
        where: "{{ key[_each] is not iterable }}"
        at: >-
          {{ entry('tag', key[_each] is map ? key[_each].tag : key[_each] | match('^#(.+)')).members | split(' ') }}
        kind: item
        relation: accepts
        missing: stub
      - <<: *accepted
        each: needed.*
        where: "{{ _each is not iterable }}"
        at: >-
          {{ entry('tag', _each is map ? _each.tag | default(_each.ingredient.tag) | default(_each.base_ingredient.tag)
          : _each | match('^#(.+)')).members | split(' ') }}
      - { at: "{{ tool.item | default(soil.item) }}", kind: item, relation: uses, missing: stub }
      - { at: tool.tag, kind: tag, relation: uses, missing: stub }
      - &result
        each: made.*
        where: "{{ _each.chance is null }}"
        at: >-
          {{ _each is map ? _each.item.id | default(_each.item) | default(_each.id)
          | default(_each.output.item) | default(_each.base_ingredient.item) : _each }}
        kind: item
        relation: makes
        amount: "{{ count | default(_each.item.count) | default(_each.output.count) | default(1) }}"
        missing: stub
      - { <<: *result, where: "{{ _each.chance is not null }}", relation: may make, show: [chance] }

  tag:
    icon: tags
    description: "{{ message('minecraft.tags') }}"
    from: "{**/src/*/resources/,}data/*/tags/{item,items}/**/*.json"
    set:
      listed: "{{ [] | merge(values) | merge(values.id) }}"
      members: >-
        {{ listed | match('^([^#].*)') | merge(entry('tag', listed | match('^#(.+)')).members) | join(' ') }}
      # The game's own textures are not in a mod, so a tag shows the first of its other items.
      mod: "{{ members | match('(?:^| )(?!minecraft:)([^ :]+):') }}"
      id: "{{ members | match('(?:^| )(?!minecraft:)[^ :]+:([^ ]+)') }}"
      folder: "{{ _path | match('/tags/items?/(?:.*/)?([^/]+)/') | replace({'_': ' '}) }}"
    fields:
      name: "{{ _path | match('data/([^/]+)/tags/') }}:{{ _path | match('/tags/items?/(.+)') }}"
      title: "{{ _file | replace({'_': ' '}) | title }}{{ folder is null ? '' : ' (' ~ folder ~ ')' }}"
      image: *textures
    omit: [values, replace, remove, listed, members, mod, id, folder]
    links:
      - &member
        each: values.*
        at: "{{ _each.id | default(_each) | match('^([^#].*)') }}"
        kind: item
        relation: includes
        missing: stub
      - { <<: *member, at: "{{ _each.id | default(_each) | match('^#(.+)') }}", kind: tag }

  advancement:
    icon: trophy
    description: "{{ message('minecraft.advancements') }}"
    from: "{**/src/*/resources/,}data/*/{advancement,advancements}/**/*.json"
    set:
      frame: "{{ message('minecraft.' ~ (display.frame | default('task'))) | default(display.frame) }}"
      shown: "{{ display.icon.id | default(display.icon.item) }}"
      mod: "{{ shown | match('(.+):') }}"
      id: "{{ shown | match(':(.+)') }}"
    where: "{{ display is map }}"
    fields:
      name: "{{ _path | match('data/([^/]+)/advancements?/') }}:{{ _path | match('/advancements?/(.+)') }}"
      title: >-
        {{ display.title is map ? text(display.title.translate) | default(display.title.text)
        | default(display.title.fallback) : display.title is iterable ? null : display.title }}
      description: >-
        {{ display.description is map ? text(display.description.translate) | default(display.description.text)
        | default(display.description.fallback) : display.description is iterable ? null : display.description }}
      image: *textures
    omit: [display, shown, mod, id, requirements, sends_telemetry_event]
    columns: [description, frame]
    properties: { frame: "{{ message('minecraft.type') }}" }
    tree: parent
    parent: { at: parent, kind: advancement, missing: stub }
    links:
      - { at: shown, kind: item, relation: shows, missing: stub }

relations:
  needs: used in
  needs one of: can be used in
  accepts: used in
  uses: tool for
  makes: made by
  may make: may come from
  includes: counts as
  shows: shown on
