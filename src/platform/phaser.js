// The parts of Phaser that the game uses. The build gives this file to whoever imports 'phaser'.
// Phaser's types describe all of it, so the build checks that the code names nothing that is missing here.
import CONST from 'phaser/src/const.js';
import ParticleEvents from 'phaser/src/gameobjects/particles/events/index.js';
import ParticleProcessor from 'phaser/src/gameobjects/particles/ParticleProcessor.js';
import Wrap from 'phaser/src/math/angle/Wrap.js';
import BackOut from 'phaser/src/math/easing/back/Out.js';
import CubicIn from 'phaser/src/math/easing/cubic/In.js';
import CubicOut from 'phaser/src/math/easing/cubic/Out.js';
import SineIn from 'phaser/src/math/easing/sine/In.js';
import SineInOut from 'phaser/src/math/easing/sine/InOut.js';
import Linear from 'phaser/src/math/Linear.js';
import RendererEvents from 'phaser/src/renderer/events/index.js';
import Scale from 'phaser/src/scale/const/SCALE_MODE_CONST.js';
import SceneEvents from 'phaser/src/scene/events/index.js';
import Scene from 'phaser/src/scene/Scene.js';
import Tween from 'phaser/src/tweens/tween/Tween.js';
import TweenChain from 'phaser/src/tweens/tween/TweenChain.js';

export default {
  ...CONST,
  GameObjects: { Particles: { Events: ParticleEvents, ParticleProcessor } },
  Math: {
    Angle: { Wrap },
    Easing: {
      Back: { Out: BackOut },
      Cubic: { In: CubicIn, Out: CubicOut },
      Sine: { In: SineIn, InOut: SineInOut },
    },
    Linear,
  },
  Renderer: { Events: RendererEvents },
  Scale,
  Scene,
  Scenes: { Events: SceneEvents },
  Tweens: { Tween, TweenChain },
};
