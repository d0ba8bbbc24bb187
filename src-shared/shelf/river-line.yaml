format: 1
id: river-line
name: River Line
about: Napoleonic corps on a hex map. Bring your numbers to bear on one point, and roll on the odds table.
ground: { kind: hexes, size: [14, 10] }

troops:
  Line:        { figure: fusilier,   points: 10, strength: 4, move: 2, nerve: 7 }
  Guard:       { figure: grenadier,  points: 18, strength: 6, move: 2, nerve: 9 }
  Hussars:     { figure: hussar,     points: 9,  strength: 3, move: 4, nerve: 7, tags: [mounted] }
  Militia:     { figure: rifleman,   points: 6,  strength: 3, move: 2, nerve: 5 }
  Cuirassiers: { figure: cuirassier, points: 15, strength: 5, move: 3, nerve: 8, tags: [mounted] }

terrain:
  wood:  { move: double, closedTo: [mounted], tags: [strong] }
  hill:  { move: double, tags: [strong] }
  marsh: { move: closed }

markers:
  shaken: { forbids: [assault], about: A shaken unit can still march and defend itself. }

turn:
  order: { kind: sides }
  phases: [[march], [assault]]

actions:
  march: { kind: move, distance: unit.move }
  assault:
    about: >-
      Add 1 to your strength for each friend beside you, and divide by the enemy's strength.
      Those are the odds, and they go on the die. Nothing is gained beyond three to one.
    kind: attack
    range: contact
    rolls:
      score: { dice: 1, plus: "min(3, down((unit.strength + unit.support) / target.strength))" }
    modifiers:
      - { name: strong ground, when: target.strong, roll: score, plus: -1 }
    results:
      - { when: score >= 7, target: { loses: 2, retreats: 1, takes: morale } }
      - { when: score >= 5, target: { loses: 1, retreats: 1 } }
      - { when: score >= 3, unit: { loses: 1 }, target: { loses: 1 } }
      - { unit: { loses: 1, retreats: 1 } }

tests:
  morale:
    about: A unit that has been thrown back with heavy loss may lose heart.
    rolls: { fear: { dice: 2, plus: unit.lost } }
    results:
      - { when: fear > unit.nerve, unit: { gets: shaken } }
  recover:
    at: turn-end
    when: unit.shaken
    rolls: { fear: { dice: 2 } }
    results:
      - { when: fear <= unit.nerve, unit: { clears: shaken } }

victory: { breakAt: 0.7, turns: 14 }
armies:
  Corps:     { Line: 5, Guard: 1, Hussars: 2 }
  Coalition: { Line: 4, Militia: 2, Cuirassiers: 2 }
