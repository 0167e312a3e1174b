// Shows a part of a maze whose rooms are too small for a finger, and keeps the player in it.
/* exported Lens */
"use strict";

/** In the page's pixels. With narrower rooms a finger cannot keep to a corridor. */
const NARROW_ROOM = 16;
const NEAR_ROOM = 30;
/** In the drawing's units. */
const NEAR_RADIUS = 30;

class Lens {
    /** @param {SVGSVGElement} drawing */
    constructor(drawing) {
        const { x, y, width, height } = drawing.viewBox.baseVal;
        this.drawing = drawing;
        this.whole = { x, y, width, height };
        this.isNear = false;
        this.dot = /** @type {SVGCircleElement} */ (drawing.querySelector(".walker")).r.baseVal;
        this.farRadius = this.dot.value;
    }

    /** @returns {boolean} */
    get isNeeded() {
        const { clientWidth, clientHeight } = this.drawing;
        return 100 * Math.min(clientWidth / this.whole.width, clientHeight / this.whole.height) < NARROW_ROOM;
    }

    /**
     * @param {Point | null} player Null for the whole maze.
     * @returns {void}
     */
    show(player) {
        const shown = this.drawing.viewBox.baseVal;
        const isNear = this.isNear && this.isNeeded;
        // From afar the dot is larger than a room.
        this.dot.value = player && isNear ? NEAR_RADIUS : this.farRadius;
        if (!player || !isNear) {
            Object.assign(shown, this.whole);
            return;
        }
        const [width, height] = [this.drawing.clientWidth, this.drawing.clientHeight].map(pixels => pixels * 100 / NEAR_ROOM);
        /** @type {(place: number, start: number, length: number) => boolean} */
        const isWellWithin = (place, start, length) => Math.abs(place - start - length / 2) < length / 4;
        const isInMiddle = isWellWithin(player[0], shown.x, width) && isWellWithin(player[1], shown.y, height);
        if (!isInMiddle || Math.abs(shown.width - width) > 1)
            Object.assign(shown, { x: player[0] - width / 2, y: player[1] - height / 2, width, height });
    }
}
