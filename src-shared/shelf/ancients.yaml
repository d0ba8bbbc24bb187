format: 1
id: ancients
name: Simple Ancients
about: Stands of spears, bows and horse, under rules learnt in a minute.
ground: { kind: open, size: [48, 36], zone: 8 }
facing: true

troops:
  Armoured foot:  { arm: heavy-infantry, fightValue: 6, strength: 4 }
  Hoplites:       { arm: heavy-infantry, fightValue: 6, strength: 4, traits: [phalanx, long-spears] }
  Pikemen:        { arm: heavy-infantry, fightValue: 6, strength: 4, traits: [pikes, long-spears] }
  Legionaries:    { arm: heavy-infantry, fightValue: 6, strength: 4, traits: [pilum] }
  Spearmen:       { arm: heavy-infantry, fightValue: 5, strength: 4, traits: [long-spears] }
  Formed archers: { arm: heavy-infantry, fightValue: 4, strength: 4, missile: bow, traits: [formed-archers] }
  Warriors:       { arm: light-infantry, fightValue: 5, strength: 4 }
  Peltasts:       { arm: light-infantry, fightValue: 5, strength: 4, missile: javelin }
  Javelinmen:     { arm: light-infantry, fightValue: 4, strength: 4, missile: javelin, traits: [skirmishers] }
  Archers:        { arm: light-infantry, fightValue: 4, strength: 4, missile: bow, traits: [skirmishers] }
  Slingers:       { arm: light-infantry, fightValue: 4, strength: 4, missile: sling, traits: [skirmishers] }
  Heavy cavalry:  { arm: heavy-cavalry, fightValue: 5, strength: 4 }
  Light cavalry:  { arm: light-cavalry, fightValue: 4, strength: 4, missile: javelin, traits: [skirmishers] }
  Horse archers:  { arm: light-cavalry, fightValue: 4, strength: 4, missile: bow, traits: [skirmishers] }
  Chariots:       { arm: chariots, fightValue: 5, strength: 2 }
  Chariot archers: { id: bow-chariots, arm: chariots, fightValue: 5, strength: 2, missile: bow }
  Elephant:       { arm: elephant, fightValue: 6, strength: 3 }

# Any unit of an army may have a profile of its own, made of these.
profile:
  arm:
    about: Sets its move, its footprint and how it pivots.
    one:
      heavy-infantry: { move: option.heavyInfantryMove, depth: 2, worth: 1 }
      light-infantry: { move: option.lightInfantryMove, depth: 2, worth: 1, tags: [light] }
      heavy-cavalry:  { move: option.heavyCavalryMove, depth: 3, worth: 1.1, tags: [cavalry] }
      light-cavalry:  { move: option.lightCavalryMove, depth: 3, worth: 1.05, tags: [cavalry, light] }
      chariots:       { move: option.chariotMove, depth: 2.5, worth: 1.4, tags: [cavalry] }
      elephant:       { move: option.elephantMove, depth: 3, worth: 1.3 }
  missile:
    blank: None
    one:
      bow:     { range: option.bowRange }
      sling:   { range: option.slingRange }
      javelin: { range: option.javelinRange }
  fightValue: { min: 2, max: 6, about: What an enemy must roll to hit it. }
  stands: { name: Full strength, isStrength: true, min: 1, max: 4, about: Its stands when it is whole. }
  traits:
    several:
      phalanx: { about: 'A wall of shields, which spends its whole move to pivot.' }
      long-spears: { edges: 1, about: Strikes first against horse that charge its front. }
      pikes: { edges: 1, about: A phalanx whose rear stands fight too. }
      skirmishers: { about: 'May evade a charge, and never charges formed troops in front.' }
      formed-archers: { edges: 1, about: Its rear stands shoot as well. }
      pilum: { edges: 1, about: One free volley as its first melee begins. }

terrain:
  hill:     { blocksSight: true }
  wood:     { move: double, closedTo: chariots, blocksSight: true, tags: [cover, difficult] }
  ruin:     { move: double, closedTo: chariots, tags: [cover, difficult] }
  wall:     { move: double, closedTo: chariots, shelters: true, tags: [cover] }
  rough:    { move: double, closedTo: chariots, tags: [difficult] }
  marsh:    { move: double, closedTo: chariots, tags: [difficult] }
  ford:     { move: double, closedTo: chariots, tags: [difficult] }
  river:    { move: closed }
  building: { move: closed, blocksSight: true }
  room:     { move: closed, blocksSight: true }
  road:     { tags: [paved] }
  bridge:   { tags: [paved] }

markers:
  fleeing: { until: it moves, says: '' }
  pila thrown: { looks: none, says: '' }

counters:
  hits: { lasts: turn, called: suppressed, about: Missile hits that have not removed a stand. }
  panic: { lasts: phase, about: How far an elephant is about to run. }

definitions:
  infantry: not unit.cavalry and not unit.elephant
  formed: not unit.skirmishers
  open: unit.paved or not unit.difficult
  shelter: min(option.coverBonus, 6 - unit.fightValue)
  toll: down(unit.hits / option.hitsPerStand)
  spare: unit.hits - unit.toll * option.hitsPerStand
  haste: 1 + unit.cavalry * (option.cavalryRetreat - 1)
  charging: unit.charged
  hero: unit.led
  fresh: unit.strength == unit.fielded
  worn: unit.strength < unit.fielded

blocks:
  files: 2 - unit.elephant
  ranks: 1 + (not unit.elephant and (not unit.chariots or unit.strength + unit.lost > 2))
  width: 3 - unit.elephant
  depth: unit.depth
  screens: unit.formed
  station: >-
    unit.cavalry * (5 - unit.formed) + (not unit.cavalry) *
    (3 - unit.formed * (1 + unit.heavy-infantry * (1 + unit.fightValue / 10)))

