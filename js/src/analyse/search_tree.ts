/** One search's tree, on a canvas that can be zoomed, panned and clicked. */

import { focused } from "../core/focus";
import { isStandalonePage } from "../core/room";
import { isDisabled, type Ui } from "../core/ui";
import type { SearchTreeView, TreeMap } from "../protocol";
import { watchGestures } from "./gestures";
import type { Player } from "./player";
import { kindAt, labelAt, type Scene, TreePainter } from "./tree_painter";
import { covers, magnificationOf, type Point, Viewport } from "./viewport";

/** Of its canvas's width. A far smaller tree would be only a line beside a large one. */
const LEAST_SHARE = 0.2;
const REACH_PX = 18;
const DETAIL_AFTER_MS = 150;

export class SearchTree {
  readonly canvas = document.createElement("canvas");
  readonly viewport: Viewport;
  private node = 0;
  private frame = 0;
  private asking = 0;

  constructor(
    private readonly ui: Ui,
    private readonly player: Player,
    private readonly index: number,
    private readonly tree: SearchTreeView,
    /** The greatest width and depth of the trees on the board, which all share one scale. */
    [widest, deepest]: Point,
    signal: AbortSignal,
  ) {
    const { canvas } = this;
    const width = tree.overview.area[1];
    const viewport = new Viewport([width, deepest], Math.max(width / widest, LEAST_SHARE));
    this.viewport = viewport;
    canvas.setAttribute("role", "img");
    watchGestures(
      canvas,
      {
        click: (at) => this.pick(at),
        hover: (at) => this.describe(at),
        pan: (by) => this.move(() => viewport.panBy(by)),
        zoom: (factor, at) => this.move(() => viewport.zoomBy(factor, at)),
        takesWheel: (isInwards) =>
          (isInwards || !viewport.isWhole) &&
          (isStandalonePage() || Boolean(focused(ui)?.closest(".giza-search"))),
      },
      signal,
    );
    const resized = new ResizeObserver(() => {
      if (!canvas.clientWidth) return;
      const times = magnificationOf(canvas);
      this.move(() => viewport.resize(canvas.clientWidth / times, canvas.clientHeight / times));
      this.paint();
    });
    const restyled = new MutationObserver(() => {
      ui.draw();
      this.paintSoon();
    });
    resized.observe(canvas);
    restyled.observe(ui.root, { attributeFilter: ["data-theme"] });
    signal.addEventListener("abort", () => {
      resized.disconnect();
      restyled.disconnect();
      clearTimeout(this.asking);
    });
  }

  /** Draw the latest view, and keep the search's node in sight. */
  update(): void {
    const place = this.ui.view.search_viewer?.places[this.index];
    if (!place) return;
    const label = `The tree of ${this.tree.name}, at depth ${this.here[1]}`;
    this.canvas.setAttribute("aria-label", label);
    if (place.node !== this.node && !this.viewport.isWhole && !this.viewport.shows(this.here))
      this.move(() => this.viewport.centreOn(this.here));
    this.node = place.node;
    this.paintSoon();
  }

  /** Zoom round the search's node if that is in view, and else round the middle. */
  zoomBy(factor: number): void {
    const { viewport, here } = this;
    const isAtNode = viewport.isWhole || viewport.shows(here);
    this.move(() => {
      viewport.zoomBy(factor, [viewport.size[0] / 2, viewport.size[1] / 2]);
      if (isAtNode) viewport.centreOn(here);
    });
  }

  /** Whether Python has said of every node drawn whether it is lost. */
  get isMarked(): boolean {
    const { map, marks } = this.scene();
    return marks?.lost.length === map.nodes.length;
  }

  private get here(): Point {
    return this.scene().path.at(-1) ?? [0, 0];
  }

  private get detail(): TreeMap | undefined {
    const detail = this.ui.view.search_details?.[this.index];
    return detail && covers(detail.area, this.area()) ? detail : undefined;
  }

