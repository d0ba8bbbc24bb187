format: 1
id: musket
name: Horse and Musket
about: Line, column and square, under the guns.
ground: { kind: open, size: [60, 40], zone: 9 }
facing: true

troops:
  Line infantry:  { id: line, arm: foot, skill: 4, morale: 4, strength: 6 }
  Grenadiers:     { arm: foot, skill: 4, morale: 3, strength: 6, traits: [grenadiers] }
  Militia:        { arm: foot, skill: 5, morale: 5, strength: 6 }
  Company:        { arm: foot, skill: 4, morale: 4, strength: 10 }
  Light infantry: { arm: skirmishers, skill: 4, morale: 4, strength: 3 }
  Riflemen:       { arm: skirmishers, skill: 3, morale: 4, strength: 3, traits: [rifles] }
  Hussars:        { arm: horse, skill: 4, morale: 4, strength: 3 }
  Cuirassiers:    { arm: horse, skill: 4, morale: 3, strength: 3, traits: [heavy] }
  Foot battery:   { id: battery, arm: guns, skill: 4, morale: 4, strength: 2 }

# Any unit of an army may have a profile of its own, made of these. `across` and `deep` are the ground under one stand.
profile:
  arm:
    about: Sets its move, its formations and its weapons.
    one:
      foot:
        move: unit.line * option.lineMove + unit.column * option.columnMove + unit.square * option.squareMove
        across: 1
        deep: 1.1
        worth: 1.7
      skirmishers: { move: option.skirmisherMove, across: 1.7, deep: 0.8, worth: 2 }
      horse: { move: option.cavalryMove * (1 + unit.column / 6), across: 1.65, deep: 1.3, worth: 2.8 }
      guns: { move: option.gunMove, across: 1.6, deep: 1.9, worth: 5 }
  skill: { min: 3, max: 5, suffix: +, about: 'The score to hit, and to change formation.' }
  morale: { min: 3, max: 5, suffix: +, about: 'The score to stand after losing a melee, and to recover.' }
  stands: { name: Full strength, isStrength: true, min: 1, max: 10, about: 'Six to a battalion, or ten to a company.' }
  traits:
    several:
      rifles: { about: Shoots further than muskets do. }
      heavy: { about: 'Big men on big horses: one die more in melee for every two stands.' }
      grenadiers: { about: One die more in melee for every two stands. }

terrain:
  hill:     { blocksSight: true }
  wood:     { move: double, blocksSight: true, tags: [cover] }
  ruin:     { move: double, tags: [cover] }
  wall:     { move: double, shelters: true, tags: [cover] }
  rough:    { move: double }
  marsh:    { move: double }
  ford:     { move: double }
  river:    { move: closed }
  building: { move: closed, blocksSight: true }
  room:     { move: closed, blocksSight: true }
  road:     { move: free }
  bridge:   { move: free }

markers:
  disrupted: { forbids: [move, form line, form column, form square], says: '{unit} are Disrupted.' }

counters:
  hits: { lasts: phase, about: 'Hits from fire, saved or not.' }
  balance: { lasts: phase, about: 'Hits taken in a melee, less those scored.' }

definitions:
  toHit: min(5, max(3, unit.skill - unit.experience))
  nerve: min(5, max(3, unit.morale - unit.experience))
  range: >-
    unit.guns * option.gunRange +
    (unit.foot or unit.skirmishers) * (unit.rifles * option.rifleRange + (not unit.rifles) * option.musketRange)
  volley: >-
    unit.line * unit.strength * (1 + unit.guns * (option.rateOfFire - 1)) +
    unit.column * min(2, unit.strength) + unit.square * up(unit.strength / 4)
  save: unit.guns * option.gunSave + (not unit.guns) * option.musketSave
  hidden: unit.skirmishers and unit.cover
  charging: unit.charged
  officer: unit.led

blocks:
  files: unit.fielded
  width: files * unit.across
  depth: ranks * unit.deep
  figures: [2 + unit.horse - unit.guns, 1 + unit.foot]
  screens: not unit.skirmishers
  station: unit.foot + 2 * unit.guns + 3 * unit.skirmishers + 4 * unit.horse

formations:
  line: { about: Every musket is brought to bear. }
  column: { when: unit.foot or unit.horse, files: 'min(unit.fielded, 2 - unit.horse)', about: It marches fastest. }
  square:
    when: unit.foot
    files: 2
    width: max(3, up(4 * unit.fielded / 5) + 1) / 2
    depth: max(3, up(4 * unit.fielded / 5) + 1) / 2
    hollow: true
    about: It is all but proof against cavalry.

