import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useScreenTitle } from './access/screen-title.ts';
import { Voice } from './access/voice.tsx';
import { showsHelp } from './input/help/open.ts';
import { TitleScreen } from './menus/title.tsx';
import { type Screen, screen } from './navigation.ts';
import { openPage } from './pages/open-page.ts';
import { later } from './parts/later.tsx';
import { NoticeBar } from './parts/notice-bar.tsx';
import { openedRule } from './parts/opened-rule.ts';
import { FaultDialog } from './recovery/fault-dialog.tsx';
import { Guard } from './recovery/guard.tsx';

const BattleScreen = later(async () => (await import('./battle/battle-screen.tsx')).BattleScreen);
const ReplayScreen = later(async () => (await import('./battle/battle-screen.tsx')).ReplayScreen);
const EditorScreen = later(async () => (await import('./editor/screen.tsx')).EditorScreen);
const BriefingScreen = later(async () => (await import('./menus/briefing.tsx')).BriefingScreen);
const SavesScreen = later(async () => (await import('./menus/saves.tsx')).SavesScreen);
const SetupScreen = later(async () => (await import('./menus/setup.tsx')).SetupScreen);
const RuleDialog = later(async () => (await import('./parts/rule-dialog.tsx')).RuleDialog);
const HelpDialog = later(async () => (await import('./input/help/help-dialog.tsx')).HelpDialog);
const PageFrame = later(async () => (await import('./pages/page-frame.tsx')).PageFrame);
const SandboxScreen = later(async () => (await import('./sandbox/screen.tsx')).SandboxScreen);
const LessonsScreen = later(async () => (await import('./lessons/screen.tsx')).LessonsScreen);
const CampaignScreen = later(async () => (await import('./campaign/screen.tsx')).CampaignScreen);
const SquadsScreen = later(async () => (await import('./squads/screen.tsx')).SquadsScreen);
const HangarScreen = later(async () => (await import('./space/hangar.tsx')).HangarScreen);
const FightScreen = later(async () => (await import('./space/screens.tsx')).FightScreen);
const FightReplayScreen = later(
  async () => (await import('./space/screens.tsx')).FightReplayScreen,
);

let visits = 0;

/** `key` is new with each visit, so that a screen starts afresh even when it follows itself. */
function screenFor(shown: Screen, key: number): JSX.Element | null {
  switch (shown.name) {
    case 'loading':
      return null;
    case 'title':
      return <TitleScreen problem={shown.problem} />;
    case 'saves':
      return <SavesScreen key={key} />;
    case 'editor':
      return <EditorScreen key={key} opening={shown.opening} />;
    case 'sandbox':
      return <SandboxScreen key={key} place={shown.place} />;
    case 'lessons':
      return <LessonsScreen key={key} place={shown.place} />;
    case 'squads':
      return <SquadsScreen key={key} place={shown.place} given={shown.given} />;
    case 'campaign':
      return <CampaignScreen key={key} place={shown.place} fresh={shown.fresh} />;
    case 'setup':
      return <SetupScreen key={key} initial={shown.skirmish} lineup={shown.lineup} />;
    case 'hangar':
      return <HangarScreen key={key} initial={shown.sortie} />;
    case 'briefing':
      return <BriefingScreen skirmish={shown.skirmish} />;
    case 'battle':
      if ('sortie' in shown.saved)
        return <FightScreen key={key} saved={shown.saved} slot={shown.slot} />;
      return <BattleScreen key={key} saved={shown.saved} slot={shown.slot} />;
    case 'replay':
      if ('sortie' in shown.saved) return <FightReplayScreen key={key} saved={shown.saved} />;
      return <ReplayScreen key={key} saved={shown.saved} />;
  }
}

export function App(): JSX.Element {
  const visit = useMemo(() => ++visits, [screen.value]);
  useScreenTitle(screen.value, openPage.value);
  return (
    <>
      <Guard>
        {screenFor(screen.value, visit)}
        {openPage.value !== null && <PageFrame hash={openPage.value} />}
        {openedRule.value && <RuleDialog />}
        {showsHelp.value && <HelpDialog />}
      </Guard>
      <NoticeBar />
      <FaultDialog />
      <Voice />
    </>
  );
}
