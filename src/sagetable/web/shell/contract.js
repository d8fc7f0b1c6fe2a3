/**
 * What the server sends and takes, as described in docs/http.md. Types only.
 *
 * @typedef {string | number | boolean} OptionValue
 * @typedef {Record<string, OptionValue>} Options
 * @typedef {{name: string, bot: string | null, open: boolean, mine: boolean}} Seat
 * @typedef {{step: number, kind: string, rule: string | null, text: string}} GameEvent
 * @typedef {{game: string, seats: string[], names: (string | null)[], options: Options}} TableRequest
 * @typedef {{id: string, token: string | null}} NewTable
 * @typedef {{name: string, help: string}} Bot
 * @typedef {{games: GameEntry[], bots: Bot[]}} Catalogue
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
 * @property {Seat[]} seats
 * @property {boolean} started
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number[]} to_act
 * @property {unknown} view
 * @property {Prompt[]} prompts
 * @property {string | null} notice
 */

/** @typedef {Table & {events: GameEvent[], frames: {step: number, view: unknown}[]}} Update */

/**
 * @typedef {object} ListedTable
 * @property {string} id
 * @property {string | null} token
 * @property {string} game
 * @property {Seat[]} seats
 * @property {boolean} over
 * @property {number | null} winner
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
 * @property {Record<number, OptionValue>} defaults
 * @property {number[]} players
 * @property {{value: OptionValue, label: string, help: string}[]} [choices]
 * @property {number} [min]
 * @property {number} [max]
 */

export {};
