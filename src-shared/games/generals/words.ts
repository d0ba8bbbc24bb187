import type { LogLine, Prompt } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, listed } from '../../core/words';
import { heroesIn, lineAbout, lineFor, lineOnRoll, narrateBodies } from '../../kit/bodies/outcome';
import { campOf, unitOf } from '../../kit/forces';
import { movableUnits } from '../../kit/march/reach';
import { meleeSummary } from '../../kit/melee-summary';
import { battlePrompt, type PhaseWords } from '../../kit/prompt';
import { MOVEMENT_RULES } from './rules/movement';
import { POWERS } from './rules/powers';
import type { Event, Phase, PowerId, Result, State } from './rules/state';
import { TROOPS } from './rules/troops';
import { questionOf, type Question } from './rules/turn';

export const PHASES: Record<Phase, PhaseWords> = {
  bids: { phase: 'Bids', text: 'The generals bid for the better deployment.', rule: 'bids' },
  deployment: { phase: 'Deployment', text: 'The armies are drawn up.', rule: 'deployment' },
  stratagems: {
    phase: 'Swaps and ambushes',
    text: 'The generals make their last dispositions.',
    rule: 'bids',
  },
  'first-move': { phase: 'First move', text: 'The winner of the bid picks who moves first.', rule: 'bids' },
  movement: { phase: 'Movement', text: 'The armies move in turn.', rule: 'movement' },
  shooting: { phase: 'Shooting', text: 'Both sides shoot.', rule: 'shooting' },
  melee: { phase: 'Melee', text: 'Units in contact fight.', rule: 'melee' },
  morale: { phase: 'Morale', text: 'The losers roll on the chart.', rule: 'morale' },
  over: { phase: 'Battle over', text: 'The battle is over.', rule: 'victory' },
};

export const RESULT_WORDS: Record<Result, string> = {
  holds: 'hold their ground',
  'gives-ground': 'give ground',
  disordered: 'give ground in disorder',
  breaks: 'break',
};

function asking(view: State, about: Question): Partial<Prompt> {
  const purse = counted(view.purses[view.waiting[0] ?? ''] ?? 0, 'point');
  switch (about) {
    case 'bid':
      return {
        text: 'Bid in secret. The loser deploys first, and the winner picks who moves first. What is left buys swaps and an ambush.',
      };
    case 'deployment':
      return {
        text: 'Your army stands ready. Rearrange it within your zone if you like, then begin the battle.',
      };
    case 'stratagems':
      return { text: `Both armies are deployed. You have ${purse} left for swaps and an ambush.` };
    case 'order':
      return { text: 'You won the bid. Will you move first or second in each turn?' };
    case 'movement':
      return {
        text: `${view.options.command === 'points' ? 'Move, charge and spend your points' : 'Give your orders, and move'}: ${counted(movableUnits(MOVEMENT_RULES, view).length, 'unit')} can move.`,
      };
    case 'inspire':
      return {
        text: `${unitOf(view, view.wavering?.unit ?? '').name} are about to ${RESULT_WORDS[view.wavering?.result ?? 'holds']}. Inspire them?`,
        rule: 'inspiration',
      };
  }
}

const DOING: Record<Question, string> = {
  bid: 'making their bid',
  deployment: 'deploying',
  stratagems: 'weighing swaps and ambushes',
  order: 'choosing who moves first',
  movement: 'moving',
  inspire: 'choosing whether to inspire their men',
};

export function prompt(view: State, side: SideId | null): Prompt {
  return battlePrompt(view, side, PHASES[view.phase], questionOf(view), { asking, doing: DOING });
}

const USING: Record<PowerId | 'inspire', string> = {
  commit: 'commits *',
  relieve: 'orders * relieved',
  feign: 'has * feign a retreat',
  bend: 'has * bend before the enemy',
  open: 'has * open their ranks',
  envelop: 'turns * inward',
  rally: 'rallies *',
  inspire: 'inspires *',
};

const TESTS = {
  relief: ['come through to take over the fight.', 'cannot get through.', 'reserves'],
  pursuit: ['are not fooled.', 'take the bait!', 'stratagems'],
  mourning: ['fight on without their general.', 'lose heart without their general.', 'leaders'],
} as const;

