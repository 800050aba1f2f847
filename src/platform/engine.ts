import Phaser from 'phaser';

/** Phaser only draws here. Input arrives through the HTML over the canvas, and sound is synthesised. */
export function startEngine(parent: HTMLElement): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      banner: false,
      input: false,
      audio: { noAudio: true },
      backgroundColor: '#cdebf7',
      // `Scale.RESIZE` blurs on dense screens, so each scene sizes the canvas in device pixels itself.
      scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
      // Sprites carry their own smooth edges, and multisampling is slow without a graphics card.
      render: { antialiasGL: false },
      fps: { smoothStep: false },
      callbacks: { postBoot: resolve },
    });
  });
}
