# A grid is the workbench's nine slots, row by row.
pressOil:
  title: Press oil
  makes: lampOil
  count: 2
  skill: firekeeping
  seconds: 6
  grid: [~, driftwood, ~,  kelp, kelp, kelp,  ~, ~, ~]
brewTea:
  title: Brew tea
  makes: kelpTea
  skill: brewing
  seconds: 4
  grid: [~, kelp, ~,  ~, kelp, ~,  ~, driftwood, ~]
forgeHook:
  title: Forge a hook
  makes: boatHook
  skill: smithing
  seconds: 12
  grid: [~, brassScrap, brassScrap,  ~, driftwood, ~,  driftwood, ~, ~]
sewCoat:
  title: Sew a coat
  makes: oilskinCoat
  skill: tailoring
  seconds: 20
  grid: [sailcloth, ~, sailcloth,  sailcloth, lampOil, sailcloth,  sailcloth, sailcloth, sailcloth]
nailBoots:
  title: Nail a pair of boots
  makes: cliffBoots
  skill: cliffcraft
  seconds: 15
  grid: [~, ~, ~,  sailcloth, ~, sailcloth,  brassScrap, ~, brassScrap]
packFlare:
  title: Pack a flare
  makes: signalFlare
  skill: signalling
  seconds: 8
  grid: [~, ~, mothDust,  ~, lampOil, ~,  sailcloth, ~, ~]
buildLantern:
  title: Build a lantern
  makes: stormLantern
  skill: lampmaking
  seconds: 30
  grid: [~, brassScrap, ~,  seaGlass, lampOil, seaGlass,  brassScrap, brassScrap, brassScrap]
