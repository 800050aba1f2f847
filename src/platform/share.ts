export function hasShareSheet(): boolean {
  return typeof navigator.share === 'function';
}

/** Offers text to the system's share sheet. False if an embedding page forbids that. */
export async function openShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player closed the sheet, or pressed again while it was open.
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}

/** False if the browser allows no way of copying. Call it from a press, with some text selected. */
export async function copy(text: string): Promise<boolean> {
  // itch.io's frame is denied the clipboard, but may still do what Ctrl+C does. Elsewhere it works as well.
  const supply = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  };
  addEventListener('copy', supply);
  const isCopied = document.execCommand?.('copy');
  removeEventListener('copy', supply);
  try {
    if (!isCopied) await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Names and numbers that lead somewhere only on this machine, or on its own network. */
const PRIVATE_HOSTS = [
  /^[^.:]+$/,
  /\.(?:localhost|local|lan|home|internal|home\.arpa)$/,
  /^(?:(?:0|10|127)\.\d+|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[(?:::|f[cd]\w\w:|fe[89ab]\w:)/,
];

/** Whether a friend somewhere else could open an address. */
function isPublic({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean {
  const host = hostname.replace(/\.$/, '');
  return protocol.startsWith('http') && !PRIVATE_HOSTS.some((pattern) => pattern.test(host));
}

/** The page's address, if a link to it works. A code in a link does not reach a game that is in a frame. */
function ownAddress(): string {
  return window === top && isPublic(location) ? location.origin + location.pathname : '';
}

/** Empty where no link would work, and the bare code is shared. */
export function linkTo(code: string): string {
  return ownAddress() && `${ownAddress()}#${code}`;
}

/** The address that the owner gave at packaging, or else this page's. Empty if a friend could open neither. */
export function whereToPlay(): string {
  return import.meta.env.SITE_URL || ownAddress();
}

export function download(name: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
