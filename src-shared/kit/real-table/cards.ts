import type { Frame } from '../../core/match/frames';
import type { TablePlay } from '../../core/rules/real-table';
import { counted, sentenceCase } from '../../core/words';
import type { Pose } from '../../space/pose';
import { isFighting, unitOf, type TableState, type TableUnit } from '../forces';
import type { TableGame } from '../tabletop';
import { featureInWords } from './landmarks';
import { movesIn, placingsOf, type FigureMove, type RealTableRules } from './moves';
import { orderFor } from './orders';
import { viewpointOf, type Viewpoint } from './viewpoint';

/** One thing to do on the real table. */
interface Instruction {
  /** Null for terrain. */
  unit: string | null;
  name: string;
  text: string;
  /** Where it should then be, as a check. */
  ends?: string;
  /** For a move. One that is put down comes from nowhere. */
  way?: { from: Pose | null; to: Pose };
}

/** What is read and carried out before Next is pressed: one of the computer's moves, or a few lesser things. */
export interface Card<State = TableState> {
  instructions: Instruction[];
  /** The rolls that led to them. */
  news: string[];
  /** The battle before the first of them, which tells the turn and the phase. */
  began: State;
  /** The battle once they, and the rest of their step, have been carried out. */
  state: State;
}

/** The most instructions on a card. */
const MOST = 4;
/** Beyond so many pieces, terrain is better copied from the screen than read out. */
const MOST_FEATURES = 12;

/** Two units of one name are told apart by whose they are, and then by where they stand. */
function nameIn(seat: Viewpoint, state: TableState, play: TablePlay, id: string): string {
  const unit = unitOf(state, id);
  const hasTwin = state.units.some((it) => it !== unit && it.name === unit.name && it.side === unit.side);
  const name = unit.side === play.side ? `your ${unit.name.replace(/^The /, '')}` : unit.name;
  return hasTwin && isFighting(unit) && state.turn > 0 ? `${name} in ${seat.cell(unit)}` : name;
}

function instructionsFor(
  { tabletop }: RealTableRules,
  play: TablePlay,
  [before, after]: [TableState, TableState],
  moves: readonly FigureMove[],
): (Instruction & { move: FigureMove })[] {
  const seat = viewpointOf(after, play);
  return moves.flatMap((move, index) => {
    const { unit, from } = move;
    const unmoved = moves.slice(index + 1).map((it) => it.unit.id);
    const nameOf = (id: string): string => nameIn(seat, after, play, id);
    const order = orderFor(
      { seat, state: after, allRound: tabletop.allRound ?? false, unmoved, nameOf },
      move,
    );
    const name = sentenceCase(
      from ? nameIn(seat, before, play, unit.id) : nameIn(seat, { ...after, turn: 0 }, play, unit.id),
    );
    return order ? [{ ...order, unit: unit.id, name, way: { from, to: unit }, move }] : [];
  });
}

/** What has become of a unit that was on the table, apart from moving. */
function fateOf(
  { tabletop }: RealTableRules,
  seat: Viewpoint,
  [before, after]: [TableState, TableState],
  was: TableUnit,
): string[] {
  const unit = unitOf(after, was.id);
  if (unit.status === 'lost') return was.status === 'lost' ? [] : ['lost. Take it off the table.'];
  if (isFighting(was) && !isFighting(unit)) {
    const reason =
      unit.status === 'attached'
        ? 'has joined another unit'
        : unit.status === 'left'
          ? 'has marched away'
          : 'is out of sight';
    return [`${reason}. Take it off the table.`];
  }
  const [had, left] = [before, after].map((state) => tabletop.strength(state, unit.id).left) as [
    number,
    number,
  ];
  const change = `${counted(Math.abs(had - left), ...tabletop.measure)} ${left < had ? 'lost' : 'back'}, ${left} left.`;
  const isReformed = isFighting(was) && (unit.width > was.width || unit.depth > was.depth);
  return [
    ...(had === left ? [] : [change]),
    ...(isReformed
      ? [`re-form, ${seat.measured(unit.width)} wide and ${seat.measured(unit.depth)} deep.`]
      : []),
  ];
}

