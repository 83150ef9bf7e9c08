import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Campaign } from '../../../campaign/state.ts';
import { TALE } from '../../../campaign/tale/index.ts';
import { Frame } from '../../menus/frame.tsx';
import { Press } from '../../parts/press.tsx';
import { LineUp } from '../crew/line-up.tsx';
import { HOME_SKY } from '../sky.ts';
import { Prose } from './prose.tsx';
import { ShipArt } from './ship-art.tsx';

export function Prologue({
  campaign: { ship, drive, crew },
  part,
}: {
  readonly campaign: Campaign;
  readonly part: Signal<string>;
}): JSX.Element {
  const goAboard = (): void => {
    part.value = '';
  };
  return (
    <Frame name="campaign prologue" {...HOME_SKY}>
      <ShipArt drive={drive} isUnderWay />
      <div class="panel stack">
        <header>
          <p class="eyebrow">{TALE.name}</p>
          <h1>{ship}</h1>
        </header>
        <Prose paragraphs={TALE.prologue} />
        <LineUp soldiers={crew.map(({ character }) => character)} />
        <Press name="Go aboard" look="primary large" act={goAboard} />
      </div>
    </Frame>
  );
}
