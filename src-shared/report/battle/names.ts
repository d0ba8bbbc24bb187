// Units, armies and places as they stand in a sentence. An author gives only names, so the grammar is read off them.
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { within } from '../../core/words';
import { campOf, type TableUnit } from '../../kit/forces';
import { contains, edgesOf, nearestOn } from '../../space/polygon';
import { distance, seenFrom, type Point } from '../../space/pose';
import { facingFrom, type Feature, type TerrainKind } from '../../space/terrain';
import { possessive } from '../telling/phrases';
import type { Battle } from './record';

export interface Named {
  /** "the Knights", "South Rifles 2". */
  name: string;
  was: 'was' | 'were';
  /** A person has no pronouns, since the record does not say which. */
  isPerson: boolean;
  them: 'it' | 'them';
  their: 'its' | 'their';
}

const PLURAL =
  /([^su]s|men|folk|people|infantry|cavalry|artillery|horse|foot|guard|militia|dead|[^aeou]i|ae|errant|templar)$/i;
/** In a game that has no heroes as such, a unit may still be one person. */
const TITLE =
  /\b(lord|lady|king|queen|prince|general|captain|chief|champion|hero|wizard|witch|priest)( \d+)?$/i;

function isPlural(name: string): boolean {
  const [head = ''] = name.replace(/\s*[\d(].*$/, '').split(/ (?:of|with|from) /);
  return PLURAL.test(head);
}

/** A name that is numbered, or is somebody's, takes no article. */
function withArticle(name: string): string {
  if (/^the /i.test(name)) return within(name);
  return /\s(\d+|[A-Z]|[IVX]+)$|^\S+[’']s? /.test(name) ? name : `the ${name}`;
}

/** "the Trojans", "the French", "South". Every army takes a plural verb. */
export function armyName({ last }: Battle, side: SideId): string {
  const { name } = campOf(last, side).side;
  return isPlural(name) || /(ch|sh|ese)$/.test(name) ? withArticle(name) : within(name);
}

/** `withArmy` says whose it is, unless its name does. That is always said if the enemy has one of the same name. */
export function unitNamed(battle: Battle, { id, name, side }: TableUnit, withArmy: boolean = false): Named {
  const { tabletop, last } = battle;
  const isNamed = Boolean(tabletop.singleMen) || tabletop.heroes(last).some((hero) => hero.id === id);
  const isPerson = TITLE.test(name) || isNamed;
  const hasTwin = last.units.some((other) => other.name === name && other.side !== side);
  const plural = !isPerson && isPlural(name);
  const alone = isNamed ? within(name) : withArticle(name);
  const army = armyName(battle, side);
  // "Red Warriors" says that they belong to "The Reds".
  const stem = campOf(last, side)
    .side.name.replace(/^the |s$/gi, '')
    .slice(0, 5);
  const isOwned = hasTwin || (withArmy && !name.includes(stem) && !/[’']| of /.test(name + army));
  return {
    name: !isOwned
      ? alone
      : isPerson
        ? `${alone} of ${army}`
        : `${possessive(army)} ${name.replace(/^the /i, '')}`,
    was: plural ? 'were' : 'was',
    isPerson,
    them: plural ? 'them' : 'it',
    their: plural ? 'their' : 'its',
  };
}

/** "Madison Hill", "the ford", "the date palms". */
export function landmarkName(name: string): string {
  if (/^the /i.test(name)) return within(name);
  const isProper = /(^|\s)\p{Lu}\S*$|[’']s /u.test(name) && !/^\S+[^s]s$/.test(name);
  return isProper ? name : `the ${name.charAt(0).toLowerCase()}${name.slice(1)}`;
}

export function featureName({ kind, name }: Feature): string {
  return landmarkName(name ?? (kind === 'rough' ? 'rough ground' : kind));
}

const NO_LANDMARKS: readonly TerrainKind[] = ['road', 'door', 'window'];

export function landmarksOf({ last }: Battle): Feature[] {
  return last.table.terrain.filter(({ kind }) => !NO_LANDMARKS.includes(kind));
}

/** Which third of the table a point is in, as an army sees it from its own edge. */
export function wingOf({ last }: Battle, side: SideId, point: Point): 'left' | 'centre' | 'right' {
  const { width, depth } = last.table;
  const { edge } = campOf(last, side);
  const { right } = seenFrom({ x: width / 2, y: depth / 2, facing: facingFrom(edge) }, point);
  const third = (edge === 'north' || edge === 'south' ? width : depth) / 6;
  return right > third ? 'right' : right < -third ? 'left' : 'centre';
}

function wingInWords(battle: Battle, side: SideId, wing: ReturnType<typeof wingOf>): string {
  return wing === 'centre' ? 'in the centre' : `on ${possessive(armyName(battle, side))} ${wing}`;
}

/** "near the ford", or where nothing stands out, "on the Trojans’ left". */
export function placeInWords(battle: Battle, side: SideId, point: Point | null): string {
  if (!point) return '';
  const { table, victory } = battle.last;
  const reach = Math.max(table.width, table.depth) / 16;
  for (const term of victory)
    if (term.kind === 'hold' && distance(term.at, point) <= term.radius + reach / 2)
      return `at ${landmarkName(term.name)}`;
  const gapTo = ({ outline }: Feature): number =>
    contains(outline, point)
      ? 0
      : Math.min(...edgesOf(outline).map((edge) => distance(point, nearestOn(edge, point))));
  const near = best(
    landmarksOf(battle).filter((it) => gapTo(it) <= reach),
    (it) => -gapTo(it),
  );
  const wing = wingInWords(battle, side, wingOf(battle, side, point));
  if (!near) return wing;
  const name = featureName(near);
  const where =
    gapTo(near) > 0
      ? 'near'
      : near.kind === 'hill'
        ? 'on'
        : ['wood', 'marsh', 'ruin', 'room', 'rough'].includes(near.kind)
          ? 'in'
          : 'at';
  const isOnly = table.terrain.filter((it) => featureName(it) === name).length === 1;
  return isOnly ? `${where} ${name}` : `${where} ${name} ${wing}`;
}
