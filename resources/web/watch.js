// Plays a run. Each step says what changes, so any step is shown by applying those up to it. No algorithm is here.
/* global byId, clamped, keep, kept, nearestTo, pageData, pointOf, setShown, svgElement */
"use strict";

/**
 * Rooms, walls, texts, entries and shapes are numbers into the tables of the Run.
 * @typedef {object} Step
 * @property {number} room The current one.
 * @property {number} says
 * @property {number} [lit] A bit for each line of the code.
 * @property {number} [untrue] The same, for the tests that come out false.
 * @property {[number, number][]} [shades] Rooms, each with its new shade.
 * @property {[number, number][]} [labels] Rooms, each with its new text.
 * @property {number[]} [walls] Those that are opened or closed.
 * @property {[number, number?][]} [list] In turn, a place at which an entry is put in, or else taken out.
 * @property {number[]} [over] The shapes that are drawn at this step alone.
 * @property {{text: string, rooms: number[]}} [asks] A question to answer before this step is shown.
 */

/**
 * @typedef {object} Run
 * @property {string} title
 * @property {{name: string, centre: Point, outline: string}[]} rooms
 * @property {string[]} walls All of them stand before the first step.
 * @property {string[]} texts The first is empty.
 * @property {{room: number, text: string}[]} entries
 * @property {{d: string, style: string}[]} shapes
 * @property {{text: string, line: number, isTest: boolean}[]} code
 * @property {{swatch: string, colour: string, sign: string, meaning: string}[]} key
 * @property {string} listTitle Empty if it keeps no list.
 * @property {Record<string, Point>} doors Between two rooms, as "from,to", where the list is drawn as a line.
 * @property {string} path What a solver has found in the end.
 * @property {Step[]} steps The first is the start.
 */

const run = /** @type {Run} */ (pageData());
const lastStep = run.steps.length - 1;
const timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
const questions = [...run.steps.keys()].filter(number => run.steps[number].asks);

byId("board").append(/** @type {HTMLTemplateElement} */ (document.querySelector("template")).content);
const floors = run.rooms.map(({ outline }) => svgElement("path", { d: outline }));
const labels = run.rooms.map(({ centre }) => svgElement("text", { x: centre[0], y: centre[1] }));

/** @returns {{step: number, shades: number[], labels: number[], open: Set<number>, list: number[]}} */
function beforeTheStart() {
    return { step: -1, shades: run.rooms.map(() => 0), labels: run.rooms.map(() => 0), open: new Set(), list: [] };
}

let state = beforeTheStart();
let timer = 0;
let { answered, mistakes } = kept({ answered: 0, mistakes: 0 });
/** Whether a question has interrupted playing. */
let playsOn = false;

/**
 * @param {Step} step
 * @returns {void}
 */
function apply(step) {
    for (const [room, shade] of step.shades || [])
        state.shades[room] = shade;
    for (const [room, text] of step.labels || [])
        state.labels[room] = text;
    for (const wall of step.walls || []) {
        if (!state.open.delete(wall))
            state.open.add(wall);
    }
    for (const [place, entry] of step.list || []) {
        if (entry === undefined)
            state.list.splice(place, 1);
        else
            state.list.splice(place, 0, entry);
    }
}

/** @returns {number} The step before the first question that is still to be answered. */
function furthest() {
    return answered < questions.length ? questions[answered] - 1 : lastStep;
}

