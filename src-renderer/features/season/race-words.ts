import { resolveOptions } from '@shared/core/options';
import { counted } from '@shared/core/words';
import { raceOptions } from '@shared/rules/chariots/options';
import type { CalendarRace, ResultSource } from '@shared/season/season';
import { denarii } from '@shared/season/standings';

const SOURCES: Record<ResultSource, string> = {
  played: 'played on screen',
  computer: 'run by the computer',
  typed: 'typed in',
  imported: 'imported',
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
  const { laps, theme, ...rest } = resolveOptions(raceOptions, race.options);
  const changes = Object.entries(rest).flatMap(([name, value]) => {
    const option = raceOptions[name as keyof typeof rest];
    const label = option.label.toLowerCase();
    if (String(value) === String(option.default)) return [];
    if (option.kind === 'table') return [`own ${label}`];
    return [
      value === true ? label : value === false || value === 0 ? `no ${label}` : `${label}: ${String(value)}`,
    ];
  });
  return [counted(laps, 'lap'), ...(theme === 'rockets' ? ['rocket cars'] : []), ...changes];
}
