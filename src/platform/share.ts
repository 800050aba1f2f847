export type Shared = 'shared' | 'cancelled' | 'copied' | 'failed';

/** By Web Share, else the clipboard. An embedding page may forbid either. */
export async function share(text: string): Promise<Shared> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** A link where one would reach this game, and the bare code in an embed or a local file. */
export function linkTo(code: string): string {
  const isReachable = window === top && location.protocol.startsWith('http');
  return isReachable ? `${location.origin}${location.pathname}#${code}` : code;
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
