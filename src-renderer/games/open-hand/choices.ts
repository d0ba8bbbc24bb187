import { cardName } from '@shared/core/dice/fate-deck';
import type { HouseRule } from '@shared/core/dice/roll';
import type { SideId } from '@shared/core/side';
import { counted, percent, sentenceCase } from '@shared/core/words';
import { blowName, intentsOf, isWrestling, orderOf } from '@shared/games/open-hand/blows';
import { mendingsOf, type Mending } from '@shared/games/open-hand/contest';
import { placed } from '@shared/games/open-hand/decide';
import { DISTANCES, distanceName, type Distance } from '@shared/games/open-hand/distance';
import type { Duel, DuelAction, Intent } from '@shared/games/open-hand/duel';
import { evolve } from '@shared/games/open-hand/evolve';
import { fencerOf, foeOf, hasOpenHand } from '@shared/games/open-hand/fencers';
import { mendOutlook, strikeOutlook, type Outlook } from '@shared/games/open-hand/forecast';
import { withCards } from '@shared/games/open-hand/rolls';
import { withRulesNoted, type FighterChoice } from '../../table/arena/choice';
import type { OddsLine } from '../../table/match/odds-line';

type DuelChoice = FighterChoice<DuelAction>;
type Rules = readonly HouseRule[];

const ENDS = {
  miss: 'It misses',
  none: 'No harm done',
  light: 'A light injury',
  wounded: 'A wound',
  incapacitated: 'It incapacitates',
  dead: 'It kills',
  held: 'A hold',
  thrown: 'Thrown and stunned',
  'knocked-out': 'Knocked out',
  won: 'The distance is yours',
  tied: 'The distance stays',
  lost: 'The distance is his',
};
type End = keyof typeof ENDS;

const KEYS: Record<Intent['blow'], string> = {
  thrust: 't',
  cut: 'c',
  pommel: 'p',
  'off-hand': 'o',
  punch: 'f',
  grapple: 'g',
  throw: 'w',
  guard: 's',
};
const DISTANCE_KEYS: Record<Distance, string> = {
  close: 'c',
  fight: 'f',
  long: 'l',
  'extra-long': 'x',
  open: 'o',
};

function linesOf({ chances }: Outlook<End>, attacking: boolean): OddsLine[] {
  return (Object.keys(ENDS) as End[]).flatMap((end) => {
    const chance = chances.get(end);
    const good =
      end === 'won' || end === 'tied' || end === 'lost'
        ? end === 'won'
        : attacking !== (end === 'miss' || end === 'none');
    return chance ? [{ text: ENDS[end], chance, good }] : [];
  });
}

function precisionOf({ exact }: Outlook<End>): string {
  return exact ? 'Exact' : 'Within a point or two';
}

function hitChance({ chances }: Outlook<End>): number {
  return 1 - (chances.get('miss') ?? 0);
}

/** How a blow stands in time against each of the other's blows, at the best distance that he can give it. */
function timingOf(duel: Duel, side: SideId, intent: Intent): string {
  const [fencer, foe] = [fencerOf(duel, side), foeOf(duel, side)];
  const own = orderOf(duel, fencer, intent);
  const theirs = intentsOf(duel, foe.id)
    .filter(({ blow }) => blow !== 'guard')
    .sort((a, b) => orderOf(duel, foe, a) - orderOf(duel, foe, b));
  const [quickest] = theirs;
  if (!quickest || orderOf(duel, foe, quickest) > own) return `You strike first, whatever ${foe.name} does.`;
  const blow = `${foe.name}’s ${blowName(foe, quickest.blow)} at ${distanceName(quickest.distance)}`;
  return orderOf(duel, foe, quickest) === own
    ? `Nothing of his is quicker, but ${blow} would fall with it.`
    : `${blow} would come first.`;
}

function declaring(duel: Duel, side: SideId, intent: Intent, houseRules: Rules): DuelChoice {
  const fencer = fencerOf(duel, side);
  const base = {
    id: `${intent.blow} ${intent.distance}`,
    key: KEYS[intent.blow],
    action: { type: 'declare' as const, side, ...intent },
  };
  if (intent.blow === 'guard')
    return {
      ...base,
      label: 'Stay on guard',
      headline: '',
      odds: [],
      note: 'You strike no blow this round. He may still close, and strike his.',
    };
  const outlook = strikeOutlook(duel, side, intent, houseRules);
  const dropping =
    isWrestling(intent.blow) && !hasOpenHand(fencer)
      ? ` You drop your ${fencer.weapon.name.toLowerCase()} to do it.`
      : '';
  return {
    ...base,
    label: sentenceCase(blowName(fencer, intent.blow)),
    headline: `${percent(hitChance(outlook))} to hit`,
    odds: linesOf(outlook, true),
    note: `${timingOf(duel, side, intent)}${dropping} ${precisionOf(outlook)}, if you are not hurt first and no roll is changed.`,
  };
}

