import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_RULESET } from '../../rulesets/index.ts';
import { DEFAULT_SCENARIO } from '../../scenario/built-in.ts';
import { showMenu } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RulesDialog } from '../parts/rules-dialog.tsx';
import { SettingsForm } from '../parts/settings-form.tsx';
import { HOT_SEAT, SOLO, usualSkirmish, WATCH } from '../skirmish.ts';
import { Credits } from './credits.tsx';
import { Frame } from './frame.tsx';
import { TitleArt } from './title-art.tsx';

const PAGES = ['Rules', 'Settings', 'Credits'] as const;

const WAYS = [
  ['Skirmish', 'Choose the scenario, your side, fog and seed', SOLO],
  ['Hot-seat', 'Two people at one screen', HOT_SEAT],
  ['Watch', 'AI against AI', WATCH],
] as const;

export function TitleScreen({ problem }: { readonly problem?: string | undefined }): JSX.Element {
  const page = useSignal<(typeof PAGES)[number] | null>(null);
  const turnTo = (next: typeof page.value) => (): void => {
    page.value = next;
  };
  return (
    <Frame name="title" setting={DEFAULT_SCENARIO.setting}>
      <TitleArt />
      <div class="title-column">
        <h1>Third Law</h1>
        <p class="motto">Every shot throws the shooter backwards.</p>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <nav class="ways" aria-label="Ways to play">
          <button
            type="button"
            class="way primary"
            onClick={() => showMenu({ name: 'briefing', skirmish: usualSkirmish(SOLO) })}
          >
            <b>Play</b>
            <span>{DEFAULT_SCENARIO.name}: a zero-g firefight against the AI</span>
          </button>
          {WAYS.map(([name, note, seats]) => (
            <button
              key={name}
              type="button"
              class="way"
              onClick={() => showMenu({ name: 'setup', skirmish: usualSkirmish(seats) })}
            >
              <b>{name}</b>
              <span>{note}</span>
            </button>
          ))}
        </nav>
        <div class="row">
          {PAGES.map((name) => (
            <button key={name} type="button" class="button" onClick={turnTo(name)}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {page.value === 'Rules' && <RulesDialog ruleset={DEFAULT_RULESET} onClose={turnTo(null)} />}
      {page.value === 'Credits' && <Credits onClose={turnTo(null)} />}
      {page.value === 'Settings' && (
        <Dialog title="Settings" onClose={turnTo(null)}>
          <SettingsForm />
        </Dialog>
      )}
    </Frame>
  );
}
