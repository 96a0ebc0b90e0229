// Timing a run, in a browser that may be suspended at any moment.
//
// A browser tells only the time on the wall, which goes on while a lid is closed. A program looks
// at its stopwatch many times a millisecond, so a pause shows as a long gap between two looks. But
// so does a long call into a library. That comes again at the same look when the run is repeated,
// and a pause does not.

/** A gap is long from this share of the time at which a run is stopped. Less changes no verdict. */
const LONG_GAP_SHARE = 0.1;

/** A call that is made again takes at most about so many times as long as before. */
const SAME_CALL_FACTOR = 2;

/** A program whose gaps move, as they do if it is random, is timed at most so many times. */
const MOST_TRIES = 5;

export class Stopwatch {
  /** The milliseconds of each long gap, by the number of the look that ended it. */
  readonly gaps = new Map<number, number>();
  private start = performance.now();
  private lastLook = this.start;
  private looks = 0;

  constructor(private readonly longGap: number) {}

  /** Starts anew, once all is set for the program itself. */
  restart(): void {
    this.gaps.clear();
    this.start = this.lastLook = performance.now();
  }

  /** The milliseconds since the start. */
  look(): number {
    const now = performance.now();
    if (now - this.lastLook > this.longGap) this.gaps.set(this.looks, now - this.lastLook);
    this.lastLook = now;
    this.looks++;
    return now - this.start;
  }
}

/** Repeats `run`, which stops after so many `milliseconds`, until it has had no pause. */
export function withoutPauses<Result>(
  milliseconds: number,
  run: (stopwatch: Stopwatch) => Result,
): Result {
  const earlierGaps = new Map<number, number>();
  const cameBefore = ([look, length]: [number, number]) =>
    length <= SAME_CALL_FACTOR * (earlierGaps.get(look) ?? 0);

  for (let tries = 1; ; tries++) {
    const stopwatch = new Stopwatch(LONG_GAP_SHARE * milliseconds);
    const result = run(stopwatch);
    if ([...stopwatch.gaps].every(cameBefore) || tries === MOST_TRIES) return result;
    for (const [look, length] of stopwatch.gaps) earlierGaps.set(look, length);
  }
}
