import { chanceThat, oddsOf } from '../../core/dice/odds';
import type { HouseRule, Test } from '../../core/dice/roll';
import type { Point, Pose } from '../../space/pose';
import type { Cover } from './ground/cover';
import type { Route } from './ground/paths';
import { courseOf, worstPlaceOn } from './rules/carry-out';
import { mayReact, opposed, watchersOf } from './rules/dice-pools';
import { rateOf, shotAt, type Firing } from './rules/fire';
import { resolveShot } from './rules/shot';
import { coverDice, sees } from './rules/sight';
import { spottedBy, type Deed, type Man, type State } from './rules/state';

export interface ShotOdds {
  down: number;
  suppressed: number;
}

export function shotOdds(
  state: State,
  shooter: Man,
  target: Man,
  kind: Firing,
  rate: number,
  houseRules: readonly HouseRule[],
): ShotOdds {
  const shot = shotAt(state, shooter, target, kind, rate);
  const odds = oddsOf((dice) => resolveShot(state.options, shooter, target, shot, dice).fate, { houseRules });
  const down = chanceThat(odds, (fate) => fate === 'down');
  return {
    down,
    suppressed: shot.dived
      ? 1 - down
      : chanceThat(odds, (fate) => fate === 'suppressed' || fate === 'wounded'),
  };
}

/** If it lands where it is thrown. */
export function blastOdds(
  state: State,
  thrower: Man,
  victim: Man,
  cover: Cover,
  houseRules: readonly HouseRule[],
): number {
  const shot = {
    kind: 'grenade',
    rate: 0,
    cover: coverDice(state, cover),
    dived: false,
    far: false,
  } as const;
  return chanceThat(
    oddsOf((dice) => resolveShot(state.options, thrower, victim, shot, dice).fate, { houseRules }),
    (fate) => fate === 'down',
  );
}

export function chanceToPass(test: Test, houseRules: readonly HouseRule[]): number {
  return chanceThat(
    oddsOf((dice) => dice.roll(test).passed, { houseRules }),
    Boolean,
  );
}

/** A known enemy who would see an action, where he would first see it, and the odds of his reaction. */
interface Onlooker {
  enemy: Man;
  at: Point;
  /** Null where he cannot react. */
  fires: number | null;
}

export interface Peril {
  course: Pose[];
  onlookers: Onlooker[];
  /** The chance that reactions put him down, if he has been spotted and nobody else is there. */
  down: number;
}

/** What the enemies that his side has spotted could make of an order. */
export function perilOf(
  state: State,
  man: Man,
  deed: Deed,
  route: Route,
  houseRules: readonly HouseRule[],
): Peril {
  const enemies = spottedBy(state, man.side);
  const course = courseOf(state, man, route, []);
  const worst = course[worstPlaceOn(state, course, deed, enemies)];
  if (!worst) return { course, onlookers: [], down: 0 };
  const there = { ...man, ...worst, deed, spotted: true };
  const ready =
    deed === 'cover'
      ? []
      : watchersOf(state, there, enemies)
          .filter((it) => mayReact(state, it))
          .slice(0, state.options.reactors);
  let spared = 1;
  const onlookers = enemies.flatMap((enemy): Onlooker[] => {
    const at = ready.includes(enemy) ? worst : course.find((pose) => sees(state, enemy, { ...pose, deed }));
    if (!at || !ready.includes(enemy)) return at ? [{ enemy, at, fires: null }] : [];
    const fires = chanceThat(
      oddsOf((dice) => opposed(state, 'react', enemy, there, dice).won, { houseRules }),
      Boolean,
    );
    spared *=
      1 -
      fires * shotOdds(state, enemy, there, 'reaction', rateOf(state, enemy, 'reaction'), houseRules).down;
    return [{ enemy, at, fires }];
  });
  return { course, onlookers, down: 1 - spared };
}
