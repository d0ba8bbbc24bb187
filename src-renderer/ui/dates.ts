const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });
const TIME = new Intl.DateTimeFormat('en-GB', { hour: '2-digit', minute: '2-digit' });

/** A date that the user gave, as YYYY-MM-DD. It belongs to no time zone. */
export function dayInWords(date: string): string {
  return DAY.format(new Date(`${date}T12:00`));
}

export function momentInWords(moment: string): string {
  const then = new Date(moment);
  return then.toDateString() === new Date().toDateString() ? `Today, ${TIME.format(then)}` : DAY.format(then);
}

export function dayAndTime(moment: string): string {
  const then = new Date(moment);
  return `${DAY.format(then)}, ${TIME.format(then)}`;
}
