import type { JSX } from 'preact';
import { SettingsSection } from '../parts/settings-section.tsx';
import { changeSettings, settings } from '../preferences.ts';
import { wholeVolume } from './gesture.ts';
import { play } from './output.ts';

interface Props {
  readonly name: string;
  readonly share: number;
  readonly onChange: (share: number) => void;
}

function Slider({ name, share, onChange }: Props): JSX.Element {
  const amount = share > 0 ? `${Math.round(share * 100)}%` : 'Off';
  return (
    <label class="field">
      <span class="spread">
        <span class="eyebrow">{name}</span>
        <span class="dim small" aria-hidden="true">
          {amount}
        </span>
      </span>
      <input
        type="range"
        min="0"
        max="1"
        step="0.05"
        value={share}
        aria-valuetext={amount}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function changeEffects(effectsVolume: number): void {
  changeSettings({ effectsVolume });
  play({ sample: 'air/fire-pistol', pan: 0, delay: 0, rate: 1, gain: 1 });
}

/** The whole volume, and the shares of it. */
export function SoundSettings(): JSX.Element {
  const { effectsVolume, ambienceVolume, musicVolume } = settings.value;
  return (
    <SettingsSection title="Sound">
      <Slider
        name="Volume"
        share={wholeVolume.value}
        onChange={(volume) => changeSettings({ volume, muted: false })}
      />
      {wholeVolume.value === 0 && (
        <p class="dim small">All sound is off. Raise the volume to hear these.</p>
      )}
      <Slider name="Effects" share={effectsVolume} onChange={changeEffects} />
      <Slider
        name="Ambience"
        share={ambienceVolume}
        onChange={(share) => changeSettings({ ambienceVolume: share })}
      />
      <Slider
        name="Music"
        share={musicVolume}
        onChange={(share) => changeSettings({ musicVolume: share })}
      />
    </SettingsSection>
  );
}
