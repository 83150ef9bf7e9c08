import './title-menu.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { CampaignWay } from '../campaign/slots/way.tsx';
import { lessonLink } from '../lessons/link.ts';
import { screen, showMenu } from '../navigation.ts';
import { LAB_ROUTE, LESSONS_ROUTE, SANDBOX_ROUTE, SQUADS_ROUTE } from '../routes.ts';
import { type StoredBattle, storedBattles } from '../storage/battle-list.ts';
import { completedLessons } from '../storage/lessons.ts';
import { useListing } from '../storage/use-listing.ts';
import type { WAYS } from './title-ways.ts';

const FIRST_LESSON = 'move-and-fire';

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

const PLAY: Tile = ['Play', 'Straight into a firefight', take((ways) => ways.play())];
const NEWCOMER: Tile = ['New here? Take the first lesson', 'One minute', lessonLink(FIRST_LESSON)];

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

function isUnfinished({ name, about }: StoredBattle): boolean {
  return name === null && about.isUnderWay;
}

/** The battle to continue, or else any one. Holding them all would take megabytes. */
async function foremostBattle(): Promise<StoredBattle[]> {
  const all = await storedBattles();
  return [...all.filter(isUnfinished), ...all].slice(0, 1);
}

export function TitleMenu(): JSX.Element {
  const battles = useListing(foremostBattle).items.value;
  const latest = battles?.find(isUnfinished);
  const isNewcomer = battles?.length === 0 && !completedLessons().has(FIRST_LESSON);
  return (
    <nav class="ways" aria-label="Ways to play" aria-busy={isFetching.value}>
      {latest && (
        <Way
          kind="major foremost"
          tile={[
            'Continue',
            `${latest.about.scenario} · ${latest.about.rules} · round ${latest.about.round}`,
            take((ways) => ways.carryOn(latest)),
          ]}
        />
      )}
      <Way kind={latest ? 'major' : 'major foremost'} tile={PLAY} />
      <CampaignWay />
      {isNewcomer && <Way kind="first-lesson" tile={NEWCOMER} />}
      {Object.entries(GROUPS).map(([heading, tiles]) => (
        <div key={heading} class="way-group">
          <h2 class="eyebrow">{heading}</h2>
          {tiles.map((tile) => (
            <Way key={tile[0]} kind="minor" tile={tile} />
          ))}
        </div>
      ))}
    </nav>
  );
}
