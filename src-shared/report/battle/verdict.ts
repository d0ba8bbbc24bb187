// How it came out, at what cost, and who did most.
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { listed, percent, within } from '../../core/words';
import { opponentOf, sidesOf, type TableState, type TableUnit } from '../../kit/forces';
import { unitWords } from '../../kit/tabletop';
import { holderOf, scoreOf, type Place } from '../../kit/victory';
import { grid, paragraph, section, subheading, type Block } from '../article';
import { fewOf, number, possessive, sentence, several, type Voice } from '../telling/phrases';
import { armyName, landmarkName, unitNamed } from './names';
import { chancesOf, strengthIn, wearOf, type Battle } from './record';

/** Chances below this are those of a side that is clearly behind. */
export const BEHIND = 0.4;
const WELL_BEHIND = 0.34;
/** A winner who is this much of the way to breaking has had a narrow escape. */
const NARROW = 0.8;

export function leadOf(battle: Battle, voice: Voice): string[] {
  const { last } = battle;
  const both = listed(sidesOf(last).map((side) => armyName(battle, side)));
  if (!last.verdict)
    return [
      sentence(both, 'are still at it'),
      last.turn === 0 ? 'The armies are being drawn up.' : `This is the story as far as turn ${last.turn}.`,
    ];
  const [{ winner, reason }, turns] = [last.verdict, several(last.turn, 'turn')];
  const isMutual =
    battle.tabletop.standings(last).every(({ broken }) => broken) &&
    last.victory.some(({ kind }) => kind === 'break');
  const ruin = isMutual ? 'Both armies broke in the same turn.' : '';
  if (winner === null) return [sentence(`${both} fought for ${turns}, and it ended in a draw`), ruin];
  const [victors, losers] = [armyName(battle, winner), armyName(battle, opponentOf(last, winner))];
  const result = {
    broken: last.withdrawn
      ? `${victors} drove off ${losers} in ${turns}`
      : voice.pick(
          'won',
          `${victors} broke ${losers} in ${turns}`,
          `it took ${victors} ${turns} to break ${losers}`,
        ),
    hero: `${victors} beat ${losers} in ${turns}, with the fall of the enemy’s leader`,
    left: `${victors} broke through ${losers} in ${turns}`,
    objectives: `${victors} beat ${losers} on points, after ${turns}`,
    losses: `${victors} beat ${losers} after ${turns}, by losing the smaller share of their army`,
    level: '',
  }[reason];
  const chances = chancesOf(battle, winner).slice(0, -1);
  const worst = chances.indexOf(Math.min(...chances));
  const standing = battle.tabletop.standings(last).find(({ side }) => side === winner);
  const isNarrow = reason === 'broken' && standing && wearOf(standing) >= NARROW;
  const course =
    (chances[worst] ?? 0.5) < WELL_BEHIND
      ? voice.pick(
          'comeback',
          `They had to come from behind, for after turn ${worst} it was going the other way.`,
          `Few would have bet on it after turn ${worst}.`,
        )
      : isNarrow
        ? 'It was a near thing, for the winners were close to breaking themselves.'
        : chances.length < 3
          ? ''
          : (chances.at(-1) ?? 0) < 1 - BEHIND
            ? 'It was in the balance until the last turn.'
            : 'They were never in serious trouble.';
  return [sentence(result), ruin || course];
}

function objectiveInWords(battle: Battle, place: Place): string {
  const { tabletop, steps, last } = battle;
  const holderIn = (state: TableState): SideId | null => holderOf(place, tabletop.standings(state));
  const [holder, name] = [holderIn(last), landmarkName(place.name)];
  if (holder === null) return `neither side had ${name} to itself`;
  const since = steps.findLast(({ before }) => holderIn(before) !== holder)?.before.turn ?? 0;
  const tenure =
    since === 0
      ? ' from first to last'
      : since < last.turn
        ? `, as they had since turn ${since}`
        : ', but only from the last turn';
  return `${armyName(battle, holder)} held ${name}${tenure}`;
}

export function endInWords(battle: Battle, voice: Voice): string[] {
  const { last, tabletop } = battle;
  if (!last.verdict) return [];
  const { winner, reason } = last.verdict;
  const standings = tabletop.standings(last);
  const [victors, losers] =
    winner === null ? [] : [armyName(battle, winner), armyName(battle, opponentOf(last, winner))];
  const scores = [scoreOf(last.victory, ...standings), scoreOf(last.victory, standings[1], standings[0])];
  const places = last.victory.flatMap((term) =>
    term.kind === 'hold' ? [objectiveInWords(battle, term)] : [],
  );
  const gone = last.units.filter(({ side, status }) => side === winner && status === 'left');
  const dead = tabletop.heroes(last).filter(({ id }) => standings.some((it) => it.fallenHeroes.includes(id)));
  const fallen = dead.filter(({ side }) => side !== winner);
  const verdict = {
    broken: last.withdrawn
      ? `on turn ${last.turn} ${losers} gave up the fight`
      : voice.pick(
          'broke',
          `by the end of turn ${last.turn} ${losers} could take no more, and the field belonged to ${victors}`,
          `turn ${last.turn} was the last: ${losers} had lost too much to go on`,
        ),
    hero: `with ${listed(fallen.map(({ name }) => within(name))) || 'their leader'} gone, ${losers} had lost`,
    left: `${fewOf(
      gone.map((unit) => unitNamed(battle, unit).name),
      3,
    )} got clear of the table, and that was enough for ${victors}`,
    objectives: `time ran out after turn ${last.turn}, and ${victors} won by ${several(Math.max(...scores), 'point')} to ${Math.min(...scores) === 0 ? 'none' : number(Math.min(...scores))}`,
    losses: `after turn ${last.turn} it came down to losses, and ${victors} had suffered less`,
    level: `after turn ${last.turn} there was nothing to choose between the armies`,
  }[reason];
  const [one, many] = unitWords(battle);
  const costs = standings.map(({ side, lost, strength }) => {
    const [army, count] = [
      armyName(battle, side),
      last.units.filter((it) => it.side === side && it.status === 'lost').length,
    ];
    if (lost === 0) return `${army} nothing`;
    if (tabletop.singleMen) return `${army} ${several(count, one, many)}`;
    return `${army} ${percent(lost / Math.max(1, strength))} of their strength${count > 0 ? ` (${several(count, one, many)} lost outright)` : ''}`;
  });
  return [
    sentence(verdict),
    ...(reason === 'broken' || reason === 'hero' ? [] : places.map((it) => sentence(it))),
    sentence('the day had cost', costs.join(', and ')),
    dead.length > 0 && reason !== 'hero'
      ? sentence(
          `the fallen included ${fewOf(
            dead.map(({ name }) => within(name)),
            4,
          )}`,
        )
      : '',
  ];
}

