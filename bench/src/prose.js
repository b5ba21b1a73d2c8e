// Seeded, made-up text.

const SYLLABLES = [..."bdfghklmnprstvz"].flatMap((first) => [..."aeiou"].map((v) => first + v));

/** Words whose frequencies follow Zipf's law, as those of real text do. */
export class Prose {
  #state = 1;
  /** @type {number[]} */
  #bounds = [];

  constructor() {
    const word = () => this.times(this.between(1, 4), () => this.pick(SYLLABLES)).join("");
    /** By falling frequency. */
    this.vocabulary = [...new Set(this.times(30_000, word))];
    let sum = 0;
    for (let rank = 1; rank <= this.vocabulary.length; rank++) {
      sum += 1 / rank;
      this.#bounds.push(sum);
    }
  }

  /** A number from 0 up to 1, by the Park–Miller generator. */
  fraction() {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  /**
   * @param {number} least
   * @param {number} most
   */
  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  /**
   * @template T
   * @param {T[]} items
   */
  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /**
   * @template T
   * @param {number} count
   * @param {(index: number) => T} make
   */
  times(count, make) {
    return Array.from({ length: count }, (_, index) => make(index));
  }

  /** @param {number} count */
  words(count) {
    return this.times(count, () => this.#word()).join(" ");
  }

  /** @param {number} count */
  title(count) {
    return this.words(count).replace(/^./, (first) => first.toUpperCase());
  }

  sentence() {
    return `${this.title(this.between(8, 18))}.`;
  }

  paragraph() {
    const marked = `**${this.words(2)}** and \`${this.words(1)}\`.`;
    return [this.sentence(), marked, this.sentence(), this.sentence()].join(" ");
  }

  #word() {
    const drawn = this.fraction() * this.#bounds[this.#bounds.length - 1];
    let low = 0;
    for (let high = this.#bounds.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#bounds[middle] < drawn) low = middle + 1;
      else high = middle;
    }
    return this.vocabulary[low];
  }
}