/** @returns {boolean} */
function isAsking() {
    return answered < questions.length && state.step === furthest();
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {HTMLElement}
 */
function element(name, text) {
    return Object.assign(document.createElement(name), { textContent: text });
}

/**
 * @param {Step} step
 * @returns {void}
 */
function showBoard(step) {
    const showsPath = state.step === lastStep && run.path !== "";
    run.rooms.forEach((_, room) => {
        floors[room].setAttribute("class", `shade-${state.shades[room]}`);
        labels[room].setAttribute("class", room === step.room ? "current" : showsPath ? "on-path" : "");
        if (labels[room].textContent !== run.texts[state.labels[room]])
            labels[room].textContent = run.texts[state.labels[room]];
    });
    byId("walls").setAttribute("d", run.walls.filter((_, wall) => !state.open.has(wall)).join(""));
    const listed = [...state.list.map(entry => run.entries[entry].room), step.room];
    const line = listed.map((room, index) => {
        const door = run.doors[`${listed[index - 1]},${room}`];
        return `${door ? `L${door}L` : "M"}${run.rooms[room].centre}`;
    });
    byId("stack-line").setAttribute("d", showsPath ? run.path : line.join(""));
    byId("over").replaceChildren(...(step.over || []).map(shape => svgElement("path", run.shapes[shape])));
    byId("walker").setAttribute("cx", String(run.rooms[step.room].centre[0]));
    byId("walker").setAttribute("cy", String(run.rooms[step.room].centre[1]));
}

/** @returns {void} */
function showQuestion() {
    const asks = isAsking() ? run.steps[state.step + 1].asks : undefined;
    const hadFocus = byId("question").contains(document.activeElement);
    setShown(byId("question"), Boolean(asks));
    const heading = Object.assign(element("p", asks ? asks.text : ""), { tabIndex: -1 });
    byId("question").replaceChildren(...(asks ? [heading, ...asks.rooms.map(room => {
        const button = element("button", run.rooms[room].name);
        button.addEventListener("click", () => answer(room));
        return button;
    })] : []));
    if (hadFocus)
        byId("board").focus();
    if (questions.length > 0)
        byId("score").textContent = scoreText();
    setShown(byId("again"), questions.length > 0 && answered === questions.length);
}

/** @returns {string} */
function scoreText() {
    if (answered === questions.length)
        return `Finished: all ${answered} answered. Mistakes: ${mistakes}.`;
    if (state.step === 0 && answered + mistakes === 0 && !isAsking())
        return `Press Play, and it will stop to ask. Rooms are named as at the edge, row first. Questions: ${questions.length}.`;
    return `Answered: ${answered} of ${questions.length}. Mistakes: ${mistakes}.`;
}

/**
 * @param {number} by
 * @returns {boolean} Whether the focus has moved along the answers. Before the first comes the question itself.
 */
function moveAmongAnswers(by) {
    const stops = /** @type {HTMLElement[]} */ ([...byId("question").children]);
    const at = Math.max(0, stops.findIndex(stop => stop === document.activeElement));
    if (!isAsking() || at + by < 0)
        return false;
    stops[clamped(at + by, stops.length - 1)].focus();
    return true;
}

/**
 * @param {number} wanted
 * @returns {void}
 */
function seek(wanted) {
    const number = clamped(wanted, furthest());
    if (number < state.step)
        state = beforeTheStart();
    while (state.step < number)
        apply(run.steps[++state.step]);
    const step = run.steps[number];
    showBoard(step);
    run.code.forEach(({ line, isTest }, row) => {
        const [isLit, isFalse] = [step.lit || 0, step.untrue || 0].map(bits => bits & (1 << line));
        byId("code").children[row].className = `${isTest ? "test" : ""} ${isLit ? "lit" : ""} ${isFalse ? "" : "true"}`;
    });
    byId("list").replaceChildren(...state.list.map(entry => element("li", run.entries[entry].text)).reverse());
    byId("sentence").textContent = run.texts[step.says];
    byId("position").textContent = `${number} / ${lastStep}`;
    timeline.value = String(number);
    showQuestion();
}

/**
 * @param {boolean} isPlaying
 * @returns {void}
 */
function setPlaying(isPlaying) {
    clearTimeout(timer);
    timer = 0;
    playsOn = isPlaying;
    if (isPlaying && state.step < furthest()) {
        timer = setTimeout(() => {
            seek(state.step + 1);
            setPlaying(true);
            moveAmongAnswers(0);
        }, 1000 / Number(/** @type {HTMLSelectElement} */ (byId("speed")).value));
    }
    byId("play").setAttribute("aria-label", timer ? "Pause" : "Play");
    byId("play-sign").setAttribute("d", timer ? "M2 1h2v8H2zM6 1h2v8H6z" : "M2 1v8l7-4z");
    // A screen reader cannot keep up with a run.
    byId("words").setAttribute("aria-live", timer ? "off" : "polite");
}

/**
 * @param {number} room
 * @returns {void}
 */
function answer(room) {
    if (room === run.steps[state.step + 1].room) {
        answered += 1;
        seek(state.step + 1);
        byId("score").prepend("Right. ");
        setPlaying(playsOn);
    } else {
        mistakes += 1;
        byId("score").textContent = `Not ${run.rooms[room].name}; try again. Mistakes: ${mistakes}.`;
    }
    keep({ answered, mistakes });
}

/**
 * @param {number} number
 * @returns {void}
 */
function pauseAt(number) {
    setPlaying(false);
    seek(number);
}

/** @returns {void} */
function playOrPause() {
    if (state.step === lastStep)
        seek(0);
    setPlaying(!timer);
}

/** @type {[string, string, () => void][]} Each button, with its key. */
const controls = [
    ["to-start", "Home", () => pauseAt(0)],
    ["step-back", "ArrowLeft", () => pauseAt(state.step - 1)],
    ["play", " ", playOrPause],
    ["step", "ArrowRight", () => pauseAt(state.step + 1)],
    ["to-end", "End", () => pauseAt(lastStep)],
];
for (const [id, , act] of controls)
    byId(id).addEventListener("click", act);

document.addEventListener("keydown", event => {
    const control = controls.find(([, key]) => key === event.key);
    const isButtonsOwn = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!control || isButtonsOwn || event.target === byId("speed") || event.ctrlKey || event.metaKey || event.altKey)
        return;
    event.preventDefault();
    if (event.key.startsWith("Arrow") && moveAmongAnswers(event.key === "ArrowRight" ? 1 : -1))
        return;
    control[2]();
    moveAmongAnswers(0);
});

byId("again").addEventListener("click", () => {
    answered = 0;
    mistakes = 0;
    keep({ answered, mistakes });
    pauseAt(0);
});
timeline.addEventListener("input", () => pauseAt(Number(timeline.value)));
byId("board").addEventListener("click", event => {
    if (isAsking())
        answer(nearestTo(pointOf(event), [...run.rooms.keys()], room => run.rooms[room].centre));
});

byId("title").textContent = run.title;
byId("floors").append(...floors);
byId("labels").append(...labels);
byId("code").append(...run.code.map(({ text }) => element("div", text)));
setShown(byId("code"), run.code.length > 0);
byId("key").append(...run.key.map(({ swatch, colour, sign, meaning }) => {
    const sample = Object.assign(element("i", sign), { className: swatch });
    sample.style.background = colour;
    const entry = element("span", meaning);
    entry.prepend(sample);
    return entry;
}));
byId("list-title").textContent = run.listTitle;
setShown(byId("list-panel"), run.listTitle !== "");
// As wide as its longest entry, so that the maze does not move as the list changes.
const longestEntry = run.entries.reduce((most, { text }) => Math.max(most, text.length), 7);
byId("list-panel").style.setProperty("--list-width", `${longestEntry + 3}ch`);
timeline.max = String(lastStep);
pauseAt(answered > 0 ? questions[answered - 1] : 0);
