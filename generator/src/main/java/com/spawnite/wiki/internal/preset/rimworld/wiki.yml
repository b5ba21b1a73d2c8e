# RimWorld mods. The preset's code gives each kind the Defs and the Textures of the newest version.
kinds:
  thing:
    icon: box
    records: ThingDef.*
    inherit: &inherit { at: ParentName, by: Name, except: [Abstract], append: [li], stop: Inherit }
    set:
      texture: "{{ uiIconPath | default(graphicData.texPath) }}"
      form: >-
        {{ plant is not null ? 'Plants' : apparel is not null ? 'Apparel' : race is not null ? 'Creatures'
        : weaponTags is not null or tools is not null ? 'Weapons' : ingestible is not null ? 'Food and drugs'
        : designationCategory is not null or building is not null ? 'Buildings' : 'Items' }}
    # Projectiles, motes and the like are things too, which a player never holds.
    where: &isShown >-
      {{ defName is not null and not Abstract and label is not null and projectile is null and mote is null and filth is null }}
    fields: &fields
      name: defName
      title: "{{ text(defName ~ '.label') | default(label) | capitalize }}"
      description: "{{ text(defName ~ '.description') | default(description) | replace({'\\n': ' '}) }}"
    groupBy: form
    columns: [statBases.MarketValue, statBases.Mass, statBases.Nutrition, statBases.MaxHitPoints, costs]
    properties:
      stackLimit: Stack limit
      techLevel: Tech level
      statBases.MarketValue: Market value
      statBases.Mass: { label: Mass, unit: kg }
      statBases.Nutrition: Nutrition
      statBases.MaxHitPoints: Hit points
      statBases: Stats
      equippedStatOffsets: When equipped
      plant.growDays: Days to grow
      plant.harvestYield: Yield
      verbs.li.range: Range
      verbs.li.warmupTime: { label: Warm-up, unit: s }
      verbs.li.burstShotCount: Burst
    cost: { needs: costs }
    links:
      costs: &costs { at: costList.$keys, amount: $value, kind: thing, relation: costs, missing: stub }
      stuff: { at: stuffCategories.li, amount: "{{ costStuffCount }}", choice: true, kind: category, relation: costs, missing: stub }
      category: { at: thingCategories.li, kind: category, relation: counts as, missing: stub }
      harvest: { at: plant.harvestedThingDef, kind: thing, relation: produces, missing: stub }
      station: { at: recipeMaker.recipeUsers.li, choice: true, kind: thing, relation: made at, missing: stub }
      recipes: { at: recipes.li, kind: recipe, relation: made here, missing: stub }
      research: &research
        at: >-
          {{ [] | merge(researchPrerequisites.li) | merge(researchPrerequisite.li | default(researchPrerequisite))
          | merge(plant.sowResearchPrerequisites.li)
          | merge(recipeMaker.researchPrerequisite) | merge(recipeMaker.researchPrerequisites.li) }}
        kind: research
        relation: unlocked by
        missing: stub

  recipe:
    icon: hammer
    records: RecipeDef.*
    inherit: *inherit
    where: *isShown
    fields: *fields
    inline: true
    properties: { workAmount: Work, workSkill: Skill, skillRequirements: Skills needed }
    cost: { needs: needs, makes: makes }
    links:
      # A meal takes its ingredients by their nutrition, which is no count.
      needs: &needs
        each: ingredients.li.*
        at: filter.thingDefs.li.*
        choice: true
        kind: thing
        relation: needs
        missing: stub
        show:
          amount: >-
            {{ (ingredientValueGetterClass | match('(Nutrition)')) is null ? count | default(1) : count ~ ' nutrition' }}
      categories: { <<: *needs, at: filter.categories.li.*, kind: category }
      makes: { <<: *costs, at: products.$keys, relation: makes }
      station: { at: recipeUsers.li, choice: true, kind: thing, relation: made at, missing: stub }
      research: *research

  research:
    icon: flask-conical
    plural: Research
    records: ResearchProjectDef.*
    inherit: *inherit
    where: *isShown
    fields: *fields
    tree: requires
    properties: { baseCost: Cost, techLevel: Tech level }
    links:
      requires: { at: prerequisites.li, kind: research, relation: requires, missing: stub }
      bench: { at: requiredResearchBuilding, kind: thing, relation: has bench, missing: stub }

  floor:
    icon: grid-2x2
    records: TerrainDef.*
    inherit: *inherit
    set: { texture: texturePath }
    where: *isShown
    fields: *fields
    properties: { statBases: Stats, fertility: { format: percent } }
    cost: { needs: costs }
    links: { costs: *costs, research: *research }

  condition:
    icon: heart-pulse
    records: HediffDef.*
    inherit: *inherit
    where: *isShown
    fields: *fields
    properties: { stages.li.statOffsets: Changes, stages.li.statFactors: Factors }

  category:
    icon: tags
    records: ThingCategoryDef.*
    where: *isShown
    fields: *fields
    properties: {}
    cost: { any: includes }

relations:
  costs: used for
  needs: used in
  makes: made by
  made at: made here
  made here: made at
  counts as: includes
  requires: leads to
