import { cardName } from '../../core/dice/fate-deck';
import type { LogLine } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import { blowName, fallsAt, slownessOf } from './blows';
import { blowOf } from './contest';
import { distanceName } from './distance';
import {
  OUTSIDE,
  PLACES,
  type Duel,
  type DuelEvent,
  type Ending,
  type Precedence,
  type Result,
  type Wound,
} from './duel';
import { fencerOf, foeOf, isDown, worstWound } from './fencers';
import { withCards } from './rolls';

export const WOUND_NAMES: Record<Wound, string> = {
  none: 'unwounded',
  light: 'lightly injured',
  wounded: 'wounded',
  incapacitated: 'incapacitated',
  dead: 'dead',
};

function sagaEnding(duel: Duel, revenant: SideId, winner: SideId | null, ending: Ending): string {
  const [{ name: ghost }, hero] = [fencerOf(duel, revenant), foeOf(duel, revenant)];
  const cursed = hero.cursed ? ' The curse goes with him.' : '';
  if (ending === 'time')
    return `Day breaks, and ${ghost} goes back to his cairn. ${hero.name} has held the hall.${cursed}`;
  if (winner === null) return `Morning finds ${hero.name} and ${ghost} lying together.`;
  if (winner === revenant)
    return ending === 'fled'
      ? `${hero.name} runs, and leaves the hall to ${ghost}.${cursed}`
      : `${ghost} breaks ${hero.name}, and rides the roof again.`;
  if (ending === 'fled') return `${ghost} flees into the night, and ${hero.name} keeps the hall.${cursed}`;
  return hero.cursed
    ? `${hero.name} takes ${ghost}’s head, but he has seen those eyes, and will always fear the dark.`
    : `${hero.name} lays ${ghost} to rest under the roof, where no moon can help him.`;
}

export function verdictOf(duel: Duel, winner: SideId | null, ending: Ending): string {
  if (duel.hall) return sagaEnding(duel, duel.hall.revenant, winner, ending);
  if (ending === 'time') return `Drawn after ${counted(duel.round, 'round')}: honour is satisfied.`;
  if (winner === null) return 'Both fall, and nobody wins.';
  const loser = foeOf(duel, winner);
  const fate =
    ending === 'fled' ? 'has fled' : `is ${loser.unconscious ? 'out cold' : WOUND_NAMES[worstWound(loser)]}`;
  return `${fencerOf(duel, winner).name} wins. ${loser.name} ${fate}.`;
}

/** Who strikes now, and why him. */
function precedenceIn(duel: Duel, sides: readonly SideId[], why: Precedence): string {
  const [fencer, foe] = [fencerOf(duel, sides[0] ?? null), foeOf(duel, sides[0] ?? null)];
  const [own, theirs] = [blowOf(duel, fencer.id), blowOf(duel, foe.id)];
  const at = distanceName(duel.distance);
  switch (why) {
    case 'together':
      return `Both strike at ${at}, and like blows fall together.`;
    case 'reach':
      return `${fencer.name} strikes first: he is at his distance, and ${foe.name} has still to come in to ${foe.intent && distanceName(fallsAt(duel, foe.intent))}.`;
    case 'speed':
      return `${fencer.name} strikes first: at one distance, ${slownessOf(fencer, own) === 0 ? 'a thrust' : 'an armed blow'} beats a ${blowName(foe, theirs)}.`;
    case 'alone':
      return `${fencer.name} strikes at ${at}.`;
  }
}

const TRIGGERS = {
  none: '',
  deep: ' The suit makes it a deep one.',
  stun: ' The suit stuns.',
  disarm: ' The suit disarms.',
};

function resultInWords(result: Result, margin: number): string {
  if (result === 'miss') return margin === 0 ? 'just fails, on level totals' : `fails by ${-margin}`;
  return `${result === 'held' || result === 'thrown' || result === 'knocked-out' ? 'succeeds' : 'hits'} by ${margin}${result === 'none' ? ', and does no harm' : ''}`;
}

