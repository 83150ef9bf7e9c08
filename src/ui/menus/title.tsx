import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MOVE_AND_FIRE } from '../../lessons/basics/move-and-fire.ts';
import { DEFAULT_RULESET } from '../../rulesets/index.ts';
import { DEFAULT_SCENARIO } from '../../scenario/built-in.ts';
import { generateScenario } from '../../scenario/generate/index.ts';
import { ARENAS } from '../../space/games.ts';
import { CampaignWay } from '../campaign/slots/way.tsx';
import { OpenButton } from '../files/open-button.tsx';
import { lessonLink } from '../lessons/link.ts';
import { openStored, showMenu } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RulesDialog } from '../parts/rules-dialog.tsx';
import { SettingsForm } from '../parts/settings-form.tsx';
import { LAB_ROUTE, LESSONS_ROUTE, SANDBOX_ROUTE, SQUADS_ROUTE } from '../routes.ts';
import { freshSeed, HOT_SEAT, SOLO, usualSkirmish, WATCH } from '../skirmish.ts';
import { usualSortie } from '../space/sortie.ts';
import { completedLessons } from '../storage/lessons.ts';
import { useStoredBattles } from '../storage/use-stored-battles.ts';
import { Credits } from './credits.tsx';
import { Frame } from './frame.tsx';
import { TitleArt } from './title-art.tsx';

const PAGES = ['Rules', 'Settings', 'Credits'] as const;

const WAYS = [
  ['Skirmish', 'Any map, any rules', SOLO],
  ['Hot-seat', 'Two at one screen', HOT_SEAT],
  ['Watch', 'AI against AI', WATCH],
] as const;

const SPACE_NOTES: Readonly<Record<string, string>> = {
  dogfight: 'Fighters in space',
  'ship-duel': 'Warships in space',
};

const STUDIES = [
  ['Lessons', 'Learn by playing', LESSONS_ROUTE],
  ['Lab', 'Odds of any roll', LAB_ROUTE],
  ['Sandbox', 'Try anything', SANDBOX_ROUTE],
] as const;

function randomBattle(): void {
  const seed = freshSeed();
  showMenu({
    name: 'briefing',
    skirmish: { ...usualSkirmish(SOLO, generateScenario({ seed })), seed },
  });
}

export function TitleScreen({ problem }: { readonly problem?: string | undefined }): JSX.Element {
  const page = useSignal<(typeof PAGES)[number] | null>(null);
  const battles = useStoredBattles().battles.value;
  const latest = battles?.find(({ name, about }) => name === null && about.isUnderWay);
  const isNewcomer = battles?.length === 0 && !completedLessons().has(MOVE_AND_FIRE.id);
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
          {isNewcomer && (
            <a class="way first-lesson" href={lessonLink(MOVE_AND_FIRE.id)}>
              <b>New here? Take the first lesson</b>
              <span>{MOVE_AND_FIRE.title}: about a minute, on the board</span>
            </a>
          )}
          {latest && (
            <button type="button" class="way continue" onClick={() => openStored(latest, 'battle')}>
              <b>Continue</b>
              <span>
                {latest.about.scenario} · {latest.about.rules} · round {latest.about.round}
              </span>
            </button>
          )}
          <CampaignWay />
          <button
            type="button"
            class="way primary half"
            onClick={() => showMenu({ name: 'briefing', skirmish: usualSkirmish(SOLO) })}
          >
            <b>Play</b>
            <span>{DEFAULT_SCENARIO.name}: a zero-g firefight against the AI</span>
          </button>
          {WAYS.map(([name, note, seats]) => (
            <button
              key={name}
              type="button"
              class="way third"
              onClick={() => showMenu({ name: 'setup', skirmish: usualSkirmish(seats) })}
            >
              <b>{name}</b>
              <span>{note}</span>
            </button>
          ))}
          {ARENAS.filter(({ game, encounter }) => game.id === encounter.id).map((arena) => (
            <button
              key={arena.game.id}
              type="button"
              class="way third"
              onClick={() => showMenu({ name: 'hangar', sortie: usualSortie(arena) })}
            >
              <b>{arena.game.name}</b>
              <span>{SPACE_NOTES[arena.game.id]}</span>
            </button>
          ))}
          <button type="button" class="way third" onClick={randomBattle}>
            <b>Random battle</b>
            <span>A new map</span>
          </button>
          <a class="way third" href={SQUADS_ROUTE}>
            <b>Squads</b>
            <span>Build your own</span>
          </a>
          <button type="button" class="way third" onClick={() => showMenu({ name: 'editor' })}>
            <b>Editor</b>
            <span>Make a scenario</span>
          </button>
          <button type="button" class="way third" onClick={() => showMenu({ name: 'saves' })}>
            <b>Saves and replays</b>
            <span>Load or watch</span>
          </button>
          {STUDIES.map(([name, note, route]) => (
            <a key={name} class="way third" href={route}>
              <b>{name}</b>
              <span>{note}</span>
            </a>
          ))}
        </nav>
        <div class="row">
          {PAGES.map((name) => (
            <button key={name} type="button" class="button" onClick={turnTo(name)}>
              {name}
            </button>
          ))}
          <OpenButton />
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
