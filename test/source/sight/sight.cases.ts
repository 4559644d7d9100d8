import { mix } from "../../../source/math/hash";
import { idiv } from "../../../source/math/int32";
import { Random } from "../../../source/math/random";
import { cosine, DEGREE, sine, TURN, turnBetween } from "../../../source/sight/angle";
import { BspTree, type Entity } from "../../../source/sight/bsp-tree";
import { buildTree } from "../../../source/sight/build-tree";
import { entitiesInCircle, entitiesInRect } from "../../../source/sight/entity-queries";
import { LitPolygon } from "../../../source/sight/lit-polygon";
import { MAX_COORDINATE, MAX_RANGE, MAX_WALL_SPAN, type Wall, WALL_WORDS } from "../../../source/sight/tree-format";
import { Viewer } from "../../../source/sight/viewer";
import { WordsInMemory } from "../../../source/sight/words";
import { assertBetween, assertEqual, assertThrows } from "../../support/assert";
import { edgesOf, inTriangle, isSeen, meetsTriangle } from "./oracle";

interface Numbered extends Entity {
  readonly id: number;
}

/** The origin, and the far corner of the island. */
const CORNERS = [
  [0, 0],
  [102400 - 40, 61440 - 40],
];

function wall(x1: number, y1: number, x2: number, y2: number): Wall {
  return { x1, y1, x2, y2 };
}

class Scene {
  readonly tree: BspTree<Numbered>;
  readonly entities: Numbered[];
  readonly found: Numbered[] = [];

  constructor(
    readonly walls: Wall[],
    places: number[][] = [],
  ) {
    this.tree = new BspTree(new WordsInMemory(buildTree(walls)), 0);
    this.entities = places.map(([x, y], id) => ({ x, y, id, neighbours: undefined }));
    for (const entity of this.entities) this.tree.place(entity);
  }

  ids(count: number): number[] {
    return this.found
      .slice(0, count)
      .map(({ id }) => id)
      .sort((a, b) => a - b);
  }

  seenBy(viewer: Viewer): number[] {
    return this.ids(viewer.lookForEntities(this.tree, this.found));
  }

  idsWhere(test: (entity: Numbered) => boolean): number[] {
    return this.entities.filter((entity) => test(entity)).map(({ id }) => id);
  }
}

function sorted(texts: string[]): string[] {
  return texts.sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
}

function publishedViewer(): Viewer {
  return new Viewer(90 * DEGREE, 200);
}

/** A cramped grid, so that walls touch, overlap, shrink to points, and pass through viewers and entities. */
function crampedScene(random: Random, [left, top]: number[]): Scene {
  const walls: Wall[] = [];
  const places: number[][] = [];
  while (walls.length < 40) {
    const isJoined = walls.length > 0 && random.chance(30);
    const x = isJoined ? walls[walls.length - 1].x2 : left + random.below(40);
    const y = isJoined ? walls[walls.length - 1].y2 : top + random.below(40);
    const length = random.below(4);
    walls.push(wall(x, y, x + length * random.between(-2, 2), y + length * random.between(-1, 1)));
    places.push([left + random.below(40), top + random.below(40)]);
    places.push([x, top + random.below(40)]);
  }
  return new Scene(walls, places);
}

function randomViewer(random: Random, [left, top]: number[]): Viewer {
  const viewer = new Viewer(random.pick([0, 20, 90, 179]) * DEGREE, random.below(30));
  viewer.aim(
    left + random.below(40),
    top + random.below(40),
    random.chance(50) ? random.below(8) * 45 * DEGREE : random.below(TURN),
  );
  return viewer;
}

function outlineOf(scene: Scene, viewer: Viewer): number[] {
  const polygon = new LitPolygon(viewer);
  viewer.look(scene.tree);
  polygon.trace();
  return polygon.points.slice(0, polygon.size);
}

