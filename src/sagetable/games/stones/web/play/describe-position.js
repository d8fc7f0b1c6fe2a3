/**
 * @import { Seat } from "../../../../web/shell/contract.js"
 * @import { PositionSection } from "../../../../web/table/accessibility/position-in-words.js"
 * @import { View } from "../contract.js"
 */
import { msg, msgPlural, withCommas } from "../../../../web/shell/messages.js";
import { COLUMNS } from "../board/geometry.js";

/**
 * The position for someone who cannot see it.
 *
 * @param {View} view
 * @param {Seat[]} seats
 * @returns {PositionSection[]}
 */
export function describePosition(view, seats) {
  const { board, supply, owners, colour_names: names } = view;
  const cells = Object.keys(board).sort();
  const player = (/** @type {number} */ colour) =>
    `${names[colour]} (${seats[owners[colour]].name})`;
  const colours = supply.map((left, colour) => {
    const placed = withCommas(cells.filter((cell) => board[cell] === colour));
    const values = { player: player(colour), cells: placed };
    return placed
      ? msgPlural(
          "{player}: {count} to place. On the board: {cells}.",
          "{player}: {count} to place. On the board: {cells}.",
          left,
          values,
        )
      : msgPlural(
          "{player}: {count} to place. On the board: none.",
          "{player}: {count} to place. On the board: none.",
          left,
          values,
        );
  });
  const columns = COLUMNS.map((column) => {
    const inColumn = cells.filter((cell) => cell.startsWith(String(column)));
    const stones = withCommas(inColumn.map((cell) => `${cell} ${names[board[cell]]}`));
    return stones
      ? msg("Column {column}: {stones}.", { column, stones })
      : msg("Column {column}: empty.", { column });
  });
  return [
    [msg("Turn"), [describeTurn(view, player(view.colour))]],
    [msg("Colours"), colours],
    [msg("Board"), columns],
  ];
}

/**
 * @param {View} view
 * @param {string} player
 */
function describeTurn({ phase, dice, column }, player) {
  const values = { player, column: column ?? "", dice: dice?.join(", ") ?? "" };
  switch (phase) {
    case "roll":
      return dice
        ? msg("{player} to roll, after rolling {dice}.", values)
        : msg("{player} to roll.", values);
    case "place":
      return msg("{player} to place in column {column}, after rolling {dice}.", values);
    case "claim":
      return dice
        ? msg("{player} to claim, after rolling {dice}.", values)
        : msg("{player} to claim.", values);
    case "over":
      return msg("{player} has won.", values);
  }
}
