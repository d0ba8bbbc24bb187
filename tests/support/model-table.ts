import type { Block } from '@shared/space/block';
import type { Pose } from '@shared/space/pose';
import type { Edge, Table } from '@shared/space/terrain';

const HEADINGS: Record<string, number> = {
  'away from you': 0,
  'further from you': 0,
  'your right': 90,
  you: 180,
  'your left': 270,
};
const INWARD: Record<string, number> = {
  'your edge': 0,
  'the left edge': 90,
  'the far edge': 180,
  'the right edge': 270,
};
const rad = (degrees: number): number => (degrees * Math.PI) / 180;

function step(unit: Pose, heading: number, inches: number): void {
  unit.x += inches * Math.sin(rad(heading));
  unit.y -= inches * Math.cos(rad(heading));
}

function inchesIn(words: string): number {
  const [, count, unit] = /^(\d+) (inch|inches|cm)$/.exec(words) ?? [];
  if (!count) throw new Error(`No tape measures "${words}"`);
  return Number(count) / (unit === 'cm' ? 2.54 : 1);
}

/** Figures on a table, moved by someone who has only the words. It shares no geometry with the product. */
export class ModelTable {
  readonly figures = new Map<string, Block>();
  private readonly away: number;

  constructor(
    private readonly table: Table,
    edge: Edge,
  ) {
    this.away = { south: 0, west: 90, north: 180, east: 270 }[edge];
  }

  /** `size` is that of its base, and `enemyNamed` finds the figures that the order names. */
  carryOut(
    id: string,
    text: string,
    size: Pick<Block, 'width' | 'depth'>,
    enemyNamed: (name: string) => Block,
  ): void {
    if (text.endsWith('Take it off the table.')) return void this.figures.delete(id);
    if (/^re-form|(lost|back), \d+ left\.$/.test(text)) return;
    const stood = this.figures.get(id) ?? (text.startsWith('put') ? { x: 0, y: 0, facing: 0 } : null);
    if (!stood) throw new Error(`${id} is not on the table, and cannot ${text}`);
    const unit = { ...stood, width: size.width, depth: size.depth };
    this.figures.set(id, unit);
    const plain = text.replace(/(, as near as it fits)?\.$/, '');
    const [, enemy, face = '', lined = ''] =
      /^(?:charge|follow up against|square up to|put it against) (.*), meeting their (.*), (.*)$/.exec(
        plain,
      ) ?? [];
    if (enemy) this.meet(unit, enemyNamed(enemy), face, lined);
    else for (const clause of plain.split(/, (?:then )?/)) this.follow(unit, clause);
  }

  private follow(unit: Pose, clause: string): void {
    const ways: [RegExp, (a: string, b: string, c: string, d: string) => unknown][] = [
      [/^turn about$/, () => (unit.facing += 180)],
      [
        /^pivot (15|30|45|60|75|90|105|120|135|150|165)° (.*)/,
        (degrees, way) => (unit.facing += Number(degrees) * this.signOf(unit.facing + 90, way)),
      ],
      [/^advance (.*)/, (length) => step(unit, unit.facing, inchesIn(length))],
      [/^move straight back (.*)/, (length) => step(unit, unit.facing + 180, inchesIn(length))],
      [/^facing (.*)/, (way) => (unit.facing = this.heading(way))],
      [
        /^move from ([A-Z])(\d+) to ([A-Z])(\d+)$/,
        (fromLetter, fromRow, letter, row) => {
          const said = { ...unit };
          this.inCell(said, fromLetter, Number(fromRow));
          if (Math.hypot(said.x - unit.x, said.y - unit.y) > 0.25)
            throw new Error(`The figures are not there: ${clause}`);
          this.inCell(unit, letter, Number(row));
        },
      ],
      [/^(?:put it in|stay in) ([A-Z])(\d+)$/, (letter, row) => this.inCell(unit, letter, Number(row))],
      [
        /^put its middle (.*) from (.*) and (.*) from (.*)/,
        (a, side, b, end) => [this.fromEdge(unit, a, side), this.fromEdge(unit, b, end)],
      ],
      [
        /^move (\d+ \w+) (.*) and (\d+ \w+) (.*)/,
        (a, one, b, other) => [
          step(unit, this.heading(one), inchesIn(a)),
          step(unit, this.heading(other), inchesIn(b)),
        ],
      ],
      [/^move (\d+ \w+) (.*)/, (length, way) => step(unit, this.heading(way), inchesIn(length))],
    ];
    for (const [pattern, doIt] of ways) {
      const [whole, a = '', b = '', c = '', d = ''] = pattern.exec(clause) ?? [];
      if (whole) return void doIt(a, b, c, d);
    }
    throw new Error(`Nobody could carry out "${clause}"`);
  }

  private heading(words: string): number {
    const turn = HEADINGS[words.replace(/^(towards|nearer to|to|on) /, '')];
    if (turn === undefined) throw new Error(`Which way is "${words}"?`);
    return this.away + turn;
  }

  /** Whether the words mean this heading, or its opposite. */
  private signOf(heading: number, words: string): number {
    const lean = Math.cos(rad(heading - this.heading(words)));
    if (Math.abs(lean) < 0.5) throw new Error(`"${words}" does not say which way`);
    return Math.sign(lean);
  }

  private fromEdge(unit: Pose, length: string, edge: string): void {
    const [inward, inches] = [(this.away + (INWARD[edge] ?? NaN)) % 360, inchesIn(length)];
    if (inward % 180 === 0) unit.y = inward === 0 ? this.table.depth - inches : inches;
    else unit.x = inward === 90 ? inches : this.table.width - inches;
  }

  /** For someone who sits at the south edge. */
  private inCell(unit: Pose, letter: string, number: number): void {
    const [column, row] = [letter.charCodeAt(0) - 65, (this.table.grid?.rows ?? NaN) - number];
    const isHexes = this.table.grid?.kind === 'hexes';
    unit.x = 3 * (column + 0.5 + (isHexes ? (row % 2) / 2 : 0));
    unit.y = isHexes ? Math.sqrt(3) * (1 + 1.5 * row) : 3 * (row + 0.5);
  }

  private meet(unit: Block, enemy: Block, face: string, lined: string): void {
    const [, kind, side = ''] = /^(flank|side) (.*)/.exec(face) ?? [];
    const quarters = kind === 'side' ? [0, 90, 180, 270] : kind ? [90, 270] : [face === 'front' ? 0 : 180];
    const lean = (turn: number): number => Math.cos(rad(enemy.facing + turn - this.heading(side)));
    const turn = quarters.reduce((a, b) => (lean(b) > lean(a) ? b : a));
    const out = enemy.facing + turn;
    Object.assign(unit, { x: enemy.x, y: enemy.y, facing: out + 180 });
    step(unit, out, ((turn % 180 === 0 ? enemy.depth : enemy.width) + unit.depth) / 2);
    const [, length, way = ''] = /^off centre by (\d+ \w+) (.*)/.exec(lined) ?? [];
    if (length) step(unit, out + 90 * this.signOf(out + 90, way), inchesIn(length));
  }
}
