// Shows a Walk, steers it by finger, mouse and keys, and leafs through a collection.
/* global Lens, Walk, byId, clamped, distance, keep, kept, nearestTo, pageData, pointOf, setShown, svgElement */
"use strict";

/**
 * @typedef {object} Progress What the browser keeps of one maze.
 * @property {number[]} walked
 * @property {number} moves Backing up does not undo them.
 * @property {number} seconds
 */

const { puzzles } = /** @type {{puzzles: Puzzle[]}} */ (pageData());
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const ARROW_SIGNS = ["↑", "→", "↓", "←", "⇧↑", "⇧→", "⇧↓", "⇧←"];
/** A finger on the glass covers about so many of the page's pixels. */
const FINGER = 24;
/** A stroke of up to so many rooms is a flick, and runs on. After a longer one the hand may want to go on from there. */
const FLICK = 2;
/** A tap within so many steps shows which way is meant, even round a bend. */
const IN_SIGHT = 12;
/** A longer pause is a break, and is not counted. */
const LONGEST_THOUGHT = 120;

/** @type {{current: number, mazes: Record<number, Progress>}} */
const memory = kept({ current: 0, mazes: {} });
let walk = new Walk(puzzles[0]);
/** @type {Progress} */
let progress = { walked: [], moves: 0, seconds: 0 };
/** @type {number[]} How much had been walked before each gesture. */
let stops = [];
let lastMoveAt = 0;
/** @type {Lens} */
let lens;
let usesKeys = false;
/** @type {{from: Point, traces: boolean} | null} */
let drag = null;

/** @returns {void} */
function remember() {
    progress.walked = walk.walked;
    memory.mazes[memory.current] = progress;
    keep(memory);
}

/**
 * @param {number[]} route
 * @returns {string} A line through the doors, with a gap at each portal and under each bridge.
 */
function pathAlong(route) {
    const { places, links, firstUnder } = walk.puzzle;
    return route.map((place, index) => {
        const from = route[index - 1];
        const link = index > 0 ? links[from].find(each => each.to === place) : undefined;
        if (!link || !link.door)
            return `M${places[place]}h0`;
        return `${from >= firstUnder ? "M" : "L"}${link.door}${place >= firstUnder ? "" : `L${places[place]}`}`;
    }).join("");
}

/** @returns {string} */
function statusText() {
    const { doors, fewest, pellets } = walk.puzzle;
    const moves = `${progress.moves} ${progress.moves === 1 ? "move" : "moves"}`;
    if (walk.isWon) {
        const seconds = Math.round(progress.seconds);
        const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
        const against = fewest === null ? "" : progress.moves <= fewest ? " That is the fewest!" : ` The fewest is ${fewest}.`;
        return `Solved in ${time}, with ${moves}.${against}`;
    }
    if (walk.links.some(link => !link.door))
        return "A portal. Tap it, or press Enter, to go through.";
    if (progress.moves === 0) {
        const aim = pellets.length > 0 ? "Eat every pellet. "
            : Object.keys(doors).length > 0 ? "Fetch keys, open doors, and reach the goal. " : "";
        const advice = lens.isNeeded && !lens.isNear ? "Zoom in. " : "";
        return `${aim}${advice}Draw from the orange dot, tap ahead, swipe, or use the arrow keys.`;
    }
    const shift = hints().some(hint => ARROW_SIGNS.indexOf(hint.textContent || "") >= ARROWS.length) ? " For ⇧, hold Shift." : "";
    const hand = walk.inHand.length > 0 ? ` You have: ${walk.inHand.join(", ")}.` : "";
    return `${moves}.${shift}${hand}${pellets.length > 0 ? ` Left to eat: ${walk.pellets.size}.` : ""}`;
}

/**
 * @param {number} number
 * @param {boolean} isSolved
 * @returns {string}
 */
function choiceOf(number, isSolved) {
    return `${number + 1} of ${puzzles.length}${isSolved ? " ✓" : ""}`;
}

/** @returns {SVGElement[]} The key for each way out. */
function hints() {
    const here = walk.puzzle.places[walk.place];
    return walk.links.flatMap(({ door, arrows = 0 }) => {
        if (!door || !usesKeys || !walk.puzzle.needsHints || walk.isWon)
            return [];
        const hint = svgElement("text", { x: door[0] * 1.5 - here[0] / 2, y: door[1] * 1.5 - here[1] / 2 });
        hint.textContent = ARROW_SIGNS.find((_, bit) => arrows & (1 << bit)) || "";
        return [hint];
    });
}

/**
 * @param {string} [lacking] The key for a door that is in the way.
 * @returns {void}
 */
