import type { JSX } from 'preact';
import { BattleScreen } from './battle/battle-screen.tsx';
import { BriefingScreen } from './menus/briefing.tsx';
import { SetupScreen } from './menus/setup.tsx';
import { TitleScreen } from './menus/title.tsx';
import { type Screen, screen } from './navigation.ts';
import { RuleDialog } from './parts/rule-tag.tsx';

function screenFor(shown: Screen): JSX.Element {
  switch (shown.name) {
    case 'title':
      return <TitleScreen problem={shown.problem} />;
    case 'setup':
      return <SetupScreen initial={shown.skirmish} />;
    case 'briefing':
      return <BriefingScreen skirmish={shown.skirmish} />;
    case 'battle':
      return <BattleScreen key={shown.attempt} skirmish={shown.skirmish} />;
  }
}

export function App(): JSX.Element {
  return (
    <>
      {screenFor(screen.value)}
      <RuleDialog />
    </>
  );
}
