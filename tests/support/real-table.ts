import { readFileSync } from 'node:fs';
import { seededDice } from '@shared/core/dice/dice';
import type { Fight } from '@shared/core/dice/own-fights';
import { framesOf, type Frame } from '@shared/core/match/frames';
import { act, beginMatch, finishFights, isOver, playComputers, umpire } from '@shared/core/match/loop';
import { openFights, peopleIn, tablePlayIn, type Match } from '@shared/core/match/record';
import { viewMatch } from '@shared/core/match/view';
import { present } from '@shared/core/refusal';
import { viewOf } from '@shared/core/rules/play';
import type { RealTable } from '@shared/core/rules/real-table';
import type { Scenario } from '@shared/core/scenario';
import { best } from '@shared/core/totals';
import { compileText } from '@shared/engine/compile';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { campOf, isFighting, unitOf, unitsOf, type TableState, type TableUnit } from '@shared/kit/forces';
import { cardsOf, firstUncopied, type Card } from '@shared/kit/real-table/cards';
import { fightsInWords } from '@shared/kit/real-table/fights';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { BattleSetup } from '@shared/kit/scenario';
import type { TableGame } from '@shared/kit/tabletop';
import { playerAt } from '@shared/players/levels';
import type { Block } from '@shared/space/block';
import { distance } from '@shared/space/pose';
import { ModelTable } from './model-table';

export type Battle = Match<TableGame>;
type Order = TableGame['action'] & {
  unit?: string;
  target?: string;
  orders?: { unit: string }[];
  moves?: { unit: string }[];
};

/** A built-in game, or one from the shelf. */
export function rulesOf(id: string): TableRules {
  const builtIn = BUILT_IN_GAMES.ruleSets.find((it) => it.id === id);
  return (builtIn ??
    compileText(readFileSync(`src-shared/shelf/${id}.yaml`, 'utf8'), id)) as unknown as TableRules;
}

/** A person's battle against a drilled computer. With a null table it is played on screen. */
export function atRealTable(
  rules: TableRules,
  { setup, options }: Scenario,
  wanted: Partial<RealTable> | null,
  { seed = 'table', seat = 0 } = {},
): Battle {
  const side = (setup as BattleSetup<unknown>).armies[seat]?.side.id ?? '';
  const table: RealTable | null = wanted && { lengths: 'inches', edge: null, ownFights: false, ...wanted };
  const seats = { [side]: { player: 'human', table } };
  return playComputers(beginMatch(rules, { setup, options, seed, seats, otherwise: 'drilled' }), playerAt);
}

/** What the screen has for him since he last did anything, and the battle as he may know it. */
export function onScreen(match: Battle): {
  cards: Card[];
  fights: Fight[];
  frames: Frame<TableGame>[];
  state: TableState;
} {
  const { start, line, fights } = viewMatch(match);
  const frames = framesOf(match.ruleSet, start, line) as Frame<TableGame>[];
  const play = present(tablePlayIn(match.record), 'table');
  const { cards } = cardsOf(match.ruleSet as TableRules, frames.slice(firstUncopied(frames)), play);
  return { cards, fights, frames, state: frames.at(-1)?.after ?? start };
}

/** His next choice, made as a drilled player would, or an end to the fights that he has rolled. */
export function playedOn(match: Battle): { match: Battle; action: Order | null } {
  if (openFights(match).length > 0)
    return { match: playComputers(finishFights(match), playerAt), action: null };
  const { ruleSet, state, record, line } = match;
  const [side = ''] = peopleIn(record);
  const action = ruleSet.drilled(viewOf(ruleSet, state, side), side, seededDice(`own ${line.length}`));
  return { match: playComputers(act(match, action), playerAt), action };
}

const goesOn = (match: Battle, turns: number): boolean => !isOver(match) && match.state.turn <= turns;

/**
 * The taps in each turn, for a player who drags every unit singly. Each card and each sheet of fights takes a press of
 * Space, each unit that he moves a drag, an attack a click on the unit and one on its target, and any other choice one press.
 * When he rolls the fights himself, he enters a loss for each, by a digit in place of Space where he can.
 */