turn:
  order: { kind: sides, apart: true }
  phases:
    - { name: Movement, actions: [move, form line, form column, form square], says: The army moves. }
    - { name: Charges, fights: charges, says: Those who are charged give their fire. }
    - { name: Fire, volley: [fire, shell], says: The muskets and the guns open up. }
    - { name: Melee, fights: melees, says: Units in contact fight. }
    - { name: Recovery, tests: recovery, says: The Disrupted try to close their ranks. }

actions:
  move:
    kind: march
    distance: unit.move / (1 + unit.acted)
    pivot: unit.move / 2 * (unit.pivots > 0 or unit.line and not unit.skirmishers)
    through: unit.skirmishers or target.skirmishers
    never:
      - { when: unit.guns or unit.square, says: Neither guns nor a square can charge., see: charges }
      - when: unit.skirmishers and (target.foot or target.horse) and not flank and not rear
        says: Skirmishers never charge formed troops in front.
        see: skirmishers
  form line:
    kind: self
    key: B
    when: unit.reacting or not unit.moved and not unit.engaged
    rolls:
      drill: { as: formation, test: unit.toHit, naturals: true }
    says: ''
    results:
      - { when: drill.passed, unit: { forms: line }, says: '{unit} form line.', cries: Form line! }
      - { says: '{unit} fail to form line.', cries: Muddle }
  form column:
    kind: self
    key: K
    when: unit.reacting or not unit.moved and not unit.engaged
    rolls:
      drill: { as: formation, test: unit.toHit, naturals: true }
    says: ''
    results:
      - { when: drill.passed, unit: { forms: column }, says: '{unit} form column.', cries: Form column! }
      - { says: '{unit} fail to form column.', cries: Muddle }
  form square:
    kind: self
    key: Q
    when: unit.reacting or not unit.moved and not unit.engaged
    rolls:
      drill: { as: formation, test: unit.toHit, naturals: true }
    says: ''
    results:
      - { when: drill.passed, unit: { forms: square }, says: '{unit} form square.', cries: Form square! }
      - { says: '{unit} fail to form square.', cries: Muddle }
  fire:
    kind: attack
    range: unit.range
    allRound: unit.square
    when: not unit.engaged and not target.engaged and not (unit.guns and unit.moved)
    prefers: unit.volley / (1 + target.hidden) + target.targeted - distance / 8
    rolls:
      hits: { as: fire, dice: unit.volley, need: unit.toHit, naturals: true }
      saved: &saves
        as: save
        by: target
        when: hits > 0 and unit.save - 2 * target.hidden <= 6
        dice: hits
        need: unit.save
        naturals: true
    modifiers: &volleys
      - { name: Disrupted, roll: hits, when: unit.disrupted, halves: true }
      - { name: skirmishers in cover, roll: saved, when: target.hidden, plus: 2 }
    says: '{unit} fire at {target}: {hits|hit}.'
    results: &casualties
      - when: target.hits + hits >= option.disruptAt
        target: { loses: hits - saved, adds: { hits: hits }, gets: disrupted }
      - { when: hits > 0 and saved >= hits, target: { adds: { hits: hits } }, says: No stand falls. }
      - { target: { loses: hits - saved, adds: { hits: hits } } }
  shell:
    kind: attack
    range: unit.range
    area: option.templateWidth / 2
    when: unit.guns and not unit.engaged and not target.engaged and not unit.moved
    prefers: >-
      up(max(target.under, target.square * target.strength) * unit.strength / 2 * (1 + target.square / 2)) /
      (1 + target.hidden) + target.targeted - distance / 8
    rolls:
      hits:
        as: fire
        dice: >-
          up(max(target.under, (target.square and not target.splashed) * target.strength) *
          unit.strength / 2 * (1 + target.square / 2))
        need: unit.toHit
        naturals: true
      saved: *saves
    modifiers: *volleys
    says: '{unit} drop shell on {target}: {hits|hit}.'
    results: *casualties
  draw off:
    kind: self
    automatic: true
    says: '{unit} will not stand to meet {target}.'
    results:
      - { unit: { withdraws: unit.move }, cries: Evade }
  defensive fire:
    kind: attack
    automatic: true
    range: unit.range
    allRound: unit.square
    rolls:
      hits: { as: fire, dice: unit.volley, need: unit.toHit, naturals: true }
      saved: *saves
    modifiers: *volleys
    says: '{unit} give defensive fire to {target}: {hits|hit}.'
    results:
      - when: target.hits + hits >= option.disruptAt
        target: { loses: hits - saved, adds: { hits: hits }, gets: disrupted, balks: true, withdraws: option.recoil }
        says: The charge falters.
        cries: Falters
      - { target: { loses: hits - saved, adds: { hits: hits } } }
  hold the square:
    kind: attack
    automatic: true
    range: contact
    rolls:
      holds: { as: square, test: option.squareHolds }
    says: ''
    results:
      - when: holds.passed
        target: { balks: true, withdraws: option.recoil }
        says: '{unit} stand like a wall, and {target} break against the square.'
        cries: Repulsed
      - { says: '{unit} are ridden into by {target}!', cries: Into the square! }
  fight:
    kind: attack
    automatic: true
    range: contact
    rolls:
      hits: { as: melee, dice: unit.strength, need: unit.toHit, naturals: true }
    modifiers:
      - { name: cavalry charge, when: unit.horse and unit.charged, dice: unit.strength * (option.chargeDice - 1) }
      - { name: big men, when: unit.heavy or unit.grenadiers, dice: down(unit.strength / 2) }
      - { name: caught in flank or rear, when: unit.outflanked and not unit.square, halves: true }
      - { name: Disrupted, when: unit.disrupted, halves: true }
    says: '{unit} take {hits|stand} from {target}.'
    results:
      - { target: { loses: hits, adds: { balance: hits } }, unit: { adds: { balance: -hits } } }

