format: 1
id: spearpoint
name: Spearpoint
about: Ancient battle lines, one die each, and never enough orders. Keep your line whole, and look for a flank.
ground: { kind: open, size: [36, 24] }
facing: true

# A unit has no losses to count. It stands, falls back or is destroyed.
troops:
  Spears:   { figure: spearman,  points: 10, strength: 1, move: 4, factor: 4, tags: [foot, close] }
  Warband:  { figure: warrior,   points: 8,  strength: 1, move: 5, factor: 3, tags: [foot, wild] }
  Archers:  { figure: archer,    points: 8,  strength: 1, move: 4, factor: 2, range: 8, tags: [foot] }
  Horse:    { figure: horseman,  points: 12, strength: 1, move: 8, factor: 3, tags: [mounted] }
  Chariots: { figure: chariot,   points: 13, strength: 1, move: 7, factor: 3, range: 4, tags: [mounted] }
  Slingers: { figure: slinger,   points: 6,  strength: 1, move: 5, factor: 2, range: 6, tags: [foot] }

terrain:
  wood:  { move: double, blocksSight: true, tags: [broken] }
  rough: { move: double, tags: [broken] }
  hill:  { move: free, blocksSight: true, tags: [high] }

turn:
  about: A general can reach only some of his units in a turn. The rest stand and wait.
  order: { kind: points, roll: { dice: 1, plus: 2 } }
  actions: 2

actions:
  move: { kind: move, distance: unit.move }
  shoot:
    about: Missiles seldom destroy a unit, but they drive it back and break up a line.
    kind: attack
    when: unit.range > 0 and not unit.moved
    range: unit.range
    rolls: { arrows: { dice: 2, keep: 1 }, shields: { dice: 1, plus: target.factor - 2 } }
    results:
      - { when: arrows >= shields + 4, target: { destroyed: true } }
      - { when: arrows > shields, target: { retreats: 2 } }
  fight:
    about: Beat the enemy's score to push him back, and double it to destroy him. Wild troops need only beat spears in close order.
    kind: attack
    range: contact
    rolls:
      ours:   { dice: 1, plus: unit.factor }
      theirs: { dice: 1, plus: target.factor }
    modifiers:
      - { name: in the flank, when: flank or rear, roll: ours, plus: 2 }
      - { name: friends beside, when: unit.support > target.support, roll: ours, plus: 1 }
      - { name: uphill, when: target.high and not unit.high, roll: theirs, plus: 1 }
      - { name: bad going, when: unit.broken and (unit.close or unit.mounted), roll: ours, plus: -2 }
    results:
      - { when: ours >= 2 * theirs or (ours > theirs and unit.wild and target.close), target: { destroyed: true } }
      - { when: ours > theirs, target: { retreats: 1 } }
      - { when: theirs >= 2 * ours, unit: { destroyed: true } }
      - { when: theirs > ours, unit: { retreats: 1 } }

victory: { breakAt: 0.4, turns: 24 }
armies:
  City:  { Spears: 4, Warband: 2, Archers: 2, Horse: 2 }
  Tribe: { Warband: 4, Slingers: 3, Chariots: 3 }
