import { pathToFileURL } from 'node:url';
import { testInstalled } from './installed.ts';

// npm clones the last commit and builds it, which takes too long for every run of the tests.
testInstalled(() => `git+${pathToFileURL(process.cwd())}`);
