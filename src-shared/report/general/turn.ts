// One turn against the enemy general, as the player would tell it. The sheet knows his orders, and not what came of them.
import { listed } from '../../core/words';
import { placeName } from '../../general/ground';
import { called } from '../../general/mind/situation';
import type { BattleView, OrderView, UnitView } from '../../general/shown/view';
import { fewOf, sentence, type Voice } from '../telling/phrases';

const [MOST_ORDERS_TOLD, MOST_NAMED] = [3, 2];
/** The most telling first. Those that are left out only keep up what was already going on. */
const TOLD: readonly OrderView['order'][] = [
  'charge',
  'withdraw',
  'exit',
  'flank',
  'advance',
  'skirmish',
  'shoot',
  'hold',
];

/** The general speaks to the player, and the report is the player's own. */
export function inFirstPerson(words: string): string {
  return words
    .replace(/\bas you sit\b/, 'as I sat')
    .replace(/\byour\b/g, 'my')
    .replace(/\bYour\b/g, 'My')
    .replace(/\byou\b/gi, 'I');
}

const nameOf = (unit: UnitView): string => called(unit).replace(/^your /, 'my ');

/** "his Lancers and Hussars". */
function namesOf([first, ...rest]: readonly UnitView[]): string {
  return first ? fewOf([nameOf(first), ...rest.map(({ name }) => name)], MOST_NAMED) : '';
}

/** The orders that were new this turn. Those of one kind share a sentence. */
function ordersInWords(view: BattleView, before: BattleView, voice: Voice): string[] {
  const unitOf = (id: string | null): UnitView[] => view.units.filter((unit) => unit.id === id);
  const fresh = view.orders.filter(
    ({ unit, order, target }) =>
      unitOf(unit).length > 0 &&
      !before.orders.some(
        (it) =>
          it.unit === unit &&
          it.order === order &&
          (!['charge', 'advance'].includes(order) || it.target === target),
      ),
  );
  const told = TOLD.flatMap((kind) => {
    const orders = fresh.filter(({ order }) => order === kind);
    return orders.length > 0 ? [{ kind, orders }] : [];
  });
  return told.slice(0, MOST_ORDERS_TOLD).map(({ kind, orders }) => {
    const who = namesOf(orders.flatMap(({ unit }) => unitOf(unit)));
    const targets = [...new Set(orders.flatMap(({ target }) => unitOf(target)))];
    const foes = namesOf(targets.filter(({ army }) => army === 'mine'));
    const [aim, ...otherAims] = new Set(orders.map((it) => it.aim));
    const goal = aim && otherAims.length === 0 ? placeName(view.ground, aim) : '';
    switch (kind) {
      case 'charge':
        return sentence(
          foes
            ? voice.pick('charge', `he threw ${who} at ${foes}`, `he ordered ${who} to charge ${foes}`)
            : `he ordered ${who} to charge`,
        );
      case 'withdraw':
        return sentence(voice.pick('withdraw', `he called ${who} back`, `he told ${who} to fall back`));
      case 'exit':
        return sentence(`he sent ${who} for the edge of the table`);
      case 'flank':
        return sentence(
          voice.pick('flank', `he sent ${who} round the flank`, `${who} had orders to work round a flank`),
        );
      case 'advance':
        return sentence(
          voice.pick('advance', `he ordered ${who} forward`, `${who} had orders to advance`),
          foes ? `against ${foes}` : goal && `towards ${goal}`,
        );
      case 'skirmish':
        return sentence(`he set ${who} to harass ${foes || 'me'}`);
      case 'shoot':
        return sentence(
          voice.pick('shoot', `${who} had orders to shoot`, `he told ${who} to open fire`) +
            (foes && `, with ${foes} for ${targets.length > 1 ? 'targets' : 'a target'}`),
        );
      default:
        return sentence(voice.pick('hold', `he told ${who} to stand fast`, `${who} had orders to hold`));
    }
  });
}

function arrivalsInWords(view: BattleView, before: BattleView, voice: Voice): string {
  const shown = view.units.filter(
    ({ status }, at) => status === 'seen' && before.units[at]?.status === 'unseen',
  );
  const [his, mine] = [
    shown.filter(({ army }) => army === 'enemy'),
    shown.filter(({ army }) => army === 'mine'),
  ];
  const all = [his, mine].map(namesOf).filter(Boolean).join(', and ');
  return all && sentence(voice.pick('arrival', `${all} came into view`, `now ${all} appeared`));
}

function lossesInWords(view: BattleView, before: BattleView): string[] {
  return (['enemy', 'mine'] as const).map((army) => {
    const changed = view.units.flatMap((unit, at) => {
      const was = before.units[at] ?? unit;
      return unit.army === army
        ? [{ unit, lost: was.strength - unit.strength, isNew: unit.status !== was.status }]
        : [];
    });
    const now = (status: UnitView['status']): string =>
      namesOf(changed.filter(({ unit, isNew }) => isNew && unit.status === status).map(({ unit }) => unit));
    const hurt = changed
      .filter(({ unit, lost }) => lost > 0 && unit.status === 'seen')
      .map(({ unit, lost }) => `${lost} from ${nameOf(unit)}`);
    const losses = listed([...hurt, now('destroyed') && `the last of ${now('destroyed')}`].filter(Boolean));
    return sentence(
      [
        losses && `${army === 'mine' ? 'I' : 'he'} lost ${losses}`,
        now('fled') && `${now('fled')} fled`,
        now('left') && `${now('left')} marched off the table`,
      ]
        .filter(Boolean)
        .join(', and '),
    );
  });
}

export function turnInWords(
  view: BattleView,
  before: BattleView,
  voice: Voice,
): { orders: string[]; losses: string[] } {
  const orders = [
    ...view.surprises.map((words) => `There was a surprise: “${words}”`),
    arrivalsInWords(view, before, voice),
    view.hasQuit && !before.hasQuit ? 'He gave up the battle.' : '',
    ...ordersInWords(view, before, voice),
  ].filter(Boolean);
  return {
    orders:
      orders.length > 0 ? orders : [voice.pick('same', 'He kept to his course.', 'He tried nothing new.')],
    losses: lossesInWords(view, before).filter(Boolean),
  };
}