turn:
  order: initiative
  phases:
    - { name: Shooting, volley: shoot, says: The missiles fly. }
    - { name: Movement, actions: move, says: The armies move. }
    - { name: Melee, fights: melees, says: Units in contact fight. }
    - { name: Morale, tests: morale, says: Beaten units test their nerve. }

actions:
  shoot:
    kind: attack
    range: unit.range
    when: not unit.engaged and not target.engaged
    prefers: 1.2 * target.targeted - target.fightValue - (target.cover and target.shelter > 0) - distance / 20
    rolls:
      hits: { as: shooting, dice: unit.abreast, need: target.fightValue }
    modifiers:
      - { name: target in cover, when: target.cover, plus: -target.shelter }
      - { name: rear stands shoot, when: unit.formed-archers, dice: unit.strength - unit.abreast }
    says: '{unit} shoot at {target}: {hits|hit}.'
    results:
      - { when: hits > 0, target: { adds: { hits: hits }, takes: missiles } }
  move:
    kind: march
    distance: unit.move
    pivot: >-
      unit.move * max(unit.phalanx, unit.pikes,
      option.pivotCost * (not unit.light or unit.pivots >= option.freePivots))
    through: unit.light
    never:
      - { when: unit.cavalry and target.elephant, says: Horses will not charge an elephant., see: elephants }
      - when: unit.skirmishers and target.formed and not flank and not rear
        says: Skirmishers never charge formed troops in front.
        see: skirmishers
  evade:
    kind: self
    key: V
    automatic: true
    says: '{unit} slip away from {target}.'
    results:
      - { unit: { withdraws: unit.move }, cries: Evade }
  throw pila:
    kind: attack
    range: contact
    automatic: true
    when: unit.pilum and not unit.pila_thrown
    rolls:
      hits: { as: shooting, dice: unit.abreast, need: target.fightValue }
    modifiers:
      - { name: target in cover, when: target.cover, plus: -target.shelter }
      - { name: stand out of action, when: unit.hits > 0, dice: -1 }
    says: '{unit} hurl their pila at {target}: {hits|hit}.'
    results:
      - { when: hits > 0, unit: { gets: pila thrown }, target: { adds: { hits: hits }, takes: missiles } }
      - { unit: { gets: pila thrown } }
  fight:
    kind: attack
    range: contact
    automatic: true
    rolls:
      hits:
        as: melee
        dice: unit.abreast + unit.elephant * (option.elephantDice - unit.abreast)
        need: target.fightValue
    modifiers:
      - { name: target in cover, when: target.cover, plus: -target.shelter }
      - { name: enemy uphill, when: target.height > unit.height and not target.cover, plus: -target.shelter }
      - { name: stand out of action, when: unit.hits > 0 and unit.elsewhere == 0, dice: -1 }
      - { name: flank attack, when: flank, plus: option.flankBonus }
      - { name: rear attack, when: rear, plus: option.flankBonus }
      - name: chariots charging
        when: unit.chariots and unit.charged
        dice: (unit.abreast - (unit.hits > 0 and unit.elsewhere == 0)) * (option.chariotDice - 1)
      - name: rear pikes
        when: unit.pikes and unit.open and target.open
        dice: min(unit.abreast, max(0, unit.strength - 2 + unit.elephant - unit.elsewhere))
    says: '{unit} score {hits|hit} on {target}.'
    results:
      - target: { loses: hits }
  trample:
    kind: attack
    range: contact
    automatic: true
    rolls:
      hits: { as: melee, dice: option.elephantDice, need: target.fightValue }
    modifiers:
      - { name: target in cover, when: target.cover, plus: -target.shelter }
      - { name: enemy uphill, when: target.height > unit.height and not target.cover, plus: -target.shelter }
    says: '{unit} crash into {target}: {hits|hit}.'
    results:
      - target: { loses: hits }

reactions:
  evade: { to: charge, use: evade, when: unit.skirmishers, otherwise: Stand and fight }

melee:
  opening: throw pila
  attack: fight
  strikes: by stands
  first: unit.long-spears and target.cavalry and target.charged and not flank and not rear
  says: The long spears strike first.
  margin: lost - enemyLost

tests:
  missiles:
    when: unit.hits > 0
    says: ''
    results:
      - when: unit.toll == 0
        says: '{unit} flinch under the missiles: a stand is out of action this turn.'
        cries: Suppressed
      - unit: { loses: unit.toll, adds: { hits: unit.spare - unit.hits } }
  morale:
    when: unit.margin > 0
    rolls:
      nerve: { as: morale, test: 0, low: true }
    modifiers:
      - { name: regulars, when: unit.regular, plus: -option.regularSteadiness }
      - { name: veterans, when: unit.veteran, plus: -option.veteranSteadiness }
    retry: { when: nerve > 0, says: '{leader} calls on his men.' }
    says: ''
    results:
      - { when: nerve <= 0, says: '{unit} are beaten, but stand firm.', cries: Stand firm }
      - when: nerve < option.turnAwayAt
        unit: { retreats: nerve * unit.haste, clears: fleeing }
        says: '{unit} waver.'
        cries: Fall back
      - when: unit.elephant
        unit: { adds: { panic: nerve }, takes: amok }
        says: '{unit} lose their nerve!'
        cries: Rout!
      - unit: { retreats: nerve * unit.haste, turns: true, gets: fleeing }
        says: '{unit} lose their nerve!'
        cries: Rout!
  amok:
    rolls:
      way: { as: amok }
    says: '{unit} run amok!'
    results:
      - unit: { retreats: unit.panic, turns: true, veers: 60 * (way - 1), collides: trample, gets: fleeing }
        cries: Amok!

