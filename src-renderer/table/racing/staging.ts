// How the events that all races have are acted out on the track.
import type { Roll } from '@shared/core/dice/roll';
import type { FinishEvent } from '@shared/racing/finish';
import type { Pack as Field, Runner } from '@shared/racing/pack';
import type { Markers } from '@shared/scene/circus/tags';
import type { Pack, RaceEffect, Racer } from '../../stage/hippodrome';
import type { Sound } from '../../stage/sounds';
import { shortNamer } from './names';

/** How an event is acted out, and for how many milliseconds at normal speed. */
export type Acting = [ms: number, ...raceEffects: RaceEffect[]];

/** What a game tells the track. */
export interface RaceStaging<Race, Event> {
  packOf(race: Race): Pack;
  actingOf(event: Event, before: Race): Acting;
}

export function racersOf<R extends Runner>(race: Field<R>, markersOf: (chariot: R) => Markers): Racer[] {
  const nameOf = shortNamer(race);
  return race.chariots.map((chariot) => {
    const { id, colour, emblem, row, lane, wrecked } = chariot;
    return { id, name: nameOf(id), colour, emblem, row, lane, wrecked: wrecked > 0, ...markersOf(chariot) };
  });
}

export function dice({ roller, faces, dropped = [], passed }: Roll): RaceEffect {
  return { kind: 'dice', racer: roller ?? '', faces: [...faces, ...dropped], passed };
}

export function callout(racer: string, text: string, tone: 'good' | 'bad' | 'plain'): RaceEffect {
  return { kind: 'callout', racer, text, tone };
}

export function actingAtTheLine(event: FinishEvent): Acting {
  if (event.type === 'rolledOff') return [1300, ...event.rolls.map(dice)];
  return [2400, { kind: 'finish', winner: event.places.find(({ place }) => place === 1)?.side }];
}

export const RACE_SOUNDS: Partial<Record<RaceEffect['kind'], Sound>> = {
  dice: 'dice',
  bash: 'clash',
  whip: 'arrows',
  breakaway: 'cheer',
  finish: 'cheer',
  wreck: 'gasp',
};

const USUAL_FIELD = 4;

/** A step's events are acted out together. A big field goes brisker, so that a leg takes not much longer. */
export function together(acts: readonly Acting[], field: number): { ms: number; raceEffects: RaceEffect[] } {
  const longest = Math.max(0, ...acts.map(([ms]) => ms));
  const briskness = longest < 850 ? Math.min(1, Math.sqrt(USUAL_FIELD / field)) : 1;
  return { ms: longest * briskness, raceEffects: acts.flatMap(([, ...raceEffects]) => raceEffects) };
}
