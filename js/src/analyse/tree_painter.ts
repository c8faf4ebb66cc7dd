/** Painting a search's tree as it stands at a step. What is still to come is drawn faintly. */

import type { TreeMap, TreeMarks } from "../protocol";
import { type Kind, STAR, shadeOf } from "./tree_symbols";
import type { Point, Viewport } from "./viewport";

export type Scene = {
  map: TreeMap;
  marks: TreeMarks | undefined;
  step: number;
  last: number;
  win: Point[];
  /** From the root to the node that the search is at. */
  path: Point[];
};

/** A node in view, in pixels. `at` is its index in the map, and it has no kind until it is made. */
type Dot = { at: number; x: number; y: number; parentX: number; kind?: Kind; isLost: boolean };

const KINDS: Record<string, Kind> = { e: "expanded", f: "frontier", r: "repeat", w: "win" };
/** In pixels. With less room than this, nodes have no labels. */
const [LABEL_WIDTH, LABEL_HEIGHT] = [44, 35];
/** In pixels. Smaller nodes are a crowd, in which only their colours can be told apart. */
const CLEAR_RADIUS = 2;
/** The faint edges of more nodes than this would add up to a dark mass. */
const MANY = 2000;
const FULL_TURN = 2 * Math.PI;

export function kindAt({ map, step }: Scene, at: number): Kind | undefined {
  if ((map.created[at] ?? 0) > step) return undefined;
  return (map.settled[at] ?? 0) > step ? "frontier" : KINDS[map.kinds[at] ?? ""];
}

export function labelAt({ move_labels, moves }: TreeMap, at: number): string {
  return move_labels[moves[at] ?? 0] ?? "";
}