function mending(duel: Duel, action: Mending, index: number, houseRules: Rules): DuelChoice {
  const outlook = mendOutlook(duel, action, houseRules);
  const attacking = duel.contest?.rolls[0].side === action.side;
  const odds = linesOf(outlook, attacking);
  const good = odds.reduce((sum, line) => sum + (line.good ? line.chance : 0), 0);
  const verb = duel.contest?.kind === 'distance' ? 'win' : attacking ? 'hit' : 'parry';
  const chance = verb === 'win' ? good : verb === 'hit' ? hitChance(outlook) : 1 - hitChance(outlook);
  const headline =
    chance > 1 - 1e-9
      ? { win: 'wins', hit: 'hits', parry: 'parries' }[verb]
      : chance < 1e-9
        ? { win: 'loses', hit: 'misses', parry: 'you are hit' }[verb]
        : `${percent(chance)} to ${verb}`;
  const base = { action, odds, headline, note: `${precisionOf(outlook)}, if he leaves his own as it is.` };
  if (action.type === 'accept') return { ...base, id: 'accept', label: 'Let it stand', key: 's' };
  if (action.type === 'cheat')
    return {
      ...base,
      id: `cheat ${action.card}`,
      label: `Play the ${cardName(action.card)}`,
      key: 'qwertyu'.charAt(index),
    };
  const left = counted(fencerOf(duel, action.side).fate, withCards(duel) ? 'token' : 'fate point');
  return {
    ...base,
    id: 'fate',
    label: withCards(duel) ? 'Add a second card' : 'Roll again',
    key: 'f',
    note: `You have ${left}. ${base.note}`,
  };
}

function placing(duel: Duel, side: SideId, distance: Distance, houseRules: Rules): DuelChoice {
  const there = placed(duel, side, distance).reduce(evolve, { ...duel, round: duel.round + 1 });
  const odds = there.fencers.flatMap((fencer) => {
    const [quickest] = intentsOf(there, fencer.id)
      .filter(({ blow }) => blow !== 'guard')
      .sort((a, b) => orderOf(there, fencer, a) - orderOf(there, fencer, b));
    if (!quickest) return [];
    const chance = hitChance(strikeOutlook(there, fencer.id, quickest, houseRules));
    return [
      {
        text: `${fencer.name}’s ${blowName(fencer, quickest.blow)} hits`,
        chance,
        good: fencer.id === side,
        order: orderOf(there, fencer, quickest),
      },
    ];
  });
  const lead = (odds.find(({ good }) => !good)?.order ?? 0) - (odds.find(({ good }) => good)?.order ?? 0);
  return {
    id: distance,
    action: { type: 'setDistance', side, distance },
    label: `${distance === duel.distance ? 'Stay at' : 'Start at'} ${distanceName(distance)}`,
    headline: lead > 0 ? 'you are first' : lead < 0 ? 'he is first' : 'level',
    key: DISTANCE_KEYS[distance],
    odds,
    note: 'The quickest blow that each would have from there.',
  };
}

/** The rings at which a side has something to declare, from the outermost in. */
export function distancesFor(duel: Duel, side: SideId): Distance[] {
  return [...new Set(intentsOf(duel, side).map(({ distance }) => distance))];
}

/** In a declaration, only the blows at the `wanted` distance. */
export function choicesFor(
  duel: Duel,
  side: SideId,
  wanted: Distance | null,
  houseRules: Rules,
): DuelChoice[] {
  const bare = { headline: '', odds: [] };
  if (duel.contest)
    return mendingsOf(duel, side).map((action, index) =>
      withRulesNoted(houseRules, (rules) => mending(duel, action, index, rules)),
    );
  if (duel.phase === 'declare')
    return intentsOf(duel, side)
      .filter(({ distance }) => distance === wanted)
      .map((intent) => withRulesNoted(houseRules, (rules) => declaring(duel, side, intent, rules)));
  if (duel.phase === 'hands')
    return [
      {
        ...bare,
        id: 'keep',
        label: 'Keep the hand',
        key: 'k',
        action: { type: 'keepHand', side, keep: true },
        note: 'It is filled up from the deck.',
      },
      {
        ...bare,
        id: 'throw',
        label: 'Throw it in',
        key: 't',
        action: { type: 'keepHand', side, keep: false },
        note: 'You draw a new hand. The middle card is a 7.',
      },
    ];
  return [
    ...DISTANCES.toReversed().map((distance) =>
      withRulesNoted(houseRules, (rules) => placing(duel, side, distance, rules)),
    ),
    {
      ...bare,
      id: 'flee',
      label: 'Flee',
      key: 'r',
      action: { type: 'flee', side },
      note: 'You lose the duel, and keep your life.',
    },
  ];
}