export function narrate(event: Event, before: State): LogLine | null {
  const name = (id: string): string => unitOf(before, id).name;
  const army = (side: SideId): string => campOf(before, side).side.name;
  const general = (id: string): string => heroesIn(before).find((it) => it.id === id)?.name ?? '';
  const by = lineFor.bind(null, before);
  const hero = (unit: string): string => unitOf(before, unit).hero?.name ?? '';
  const hits = (count: number): string => (count === 0 ? 'no hits' : counted(count, 'hit'));
  switch (event.type) {
    case 'bidMade':
      return { text: `${army(event.side)} make their bid.`, side: event.side, rule: 'bids' };
    case 'bidsShown': {
      const { bids, rolls, winner } = event;
      if (winner === null) return { text: 'The roll-off is tied: again.', rolls, rule: 'bids' };
      const made =
        before.options.command === 'points'
          ? `${listed(Object.entries(bids).map(([side, bid]) => `${army(side)} bid ${bid}`))}. `
          : '';
      return {
        text: `${made}${army(winner)} ${rolls.length > 0 ? 'win the roll-off, and ' : ''}deploy second.`,
        side: winner,
        rolls,
        rule: 'bids',
      };
    }
    case 'unitsSwapped':
      return {
        text: `${listed(event.placements.map(({ unit }) => name(unit)))} change places.`,
        side: event.side,
        pieces: event.placements.map(({ unit }) => unit),
        rule: 'bids',
      };
    case 'ambushLaid':
      return lineAbout(before, event.unit, 'slip away to lie in ambush.', 'ambush');
    case 'ambushSprung':
      return lineAbout(before, event.unit, 'spring from their ambush!', 'ambush');
    case 'firstChosen':
      return { text: `${army(event.first)} are to move first.`, side: event.side, rule: 'bids' };
    case 'turnBegan':
      return { text: `Turn ${event.turn}`, heading: true };
    case 'powerUsed': {
      const { power, unit, cost } = event;
      return by(
        unit,
        `${general(event.general)} ${USING[power].split('*').join(name(unit))}, for ${counted(cost, 'point')}.`,
        power === 'inspire' ? 'inspiration' : POWERS[power].rule,
      );
    }
    case 'disorderChanged':
      return event.until > 0 ? lineAbout(before, event.unit, 'are disordered.', 'troops') : null;
    case 'tested':
      return lineOnRoll(before, event, TESTS[event.test]);
    case 'orderRolled': {
      const { units, moves, roll } = event;
      const whom = units.length > 2 ? counted(units.length, 'unit') : listed(units.map(name));
      const text = `${general(event.general)} orders ${whom} on: ${moves === 0 ? 'nobody stirs' : counted(moves, 'move')}.`;
      return { ...by(units[0] ?? '', text, 'orders', roll), pieces: units };
    }
    case 'generalRode':
      return by(event.to, `${hero(event.from)} rides over to ${name(event.to)}.`, 'leaders');
    case 'generalLed': {
      const does = event.leading ? 'draws his sword' : 'keeps out of the fighting';
      return by(event.unit, `${hero(event.unit)} ${does}.`, 'leaders');
    }
    case 'riskRun': {
      const fate = event.roll.passed ? 'comes through unhurt' : 'is struck down';
      return by(event.unit, `${hero(event.unit)} ${fate}.`, 'leaders', event.roll);
    }
    case 'volleyShot': {
      const { unit, target, rolls } = event;
      const says = `shoot at ${name(target)}: ${hits(event.hits)}.`;
      return { ...lineAbout(before, unit, says, 'shooting', ...rolls), pieces: [unit, target] };
    }
    case 'blowsStruck': {
      const { attacks } = event;
      const strokes = attacks.map(({ unit, target, hits: harm }) => ({
        unit,
        target,
        harm,
        hero: unitOf(before, unit).hero?.leading ? hero(unit) : undefined,
      }));
      const summary = meleeSummary(before, strokes);
      const details = attacks.map((it) => `${name(it.unit)} deal ${name(it.target)} ${hits(it.hits)}.`);
      return summary && { ...summary, details, rolls: attacks.flatMap(({ rolls }) => rolls) };
    }
    case 'moraleTested':
      return lineAbout(
        before,
        event.unit,
        `${event.result === 'holds' ? '' : 'are to '}${RESULT_WORDS[event.result]}.`,
        'morale',
        event.roll,
      );
    case 'divisionsFormed':
    case 'unitsShifted':
    case 'hitRallied':
    case 'mournersFound':
    case 'moraleSettled':
      return null;
    default:
      return narrateBodies(event, before, TROOPS.terms.measure);
  }
}
