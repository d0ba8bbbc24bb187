format: 1
id: hedgerows
name: Hedgerows
about: Normandy on a chessboard and a half. Nobody knows who will move next, or when the turn will end.
ground: { kind: squares, size: [12, 8] }

# "fire" is dice against men, and "piercing" is dice against armour. No die can make a save of 7.
troops:
  Rifles:        { figure: rifle-squad,      points: 10, strength: 4, move: 1, range: 3, fire: 3, piercing: 1, save: 7, tags: [foot] }
  Machine gun:   { figure: machine-gun-team, points: 14, strength: 3, move: 1, range: 5, fire: 5, save: 7, tags: [foot] }
  Tank:          { figure: medium-tank,      points: 30, strength: 4, move: 2, range: 5, fire: 3, piercing: 3, save: 4, tags: [armour] }
  Anti-tank gun: { figure: anti-tank-gun,    points: 16, strength: 3, move: 1, range: 6, fire: 2, piercing: 5, save: 6, tags: [foot] }
  Half-track:    { figure: half-track,       points: 18, strength: 3, move: 3, range: 4, fire: 3, piercing: 1, save: 5, tags: [armour] }

terrain:
  wood:     { move: stop, blocksSight: true, closedTo: [armour], tags: [cover] }
  building: { move: stop, blocksSight: true, closedTo: [armour], tags: [cover] }
  hill:     { move: free, blocksSight: true }

markers:
  pinned: { forbids: [move], about: The men have gone to ground. They stay there until they rally. }

turn:
  about: One chit in the cup ends the turn, so begin with the unit that matters most.
  order: { kind: draw, stops: 1 }
  actions: 2

actions:
  move: { kind: move, distance: unit.move }
  fire:
    about: Two hits pin men on foot. Armour is never pinned, and only a gun is likely to hurt it.
    kind: attack
    range: unit.range
    rolls:
      hits:  { dice: unit.fire, need: 4 }
      saved: { dice: hits, need: target.save }
    modifiers:
      - { name: cover, when: target.cover, roll: hits, need: 1 }
      - { name: on the move, when: unit.moved or unit.pinned, roll: hits, dice: -1 }
      - { name: against armour, when: target.armour, roll: hits, dice: unit.piercing - unit.fire }
    results:
      - { when: hits >= 2 and target.foot, target: { loses: hits - saved, gets: pinned } }
      - { target: { loses: hits - saved } }
  rally:
    about: The more men a unit has lost, the harder it is to get the rest up.
    kind: self
    when: unit.pinned
    rolls: { nerve: { dice: 1 } }
    results:
      - { when: nerve > unit.lost + 1, unit: { clears: pinned } }

victory: { breakAt: 0.75, turns: 20 }
armies:
  Company:     { Rifles: 5, Machine gun: 1, Tank: 2 }
  Battlegroup: { Rifles: 4, Machine gun: 1, Anti-tank gun: 1, Half-track: 1, Tank: 1 }
