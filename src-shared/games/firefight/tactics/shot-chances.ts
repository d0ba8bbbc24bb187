// The chances that the computer goes by. They are kept, since one choice asks for them hundreds of times.
import { memoized } from '../../../core/memoized';
import { total } from '../../../core/totals';
import { meanOver, trialsUnder } from '../../../kit/trials';
import { contest, poolModifiers } from '../rules/dice-pools';
import type { Options } from '../rules/options';
import { tagsOf } from '../rules/rolls';
import { resolveShot } from '../rules/shot';
import type { Deed, Man, ShotKind, State } from '../rules/state';

interface Chances {
  down: number;
  pinned: number;
}

const NUMBERS = new Map<string, number>();

/** The same number for equal troops, so that a battle finds what an earlier one worked out. */
const numberOf = memoized((troop: Man['troop']): number => {
  const text = JSON.stringify(troop);
  if (!NUMBERS.has(text)) NUMBERS.set(text, NUMBERS.size);
  return NUMBERS.get(text) ?? 0;
});

const keyOf = memoized(({ troop, quality, wounded }: Man) => `${numberOf(troop)} ${quality} ${wounded}`);

export function shotChances(
  options: Options,
  shooter: Man,
  target: Man,
  kind: ShotKind,
  rate: number,
  cover: number | null,
): Chances {
  const key = `${keyOf(shooter)} ${keyOf(target)} ${kind} ${rate} ${cover}`;
  return trialsUnder(options).of(
    key,
    () => [tagsOf(shooter), tagsOf(target)],
    (ways) => {
      const shot = { kind, rate, cover, dived: false, far: false };
      const fates = ways((dice) => resolveShot(options, shooter, target, shot, dice).fate);
      return {
        down: meanOver(fates, (fate) => fate === 'down'),
        pinned: meanOver(fates, (fate) => fate === 'suppressed' || fate === 'wounded'),
      };
    },
  );
}

/** The chance that a watcher is quicker than a man who does this, both being in the open. */
export function chanceToReact(state: State, watcher: Man, man: Man, deed: Deed): number {
  const pools = [
    poolModifiers(state, watcher, 'open', { deed }),
    poolModifiers(state, { deed }, 'open', watcher),
  ] as const;
  const [own, his] = pools.map((pool) => total(pool, ({ dice = 0 }) => dice));
  return trialsUnder(state.options).mean(
    `${keyOf(watcher)} ${keyOf(man)} ${own} ${his}`,
    () => [tagsOf(watcher), tagsOf({ ...man, deed })],
    (dice) => contest(state.options, 'react', [watcher, { ...man, deed }], pools, dice).won,
  );
}