retreat:
  blocked: loses
  loss: option.blockedRetreatLoss
  edge: routs
  followUp: unit.cavalry * option.cavalryFollowUp + (not unit.cavalry) * option.infantryFollowUp
withdrawal: { least: 1, slowed: true }

victory: { breakAt: 0.5, turns: 20, judged: as a turn ends }

options:
  heavyInfantryMove:
    { name: Heavy infantry move, default: 4, min: 1, max: 72,
      about: Inches that heavy infantry move in a turn. }
  lightInfantryMove:
    { name: Light infantry move, default: 6, min: 1, max: 72,
      about: Inches that light infantry move in a turn. }
  heavyCavalryMove:
    { name: Heavy cavalry move, default: 8, min: 1, max: 72,
      about: Inches that heavy cavalry move in a turn. }
  lightCavalryMove:
    { name: Light cavalry move, default: 10, min: 1, max: 72,
      about: Inches that light cavalry move in a turn. }
  chariotMove: { name: Chariot move, default: 8, min: 1, max: 72, about: Inches that chariots move in a turn. }
  elephantMove: { name: Elephant move, default: 6, min: 1, max: 72, about: Inches that an elephant moves in a turn. }
  pivotCost:
    { name: Cost of a pivot, default: 0.5, min: 0.1, max: 1,
      about: The share of its move that a pivot costs a unit. A phalanx always pays all of it. }
  freePivots:
    { name: Free pivots, default: 1, min: 0, max: 3, whole: true,
      about: Pivots that light troops make each turn at no cost. }
  bowRange: { name: Bow range, default: 12, min: 1, max: 72, about: Inches that bows shoot. }
  slingRange: { name: Sling range, default: 8, min: 1, max: 72, about: Inches that slings shoot. }
  javelinRange: { name: Javelin range, default: 4, min: 1, max: 72, about: Inches that javelins are thrown. }
  hitsPerStand:
    { name: Hits to remove a stand, default: 2, min: 1, max: 4, whole: true,
      about: Missile hits in one turn that remove a stand. }
  coverBonus:
    { name: Cover, default: 1, min: 0, max: 3, whole: true,
      about: 'What cover, or being uphill in a melee, adds to fight value, up to 6.' }
  flankBonus:
    { name: Flank attack, default: 1, min: 0, max: 3, whole: true,
      about: How much easier a unit is to hit in its flank or rear. }
  chariotDice:
    { name: Chariot charge, default: 2, min: 1, max: 4, whole: true,
      about: Dice for each stand of chariots in the turn that it charges. }
  elephantDice:
    { name: Elephant dice, default: 3, min: 1, max: 6, whole: true,
      about: Dice that an elephant fights with. }
  regularSteadiness:
    { name: Regulars, default: 1, min: 0, max: 6, whole: true,
      about: What regulars take off their morale roll. }
  veteranSteadiness:
    { name: Veterans, default: 2, min: 0, max: 6, whole: true,
      about: What veterans take off their morale roll. }
  turnAwayAt:
    { name: Turning tail, default: 4, min: 1, max: 7, whole: true,
      about: The morale result at which a unit retreats facing away. }
  cavalryRetreat:
    { name: Cavalry retreat, default: 2, min: 1, max: 4, whole: true,
      about: How many times as far as foot beaten horse retreat. }
  infantryFollowUp:
    { name: Infantry follow-up, default: 3, min: 0, max: 72,
      about: The most inches that victorious foot follow up. }
  cavalryFollowUp:
    { name: Cavalry follow-up, default: 6, min: 0, max: 72,
      about: The most inches that victorious horse follow up. }
  blockedRetreatLoss:
    { name: Blocked retreat, default: 1, min: 0, max: 4, whole: true,
      about: Stands lost by a unit that cannot retreat all the way. }

lists:
  strength: stands
  qualities: [levy, regular, veteran]
  qualityHint: How well it stands after losing a melee.
  leaders:
    title: Captain
    number: rerolls
    name: Morale rerolls
    min: 0
    max: 20
    says: '{number|reroll}'
    about: Morale rerolls that he gives his unit in a battle.
  # A stand lasts in inverse proportion to its chance of being hit, and counts for the root of that.
  points: >-
    2.5 * unit.strength * root(2 / (7 - unit.fightValue)) * unit.worth * (1 + 0.1 * unit.experience) *
    (1 + 0.06 * unit.edges + 0.15 * (unit.range > 0) - 0.1 * unit.skirmishers) + 0.5 * min(3, unit.leader)
  limits:
    - { when: units > 12, says: An army usually has at most 12 units. }
    - { when: unit.led > up(units / 4), says: An army usually has at most one hero for every 4 units. }
    - { when: unit.elephant > 2, says: An army usually has at most 2 elephants. }
    - when: units > 2 and unit.skirmishers > units / 2
      says: More than half of it are skirmishers, who cannot charge formed troops in front.
  converting:
    experience: (leadership >= 8) - (leadership <= 5)
    strength: up(models / (4 - 2 * (horse or chariot)))
    troops:
      - { when: chariot and bows, troop: Chariot archers }
      - { when: chariot, troop: Chariots }
      - { when: horse and bows, troop: Horse archers }
      - { when: horse and javelins, troop: Light cavalry }
      - { when: horse, troop: Heavy cavalry }
      - { when: (bows or engine) and models >= 15, troop: Formed archers }
      - { when: bows or engine, troop: Archers }
      - { when: javelins, troop: Peltasts }
      - { when: polearms and heavyArmour, troop: Hoplites }
      - { when: polearms, troop: Spearmen }
      - { when: heavyArmour, troop: Armoured foot }
      - { troop: Warriors }