  private area(times = 1): TreeMap["area"] {
    const [left, right, top, bottom] = this.viewport.area(times);
    const deepest = this.tree.overview.area[3];
    return [left, right, Math.min(top, deepest), Math.min(bottom, deepest)];
  }

  private scene(): Scene {
    const { search_viewer: view, search_marks } = this.ui.view;
    const map = (!this.viewport.isWhole && this.detail) || this.tree.overview;
    return {
      map,
      marks: search_marks?.find(({ serial }) => serial === map.serial),
      step: view?.step ?? 0,
      last: this.tree.last,
      win: this.tree.win,
      path: view?.places[this.index]?.path ?? [],
    };
  }

  private move(change: () => void): void {
    const { viewport } = this;
    const before = [viewport.isWhole, viewport.isClosest].join();
    change();
    this.canvas.toggleAttribute("data-zoomed", !viewport.isWhole);
    if (before !== [viewport.isWhole, viewport.isClosest].join()) this.ui.draw();
    this.paintSoon();
    this.askSoon();
  }

  private askSoon(): void {
    this.asking ||= window.setTimeout(() => this.askForDetail(), DETAIL_AFTER_MS);
  }

  /** Ask for twice what is in view, so that a short pan needs nothing new. */
  private askForDetail(): void {
    this.asking = 0;
    const { ui, tree, detail } = this;
    const isThinned = tree.overview.nodes.length < tree.size;
    if (!isThinned || this.viewport.isWhole || !ui.view.table.is_live) return;
    const [left, right, top, bottom] = this.area(2);
    const isFineEnough = ([l, r, t, b]: TreeMap["area"]): boolean =>
      r - l <= 1.5 * (right - left) && b - t <= 1.5 * (bottom - top);
    if (detail && isFineEnough(detail.area)) return;
    if (ui.kernel.waiting) this.askSoon();
    else this.player.send({ type: "zoom_to", search: this.index, left, right, top, bottom });
  }

  private paintSoon(): void {
    this.frame ||= requestAnimationFrame(() => this.paint());
  }

  private paint(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const pen = this.canvas.clientWidth && this.canvas.getContext("2d");
    if (pen) new TreePainter(pen, this.viewport, this.scene()).paint();
  }

  /** The index in the map of the node nearest a pixel, or -1. */
  private nearest({ map }: Scene, [x, y]: Point): number {
    const [[left, top], [across, down]] = [this.viewport.origin, this.viewport.scale];
    const picks = this.tree.picks && new Set(this.tree.picks);
    let [best, least] = [-1, REACH_PX];
    map.nodes.forEach((node, at) => {
      const [nodeX = 0, depth = 0] = [map.xs[at], map.depths[at]];
      const distance = Math.hypot(left + nodeX * across - x, top + depth * down - y);
      if (distance < least && (!picks || picks.has(node))) [best, least] = [at, distance];
    });
    return best;
  }

  private pick(pixel: Point): void {
    const [scene, search] = [this.scene(), this.index];
    const node = scene.map.nodes[this.nearest(scene, pixel)];
    if (node !== undefined) this.player.steer({ type: "look_at", search, node });
    else if (this.ui.view.search_viewer?.followed !== search)
      this.player.steer({ type: "follow", search });
  }

  private describe(pixel: Point): void {
    const scene = this.scene();
    const [{ map, marks }, at] = [scene, isDisabled(this.ui) ? -1 : this.nearest(scene, pixel)];
    const facts = [
      kindAt(scene, at) ?? `comes at step ${map.created[at]?.toLocaleString("en")}`,
      marks?.lost[at] === "1" && "lost",
      marks?.sums[at] && `f = ${marks.sums[at]}`,
    ];
    this.canvas.title = at < 0 ? "" : `${labelAt(map, at)}: ${facts.filter(Boolean).join(", ")}`;
  }
}
