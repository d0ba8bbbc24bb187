format: 1
id: barrow-field
name: Barrow Field
about: The living meet the dead in ranks and files. Everyone who touches fights in one melee, and the losers may all break together.
ground: { kind: squares, size: [12, 10], diagonals: false }
facing: true

# A blow hits on "skill", and is turned by a roll of "save". The dead have no nerve to lose.
troops:
  Halberdiers: { figure: halberdier,      points: 10, strength: 6, move: 2, blows: 4, skill: 4, save: 5, nerve: 7, banner: 1 }
  Bowmen:      { figure: longbowman,      points: 8,  strength: 4, move: 2, blows: 2, skill: 4, save: 6, nerve: 6, range: 4 }
  Knights:     { figure: knight,          points: 16, strength: 4, move: 4, blows: 4, skill: 3, save: 4, nerve: 8, tags: [lances] }
  Wizard:      { figure: wizard,          points: 12, strength: 3, move: 2, blows: 1, skill: 4, save: 5, nerve: 8, magic: 4 }
  Skeletons:   { figure: skeleton,        points: 8,  strength: 7, move: 2, blows: 4, skill: 5, save: 5, banner: 1, tags: [dead] }
  Dead riders: { figure: skeleton-rider,  points: 13, strength: 4, move: 4, blows: 4, skill: 4, save: 5, tags: [dead, lances] }
  Grave giant: { figure: brute,           points: 18, strength: 6, move: 3, blows: 5, skill: 3, save: 5, tags: [dead, monster] }
  Necromancer: { figure: necromancer,     points: 12, strength: 3, move: 2, blows: 1, skill: 4, save: 5, magic: 4, tags: [dead] }

terrain:
  wood: { move: stop, blocksSight: true, tags: [cover] }
  ruin: { move: double, tags: [cover] }
  hill: { move: free, blocksSight: true }

auras:
  afraid: { from: unit.monster, within: 2, to: enemies }
  warded: { from: unit.magic, within: 2 }

turn:
  order: { kind: sides }
  phases: [[advance], [shoot, cast]]

actions:
  advance: { kind: move, distance: unit.move, when: not unit.engaged }
  shoot:
    kind: attack
    range: unit.range
    when: not unit.engaged and not target.engaged
    rolls:
      hits:  { dice: 3, need: unit.skill }
      saved: { dice: hits, need: target.save }
    modifiers:
      - { name: in cover, when: target.cover, roll: hits, need: 1 }
      - { name: on the move, when: unit.moved, roll: hits, need: 1 }
    results: [{ target: { loses: hits - saved } }]
  cast:
    about: No armour turns witchfire, but two ones burn the hand that throws it.
    kind: attack
    range: unit.magic
    rolls: { fire: { dice: 3, need: 5, counts: { slips: 1 } } }
    results: [{ unit: { loses: fire.slips >= 2 }, target: { loses: fire } }]
  strike:
    kind: attack
    range: contact
    automatic: true
    rolls:
      hits:  { dice: unit.blows, need: unit.skill }
      saved: { dice: hits, need: target.save }
    modifiers:
      - { name: in the flank or rear, when: flank or rear, roll: hits, dice: 2 }
      - { name: lances, when: unit.lances and unit.charged, roll: hits, reroll: failures }
      - { name: warded, when: target.warded, roll: saved, reroll: ones }
    results: [{ target: { loses: hits - saved } }]

melee:
  about: Count the losses that you caused, and add 1 for each banner and each unit that charged.
  attack: strike
  score: unit.banner + unit.charged
  loser: break

tests:
  break:
    about: The living run from a lost melee. The dead stand, and crumble.
    rolls: { dread: { dice: 2, plus: unit.margin } }
    modifiers: [{ name: a monster is near, when: unit.afraid, roll: dread, plus: 1 }]
    results:
      - { when: unit.dead, unit: { loses: dread / 6 } }
      - { when: dread > unit.nerve + 5, unit: { destroyed: true } }
      - { when: dread > unit.nerve, unit: { loses: 1, retreats: 2 } }

victory: { breakAt: 0.75, turns: 16 }
armies:
  The Living: { Halberdiers: 3, Bowmen: 2, Knights: 2, Wizard: 1 }
  The Dead:   { Skeletons: 4, Dead riders: 2, Grave giant: 1, Necromancer: 1 }
