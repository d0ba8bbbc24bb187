import type { LogLine } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import type { TableState } from '../forces';
import type { Tabletop } from '../tabletop';

/** One step of a battle that has been played. */
export interface PlayedStep {
  before: TableState;
  after: TableState;
  lines: readonly LogLine[];
}

export interface TurningPoint {
  /** Its place among the steps. */
  step: number;
  turn: number;
  /** The side that it favoured. */
  side: SideId;
  /** How much of the way to breaking it took the other, beyond what it cost this one. */
  swing: number;
  /** The strength that the other side lost in it. */
  loss: number;
  text: string;
}

/** When turning points are chosen, a fallen hero and taking the lead count as this much more of a swing. */
const WEIGHTS = { hero: 0.15, lead: 0.04 };

/** How much nearer to breaking the second army is than the first: 1 is all the way. */
export function leadIn(tabletop: Tabletop<TableState>, state: TableState): number {
  const [first, second] = tabletop.standings(state).map(({ lost, breaksAt }) => lost / Math.max(1, breaksAt));
  return (second ?? 0) - (first ?? 0);
}

/** The log's word on the unit of this side that suffered most in the step: its end, or else what struck it. */
function lineOn(
  tabletop: Tabletop<TableState>,
  { before, after, lines }: PlayedStep,
  side: SideId,
): LogLine | undefined {
  const leftIn = (state: TableState, id: string): number => tabletop.strength(state, id).left;
  const lossOf = (id: string): number => leftIn(before, id) - leftIn(after, id);
  const [worst] = before.units
    .filter((unit) => unit.side === side)
    .sort((a, b) => lossOf(b.id) - lossOf(a.id));
  const told = lines.filter(({ heading }) => !heading);
  const about = told.filter(({ pieces }) => pieces?.some((id) => id === worst?.id));
  const survives = worst !== undefined && leftIn(after, worst.id) > 0;
  return (survives ? (about.find((line) => line.side !== side) ?? about[0]) : about.at(-1)) ?? told.at(-1);
}

/** The steps that moved the battle most, in the order of play. */
export function turningPointsOf(
  tabletop: Tabletop<TableState>,
  frames: readonly PlayedStep[],
  most: number,
): TurningPoint[] {
  const heroesDown = (state: TableState): number => {
    const [first, second] = tabletop.standings(state);
    return second.fallenHeroes.length - first.fallenHeroes.length;
  };
  const swings = frames.map((frame, step) => {
    const { before, after } = frame;
    const [was, now] = [leadIn(tabletop, before), leadIn(tabletop, after)];
    const overtook = Math.sign(now) === Math.sign(was) ? 0 : Math.sign(now);
    const weight =
      now - was + WEIGHTS.lead * overtook + WEIGHTS.hero * (heroesDown(after) - heroesDown(before));
    return { frame, step, swing: now - was, weight };
  });
  return swings
    .filter(({ weight, frame }) => Math.abs(weight) > 1e-9 && frame.lines.length > 0)
    .sort((a, b) => Math.round(1e6 * (Math.abs(b.weight) - Math.abs(a.weight))) || b.step - a.step)
    .slice(0, most)
    .sort((a, b) => a.step - b.step)
    .map(({ frame, step, swing, weight }) => {
      const [first, second] = frame.after.camps;
      const [gainer, loser] = weight > 0 ? [first, second] : [second, first];
      const lostBy = (state: TableState): number => tabletop.standings(state)[weight > 0 ? 1 : 0].lost;
      const loss = lostBy(frame.after) - lostBy(frame.before);
      const text = lineOn(tabletop, frame, loser.side.id)?.text ?? '';
      return {
        step,
        turn: frame.before.turn,
        side: gainer.side.id,
        swing: swing * Math.sign(weight),
        loss,
        text,
      };
    });
}