export function narrate(event: DuelEvent, duel: Duel): LogLine | null {
  const about = (side: SideId, text: string, rule: string, rolls?: LogLine['rolls']): LogLine => ({
    text: `${fencerOf(duel, side).name}${text.startsWith('’') ? '' : ' '}${text}`,
    side,
    pieces: [side],
    rule,
    ...(rolls && { rolls }),
  });
  const weapon = (side: SideId): string => fencerOf(duel, side).weapon.name.toLowerCase();

  switch (event.type) {
    case 'roundBegan':
      return { text: `Round ${event.round}`, heading: true };
    case 'shuffled':
      return { text: 'The decks are shuffled.', rule: 'hands' };
    case 'handKept':
      return about(event.side, event.keep ? 'keeps his hand.' : 'throws in his hand.', 'hands');
    case 'revealed': {
      const wishes = duel.fencers.map((fencer, index) => {
        const { blow = 'guard', distance = 'open' } = event.intents[index] ?? {};
        return `${fencer.name} ${blow === 'guard' ? 'stands on guard' : `wants a ${blowName(fencer, blow)} at ${distanceName(distance)}`}.`;
      });
      return { text: wishes.join(' '), rule: 'declare' };
    }
    case 'closed':
      return { text: `The measure closes to ${distanceName(event.to)}.`, rule: 'closing' };
    case 'blowsCame':
      return {
        text: precedenceIn(duel, event.sides, event.why),
        rule: event.why === 'reach' || event.why === 'alone' ? 'closing' : 'speed',
      };
    case 'blowLost':
      return about(event.side, 'has nothing left to strike with.', 'triggers');
    case 'dropped':
      return about(event.side, `drops his ${weapon(event.side)} to free a hand.`, 'wrestling');
    case 'disarmed':
      return about(event.side, `loses his ${weapon(event.side)}.`, 'triggers');
    case 'rearmed':
      return about(event.side, `snatches up his ${weapon(event.side)}.`, 'wrestling');
    case 'contested': {
      const [one, other] = event.rolls;
      const [first, second] = [fencerOf(duel, one.side), fencerOf(duel, other.side)];
      if (event.kind === 'distance')
        return {
          text: `For the distance: ${first.name} ${one.total}, ${second.name} ${other.total}.`,
          rolls: event.rolls,
          rule: 'distance',
        };
      const text = `’s ${blowName(first, blowOf(duel, first.id))}: ${one.total}, against a defense of ${other.total}.`;
      return about(first.id, text, withCards(duel) ? 'cards' : 'strike', event.rolls);
    }
    case 'mended': {
      const card = cardName(event.roll.faces.at(-1) ?? 1);
      const how = {
        reroll: 'spends a fate point to roll again',
        token: `spends a token, and adds the ${card}`,
        cheat: `cheats with the ${card}`,
      };
      return about(
        event.side,
        `${how[event.how]}: ${event.roll.total}.`,
        event.how === 'reroll' ? 'fate' : 'cheating',
        [event.roll],
      );
    }
    case 'judged': {
      const text = `’s ${blowName(fencerOf(duel, event.by), blowOf(duel, event.by))} ${resultInWords(event.result, event.margin)}.${TRIGGERS[event.trigger]}`;
      return event.damage ? about(event.by, text, 'damage', [event.damage]) : about(event.by, text, 'wounds');
    }
    case 'landed':
      return duel.landing.length > 1 && duel.landing.every(({ result }) => result === 'held')
        ? { text: 'Each has a grip, so neither has the hold.', rule: 'wrestling' }
        : null;
    case 'shrugged':
      return about(event.side, 'is too big to mind a scratch.', 'wounds');
    case 'injured': {
      const now = worstWound(event);
      const again = fencerOf(duel, event.side).wounds.includes(event.wound);
      if (!again && now !== event.wound) return about(event.side, 'takes a light injury besides.', 'wounds');
      return about(event.side, `${again ? 'is hurt again, and ' : ''}is ${WOUND_NAMES[now]}.`, 'wounds');
    }
    case 'seized':
      return about(
        event.side,
        fencerOf(duel, event.side).holding
          ? 'tightens his hold.'
          : `has ${foeOf(duel, event.side).name} in a hold.`,
        'wrestling',
      );
    case 'released':
      return about(event.side, 'loses his hold.', 'wrestling');
    case 'stunned':
      return about(event.side, event.thrown ? 'is thrown, and stunned.' : 'is stunned.', 'wrestling');
    case 'knockedOut':
      return about(event.side, 'is thrown hard, and knocked out.', 'wrestling');
    case 'distanceWon':
      return event.side === null
        ? { text: 'Neither gains, and the distance stays.', rule: 'distance' }
        : null;
    case 'distanceSet':
      return about(
        event.side,
        `${event.to === duel.distance ? 'keeps' : 'takes'} the fight ${event.to === duel.distance ? 'at' : 'to'} ${distanceName(event.to)}.`,
        'distance',
      );
    case 'dragged': {
      const side = duel.hall?.revenant ?? '';
      return about(
        side,
        `drags ${foeOf(duel, side).name} ${event.to === OUTSIDE ? 'through the door, out under the sky' : `to ${PLACES[event.to]}`}.`,
        'hall',
      );
    }
    case 'skyRead':
      return {
        text: event.roll.passed ? 'The clouds part.' : 'Clouds hide the moon.',
        rolls: [event.roll],
        rule: 'hall',
      };
    case 'cursed': {
      const ghost = foeOf(duel, event.side);
      return about(
        ghost.id,
        `${isDown(ghost) ? 'falls face up, ' : ''}glares in the moonlight, and lays his curse on ${fencerOf(duel, event.side).name}.`,
        'hall',
      );
    }
    case 'ended':
      return { text: verdictOf(duel, event.winner, event.ending), rule: 'end' };
    case 'arranged':
      return { text: 'The umpire sets the distance and the fighters’ condition.' };
    default:
      return null;
  }
}
