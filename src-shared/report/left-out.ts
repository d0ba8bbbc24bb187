import { counted } from '../core/words';

/** What to tell the user when some photographs could not go into a file. */
export function leftOutInWords(pictures: number): string {
  const [was, it] = pictures === 1 ? ['was', 'it'] : ['were', 'they'];
  return `${counted(pictures, 'picture')} ${was} left out: ${it} could not be read, and so could not be cleaned of a camera’s notes, such as where ${it} ${was} taken.`;
}
