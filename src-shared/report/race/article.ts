import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { listed } from '../../core/words';
import type { Luck } from '../../kit/review/luck';
import { chariotOf, frontToBack, leadersOf, type Pack, type Runner } from '../../racing/pack';
import { paragraph, section, type Block } from '../article';
import { diceInWords } from '../telling/dice';
import { nth, number, sentence, times, Voice } from '../telling/phrases';
import type { Played, Telling } from '../telling/played';
import { lengths, marginInWords, whereIn } from '../telling/racing';
import { stillOf } from '../telling/still';
import { duelLeg, duelOf, leaderOf, legsOf, placeIn, wrecksOf, namesOf, type Race } from './record';
import { runningOf } from './running';

const MOST_WRECKS_TOLD = 4;

const withDriver = ({ name, driverName }: Runner): string =>
  driverName ? `${name}, driven by ${driverName.replace(/^A /, 'a ')},` : name;
const placed = ({ places }: Pack, place: number): SideId[] =>
  places.filter((it) => it.place === place).map(({ side }) => side);

function leadOf({ last, legs, wrecks, match, rules }: Race): string[] {
  const field = last.chariots.length;
  if (!match.outcome)
    return [
      sentence(`${number(field)} teams are racing, and it is not over`),
      `They have reached this point: ${rules.prompt(last, null).turn}.`,
    ];
  const [winners, second] = [placed(last, 1), placed(last, 2)];
  const toll =
    wrecks.length > 0 && winners.length > 0
      ? sentence(`${number(wrecks.length)} of the ${number(field)} starters did not finish`)
      : '';
  const [id] = winners;
  if (!id) return [`Nobody won: all ${number(field)} starters were wrecked.`];
  if (winners.length > 1) return [`${namesOf(last, winners)} could not be parted at the line.`, toll];
  const winner = chariotOf(last, id);
  const since = legs[legs.findLastIndex(({ leader }) => leader?.id !== id) + 1];
  const course = !since
    ? ''
    : since.index === 0
      ? ', and was in front at the end of every leg'
      : `, after going ahead for good ${whereIn(since)}`;
  return [
    sentence(
      withDriver(winner),
      second.length > 0
        ? `won ${marginInWords(last)} from ${namesOf(last, second)}${course}`
        : 'won as the only team left running',
    ),
    toll,
  ];
}

function startOf({ legs, last, rules, voice, turns }: Race): Block[] {
  const grid = legs[0]?.before;
  if (!grid) return [];
  const { options } = last as Pack & {
    options: Parameters<NonNullable<Race['rules']['racing']>['headline']>[0];
  };
  const order = grid.chariots.toSorted((a, b) => a.started - b.started);
  const [first, rear] = [order[0], order.at(-1)];
  const card = rules.racing?.headline(options).words.join(', ');
  const weather = turns[0]?.frames.flatMap(({ lines }) => lines).find(({ rule }) => rule === 'weather')?.text;
  return [
    ...paragraph(
      'start',
      sentence(
        `${number(order.length)} teams ${voice.pick('field', 'came to the line', 'lined up')}`,
        card && `(${card})`,
      ),
      weather && `The word from the track: “${weather}”`,
      first &&
        rear &&
        sentence(
          voice.pick(
            'grid',
            `${withDriver(first)} had the best of the line-up, and ${withDriver(rear)} had the worst`,
            `${withDriver(first)} started first, and ${withDriver(rear)} started last`,
          ),
        ),
    ),
    ...stillOf(rules, grid, null, { key: 'start', caption: 'The line-up' }),
  ];
}

function duelBlocks({ legs, last, rules, match, voice, wrecks }: Race): Block[] {
  const duel = duelOf(legs);
  if (!duel) return [];
  const { pair, close, passes } = duel;
  const names = listed(pair.map(({ name }) => name));
  const blows = [pair, pair.toReversed()].flatMap(([by, to]) => {
    const struck = legs.flatMap((leg) =>
      leg.blows.filter((it) => it.by === by?.id && it.to === to?.id).map(() => leg),
    );
    const [first] = struck;
    return first
      ? [
          `${by?.name} landed a blow on ${to?.name} ${struck.length > 1 ? times(struck.length) : whereIn(first)}`,
        ]
      : [];
  });
  const [ahead, behind] = last.places.filter(({ side }) => pair.some(({ id }) => id === side));
  const name = (id: SideId): string => chariotOf(last, id).name;
  const outcome =
    !match.outcome || !ahead || !behind
      ? ''
      : ahead.place === null
        ? 'neither of them finished'
        : behind.place === null
          ? `it ended with ${name(behind.side)} wrecked, and ${name(ahead.side)} went on to finish ${nth(ahead.place)}`
          : ahead.place === behind.place
            ? 'they finished level'
            : `${name(ahead.side)} ${voice.pick('settled', 'had the last word', 'came off better')}, finishing ${nth(ahead.place)} with ${name(behind.side)} ${nth(behind.place)}`;
  const shown = duelLeg(legs, wrecks);
  return [
    ...paragraph(
      'duel',
      sentence(
        voice.pick(
          'duel',
          `${names} could not shake each other off: they`,
          `the race within the race was between ${names}, who`,
        ),
        `ended ${close.length === legs.length ? `all ${number(legs.length)}` : `${number(close.length)} of the ${number(legs.length)}`} legs within a length of each other${passes > 0 ? `, and changed places ${times(passes)}` : ''}`,
      ),
      sentence(blows.join(', and ')),
      sentence(outcome),
    ),
    ...(shown
      ? stillOf(rules, shown.after, shown.before, { key: 'duel', caption: `${names} ${whereIn(shown)}` })
      : []),
  ];
}