/** Each node is drawn by itself, which is far quicker than one path of thousands that overlap. */
export class TreePainter {
  private readonly style: CSSStyleDeclaration;
  private readonly radius: number;
  /** The height of a drawn row. */
  private readonly rise: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly viewport: Viewport,
    private readonly scene: Scene,
  ) {
    const [across, down] = viewport.scale;
    this.style = getComputedStyle(pen.canvas);
    this.radius = Math.min(Math.max(Math.min(0.8 * across, 0.3 * down), 1), 5.5);
    this.rise = down * scene.map.row_step;
  }

  paint(): void {
    const { pen, scene } = this;
    const { canvas } = pen;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const times = canvas.width / this.viewport.size[0];
    pen.scale(times, times);
    const dots = this.dotsInView();
    const of = (kind?: Kind): Dot[] => dots.filter((dot) => dot.kind === kind);
    const isCrowd = this.radius < CLEAR_RADIUS;

    this.ground(dots.filter(({ isLost }) => isLost));
    this.use("edge", 1, dots.length > MANY ? 0.08 : 0.3);
    for (const dot of of(undefined)) this.edge(dot);
    this.use("edge", 1, isCrowd ? 0.3 : 0.9);
    for (const dot of [...of("repeat"), ...of("frontier"), ...of("win")]) this.edge(dot);
    this.expanded(of("expanded"));
    this.use("edge", 1.3);
    for (const dot of isCrowd ? [] : of("repeat")) this.diamond(dot);
    this.use("frontier", Math.min(2, this.radius));
    for (const dot of of("frontier")) this.ring(dot.x, dot.y, this.radius, !isCrowd);

    // The lines go behind nodes that are large enough to be read.
    pen.lineJoin = pen.lineCap = "round";
    this.line(scene.win, "win", 4.5);
    this.line(scene.path, "path", 2);
    if (!isCrowd) this.expanded(of("expanded"), false);
    for (const { x, y } of of("win")) this.star([x, y]);
    for (const end of scene.win.slice(-1)) this.star(this.viewport.toScreen(end));
    this.use("path", 2.5);
    this.ring(...this.viewport.toScreen(scene.path.at(-1) ?? [0, 0]), this.radius + 5, false);
    pen.font = `11px ${this.style.fontFamily}`;
    this.labels(dots.filter(({ kind }) => kind));
    this.depths();
  }

  private dotsInView(): Dot[] {
    const { scene, viewport, rise } = this;
    const [{ map, marks }, [width, height]] = [scene, viewport.size];
    const [[left, top], [across, down]] = [viewport.origin, viewport.scale];
    const dots: Dot[] = [];
    map.xs.forEach((layoutX, at) => {
      const [x, y] = [left + layoutX * across, top + (map.depths[at] ?? 0) * down];
      const parentX = x + (map.parent_offsets[at] ?? 0) * across;
      const isAside = Math.max(x, parentX) < -across || Math.min(x, parentX) > width + across;
      if (isAside || y < -rise || y > height + rise) return;
      dots.push({ at, x, y, parentX, kind: kindAt(scene, at), isLost: marks?.lost[at] === "1" });
    });
    return dots;
  }

  private use(colour: string, lineWidth = 1, opacity = 1): void {
    const { pen } = this;
    pen.fillStyle = pen.strokeStyle = this.style.getPropertyValue(`--giza-${colour}`);
    [pen.lineWidth, pen.globalAlpha] = [lineWidth, opacity];
  }

  private ground(lost: Dot[]): void {
    const [width, { rise }] = [Math.max(2 * this.viewport.scale[0], 4) + 0.5, this];
    this.use("lost");
    for (const { x, y } of lost) this.pen.fillRect(x - width / 2, y - rise / 2, width, rise + 0.5);
  }

  /** The shade tells when each was expanded, and so shows the order that the search took. */
  private expanded(dots: Dot[], hasEdges = true): void {
    const { pen, scene, radius } = this;
    const isDark = this.style.colorScheme === "dark";
    const byShade = new Map<string, Dot[]>();
    for (const dot of dots) {
      const shade = shadeOf((scene.map.settled[dot.at] ?? 0) / scene.last, dot.isLost, isDark);
      byShade.get(shade)?.push(dot) ?? byShade.set(shade, [dot]);
    }
    [pen.lineWidth, pen.globalAlpha] = [1, 1];
    for (const [shade, alike] of byShade) {
      pen.fillStyle = pen.strokeStyle = shade;
      for (const dot of alike) {
        if (hasEdges) this.edge(dot);
        if (radius < CLEAR_RADIUS)
          pen.fillRect(dot.x - radius, dot.y - radius, 2 * radius, 2 * radius);
        else if (!hasEdges) this.disc(dot);
      }
    }
  }

  private edge({ at, x, y, parentX }: Dot): void {
    const { pen } = this;
    if (!this.scene.map.depths[at]) return;
    pen.beginPath();
    pen.moveTo(parentX, y - this.rise);
    pen.lineTo(x, y);
    pen.stroke();
  }

  private line(points: Point[], colour: string, width: number): void {
    this.use(colour, width);
    this.pen.beginPath();
    for (const point of points) this.pen.lineTo(...this.viewport.toScreen(point));
    this.pen.stroke();
  }

  private disc({ x, y }: Dot): void {
    this.pen.beginPath();
    this.pen.arc(x, y, this.radius, 0, FULL_TURN);
    this.pen.fill();
  }

  private ring(x: number, y: number, radius: number, isOpaque: boolean): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, FULL_TURN);
    this.outline(isOpaque);
  }

  private diamond({ x, y }: Dot): void {
    const { pen, radius } = this;
    pen.beginPath();
    pen.moveTo(x, y - radius);
    pen.lineTo(x + radius, y);
    pen.lineTo(x, y + radius);
    pen.lineTo(x - radius, y);
    pen.closePath();
    this.outline(true);
  }

  private outline(isOpaque: boolean): void {
    if (isOpaque) {
      this.pen.fillStyle = this.style.getPropertyValue("--giza-raised");
      this.pen.fill();
    }
    this.pen.stroke();
  }

  private star([x, y]: Point): void {
    const { pen } = this;
    pen.translate(x, y);
    this.use("gold");
    pen.fill(new Path2D(STAR));
    this.use("star", 1.2);
    pen.stroke(new Path2D(STAR));
    pen.translate(-x, -y);
  }

  private labels(dots: Dot[]): void {
    const [[across, down], { map, marks }] = [this.viewport.scale, this.scene];
    if (2 * across < LABEL_WIDTH || down < LABEL_HEIGHT) return;
    this.pen.textAlign = "center";
    for (const { at, x, y } of dots) {
      this.write(labelAt(map, at).replace(" + ", "+"), [x, y + 17], "text", 2 * across - 3);
      if (marks?.sums[at]) this.write(`f ${marks.sums[at]}`, [x, y + 28], "frontier");
    }
  }

  private depths(): void {
    const [[, , first, last], [, down]] = [this.viewport.area(), this.viewport.scale];
    const power = 10 ** Math.max(0, Math.floor(Math.log10(20 / down)));
    const interval = power * ([1, 2, 5].find((times) => times * power * down >= 20) ?? 10);
    this.pen.textAlign = "left";
    for (let depth = Math.ceil(first / interval) * interval; depth <= last; depth += interval)
      this.write(String(depth), [3, this.viewport.toScreen([0, depth])[1] + 4], "quiet");
  }

  private write(text: string, [x, y]: Point, colour: string, mostWidth?: number): void {
    this.use("raised", 3);
    this.pen.strokeText(text, x, y, mostWidth);
    this.use(colour);
    this.pen.fillText(text, x, y, mostWidth);
  }
}
