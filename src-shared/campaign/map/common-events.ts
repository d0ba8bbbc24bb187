import { mark } from '../tables';
import type { MapEvent } from '../template/map';

/** The fortunes of any war. */
export const COMMON_EVENTS: readonly MapEvent[] = [
  {
    title: 'Tribute',
    text: 'The outlying farms sent 6 gold to {side}, unasked.',
    effect: { kind: 'gold', amount: 6 },
  },
  {
    title: 'Thieves',
    text: 'A pay chest of {side} went astray, with up to 5 gold in it.',
    effect: { kind: 'gold', amount: -5 },
  },
  {
    title: 'Bad ground',
    text: '{force} camped in a bog, and left some of its number there.',
    effect: { kind: 'sickness', share: 0.15 },
  },
  {
    title: 'Stragglers',
    text: 'Many who had been given up for lost found their way back to {force}.',
    effect: { kind: 'volunteers', share: 0.3 },
  },
  {
    title: 'A deserter',
    text: 'For a meal, he told {side} where every enemy lay.',
    effect: { kind: 'spies' },
  },
  {
    title: 'Rain',
    text: 'It fell for nine days on both sides alike, and changed nothing.',
    effect: { kind: 'none' },
  },
  {
    title: 'An old standard',
    text: 'It was found in a cairn, and given to {hero}. The ranks stand straighter under it.',
    effect: { kind: 'mark', mark: mark('relic', 'The old standard', { command: 1 }) },
  },
  {
    title: 'A hoard',
    text: 'Diggers for {side} struck a pot with 4 gold in it.',
    effect: { kind: 'gold', amount: 4 },
  },
];
