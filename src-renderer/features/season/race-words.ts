import type { CalendarRace, ResultSource, Season } from '@shared/season/season';
import { optionsOfRace, racingGameOf } from '@shared/season/season-rules';
import { denarii } from '@shared/season/standings';
import { changesIn } from '@shared/workshop/changes';
import { useCatalog } from '../../client/catalog';

const SOURCES: Record<ResultSource, string> = {
  played: 'played on screen',
  computer: 'run by the computer',
  typed: 'typed in',
  imported: 'imported',
  walkover: 'a walkover',
};

export function sourceInWords({ source, matchId }: Pick<CalendarRace, 'source' | 'matchId'>): string {
  if (source === 'typed' && matchId !== null) return 'corrected since its replay';
  return source ? SOURCES[source] : '';
}

const PRIZES_SHOWN = 5;

export function purseInWords({ purse }: CalendarRace): string {
  return purse.slice(0, PRIZES_SHOWN).map(denarii).join(' / ') + (purse.length > PRIZES_SHOWN ? ' …' : '');
}

/** What sets the race apart, and then each other rule that differs from the usual. */
export function rulesInWords(season: Season, race: CalendarRace): string[] {
  const game = racingGameOf(useCatalog(), season);
  const options = optionsOfRace(game, race);
  const headline = game.racing.headline(options);
  const rest = Object.entries(options).filter(([name]) => !headline.options.includes(name));
  return [...headline.words, ...changesIn(game, Object.fromEntries(rest)).map(({ brief }) => brief)];
}
