import { Dice } from '../../../core/dice/dice';
import type { Modifier, Roll } from '../../../core/dice/roll';
import { enemiesOf, isFighting } from '../../../kit/forces';
import { distance } from '../../../space/pose';
import type { Cover } from '../ground/cover';
import { Recorder } from './evolve';
import type { Options } from './options';
import { testBy } from './rolls';
import { coverSeen, sees } from './sight';
import { isLow, isSuppressed, isWatching, type Deed, type Man, type State } from './state';

/** So near, a man in sight is spotted with no roll. */
const ARMS_LENGTH = 1.5;

const MOVING: readonly Deed[] = ['sprint', 'advance', 'crawl'];

/** The dice that a man gains and loses by his own latest action, and by the other's. `cover` is his own. */
export function poolModifiers(
  { options }: Pick<State, 'options'>,
  man: Pick<Man, 'deed'>,
  cover: Cover,
  other: Pick<Man, 'deed'>,
): Modifier[] {
  const modifiers: Modifier[] = [];
  if (isWatching(man)) modifiers.push({ reason: 'watching', dice: options.watching });
  if (isLow(man) && cover !== 'open') modifiers.push({ reason: 'hiding', dice: options.hiding });
  if (MOVING.includes(man.deed)) modifiers.push({ reason: 'moving', dice: -options.moving });
  if (other.deed === 'sprint') modifiers.push({ reason: 'sprinter', dice: options.sprinter });
  return modifiers;
}

/** The looker's modifiers, and then the other man's. */
function poolsOf(state: State, kind: 'spot' | 'react', looker: Man, man: Man): [Modifier[], Modifier[]] {
  const [own, his] = [coverSeen(state, looker, man) ?? 'open', coverSeen(state, man, looker) ?? 'open'];
  const looking = poolModifiers(state, looker, own, man);
  if (kind === 'spot' && man.fired) looking.push({ reason: 'flash', dice: state.options.giveaway });
  if (kind === 'spot' && (his === 'open' || man.troop.vehicle))
    looking.push({ reason: 'in-the-open', dice: state.options.giveaway });
  return [looking, poolModifiers(state, man, his, looker)];
}

/** Each counts his successes, and a tie goes to the second, who is looked for or shot at. */
export function contest(
  options: Options,
  kind: 'spot' | 'react',
  [looker, man]: readonly [Man, Man],
  [looking, eluding]: readonly [Modifier[], Modifier[]],
  dice: Dice,
): { rolls: Roll[]; won: boolean } {
  // Asking anyone for these dice would tell him that somebody is there.
  const secret = options.hiddenMen && !(looker.spotted && man.spotted);
  const pool = (by: Man, modifiers: Modifier[]): Roll => {
    const test = testBy(options, by, kind, modifiers, options.pool);
    if (secret) test.side = null;
    return dice.handful(test);
  };
  const [first, second] = [pool(looker, looking), pool(man, eluding)];
  return { rolls: [first, second], won: first.total > second.total };
}

export function opposed(
  state: State,
  kind: 'spot' | 'react',
  looker: Man,
  man: Man,
  dice: Dice,
): { rolls: Roll[]; won: boolean } {
  return contest(state.options, kind, [looker, man], poolsOf(state, kind, looker, man), dice);
}

export function mayReact(state: State, man: Man): boolean {
  return isFighting(man) && man.answers.fire && !man.turn.reacted && !isSuppressed(state, man);
}

/** Those of these men who have an eye on him, the best placed first. The suppressed have their heads down. */
export function watchersOf(
  state: State,
  man: Man,
  among: readonly Man[] = enemiesOf(state, man.side),
): Man[] {
  const edge = (it: Man): number =>
    Number(isWatching(it)) -
    Number(MOVING.includes(it.deed)) +
    (mayReact(state, it) ? 1.5 : 0) -
    distance(it, man) / 100;
  return among
    .filter((it) => !isSuppressed(state, it) && sees(state, it, man))
    .sort((a, b) => edge(b) - edge(a));
}

export function tryToSpot(recorder: Recorder, looker: Man, man: Man, dice: Dice): boolean {
  const { rolls, won } =
    distance(looker, man) <= ARMS_LENGTH
      ? { rolls: [], won: true }
      : opposed(recorder.state, 'spot', looker, man, dice);
  recorder.record({ type: won ? 'manSpotted' : 'manOverlooked', unit: man.id, by: looker.id, rolls });
  return won;
}
