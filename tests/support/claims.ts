// Reads a report as a reader would, and checks what it says against the match's own steps. It shares no code with the telling.
import { beginMatch, playComputers, settle } from '@shared/core/match/loop';
import { framesOf } from '@shared/core/match/frames';
import { viewMatch } from '@shared/core/match/view';
import { playerAt } from '@shared/players/levels';
import { isWords, textOf } from '@shared/report/article';
import { reportOf } from '@shared/report/writing';

export function playedByComputer(rules, { setup, options }, seed, enough) {
  const begun = settle(beginMatch(rules, { setup, options, seed, otherwise: 'drilled' }));
  return viewMatch(playComputers(begun, playerAt, enough), { forAll: true });
}

export function matchReport(rules, match) {
  const story = { date: null, notes: '', photographs: [] };
  return reportOf(
    { ruleSet: () => rules },
    { kind: 'match', name: 'A game', within: null, overruling: null, match, story },
  );
}

export const proseOf = ({ blocks }) => blocks.filter(isWords).map(textOf).join('\n');

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const PLACES = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
export const countIn = (word) =>
  ({ a: 1, once: 1, twice: 2, none: 0 })[word] ??
  (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word));
const placeIn = (word) => PLACES.indexOf(word) + 1;

const SLIPS =
  /undefined|NaN|null|Infinity|\[object| {2}| [,.]|[,.][,.]|\b([a-z]+) \1\b|\b(one|1) (turn|unit|stand|model|length|point|race|round|place)s\b|\b(no|two|three|\d\d) (turn|unit|stand|model|length|race|round)\b(?! of|-)|^[a-z]|[.!?] [a-z]|[^.!?”)]$/;

/** The paragraphs with a hole in them, a slip of number, or a sentence said twice running. */
export function slipsIn({ blocks }) {
  const texts = blocks.filter(({ kind }) => kind === 'paragraph').map(textOf);
  return texts.filter((text) => SLIPS.test(text) || /(?:^|\. )([^.]{12,}\.) \1/.test(text));
}

const sentencesOf = (text) => text.replace(/“[^”]*”/g, 'QUOTE').split(/(?<=[.!?]|QUOTE) (?=[A-Z⟦])/);
const escaped = (name) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

