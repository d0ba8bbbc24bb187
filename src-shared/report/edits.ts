// What the user has made of a report. Only his changes are kept, so all that he has left alone follows the record.
import { z } from 'zod';
import { isWords, TEXT_KINDS, textOf, type Article, type Block, type Moment, type Report } from './article';

export const MOST_CAPTION = 500;
const [MOST_LETTERS, MOST_BLOCKS] = [100_000, 50_000];

const key = z.string().max(400);
const letters = z.string().max(MOST_LETTERS, 'that paragraph is too long');
const common = {
  key,
  /** What Sandtable had to say there when he made the change. Null where it had nothing. */
  was: letters.nullable(),
};
const spanSchema = z.object({
  text: letters,
  bold: z.literal(true).optional(),
  italic: z.literal(true).optional(),
});

const changeSchema = z.discriminatedUnion('kind', [
  z.object({ ...common, kind: z.enum(TEXT_KINDS), spans: z.array(spanSchema) }),
  z.object({
    ...common,
    kind: z.literal('figure'),
    caption: z.string().max(MOST_CAPTION),
    /** His photograph. It is null in a shared file that had to leave the picture out. */
    picture: z
      .string()
      .regex(/^[0-9a-f]{64}$/)
      .nullable()
      .optional(),
    moment: z.object({ at: z.int().min(0), close: z.boolean() }).optional(),
  }),
]);
type Change = z.infer<typeof changeSchema>;

export const editsSchema = z.object({
  /** Null for the report's own. */
  title: z.string().max(300).nullable(),
  subtitle: z.string().max(300).nullable(),
  appendix: z.boolean(),
  order: z.array(key).max(MOST_BLOCKS),
  dropped: z.array(key).max(MOST_BLOCKS),
  changes: z.array(changeSchema).max(MOST_BLOCKS),
});
export type Edits = z.infer<typeof editsSchema>;

export const NO_EDITS: Edits = {
  title: null,
  subtitle: null,
  appendix: false,
  order: [],
  dropped: [],
  changes: [],
};

/** The part of an item's story that keeps the photographs that he has put in its report. */
export const REPORT_PART = 'report';

/** The pictures that were ticked and the captions that were typed, in a library of format 1. */
export type FigureChoices = Record<string, { shown: boolean; caption: string | null }>;

/** One piece of the report as he has it. A table can only be moved or dropped. */
export type Piece = Change | { kind: 'table'; key: string; was: null };

function wordsIn(block: Block | undefined): string | null {
  return !block || block.kind === 'table' ? null : isWords(block) ? textOf(block) : block.caption;
}

export function picturesIn({ changes }: Edits): string[] {
  return changes.flatMap((change) => (change.kind === 'figure' && change.picture) || []);
}

/** A report with the means to look its blocks up, for laying edits over it and for reading them back. */
export class Manuscript {
  private readonly byKey: ReadonlyMap<string, Block>;

  constructor(readonly report: Report) {
    this.byKey = new Map([...report.blocks, ...report.appendix].map((block) => [block.key, block]));
  }

  /** Sandtable's own piece of that key, as the record now has it. */
  original(key: string): Piece | undefined {
    const block = this.byKey.get(key);
    if (!block) return undefined;
    if (block.kind === 'table') return { kind: 'table', key, was: null };
    const was = wordsIn(block);
    return isWords(block) ? { ...block, was } : { kind: 'figure', key, was, caption: block.caption };
  }

  /** If play has been taken back past it, the last moment before. */
  momentAt(at: number): Moment | undefined {
    const { moments } = this.report;
    return moments.findLast((moment) => moment.at <= at) ?? moments[0];
  }

  /** What the record now has to say in a piece's place. */
  wordsFor(piece: Piece): string | null {
    if (piece.kind === 'figure' && piece.moment) return this.momentAt(piece.moment.at)?.caption ?? null;
    return wordsIn(this.byKey.get(piece.key));
  }

  isUntouched(piece: Piece): boolean {
    const block = this.byKey.get(piece.key);
    if (piece.kind !== block?.kind) return false;
    if (piece.kind === 'table') return true;
    if (piece.kind === 'figure') return piece.caption === wordsIn(block);
    return textOf(piece) === wordsIn(block) && !piece.spans.some(({ bold, italic }) => bold ?? italic);
  }

  /** He wrote it of a record that has changed since. */
  isOutdated(piece: Piece): boolean {
    return piece.was !== this.wordsFor(piece) && !this.isUntouched(piece);
  }

