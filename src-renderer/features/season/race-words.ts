import type { CalendarRace, ResultSource } from '@shared/season/season';
import { optionsOfRace } from '@shared/season/season-rules';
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

export function sourceInWords({ source, matchId }: CalendarRace): string {
  if (source === 'typed' && matchId !== null) return 'corrected since its replay';
  return source ? SOURCES[source] : '';
}

const PRIZES_SHOWN = 5;

export function purseInWords({ purse }: CalendarRace): string {
  return purse.slice(0, PRIZES_SHOWN).map(denarii).join(' / ') + (purse.length > PRIZES_SHOWN ? ' …' : '');
}

/** What sets the race apart, and then each other rule that differs from the usual. */
export function rulesInWords(race: CalendarRace): string[] {
  const game = useCatalog().racingGame();
  const options = optionsOfRace(useCatalog(), race);
  const headline = game.racing.headline(options);
  const rest = Object.entries(options).filter(([name]) => !headline.options.includes(name));
  return [...headline.words, ...changesIn(game, Object.fromEntries(rest)).map(({ brief }) => brief)];
}
