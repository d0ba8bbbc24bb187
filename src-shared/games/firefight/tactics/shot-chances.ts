import { chanceThat, oddsOf } from '../../../core/dice/odds';
import { memoized } from '../../../core/memoized';
import type { Options } from '../rules/options';
import { resolveShot } from '../rules/shot';
import type { Man, ShotKind } from '../rules/state';

interface Chances {
  down: number;
  pinned: number;
}

const NUMBERS = new Map<string, number>();
const KNOWN = new Map<string, Chances>();

/** The same number for equal values, so that a battle finds what an earlier one worked out. */
const numberOf = memoized((value: object): number => {
  const text = JSON.stringify(value);
  if (!NUMBERS.has(text)) NUMBERS.set(text, NUMBERS.size);
  return NUMBERS.get(text) ?? 0;
});

const keyOf = memoized(({ troop, quality, wounded }: Man) => `${numberOf(troop)} ${quality} ${wounded}`);

/** The exact chances of a shot, without house rules. They are kept, since one choice asks for them hundreds of times. */
export function shotChances(
  options: Options,
  shooter: Man,
  target: Man,
  kind: ShotKind,
  rate: number,
  cover: number | null,
): Chances {
  const key = `${numberOf(options)} ${keyOf(shooter)} ${keyOf(target)} ${kind} ${rate} ${cover}`;
  const known = KNOWN.get(key);
  if (known) return known;
  const shot = { kind, rate, cover, dived: false, far: false };
  const odds = oddsOf((dice) => resolveShot(options, shooter, target, shot, dice).fate);
  const chances = {
    down: chanceThat(odds, (fate) => fate === 'down'),
    pinned: chanceThat(odds, (fate) => fate === 'suppressed' || fate === 'wounded'),
  };
  KNOWN.set(key, chances);
  return chances;
}
