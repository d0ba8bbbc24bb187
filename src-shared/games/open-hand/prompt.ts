import { marginOver } from '../../core/dice/fate-deck';
import type { Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { menderOf } from './contest';
import { distanceName } from './distance';
import type { Contest, Duel } from './duel';
import { fencerOf } from './fencers';
import { verdictOf } from './narration';
import { withCards } from './rolls';

export const PHASES: Record<Duel['phase'], string> = {
  between: 'Declare',
  hands: 'Hands',
  declare: 'Declare',
  closing: 'Blows',
  distance: 'Distance',
  placing: 'Distance',
  over: 'Result',
};

function plight({ kind, rolls }: Contest, side: SideId): string {
  const margin = marginOver(...rolls);
  if (kind === 'distance') return `you are losing the distance by ${Math.abs(margin)}`;
  if (rolls[0].side !== side) return `you are hit by ${margin}`;
  return margin > 0 ? `you hit by ${margin}` : `your blow needs ${1 - margin} more`;
}

export function promptOf(duel: Duel, side: SideId | null): Prompt {
  const { phase, round, contest } = duel;
  const turn = `Round ${Math.max(1, round)}`;
  const say = (text: string, rule: string): Prompt => ({ turn, phase: PHASES[phase], text, rule });
  const ask = (text: string, rule: string): Prompt => say(`${fencerOf(duel, side).name}: ${text}`, rule);
  if (phase === 'over')
    return { ...say(verdictOf(duel, duel.winner, duel.ending ?? 'time'), 'end'), turn: 'Finished' };
  if (contest && side !== null && menderOf(duel) === side) {
    return withCards(duel)
      ? ask(`${plight(contest, side)}. Cheat, add a card, or let it stand?`, 'cheating')
      : ask(`${plight(contest, side)}. Spend a fate point to roll again?`, 'fate');
  }
  switch (phase) {
    case 'hands':
      return side === null
        ? say('The hands are refilled.', 'hands')
        : ask('keep your hand, or throw it in?', 'hands');
    case 'closing':
      return say(`They are at ${distanceName(duel.distance)} distance.`, 'closing');
    case 'distance':
      return say('They test for where the next round begins.', 'distance');
    case 'placing':
      return side === duel.placer
        ? ask('where shall the next round begin?', 'distance')
        : say(`${fencerOf(duel, duel.placer).name} sets the distance.`, 'distance');
    default:
      return side === null || phase === 'between'
        ? say('Each picks a distance and a blow, in secret.', 'declare')
        : ask('choose your distance, and your blow.', 'declare');
  }
}
