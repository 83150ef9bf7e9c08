import type { ComponentChildren, JSX } from 'preact';
import { upTo } from '../../numbers/range.ts';
import { HIGHEST_LEVEL } from '../../roster/character.ts';
import './soldier-parts.css';

const LEVELS = upTo(1, HIGHEST_LEVEL);

interface Props {
  readonly name: string;
  readonly level: number;
  /** What a level's button shows, if not its number. */
  readonly faceOf?: (level: number) => ComponentChildren;
  readonly onChange: (level: number) => void;
}

/** A button for each level. A click on his own level takes one off. */
export function LevelPips({ name, level, faceOf = String, onChange }: Props): JSX.Element {
  return (
    <fieldset class="level-pips" aria-label={name}>
      {LEVELS.map((pip) => (
        <button
          key={pip}
          type="button"
          aria-label={`${name} ${pip}`}
          aria-pressed={pip === level}
          data-filled={pip <= level}
          onClick={() => onChange(pip === level ? pip - 1 : pip)}
        >
          {faceOf(pip)}
        </button>
      ))}
    </fieldset>
  );
}
