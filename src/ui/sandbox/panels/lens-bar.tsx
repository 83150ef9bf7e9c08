import type { JSX } from 'preact';
import { keyLabel, shortcut } from '../../input/shortcut.ts';
import { overlayControl } from '../../input/table/index.ts';
import { forDevice } from '../../input/wording.ts';
import { Icon } from '../../parts/icon.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { look } from '../hand.ts';
import { LENSES } from '../lenses/index.ts';
import { reading } from '../looking.ts';
import { lens } from '../state.ts';

function Legend(): JSX.Element {
  const { legend, rule } = lens.value;
  return (
    <p class="sandbox-legend">
      {forDevice(legend, 'click')} <RuleTag number={rule ?? reading.value.rule ?? null} />
    </p>
  );
}

export function LensBar(): JSX.Element {
  return (
    <div class="sandbox-lenses">
      <Legend />
      <div class="action-bar" role="toolbar" aria-label="Overlay">
        {LENSES.map((each, place) => (
          <button
            key={each.id}
            type="button"
            class="tile"
            aria-label={each.name}
            aria-keyshortcuts={shortcut(overlayControl(place))}
            aria-pressed={each === lens.value}
            onClick={() => look(each)}
          >
            <kbd>{keyLabel(overlayControl(place))}</kbd>
            <Icon name={each.icon} />
            <span class="name">{each.name}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
