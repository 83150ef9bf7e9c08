import '@fontsource/b612/latin-400.css';
import '@fontsource/b612/latin-700.css';
import '@fontsource/oxanium/latin-600.css';
import '@fontsource/oxanium/latin-800.css';
import './ui/styles/index.css';
import { h, render } from 'preact';
import { followAppearance } from './ui/access/appearance.ts';
import { App } from './ui/app.tsx';
import { followLink } from './ui/arrival.ts';
import { acceptDrops } from './ui/files/intake.ts';

followAppearance(document.documentElement);
void followLink();
acceptDrops(window);
window.addEventListener('popstate', followLink);
render(h(App, null), document.getElementById('game') ?? document.body);