# A charged unit goes through these in turn.
reactions:
  form square: { to: charge, use: form square, when: target.horse and not unit.held, otherwise: Stand as they are }
  draw off:
    to: charge
    use: draw off
    always: true
    times: 10
    when: unit.skirmishers and not unit.disrupted and not unit.held and not target.horse
  defensive fire: { to: charge, use: defensive fire, always: true, when: not unit.held }
  hold the square: { to: charge, use: hold the square, always: true, times: 10, when: unit.square and target.horse }

melee: { attack: fight, margin: unit.balance, loser: morale }

tests:
  morale:
    when: unit.engaged
    rolls:
      nerve: { as: morale, test: unit.nerve, naturals: true }
    modifiers:
      - { name: their officer, plus: unit.leader }
    says: ''
    results:
      - when: nerve.passed
        unit: { gets: disrupted, withdraws: option.recoil }
        says: '{unit} are beaten, but keep their colours.'
      - { unit: { routs: true }, says: '{unit} are beaten, and their nerve goes.' }
  recovery:
    when: unit.disrupted
    rolls:
      nerve: { as: recovery, test: unit.nerve, naturals: true }
    modifiers:
      - { name: their officer, plus: unit.leader }
    says: ''
    results:
      - { when: nerve.passed, unit: { clears: disrupted }, says: '{unit} close their ranks.', cries: Rallied }
      - { says: '{unit} are still Disrupted.' }

withdrawal: { least: 0.9 }

victory: { breakAt: 0.5, turns: 16, judged: as a turn ends }

options:
  lineMove: { name: Line move, default: 4, min: 1, max: 72, about: Inches that foot move in line. }
  columnMove: { name: Column move, default: 6, min: 1, max: 72, about: Inches that foot move in column. }
  squareMove: { name: Square move, default: 1, min: 0, max: 72, about: Inches that a square moves. }
  cavalryMove:
    { name: Cavalry move, default: 12, min: 1, max: 72,
      about: Inches that cavalry move in line. A column of them goes a sixth further. }
  skirmisherMove: { name: Skirmisher move, default: 6, min: 1, max: 72, about: Inches that skirmishers move. }
  gunMove: { name: Gun move, default: 4, min: 1, max: 72, about: Inches that guns move. }
  musketRange: { name: Musket range, default: 8, min: 1, max: 72, about: Inches that muskets reach. }
  rifleRange: { name: Rifle range, default: 12, min: 1, max: 72, about: Inches that rifles reach. }
  gunRange: { name: Gun range, default: 30, min: 1, max: 72, about: Inches that guns reach. }
  rateOfFire:
    { name: Rate of fire, default: 2, min: 1, max: 6, whole: true,
      about: Dice for each gun that fires direct. }
  templateWidth:
    { name: Template, default: 3, min: 1, max: 72,
      about: Inches across the template of guns that fire at an area. }
  musketSave:
    { name: Save against muskets, default: 3, min: 2, max: 7, whole: true,
      about: The score that saves a stand from a musket’s hit. }
  gunSave:
    { name: Save against guns, default: 5, min: 2, max: 7, whole: true,
      about: The score that saves a stand from a gun’s hit. }
  disruptAt:
    { name: Hits to disrupt, default: 3, min: 1, max: 12, whole: true,
      about: 'Hits in one phase, saved or not, that disrupt a unit.' }
  squareHolds:
    { name: A square holds on, default: 2, min: 1, max: 7, whole: true,
      about: The score on which cavalry fail to get into a square. }
  chargeDice:
    { name: Cavalry charge, default: 2, min: 1, max: 4, whole: true,
      about: Dice for each stand of cavalry in the turn that it charges. }
  recoil:
    { name: Falling back, default: 3, min: 1, max: 72,
      about: 'Inches that a beaten unit, or a charge that has failed, falls back.' }

