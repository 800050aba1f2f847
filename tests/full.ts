/** `npm run test:full` runs every sweep and tournament whole. CI runs a seeded sample of each. */
export function sampleOr(sample, whole) {
  return process.env.FULL ? whole : sample;
}
