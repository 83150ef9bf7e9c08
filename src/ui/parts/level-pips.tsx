import type { ComponentChildren, JSX } from 'preact';
import { HIGHEST_LEVEL } from '../../roster/character.ts';
import './soldier-parts.css';

const LEVELS = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);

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
