// A match as the frames of a short film: each turn's moves glide, and then it rests on how the turn ended.
import { listed } from '../../core/words';
import { findUnit, type TableState } from '../../kit/forces';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRulesOf } from '../../kit/rule-sets/table-rule-set';
import type { Tabletop } from '../../kit/tabletop';
import { chariotOf, leadersOf, type Pack } from '../../racing/pack';
import type { Picture, Shape } from '../../scene/shapes';
import { battlePicture, troopShapes } from '../../scene/table/battle';
import type { Piece } from '../../scene/table/piece';
import { crossAt, nameplates } from '../../scene/table/still';
import { between, clamp, turnBetween } from '../../space/pose';
import { Refused } from '../../core/refusal';
import { fewOf } from '../telling/phrases';
import { playedOf, type SeenMatch } from '../telling/played';
import type { Turn } from '../telling/turns';

export interface Replay {
  /** What never changes, and the bounds of every frame. */
  backdrop: Picture;
  frames: { caption: string; milliseconds: number; shapes(): readonly Shape[] }[];
}

interface Film {
  backdrop: Picture;
  /** `share` is how far through the turn it is, and is 1 as it ends. */
  shapesOf(turn: Turn, share: number): readonly Shape[];
  newsOf(turn: Turn): string;
  glides: boolean;
}

/** A long match glides in fewer frames, to keep the file small enough for a forum. */
const [MOST_FRAMES, MOST_A_TURN] = [110, 7];
const [GLIDE_MS, REST_MS, LAST_REST_MS] = [80, 1100, 4000];

function battleFilm(tabletop: Tabletop<TableState>, start: TableState): Film {
  const backdrop = battlePicture(start.table, []);
  const lostIn = ({ start: was, end }: Turn): TableState['units'] =>
    (end as TableState).units.filter(
      ({ id, status }) => status === 'lost' && findUnit(was as TableState, id)?.status !== 'lost',
    );
  /** Where a unit that is gone by the end of the turn was last seen. */
  const lastSeen = ({ frames }: Turn, { id }: Piece): Piece | undefined =>
    frames
      .filter(({ before }) => findUnit(before as TableState, id)?.status === 'fighting')
      .slice(-1)
      .flatMap(({ before }) => tabletop.pieces(before as TableState))
      .find((it) => it.id === id);
  return {
    backdrop,
    glides: true,
    newsOf: (turn) =>
      lostIn(turn).length > 0
        ? `Lost: ${fewOf(
            lostIn(turn).map(({ name }) => name),
            3,
          )}`
        : '',
    shapesOf(turn, share) {
      const [were, are] = [
        tabletop.pieces(turn.start as TableState),
        tabletop.pieces(turn.end as TableState),
      ];
      const goalOf = (piece: Piece): Piece =>
        are.find(({ id }) => id === piece.id) ?? lastSeen(turn, piece) ?? piece;
      if (share === 1) {
        const fallen = were.filter(({ id }) => lostIn(turn).some((unit) => unit.id === id));
        const crosses = fallen.map((piece) => crossAt(goalOf(piece), backdrop.bounds.width / 170));
        return [...troopShapes(are), ...crosses, ...nameplates(are, backdrop.bounds)];
      }
      return troopShapes(
        were.map((piece) => {
          const goal = goalOf(piece);
          return {
            ...piece,
            ...between(piece, goal, share),
            facing: piece.facing + share * turnBetween(piece.facing, goal.facing),
          };
        }),
      );
    },
  };
}

function raceFilm(picture: NonNullable<RuleSet['picture']>, turns: readonly Turn[]): Film {
  const pictureOf = ({ start, end }: Turn, share: number, width?: number): Picture => {
    const [before, after] = [start as Pack, end as Pack];
    const chariots = after.chariots.map((now) => {
      const was = chariotOf(before, now.id);
      // A wreck's row says nothing of where it lies, so it keeps its place in the pack until it is shown.
      const leadRow = (pack: Pack): number =>
        Math.max(
          ...pack.chariots.filter(({ id }) => !chariotOf(after, id).wrecked).map(({ row }) => row),
          -99,
        );
      const row = now.wrecked ? was.row + leadRow(after) - leadRow(before) : now.row;
      const { x, y } = between({ x: was.row, y: was.lane }, { x: row, y: now.lane }, share);
      return { ...now, row: x, lane: y, wrecked: share === 1 ? now.wrecked : was.wrecked };
    });
    const standing = chariots.map((it) => ({ ...it, wrecked: chariotOf(before, it.id).wrecked }));
    return picture({ ...after, chariots }, { ...after, chariots: standing }, width);
  };
  const width = Math.max(...turns.map((turn) => pictureOf(turn, 1).bounds.width));
  const [first] = turns;
  return {
    backdrop: { shapes: [], bounds: pictureOf(first as Turn, 1, width).bounds },
    glides: true,
    shapesOf: (turn, share) => pictureOf(turn, share, width).shapes,
    newsOf({ start, end }) {
      const [before, after] = [start as Pack, end as Pack];
      const wrecks = after.chariots.filter(({ id, wrecked }) => wrecked && !chariotOf(before, id).wrecked);
      if (wrecks.length > 0) return `Wrecked: ${listed(wrecks.map(({ name }) => name))}`;
      const leaders = leadersOf(after).map((id) => chariotOf(after, id).name);
      return leaders.length > 0 ? `In front: ${fewOf(leaders, 2)}` : '';
    },
  };
}

function filmOf(rules: RuleSet, start: unknown, turns: readonly Turn[]): Film {
  const [tabletop, { picture }] = [tableRulesOf(rules)?.tabletop, rules];
  if (tabletop) return battleFilm(tabletop, start as TableState);
  if (!picture) throw new Refused('no-such-file', `A game of ${rules.name} cannot be drawn.`);
  if (rules.racing) return raceFilm(picture, turns);
  return {
    backdrop: picture(start, null),
    glides: false,
    shapesOf: ({ end }) => picture(end, null).shapes,
    newsOf: () => '',
  };
}

export function replayOf(rules: RuleSet, match: SeenMatch): Replay {
  const { turns, end } = playedOf(rules, match);
  const { backdrop, shapesOf, newsOf, glides } = filmOf(rules, match.start, turns);
  const steps = glides ? clamp(Math.floor(MOST_FRAMES / turns.length), 1, MOST_A_TURN) : 1;
  const frames = turns.flatMap((turn, index) => {
    const count = index === 0 ? 1 : steps;
    const isLast = index === turns.length - 1;
    const news = isLast && match.outcome ? rules.prompt(end, null).text : newsOf(turn);
    return Array.from({ length: count }, (_, at) => {
      const share = (at + 1) / count;
      return {
        caption: share === 1 && news ? `${turn.title}  ·  ${news}` : turn.title,
        milliseconds: share < 1 ? GLIDE_MS : isLast ? LAST_REST_MS : REST_MS,
        shapes: () => shapesOf(turn, share),
      };
    });
  });
  return { backdrop, frames };
}