lists:
  qualities: [raw, trained, veteran]
  qualityHint: Veterans need 1 less for Skill and Morale, and raw troops 1 more, within 3+ and 5+.
  leaders:
    title: Officer
    newName: Colonel
    number: example
    name: Morale bonus
    min: 0
    max: 3
    says: +{number} Morale
    about: What he adds to his unit’s Morale rolls.
  points: >-
    unit.strength * unit.worth * (1 + 0.2 * (4 - unit.toHit) + 0.08 * (4 - unit.nerve) +
    0.1 * (unit.rifles + unit.heavy + unit.grenadiers)) + unit.leader / 2
  limits:
    - when: unit.guns > max(1, unit.foot / 2)
      says: An army usually has at most one battery for every two battalions.
  converting:
    experience: (leadership >= 9) - (leadership <= 5)
    troops:
      - { when: engine, troop: Foot battery }
      - { when: (horse or chariot) and heavyArmour, troop: Cuirassiers }
      - { when: horse or chariot, troop: Hussars }
      - { when: models < 10, troop: Light infantry }
      - { when: heavyArmour, troop: Grenadiers }
      - { troop: Line infantry }

armies:
  Allies:
    colour: '#c8281e'
    emblem: lion
    units:
      Foot Guards: { troop: Grenadiers, leader: The Duke }
      Highlanders: { troop: Line infantry, quality: veteran }
      Fusiliers: Line infantry
      Landwehr: Militia
      Green Jackets: Riflemen
      Royal Artillery: Foot battery
      Heavy Dragoons: Cuirassiers
      Light Dragoons: Hussars
  French:
    colour: '#1f5fd0'
    emblem: eagle
    units:
      Old Guard: { troop: Grenadiers, quality: veteran, leader: The Marshal }
      First of the Line: Line infantry
      Third of the Line: Line infantry
      Ninth of the Line: Line infantry
      Voltigeurs: Light infantry
      Grand Battery: Foot battery
      Cuirassiers: Cuirassiers
      Chasseurs: Hussars

looks:
  - { when: unit.foot, figure: fusilier, leader: officer }
  - { when: unit.foot and unit.grenadiers, figure: grenadier }
  - { when: unit.skirmishers, figure: rifleman }
  - { when: unit.horse, figure: hussar }
  - { when: unit.horse and unit.heavy, figure: cuirassier }
  - { when: unit.guns, figure: cannon }

wording:
  # The rulebook and the lessons are shown only while the rules are the ones that they were written for.
  writtenFor: rules-1uxtjl9
  strength: [stand, stands]
  plural: true
  stats:
    Skill: { is: unit.toHit, suffix: + }
    Morale: { is: unit.nerve, suffix: + }
    Fire: { is: unit.volley, when: unit.range > 0 }
    Range: { is: unit.range, suffix: '"', when: unit.range > 0 }
  rolls:
    formation: Skill to change formation
    save: saves
    square: square against cavalry
    morale: Morale after a melee
    recovery: Morale to recover
  troops:
    foot: formed foot
    skirmishers: skirmishers
    horse: cavalry
    guns: guns
    raw: raw troops
    trained: trained troops
    veteran: veterans
  states:
    line: in line
    column: in column
    square: in square
    officer: with an officer
    disrupted: when Disrupted
    charging: on the charge

odds:
  charge-square:
    about: Whether cavalry who charge a square get into it.
    of: hold the square
    gives: { passed: not holds.passed }

habits:
  thin-line: { name: Never leaves line, never: [form column, form square] }

experiments:
  squares:
    name: Are squares worth the trouble?
    about: South drills by the book in A, and keeps to line whatever comes in B.
    games: 300
    a: { scenario: mirror }
    b: { scenario: mirror, players: { south: thin-line } }