/** The one that did most harm, on the winning side if there is one. */
export function unitOfTheDay(battle: Battle, voice: Voice): Block[] {
  const { last, blows, tabletop } = battle;
  const blowsBy = ({ id }: TableUnit): Battle['blows'] => blows.filter(({ by }) => by?.id === id);
  const bestOf = (units: TableUnit[]): TableUnit | undefined =>
    best(
      units.filter((unit) => blowsBy(unit).length > 0),
      (unit) => total(blowsBy(unit), ({ amount, isFatal }) => amount + 0.01 * Number(isFatal)),
    );
  const star = bestOf(last.units.filter(({ side }) => side === last.verdict?.winner)) ?? bestOf(last.units);
  if (!star || !last.verdict) return [];
  const killsOf = (unit: TableUnit): string =>
    fewOf(
      blowsBy(unit)
        .filter(({ isFatal }) => isFatal)
        .map(({ victim }) => unitNamed(battle, victim).name),
      3,
    );
  const harm = (some: Battle['blows']): number => total(some, ({ amount }) => amount);
  const { name, isPerson, their } = unitNamed(battle, star);
  const share = harm(blowsBy(star)) / harm(blows.filter(({ victim }) => victim.side !== star.side));
  const [left, { fielded }] = [strengthIn(tabletop, last, star.id), tabletop.strength(last, star.id)];
  const fate =
    left === 0
      ? 'did not live to hear of it'
      : left >= fielded
        ? 'came through without a scratch'
        : isPerson
          ? 'came through wounded'
          : `ended with ${percent(left / fielded)} of ${their} strength`;
  const rival = bestOf(last.units.filter(({ side }) => side !== star.side));
  const enemy = armyName(battle, opponentOf(last, star.side));
  return section(
    'star',
    `The ${unitWords(battle)[0]} of the day`,
    paragraph(
      'star',
      sentence(
        voice.pick(
          'star',
          `the honours go to ${name}, good for`,
          `nobody did more for ${armyName(battle, star.side)} than ${name}, with`,
        ),
        `${share > 0.995 ? 'all' : percent(share)} of the harm done to ${enemy}${killsOf(star) && `, and the last blow against ${killsOf(star)}`}`,
      ),
      sentence(isPerson ? name : their === 'its' ? 'it' : 'they', fate),
      rival &&
        sentence(
          `${possessive(enemy)} best showing came from ${unitNamed(battle, rival).name}${killsOf(rival) && `, with ${killsOf(rival)} to show for it`}`,
        ),
    ),
  );
}

const FATES: Partial<Record<TableUnit['status'], string>> = {
  lost: 'Lost',
  left: 'Left the field',
  awaited: 'Has not arrived',
};

export function lossTables({ last, tabletop }: Battle): Block[] {
  const tables = last.camps.flatMap(({ side }) => {
    const rows = last.units
      .filter((unit) => unit.side === side.id)
      .map(({ id, name, status }) => {
        const { fielded, left } = tabletop.strength(last, id);
        return { name, fielded, left, fate: FATES[status] ?? (left < fielded ? 'Held on' : 'Unharmed') };
      });
    const key = `losses-${side.id}`;
    return [
      subheading(key, side.name),
      // An army of single men has nothing to count.
      ...(rows.every(({ fielded }) => fielded === 1)
        ? grid(
            key,
            ['Name', 'Fate'],
            rows.map(({ name, fate }) => [name, fate]),
          )
        : grid(
            key,
            ['Unit', 'Fielded', 'Lost', 'Left', 'Fate'],
            rows.map(({ name, fielded, left, fate }) => [name, fielded, fielded - left, left, fate]),
          )),
    ];
  });
  return section('losses', 'The losses', tables);
}

/** How the losses stood when a turn was over. */
export function tallyInWords(battle: Battle, turn: number): string {
  const state = battle.ends[turn];
  if (!state || turn >= battle.last.turn) return '';
  const [light, heavy] = battle.tabletop
    .standings(state)
    .map(({ side, lost, strength }) => ({
      army: armyName(battle, side),
      share: lost / Math.max(1, strength),
    }))
    .sort((a, b) => a.share - b.share);
  if (!light || !heavy) return '';
  const [less, more] = [percent(light.share), percent(heavy.share)];
  return less === more
    ? `After turn ${turn} each side had lost ${more} of its strength.`
    : `After turn ${turn} ${heavy.army} had lost ${more} of their strength, and ${light.army} ${light.share > 0 ? less : 'nothing'}.`;
}