armies:
  Sea Peoples:
    colour: '#1f5fd0'
    emblem: ship
    units:
      Sherden Guard: { troop: Armoured foot, quality: veteran, leader: Mopsos }
      Ekwesh Swordsmen: Armoured foot
      Peleset Warriors: { troop: Warriors, quality: veteran }
      Tjeker Warriors: Warriors
      Denyen Raiders: Peltasts
      Shekelesh Javelinmen: Javelinmen
      Weshesh Archers: Archers
      Captured Chariots: Chariots
  Trojans:
    colour: '#c8281e'
    emblem: horse
    units:
      Royal Guard: { troop: Armoured foot, quality: veteran, leader: Hector }
      Dardanian Spearmen: Spearmen
      Town Spearmen: Spearmen
      Lycian Warriors: { troop: Warriors, quality: veteran }
      Thracian Allies: Peltasts
      Paeonian Archers: Archers
      Mysian Slingers: { troop: Slingers, quality: levy }
      Princes of Ilion: { troop: Chariots, quality: veteran }
  Egyptians:
    colour: '#f0b81c'
    emblem: sun
    units:
      Chariots of Pharaoh: { troop: Chariot archers, quality: veteran, leader: Ramesses }
      Chariots of Ra: Chariot archers
      Sherden Bodyguard: { troop: Armoured foot, quality: veteran }
      Spearmen of Amun: Spearmen
      Spearmen of Ptah: Spearmen
      Bowmen of Amun: Formed archers
      Nubian Archers: Archers
      Libyan Javelinmen: { troop: Javelinmen, quality: levy }
  Hittites:
    colour: '#8a2fb0'
    emblem: lion
    units:
      Royal Chariots: { troop: Chariots, quality: veteran, leader: Muwatalli }
      Chariots of Aleppo: Chariots
      Golden Spears: { troop: Armoured foot, quality: veteran }
      Spearmen of Hatti: Spearmen
      Spearmen of Carchemish: Spearmen
      Kaska Hillmen: Warriors
      Syrian Archers: Archers
      Arzawan Slingers: { troop: Slingers, quality: levy }
  Greeks:
    colour: '#f2efe4'
    emblem: trident
    units:
      Spartans: { troop: Hoplites, quality: veteran, leader: Xenophon }
      Athenians: Hoplites
      Arcadians: Hoplites
      Achaeans: { troop: Hoplites, quality: levy }
      Thracian Peltasts: Peltasts
      Cretan Archers: { troop: Archers, quality: veteran }
      Rhodian Slingers: Slingers
      Thessalian Horse: Light cavalry
  Persians:
    colour: '#d0358c'
    emblem: star
    units:
      Noble Horse: { troop: Heavy cavalry, quality: veteran, leader: Mardonius }
      Bactrian Horse: Heavy cavalry
      Saka Horse Archers: Horse archers
      Immortals: { troop: Formed archers, quality: veteran }
      Median Bowmen: Formed archers
      Kardakes: Spearmen
      Greek Mercenaries: { troop: Hoplites, quality: veteran }
      Scythed Chariots: { troop: Chariots, quality: levy }
  Macedonians:
    colour: '#3a3fb8'
    emblem: thunderbolt
    units:
      Companions: { troop: Heavy cavalry, quality: veteran, leader: Alexander }
      Silver Shields: { troop: Pikemen, quality: veteran }
      Foot Companions: Pikemen
      Bronze Shields: Pikemen
      Allied Hoplites: { troop: Hoplites, quality: levy }
      Agrianians: { troop: Javelinmen, quality: veteran }
      Macedonian Archers: Archers
      Paeonian Scouts: Light cavalry
  Romans:
    colour: '#b5161c'
    emblem: eagle
    units:
      Triarii: { troop: Hoplites, quality: veteran, leader: Scipio }
      Principes: { troop: Legionaries, quality: veteran }
      Hastati: Legionaries
      Latin Allies: Legionaries
      Samnite Allies: Peltasts
      Velites: Javelinmen
      Equites: Heavy cavalry
      Tarentine Horse: Light cavalry
  Carthaginians:
    colour: '#6b2fa8'
    emblem: moon
    units:
      Old Guard: { troop: Armoured foot, quality: veteran, leader: Hannibal }
      Libyan Spearmen: Hoplites
      Iberian Scutarii: Peltasts
      Gallic Allies: Warriors
      Balearic Slingers: { troop: Slingers, quality: veteran }
      War Elephants: Elephant
      Punic Horse: Heavy cavalry
      Numidian Horse: { troop: Light cavalry, quality: veteran }
  Gauls:
    colour: '#ee7a14'
    emblem: bull
    units:
      Sworn Companions: { troop: Armoured foot, quality: veteran, leader: Brennus }
      Gaesatae: { troop: Warriors, quality: veteran }
      Senones: Warriors
      Boii: Warriors
      Insubres: { troop: Warriors, quality: levy }
      Young Hunters: { troop: Javelinmen, quality: levy }
      Noble Riders: { troop: Heavy cavalry, quality: veteran }
      War Chariots: Chariots

looks:
  - { mount: foot, order: close, weapon: sword, shield: round }
  - { when: not unit.light and unit.fightValue > 4, armoured: true }
  - { when: unit.light, order: loose }
  - { when: unit.skirmishers, order: open }
  - { when: unit.cavalry, mount: horse }
  - { when: unit.chariots, mount: chariot }
  - { when: unit.elephant, mount: elephant }
  - { when: unit.long-spears or not unit.infantry, weapon: spear }
  - { when: unit.pilum or unit.long-spears and not unit.phalanx, shield: oblong }
  - { when: unit.javelin or unit.pikes or not unit.infantry, shield: small }
  - { when: unit.pilum or unit.javelin, weapon: javelin }
  - { when: unit.bow, weapon: bow, shield: none }
  - { when: unit.sling, weapon: sling, shield: none }
  - { when: unit.pikes, weapon: pike }

