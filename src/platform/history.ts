export interface Way {
  /** At most how many steps lead out to where Back should leave the game. None, once there. */
  length(): number;
  stepOut(): void;
}

/**
 * Keeps an entry in the browser's history for each step of the way out. They are laid ahead, because Chrome
 * skips any that is added just after a Back. Spare ones are used again or passed over, since going back by
 * script could cut across the player's own navigation. Returns a function to call whenever the way may have grown.
 */
export function watchBackButton(way: Way): () => void {
  // A frame's entries would go into its host's history, and trap that page's Back.
  if (window !== top) return () => undefined;
  let depth: number = history.state?.depth ?? 0;
  let isGoingBack = false;
  const mark = (how: 'pushState' | 'replaceState', at: number): void => {
    try {
      history[how]({ depth: at }, '');
      depth = at;
    } catch {
      // Safari limits how often this may be done. Back then leaves a step early.
    }
  };
  const cover = (): void => {
    const wanted = Math.min(way.length(), isGoingBack ? 1 : Infinity);
    for (let at = depth + 1; at <= wanted; at++) mark('pushState', at);
  };

  mark('replaceState', depth);
  for (const type of ['pointerdown', 'keydown', 'padinput'])
    addEventListener(
      type,
      () => {
        isGoingBack = false;
      },
      true,
    );
  addEventListener('popstate', ({ state }) => {
    // An entry with no mark is a code typed after the #.
    if (typeof state?.depth !== 'number') return mark('replaceState', depth + 1);
    isGoingBack = state.depth < depth;
    depth = state.depth;
    if (!isGoingBack) return;
    if (way.length() > 0) way.stepOut();
    else history.back();
    cover();
  });
  return cover;
}

/** Clears the code after `#`, so that a reload resumes its game instead of starting it again. */
export function clearCodeFromAddress(): void {
  try {
    if (location.hash) history.replaceState(history.state, '', location.href.split('#')[0]);
  } catch {
    // A sandboxed frame may forbid it. Opening the code again returns to its game.
  }
}
