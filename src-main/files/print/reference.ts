import type { OptionValues } from '@shared/core/options';
import { total } from '@shared/core/totals';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { clamp } from '@shared/space/pose';
import {
  houseRulesOf,
  plainText,
  sectionsOf,
  type RuleTable,
  type Run,
  type Section,
} from '@shared/workshop/rulebook';
import { markup, type Markup } from '../markup';

/** The letters that fill the smaller of the two papers, times the square of their size in points. */
const ROOM = 540_000;
const POINTS = { least: 5, most: 10 };
/** What a heading or a row costs beyond its letters, in lines left short. */
const BREAK = 45;

function lettersIn({ text, gapFill, tables }: Section): number {
  const rows = tables.flatMap((table) => table.rows);
  return (
    plainText([...text, ...gapFill]).length +
    2 * BREAK +
    total(rows, ({ cells }) => 1.25 * cells.join('').length + BREAK)
  );
}

function proseOf(runs: readonly Run[]): Markup {
  return markup`${runs.map(({ text, changed }) => (changed ? markup`<mark>${text}</mark>` : text))}`;
}

function tableOf({ head, rows }: RuleTable): Markup {
  const cellsOf = ([name, ...cells]: string[]): Markup =>
    markup`<th>${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}`;
  // A die's faces read better down a narrow column than across it.
  const lines = head
    ? head.map((face, at) => ({
        cells: [face, ...rows.map(({ cells }) => cells[at] ?? '')],
        changed: at === 0 && rows.some(({ changed }) => changed),
      }))
    : rows;
  return markup`<table${head && markup` class="die"`}>${lines.map(({ cells, changed }) => markup`<tr${changed && markup` class="changed"`}>${cellsOf(cells)}</tr>`)}</table>`;
}

/** Ever shorter forms of the rules: whole; without Sandtable's rulings on gaps; and without unchanged tables too. */
function abridgements(sections: readonly Section[]): Section[][] {
  const plain = sections.map((section) =>
    section.text.length === 0 || section.gapFill.some(({ changed }) => changed)
      ? section
      : { ...section, gapFill: [] },
  );
  const bare = plain.map((section) => ({ ...section, tables: section.tables.filter(({ head }) => head) }));
  return [[...sections], plain, bare];
}

/** The rules on one page, with the numbers in force. The type is as large as will fit. */
export function referenceOf(rules: RuleSet, options: OptionValues, house: string | null): Markup {
  const changes = houseRulesOf(rules, options);
  const sizeFor = (sections: readonly Section[]): number =>
    Math.sqrt(
      ROOM /
        (total(sections, lettersIn) + total(changes, ({ name, text }) => 1.2 * (name + text).length + BREAK)),
    );
  const forms = abridgements(sectionsOf(rules, options));
  const sections = forms.find((form) => sizeFor(form) >= POINTS.least) ?? forms.at(-1) ?? [];
  const own = changes.map(({ name, text }) => markup`<p><strong>${name}.</strong> ${text}</p>`);
  const body = sections.map(
    ({ paragraph, text, gapFill, tables }) =>
      markup`<h2>${paragraph.title}</h2><p>${proseOf(text)} ${proseOf(gapFill)}</p>${tables.map(tableOf)}`,
  );
  const note = ['Quick reference', house, sections !== forms[0] && 'the rulebook has the finer points'];
  return markup`<main><p class="eyebrow">${note.filter(Boolean).join(' · ')}</p><h1>${rules.name}</h1>
    <div class="reference" style="font-size: ${clamp(sizeFor(sections), POINTS.least - 0.5, POINTS.most).toFixed(2)}pt">
    ${own.length > 0 && markup`<section class="house"><h2>House rules</h2>${own}</section>`}${body}</div></main>`;
}
