import { anyCommand } from '../../check.ts';
import type { FightPlayer } from '../../game.ts';
import { plan, prompt } from '../judge.ts';
import type { Dogfight } from '../state.ts';
import { decide, type Habit, type Temper } from './pilot.ts';

const ORDERS_BLUR = 0.3;
const NORMAL: Temper = { blur: [ORDERS_BLUR, 0.6], expects: 'habits' };

function player(
  id: string,
  name: string,
  description: string,
  temper: Temper,
): FightPlayer<Dogfight> {
  return { id, name, description, decide: (view, faces) => decide(view, faces, temper) };
}

function fixed(
  id: string,
  name: string,
  description: string,
  ...habits: readonly Habit[]
): FightPlayer<Dogfight> {
  return { ...player(id, name, description, { ...NORMAL, habits }), yardstick: true };
}

function takes(field: string, ...kinds: readonly string[]): Habit {
  return (choices) => kinds.some((kind) => choices[field]?.startsWith(kind));
}

function always(id: string, doing: string, ...habits: readonly Habit[]): FightPlayer<Dogfight> {
  return fixed(`always-${id}`, `Always ${id}`, `Normal, but always ${doing}.`, ...habits);
}

const ATTACK = takes('stance', 'attack');
const BARRAGE = [takes('weapon', 'barrage'), takes('weapon', 'barrage-123')];
const LAUNCH = takes('weapon', 'missile');
const BURN = takes('afterburner', 'on');
const COAST = takes('afterburner', 'off');

export const PLAYERS: readonly FightPlayer<Dogfight>[] = [
  player('easy', 'Easy', 'Never thinks what you will do, and often misjudges a shot or a stunt.', {
    blur: [1.5, 4],
    expects: 'anything',
  }),
  player('normal', 'Normal', 'Learns your habits, and mixes its own orders.', NORMAL),
  player('hard', 'Hard', 'Thinks what you will make of its own habits, and seldom misjudges.', {
    blur: [0.03, 0.01],
    expects: ORDERS_BLUR,
  }),
  {
    id: 'random',
    name: 'Random',
    description: 'Gives any legal command.',
    yardstick: true,
    decide: (view, faces) => anyCommand({ prompt, plan }, view, faces),
  },
  fixed(
    'rush',
    'Rush',
    'Flies fast on full attack, and fires all that it has.',
    ATTACK,
    COAST,
    takes('speed', 'fast'),
    ...BARRAGE,
    LAUNCH,
  ),
  fixed(
    'camp',
    'Camp',
    'Stays on full defence, and evades every missile.',
    takes('stance', 'defence'),
    takes('evasion', 'decoy', 'dodge'),
  ),
  always('attack', 'on full attack', ATTACK),
  always('steady', 'in the normal stance', takes('stance', 'normal')),
  always('slow', 'slow', COAST, takes('speed', 'slow')),
  always('cruise', 'at cruising speed', COAST, takes('speed', 'cruise')),
  always('fast', 'fast', takes('speed', 'fast')),
  always('burn', 'on afterburner while the fuel lasts', BURN),
  always('barrage', 'fires its largest barrage', ...BARRAGE),
  always('missile', 'launches a missile when it can', LAUNCH),
  always(
    'stunt',
    'tries a stunt when it can',
    takes('weapon', 'close', 'scorch'),
    takes('stunt', 'reversal'),
  ),
];
