import { dealGames, type BatchPlan } from '../../players/batches';
import { addEvidence, noEvidence, type Evidence, type Round } from './battles';

export interface Bench extends Pick<BatchPlan, 'workers' | 'now' | 'isCancelled'> {
  seed: string;
  play(round: Round): Promise<Evidence>;
  /** The same objects each time, which are still being added to. */
  onProgress?(evidence: Evidence[]): void;
}

/** One text is played for all that can be learned of it. Two are played to be compared, each with dice of its own. */
export async function gatherEvidence(
  texts: readonly string[],
  games: number,
  bench: Bench,
): Promise<Evidence[]> {
  const all = texts.map(noEvidence);
  await dealGames({
    ...bench,
    runs: texts.length,
    games,
    async play(run, from, count) {
      const round = {
        text: texts[run] ?? '',
        pricing: texts.length === 1,
        seed: `${bench.seed}/${run}`,
        from,
        games: count,
      };
      addEvidence(all[run] as Evidence, await bench.play(round));
      bench.onProgress?.(all);
    },
  });
  return all;
}

export function battlesIn(all: readonly Evidence[]): number {
  return all.reduce((sum, { own, drawn }) => sum + own.games + drawn.games, 0);
}
