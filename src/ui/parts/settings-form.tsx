import type { JSX } from 'preact';
import { DisplaySettings } from '../access/display-settings.tsx';
import { ControlsSection } from '../input/help/controls-section.tsx';
import { changeSettings, settings } from '../preferences.ts';
import { SoundSettings } from '../sound/sound-settings.tsx';
import { Choice } from './choice.tsx';
import { Press } from './press.tsx';
import { SettingsSection } from './settings-section.tsx';

export function SettingsForm(): JSX.Element {
  const { speed, renderer, showsTips, seenTips } = settings.value;
  return (
    <div class="settings">
      <SoundSettings />
      <SettingsSection title="Display">
        <DisplaySettings />
      </SettingsSection>
      <SettingsSection title="Battles">
        <Choice
          legend="Animation speed"
          value={speed}
          names={{ normal: 'Normal', fast: 'Fast', instant: 'Instant' }}
          onChange={(next) => changeSettings({ speed: next })}
        />
        <Choice
          legend="Rule tips, the first time a rule matters"
          value={showsTips ? 'on' : 'off'}
          names={{ on: 'On', off: 'Off' }}
          onChange={(next) => changeSettings({ showsTips: next === 'on' })}
        />
        <p class="spread">
          <span class="dim small" role="status">
            Tips read: {seenTips.length || 'none yet'}
          </span>
          {seenTips.length > 0 && (
            <Press
              name="Show them again"
              look="small"
              act={() => changeSettings({ showsTips: true, seenTips: [] })}
            />
          )}
        </p>
        <Choice
          legend="Renderer, from the next battle"
          value={renderer}
          names={{ auto: 'Automatic', canvas: 'Canvas', webgl: 'WebGL' }}
          onChange={(next) => changeSettings({ renderer: next })}
        />
      </SettingsSection>
      <ControlsSection />
    </div>
  );
}
