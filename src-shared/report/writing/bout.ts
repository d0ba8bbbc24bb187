// A fight between a few figures is short, so the rounds that drew blood are told in the game's own words.
import { total } from '../../core/totals';
import { listed } from '../../core/words';
import type { Luck } from '../../kit/review/luck';
import { heading, paragraph, paragraphs, section, type Block } from '../article';
import { diceInWords } from '../telling/dice';
import { inParagraphs } from '../telling/log';
import { sentence, several, times, Voice } from '../telling/phrases';
import { rollsIn, type Played, type Telling } from '../telling/played';
import { stillOf } from '../telling/still';
import type { Turn } from '../telling/turns';

const MOST_ROUNDS_TOLD = 6;

/** Two plain sentences running about one subject become one: "Axel closes with Nocan, and goes down." */
function joined(sentences: readonly string[], names: readonly string[]): string[] {
  const run: string[] = [];
  for (const next of sentences) {
    const last = run.at(-1) ?? '';
    const subject = names.find((name) => next.startsWith(`${name} `) && last.startsWith(`${name} `));
    const [first = '', second = ''] = [last, next].map((said) => said.slice((subject?.length ?? 0) + 1));
    const plain = subject && /^[a-z][^,;:.!]*[.!]$/.test(first) && /^[a-z][^,;:]*$/.test(second);
    if (next === last) run[run.length - 1] = last.replace(/[.!]$/, ', twice$&');
    else if (plain) run[run.length - 1] = `${last.slice(0, -1)}, and ${second}`;
    else run.push(next);
  }
  return run;
}

export function tellBout(played: Played, lucks: readonly Luck[]): Telling {
  const { rules, match, end, turns } = played;
  const voice = new Voice(played.seed);
  const sides = rules.sides(end);
  const pieces = rules.playtestSupport?.pieces(end) ?? [];
  const names = [...sides, ...pieces].map(({ name }) => name).sort((a, b) => b.length - a.length);
  const harmIn = ({ frames }: Turn): { to: string; amount: number }[] =>
    frames
      .flatMap(({ events }) => events.flatMap((event) => rules.playtestSupport?.harm(event) ?? []))
      .filter(({ amount }) => amount > 0);
  const rounds = turns.slice(1);
  /** Without the bookkeeping, which is about nobody in particular, the totals of rolls, and the tries that came to nothing. */
  const linesOf = (round: Turn): string[] =>
    round.frames
      .filter(
        (frame) => rollsIn(frame)[0]?.passed !== false || harmIn({ ...round, frames: [frame] }).length > 0,
      )
      .flatMap(({ lines }) =>
        lines
          .filter(({ pieces, routine, text }) => pieces && !routine && !/: −?\d/.test(text))
          .map(({ text }) => text),
      );
  const weightOf = (round: Turn): number =>
    total(harmIn(round), ({ amount }) => amount) +
    (round === rounds.at(-1) ? 99 : round === rounds[0] ? 0.5 : 0);
  const told = rounds
    .filter(
      (round) => linesOf(round).length > 0 && (rounds.length <= MOST_ROUNDS_TOLD || weightOf(round) > 0),
    )
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_ROUNDS_TOLD);

  const roundBlocks = (round: Turn, index: number): Block[] => {
    if (!told.includes(round)) return [];
    const key = `round-${index + 1}`;
    const passed = rounds.slice(rounds.slice(0, index).findLastIndex((it) => told.includes(it)) + 1, index);
    const span = passed.length === 1 ? 'a round' : several(passed.length, 'round');
    const lull = passed.some((it) => harmIn(it).length > 0)
      ? `blows are traded for ${span}`
      : voice.pick('lull', `for ${span} nobody is hurt`, `no blood is drawn for ${span}`);
    return [
      ...paragraph(`${key}-lull`, passed.length > 0 && sentence(lull)),
      heading(key, round.title),
      ...paragraphs(key, inParagraphs(joined(linesOf(round), names))),
      ...stillOf(rules, round.end, round.start, { key, caption: `${round.title}: how it ended` }),
    ];
  };

  const hurts = rounds.flatMap(harmIn);
  const tolls = pieces.map(({ id, name }) => {
    const count = hurts.filter(({ to }) => to === id).length;
    return count > 0 ? `${name} was hurt ${times(count)}` : `${name} was not hurt`;
  });
  const { turn, text: verdict } = rules.prompt(end, null);
  const nameOf = (id: string): string => sides.find((side) => side.id === id)?.name ?? id;
  return {
    lead: [
      `${listed(sides.map(({ name }) => name))} met in a ${rules.noun}${match.outcome && rounds.length > 0 ? ` of ${several(rounds.length, 'round')}` : ''}.`,
      hurts.length > 0 ? sentence(listed(tolls)) : '',
      match.outcome ? '' : `It is not over: ${turn} is being played.`,
    ],
    body: [
      ...stillOf(rules, turns[0]?.end ?? end, null, { key: 'start', caption: `As the ${rules.noun} began` }),
      ...rounds.flatMap(roundBlocks),
      ...paragraph('verdict', match.outcome && verdict),
      ...section('dice', 'The dice', paragraph('dice', ...diceInWords(played, lucks, nameOf, voice))),
    ],
  };
}
