// What both kinds of page need. Places are in the units of the drawing, of which a room has a hundred.
/* exported byId, clamped, distance, keep, kept, nearestTo, pageData, pointOf, setShown, svgElement */
"use strict";

/** @typedef {[number, number]} Point */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {unknown} What Mazewright has worked out. */
function pageData() {
    return JSON.parse(byId("data").textContent || "");
}

/**
 * @template Value
 * @param {Value} fresh
 * @returns {Value} What this page last gave to keep(), if anything.
 */
function kept(fresh) {
    try {
        return JSON.parse(localStorage.getItem(byId("data").dataset.id || "") || "null") || fresh;
    } catch (_) {
        // A frame or a private window may have no storage.
        return fresh;
    }
}

/**
 * @param {unknown} value
 * @returns {void}
 */
function keep(value) {
    try {
        localStorage.setItem(byId("data").dataset.id || "", JSON.stringify(value));
    } catch (_) {
        // It then lasts only for as long as the page is open.
    }
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function svgElement(name, attributes) {
    const element = /** @type {SVGElement} */ (document.createElementNS(byId("shared").namespaceURI, name));
    for (const [key, value] of Object.entries(attributes))
        element.setAttribute(key, String(value));
    return element;
}

/**
 * @param {Element} element Of HTML or of SVG.
 * @param {boolean} isShown
 * @returns {void}
 */
function setShown(element, isShown) {
    element.toggleAttribute("hidden", !isShown);
}

/**
 * @param {MouseEvent} event
 * @returns {Point} Where it is on the board.
 */
function pointOf(event) {
    const drawing = /** @type {SVGSVGElement} */ (byId("board").firstElementChild);
    const toScreen = /** @type {DOMMatrix} */ (drawing.getScreenCTM());
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    return [x, y];
}

/**
 * @param {Point} one
 * @param {Point} other
 * @returns {number}
 */
function distance(one, other) {
    return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * @template Item
 * @param {Point} point
 * @param {Item[]} items At least one.
 * @param {(item: Item) => Point} placeOf
 * @returns {Item} Of several that are as near, the first.
 */
function nearestTo(point, items, placeOf) {
    return items.reduce((best, item) => distance(placeOf(item), point) < distance(placeOf(best), point) ? item : best);
}

/**
 * @param {number} value
 * @param {number} highest
 * @returns {number} From 0 to `highest`.
 */
function clamped(value, highest) {
    return Math.max(0, Math.min(value, highest));
}
