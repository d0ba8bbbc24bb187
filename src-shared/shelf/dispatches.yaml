format: 1
id: dispatches
name: Dispatches
about: Horse, foot and guns on hexes. The cards in your hand say which wing gets its orders, and the dice show who is hit.
ground: { kind: hexes, size: [12, 9] }

troops:
  Musketeers: { figure: fusilier,   points: 10, strength: 4, move: 1, range: 2, volley: 2, steel: 3, tags: [foot] }
  Grenadiers: { figure: grenadier,  points: 14, strength: 4, move: 1, range: 2, volley: 2, steel: 4, tags: [foot, stubborn] }
  Jaegers:    { figure: rifleman,   points: 9,  strength: 3, move: 2, range: 3, volley: 2, steel: 2, tags: [foot] }
  Dragoons:   { figure: cuirassier, points: 12, strength: 3, move: 3, steel: 4, tags: [horse] }
  Battery:    { figure: cannon,     points: 12, strength: 2, move: 1, range: 5, volley: 2, steel: 3, tags: [guns] }

terrain:
  wood:     { move: stop, blocksSight: true, tags: [cover] }
  building: { move: stop, blocksSight: true, tags: [cover] }
  hill:     { move: free, blocksSight: true }

dice:
  battle: [hat, hat, spur, colours, sabre, [hat, spur]]

cards:
  hand: 4
  pack:
    Left wing:        { count: 5, units: 4, orders: unit.wing < 0, about: Four units in your left third of the table. }
    Centre:           { count: 6, units: 4, orders: unit.wing == 0, about: Four units in the middle third of the table. }
    Right wing:       { count: 5, units: 4, orders: unit.wing > 0, about: Four units in your right third of the table. }
    Aide-de-camp:     { count: 6, units: 2, about: Any two units. }
    General advance:  { count: 3, units: 5, orders: unit.foot, about: Five units of foot. }
    Sound the charge: { count: 2, units: 3, orders: unit.horse, fury: 1, about: Three units of horse with a die more. }
    Cannonade:        { count: 1, units: 2, orders: unit.guns, fury: 2, about: Two batteries with two dice more. }

turn:
  about: Play a card. It says how many units have orders, and which. They all move, and then they all fight.
  order: { kind: points, roll: { dice: 0, plus: card.units } }
  phases: [[march], [shoot, close]]

actions:
  march: { kind: move, distance: unit.move }
  shoot:
    about: A hat hits foot, and a spur hits horse or guns. Each of the colours drives the enemy back a hex.
    kind: attack
    range: unit.range
    when: distance > 1 and not (unit.guns and unit.moved)
    rolls: { shot: { die: battle, dice: unit.volley + card.fury } }
    modifiers: [{ name: in cover, when: target.cover, roll: shot, dice: -1 }]
    results:
      - target: { loses: shot.hat * target.foot + shot.spur * (not target.foot), retreats: shot.colours - target.stubborn }
  close:
    about: At close quarters a sabre hits anyone.
    kind: attack
    range: contact
    rolls: { blows: { die: battle, dice: unit.steel } }
    modifiers:
      - { name: in cover, when: target.cover, roll: blows, dice: -1 }
      - { name: by order, when: card.fury and not unit.reacting, roll: blows, dice: card.fury }
    results:
      - target:
          loses: blows.sabre + blows.hat * target.foot + blows.spur * (not target.foot)
          retreats: blows.colours - target.stubborn

reactions:
  stand and fight: { about: A unit that holds its hex strikes back., to: attack, use: close, always: true }

retreat: { blocked: loses }
victory: { breakAt: 0.5, turns: 30 }
armies:
  Crown:    { Musketeers: 4, Grenadiers: 1, Dragoons: 2, Battery: 1 }
  Republic: { Musketeers: 4, Jaegers: 2, Dragoons: 2, Battery: 1 }
