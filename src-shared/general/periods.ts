// The period decides how a kind of troops fights, and the words and names that go with it.
import { best } from '../core/totals';
import { nameKey } from '../core/words';
import type { TroopKind } from '../rosters/troop-kinds';

export const PERIOD_IDS = ['ancient', 'musket', 'modern', 'future', 'fantasy'] as const;
export type Period = (typeof PERIOD_IDS)[number];

interface PeriodFacts {
  name: string;
  signs: RegExp;
  generals: readonly string[];
  officers: readonly string[];
}

export const PERIODS: Record<Period, PeriodFacts> = {
  ancient: {
    name: 'Ancient or medieval',
    signs:
      /hoplit|legion|phalan|velite|hastati|triarii|sling|javelin|chariot|elephant|archer|bowm|spear|peltast|at.arms/,
    generals: ['Mardonius', 'Brennus', 'Hasdrubal', 'Tigranes', 'Ariovistus', 'Pharnaces'],
    officers: ['Mago', 'Orontes', 'Critias', 'Bessus', 'Dumnorix', 'Hanno', 'Lysander'],
  },
  musket: {
    name: 'Horse and musket',
    signs:
      /musket|hussar|dragoon|cuirass|fusilier|\bgrenadier|voltigeur|ligne|\bline\b|battery|battalion|regiment|lancer|uhlan|landwehr|\d(st|nd|rd|th) foot/,
    generals: [
      'Marshal Duroy',
      'General von Arnau',
      'General Sir Hugh Carrow',
      'Prince Volkov',
      'Count Orsini',
    ],
    officers: ['Colonel Marchand', 'Colonel Brandt', 'Brigadier Ashby', 'Colonel Ferrand', 'Major Kessler'],
  },
  modern: {
    name: 'World wars and after',
    signs:
      /panzer|sherman|tank|\bt-?\d\d|tiger|stug|\bpak|\b[hlm]?mg|machine.?gun|platoon|section|half.?track|bazooka|sniper|\d ?mm|armou?red car|rifle squad|bolt action|flames of war/,
    generals: ['Colonel Reinholt', 'Colonel Markov', 'Brigadier Stanhope', 'Colonel Dacre', 'Colonel Varga'],
    officers: ['Captain Weiss', 'Major Orlov', 'Lieutenant Hale', 'Captain Moreau', 'Lieutenant Novak'],
  },
  future: {
    name: 'Science fiction',
    signs:
      /space|laser|plasma|\bmechs?\b|droid|robot|drone|alien|dreadnought|walker|terminator|intercessor|\borks?\b|hover|grav|battlesuit|tactical|psyker|xeno|cyb|jetbike|warbot|40,?000|40k|kill team|heresy|grimdark|star wars/,
    generals: ['Overseer Kael', 'Marshal Voss', 'Archon Threx', 'Commander Ixion', 'Warlord Zorn'],
    officers: ['Prefect Dray', 'Subcommander Oris', 'Captain Rook', 'Adjutant Senn', 'Captain Tarn'],
  },
  fantasy: {
    name: 'Fantasy',
    signs:
      /\borcs?\b|goblin|\bel(f|ves|ven)\b|dwar[fv]|troll|ogre|dragon\b|skeleton|zombie|wizard|necromancer|shaman|giant|undead|wight|ghoul|vampire|harp(y|ies)|pegas|griff|wolf|\bmage|sigmar|fantasy|old world|middle.earth|kings of war/,
    generals: ['Morgath the Pale', 'Ulgar Ironhand', 'Lord Vashti', 'Karrag the Old', 'Duke Malvern'],
    officers: ['Skarn', 'Old Grull', 'Hesk One-Eye', 'Varric', 'Thrain the Younger'],
  },
};

/** The period that most of the names point to, which may include a game's. Fantasy and the future borrow from the others, so their words count double. */
export function guessPeriod(names: readonly string[]): Period {
  const weight = (period: Period): number => (period === 'fantasy' || period === 'future' ? 2 : 1);
  const votes = (period: Period): number =>
    names.filter((it) => PERIODS[period].signs.test(nameKey(it))).length;
  return best(PERIOD_IDS, (period) => weight(period) * votes(period)) ?? 'ancient';
}

/** Whether men fight spread out and from cover, and not in ranks. */
export function isModern(period: Period): boolean {
  return period === 'modern' || period === 'future';
}

/** `firing` troops shoot and then close, `missile` troops only shoot, and `skirmish` troops shoot and keep away. */
export type Style =
  'melee' | 'firing' | 'missile' | 'skirmish' | 'shock' | 'armour' | 'guns' | 'flyer' | 'leader' | 'baggage';

const COLD_STEEL = /pike|spear|sword|halberd|warrior|warband|clan|tribe|impi|zulu|hound|wolves/;

/** Foot who have muskets, in an age when many had not. */
const DRILLED = /foot|infantry|guard|militia|company|regiment|highland|volunteer/;

export function styleOf({ kind, name }: { kind: TroopKind; name: string }, period: Period): Style {
  const hasFirearms = period === 'musket' || isModern(period);
  const key = nameKey(name);
  const isArmed =
    !COLD_STEEL.test(key) && (period === 'modern' || (period === 'musket' && DRILLED.test(key)));
  switch (kind) {
    case 'foot':
      return isArmed ? 'firing' : 'melee';
    case 'shooters':
      return hasFirearms ? 'firing' : 'missile';
    case 'light-foot':
      return /hound|wolves/i.test(name) ? 'melee' : 'skirmish';
    case 'light-horse':
      return period === 'musket' ? 'shock' : 'skirmish';
    case 'horse':
      return 'shock';
    case 'monsters':
      return 'melee';
    case 'flyers':
      return 'flyer';
    default:
      return kind;
  }
}

export function shoots(style: Style): boolean {
  return ['firing', 'missile', 'skirmish', 'armour', 'guns'].includes(style);
}

export function isFast(kind: TroopKind): boolean {
  return ['horse', 'light-horse', 'armour', 'flyers'].includes(kind);
}

/** Whether it has to go round woods, walls and houses. */
export function needsGoodGoing(kind: TroopKind): boolean {
  return ['horse', 'light-horse', 'armour', 'guns', 'baggage'].includes(kind);
}
