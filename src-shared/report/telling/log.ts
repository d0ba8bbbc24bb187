import type { Frame } from '../../core/match/frames';
import type { TableState } from '../../kit/forces';
import { tableRulesOf } from '../../kit/rule-sets/table-rule-set';
import { battleStill } from '../../scene/table/still';
import { heading, paragraphs, subheading, type Block, type Moment } from '../article';
import type { Played } from './played';
import { drawingOf, stillOf } from './still';

const LINES_A_PARAGRAPH = 8;

/** In paragraphs of about equal length. */
export function inParagraphs(sentences: readonly string[], most: number = LINES_A_PARAGRAPH): string[] {
  const count = Math.ceil(sentences.length / most);
  const cut = (paragraph: number): number => Math.round((paragraph * sentences.length) / count);
  return Array.from({ length: count }, (_, at) => sentences.slice(cut(at), cut(at + 1)).join(' '));
}

/** Every line of the log, with a picture for each turn. */
export function fullLog({ rules, turns }: Played): Block[] {
  return [
    heading('log', 'The full log'),
    ...turns.flatMap(({ title, frames, start, end }, index) => {
      const key = `turn-${index}`;
      const caption = index === 0 ? `As the ${rules.noun} began` : `${title}: how it ended`;
      return [
        subheading(key, title),
        ...paragraphs(key, inParagraphs(frames.flatMap(({ lines }) => lines.map(({ text }) => text)))),
        ...stillOf(rules, end, index === 0 ? null : start, { key, caption }),
      ];
    }),
  ];
}

/** Each step that the log has something to say about. */
export function momentsOf({ rules, frames, turns }: Played): Moment[] {
  const tabletop = tableRulesOf(rules)?.tabletop;
  const titles = new Map(turns.flatMap((turn) => turn.frames.map(({ after }) => [after, turn.title])));
  const closeUp = ({ before, after, lines }: Frame): ReturnType<typeof drawingOf> => {
    const [was, now, subjects] = [
      before as TableState,
      after as TableState,
      lines.flatMap(({ pieces = [] }) => pieces),
    ];
    return tabletop && subjects.length > 0
      ? () => battleStill(now.table, tabletop.pieces(now), tabletop.pieces(was), subjects)
      : undefined;
  };
  return frames.flatMap((frame, at): Moment[] => {
    const said = frame.lines.filter(({ heading, aside }) => !heading && !aside).slice(0, 2);
    const whole = drawingOf(rules, frame.after, tabletop ? null : frame.before);
    if (said.length === 0 || !whole) return [];
    const caption = `${titles.get(frame.after)}. ${said.map(({ text }) => text).join(' ')}`.slice(0, 300);
    return [{ at, caption, draw: (close) => ((close && closeUp(frame)) || whole)() }];
  });
}
