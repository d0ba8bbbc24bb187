import { readNumber } from '../core/numbers';
import { Refused } from '../core/refusal';

/** Nobody writes a prize as "000", and a first prize of 1 is not followed by one of 500. */
const THOUSANDS = /^\d{1,2},\d{3}(,|$)|,0\d\d(,|$)/;

function prizesIn(text: string): string[] {
  // Beside a semicolon or a stroke, a comma belongs to its number.
  if (/[;/]/.test(text)) return text.split(/\s*[;/]\s*/);
  if (/^\d+(\s*[-–]\s*\d+)+$/.test(text)) return text.split(/\s*[-–]\s*/);
  const parts = text.split(/\s*,\s+|\s+,?/);
  return parts.flatMap((part) => {
    if (!THOUSANDS.test(part)) return part.split(',');
    if (parts.length > 1 || /^\d+,\d{3}$/.test(part)) return [part];
    throw new Refused(
      'bad-purse',
      `In "${part}" a comma could part two prizes or mark thousands. Put a space after each prize, as in 1,000, 500, 250.`,
    );
  });
}

/** Prizes as people write them: "20,10,5", "20 / 10 / 5", "20 10 5", "25-18-15" or "1,000, 500, 250". */
export function readPurse(text: string): number[] {
  return prizesIn(text.trim().replace(/(?<=\d)\s(?=0\d\d\b)/g, ',')).map((written) => {
    const prize = readNumber(written);
    if (prize !== null && prize >= 0) return prize;
    throw new Refused(
      'bad-purse',
      `A purse is a list of prizes such as 20,10,5, and "${written}" is not a prize.`,
    );
  });
}
