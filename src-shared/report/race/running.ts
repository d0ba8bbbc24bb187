// How the lead went, and who got into trouble, before the last leg.
import { chariotOf, frontToBack, leadersOf } from '../../racing/pack';
import { paragraph, type Block } from '../article';
import { nth, number, sentence, Voice } from '../telling/phrases';
import { lengths, whereIn } from '../telling/racing';
import { stillOf } from '../telling/still';
import { duelLeg, leaderOf, placeIn, type Leg, type Race, namesOf } from './record';

const [MOST_LEGS_TOLD, MOST_SCARES_TOLD] = [5, 3];

/** What a leg did to the lead. Empty if it did nothing. */
function legInWords({ legs, voice }: Race, leg: Leg): string {
  const { before, after, leader } = leg;
  const [was, where] = [leaderOf(before), whereIn(leg)];
  const [, chaser] = frontToBack(after);
  if (!leader) {
    const level = leadersOf(after);
    if (!was && leg.index === 0 && level.length > 1)
      return `${namesOf(after, level)} were level in front ${where}`;
    if (!was || level.length === 0) return '';
    return level.includes(was.id)
      ? voice.pick(
          'caught',
          `${was.name} was caught by ${namesOf(
            after,
            level.filter((id) => id !== was.id),
          )} ${where}`,
          `${where}, ${namesOf(
            after,
            level.filter((id) => id !== was.id),
          )} drew level with ${was.name}`,
        )
      : `${was.name} lost the lead ${where}, which left ${namesOf(after, level)} level in front`;
  }
  if (!chaser) return '';
  const gap = leader.row - chaser.row;
  if (was?.id === leader.id) {
    const earlier = was.row - (frontToBack(before)[1]?.row ?? was.row);
    if (gap === earlier)
      return leg.index === 0
        ? `${leader.name} kept the lead ${where}, with ${chaser.name} ${lengths(gap)} back`
        : '';
    return gap > earlier
      ? voice.pick(
          'stretch',
          `${leader.name} stretched the lead to ${lengths(gap)} ${where}`,
          `${where}, ${leader.name} pulled ${lengths(gap)} clear`,
        )
      : `${where}, ${chaser.name} cut the gap to ${lengths(gap)}`;
  }
  const from = placeIn(before, leader.id);
  if (was && chariotOf(after, was.id).wrecked)
    return `${leader.name} inherited the lead ${where}, when ${was.name} crashed out`;
  if (from > 2) return `${where}, ${leader.name} came through from ${nth(from)} to lead by ${lengths(gap)}`;
  if (!was && legs.slice(0, leg.index).findLast((it) => it.leader)?.leader?.id === leader.id)
    return voice.pick(
      'again',
      `${leader.name}, having been caught, got clear again ${where}`,
      `${where}, ${leader.name} shook off the challenge once more`,
    );
  return was
    ? voice.pick(
        'passed',
        `${leader.name} took the lead from ${was.name} ${where}`,
        `${where}, ${leader.name} got past ${was.name} and into the lead`,
      )
    : voice.pick(
        'broke',
        `${leader.name} broke clear ${where}, by ${lengths(gap)}`,
        `${where}, ${leader.name} went ${lengths(gap)} ahead`,
      );
}

/** The blows and mishaps that a team survived, and that cost it most places. */
function troubleInWords({ legs, voice }: Race): string[] {
  const scares = legs.flatMap((leg) =>
    frontToBack(leg.after).flatMap(({ id, name }) => {
      const by = leg.blows.find(({ to }) => to === id)?.by;
      const [from, to] = [placeIn(leg.before, id), placeIn(leg.after, id)];
      return by || leg.shaken.includes(id)
        ? [{ leg, name, by: by && chariotOf(leg.after, by).name, from, to }]
        : [];
    }),
  );
  const costOf = ({ from, to }: (typeof scares)[number]): number => 1 / from - 1 / to + 0.01 / from;
  const told = scares.toSorted((a, b) => costOf(b) - costOf(a)).slice(0, MOST_SCARES_TOLD);
  return scares
    .filter((it) => told.includes(it))
    .map(({ leg, name, by, from, to }) => {
      const cause = by
        ? `${name} took a blow from ${by}`
        : `${name} ${voice.pick('scare', 'lost control for a moment', 'had a fright', 'nearly came to grief')}`;
      const cost =
        to > from
          ? `and ${voice.pick('drop', 'dropped', 'slipped')} from ${nth(from)} to ${nth(to)}`
          : voice.pick(
              'no cost',
              'and got away with it',
              'without losing a place',
              'and was none the worse placed',
            );
      return sentence(`${cause} ${whereIn(leg)}, ${cost}`);
    });
}

export function runningOf(race: Race): Block[] {
  const { legs, rules, match, wrecks } = race;
  const early = match.outcome ? legs.slice(0, -1) : legs;
  const isChange = (leg: Leg): boolean =>
    leg.leader !== undefined && leg.leader.id !== leaderOf(leg.before)?.id;
  const weightOf = (leg: Leg): number => leg.swing + (isChange(leg) ? 0.15 : 0) + (leg.index === 0 ? 0.2 : 0);
  const eventful = early.filter((leg) => legInWords({ ...race, voice: new Voice(0) }, leg));
  const told = eventful.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_LEGS_TOLD);
  const pictured = [duelLeg(legs, wrecks), ...wrecks.map(({ leg }) => leg)];
  const chief = told.find((leg) => !pictured.includes(leg));
  const leaders = new Set(legs.flatMap(({ leader }) => leader?.id ?? []));
  return [
    ...paragraph(
      'running',
      ...early.filter((leg) => told.includes(leg)).map((leg) => sentence(legInWords(race, leg))),
      leaders.size > 2 && `In all, ${number(leaders.size)} teams had a turn in front.`,
    ),
    ...(chief
      ? stillOf(rules, chief.after, chief.before, { key: 'running', caption: `${chief.title}: how it ended` })
      : []),
    ...paragraph('trouble', ...troubleInWords(race)),
  ];
}
