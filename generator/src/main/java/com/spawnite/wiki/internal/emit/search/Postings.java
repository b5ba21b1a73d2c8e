package com.spawnite.wiki.internal.emit.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The sections that hold one term, in order, as ASCII: for each, the distance from the one before
 * and then the term's weight there. Numbers are base-64 VLQs as in source maps, without the sign.
 */
final class Postings {
  private static final String DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final byte[] DIGIT_BYTES = DIGITS.getBytes(UTF_8);

  /** Seven digits hold any distance, and two any weight. */
  private static final int LONGEST_POSTING = 9;

  private byte[] bytes = new byte[24];
  private int size;
  private int last;

  /** Takes one posting. */
  interface Visitor {
    void accept(int section, int weight);
  }

  void add(int section, int weight) {
    reserve(LONGEST_POSTING);
    write(section - last);
    write(weight);
    last = section;
  }

  /** Appends postings whose sections all come after these. */
  void addAll(Postings later) {
    int[] position = {0};
    int first = later.read(position);
    int rest = later.size - position[0];
    reserve(rest + 8);
    write(first - last);
    System.arraycopy(later.bytes, position[0], bytes, size, rest);
    size += rest;
    last = later.last;
  }

  void forEach(Visitor visitor) {
    int section = 0;
    for (int[] position = {0}; position[0] < size; ) {
      section += read(position);
      visitor.accept(section, read(position));
    }
  }

  /** Gives back the room that was held for more. */
  void trim() {
    bytes = Arrays.copyOf(bytes, size);
  }

  int size() {
    return size;
  }

  String encoded() {
    return new String(bytes, 0, size, StandardCharsets.ISO_8859_1);
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
    }
  }

  private void write(int number) {
    for (; number > 31; number >>>= 5) {
      bytes[size++] = DIGIT_BYTES[32 | (number & 31)];
    }
    bytes[size++] = DIGIT_BYTES[number];
  }

  private int read(int[] position) {
    int number = 0;
    int digit = 32;
    for (int shift = 0; digit > 31; shift += 5) {
      digit = DIGITS.indexOf(bytes[position[0]++]);
      number |= (digit & 31) << shift;
    }
    return number;
  }
}
