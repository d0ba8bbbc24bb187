import { Catalog } from '../kit/rule-sets/catalog';
import { ancients } from './ancients';
import { chariots } from './chariots';
import { firefight } from './firefight';
import { generals } from './generals';
import { gladiators } from './gladiators';
import { hippodrome } from './hippodrome';
import { madisonHill } from './madison-hill';
import { musket } from './musket';
import { openHand } from './open-hand';
import { raygun } from './raygun';

/** The games that come with Sandtable. Only the ways into the program import this, and they hand it on. */
export const BUILT_IN_GAMES = new Catalog([
  chariots,
  hippodrome,
  ancients,
  madisonHill,
  generals,
  musket,
  raygun,
  firefight,
  gladiators,
  openHand,
]);
