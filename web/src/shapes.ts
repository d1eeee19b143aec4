// What goes to Graphviz and what comes back. Only sizes go, never text. All lengths are pixels, with y growing down.

export type Point = [x: number, y: number];

export interface Sketch {
  boxes: { width: number; height: number }[];
  /** `from` and `to` are positions in `boxes`. A `labelWidth` of 0 means no label. */
  arrows: { from: number; to: number; back: boolean; labelWidth: number }[];
}

export interface Route {
  /** A start, then three points for each cubic Bézier piece. */
  curve: Point[];
  /** Where the arrowhead, which starts at the curve's end, points. */
  tip: Point;
  label: Point | undefined;
}

export interface Layout {
  width: number;
  height: number;
  centres: Point[];
  routes: Route[];
}
