/** Time as tables see it. Tests bring their own. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, call) {
    const timer = setTimeout(call, Math.max(0, milliseconds)).unref();
    return () => clearTimeout(timer);
  },
};
