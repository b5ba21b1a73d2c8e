# What the numbers of RPG Maker MV and MZ stand for. A list in System.json goes before one here.
params: [Max HP, Max MP, Attack, Defense, Magic attack, Magic defense, Agility, Luck]
rates: [Hit rate, Evasion, Critical rate, Critical evasion, Magic evasion, Magic reflection, Counterattack,
  HP regeneration, MP regeneration, TP regeneration]
factors: [Target rate, Guard effect, Recovery effect, Pharmacology, MP cost, TP charge, Physical damage taken,
  Magical damage taken, Floor damage, Experience]
flags: [Fights by itself, Guards, Covers allies, Keeps TP]
abilities: [Half as many encounters, No encounters, Never surprised, Strikes first more often, Double gold, Double drops]
slots: ["", Dual wield]
scopes: ["", One enemy, All enemies, One random enemy, Two random enemies, Three random enemies, Four random enemies,
  One ally, All allies, One fallen ally, All fallen allies, The user, "One ally, fallen or not",
  "All allies, fallen or not", Everyone]
occasions: [Always, In battle, Outside battle, Never]
damages: ["", HP damage, MP damage, HP recovery, MP recovery, HP drain, MP drain]
restrictions: ["", Attacks an enemy, Attacks anyone, Attacks an ally, Cannot move]
itemTypes: ["", Item, Key item, Hidden item, Hidden item]

# Each value that is a position in a list. A record gets the name as, say, scopeName.
named:
  scope: scopes
  occasion: occasions
  restriction: restrictions
  itypeId: itemTypes
  wtypeId: weaponTypes
  atypeId: armorTypes
  etypeId: equipTypes
  stypeId: skillTypes
  damage.type: damages
  damage.elementId: elements

# {list} is the name at dataId. Before a value, % shows a share and + a sign, and + hides a zero.
traits:
  11: "{elements} damage taken: {%value}"
  12: "Chance of lower {params}: {%value}"
  13: "Chance of {States}: {%value}"
  21: "{params}: {%value}"
  22: "{rates}: {+%value}"
  23: "{factors}: {%value}"
  31: "Attack element: {elements}"
  33: "Attack speed: {+value}"
  34: "Attacks: {+value}"
  35: "Attacks with: {Skills}"
  41: "Can use: {skillTypes}"
  42: "Cannot use: {skillTypes}"
  44: "Cannot use: {Skills}"
  51: "Can equip: {weaponTypes}"
  52: "Can equip: {armorTypes}"
  53: "Cannot change: {equipTypes}"
  54: "Cannot equip: {equipTypes}"
  55: "{slots}"
  61: "Chance of another action: {%value}"
  62: "{flags}"
  64: "{abilities}"
effects:
  11: "HP: {+%value1} {+value2}"
  12: "MP: {+%value1} {+value2}"
  13: "TP: {+value1}"
  31: "Raises {params} for {value1} turns"
  32: "Lowers {params} for {value1} turns"
  33: "Ends raised {params}"
  34: "Ends lowered {params}"
  41: Escapes from battle
  42: "{params} for good: {+value1}"
