import './title.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { OpenButton } from '../files/open-button.tsx';
import { openHelp } from '../input/help/open.ts';
import { OfflineOffers } from '../offline/offers.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { later } from '../parts/later.tsx';
import { Frame } from './frame.tsx';
import { TitleMenu } from './title-menu.tsx';

const Credits = later(async () => (await import('./credits.tsx')).Credits);
const SettingsForm = later(async () => (await import('../parts/settings-form.tsx')).SettingsForm);
const TitleScene = later(async () => (await import('./title-scene.tsx')).TitleScene);
const UsualRules = later(async () => (await import('./title-rules.tsx')).UsualRules);

const PAGES = ['Rules', 'Settings', 'Credits'] as const;

export function TitleScreen({ problem }: { readonly problem?: string | undefined }): JSX.Element {
  const page = useSignal<(typeof PAGES)[number] | null>(null);
  const turnTo = (next: typeof page.value) => (): void => {
    page.value = next;
  };
  return (
    <Frame name="title" setting="cargo">
      <header class="title-name">
        <h1>Third Law</h1>
        <p class="motto">Every shot throws the shooter backwards.</p>
      </header>
      <div class="title-column">
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <TitleMenu />
        <div class="title-pages">
          {PAGES.map((name) => (
            <button key={name} type="button" class="button" onClick={turnTo(name)}>
              {name}
            </button>
          ))}
          <button type="button" class="button" onClick={openHelp}>
            Controls
          </button>
          <OpenButton />
        </div>
        <OfflineOffers />
      </div>
      <TitleScene />
      {page.value === 'Rules' && <UsualRules onClose={turnTo(null)} />}
      {page.value === 'Credits' && <Credits onClose={turnTo(null)} />}
      {page.value === 'Settings' && (
        <Dialog title="Settings" wide onClose={turnTo(null)}>
          <SettingsForm />
        </Dialog>
      )}
    </Frame>
  );
}
