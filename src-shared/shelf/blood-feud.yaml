format: 1
id: blood-feud
name: Blood Feud
about: Two medieval lords settle a quarrel with their retinues. Any charge or shot may be refused, and then the turn passes.
ground: { kind: open, size: [36, 24] }

# "bold" and "steady" are what two dice must reach for a charge and for a shot. "armour" hits make one loss.
troops:
  Lord:        { figure: lord,       points: 12, strength: 4, move: 8, bold: 5, blows: 5, armour: 3, courage: 4, tags: [mounted, chief] }
  Knights:     { figure: knight,     points: 14, strength: 3, move: 8, bold: 5, blows: 7, armour: 3, courage: 4, tags: [mounted] }
  Men-at-arms: { figure: swordsman,  points: 12, strength: 5, move: 4, bold: 6, blows: 7, armour: 3, courage: 4 }
  Billmen:     { figure: halberdier, points: 9,  strength: 6, move: 5, bold: 7, blows: 6, armour: 2, courage: 5, tags: [polearms] }
  Longbowmen:  { figure: longbowman, points: 10, strength: 4, move: 5, bold: 9, blows: 3, armour: 2, courage: 6, range: 14, arrows: 6, steady: 6 }
  Foresters:   { figure: archer,     points: 6,  strength: 3, move: 7, bold: 9, blows: 3, armour: 2, courage: 6, range: 9, arrows: 5, steady: 5, tags: [nimble] }

terrain:
  wood:  { move: double, blocksSight: true, closedTo: [mounted], tags: [cover] }
  rough: { move: double, tags: [cover] }
  hill:  { move: free, blocksSight: true }

markers:
  wavering: { forbids: [charge, shoot], about: The men will only defend themselves until they take heart. }

auras:
  led: { from: unit.chief, within: 8, about: Men do better when their lord can see them. }

turn:
  about: Each unit may do one thing. Give the sure orders first, since a refusal ends your turn.
  order: { kind: sides }

actions:
  move: { kind: move, distance: unit.move, ends: clear }
  charge:
    kind: move
    distance: unit.move + 2
    ends: in contact
    then: fight
    attempt: { roll: { dice: 2 }, passes: roll + unit.led >= unit.bold, failure: turn }
  shoot:
    kind: attack
    range: unit.range
    when: not unit.engaged
    attempt: { roll: { dice: 2 }, passes: roll + unit.led >= unit.steady, failure: turn }
    rolls: { hits: { dice: unit.arrows, need: 4 } }
    modifiers: [{ name: in cover, when: target.cover, roll: hits, need: 1 }]
    results:
      - { when: hits >= target.armour, target: { loses: hits / target.armour, takes: courage } }
  fight:
    about: Both sides strike at once, and the one that lands fewer blows gives ground.
    kind: attack
    range: contact
    rolls:
      ours:   { dice: unit.blows, need: 4 }
      theirs: { dice: target.blows, need: 4 }
    modifiers:
      - { name: charging, when: unit.charged, roll: ours, reroll: ones }
      - { name: couched lances, when: unit.charged and unit.mounted and not target.polearms, roll: ours, need: -1 }
      - { name: wavering, when: target.wavering, roll: theirs, need: 1 }
    results:
      - when: ours > theirs
        unit:   { loses: theirs / unit.armour }
        target: { loses: ours / target.armour, retreats: 2, takes: courage }
      - unit:   { loses: theirs / unit.armour, retreats: 2 }
        target: { loses: ours / target.armour }
  scatter:
    kind: self
    automatic: true
    rolls: { legs: { dice: 1, plus: 1 } }
    results: [{ when: legs >= 4, unit: { retreats: legs } }]

reactions:
  evade: { to: charge, use: scatter, when: unit.nimble and not unit.engaged }

tests:
  courage:
    rolls: { heart: { dice: 2, plus: -unit.lost } }
    modifiers: [{ name: under the lord's eye, when: unit.led, roll: heart, plus: 1 }]
    results:
      - { when: heart <= 1, unit: { destroyed: true } }
      - { when: heart < unit.courage, unit: { gets: wavering, retreats: 3 } }
  take heart:
    at: turn-end
    when: unit.wavering
    rolls: { heart: { dice: 1, plus: unit.led } }
    results: [{ when: heart >= 4, unit: { clears: wavering } }]

victory: { breakAt: 0.55, turns: 20 }
armies:
  Castle:  { Lord: 1, Knights: 2, Billmen: 2, Longbowmen: 1, Foresters: 1 }
  Marches: { Lord: 1, Men-at-arms: 2, Billmen: 1, Longbowmen: 2, Foresters: 1 }
