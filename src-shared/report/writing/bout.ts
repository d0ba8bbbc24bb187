// A fight between a few figures: who drew blood, who went down, and the last round in the game's own words.
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { listed, within } from '../../core/words';
import type { Luck } from '../../kit/review/luck';
import { paragraph, section, type Block } from '../article';
import { diceInWords } from '../telling/dice';
import { number, sentence, several, times, Voice } from '../telling/phrases';
import { rollsIn, type Played, type Telling } from '../telling/played';
import { stillOf } from '../telling/still';
import type { Turn } from '../telling/turns';

const [MOST_ROUNDS_TOLD, MOST_LINES_QUOTED, LONG_LULL] = [8, 5, 3];
/** The rules whose lines tell of something other than a blow: a lost weapon, a hold, a curse. */
const INCIDENT = /^(triggers|wrestling|hall)$/;

interface Fighter {
  id: string;
  name: string;
  side: SideId;
  strength: number;
}

interface Round extends Turn {
  number: number;
  wounds: { by: string | null; to: string }[];
  fallen: Fighter[];
  /** Only those that had not happened before. */
  incidents: string[];
}

function fightersIn({ rules }: Played, state: unknown): Fighter[] {
  return (rules.playtestSupport?.pieces(state) ?? []).map((it) => ({ ...it, name: within(it.name) }));
}

function incidentsIn({ frames }: Turn): string[] {
  return frames.flatMap(({ lines }) =>
    lines.flatMap(({ rule = '', pieces, text }) => (pieces && INCIDENT.test(rule) ? [text] : [])),
  );
}

function roundsOf(played: Played): Round[] {
  return played.turns.slice(1).map((turn, index) => ({
    ...turn,
    number: index + 1,
    wounds: turn.frames
      .flatMap(({ events }) => events.flatMap((event) => played.rules.playtestSupport?.harm(event) ?? []))
      .filter(({ amount }) => amount > 0),
    incidents: incidentsIn(turn).filter(
      (text) => !played.turns.slice(0, index + 1).some((earlier) => incidentsIn(earlier).includes(text)),
    ),
    fallen: fightersIn(played, turn.end).filter(
      ({ id, strength }) =>
        strength === 0 && fightersIn(played, turn.start).some((it) => it.id === id && it.strength > 0),
    ),
  }));
}

/** A clause for each fighter who was hurt by another. The wound that felled a man is told as his fall. */
function deedsIn(played: Played, { wounds, fallen, end }: Round, voice: Voice): string[] {
  const nameOf = (id: string | null): string =>
    fightersIn(played, end).find((it) => it.id === id)?.name ?? '';
  const told = [...Map.groupBy(wounds, ({ by, to }) => `${by} ${to}`).values()]
    .flatMap((all) => all.slice(-1).map((last) => ({ last, count: all.length })))
    .sort((a, b) => wounds.indexOf(a.last) - wounds.indexOf(b.last))
    .map(({ last, count }) => {
      const [by, to] = [nameOf(last.by), nameOf(last.to)];
      const isFall =
        fallen.some(({ id }) => id === last.to) && last === wounds.findLast((it) => it.to === last.to);
      if (!by) return `${to} ${isFall ? 'went down' : 'was hurt'}`;
      if (isFall) return voice.pick('fall', `${by} felled ${to}`, `${by} put ${to} down`);
      return count > 1
        ? `${by} wounded ${to} ${times(count)}`
        : voice.pick(
            'wound',
            `${by} wounded ${to}`,
            `${to} took a wound from ${by}`,
            `${by} drew blood from ${to}`,
          );
    });
  const unhurt = fallen.filter(({ id }) => !wounds.some(({ to }) => to === id));
  return [...told, ...unhurt.map(({ name }) => `${name} went down`)];
}

/** How many each side had on their feet, after a fall that did not end it. */
function oddsInWords(played: Played, { end, fallen }: Round): string {
  const standing = played.rules.sides(end).map(({ id, name }) => ({
    name: within(name),
    count: fightersIn(played, end).filter(({ side, strength }) => side === id && strength > 0).length,
  }));
  const [more, fewer] = standing.sort((a, b) => b.count - a.count);
  if (fallen.length === 0 || standing.length !== 2 || !more || !fewer?.count) return '';
  return more.count === fewer.count
    ? `That left ${number(more.count)} a side.`
    : `That left ${more.name} with ${number(more.count)} against ${number(fewer.count)}.`;
}

/** Without the bookkeeping, which is about nobody in particular, the totals of rolls, and the tries that came to nothing. */
function lastWordsOf({ rules }: Played, { frames }: Round): string[] {
  return frames
    .filter(
      (frame) =>
        rollsIn(frame)[0]?.passed !== false ||
        frame.events.some((event) => rules.playtestSupport?.harm(event).length),
    )
    .flatMap(({ lines }) =>
      lines.filter(({ pieces, routine, text }) => pieces && !routine && !/: −?\d/.test(text)),
    )
    .map(({ text }) => text)
    .slice(-MOST_LINES_QUOTED);
}

