import { readFileSync } from 'node:fs';
import { framesOf } from '@shared/core/match/frames';
import { act, finishFights, isOver, playComputers, umpire } from '@shared/core/match/loop';
import { openFights, tablePlayIn } from '@shared/core/match/record';
import { viewMatch } from '@shared/core/match/view';
import { seededDice } from '@shared/core/dice/dice';
import { viewOf } from '@shared/core/rules/play';
import { compileText } from '@shared/engine/compile';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { cardsOf, firstUncopied } from '@shared/kit/real-table/cards';
import { fightsInWords } from '@shared/kit/real-table/fights';
import { playerAt } from '@shared/players/levels';
import { begin } from './matches';

/** A built-in game, or one from the shelf. */
export const rulesOf = (id) =>
  BUILT_IN_GAMES.ruleSets.find((it) => it.id === id) ??
  compileText(readFileSync(`src-shared/shelf/${id}.yaml`, 'utf8'), id);

export function atRealTable(
  rules,
  scenario,
  table = {},
  { seed = 'table', seat = 0, level = 'drilled' } = {},
) {
  const side = scenario.setup.armies[seat].side.id;
  const seats = {
    [side]: { player: 'human', table: { lengths: 'inches', edge: null, ownFights: false, ...table } },
  };
  return playComputers(begin(rules, { seed, seats, otherwise: level }, scenario), playerAt);
}

/** What the screen has for him since he last did anything, and the battle as he may know it. */
export function onScreen(match) {
  const { start, line, fights } = viewMatch(match);
  const frames = framesOf(match.ruleSet, start, line);
  const { cards } = cardsOf(match.ruleSet, frames.slice(firstUncopied(frames)), tablePlayIn(match.record));
  return { cards, fights, frames, state: frames.at(-1)?.after ?? start };
}

/** His next choice, made as a drilled player would, or an end to fights of which nothing came. */
export function playedOn(match) {
  if (openFights(match).length > 0)
    return { match: playComputers(finishFights(match), playerAt), action: null };
  const { ruleSet, state, record, line } = match;
  const side = Object.keys(record.seats).find((id) => record.seats[id].player === 'human');
  const action = ruleSet.drilled(viewOf(ruleSet, state, side), side, seededDice(`own ${line.length}`));
  return { match: playComputers(act(match, action), playerAt), action };
}

const goesOn = (match, turns) => !isOver(match) && match.state.turn <= turns;

/**
 * The taps in each turn, for a player who drags every unit singly. Each card and each sheet of fights takes a press of
 * Space, each unit that he moves a drag, an attack a click on the unit and one on its target, and any other choice one press.
 * When he rolls the fights himself, he enters a loss for each.
 */
export function tapsByTurn(begun, turns) {
  const { tabletop } = begun.ruleSet;
  const taps = new Map();
  const tap = (turn, count) => turn > 0 && turn <= turns && taps.set(turn, (taps.get(turn) ?? 0) + count);
  let inHand = null;
  for (let match = begun; ;) {
    const { cards, fights, state } = onScreen(match);
    const isWithFights = fights.length > 0 && cards.at(-1)?.instructions.length === 1;
    for (const card of isWithFights ? cards.slice(0, -1) : cards) tap(card.began.turn, 1);
    if (!goesOn(match, turns)) return [...taps.values()];
    for (const { struck } of fightsInWords(state, fights)) {
      const unit = struck[(match.line.length + state.turn) % struck.length];
      const { left } = tabletop.strength(match.state, unit);
      if (left === 0 || isOver(match)) continue;
      match = umpire(
        match,
        left > 1 ? { type: 'setStrength', unit, strength: left - 1 } : { type: 'removeUnit', unit },
      );
      tap(state.turn, 1);
    }
    if (isOver(match)) return [...taps.values()];
    const { action, match: next } = playedOn(match);
    const units = (action?.orders ?? action?.moves ?? []).map(({ unit }) => unit);
    tap(
      state.turn,
      units.length > 0 ? new Set(units).size : action?.target && action.unit !== inHand ? 2 : 1,
    );
    [match, inHand] = [next, action ? (units[0] ?? action.unit) : inHand];
  }
}

const rad = (degrees) => (degrees * Math.PI) / 180;
const step = (unit, heading, inches) => {
  unit.x += inches * Math.sin(rad(heading));
  unit.y -= inches * Math.cos(rad(heading));
};