// V is the unit that suffers, and A those that it suffers from.
const FALLS = [
  'A (went on to account for|also accounted for|shot down|picked off|brought down|overwhelmed|made an end of|finished off|destroyed) V',
  'A (caught|took) V in the flank and destroyed',
  'A charged V and swept',
  'A shot V to pieces',
  '[Aa] shot from A dropped V',
  '[Ff]ire from A destroyed V',
  'V(, [a-z ]+ [^.]*,)? (fell to a shot from|fell to|went down fighting|went down before the charge of|(was|were) (finished off|destroyed|wiped out) by( fire from)?) A',
  'V(, untouched until then,) (was|were) wiped out by A',
  'V (was|were) mauled by [^.]*, and did not survive',
  'V(, [^.]*,)? (did not survive|(was|were) lost|broke|gave way|fell\\.)',
];
const HURTS = [
  'V (lost|had the worst of a fight with|traded blows with|came under fire from|came to grips with|was wounded)',
  '(cost|caught) V',
  '(and|between [^.]* and) V( fought it out| were at each other again)?, (and neither|with losses|and both)',
];
const patternOf = (shape) =>
  new RegExp(
    shape
      .replace(/\bV\b/, '⟦(?<victim>\\d+)⟧')
      .replace(/(?<!\[)\bA\b/, '(?<by>⟦\\d+⟧(?:(?:, | and )(?:⟦\\d+⟧|\\w+ others))*)'),
  );
const [FALL_PATTERNS, HURT_PATTERNS] = [FALLS.map(patternOf), HURTS.map(patternOf)];

/** The sentences of a battle's report that are false, or that tell of a unit in words which this cannot check. */
export function falseBattleClaims(rules, match, report) {
  const { tabletop } = rules;
  const frames = framesOf(rules, match.start, match.line);
  const end = frames.at(-1)?.after ?? match.start;
  const bare = (name) => name.replace(/^the /i, '');
  const names = [...new Set(end.units.map(({ name }) => bare(name)))].sort((a, b) => b.length - a.length);
  const armies = end.camps.map(({ side }) => escaped(bare(side.name))).join('|');
  const mention = new RegExp(
    `(?:[Tt]he )?(?:(?:${armies})’s? )?(?<![\\w])(${names.map(escaped).join('|')})(?![\\w’])(?: of (?:the )?(?:${armies})\\b)?`,
    'g',
  );
  const idsOf = (token) => end.units.filter(({ name }) => bare(name) === names[token]).map(({ id }) => id);
  const unit = (state, id) => state.units.find((it) => it.id === id);
  const left = (state, id) => (unit(state, id).status === 'lost' ? 0 : tabletop.strength(state, id).left);
  const harmsIn = ({ events }) => events.flatMap((event) => rules.playtestSupport.harm(event));
  const armyIn = (words) =>
    end.camps
      .map(({ side }) => side)
      .sort((a, b) => b.name.length - a.name.length)
      .find(({ name }) => words.includes(bare(name)))?.id;
  const shareLost = (state, side) => {
    const { lost, strength } = tabletop.standings(state).find((it) => it.side === side);
    return Math.round((100 * lost) / strength);
  };

  const faults = [];
  let turn = 0;
  for (const block of report.blocks.filter(({ kind }) => kind === 'paragraph')) {
    const isFight = /^(opening|struggle|crisis|end)-(?!close|orders)/.test(block.key);
    for (const said of sentencesOf(textOf(block).replace(mention, (_, name) => `⟦${names.indexOf(name)}⟧`))) {
      const check = (isTrue) => isTrue || faults.push(said.replace(/⟦(\d+)⟧/g, (_, token) => names[token]));
      turn = /^A turn later/.test(said) ? turn + 1 : Number(/\b[Tt]urn (\d+)/.exec(said)?.[1] ?? turn);

      const [, victors, turns] =
        block.key === 'lead:words'
          ? (/^(?:It took )?(.*?) (?:broke|beat|drove off|\w+ turns? to break)/.exec(said) ?? []).concat(
              /(\w+) turns?\b/.exec(said)?.[1],
            )
          : [];
      if (said.startsWith('Both armies broke')) check(tabletop.standings(end).every(({ broken }) => broken));
      else if (victors && turns && end.verdict?.winner)
        check(armyIn(victors) === end.verdict.winner && countIn(turns) === end.turn);
      const [, after, army, share] = /^After turn (\d+) (.*?) had lost (\d+)% of their/.exec(said) ?? [];
      if (share)
        check(shareLost(frames.find((it) => it.after.turn > after).after, armyIn(army)) === Number(share));
      const [, first, cost] = /^The day had cost (\D*?) (\d+)% of their/.exec(said) ?? [];
      if (cost && !first.includes('nothing')) check(shareLost(end, armyIn(first)) === Number(cost));
      if (!isFight || !said.includes('⟦')) continue;

      const fall = FALL_PATTERNS.map((it) => it.exec(said)).find(Boolean)?.groups;
      const hurt = HURT_PATTERNS.map((it) => it.exec(said)).find(Boolean)?.groups;
      const victims = idsOf((fall ?? hurt)?.victim);
      const attackers = [...(fall?.by ?? '').matchAll(/\d+(?=⟧)/g)].map(([token]) => idsOf(token));
      const stepsHurting = (id) =>
        frames.filter(({ before, after }) => unit(before, id) && left(after, id) < left(before, id));
      const [, amount] =
        new RegExp(`(\\w+) (?:${tabletop.measure.join('|')})\\b`).exec(
          said.replace(/(its|their) strength/, ''),
        ) ?? [];
      check(
        victims.some((id) => {
          const steps = stepsHurting(id);
          if (!fall)
            return (
              steps.some(({ before }) => before.turn >= turn) &&
              (!amount ||
                countIn(amount) <=
                  steps.reduce((sum, it) => sum + left(it.before, id) - left(it.after, id), 0))
            );
          const fatal = steps.find(({ after }) => unit(after, id).status === 'lost');
          return (
            fatal?.before.turn === turn &&
            attackers.every((ids) => harmsIn(fatal).some(({ by, to }) => to === id && ids.includes(by))) &&
            (!/untouched|at a stroke/.test(said) || steps.length === 1)
          );
        }),
      );
    }
  }
  return faults;
}

/** The same for a race. */
export function falseRaceClaims(rules, match, report) {
  const frames = framesOf(rules, match.start, match.line);
  const end = frames.at(-1).after;
  const N = `(${end.chariots.map(({ name }) => escaped(name)).join('|')})`;
  const team = (name, state = end) => state.chariots.find((it) => it.name === name);
  const place = (name) => end.places.find(({ side }) => side === team(name).id)?.place;
  const order = (state) => state.chariots.filter(({ wrecked }) => !wrecked).sort((a, b) => b.row - a.row);
  const margin = (state) => order(state)[0].row - (order(state)[1]?.row ?? -Infinity);
  const hasLed = (name, by) =>
    frames.some(
      ({ after }) => order(after)[0]?.name === name && (by ? margin(after) === by : margin(after) > 0),
    );
  const blows = frames.flatMap(({ events }) => events.flatMap((event) => rules.playtestSupport.harm(event)));
  const wrecks = end.chariots.filter(({ wrecked }) => wrecked).length;
  const checks = [
    [
      `${N} won by (\\w+) (length|nose)`,
      (name, count, unit) => place(name) === 1 && margin(end) === (unit === 'nose' ? 0 : countIn(count)),
    ],
    [`won by \\w+ \\w+ from ${N}`, (name) => place(name) === 2],
    [`${N} took (second|third)`, (name, nth) => place(name) === placeIn(nth)],
    [
      `(\\w+) of the (\\w+) starters did not finish`,
      (out, all) => countIn(out.toLowerCase()) === wrecks && countIn(all) === end.chariots.length,
    ],
    [
      `${N}(?: had been [^,]*, but[^.]*crashed out|, [^,]*, was wrecked| crashed out| had been [^,]* when a blow)`,
      (name) => team(name).wrecked > 0,
    ],
    [`(?:wrecked|race ended [^.]* for) ${N},`, (name) => team(name).wrecked > 0],
    [
      `${N} (?:took the lead|inherited the lead|got past|came through|broke clear|shook off)`,
      (name) => hasLed(name),
    ],
    [
      `${N} (?:stretched the lead to|pulled|went) (\\w+) length`,
      (name, count) => hasLed(name, countIn(count)),
    ],
    [
      `${N} landed a blow on ${N}`,
      (by, to) => blows.some((it) => it.by === team(by).id && it.to === team(to).id),
    ],
    [
      `${N} took a blow from ${N}`,
      (to, by) => blows.some((it) => it.by === team(by).id && it.to === team(to).id),
    ],
    [
      `${N} [a-z ]+, finishing (\\w+) with ${N} (\\w+)`,
      (a, his, b, theirs) => place(a) === placeIn(his) && place(b) === placeIn(theirs),
    ],
    [
      `than ${N}, from (\\w+) at the start to (\\w+)`,
      (name, from, to) => team(name).started === placeIn(from) && place(name) === placeIn(to),
    ],
    [`roll-off went to ${N}`, (name) => place(name) === 1 && margin(end) === 0],
  ];
  const found = checks.flatMap(([shape, holds]) =>
    [...proseOf(report).matchAll(new RegExp(shape, 'g'))].map(([said, ...parts]) => ({
      said,
      isTrue: holds(...parts),
    })),
  );
  if (found.length === 0 && wrecks < end.chariots.length - 1) return ['Nothing could be checked.'];
  return found.filter(({ isTrue }) => !isTrue).map(({ said }) => said);
}

/** The same for a bout. */
export function falseBoutClaims(rules, match, report) {
  const { pieces, harm, turn: roundIn } = rules.playtestSupport;
  const frames = framesOf(rules, match.start, match.line);
  const end = frames.at(-1).after;
  const named = (all, name) => all.find((it) => it.name.toLowerCase() === name.toLowerCase());
  const N = `(${[...pieces(end), ...rules.sides(end)].map(({ name }) => escaped(name)).join('|')})`;
  const woundsIn = (round, by, to) =>
    frames
      .filter(({ before }) => roundIn(before) === round)
      .flatMap(({ events }) => events.flatMap(harm))
      .filter((it) => it.by === named(pieces(end), by).id && it.to === named(pieces(end), to).id).length;
  const hasFelled = (round, by, to) => woundsIn(round, by, to) > 0 && named(pieces(end), to).strength === 0;
  const checks = [
    [`^${N} beat`, (_, side) => named(rules.sides(end), side).id === match.outcome.winner],
    [`${N} wounded ${N} twice`, (round, by, to) => woundsIn(round, by, to) === 2],
    [`${N} (?:wounded|drew blood from) ${N}`, (round, by, to) => woundsIn(round, by, to) > 0],
    [`${N} took a wound from ${N}`, (round, to, by) => woundsIn(round, by, to) === 1],
    [`${N} (?:felled|put) ${N}`, hasFelled],
  ];
  let round = 0;
  return sentencesOf(proseOf(report).replaceAll('\n', '. ')).filter((said) => {
    round = Number(/^In round (\d+)/.exec(said)?.[1] ?? round);
    return checks.some(([shape, holds]) =>
      [...said.matchAll(new RegExp(shape, 'gi'))].some(([, ...names]) => !holds(round, ...names)),
    );
  });
}
