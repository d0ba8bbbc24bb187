/** Written as a person might: with comments, columns, blocks and brackets mixed, and shorthands. */
export const ANNOTATED = `# My rules, third try.
format: 1
id: raid
name: Raid # working title
ground:
  kind: hexes
  size: [11, 8] # fits the kitchen table

troops:
  # The backbone.
  Spearmen: { points: 10, strength: 4, move: 2, fire power: 4, fire: 1, tags: [foot] }
  Riders:   { points: 12, strength: 3, move: 4, fire power: 3, tags: mounted } # too good?

terrain:
  wood: { move: double, closedTo: mounted, tags: [cover] }
markers:
  shaken:
    forbids: [fight] # but it may run
turn:
  order: sides
  phases:
  - [move]
  - [fight]
actions:
  move: { kind: move, distance: unit.move }
  fight:
    kind: attack
    about: |
      Spears # first,
      and then swords.
    range: contact
    rolls:
      hits: { dice: unit.fire power + unit.fire, need: 4 }
    modifiers: { name: in cover, when: target.cover and not target.shaken, need: 1 }
    results:
      # A rout.
      - when: hits >= 3 # seldom
        target: { loses: hits, takes: morale }
      - { target: { loses: hits } } # as a rule
tests:
  morale:
    rolls: { fear: { dice: 2 } }
    results: [{ when: fear >= 9, unit: { gets: shaken } }]
armies: { Raiders: { Spearmen: 4, Riders: 2 } }
# The end.
`;
