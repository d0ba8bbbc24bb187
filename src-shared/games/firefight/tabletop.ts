import { counted, sentenceCase, signed } from '../../core/words';
import { heroesIn, standingsOf, termInWords } from '../../kit/bodies/outcome';
import { bodiesTabletop, bodyPiece, noted } from '../../kit/bodies/tabletop';
import type { UmpireSupport } from '../../kit/bodies/umpire';
import { enemiesOf, isFighting, unitOf } from '../../kit/forces';
import type { Note, Tabletop, UnitCard } from '../../kit/tabletop';
import type { Piece } from '../../scene/table/piece';
import { pointOf } from '../../space/pose';
import { isClear } from './ground/cover';
import { type Spot, surveyOf } from './ground/survey';
import { armorOf } from './rules/shot';
import { sees } from './rules/sight';
import { isLow, isSuppressed, isUnderFire, type Man, type State } from './rules/state';
import { figuresOf, skillOf, TROOPS, type UnitEntry } from './rules/troops';
import { DRILL, newUnit } from './rules/turn';
import { DEED_NAMES } from './rules/words';

export const UMPIRE_SUPPORT: UmpireSupport<State, UnitEntry> = {
  way: DRILL,
  measure: TROOPS.terms.measure,
  newUnit,
  fullStrength: () => 1,
  remade: (man, { hero, width, depth, troop }) => ({
    ...man,
    hero,
    width,
    depth,
    grenades: Math.min(man.grenades, troop.grenades),
  }),
  markings: [
    {
      id: 'suppressed',
      label: 'Suppressed',
      rule: 'suppression',
      holds: isSuppressed,
      set: ({ turn }, on) => ({ suppressedUntil: on ? turn + 1 : 0 }),
    },
    {
      id: 'under-fire',
      label: 'Under fire',
      rule: 'activation',
      holds: isUnderFire,
      set: ({ turn }, on) => ({ underFireUntil: on ? turn + 1 : 0 }),
    },
    {
      id: 'wounded',
      label: 'Wounded',
      rule: 'variants',
      holds: (_, { wounded }) => wounded,
      set: (_, wounded) => ({ wounded }),
    },
    {
      id: 'spotted',
      label: 'Spotted',
      rule: 'spotting',
      holds: (_, { spotted }) => spotted,
      set: (_, spotted) => ({ spotted, lastKnown: null }),
    },
  ],
};

function pieceOf(state: State, man: Man): Piece {
  const { troop, hero, turn } = man;
  return bodyPiece(state, man, figuresOf(troop, hero !== null, isLow(man) ? 'prone' : undefined), [
    turn.die !== null && { kind: 'die', count: turn.die, words: `Still to act: ${turn.die}` },
    isSuppressed(state, man) && { kind: 'suppressed' },
    man.wounded && { kind: 'wounded', words: 'Wounded' },
    !state.options.hiddenMen && man.spotted && { kind: 'spotted' },
    man.deed === 'cover' && { kind: 'hiding' },
  ]);
}

function statesOf(state: State, man: Man): Note[] {
  const { status, hero, turn, arrival } = man;
  if (status !== 'fighting') {
    const words = {
      hidden: 'Not spotted',
      lost: 'Down',
      left: 'Got away',
      awaited: `Due on turn ${arrival?.turn}`,
      attached: '',
    }[status];
    return [{ text: words, rule: status === 'hidden' ? 'spotting' : 'victory' }];
  }
  const suppressed = isSuppressed(state, man);
  return [
    { text: DEED_NAMES[man.deed], rule: 'actions' },
    ...noted(suppressed, 'Suppressed', 'suppression', 'bad'),
    ...noted(!suppressed && isUnderFire(state, man), 'Under fire', 'activation', 'bad'),
    ...noted(man.wounded, 'Wounded', 'variants', 'bad'),
    ...noted(turn.failed, 'Holds still this turn', 'activation'),
    ...noted(turn.reacted, 'Has reacted', 'reaction'),
    ...noted(
      hero,
      `${hero?.name}: ${counted(hero?.spareDice ?? 0, 'spare die', 'spare dice')}`,
      'leaders',
      'gold',
    ),
  ];
}

function card(state: State, id: string): UnitCard {
  const man = unitOf(state, id);
  const { name, side, troop, quality } = man;
  const armor = armorOf(state.options, man);
  const separate = state.options.separateStats ? (['accuracy', 'nerve'] as const) : [];
  return {
    name,
    side,
    kind: { text: `${sentenceCase(quality)} ${troop.name.toLowerCase()}`, rule: 'skill' },
    stats: [
      { label: 'Skill', value: String(skillOf(man)), rule: 'skill' },
      { label: 'Rate', value: String(troop.rateOfFire), rule: 'shooting' },
      { label: 'Suppr.', value: String(troop.suppression), rule: 'suppression' },
      { label: 'Grenades', value: String(man.grenades), rule: 'grenades' },
      ...(armor > 0 ? [{ label: 'Armor', value: String(armor), rule: 'variants' }] : []),
    ],
    states: statesOf(state, man),
    traits: separate.flatMap((stat) =>
      noted(troop[stat], `${sentenceCase(stat)} ${signed(troop[stat])}`, 'variants'),
    ),
  };
}

export const TABLETOP: Tabletop<State, UnitEntry> = {
  ...bodiesTabletop(UMPIRE_SUPPORT, () => []),
  paragraphs: { victory: 'victory', turn: 'activation' },
  neutralTests: ['firefight.scatter'],
  allRound: true,
  singleMen: true,
  moveEvents: { ordered: ['manMoved'] },
  pieces: (view) => view.units.filter(isFighting).map((man) => pieceOf(view, man)),
  standings: standingsOf,
  heroes: heroesIn,
  termsInWords: (view) => view.victory.map((term) => termInWords(view, term, 'men')),
  unlikeness(view, id, place) {
    const [man, survey] = [unitOf(view, id), surveyOf(view.table)];
    const [here, there] = [survey.spot(man), survey.spot(place)];
    const changed = (threats: readonly Spot[]): number =>
      threats.filter((from) => survey.coverOf(here, from) !== survey.coverOf(there, from)).length /
      Math.max(1, threats.length);
    const enemies = enemiesOf(view, man.side).map((enemy) => survey.spot(enemy));
    return (changed(enemies) + changed(survey.posts.filter((_, at) => at % 4 === 0))) / 2;
  },
  hidesChoices: ({ options }) => options.hiddenMen,
  card,
  entry: (view, id) => TROOPS.entryOf(unitOf(view, id), unitOf(view, id).hero),
  ranges: (view, id) =>
    view.phase === 'lending' && unitOf(view, id).hero
      ? [{ label: 'Reach', inches: view.options.leaderReach - 0.5, spread: 'around' }]
      : [],
  outlook(view, id) {
    const man = unitOf(view, id);
    const { screens } = surveyOf(view.table);
    const seen = enemiesOf(view, man.side).filter((enemy) => sees(view, man, enemy));
    return {
      eye: pointOf(man),
      sees: (point) => isClear(screens, man, point),
      seen: seen.map((enemy) => enemy.id),
    };
  },
};
