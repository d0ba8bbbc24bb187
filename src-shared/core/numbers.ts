const MONEY = /^[£$€]\s*|\s*(?:[£$€]|pts?\.?|points?|denarii|denarius)$/gi;

/**
 * A number as people and spreadsheets write it: "120 pts", "1,200", "1 200", "12,5" or "2.03E+02".
 * Null for anything else, and for "1.200", which is twelve hundred in one country and just over one in another.
 */
export function readNumber(written: string): number | null {
  if (written.length > 40) return null;
  const text = written.trim().replace(MONEY, '').replace(/^[−–]/, '-').replace(/^\+/, '');
  const unsigned = text.replace(/^-/, '');
  if (/^[1-9]\d{0,2}\.\d\d0$/.test(unsigned)) return null;
  const plain = /^[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d+)?$/.test(unsigned)
    ? text.replace(/[,\s'’]/g, '')
    : /^[1-9]\d{0,2}([.\s]\d{3})+,\d+$/.test(unsigned)
      ? text.replace(/[.\s]/g, '').replace(',', '.')
      : text.replace(',', '.');
  return /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) && Math.abs(Number(plain)) <= 1e9
    ? Number(plain) + 0
    : null;
}
