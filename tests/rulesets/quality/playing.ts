import { expect } from 'vitest';
import { explain } from '../../../src/dice/explain.ts';
import { scriptedFaces } from '../../../src/dice/generator.ts';
import { play } from '../../../src/dice/play.ts';
import { QUALITY } from '../../../src/rulesets/quality/index.ts';
import { TROOPER, table } from '../../table.ts';

/** A trooper here has d8s, Leadership 3, a rifle of 2 × d10 and d6 armour. */
export const battle = (picture, rest = {}) => table(picture, { ruleset: QUALITY, ...rest });

export const levels = (changes) => ({ levels: { ...TROOPER.levels, ...changes } });
export const armed = (...ids) => ({ weapons: ids.map((id) => ({ id })) });

export const fire = (target, ...options) => ({ action: 'fire', target, options });
export const order = (action, x, y, ...options) => ({ action, at: { x, y }, options });

/** Combat, skill and range, against a target with no cover die. */
export const BOTCH = [1, 1, 1];
export const FAIL = [2, 2, 2];
export const MINOR = [3, 2, 2];
export const MAJOR = [3, 3, 2];
/** Four wounds from a rifle, and the Physique roll that they beat. */
export const DROP = [...MAJOR, 1, 2, 2, 4];

/** A rule played with exactly these dice. */
export function rolled(rule, input, dice) {
  const faces = scriptedFaces(dice);
  const { outcome, trace } = play(rule, input, faces);
  expect(faces.unused()).toEqual([]);
  const steps = explain(trace);
  return { outcome, sizes: sizesIn(steps), lines: steps.map(({ text }) => text) };
}

const sizesIn = (steps) => steps.flatMap(({ dice }) => dice.map(({ sides }) => sides));

/** The size of every die that some events rolled. */
export const sizes = (events) =>
  sizesIn(events.flatMap((event) => (event.type === 'rolled' ? explain(event.trace) : [])));

/** What the log says of some events. */
export const lines = (events) =>
  events.flatMap((event) => {
    if (event.type === 'rolled') return explain(event.trace).map(({ text }) => text);
    if (event.type === 'noted') return event.note.text;
    return event.type === 'statusChanged' ? event.text : [];
  });
