/**
 * Where a blow on this element is drawn: on its emblem if that is wanted and it has one, and otherwise on as much of it
 * as is in sight. An observer knows what a scrolling list hides, and forces no layout.
 */
export const boxInSight = (element: Element, onEmblem: boolean): Promise<DOMRectReadOnly | undefined> =>
  new Promise((resolve) => {
    new IntersectionObserver(([found], observer) => {
      observer.disconnect();
      if (!found?.isIntersecting) return resolve(undefined);
      const emblem = onEmblem ? element.querySelector('.avatar')?.getBoundingClientRect() : undefined;
      resolve(emblem?.width ? emblem : found.intersectionRect);
    }).observe(element);
  });
