import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { CampaignWay } from '../campaign/slots/way.tsx';
import { lessonLink } from '../lessons/link.ts';
import { screen, showMenu } from '../navigation.ts';
import { LAB_ROUTE, LESSONS_ROUTE, SANDBOX_ROUTE, SQUADS_ROUTE } from '../routes.ts';
import { completedLessons } from '../storage/lessons.ts';
import { useStoredBattles } from '../storage/use-stored-battles.ts';
import type { WAYS } from './title-ways.ts';

export const FIRST_LESSON = 'move-and-fire';

/** A name, a note, and either an address or what a press does. */
type Tile = readonly [name: string, note: string, to: string | (() => void)];

const isFetching = signal(false);

function take(way: (ways: typeof WAYS) => void): () => Promise<void> {
  return async () => {
    isFetching.value = true;
    const loaded = await import('./title-ways.ts').finally(() => {
      isFetching.value = false;
    });
    if (screen.value.name === 'title') way(loaded.WAYS);
  };
}

const GROUPS: Readonly<Record<string, readonly Tile[]>> = {
  Fight: [
    ['Skirmish', 'Any map, any rules', take((ways) => ways.skirmish())],
    ['Random battle', 'A new map', take((ways) => ways.randomBattle())],
    ['Hot-seat', 'Two at one screen', take((ways) => ways.hotSeat())],
    ['Dogfight', 'Fighters in space', take((ways) => ways.dogfight())],
    ['Ship duel', 'Warships in space', take((ways) => ways.shipDuel())],
    ['Watch', 'AI against AI', take((ways) => ways.watch())],
  ],
  Learn: [
    ['Lessons', 'Learn by playing', LESSONS_ROUTE],
    ['Lab', 'Odds of any roll', LAB_ROUTE],
    ['Sandbox', 'Try anything', SANDBOX_ROUTE],
  ],
  Yours: [
    ['Squads', 'Build your own', SQUADS_ROUTE],
    ['Editor', 'Make a scenario', () => showMenu({ name: 'editor' })],
    ['Saves', 'Load or replay', () => showMenu({ name: 'saves' })],
  ],
};

function Way({
  kind,
  tile: [name, note, to],
}: {
  readonly kind: string;
  readonly tile: Tile;
}): JSX.Element {
  const words = (
    <>
      <b>{name}</b>
      <span>{note}</span>
    </>
  );
  return typeof to === 'string' ? (
    <a class={`way ${kind}`} href={to}>
      {words}
    </a>
  ) : (
    <button type="button" class={`way ${kind}`} onClick={to}>
      {words}
    </button>
  );
}

export function TitleMenu(): JSX.Element {
  const battles = useStoredBattles().battles.value;
  const latest = battles?.find(({ name, about }) => name === null && about.isUnderWay);
  const isNewcomer = battles?.length === 0 && !completedLessons().has(FIRST_LESSON);
  return (
    <nav class="ways" aria-label="Ways to play" aria-busy={isFetching.value}>
      {isNewcomer && (
        <Way
          kind="first-lesson"
          tile={[
            'New here? Take the first lesson',
            'About a minute, on the board',
            lessonLink(FIRST_LESSON),
          ]}
        />
      )}
      {latest && (
        <Way
          kind="continue"
          tile={[
            'Continue',
            `${latest.about.scenario} · ${latest.about.rules} · round ${latest.about.round}`,
            take((ways) => ways.carryOn(latest)),
          ]}
        />
      )}
      <CampaignWay />
      <Way
        kind="primary half"
        tile={[
          'Play',
          'Straight into a firefight, with nothing to set up',
          take((ways) => ways.play()),
        ]}
      />
      {Object.entries(GROUPS).flatMap(([heading, tiles]) => [
        <h2 key={heading} class="eyebrow">
          {heading}
        </h2>,
        ...tiles.map((tile) => <Way key={tile[0]} kind="third" tile={tile} />),
      ])}
    </nav>
  );
}
