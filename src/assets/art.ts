import arrow from './art/arrow.svg';
import bubble from './art/bubble.svg';
import butterfly from './art/butterfly.svg';
import cloud from './art/cloud.svg';
import compass from './art/compass.svg';
import compassPoint from './art/compass-point.svg';
import compassWilted from './art/compass-wilted.svg';
import daisy from './art/daisy.svg';
import dot from './art/dot.svg';
import dotWrong from './art/dot-wrong.svg';
import faceBlowing from './art/face-blowing.svg';
import faceCalm from './art/face-calm.svg';
import faceGlad from './art/face-glad.svg';
import faceGlum from './art/face-glum.svg';
import faceKeen from './art/face-keen.svg';
import faceThinking from './art/face-thinking.svg';
import fish from './art/fish.svg';
import flag from './art/flag.svg';
import flower from './art/flower.svg';
import frog from './art/frog.svg';
import frogLeaping from './art/frog-leaping.svg';
import frogLids from './art/frog-lids.svg';
import frogPupils from './art/frog-pupils.svg';
import glow from './art/glow.svg';
import gravel from './art/gravel.svg';
import leaves from './art/leaves.svg';
import light from './art/light.svg';
import lotus from './art/lotus.svg';
import markBest from './art/mark-best.svg';
import markLanding from './art/mark-landing.svg';
import markNote from './art/mark-note.svg';
import markSure from './art/mark-sure.svg';
import markTrouble from './art/mark-trouble.svg';
import markWrong from './art/mark-wrong.svg';
import pad from './art/pad.svg';
import padSunk from './art/pad-sunk.svg';
import padWavy from './art/pad-wavy.svg';
import petal from './art/petal.svg';
import petalGold from './art/petal-gold.svg';
import puffball from './art/puffball.svg';
import reeds from './art/reeds.svg';
import ripple from './art/ripple.svg';
import rock from './art/rock.svg';
import seed from './art/seed.svg';
import shadow from './art/shadow.svg';
import soil from './art/soil.svg';
import stem from './art/stem.svg';
import stone from './art/stone.svg';
import streak from './art/streak.svg';
import sun from './art/sun.svg';
import title from './art/title.svg';
import tree from './art/tree.svg';
import tuft from './art/tuft.svg';
import turf from './art/turf.svg';
import turfLush from './art/turf-lush.svg';
import wind from './art/wind.svg';

export const ART = {
  arrow,
  bubble,
  butterfly,
  cloud,
  compass,
  compassPoint,
  compassWilted,
  daisy,
  dot,
  dotWrong,
  faceBlowing,
  faceCalm,
  faceGlad,
  faceGlum,
  faceKeen,
  faceThinking,
  fish,
  flag,
  flower,
  frog,
  frogLeaping,
  frogLids,
  frogPupils,
  glow,
  gravel,
  leaves,
  light,
  lotus,
  markBest,
  markLanding,
  markNote,
  markSure,
  markTrouble,
  markWrong,
  pad,
  padSunk,
  padWavy,
  petal,
  petalGold,
  puffball,
  reeds,
  ripple,
  rock,
  seed,
  shadow,
  soil,
  stem,
  stone,
  streak,
  sun,
  title,
  tree,
  tuft,
  turf,
  turfLush,
  wind,
} as const;

export type ArtName = keyof typeof ART;

const pictures = new Map<string, HTMLImageElement>();

/** Once the pictures have loaded, they can be drawn at any size without waiting. */
export async function loadArt(): Promise<void> {
  await Promise.all(
    Object.entries(ART).map(
      ([name, url]) =>
        new Promise((resolve, reject) => {
          const picture = new Image();
          picture.onload = resolve;
          picture.onerror = () => reject(new Error(`The picture “${name}” did not load.`));
          picture.src = url;
          pictures.set(name, picture);
        }),
    ),
  );
}

export function pictureOf(name: ArtName): HTMLImageElement {
  const picture = pictures.get(name);
  if (!picture) throw new Error('The art has not been loaded.');
  return picture;
}
