import type { Habit } from '../../core/rules/computer-play';
import { countedChoices, type PlaytestSupport, type ReadyExperiment } from '../../kit/playtest';
import { chariotOf } from '../../racing/pack';
import { PACK_PLAYTEST } from '../../racing/workshop';
import { laneFor } from './drilled';
import { ordersOffered, pacesOffered, targetOf } from './orders';
import type { Hippodrome, Order, Race } from './race';
import { mayWhip } from './running';

function choicesIn(race: Race, { side, pace, lane }: Order): string[] {
  const chariot = chariotOf(race, side);
  if (targetOf(race, chariot, lane)) return [pace, 'bash'];
  return [pace, lane === chariot.lane ? 'stay' : lane < chariot.lane ? 'in' : 'out'];
}

export const PLAYTEST_SUPPORT: PlaytestSupport<Hippodrome> = {
  ...PACK_PLAYTEST,
  measure: 'bashes landed',
  repertoire: ({ options }) => [
    ...countedChoices('Pace', { ease: 'Ease', hold: 'Hold', whip: 'Whip on' }),
    ...countedChoices('Line', {
      in: 'Steer in',
      stay: 'Hold the line',
      out: 'Steer out',
      ...(options.combat && { bash: 'Bash' }),
    }),
  ],
  choice: (race, order) => ({
    taken: choicesIn(race, order),
    offered: [
      ...new Set(ordersOffered(race, chariotOf(race, order.side)).flatMap((it) => choicesIn(race, it))),
    ],
  }),
  harm: (event) =>
    event.type === 'bashed' && event.victim === event.target
      ? [{ by: event.chariot, to: event.target, amount: 1 }]
      : [],
};

/** Both steer as a drilled driver would at their pace, so that only the pace is on trial. */
export const HABITS: Record<string, Habit<Hippodrome>> = {
  'flat-out': {
    name: 'Always goes flat out',
    choose(race, side) {
      const chariot = chariotOf(race, side);
      const pace = mayWhip(chariot) ? 'whip' : 'hold';
      return { type: 'drive', side, pace, lane: laneFor(race, chariot, pace) };
    },
  },
  careful: {
    name: 'Always takes care',
    choose(race, side) {
      const chariot = chariotOf(race, side);
      const lane = laneFor(race, chariot, 'ease', 'wary');
      return { type: 'drive', side, pace: pacesOffered(race, chariot, lane)[0] ?? 'ease', lane };
    },
  },
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'flat-out',
    name: 'Does it pay to go flat out?',
    question: 'Red drives by the book in A, and whips on whenever he can in B.',
    games: 3000,
    a: { scenario: 'hippodrome' },
    b: { scenario: 'hippodrome', players: { red: 'flat-out' } },
  },
  {
    id: 'weather',
    name: 'Which weather wrecks most chariots?',
    question: 'The same race in fair weather, heat, a gale and rain.',
    games: 2000,
    a: { scenario: 'hippodrome' },
    sweep: { dial: 'weather', values: ['fair', 'heat', 'gale', 'rain'], measure: 'stat.wrecks' },
  },
];
