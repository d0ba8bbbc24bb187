import { sentenceCase } from '../../core/words';
import { terrainOf, zonesOf } from '../ground';
import type { Unit } from '../record/state';
import { called, isFighter, type Situation } from './situation';

/** In six turns, how many have a surprise. */
const CHANCES = { never: 0, sometimes: 2, often: 4 };

/** At most one a turn, and none twice in a battle. It names only units that the player can see. */
export function drawSurprise(
  seen: Situation,
): { line: string; words: string; halted: string | undefined } | undefined {
  const { setup, turns, plan } = seen.state;
  const dice = seen.dice('surprise');
  if (dice.pick([0, 1, 2, 3, 4, 5]) >= CHANCES[setup.surprises.rate] || plan.stage === 'quit')
    return undefined;
  const oneOf = (units: readonly Unit[]): Unit | undefined => dice.shuffle(units.filter(isFighter))[0];
  const [his, yours] = [oneOf(seen.his), oneOf(seen.yours)];
  const [zone] = dice.shuffle(zonesOf(seen.ground).filter((it) => terrainOf(seen.ground, it) !== 'open'));
  const fillings: Record<string, string | undefined> = {
    '{his}': his && called(his),
    '{halted}': his && called(his),
    '{yours}': yours && called(yours),
    '{place}': zone && seen.place(zone),
  };
  const blanksIn = (line: string): string[] => line.toLowerCase().match(/\{\w+\}/g) ?? [];
  const drawn = turns.flatMap(({ surprises }) => surprises.map(({ line }) => line));
  const [line] = dice
    .shuffle([...setup.surprises[seen.hasMet ? 'fight' : 'approach'], ...setup.surprises.always])
    .filter((it) => !drawn.includes(it) && blanksIn(it).every((blank) => fillings[blank]));
  if (line === undefined) return undefined;
  const words = sentenceCase(line.replace(/\{\w+\}/g, (blank) => fillings[blank.toLowerCase()] ?? blank));
  return { line, words, halted: blanksIn(line).includes('{halted}') ? his?.id : undefined };
}