function show(lacking = "") {
    const [cx, cy] = walk.puzzle.places[walk.place];
    const showsPicture = walk.isWon && walk.puzzle.hidesPicture;
    byId("walker").setAttribute("cx", String(cx));
    byId("walker").setAttribute("cy", String(cy));
    byId("trail").setAttribute("d", pathAlong(walk.trail));
    byId("picture").setAttribute("d", showsPicture ? pathAlong(walk.trail) : "");
    byId("picture").classList.toggle("shown", showsPicture);
    for (const thing of byId("board").querySelectorAll("[data-place]"))
        setShown(thing, !walk.gone.has(Number(thing.getAttribute("data-place"))));
    byId("hints").replaceChildren(...hints());
    byId("status").textContent = lacking ? `That door needs the ${lacking}.` : statusText();
    byId("status").classList.toggle("won", walk.isWon);
    byId("next").classList.toggle("chief", walk.isWon);
    byId("walker").classList.toggle("waiting", progress.moves === 0);
    byId("chooser").children[memory.current].textContent = choiceOf(memory.current, walk.isWon);
    // The maze must not slide under a finger that is drawing.
    if (!drag)
        lens.show(walk.isWon ? null : [cx, cy]);
    setShown(byId("zoom"), lens.isNeeded && !walk.isWon);
    byId("zoom").textContent = lens.isNear ? "See all" : "Zoom in";
    remember();
}

/**
 * @param {number[]} way
 * @param {{runsOn: boolean}} how
 * @returns {void}
 */
function go(way, { runsOn }) {
    const before = walk.walked.length;
    const blocked = way.find(place => !walk.step(place));
    let lacking = blocked === undefined ? "" : walk.keyLackingAt(blocked);
    if (blocked === undefined && runsOn && walk.walked.length > 0)
        lacking = walk.runOn(walk.walked.length > 1 ? walk.walked[walk.walked.length - 2] : walk.puzzle.start);
    if (walk.walked.length > before) {
        progress.moves += walk.walked.length - before;
        progress.seconds += lastMoveAt ? Math.min((Date.now() - lastMoveAt) / 1000, LONGEST_THOUGHT) : 0;
        lastMoveAt = Date.now();
    }
    show(lacking);
}

/** @returns {void} */
function beginGesture() {
    if (stops[stops.length - 1] !== walk.walked.length)
        stops.push(walk.walked.length);
}

/**
 * @param {Link | undefined} link
 * @returns {void}
 */
