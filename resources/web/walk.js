// The rules of playing one maze. It knows only places and the links between them, so every grid is the same to it.
/* exported Walk */
"use strict";

/**
 * A way out of a place. One through a portal has neither a door nor arrows.
 * @typedef {object} Link
 * @property {number} to
 * @property {Point} [door]
 * @property {number} [arrows] A bit for each key that means it: Up, Right, Down, Left, and then the same with Shift.
 */

/**
 * @typedef {object} Puzzle
 * @property {string} title
 * @property {string} caption
 * @property {Point[]} places
 * @property {Link[][]} links
 * @property {number} firstUnder The places from this one on lie under bridges.
 * @property {number} start
 * @property {number[]} goals
 * @property {Record<number, string>} keys The name of the key in each place that has one.
 * @property {Record<number, string>} doors The name of the key that each needs.
 * @property {boolean} spendsKeys
 * @property {number[]} pellets If there are any, they must all be eaten, and there is no goal.
 * @property {number | null} fewest
 * @property {number[]} answer Empty if it is left out.
 * @property {boolean} hidesPicture
 * @property {boolean} needsHints Whether it is not plain which arrow key means which way.
 */

class Walk {
    /**
     * @param {Puzzle} puzzle
     * @param {number[]} [earlier] Places that have been walked already.
     */
    constructor(puzzle, earlier = []) {
        this.puzzle = puzzle;
        /** @type {number[]} Every place in turn, after the start. */
        this.walked = [];
        /** The way from the start, less what has been retraced or has come full circle. */
        this.trail = [puzzle.start];
        /** @type {Set<number>} The keys, doors and pellets that are gone. */
        this.gone = new Set();
        /** @type {string[]} */
        this.inHand = [];
        this.pellets = new Set(puzzle.pellets);
        this.takeWhatIsAt(puzzle.start);
        earlier.every(place => this.step(place));
    }

    /** @returns {number} */
    get place() {
        return this.trail[this.trail.length - 1];
    }

    /** @returns {Link[]} */
    get links() {
        return this.puzzle.links[this.place];
    }

    /** @returns {boolean} */
    get isWon() {
        return this.puzzle.pellets.length > 0 ? this.pellets.size === 0 : this.puzzle.goals.includes(this.place);
    }

    /**
     * @param {number} place
     * @returns {string} The key that is lacking for a door there, or an empty text.
     */
    keyLackingAt(place) {
        const key = this.puzzle.doors[place];
        return key && !this.gone.has(place) && !this.inHand.includes(key) ? key : "";
    }

    /**
     * @param {number} place
     * @returns {void}
     */
    takeWhatIsAt(place) {
        const { keys, doors, spendsKeys } = this.puzzle;
        if (this.gone.has(place) || !(keys[place] || doors[place] || this.pellets.delete(place)))
            return;
        this.gone.add(place);
        if (keys[place])
            this.inHand.push(keys[place]);
        else if (doors[place] && spendsKeys)
            this.inHand.splice(this.inHand.indexOf(doors[place]), 1);
    }

    /**
     * This is the only way to move, and it takes only a link.
     * @param {number} place
     * @returns {boolean} Whether one could go there.
     */
    step(place) {
        if (this.isWon || !this.links.some(link => link.to === place) || this.keyLackingAt(place))
            return false;
        const earlier = this.trail.lastIndexOf(place);
        if (earlier >= 0)
            this.trail.length = earlier + 1;
        else
            this.trail.push(place);
        this.walked.push(place);
        this.takeWhatIsAt(place);
        return true;
    }

    /**
     * Goes on for as long as there is nothing to decide.
     * @param {number} from The place before this one.
     * @returns {string} The key that is lacking, if a door has stopped it.
     */
    runOn(from) {
        const first = this.place;
        const { keys, doors, spendsKeys, start } = this.puzzle;
        for (let before = from; this.links.length === 2 && !keys[this.place] && this.place !== start;) {
            const { to } = this.links[this.links[0].to === before ? 1 : 0];
            // To use up a key is a decision.
            const spends = spendsKeys && Boolean(doors[to]) && !this.gone.has(to);
            before = this.place;
            if (to === first || spends || !this.step(to))
                return this.keyLackingAt(to);
        }
        return "";
    }

    /**
     * @param {number} most
     * @returns {Map<number, number[]>} Every place within so many steps, with the way there. No portal is taken.
     */
    nearby(most) {
        /** @type {Map<number, number[]>} */
        const ways = new Map([[this.place, []]]);
        for (const [place, way] of ways) {
            for (const { to, door } of way.length < most ? this.puzzle.links[place] : []) {
                if (door && !ways.has(to))
                    ways.set(to, [...way, to]);
            }
        }
        return ways;
    }
}
