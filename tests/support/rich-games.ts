// Adds to a generated game, by lot, the parts that only some games have.
import { stringify } from 'yaml';
import { scatter } from '@shared/space/scatter';
import { randomGame } from './random-games';

export function richGameText(series, number) {
  const game = randomGame(series, number);
  const lot = scatter(`rich ${series} ${number}`);
  const step = game.ground.kind === 'open' ? 3 : 1;
  const named = (holds) => Object.keys(game.actions).find((name) => holds(game.actions[name]));
  const [go, fight, shoot] = [
    named(({ kind }) => kind === 'move'),
    named(({ range }) => range === 'contact'),
    named(({ range }) => range === 'unit.range'),
  ];
  const firstRoll = (name) => Object.keys(game.actions[name].rolls)[0];
  const bonus = (name, when, plus = 1) =>
    game.actions[name].modifiers.push({ name: when, when, roll: firstRoll(name), plus });
  const offer = (actions) => {
    Object.assign(game.actions, actions);
    game.turn.phases?.[0].push(...Object.keys(actions));
  };
  const parts = [
    () =>
      Object.assign(
        game.actions[fight].rolls[firstRoll(fight)],
        lot.pick([{ reroll: 'ones' }, { explodes: 6 }, { faces: { 1: 0 } }]),
      ),
    () => {
      game.dice = { battle: ['hit', 'hit', 'flag', ['hit', 'hit'], 'blank', 'blank'] };
      Object.assign(game.actions[shoot], {
        rolls: { blows: { die: 'battle', dice: 'unit.power - 1' } },
        modifiers: [{ name: 'close', when: `distance <= ${step}`, reroll: 'not hit' }],
        results: [{ target: { loses: 'blows.hit', retreats: 'blows.flag' } }],
      });
    },
    () => {
      game.options = { fury: lot.chance(0.5), weather: { default: 'rain', choices: ['fair', 'rain'] } };
      bonus(fight, 'option.fury and option.weather.rain');
    },
    () => {
      game.cards = {
        hand: lot.pick([1, 3]),
        pack: {
          Advance: { count: 5, units: 4 },
          Hook: { count: 2, units: 5, orders: 'unit.wing != 0' },
          Fury: { count: 2, units: 2 },
        },
      };
      if (game.turn.order.kind === 'points') game.turn.order.roll = { dice: 0, plus: 'card.units' };
      bonus(fight, 'card.Fury');
    },
    () => {
      game.auras = {
        led: { from: 'unit.power >= 3', within: 2 * step },
        dread: { from: 'not unit.foot', within: step, to: 'enemies' },
      };
      bonus(fight, 'unit.led and not unit.dread');
    },
    () => {
      game.actions[lot.pick([go, shoot, fight])].attempt = {
        roll: { dice: 2 },
        passes: 'roll >= 5',
        failure: lot.pick(['action', 'unit', 'turn']),
      };
    },
    () => {
      game.actions[go].ends = 'clear';
      offer({ rush: { kind: 'move', distance: `unit.move + ${step}`, ends: 'in contact', then: fight } });
      bonus(fight, 'unit.charged');
    },
    () => {
      game.actions.slip = {
        kind: 'self',
        automatic: true,
        rolls: { luck: {} },
        results: [{ when: 'luck >= 3', unit: { retreats: 2 * step } }],
      };
      game.reactions = {
        watch: { to: lot.pick(['move', 'charge', 'aim']), use: shoot, always: lot.chance(0.5) },
        evade: { to: 'charge', use: 'slip', when: 'not unit.foot' },
        riposte: { to: 'attack', use: fight, always: lot.chance(0.5), times: 2 },
      };
      bonus(shoot, 'unit.reacting', -1);
    },
    () => {
      game.melee = { attack: fight, score: 'unit.charged', loser: 'nerve' };
      game.tests.nerve.rolls.fear.plus = 'unit.margin + unit.foes';
    },
    () => {
      game.actions[fight].results.unshift({
        when: `${firstRoll(fight)} == 2`,
        target: { chooses: { stand: { loses: 1 }, yield: { retreats: step, takes: 'nerve' } } },
      });
    },
    () => {
      game.actions[shoot].area = step;
      bonus(shoot, 'target.splashed', -1);
    },
    () => {
      game.troops.Cart = { strength: 2, move: 4 * step, guard: 2, power: 2, seats: 2 };
      game.armies.Host.Cart = 1;
      offer({
        embark: { kind: 'board', when: 'unit.foot and target.carrying < target.seats' },
        alight: { kind: 'unload', wrecked: 'nerve' },
      });
    },
  ];
  parts.forEach((add, at) => (at === number % parts.length || lot.chance(0.3)) && add());
  return stringify(game, { aliasDuplicateObjects: false });
}