export function tapsByTurn(begun: Battle, turns: number): number[] {
  const { tabletop } = begun.ruleSet as TableRules;
  const taps = new Map<number, number>();
  const tap = (turn: number, count: number): unknown =>
    turn > 0 && turn <= turns && taps.set(turn, (taps.get(turn) ?? 0) + count);
  let inHand: string | undefined;
  for (let match = begun; ;) {
    const { cards, fights, state } = onScreen(match);
    const isWithFights = fights.length > 0 && cards.at(-1)?.instructions.length === 1;
    for (const card of isWithFights ? cards.slice(0, -1) : cards) tap(card.began.turn, 1);
    const toRoll = fightsInWords(state, fights);
    for (const { struck, target } of toRoll) {
      const unit = struck[match.line.length % struck.length] ?? '';
      const { left } = tabletop.strength(match.state, unit);
      if (left === 0 || isOver(match)) continue;
      match = umpire(
        match,
        left > 1 ? { type: 'setStrength', unit, strength: left - 1 } : { type: 'removeUnit', unit },
      );
      if (toRoll.length > 1 || unit !== target) tap(state.turn, 1);
    }
    if (!goesOn(match, turns)) return [...taps.values()];
    const { action, match: next } = playedOn(match);
    const units = (action?.orders ?? action?.moves ?? []).map(({ unit }) => unit);
    tap(
      state.turn,
      units.length > 0 ? new Set(units).size : action?.target && action.unit !== inHand ? 2 : 1,
    );
    [match, inHand] = [next, action ? (units[0] ?? action.unit) : inHand];
  }
}

/** An order as it was said, and how far the figures were from the match's unit once it had been carried out. */
interface Followed {
  said: string;
  isRough: boolean;
  inches: number;
  degrees: number;
}

const OWN_MOVES = ['unitsDeployed', 'unitMoved', 'unitRepositioned', 'manMoved'];

/**
 * Plays so many turns from the words alone. His own moves go onto the model table as he makes them. Figures that are out
 * are put right, so that an error is counted once. `strays` are those found out of place with no order to blame.
 */
export function playFromWords(
  begun: Battle,
  turns: number,
): { match: Battle; orders: Followed[]; strays: string[] } {
  const rules = begun.ruleSet as TableRules;
  const { side, edge } = present(tablePlayIn(begun.record), 'table');
  const model = new ModelTable(begun.state.table, edge ?? campOf(begun.state, side).edge);
  const copy = (unit: TableUnit): unknown => model.figures.set(unit.id, { ...unit });
  const figuresOf = ({ id }: TableUnit): Block => present(model.figures.get(id), `figures for ${id}`);
  const missOf = (unit: TableUnit): Pick<Followed, 'inches' | 'degrees'> => {
    const turned = Math.abs(((((figuresOf(unit).facing - unit.facing) % 360) + 540) % 360) - 180);
    return { inches: distance(figuresOf(unit), unit), degrees: rules.tabletop.allRound ? 0 : turned };
  };
  const [orders, strays]: [Followed[], string[]] = [[], []];

  function follow({ instructions, state }: Card): void {
    for (const { unit: id, name, text, way, ends } of instructions) {
      const unit = (way?.to as TableUnit | undefined) ?? unitOf(state, id ?? '');
      const plain = (words: string): string => words.replace(/^your |^The | in [A-Z]\d+$/g, '');
      model.carryOut(unit.id, text, unit, (words) => {
        const named = state.units.filter(
          (it) => it.side !== unit.side && model.figures.has(it.id) && plain(it.name) === plain(words),
        );
        const enemy = present(
          best(named, (it) => -distance(it, unit)),
          words,
        );
        return { ...figuresOf(enemy), width: enemy.width, depth: enemy.depth };
      });
      if (!way) continue;
      const miss = missOf(unit);
      orders.push({ said: `${name}: ${text} ${ends}`, isRough: text.includes('as near as'), ...miss });
      if (miss.inches > 0.15 || miss.degrees > 0) copy(unit);
    }
  }

  unitsOf(begun.state, side).forEach(copy);
  for (let match = begun; ; match = playedOn(match).match) {
    const { cards, frames, state } = onScreen(match);
    for (const { before, events } of frames.slice(firstUncopied(frames)))
      events.reduce((was, event) => {
        const now = rules.evolve(was, event);
        if (OWN_MOVES.includes(event.type))
          unitsOf(now, side)
            .filter((unit) => !was.units.includes(unit))
            .forEach(copy);
        return now;
      }, before);
    cards.forEach(follow);
    for (const unit of state.turn > 0 && !isOver(match) ? state.units : []) {
      const miss = model.figures.has(unit.id) ? missOf(unit) : null;
      if (miss ? isFighting(unit) && miss.inches <= 0.6 && miss.degrees <= 8 : !isFighting(unit)) continue;
      strays.push(`turn ${state.turn}: ${unit.name} (${unit.status}) ${JSON.stringify(miss)}`);
      if (isFighting(unit)) copy(unit);
      else model.figures.delete(unit.id);
    }
    if (!goesOn(match, turns)) return { match, orders, strays };
  }
}