export function anglesStartAtPlusXAndGrowTowardsPlusY() {
  const angles = [0, 30, 90, 180, 270, -90, 450].map((degrees) => degrees * DEGREE);
  assertEqual(
    angles.map((angle) => sine(1000, angle)),
    [0, 500, 1000, 0, -1000, -1000, 1000],
  );
  assertEqual(
    angles.map((angle) => cosine(1000, angle)),
    [1000, 866, 0, -1000, 0, 0, 0],
  );
  assertEqual(
    [turnBetween(350 * DEGREE, 10 * DEGREE), turnBetween(10 * DEGREE, 350 * DEGREE)],
    [20 * DEGREE, -20 * DEGREE],
  );
}

export function ofFourEntitiesRoundAViewerOnlyTheOneAheadIsSeen() {
  const scene = new Scene(
    [],
    [
      [50, 0],
      [0, 50],
      [-50, 0],
      [0, -50],
    ],
  );
  const viewer = publishedViewer();
  assertEqual(scene.seenBy(viewer), [0]);
  viewer.aim(0, 0, 90 * DEGREE);
  assertEqual(scene.seenBy(viewer), [1], "what it sees after turning");
  viewer.aim(0, -100, 90 * DEGREE);
  assertEqual(scene.seenBy(viewer), [0, 2, 3], "what it sees after moving");
}

export function anEmptyTreeGivesNone() {
  const viewer = publishedViewer();
  assertEqual(new Scene([]).seenBy(viewer), []);
  assertEqual(viewer.wallWords, 0);
}

export function theFarEdgeIsStraightAndEdgesCountAsInside() {
  const scene = new Scene(
    [],
    [
      [141, 0],
      [142, 0],
      [100, 100],
      [100, 101],
      [141, -141],
      [0, 0],
    ],
  );
  assertEqual(scene.seenBy(publishedViewer()), [0, 2, 4, 5]);
}

export function aWallHidesWhatIsBehindIt() {
  const scene = new Scene(
    [wall(60, -10, 60, 10)],
    [
      [50, 0],
      [70, 0],
      [120, 21],
      [120, 20],
    ],
  );
  assertEqual(scene.seenBy(publishedViewer()), [0, 2]);
}

export function aFieldOf180DegreesOrMoreIsRefused() {
  assertThrows(() => new Viewer(180 * DEGREE, 100), "180 degrees");
  assertThrows(() => new Viewer(200 * DEGREE, 100), "200 degrees");
}

export function whatCouldOverflowIsRefused() {
  assertThrows(() => new Viewer(DEGREE, MAX_RANGE + 1), "16001");
  assertThrows(() => buildTree([wall(0, 0, MAX_WALL_SPAN + 1, 0)]), "cut it");
  assertThrows(() => buildTree([wall(MAX_COORDINATE, 0, MAX_COORDINATE + 1, 0)]), "from the origin");
}

export function aQueryDescendsOnlyTheSidesThatItsTriangleReaches() {
  const walls: Wall[] = [];
  for (const index of $range(0, 255)) walls.push(wall(index * 100, 0, index * 100, 50));
  const { tree } = new Scene(walls);
  const viewer = new Viewer(10 * DEGREE, 50);
  viewer.aim(12820, 0, 0);
  assertEqual(tree.findLeavesInFrustum(viewer), 1);
  assertBetween(tree.nodesRead, 6, 9, "the nodes read");
  const far = new Viewer(10 * DEGREE, 3000);
  far.aim(12820, 0, 0);
  assertBetween(tree.findLeavesInFrustum(far), 5, 12, "the leaves of a long triangle");
}

export function aTreeCanBeReadAFewNodesAtATime() {
  const walls: Wall[] = [];
  for (const index of $range(0, 255)) walls.push(wall(index * 100, 0, index * 100, 50));
  const { tree } = new Scene(walls);
  const rect = { left: 9000, top: 0, right: 12000, bottom: 10 };
  let steps = 1;
  while (!tree.prepare(rect, 1 + 3 * steps)) {
    assertEqual(tree.nodesRead, 1 + 3 * steps);
    steps++;
  }
  const prepared = tree.nodesRead;
  tree.findLeavesInRect(rect);
  assertEqual([steps > 3, tree.nodesRead], [true, prepared]);
}

