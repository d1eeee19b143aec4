// The layout worker: a sketch in, coordinates out.

import { type Graph, instance } from "@viz-js/viz";
import type { Layout, Point, Route, Sketch } from "../shapes";

const POINTS_PER_INCH = 72;
const MARGIN = 12;
/** Past this many rows crossed by all arrows together, a graph is tangled. */
const MOST_ROWS_CROSSED = 800;

/** The part of Graphviz's `json0` output that is read. Points are written "x,y". */
interface Output {
  bb: string;
  objects: { pos: string }[];
  edges?: { id: string; pos: string; lp?: string; xlp?: string }[];
}

/** About the row in which Graphviz will put each box: the length of the longest way down to it. */
function rows({ boxes, arrows }: Sketch): number[] {
  const above: number[][] = boxes.map(() => []);
  for (const { from, to, back } of arrows) if (!back) above[to]?.push(from);
  const found: number[] = [];
  const row = (box: number): number => {
    if (found[box] === undefined) {
      // A cycle with two entries has no back edge. This ends the way round it.
      found[box] = 0;
      found[box] = Math.max(-1, ...(above[box] ?? []).map(row)) + 1;
    }
    return found[box];
  };
  return boxes.map((_, box) => row(box));
}

function isTangled(sketch: Sketch): boolean {
  const row = rows(sketch);
  const crossed = sketch.arrows.map(({ from, to }) => Math.abs((row[from] ?? 0) - (row[to] ?? 0)) - 1);
  return crossed.reduce((sum, count) => sum + count, 0) > MOST_ROWS_CROSSED;
}

/**
 * Graphviz gives labels rows of their own, and then takes cubic time to lead a long arrow past them. In a tangled
 * graph the labels are therefore added last, wherever there is room, and the search for straight arrows is cut short.
 */
function describe(sketch: Sketch): Graph {
  const tangled = isTangled(sketch);
  const label = tangled ? "xlabel" : "label";
  const blank = (width: number): { html: string } => ({
    html: `<table border="0" fixedsize="true" width="${Math.ceil(width)}" height="14"><tr><td></td></tr></table>`,
  });
  return {
    graphAttributes: tangled ? { nodesep: 0.6, ranksep: 0.55, nslimit: 1 } : { nodesep: 0.35, ranksep: 0.28 },
    nodeAttributes: { shape: "box", fixedsize: true, label: "" },
    edgeAttributes: { arrowsize: 0.8 },
    nodes: sketch.boxes.map(({ width, height }, at) => ({
      name: `${at}`,
      attributes: { width: width / POINTS_PER_INCH, height: height / POINTS_PER_INCH },
    })),
    // A back edge is laid out reversed, so that a loop's header stays above its body.
    edges: sketch.arrows.map(({ from, to, back, labelWidth }, at) => ({
      tail: `${back ? to : from}`,
      head: `${back ? from : to}`,
      attributes: {
        id: `${at}`,
        dir: back ? "back" : "forward",
        ...(labelWidth > 0 && { [label]: blank(labelWidth) }),
      },
    })),
  };
}

function read(output: Output): Layout {
  const [left = 0, bottom = 0, right = 0, top = 0] = output.bb.split(",").map(Number);
  const point = (text: string): Point => {
    const [x = 0, y = 0] = text.split(",").slice(-2).map(Number);
    return [x - left + MARGIN, top - y + MARGIN];
  };
  const routes: Route[] = [];
  for (const edge of output.edges ?? []) {
    // The first word is the arrow's tip: "e,x,y" at the curve's end, "s,x,y" at its start.
    const [tip = "", ...words] = edge.pos.split(" ");
    const curve = words.map(point);
    if (tip.startsWith("s")) curve.reverse();
    const label = edge.lp ?? edge.xlp;
    routes[Number(edge.id)] = { curve, tip: point(tip), label: label ? point(label) : undefined };
  }
  const centres = output.objects.map((node) => point(node.pos));
  return { width: right - left + 2 * MARGIN, height: top - bottom + 2 * MARGIN, centres, routes };
}

const graphviz = instance();
self.postMessage("downloaded");

self.onmessage = (event: MessageEvent<Sketch>): void => {
  graphviz
    .then((viz) => self.postMessage(read(JSON.parse(viz.renderString(describe(event.data), { format: "json0" })))))
    .catch((error: unknown) => self.reportError(error));
};
