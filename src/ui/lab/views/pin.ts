import type { Facts } from '../../../dice/call.ts';
import type { Distribution } from '../../../lab/distribution.ts';
import { findRule } from '../../../lab/index.ts';
import type { PublicRule } from '../../../lab/public-rule.ts';
import { LAB_ROUTE, placeIn } from '../../routes.ts';
import { answered, type Form, keysOf, readForm } from '../form.ts';
import { labLink } from '../link.ts';
import { fullTitle } from '../shelves.ts';

/** A rule with its inputs, and the odds that they give. */
export interface Pinnable {
  readonly rule: PublicRule;
  readonly form: Form;
  readonly distribution: Distribution;
}

export function inputsOf({ rule, form }: Pinnable): Facts {
  return keysOf(rule, { ...form, view: {} });
}

/** A setup as a link holds it: the end of its own link. */
export function pinOf(side: Pinnable): string {
  return labLink(side.rule.id, inputsOf(side)).slice(`${LAB_ROUTE}/`.length);
}

/** The pinned setup, or what is wrong with it. */
export function readPin(pin: string, beside: PublicRule): Pinnable | string {
  const place = placeIn(LAB_ROUTE, `${LAB_ROUTE}/${pin}`);
  const rule = place && findRule(place.id);
  if (!rule) return 'it names no rule of the lab';
  if (rule.isSpatial !== beside.isSpatial) return `${fullTitle(rule)} has outcomes of another kind`;
  const [setup, form] = answered(readForm(rule, place.query), rule.setUp);
  if (setup) return { rule, form, distribution: setup.distribution() };
  return Object.values(form.problems)[0] ?? `it has no input “${form.strays[0]?.[0].slice(0, 40)}”`;
}