export function entitiesSeenAndWallsMetAgreeWithBruteForce() {
  let seen = 0;
  for (const corner of CORNERS) {
    for (const seed of $range(1, 6)) {
      const random = new Random(seed);
      const scene = crampedScene(random, corner);
      assertEqual(scene.tree.nodesRead > 6, true, "whether the tree has splitters");
      for (const round of $range(1, 40)) {
        const mover = random.pick(scene.entities);
        mover.x = corner[0] + random.below(40);
        scene.tree.place(mover);
        const viewer = randomViewer(random, corner);
        const expected = scene.idsWhere(({ x, y }) => isSeen(viewer, scene.walls, x, y));
        assertEqual(scene.seenBy(viewer), expected, `what is seen in round ${round} of seed ${seed}`);
        seen += expected.length;

        const met: string[] = [];
        for (const at of $range(0, viewer.wallWords - 1, WALL_WORDS)) met.push(viewer.walls.slice(at, at + 4).join());
        const { x, y } = viewer;
        const edges = edgesOf(viewer);
        const crossing = scene.walls.filter((each) => meetsTriangle(edges, each));
        const named = crossing.map(({ x1, y1, x2, y2 }) => [x1 - x, y1 - y, x2 - x, y2 - y].join());
        assertEqual(sorted(met), sorted(named), `the walls met in round ${round} of seed ${seed}`);
      }
    }
  }
  assertEqual(seen > 200, true, "whether enough was seen");
}

export function rectanglesAndCirclesAgreeWithBruteForce() {
  for (const corner of CORNERS) {
    const random = new Random(7);
    const scene = crampedScene(random, corner);
    for (const round of $range(1, 100)) {
      const [x, y, radius] = [corner[0] + random.below(40), corner[1] + random.below(40), random.below(15)];
      const rect = { left: x, top: y, right: x + radius, bottom: y + random.below(20) };
      assertEqual(
        scene.ids(entitiesInRect(scene.tree, rect, scene.found)),
        scene.idsWhere((it) => it.x >= x && it.x < rect.right && it.y >= y && it.y < rect.bottom),
        `rectangle ${round}`,
      );
      assertEqual(
        scene.ids(entitiesInCircle(scene.tree, { x, y, radius }, scene.found)),
        scene.idsWhere((it) => (it.x - x) * (it.x - x) + (it.y - y) * (it.y - y) <= radius * radius),
        `circle ${round}`,
      );
    }
  }
}

export function aTriangleOverlapsARectangleAsBruteForceSays() {
  const random = new Random(3);
  for (const round of $range(1, 500)) {
    const viewer = randomViewer(random, CORNERS[1]);
    const [left, top] = [CORNERS[1][0] + random.below(40), CORNERS[1][1] + random.below(40)];
    const [right, bottom] = [left + random.below(15), top + random.below(15)];
    const sides = [
      wall(left, top, right, top),
      wall(right, top, right, bottom),
      wall(right, bottom, left, bottom),
      wall(left, bottom, left, top),
    ];
    const expected =
      inTriangle(sides, viewer.x, viewer.y) || sides.some((side) => meetsTriangle(edgesOf(viewer), side));
    assertEqual(viewer.overlaps({ left, top, right: right + 1, bottom: bottom + 1 }), expected, `round ${round}`);
  }
}

