// The table, the armies and what they were fighting for.
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { listed, percent, within } from '../../core/words';
import { opponentOf } from '../../kit/forces';
import { unitWords } from '../../kit/tabletop';
import { boundsOf } from '../../space/polygon';
import type { Point } from '../../space/pose';
import type { Feature } from '../../space/terrain';
import { paragraph, type Block } from '../article';
import { number, possessive, sentence, several, type Voice } from '../telling/phrases';
import { stillOf } from '../telling/still';
import { armyName, featureName, landmarkName, landmarksOf } from './names';
import type { Battle } from './record';

const MOST_LANDMARKS = 4;

function compassOf({ last: { table } }: Battle, { x, y }: Point): string {
  const third = (at: number, whole: number, names: string[]): string =>
    names[Math.floor((3 * at) / whole)] ?? '';
  const way = [third(y, table.depth, ['north', '', 'south']), third(x, table.width, ['west', '', 'east'])]
    .filter(Boolean)
    .join('-');
  return way ? `to the ${way}` : 'in the middle';
}

function groundInWords(battle: Battle, voice: Voice): string {
  const sizeOf = ({ outline }: Feature): number => boundsOf(outline).width * boundsOf(outline).depth;
  const kinds = [...Map.groupBy(landmarksOf(battle), featureName)].sort(
    ([, a], [, b]) => total(b, sizeOf) - total(a, sizeOf),
  );
  if (kinds.length === 0) return 'The table was open, with nothing to hide behind.';
  const told = kinds.slice(0, MOST_LANDMARKS).map(([name, [first, ...more]]) => {
    if (!first) return '';
    const bare = name.replace(/^the /, '');
    const isMass =
      /s$|ground$/.test(bare) || (bare.includes(' ') && first.kind !== 'wall' && first.kind !== 'building');
    if (more.length > 0)
      return `${number(more.length + 1)} ${isMass ? `patches of ${bare}` : bare.replace(/(sh|ch)?$/, (end) => (end ? `${end}es` : 's'))}`;
    const { x, y, width, depth } = boundsOf(first.outline);
    return first.kind === 'river'
      ? name
      : `${name} ${compassOf(battle, { x: x + width / 2, y: y + depth / 2 })}`;
  });
  return sentence(
    voice.pick(
      'ground',
      'the ground was marked by',
      'the armies had to reckon with',
      'the table was laid with',
    ),
    listed(told),
  );
}

function forcesInWords(battle: Battle, voice: Voice): string[] {
  const { last, first } = battle;
  const [one, many] = unitWords(battle);
  const armies = last.camps.map(({ side, edge }, index) => {
    const units = several(last.units.filter((it) => it.side === side.id).length, one, many);
    const name = armyName(battle, side.id);
    if (index === 0 && name.toLowerCase().includes(edge)) return `${name} brought ${units}`;
    return index === 0
      ? `${name} ${voice.pick('came', 'drew up in', 'came from')} the ${edge} with ${units}`
      : `${name} faced them with ${units.replace(/ \S+$/, '')}`;
  });
  const late = last.camps.flatMap(({ side }) => {
    const count = first.units.filter((it) => it.side === side.id && it.status === 'awaited').length;
    return count > 0 && first.turn > 0
      ? [sentence(`${number(count)} of ${possessive(armyName(battle, side.id))} ${many} had yet to arrive`)]
      : [];
  });
  return [sentence(armies.join(', and ')), ...late];
}

function stakesInWords(battle: Battle): string[] {
  const { last, tabletop } = battle;
  const { victory, turnLimit } = last;
  const heroOf = (side: SideId, hero: string | undefined): string =>
    listed(
      tabletop
        .heroes(last)
        .filter((it) => it.side === side && (hero ?? it.id) === it.id)
        .map(({ name }) => within(name)),
      'or',
    ) || 'the leader';
  const places = victory.flatMap((term) => (term.kind === 'hold' ? [term] : []));
  const prizes = listed(
    places.map(({ name, points }) => `${landmarkName(name)} (${several(points, 'point')})`),
  );
  const aims = [
    victory.some(({ kind }) => kind === 'break') && 'to break the other',
    places.length > 0 && `to be holding ${prizes} at the end`,
  ].filter((aim) => aim !== false);
  const errands = victory.flatMap((term) => {
    if (term.kind === 'break' || term.kind === 'hold') return [];
    const army = armyName(battle, term.side);
    if (term.kind === 'survive')
      return [`${army} would score ${several(term.points, 'point')} just for lasting`];
    if (term.kind === 'leave')
      return [
        `${army} could win by getting ${percent(term.share)} of their strength off the ${term.edge} edge`,
      ];
    return [
      term.kind === 'kill'
        ? `${army} could win by bringing down ${heroOf(opponentOf(last, term.side), term.hero)}`
        : `${army} would lose if ${heroOf(term.side, term.hero)} fell`,
    ];
  });
  const turns = several(turnLimit, 'turn');
  return [
    aims.length > 0 ? `Each side had ${turns} ${aims.join(', or else ')}.` : `The game was to last ${turns}.`,
    ...errands.map((it) => sentence(it)),
  ];
}

export function groundAndStakes(battle: Battle, voice: Voice): Block[] {
  return [
    ...paragraph(
      'ground',
      groundInWords(battle, voice),
      ...forcesInWords(battle, voice),
      ...stakesInWords(battle),
    ),
    ...stillOf(battle.rules, battle.first, null, {
      key: 'start',
      caption: 'The armies as they were drawn up',
    }),
  ];
}