/** Figures on a table, moved by someone who has only the words. It shares no geometry with the product. */
class ModelTable {
  figures = new Map();

  constructor(
    readonly table,
    readonly edge,
  ) {
    this.away = { south: 0, west: 90, north: 180, east: 270 }[edge];
  }

  heading(words) {
    const turn = { 'away from you': 0, 'your right': 90, you: 180, 'your left': 270, 'further from you': 0 }[
      words.replace(/^(towards|nearer to|to|on) /, '')
    ];
    if (turn === undefined) throw new Error(`Which way is "${words}"?`);
    return this.away + turn;
  }

  inches(words) {
    const [, count, unit] = /^(\d+) (inch|inches|cm)$/.exec(words);
    return unit === 'cm' ? count / 2.54 : Number(count);
  }

  /** Of two opposite headings, the one that lies more that way. */
  nearer(heading, words) {
    const lean = Math.cos(rad(heading - this.heading(words)));
    if (Math.abs(lean) < 0.5) throw new Error(`"${words}" does not say which way`);
    return lean > 0 ? 1 : -1;
  }

  fromEdge(unit, length, edge) {
    const inward =
      (this.away +
        { 'your edge': 0, 'the left edge': 90, 'the far edge': 180, 'the right edge': 270 }[edge]) %
      360;
    const inches = this.inches(length);
    if (inward % 180 === 0) unit.y = inward === 0 ? this.table.depth - inches : inches;
    else unit.x = inward === 90 ? inches : this.table.width - inches;
  }

  /** For someone who sits at the south edge. */
  inCell(unit, letter, number) {
    const [column, row] = [letter.charCodeAt(0) - 65, this.table.grid.rows - number];
    const isHexes = this.table.grid.kind === 'hexes';
    unit.x = 3 * (column + 0.5 + (isHexes ? (row % 2) / 2 : 0));
    unit.y = isHexes ? Math.sqrt(3) * (1 + 1.5 * row) : 3 * (row + 0.5);
  }

  meet(unit, enemy, face, lined) {
    const [, side] = /^(?:flank|side) (.*)/.exec(face) ?? [];
    const quarters = face.startsWith('side') ? [0, 90, 180, 270] : [90, 270];
    const lean = (turn) => Math.cos(rad(enemy.facing + turn - this.heading(side)));
    const turn = side ? quarters.reduce((a, b) => (lean(b) > lean(a) ? b : a)) : face === 'front' ? 0 : 180;
    const out = enemy.facing + turn;
    Object.assign(unit, { x: enemy.x, y: enemy.y, facing: out + 180 });
    step(unit, out, ((turn % 180 === 0 ? enemy.depth : enemy.width) + unit.depth) / 2);
    const [, length, way] = /^off centre by (\d+ \w+) (.*)/.exec(lined) ?? [];
    if (length) step(unit, out + 90 * this.nearer(out + 90, way), this.inches(length));
  }

  /** `named` finds the figures that an order names. */
  carryOut(id, text, named) {
    if (/Take it off the table/.test(text)) return void this.figures.delete(id);
    if (/ left\.$/.test(text) && /(lost|back), \d+ left/.test(text)) return;
    if (text.startsWith('re-form')) return;
    const unit = this.figures.get(id) ?? (text.startsWith('put') ? { facing: 0 } : null);
    if (!unit) throw new Error(`${id} is not on the table, and cannot ${text}`);
    this.figures.set(id, Object.assign(unit, named.sizeOf(id)));
    const plain = text.replace(/(, as near as it fits)?\.$/, '');
    const met =
      /^(?:charge|follow up against|square up to|put it against) (.*), meeting their (.*), (.*)$/.exec(plain);
    if (met) {
      const enemy = named.idOf(met[1]);
      return this.meet(unit, { ...this.figures.get(enemy), ...named.sizeOf(enemy) }, met[2], met[3]);
    }
    for (const clause of plain.split(/, (?:then )?/)) {
      let it;
      if (clause === 'turn about') unit.facing += 180;
      else if ((it = /^pivot (\d+)° (.*)/.exec(clause)) && it[1] % 15 === 0)
        unit.facing += it[1] * this.nearer(unit.facing + 90, it[2]);
      else if ((it = /^advance (.*)/.exec(clause))) step(unit, unit.facing, this.inches(it[1]));
      else if ((it = /^move straight back (.*)/.exec(clause)))
        step(unit, unit.facing + 180, this.inches(it[1]));
      else if ((it = /^facing (.*)/.exec(clause))) unit.facing = this.heading(it[1]);
      else if ((it = /^(?:put it in|move to|stay in) ([A-Z])(\d+)$/.exec(clause)))
        this.inCell(unit, it[1], Number(it[2]));
      else if ((it = /^put its middle (.*) from (.*) and (.*) from (.*)/.exec(clause))) {
        this.fromEdge(unit, it[1], it[2]);
        this.fromEdge(unit, it[3], it[4]);
      } else if ((it = /^move (\d.*)/.exec(clause)))
        for (const leg of it[1].split(' and ')) {
          const [, length, way] = /^(\d+ \w+) (.*)/.exec(leg);
          step(unit, this.heading(way), this.inches(length));
        }
      else throw new Error(`Nobody could carry out "${clause}" in "${text}"`);
    }
  }
}

