/**
 * What the server says of this game. Types only. Lengths are millimetres.
 *
 * @typedef {[number, number]} Point
 * @typedef {{at: Point, radius: number}} Prop
 * @typedef {{side: number, camps: Point[], props: Prop[]}} Ground
 * @typedef {{id: string, seat: number, element: string, at: Point | null, paused: boolean, paused_next: boolean}} Piece
 * @typedef {{text: string, rule: string}} Refusal
 */

/**
 * An action and whatever it names.
 *
 * @typedef {object} Action
 * @property {string} action
 * @property {string} verb
 * @property {string} [striker] An element.
 * @property {string[]} [targets]
 * @property {string | null} [skill]
 * @property {string | null} [piece]
 * @property {number | null} [seat]
 * @property {number} [owner]
 * @property {number} [on]
 * @property {string} [card]
 * @property {string} [shape]
 * @property {Point[]} [spots]
 */

/** @typedef {Action & {label: string, cards: string[], to?: Point, heavy_hit?: boolean}} Choice */

/**
 * @typedef {object} Clan
 * @property {number} knockouts
 * @property {boolean} paused_next
 * @property {boolean} has_turn
 * @property {boolean} has_acted
 * @property {Action[]} declared
 * @property {boolean} used_shared
 * @property {boolean} skill_spent
 */

/**
 * @typedef {object} Standing
 * @property {number | null} seat
 * @property {string[][]} known By holder: the cards that `seat` has seen.
 * @property {boolean} hands_open
 * @property {number} round
 * @property {number} last_round
 * @property {number | null} next_event_round
 * @property {number | null} next_underdog_round
 * @property {string} phase
 * @property {number[]} order
 * @property {number[]} waiting_for
 * @property {Piece[]} pieces
 * @property {Clan[]} clans
 * @property {{owner: number, on: number}[]} blocks
 * @property {number[]} hand_sizes
 * @property {number} undrawn
 * @property {number} reshuffles
 * @property {string | null} shared
 * @property {number | null} winner
 * @property {string | null} ending
 * @property {string | null} closing_line
 */

/** @typedef {Ground & Standing} View */

/**
 * Each kind of decision has only the fields that it needs.
 *
 * @typedef {object} Guide
 * @property {string} kind
 * @property {Choice[]} choices
 * @property {number} range
 * @property {number} close_range
 * @property {Record<string, Refusal | null>} [why_not] By card, or by element.
 * @property {Record<string, number[]>} reaches By element: without its skill, then with it.
 * @property {number} camp_reach
 * @property {string[]} formations
 * @property {string[]} elements
 * @property {Point} at
 * @property {string} [card]
 */

/**
 * @typedef {{piece: string, to: Point, via?: Point[], placed?: Record<string, Point>}} Pointing
 * @typedef {object} Preview
 * @property {string} action
 * @property {Point} at
 * @property {string[]} in_range
 * @property {Point[]} path Of a move, like the next two.
 * @property {number} length
 * @property {boolean} spends_skill
 */

/**
 * Each kind of event has only the facts that it needs.
 *
 * @typedef {object} Facts
 * @property {number} seat
 * @property {string} piece
 * @property {string} target
 * @property {string} card
 * @property {string[]} cards
 * @property {number} round
 * @property {number} length
 * @property {Point} at
 * @property {Point[]} path
 * @property {Point[]} spots
 * @property {Action} declaration
 * @property {string} result
 * @property {string} purpose
 * @property {{seat: number, shape: string}[]} throws
 */

/** @typedef {import("../../shell/contract.js").GameEvent & Facts} TerritoriesEvent */

export {};
