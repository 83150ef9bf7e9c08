/** Takes in picked or dropped files. The readers are fetched when the first arrives. */
export async function takeIn(files: readonly File[]): Promise<void> {
  const { receiveFiles } = await import('./receive.ts');
  await receiveFiles(files);
}

export function acceptDrops(target: Window): void {
  const holdsFiles = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.types.includes('Files') ?? false;
  target.addEventListener('dragover', (event) => holdsFiles(event) && event.preventDefault());
  target.addEventListener('drop', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    void takeIn([...(event.dataTransfer?.files ?? [])]);
  });
}
