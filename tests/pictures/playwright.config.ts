import { defineConfig } from '@playwright/test';
import browserTests from '../e2e/playwright.config.ts';

export default defineConfig(browserTests, { workers: 1, use: { deviceScaleFactor: 1 } });