function crashBlocks({ wrecks, last, rules, voice }: Race): Block[] {
  const told = wrecks.toSorted((a, b) => a.place - b.place).slice(0, MOST_WRECKS_TOLD);
  const [chief] = told;
  if (!chief) return [];
  const rest = wrecks.filter((it) => !told.includes(it)).map(({ runner }) => runner.id);
  const sentences = wrecks
    .filter((it) => told.includes(it))
    .map(({ runner, place, leg, by }) => {
      const standing =
        place > 1 ? `lying ${nth(place)}` : leaderOf(leg.before) ? 'in the lead' : 'sharing the lead';
      const where = whereIn(leg);
      return sentence(
        by
          ? voice.pick(
              'wrecked by',
              `${runner.name} had been ${standing} when a blow from ${chariotOf(last, by).name} ended it ${where}`,
              `${chariotOf(last, by).name} wrecked ${runner.name}, then ${standing}, ${where}`,
            )
          : voice.pick(
              'wrecked',
              `${runner.name} had been ${standing}, but ${leg.shaken.includes(runner.id) ? 'lost control and ' : ''}crashed out ${where}`,
              `${runner.name}, ${standing}, was wrecked ${where}`,
              `the race ended ${where} for ${runner.name}, who had been ${standing}`,
            ),
      );
    });
  return [
    ...paragraph('crash', ...sentences, rest.length > 0 && `The track also claimed ${namesOf(last, rest)}.`),
    ...stillOf(rules, chief.after, chief.before, {
      key: 'crash',
      caption: `${chief.leg.title}. ${chief.words}`,
    }),
  ];
}

function finishBlocks({ legs, last, rules, match, voice }: Race): Block[] {
  const [leg, [id, ...sharing]] = [legs.at(-1), placed(last, 1)];
  if (!match.outcome || !leg || !id) return [];
  const { before } = leg;
  const [winner, leader, [, chaser]] = [chariotOf(last, id), leaderOf(before), frontToBack(before)];
  const entry = !chaser
    ? ''
    : leader
      ? `${leader.name} began the last leg ${lengths(leader.row - chaser.row)} ahead of ${chaser.name}`
      : `${namesOf(before, leadersOf(before))} began the last leg level`;
  const level = leadersOf(last);
  const run =
    sharing.length > 0
      ? `${namesOf(last, [id, ...sharing])} crossed the line together, and shared the win`
      : level.length > 1
        ? `${namesOf(last, level)} reached the line together, and the roll-off went to ${winner.name}`
        : frontToBack(last).length === 1
          ? `${winner.name} came home alone`
          : leader?.id === id
            ? `${voice.pick('held', 'the lead held, and', 'it was enough, and')} ${winner.name} won ${marginInWords(last)}`
            : placeIn(before, id) > 1
              ? `it was not enough: ${winner.name} came from ${nth(placeIn(before, id))} to win ${marginInWords(last)}`
              : `${winner.name} found the most, and won ${marginInWords(last)}`;
  const minor = [2, 3].flatMap((place) =>
    placed(last, place).length > 0 ? [`${namesOf(last, placed(last, place))} took ${nth(place)}`] : [],
  );
  const gains = last.places.flatMap(({ side, place }) =>
    place === null ? [] : [{ ...chariotOf(last, side), place }],
  );
  const climber = best(
    gains.filter(({ started, place }) => started - place >= 2),
    ({ started, place }) => started - place,
  );
  return [
    ...paragraph(
      'finish',
      sentence(entry),
      sentence(run),
      sentence(minor.join(', and ')),
      climber &&
        `Nobody made up more places than ${climber.name}, from ${nth(climber.started)} at the start to ${nth(climber.place)}.`,
    ),
    ...stillOf(rules, last, before, { key: 'end', caption: 'At the line' }),
  ];
}

export function tellRace(played: Played, lucks: readonly Luck[]): Telling {
  const legs = legsOf(played);
  const race: Race = {
    ...played,
    legs,
    wrecks: wrecksOf(legs),
    last: played.end as Pack,
    voice: new Voice(played.seed),
  };
  const nameOf = (id: SideId): string => chariotOf(race.last, id).name;
  return {
    lead: leadOf(race),
    body: [
      ...section('running', 'The running', [...startOf(race), ...runningOf(race)]),
      ...section('duel', 'The duel', duelBlocks(race)),
      ...section('crash', race.wrecks.length > 1 ? 'The crashes' : 'The crash', crashBlocks(race)),
      ...section('finish', 'The finish', finishBlocks(race)),
      ...section('dice', 'The dice', paragraph('dice', ...diceInWords(played, lucks, nameOf, race.voice))),
    ],
  };
}
