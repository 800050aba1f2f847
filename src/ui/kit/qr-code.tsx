import { toSvgPath } from 'lean-qr/extras/svg';
import { generate } from 'lean-qr/nano';
import { say } from '../../logic/say.ts';

/** Scanners need this many clear squares on every side. */
const QUIET_ZONE = 4;

/** Black on white whatever the page's colours, since some scanners read nothing else. */
export function QrCode({ link }: { link: string }) {
  const code = generate(link);
  const side = code.size + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return (
    <svg viewBox={viewBox} class="qr-code" role="img" aria-label={say('share.qrCode')}>
      <path d={toSvgPath(code)} />
    </svg>
  );
}
