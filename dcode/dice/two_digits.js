// Typing 10, 11 or 12. The 1 acts at once, so no other number has to wait to see whether more follows.

const QUICKLY_MS = 1000;

/** Gives a function that hears each key, and returns the number if it is a second digit typed on the same place. */
export function twoDigits() {
  let one = null;
  return ({ key, repeat, timeStamp }, keys, place) => {
    if (repeat || key === "Shift") return null; // a French keyboard needs Shift for its digits
    const digit = keys.find((meaning) => /^\d$/.test(meaning));
    const follows = digit && one && one.place === place && timeStamp - one.at < QUICKLY_MS;
    one = digit === "1" && !follows ? { place, at: timeStamp } : null;
    return follows ? 10 + Number(digit) : null;
  };
}