/**
 * Plays so many turns from the words alone. His own moves go onto the model table as he makes them. Gives, for each order,
 * its words and how many inches and degrees the figures then are from the match's unit. One that is out is put right, so
 * that an error is counted once.
 */
export function playFromWords(begun, turns) {
  const rules = begun.ruleSet;
  const play = tablePlayIn(begun.record);
  const model = new ModelTable(
    begun.state.table,
    play.edge ?? begun.state.camps.find(({ side }) => side.id === play.side).edge,
  );
  const copy = ({ id, x, y, facing }) => model.figures.set(id, { x, y, facing });
  const OWN = ['unitsDeployed', 'unitMoved', 'unitRepositioned', 'manMoved'];
  const missOf = (unit) => {
    const figures = model.figures.get(unit.id);
    const turned = Math.abs(((((figures.facing - unit.facing) % 360) + 540) % 360) - 180);
    return {
      inches: Math.hypot(figures.x - unit.x, figures.y - unit.y),
      degrees: rules.tabletop.allRound ? 0 : turned,
    };
  };
  begun.state.units.filter(({ side, status }) => side === play.side && status === 'fighting').forEach(copy);
  const [orders, strays] = [[], []];
  let match = begun;
  for (;;) {
    const { cards, frames, state } = onScreen(match);
    for (const { before, events } of frames.slice(firstUncopied(frames)))
      events.reduce((was, event) => {
        const now = rules.evolve(was, event);
        const isOwn = (unit, at) =>
          unit.side === play.side && unit !== was.units[at] && unit.status === 'fighting';
        if (OWN.includes(event.type)) now.units.filter(isOwn).forEach(copy);
        return now;
      }, before);
    for (const card of cards)
      for (const { unit: id, name, text, way, ends } of card.instructions) {
        const units = card.state.units;
        const own = units.find((it) => it.id === id);
        const named = {
          sizeOf: (of) =>
            (({ width, depth }) => ({ width, depth }))(
              of === id && way ? way.to : units.find((it) => it.id === of),
            ),
          idOf: (words) =>
            units
              .filter((it) => it.side !== own.side && model.figures.has(it.id))
              .filter(
                (it) =>
                  words.replace(/^your | in [A-Z]\d+$/g, '').replace(/^The /, '') ===
                  it.name.replace(/^The /, ''),
              )
              .toSorted(
                (a, b) => Math.hypot(a.x - own.x, a.y - own.y) - Math.hypot(b.x - own.x, b.y - own.y),
              )[0].id,
        };
        model.carryOut(id, text, named);
        if (!way) continue;
        const miss = missOf(way.to);
        orders.push({ said: `${name}: ${text} ${ends}`, isRough: text.includes('as near as'), ...miss });
        if (miss.inches > 0.15 || miss.degrees > 0 || rules.tabletop.allRound) copy(way.to);
      }
    if (state.turn > 0 && !isOver(match))
      for (const unit of state.units) {
        const isThere = model.figures.has(unit.id);
        const miss = isThere && missOf(unit);
        if (isThere === (unit.status === 'fighting') && !(miss.inches > 0.6 || miss.degrees > 8)) continue;
        strays.push(`turn ${state.turn}: ${unit.name} (${unit.status}) ${JSON.stringify(miss)}`);
        if (unit.status === 'fighting') copy(unit);
        else model.figures.delete(unit.id);
      }
    if (!goesOn(match, turns)) return { match, orders, strays };
    match = playedOn(match).match;
  }
}