function leadOf(played: Played, rounds: readonly Round[]): string[] {
  const { rules, match, end } = played;
  const sides = rules.sides(end);
  const all = listed(sides.map(({ name }) => within(name)));
  if (!match.outcome)
    return [
      sentence(`${all} met in a ${rules.noun}`),
      `It is not over: ${rules.prompt(end, null).turn} is being played.`,
    ];
  const winner = sides.find(({ id }) => id === match.outcome?.winner);
  const length = rounds.length > 0 ? several(rounds.length, 'round') : '';
  if (!winner) return [sentence(`${all} fought`, length && `for ${length}`, ', and nobody won')];
  const losers = listed(sides.filter((it) => it !== winner).map(({ name }) => within(name)));
  const wounds = rounds.flatMap((round) => round.wounds);
  const isOwn = (id: string): boolean =>
    fightersIn(played, end).some((it) => it.id === id && it.side === winner.id);
  const taken = wounds.filter(({ to }) => isOwn(to)).length;
  const course =
    wounds.length === 0
      ? ''
      : taken === 0
        ? ', without taking a wound'
        : `, giving ${several(wounds.length - taken, 'wound')} and taking ${number(taken)}`;
  return [sentence(`${winner.name} beat ${losers}`, length && `in ${length}`, course)];
}

export function tellBout(played: Played, lucks: readonly Luck[]): Telling {
  const { rules, match, end, turns } = played;
  const voice = new Voice(played.seed);
  const rounds = roundsOf(played);
  const last = match.outcome ? rounds.at(-1) : undefined;
  const weightOf = ({ wounds, fallen }: Round): number => wounds.length + 3 * fallen.length;
  const bloody = rounds.filter((round) => weightOf(round) > 0);
  const eventful = rounds.filter((round) => weightOf(round) > 0 || round.incidents.length > 0);
  const weightiest = eventful.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_ROUNDS_TOLD);
  const [first] = eventful.filter((round) => round !== last);
  const middle = eventful.filter((round) => round !== first && round !== last && weightiest.includes(round));

  const sentencesOf = (round: Round | undefined): string[] => {
    if (!round) return [];
    const incidents = round === last ? '' : round.incidents.slice(0, 2).join(' ');
    const also = incidents && `From the ringside, in round ${round.number}: “${incidents}”`;
    if (!bloody.includes(round)) return [also];
    const lull = round.number - 1 - (eventful[eventful.indexOf(round) - 1]?.number ?? 0);
    const span = several(lull, 'round');
    const [opener, ...more] = deedsIn(played, round, voice);
    return [
      lull >= LONG_LULL
        ? sentence(voice.pick('lull', `for ${span} nobody was hurt`, `${span} went by with no blood drawn`))
        : '',
      sentence(`in round ${round.number},`, opener, more.length === 1 && `, and ${more.join()}`),
      more.length > 1 ? sentence('then', listed(more)) : '',
      also,
      oddsInWords(played, round),
    ];
  };
  const pictureOf = (round: Round | undefined, key: string): Block[] =>
    round ? stillOf(rules, round.end, round.start, { key, caption: `${round.title}: how it ended` }) : [];
  const lastWords = last ? lastWordsOf(played, last).join(' ') : '';
  const untold = total(
    bloody.filter((round) => ![first, last, ...middle].includes(round)),
    ({ wounds }) => wounds.length,
  );
  const nameOf = (id: string): string => within(rules.sides(end).find((side) => side.id === id)?.name ?? id);
  return {
    lead: leadOf(played, rounds),
    body: [
      ...stillOf(rules, turns[0]?.end ?? end, null, { key: 'start', caption: `As the ${rules.noun} began` }),
      ...section('blood', first && bloody.includes(first) ? 'First blood' : 'The opening', [
        ...paragraph('blood', ...sentencesOf(first)),
        ...pictureOf(first, 'blood'),
      ]),
      ...section('fight', 'The fight', [
        ...paragraph(
          'fight',
          ...middle.flatMap(sentencesOf),
          untold > 0 && sentence(`other rounds brought ${several(untold, 'more wound')}`),
        ),
        ...pictureOf(best(middle, weightOf), 'fight'),
      ]),
      ...section('end', 'The end', [
        ...paragraph(
          'end',
          ...sentencesOf(last),
          lastWords && `The last of it, blow by blow: “${lastWords}”`,
        ),
        ...pictureOf(last, 'end'),
        ...paragraph('verdict', match.outcome && rules.prompt(end, null).text),
      ]),
      ...section('dice', 'The dice', paragraph('dice', ...diceInWords(played, lucks, nameOf, voice))),
    ],
  };
}
