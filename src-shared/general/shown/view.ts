// A battle as the player may see it. It has no seed, no plan, and nothing that tells a blind from a dummy.
import type { Temperament } from '../../core/temperament';
import { listed } from '../../core/words';
import type { TroopKind } from '../../rosters/troop-kinds';
import type { Zone } from '../ground';
import { advancing } from '../mind/actions';
import type { Deed, Entry, Order } from '../record/entries';
import { allUnits, blindName, blindsOf, isOnTable, isThrough, lossesOf, type State } from '../record/state';
import type { ArmyId, Setup } from '../setup';

export interface UnitView {
  id: string;
  name: string;
  army: ArmyId;
  kind: TroopKind;
  strength: number;
  fullStrength: number;
  /** Null for one that is not on the table as itself. */
  zone: Zone | null;
  status: 'seen' | 'unseen' | 'destroyed' | 'fled' | 'left';
}

export interface BlindView {
  id: string;
  name: string;
  zone: Zone;
}

export interface OrderView extends Pick<Order, 'unit' | 'order' | 'words' | 'target' | 'aim' | 'from'> {
  name: string;
  /** The place in `questions` of the one that it hangs on. */
  question: number | null;
}

export interface BattleView extends Omit<Setup, 'enemy' | 'mine' | 'surprises'> {
  surpriseTables: Setup['surprises'];
  turn: number;
  units: UnitView[];
  blinds: BlindView[];
  news: string[];
  surprises: string[];
  questions: { words: string; answer: boolean | null }[];
  orders: OrderView[];
  /** What has been learned since the orders: blinds that were met, and answers to the player's own questions. */
  notes: string[];
  hasQuit: boolean;
  canAdvance: boolean;
  /** Who would win if it ended now. Null is a draw. */
  ahead: ArmyId | null;
  ending: { winner: ArmyId | null } | null;
}

function notesIn(entries: readonly Entry[]): string[] {
  return entries.flatMap((entry) => {
    if (entry.type !== 'asked') return entry.type === 'marked' ? entry.news : [];
    return [
      `${entry.question ? `${entry.question.replace(/\?*$/, '?')} ` : ''}${entry.answer} (${entry.roll} against ${entry.chance}%).`,
    ];
  });
}

/** A clear lead, in shares of an army. */
const LEAD = 0.1;

function aheadIn(state: State): ArmyId | null {
  const { mission, objective } = state.setup;
  if (mission === 'breakthrough') return isThrough(state, 'enemy') ? 'enemy' : 'mine';
  if (state.plan.stage === 'quit') return 'mine';
  if (mission === 'escape') return isThrough(state, 'mine') ? 'mine' : 'enemy';
  const holders = new Set(
    allUnits(state)
      .filter((unit) => isOnTable(unit) && unit.zone === objective)
      .map(({ army }) => army),
  );
  if (holders.size === 1) return [...holders][0] ?? null;
  if (mission === 'attack' || mission === 'defend') return mission === 'attack' ? 'mine' : 'enemy';
  const lead = lossesOf(state, 'mine') - lossesOf(state, 'enemy');
  return Math.abs(lead) < LEAD ? null : lead > 0 ? 'enemy' : 'mine';
}

export function viewOf(state: State): BattleView {
  const { enemy: _enemy, mine: _mine, surprises: surpriseTables, ...terms } = state.setup;
  const units = allUnits(state).map((unit): UnitView => {
    const { id, name, army, kind, strength, fullStrength, status } = unit;
    const off = strength === 0 ? 'destroyed' : status === 'fled' || status === 'left' ? status : 'unseen';
    return {
      id,
      name,
      army,
      kind,
      strength,
      fullStrength,
      ...(isOnTable(unit) ? { zone: unit.zone, status: 'seen' } : { zone: null, status: off }),
    };
  });
  const latest = state.turns.at(-1);
  return {
    ...terms,
    surpriseTables,
    turn: state.turns.length,
    units,
    blinds: blindsOf(state).map(({ id, zone }) => ({ id, name: blindName(id), zone })),
    news: latest?.news ?? [],
    surprises: latest?.surprises.map(({ words }) => words) ?? [],
    questions: latest?.questions.map((words, at) => ({ words, answer: state.answers[at] ?? null })) ?? [],
    orders: state.orders.map(({ unit, order, words, target, aim, from, fork }) => {
      const name = units.find(({ id }) => id === unit)?.name ?? blindName(unit);
      return { unit, name, order, words, target, aim, from, question: fork?.question ?? null };
    }),
    notes: notesIn(state.since),
    hasQuit: state.plan.stage === 'quit',
    canAdvance: advancing(state).length > 0,
    ahead: aheadIn(state),
    ending: state.ending && { winner: state.ending.winner },
  };
}

/** "Lancers: charge your Guns." */
export function orderInWords(names: readonly string[], { words }: Pick<Deed, 'words'>): string {
  return `${listed(names)}: ${words}.`;
}

export function commanderInWords({
  commander,
  character,
}: {
  commander: string;
  character: Temperament | null;
}): string {
  return character ? `${commander}, who is ${character}` : commander;
}

export function resultInWords({ commander, ending }: BattleView): string {
  if (!ending?.winner) return `Drawn with ${commander}`;
  return `${ending.winner === 'mine' ? 'Won against' : 'Lost to'} ${commander}`;
}

export const STATUS_WORDS: Record<UnitView['status'], string> = {
  seen: 'On the table',
  unseen: 'Not seen',
  destroyed: 'Destroyed',
  fled: 'Fled',
  left: 'Marched off',
};

/** The part of the item that has a turn's notes and photographs. Those of the deployment are the battle's own. */
export function turnPart(turn: number): string {
  return turn === 0 ? '' : `turn-${turn}`;
}
