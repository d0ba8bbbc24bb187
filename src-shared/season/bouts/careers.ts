import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import type { Harm } from '../../kit/arena/fighters';
import type { Paragraph } from '../../kit/rulebook';
import { teamOf, type CalendarRace, type Result, type Season, type Team } from '../season';

const SPARED_ON = 5;
export const RENOWN = 3;

export interface Career {
  won: number;
  drawn: number;
  lost: number;
  fame: number;
  /** The wounds that he takes into his next bout. */
  carried: number;
  dead: boolean;
}

export function winnerOf({ results }: CalendarRace): SideId | null {
  const [first, ...level] = results.filter(({ place }) => place === 1);
  return first && level.length === 0 ? first.team : null;
}

/** A fighter as he stands before a bout, or else today. It is worked out from the results, so a correction carries through. */
export function careerOf(season: Season, team: Team, before?: CalendarRace): Career {
  const career = { won: 0, drawn: 0, lost: 0, fame: team.fighter?.fame ?? 0, carried: 0, dead: false };
  for (const race of season.races) {
    if (race.id === before?.id) break;
    const result = race.results.find((row) => row.team === team.id);
    if (!result || result.place === null) continue;
    const won = winnerOf(race) === team.id;
    career[won ? 'won' : result.place === 1 ? 'drawn' : 'lost']++;
    if (won && race.source !== 'walkover') career.fame++;
    const harm = result.toll?.harm;
    career.carried = Number(harm === 'wounded' || harm === 'down');
    career.dead ||= harm === 'dead';
  }
  return career;
}

/** A fighter who went down has the dice thrown for his life, and only once: a correction does not throw them again. */
export function tollOn(
  season: Season,
  race: CalendarRace,
  { team, harm }: { team: SideId; harm: Harm },
  dice: Dice,
): NonNullable<Result['toll']> {
  if (!season.games?.mortal) return { harm: harm === 'dead' ? 'down' : harm, mercy: null };
  const before = race.results.find((result) => result.team === team)?.toll;
  if (before?.harm === harm) return before;
  if (harm !== 'down' || before?.harm === 'dead') return { harm, mercy: null };
  const modifiers = [{ reason: 'fame', add: careerOf(season, teamOf(season, team), race).fame }];
  const roll = dice.roll({
    name: 'games.mercy',
    side: null,
    roller: null,
    dice: 2,
    needs: SPARED_ON,
    naturals: true,
    modifiers,
  });
  return { harm: roll.passed ? 'down' : 'dead', mercy: roll.faces.reduce((sum, face) => sum + face) };
}

export const boutRules: readonly Paragraph[] = [
  {
    id: 'games',
    title: 'A season of games',
    gapFill:
      'Bouts make a season as races do. In a league everyone meets everyone, and a draw divides the purse. In a knockout the famous are seeded apart and have the byes, and the purse doubles each round. If a bout of a knockout is drawn, whoever is less hurt goes on, or else the lot decides.',
  },
  {
    id: 'carried',
    title: 'Wounds between bouts',
    gapFill:
      'A fighter who is badly wounded or goes down starts his next bout with one wound, or in a duel with a light injury. Lesser hurts heal, and so does everything between seasons.',
  },
  {
    id: 'fame',
    title: 'Fame',
    gapFill: `Each bout won on the sand is a point of fame, which lasts from season to season. With ${RENOWN} a gladiator is a veteran, and a fencer has one more fate point.`,
  },
  {
    id: 'mercy',
    title: 'Life and death',
    gapFill: `Two dice are thrown for a fighter who goes down, and his fame is added. He lives on ${SPARED_ON} or more, unless they are both 1s. The bouts left to someone who has died or withdrawn are walkovers.`,
  },
];
