import { bearing, shortScatter } from '../../battle/scatter.ts';
import { modifiers } from '../../dice/modifier.ts';
import { bodyDiagram } from '../../rulesets/d20/breakdown.ts';
import { gradedCheck } from '../../rulesets/d20/printed/checks.ts';
import { INJURIES } from '../../rulesets/d20/printed/injury.ts';
import { aftereffect, SERIOUSNESS } from '../../rulesets/d20/rules/aftereffect.ts';
import { blastForPoints, blastWound } from '../../rulesets/d20/rules/blast.ts';
import { save, toHit } from '../../rulesets/d20/rules/check.ts';
import { initiativeRoll } from '../../rulesets/d20/rules/initiative.ts';
import { location, partAt, partialCover } from '../../rulesets/d20/rules/location.ts';
import { throwCheck } from '../../rulesets/d20/rules/throw.ts';
import { bleeding, pointsLost, severity } from '../../rulesets/d20/rules/wound.ts';
import { BODY_PARTS, GRADED, PASS_OR_FAIL } from '../legends.ts';
import { AFTEREFFECT_MARKS } from '../rules/after-battle.ts';
import { type Drawing, drawing, either, type Figure, harmMark } from './figure.ts';

const POINTS_TO_A_TONE = 4;

function diving({ reflex }: { readonly reflex: unknown }): Figure {
  return { title: 'In the blast', parts: reflex ? ['He dives clear'] : [] };
}

export const D20_DRAWINGS: readonly Drawing[] = [
  drawing(toHit, (list) => ({ title: 'To hit', modifiers: list, mark: either('Hit', 'Miss') })),
  drawing(save, (check) => ({
    title: 'Check',
    modifiers: check.modifiers,
    mark: (outcome) => PASS_OR_FAIL[outcome],
  })),
  drawing(gradedCheck, (check) => ({
    title: 'Check',
    modifiers: check.modifiers,
    mark: (successes) => Object.values(GRADED)[successes] ?? GRADED.fail,
  })),
  drawing(location, ({ guard }, [face = 1], struck) => ({
    title: 'Location',
    body: { cover: bodyDiagram(guard), rolled: partAt(face), struck },
    mark: (part) => BODY_PARTS[part],
  })),
  drawing(partialCover, () => ({ title: 'Partial cover', mark: either('Through', 'Stopped') })),
  drawing(severity, (list) => ({
    title: 'Severity',
    modifiers: list,
    mark: (wound) => INJURIES[wound],
  })),
  drawing(pointsLost, (list) => ({
    title: 'Severity',
    modifiers: list,
    mark: (points) => harmMark(`${points} HP`, points, POINTS_TO_A_TONE),
  })),
  drawing(throwCheck, (check) => ({
    title: 'The throw',
    modifiers: check.modifiers,
    mark: (feet) => either('On target', 'Wide')(feet === 0),
  })),
  drawing(initiativeRoll, ({ reflex }) => ({
    title: 'Initiative',
    modifiers: modifiers({ Reflex: reflex }),
  })),
  drawing(bearing, () => ({ title: 'Direction' })),
  drawing(shortScatter, () => ({ title: 'Scatter' })),
  drawing(bleeding, () => ({ title: 'Bleeding out' })),
  drawing(aftereffect, ({ wound }) => ({
    title: 'Lasting injury',
    modifiers: modifiers({ [`${wound} wound`]: SERIOUSNESS[wound] }),
    mark: (id) => AFTEREFFECT_MARKS[id],
  })),
  drawing(blastWound, diving),
  drawing(blastForPoints, diving),
];
