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

/** It has every part that most games do without. */
export const ELABORATE = `format: 1
id: elaborate
name: Elaborate
ground: { kind: squares, size: [10, 8], cloth: sand }
troops:
  Foot: { points: 10, strength: 4, move: 2, tags: [officer] }
  Cart: { points: 6, strength: 2, move: 4 }
markers: { ready: {} }
auras:
  led: { from: unit.officer, within: 2, gives: 2 }
options:
  night: false
  supply: { default: 3, min: 1, max: 6 }
  weather: { default: fair, choices: [fair, rain] }
dice:
  battle: [foot, flag, [sword, sword], blank]
cards:
  hand: 2
  pack:
    Probe: { count: 8, units: 2 }
    Left hook: { count: 3, units: 4, orders: unit.wing < 0 }
turn: { order: { kind: points, roll: { dice: 0, plus: card.units } }, actions: 2 }
actions:
  charge:
    kind: move
    distance: unit.move
    ends: in contact
    then: fight
    attempt:
      roll: { dice: 2 }
      modifiers: [{ name: led, when: unit.led, plus: 1 }]
      passes: roll >= distance
      failure: unit
  fight:
    kind: attack
    range: contact
    automatic: true
    rolls: { blows: { die: battle, dice: 3, reroll: flag } }
    results:
      - target: { loses: blows.sword, chooses: { stand: { loses: blows.flag }, run: { retreats: 1, gets: ready } } }
  shoot:
    kind: attack
    range: option.supply
    area: 1
    when: not option.night and not option.weather.rain
    rolls:
      hits: { dice: 3, need: 5, reroll: [1, 2], explodes: 6, faces: { 6: 2 }, counts: { sixes: 6 } }
    modifiers: [{ name: hooked, when: card.Left hook, reroll: not success and unit.ready }]
    results: [{ target: { loses: hits + hits.sixes } }]
  mount up: { kind: board, when: target.carrying < 1 }
  dismount: { kind: unload, wrecked: flee }
reactions:
  overwatch: { to: move, use: shoot, when: unit.ready, times: 2 }
melee: { attack: fight, score: unit.charged, loser: flee }
tests:
  flee: { rolls: { fear: { dice: 2 } }, results: [{ when: fear >= 9, unit: { retreats: 1 } }] }
armies: { Host: { Foot: 4, Cart: 1 } }
`;
