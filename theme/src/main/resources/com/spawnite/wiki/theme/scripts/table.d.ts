/** A row of a table, or a tile of a list. */
interface TableRow {
  /** Each cell's values: one, or those of a list. */
  cells: string[][];
  /** The heading that a tile stands under. */
  group?: string;
  /** That heading's id, which the buttons of the kinds lead to. */
  anchor?: string;
  /** All its text, as the filter reads it. */
  folded?: string;
  draw(): HTMLElement;
}

type CellData = string | [label: string, url?: string][];
type RowData = [cells: CellData[], picture: string, fromEngine: boolean];

interface SiteKit {
  rows: {
    /** Reads the rows or the tiles inside an element. */
    read(scope: ParentNode): TableRow[];
    /** Reads what a long table or list keeps in its data script. */
    parse(data: unknown): TableRow[];
    draw(rows: TableRow[], body: HTMLElement): void;
    /** Gives the number in `-12.5%` or `1,200 g`, and NaN for other text. */
    numberOf(text: string): number;
    sorted<Row extends Pick<TableRow, "cells">>(
      rows: Row[],
      column: number,
      direction: number,
    ): Row[];
    download(name: string, header: string[], rows: TableRow[]): void;
  };
  filters: {
    /** Gives the test of a row against every filter of a table's state. */
    test(state: URLSearchParams, names: string[]): (row: TableRow) => boolean;
    /** Draws the fields that filter one column, as the state has them. */
    draw(state: URLSearchParams, name: string, values: string[]): HTMLElement;
  };
}
