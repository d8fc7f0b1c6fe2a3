/**
 * What the server sends and takes, as described in docs/http.md. Types only.
 *
 * @typedef {string | number | boolean} OptionValue
 * @typedef {Record<string, OptionValue>} Options
 * @typedef {{seats: number[], text: string}} Secret
 * @typedef {{step: number, kind: string, rule: string | null, text: string, secret?: Secret}} GameEvent
 * @typedef {{number: number, name: string | null, text: string}} Message
 * @typedef {{seats: number[], spectators: number}} Presence
 * @typedef {{url: string, qr: string}} Link
 * @typedef {{invite: Link, private: Link | null, local_only: boolean}} Links
 * @typedef {{name: string, help: string}} Bot
 * @typedef {{games: GameEntry[], bots: Bot[]}} Catalogue
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot With `person`, it is standing in.
 * @property {boolean} open
 * @property {boolean} mine
 * @property {boolean} person
 * @property {boolean} resigned
 */

/**
 * @typedef {object} TableRequest
 * @property {string} game
 * @property {string[]} seats
 * @property {(string | null)[]} names
 * @property {Options} options
 * @property {number | null} time_limit
 */

/**
 * @template [Guide=unknown]
 * @typedef {object} Prompt
 * @property {string | number} id
 * @property {number} seat
 * @property {string[]} actions
 * @property {string} question
 * @property {Guide} guide
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {Options} options
 * @property {string[]} house_rules
 * @property {number} step
 * @property {number} undos
 * @property {("hint" | "undo")[]} aids
 * @property {Seat[]} seats
 * @property {boolean} host
 * @property {number[]} host_seats
 * @property {string} seed_hash
 * @property {string | null} rematch
 * @property {boolean} started
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number[]} to_act
 * @property {unknown} view
 * @property {Prompt[]} prompts
 * @property {number | null} time_limit
 * @property {{seat: number, seconds_left: number}[]} clocks
 * @property {string | null} notice
 */

/** @typedef {{step: number, view: unknown}} Frame */
/** @typedef {Table & {events: GameEvent[], frames: Frame[], chat: Message[]}} Update */

/**
 * @typedef {object} ListedTable
 * @property {string} id
 * @property {string} game
 * @property {Seat[]} seats
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number[]} to_act
 * @property {string} updated
 */

/**
 * @typedef {object} GameEntry
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {number[]} players
 * @property {OptionEntry[]} options
 */

/**
 * @typedef {object} OptionEntry
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} kind
 * @property {Record<number, OptionValue>} defaults
 * @property {number[]} players
 * @property {{value: OptionValue, label: string, help: string}[]} [choices]
 * @property {number} [min]
 * @property {number} [max]
 */

export {};
