export interface Point {
  x: number;
  y: number;
}

/** In pixels: room for two digits. */
export const LABEL = { width: 18, height: 15 };
const DOT_RADIUS = 4;
const STEP = 3;

/** For each dot, the nearest place in the frame where a label covers no dot and no earlier label. All in pixels. */
export function placeLabels(
  dots: readonly Point[],
  frame: Record<'left' | 'right' | 'top' | 'bottom', number>,
): Point[] {
  const isWithin = (a: Point, b: Point, across: number, down: number): boolean =>
    Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down;
  let free: Point[] = [];
  for (let x = frame.right - LABEL.width / 2; x >= frame.left + LABEL.width / 2; x -= STEP) {
    for (let y = frame.top; y <= frame.bottom - LABEL.height / 2; y += STEP) free.push({ x, y });
  }
  free = free.filter(
    (place) => !dots.some((dot) => isWithin(place, dot, LABEL.width / 2 + DOT_RADIUS, LABEL.height / 2 + DOT_RADIUS)),
  );
  return dots.map((dot) => {
    const distance = ({ x, y }: Point): number => Math.hypot(x - dot.x, y - dot.y);
    const nearest = free.reduce((best, place) => (distance(place) < distance(best) ? place : best));
    free = free.filter((place) => !isWithin(place, nearest, LABEL.width, LABEL.height));
    return nearest;
  });
}