/** The runs of frames after each of which every unit stands where a tape could put it. */
function runsOf<G extends TableGame>(frames: readonly Frame<G>[]): Frame<G>[][] {
  const runs: Frame<G>[][] = [];
  frames.forEach((frame, index) => {
    const goesOn =
      frame.by === 'rounding' ||
      frame.by === 'placing' ||
      (frame.by === 'computer' && frames[index - 1]?.by === 'computer');
    if (!goesOn || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(frame);
  });
  return runs;
}

/** Where the frames begin that a person has yet to copy: at the last thing that he did himself. */
export function firstUncopied(frames: readonly Frame[]): number {
  return Math.max(
    0,
    frames.findLastIndex(({ by }) => by === 'person' || by === 'umpire'),
  );
}

/** What a person must do on his table to follow these frames. `news` is of the rolls after the last card. */
export function cardsOf<G extends TableGame>(
  rules: RealTableRules<G>,
  frames: readonly Frame<G>[],
  play: TablePlay,
): { cards: Card<G['state']>[]; news: string[] } {
  const cards: Card<G['state']>[] = [];
  let news: string[] = [];
  const add = (
    instruction: Instruction,
    [began, state]: [G['state'], G['state']],
    isAlone: boolean,
  ): void => {
    const last = cards.at(-1);
    const card =
      last && !isAlone && last.instructions.length < MOST
        ? last
        : { instructions: [], news: [], began, state };
    if (card !== last) cards.push(card);
    card.instructions.push(instruction);
    card.news.push(...news.splice(0));
    card.state = state;
  };
  for (const run of runsOf(frames)) {
    const [{ before, by }] = run as [Frame<G>];
    // What he has entered as the umpire is on his table already.
    if (by === 'umpire') continue;
    const { after, moves } = movesIn(
      rules,
      before,
      run.flatMap(({ events }) => events),
      play,
    );
    const seat = viewpointOf(after, play);
    news = [
      ...news,
      ...run.flatMap(({ lines }) => lines.flatMap(({ text, rolls }) => (rolls?.length ? [text] : []))),
    ];
    for (const { move, ...instruction } of instructionsFor(rules, play, [before, after], moves))
      add(instruction, [before, after], !move.isForced && !play.people.includes(move.unit.side));
    for (const was of before.units.filter((it) => isFighting(it) || it.status === 'attached')) {
      const stood = moves.some(({ unit }) => unit.id === was.id) ? after : before;
      const name = sentenceCase(nameIn(seat, stood, play, was.id));
      for (const text of fateOf(rules, seat, [before, after], was))
        add({ unit: was.id, name, text }, [before, after], false);
    }
  }
  return { cards, news };
}

function inCards<State>(instructions: readonly Instruction[], state: State): Card<State>[] {
  return Array.from({ length: Math.ceil(instructions.length / MOST) }, (_, card) => ({
    instructions: instructions.slice(card * MOST, (card + 1) * MOST),
    news: [],
    began: state,
    state,
  }));
}

/** The table and its terrain, for laying them out. */
export function terrainCards<State extends TableState>(state: State, play: TablePlay): Card<State>[] {
  const seat = viewpointOf(state, play);
  const { grid, terrain } = state.table;
  const size = grid
    ? `${grid.kind}, from A1 at your near left to ${seat.cell(seat.at(seat.deep, seat.across))} at the far right.`
    : `${seat.measured(seat.across)} across and ${seat.measured(seat.deep)} deep. A lettered square is ${seat.measured(seat.square)}.`;
  const features =
    terrain.length > MOST_FEATURES
      ? [{ name: 'The terrain', text: 'lay it out as on the screen.' }]
      : terrain.map((feature) => featureInWords(seat, feature));
  return inCards(
    [{ name: 'The table', text: size }, ...features].map((it) => ({
      ...it,
      name: sentenceCase(it.name),
      unit: null,
    })),
    state,
  );
}

/** Where everything stands, for setting out a battle that is under way, or for checking the table against the screen. */
export function positionCards<G extends TableGame>(
  rules: RealTableRules<G>,
  state: G['state'],
  play: TablePlay,
): Card<G['state']>[] {
  const instructions = instructionsFor(rules, play, [state, state], placingsOf(state));
  return [...terrainCards(state, play), ...inCards(instructions, state)];
}
