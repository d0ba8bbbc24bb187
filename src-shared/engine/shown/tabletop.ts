import { listed, sentenceCase } from '../../core/words';
import { standingsOf, termInWords } from '../../kit/bodies/outcome';
import { noted, whereabouts } from '../../kit/bodies/tabletop';
import type { UmpireSupport } from '../../kit/bodies/umpire';
import { campOf, enemiesOf, findUnit, isFighting, unitOf } from '../../kit/forces';
import type { Range, Tabletop, UnitCard } from '../../kit/tabletop';
import type { Piece } from '../../scene/table/piece';
import { arcOf } from '../../space/contact';
import type { Point } from '../../space/pose';
import { allThatRolls, isPlainRoll } from '../file/game';
import { passengersOf } from '../rules/circumstances';
import { deploymentRules, newUnit } from '../rules/muster';
import { situation, type Referee } from '../rules/referee';
import type { State, Unit, UnitEntry } from '../rules/state';
import { counterFor, figuresOf } from './figures';
import { terrainInWords } from './rulebook';

const MEASURE = ['strength', 'strength'] as const;

export function umpireSupportOf(referee: Referee): UmpireSupport<State, UnitEntry> {
  const { markers } = referee.game;
  return {
    way: deploymentRules(referee),
    measure: MEASURE,
    newUnit: (entry, side) => newUnit(referee, entry, side),
    fullStrength: ({ troop }) => referee.troopNamed(troop.name).strength,
    remade: (unit, { hero }) => ({ ...unit, hero }),
    markings: markers.map(({ name }) => ({
      id: name,
      label: sentenceCase(name),
      rule: 'markers',
      holds: (_, unit) => unit.markers.includes(name),
      set: (_, on, unit) => ({
        markers: markers.map((it) => it.name).filter((it) => (it === name ? on : unit.markers.includes(it))),
      }),
    })),
  };
}

function pieceOf(referee: Referee, state: State, unit: Unit): Piece {
  const { id, name, x, y, facing, strength, hero } = unit;
  const troop = referee.troopNamed(unit.troop.name);
  const { side } = campOf(state, unit.side);
  const passengers = passengersOf(state, unit);
  return {
    ...figuresOf(referee.game, troop, strength, hero !== null),
    id,
    // A name plate is in the side's colour, and has little room.
    name: name.startsWith(`${side.name} ${troop.name}`) ? name.slice(side.name.length + 1) : name,
    x,
    y,
    facing,
    livery: side,
    attached: passengers.map((it) => it.id),
    markers: [
      ...(hero ? [{ kind: 'hero', words: `Led by ${hero.name}` } as const] : []),
      ...(strength < troop.strength
        ? [{ kind: 'wounded', count: troop.strength - strength, words: 'Strength lost' } as const]
        : []),
      ...(passengers.length > 0
        ? [
            {
              kind: 'ordered',
              count: passengers.length,
              words: `Carrying ${listed(passengers.map((it) => it.name))}`,
            } as const,
          ]
        : []),
      ...unit.markers.map((marker) => counterFor(referee.game, marker)),
    ],
  };
}

function cardOf(referee: Referee, state: State, id: string): UnitCard {
  const unit = unitOf(state, id);
  const { name, side, quality, hero, strength, turn } = unit;
  const troop = referee.troopNamed(unit.troop.name);
  const { facts } = referee.conditionIn(state, unit).condition;
  const terrain = isFighting(unit) ? referee.groundOf(state.table).siteAt(unit).rules : [];
  return {
    name,
    side,
    kind: {
      text: quality === 'trained' ? troop.name : `${sentenceCase(quality)} ${troop.name}`,
      rule: 'troops',
    },
    stats: [
      { label: 'Strength', value: `${strength}/${troop.strength}`, rule: 'troops' },
      ...[...troop.numbers].map(([label, value]) => ({
        label: sentenceCase(label),
        value: String(value),
        rule: 'troops',
      })),
    ],
    states: [
      ...whereabouts(state, unit, []),
      ...unit.markers.flatMap((marker) => noted(true, sentenceCase(marker), 'markers', 'bad')),
      ...terrain.flatMap((rule) =>
        noted(true, [sentenceCase(rule.name), rule.tags.join(', ')].filter(Boolean).join(': '), 'terrain'),
      ),
      ...noted(isFighting(unit) && turn.taken.length > 0, `Done: ${turn.taken.join(', ')}`, 'turn'),
      ...noted(unit.status === 'attached', `Aboard ${findUnit(state, unit.aboard ?? '')?.name}`, 'troops'),
      ...passengersOf(state, unit).flatMap((passenger) =>
        noted(true, `Carrying ${passenger.name}`, 'troops'),
      ),
      ...referee.game.auras.flatMap((aura) =>
        noted(
          isFighting(unit) && facts.has(aura.name),
          sentenceCase(aura.name),
          'auras',
          aura.to === 'friends' ? 'gold' : 'bad',
        ),
      ),
      ...noted(hero, `Led by ${hero?.name}`, 'leaders', 'gold'),
    ],
    traits: troop.tags.map((tag) => ({ text: sentenceCase(tag), rule: 'troops' })),
  };
}