scenarios:
  ridge-and-farm:
    name: The Ridge and the Farm
    about: >-
      The Allies hold a ridge, with a walled farm before it. The French have twelve turns to take the farm, or to break
      them.
    south: Allies
    north: French
    terrain:
      - { kind: hill, name: The ridge, patch: [30, 31.5, 44, 8] }
      - { kind: road, width: 2, through: [[33, 0], [32, 12], [33.5, 24], [32, 40]] }
      - { kind: ruin, name: The farm, plot: [39, 22, 5, 4, 4] }
      - { kind: building, name: The barn, plot: [43.4, 22.6, 2.2, 3, 4] }
      - { kind: wood, name: The orchard, patch: [11, 20, 9, 7] }
      - { kind: rough, name: Standing rye, patch: [52, 14, 8, 5] }
    turns: 12
    terms:
      - { kind: break }
      - { kind: hold, name: The farm, at: [39, 22], radius: 4, points: 1 }
  mirror:
    name: Equal brigades
    about: The same horse, foot and guns on each side, on ground that favours neither.
    terrain:
      - { kind: wood, patch: [8, 22, 8, 7] }
      - { kind: hill, patch: [40, 32, 14, 7] }
    both:
      units:
        Grenadiers: Grenadiers
        First Foot: Line infantry
        Second Foot: Line infantry
        Third Foot: Line infantry
        Battery: Foot battery
        Light Company: Light infantry
        Cuirassiers: Cuirassiers
        Hussars: Hussars

lessons:
  movement:
    title: Line, column and square
    at: Movement
    text: >-
      A line fires every musket, a column marches fastest, and a square is all but proof against cavalry. Pick a unit to
      change its formation, and then drag it to move. Drag it onto an enemy to charge.
  targets:
    title: Fire
    at: Fire
    text: >-
      Three hits in one phase disrupt a unit, so it pays to fire together. Click a firer and then an enemy to change its
      target. Guns can shell an area instead, which punishes a square.
  square:
    title: Cavalry!
    at: form square
    text: >-
      A Skill roll puts your men in square, which cavalry seldom break. In line they would have a full volley, and little
      hope if it failed.

