import { listed, sentenceCase } from '../../core/words';
import { heroesIn, standingsOf, termInWords } from '../../kit/bodies/outcome';
import { conditionsOf, type SwitchableState, type UmpireSupport } from '../../kit/bodies/umpire';
import { campOf, enemiesOf, isFighting, unitOf } from '../../kit/forces';
import type { Range, Tabletop } from '../../kit/tabletop';
import type { Piece } from '../../scene/table/piece';
import { frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { contains } from '../../space/polygon';
import type { Point } from '../../space/pose';
import { isInSight } from '../../space/sight';
import { allThatRolls, effectsOf, isPlainRoll, type RollRule, type WrittenGame } from '../file/game';
import { MarchGround } from '../ground/march-ground';
import { passengersOf } from '../rules/circumstances';
import { countersPlus } from '../rules/effects';
import { marchingIn } from '../rules/marching';
import { deploymentRules, newUnit, resized } from '../rules/muster';
import { situation, type Referee } from '../rules/referee';
import type { State, Unit, UnitEntry } from '../rules/state';
import { entryOf } from '../rules/troops';
import { cardOf, tagsShown } from './card';
import { countOf, figuresOf, tokensOf } from './figures';
import { cited } from './own-rulebook';
import { terrainInWords } from './rulebook';

export function measureOf({ wording }: WrittenGame): readonly [string, string] {
  return wording.measure ?? ['strength', 'strength'];
}

/** Its markers, and the counters that are shown, which he sets to 1 or 0. */
function markingsOf(game: WrittenGame): SwitchableState<State>[] {
  const { markers, counters } = game;
  return [
    ...markers.map(({ name, looks, forbids }): SwitchableState<State> => ({
      id: name,
      label: sentenceCase(name),
      rule: cited(game, name, 'markers'),
      isUnseen: looks === 'none' && forbids.length === 0,
      holds: (_, unit) => unit.markers.includes(name),
      set: (_, on, unit) => ({
        markers: markers.map((it) => it.name).filter((it) => (it === name ? on : unit.markers.includes(it))),
      }),
    })),
    ...counters.flatMap(({ name, called }): SwitchableState<State>[] =>
      called === null
        ? []
        : [
            {
              id: name,
              label: sentenceCase(called),
              rule: cited(game, name, 'counters'),
              holds: (_, unit) => countOf(unit, name) !== 0,
              set: (_, on, unit) => ({
                counters: countersPlus(unit.counters, { [name]: Number(on) - countOf(unit, name) }),
              }),
            },
          ],
    ),
  ];
}

export function umpireSupportOf(referee: Referee): UmpireSupport<State, UnitEntry> {
  return {
    way: deploymentRules(referee),
    measure: measureOf(referee.game),
    newUnit: (entry, side) => newUnit(referee, entry, side),
    fullStrength: ({ troop }) => referee.troops.of(troop).strength,
    remade(unit, { hero, formation: first }) {
      const open = marchingIn(referee)?.formationsFor(referee.conditionOf(unit)) ?? [];
      return resized(referee, {
        ...unit,
        hero,
        formation: open.find((it) => it === unit.formation) ?? first,
      });
    },
    markings: markingsOf(referee.game),
  };
}

function pieceOf(referee: Referee, state: State, unit: Unit): Piece {
  const { id, name, x, y, facing, width, depth, strength, hero } = unit;
  const troop = referee.troops.of(unit.troop);
  const { side } = campOf(state, unit.side);
  const passengers = passengersOf(state, unit);
  // A block's losses show in its stands.
  const lost = referee.game.blocks ? 0 : troop.strength - strength;
  return {
    ...figuresOf(referee, referee.conditionOf(unit), hero !== null),
    id,
    // A name plate is in the side's colour, and has little room.
    name: name.startsWith(`${side.name} ${troop.name}`) ? name.slice(side.name.length + 1) : name,
    x,
    y,
    facing,
    width,
    depth,
    livery: side,
    attached: passengers.map((it) => it.id),
    markers: [
      ...(hero ? [{ kind: 'hero', words: `Led by ${hero.name}` } as const] : []),
      ...(lost > 0 ? [{ kind: 'wounded', count: lost, words: 'Strength lost' } as const] : []),
      ...(passengers.length > 0
        ? [
            {
              kind: 'ordered',
              count: passengers.length,
              words: `Carrying ${listed(passengers.map((it) => it.name))}`,
            } as const,
          ]
        : []),
      ...tokensOf(referee.game, unit),
    ],
  };
}

function rangesOf(referee: Referee, state: State, id: string): Range[] {
  const { game } = referee;
  const ground = referee.groundOf(state.table);
  const now = situation(referee.stanceOf(state, unitOf(state, id)), null, 1, 0, state.turn);
  const ranges = game.actions.flatMap((action): Range[] => {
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
            spread:
              game.facing && !(action.kind === 'attack' && action.allRound.value(now)) ? 'front' : 'around',
          },
        ]
      : [];
  });
  return ranges.filter(
    (it, at) => ranges.findIndex((other) => other.inches === it.inches && other.spread === it.spread) === at,
  );
}

