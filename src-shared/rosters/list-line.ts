import { readNumber } from '../core/numbers';

/** One line of an army list in plain text, taken apart. */
export interface ListLine {
  number: number;
  /** How far it is set in, by spaces and bullets. */
  depth: number;
  name: string;
  count: number | null;
  points: number | null;
  /** Its figure may be no price, as in "Drops: 2", or part of another, as in "Relic (+15 pts)". */
  isPriceInDoubt: boolean;
  /** "2x Grunts [3]" or "2x 3 Grunts" is two units of three. */
  copies: number;
  equipment: string[];
  isHero: boolean;
  /** Set off as a heading is, as in "++ Core ++". */
  isDecorated: boolean;
  /** A blank line or a rule follows it. */
  standsApart: boolean;
}

const FIGURE = String.raw`\d{1,3}(?:[, .']\d{3})+(?:\.\d+)?|\d+(?:[.,]\d+)?`;
const COIN = String.raw`pts?\b\.?|points?\b|punkte|puntos|punti|gc\b|gold(?: crowns)?|credits|ducats`;
/** In brackets, perhaps among other costs: "[4 PL, 65pts]". */
const BRACKETED_POINTS = new RegExp(
  String.raw`[[({](?:[^[\](){}]*?[,;] )?(-?(?:${FIGURE})) ?(?:${COIN})[^[\](){}]*[\])}]`,
  'i',
);
const LOOSE_POINTS = new RegExp(
  String.raw`(?<![\d.,])(\d{1,3}(?:[,.']\d{3})+|\d+(?:[.,]\d+)?) ?(?:${COIN})`,
  'i',
);
const LEADING_POINTS = /^(\d+)(?: [-–] (?=\S)|$)/;
const BARE_POINTS = [
  new RegExp(String.raw`[[(](${FIGURE})[\])](?=\s*(?:$|:|[x×] ?\d+$))`),
  new RegExp(String.raw`(?:\s[-–—=@]|:|\.{2,}|\t)\s*(${FIGURE})$`),
  LEADING_POINTS,
];
/** The price is that of one model. An "@" does not say so, since army builders put it before a unit's total. */
const EACH = /(?:^|(?<=pts?|points?))\.? (?:each|ea\b\.?|per (?:model|figure|stand|base))/i;
/** The 2000 of "1980/2000 pts". */
const POINTS_LIMIT = /(?<=\d) ?\/ ?\d{3,5}(?= ?(?:pts|points)|$)/i;
/** As in "M(4) WS(3) BS(3)". */
const STAT_LINE = /(?:\b\p{L}{1,3}\([^()]{1,4}\) ?){3}/u;
/** "6 pdr gun" is one gun. */
const MEASURE = String.raw`(?:pdrs?|pr|pounders?|lbs?|mm|cm|inch|in\.|cal|tons?|th|st|nd|rd)(?!\p{L})`;
const COUNTS = [
  /[[(](?:[x×] ?(\d+)|(\d+) ?(?:[x×]|models?|figures?|figs|men|stands?|bases?|strong))[\])]/i,
  /^(?:(\d+) ?[x×*](?:\s+|(?=\p{Lu}))|[x×](\d+)\s+)/u,
  /^(\d+) ?X\s+/,
  /(?:\s[x×*] ?(\d+)|[,\s-]+(\d+) (?:models?|figures?|figs|stands?|bases?))$/i,
  new RegExp(String.raw`^(\d+)\s+(?!${MEASURE})(?=\S)`, 'iu'),
];

function tidied(name: string): string {
  return name.replace(/\s+/g, ' ').replace(/^[\s:,|–—-]+|(?:[\s:,|=@–—-]|\.{2,})+$/g, '');
}

function firstMatch(text: string, patterns: readonly RegExp[]): RegExpExecArray | null {
  return patterns.reduce<RegExpExecArray | null>((found, pattern) => found ?? pattern.exec(text), null);
}

/** Points of "1.200" could be either of two numbers, and come back as NaN. */
export function readListLine(written: string, number: number, standsApart: boolean): ListLine {
  const line = written
    .slice(0, 2000)
    .replace(/[^\S\t ]/g, ' ')
    .trimEnd();
  const isDecorated = /^\s*(#+ |[+=*_-]{2,}|\+ .*\+(?: \[[^[]*\])?$)/.test(line);
  const lead = isDecorated ? '' : (/^(?:\s|[•◦▪·‣●○]|[-–*+.>](?=\s))*/.exec(line)?.[0] ?? '');
  const bare = isDecorated ? line.replace(/^[\s#+=*_-]+|[\s#+=*_-]+$/g, '') : line.slice(lead.length);
  const [prefix = '', hero] = /^(?:(hero|char\d+)\s*:\s*|\d+[.)]\s+)/i.exec(bare) ?? [];
  const text = bare.slice(prefix.length).replace(POINTS_LIMIT, '');

  const priced = firstMatch(text, [
    BRACKETED_POINTS,
    LOOSE_POINTS,
    ...(STAT_LINE.test(text) ? [] : BARE_POINTS),
  ]);
  const [before, after] = priced
    ? [text.slice(0, priced.index), text.slice(priced.index + priced[0].length)]
    : [text, ''];
  const countFollows = /^\s*[x×] ?\d+$/.test(after);
  const whole = tidied(before) && !countFollows ? before : `${before}${after}`;
  // Beside points that are called points, a bare number in brackets is the unit's size.
  const sized = priced && /^(.*?)\s*[[(](\d+)[\])](.*)$/.exec(whole);
  const [head = '', ...listed] = (sized?.[1] || whole).split(priced || lead ? /: / : /$^/);
  const copies = (sized?.[1] ? /^([2-9])x / : /^([2-9]) ?x (?=\d+ \p{Lu})/u).exec(head);
  const single = tidied(head).slice(copies?.[0].length);
  const counted = sized?.[1] ? null : firstMatch(single, COUNTS);
  const count = sized?.[1] ? sized[2] : (counted?.[1] ?? counted?.[2]);
  const named = single.replace(counted?.[0] ?? /^/, ' ');
  // One comma may belong to a name, as in "Vane, the Bold".
  const parts = named.split(/, (?![^()[\]]*[)\]])/);
  const listsEquipment = priced && (parts.length > 2 || LEADING_POINTS.test(text));
  const [name = '', ...carried] = listsEquipment ? parts : [named];
  const rest = [
    ...carried,
    ...listed,
    sized?.[3] ?? '',
    whole === before ? after.replace(EACH, '') : '',
  ].join(',');
  const isEach = !copies && (EACH.test(after) || EACH.test(priced?.[0] ?? ''));
  return {
    number,
    depth: lead.replaceAll('\t', '    ').length + Number(/[◦○]/.test(lead)),
    name: tidied(name),
    count: count === undefined ? null : Number(count),
    points: priced ? (readNumber(priced[1] ?? '') ?? NaN) * (isEach ? Number(count ?? 1) : 1) : null,
    isPriceInDoubt: priced !== null && (priced[0].startsWith(':') || before.endsWith('+')),
    copies: Number(copies?.[1] ?? 1),
    equipment: rest.split(/[,|]/).map(tidied).filter(Boolean),
    isHero: Boolean(hero),
    isDecorated,
    standsApart,
  };
}
