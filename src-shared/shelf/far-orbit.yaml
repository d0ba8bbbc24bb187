format: 1
id: far-orbit
name: Far Orbit
about: Two small fleets meet among the asteroids. Guns point forward, shields are thin astern, and a six can tear a ship open.
ground: { kind: hexes, size: [17, 13], cloth: space }
facing: true

options:
  ion_storm: { default: false, about: A storm blinds the gunners. No beam reaches beyond two hexes. }

# A ship's strength is its hull. A die of "beams" must reach the target's "shields".
troops:
  Fighters:    { figure: starfighters, points: 8,  strength: 3,  thrust: 4, beams: 3, range: 1, shields: 5, tags: [small] }
  Frigate:     { figure: star-frigate, points: 10, strength: 5,  thrust: 3, beams: 2, range: 2, shields: 4, torpedoes: 4 }
  Cruiser:     { figure: star-cruiser, points: 18, strength: 8,  thrust: 2, beams: 4, range: 3, shields: 5 }
  Dreadnought: { figure: dreadnought,  points: 25, strength: 14, thrust: 2, beams: 6, range: 4, shields: 5 }

terrain:
  asteroids: { looks: rough, move: double, tags: [screened] }
  nebula:    { looks: wood, move: free, blocksSight: true, tags: [screened] }
  moon:      { looks: building, move: closed, blocksSight: true }

markers:
  blacked out: { forbids: [fire, launch], about: The guns have no power until the engineers restore it. }
  tubes empty: { forbids: [launch] }

turn:
  about: The fleets take turns to move a ship and fire with it.
  order: { kind: units }
  actions: 2

actions:
  thrust: { kind: move, distance: unit.thrust }
  fire:
    about: Each six brings another die. A captain who is hit hard may throw all his power into the shields.
    kind: attack
    range: unit.range
    when: distance <= 2 or not option.ion_storm
    rolls:
      hits: { dice: unit.beams, need: target.shields, explodes: 6 }
    modifiers:
      - { name: from astern, when: rear and not target.small, roll: hits, need: -1 }
      - { name: screened, when: target.screened, roll: hits, dice: -1 }
    results:
      - when: hits >= 2 and not target.small and not target.blacked_out
        target:
          chooses:
            take it on the hull: { loses: hits }
            all power to shields: { loses: hits / 2, gets: blacked out }
      - target: { loses: hits }
  launch:
    about: A frigate has one salvo of torpedoes. They pass through shields, but fighters dodge them.
    kind: attack
    range: 2
    when: unit.torpedoes and not target.small
    rolls:
      hits: { dice: unit.torpedoes, need: 5, faces: { 6: 2 } }
    results:
      - { unit: { gets: tubes empty }, target: { loses: hits } }

tests:
  restore power:
    at: activation
    when: unit.blacked_out
    rolls: { engineers: { dice: 1 } }
    results: [{ when: engineers >= 4, unit: { clears: blacked out } }]

victory: { breakAt: 0.7, turns: 12 }
armies:
  Home Fleet: { Dreadnought: 1, Cruiser: 1, Frigate: 1, Fighters: 3 }
  Corsairs:   { Cruiser: 1, Frigate: 3, Fighters: 4 }
