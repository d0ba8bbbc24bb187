import { Refused } from '../core/refusal';

/** Prizes as people write them: "20,10,5", "20 / 10 / 5" or "20 10 5". */
export function readPurse(text: string): number[] {
  const prizes = text.trim().split(/\s*[,;/]\s*|\s+/);
  const odd = prizes.find((prize) => !/^\d+(\.\d+)?$/.test(prize));
  if (odd === undefined) return prizes.map(Number);
  throw new Refused('bad-purse', `A purse is a list of prizes such as 20,10,5, and "${odd}" is not a prize.`);
}
