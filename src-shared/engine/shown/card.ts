// A unit's card.
import { inches, keyInWords, sentenceCase } from '../../core/words';
import { noted, whereabouts } from '../../kit/bodies/tabletop';
import type { Rating } from '../../kit/campaign-support';
import { findUnit, isFighting, unitOf } from '../../kit/forces';
import { moveLeft } from '../../kit/march/steps';
import type { Note, Stat, UnitCard } from '../../kit/tabletop';
import { isTrue, NOWHERE } from '../file/formula';
import type { TerrainRule, WrittenGame } from '../file/game';
import { choicesIn } from '../file/profiles';
import { filledIn } from '../file/saying';
import { passengersOf } from '../rules/circumstances';
import { marchingIn } from '../rules/marching';
import type { Referee } from '../rules/referee';
import type { Stance } from '../rules/stance';
import type { Leader, State, Unit } from '../rules/state';
import { countOf } from './figures';
import { cited } from './own-rulebook';

/** The numbers that the author wants shown, or else all those of its troop type. */
export function ratingsOf({ wording }: WrittenGame, { values, condition }: Stance): Rating[] {
  const now = { ...NOWHERE, unit: values };
  if (!wording.stats)
    return [...condition.troop.numbers].map(([name, value]) => ({
      label: keyInWords(name),
      value: String(value),
    }));
  return wording.stats
    .filter(({ when }) => isTrue(when.value(now)))
    .map(({ label, value, suffix }) => ({
      label,
      value: `${Math.round(value.value(now) * 100) / 100}${suffix}`,
    }));
}

function marchingStats(referee: Referee, state: State, unit: Unit): Stat[] {
  const way = marchingIn(referee)?.way;
  if (!way) return [];
  const [move, pivot] = [way.paceOf(state, unit), way.pivotCost(state, unit, unit.turn.pivots)];
  const left = unit.side === state.playing || state.playing === null ? moveLeft(way, state, unit) : move;
  return [
    { label: left < move - 0.01 ? 'Move left' : 'Move', value: inches(left), rule: 'movement' },
    { label: 'Pivot', value: pivot === 0 ? 'Free' : inches(pivot), rule: 'movement' },
  ];
}

function leaderInWords({ lists: { leaders } }: WrittenGame, { name, rank }: Leader): string {
  return leaders.says ? `${name}: ${filledIn(leaders.says, new Map([['number', rank]]))}` : `Led by ${name}`;
}

/** A hill counts for something without a tag, in a game that reads `height`. */
export function tagsShown({ namesRead }: Referee, { kind, tags }: TerrainRule): readonly string[] {
  return kind === 'hill' && namesRead.has('height') ? [...tags, 'high ground'] : tags;
}

export function counterInWords(called: string, count: number): string {
  return count === 1 ? called : `${called} ${count}`;
}

/** Ground that protects is good to be in, even if it is slow. */
function toneOf(referee: Referee, rule: TerrainRule): Note['tone'] {
  if (rule.shelters || tagsShown(referee, rule).some((tag) => /cover|high ground/i.test(tag))) return 'good';
  return rule.move === 'free' ? undefined : 'bad';
}

function statesOf(referee: Referee, state: State, unit: Unit): Note[] {
  const { game } = referee;
  const { hero, turn } = unit;
  const { facts } = referee.conditionIn(state, unit).condition;
  const terrain = isFighting(unit) ? referee.groundOf(state.table).siteAt(unit).rules : [];
  return [
    ...(game.blocks ? whereabouts(state, unit) : whereabouts(state, unit, [])),
    ...noted(game.blocks && isFighting(unit) && turn.charged, 'Charged this turn', 'charges', 'gold'),
    ...unit.markers.flatMap((marker) =>
      noted(true, sentenceCase(marker), cited(game, marker, 'markers'), 'bad'),
    ),
    ...game.counters.flatMap(({ name, called }) => {
      const count = countOf(unit, name);
      const words = sentenceCase(counterInWords(called ?? '', count));
      return noted(called && count, words, cited(game, name, 'counters'), 'bad');
    }),
    ...terrain.flatMap((rule) =>
      noted(
        true,
        [sentenceCase(rule.name), tagsShown(referee, rule).join(', ')].filter(Boolean).join(': '),
        'terrain',
        toneOf(referee, rule),
      ),
    ),
    ...noted(isFighting(unit) && turn.taken.length > 0, `Done: ${turn.taken.join(', ')}`, 'turn'),
    ...noted(
      isFighting(unit) && turn.reactions.length > 0,
      `Reacted: ${turn.reactions.join(', ')}`,
      'reactions',
    ),
    ...noted(unit.status === 'attached', `Aboard ${findUnit(state, unit.aboard ?? '')?.name}`, 'troops'),
    ...passengersOf(state, unit).flatMap((passenger) => noted(true, `Carrying ${passenger.name}`, 'troops')),
    ...game.auras.flatMap(({ name, to }) =>
      noted(
        isFighting(unit) && facts.has(name),
        sentenceCase(name),
        'auras',
        to === 'friends' ? 'gold' : 'bad',
      ),
    ),
    ...noted(hero, hero ? leaderInWords(game, hero) : '', 'leaders', 'gold'),
  ];
}

/** "Veteran hoplites". A game with no qualities of its own names only those that are not the usual one. */
export function kindInWords({ lists, wording }: WrittenGame, quality: string, troop: string): string {
  if (wording.measure) return `${quality} ${troop.toLowerCase()}`;
  return quality === lists.qualities[1] ? troop : `${sentenceCase(quality)} ${troop}`;
}

export function cardOf(referee: Referee, state: State, id: string): UnitCard {
  const { game } = referee;
  const unit = unitOf(state, id);
  const { name, side, quality, strength, fielded, formation } = unit;
  const stance = referee.conditionOf(unit);
  const { troop } = stance.condition;
  const isFormed = (marchingIn(referee)?.formationsFor(stance).length ?? 0) > 1;
  const tags = game.lists.profile.length > 0 ? choicesIn(game.lists.profile, troop.profile) : troop.tags;
  return {
    name,
    side,
    kind: {
      text: `${sentenceCase(kindInWords(game, quality, troop.name))}${isFormed ? ` in ${formation}` : ''}`,
      rule: isFormed ? 'formations' : 'troops',
    },
    stats: [
      {
        label: sentenceCase(game.wording.measure?.[1] ?? 'strength'),
        value: `${strength}/${game.blocks ? fielded : troop.strength}`,
        rule: 'troops',
      },
      ...ratingsOf(game, stance).map((rating) => ({
        ...rating,
        rule: cited(game, rating.label.toLowerCase(), 'troops'),
      })),
      ...marchingStats(referee, state, unit),
    ],
    states: statesOf(referee, state, unit),
    traits: tags.map((tag) => ({ text: keyInWords(tag), rule: cited(game, tag, 'troops') })),
  };
}
