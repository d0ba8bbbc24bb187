import type { Dice } from '../../../core/dice/dice';
import { gathered, type Roll } from '../../../core/dice/roll';
import { scoreTest, type Roller, type ScoreTest } from '../../../kit/attack';
import type { Distance, Harm } from './state';

/** Hits on a tank, with all that decides what they do. */
export interface Hits {
  count: number;
  distance: Distance;
  toWound: number;
  at: number;
  armor: number;
  unbuttoned: boolean;
  save: ScoreTest | null;
  striker: Roller;
}

/** Scores, so far apart that a handful's total tells the worst that befell. */
const [UNHURT, STUNNED, DESTROYED] = [0, 1, 10_000];

function oneHit(hits: Hits, dice: Dice): { score: number; rolls: Roll[] } {
  const { distance, at, armor, save, striker } = hits;
  const rolls: Roll[] = [];
  const roll = (test: Parameters<Dice['roll']>[0]): Roll => {
    const made = dice.roll(test);
    rolls.push(made);
    return made;
  };
  const wound = roll(scoreTest(striker, 'raygun.wound', { needs: hits.toWound }));
  if (!wound.passed || (save && roll(save).passed)) return { score: UNHURT, rolls };
  let score = hits.unbuttoned ? STUNNED : UNHURT;
  if (at > 0) {
    const piercing = { needs: armor, modifiers: [{ reason: 'at', add: at }] };
    const { total } = roll({ ...scoreTest(striker, 'raygun.armor', piercing), naturals: false });
    if (total >= armor) score = total > armor ? DESTROYED : STUNNED;
  }
  const lucky = distance === 'melee' ? DESTROYED : STUNNED;
  const secondSix = scoreTest(striker, 'raygun.second-six', { needs: 6 });
  if (wound.faces[0] === 6 && score < lucky && roll(secondSix).passed) score = lucky;
  return { score, rolls };
}

/** From the roll to wound onwards. */
export function woundTank(hits: Hits, dice: Dice): { tank: Harm['tank']; rolls: Roll[] } {
  const { total, trials } = dice.sum(hits.count, (each) => oneHit(hits, each));
  const stages = Map.groupBy(
    trials.flatMap(({ rolls }) => rolls),
    ({ name }) => name,
  );
  return {
    tank: total >= DESTROYED ? 'destroyed' : total >= STUNNED ? 'stunned' : null,
    rolls: [...stages.values()].flatMap((rolls) => gathered(rolls) ?? []),
  };
}
