// The hidden deal's group, ristretto255, from @noble/curves: see py/flipside/online/deal/group.py.
// Elements and scalars are hex.
import { ristretto255, ristretto255_hasher } from "@noble/curves/ed25519.js";
import { hexToBytes } from "@noble/hashes/utils.js";

const { Point } = ristretto255;

export const fromHash = (uniform) => ristretto255_hasher.deriveToCurve(hexToBytes(uniform)).toHex();

function times(hex, point) {
  const scalar = BigInt(`0x${hex}`);
  return scalar > 1n ? point.multiply(scalar) : scalar ? point : Point.ZERO;
}

// Takes the generator's scalar, then scalars and elements by turns. Gives "" if one is no element.
export function combine(base, ...terms) {
  let sum = times(base, Point.BASE);
  for (let at = 0; at < terms.length; at += 2) {
    let element;
    try {
      element = Point.fromHex(terms[at + 1]);
    } catch {
      return "";
    }
    sum = sum.add(times(terms[at], element));
  }
  return sum.toHex();
}
