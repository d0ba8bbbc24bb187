import { inUnit } from '@shared/kit/measure';
import { useSettings } from '../../client/settings';

/** Puts the lengths in some words into the unit that the user measures in. */
export function useLengths(): (words: string) => string {
  const settings = useSettings();
  return (words) => inUnit(words, settings.current.lengths);
}