export function aRemovedEntityIsNotFoundAndAForgottenTreeIsReadAgain() {
  const scene = crampedScene(new Random(1), CORNERS[0]);
  const everywhere = { left: -50, top: -50, right: 99, bottom: 99 };
  scene.tree.remove(scene.entities[0]);
  scene.tree.remove(scene.entities[0]);
  assertEqual(
    scene.ids(entitiesInRect(scene.tree, everywhere, scene.found)),
    scene.idsWhere(({ id }) => id > 0),
  );
  scene.tree.forget();
  assertEqual(scene.tree.nodesRead, 1);
  scene.tree.place(scene.entities[5]);
  assertEqual(scene.ids(entitiesInRect(scene.tree, everywhere, scene.found)), [5]);
}

export function withNoWallsTheLitPolygonIsTheTriangle() {
  assertEqual(outlineOf(new Scene([]), publishedViewer()), [0, 0, 141, -141, 141, 141]);
}

export function aWallCutsItsShadowOutOfTheLitPolygon() {
  const outline = outlineOf(new Scene([wall(50, -10, 50, 10)]), publishedViewer());
  const expected = [0, 0, 141, -141, 141, -28, 50, -10, 50, 10, 141, 28, 141, 141];
  assertEqual(outline.length, expected.length);
  expected.forEach((value, index) => assertBetween(outline[index], value - 1, value + 1));
}

function isInside(outline: number[], x: number, y: number): boolean {
  let inside = false;
  for (const at of $range(0, outline.length - 1, 2)) {
    const before = at === 0 ? outline.length - 2 : at - 2;
    const [x1, y1, x2, y2] = [outline[before], outline[before + 1], outline[at], outline[at + 1]];
    if (y1 > y !== y2 > y && x < x1 + idiv((y - y1) * (x2 - x1), y2 - y1)) inside = !inside;
  }
  return inside;
}

/** The longest walls, crossing one another, and the longest range, at the limit of the coordinates. */
function vastScene(random: Random): [Scene, Viewer] {
  const middle = MAX_COORDINATE - MAX_RANGE - MAX_WALL_SPAN;
  const near = () => middle + random.between(-MAX_RANGE, MAX_RANGE);
  const walls: Wall[] = [];
  const places: number[][] = [];
  while (walls.length < 60) {
    const [x, y] = [near(), near()];
    walls.push(wall(x, y, x + random.pick([-1, 1]) * MAX_WALL_SPAN, y + random.between(-MAX_WALL_SPAN, MAX_WALL_SPAN)));
    for (const share of [1, 2, 4])
      places.push([middle + idiv(near() - middle, share), middle + idiv(near() - middle, share)]);
  }
  const viewer = new Viewer(random.pick([22, 90, 150]) * DEGREE, MAX_RANGE);
  viewer.aim(middle, middle, random.below(TURN));
  return [new Scene(walls, places), viewer];
}

export function theLitPolygonHoldsWhatIsSeenAndNothingElse() {
  const TOLERANCE = 60;
  let lit = 0;
  for (const seed of $range(1, 25)) {
    const [scene, viewer] = vastScene(new Random(seed));
    const outline = outlineOf(scene, viewer);
    for (const { x, y } of scene.entities) {
      const sees = viewer.sees(x, y);
      const around = [-TOLERANCE, TOLERANCE].flatMap((dx) => [
        viewer.sees(x + dx, y + dx),
        viewer.sees(x + dx, y - dx),
      ]);
      if (around.includes(!sees)) continue;
      assertEqual(isInside(outline, x, y), sees, `whether ${x},${y} is lit with seed ${seed}`);
      if (sees) lit++;
    }
  }
  assertEqual(lit > 100, true, "whether enough was lit");
}

/** Node's plain products never wrap, so a Lua that gives the same hash did not overflow. */
export function theVastestScenesGiveAHash() {
  let hash = 0;
  for (const seed of $range(1, 25)) {
    const [scene, viewer] = vastScene(new Random(seed));
    for (const value of [...scene.seenBy(viewer), viewer.wallWords, ...outlineOf(scene, viewer)])
      hash = mix(hash, value);
  }
  assertEqual(hash === 0, false);
  return hash;
}
