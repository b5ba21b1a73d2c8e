package com.spawnite.wiki.internal.format;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Feeds SnakeYAML's scanner straight from a string. Its own reader copies all of an unfinished word
 * for each kilobyte that it adds, so a few megabytes of Base64 would take minutes.
 */
final class YamlStringReader extends StreamReader {
  private static final int[] NO_SNIPPET = {};

  private final String text;
  private int index;
  private int line;
  private int column;

  YamlStringReader(String text) {
    super("");
    this.text = text;
  }

  @Override
  public Mark getMark() {
    return new Mark("", index, line, column, NO_SNIPPET, 0);
  }

  @Override
  public void forward(int length) {
    for (int end = Math.min(text.length(), index + length); index < end; ) {
      char c = text.charAt(index++);
      if (c == '\n'
          || c == '\u0085'
          || c == '\u2028'
          || c == '\u2029'
          || (c == '\r' && peek() != '\n')) {
        line++;
        column = 0;
      } else if (c != '\uFEFF') {
        column++;
      }
    }
  }

  @Override
  public int peek() {
    return peek(0);
  }

  /** The scanner only compares with ASCII, so the halves of a surrogate pair can pass singly. */
  @Override
  public int peek(int ahead) {
    return index + ahead < text.length() ? text.charAt(index + ahead) : 0;
  }

  @Override
  public String prefix(int length) {
    return text.substring(index, Math.min(text.length(), index + length));
  }

  @Override
  public String prefixForward(int length) {
    String prefix = prefix(length);
    forward(length);
    return prefix;
  }

  @Override
  public int getIndex() {
    return index;
  }

  @Override
  public int getLine() {
    return line;
  }

  @Override
  public int getColumn() {
    return column;
  }
}
