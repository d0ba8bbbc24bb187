// One race of a season, in a few sentences. Its wording goes by its number, so a correction changes no other race's.
import { listed } from '../../core/words';
import type { Pack } from '../../racing/pack';
import { boutInWords } from '../../season/bouts/words';
import { heatLabel } from '../../season/heats';
import { WRECK, type Result } from '../../season/season';
import { inPoints, started } from '../../season/standings';
import { fewOf, nth, possessive, sentence, Voice } from '../telling/phrases';
import { marginInWords } from '../telling/racing';
import type { Round } from './course';
import { driverOf, nameOf, type Told } from './themes';

function winInWords({ season, rounds }: Told, round: Round, finish: Pack | undefined, voice: Voice): string {
  const at = (place: number): Result[] => round.race.results.filter((result) => result.place === place);
  const teams = (results: Result[]): string =>
    fewOf(
      results.map(({ team }) => nameOf(season, team)),
      3,
    );
  const [winner, ...sharing] = at(1);
  if (!winner) return 'there was no winner';
  if (sharing.length > 0) return `${teams(at(1))} shared the win`;
  const [who, second, third] = [driverOf(season, winner), teams(at(2)), teams(at(3))];
  if (!second) return `${who} won`;
  const earlier = rounds.slice(0, rounds.indexOf(round)).map(({ winners }) => winners.includes(winner.team));
  const run = earlier.length - earlier.lastIndexOf(false);
  const margin = finish ? ` ${marginInWords(finish)}` : '';
  if (run > 1)
    return voice.pick(
      'again',
      `${who} won for the ${nth(run)} time running, beating ${second}${margin}`,
      `it was ${who} again, ahead of ${second}${margin}`,
    );
  if (earlier.length > 1 && !earlier.includes(true))
    return voice.pick(
      'maiden',
      `${who} took a first win of the season, beating ${second}${margin}`,
      `${who} got off the mark, ahead of ${second}${margin}`,
      `there was a new name on top: ${who} beat ${second}${margin}`,
    );
  return voice.pick(
    'won',
    `${who} won${margin} from ${second}${third && `, with ${third} third`}`,
    `${second} had to settle for second, as ${who} won${margin}`,
    `the day went to ${who}, who beat ${second}${margin}`,
    `${who} came home ahead of ${second}${margin}${third && `, and ${third} took third`}`,
  );
}

function leadInWords({ season, rounds }: Told, round: Round, voice: Voice): string {
  const { leader, margin } = round;
  const before = rounds[rounds.indexOf(round) - 1];
  if (!before || season.games?.format === 'knockout') return '';
  if (!leader) return before.leader ? 'that left the top of the table level' : '';
  const [name, gap] = [nameOf(season, leader), inPoints(season, margin)];
  if (!before.leader && rounds.findLast((it) => it.number < round.number && it.leader)?.leader === leader)
    return `${name} was alone in front again`;
  if (leader !== before.leader)
    return voice.pick(
      'top',
      `${name} went to the top of the table, ${gap} clear`,
      `that put ${name} in front, by ${gap}`,
    );
  if (season.games) return '';
  if (margin < before.margin)
    return voice.pick(
      'cut',
      `${possessive(name)} lead was cut to ${gap}`,
      `the gap to ${name} at the top closed to ${gap}`,
    );
  return margin > before.margin && round.number % 2 === 0 ? `${name} now led by ${gap}` : '';
}

/** `finish` is how it ended on screen, if that is the result that counts. A storyline tells its own wrecks. */
export function raceInWords(
  told: Told,
  round: Round,
  finish: Pack | undefined,
  storyline: string[],
): string[] {
  const { season } = told;
  const { race } = round;
  const voice = new Voice(round.number);
  const lead = sentence(leadInWords(told, round, voice));
  if (race.tie) return [boutInWords(season, race), lead];
  const { heats = [] } = race;
  const qualifying = heats.flatMap(({ entries }, at) => {
    const winners = entries.filter(({ place }) => place === 1).map(({ team }) => nameOf(season, team));
    return winners.length > 0 ? [`${heatLabel(heats, at)} went to ${listed(winners)}.`] : [];
  });
  const out = (isWanted: (result: Result) => boolean): string[] =>
    race.results.filter((it) => it.place === null && isWanted(it)).map(({ team }) => nameOf(season, team));
  const wrecked = season.storyline ? [] : out(({ remark }) => remark === WRECK);
  const retired = out((it) => started(it) && /^(DNF|Ret)/i.test(it.remark ?? ''));
  return [
    ...qualifying,
    sentence(winInWords(told, round, finish, voice)),
    wrecked.length > 0
      ? sentence(
          fewOf(wrecked, 3),
          voice.pick(
            'out',
            'crashed out',
            wrecked.length > 1 ? 'were wrecked' : 'was wrecked',
            'ended the day in the wreckage',
          ),
        )
      : '',
    retired.length > 0 ? sentence(fewOf(retired, 3), 'did not finish') : '',
    ...storyline,
    lead,
  ];
}
