import type { Attachment } from 'svelte/attachments';
import type { Square } from '#shared/map/squares.ts';
import type { Camera, Point } from './camera.svelte.ts';

/** A pointer that is doing something else than panning. */
export interface Drag {
  over(at: Square): void;
  drop(): void;
  cancel(): void;
}

export interface Gestures {
  tap(at: Square): void;
  /** Without a drag, the pointer pans. */
  drag(from: Square, isMouse: boolean): Drag | undefined;
}

/** A tap may wander this many pixels. */
const slack = 8;

const middleOf = (a: Point, b: Point = a): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const gapOf = (a: Point, b: Point = a): number => Math.hypot(a.x - b.x, a.y - b.y);

/** One finger taps, pans or paints, and two zoom. */
export const gestures =
  (camera: Camera, { tap, drag }: Gestures): Attachment<HTMLElement> =>
  (area) => {
    const pointers = new Map<number, Point>();
    /** Set while the gesture may still turn out to be a tap. */
    let start: { point: Point; at: Square } | undefined;
    let dragging: Drag | undefined;
    let origin = area.getBoundingClientRect();
    const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX - origin.x, y: clientY - origin.y });

    function abandon(): void {
      dragging?.cancel();
      start = dragging = undefined;
    }

    function down(event: PointerEvent): void {
      if (event.button !== 0) return;
      origin = area.getBoundingClientRect();
      const point = pointOf(event);
      pointers.set(event.pointerId, point);
      area.setPointerCapture(event.pointerId);
      abandon();
      if (pointers.size === 1) start = { point, at: camera.squareAt(point) };
    }

    function move(event: PointerEvent): void {
      const [was, point] = [pointers.get(event.pointerId), pointOf(event)];
      if (!was || (start && gapOf(start.point, point) < slack)) return;
      if (start) dragging = drag(start.at, event.pointerType === 'mouse');
      start = undefined;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, point);
      if (dragging) return dragging.over(camera.squareAt(point));
      const [before, after] = [middleOf(was, other), middleOf(point, other)];
      if (other && gapOf(was, other) > 0) camera.zoom(gapOf(point, other) / gapOf(was, other), before);
      camera.pan({ x: after.x - before.x, y: after.y - before.y });
    }

    function up(event: PointerEvent): void {
      if (!pointers.delete(event.pointerId)) return;
      if (event.type === 'pointercancel') return abandon();
      const [tapped, dropped] = [start, dragging];
      start = dragging = undefined;
      if (tapped) tap(tapped.at);
      dropped?.drop();
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      origin = area.getBoundingClientRect();
      camera.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 500), pointOf(event));
    }

    const listening = new AbortController();
    const { signal } = listening;
    area.addEventListener('pointerdown', down, { signal });
    area.addEventListener('pointermove', move, { signal });
    area.addEventListener('pointerup', up, { signal });
    area.addEventListener('pointercancel', up, { signal });
    area.addEventListener('wheel', wheel, { signal, passive: false });
    // Left to the browser, a tap's click would land on whatever the tap has brought under the finger, and a quick
    // stroke would count as a fling, which swallows the next tap.
    area.addEventListener('touchstart', (event) => event.preventDefault(), { signal, passive: false });
    return () => {
      listening.abort();
      abandon();
    };
  };
