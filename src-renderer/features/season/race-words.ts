import { counted } from '@shared/core/words';
import { chariots, raceOptionsFrom } from '@shared/games/chariots';
import type { CalendarRace, ResultSource } from '@shared/season/season';
import { denarii } from '@shared/season/standings';
import { changesIn } from '@shared/workshop/changes';

const SOURCES: Record<ResultSource, string> = {
  played: 'played on screen',
  computer: 'run by the computer',
  typed: 'typed in',
  imported: 'imported',
  walkover: 'a walkover',
};

export function sourceInWords({ source, matchId }: CalendarRace): string {
  if (source === 'typed' && matchId !== null) return 'corrected since its replay';
  return source ? SOURCES[source] : '';
}

const PRIZES_SHOWN = 5;

export function purseInWords({ purse }: CalendarRace): string {
  return purse.slice(0, PRIZES_SHOWN).map(denarii).join(' / ') + (purse.length > PRIZES_SHOWN ? ' …' : '');
}

/** The laps, then each rule that differs from the usual. */
export function rulesInWords(race: CalendarRace): string[] {
  const { laps, theme, ...rest } = raceOptionsFrom(race.options);
  const changes = changesIn(chariots, rest).map(({ brief }) => brief);
  return [counted(laps, 'lap'), ...(theme === 'rockets' ? ['rocket cars'] : []), ...changes];
}
