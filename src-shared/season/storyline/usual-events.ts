import type { Effect, EventCard } from '../event-cards';
import { DEFAULT_PURSE } from '../season';

/** The names that an event's words may hold in braces. */
export const PLACEHOLDERS = ['team', 'driver', 'horses', 'rival'] as const;

/** Their money suits the usual first prize. */
const EVENTS: readonly EventCard[] = [
  {
    title: 'A patron calls',
    text: 'A senator offers {team} his purse, if {driver} will grace his banquet on the eve of the race.',
    choices: [
      {
        label: 'Go to the banquet',
        effect: { text: '{driver} dined with a senator until dawn.', money: 12, driver: -1 },
      },
      { label: 'Send regrets', effect: { text: '{driver} turned a senator down, and slept well.' } },
    ],
  },
  {
    title: 'A bribe',
    text: 'A groom of {rival} lets it be known that his driver’s reins could be made to slip, at a price.',
    choices: [
      {
        label: 'Pay the groom',
        effect: {
          text: 'A groom of {rival} has new sandals, and nobody knows why.',
          money: -3,
          rivalDriver: -1,
        },
        risk: {
          upTo: 2,
          effect: {
            text: '{team} was caught bribing a groom of {rival}, and fined.',
            money: -8,
            grudge: true,
          },
        },
      },
      { label: 'Send him away', effect: { text: '{team} sent a crooked groom packing.' } },
    ],
  },
  {
    title: 'A lame horse',
    text: '{horses}, the lead horse of {team}, is favouring a foreleg.',
    choices: [
      {
        label: 'Send for the Greek doctor',
        effect: { text: 'A Greek doctor put {horses} right.', money: -7 },
      },
      {
        label: 'Poultice it and hope',
        effect: { text: 'A poultice had {horses} sound again by morning.' },
        risk: { upTo: 3, effect: { text: '{horses} went to the gates still lame.', horses: -1 } },
      },
    ],
  },
  {
    title: 'Horses from Hispania',
    text: 'A dealer will lend {team} a pair of Spanish trace horses for one race, to show them off.',
    choices: [
      {
        label: 'Hire the pair',
        effect: { text: '{team} hired a pair of Spanish horses.', money: -10, horses: 1 },
      },
      { label: 'Keep faith with your own', effect: { text: '{team} kept faith with {horses}.' } },
    ],
  },
  {
    title: 'A curse tablet',
    text: 'A lead tablet has been dug up under the turning post. It bears the name of {driver}, who has gone pale.',
    choices: [
      {
        label: 'Pay a priest to lift it',
        effect: { text: 'A priest lifted the curse on {driver}.', money: -3 },
      },
      {
        label: 'Blame {rival} in public',
        effect: {
          text: '{driver} blamed {rival} for a curse, and is driving angry.',
          driver: 1,
          grudge: true,
        },
      },
      {
        label: 'Laugh it off',
        effect: { text: '{driver} laughed off a curse.' },
        risk: {
          upTo: 3,
          effect: { text: '{driver} has not slept since a curse tablet was found.', driver: -1 },
        },
      },
    ],
  },
  {
    title: 'A lighter axle',
    text: 'The wheelwright of {team} has shaved down an axle of ash, and swears that it will hold.',
    choices: [
      {
        label: 'Fit it',
        effect: { text: 'The new axle of {team} runs like oil.', car: 1 },
        risk: { upTo: 2, effect: { text: 'The new axle of {team} has begun to creak.', car: -1 } },
      },
      {
        label: 'Sell it to a farmer',
        effect: { text: '{team} sold a doubtful axle to a farmer.', money: 2 },
      },
    ],
  },
  {
    title: 'Words in a tavern',
    text: 'The driver of {rival} has told all the Subura that {driver} steers like an ox carter.',
    choices: [
      {
        label: 'Answer with fists',
        effect: { text: '{driver} blacked the eye of the driver of {rival}.', rivalDriver: -1, grudge: true },
        risk: {
          upTo: 2,
          effect: { text: '{driver} lost a brawl with the driver of {rival}.', driver: -1, grudge: true },
        },
      },
      { label: 'Answer on the track', effect: { text: '{driver} let an insult from {rival} pass.' } },
    ],
  },
  {
    title: 'An old champion',
    text: 'A man who won a thousand races, and drank the prizes, offers to walk the track with {driver}.',
    choices: [
      {
        label: 'Buy him a jar',
        effect: { text: 'An old champion showed {driver} where the sand is firm.', money: -3, driver: 1 },
      },
      { label: 'Wish him well', effect: { text: '{driver} needed no lessons.' } },
    ],
  },
  {
    title: 'A triumph',
    text: 'A general wants the horses of {team} to draw him through the city, the day before the race.',
    choices: [
      {
        label: 'Lend them',
        effect: { text: '{horses} drew a general through Rome, and came home weary.', money: 22, horses: -1 },
      },
      { label: 'Plead a cough', effect: { text: 'A general found other horses than those of {team}.' } },
    ],
  },
  {
    title: 'Bad barley',
    text: 'Half the barley in the loft of {team} has gone musty.',
    choices: [
      { label: 'Buy fresh', effect: { text: '{team} bought fresh barley at a famine price.', money: -4 } },
      {
        label: 'Sift it and make do',
        effect: { text: 'The horses of {team} ate sifted barley, and throve.' },
        risk: { upTo: 2, effect: { text: 'The horses of {team} have the colic.', horses: -1 } },
      },
    ],
  },
  {
    title: 'A poet for hire',
    text: 'A poet has two epigrams ready. One praises {driver}, and the other says something unforgivable about {rival}.',
    choices: [
      {
        label: 'Sell copies of the rude one',
        effect: {
          text: 'All Rome is quoting what the poet of {team} said of {rival}.',
          money: 7,
          grudge: true,
        },
      },
      {
        label: 'Have the kind one read out',
        effect: { text: 'A poet praised {driver}, and admirers sent gifts.', money: 2 },
      },
    ],
  },
  {
    title: 'The emperor’s nephew',
    text: 'The emperor’s nephew would like a turn round the track in the car of {team}. He has never driven.',
    choices: [
      {
        label: 'Hand him the reins',
        effect: { text: 'The emperor’s nephew had his ride, and {team} was rewarded.', money: 10 },
        risk: {
          upTo: 3,
          effect: { text: 'The emperor’s nephew drove the car of {team} into the spina.', car: -1 },
        },
      },
      {
        label: 'Hide the car',
        effect: { text: 'The car of {team} could not be found when the palace called.' },
      },
    ],
  },
];

/** The card with every effect changed. */
export function withEffects(card: EventCard, change: (effect: Effect) => Effect): EventCard {
  const choices = card.choices.map(({ label, effect, risk }) => ({
    label,
    effect: change(effect),
    ...(risk && { risk: { ...risk, effect: change(risk.effect) } }),
  }));
  return { ...card, choices };
}

/** The table that a season begins with, with its money in step with the season's first prize. */
export function usualEvents(firstPrize: number): EventCard[] {
  const scaled = (money: number): number =>
    Math.sign(money) * Math.max(1, Math.round((Math.abs(money) * firstPrize) / (DEFAULT_PURSE[0] ?? 1)));
  return EVENTS.map((card) =>
    withEffects(card, (it) => (it.money ? { ...it, money: scaled(it.money) } : it)),
  );
}
