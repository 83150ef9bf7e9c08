import { labels } from '../../battle/summary.ts';
import { signed } from '../../dice/modifier.ts';
import { APPROACHES } from '../../rulesets/2d6/rules/dogfight-flying.ts';
import type { Card, SystemLine } from '../game.ts';
import { diceName, kindOf } from './sheet.ts';
import {
  type Craft,
  craftIn,
  type Dogfight,
  hasFault,
  isFlying,
  isStation,
  speedOf,
} from './state.ts';
import { STANCES, SYSTEMS } from './tables.ts';
import { gunRefusal, gunsOf, racksOf } from './weapons.ts';

function line(
  name: string,
  rule: string,
  about: string[],
  left: number | null,
  hasFailed: boolean,
): SystemLine {
  const detail = [...about, ...(left === null ? [] : [`${left} left`])].join(', ');
  if (left === 0) return { name, rule, detail, state: 'spent' };
  return { name, rule, detail, state: hasFailed ? 'failed' : 'ready' };
}

function systemsOf(craft: Craft): SystemLine[] {
  const { turret } = craft.sheet;
  const hasNoFeed = hasFault(craft, 'racks');
  return [
    ...gunsOf(craft).map((gun) =>
      line(
        gun.name,
        'U25',
        [diceName(gun)],
        craft.bursts[gun.place] ?? null,
        gunRefusal(craft, gun) !== null,
      ),
    ),
    ...racksOf(craft).map((rack) =>
      line(
        rack.name,
        'U27',
        [diceName(rack), kindOf(rack)],
        craft.missiles[rack.place] ?? 0,
        hasNoFeed,
      ),
    ),
    ...(turret ? [line(turret.name, 'U23', [diceName(turret)], null, hasNoFeed)] : []),
    line('Decoys', 'U28', [], craft.decoys, false),
    line(
      isStation(craft) ? 'Dodges' : 'Afterburner',
      'U30',
      [],
      craft.fuel,
      hasFault(craft, 'engine'),
    ),
  ];
}

/** The lock that he is building or has, if he has a missile that needs one. */
export function lockOf(craft: Craft): { readonly rounds: number; readonly needs: number } | null {
  const needs = Math.max(
    0,
    ...racksOf(craft).map(({ lock, place }) => (craft.missiles[place] ? lock : 0)),
  );
  const rounds = Math.min(needs, craft.tailing === null ? 0 : (craft.locks[craft.tailing] ?? 0));
  return rounds > 0 ? { rounds, needs } : null;
}

function tagsOf(view: Dogfight, craft: Craft): Card['tags'] {
  if (!isFlying(craft)) return [{ text: 'Destroyed', tone: 'mortal', rule: 'U30' }];
  const { orders, tailing, sent, sheet } = craft;
  const lock = lockOf(craft);
  return labels(
    isStation(craft) && { text: `Sent ${sent} of ${sheet.message}`, tone: 'good', rule: 'U30' },
    isStation(craft) && { text: craft.hasMoved ? 'Moving' : 'Still', tone: 'neutral', rule: 'U27' },
    orders.stance !== 'normal' && {
      text: STANCES[orders.stance].name,
      tone: 'suppression',
      rule: 'U22',
    },
    orders.burns && { text: 'Afterburner', tone: 'suppression', rule: 'U22' },
    tailing !== null && {
      text: `Hunting ${craftIn(view, tailing).name}`,
      tone: 'good',
      rule: 'U24',
    },
    lock !== null && { text: `Lock ${lock.rounds} of ${lock.needs}`, tone: 'good', rule: 'U27' },
    ...craft.faults.map(
      (system) => ({ text: `${SYSTEMS[system].name} out`, tone: 'severe', rule: 'U30' }) as const,
    ),
    craft.jammed.length > 0 && { text: 'Jammed', tone: 'light', rule: 'U26' },
  );
}

export function cards(view: Dogfight): Card[] {
  return view.craft.map((craft) => {
    const { hull, handling, skills } = craft.sheet;
    return {
      isOut: !isFlying(craft),
      track: { name: 'Hull', rule: 'U30', boxes: hull, filled: hull - craft.hull, notches: [] },
      stats: [
        { name: 'Speed', value: `${speedOf(craft)} m/s` },
        { name: 'Piloting', value: `${skills.piloting}${handling ? signed(handling) : ''}` },
        { name: 'Gunnery', value: String(skills.gunnery) },
        { name: 'Awareness', value: String(skills.awareness) },
        { name: 'ECM', value: String(skills.ecm) },
      ],
      tags: tagsOf(view, craft),
      systems: systemsOf(craft),
    };
  });
}

export function headline(view: Dogfight): string {
  const station = view.craft.find(isStation);
  if (station) return `Message ${station.sent} of ${station.sheet.message} sent`;
  const hunter = view.craft.find(({ tailing }) => tailing !== null);
  if (hunter) return `${hunter.name} on ${craftIn(view, hunter.tailing ?? 0).name}’s tail`;
  if (view.result) return 'The fight is over';
  if (view.round === 0) return 'Making contact';
  return view.round > 1 ? 'Turning for position' : `Approach ${APPROACHES[view.approach].name}`;
}