wording:
  # The rulebook and the lessons are shown only while the rules are the ones that they were written for.
  writtenFor: rules-57gwx7
  strength: [stand, stands]
  plural: true
  stats:
    Fight value: unit.fightValue
    Range: { is: unit.range, suffix: '"', when: unit.range > 0 }
  rolls: { amok: elephant amok }
  troops:
    infantry: infantry
    cavalry: cavalry and chariots
    heavy-infantry: heavy infantry
    light-infantry: light infantry
    heavy-cavalry: heavy cavalry
    light-cavalry: light cavalry
    chariots: chariots
    elephant: elephants
    levy: levies
    regular: regulars
    veteran: veterans
    skirmishers: skirmishers
    phalanx: troops with the phalanx trait
    long-spears: troops with long spears
  states:
    charging: in the turn that they charge
    bow: with bows
    sling: with slings
    javelin: with javelins
    hero: with a hero
    fresh: at full strength
    worn: after losses

odds:
  melee:
    about: Stands removed by melee dice.
    of: fight
    given:
      dice: { sets: unit.abreast, min: 0, max: 100, about: How many dice are rolled. }
      fightValue: { sets: target.fightValue, min: 1, max: 6, about: The target's fight value. }
    gives: { removed: hits }
  shooting:
    about: Stands removed and put out of action by a turn's shooting at one unit.
    of: shoot
    given:
      dice: { sets: unit.abreast, min: 0, max: 100, about: How many dice are rolled. }
      fightValue: { sets: target.fightValue, min: 1, max: 6, about: The target's fight value. }
    gives: { removed: target.toll, suppressed: 'min(1, target.spare)' }
  morale:
    about: How far a beaten unit retreats, and whether it turns its back.
    of: morale
    given:
      quality: { sets: quality, about: How good the troops are. }
      cavalry: { sets: unit.cavalry, about: Whether they are mounted. }
    gives: { inches: unitRetreats, facingAway: unitTurns == 1 }

experiments:
  deadly-missiles:
    name: What if every missile hit removed a stand?
    about: The same two armies, with two hits to a stand in A and one in B.
    games: 400
    a: { scenario: mirror }
    b: { scenario: mirror, options: { hitsPerStand: 1 } }

scenarios:
  sea-peoples-v-trojans:
    name: Sea Peoples v Trojans
    about: >-
      The raiders have beached their ships, and Hector marches out to meet them beside the Scamander. Break the enemy
      army to win.
    south: Sea Peoples
    north: Trojans
    terrain:
      - { kind: hill, name: The Mound of Ilus, patch: [31, 18, 12, 8] }
      - { kind: road, width: 2, through: [[0, 18.5], [6, 18], [14, 17], [20, 13], [22, 6], [22, 0]] }
      - kind: river
        name: The Scamander
        width: 1.8
        through: [[3, 0], [5.5, 5], [6.5, 11], [6, 18], [6.5, 24], [5, 30], [2.5, 36]]
      - { kind: ford, name: The ford, plot: [6.1, 18, 3, 6.5] }
      - { kind: wood, name: The oak grove, patch: [44, 12, 7, 8] }
      - { kind: wood, name: The tamarisks, patch: [11.5, 11.5, 5.5, 4.5] }
      - { kind: rough, name: The scrub, patch: [17, 22.5, 7, 4.5] }
      - { kind: marsh, name: The reed beds, patch: [2.2, 26, 4, 6] }
      - { kind: ruin, name: The old shrine, plot: [42, 23, 4.5, 3.5, 12] }
      - { kind: building, name: The farm, plot: [46, 26.5, 2.6, 2, 12] }
  mirror:
    name: Equal armies
    about: 'Two identical armies on a bare plain: the place to try a house rule.'
    terrain: []
    both:
      units:
        Guard: { troop: Armoured foot, quality: veteran }
        Hoplites: Hoplites
        Warriors: Warriors
        Peltasts: Peltasts
        Archers: Archers
        Javelinmen: { troop: Javelinmen, quality: levy }
        Lancers: Heavy cavalry
        Light Horse: Light cavalry
  the-crossings:
    name: The crossings of the Trebia
    about: >-
      Rome and Carthage race for a bridge and two fords, and both have horse still on the road. Hold the crossings after
      twelve turns, or break the enemy.
    south: { army: Romans, late: { turn: 3, units: [Equites, Tarentine Horse] } }
    north: { army: Carthaginians, late: { turn: 3, units: [Punic Horse, Numidian Horse] } }
    terrain:
      - { kind: hill, patch: [40, 27, 11, 7] }
      - { kind: hill, patch: [8, 8.5, 11, 7] }
      - { kind: road, width: 2.4, through: [[25, 36], [24, 26], [24, 10], [22.5, 0]] }
      - kind: river
        name: The Trebia
        width: 2
        through: [[0, 19.5], [10, 18.5], [18, 18], [30, 18], [38, 17.5], [48, 16.5]]
      - { kind: bridge, name: The bridge, plot: [24, 18, 5.5, 3.2] }
      - { kind: ford, name: The upper ford, plot: [11.5, 18.4, 9, 3.4] }
      - { kind: ford, name: The lower ford, plot: [36.5, 17.6, 9, 3.4] }
      - { kind: wood, patch: [3.5, 25.5, 6, 7] }
      - { kind: wood, patch: [44.5, 10.5, 6, 7] }
      - { kind: marsh, patch: [45, 20, 5.5, 3.5] }
      - { kind: rough, patch: [3, 15.5, 5.5, 3.5] }
    turns: 12
    terms:
      - { kind: break }
      - { kind: hold, name: The bridge, at: [24, 18], radius: 3, points: 2 }
      - { kind: hold, name: The upper ford, at: [11.5, 18.4], radius: 3, points: 1 }
      - { kind: hold, name: The lower ford, at: [36.5, 17.6], radius: 3, points: 1 }
  the-persian-gates:
    name: The Persian Gates
    about: >-
      Alexander must march a quarter of his army off the far edge, or break the Persians, within twelve turns. They win
      by lasting that long or by killing him, and have horse coming round his flank.
    south: Macedonians
    north:
      army: Persians
      units: { Gate Guard: { troop: Spearmen, quality: veteran } }
      late: { turn: 3, edge: west, along: 32, units: [Bactrian Horse, Saka Horse Archers] }
    terrain:
      - { kind: hill, name: The western spur, patch: [7, 12, 13, 14] }
      - { kind: hill, name: The eastern spur, patch: [41, 11, 13, 13] }
      - { kind: road, name: The royal road, width: 2.4, through: [[23, 36], [25, 24], [24, 12], [24, 0]] }
      - { kind: wood, patch: [4.5, 21, 7, 6] }
      - { kind: rough, patch: [38, 20.5, 7, 4.5] }
      - { kind: wall, name: The old wall, plot: [17.5, 8.6, 9, 0.5] }
      - { kind: wall, name: The old wall, plot: [30.5, 8.6, 9, 0.5] }
      - { kind: building, name: The watchtower, plot: [42, 10, 2.5, 2.5] }
      - { kind: ruin, name: The toll house, plot: [12, 19, 3.5, 3, -10] }
    turns: 12
    terms:
      - { kind: break }
      - { kind: leave, side: south, edge: north, share: 0.25 }
      - { kind: kill, side: north }
      - { kind: survive, side: north, points: 1 }
  first-battle:
    name: Your first battle
    about: >-
      Four units a side on a small green field. It teaches Simple Ancients a step at a time, in about ten minutes.
    size: [32, 22]
    # These troops have no rules of their own to learn.
    south:
      id: blue-pupils
      name: The Blues
      colour: '#1f5fd0'
      emblem: dolphin
      zone: [4, 17, 24, 5]
      units:
        Blue Archers:  { troop: Formed archers, quality: veteran, at: [8, 19, 0] }
        Blue Guards:   { troop: Armoured foot, quality: veteran, at: [13, 19, 0] }
        Blue Warriors: { troop: Warriors, quality: veteran, at: [18, 19, 0] }
        Blue Horsemen: { troop: Heavy cavalry, quality: veteran, at: [24, 19, 0] }
    # They are a stand short in every unit and quick to run, so that a beginner usually wins.
    north:
      id: red-raiders
      name: The Reds
      colour: '#c8281e'
      emblem: lion
      zone: [4, 0, 24, 5]
      units:
        Red Archers:  { troop: Formed archers, quality: levy, strength: 3, at: [23, 3, 180] }
        Red Guards:   { troop: Armoured foot, quality: levy, strength: 3, at: [18, 3, 180] }
        Red Warriors: { troop: Warriors, quality: levy, strength: 3, at: [13, 3, 180] }
        Red Horsemen: { troop: Heavy cavalry, quality: levy, strength: 3, at: [7, 3, 180] }
    terrain:
      - { kind: road, width: 1.4, through: [[0, 12.5], [9, 11.5], [20, 10.5], [32, 11]] }
      - { kind: wood, name: The little wood, patch: [2.2, 8, 3.6, 4.6] }
      - { kind: wood, name: The olive trees, patch: [30, 14.6, 3.2, 4] }
    turns: 12
    lessons:
      - title: Meet your army
        at: deployment
        rings: army
        text: >-
          The four ringed trays are yours. Each is a unit, and its white edge is its front. Click one to read about it.
          When you are ready, press Begin the battle.
      - title: Who goes first?
        at: initiative
        text: >-
          Every turn, both sides roll a die. You rolled higher, so you choose who moves first. If you are not sure,
          press Move first.
      - title: March!
        at: Movement
        when: turn == 1 and moved == 0
        rings: one
        text: >-
          Drag the ringed unit towards the enemy, and let go. A faint copy shows where it will stop. If you do not like
          it, press Undo.
      - title: Now the others
        at: Movement
        when: turn == 1 and moved > 0
        rings: unmoved
        text: Well done. Move your other units too, and keep them side by side. Then press End movement.
      - title: Arrows
        at: Shooting
        rings: involved
        text: >-
          Archers shoot at an enemy in front of them, up to 12 inches away. A high roll is a hit. Two hits in one turn
          knock over a stand: that is one block of little soldiers.
      - title: Charge!
        at: Movement
        when: turn > 1 and charges
        rings: charge
        text: >-
          These two are close enough to fight. Drag your unit onto the enemy, and look before you let go: the more green
          in the bar, the better your chances.
      - title: The fight
        at: Melee
        rings: involved
        text: >-
          Units that touch must fight. Each rolls two dice, and every hit knocks over a stand. It takes a 4 to hit
          Archers, a 5 to hit Warriors or Horsemen, and a 6 to hit Guards.
      - title: Will they run?
        at: Morale
        rings: involved
        text: >-
          The unit that lost the fight rolls to see how brave it is. This time a low roll is good. On a high roll it
          backs away, or turns and runs.
      - title: Round the side
        at: Movement
        when: turn > 2 and lost > 0
        text: >-
          Here is the best trick of all. A unit that is charged in its side or its back is easier to hit, and cannot hit
          back. Click a unit, and drag its yellow knob to turn it.
      - title: How to win
        at: Movement
        when: lost > 2
        text: >-
          Look at the two bars at the top of this panel. Each stand that falls takes a piece off its army’s bar. Empty
          theirs first, and you have won. You know it all now!

lessons:
  deployment:
    title: The battle
    at: deployment
    text: >-
      Each tray is a unit, and its white edge is its front. Click one to read its card, or drag it to a new place in your
      zone. Drag the grass to look about, and roll the wheel to zoom.
  movement:
    title: Moving
    at: Movement
    text: >-
      Drag a unit to move it, or its yellow knob to pivot. Drag it onto an enemy to charge: the odds show before you let
      go. To move everyone by one drag, press Whole line first.
  shooting:
    title: Shooting
    at: Shooting
    text: >-
      Both sides shoot before anyone moves. One hit only suppresses a stand for the turn, and two remove it, so it pays
      to shoot together. To change a target, click the shooter and then the enemy.
  melee:
    title: Melee
    at: Melee
    text: >-
      Each front stand rolls a die, and every roll that reaches the enemy’s fight value removes a stand. A unit struck in
      flank or rear is easier to hit, and cannot hit back.
  morale:
    title: Morale
    at: Morale
    text: >-
      Whoever lost more stands tests his nerve, and may fall back or turn and run. When an army’s bar in the panel is
      empty, it breaks and the battle is over.

rulebook:
  troops:
    title: Armies and troops
    covers: [ground, armies, profile, definitions, options]
    text: >-
      An army has eight units, each of four stands set two wide and two deep. A unit’s fight value is the score that
      an enemy needs on a d6 to hit it: 4 for unarmoured men such as javelinmen and archers, 5 for loose-order foot
      such as warriors and peltasts, and 6 for armoured heavy foot such as hoplites and legionaries.
    gapFill: >-
      Light cavalry have fight value 4 and heavy cavalry 5. A stand is 1.5" wide, and the table is 48" by 36". A
      unit keeps its footprint as it loses stands. Armies of other sizes may play.
    picture:
      caption: The more armour, the higher the fight value.
      units:
        - { troop: Javelinmen, at: [3.6, 4.4, 0] }
        - { troop: Warriors, at: [9.2, 4.4, 0] }
        - { troop: Hoplites, at: [14.8, 4.4, 0] }
        - { troop: Heavy cavalry, at: [20.4, 4.4, 0] }
      labels: [[Javelinmen 4, 3.6, 8.2], [Warriors 5, 9.2, 8.2], [Hoplites 6, 14.8, 8.2], [Cavalry 5, 20.4, 8.2]]
  deployment:
    title: Deployment
    gapFill: >-
      Each army starts in line in its own zone, with heavy foot in the centre and horse on the wings. Until it
      declares itself ready, a side may move and turn its units freely within the zone.
  turn:
    title: The turn
    text: >-
      A turn runs: initiative, shooting, movement by one side and then the other, melee, morale.
  reinforcements:
    title: Reinforcements
    gapFill: >-
      Reinforcements form up on their table edge as their turn begins, and act at once. Those with no room wait a
      turn. They count towards their army’s strength from the start.
  initiative:
    title: Initiative
    rolls: [initiative]
    text: >-
      Each side rolls a d6, and the higher chooses whether to move first or second.
    gapFill: >-
      A tie is rolled again.
  shooting:
    title: Shooting
    covers: [shoot, missiles, hits, counters, bow, sling, javelin]
    rolls: [shooting]
    text: >-
      Both sides shoot at once, before anyone moves. Every {hitsPerStand} hits on a unit in one turn remove a stand.
      Fewer only put a stand out of action for that turn.
    gapFill: >-
      Roll a die for each front stand. Bows reach {bowRange}", slings {slingRange}" and javelins {javelinRange}",
      from the middle of the front edge to any part of a target that is in sight and in the front arc. Nobody shoots
      into or out of a melee. Hits from all shooters add up. A stand that is out of action is a front one, and rolls
      no die in melee.
    picture:
      caption: Shots go into the front arc, measured from the middle of the front edge.
      units:
        - { troop: Formed archers, at: [5, 5.5, 90] }
        - { troop: Warriors, at: [17, 4.5, 270], enemy: true }
      lines: [[6, 4, 10, 0], [6, 7, 10, 11]]
      arrows: [[6.3, 5.5, 15.7, 5.5]]
      labels: [[Front arc, 12, 8.4]]
  sight:
    title: Sight
    gapFill: >-
      Buildings block sight, and so does a hill that lies between two units who are both off it. One can see 2" into
      or out of a wood, and never through it. Formed units block sight unless the shooter or the target stands
      higher. Skirmishers block nothing.
  movement:
    title: Movement
    covers: [move, phalanx]
    text: >-
      Heavy infantry move {heavyInfantryMove}", light infantry {lightInfantryMove}", heavy cavalry
      {heavyCavalryMove}" and light cavalry {lightCavalryMove}". A pivot about the centre costs {pivotCost%} of a
      unit’s move, and a phalanx all of it. Light troops have {freePivots} free each turn before they pay.
    gapFill: >-
      Between pivots a unit goes straight ahead. A pivot may be of any angle, and needs room only where it ends, so
      a unit can always turn about. Chariots and elephants pivot as heavy troops. A unit may move in several goes
      until its move is used. Light troops pass through friends, but no unit ends on top of another.
  terrain:
    title: Terrain
    gapFill: >-
      Woods, rough, marsh, fords, walls and ruins are difficult: every inch costs two while any of the line from the
      middle of a unit’s front to the middle of its rear is in them. A road cancels that. No part of a unit may
      enter a building, or a river except at a ford or a bridge.
  cover:
    title: Cover and high ground
    gapFill: >-
      Cover adds {coverBonus} to fight value, up to 6, against missiles and in melee. A unit has cover when its
      centre is in a wood or a ruin, or when it stands close behind a wall. In a melee, being uphill of the attacker
      counts as cover.
  charges:
    title: Charges
    gapFill: >-
      An advance that reaches an enemy is a charge, and ends there. Lines at 45 degrees from the enemy’s corners
      divide its front, flanks and rear, and the charger attacks the arc that held the middle of its own front when
      its move began. It is squared up to that edge for free, centred if there is room. If there is no room at all,
      it cannot charge there.
    picture:
      caption: The horse begin their move in the flank arc, so that is where they strike.
      units:
        - { troop: Hoplites, at: [9, 5.5, 0], enemy: true }
        - { troop: Heavy cavalry, at: [19.5, 5.5, 270] }
      lines: [[7.5, 4.5, 3, 0], [7.5, 6.5, 3, 11], [10.5, 4.5, 15, 0], [10.5, 6.5, 15, 11]]
      arrows: [[17.7, 5.5, 10.9, 5.5]]
      labels: [[Front, 9, 1.8], [Rear, 9, 9.2], [Flank, 3.5, 5.5], [Flank, 14.6, 4.2]]
  melee:
    title: Melee
    covers: [fight]
    rolls: [melee]
    text: >-
      Both sides fight at once. Each front stand in contact rolls a die, and each die that reaches the enemy’s fight
      value removes a stand. Losses come off at the end.
    gapFill: >-
      Rear stands step up to fill the front. A stand that touches two enemies fights the one that it touches more. A
      unit leaves a melee only by retreating or evading.
  flanks:
    title: Flanks and rear
    gapFill: >-
      An attacker on a unit’s flank or rear hits it on {flankBonus} less, and cannot be struck back. If the unit has
      no enemy in front and there is room, it may use its move to turn and face.
  morale:
    title: Morale
    covers: [morale, fleeing, retreats, markers]
    rolls: [morale]
    text: >-
      A unit that lost more stands than its enemy rolls a d6, less {regularSteadiness} if regular and less
      {veteranSteadiness} if veteran. On 0 or less it stands. Otherwise it retreats that many inches, facing the
      enemy, or on {turnAwayAt} or more facing away. Cavalry go {cavalryRetreat} times as far.
    gapFill: >-
      Only stands lost in this turn’s melee count, set against the losses of all the enemies that the unit touched.
      A unit with no enemy left does not test. It retreats straight back, or directly away from a flank or rear
      attacker if it has none in front, and the ground does not slow it. If it cannot go the whole way it loses
      {blockedRetreatLoss} of its stands; if it would leave the table it is lost. Chariots count as cavalry.
  follow-up:
    title: Follow-up and rout
    text: >-
      The victor must follow up, by at most {infantryFollowUp}", or {cavalryFollowUp}" for cavalry. So a unit that
      has turned its back is caught in the rear if the enemy moves first next turn: that is the rout.
    gapFill: >-
      The victor goes straight ahead, and no further than the loser went. It stays if another enemy still holds it,
      or if the loser was destroyed in the melee. Following up is not a charge.
    picture:
      caption: The beaten unit has turned its back. If the victor moves first, it is caught in the rear.
      units:
        - { troop: Legionaries, at: [9.5, 5, 90] }
        - { troop: Warriors, at: [15.5, 5, 90], enemy: true, strength: 2 }
      arrows: [[4.5, 5, 8, 5], [11, 5, 14.2, 5]]
      labels: [[Follow-up, 6, 8.2], [Retreat, 14, 8.2]]
  long-spears:
    title: Long spears
    gapFill: >-
      Long spears strike first against cavalry or chariots that have charged their front this turn. The stands that
      they remove do not strike back.
  pikes:
    title: Pikes
    gapFill: >-
      Pikes are a phalanx. Their rear stands also fight to the front, if both units are in the open.
  skirmishers:
    title: Skirmishers
    covers: [evade, reactions]
    gapFill: >-
      Skirmishers never charge formed troops in front. Once a turn, if not already in melee, they may evade a
      charge: they keep their facing and make a full move directly away, halting at an obstacle or the table edge.
      They need at least 1" of room. The charger may then use the rest of its move, and may catch them; if it does
      not, it has not charged.
  formed-archers:
    title: Formed archers
    gapFill: >-
      Formed archers are heavy infantry of fight value 4, whose rear stands shoot as well.
  pilum:
    title: The pilum
    covers: [throw pila, pila thrown]
    gapFill: >-
      Once a battle, as its first melee to the front begins, the unit throws a free volley. The hits count as
      shooting: they add to the turn’s other missile hits, and do not decide who won the melee.
  chariots:
    title: Chariots
    gapFill: >-
      Chariots are two stands, move {chariotMove}" and have fight value 5. Each stand rolls {chariotDice} dice in
      the turn that it charges. They keep to open ground, so they cross rivers only by bridges.
  elephants:
    title: Elephants
    covers: [elephant, amok, trample]
    rolls: [amok]
    gapFill: >-
      An elephant is one model worth three stands. It moves {elephantMove}", has fight value 6, and rolls
      {elephantDice} dice however hurt. Horses will not charge it. When it retreats facing away it runs amok: a d6
      picks one of six directions, 1 being straight away and the rest following clockwise. It stops at the first
      unit that it meets, friend or foe, and strikes it with no reply.
  heroes:
    title: Heroes
    covers: [leaders]
    gapFill: >-
      A hero rides with a unit, and lets it reroll a morale test once a battle, or more often as he grows in renown.
      The second roll stands. He falls if the unit is destroyed or flees the table.
  victory:
    title: Victory
    gapFill: >-
      Victory is judged at the end of each turn. An army that has lost {breakAt%} of its stands breaks. A scenario
      may also be won by marching off an edge or by a hero’s fall. After {turnLimit} turns, or fewer if the scenario
      says so, the objectives decide; a place is held by the side that alone has a unit there. If they are level, or
      both sides win at once, the side that lost the smaller share of its army wins. Otherwise it is a draw.
  umpire:
    title: The umpire
    gapFill: >-
      The umpire may place, add or remove any unit, or change its strength, its profile or its state. A unit put
      down on an enemy is squared up to it. Stands that he takes off count as lost.
