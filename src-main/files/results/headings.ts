import { headingKey } from '../sheets/sheet';

const words = (list: string): RegExp[] =>
  list
    .trim()
    .split(/\s+/)
    .map((word) => new RegExp(`^(${word})$`));

/** What headings usually mean. Where a file has two of one meaning, the earlier in the list is used. */
const MEANINGS = {
  race: words(`race racename grandprix|gp event(name|title)? meeting track(name)? circuit(name)? course venue location
    rennen|lauf|strecke|carrera|gara|corrida|wyscig|zavod|epreuve`),
  round: words(
    `round(no|number)?|rnd|rd race(no|num|number|id)|eventid week|session|game(no)? runde|manche|ronda|runda`,
  ),
  heat: words('heat(no|number)? leg|stage|moto'),
  driver:
    words(`drivers?(name)?|driverfullname charioteer helm(sman)?(name)?|skipper|sailor rider(name)?|jockey
    racer(name)?|pilot(name)?|runner|athlete|competitor(name)? fahrer|pilote|piloto|pilota|kierowca|coureur`),
  team: words('teams?(name)? mannschaft|equipe|equipo|squadra|druzyna'),
  name: words(
    '(full)?name players?(name)? chariot entrant|entry|participant boat(name)?|yacht|horse nom|nombre|nome|spieler (driver|player)id',
  ),
  givenName: words('(first|given|fore)name|vorname|prenom'),
  surname: words('(last|sur|family)name|nachname'),
  faction: words('faction stable constructor(name)? club(name)? manufacturer|ecurie|verein'),
  place:
    words(`place position pos finish result placing (finishing|finish|final|race|overall)(position|pos|place|order)
    positiontext|positionorder|fin|pl|plc platz(ierung)?|posicion|posizione|miejsce|plaats|lugar|puesto`),
  rank: words('rank(ing)?|rk|standing|overall|rang'),
  points: words(
    'points?|pts|pt score denarii|prize(money)?|winnings (race)?points(scored|earned)? punkte|puntos|punti|pontos|punkty|punten',
  ),
  total:
    words(`(grand|season|overall|running|cumulative|championship|gross)?(totals?|tot|sum)(points|pts|denarii|score)?
    (points|pts)total|(cumulative|championship|season|overall|gross)(points|pts)? nett?(points|pts|total|score)? gesamt|summe|totale|totaal`),
  bonus: words('bonus(es|points|pts)?|adjustments?|extrapoints'),
  penalty: words('penalt(y|ies)(points|pts)?|deductions?'),
  reason: words('reason'),
  purse: words('purse|prizes'),
  date: words('(race|event)?date datum|fecha|data'),
  season: words('season|year'),
  status: words('status|outcome timeretired|retired'),
  time: words('(race|total|elapsed|finish|corrected|best|lap|bestlap|fastestlap)?time|elapsed|corrected'),
  count:
    words(`wins?|victories|losses|podiums?|starts|poles?|fastestlaps|wrecks|crashes|dnfs|retirements|races(run|entered|started)?
    entries|finishes|top\\d+s?|1sts|2nds|3rds|firsts|seconds|thirds|(games)?played|games|events|rounds`),
  other:
    words(`(car|kart|sail|boat|bib|start|driver|rider)?(no|nr|num|number|id)|car|kart|sail|bib|index|age|class|cat(egory)?
    div(ision)?|fleet|nat(ionality)?|country|crew|laps?(led|completed)?|(fastest|best)lap|fl|best(finish|result|place)?|worst(finish|result)?
    (average|avg|ave|mean)\\w*|gap|diff(erence)?|behind|interval|change|drop(ped|s)?|discards?|rating|elo|handicap|py|pp[rg]|pct|percent(age)?
    (starting)?grid(position|pos)?|start(pos|position)?|qual(i|ifying)?|notes?|comments?|remarks?|(prev|previous|last)(year|season|week|rank|pos|position)?|unnamed\\d*`),
  opponent: words('home(team)?|away(team)?|visitors?|opponent|loser|(team|player|side|army)[12ab]'),
};
export type Meaning = keyof typeof MEANINGS;

export interface Sense {
  meaning: Meaning;
  /** Lower is preferred. */
  order: number;
}

export function senseOf(heading: string): Sense | null {
  const key = headingKey(heading);
  if (key.length > 40) return null;
  if (key === '') return heading === '' ? null : { meaning: 'other', order: 0 };
  for (const [meaning, patterns] of Object.entries(MEANINGS)) {
    const order = patterns.findIndex((pattern) => pattern.test(key));
    if (order >= 0) return { meaning: meaning as Meaning, order };
  }
  return null;
}

/** A grid may give a race two columns, as "Ostia Pos" and "Ostia Pts". */
export function splitHeading(heading: string): { race: string; holds: 'place' | 'points' | null } {
  const [, race, last = ''] = /^(.{0,120}[^\s_:(-])[\s_:(-]+(\p{L}+)[.)]?$/u.exec(heading) ?? [];
  const meaning = senseOf(last)?.meaning;
  return race && (meaning === 'place' || meaning === 'points') && !senseOf(heading)
    ? { race, holds: meaning }
    : { race: heading, holds: null };
}