/** Whether a roll only gives the direction of a retreat. */
function steersOnly(game: WrittenGame, roll: RollRule): boolean {
  return allThatRolls(game).some(
    (it) =>
      it.rolls.includes(roll) &&
      effectsOf(it).some(({ veers }) => veers.names.some(({ name }) => name === roll.name)),
  );
}

/** `refereeIn` gives the rules as a battle's options have them. */
export function tabletopOf(plain: Referee, refereeIn: (state: State) => Referee): Tabletop<State, UnitEntry> {
  const { game } = plain;
  const orderRolls = 'roll' in game.order ? [game.order.roll] : [];
  const markings = markingsOf(game);
  return {
    measure: measureOf(game),
    paragraphs: { victory: 'victory', turn: 'turn' },
    // The faces say nothing of luck where some are dropped, or mean something else.
    neutralTests: [...orderRolls, ...allThatRolls(game).flatMap(({ rolls }) => rolls)]
      .filter((roll) => roll.keep || !isPlainRoll(roll) || steersOnly(game, roll))
      .map(({ test }) => test),
    allRound: !game.facing,
    moveEvents: { ordered: ['unitRepositioned'], forced: ['unitRetreated'] },
    pieces: (view) => view.units.filter(isFighting).map((unit) => pieceOf(refereeIn(view), view, unit)),
    standings: standingsOf,
    heroes: heroesIn,
    termsInWords: (view) => view.victory.map((term) => termInWords(view, term, measureOf(game)[1])),
    hidesChoices: () => false,
    card: (view, id) => cardOf(refereeIn(view), view, id),
    strength(view, id) {
      const { strength, fielded, troop } = unitOf(view, id);
      return { left: strength, fielded, most: refereeIn(view).troops.of(troop).strength };
    },
    entry(view, id) {
      const unit = unitOf(view, id);
      const troop = plain.troops.of(unit.troop);
      return entryOf(
        game,
        unit,
        troop,
        unit.strength > 0 && unit.strength < troop.strength ? unit.strength : null,
        unit.hero,
      );
    },
    ranges: (view, id) => rangesOf(refereeIn(view), view, id),
    outlook(view, id) {
      const [unit, ground, marching] = [
        unitOf(view, id),
        plain.groundOf(view.table),
        marchingIn(refereeIn(view)),
      ];
      const isAhead = (point: Point): boolean => !game.facing || arcOf(unit, point) === 'front';
      const enemies = enemiesOf(view, unit.side);
      if (!marching || !(ground instanceof MarchGround)) {
        const sees = (point: Point): boolean => isAhead(point) && ground.sees(unit, point);
        return { eye: unit, sees, seen: enemies.filter(sees).map((enemy) => enemy.id) };
      }
      const [eye, screens] = [frontOf(unit), marching.screensFrom(view, unit)];
      return {
        eye,
        sees: (point) => isAhead(point) && isInSight(ground.skyline, eye, point, screens),
        seen: enemies
          .filter((it) => !marching.obstructionTo(view, unit, it, Infinity, false))
          .map((it) => it.id),
      };
    },
    conditions: (view, unit) => conditionsOf(markings, view, unitOf(view, unit)),
    groundInWords(view, point) {
      const { rules } = plain.groundOf(view.table).siteAt(point);
      const told = rules.map((rule) => {
        const { name = sentenceCase(rule.name) } =
          view.table.terrain.findLast(
            ({ kind, outline }) => kind === rule.kind && contains(outline, point),
          ) ?? {};
        const title = name.toLowerCase().includes(rule.name) ? name : `${name} (${rule.name})`;
        return `${title}: it ${terrainInWords({ ...rule, tags: tagsShown(plain, rule) })}`;
      });
      return told.join('. ') || null;
    },
  };
}