function rangesOf(referee: Referee, state: State, id: string): Range[] {
  const { game } = referee;
  const ground = referee.groundOf(state.table);
  const now = situation(referee.stanceOf(state, unitOf(state, id)), null, 1, 0, state.turn);
  return game.actions.flatMap((action): Range[] => {
    const length =
      action.kind === 'attack' &&
      action.range !== 'contact' &&
      action.range.names.every(({ of }) => of !== 'target')
        ? ground.usable(action.range.value(now))
        : 0;
    return length > 0
      ? [
          {
            label: sentenceCase(action.name),
            inches: length * ground.scale,
            spread: game.facing ? 'front' : 'around',
          },
        ]
      : [];
  });
}

/** `refereeIn` gives the rules as a battle's options have them. */
export function tabletopOf(plain: Referee, refereeIn: (state: State) => Referee): Tabletop<State, UnitEntry> {
  const { game } = plain;
  const orderRolls = 'roll' in game.order ? [game.order.roll] : [];
  return {
    measure: MEASURE,
    paragraphs: { victory: 'victory', turn: 'turn' },
    // The faces say nothing of luck where some are dropped, or mean something else.
    neutralTests: [...orderRolls, ...allThatRolls(game).flatMap(({ rolls }) => rolls)]
      .filter((roll) => roll.keep || !isPlainRoll(roll))
      .map(({ test }) => test),
    allRound: !game.facing,
    pieces: (view) => view.units.filter(isFighting).map((unit) => pieceOf(refereeIn(view), view, unit)),
    standings: standingsOf,
    termsInWords: (view) => view.victory.map((term) => termInWords(view, term, 'strength')),
    hidesChoices: () => false,
    card: (view, id) => cardOf(refereeIn(view), view, id),
    strength(view, id) {
      const { strength, fielded, troop } = unitOf(view, id);
      return { left: strength, fielded, most: refereeIn(view).troopNamed(troop.name).strength };
    },
    entry(view, id) {
      const { name, troop, quality, strength, hero } = unitOf(view, id);
      const isWorn = strength > 0 && strength < plain.troopNamed(troop.name).strength;
      return { id, name, troop: troop.name, quality, ...(isWorn && { strength }), ...(hero && { hero }) };
    },
    ranges: (view, id) => rangesOf(refereeIn(view), view, id),
    outlook(view, id) {
      const [unit, ground] = [unitOf(view, id), plain.groundOf(view.table)];
      const sees = (point: Point): boolean =>
        (!game.facing || arcOf(unit, point) === 'front') && ground.sees(unit, point);
      return {
        eye: unit,
        sees,
        seen: enemiesOf(view, unit.side)
          .filter(sees)
          .map((enemy) => enemy.id),
      };
    },
    conditions: (view, id) =>
      game.markers.map(({ name }) => ({
        id: name,
        label: sentenceCase(name),
        rule: 'markers',
        on: unitOf(view, id).markers.includes(name),
      })),
    groundInWords(view, point) {
      const { rules } = plain.groundOf(view.table).siteAt(point);
      return rules.map((rule) => `${sentenceCase(rule.name)}: it ${terrainInWords(rule)}`).join('. ') || null;
    },
  };
}
