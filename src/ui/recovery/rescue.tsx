import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { download } from '../files/download.ts';
import { screen } from '../navigation.ts';
import { Press } from '../parts/press.tsx';
import { settings } from '../preferences.ts';
import { storeTrouble } from '../storage/store.ts';
import { type Fault, fault } from './fault.ts';
import { type LastSave, lastSave } from './last-save.ts';
import { writeReport } from './report.ts';

function downloadReport(error: Error, save: LastSave | null): void {
  const report = writeReport(error, {
    time: new Date().toISOString(),
    build: import.meta.url.replace(/.*\//, ''),
    browser: navigator.userAgent,
    window: { width: innerWidth, height: innerHeight, ratio: devicePixelRatio },
    address: location.href,
    screen: screen.peek().name,
    settings: settings.peek(),
    save: save?.text ?? null,
  });
  download('third-law-report.json', report);
}

function goBackTo(save: LastSave): void {
  fault.value = null;
  save.open();
}

/** What can be had back after a fault: the autosave, and a report. */
export function Rescue({ shown: { error, isRepeat } }: { readonly shown: Fault }): JSX.Element {
  const found = useSignal<LastSave | null>(null);
  const lack = useSignal('Looking for an autosave…');
  useEffect(() => {
    lastSave().then(
      (last) => {
        found.value = last;
        lack.value = 'No battle or campaign is under way, so there is no autosave.';
      },
      (trouble: unknown) => {
        lack.value = `There is no autosave, as ${storeTrouble(trouble)}.`;
      },
    );
  }, []);
  const save = found.value;
  return (
    <>
      <p class="dim small" style="overflow-wrap: anywhere">
        {error.message.slice(0, 300)}
      </p>
      {save ? (
        <>
          <p>
            Your autosave is kept: <b>{save.name}</b>.
            {isRepeat && ' This error has come before, so going back may bring it again.'}
          </p>
          <div class="row">
            <Press
              name="Go back to the autosave"
              look={isRepeat ? '' : 'primary'}
              act={() => goBackTo(save)}
            />
            <Press name="Export it" act={() => download(save.file, save.text)} />
          </div>
        </>
      ) : (
        <p>{lack}</p>
      )}
      <p class="dim">
        A report holds the error, your settings, your browser’s name and the autosave. It is a file
        for you to pass on: nothing is sent anywhere.
      </p>
      <div class="row">
        <Press name="Download a report" act={() => downloadReport(error, save)} />
      </div>
    </>
  );
}
