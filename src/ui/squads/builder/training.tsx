import type { ComponentChildren, JSX } from 'preact';
import {
  type Character,
  costOf,
  HIGHEST_LEVEL,
  nameOf,
  QUALITIES,
  type Quality,
  SKILLS_BY_QUALITY,
  type Skill,
  STARRED_SKILLS,
} from '../../../roster/character.ts';
import { DIE_BY_LEVEL } from '../../../rulesets/quality/rules/dice.ts';
import { TABLETOP_SKILLS, USES } from '../../../squad/uses.ts';
import { counted } from '../../../words/amounts.ts';
import { Die } from '../../parts/die.tsx';
import { LevelPips } from '../../parts/level-pips.tsx';
import { Badge } from '../../parts/marks.tsx';
import { canHold } from '../armoury/gear.ts';
import { NameField } from '../fields.tsx';
import { withLevel } from './edits.ts';

interface Trainee {
  readonly soldier: Character;
  readonly onChange: (change: Partial<Character>) => void;
}

interface RowProps {
  readonly ability: Quality | Skill;
  readonly name: string;
  readonly level: number;
  readonly onChange: (level: number) => void;
  readonly children: ComponentChildren;
}

function LevelRow({ ability, children, ...pips }: RowProps): JSX.Element {
  const cost = costOf(ability, pips.level + 1) - costOf(ability, pips.level);
  return (
    <div class="level-row" data-trained={pips.level > 0}>
      <div>
        {children}
        <span class="dim small">
          {pips.level === HIGHEST_LEVEL ? 'Mastered' : `Next: ${counted(cost, 'point')}`}
        </span>
      </div>
      <LevelPips {...pips} faceOf={(level) => <Die sides={DIE_BY_LEVEL[level] ?? 0} />} />
    </div>
  );
}

function AbilityRow({
  soldier,
  ability,
  onChange,
  children,
}: Trainee & Pick<RowProps, 'ability' | 'children'>): JSX.Element {
  return (
    <LevelRow
      ability={ability}
      name={nameOf(ability)}
      level={soldier.levels[ability] ?? 0}
      onChange={(level) => onChange(withLevel(soldier, ability, level))}
    >
      {children}
    </LevelRow>
  );
}

/** A starred skill is bought once for each subject. Taking off a subject's last level forgets it. */
function Specialities({
  soldier,
  skill,
  onChange,
}: Trainee & { readonly skill: Skill }): JSX.Element {
  const { specialities = [] } = soldier;
  const added = { specialities: [...specialities, { skill, name: '', level: 1 }] };
  return (
    <>
      {specialities.map(
        (own, place) =>
          own.skill === skill && (
            <LevelRow
              key={place}
              ability={skill}
              name={`${nameOf(skill)} (${own.name})`}
              level={own.level}
              onChange={(level) =>
                onChange({
                  specialities:
                    level === 0
                      ? specialities.toSpliced(place, 1)
                      : specialities.with(place, { ...own, level }),
                })
              }
            >
              <NameField
                label={`${nameOf(skill)} speciality`}
                value={own.name}
                onChange={(name) =>
                  onChange({ specialities: specialities.with(place, { ...own, name }) })
                }
              />
            </LevelRow>
          ),
      )}
      {canHold(added) && (
        <button
          type="button"
          class="button small"
          aria-label={`Add a speciality of ${nameOf(skill)}`}
          onClick={() => onChange(added)}
        >
          Add a speciality, for {counted(costOf(skill, 1), 'point')}
        </button>
      )}
    </>
  );
}

function SkillItem({ skill, ...trainee }: Trainee & { readonly skill: Skill }): JSX.Element {
  const isStarred = STARRED_SKILLS.includes(skill);
  const title = (
    <b>
      {nameOf(skill)}
      {isStarred && '*'}
    </b>
  );
  return (
    <li>
      {isStarred && !trainee.soldier.levels[skill] ? (
        title
      ) : (
        <AbilityRow {...trainee} ability={skill}>
          {title}
        </AbilityRow>
      )}
      <p class="dim small">
        {TABLETOP_SKILLS.includes(skill) ? (
          <Badge text="Tabletop only" tone="neutral" />
        ) : (
          USES[skill].text
        )}
      </p>
      {isStarred && <Specialities {...trainee} skill={skill} />}
    </li>
  );
}

/** All six qualities and their skills. A level is chosen by its die. */
export function Training(trainee: Trainee): JSX.Element {
  return (
    <div class="training">
      {QUALITIES.map((quality) => (
        <section key={quality} class="panel" aria-label={`${nameOf(quality)} and its skills`}>
          <AbilityRow {...trainee} ability={quality}>
            <h3>{nameOf(quality)}</h3>
          </AbilityRow>
          <ul>
            {SKILLS_BY_QUALITY[quality].map((skill) => (
              <SkillItem key={skill} {...trainee} skill={skill} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