  /** Undefined for a picture or a table that can no longer be shown. */
  blockOf(piece: Piece): Block | undefined {
    const { key } = piece;
    const own = this.byKey.get(key);
    if (piece.kind === 'table') return own?.kind === 'table' ? own : undefined;
    if (piece.kind !== 'figure') return { kind: piece.kind, key, spans: piece.spans };
    const { kind, caption, picture, moment: wanted } = piece;
    if (picture) return { kind, key, caption, photograph: picture };
    if (!wanted) return own?.kind === 'figure' ? { ...own, caption } : undefined;
    const moment = this.momentAt(wanted.at);
    return moment && { kind, key, caption, draw: () => moment.draw(wanted.close), underlay: moment.underlay };
  }

  private written({ appendix }: Edits): Block[] {
    return appendix ? [...this.report.blocks, ...this.report.appendix] : this.report.blocks;
  }

  private hidden({ appendix }: Edits): Set<string> {
    return new Set(appendix ? [] : this.report.appendix.map(({ key }) => key));
  }

  /** The keys of those that he has dropped, and that there would otherwise be. */
  leftOut(edits: Edits): string[] {
    const dropped = new Set(edits.dropped);
    return this.written(edits).flatMap(({ key }) => (dropped.has(key) ? [key] : []));
  }

  /** In his order. A block that is new goes before the next that he knows, so what he added after a passage stays with it. */
  piecesOf(edits: Edits): Piece[] {
    const changes = new Map(edits.changes.map((change) => [change.key, change]));
    const absent = new Set([...edits.dropped, ...this.hidden(edits)]);
    const known = new Set(edits.order.filter((key) => !absent.has(key)));
    const before = new Map<string, string[]>();
    let waiting: string[] = [];
    for (const { key } of this.written(edits).filter(({ key }) => !absent.has(key))) {
      if (!known.has(key)) waiting.push(key);
      else {
        before.set(key, waiting);
        waiting = [];
      }
    }
    return [...[...known].flatMap((key) => [...(before.get(key) ?? []), key]), ...waiting]
      .flatMap((key) => changes.get(key) ?? this.original(key) ?? [])
      .filter((piece) => this.blockOf(piece));
  }

  /** The edits that give these pieces. A piece that has lost its key, or shares one, is given another. */
  editsFor(pieces: readonly Piece[], earlier: Edits): Edits {
    const kept = pieces.filter((piece) => !('spans' in piece) || textOf(piece).trim() !== '');
    const claimed = new Set(kept.map(({ key }) => key));
    const unclaimed = new Map(
      this.written(earlier)
        .filter((it) => isWords(it) && !claimed.has(it.key))
        .map((it) => [wordsIn(it), it.key]),
    );
    const order = new Set<string>();
    const changes = kept.flatMap((given, index): Change[] => {
      const isOwn = !given.key || given.key.startsWith('own:') || order.has(given.key);
      // Splitting and joining can leave Sandtable's own words without their key.
      const found = isOwn && 'spans' in given ? unclaimed.get(textOf(given)) : undefined;
      const isMoment = given.kind === 'figure' && given.moment;
      const piece = !isOwn
        ? given
        : found && !order.has(found)
          ? { ...given, key: found, was: wordsIn(this.byKey.get(found)) }
          : { ...given, key: `own:${index}`, was: isMoment ? given.was : null };
      order.add(piece.key);
      return piece.kind === 'table' || this.isUntouched(piece as Change) ? [] : [piece as Change];
    });
    const [hidden, written] = [this.hidden(earlier), this.written(earlier).map(({ key }) => key)];
    return {
      ...earlier,
      order: [...order],
      dropped: [
        ...written.filter((key) => !order.has(key)),
        ...earlier.dropped.filter((key) => hidden.has(key)),
      ],
      changes: [...changes, ...earlier.changes.filter(({ key }) => hidden.has(key) && !order.has(key))],
    };
  }

  /** The edits that he has stored, or else those that his old choices of pictures amount to. */
  editsFrom(stored: Edits | null, choices: FigureChoices): Edits {
    if (stored) return stored;
    const chosen = Object.entries(choices).filter(([key]) => this.byKey.get(key)?.kind === 'figure');
    const changes = chosen.flatMap(([key, { caption }]): Change[] =>
      caption === null ? [] : [{ kind: 'figure', key, caption, was: wordsIn(this.byKey.get(key)) }],
    );
    const hidden = this.hidden(NO_EDITS);
    return {
      ...NO_EDITS,
      appendix: changes.some(({ key }) => hidden.has(key)),
      dropped: chosen.flatMap(([key, { shown }]) => (shown ? [] : [key])),
      changes,
    };
  }

  articleWith(edits: Edits): Article {
    return {
      title: edits.title ?? this.report.title,
      subtitle: edits.subtitle ?? this.report.subtitle,
      blocks: this.piecesOf(edits).flatMap((piece) => this.blockOf(piece) ?? []),
    };
  }
}
