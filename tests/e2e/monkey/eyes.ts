export type Kind = 'press' | 'text' | 'select' | 'slider';

export interface Sight {
  readonly screen: string;
  /** The text of the error dialog, or the like. */
  readonly fault: string | null;
  readonly width: number;
  readonly height: number;
  readonly control: { name: string; kind: Kind; x: number; y: number } | null;
}

/** Runs in the page, and gives it `look` and `follow`. It can use nothing from outside itself. */
export function openEyes(seed: number) {
  let draws = seed;
  Math.random = () => (++draws * 0.618034) % 1;
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);

  // The credits link to other sites, and the monkey stays in the game.
  addEventListener(
    'click',
    (event) => {
      const link = (event.target as Element).closest?.('a');
      if (link && (link.origin !== location.origin || link.pathname !== location.pathname))
        event.preventDefault();
    },
    true,
  );

  // Dragging a link or some text is the browser's own affair, and would take over the mouse.
  addEventListener('dragstart', (event) => event.preventDefault());

  function onBoard() {
    if (find('[data-phase=loading]')) return 'loading';
    if (find('.replay-bar')) return 'replay';
    if (find('.coach')) return 'lesson';
    if (find('dialog[open] .verdict')) return 'result';
    if (location.hash.startsWith('#/campaign')) return 'campaign: fight';
    return /dogfight|ship-duel/.exec(location.search)?.[0] ?? 'battle';
  }

  function screenName() {
    if (find('dialog[open] h2')?.textContent === 'Settings') return 'settings';
    const main = find('main.lab, main.lab-catalogue, main.reference') ?? find('main');
    if (!main) return 'loading';
    const [name, detail] = [...main.classList].filter((each) => each !== 'menu');
    if (name === 'battle') return onBoard();
    if (name === 'squads' && find('.builder')) return 'squad builder';
    if (name !== 'campaign') return name;
    const part = find('.ship-parts [aria-current] b')?.textContent.toLowerCase();
    return `campaign: ${part ?? detail}`;
  }

  function kindOf(control: Element): Kind {
    if (control.matches('select')) return 'select';
    if (control.matches('[type=range]')) return 'slider';
    return control.matches('textarea, input:not([type=radio], [type=checkbox])') ? 'text' : 'press';
  }

  /** The first control in sight from a share of the way down the list, scrolled into view. */
  function controlAt(share: number): Sight['control'] {
    const top = [...document.querySelectorAll(':modal')].at(-1) ?? document;
    const all = [
      ...top.querySelectorAll<HTMLElement>('button, a, input, select, textarea, summary'),
    ];
    const from = Math.floor(share * all.length);
    const control = [...all.slice(from), ...all].find((each) => each.checkVisibility());
    if (!control) return null;
    control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const kind = kindOf(control);
    // A select's list is the browser's own window, so it is worked by keys.
    if (kind === 'select' || kind === 'text') control.focus();
    const { x, y, width, height } = control.getBoundingClientRect();
    const label = (control as HTMLInputElement).labels?.[0] ?? control;
    const name = (control.ariaLabel ?? label.textContent).slice(0, 40);
    return { name, kind, x: x + width / 2, y: y + height / 2 };
  }

  async function look(share: number, waits: boolean): Promise<Sight> {
    const until = performance.now() + 60_000;
    const fault = () =>
      find('[role=alertdialog]')?.textContent ??
      (performance.now() > until ? 'The screen stayed blank.' : null);
    while (waits && screenName() === 'loading' && !fault())
      await new Promise((resolve) => setTimeout(resolve, 20));
    return {
      screen: screenName(),
      fault: fault(),
      width: innerWidth,
      height: innerHeight,
      control: controlAt(share),
    };
  }

  /** Goes to an address as Back or Forward would, which is cheaper than loading the page again. */
  function follow(address: string) {
    document.querySelector<HTMLDialogElement>('.title dialog[open]')?.close();
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }

  Object.assign(window, { look, follow, screenName });
}
