import type { JSX } from 'preact';
import { DEFAULT_SCENARIO } from '../../scenario/built-in.ts';
import { examineScenario } from '../../scenario/parse.ts';
import type { Scenario, WrittenScenario } from '../../scenario/schema.ts';
import type { FindFile, TiledMap } from '../../scenario/tiled/index.ts';
import { showMenu } from '../navigation.ts';
import { MapPicture } from '../parts/map-picture.tsx';

export interface Opening {
  readonly written?: WrittenScenario | Scenario;
  readonly warnings?: readonly string[];
  readonly tiled?: { readonly map: TiledMap; readonly find: FindFile };
}

export function EditorScreen({ opening }: { readonly opening?: Opening }): JSX.Element {
  const { scenario, problems } = examineScenario(opening?.written ?? DEFAULT_SCENARIO);
  return (
    <main class="editor stack">
      <button type="button" class="button" onClick={() => showMenu({ name: 'title' })}>
        Back
      </button>
      {problems.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      {scenario && problems.length === 0 && <MapPicture scenario={scenario} />}
    </main>
  );
}
