/** Which part of a search's tree is in view, and where its points fall on the screen. */

export type Point = [x: number, y: number];
export type Area = [left: number, right: number, top: number, bottom: number];

/** In pixels: a leaf's column, which is 2 wide in the layout, and a row, when zoomed right in. */
const [COLUMN, ROW] = [60, 48];
const MARGIN = { left: 26, right: 12, top: 12, bottom: 14 };

/** How many of the screen's pixels make one of the tree's. It grows with the board's text. */
export function magnificationOf(element: HTMLElement): number {
  return Math.max(1, Number.parseFloat(getComputedStyle(element).fontSize) / 14);
}

export class Viewport {
  private zoom = 1;
  private centre: Point = [0, 0];
  /** The pixels inside the margins. */
  private room: Point = [1, 1];
  size: Point = [1, 1];

  /** Zoomed right out, the tree takes this `share` of the width. */
  constructor(
    private readonly extent: Point,
    private readonly share = 1,
  ) {}

  resize(width: number, height: number): void {
    const { left, right, top, bottom } = MARGIN;
    this.size = [width, height];
    this.room = [Math.max(1, width - left - right), Math.max(1, height - top - bottom)];
    this.zoom = Math.min(this.zoom, this.mostZoom);
    this.centreOn(this.centre);
  }

  get isWhole(): boolean {
    return this.zoom === 1;
  }

  get isClosest(): boolean {
    return this.zoom >= this.mostZoom;
  }

  private get fit(): Point {
    const [width, depth] = this.extent;
    return [
      Math.min((this.share * this.room[0]) / width, COLUMN / 2),
      Math.min(this.room[1] / depth, ROW),
    ];
  }

  private get mostZoom(): number {
    return Math.max(COLUMN / 2 / this.fit[0], ROW / this.fit[1]);
  }

  /** A tree is far wider than it is deep, so its rows part only in the last stretch of the zoom. */
  get scale(): Point {
    const part = this.zoom / this.mostZoom;
    return [Math.max(this.fit[0], (COLUMN / 2) * part), Math.max(this.fit[1], ROW * part)];
  }

  /** Where the layout's 0, 0 is on the screen. */
  get origin(): Point {
    const [{ scale, room, centre }, { left, top }] = [this, MARGIN];
    return [left + room[0] / 2 - centre[0] * scale[0], top + room[1] / 2 - centre[1] * scale[1]];
  }

  toScreen([x, y]: Point): Point {
    const { origin, scale } = this;
    return [origin[0] + x * scale[0], origin[1] + y * scale[1]];
  }

  /** What is in view, or so many times as much. */
  area(times = 1): Area {
    const [[x, y], [across, down]] = [this.centre, this.reach];
    return [
      Math.max(0, Math.floor(x - across * times)),
      Math.min(this.extent[0], Math.ceil(x + across * times)),
      Math.max(0, Math.floor(y - down * times)),
      Math.min(this.extent[1], Math.ceil(y + down * times)),
    ];
  }

  shows([x, y]: Point): boolean {
    const [across, down] = this.reach;
    return Math.abs(x - this.centre[0]) <= across && Math.abs(y - this.centre[1]) <= down + 0.01;
  }

  /** Whatever is at `pixel` stays there. */
  zoomBy(factor: number, pixel: Point): void {
    const { origin, scale } = this;
    const held: Point = [(pixel[0] - origin[0]) / scale[0], (pixel[1] - origin[1]) / scale[1]];
    this.zoom = Math.min(Math.max(this.zoom * factor, 1), this.mostZoom);
    const [x, y] = this.toScreen(held);
    this.panBy([pixel[0] - x, pixel[1] - y]);
  }

  panBy([x, y]: Point): void {
    this.centreOn([this.centre[0] - x / this.scale[0], this.centre[1] - y / this.scale[1]]);
  }

  /** A tree that is narrower than the view lies in its middle, and a shallower one at its top. */
  centreOn([x, y]: Point): void {
    const [[width, depth], [across, down]] = [this.extent, this.reach];
    const side = Math.min(across, width / 2);
    const forLabels = this.isWhole ? 0 : 0.5;
    this.centre = [
      Math.min(Math.max(x, side), width - side),
      Math.max(Math.min(y, depth + forLabels - down), down),
    ];
  }

  private get reach(): Point {
    return [this.room[0] / 2 / this.scale[0], this.room[1] / 2 / this.scale[1]];
  }
}

export function covers(outer: Area, [left, right, top, bottom]: Area): boolean {
  return outer[0] <= left && outer[1] >= right && outer[2] <= top && outer[3] >= bottom;
}
