# RPG Maker MV and MZ. The preset's code names the numbered values, and labels the parameters.
kinds:
  item:
    icon: flask-round
    from: { preset: Items }
    # A hidden item is a flag for events, which the game never shows.
    where: "{{ (itypeId | default(1)) < 3 }}"
    fields: &fields { name: id, title: name, description: description, image: [pictures] }
    groupBy: itypeIdName
    properties:
      itypeIdName: Type
      price: { label: Price }
      consumable: Used up
      scopeName: Target
      occasionName: Usable
      damage_typeName: Does
      damage_elementIdName: Element
      effectWords: Effects
      chance: &chance { format: percent }
    links: &effects
      inflicts: &state
        { each: effects.*, where: "{{ code == 21 and dataId > 0 }}", at: dataId, kind: state, relation: inflicts, missing: ignore, show: { chance: value1 } }
      cures: { <<: *state, where: "{{ code == 22 }}", relation: cures }
      teaches: { each: effects.*, where: "{{ code == 43 }}", at: dataId, kind: skill, relation: teaches, missing: ignore }

  skill:
    icon: sparkles
    from: { preset: Skills }
    fields: *fields
    groupBy: stypeIdName
    properties:
      stypeIdName: Type
      mpCost: MP cost
      tpCost: TP cost
      scopeName: Target
      occasionName: Usable
      successRate: { label: Success rate, unit: "%" }
      damage_typeName: Does
      damage_elementIdName: Element
      effectWords: Effects
      chance: *chance
    links: *effects

  weapon:
    icon: sword
    from: { preset: Weapons }
    fields: *fields
    groupBy: wtypeIdName
    columns: [params2, params4, price, wtypeIdName]
    properties: { wtypeIdName: Type, price: { label: Price }, traitWords: Traits, chance: *chance }
    links: &traits
      inflicts: &onHit { <<: *state, each: traits.*, where: "{{ code == 32 }}", show: { chance: value } }
      resists: &resists { each: traits.*, where: "{{ code == 14 }}", at: dataId, kind: state, relation: resists, missing: ignore }
      grants: &grants { <<: *resists, where: "{{ code == 43 }}", kind: skill, relation: grants }

  armor:
    icon: shield
    from: { preset: Armors }
    fields: *fields
    groupBy: etypeIdName
    columns: [params3, params5, price, atypeIdName]
    properties: { etypeIdName: Slot, atypeIdName: Type, price: { label: Price }, traitWords: Traits, chance: *chance }
    links: *traits

  state:
    icon: activity
    from: { preset: States }
    fields: *fields
    set:
      turns: "{{ autoRemovalTiming > 0 ? (minTurns == maxTurns ? minTurns : minTurns ~ '–' ~ maxTurns) : null }}"
    properties: { restrictionName: Restriction, turns: Turns, removeAtBattleEnd: Ends with the battle, traitWords: Traits, chance: *chance }
    links: *traits

  enemy:
    icon: skull
    from: { preset: Enemies }
    fields: *fields
    properties: { exp: Experience, gold: Gold, traitWords: Traits, chance: *chance }
    links:
      <<: *traits
      skills: { at: actions.*.skillId, kind: skill, relation: uses, missing: ignore }
      items: &drop
        each: dropItems.*
        where: "{{ kind == 1 }}"
        at: dataId
        kind: item
        relation: drops
        missing: ignore
        amount: 1
        show: { chance: "{{ (1 / max(denominator, 1)) | round(4) }}" }
      weapons: { <<: *drop, where: "{{ kind == 2 }}", kind: weapon }
      armors: { <<: *drop, where: "{{ kind == 3 }}", kind: armor }

  class:
    icon: graduation-cap
    from: { preset: Classes }
    fields: *fields
    properties: { traitWords: Traits, chance: *chance }
    links:
      <<: *traits
      learns: { each: learnings.*, at: skillId, kind: skill, relation: learns, missing: ignore, show: [level] }

  actor:
    icon: user
    from: { preset: Actors }
    fields: *fields
    properties: { nickname: Nickname, initialLevel: First level, maxLevel: Highest level, traitWords: Traits, chance: *chance }
    links:
      <<: *traits
      class: { at: classId, kind: class, relation: has class, missing: ignore }
      weapon: { at: equips.0, kind: weapon, relation: starts with, missing: ignore }
      armors: { at: "{{ equips | slice(2) }}", kind: armor, relation: starts with, missing: ignore }

relations:
  inflicts: inflicted by
  cures: cured by
  resists: resisted by
  learns: learned by
  starts with: first held by
