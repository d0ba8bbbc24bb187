import { positionOf } from '@shared/core/dice/seeded';
import { present } from '@shared/core/refusal';
import { playOut, type Player } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { playerAt, playerIn } from '@shared/players/levels';
import { battleOn } from './battles';
import { nameOf, RUNGS, type Rung } from './rungs';
import { soakGame } from './soak';

export interface Job {
  /** A rung's name, or `soak/<rule set>`. */
  row: string;
  game: number;
}

export interface Played extends Job {
  /** 1 for a win, and an equal share for a draw. */
  score: number;
  /** The processor time that the level on trial took over each turn of a battle, or each choice of a race. */
  seconds: number[];
  fault?: string;
}

function now(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

/** Each seed is played once from each side. */
function playRung({ ground, level, against }: Rung, game: number): Pick<Played, 'score' | 'seconds'> {
  const { rules, start } = battleOn(ground, Math.floor(game / 2));
  const sides = rules.sides(start).map((side) => side.id);
  const own = sides[game % sides.length];
  const seconds = new Map<string, number>();
  const timed: Player = (ruleSet, view, side, dice, notebook) => {
    const began = now();
    const action = playerAt(level)(ruleSet, view, side, dice, notebook);
    const span = rules.noun === 'race' ? `${seconds.size}` : rules.prompt(view, side).turn;
    seconds.set(span, (seconds.get(span) ?? 0) + now() - began);
    return action;
  };
  const origin = positionOf(`ladder ${Math.floor(game / sides.length)}`);
  const { winner } = rules.outcome(
    playOut(rules, start, origin, (side) => (side === own ? timed : playerIn(rules, against))),
  );
  return {
    score: winner === null ? 1 / sides.length : Number(winner === own),
    seconds: [...seconds.values()].map((it) => Number(it.toFixed(4))),
  };
}

export function play(job: Job): Played {
  try {
    if (!job.row.startsWith('soak/'))
      return {
        ...job,
        ...playRung(
          present(
            RUNGS.find((rung) => nameOf(rung) === job.row),
            job.row,
          ),
          job.game,
        ),
      };
    soakGame(BUILT_IN_GAMES.ruleSet(job.row.slice('soak/'.length)), job.game);
    return { ...job, score: 0, seconds: [] };
  } catch (error) {
    return { ...job, score: 0, seconds: [], fault: error instanceof Error ? error.message : String(error) };
  }
}