rulebook:
  troops:
    title: Troops
    covers: [ground, armies, profile, definitions, options]
    text: >-
      A stand is many men: 50, with six stands to a battalion, or 10, with ten to a company.
    gapFill: >-
      Skill and Morale are 5+, 4+ or 3+ on a d6. Veterans need 1 less for both and raw troops 1 more, within those
      limits. A 1 always fails, and a 6 always passes.
  deployment:
    title: Deployment
    gapFill: >-
      Every unit starts in line. Until it declares itself ready, a side may move and turn its units within its zone.
      Reinforcements form up on their edge as their side’s turn begins.
  turn:
    title: The turn
    rolls: [roll-off]
    gapFill: >-
      The sides roll off for the first turn, and then take whole turns: movement, charges, fire, melee and recovery.
      Only the side that is playing fires, but for defensive fire. Both fight in every melee.
  formations:
    title: Formations
    covers: [form line, form column, form square, foot, horse]
    rolls: [formation]
    text: >-
      Stands touch, in line, column or square, and the formation keeps its shape as they are lost. Changing it is
      part of movement, and takes a Skill roll. A Disrupted unit cannot change.
    gapFill: >-
      A unit tries once a turn, before it moves, and then has half its move whether it passed or not. It forms on
      the middle of its front, and needs the room. Cavalry have no square, and skirmishers and guns only their line.
    picture:
      caption: One battalion in each of its formations.
      units:
        - { troop: Line infantry, at: [5.5, 4.6, 0] }
        - { troop: Line infantry, at: [13.5, 4.6, 0], formation: column }
        - { troop: Line infantry, at: [19.5, 4.6, 0], formation: square }
      labels: [[Line, 5.5, 8.6], [Column, 13.5, 8.6], [Square, 19.5, 8.6]]
  movement:
    title: Movement
    covers: [move]
    text: >-
      A column moves faster than a line.
    gapFill: >-
      Foot move {lineMove}" in line, {columnMove}" in column and {squareMove}" in square. Cavalry move
      {cavalryMove}", and a sixth more in column; skirmishers {skirmisherMove}"; guns {gunMove}". Between pivots a
      unit goes straight ahead. A pivot costs half a move, but skirmishers, columns and squares have one free.
  terrain:
    title: Terrain and sight
    gapFill: >-
      Woods, rough, marsh, fords, walls and ruins cost double, unless a road runs through. No unit may enter a
      building, or a river away from a ford or a bridge. Buildings, crests and formed troops cut sight, but those
      who stand higher see over troops. One can see 2" into or out of a wood.
  fire:
    title: Fire
    covers: [fire, rifles]
    rolls: [fire, save]
    text: >-
      Fire hits by the firer’s Skill, whatever he aims at.
    gapFill: >-
      Muskets reach {musketRange}" and rifles {rifleRange}", into the front arc, or all round from a square. Roll a
      die for every stand of a line, two of a column, and a quarter of a square, rounded up. Each hit removes a
      stand unless it is saved on {musketSave}+. Nobody fires into or out of a melee.
  guns:
    title: Guns
    covers: [shell]
    text: >-
      Guns fire either direct, with a rate of fire, or at an area with a template, which punishes a square.
    gapFill: >-
      They reach {gunRange}", and do not fire in a turn in which they move. Direct, each rolls {rateOfFire} dice.
      The template is {templateWidth}" across, and is centred on the target. Two guns roll a die for each stand
      under it, friend or foe, and more or fewer guns in proportion. All of a square is under it, and takes half as
      many dice again. Their hits are saved on {gunSave}+.
  disruption:
    title: Disruption
    covers: [disrupted, recovery, markers, counters]
    rolls: [recovery]
    text: >-
      Heavy fire makes a unit Disrupted, and it takes a turn or two to recover.
    gapFill: >-
      {disruptAt} hits in one phase disrupt, saved or not. The unit cannot move, and rolls half its dice, rounded
      up, in fire and in melee. It recovers by passing a Morale roll at the end of one of its own turns.
  skirmishers:
    title: Skirmishers
    covers: [draw off]
    text: >-
      Only skirmishers gain by using the ground. Nobody else digs in or lies down.
    gapFill: >-
      In a wood or a ruin, or behind a wall, they save 2 easier. They and their friends pass through each other, and
      they hide nothing. They never charge formed troops in front. Unless Disrupted they draw off a full move from
      foot who charge them, but they cannot outrun horse.
  charges:
    title: Charges
    covers: [defensive fire, reactions]
    text: >-
      A unit that is charged gets defensive fire. If that disrupts the attacker, the charge falters.
    gapFill: >-
      An advance that reaches an enemy is a charge. The charger attacks the arc in which the middle of its front
      began the move, and is squared up to that edge if there is room. Defensive fire is given once a turn, to the
      front, by a unit that was not in melee already. A charge that fails falls back {recoil}"; with no room it
      stays, and fights as if it had not charged. Guns and squares do not charge.
  squares:
    title: Cavalry and squares
    covers: [hold the square]
    rolls: [square]
    text: >-
      A cavalry charge on a square fails on {squareHolds}+.
    gapFill: >-
      Foot who are charged by cavalry may try to form square first, with the usual Skill roll. Then comes their
      defensive fire, and then the roll for the square.
  melee:
    title: Melee
    covers: [fight, heavy, grenadiers]
    rolls: [melee]
    gapFill: >-
      Both sides make a Skill roll for each stand, and each success removes an enemy stand with no save. Cavalry
      roll {chargeDice} dice a stand in the turn that they charge. Grenadiers and heavy cavalry roll one more for
      every two stands.
  flanks:
    title: Flanks and rear
    gapFill: >-
      A unit with enemies only on its flank or rear rolls half its dice, and may use its move to turn and face. A
      square has no flanks.
  morale:
    title: Morale
    covers: [morale, retreats]
    rolls: [morale]
    gapFill: >-
      A unit that lost more stands in a melee than it took makes a Morale roll. If it fails it routs, and is lost.
      If it passes it is Disrupted, and falls back if there is room.
  leaders:
    title: Officers
    gapFill: >-
      An officer stays with his unit and adds to its Morale rolls. He falls if it is lost.
  victory:
    title: Victory
    gapFill: >-
      An army breaks after either side’s turn if it has lost {breakAt%} of its stands. A scenario may also be won by
      marching off an edge, or by a leader’s fall. After {turnLimit} turns, or fewer if the scenario says so, its
      objectives decide, and then the share of each army lost.
  umpire:
    title: The umpire
    gapFill: >-
      The umpire may place, add or remove any unit, or change its strength, its profile or its state, and the log
      says so. A unit put down on an enemy is squared up to it.