function follow(link) {
    beginGesture();
    go(link ? [link.to] : [], { runsOn: Boolean(link) });
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {Link[]} links
 * @returns {void} Takes the one that lies most in that direction, if any does.
 */
function head(from, to, links) {
    const here = walk.puzzle.places[walk.place];
    /** @type {(start: Point, end: Point) => Point} */
    const direction = (start, end) => [(end[0] - start[0]) / distance(start, end), (end[1] - start[1]) / distance(start, end)];
    /** @type {(link: Link) => Point} */
    const directionOf = link => direction(here, link.door || here);
    // Two directions that are 60 degrees apart are a distance of 1 apart.
    const ahead = links.filter(link => distance(directionOf(link), direction(from, to)) < 1);
    follow(ahead.length > 0 ? nearestTo(direction(from, to), ahead, directionOf) : undefined);
}

/** @returns {void} */
function backUp() {
    stops = stops.filter(stop => stop < walk.walked.length);
    walk = new Walk(walk.puzzle, walk.walked.slice(0, stops.length > 0 ? stops.pop() : -1));
    show();
}

/**
 * @param {number} number
 * @returns {void}
 */
function openMaze(number) {
    memory.current = clamped(number, puzzles.length - 1);
    const puzzle = puzzles[memory.current];
    progress = memory.mazes[memory.current] || { walked: [], moves: 0, seconds: 0 };
    walk = new Walk(puzzle, progress.walked);
    stops = [];
    lastMoveAt = 0;
    byId("board").replaceChildren(document.querySelectorAll("template")[memory.current].content.cloneNode(true));
    lens = new Lens(/** @type {SVGSVGElement} */ (byId("board").firstElementChild));
    byId("title").textContent = puzzle.title;
    byId("caption").textContent = puzzle.caption;
    setShown(byId("show-answer"), puzzle.answer.length > 0);
    byId("show-answer").setAttribute("aria-pressed", "false");
    byId("previous").toggleAttribute("disabled", memory.current === 0);
    byId("next").toggleAttribute("disabled", memory.current === puzzles.length - 1);
    /** @type {HTMLSelectElement} */ (byId("chooser")).selectedIndex = memory.current;
    show();
}

/** @returns {number} How far a finger may miss, in the drawing's units. */
function reach() {
    const drawing = /** @type {SVGSVGElement} */ (byId("board").firstElementChild);
    return Math.max(60, FINGER / /** @type {DOMMatrix} */ (drawing.getScreenCTM()).a);
}

/**
 * @param {Point} point
 * @returns {void} Draws the line on to the pointer, if a few steps lead there.
 */
function trace(point) {
    // A quick hand skips rooms, and more of them where they are small.
    const ways = [...walk.nearby(Math.round(reach() / 20))];
    const [place, way] = nearestTo(point, ways, ([each]) => walk.puzzle.places[each]);
    if (way.length > 0 && distance(walk.puzzle.places[place], point) < reach() * 0.8)
        go(way, { runsOn: false });
}

/**
 * @param {Point} point
 * @returns {void}
 */
function tap(point) {
    const { places } = walk.puzzle;
    const touched = nearestTo(point, [walk.place, ...places.keys()], place => places[place]);
    const portal = walk.links.find(link => !link.door && (touched === walk.place || touched === link.to));
    const way = walk.nearby(IN_SIGHT).get(touched) || [];
    const onwards = walk.links.filter(link => link.to !== walk.trail[walk.trail.length - 2]);
    if (portal)
        follow(portal);
    else if (walk.trail.includes(touched))
        go(walk.trail.slice(walk.trail.lastIndexOf(touched), -1).reverse(), { runsOn: false });
    else if (onwards.some(link => link.to === way[0]))
        follow(onwards.find(link => link.to === way[0]));
    else
        head(places[walk.place], point, onwards);
}

byId("board").addEventListener("pointerdown", event => {
    const from = pointOf(event);
    usesKeys = false;
    // A second finger zooms.
    drag = event.isPrimary ? { from, traces: distance(from, walk.puzzle.places[walk.place]) < 1.5 * reach() } : null;
    byId("board").setPointerCapture(event.pointerId);
    beginGesture();
});

byId("board").addEventListener("pointermove", event => {
    // A stroke may begin outside, at the picture or the arrow.
    if (drag && distance(pointOf(event), walk.puzzle.places[walk.place]) < reach())
        drag.traces = true;
    if (drag && drag.traces && (distance(drag.from, pointOf(event)) > 30 || walk.walked.length > stops[stops.length - 1]))
        trace(pointOf(event));
});

byId("board").addEventListener("pointerup", event => {
    if (!drag)
        return;
    const point = pointOf(event);
    const { from, traces } = drag;
    drag = null;
    const traced = walk.walked.length - stops[stops.length - 1];
    const hasRetraced = !walk.trail.includes(walk.walked[walk.walked.length - 2]) && walk.walked.length > 1;
    if (traced > 0)
        go([], { runsOn: traced <= FLICK && !hasRetraced });
    else if (distance(from, point) < reach() / 2)
        tap(point);
    else if (!traces)
        head(from, point, walk.links);
});

byId("board").addEventListener("pointercancel", () => {
    drag = null;
});

document.addEventListener("keydown", event => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === byId("chooser"))
        return;
    const arrow = ARROWS.indexOf(event.key);
    const isOnButton = event.target instanceof HTMLButtonElement;
    usesKeys = true;
    if (arrow >= 0) {
        byId("board").focus();
        follow(walk.links.find(({ arrows = 0 }) => arrows & (1 << (arrow + (event.shiftKey ? ARROWS.length : 0)))));
    } else if (event.key === "Enter" && !isOnButton && walk.isWon) {
        openMaze(memory.current + 1);
    } else if (event.key === "Enter" && !isOnButton) {
        follow(walk.links.find(link => !link.door));
    } else if (event.key === "Backspace") {
        backUp();
    } else {
        return;
    }
    event.preventDefault();
});

byId("back").addEventListener("click", backUp);
byId("zoom").addEventListener("click", () => {
    lens.isNear = !lens.isNear;
    show();
});
window.addEventListener("resize", () => show());
byId("restart").addEventListener("click", () => {
    delete memory.mazes[memory.current];
    openMaze(memory.current);
});
byId("show-answer").addEventListener("click", () => {
    const isShown = byId("show-answer").getAttribute("aria-pressed") === "false";
    byId("show-answer").setAttribute("aria-pressed", String(isShown));
    byId("answer").setAttribute("d", isShown ? pathAlong(walk.puzzle.answer) : "");
});
byId("previous").addEventListener("click", () => openMaze(memory.current - 1));
byId("next").addEventListener("click", () => openMaze(memory.current + 1));
byId("chooser").addEventListener("change", () => openMaze(/** @type {HTMLSelectElement} */ (byId("chooser")).selectedIndex));

byId("chooser").append(...puzzles.map((puzzle, number) => {
    const isSolved = number in memory.mazes && new Walk(puzzle, memory.mazes[number].walked).isWon;
    return new Option(choiceOf(number, isSolved));
}));
setShown(byId("leafing"), puzzles.length > 1);
openMaze(memory.current);
