import type { Race } from '@shared/games/chariots/race';
import { pendingOf, turnOf } from '@shared/games/chariots/sequence';
import type { Lesson } from '../../table/match/lessons';

const LESSONS: Record<string, [title: string, text: string]> = {
  start: [
    'The race',
    'The grid shows who is ahead of whom, and the plan in the corner shows how far round the pack is. Whoever is furthest to the right after the home stretch wins. First, each rolls a die for a place in the line-up.',
  ],
  steer: [
    'Steering',
    'Each may shift one lane. A chariot right in front will block you, so find clear sand, or get in a rival’s way. Click a lit square, or use the buttons and their keys. Each shows its odds.',
  ],
  jockey: [
    'Jockeying',
    'Everyone rolls one die. A 4 or more moves a chariot up one length, unless another is right in front of it.',
  ],
  bonus: [
    'Bonus dice',
    'The yellow number on a chariot’s tag is its bonus dice. Each buys another roll to move up: one a leg, and as many as you like in the home stretch. Any left over are wasted.',
  ],
  combat: [
    'Bashing and whipping',
    'Chariots side by side may attack. A whip is safe, and costs the rival a bonus die. A bash can set him back or wreck him, but on a 1 the mishap is yours.',
  ],
  control: [
    'The turns',
    'In a turn each driver needs a 4 or more to keep control. Whoever fails has a mishap: he swerves, falls back a length, or at worst is wrecked.',
  ],
  reroll: [
    'Rerolls',
    'The blue number on a tag is rerolls. One buys a second try at a failed test. It is wise to keep one against a wreck in the turns.',
  ],
  blocked: [
    'Blocked',
    'The roll was good, but a rival is in the way. The driver may try to bash past and change places with him, as his one attack of the leg.',
  ],
};

/** These wait until the choice is a person's, so that he can try as he reads. */
const HANDS_ON = ['steer', 'bonus', 'reroll'];

export function raceLesson(race: Race, isHuman: (side: string) => boolean): Lesson | null {
  const kind = turnOf(race)?.task.kind;
  if (!kind && race.phase !== 'start') return null;
  const topic = kind === 'reroll' || kind === 'blocked' ? kind : race.phase;
  const pending = pendingOf(race);
  if (HANDS_ON.includes(topic) && !(pending.kind === 'choice' && pending.sides.some(isHuman))) return null;
  const [title, text] = LESSONS[topic] ?? [];
  return title && text ? { id: `chariots.${topic}`, title, text } : null;
}
