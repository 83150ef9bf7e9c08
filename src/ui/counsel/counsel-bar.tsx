import type { JSX } from 'preact';
import { keyLabel, shortcut } from '../input/shortcut.ts';
import type { ControlId } from '../input/table/index.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { settings } from '../preferences.ts';
import type { Hint } from './hint.ts';
import { toggleThinking, toggleThreats } from './switches.ts';
import type { Thoughts } from './thoughts.ts';

function Switch(props: {
  readonly name: string;
  readonly icon: IconName;
  readonly control: ControlId;
  readonly help: string;
  readonly isOn: boolean;
  readonly whyNot?: string | false;
  readonly onPress: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="chip"
      aria-label={props.name}
      aria-keyshortcuts={shortcut(props.control)}
      aria-pressed={props.isOn}
      aria-disabled={Boolean(props.whyNot)}
      onClick={props.onPress}
    >
      <kbd>{keyLabel(props.control)}</kbd>
      <Icon name={props.icon} />
      <span class="name">{props.name}</span>
      <span class="tip" role="tooltip">
        {props.help}
        {props.whyNot && <b>{props.whyNot}</b>}
      </span>
    </button>
  );
}

interface Props {
  readonly thoughts: Thoughts;
  /** Left out where nobody gives orders. */
  readonly hint?: Hint | undefined;
  readonly isPlayersTurn?: boolean;
}

/** The switches for what the AI can tell the player. */
export function CounselBar({ thoughts, hint, isPlayersTurn }: Props): JSX.Element | null {
  const { showsThreats, showsThinking } = settings.value;
  if (!hint && !thoughts.hasAi) return null;
  return (
    <div class="counsel-bar" role="toolbar" aria-label="Advice">
      {hint && (
        <>
          <Switch
            name="Hint"
            icon="light-bulb"
            control="hint"
            help="Ask the hard AI what it would do, knowing only what you know."
            isOn={hint.isOpen.value}
            whyNot={!isPlayersTurn && 'It is not your turn.'}
            onPress={hint.toggle}
          />
          <Switch
            name="Threats"
            icon="hazard-sign"
            control="threats"
            help="On your turn, mark what known enemies could do to your soldier on each square."
            isOn={showsThreats}
            onPress={toggleThreats}
          />
        </>
      )}
      {thoughts.hasAi && (
        <Switch
          name="AI’s thinking"
          icon="brain"
          control="thinking"
          help={`Show what the AI weighed in its last decision, and why.${
            thoughts.openness.value === 'none' ? ' With fog on, that waits for the replay.' : ''
          }`}
          isOn={showsThinking}
          onPress={() => toggleThinking(thoughts)}
        />
      )}
    </div>
  );
}
