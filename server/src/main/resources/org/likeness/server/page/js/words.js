export function count(number, one, many = `${one}s`) {
  return `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
}

/** A false-match rate as "about 1 in 2,500". */
export function odds(fmr) {
  if (fmr < 1e-6) return 'under 1 in a million';
  if (fmr >= 0.1) return `about ${Math.round(100 * fmr)} in 100`;
  return `about 1 in ${Number((1 / fmr).toPrecision(2)).toLocaleString('en')}`;
}

/** A name inside a sentence. The marks keep a right-to-left name from reordering the rest. */
export const quoted = (name) => `“\u2068${name}\u2069”`;
