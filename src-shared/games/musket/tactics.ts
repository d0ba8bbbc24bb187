import { present } from '../../core/refusal';
import type { Reason, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { dispositionsOf, gapTo } from '../../kit/bodies/combat-estimates';
import { hasMarched, reasonForMoving } from '../../kit/bodies/doctrine';
import { evaluateBodies } from '../../kit/bodies/evaluation';
import { armyMove, armyMoveParts, movesAtRandom } from '../../kit/bodies/tactics';
import { READY, redeploying } from '../../kit/deployment-reasons';
import { deploymentParts } from '../../kit/deployment-tactics';
import { enemiesOf, unitOf, unitsOf } from '../../kit/forces';
import { isInMelee } from '../../kit/melee';
import { gapBetween } from '../../space/block';
import { arcOf } from '../../space/contact';
import { COMBAT_ESTIMATES } from './combat-estimates';
import { formationsFor, type Formation } from './formations';
import { drillFor, MOVEMENT_RULES } from './movement';
import type { Action, Musket, State, Unit } from './state';
import { aimsOf } from './targeting';
import { questionOf } from './turn';

/** Foot march in column while the enemy is further off than this, and deploy when he is nearer than that. */
const [MARCHING, DEPLOYING] = [18, 14];

/** Square where horse can get at a flank, or outnumber the foot who threaten it; column for a long march; else line. */
function formationFor(state: State, unit: Unit): Formation {
  if (unit.troop.arm !== 'foot') return 'line';
  const enemies = enemiesOf(state, unit.side).filter((enemy) => !isInMelee(state, enemy));
  const horse = enemies.filter(
    (enemy) =>
      enemy.troop.arm === 'horse' &&
      !enemy.disrupted &&
      enemy.strength > 1 &&
      gapTo(enemy, unit) <= MOVEMENT_RULES.paceOf(state, enemy),
  );
  const foot = enemies.some(
    (enemy) => enemy.troop.arm === 'foot' && gapBetween(enemy, unit) <= state.options.musketRange + 2,
  );
  const exposed = unit.formation !== 'line' || horse.some((enemy) => arcOf(unit, enemy) !== 'front');
  if (horse.length > 0 && exposed && !foot) return 'square';
  const gap = Math.min(...enemiesOf(state, unit.side).map((enemy) => gapTo(unit, enemy)));
  return gap > (unit.formation === 'column' ? DEPLOYING : MARCHING) ? 'column' : 'line';
}

function drill(view: State, side: SideId): Action | undefined {
  if (hasMarched(view, side)) return undefined;
  for (const unit of unitsOf(view, side).filter(({ turn, disrupted }) => !turn.drilled && !disrupted)) {
    const formation = formationFor(view, unit);
    if (formation !== unit.formation && !('refusal' in drillFor(view, unit, formation)))
      return { type: 'form', side, unit: unit.id, formation };
  }
  return undefined;
}

export function drilled(view: State, side: SideId, temperament?: Temperament): Action {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment':
      return { type: 'beginBattle', side };
    case 'square':
      return { type: 'meetCharge', side, square: true };
    case 'targets':
      return { type: 'shoot', side };
    case 'movement':
      return drill(view, side) ?? armyMove(COMBAT_ESTIMATES, view, side, temperament);
  }
}

export function candidates(view: State, side: SideId): Action[] {
  const own = unitsOf(view, side);
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment':
      return [{ type: 'beginBattle', side }];
    case 'square':
      return [true, false].map((square) => ({ type: 'meetCharge', side, square }));
    case 'targets':
      return [
        { type: 'shoot', side },
        ...own
          .flatMap((unit) => aimsOf(view, unit).slice(1, 2))
          .map((aim): Action => ({ type: 'aim', side, ...aim })),
      ];
    case 'movement': {
      const forms = own.flatMap((unit) =>
        formationsFor(unit.troop).flatMap((formation): Action[] =>
          'refusal' in drillFor(view, unit, formation)
            ? []
            : [{ type: 'form', side, unit: unit.id, formation }],
        ),
      );
      return [...movesAtRandom(COMBAT_ESTIMATES, view, side), ...forms];
    }
  }
}

const FORMING: Record<Formation, string> = {
  square: 'there is cavalry about',
  column: 'it is a long way yet',
  line: 'every musket will be wanted',
};

function explain(view: State, action: Action): Reason {
  switch (action.type) {
    case 'deploy':
      return redeploying(view, action.placements);
    case 'beginBattle':
      return READY;
    case 'form':
      return {
        text: `${unitOf(view, action.unit).name} into ${action.formation}: ${FORMING[action.formation]}.`,
        pieces: [action.unit],
      };
    case 'meetCharge':
      return {
        text: action.square
          ? 'Form square: horses will not face it.'
          : 'Standing in line: a full volley may stop them.',
      };
    case 'aim':
    case 'shoot':
      return { text: 'Firing as aimed: hits disrupt when they fall together.', routine: true };
    case 'move':
    case 'endMovement':
      return reasonForMoving(COMBAT_ESTIMATES, view, action);
  }
}

const BLOWS = ['musket.fire', 'musket.melee'];

export const TACTICS: Tactics<Musket> = {
  parts(view, side) {
    const about = questionOf(view)?.about;
    if (about === 'deployment') return deploymentParts(dispositionsOf(COMBAT_ESTIMATES), view, side);
    return about === 'movement' && !drill(view, side) ? armyMoveParts(COMBAT_ESTIMATES, view, side) : [];
  },
  evaluate: (state, side, temperament) => evaluateBodies(COMBAT_ESTIMATES, state, side, temperament),
  isExchangeOver: () => true,
  isSearchOver: (from, now) =>
    now.turn > from.turn && now.playing === from.playing && now.phase === 'charges',
  samples: 1,
  stepsPerPart: 800,
  explain,
  handicaps: [
    { description: 'Rerolls 1s in firing and in melee.', tests: BLOWS, modifier: { reroll: 'ones' } },
    { description: 'One more die in firing and in melee.', tests: BLOWS, modifier: { dice: 1 } },
  ],
};
