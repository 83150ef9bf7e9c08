import type { JSX } from 'preact';
import { Choice } from '../parts/choice.tsx';
import { changeSettings, settings } from '../preferences.ts';

const TEXT_SIZES = { 100: '100%', 125: '125%', 150: '150%', 175: '175%', 200: '200%' };

/** Text size and motion. */
export function DisplaySettings(): JSX.Element {
  const { textScale, motion } = settings.value;
  return (
    <>
      <Choice<string>
        legend="Text size"
        value={String(Math.round(textScale * 100))}
        names={TEXT_SIZES}
        onChange={(next) => changeSettings({ textScale: Number(next) / 100 })}
      />
      <p class="dim small">On a small screen, text stops growing at the largest size that fits.</p>
      <Choice
        legend="Motion, on the board from the next battle"
        value={motion}
        names={{ system: 'System', reduced: 'Reduced', full: 'Full' }}
        onChange={(next) => changeSettings({ motion: next })}
      />
    </>
  );
}
