import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Choice } from '../../parts/choice.tsx';
import { present } from '../state.ts';
import { Contents } from './contents.tsx';
import { MapForm } from './map-form.tsx';
import { ProblemList } from './problem-list.tsx';
import { ScenarioForm } from './scenario-form.tsx';
import { SidesForm } from './sides-form.tsx';

const PAGES = { contents: Contents, map: MapForm, sides: SidesForm, scenario: ScenarioForm };

const page = signal<keyof typeof PAGES>('contents');

function turnTo(next: keyof typeof PAGES): void {
  page.value = next;
}

export function SidePanel(): JSX.Element {
  const { selected, key } = present.value;
  useEffect(() => {
    if (selected) turnTo('contents');
  }, [selected]);
  const Page = PAGES[page.value];
  return (
    <aside class="editor-panel" aria-label="Details">
      <Choice
        legend="Show"
        value={page.value}
        names={{ contents: 'Contents', map: 'Map', sides: 'Sides', scenario: 'Scenario' }}
        onChange={turnTo}
      />
      <div key={[page.value, key, selected?.list].join()} class="editor-page stack">
        <Page />
      </div>
      <ProblemList />
    </aside>
  );
}
