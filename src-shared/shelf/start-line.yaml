format: 1
id: start-line
name: Start Line
about: A platoon and its supports in 1944. Chits say who acts. Pin the enemy with fire, and then go in with grenades.
ground: { kind: open, size: [48, 36] }

# "fire" is dice against men, and "shells" is dice against vehicles. A hit wounds if a die and "piercing" reach "armour".
troops:
  Rifle squad:   { figure: rifle-squad,      points: 10, strength: 5, move: 4,  range: 8,  fire: 4, armour: 4, grenades: 5, tags: [foot] }
  Platoon HQ:    { figure: command-group,    points: 9,  strength: 3, move: 4,  range: 8,  fire: 2, armour: 4, grenades: 3, tags: [foot, officer] }
  Machine gun:   { figure: machine-gun-team, points: 12, strength: 3, move: 3,  range: 15, fire: 4, armour: 4, tags: [foot, gun] }
  Mortar:        { figure: mortar,           points: 12, strength: 3, move: 3,  lob: 20,   armour: 4, tags: [foot] }
  Anti-tank gun: { figure: anti-tank-gun,    points: 16, strength: 3, move: 3,  range: 20, fire: 2, shells: 3, piercing: 3, armour: 4, tags: [foot, gun] }
  Half-track:    { figure: half-track,       points: 9,  strength: 2, move: 10, range: 10, fire: 3, armour: 6, seats: 1, tags: [vehicle] }
  Tank:          { figure: medium-tank,      points: 22, strength: 4, move: 6,  range: 15, fire: 3, shells: 2, piercing: 3, armour: 7, tags: [vehicle] }

terrain:
  wood:     { move: double, blocksSight: true, closedTo: [vehicle], tags: [cover] }
  building: { move: stop, blocksSight: true, closedTo: [vehicle], tags: [cover] }
  rough:    { move: double, tags: [cover] }
  hill:     { move: free, blocksSight: true }

markers:
  pinned: { forbids: [move, assault, mount up], about: Heads are down. The unit shoots badly and goes nowhere. }

auras:
  led: { from: unit.officer, within: 8 }

turn:
  about: A unit takes two different actions when its chit is drawn.
  order: { kind: draw }
  actions: 2

actions:
  move: { kind: move, distance: unit.move }
  fire:
    kind: attack
    range: unit.range
    when: target.foot or unit.shells
    rolls:
      hits:   { dice: unit.fire, need: 4 }
      wounds: { dice: hits, need: target.armour }
    modifiers:
      - { name: at a vehicle, when: target.vehicle, roll: hits, dice: unit.shells - unit.fire }
      - { name: armour-piercing, when: target.vehicle, roll: wounds, plus: unit.piercing }
      - { name: in cover, when: target.cover, roll: hits, need: 1 }
      - { name: moving or pinned, when: unit.moved or unit.pinned, roll: hits, need: 1 }
    results:
      - { when: hits >= 2 and target.foot, target: { loses: wounds, gets: pinned } }
      - { target: { loses: wounds } }
  bombard:
    about: The bombs fall on friend and foe alike.
    kind: attack
    range: unit.lob
    area: 2
    when: not unit.moved and not unit.pinned and distance > 6 and target.foot
    rolls:
      hits:   { dice: 3, need: 5 }
      wounds: { dice: hits, need: target.armour }
    modifiers:
      - { name: at the edge of the burst, when: target.splashed, roll: hits, dice: -1 }
    results:
      - { when: hits > 0 and target.foot, target: { loses: wounds, gets: pinned } }
  assault:
    about: Cover is no help against grenades, and a pinned enemy does not shoot back.
    kind: attack
    range: contact
    when: unit.grenades
    rolls:
      ours:   { dice: "min(unit.grenades, unit.strength + 1)", need: target.armour }
      theirs: { dice: target.strength * (not target.pinned), need: 5 }
    modifiers:
      - { name: through the hatches, when: target.vehicle, roll: ours, plus: 1 }
    results:
      - { when: ours > theirs, unit: { loses: theirs }, target: { loses: ours, retreats: 4 } }
      - { unit: { loses: theirs, retreats: 2 }, target: { loses: ours } }
  mount up: { kind: board, when: unit.foot and target.carrying < target.seats }
  dismount: { kind: unload, wrecked: bail out }

reactions:
  overwatch:
    about: A gun that is set up covers the ground before it. Pin it before you cross.
    to: move
    use: fire
    when: unit.gun and not unit.moved and not unit.pinned

tests:
  rally:
    at: activation
    when: unit.pinned
    rolls: { nerve: { dice: 2 } }
    modifiers: [{ name: an officer is near, when: unit.led, roll: nerve, plus: 2 }]
    results: [{ when: nerve >= 7 + unit.lost, unit: { clears: pinned } }]
  bail out:
    rolls: { hurt: { dice: 2, need: 4 } }
    results: [{ unit: { loses: hurt, gets: pinned } }]

victory: { breakAt: 0.55, turns: 18 }
armies:
  Motor platoon: { Platoon HQ: 1, Rifle squad: 3, Machine gun: 1, Mortar: 1, Half-track: 1, Tank: 1 }
  Rifle platoon: { Platoon HQ: 1, Rifle squad: 4, Machine gun: 1, Mortar: 1, Anti-tank gun: 1 }
