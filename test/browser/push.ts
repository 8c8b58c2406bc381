/** The browser's own push service is out of reach, so the page is handed a subscription at the stand-in. */
export function subscribeAs(json: object) {
  let made: object | null = null;
  PushManager.prototype.getSubscription = async () => made as PushSubscription;
  PushManager.prototype.subscribe = async (options) =>
    (made = { ...json, options, toJSON: () => json, unsubscribe: async () => (made = null) }) as PushSubscription;
}
